import { cleanName, type ReadWarning } from "../../../model/types.js";
import { count } from "../../../support/text.js";
import { LIMITS, pastLimit } from "../../limits.js";
import type { Row } from "./rows.js";

/** Zero-width spaces and direction marks, which `trim` leaves. */
const INVISIBLE = /[\s\u200b-\u200f\u202a-\u202e\u2060]/;

/** Without what cannot be seen around it, and with plain line breaks. */
export function nameIn(cell: string): string {
  let [start, end] = [0, cell.length];
  while (start < end && INVISIBLE.test(cell.charAt(start))) start++;
  while (end > start && INVISIBLE.test(cell.charAt(end - 1))) end--;
  return cleanName(cell.slice(start, end).replace(/\r+\n?/g, "\n"));
}

/**
 * The name of each column under one or more header rows; empty where it has none. A merged cell is written once, so an
 * upper heading also covers the empty cells to its right, for as long as the rows below go on dividing it.
 */
export function joinedNames(tiers: readonly Row[]): string[] {
  const width = Math.max(...tiers.map(({ cells }) => cells.length));
  if (width > LIMITS.columns.most)
    throw pastLimit("columns", "Check the delimiter, or split the table.", tiers[0]?.line);
  if (tiers.length === 1) return (tiers[0] as Row).cells.map(nameIn);
  let left: string[] = [];
  return Array.from({ length: width }, (_, index) => {
    const own = tiers.map(({ cells }) => nameIn(cells[index] ?? ""));
    const firstOwn = own.findIndex(Boolean);
    const parts = own.map((part, tier) =>
      tier < firstOwn && left.slice(tier + 1).some(Boolean) ? (left[tier] ?? "") : part,
    );
    left = parts;
    return parts.filter((part, tier) => part && part !== parts[tier - 1]).join(" / ");
  });
}

/** The second `unit` becomes `unit (2)`. */
export function numberRepeats(names: string[]): string[] {
  const taken = new Set(names);
  if (taken.size === names.length) return names;
  const copies = new Map<string, number>();
  return names.map((name) => {
    let copy = (copies.get(name) ?? 0) + 1;
    while (name && copy > 1 && taken.has(`${name} (${copy})`)) copy++;
    copies.set(name, copy);
    return name && copy > 1 ? `${name} (${copy})` : name;
  });
}

/** The name of a column that has none: `column_1` for the first. */
export function standInName(index: number, taken: ReadonlySet<string>): string {
  let name = `column_${index + 1}`;
  while (taken.has(name)) name += "_";
  return name;
}

export const isStandIn = (name: string): boolean => /^column_\d+_*$/.test(name);

/** One warning for all of a table's unnamed columns, as a sheet may have dozens. */
export function unnamedWarnings(
  unnamed: { index: number; name: string }[],
  line: number,
  namedWidth: number,
): ReadWarning[] {
  const [first, ...others] = unnamed;
  if (!first) return [];
  const more = others.length > 0 ? ` So too for ${count(others.length, "more column")}.` : "";
  const message =
    `Column ${first.index + 1} holds values but has no name, so it is called "${first.name}".${more} ` +
    "Name it, or leave it out (pandas: index=False).";
  // Values beyond the last name may have slid out of their columns. A gap in the header has a column of its own.
  const areGaps = unnamed.every(({ index }) => index < namedWidth);
  return [{ line, message, ...(areGaps && { isMinor: true }) }];
}
