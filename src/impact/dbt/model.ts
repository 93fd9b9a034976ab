import { words } from "../../support/text.js";
import { indexAt } from "../offsets.js";
import type { Dialect } from "../sql/parser.js";
import {
  columnOf,
  type Keeps,
  keeping,
  leave,
  type Origin,
  originsNamed,
  type Relation,
  UNKNOWN_TABLE,
  unionByName,
  unsure,
} from "../sql/relation.js";
import { followQuery, guessUses, type SqlSource } from "../sql/statement.js";
import { HOLE, lineBreaksOf, namesIn } from "../sql/text.js";
import type { Line, UseList } from "../sql/trace.js";
import type { Compiled } from "./compile.js";
import { referenceIndex } from "./context.js";
import { plainReferences } from "./graph.js";
import type { Span } from "./jinja/parse.js";
import { LISTED, type Value } from "./jinja/values.js";
import { Lines } from "./lines.js";
import { type DbtNode, withoutJinjaComments } from "./project.js";

export interface ModelContext {
  node: DbtNode;
  list: UseList;
  dialect?: Dialect;
  /** What a reference on a line stands for, if it holds columns of a target. */
  resolve(key: string, line: Line): Relation | undefined;
  /** The seed that a table's own name may stand for, where a model goes round `ref()`. */
  bareSeed(name: string): Relation | undefined;
}

/** Settings of a model or snapshot that name its columns. */
const COLUMN_SETTINGS = [...words("unique_key updated_at check_cols partition_by cluster_by sort dist event_time")];

function stringsIn(value: Value): string[] {
  const inner = value instanceof Map ? [value.get("field")] : [value].flat();
  return inner.flatMap((item) => (typeof item === "string" ? item : []));
}

/** A macro that is not known, straight after a table or at the very end, may be a clause that drops rows. */
const UNKNOWN_CLAUSE = new RegExp(
  String.raw`__ref\d+__\.\w+(?:\s+as)?(?:\s+\w+)?\s+${HOLE}|${HOLE}(?:\([^()]*\))?\s*$`,
  "i",
);

/** How many of the query's rows are sure to be in the model's table. */
function keptBy({ sql, config }: Compiled): Keeps {
  const hasHook = config.has("post_hook") || config.has("post-hook");
  if (hasHook || (config.get("enabled") ?? true) !== true || UNKNOWN_CLAUSE.test(sql)) return "some";
  return config.has("unique_key") ? "values" : "rows";
}

const analyseSql = (source: SqlSource, tables: Relation[]): Relation =>
  followQuery(source) ?? guessUses(source, tables);

