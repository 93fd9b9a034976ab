// Where no statistics count the nulls, `required` is checked on the rows, as a rule.
import { folderRows } from "../formats/batch/table-rows.js";
import { unprovenRequired, withNulls } from "../formats/declared/nulls.js";
import type { RuleTable } from "../rules/table.js";
import type { Rule } from "../schema/contract.js";
import { type Column, childPath, type Schema } from "../schema/types.js";
import { sqlName, sqlText } from "../support/sql.js";

/** A null parent is not its member's null. */
function holdsNull(value: string, [column, member, ...deeper]: Column[]): string {
  if (!column || !member) return `${value} IS NULL`;
  if (column.type === "Struct")
    return `(${value} IS NOT NULL AND ${holdsNull(`struct_extract(${value}, ${sqlText(member.name)})`, [member, ...deeper])})`;
  const [items, each] = [column.type === "Map" ? `map_values(${value})` : value, `v${deeper.length}`];
  return `list_bool_or(list_transform(${items}, lambda ${each}: ${holdsNull(each, [member, ...deeper])}))`;
}

const pathOf = (chain: Column[]): string =>
  chain.reduce((path, { name }, at) => (at === 0 ? name : childPath(path, chain[at - 1]?.type ?? "", name)), "");

/**
 * The table with a rule for each required column that may hold a null, named by the column's path. Of a Delta or Iceberg
 * table's files it has only those whose statistics leave that open, and is nothing if none does.
 */
export async function requiredAsRules(table: RuleTable): Promise<RuleTable | undefined> {
  const { schema, dataset } = table;
  const doubted = unprovenRequired(schema.columns, dataset.columns);
  const rules: Rule[] = doubted.map((chain) => ({
    name: pathOf(chain),
    sql: `SELECT * FROM data WHERE ${holdsNull(sqlName(chain[0]?.name ?? ""), chain)}`,
  }));
  // Under the contract's types, a value that does not fit would count as a null.
  const asRules = { ...table, dataset: { ...dataset, columns: [], rules } };
  const live = await table.liveFiles?.();
  if (!live) return asRules;
  const files = live.files.filter(({ filled }) =>
    doubted.some(([column, member]) => member || !filled.has(schema.columns.indexOf(column as Column))),
  );
  return files.length > 0
    ? { ...asRules, rows: async () => folderRows(async () => ({ ...live, files }), schema) }
    : undefined;
}

/** The schema as statistics would have given it, had they shown the nulls that this rule found. */
export function withNullsFound({ schema, dataset }: RuleTable, rule: Rule): Schema {
  const found = unprovenRequired(schema.columns, dataset.columns).flatMap((chain) =>
    pathOf(chain) === rule.name ? chain.slice(-1) : [],
  );
  return { ...schema, columns: withNulls(schema.columns, (column) => (found.includes(column) ? "some" : undefined)) };
}
