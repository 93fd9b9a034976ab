// The parts of sqlparser-rs's syntax tree that are looked at by name. A Rust enum arrives as an object with one key,
// or as a string if it holds nothing.

export interface Located {
  span: { start: { line: number; column: number } };
}
export interface Ident extends Located {
  value: string;
  quote_style?: string;
}
export type Name = { Identifier?: Ident }[];
export type OneOrMany<T> = { Single?: T; Multiple?: T[] };

export interface Expression {
  Identifier?: Ident;
  CompoundIdentifier?: Ident[];
  CompoundFieldAccess?: { root: Expression; access_chain: { Dot?: Expression; Subscript?: unknown }[] };
  Value?: Located & { value: string | Record<string, unknown> };
  Nested?: Expression;
  Cast?: { kind: string; expr: Expression; data_type: unknown };
  BinaryOp?: { left: Expression; op: unknown; right: Expression };
  AnyOp?: { left: Expression; compare_op: unknown; right: Expression };
  IsDistinctFrom?: [Expression, Expression];
  IsNotDistinctFrom?: [Expression, Expression];
  In?: { expr: Expression; target: { List?: Expression[] } };
  Case?: { operand?: Expression; conditions: { condition: Expression }[] };
  Function?: FunctionCall;
  Lambda?: { params: { One?: { name: Ident }; Many?: { name: Ident }[] }; body: Expression };
  Exists?: { subquery: Query };
  Array?: { elem: Expression[] };
  Dictionary?: { key: Ident; value: Expression }[];
}
export interface FunctionCall {
  name: Name;
  args: { List?: { args: Argument[] } };
}
/** `*` is the string "Wildcard". */
export type ArgumentValue = { Expr?: Expression; QualifiedWildcard?: Name };
export interface Argument {
  Unnamed?: ArgumentValue;
  Named?: { name: Ident; arg: ArgumentValue; operator: string };
  ExprNamed?: { name: Expression; arg: ArgumentValue };
}

export interface Alias {
  name: Ident;
  columns: { name: Ident }[];
}
export interface TableFactor {
  Table?: { name: Name; alias?: Alias; args?: { args: Argument[] }; sample?: unknown };
  Function?: { name: Name; alias?: Alias; args: Argument[] };
  Derived?: { subquery: Query; alias?: Alias };
  NestedJoin?: { table_with_joins: Joined; alias?: Alias };
  Pivot?: {
    table: TableFactor;
    aggregate_functions: unknown;
    value_column: Expression[];
    value_source: { List?: { expr: Expression }[] };
    alias?: Alias;
  };
  Unpivot?: { table: TableFactor; columns: unknown; alias?: Alias };
}
/** `NATURAL` is the string "Natural". */
export type JoinConstraint = { Using?: Name[] };
export interface Joined {
  relation: TableFactor;
  joins: { relation: TableFactor; join_operator: string | Record<string, JoinConstraint | string> }[];
}

export interface StarOptions {
  opt_exclude?: OneOrMany<Name>;
  opt_except?: { first_element: Ident; additional_elements: Ident[] };
  opt_replace?: { items: { expr: Expression; column_name: Ident }[] };
  opt_rename?: OneOrMany<{ ident: Ident; alias: Ident }>;
}
export interface SelectItem {
  UnnamedExpr?: Expression;
  ExprWithAlias?: { expr: Expression; alias: Ident };
  Wildcard?: StarOptions;
  QualifiedWildcard?: [{ ObjectName?: Name; Expr?: Expression }, StarOptions];
}
export interface Select {
  select_token: Located;
  distinct?: string | { On: Expression[] };
  top?: unknown;
  projection: SelectItem[];
  exclude?: OneOrMany<Name>;
  into?: { name?: Name };
  from: Joined[];
  lateral_views: unknown[];
  prewhere?: Expression;
  selection?: Expression;
  connect_by?: unknown;
  group_by: { All?: unknown; Expressions?: [Expression[], unknown] };
  having?: Expression;
  qualify?: Expression;
  named_window: unknown;
  cluster_by: unknown;
  distribute_by: unknown;
  sort_by: unknown;
}
export interface QueryBody {
  Select?: Select;
  Query?: Query;
  SetOperation?: { left: QueryBody; op: string; set_quantifier: string; right: QueryBody };
  Values?: unknown;
  Insert?: Statement;
  Update?: Statement;
  Delete?: Statement;
  Merge?: Statement;
}
export interface Query {
  with?: { recursive: boolean; cte_tables: { alias: Alias; query: Query }[] };
  body: QueryBody;
  order_by?: { kind: { Expressions?: { expr: Expression }[] } };
  limit_clause?: unknown;
  fetch?: unknown;
  pipe_operators: unknown[];
}

export interface Statement {
  Query?: Query;
  CreateView?: { name: Name; columns: { name: Ident }[]; query: Query };
  CreateTable?: { name: Name; columns: { name: Ident }[]; query?: Query };
  Insert?: { table: { TableName?: Name }; columns: Name[]; source?: Query; by_name?: boolean };
  Update?: {
    table: Joined;
    from?: Record<string, Joined[]>;
    assignments: { target: { ColumnName?: Name } }[];
    selection?: Expression;
  };
  Delete?: { from: Record<string, Joined[]>; using?: Joined[]; selection?: Expression };
  Merge?: { table: TableFactor; source: TableFactor; on: Expression; clauses: unknown };
}

export const partsOf = (name: Name): Ident[] => name.flatMap((part) => part.Identifier ?? []);
export const lastPart = (name: Name): string => partsOf(name).at(-1)?.value.toLowerCase() ?? "";
export const listOf = <T>(items?: OneOrMany<T>): T[] => items?.Multiple ?? (items?.Single ? [items.Single] : []);

/** The text of a string, number or boolean. */
export function literalOf(expression?: Expression): string | undefined {
  const value = expression?.Value?.value;
  if (typeof value !== "object" || "Placeholder" in value) return undefined;
  const [content] = Object.values(value);
  if (Array.isArray(content)) return String(content[0]);
  return typeof content === "object" ? undefined : String(content);
}

/** A call's arguments, with the named ones by their lower-case names. */
export function argumentsOf(args: Argument[]): { unnamed: Expression[]; named: Map<string, Expression> } {
  const unnamed: Expression[] = [];
  const named = new Map<string, Expression>();
  for (const { Unnamed, Named, ExprNamed } of args) {
    // Most dialects take `header = true` for a comparison.
    const equals = Unnamed?.Expr?.BinaryOp?.op === "Eq" ? Unnamed.Expr.BinaryOp : undefined;
    const name = Named?.name ?? ExprNamed?.name.Identifier ?? equals?.left.Identifier;
    const value = (Named ?? ExprNamed)?.arg.Expr ?? equals?.right;
    if (name && value) named.set(name.value.toLowerCase(), value);
    else if (Unnamed?.Expr) unnamed.push(Unnamed.Expr);
  }
  return { unnamed, named };
}
