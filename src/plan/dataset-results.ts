// Without a contract, a file is evaluated before its dataset has a name. This puts the results under their datasets.
import type { EffectivePolicy } from "../checks/expectation.js";
import { changeOf } from "../checks/index.js";
import { unchecked } from "../engine/evaluate.js";
import type { Evaluation } from "../engine/job.js";
import type { ReportBuilder } from "../engine/report-builder.js";
import type { Change } from "../report/change.js";
import type { Coverage } from "../schema/profile.js";
import { obtain } from "../support/collections.js";
import {
  type GroupedFile,
  type GroupedTable,
  grouped,
  type InferredDataset,
  inferDatasets,
} from "./inferred-datasets.js";

export interface FileResult extends Omit<Evaluation, "pairs"> {
  file: GroupedFile;
  coverage: Coverage | undefined;
  /** It had an older version, which could not be read. */
  wasUnreadable: boolean;
  /** By the path of each of its tables, the table that decides which dataset that is in. */
  anchors: Map<string, GroupedTable>;
}

export interface Recording {
  builder: ReportBuilder;
  policy: EffectivePolicy;
  /** Names that the datasets may not have. */
  taken?: string[];
  /** New files of a new dataset that have no history to wait for, and so are held to each other. */
  mustAgree?(file: GroupedFile): boolean;
  isGone(old: GroupedFile): boolean;
  /** False where what seems new or gone may be what could not be read. */
  isSure: boolean;
}

const NEW = changeOf("NEW_DATASET");
const DROPPED = changeOf("DROPPED_DATASET");
const NOT_COMPARED = unchecked("Its old version could not be read, so the two were not compared.");

/** Tables that only reading has shown, such as a workbook's new sheet, make datasets of their own. */
function withStrays(datasets: InferredDataset[], results: FileResult[], taken: string[]): InferredDataset[] {
  const strays: GroupedTable[] = [];
  for (const { file, tables, anchors } of results) {
    for (const scan of tables.filter(({ path }) => !anchors.has(path))) {
      strays.push(obtain(anchors, scan.path, () => grouped(file, scan, true)));
    }
  }
  return [...datasets, ...inferDatasets([], strays, [...taken, ...datasets.map(({ name }) => name)])];
}

/** Adds what only a whole dataset shows, too: that it is new, or gone. Gives each newer table's dataset, by its path. */
export function recordResults(
  results: FileResult[],
  found: InferredDataset[],
  how: Recording,
): Map<string, InferredDataset> {
  const { builder, isSure } = how;
  const { ignoreCase } = how.policy;
  const addDataset = (name: string, mustAgree = false): void =>
    builder.addDataset({ name, version: null, ignoreCase, ...(mustAgree && { mustAgree }) });
  const raise = (dataset: string, path: string, change: Change): void => {
    builder.findings.push({ dataset, path, change, sinceBase: true });
  };
  const datasets = withStrays(found, results, how.taken ?? []);
  const homes = new Map(
    datasets.flatMap((each) => [...each.older, ...each.newer].map((table) => [table, each] as const)),
  );
  const datasetOf = new Map<string, InferredDataset>();

  for (const { file, tables, findings, anchors, coverage, wasUnreadable } of results) {
    const homeOf = (path: string) => homes.get(anchors.get(path) as GroupedTable);
    for (const { path, schema } of tables) {
      const home = homeOf(path) as InferredDataset;
      const isNew = home.older.length === 0;
      if (isNew && !isSure) continue;
      addDataset(home.name, isNew && how.mustAgree?.(file) === true);
      builder.addSchema(home.name, path, schema);
      builder.noteCoverage(home.name, coverage);
      datasetOf.set(path, home);
      if (isNew) raise(home.name, path, wasUnreadable ? NOT_COMPARED : NEW);
    }
    for (const finding of findings) {
      const name = homeOf(finding.path)?.name;
      if (name !== undefined) addDataset(name);
      builder.findings.push({ ...finding, dataset: name ?? null });
    }
  }
  for (const { name, older, newer } of isSure ? datasets : []) {
    if (newer.length > 0 || !older.every(({ file }) => how.isGone(file))) continue;
    addDataset(name);
    for (const { scan } of older) raise(name, scan.path, DROPPED);
  }
  return datasetOf;
}
