// Patterns that hold for a column of any type.
import { isUniqueIn } from "../../../gate/checks/value-drift/key.js";
import { type ColumnProfile, isNamedAsKey } from "../../../model/profile.js";
import { groupBy, obtain } from "../../../support/collections.js";
import type { ColumnEdits } from "../edits.js";
import type { Edit } from "../tally.js";
import { type ColumnPattern, distinct, explained, FEWEST_VALUES, rowsFor } from "./pattern.js";

/** A column's first few edits show which other columns are worth trying. A wide table has too many to try all. */
const PROBES = 8;
const cellOf = (row: number, before: Edit["before"], after: Edit["after"]): string =>
  JSON.stringify([row, before.text, after.text]);
const probes = new WeakMap<ColumnEdits[], Map<string, { column: ColumnEdits }[]>>();

function mirrorsOf({ edits }: ColumnEdits, all: ColumnEdits[]): Set<ColumnEdits> {
  const known = obtain(probes, all, () =>
    groupBy(
      all.flatMap((column) => column.edits.slice(0, PROBES).map((edit) => ({ column, edit }))),
      ({ edit }) => cellOf(edit.row, edit.before, edit.after),
    ),
  );
  const found = edits.slice(0, PROBES).flatMap(({ row, before, after }) => known.get(cellOf(row, after, before)) ?? []);
  return new Set(found.slice(0, PROBES * PROBES).map(({ column }) => column));
}

/** The edits of `column` that `other` has in reverse, in the same rows. */
function mirrored({ edits }: ColumnEdits, other: ColumnEdits): Edit[] {
  const reversed = new Set(other.edits.map(({ row, before, after }) => cellOf(row, after, before)));
  return edits.filter(({ row, before, after }) => reversed.has(cellOf(row, before, after)));
}

export const swap: ColumnPattern = {
  name: "swap",
  aspect: "swap",
  rule: "Two columns hold each other's old values, in half of the rows or more.",
  example: "`cured` holds the deaths, and `deaths` the cured",
  find(column, all) {
    if (column.changed < FEWEST_VALUES || 2 * column.changed < column.matched) return undefined;
    for (const other of mirrorsOf(column, all)) {
      const fitting = mirrored(column, other);
      if (other !== column && fitting.length >= 0.8 * column.edits.length && fitting.length > 0)
        return explained(column, fitting, `it has traded values with "${other.name}"`);
    }
    return undefined;
  },
};

export const inverted: ColumnPattern = {
  name: "inverted",
  aspect: "swap",
  rule: "A column of two values has the other one in 90% of 20 rows or more.",
  example: "`0` becomes `1`, and `1` becomes `0`",
  find(column) {
    const { edits, changed, matched } = column;
    const texts = edits.flatMap(({ before, after }) => [before.text, after.text]);
    const isBothWays = distinct(edits.map(({ before }) => before.text)) === 2 && distinct(texts) === 2;
    const fits = matched >= 20 && changed >= 0.9 * matched && isBothWays && !texts.includes(null);
    return fits ? explained(column, edits, "its two values have traded places") : undefined;
  },
};

/** Nothing where the profile cannot tell. */
function isConstant({ range, labels, sample }: ColumnProfile): boolean | undefined {
  if (range) return range[0] === range[1];
  return labels ? labels.length === 1 : sample && distinct(sample.filter((value) => value !== null)) === 1;
}

export const constant: ColumnPattern = {
  name: "constant",
  aspect: "constant",
  rule: "A column that varied now holds one value, which took the place of others in 10 rows or more. It is only shown if that was in under a quarter of the rows, for a date, or for a label that was there before: rows do reach their last state.",
  example: "Every `price` is `0`",
  find(column) {
    const { edits, before, after, changed, matched } = column;
    const [first] = edits;
    if (!first || first.after.text === null || edits.some((edit) => edit.after.text !== first.after.text))
      return undefined;
    const olds = edits.flatMap((edit) => edit.before.text ?? []);
    const hasVaried = distinct(olds) > 1 || (isConstant(before) === false && olds.length > 0);
    if (changed < 10 || !hasVaried || !(isConstant(after) ?? changed === matched)) return undefined;
    const isUsual =
      4 * changed < matched ||
      first.after.time !== undefined ||
      before.labels?.some(([label]) => label === first.after.text) === true;
    return { ...explained(column, edits, "it was overwritten, and now holds one value throughout"), isUsual };
  },
};

export const firstNulls: ColumnPattern = {
  name: "first-nulls",
  aspect: "nulls",
  rule: "A column that was filled in each of 100 rows or more loses its value in 1% of them, and in 5 or more.",
  example: "`2607-fe0f` becomes `null`",
  find(column) {
    const fitting = column.edits.filter(({ after }) => after.text === null);
    const fits =
      column.before.nulls === 0 &&
      column.matched >= 100 &&
      rowsFor(column, fitting) >= Math.max(5, column.matched / 100);
    return fits ? explained(column, fitting, "it has lost its value; it had no nulls before") : undefined;
  },
};

export const newIds: ColumnPattern = {
  name: "new-ids",
  aspect: "ids",
  rule: "80% of the records have another value in a column that identified them. It warns if the column is named like a key, and is only shown for a rank or a row number.",
  example: "`person/300` becomes `50dffb02-d108-…`",
  find(column) {
    const { name, edits, isKey, tables, changed, matched } = column;
    const isId = isNamedAsKey(name) || column.before.type === "Uuid";
    const fitting = edits.filter(({ before, after }) => before.text !== null && after.text !== null);
    if (!isUniqueIn(tables.before, [name]) || !(isKey || isId)) return undefined;
    if (changed < FEWEST_VALUES || rowsFor(column, fitting) < 0.8 * matched) return undefined;
    return {
      ...explained(column, fitting, "the same record has another id, so ids kept elsewhere no longer find it"),
      isUsual: !isId,
    };
  },
};
