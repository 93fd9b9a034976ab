// Places the new and deleted files of a change among the older ones, where no contract says which belong together.

import { byPath } from "../../model/order.js";
import type { FileError } from "../../model/report/report.js";
import type { TableScan } from "../../model/scan.js";
import { groupBy, obtain } from "../../support/collections.js";
import type { Deletion } from "../checks/dropped-dataset.js";
import { expectTable } from "../checks/expectation.js";
import type { DataFile } from "../discover/find.js";
import { familiesOf, type Placed } from "../discover/grouping.js";
import { forComparison, readOptionsFor } from "../engine/read-options.js";
import type { Run } from "../engine/run.js";
import type { Waivers } from "../excuses/waivers.js";
import { type History, isMove } from "./history.js";
import { areParts, Neighbours, type Places } from "./neighbours.js";
import { deletionsFrom } from "./series-changes.js";

/** The two sets of files that are compared: a change and its base, or the two sides of `diff`. */
export interface FileSets extends Places {
  newer: DataFile[];
  oldVersionOf(file: DataFile): DataFile | undefined;
  /** The older files that are no more, and are no newer file's old version. */
  deleted: DataFile[];
  /** The older files that these may belong with, deleted ones included. */
  olderAround(files: DataFile[]): Promise<DataFile[]>;
  /** New files beside these that are checked elsewhere. */
  otherNew?: DataFile[];
  /** For the files of `olderAround`. */
  isUnchanged?(old: DataFile): boolean;
  /** Whether the file is a table of its own however it is named, as a dbt seed is. */
  standsAlone?(file: DataFile, evenInSeries: boolean): boolean;
  /**
   * Someone named the two sides, as in `diff`. Other paths are then no move, a likeness of names is no guess, and a
   * baseline of one table is compared with whatever the other side holds.
   */
  areNamed?: boolean;
  waivers?: Waivers | undefined;
}

/** A table as it is grouped into a dataset. */
export interface GroupedTable extends Placed {
  file: DataFile;
}

export const grouped = (
  { placeOf, fixed }: Places,
  file: DataFile,
  { schema }: TableScan,
  isNew = false,
): GroupedTable => ({
  path: placeOf(file) + (schema.table === undefined ? "" : `#${schema.table}`),
  ...{ fixed, schema, isNew, file },
});

/** The older files that a new one is held to, and what ties it to them. */
export interface Kin {
  files: DataFile[];
  by: "series" | "columns" | "likeness";
}

export class Placement implements Places {
  readonly fixed: string;
  readonly deleted: Set<DataFile>;
  readonly kin = new Map<DataFile, Kin>();
  /** The deleted files that leave others of their dataset behind. */
  readonly deletions = new Map<DataFile, Deletion>();
  /** New files, and the deleted one whose place each takes. */
  private readonly replaced = new Map<DataFile, DataFile>();
  /** The new files that were read to place them. */
  readonly firstReads = new Map<DataFile, TableScan[]>();

  private constructor(
    readonly sets: FileSets,
    readonly neighbours: Neighbours,
    private readonly history: History,
    private readonly run: Run,
  ) {
    this.fixed = sets.fixed;
    this.deleted = new Set(sets.deleted);
  }

  static async of(sets: FileSets, history: History, run: Run): Promise<Placement> {
    const added = sets.newer.filter((file) => !sets.oldVersionOf(file));
    const older = await sets.olderAround([...added, ...sets.deleted]);
    const neighbours = new Neighbours(older, [...added, ...(sets.otherNew ?? [])], sets, history);
    const placement = new Placement(sets, neighbours, history, run);
    const unplaced: DataFile[] = [];
    for (const file of added) if (!(await placement.placeByPath(file))) unplaced.push(file);
    const lone = await placement.placeDeleted(added);
    await placement.placeByColumns(unplaced, lone, sets.areNamed ? older : undefined);
    if (sets.areNamed && added.length === sets.newer.length) await placement.holdAllToOnlyDataset(added);
    placement.findReplacements();
    return placement;
  }

  readonly placeOf = (file: DataFile): string => this.neighbours.placeOf(file);

  /** Gives whether the file needs no reading to be placed. */
  private async placeByPath(file: DataFile): Promise<boolean> {
    if (this.sets.standsAlone?.(file, true)) return true;
    const isAlone = this.sets.standsAlone?.(file, false) === true;
    const like = this.sets.areNamed || isAlone ? [] : await this.neighbours.likeFolders(file);
    const kin: Kin =
      like.length > 0 ? { files: like, by: "columns" } : { files: this.neighbours.series(file), by: "series" };
    if (kin.files.length > 0) this.kin.set(file, kin);
    return this.kin.has(file) || isAlone;
  }

