import { isAllNull } from "../../model/columns.js";
import type { TableScan } from "../../model/scan.js";
import { always, type Check } from "./check.js";
import type { Expectation } from "./expectation.js";
import { columnAt, matchColumns, type Pair } from "./match.js";
import { breaksRequired } from "./null-in-required.js";

/** A column that is declared as `Null` says nothing of its values. */
const hasEmptied = ({ expected, actual }: Pair): boolean =>
  expected.filled === true && isAllNull(actual) && (actual.values !== undefined || actual.type !== "Null");

/** A column with gaps is empty by chance if it would have had fewer values than this. */
const FEWEST_MISSED = 5;

/** Only for tables with a layout: binary files share one result, which cannot depend on their profiles. */
function isByChance(
  { expected, parent }: Pair,
  { history = [] }: Expectation,
  { profile, layout }: TableScan,
): boolean {
  const old = history.at(-1)?.profile;
  const nulls = parent ? undefined : old?.columns.find(({ name }) => name === expected.name)?.nulls;
  if (!layout || !old || !profile || nulls === undefined || 2 * nulls < old.rows) return false;
  return (profile.rows * (old.rows - nulls)) / old.rows < FEWEST_MISSED;
}

export const emptyColumn: Check = {
  id: "EMPTY_COLUMN",
  meaning: "A column that had values now holds only nulls.",
  example: "Every cell of `town` is now blank.",
  fix: "Check the job that fills the column.",
  // A contract knows no values.
  severity: always("warning", { contract: "off", peers: "off" }),
  run: (expectation, table) =>
    matchColumns(expectation, table)
      .pairs.filter((pair) => hasEmptied(pair) && !breaksRequired(pair) && !isByChance(pair, expectation, table))
      .map(({ expected, actual, parent }) => ({
        ...columnAt(expected.name, parent),
        expected_type: expected.type,
        actual_type: actual.type,
      })),
};
