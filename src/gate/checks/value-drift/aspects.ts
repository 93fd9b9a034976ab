import type { Comparison, Drift, RowEvidence } from "./comparison.js";
import { allZeros } from "./constant.js";
import { repeatedKeys } from "./key.js";
import { changedLabels } from "./label.js";
import { newNulls } from "./nulls.js";
import { lostRows } from "./rows.js";
import { changedScale } from "./scale.js";

const idOf = ({ aspect, column_name }: Drift): string => `${aspect} ${column_name}`;

/** How a table's values differ from those of the tables before it: what its rows have shown, then what profiles add. */
export function driftIn(
  given: Comparison,
  { drifts, explained, areMatched, size }: RowEvidence = { drifts: [] },
): Drift[] {
  const { newer } = given;
  const read = given.older.filter(({ coverage }) => coverage !== "unread");
  if (read.length === 0 || newer.coverage === "unread") return drifts;
  const lost = size ?? lostRows({ ...given, older: read });
  const older = read.filter(({ rows }) => rows > 0);
  // Rows that are lost take labels with them, and say enough.
  const hasLostRows = [...lost, ...drifts].some(({ aspect }) => aspect === "rows");
  const aspects = [repeatedKeys, changedLabels, newNulls, ...(areMatched ? [] : [changedScale, allZeros])];
  const more = hasLostRows || older.length === 0 ? lost : aspects.flatMap((aspect) => aspect({ ...given, older }));
  const said = new Set(drifts.map(idOf));
  const isNews = (drift: Drift): boolean =>
    !said.has(idOf(drift)) && (drift.aspect === "key" || !explained?.has(drift.column_name ?? ""));
  return [...drifts, ...more.filter(isNews)];
}
