import type { Severity } from "../../model/contract.js";
import { partitionsOf, spellPartitions } from "../../model/partitions.js";
import type { Change } from "../../model/report/change.js";
import type { DriftStatus } from "../../model/report/report.js";
import type { TableScan } from "../../model/scan.js";
import type { Schema } from "../../model/types.js";
import { obtain } from "../../support/collections.js";
import { brokenUse } from "./broken-use.js";
import type { Check, Difference } from "./check.js";
import { columnOrder } from "./column-order.js";
import { CONTRACT_CHECKS } from "./contract.js";
import { COVERAGE_CHECKS } from "./coverage.js";
import { datasetMoved } from "./dataset-moved.js";
import { DELIVERY_CHECKS } from "./delivery.js";
import { droppedColumn } from "./dropped-column.js";
import { droppedDataset } from "./dropped-dataset.js";
import { emptyColumn } from "./empty-column.js";
import type { Expectation, Origin } from "./expectation.js";
import { formatChanged } from "./format-changed.js";
import { irregularFile } from "./irregular-file.js";
import { newColumn } from "./new-column.js";
import { nullInRequired } from "./null-in-required.js";
import { strayIndex } from "./stray-index.js";
import { typeMutation } from "./type-mutation.js";
import { valueDrift } from "./value-drift.js";

/** Every kind of finding. The manual's table and SARIF's rules are made from this. */
export const CHECKS: readonly Check[] = [
  droppedDataset,
  droppedColumn,
  typeMutation,
  brokenUse,
  nullInRequired,
  newColumn,
  columnOrder,
  formatChanged,
  emptyColumn,
  datasetMoved,
  valueDrift,
  irregularFile,
  strayIndex,
  ...CONTRACT_CHECKS,
  ...COVERAGE_CHECKS,
  ...DELIVERY_CHECKS,
];

export const checkFor = (id: DriftStatus): Check => CHECKS.find((check) => check.id === id) as Check;

const BY_SCHEMA = CHECKS.filter(({ run, perFile }) => run && !perFile);
const BY_FILE = CHECKS.filter(({ run, perFile }) => run && perFile);
const INSPECTIONS = CHECKS.filter(({ inspect }) => inspect);

const NONE: Change[] = [];

/** Without an expectation, the checks inspect the table alone. This runs for every file, so a clean one allocates nothing here. */
function changesOf(checks: Check[], actual: TableScan, expected?: Expectation): Change[] {
  let changes = NONE;
  for (const check of checks) {
    const origin = expected?.origin ?? "contract";
    if (check.severity[origin] === "off") continue;
    const found = expected ? check.run?.(expected, actual) : check.inspect?.(actual);
    if (found?.length) changes = changes.concat(found.map((each) => changeOf(check.id, each, origin)));
  }
  return changes;
}

/** The one way to make a change: its id is in the table, which gives its level unless `found` has one. */
export function changeOf(id: DriftStatus, found: Difference = {}, origin: Origin = "file"): Change {
  const severity = found.severity ?? (checkFor(id).severity[origin] as Severity);
  return { column_name: null, expected_type: null, actual_type: null, ...found, drift_status: id, severity };
}

/** Binary files with one schema share one object, and so the work of checking it. A text file's schema is its own. */
const isShared = ({ layout }: TableScan): boolean => layout === undefined;

const compared = new WeakMap<Schema, { expected: Expectation; partitions: string; changes: Change[] }>();

function compareSchemas(expected: Expectation, actual: TableScan): Change[] {
  if (!isShared(actual)) return changesOf(BY_SCHEMA, actual, expected);
  const partitions = spellPartitions(partitionsOf(actual.path));
  let last = compared.get(actual.schema);
  if (last?.expected !== expected || last.partitions !== partitions) {
    last = { expected, partitions, changes: changesOf(BY_SCHEMA, actual, expected) };
    compared.set(actual.schema, last);
  }
  return last.changes;
}

/** The one comparison: how a table differs from what is expected of it. Callers must not change the list. */
export function compare(expected: Expectation, actual: TableScan): Change[] {
  const [shared, own] = [compareSchemas(expected, actual), changesOf(BY_FILE, actual, expected)];
  return own.length > 0 ? shared.concat(own) : shared;
}

const inspected = new WeakMap<Schema, Change[]>();

/** What is worth saying of a table whatever it is compared with. */
export function inspect(actual: TableScan): Change[] {
  if (!isShared(actual)) return changesOf(INSPECTIONS, actual);
  return inspected.get(actual.schema) ?? obtain(inspected, actual.schema, () => changesOf(INSPECTIONS, actual));
}
