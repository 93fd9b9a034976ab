import type { Query, QueryBody, Select, Statement } from "./ast.js";
import { visit } from "./expression.js";
import { addJoined, addTable, withColumnNames } from "./from.js";
import {
  columnOf,
  hasWholeRows,
  indirect,
  keeping,
  leave,
  mergeOrigins,
  originsOf,
  type Relation,
  UNKNOWN_TABLE,
  unionByName,
} from "./relation.js";
import { Scope } from "./scope.js";
import { selectList } from "./select-list.js";
import { type Trace, useAt } from "./trace.js";

export const scopeOf = (trace: Trace): Scope => new Scope(trace, analyseQuery);

function analyseSelect(select: Select, scope: Scope): Relation {
  for (const joined of select.from) addJoined(joined, scope);
  visit(select.lateral_views, scope);
  if (select.lateral_views.length > 0) scope.sources.push({ name: "", relation: { columns: [], open: false } });
  const output = selectList(select, scope);
  visit([select.prewhere, select.selection, select.connect_by], scope);
  scope.aliasesFirst = true;
  const { distinct, group_by: groups, having, qualify } = select;
  visit([distinct, groups, having, qualify, select.named_window], scope);
  visit([select.cluster_by, select.distribute_by, select.sort_by], scope);

  const filters =
    select.selection ??
    select.prewhere ??
    select.lateral_views[0] ??
    having ??
    qualify ??
    select.top ??
    typeof distinct === "object";
  const merges = distinct === "Distinct" || groups.Expressions?.[0].length !== 0;
  return keeping(output, filters || select.from.length > 1 ? "some" : merges ? "values" : "rows");
}

function firstSelect(body: QueryBody): Select | undefined {
  const inner = body.Query?.body ?? body.SetOperation?.left;
  return inner ? firstSelect(inner) : body.Select;
}

/** UNION and its kin match columns by position, and take their names from the first query. */
function combineByPosition(arms: { body: QueryBody; relation: Relation }[], trace: Trace): Relation {
  const starred = arms.filter(({ relation }) => hasWholeRows(relation));
  const targets = new Set(starred.flatMap(({ relation }) => originsOf(relation).map(({ read }) => read.target)));
  if (starred.length === arms.length && targets.size === 1) return unionByName(arms.map(({ relation }) => relation));
  for (const { body, relation } of starred) {
    // A dropped column breaks it, unless the other queries lose the same one.
    const at = firstSelect(body)?.select_token;
    const origins = indirect(originsOf(relation).filter((origin) => origin.direct));
    if (at) trace.list.add(origins, { ...trace.lineOf(at), certainty: "possible" }, { kind: "position" });
    leave(relation);
  }
  const [first = UNKNOWN_TABLE, ...rest] = arms.map(({ relation }) => relation);
  const isListed = (relation: Relation) => !relation.open && !hasWholeRows(relation);
  const listed = new Set([first, ...rest].filter(isListed));
  const columns = first.columns.map(({ name, origins }, index) => {
    const matches = rest.map((arm) =>
      listed.has(first) && listed.has(arm) ? arm.columns[index] : columnOf(arm, name),
    );
    return { name, origins: matches.map((match) => indirect(match?.origins ?? [])).reduce(mergeOrigins, origins) };
  });
  return { columns, open: first.open };
}

function analyseSetOperation(operation: NonNullable<QueryBody["SetOperation"]>, scope: Scope): Relation {
  const { op, set_quantifier: quantifier } = operation;
  const bodies = [operation.right];
  let left = operation.left;
  while (left.SetOperation?.op === op && left.SetOperation.set_quantifier === quantifier) {
    bodies.push(left.SetOperation.right);
    left = left.SetOperation.left;
  }
  const arms = [left, ...bodies.reverse()].map((body) => ({ body, relation: analyseBody(body, scope.inner()) }));
  const combined = quantifier.endsWith("ByName")
    ? unionByName(arms.map(({ relation }) => relation))
    : combineByPosition(arms, scope.trace);
  return keeping(combined, op !== "Union" ? "some" : quantifier.startsWith("All") ? "rows" : "values");
}

function analyseBody(body: QueryBody, scope: Scope): Relation {
  if (body.Select) return analyseSelect(body.Select, scope);
  if (body.Query) return analyseQuery(body.Query, scope);
  if (body.SetOperation) return analyseSetOperation(body.SetOperation, scope);
  const change = body.Insert ?? body.Update ?? body.Delete ?? body.Merge;
  if (change) analyseChange(change, scope);
  else visit(body.Values, scope);
  return { columns: [], open: !body.Values };
}

/** Records the uses in a query, and returns its columns. */
export function analyseQuery(query: Query, outer: Scope): Relation {
  const ctes = outer.inner();
  for (const { alias, query: definition } of query.with?.cte_tables ?? []) {
    const name = alias.name.value.toLowerCase();
    if (query.with?.recursive) ctes.ctes.set(name, UNKNOWN_TABLE);
    const columns = alias.columns.map((column) => column.name);
    ctes.ctes.set(name, withColumnNames(analyseQuery(definition, ctes), columns, outer.trace));
  }
  const scope = ctes.inner();
  const output = analyseBody(query.body, scope);
  for (const { expr } of query.order_by?.kind.Expressions ?? []) {
    // A bare name in ORDER BY means a column of the result, if there is one.
    const column = expr.Identifier && columnOf(output, expr.Identifier.value);
    if (column && expr.Identifier) useAt(scope.trace, column.origins, expr.Identifier);
    else visit(expr, scope);
  }
  if (query.pipe_operators.length === 0) return keeping(output, (query.limit_clause ?? query.fetch) ? "some" : "rows");
  leave(output);
  return UNKNOWN_TABLE;
}

/** INSERT, UPDATE, DELETE and MERGE. */
export function analyseChange(statement: Statement, outer: Scope): void {
  const { Insert: insert, Update: update, Delete: removal, Merge: merge } = statement;
  const scope = outer.inner();
  if (insert?.source) leave(analyseQuery(insert.source, scope));
  const tables = [update?.table ?? [], ...Object.values(update?.from ?? removal?.from ?? {}), removal?.using ?? []];
  for (const joined of tables.flat()) addJoined(joined, scope);
  if (merge) {
    addTable(merge.table, scope);
    addTable(merge.source, scope);
    // Its INSERT may take every column.
    for (const { relation } of scope.sources) leave(relation);
  }
  visit([update?.assignments, (update ?? removal)?.selection, merge?.on, merge?.clauses], scope);
}
