import { words } from "../../support/text.js";
import type { Need } from "../language.js";
import {
  type Argument,
  type ArgumentValue,
  argumentsOf,
  type Expression,
  type FunctionCall,
  type Ident,
  lastPart,
  literalOf,
  partsOf,
  type Query,
} from "./ast.js";
import { dateFormatOf, datePartOf } from "./functions.js";
import { leave, unsure } from "./relation.js";
import type { Reference, Scope } from "./scope.js";
import { HOLE } from "./text.js";
import { useAt } from "./trace.js";

/** Parts of the tree that hold names of other things than columns. */
const NO_COLUMNS = words("span name alias data_type collation ColumnName Value lateral_view_name");

/** The column that an expression is, if it is no more than that, in brackets or cast. */
export function referenceOf(expression: Expression, scope: Scope): Reference | undefined {
  const inner = expression.Nested ?? (/Try|Safe/.test(expression.Cast?.kind ?? "") ? undefined : expression.Cast?.expr);
  if (inner) return referenceOf(inner, scope);
  const parts = expression.Identifier ? [expression.Identifier] : expression.CompoundIdentifier;
  const reference = parts && scope.find(parts);
  return reference?.whole ? reference : undefined;
}

function useColumn(parts: Ident[], scope: Scope): void {
  const reference = scope.find(parts);
  if (reference) useAt(scope.trace, reference.origins, reference.at);
  else useMissing(parts, scope);
}

/** Names that an engine gives a meaning, and variables. */
const NOT_A_COLUMN = new RegExp(
  `^(?:current_\\w+|local(?:time|timestamp)|sys(?:date|timestamp)|(?:session_)?user|row(?:id|num)|ctid|level|default|all|` +
    `file_?(?:name|index|row_number)|(?:year|quarter|month|week|day|hour|minute|second)s?)$|^[_@$:#]|${HOLE}`,
  "i",
);

/** A name that none of the tables has is a use of a column that the one file among them lacks. */
function useMissing(parts: Ident[], scope: Scope): void {
  const at = parts.at(-1);
  // Some engines take "…" for text.
  if (!at || NOT_A_COLUMN.test(at.value) || (at.quote_style === '"' && scope.trace.dialect !== "duckdb")) return;
  const [first, ...others] = (scope.lacking(parts) ?? [])
    .flatMap(({ columns }) => columns)
    .flatMap(({ name, origins }) => origins.filter(({ direct, column }) => direct && column === name));
  if (!first || others.some(({ read }) => read.target !== first.read.target)) return;
  // The file has it, but an earlier line left it out.
  const { columns = [] } = scope.trace.list.codebase.targets.find(({ name }) => name === first.read.target) ?? {};
  if (!columns.some((name) => name.toLowerCase() === at.value.toLowerCase()))
    useAt(scope.trace, [{ ...first, column: at.value, absent: true }], at);
}

function useWith(need: Need, expression: Expression, scope: Scope): void {
  const reference = referenceOf(expression, scope);
  if (reference) useAt(scope.trace, reference.origins, reference.at, need);
}

const operandsOf = (call: Expression): Expression[] => argumentsOf(call.Function?.args.List?.args ?? []).unnamed;

export function useLabels(column: Expression, values: Expression[], scope: Scope): void {
  const labels = values.flatMap((value) => literalOf(value) ?? []).filter((label) => !label.includes(HOLE));
  // A default for nulls changes no label.
  const [inner] = /^(?:coalesce|ifnull|nvl)$/.test(lastPart(column.Function?.name ?? [])) ? operandsOf(column) : [];
  if (labels.length > 0) useWith({ kind: "labels", labels }, inner ?? column, scope);
}

function findLabels(node: Expression, scope: Scope): void {
  const { BinaryOp: binary, In: list, Case: choice } = node;
  const isEquality = binary?.op === "Eq" || binary?.op === "NotEq";
  const pair = isEquality ? ([binary.left, binary.right] as const) : (node.IsDistinctFrom ?? node.IsNotDistinctFrom);
  if (pair) {
    useLabels(pair[0], [pair[1]], scope);
    useLabels(pair[1], [pair[0]], scope);
  } else if (list) {
    useLabels(list.expr, list.target.List ?? [], scope);
  } else if (node.AnyOp?.compare_op === "Eq") {
    useLabels(node.AnyOp.left, node.AnyOp.right.Array?.elem ?? [], scope);
  } else if (choice?.operand) {
    const values = choice.conditions.map((when) => when.condition);
    useLabels(choice.operand, values, scope);
  }
}

