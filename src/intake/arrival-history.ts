// What an arrival is compared with, besides its contract: the files of its series that were promoted last.
import type { DataFile } from "../gate/discover/find.js";
import { seriesOf, templateOf } from "../gate/discover/templates.js";
import type { Predecessor } from "../gate/engine/job.js";
import { leftToContract } from "../gate/excuses/declared.js";
import type { DeclaredDataset } from "../gate/excuses/exemptions.js";
import { History } from "../gate/plan/history.js";
import { naturalOrder } from "../model/order.js";
import type { Change } from "../model/report/change.js";
import type { Entry } from "../storage/store.js";
import { groupBy, obtain } from "../support/collections.js";
import type { Lake } from "./lake.js";
import { untagged } from "./names.js";
import type { Place } from "./place.js";

/** What the promoted files may have had before the contract was edited to let a change through. */
const SET_BY_CONTRACT: readonly string[] = ["DROPPED_COLUMN", "COLUMN_ORDER", "NULL_IN_REQUIRED_COLUMN"];

interface Promoted extends DataFile {
  /** Within the promoted place, and without the tag that a kept namesake has. */
  name: string;
}

/** One dataset's past. Each series is read once in a run, before any of its arrivals moves. */
export class ArrivalHistory {
  /** The differences from the promoted files that the contract answers for. */
  readonly covers: (change: Change) => boolean;
  private readonly history: History;
  private readonly bySeries = new Map<string, Promise<Predecessor[]>>();
  private readonly waiting = new Map<string, Promise<Map<string, string[]>>>();
  private promoted:
    | Promise<{ all: Promoted[]; byName: Map<string, Promoted>; bySeries: Map<string, Promoted[]> }>
    | undefined;

  constructor(
    private readonly lake: Lake,
    private readonly name: string,
    { dataset, expectation }: DeclaredDataset,
  ) {
    this.history = new History(lake.run, { expected: expectation, policy: expectation.policy });
    const isDeclared = leftToContract(dataset, expectation.policy.ignoreCase);
    this.covers = (change) =>
      SET_BY_CONTRACT.includes(change.drift_status) ||
      (change.drift_status === "FORMAT_CHANGED"
        ? dataset.layout !== undefined && change.aspect !== "null"
        : isDeclared(change));
  }

  /** `path` is within the landing place. */
  async predecessorsOf(path: string): Promise<Predecessor[]> {
    const { key, isSeries } = seriesOf(path);
    // In this order, a file that another run moves meanwhile is seen in one place or the other.
    const waiting = isSeries ? await this.waitingBeside(path) : [];
    this.promoted ??= this.listPromoted();
    const { all, byName, bySeries } = await this.promoted;
    const version = byName.get(path);
    if (version) return this.history.of({ version });
    const series = isSeries ? bySeries.get(key) : undefined;
    if (!series) return obtain(this.bySeries, "", () => this.history.of({ neighbours: all }));
    return obtain(this.bySeries, key, () => {
      // Files that arrive together leave no gap.
      const paths = [...series.map((file) => file.path), ...waiting.map((each) => this.lake.index.match(each).knownAs)];
      return this.history.of({ series, paths });
    });
  }

  private async listPromoted() {
    const files = await this.lake.filesOf(this.name);
    const names = new Set(files.map(({ name }) => name));
    // In `orders.20260104.csv` what looks like a tag is a date.
    const asLanded = (name: string): string => (names.has(untagged(name)) ? untagged(name) : name);
    const all = files
      .map((file) => ({ ...file, name: asLanded(file.name), path: this.lake.index.match(file.name).knownAs }))
      .sort((a, b) => naturalOrder(a.name, b.name) || (a.entry.modified ?? 0) - (b.entry.modified ?? 0));
    const byName = new Map(all.map((file) => [file.name, file]));
    return { all, byName, bySeries: groupBy(all, ({ name }) => seriesOf(name).key) };
  }

  /** The paths of its series in the landing place. */
  private async waitingBeside(path: string): Promise<string[]> {
    const { from } = this.lake.places;
    const { root, folders } = templateOf(path, "");
    const depth = folders.split("/").length - root.split("/").length;
    const bySeries = await obtain(this.waiting, `${root}\0${depth}`, async () => {
      const entries = await filesBelow(from, from.locate(root.replace(/\/$/, "")), depth);
      return groupBy(
        entries.flatMap(({ location }) => from.pathOf(location) ?? []),
        (each) => seriesOf(each).key,
      );
    });
    return bySeries.get(seriesOf(path).key) ?? [];
  }
}

async function filesBelow(place: Place, folder: string, depth: number): Promise<Entry[]> {
  const { files, folders } = await place.store.list(folder, { deep: depth > 0 });
  const found = [files];
  for (const subfolder of depth > 0 ? folders : []) found.push(await filesBelow(place, subfolder, depth - 1));
  return found.flat();
}
