// Compares a table's values with its history, and makes its entry in the report's `changes`.

import type { Dataset } from "../../model/contract.js";
import type { Change } from "../../model/report/change.js";
import type { TableChange } from "../../model/report/table-changes.js";
import type { TableScan } from "../../model/scan.js";
import { compareRows, wholeTable } from "../../rows/diff/index.js";
import { finishProfile } from "../../rows/diff/late-profile.js";
import { isUri } from "../../storage/locations.js";
import { asBuffer } from "../../support/bytes.js";
import { obtain } from "../../support/collections.js";
import { baseName } from "../../support/paths.js";
import { changeOf } from "../checks/index.js";
import { textAmongNumbers } from "../checks/value-drift/text-among-numbers.js";
import { valueDrifts } from "../checks/value-drift.js";
import type { DataFile } from "../discover/find.js";
import type { Evaluation, Job, Predecessor } from "./job.js";
import { NearbyFiles } from "./nearby-files.js";
import { sizeOf } from "./open.js";
import { forComparison, readOptionsFor } from "./read-options.js";
import type { Run } from "./run.js";

const COMPARED_BYTES = 1024 * 1024;

const nearbyFiles = new WeakMap<Run, NearbyFiles>();

function declaredKey({ key, columns }: Dataset): string[] | undefined {
  const unique = columns.find((column) => column.unique);
  return key ?? (unique && [unique.name]);
}

/** Git tells which files differ, but the two folders of `diff` hold untouched ones too. */
async function isUntouched(old: DataFile, file: DataFile): Promise<boolean> {
  const mayBe =
    old.store === file.store &&
    baseName(old.path) === baseName(file.path) &&
    !file.tableFolder &&
    !isUri(file.entry.location);
  const size = mayBe ? await sizeOf(file) : undefined;
  if (size === undefined || size !== (await sizeOf(old))) return false;
  const [before, after] = [old.store.open(old.entry), file.store.open(file.entry)];
  try {
    for (let at = 0; at < size; at += COMPARED_BYTES) {
      const part = Buffer.from(await before.read(at, COMPARED_BYTES));
      if (!part.equals(asBuffer(await after.read(at, COMPARED_BYTES)))) return false;
    }
    return true;
  } finally {
    before.close();
    after.close();
  }
}

export async function compareValues(
  table: TableScan,
  predecessor: Predecessor | undefined,
  { file, contract, isChanged }: Job,
  run: Run,
): Promise<{ drifts: Change[]; change?: TableChange }> {
  const { rowOptions } = run.settings;
  if (!predecessor) return { drifts: [], change: await wholeTable(table, "after", rowOptions) };
  const { expectation, readOlder, table: old, onBadRows = () => {} } = predecessor;
  if (expectation.origin === "file" && (await isUntouched(old.file, file))) {
    await finishProfile(old).catch(onBadRows);
    await finishProfile(table);
    return { drifts: [] };
  }
  const nearby = obtain(nearbyFiles, run, () => new NearbyFiles(run));
  const { evidence, change } = await compareRows(table, expectation, {
    ...rowOptions,
    declaredKey: contract && declaredKey(contract.declared.dataset),
    onBadOld: onBadRows,
    readOlder: async (path) => (await readOlder?.(path)) ?? [],
    ofSameSize: async () => (isChanged ? nearby.ofSameSize(file) : []),
    neighbours: async () => (isChanged ? nearby.neighbours(old.file, file) : []),
  });
  const drifts = valueDrifts(expectation, table, evidence);
  const { origin } = expectation;
  const retyped = textAmongNumbers(expectation, table).map((found) => changeOf("DATA_TYPE_MUTATION", found, origin));
  return { drifts: [...retyped, ...drifts.map((drift) => changeOf("VALUE_DRIFT", drift, origin))], change };
}

/** The tables of a deleted file, or the sheets that an edited one has lost. */
export async function deletedTables(
  job: Job,
  { pairs, errors }: Evaluation,
  { reader, settings }: Run,
): Promise<TableChange[]> {
  const { file, contract, predecessors = [] } = job;
  const paired = new Set(pairs.values());
  // What seems gone may be a sheet that could not be read.
  const lost = predecessors.filter(
    (each) => each.expectation.origin === "file" && !paired.has(each) && errors.length === 0,
  );
  for (const { table, onBadRows } of lost) await finishProfile(table).catch(onBadRows);
  const options = {
    ...readOptionsFor(settings, contract?.declared.expectation),
    ...forComparison(file, settings, "profile"),
  };
  const tables = job.deletion
    ? await reader.tables(file, options, { errors: [], onPassedOver() {} }).catch(() => job.tables ?? [])
    : lost.map(({ table }) => table);
  const changes: TableChange[] = [];
  for (const table of tables) changes.push(await wholeTable(table, "before", settings.rowOptions));
  return changes;
}
