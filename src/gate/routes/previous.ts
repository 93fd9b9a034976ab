// `diff --previous`: the newest partition against the one before it, and its values against the last few.

import { withoutExtension } from "../../formats/names.js";
import { byPath } from "../../model/order.js";
import type { Profile } from "../../model/profile.js";
import { profilesOf, type TableScan } from "../../model/scan.js";
import { isUri } from "../../storage/locations.js";
import { groupBy } from "../../support/collections.js";
import { baseName, parentOf } from "../../support/paths.js";
import { changeOf } from "../checks/index.js";
import { driftIn } from "../checks/value-drift/aspects.js";
import type { Drift } from "../checks/value-drift/comparison.js";
import { lostSubPartitions, skippedSteps } from "../checks/value-drift/gap.js";
import { repeatedKeys } from "../checks/value-drift/key.js";
import { mergeProfiles } from "../checks/value-drift/merge.js";
import { coverageOf, withoutStep } from "../checks/value-drift.js";
import type { DataFile, Found } from "../discover/find.js";
import type { Job } from "../engine/job.js";
import type { ReportBuilder } from "../engine/report-builder.js";
import type { Run } from "../engine/run.js";
import { HISTORY_LENGTH, History } from "../plan/history.js";
import { comparePaths } from "./two-paths.js";

/** The parts of one table have the same name but for their numbers. */
const tableOf = ({ path }: DataFile): string => withoutStep(withoutExtension(baseName(path)));

/** `region=eu`, for a file at `day=3/region=eu/part-0.csv`. */
const subPartitionOf = ({ path, root }: DataFile): string => parentOf(path).slice(root === "" ? 0 : root.length + 1);

/** `partitions` are oldest first. `series` names their dataset. */
export async function comparePartitions(partitions: Found[], series: string, builder: ReportBuilder, run: Run) {
  const { values } = run.settings;
  const [from, to] = partitions.slice(-2) as [Found, Found];
  const [previous, newest] = [groupBy(from.files, tableOf), groupBy(to.files, tableOf)];
  // Over a network, more history is not worth its downloads unless all values were asked for.
  const isAffordable = ({ entry }: DataFile): boolean => values === "all" || !isUri(entry.location);
  const earlier = partitions.slice(0, -2).map(({ files }) => groupBy(files.filter(isAffordable), tableOf));
  const history = new History(run, { errors: builder.errors, mustBeReadable: true, needsProfiles: true });

  /** A table of one file in each partition is a series like any other. One in parts has its values compared whole. */
  async function adjust(job: Job, file: DataFile): Promise<Job> {
    // Two versions of a Delta or Iceberg table hold the same rows, edited.
    if (file.tableFolder?.version !== undefined) return job;
    const steps = [...earlier, previous, newest].map((files) => files.get(tableOf(file)) ?? []);
    const older = previous.get(tableOf(file));
    if (older && steps.every(({ length }) => length <= 1))
      return {
        ...job,
        predecessors: await history.of({ series: older, earlier: steps.slice(0, -2).flat(), paths: [] }),
      };
    const predecessors = job.predecessors?.map((each) => ({
      ...each,
      expectation: { ...each.expectation, origin: "siblings" as const, history: [], series: undefined },
    }));
    return { ...job, predecessors };
  }

  const [newer, parts]: [TableScan[], (TableScan & { file: DataFile })[]] = [[], []];
  const datasets = await comparePaths(from, to, builder, run, {
    ...{ series, history, adjust },
    onTable(table, { file, predecessors }, isPaired) {
      if (isPaired) newer.push(table);
      if (isPaired && predecessors?.[0]?.expectation.history?.length === 0) parts.push({ ...table, file });
    },
  });
  if (values === "off") return;

  const emptied = new Set(
    builder.findings.flatMap(({ path, change }) =>
      change.drift_status === "EMPTY_COLUMN" ? `${path}\0${change.column_name}` : [],
    ),
  );
  const raise = (drifts: Drift[], tables: TableScan[]): void => {
    for (const drift of drifts) {
      const change = changeOf("VALUE_DRIFT", drift);
      // A column that is wholly empty has a finding of its own.
      for (const { path } of tables.filter(
        (each) => drift.aspect !== "nulls" || !emptied.has(`${each.path}\0${drift.column_name}`),
      ))
        builder.findings.push({ dataset: datasets.get(path) ?? null, path, change });
    }
  };
  raise(gapsIn(partitions), newer.sort(byPath).slice(0, 1));

  for (const [name, tables] of groupBy(parts.sort(byPath), ({ file }) => tableOf(file))) {
    const steps: TableScan[][] = [];
    for (const files of earlier) steps.push(await history.ofValues(files.get(name)?.sort(byPath) ?? []));
    const last = await Promise.all((previous.get(name) ?? []).sort(byPath).map((file) => history.read(file)));
    steps.push(last.flatMap((file) => file.tables));
    for (const [sheet, own] of groupBy(tables, ({ schema }) => schema.table)) {
      const older = steps
        .map((step) => step.filter(({ schema, profile }) => schema.table === sheet && profile))
        .filter((step) => step.length > 0);
      if (older.length === 0 || profilesOf(own).length === 0) continue;
      for (const { path } of own) builder.noteCoverage(datasets.get(path), coverageOf([...older.flat(), ...own]));
      for (const [drifts, where] of driftInParts(own, older)) raise(drifts, where);
    }
  }
}

/** What the parts show together, and then the keys that each one repeats, as a repeat lies on a line of one file. */
function* driftInParts(parts: TableScan[], older: TableScan[][]): Iterable<[Drift[], TableScan[]]> {
  const [whole, ...wholes] = [parts, ...older].map((each) => mergeProfiles(profilesOf(each)));
  const found = driftIn({ older: wholes, newer: whole as Profile, isSeries: true });
  yield [found.filter(({ aspect }) => aspect !== "key"), parts];
  const olderParts = profilesOf(older.flat())
    .filter(({ rows }) => rows > 0)
    .slice(-HISTORY_LENGTH);
  for (const part of olderParts.length > 0 ? parts : []) {
    if (part.profile) yield [repeatedKeys({ older: olderParts, newer: part.profile, isSeries: true }), [part]];
  }
}

function gapsIn(partitions: Found[]): Drift[] {
  const steps = partitions.flatMap(({ matches, files }) => (files.length > 0 ? `${matches[0]?.pattern.literal}/` : []));
  const inside = partitions.map(({ files }) => [...new Set(files.map(subPartitionOf))].filter(Boolean));
  return [...skippedSteps(steps, steps.at(-1) ?? ""), ...lostSubPartitions(inside.slice(0, -1), inside.at(-1) ?? [])];
}
