// What it means for a series when one of its files is edited or deleted.

import { byPath, naturalOrder } from "../../model/order.js";
import { obtain } from "../../support/collections.js";
import { folderPrefix } from "../../support/paths.js";
import type { Deletion } from "../checks/dropped-dataset.js";
import type { DataFile } from "../discover/find.js";
import { seriesOf } from "../discover/templates.js";
import type { RestOfSeries } from "../engine/job.js";
import type { History } from "./history.js";

const PART = /(^|[/_-])((part|chunk|shard|batch)[-_.]?\d|[\da-f]{8}-[\da-f]{4}-)[^/]*$/i;

/** Tells what the loss of a file is to a series that keeps some of its files and gains others. */
export function deletionsFrom(kept: string[], added: string[]): (path: string) => Deletion {
  const [oldest] = kept.toSorted(naturalOrder);
  const rewritten = new Set(added.map(folderPrefix));
  return (path) => {
    if (PART.test(path) && rewritten.has(folderPrefix(path))) return "replaced-part";
    return oldest === undefined || naturalOrder(path, oldest) < 0 ? "oldest" : "inside-series";
  };
}

const ON_EACH_SIDE = 3;
const unchangedIn = new WeakMap<DataFile[], DataFile[]>();

/** The unchanged files nearest to an edited one, in a sorted series. A change that edits most of a series repairs nothing. */
export async function restOfSeries(
  file: DataFile,
  series: DataFile[],
  isUnchanged: (file: DataFile) => boolean,
  history: History,
): Promise<RestOfSeries> {
  const unchanged = obtain(unchangedIn, series, () => series.filter(isUnchanged));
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
