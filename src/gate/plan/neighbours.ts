// Which older files a new or deleted file belongs with, where no contract says so.

import { extensionOf } from "../../formats/names.js";
import { byPath, naturalOrder } from "../../model/order.js";
import { tableRootOf } from "../../model/partitions.js";
import { groupBy, obtain } from "../../support/collections.js";
import { baseName, folderPrefix } from "../../support/paths.js";
import { withoutEnding } from "../discover/covers.js";
import type { DataFile } from "../discover/find.js";
import { familiesOf, SPLIT } from "../discover/grouping.js";
import { folderPatternOf, isSeriesFolder, type Series, seriesOf } from "../discover/templates.js";
import { HISTORY_LENGTH, type History } from "./history.js";

/** In a folder of files that form no series, a file is likened only to this many on each side of it, by name. */
const NEAREST = 50;

const FEWEST_LIKE_FOLDERS = 3;

/** `mnist_train` and `mnist_test`, `1` and `2`, or any two files of one partitioned table. */
export function areParts(a: string, b: string): boolean {
  if (tableRootOf(a) !== undefined && tableRootOf(a) === tableRootOf(b)) return true;
  const [one, other] = [a, b].map((path) => withoutEnding(baseName(path)).toLowerCase());
  const restOf = (stem = ""): string | undefined => {
    const rest = stem.replace(SPLIT, "").replace(/(?<![a-z])of(?![a-z])|\P{L}/gu, "");
    return rest === "" || stem.search(SPLIT) >= 0 ? rest : undefined;
  };
  return restOf(one) !== undefined && restOf(one) === restOf(other);
}

/** `players/games.csv` for `players/ann/games.csv`; nothing where the folder is a date or a partition. */
export function withoutOwnFolder(path: string): string | undefined {
  const cut = path.lastIndexOf("/");
  const start = path.lastIndexOf("/", cut - 1) + 1;
  const isOwn = cut > start && !isSeriesFolder(path.slice(start, cut));
  return isOwn ? path.slice(0, start) + path.slice(cut + 1) : undefined;
}

/** Where files lie as they are grouped, which need not be their paths. */
export interface Places {
  placeOf(file: DataFile): string;
  /** The leading folder of every place, which is part of no series. */
  fixed: string;
}

export class Neighbours {
  private readonly bySeries: Map<string, DataFile[]>;
  private readonly inLikeFolders: Map<string | undefined, DataFile[]>;
  private readonly agreements = new Map<string, Promise<boolean>>();
  private readonly lists = new Map<string, DataFile[]>();
  private readonly stems: Map<string, DataFile[]>;
  private seriesByFolder: Map<string, Series[]> | undefined;
  private readonly moved = new Map<DataFile, string>();

  constructor(
    private readonly older: DataFile[],
    newer: DataFile[],
    private readonly places: Places,
    private readonly history: History,
  ) {
    this.older = older.toSorted((a, b) => naturalOrder(places.placeOf(a), places.placeOf(b)));
    this.bySeries = groupBy(this.older, (file) => this.seriesOf(file).key);
    this.inLikeFolders = groupBy(this.older, (file) => withoutOwnFolder(places.placeOf(file)));
    this.stems = groupBy([...older, ...newer], (file) => withoutEnding(places.placeOf(file)));
    this.placeAmongPartitions(newer);
  }

  readonly placeOf = (file: DataFile): string => this.moved.get(file) ?? this.places.placeOf(file);

  seriesOf(file: DataFile) {
    return seriesOf(this.placeOf(file), this.places.fixed);
  }

  /** Puts a file whose partition keys are renamed or lost among the partitions, so that it is compared with them. */
  private placeAmongPartitions(newer: DataFile[]): void {
    const partitioned = this.older.map(this.placeOf).filter((place) => tableRootOf(place) !== undefined);
    if (partitioned.length === 0) return;
    const folders = new Set(this.older.map((file) => this.seriesOf(file).folders));
    const byFolder = new Map(partitioned.map((place) => [folderPatternOf(place), place]));
    for (const file of newer.filter((each) => !folders.has(this.seriesOf(each).folders))) {
      const other = byFolder.get(folderPatternOf(this.placeOf(file)));
      if (other) this.moved.set(file, folderPrefix(other) + baseName(this.placeOf(file)));
    }
  }