  /** Gives the deleted files that only their columns could tie to others. */
  private async placeDeleted(added: DataFile[]): Promise<DataFile[]> {
    const { neighbours, deleted, deletions, sets } = this;
    const keptOf = new Map<DataFile[], DataFile[]>();
    const kept = (files: DataFile[]) => obtain(keptOf, files, () => files.filter((file) => !deleted.has(file)));
    const addedTo = groupBy(added, (file) => neighbours.seriesOf(file).key);
    const bySeries = new Map<DataFile[], (path: string) => Deletion>();
    const lone: DataFile[] = [];
    for (const file of deleted) {
      if (sets.standsAlone?.(file, true)) continue;
      const series = neighbours.series(file);
      const gained = (series.length > 0 && addedTo.get(neighbours.seriesOf(file).key)) || [];
      if (!sets.areNamed && kept(await neighbours.likeFolders(file)).length > 0) {
        deletions.set(file, "in-like-folder");
      } else if (kept(series).length + gained.length > 0) {
        const pathsOf = (files: DataFile[]) => files.map(({ path }) => path);
        const deletion = obtain(bySeries, series, () => deletionsFrom(pathsOf(kept(series)), pathsOf(gained)));
        deletions.set(file, deletion(file.path));
      } else if (!sets.standsAlone?.(file, false)) lone.push(file);
    }
    return lone;
  }

  /** Sorts files that are in no series into datasets, as `init` would. With `all`, none of the older ones is left unread. */
  private async placeByColumns(added: DataFile[], lone: DataFile[], all?: DataFile[]): Promise<void> {
    const { neighbours, history, deleted, run } = this;
    const tables: GroupedTable[] = [];
    await run.reader.each(added, async (file) => {
      for (const table of await this.readFirst(file)) tables.push(grouped(this, file, table, true));
    });
    const readOld = async (file: DataFile): Promise<void> => {
      for (const table of (await history.read(file)).tables) tables.push(grouped(this, file, table));
    };
    const versions = new Set(added.length + lone.length === 0 ? this.sets.newer.map(this.sets.oldVersionOf) : []);
    await run.reader.each(all?.filter((file) => !versions.has(file)) ?? lone, readOld);
    const withData = [...new Set(tables.map(({ file }) => file))];
    if (!all)
      await run.reader.each(
        neighbours.nearest(withData, (old) => !deleted.has(old)),
        readOld,
      );

    for (const family of familiesOf(tables)) {
      const filesOf = (isNew: boolean) => [
        ...new Set(family.tables.filter((each) => each.isNew === isNew).map(({ file }) => file)),
      ];
      const [older, newer] = [filesOf(false), filesOf(true)];
      const kept = older.filter((file) => !deleted.has(file));
      // One file stood for each series.
      const series = new Set(all ? [] : older.map((file) => neighbours.series(file)));
      const files = [...new Set([...older, ...[...series].flat()])].sort(byPath);
      for (const file of older.length > 0 ? newer.filter((each) => !this.kin.has(each)) : []) {
        const isSure = all || kept.length === 0 || areParts(this.placeOf(file), this.placeOf(kept.at(-1) as DataFile));
        const isSeries = neighbours.seriesOf(older[0] as DataFile).isSeries;
        // Under another name it may be another model or region, whose values are its own.
        const isBeside = !isSure && isSeries && neighbours.joinsOnlySeries(file);
        this.kin.set(file, {
          files,
          by: isBeside ? "columns" : !isSure ? "likeness" : isSeries ? "series" : "columns",
        });
      }
      for (const file of kept.length > 0 ? older : []) if (deleted.has(file)) this.deletions.set(file, "member");
    }
  }

  /** Whatever goes wrong here goes wrong again when the file is evaluated, and is reported then. */
  private async readFirst(file: DataFile): Promise<TableScan[]> {
    const { reader, settings } = this.run;
    const likest = this.neighbours.alike(file).at(-1);
    const hint = likest && (await this.history.read(likest)).tables.at(-1);
    const options = {
      ...readOptionsFor(settings, hint && expectTable(hint, settings.policy)),
      ...forComparison(file, settings, "profile"),
    };
    const errors: FileError[] = [];
    const tables = await reader.tables(file, options, { errors, onPassedOver() {} }).catch(() => []);
    if (tables.length > 0 && errors.length === 0) this.firstReads.set(file, tables);
    return tables;
  }

  private async holdAllToOnlyDataset(added: DataFile[]): Promise<void> {
    if (this.kin.size > 0) return;
    const tables = (await this.history.tablesRead()).map((table) => grouped(this, table.file, table));
    const [only, other] = familiesOf(tables);
    if (!only || other) return;
    const files = [...new Set(only.tables.map(({ file }) => file))];
    const by = this.neighbours.seriesOf(files[0] as DataFile).isSeries ? "series" : "columns";
    for (const file of added) this.kin.set(file, { files, by });
  }

  /** A dataset's only file is gone and one other has come, under a name that its readers will not find. */
  private findReplacements(): void {
    const single = [...this.kin].filter(([, { files }]) => files.length === 1);
    for (const [old, successors] of groupBy(single, ([, { files }]) => files[0] as DataFile)) {
      const [[file], other] = successors as [[DataFile, Kin], unknown];
      if (!other && this.deleted.has(old) && isMove(this.placeOf(old), this.placeOf(file)))
        this.replaced.set(file, old);
    }
    for (const old of this.replaced.values()) this.deleted.delete(old);
    // Where new files are held to a deleted one, its dataset goes on.
    for (const old of [...new Set(Array.from(this.kin.values(), ({ files }) => files))].flat())
      if (this.deleted.has(old) && !this.deletions.has(old)) this.deletions.set(old, "member");
  }

  oldVersionOf(file: DataFile): DataFile | undefined {
    return this.sets.oldVersionOf(file) ?? this.replaced.get(file);
  }
}
