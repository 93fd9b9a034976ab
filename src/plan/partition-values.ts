// `diff --previous`: the values of the newest partition against those before it, each with its files taken together.

import { changeOf } from "../checks/index.js";
import { driftIn } from "../checks/value-drift/aspects.js";
import type { Drift } from "../checks/value-drift/comparison.js";
import { lostSubPartitions, skippedSteps } from "../checks/value-drift/gap.js";
import { repeatedKeys } from "../checks/value-drift/key.js";
import { mergeProfiles } from "../checks/value-drift/merge.js";
import { coverageOf, laneOf } from "../checks/value-drift.js";
import type { DataFile, Found } from "../discover/find.js";
import type { ReportBuilder } from "../engine/report-builder.js";
import type { Run } from "../engine/run.js";
import { withoutExtension } from "../formats/names.js";
import { byPath } from "../schema/order.js";
import type { Profile } from "../schema/profile.js";
import type { TableScan } from "../schema/scan.js";
import { baseName, isUri } from "../storage/locations.js";
import { groupBy } from "../support/collections.js";
import { HISTORY_LENGTH, readOlder } from "./predecessors.js";

/** What comparing the schemas of the last two partitions has read. */
export interface LastTwo {
  older: TableScan[];
  newer: TableScan[];
  datasetOf(path: string): string | undefined;
}

/** The parts of one table have the same name but for their numbers. */
const tableOf = ({ path, schema }: TableScan): string =>
  `${laneOf(withoutExtension(baseName(path.replace(/#[^/]*$/, ""))))}#${schema.table}`;

/** `region=eu`, for a file at `day=3/region=eu/part-0.csv`. */
const subPartitionOf = ({ path, root }: DataFile): string =>
  path.slice(root === "" ? 0 : root.length + 1, Math.max(0, path.lastIndexOf("/")));

const profilesOf = (tables: TableScan[]): Profile[] => tables.flatMap(({ profile }) => profile ?? []);

/** `partitions` are oldest first, and end with the two that `read` is of. */
export async function comparePartitionValues(partitions: Found[], read: LastTwo, builder: ReportBuilder, run: Run) {
  const newer = read.newer.toSorted(byPath);
  const raise = (drifts: Drift[], tables: TableScan[]): void => {
    const changes = drifts.map((drift) => changeOf("VALUE_DRIFT", drift));
    for (const { path } of tables) {
      const dataset = read.datasetOf(path) ?? null;
      for (const change of changes) builder.findings.push({ dataset, path, change });
    }
  };

  raise(gapsIn(partitions), newer.slice(0, 1));
  const earlier = await readEarlier(partitions.slice(0, -2), run);
  const history = [...earlier, read.older].map((tables) => groupBy(tables.toSorted(byPath), tableOf));
  for (const [table, parts] of groupBy(newer, tableOf)) {
    const older = history.map((tables) => tables.get(table) ?? []).filter((each) => profilesOf(each).length > 0);
    if (older.length === 0 || profilesOf(parts).length === 0) continue;
    for (const { path } of parts) builder.noteCoverage(read.datasetOf(path), coverageOf([...older.flat(), ...parts]));
    const [whole, ...wholes] = [parts, ...older].map((each) => mergeProfiles(profilesOf(each)));
    const found = driftIn({ older: wholes, newer: whole as Profile, isSeries: true });
    raise(
      found.filter(({ aspect }) => aspect !== "key"),
      parts,
    );
    // A repeat lies on a line of one file.
    const olderParts = profilesOf(older.flat())
      .filter(({ rows }) => rows > 0)
      .slice(-HISTORY_LENGTH);
    for (const part of olderParts.length > 0 ? parts : []) {
      if (part.profile) raise(repeatedKeys({ older: olderParts, newer: part.profile, isSeries: true }), [part]);
    }
  }
}

function gapsIn(partitions: Found[]): Drift[] {
  const steps = partitions.flatMap(({ matches, files }) => (files.length > 0 ? `${matches[0]?.pattern.literal}/` : []));
  const inside = partitions.map(({ files }) => [...new Set(files.map(subPartitionOf))].filter(Boolean));
  return [...skippedSteps(steps, steps.at(-1) ?? ""), ...lostSubPartitions(inside.slice(0, -1), inside.at(-1) ?? [])];
}

/** Over a network, more history is not worth its downloads unless all values were asked for. */
async function readEarlier(partitions: Found[], run: Run): Promise<TableScan[][]> {
  const all: TableScan[][] = [];
  for (const { files } of partitions) {
    const tables: TableScan[] = [];
    const affordable = files.filter(({ entry }) => run.settings.values === "all" || !isUri(entry.location));
    await run.reader.each(affordable, async (file) => {
      // Nobody asked for these to be checked, so one that is out of reach only shortens the history.
      const old = await readOlder(file, run, { needs: "profile" }).catch(() => undefined);
      tables.push(...(old?.tables ?? []));
    });
    all.push(tables);
  }
  return all;
}
