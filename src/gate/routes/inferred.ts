// Without a contract, a file is evaluated before its dataset has a name. This puts the results under their datasets.

import { interner } from "../../model/intern.js";
import type { Coverage } from "../../model/profile.js";
import type { TableScan } from "../../model/scan.js";
import { changeOf } from "../checks/index.js";
import type { DataFile } from "../discover/find.js";
import { familiesOf } from "../discover/grouping.js";
import { unchecked } from "../engine/evaluate.js";
import type { Job, OlderTable } from "../engine/job.js";
import { coverageIn, type ReportBuilder } from "../engine/report-builder.js";
import type { Run } from "../engine/run.js";
import { type JobResult, runPlan } from "../engine/run-plan.js";
import type { History } from "../plan/history.js";
import { InferredPlan } from "../plan/inferred-jobs.js";
import { type FileSets, type GroupedTable, grouped, Placement } from "../plan/placement.js";

interface FileResult extends Omit<JobResult, "pairs"> {
  file: DataFile;
  coverage: Coverage | undefined;
  /** By the path of a table or a finding: the older table whose dataset it is in. */
  older: Map<string, Pick<OlderTable, "file" | "schema" | "path">>;
}

export interface Collecting {
  /** The last word on each job. */
  adjust?(job: Job, file: DataFile): Job | undefined | Promise<Job>;
  /** Names that the datasets may not have. */
  taken?: string[] | undefined;
  /** New files of a new dataset that have no history to wait for, and so are held to each other. */
  mustAgree?(file: DataFile): boolean;
  /** Whether what seems new or gone is so. It may be what could not be read. */
  isSure?(): boolean;
  /** Ends the error of a new file that cannot be read. */
  ifNewAndDamaged?: string;
  onTable?(table: TableScan, job: Job, isPaired: boolean): void;
}

const NOT_COMPARED = unchecked("Its old version could not be read, so the two were not compared.");

const inFile = (path: string, { schema }: TableScan): string =>
  schema.table === undefined ? path : `${path}#${schema.table}`;

/** Plans and runs the check, and gives each newer table's dataset by its path. */
export async function checkInferred(
  sets: FileSets,
  history: History,
  builder: ReportBuilder,
  run: Run,
  how: Collecting = {},
): Promise<Map<string, string>> {
  const results: FileResult[] = [];
  const intern = interner();
  const placement = await Placement.of(sets, history, run);
  const plan = new InferredPlan(placement, history);
  const jobFor = async (file: DataFile) => {
    const job = await plan.jobFor(file);
    return job && how.adjust ? how.adjust(job, file) : job;
  };
  await runPlan({ files: plan.files, jobFor }, run, ({ pairs, changes = [], ...evaluation }, job, file) => {
    for (const change of changes) builder.changes.push(change);
    const { predecessors = [], deletion, tables: deleted = [] } = job;
    const olderTables = deletion
      ? deleted.map((table) => ({ ...table, file }))
      : predecessors.map(({ table }) => table);
    const lean = ({ file, path, schema }: OlderTable | (typeof olderTables)[number]) => ({
      file,
      path,
      schema: intern(schema),
    });
    const older = new Map(olderTables.map((table) => [inFile(file.path, table), lean(table)]));
    for (const table of evaluation.tables) {
      const predecessor = pairs.get(table);
      if (predecessor) older.set(table.path, lean(predecessor.table));
      else older.delete(table.path);
      how.onTable?.(table, job, predecessor !== undefined);
    }
    // Files that are held to each other need their examples, to name a line.
    const tables = evaluation.tables.map(({ path, schema }) => ({
      path,
      schema: pairs.size > 0 ? intern(schema) : schema,
    }));
    results.push({ ...evaluation, tables, file, older, coverage: coverageIn(pairs) });
  });

  const nameOf = await datasetNames(results, placement, history, how.taken ?? []);
  const { ignoreCase } = run.settings.policy;
  const isSure = how.isSure?.() ?? true;
  const datasetOf = new Map<string, string>();
  for (const result of results) {
    const { file, tables, findings, older, coverage } = result;
    const version = placement.oldVersionOf(file);
    const wasUnreadable = version !== undefined && (await history.read(version)).wasUnreadable;
    const advice = (!result.isOutOfReach && !version && how.ifNewAndDamaged) || "";
    const recurs = wasUnreadable && !result.isOutOfReach && { recurring: true as const };
    for (const error of result.errors) builder.errors.push({ ...error, ...recurs, reason: error.reason + advice });
    for (const { path, schema } of tables.filter((table) => isSure || older.has(table.path))) {
      const [name, isNew] = [nameOf(result, path) as string, !older.has(path)];
      builder.addDataset({
        name,
        version: null,
        ignoreCase,
        ...(isNew && how.mustAgree?.(file) && { mustAgree: true }),
      });
      builder.addSchema(name, path, schema);
      builder.noteCoverage(name, coverage);
      datasetOf.set(path, name);
      const change = wasUnreadable ? NOT_COMPARED : changeOf("NEW_DATASET");
      if (isNew) builder.findings.push({ dataset: name, path, change, sinceBase: true });
    }
    for (const finding of findings.filter(({ oldPaths }) => isSure || tables.length > 0 || !oldPaths)) {
      const name = nameOf(result, finding.path) ?? (finding.oldPaths ? file.path : null);
      if (name !== null) builder.addDataset({ name, version: null, ignoreCase });
      builder.findings.push({ ...finding, dataset: name });
    }
  }
  return datasetOf;
}

/** Sorts the tables into datasets as `init` would. Those that were held to none make datasets of their own. */
async function datasetNames(results: FileResult[], placement: Placement, history: History, taken: string[]) {
  const known = new Map<string, GroupedTable>();
  const keyOf = (file: DataFile, table: TableScan): string => inFile(file.path, table);
  const olderTables = [...(await history.tablesRead()), ...results.flatMap(({ older }) => [...older.values()])];
  for (const table of olderTables) {
    if (!known.has(keyOf(table.file, table)))
      known.set(keyOf(table.file, table), grouped(placement, table.file, table));
  }
  const added = new Map<string, GroupedTable>();
  const joining: GroupedTable[] = [];
  for (const { file, tables, older } of results) {
    for (const table of tables) {
      if (!older.has(table.path)) added.set(table.path, grouped(placement, file, table, true));
      else if (!placement.oldVersionOf(file)) joining.push(grouped(placement, file, table, true));
    }
  }
  const older = familiesOf([...known.values(), ...joining], taken).filter(({ tables }) =>
    tables.some(({ isNew }) => !isNew),
  );
  const families = [...older, ...familiesOf([...added.values()], [...taken, ...older.map(({ name }) => name)])];
  const names = new Map(families.flatMap(({ name, tables }) => tables.map((table) => [table, name] as const)));
  return (result: FileResult, path: string): string | undefined => {
    const old = result.older.get(path);
    return names.get((old ? known.get(keyOf(old.file, old)) : added.get(path)) as GroupedTable);
  };
}
