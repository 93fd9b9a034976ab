// `diff`: one file or folder against another.

import { withoutExtension } from "../../formats/names.js";
import { partitionsOf } from "../../model/partitions.js";
import { baseName } from "../../support/paths.js";
import type { Expectation } from "../checks/expectation.js";
import type { DataFile, Found } from "../discover/find.js";
import type { Job } from "../engine/job.js";
import type { ReportBuilder } from "../engine/report-builder.js";
import type { Run } from "../engine/run.js";
import { History } from "../plan/history.js";
import type { FileSets } from "../plan/placement.js";
import { type Collecting, checkInferred } from "./inferred.js";

/** One file or table, named as such. */
const isSingle = ({ files: [file, other], matches: [match] }: Found): boolean =>
  !other && file !== undefined && (file.tableFolder !== undefined || file.entry.location === match?.pattern.literal);

/** Hive keys on the way to a side say where it is kept, not what it holds. */
function ignoringKeysAbove(sides: Found[]): (expectation: Expectation) => Expectation {
  const names = new Set(sides.flatMap(({ files }) => partitionsOf(`${files[0]?.root}/`)).map(({ name }) => name));
  const ignored = Array.from(names, (name) => ({ name, type: "Null", optional: true }));
  return (expectation) => ({
    ...expectation,
    partitions: [...expectation.partitions.filter(({ name }) => !names.has(name)), ...ignored],
  });
}

/** Pairs files by their path below the folder that was named. `series` names two partitions that follow one another. */
function fileSetsOf(from: Found, to: Found, series?: string): FileSets {
  const label = series ?? (baseName(to.files[0]?.root ?? "").replace(/^\.*$/, "") || "data");
  const places = new Map<DataFile, string>();
  for (const side of [from, to]) {
    for (const file of side.files) {
      const below = isSingle(side) ? baseName(file.path) : file.path.slice(file.root === "" ? 0 : file.root.length + 1);
      places.set(file, `${label}/${below}`);
    }
  }
  const placeOf = (file: DataFile): string => places.get(file) ?? file.path;
  const [[old], [first]] = [from.files, to.files];
  // A table keeps its name from one version to the next.
  if (series !== undefined && first?.tableFolder?.version) places.set(first, `${label}/${label}`);
  // The dataset is named after the target, so that its name does not change with the baseline.
  if (isSingle(from) && isSingle(to) && old && first) places.set(old, placeOf(first));

  const byPlace = new Map(from.files.map((file) => [placeOf(file), file]));
  const byStem = new Map(from.files.map((file) => [withoutExtension(placeOf(file)), file]));
  const oldVersionOf = (file: DataFile): DataFile | undefined =>
    isSingle(from) ? old : (byPlace.get(placeOf(file)) ?? byStem.get(withoutExtension(placeOf(file))));
  const matched = new Set(to.files.map(oldVersionOf));
  return {
    ...{ placeOf, oldVersionOf, fixed: label, newer: to.files, areNamed: true },
    deleted: isPart(from, to) ? [] : from.files.filter((file) => !matched.has(file)),
    olderAround: async () => from.files,
  };
}

/** One file against a folder stands for a part of it. */
const isPart = (from: Found, to: Found): boolean => isSingle(to) && !isSingle(from);

/** How `diff --previous` differs from the comparison of any two paths. */
export interface AsPartitions extends Pick<Collecting, "onTable"> {
  series: string;
  history: History;
  adjust(job: Job, file: DataFile): Promise<Job>;
}

/** Gives each newer table's dataset, by its path. */
export async function comparePaths(
  from: Found,
  to: Found,
  builder: ReportBuilder,
  run: Run,
  partitions?: AsPartitions,
) {
  const { errors } = builder;
  errors.push(...from.errors, ...to.errors, ...run.reader.unmatched(from), ...run.reader.unmatched(to));
  const history = partitions?.history ?? new History(run, { errors, mustBeReadable: true });
  const sets = fileSetsOf(from, to, partitions?.series);
  const withoutKeys = ignoringKeysAbove([from, to]);
  const adjust =
    partitions?.adjust ??
    ((job: Job) => ({
      ...job,
      predecessors: job.predecessors?.map((each) => ({ ...each, expectation: withoutKeys(each.expectation) })),
    }));
  let hasStranger = false;
  const datasets = await checkInferred(sets, history, builder, run, {
    adjust(job, file) {
      // The partition before is still there.
      if (partitions && job.deletion === "harmless") return undefined;
      return job.predecessors ? adjust(job, file) : job;
    },
    isSure: () => errors.length === 0,
    onTable(table, job, isPaired) {
      hasStranger ||= !isPaired;
      partitions?.onTable?.(table, job, isPaired);
    },
  });
  // Only reading shows that a side's files hold no data.
  errors.push(...run.reader.unmatched(from), ...run.reader.unmatched(to));
  if (isPart(from, to) && hasStranger && errors.length === 0) {
    const reason = "The baseline has several tables, and none is like this one. Name the one to compare with.";
    errors.push({ file: to.files[0]?.path ?? null, reason });
  }
  return datasets;
}
