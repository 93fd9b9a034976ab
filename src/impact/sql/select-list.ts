import {
  argumentsOf,
  type Expression,
  type Ident,
  lastPart,
  listOf,
  literalOf,
  partsOf,
  type Select,
  type SelectItem,
  type StarOptions,
} from "./ast.js";
import { namesUnder, referenceOf, visit } from "./expression.js";
import {
  type Column,
  indirect,
  leave,
  mergeByName,
  originsNamed,
  type Relation,
  UNKNOWN_TABLE,
  unionByName,
} from "./relation.js";
import type { Scope } from "./scope.js";
import { HOLE } from "./text.js";
import { useAt } from "./trace.js";

/**
 * `__star__('table', 'prefix', 'suffix', 'left out', …)` is what dbt_utils.star renders as. Unlike `* EXCLUDE`, it does
 * not mind if a column that it leaves out is gone.
 */
export const STAR_FUNCTION = "__star__";

const key = (name: string) => name.toLowerCase();

/** What `*` or `table.*` stands for. */
function everyColumn(scope: Scope, table?: string): Relation {
  if (table) return scope.source(table)?.relation ?? UNKNOWN_TABLE;
  if (scope.sources.length === 1) return scope.sources[0]?.relation ?? UNKNOWN_TABLE;
  return unionByName(scope.sources.map(({ relation }) => relation));
}

function castsIn({ Nested, Cast }: Expression): string[] {
  if (Nested) return castsIn(Nested);
  return Cast ? [...castsIn(Cast.expr), JSON.stringify(Cast.data_type)] : [];
}

function columnFor(name: string, expression: Expression, scope: Scope, alias?: Ident): Column {
  visit(expression, scope);
  const reference = referenceOf(expression, scope);
  const named = alias ?? reference?.at;
  const casts = castsIn(expression);
  const passed = (reference?.origins ?? []).map((origin) =>
    casts.length > 0 ? { ...origin, casts: [...(origin.casts ?? []), ...casts] } : origin,
  );
  if (!named || !scope.trace.isListed(named)) return { name, origins: indirect(passed) };
  // A loop over every column passes each on, as `*` does, though `trim(a) as a` may change its values.
  if (reference) return { name, origins: passed };
  const inner = [...namesUnder(expression)].find((each) => key(name).includes(each)) ?? "";
  const origins = scope.find([{ ...named, value: inner }])?.origins ?? [];
  return { name, origins: origins.map((origin) => ({ ...origin, keeps: "some", isComputed: true })) };
}

function expandStar(all: Relation, options: StarOptions, scope: Scope): Relation {
  const changes = new Map<string, Column[]>();
  const change = (name: Ident, becomes: (origins: Column["origins"]) => Column[]) => {
    const origins = originsNamed(all, name.value);
    useAt(scope.trace, origins, name);
    changes.set(key(name.value), becomes(indirect(origins)));
  };
  const { opt_exclude: exclude, opt_except: except, opt_replace: replace, opt_rename: rename } = options;
  const omitted = listOf(exclude).flatMap((name) => partsOf(name).slice(-1));
  if (except) omitted.push(except.first_element, ...except.additional_elements);
  for (const name of omitted) change(name, () => []);
  for (const { expr, column_name: name } of replace?.items ?? [])
    change(name, () => [columnFor(name.value, expr, scope)]);
  for (const { ident, alias } of listOf(rename)) change(ident, (origins) => [{ name: alias.value, origins }]);
  if (changes.size === 0) return all;
  // A new name hides a column of the file that had it.
  for (const { alias } of listOf(rename)) if (!changes.has(key(alias.value))) changes.set(key(alias.value), []);
  return { columns: all.columns.flatMap((column) => changes.get(key(column.name)) ?? column), open: all.open };
}

function starOf(item: SelectItem, scope: Scope): Relation | undefined {
  if (item.Wildcard) return expandStar(everyColumn(scope), item.Wildcard, scope);
  if (item.QualifiedWildcard) {
    const [{ ObjectName: name, Expr: struct }, options] = item.QualifiedWildcard;
    if (name && scope.source(lastPart(name))) return expandStar(everyColumn(scope, lastPart(name)), options, scope);
    visit(struct ?? { CompoundIdentifier: partsOf(name ?? []) }, scope);
    return UNKNOWN_TABLE;
  }
  const call = item.UnnamedExpr?.Function;
  if (!call || lastPart(call.name) !== STAR_FUNCTION) return undefined;
  const [table, prefix, suffix, ...omitted] = argumentsOf(call.args.List?.args ?? []).unnamed.map(literalOf);
  const all = everyColumn(scope, table);
  const columns = all.columns
    .filter(({ name }) => !omitted.some((other) => key(other ?? "") === key(name)))
    .map(({ name, origins }) => ({ name: `${prefix}${name}${suffix}`, origins }));
  return { columns, open: all.open };
}

/** The name that an engine gives to an expression with no alias, if it is a useful one. */
function ownName(expression: Expression): string {
  const inner = expression.Nested ?? expression.Cast?.expr;
  return inner ? ownName(inner) : ((expression.Identifier ?? expression.CompoundIdentifier?.at(-1))?.value ?? "");
}

/** Records the uses in a select list, and returns its columns. */
export function selectList(select: Select, scope: Scope): Relation {
  // DuckDB's `FROM t` has no list.
  if (select.projection.length === 0) return everyColumn(scope);
  const columns: Column[] = [];
  const listed = new Map<string, Column>();
  let open = false;
  for (const item of select.projection) {
    const star = starOf(item, scope);
    const expression = item.ExprWithAlias?.expr ?? item.UnnamedExpr;
    if (star) {
      if (select.projection.length === 1 && !select.exclude) return star;
      for (const column of star.columns) columns.push(column);
      open ||= star.open;
    } else if (expression) {
      const written = item.ExprWithAlias?.alias;
      const alias = written?.value;
      const column = columnFor(alias ?? (ownName(expression) || `#${columns.length}`), expression, scope, written);
      columns.push(column);
      listed.set(key(column.name), column);
      if (alias && !namesUnder(expression).has(key(alias))) scope.aliases.set(key(alias), column);
      const called = expression.Function ? lastPart(expression.Function.name) : "";
      if (!alias && (column.name.includes(HOLE) || called === HOLE || called === "columns")) {
        // It may stand for any number of columns.
        for (const { relation } of scope.sources) leave(relation);
        open = true;
      }
    } else {
      visit(item, scope);
    }
  }
  // In `select *, city as town`, the listed column is the one that later lines can count on.
  const kept = columns.filter((column) => (listed.get(key(column.name)) ?? column) === column);
  return expandStar({ columns: mergeByName(kept), open }, { opt_exclude: select.exclude }, scope);
}
