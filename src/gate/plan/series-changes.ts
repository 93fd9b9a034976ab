// What it means for a series when one of its files is edited or deleted.

import { byPath, naturalOrder } from "../../model/order.js";
import type { Change } from "../../model/report/change.js";
import { obtain } from "../../support/collections.js";
import { folderPrefix } from "../../support/paths.js";
import { changeOf } from "../checks/index.js";
import type { DataFile } from "../discover/find.js";
import { seriesOf } from "../discover/templates.js";
import type { RestOfSeries } from "../engine/job.js";
import type { History } from "./history.js";

const PART = /(^|[/_-])((part|chunk|shard|batch)[-_.]?\d|[\da-f]{8}-[\da-f]{4}-)[^/]*$/i;

export const memberDeleted = (severity: "warning" | "notice", detail: string): Change =>
  changeOf("DROPPED_DATASET", { severity, detail });

export const OTHERS_REMAIN = "The file is gone, while others of its dataset remain.";

/** Tells what the loss of a file is to a series that keeps some of its files and gains others. */
export function deletionsFrom(kept: string[], added: string[]): (path: string) => Change {
  const [oldest] = kept.toSorted(naturalOrder);
  const rewritten = new Set(added.filter((path) => PART.test(path)).map(folderPrefix));
  return (path) => {
    if (PART.test(path) && rewritten.has(folderPrefix(path)))
      return memberDeleted("notice", "The part is gone, and its folder has new parts.");
    return oldest === undefined || naturalOrder(path, oldest) < 0
      ? memberDeleted("notice", "The file is gone. It was older than all that remain of its series.")
      : memberDeleted("warning", "The file is gone, while older ones of its series remain.");
  };
}

const ON_EACH_SIDE = 3;
const unchangedIn = new WeakMap<DataFile[], DataFile[]>();

/** The unchanged files nearest to an edited one. A change that edits most of a series repairs nothing. */
export async function restOfSeries(
  file: DataFile,
  series: DataFile[],
  isUnchanged: (file: DataFile) => boolean,
  history: History,
): Promise<RestOfSeries> {
  const unchanged = obtain(unchangedIn, series, () => series.filter(isUnchanged).sort(byPath));
  if (!seriesOf(file.path).isSeries || 2 * unchanged.length <= series.length) return { before: [], after: [] };
  let [at, end] = [0, unchanged.length];
  while (at < end) {
    const middle = (at + end) >> 1;
    if (byPath(unchanged[middle] as DataFile, file) < 0) at = middle + 1;
    else end = middle;
  }
  const tablesOf = (files: DataFile[]) => Promise.all(files.map(async (each) => (await history.read(each)).tables));
  return {
    before: await tablesOf(unchanged.slice(Math.max(0, at - ON_EACH_SIDE), at).reverse()),
    after: await tablesOf(unchanged.slice(at, at + ON_EACH_SIDE)),
  };
}
