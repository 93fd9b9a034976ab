import { changeOf, compare, inspect } from "../checks/index.js";
import { judgeFaults, UNREADABLE } from "../excuses/faults.js";
import { type Excuses, excuse } from "../excuses/filter.js";
import type { Change } from "../report/change.js";
import { fileError } from "../report/file-error.js";
import type { TableScan } from "../schema/scan.js";
import { BadFileError, UnsupportedError } from "../support/errors.js";
import type { Evaluation, Job, Predecessor } from "./job.js";
import { pairTables } from "./pair-tables.js";
import { readOptionsOf } from "./read-options.js";
import { needsRows, ruleViolations } from "./rule-violations.js";
import type { Run } from "./run.js";

const NO_PAIRS = new Map<TableScan, Predecessor>();

export const unchecked = (detail: string): Change => changeOf("UNCHECKED_FILE", { detail });

/** Reads one file, runs the checks on its tables and applies the excuses. Throws if the file cannot be read. */
export async function evaluate(job: Job, run: Run): Promise<Evaluation> {
  const { file, contract, waivers } = job;
  const { severity } = contract?.declared.expectation.policy ?? run.settings.policy;
  const excuses: Excuses = { dataset: contract?.name ?? null, severity, waivers };
  const result: Evaluation = { tables: [], pairs: NO_PAIRS, findings: [], errors: [] };
  const add = (changes: readonly Change[], path: string, more?: Partial<Excuses>): void => {
    if (changes.length > 0) result.findings.push(...excuse(changes, path, { ...excuses, ...more }));
  };

  result.tables = job.tables ?? (await read(job, run, result, (reason) => add([unchecked(reason)], file.path)));
  // A file that was passed over is no successor of anything.
  if (job.predecessors?.length && file.tableNames?.length !== 0) {
    const { pairs, changes } = pairTables(result.tables, job, result.errors.length === 0);
    result.pairs = pairs;
    for (const each of changes) add([each.change], each.path, { sinceBase: true });
  }

  let existing: Excuses["wasThere"];
  for (const table of result.tables) {
    const predecessor = result.pairs.get(table);
    let differences = contract?.declared.differences(table) ?? [];
    if (differences.some(isMisfit)) differences = await counted(differences, table, job, run);
    if (contract && needsRows(contract.declared.dataset, table))
      differences = differences.concat(await ruleViolations(job, table, run, result));
    const warnings = inspect(table);
    if (job.existingDrift && differences.length + warnings.length > 0)
      existing ??= await job.existingDrift(result.tables);
    const inOlder = run.settings.failOnExisting ? undefined : predecessor?.wasThere;

    add(differences, table.path, { wasThere: existing });
    add(warnings, table.path, { wasThere: existing ?? inOlder });
    if (predecessor) {
      const since = sincePredecessor(table, predecessor, job, differences);
      // Once a rename has been accepted, the files after that one may follow it.
      const followsRename = (change: Change): boolean =>
        predecessor.expectation.origin === "siblings" &&
        change.renamed_to !== undefined &&
        predecessor.table.schema.columns.some(({ name }) => name === change.renamed_to) &&
        waivers?.wasAccepted(predecessor.table.path, change) === true;
      add(since.some(isMisfit) ? await counted(since, table, job, run) : since, table.path, {
        wasThere: inOlder && ((path, change) => inOlder(path, change) || followsRename(change)),
        sinceBase: true,
      });
    }
    if (table.faults?.length) {
      const { errors, notices } = judgeFaults(table, oldFaultsOf(table, predecessor, job));
      result.errors.push(...errors);
      add(notices, table.path);
    }
  }
  if (contract) for (const error of result.errors) error.dataset = contract.name;
  return result;
}

const isMisfit = ({ drift_status, severity, value }: Change): boolean =>
  drift_status === "DATA_TYPE_MUTATION" && severity === "breaking" && value !== undefined;

async function counted(changes: Change[], table: TableScan, job: Job, run: Run): Promise<Change[]> {
  const counts = await (await import("./count-misfits.js")).countMisfits(changes.filter(isMisfit), table, job, run);
  return changes.map((each) => (counts.get(each) ? { ...each, misfits: counts.get(each) } : each));
}

function read(job: Job, run: Run, { errors }: Evaluation, passOver: (reason: string) => void): Promise<TableScan[]> {
  const { file, isStrict, isChanged, isIndivisible, oldFaults } = job;
  const tables = run.reader.tables(file, readOptionsOf(job, run.settings), {
    strict: isStrict,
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
  { expectation, isGuess }: Predecessor,
  { contract }: Job,
  declared: Change[],
): Change[] {
  const keyOf = ({ drift_status, column_name, aspect }: Change): string => `${drift_status} ${aspect} ${column_name}`;
  const said = new Set(declared.map(keyOf));
  const changes = compare(expectation, table).filter((found) => !said.has(keyOf(found)) && !contract?.covers?.(found));
  return isGuess ? changes.map(atMostWarning) : changes;
}

const atMostWarning = (found: Change): Change =>
  found.severity === "breaking" ? { ...found, severity: "warning" } : found;

function oldFaultsOf(table: TableScan, predecessor: Predecessor | undefined, { oldFaults }: Job) {
  if (oldFaults) return oldFaults === "any" ? table.faults : oldFaults(table.path);
  return predecessor?.expectation.origin === "file" ? predecessor.table.faults : undefined;
}

/** As `evaluate`, but a file that cannot be read is an error in the result. */
export function tryEvaluate(job: Job, run: Run): Promise<Evaluation> {
  return evaluate(job, run).catch((error: unknown) => {
    return { tables: [], pairs: NO_PAIRS, findings: [], errors: [fileError(job.file.path, error, job.contract?.name)] };
  });
}
