// Drift that the baseline already had neither blocks a change nor hides one.

import { byColumnPath } from "../../model/columns.js";
import type { Dataset } from "../../model/contract.js";
import type { Change } from "../../model/report/change.js";
import type { Finding } from "../../model/report/finding.js";
import { changeKey } from "../../model/report/rows.js";
import type { TableScan } from "../../model/scan.js";
import { groupBy } from "../../support/collections.js";
import type { Expectation } from "../checks/expectation.js";
import { compare, inspect } from "../checks/index.js";
import type { DeclaredDataset } from "./exemptions.js";

/** Did the baseline have this finding too? */
export type WasThere = (path: string, change: Change) => Finding["existing"];

function hadRule(old: Dataset, now: Dataset, { rule: name }: Change): boolean {
  const [was, is] = [old, now].map(({ rules }) => rules?.find((rule) => rule.name === name));
  return was !== undefined && was.sql === is?.sql && was.severity === is.severity;
}

/** For an unchanged file: what the base's contract found in it too. `tables` are read as that contract reads them. */
export function foundByOldContract(old: DeclaredDataset, now: Dataset, tables: TableScan[]): WasThere {
  const had = new Set(
    tables.flatMap((table) =>
      [...old.differences(table), ...inspect(table)].map((each) => table.path + changeKey(each)),
    ),
  );
  return (path, change) => {
    if (change.rule !== undefined) return hadRule(old.dataset, now, change);
    // Where there are no statistics, only the rows show the nulls.
    if (change.flagged_files) return byColumnPath(old.dataset.columns).get(change.column_name ?? "")?.required === true;
    return had.has(path + changeKey(change));
  };
}

/** For an unchanged file that the base held to no dataset: its disagreement is old, but a contract that fits no file is new. */
export const olderThanContract: WasThere = (_, change) => change.rule !== undefined || "unlessInAll";

/** A warning's message counts rows and names lines, which any edit changes. */
const warningKey = (change: Change): string => changeKey(change).replace(/\d[\d,]*/g, "");

/** A difference is usual if this many of the older tables have it. */
const USUAL = 2;

/** How the older tables themselves differ from what most agree on. A series has moved on if its last two do alike. */
function usualDifferences(older: TableScan[], expected: Expectation, isSeries: boolean): Set<string> {
  const examples = isSeries ? older.slice(-2) : older;
  const keys = examples.flatMap((table) => compare(expected, table).map(changeKey));
  return new Set([...groupBy(keys, (key) => key)].flatMap(([key, { length }]) => (length >= USUAL ? key : [])));
}

/** What the older tables had too: the newest one's warnings, and the differences that are usual among them. */
export function foundInOlder(older: TableScan[], expected: Expectation, isSeries = false): WasThere {
  let usual: Set<string> | undefined;
  const warnings = new Set(older.slice(-1).flatMap(inspect).map(warningKey));
  return (_, change) => {
    if (!isOfColumns(change)) return warnings.has(warningKey(change));
    usual ??= usualDifferences(older, expected, isSeries);
    return usual.has(changeKey(change));
  };
}

const isOfColumns = ({ drift_status }: Change): boolean =>
  ["DROPPED_COLUMN", "DATA_TYPE_MUTATION", "NEW_COLUMN", "COLUMN_ORDER", "EMPTY_COLUMN"].includes(drift_status);