function argumentValue({ Unnamed, Named, ExprNamed }: Argument): ArgumentValue | undefined {
  // The DuckDB dialect takes the comparison in `if(status = 'a', 1, 0)` for a named argument.
  if (Named?.operator !== "Equals" || !Named.arg.Expr) return Unnamed ?? (Named ?? ExprNamed)?.arg;
  let right = Named.arg.Expr;
  const rest: Expression[] = [];
  for (; right.BinaryOp?.op === "And" || right.BinaryOp?.op === "Or"; right = right.BinaryOp.left) {
    rest.push(right.BinaryOp.right);
  }
  return { Expr: { Array: { elem: [{ BinaryOp: { left: { Identifier: Named.name }, op: "Eq", right } }, ...rest] } } };
}

function visitCall({ name, args, ...clauses }: FunctionCall, scope: Scope): void {
  const called = lastPart(name);
  const given = (args.List?.args ?? []).map(argumentValue);
  const values = given.flatMap((value) => value?.Expr ?? []);
  if (called === HOLE) {
    // The arguments of a macro that is not known may be columns, or anything else.
    for (const { at, origins } of values.flatMap((value) => referenceOf(value, scope) ?? [])) {
      useAt(scope.trace, unsure(origins), at);
    }
    return;
  }
  // DuckDB's `town.lower()`.
  if (name.length > 1 && scope.trace.dialect === "duckdb") useColumn(partsOf(name).slice(0, -1), scope);
  for (const value of called === "count" ? [] : given) {
    if (value?.Expr && called !== "columns") continue;
    const table = value?.QualifiedWildcard && scope.source(lastPart(value.QualifiedWildcard));
    for (const { relation } of table ? [table] : scope.sources) leave(relation);
  }
  // `decode(status, 'open', 1, 'paid', 2, 0)` pairs each label with a result.
  const labels = called === "decode" ? values.slice(1, -1).filter((_, at) => at % 2 === 0) : [];
  if (values[0]) useLabels(values[0], labels, scope);
  const format = dateFormatOf(called, values);
  if (format) useWith(format.need, format.parsed, scope);
  const unit = datePartOf(called, values, scope.trace.dialect);
  const rest = args.List ? { ...args.List, args: values.filter((value) => value !== unit) } : args;
  visit([rest, clauses], scope);
}

function visitLambda({ params, body }: NonNullable<Expression["Lambda"]>, scope: Scope): void {
  const names = (params.Many ?? (params.One ? [params.One] : [])).map((param) => param.name);
  // JSON's `payload -> 'key'` parses as a lambda too, whose body starts with the key.
  let first = body;
  while (first.BinaryOp ?? first.Cast) first = first.BinaryOp?.left ?? first.Cast?.expr ?? {};
  const inner = scope.inner();
  if (first.Value) useColumn(names, scope);
  const columns = names.map(({ value }) => ({ name: value, origins: [] }));
  inner.sources.push({ name: "", relation: { columns, open: false } });
  visit(body, inner);
}

/** Records each column that any part of the syntax tree names. */
export function visit(tree: unknown, scope: Scope): void {
  // A list of its own, as a chain of thousands of ORs would overflow the stack.
  const pending = [tree];
  while (pending.length > 0) {
    const next = pending.pop();
    if (typeof next !== "object" || next === null) continue;
    const node = next as Expression;
    if (Array.isArray(next)) for (const item of next) pending.push(item);
    else if (node.Identifier) useColumn([node.Identifier], scope);
    else if (node.CompoundIdentifier) useColumn(node.CompoundIdentifier, scope);
    else if (node.CompoundFieldAccess) {
      const { root, access_chain: chain } = node.CompoundFieldAccess;
      const field = chain[0]?.Dot?.Identifier;
      if (root.Identifier && field) useColumn([root.Identifier, field], scope);
      else pending.push(root);
      for (const step of chain) if (!step.Dot?.Identifier) pending.push(step);
    } else if (node.Function) visitCall(node.Function, scope);
    else if (node.Lambda) visitLambda(node.Lambda, scope);
    else if (node.Exists) scope.query(node.Exists.subquery, scope);
    else if ("pipe_operators" in next) leave(scope.query(next as Query, scope));
    else {
      findLabels(node, scope);
      for (const key in next) if (!NO_COLUMNS.has(key)) pending.push(next[key as keyof typeof next]);
    }
  }
}

/** Every name in a part of the tree, in lower case. */
export function namesUnder(tree: unknown): Set<string> {
  const [names, pending] = [new Set<string>(), [tree]];
  while (pending.length > 0) {
    const node = pending.pop();
    if (typeof node !== "object" || node === null) continue;
    const { value } = node as Ident;
    if (typeof value === "string" && "span" in node) names.add(value.toLowerCase());
    else for (const [key, child] of Object.entries(node)) if (!NO_COLUMNS.has(key)) pending.push(child);
  }
  return names;
}
