import { GateError } from "../../support/errors.js";
import { sqlText } from "../../support/sql.js";
import type { Engine } from "./engine.js";

/** The parts of a node in DuckDB's syntax tree that matter here. */
export interface SyntaxNode {
  type?: unknown;
  table_name?: string;
  schema_name?: string;
  function_name?: string;
  function?: SyntaxNode;
  column_names?: string[];
  cte_name?: string;
  cte_map?: { map: { key: string }[] };
  select_list?: SyntaxNode[];
  from_table?: SyntaxNode;
  where_clause?: SyntaxNode | null;
  having?: SyntaxNode | null;
  alias?: string;
  columns?: unknown;
  using_columns?: string[];
  column_name_alias?: string[];
  ref_type?: string;
  left?: SyntaxNode;
  join_type?: string;
  sample?: unknown;
  group_sets?: unknown[];
  group_expressions?: unknown[];
  aggregate_handling?: string;
  modifiers?: SyntaxNode[];
  distinct_on_targets?: unknown[];
  /** A window's. */
  partitions?: unknown[];
  start?: unknown;
  end?: unknown;
}

export interface Statement {
  node: SyntaxNode;
}

const READING_NODES = ["SELECT_NODE", "SET_OPERATION_NODE", "RECURSIVE_CTE_NODE", "CTE_NODE"];
const TABLE_FUNCTIONS = ["range", "generate_series", "unnest", "json_each", "json_tree"];
/** Functions that reach settings or the environment, or that bind SQL which this guard never sees. */
const PRYING = /^(current_setting|getenv|getvariable|json_serialize_plan|write_log|pg_.*|duckdb_.*)$/;

const NOT_ONE_SELECT = "A rule must be exactly one SELECT. Remove every other statement.";

/** The tree holds 64-bit numbers, which JSON.parse would round, so numbers travel as marked strings. */
const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g;
const readTree = (json: string) =>
  JSON.parse(json.replace(STRING_OR_NUMBER, (token) => (token[0] === '"' ? token : `{"#":"${token}"}`)));
const writeTree = (tree: unknown) => JSON.stringify(tree).replace(/\{"#":"([^"]+)"\}/g, "$1");

/** Parses a rule with DuckDB's own parser, and refuses all but one SELECT that reads only `data`. */
export async function parseRule(engine: Engine, sql: string): Promise<Statement> {
  if (sql.includes("\0")) throw new GateError("Its SQL holds a NUL character. Remove it.");
  const [row] = await engine.query(`SELECT json_serialize_sql(${sqlText(sql)})::VARCHAR`);
  const tree: { error_type?: string; error_message?: string; statements?: Statement[] } = readTree(row?.[0] ?? "{}");
  if (tree.error_type === "parser") throw new GateError(`Its SQL does not parse: ${tree.error_message}. Fix the rule.`);
  const [statement, ...others] = tree.statements ?? [];
  if (!statement || others.length > 0) throw new GateError(NOT_ONE_SELECT);
  for (const [node, tables] of walk(statement)) {
    const objection = objectionTo(node, tables);
    if (objection) throw new GateError(objection);
  }
  return statement;
}

export async function toSql(engine: Engine, statement: Statement): Promise<string> {
  const json = writeTree({ error: false, statements: [statement] });
  const [row] = await engine.query(`SELECT json_deserialize_sql(${sqlText(json)})`);
  return row?.[0] ?? "";
}

export const nodesOf = (statement: Statement): SyntaxNode[] => Array.from(walk(statement), ([node]) => node);

export interface Usage {
  /** Every name in a column reference, in lower case as DuckDB compares them. */
  names: Set<string>;
  /** It also reaches columns without naming them: by pattern, by position or as a whole row. */
  isIndirect: boolean;
  /** What depends on the columns that it does not name: nothing, the rows that it returns, or even whether there are any. */
  unnamedColumns: "unused" | "shown" | "used";
}

export function usageOf(statement: Statement): Usage {
  const nodes = [...walk(statement)];
  const lower = (names: string[] = []) => names.map((name) => name.toLowerCase());
  const aliases = nodes.flatMap(([{ type, alias }]) =>
    alias && /^(BASE_TABLE|SUBQUERY)$/.test(`${type}`) ? alias : [],
  );
  const isIndirect = nodes.some(([node, tables]) => {
    const [name = "", part] = lower(node.column_names);
    const isWholeRow = !part && [...tables, ...lower(aliases)].includes(name);
    const isRenamed = node.type === "BASE_TABLE" && Boolean(node.column_name_alias?.length);
    const isUnnamed = node.columns === true || node.type === "POSITIONAL_REFERENCE" || node.ref_type === "NATURAL";
    return isWholeRow || isRenamed || isUnnamed;
  });
  const { select_list = [], group_expressions = [], aggregate_handling, modifiers = [] } = statement.node;
  const stars = nodes.flatMap(([node]) => (node.type === "STAR" ? node : []));
  const isPlainSelect =
    group_expressions.length === 0 &&
    aggregate_handling === "STANDARD_HANDLING" &&
    modifiers.every(({ type }) => type === "ORDER_MODIFIER");
  const onlyShows = isPlainSelect && stars.every((star) => select_list.includes(star));
  const isAliased = nodes.some(([node]) => node.column_name_alias?.length);
  return {
    names: new Set(nodes.flatMap(([node]) => lower(node.column_names ?? node.using_columns))),
    isIndirect,
    unnamedColumns:
      isIndirect || isAliased || (stars.length > 0 && !onlyShows) ? "used" : stars.length > 0 ? "shown" : "unused",
  };
}

function objectionTo(node: SyntaxNode, tables: string[]): string | undefined {
  const type = typeof node.type === "string" ? node.type : "";
  // A WITH clause can hold a DELETE or a COPY.
  if (type === "SHOW_REF" || (type.endsWith("_NODE") && !READING_NODES.includes(type))) return NOT_ONE_SELECT;
  const refuse = (what: string) => `A rule can read only the table data, not ${what}. Fix the rule.`;
  if (type === "BASE_TABLE") {
    const isOwn = !node.schema_name && tables.includes(node.table_name?.toLowerCase() ?? "");
    return isOwn ? undefined : refuse([node.schema_name, node.table_name].filter(Boolean).join("."));
  }
  const called = (node.function ?? node).function_name?.toLowerCase() ?? "";
  const isRefused = type === "TABLE_FUNCTION" ? !TABLE_FUNCTIONS.includes(called) : PRYING.test(called);
  return isRefused ? refuse(`${called}()`) : undefined;
}

/** Each node, with the names of the tables that it may read. A WITH table hides a file or a view only once it is defined. */
function* walk(value: unknown, outer = ["data"]): Generator<[SyntaxNode, string[]]> {
  if (typeof value !== "object" || value === null) return;
  const node: SyntaxNode = value;
  let tables = outer;
  for (const definition of node.cte_map?.map ?? []) {
    yield* walk(definition, tables);
    tables = [...tables, definition.key.toLowerCase()];
  }
  yield [node, tables];
  const itself = node.type === "RECURSIVE_CTE_NODE" && node.cte_name ? [node.cte_name.toLowerCase()] : [];
  for (const [key, child] of Object.entries(value)) {
    if (key !== "cte_map") yield* walk(child, key === "right" ? [...tables, ...itself] : tables);
  }
}
