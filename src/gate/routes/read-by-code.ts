// A file that code reads is data, even a small object, or one in a hidden or a settings folder.

import { documentFormat, fileOf, formatByName, isNeverData } from "../../formats/names.js";
import type { Row } from "../../model/report/report.js";
import { isProven } from "../../model/report/uses.js";
import type { FileChange } from "../../storage/base.js";
import { isInside, pathFrom } from "../../storage/locations.js";
import { changeOf } from "../checks/index.js";
import { isExcludedBy, parsePatterns } from "../discover/covers.js";
import type { DataFile } from "../discover/find.js";
import { conclude } from "../engine/conclude.js";
import { sizeOf } from "../engine/open.js";
import { ReportBuilder } from "../engine/report-builder.js";
import { Run } from "../engine/run.js";
import type { ChangedTrees } from "../plan/changed-files.js";
import { History } from "../plan/history.js";
import { checkInferred } from "./inferred.js";

/** A changed file that the search passed over, on each side. A deleted one has no `now`. */
interface Candidate {
  old: DataFile;
  now: DataFile | undefined;
}

/** Parsing more would slow a run that only edits, say, an API description. */
const MOST_YAML_BYTES = 256 * 1024;

/** Workflows, manifests, lock files and installed packages belong to tools, even where code opens them. */
const isOfTools = (path: string): boolean =>
  /(^|\/)\.(github|git)\/|[/.-]lock\.\w+$/.test(path) ||
  path.split("/").some((name) => name !== ".." && isNeverData(name.replace(/^\./, "")));

async function candidatesIn(trees: ChangedTrees, run: Run, isOurs: (file: DataFile) => boolean): Promise<Candidate[]> {
  const { base, finder, before, patterns } = trees;
  const exclusions = parsePatterns(patterns, finder.folder).filter(({ excludes }) => excludes);
  const { store } = await finder.foldersAt(finder.folder);
  const fileIn = async (side: DataFile["store"], location: string): Promise<DataFile | undefined> => {
    const entry = await side.stat(location);
    const path = pathFrom(finder.folder, location);
    return entry && !entry.problem
      ? { path, entry, store: side, mustBeData: true, root: "", documents: "opened" }
      : undefined;
  };
  const oldLocation = (change: FileChange): string => (change.kind === "renamed" ? change.from : change.location);
  const wasUnchecked = (location: string): boolean => {
    const selected = before.get(location);
    if (selected) return run.reader.wasPassedOver(selected);
    return pathFrom(finder.folder, location)
      .split("/")
      .some((name) => name.startsWith("."));
  };
  const candidates: Candidate[] = [];
  for (const change of base.changes.filter(({ kind }) => kind !== "added")) {
    const location = oldLocation(change);
    if (!(formatByName(location) ?? documentFormat(location)) || !isInside(location, finder.folder)) continue;
    if (!wasUnchecked(location) || isOfTools(pathFrom(finder.folder, location))) continue;
    if (exclusions.some(({ glob }) => isExcludedBy(glob, location) || isExcludedBy(glob, change.location))) continue;
    const old = await fileIn(base.store, location);
    const now = change.kind === "deleted" ? undefined : await fileIn(store, change.location);
    if (now && /\.ya?ml$/i.test(now.path) && (await sizeOf(now)) > MOST_YAML_BYTES) continue;
    const selected = trees.now.get(change.location);
    const isChecked = selected !== undefined && !run.reader.wasPassedOver(selected);
    if (!old || !isOurs(now ?? old)) continue;
    // One that moves to where it is checked is new there, and its old path is gone.
    if (change.kind === "deleted" || (change.kind === "renamed" && isChecked)) candidates.push({ old, now: undefined });
    else if (now && !isChecked) candidates.push({ old, now });
  }
  return candidates;
}

async function check(candidates: Candidate[], builder: ReportBuilder, run: Run, taken: string[]): Promise<void> {
  const history = new History(run, { errors: builder.errors });
  const versions = new Map<DataFile, DataFile>();
  const deleted: DataFile[] = [];
  for (const { old, now } of candidates) {
    if ((await history.read(old)).tables.length === 0) continue;
    if (now) versions.set(now, old);
    else deleted.push(old);
  }
  const sets = {
    ...{ newer: [...versions.keys()], deleted, fixed: "" },
    placeOf: ({ path }: DataFile) => path,
    oldVersionOf: (file: DataFile) => versions.get(file),
    olderAround: async () => [],
    standsAlone: () => true,
  };
  await checkInferred(sets, history, builder, run, { taken });
}

/** Code that reads a table depends on all of it. Settings are data only as far as a line is proven to use them. */
function showsData({ drift_status, used_by = [], role_evidence, files }: Row): boolean {
  const concernsAll = drift_status === "UNCHECKED_FILE" || !documentFormat(fileOf(files[0] ?? ""));
  return used_by.some(isProven) || (concernsAll && role_evidence?.kind === "read-here");
}

/** JSON that no longer parses stops every reader. Not so a tool's hidden file, which may have comments, or YAML, a template. */
function askAboutDamage(trial: ReportBuilder): void {
  for (const { file, reason } of trial.errors.splice(0)) {
    if (!file?.endsWith(".json") || /(^|\/)\.\w/.test(file) || !reason.includes("not valid JSON")) continue;
    trial.addDataset({ name: file, version: null, ignoreCase: false });
    trial.findings.push({ dataset: file, path: file, change: changeOf("UNCHECKED_FILE", { severity: "breaking" }) });
  }
}

/** The files are first compared on trial, which costs little. The code is searched only if one of them has drifted. */
export async function checkFilesThatCodeReads(
  trees: ChangedTrees,
  builder: ReportBuilder,
  run: Run,
  isOurs: (file: DataFile) => boolean,
) {
  const candidates = run.settings.impact && !trees.areNamed ? await candidatesIn(trees, run, isOurs) : [];
  if (candidates.length === 0) return;
  const trial = new ReportBuilder(builder.baseline, { folder: builder.shown("").replace(/\/$/, ""), base: trees.base });
  const trialRun = new Run({ ...run.settings, values: "off" }, { ...run.context, log() {} });
  await check(candidates, trial, trialRun, []).finally(() => trialRun.close());
  askAboutDamage(trial);
  trial.findings = trial.findings.filter(
    ({ change }) => change.severity === "breaking" || change.drift_status === "DATASET_MOVED",
  );
  if (trial.findings.length === 0) return;
  const { rows } = await conclude(trial, trialRun);
  const read = new Set(rows.filter(showsData).flatMap(({ files }) => files.map(fileOf)));
  const data = candidates.filter(({ old, now }) => read.has(builder.shown((now ?? old).path)));
  const paths = new Set(data.map(({ old, now }) => (now ?? old).path));
  builder.findings = builder.findings.filter(
    ({ path, change }) => !paths.has(path) || change.drift_status !== "UNCHECKED_FILE",
  );
  await check(data, builder, run, builder.datasetNames());
}
