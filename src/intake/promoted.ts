// What an arrival's values are compared with: the files of its series that were promoted last.
import type { Expectation } from "../checks/expectation.js";
import { changeOf } from "../checks/index.js";
import { coverageOf, valueDrifts } from "../checks/value-drift.js";
import type { DataFile } from "../discover/find.js";
import { seriesOf, templateOf } from "../discover/templates.js";
import type { Run } from "../engine/run.js";
import { HISTORY_LENGTH, History } from "../plan/history.js";
import type { Change } from "../report/change.js";
import { naturalOrder } from "../schema/order.js";
import type { Coverage } from "../schema/profile.js";
import type { TableScan } from "../schema/scan.js";
import type { Entry } from "../storage/store.js";
import { groupBy, obtain } from "../support/collections.js";
import { StorageError } from "../support/errors.js";
import { untagged } from "./names.js";
import type { Place } from "./place.js";
import type { Places } from "./places.js";

/** Under `values: auto`, no more of a series' older files are fetched from a bucket once they add up to this. */
const REMOTE_BYTES = 64 * 1024 * 1024;

interface Listed {
  /** Within its place, and without the tag that a second file of one name gets. */
  path: string;
  entry: Entry;
}

export interface PromotedSeries {
  /** Oldest first. */
  history: TableScan[];
  /** Of the promoted files and of those that wait, as files that arrive together leave no gap. */
  paths: string[];
  /** The promoted files cannot be listed or read, as with a role that may only write there. */
  isOutOfReach?: true;
}

/** Each series is read once in a run, before any of its arrivals moves, so all of them meet the same history. */
export class Promoted {
  private readonly listings = new Map<string, Promise<Map<string, Listed[]>>>();
  private readonly series = new Map<string, Promise<PromotedSeries>>();

  constructor(
    private readonly places: Places,
    private readonly run: Run,
  ) {}

  /** `path` is the arrival's, within the landing place; `asked` says how its tables are chosen. */
  seriesOf(path: string, dataset: string, asked: DataFile, expected: Expectation): Promise<PromotedSeries> {
    if (this.run.settings.values === "off") return Promise.resolve({ history: [], paths: [] });
    return obtain(this.series, `${dataset}\0${seriesOf(path).key}`, () =>
      this.read(path, asked, expected).catch((error: unknown) => {
        if (!(error instanceof StorageError)) throw error;
        return { history: [], paths: [], isOutOfReach: true };
      }),
    );
  }

  private async read(path: string, asked: DataFile, expected: Expectation): Promise<PromotedSeries> {
    const target = this.places["promote-to"];
    // In this order, a file that another run moves meanwhile is seen in one place or the other.
    const waiting = seriesOf(path).isSeries ? await this.list(this.places.from, path) : [];
    const promoted = await this.list(target, path);
    const history: TableScan[] = [];
    let bytes = 0;
    for (const { path: name, entry } of promoted.toSorted(oldestFirst).slice(-HISTORY_LENGTH).reverse()) {
      if (bytes > REMOTE_BYTES && !target.isLocal && this.run.settings.values !== "all") break;
      bytes += entry.size ?? 0;
      const file = { ...asked, path: name, entry: target.unpinned(entry), store: target.store, needsTable: false };
      history.unshift(...(await new History(this.run, { expected }).read(file, "profile")).tables);
    }
    return { history, paths: [...promoted, ...waiting].map((each) => each.path) };
  }

  /** The files of the path's series in a place. */
  private async list(place: Place, path: string): Promise<Listed[]> {
    const { root, folders } = templateOf(path, "");
    const depth = folders.split("/").length - root.split("/").length;
    const bySeries = await obtain(this.listings, `${place.location}\0${root}\0${depth}`, async () => {
      const entries = await filesBelow(place, place.locate(root.replace(/\/$/, "")), depth);
      const listed = entries.map((entry) => ({ path: untagged(place.pathOf(entry.location) ?? ""), entry }));
      return groupBy(listed, (each) => seriesOf(each.path).key);
    });
    return bySeries.get(seriesOf(path).key) ?? [];
  }
}

const oldestFirst = (a: Listed, b: Listed): number =>
  naturalOrder(a.path, b.path) || (a.entry.modified ?? 0) - (b.entry.modified ?? 0);

async function filesBelow(place: Place, folder: string, depth: number): Promise<Entry[]> {
  const { files, folders } = await place.store.list(folder, { deep: depth > 0 });
  const found = [files];
  for (const subfolder of depth > 0 ? folders : []) found.push(await filesBelow(place, subfolder, depth - 1));
  return found.flat();
}

/** How an arrival's table differs in its values. `path` is the arrival's, within the landing place. */
export function sincePromoted(
  table: TableScan,
  path: string,
  { history: all, paths, isOutOfReach }: PromotedSeries,
  expected: Expectation,
): { changes: Change[]; coverage: Coverage | undefined } {
  const history = all.filter(({ schema }) => schema.table === table.schema.table);
  if (history.length === 0) return { changes: [], coverage: isOutOfReach && "unread" };
  const sheet = table.schema.table === undefined ? "" : `#${table.schema.table}`;
  const found = valueDrifts(
    { ...expected, origin: "siblings", history, series: paths },
    { ...table, path: path + sheet },
  );
  const changes = found.map((each) => changeOf("VALUE_DRIFT", each));
  return { changes, coverage: coverageOf([table, ...history]) };
}
