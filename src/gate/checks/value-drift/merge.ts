import {
  type ColumnProfile,
  type KeyProfile,
  leastCoverage,
  PROFILE_LIMITS,
  type Profile,
} from "../../../model/profile.js";
import { groupBy } from "../../../support/collections.js";
import { rowsIn, sum } from "./comparison.js";

/** A merged sample keeps about this many rows. */
const SAMPLED_ROWS = 256;

/**
 * One profile for the parts of a table, such as the files of a partition. It is as bounded as each of them. Repeats are
 * those within a part, as the values that a part has seen are not kept.
 */
export function mergeProfiles(all: readonly Profile[]): Profile {
  const parts = all.some(({ rows }) => rows > 0) ? all.filter(({ rows }) => rows > 0) : all.slice(0, 1);
  const rows = rowsIn(parts);
  const starts = parts.map((_, at) => rowsIn(parts.slice(0, at)));
  const picks = parts.map(({ sampledRows, rows: own }) =>
    spread(sampledRows.length, (SAMPLED_ROWS * own) / (rows || 1)),
  );
  const inEveryPart = <T>(items: (part: Profile) => T[], nameOf: (item: T) => string): T[][] =>
    [...groupBy(parts.flatMap(items), nameOf).values()].filter((alike) => alike.length === parts.length);
  return {
    rows,
    columns: inEveryPart(
      (part) => part.columns,
      ({ name }) => name,
    ).map((alike) => mergeColumns(alike, picks)),
    keys: inEveryPart(
      (part) => part.keys,
      ({ columns }) => columns.join("\0"),
    ).map(mergeKeys),
    sampledRows: parts.flatMap(({ sampledRows }, at) =>
      (picks[at] ?? []).map((pick) => (starts[at] ?? 0) + (sampledRows[pick] ?? 0)),
    ),
    coverage: leastCoverage(all.map(({ coverage }) => coverage)),
  };
}

/** Up to `wanted` indexes, evenly spread below `length`. */
function spread(length: number, wanted: number): number[] {
  const taken = Math.min(length, Math.round(wanted));
  return Array.from({ length: taken }, (_, at) => Math.floor((at * length) / taken));
}

function mergeColumns(parts: ColumnProfile[], picks: number[][]): ColumnProfile {
  const { name, type } = parts.find((part) => part.type !== "Null") ?? (parts[0] as ColumnProfile);
  const merged: ColumnProfile = { name, type };
  const filled = parts.filter((part) => part.type !== "Null");
  if (parts.every(({ nulls }) => nulls !== undefined)) merged.nulls = sum(parts.map(({ nulls = 0 }) => nulls));
  if (parts.some(({ items }) => items !== undefined)) merged.items = sum(parts.map(({ items = 0 }) => items));
  if (filled.length === 0) return merged;
  if (filled.every(({ labels }) => labels)) {
    const alike = groupBy(
      filled.flatMap(({ labels = [] }) => labels),
      ([label]) => label,
    );
    if (alike.size <= PROFILE_LIMITS.labels) {
      merged.labels = Array.from(alike, ([label, counts]) => [label, sum(counts.map(([, rows]) => rows))]);
    }
  }
  if (filled.every(({ sample }) => sample)) {
    merged.sample = parts.flatMap(({ sample }, at) => (picks[at] ?? []).map((pick) => sample?.[pick] ?? null));
  }
  if (filled.every(({ range }) => range)) {
    const ends = filled.flatMap(({ range = [] }) => range);
    merged.range = [ends.reduce((a, b) => Math.min(a, b)), ends.reduce((a, b) => Math.max(a, b))];
  }
  return merged;
}

function mergeKeys(parts: KeyProfile[]): KeyProfile {
  const repeats = sum(parts.map((part) => part.repeats));
  const { columns, first } = parts.find((part) => part.first) ?? (parts[0] as KeyProfile);
  return { columns, repeats, first, isLowerBound: parts.length > 1 || parts[0]?.isLowerBound || undefined };
}
