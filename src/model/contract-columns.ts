import { byName } from "./columns.js";
import type { ContractColumn } from "./contract.js";
import type { Column } from "./types.js";
import { paddedWidth, unify } from "./unify.js";

/** A column as the contract states it. Only a declaration makes it required: text that has had no null yet may get one. */
export function contractColumn(column: Column): ContractColumn {
  return {
    name: column.name,
    type: column.type,
    required: column.nullable ? undefined : true,
    zeroPadded: paddedWidth(column.values),
    crs: column.crs,
    fields: column.fields?.map(contractColumn),
  };
}

/**
 * `columns`, with what `others` add to the knowledge of them: a type for an empty one, fractions, nullability. Where
 * the two really disagree, `columns` wins. With `grow`, columns that only `others` have are added at the end.
 */
export function informedBy(columns: Column[], others: Column[], how: { ignoreCase: boolean; grow: boolean }): Column[] {
  const remaining = byName(others, how.ignoreCase);
  const informed = Array.from(byName(columns, how.ignoreCase), ([key, column]) => {
    const other = remaining.get(key);
    remaining.delete(key);
    if (!other) return column;
    if (column.type === other.type && column.fields && other.fields) {
      const shell = unify({ ...column, fields: undefined }, { ...other, fields: undefined }, how.ignoreCase) ?? column;
      return { ...shell, fields: informedBy(column.fields, other.fields, how) };
    }
    return unify(column, other, how.ignoreCase) ?? column;
  });
  return how.grow ? [...informed, ...remaining.values()] : informed;
}
