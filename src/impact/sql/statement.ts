import { lineStarts } from "../offsets.js";
import type { Located, Query, Statement } from "./ast.js";
import { type Dialect, parse } from "./parser.js";
import { analyseQuery, scopeOf } from "./query.js";
import { columnOf, leave, type Relation, unionByName, withOrigins } from "./relation.js";
import { namesIn, pathsIn } from "./text.js";
import type { Line, Trace, UseList } from "./trace.js";

/** A piece of SQL, with the way back to where it was written. */
export interface SqlSource extends Pick<Trace, "table" | "variables"> {
  sql: string;
  list: UseList;
  dialect?: Dialect;
  lineAt(offset: number, name?: string): Line;
  isListed?(offset: number, name: string): boolean;
}

export function parseSource(source: SqlSource): { statements: Statement[]; trace: Trace } | undefined {
  const { sql, list, table, variables } = source;
  const parsed = parse(sql, source.dialect);
  if (!parsed) return undefined;
  let starts: number[] | undefined;
  const offsetOf = ({ span: { start } }: Located, name?: string) => {
    starts ??= lineStarts(sql);
    // The parser keeps no position for a name in single quotes.
    if (start.line === 0) return Math.max(0, name ? sql.indexOf(name) : 0);
    const lineEnd = (starts[start.line] ?? sql.length + 1) - 1;
    return Math.min((starts[start.line - 1] ?? 0) + start.column - 1, lineEnd);
  };
  const trace: Trace = {
    list,
    table,
    variables,
    dialect: parsed.dialect,
    lineOf: (at, name) => source.lineAt(offsetOf(at, name), name),
    isListed: (name) => source.isListed?.(offsetOf(name, name.value), name.value) ?? false,
  };
  return { statements: parsed.statements, trace };
}

/** Records the uses in SQL that is one query, and gives its columns. Nothing for any other SQL. */
export function followQuery(source: SqlSource): Relation | undefined {
  const parsed = parseSource(source);
  const query = parsed?.statements.length === 1 ? parsed.statements[0]?.Query : undefined;
  return parsed && query && analyseQuery(query, scopeOf(parsed.trace));
}

export const queryOf = (statement: Statement): Query | undefined =>
  statement.Query ?? (statement.CreateView ?? statement.CreateTable)?.query ?? statement.Insert?.source;

/**
 * For SQL that does not parse: each name that is also a column of `tables`, or of a file that it names, is a possible
 * use. Returns the columns that it may pass on.
 */
export function guessUses({ sql, list, lineAt, isListed }: SqlSource, tables: Relation[]): Relation {
  const guessed = { certainty: "possible", followed: false } as const;
  const files = Array.from(pathsIn(sql), ({ text, offset }) =>
    list.codebase.mentionsTarget(text) ? [list.readPath(text, lineAt(offset), guessed)] : [],
  );
  const all = withOrigins(unionByName([...tables, ...files.flat()]), { certainty: "possible", keeps: "some" });
  leave(all);
  for (const { text, offset } of all.columns.length > 0 ? namesIn(sql) : []) {
    const column = columnOf(all, text);
    if (column && !isListed?.(offset, text)) list.add(column.origins, lineAt(offset, text));
  }
  return { columns: /(?:select|distinct|[.,])\s*\*|__star__/i.test(sql) ? all.columns : [], open: true };
}
