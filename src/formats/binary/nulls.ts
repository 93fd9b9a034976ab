import type { Column } from "../../model/types.js";
import { groupBy } from "../../support/collections.js";
import type { ExpectedField, ReadOptions } from "../reader.js";

export type Nulls = Column["nulls"];

/** From exact counts of a column's own nulls and of its values. With neither there is nothing to say. */
export function nullsOf(nulls: number, values: number): Nulls {
  if (nulls > 0) return values > 0 ? "some" : "all";
  return values > 0 ? "none" : undefined;
}

/** The top-level columns whose statistics the caller has a use for. */
export function wantingNulls(columns: Column[], { statistics, expected }: ReadOptions): Column[] {
  return statistics ? columns : mayBreakRequired(columns, expected ?? []);
}

/** Those that are, or hold, a nullable column that is expected to be required. */
function mayBreakRequired(columns: Column[], expected: ExpectedField[]): Column[] {
  // Names are matched loosely, as the caller may ignore case and a needless count does no harm.
  const strict = groupBy(expected.filter(holdsRequired), ({ name }) => name.toLowerCase());
  if (strict.size === 0) return [];
  return columns.filter(({ name, nullable, fields = [] }) =>
    strict
      .get(name.toLowerCase())
      ?.some((field) => (field.required && nullable) || mayBreakRequired(fields, field.fields ?? []).length > 0),
  );
}

const holdsRequired = (field: ExpectedField): boolean => field.required || !!field.fields?.some(holdsRequired);

/** A copy of the columns with `nulls` filled in where `proven` has an answer. */
export function withNulls(columns: Column[], proven: (column: Column) => Nulls): Column[] {
  return columns.map((column) => {
    const nulls = proven(column);
    if (!nulls && !column.fields) return column;
    return { ...column, ...(column.fields && { fields: withNulls(column.fields, proven) }), ...(nulls && { nulls }) };
  });
}

/** The columns that are expected to be required, may hold nulls, and have no proof either way: each after its parents. */
export function unprovenRequired(columns: Column[], expected: ExpectedField[]): Column[][] {
  const found = new Map(columns.map((column) => [column.name.toLowerCase(), column]));
  return expected.filter(holdsRequired).flatMap(({ name, required, fields = [] }) => {
    const column = found.get(name.toLowerCase());
    if (!column || column.type === "Null" || column.values) return [];
    const inside = column.type === "Union" ? [] : unprovenRequired(column.fields ?? [], fields);
    return [...(required && column.nullable && !column.nulls ? [[]] : []), ...inside].map((rest) => [column, ...rest]);
  });
}
