import type { Change } from "../../model/report/change.js";
import { fileError } from "../../model/report/file-error.js";
import type { Finding } from "../../model/report/finding.js";
import type { TableChange } from "../../model/report/table-changes.js";
import type { TableScan } from "../../model/scan.js";
import { BadFileError, UnsupportedError } from "../../support/errors.js";
import { DELETIONS } from "../checks/dropped-dataset.js";
import { changeOf, compare, inspect } from "../checks/index.js";
import type { DataFile } from "../discover/find.js";
import type { WasThere } from "../excuses/existing.js";
import { splitFaults, UNREADABLE } from "../excuses/faults.js";
import type { Evaluation, Job, Predecessor } from "./job.js";
import { pairTables } from "./pair-tables.js";
import { readOptionsOf, versionOptions } from "./read-options.js";
import { withRepairs } from "./repairs.js";
import { needsRows, ruleViolations } from "./rule-violations.js";
import type { Run } from "./run.js";

const NO_PAIRS = new Map<TableScan, Predecessor>();

const loadValues = () => import("./values.js");
const loadMisfits = () => import("./misfits.js");

export const unchecked = (detail: string): Change => changeOf("UNCHECKED_FILE", { detail });

/** Reads one file and runs the checks on its tables. Throws if the file cannot be read. */
export async function evaluate(job: Job, run: Run): Promise<Evaluation> {
  const { file, contract, waivers } = job;
  const result: Evaluation = { tables: [], pairs: NO_PAIRS, findings: [], errors: [] };
  const dataset = contract?.name ?? null;
  const add = (changes: readonly Change[], path: string, wasThere?: WasThere, facts?: Partial<Finding>): void => {
    for (const change of changes)
      result.findings.push({ dataset, path, change, existing: wasThere?.(path, change), ...facts });
  };

  const noteDeleted = async (): Promise<void> => {
    if (run.settings.values === "off") return;
    result.changes = (result.changes ?? []).concat(await (await loadValues()).deletedTables(job, result, run));
  };

  if (job.deletion) {
    const { deletion, tables = [] } = job;
    await noteDeleted();
    if (deletion === "harmless") return result;
    // A dataset is one sheet, and a member of one is a whole file.
    const paths = deletion === "last-file" ? tables.map(({ path }) => path) : [tables[0]?.path ?? file.path];
    const change = changeOf("DROPPED_DATASET", DELETIONS[deletion]);
    for (const path of paths) add([change], path, undefined, { sinceBase: true, oldPaths: [path] });
    return result;
  }

  result.tables = job.tables ?? (await read(job, run, result, (reason) => add([unchecked(reason)], file.path)));
  // A file that was passed over is no successor of anything.
  if (job.predecessors?.length && !run.reader.wasPassedOver(file)) {
    const { pairs, changes } = pairTables(result.tables, job, result.errors.length === 0);
    result.pairs = pairs;
    for (const each of changes) result.findings.push({ ...each, dataset, sinceBase: true });
    if (pairs.size < job.predecessors.length) await noteDeleted();
  }

  let existing: WasThere | undefined;
  for (const table of result.tables) {
    const paired = result.pairs.get(table);
    const waived = (paired && waivers?.ofCellsIn(paired.table.path)) ?? [];
    const predecessor =
      paired && waived.length > 0 ? await (await loadMisfits()).withWaivedTypes(paired, waived, job, run) : paired;
    let differences = contract?.declared.differences(table) ?? [];
    if (differences.some(isMisfit)) differences = await counted(differences, table, job, run);
    if (contract && needsRows(contract.declared.dataset, table))
      differences = differences.concat(await ruleViolations(job, table, run, result));
    const warnings = inspect(table);
    if (job.existingDrift && differences.length + warnings.length > 0)
      existing ??= await job.existingDrift(result.tables);
    const inOlder = run.settings.failOnExisting ? undefined : predecessor?.wasThere;

    add(differences, table.path, existing);
    add(warnings, table.path, existing ?? inOlder);
    const isCompared = table.profile && (predecessor || job.isChanged);
    const values = isCompared ? await (await loadValues()).compareValues(table, predecessor, job, run) : undefined;
    if (values?.change)
      result.changes = [...(result.changes ?? []), job.isRewritten ? uncompared(values.change) : values.change];
    if (predecessor) {
      let since = sincePredecessor(table, predecessor, job, differences, values?.drifts);
      if (predecessor.table.layout?.records && since.some(({ drift_status }) => drift_status === "DROPPED_COLUMN")) {
        const { withoutKeysThatLeft } = await import("./optional-keys.js");
        since = await withoutKeysThatLeft(since, [predecessor.table, table], job, run);
      }
      since = await withRepairs(since, table, predecessor, job);
      // Once a rename has been accepted, the files after that one may follow it.
      const followsRename = (change: Change): boolean =>
        predecessor.expectation.origin === "siblings" &&
        change.renamed_to !== undefined &&
        predecessor.table.schema.columns.some(({ name }) => name === change.renamed_to) &&
        waivers?.wasAccepted(predecessor.table.path, change) === true;
      add(
        since.some(isMisfit) ? await counted(since, table, job, run) : since,
        table.path,
        inOlder && ((path, change) => inOlder(path, change) || followsRename(change)),
        { sinceBase: true, isGuess: predecessor.isGuess, oldPaths: oldPathsOf(table, predecessor) },
      );
    }
    if (table.faults?.length) {
      const { errors, notices } = splitFaults(table, oldFaultsOf(table, predecessor, job));
      result.errors.push(...errors);
      add(notices, table.path);
    }
  }
  if (contract) for (const error of result.errors) error.dataset = contract.name;
  return result;
}