  withKey(key: string): DataFile[] {
    return this.bySeries.get(key) ?? [];
  }

  /** The older files that differ from this one only in a number, a date, letter case or the ending. */
  alike(file: DataFile): DataFile[] {
    const [place, { key }] = [this.placeOf(file), this.seriesOf(file)];
    // Beside a file of the same name, one with another ending is its copy or its metadata.
    const hasTwin = (this.stems.get(withoutEnding(place))?.length ?? 0) > 1;
    return obtain(this.lists, `${hasTwin} ${extensionOf(place)} ${key}`, () => {
      const alike = this.bySeries.get(key) ?? [];
      const sameFormat = alike.filter((old) => extensionOf(this.placeOf(old)) === extensionOf(place));
      return sameFormat.length > 0 || hasTwin ? sameFormat : alike;
    });
  }

  /** The older files of its dated or partitioned series. Files of one series get the same list. */
  series(file: DataFile): DataFile[] {
    const { isSeries, pattern } = this.seriesOf(file);
    if (!isSeries) return [];
    const alike = this.alike(file);
    // `sp500-2000.csv` is not the next of `sp500.csv`, but a file may move into its first partition.
    if (tableRootOf(this.placeOf(file)) !== undefined) return alike;
    return obtain(this.lists, `${alike.length} ${pattern}`, () => alike.filter((old) => this.seriesOf(old).isSeries));
  }

  /** Whether it is dated, and lies among the files of just one dated series. */
  joinsOnlySeries(file: DataFile): boolean {
    const { folders, isSeries } = this.seriesOf(file);
    this.seriesByFolder ??= groupBy(
      Array.from(this.bySeries.values(), (files) => this.seriesOf(files.at(-1) as DataFile)).filter(
        (each) => each.isSeries,
      ),
      (each) => each.folders,
    );
    return isSeries && this.seriesByFolder.get(folders)?.length === 1;
  }

  /** The files of the same name in the folders beside its own, if they hold one kind of table. */
  async likeFolders(file: DataFile): Promise<DataFile[]> {
    const place = withoutOwnFolder(this.placeOf(file));
    const files = this.inLikeFolders.get(place) ?? [];
    if (place === undefined || files.length < FEWEST_LIKE_FOLDERS) return [];
    const agree = await obtain(this.agreements, place, async () => {
      const read = await Promise.all(files.slice(-HISTORY_LENGTH).map((each) => this.history.read(each)));
      const sample = read.flatMap(({ tables }) => tables.slice(0, 1)).map((table) => ({ ...table, fixed: "" }));
      if (!familiesOf(sample).some(({ tables }) => tables.length >= FEWEST_LIKE_FOLDERS)) return false;
      for (const each of files) this.moved.set(each, place);
      return true;
    });
    if (agree) this.moved.set(file, place);
    return agree ? files : [];
  }

  /** The older files whose columns may tie them to these: those nearest by name, and of a series only its newest. */
  nearest(files: DataFile[], isWanted: (old: DataFile) => boolean): DataFile[] {
    const folders = new Set(files.map((file) => folderPatternOf(this.placeOf(file))));
    const candidates = [...this.bySeries.values()]
      .flatMap((alike) => [...groupBy(alike.filter(isWanted), (old) => this.seriesOf(old).pattern).values()])
      .flatMap((alike) => (this.seriesOf(alike[0] as DataFile).isSeries ? alike.slice(-1) : alike))
      .filter((old) => folders.has(folderPatternOf(this.placeOf(old))));
    const [given, isCandidate] = [new Set(files), new Set(candidates)];
    const all = [...new Set([...candidates, ...files])].sort(byPath);
    const near = all.flatMap((file, at) => (given.has(file) ? all.slice(Math.max(0, at - NEAREST), at + NEAREST) : []));
    return [...new Set(near)].filter((file) => isCandidate.has(file));
  }
}
