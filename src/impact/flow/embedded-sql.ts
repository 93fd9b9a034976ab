// SQL in a string: `duckdb.sql(…)`, `con.execute(…)`, `spark.sql(…)`. Frames go in as tables, and one comes out.

import { type CodePlace, UNKNOWN } from "../language.js";
import { leave, type Relation } from "../sql/relation.js";
import { analyseSqlText } from "../sql/script.js";
import type { Runtime } from "./call.js";
import { ROOT } from "./trace.js";
import { entriesOf, type Frame, framesIn, list, stringOf, type Text, unknown, type Value } from "./values.js";

const STATEMENT =
  /^\s*(--.*\n\s*)*\(?\s*(select|with|from|create|copy|insert|update|delete|pivot|summarize|describe)\b/i;

const asRelation = ({ columns, whole }: Frame): Relation => ({
  open: true,
  columns: Array.from(columns, ([name, origins]) => ({
    name,
    origins: origins
      .filter(({ altered, indirect }) => !(altered && indirect))
      .map(({ read, column, certainty, indirect }) => ({
        read,
        column,
        certainty,
        direct: !indirect && (name === column || whole.includes(read)),
        keeps: "some" as const,
      })),
  })),
});

function asFrame({ columns }: Relation, library: Frame["library"]): Frame {
  const whole = columns.flatMap(({ origins }) => origins.flatMap(({ read, direct }) => (direct ? [read] : [])));
  const entries = columns.map(({ name, origins }) => {
    const own = origins.map(({ read, column, certainty }) => ({
      read,
      column,
      certainty,
      indirect: name.toLowerCase() !== column.toLowerCase(),
    }));
    return [name, own] as const;
  });
  return { kind: "frame", library, shape: "table", columns: new Map(entries), whole: [...new Set(whole)] };
}

/** Moves a place from a line of the SQL to the line of code that holds `word`. The SQL may be made of many strings. */
function mover(sql: Text, fallback: Pick<CodePlace, "file" | "line">): (place: CodePlace, word: string) => void {
  const pieces: { sqlLine: number; text: string; file: string; line: number }[] = [];
  let offset = 0;
  for (const { value, file, line, isTall } of sql.literals) {
    const start = sql.value.indexOf(value, offset);
    const first = sql.value.slice(0, Math.max(start, 0)).split("\n").length;
    for (const [at, text] of value.toLowerCase().split("\n").entries())
      pieces.push({ sqlLine: first + at, text, file, line: isTall ? line + at : line });
    if (start >= 0) offset = start + value.length;
  }
  return (place, word) => {
    const onLine = pieces.filter(({ sqlLine, text }) => sqlLine === place.line && text.trim() !== "");
    const { file, line } = onLine.find(({ text }) => text.includes(word.toLowerCase())) ?? onLine[0] ?? fallback;
    Object.assign(place, { file, line });
  };
}

/** Puts in the values of `?`, `$1` and `$name`. */
function withParameters(sql: string, parameters: Value | undefined): string {
  const items = parameters?.kind === "list" ? parameters.items : [];
  let next = 0;
  return sql.replace(/'[^']*'|\?|(?<![\w$])\$(\w+)(?![\w$])/g, (token, key?: string) => {
    if (token.startsWith("'")) return token;
    const value = key
      ? (items[Number(key) - 1] ?? entriesOf(parameters).find(([name]) => stringOf(name) === key)?.[1])
      : items[next++];
    return `'${value?.kind === "text" ? value.value.replace(/['\n]/g, "") : UNKNOWN}'`;
  });
}

export const isSql = ({ value }: Text): boolean => STATEMENT.test(value);

export interface Engine {
  /** `duckdb`, `spark`, `polars`, or `""` for a connection that is not known. */
  name: string;
  /** No other program can read its tables. */
  isInMemory: boolean;
}

/** Keeps each script's tables from one statement to the next. */
export class EmbeddedSql {
  private readonly tables = new Map<string, Relation>();
  private script = "";

  /** SQL that is not known may name any table or view. */
  runUnknown({ trace }: Runtime): void {
    trace.escape(list([...trace.views.values()]));
    for (const relation of this.tables.values()) leave(relation);
  }

  /** Gives the result as a frame, if it holds a target's columns. */
  run(sql: Text, parameters: Value | undefined, { name: engine, isInMemory }: Engine, runtime: Runtime): Value {
    const [{ trace, scope }, { tables }] = [runtime, this];
    const { file } = trace.at;
    if (this.script !== trace.script) tables.clear();
    this.script = trace.script;
    const visible = new Map(tables);
    for (const word of new Set(sql.value.match(/\w+/g))) {
      // DuckDB and polars take a variable for a table.
      const variable =
        engine === "spark" || engine === "" || tables.has(word.toLowerCase()) ? undefined : scope.get(word);
      const frame = trace.views.get(word.toLowerCase()) ?? framesIn(variable)[0];
      if (frame) visible.set(word.toLowerCase(), asRelation(frame));
    }
    const before = new Map(visible);
    const text = withParameters(sql.value, parameters).replaceAll(`${ROOT}/`, "../".repeat(file.split("/").length - 1));
    const dialect = engine === "spark" ? "databricks" : "duckdb";
    const { reads, uses, output } = analyseSqlText(text, { codebase: trace.codebase, file, dialect, tables: visible });
    for (const [name, relation] of visible) {
      if (before.get(name) === relation) continue;
      tables.set(name, relation);
      // A table stays in its database, where other code can read it.
      if (!isInMemory && !/\btemp(orary)?\s+(table|view)\b/i.test(text)) leave(relation);
    }

    const move = mover(sql, trace.at);
    for (const read of reads) move(read, read.paths[0]?.split("/").at(-1) ?? "");
    for (const use of uses) move(use, use.column);
    trace.adopt(reads, uses);
    if (reads.length > 0) trace.explain(sql, parameters);
    // The rows of a connection that is not known may be fetched anywhere.
    if (output && engine === "") leave(output);
    const frame = output && asFrame(output, engine === "spark" || engine === "polars" ? engine : "duckdb");
    return frame && [...frame.columns.values()].some((origins) => origins.length > 0) ? frame : unknown;
  }
}