const uncompared = ({ file, rows: { after } }: TableChange): TableChange => ({
  ...{ file, status: "edited", key: null, rows: { after }, columns: [] },
  inexact: after === undefined ? "unread" : "footer",
});

const isMisfit = ({ drift_status, severity, value, misfits }: Change): boolean =>
  drift_status === "DATA_TYPE_MUTATION" && severity === "breaking" && value !== undefined && misfits === undefined;

/** A larger file is read again, to count its misfits, only for a waiver's sake. */
const MOST_BYTES_REREAD = 16 * 2 ** 20;

async function counted(changes: Change[], table: TableScan, job: Job, run: Run): Promise<Change[]> {
  const isNeeded = run.settings.writesWaivers || job.waivers?.all.some(({ waiver }) => waiver.expected !== undefined);
  if (
    !isNeeded &&
    (job.file.entry.size ?? (await job.file.store.stat(job.file.entry.location))?.size ?? 0) > MOST_BYTES_REREAD
  )
    return changes.map((change) => (isMisfit(change) ? { ...change, isUncounted: true } : change));
  return (await loadMisfits()).withMisfits(changes, changes.filter(isMisfit), table, job, run);
}

function read(job: Job, run: Run, { errors }: Evaluation, passOver: (reason: string) => void): Promise<TableScan[]> {
  const { file, isStrict, isChanged, isIndivisible, oldFaults } = job;
  const [old, expected] = [job.predecessors?.[0], job.contract?.declared.expectation];
  const tables = run.reader.tables(file, readOptionsOf(job, run.settings), {
    strict: isStrict,
    hints:
      old?.expectation.origin === "file"
        ? { old: old.table, besides: versionOptions(file, run.settings, expected) }
        : undefined,
    errors: isIndivisible ? undefined : errors,
    onPassedOver: isChanged ? (error) => error instanceof UnsupportedError && passOver(error.message) : undefined,
  });
  if (oldFaults === "any" || !oldFaults?.(file.path)?.some(({ kind }) => kind === UNREADABLE)) return tables;
  return tables.catch((error: unknown) => {
    if (!(error instanceof BadFileError)) throw error;
    passOver(`It was already unreadable when the contract took it in. ${error.message}`);
    return [];
  });
}

/** A difference that the contract has found too, or answers for, is not said twice. */
function sincePredecessor(
  table: TableScan,
  { expectation }: Predecessor,
  { contract }: Job,
  declared: Change[],
  drifts: Change[] = [],
): Change[] {
  const keyOf = ({ drift_status, column_name, aspect }: Change): string => `${drift_status} ${aspect} ${column_name}`;
  const said = new Set(declared.map(keyOf));
  const found = [...compare(expectation, table).filter((each) => !contract?.covers?.(each)), ...drifts];
  return found.filter((each) => !said.has(keyOf(each)));
}

function oldPathsOf({ path }: TableScan, { table: old, expectation }: Predecessor): string[] | undefined {
  const isReplaced = expectation.origin === "file" || expectation.movedFrom !== undefined;
  return isReplaced && old.path !== path ? [old.path] : undefined;
}

function oldFaultsOf(table: TableScan, predecessor: Predecessor | undefined, { oldFaults }: Job) {
  if (oldFaults) return oldFaults === "any" ? table.faults : oldFaults(table.path);
  return predecessor?.expectation.origin === "file" ? predecessor.table.faults : undefined;
}

export const unread = ({ path }: DataFile, error: unknown, dataset?: string): Evaluation => ({
  tables: [],
  pairs: NO_PAIRS,
  findings: [],
  errors: [fileError(path, error, dataset)],
});

/** As `evaluate`, but a file that cannot be read is an error in the result. */
export const tryEvaluate = (job: Job, run: Run): Promise<Evaluation> =>
  evaluate(job, run).catch((error: unknown) => unread(job.file, error, job.contract?.name));
