import { nameKey } from "../../model/columns.js";
import { type Coverage, leastCoverage, type Profile } from "../../model/profile.js";
import type { TableScan } from "../../model/scan.js";
import { folderPrefix } from "../../support/paths.js";
import { always, type Check } from "./check.js";
import { emptyColumn } from "./empty-column.js";
import type { Expectation } from "./expectation.js";
import { driftIn } from "./value-drift/aspects.js";
import { type Drift, type RowEvidence, STEADY_SERIES } from "./value-drift/comparison.js";
import { isOfYear, skippedSteps } from "./value-drift/gap.js";
import { newBareBooleans } from "./value-drift/yaml.js";

const MONTH =
  /(?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?(?![a-z])/gi;

/** What stays the same from one step of a series to the next: `region=eu` in `day=3/region=eu/part-7f3a9c1.csv`. */
export const withoutStep = (path: string): string => path.replace(MONTH, "").replace(/[\da-f-]*\d[\da-f-]*/gi, "");

const isPart = (path: string): boolean => /(^|[/_-])(part|chunk|shard)[-_.]?\d[^/]*$/i.test(path);

/** Its history is the files before it, and not its own old version. */
export const isInSeries = ({ origin, series }: Expectation): boolean => origin === "siblings" && series !== undefined;

/** The older tables to go by. Unless `isLike`, they are of other regions or parts, with other sizes and labels. */
export function comparableHistory(
  expected: Expectation,
  { path }: TableScan,
): { history: TableScan[]; isLike: boolean } {
  const { history = [] } = expected;
  if (!isInSeries(expected)) return { history, isLike: true };
  const same = history.filter((old) => withoutStep(old.path) === withoutStep(path));
  // A writer may leave any one part of a partition short.
  return {
    history: same.length > 0 ? same : history,
    isLike: same.length > 0 && !(isPart(path) && hasPartsOfOne(same)),
  };
}

function inValues(expected: Expectation, actual: TableScan, evidence: RowEvidence | undefined): Drift[] {
  const { history, isLike } = comparableHistory(expected, actual);
  const [older, newer] = [history.flatMap(({ profile }) => profile ?? []), actual.profile];
  if (!newer || older.length === 0) return [];
  const named = expected.policy.ignoreCase ? older.map((old) => withNamesOf(newer, old)) : older;
  const found = driftIn({ older: named, newer, isSeries: isInSeries(expected) }, evidence);
  const comparable = isLike ? found : found.filter(({ aspect }) => ["key", "nulls", "scale", "copy"].includes(aspect));
  // A year's file fills as the year goes on. Only a longer series shows whether its files come whole.
  const mayBeFilling = isInSeries(expected) && older.length < STEADY_SERIES && newer.rows > 0 && isOfYear(actual.path);
  return [
    ...comparable.filter(({ aspect }) => aspect !== "rows" || !mayBeFilling),
    ...newBareBooleans(history, actual),
  ];
}

/** Every way in which a table's values differ from those of its history. */
export const valueDrifts = (expected: Expectation, actual: TableScan, evidence?: RowEvidence): Drift[] =>
  actual.profile
    ? [
        ...withoutEmptied(inValues(expected, actual, evidence), expected, actual),
        ...(expected.series ? skippedSteps(expected.series, actual.path) : []),
      ]
    : [];

/** A column that is wholly empty has a finding of its own. */
function withoutEmptied(found: Drift[], expected: Expectation, actual: TableScan): Drift[] {
  if (found.length === 0 || expected.policy.severity.EMPTY_COLUMN === "off") return found;
  const emptied = new Set(emptyColumn.run?.(expected, actual).map(({ column_name }) => column_name));
  return found.filter(({ aspect, column_name }) => aspect !== "nulls" || !emptied.has(column_name));
}

const hasPartsOfOne = (tables: TableScan[]): boolean =>
  new Set(tables.map(({ path }) => folderPrefix(path))).size < tables.length;

/** The older profile, with each name in the letter case that the newer one has. */
function withNamesOf(newer: Profile, old: Profile): Profile {
  const names = new Map(newer.columns.map(({ name }) => [nameKey(name, true), name]));
  const renamed = (name: string): string => names.get(nameKey(name, true)) ?? name;
  return {
    ...old,
    columns: old.columns.map((column) => ({ ...column, name: renamed(column.name) })),
    keys: old.keys.map((key) => ({ ...key, columns: key.columns.map(renamed) })),
  };
}

/** How far the values of tables that are compared could be read; nothing if in full. */
export function coverageOf(tables: readonly TableScan[]): Coverage | undefined {
  return leastCoverage(tables.map(({ profile }) => profile?.coverage));
}

export const valueDrift: Check = {
  id: "VALUE_DRIFT",
  meaning: "The schema holds, but a key, a label, a unit or the amount of data is not what it was.",
  example: "`price` was in euros, and is now in cents.",
  fix: "Check that the job that writes the file means this, and that the code that reads it is ready for it.",
  // A contract knows no values, and among peers none is known to be right.
  severity: always("warning", { contract: "off", peers: "off" }),
};
