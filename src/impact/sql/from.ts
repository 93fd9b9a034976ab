import { type Alias, type Ident, type JoinConstraint, type Joined, partsOf, type TableFactor } from "./ast.js";
import { namesUnder, useLabels, visit } from "./expression.js";
import { pathOf, readFunction, readTablePath, renamedByPosition } from "./readers.js";
import { keeping, originsNamed, type Relation, UNKNOWN_TABLE } from "./relation.js";
import type { Scope, Source } from "./scope.js";
import { type Trace, useAt } from "./trace.js";

/** Functions like these bring columns of their own, which do not hide those of an outer query. */
const SPREADS_VALUES = /^(?:unnest|flatten|explode|range|generate_series|jsonb?_\w+)$/i;
const NO_COLUMNS: Relation = { columns: [], open: false };

/** Applies a list of column names, as in `t(a, b)`. */
export function withColumnNames(relation: Relation, names: Ident[], trace: Trace): Relation {
  if (names.length === 0) return relation;
  for (const [index, name] of names.entries()) {
    const origins = relation.columns[index]?.origins.filter((origin) => origin.direct) ?? [];
    useAt(trace, origins, name, { kind: "position" });
  }
  const renamed = names.map((name) => name.value);
  return renamedByPosition(relation, renamed);
}

function namedTable({ name, args, sample }: NonNullable<TableFactor["Table"]>, scope: Scope): Source {
  const parts = partsOf(name);
  const last = parts.at(-1);
  if (!last) return { name: "", relation: UNKNOWN_TABLE };
  if (args) {
    const relation = readFunction(last, args.args, scope.trace);
    if (!relation) visit(args, scope);
    return { name: last.value, relation: relation ?? (SPREADS_VALUES.test(last.value) ? NO_COLUMNS : UNKNOWN_TABLE) };
  }
  const names = parts.map((part) => part.value);
  const table = (parts.length === 1 ? scope.cte(last.value) : undefined) ?? scope.trace.table(names);
  const path = table ? undefined : pathOf(parts);
  if (path) return { name: /([^/.]*)[^/]*$/.exec(path)?.[1] ?? "", relation: readTablePath(path, last, scope.trace) };
  return { name: last.value, relation: keeping(table ?? UNKNOWN_TABLE, sample ? "some" : "rows") };
}

/** PIVOT and UNPIVOT use up the columns that they name, and pass on the rest. */
function reshaped(factor: TableFactor, scope: Scope): Source {
  const { Pivot: pivot, Unpivot: unpivot } = factor;
  const inner = scope.inner();
  addTable(pivot?.table ?? unpivot?.table ?? {}, inner);
  const named = pivot ? [pivot.aggregate_functions, pivot.value_column] : unpivot?.columns;
  visit(named, inner);
  const labels = pivot?.value_source.List?.map(({ expr }) => expr) ?? [];
  for (const column of pivot?.value_column ?? []) useLabels(column, labels, inner);
  const used = namesUnder(named);
  const columns = inner.sources
    .flatMap(({ relation }) => relation.columns)
    .filter(({ name }) => !used.has(name.toLowerCase()));
  return { name: inner.sources[0]?.name ?? "", relation: keeping({ columns, open: true }, "some") };
}

function sourceOf(factor: TableFactor, scope: Scope): Source {
  if (factor.Table) return namedTable(factor.Table, scope);
  if (factor.Derived) return { name: "", relation: scope.query(factor.Derived.subquery, scope) };
  if (factor.Pivot ?? factor.Unpivot) return reshaped(factor, scope);
  visit(Object.values(factor), scope);
  return { name: "", relation: NO_COLUMNS };
}

export function addTable(factor: TableFactor, scope: Scope): void {
  if (factor.NestedJoin) {
    addJoined(factor.NestedJoin.table_with_joins, scope);
    return;
  }
  const { name, relation } = sourceOf(factor, scope);
  const alias = (Object.values(factor)[0] as { alias?: Alias } | undefined)?.alias;
  const columns = alias?.columns.map((column) => column.name) ?? [];
  // BigQuery's `unnest(tags) as tag` names a value.
  if ("UNNEST" in factor && alias && columns.length === 0) columns.push(alias.name);
  scope.sources.push({
    name: (alias?.name.value ?? name).toLowerCase(),
    relation: withColumnNames(relation, columns, scope.trace),
  });
}

export function addJoined({ relation, joins }: Joined, scope: Scope): void {
  addTable(relation, scope);
  for (const { relation: joined, join_operator: operator } of joins) {
    const count = scope.sources.length;
    addTable(joined, scope);
    const [kind, constraint] = typeof operator === "string" ? [operator] : (Object.entries(operator)[0] ?? [""]);
    const [left, right] = [scope.sources.slice(0, count), scope.sources.slice(count)];
    const using = (constraint as JoinConstraint | undefined)?.Using;
    if (constraint === "Natural") {
      // The join would quietly go on without a column that is gone, so it may depend on any.
      for (const { relation } of scope.sources) {
        for (const { name, origins } of relation.columns) {
          scope.shared.add(name.toLowerCase());
          for (const { read, direct } of origins) if (direct) read.followed = false;
        }
      }
    } else if (using) {
      for (const name of using.flatMap(partsOf)) {
        scope.shared.add(name.value.toLowerCase());
        for (const { relation } of scope.sources) useAt(scope.trace, originsNamed(relation, name.value), name);
      }
    } else {
      visit(constraint, scope);
    }
    const mayLoseRows = [
      ...(/^(?:Left|LeftOuter|FullOuter|OuterApply)$/.test(kind) ? [] : left),
      ...(/^(?:Right|RightOuter|FullOuter)$/.test(kind) ? [] : right),
    ];
    for (const source of mayLoseRows) source.relation = keeping(source.relation, "some");
    // Only the left side of these can be selected from.
    if (/^(?:Left)?(?:Semi|Anti)$/.test(kind)) scope.sources.length = count;
  }
}