function analyseCompiled(
  compiled: Compiled,
  lines: Lines,
  { list, dialect, resolve, bareSeed }: ModelContext,
): Relation {
  const { sql, marks, listedEnds, references, spans } = compiled;
  const lineIn = (span: Span, name: string) => lines.at(lines.ofName(span, spans, name));
  const tables = references.map(({ key, span }) => resolve(key, lineIn(span, key.replace(/^.*\./, ""))));
  const traced = tables.flatMap((table) => table ?? []);
  const selected = new Set<Relation | undefined>();
  const table = (name: string[]) => {
    const index = referenceIndex(name.slice(-2));
    const found = index < 0 ? bareSeed(name.at(-1) ?? "") : tables[index];
    selected.add(found);
    return found;
  };
  const isListed = (offset: number, name: string) => {
    // The offset is that of the opening quote, if there is one.
    const end = listedEnds[indexAt(listedEnds, offset + name.length + 1)] ?? -1;
    return end > offset && end <= offset + name.length + 1;
  };
  const output = analyseSql({ sql, list, dialect, table, lineAt: lines.along(marks, spans), isListed }, traced);
  for (const query of compiled.queries) {
    // A query over every column names none.
    if (query.sql.includes(LISTED)) continue;
    if (!query.sql.includes("__ref") && !list.codebase.mentionsTarget(query.sql)) continue;
    leave(analyseSql({ sql: query.sql, list, dialect, table, lineAt: lines.along(query.marks, spans) }, traced));
  }

  for (const [index, { span, passedWith, isListed }] of references.entries()) {
    const relation = tables[index];
    if (!relation || (selected.has(relation) && !passedWith && !isListed)) continue;
    leave(relation);
    for (const name of passedWith ?? []) list.add(unsure(originsNamed(relation, name)), lineIn(span, name));
  }
  const config = spans.find(({ isText, source }) => !isText && /\bconfig\s*\(/.test(source));
  const settings = COLUMN_SETTINGS.flatMap((key) => stringsIn(compiled.config.get(key)));
  for (const { text } of namesIn(settings.join())) {
    if (config) list.add(originsNamed(output, text), lineIn(config, text));
  }
  for (const hook of ["pre_hook", "post_hook"].flatMap((key) => stringsIn(compiled.config.get(key)))) {
    if (config) guessUses({ sql: hook, list, table, lineAt: () => lines.at(config.line) }, []);
  }
  return keeping(output, keptBy(compiled));
}

/** Records the reads and uses in a model, test or analysis, and returns its columns. */
export function analyseModel(variants: Compiled[], context: ModelContext): Relation {
  const { node, list } = context;
  const lines = new Lines(node);
  // A table that is named twice is one relation, so that dbt_utils.star(ref('a')) needs no FROM of its own.
  const resolved = new Map<string, Relation | undefined>();
  const resolve = (key: string, line: Line) => {
    const relation = context.resolve(key, line);
    return resolved.get(key) ?? resolved.set(key, relation).get(key);
  };
  const outputs = variants.map((compiled) => analyseCompiled(compiled, lines, { ...context, resolve }));

  const text = withoutJinjaComments(node.text);
  for (const { key, offset } of plainReferences(text)) {
    // It is in a branch that was not taken, or the template could not be rendered.
    if (resolved.has(key)) continue;
    leave(resolve(key, lines.at(1 + lineBreaksOf(text.slice(0, offset)).length, variants.length > 0)) ?? UNKNOWN_TABLE);
  }
  const tables = [...resolved.values()].flatMap((relation) => relation ?? []);
  const [first] = variants;
  if (!first) {
    const whole = { line: 1, source: text, isText: true };
    // Names in a tag or in Python are in quotes.
    const sql = text.replace(node.file.endsWith(".py") ? /.+/g : /\{[{%][\s\S]*?(?:[%}]\}|$)/g, (code) =>
      code.replace(/['"]/g, " "),
    );
    const lineAt = (offset: number) => lines.at(lines.inText(whole, offset));
    return guessUses({ sql, list, table: () => undefined, lineAt }, tables);
  }
  const skipped = first.spans.filter((span) => !variants.some(({ visited }) => visited.has(span)) && span.isText);
  const all = skipped.length > 0 ? unionByName(tables) : UNKNOWN_TABLE;
  for (const span of skipped) {
    for (const { text: name, offset } of namesIn(span.source)) {
      list.add(unsure(originsNamed(all, name)), lines.at(lines.inText(span, offset)));
    }
  }
  return outputs.length > 1 ? eitherOf(outputs) : (outputs[0] ?? UNKNOWN_TABLE);
}

/** The columns of a model that is one of several queries. Only what each of them keeps is sure to be there. */
function eitherOf(outputs: Relation[]): Relation {
  const { columns, open } = unionByName(outputs);
  const isInAll = (name: string, { read, column, keeps }: Origin) =>
    outputs.every((output) =>
      columnOf(output, name)?.origins.some(
        (each) => each.read === read && each.column === column && each.keeps === keeps,
      ),
    );
  const weakened = columns.map((column) => ({
    ...column,
    origins: column.origins.map(
      (origin): Origin => (isInAll(column.name, origin) ? origin : { ...origin, keeps: "some" }),
    ),
  }));
  return { columns: weakened, open };
}
