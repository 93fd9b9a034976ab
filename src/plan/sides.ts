// Compares two sets of files that no contract speaks of: each with its older version, or with the dataset that it joins.

import { type Expectation, expectTable } from "../checks/expectation.js";
import { areNamedAlike } from "../discover/grouping.js";
import { seriesOf } from "../discover/templates.js";
import { tryEvaluate } from "../engine/evaluate.js";
import type { Job, Predecessor } from "../engine/job.js";
import { readOptionsFor } from "../engine/read-options.js";
import { coverageIn, type ReportBuilder } from "../engine/report-builder.js";
import type { Run } from "../engine/run.js";
import type { Waivers } from "../excuses/waivers.js";
import { documentFormat, extensionOf } from "../formats/names.js";
import { fileError } from "../report/file-error.js";
import type { FileError } from "../report/report.js";
import { interner } from "../schema/intern.js";
import type { TableScan } from "../schema/scan.js";
import { groupBy, obtain } from "../support/collections.js";
import { type FileResult, type Recording, recordResults } from "./dataset-results.js";
import {
  type GroupedFile,
  type GroupedTable,
  grouped,
  type InferredDataset,
  inferDatasets,
  Neighbours,
} from "./inferred-datasets.js";
import { baseVersion, isMove, type OlderFile, readHistory, readOlder, siblings } from "./predecessors.js";

export interface Sides extends Pick<Recording, "taken" | "mustAgree"> {
  newer: GroupedFile[];
  waivers?: Waivers;
  baseVersionOf(file: GroupedFile): GroupedFile | undefined;
  /** The older files that are gone, and any that these new ones may be compared with. */
  olderAround(newFiles: GroupedFile[]): Promise<GroupedFile[]>;
  remains(old: GroupedFile): boolean;
  /**
   * Someone named the two sides, as in `diff`. Both must then be readable, other paths are no move, and a baseline of
   * one table is compared with whatever the other side holds.
   */
  areNamed?: boolean;
  /** The last word on each expectation. */
  adjust?(expectation: Expectation): Expectation;
  /** Takes each table with its profile, for a caller that compares values itself. */
  onProfile?(table: TableScan, side: "older" | "newer"): void;
  /** New files beside these that are checked elsewhere. */
  otherNew?: GroupedFile[];
}

export class SideBySide {
  private readonly errors: FileError[] = [];
  private readonly older = new Map<GroupedFile, GroupedTable[]>();
  private readonly baseVersions = new Set<GroupedFile>();
  private readonly wasUnreadable = new Set<GroupedFile>();
  private readonly results: FileResult[] = [];
  private bySeries?: Map<string, GroupedFile[]>;
  private readonly intern = interner();

  constructor(
    private readonly sides: Sides,
    private readonly run: Run,
    private readonly builder: ReportBuilder,
  ) {}

  /** Gives each newer table's dataset, by its path. */
  async compare(): Promise<Map<string, InferredDataset>> {
    const { sides, run, builder } = this;
    const newFiles = await this.compareWithBaseVersions();
    const unread = (await sides.olderAround(newFiles)).filter((file) => !this.older.has(file));
    await run.reader.each(
      unread,
      async (file) => void (await this.readOld(file, sides.onProfile ? "profile" : "statistics")),
    );

    await this.readRestOfSeries(unread);

    const older = [...this.older.values()].flat();
    const { tables, firstReads } = await this.placeNewFiles(
      newFiles,
      new Neighbours(older, [...newFiles, ...(sides.otherNew ?? [])]),
    );
    const datasets = this.adoptOrphans(inferDatasets(older, tables, sides.taken ?? []));
    await this.compareWithSiblings(newFiles, datasets, firstReads);
    builder.errors.push(...this.errors);
    return recordResults(this.results, datasets, {
      ...sides,
      builder,
      policy: run.settings.policy,
      isGone: (file) => !this.baseVersions.has(file) && !sides.remains(file),
      isSure: !sides.areNamed || builder.errors.length === 0,
    });
  }

  /** Only a schema and its paths are kept of each table, however many files there are. */
  private lean({ path, schema, layout }: TableScan): TableScan {
    return { path, schema: this.intern(schema), layout };
  }

  private async readOld(file: GroupedFile, needs: "statistics" | "profile"): Promise<OlderFile | undefined> {
    try {
      const old = await readOlder(file, this.run, { needs, errors: this.sides.areNamed ? this.errors : undefined });
      for (const table of this.older.has(file) ? [] : old.tables) this.sides.onProfile?.(table, "older");
      obtain(this.older, file, () => old.tables.map((table) => grouped(file, this.lean(table))));
      return old;
    } catch (error) {
      this.errors.push(fileError(file.path, error));
      this.older.set(file, []);
      return undefined;
    }
  }

  /** A document too small to pass for data is data if others of its series are, or a new one would meet a stale history. */
  private async readRestOfSeries(files: GroupedFile[]): Promise<void> {
    const documents = files.filter(({ place, fixed }) => documentFormat(place) && seriesOf(place, fixed).isSeries);
    const isEmpty = (file: GroupedFile): boolean => this.older.get(file)?.length === 0;
    const passedOver = [...groupBy(documents, ({ place, fixed }) => seriesOf(place, fixed).pattern).values()]
      .filter((series) => !series.every(isEmpty))
      .flatMap((series) => series.filter((file) => isEmpty(file) && file.tableNames?.length === 0));
    await this.run.reader.each(passedOver, async (file) => {
      const { tables } = await readOlder({ ...file, mustBeData: true }, this.run, { needs: "statistics" });
      if (tables.length === 0) return;
      file.mustBeData = true;
      this.older.set(
        file,
        tables.map((table) => grouped(file, this.lean(table))),
      );
    });
  }

  /** Gives the files that have no base version to be compared with. */
  private async compareWithBaseVersions(): Promise<GroupedFile[]> {
    const { sides, run } = this;
    const newFiles: GroupedFile[] = [];
    // `diff` may hold a whole folder to one file.
    let latest: { file: GroupedFile; read: Promise<OlderFile | undefined> } | undefined;
    await run.reader.each(sides.newer, async (file) => {
      const oldFile = sides.baseVersionOf(file);
      if (oldFile && latest?.file !== oldFile) latest = { file: oldFile, read: this.readOld(oldFile, "profile") };
      const old = oldFile && (await latest?.read);
      if (old?.wasUnreadable) this.wasUnreadable.add(file);
      if (!oldFile || !old?.tables.length) return void newFiles.push(file);
      this.baseVersions.add(oldFile);
      // What was data must still be.
      file.mustBeData = true;
      const hasMoved = !sides.areNamed && isMove(oldFile.path, file.path);
      const anchors = new Map<Predecessor, GroupedTable>();
      for (const [at, table] of old.tables.entries()) {
        const predecessor = baseVersion(table, run.settings.policy, hasMoved ? { movedFrom: table.path } : {});
        anchors.set(this.adjusted(predecessor), this.older.get(oldFile)?.[at] as GroupedTable);
      }
      await this.evaluate(file, anchors);
    });
    return newFiles;
  }

  private adjusted(predecessor: Predecessor): Predecessor {
    const { adjust } = this.sides;
    return adjust ? { ...predecessor, expectation: adjust(predecessor.expectation) } : predecessor;
  }

  /** A file in a dated series is placed by its path. Any other must be read first, as its columns decide. */
  private async placeNewFiles(files: GroupedFile[], neighbours: Neighbours) {
    const { reader, settings } = this.run;
    const tables: GroupedTable[] = [];
    const firstReads = new Map<GroupedFile, TableScan[]>();
    await reader.each(files, async (file) => {
      neighbours.place(file);
      const standIns = neighbours.standIns(file);
      file.mustBeData ||= standIns.some(
        ({ scan }) => extensionOf(scan.path.replace(/#[^/]*$/, "")) === extensionOf(file.path),
      );
      if (standIns.length > 0) return void tables.push(...standIns);
      const likest = neighbours.alike(file).at(-1);
      const options = readOptionsFor(settings, likest && expectTable(likest.scan, settings.policy));
      // Whatever goes wrong here goes wrong again when the file is evaluated, and is reported then.
      const errors: FileError[] = [];
      const scans = await reader.tables(file, options, { errors, onPassedOver() {} }).catch(() => []);
      if (scans.length > 0 && errors.length === 0) firstReads.set(file, scans);
      for (const scan of scans) tables.push(grouped(file, scan, true));
    });
    return { tables, firstReads };
  }

  private adoptOrphans(datasets: InferredDataset[]): InferredDataset[] {
    const [only, ...others] = datasets.filter(({ older }) => older.length > 0);
    const isUnmatched = only?.newer.length === 0 && !only.older.some(({ file }) => this.baseVersions.has(file));
    if (!this.sides.areNamed || !only || !isUnmatched || others.length > 0) return datasets;
    return [{ ...only, newer: datasets.flatMap(({ newer }) => newer) }];
  }

  private async compareWithSiblings(
    files: GroupedFile[],
    datasets: InferredDataset[],
    firstReads: Map<GroupedFile, TableScan[]>,
  ): Promise<void> {
    const homes = new Map<GroupedFile, [GroupedTable, InferredDataset][]>();
    for (const dataset of datasets) {
      for (const table of dataset.newer) obtain(homes, table.file, () => []).push([table, dataset]);
    }
    const expected = new Map<InferredDataset, Promise<Predecessor>>();
    await this.run.reader.each(files, async (file) => {
      const anchors = new Map<Predecessor, GroupedTable>();
      const own = homes.get(file) ?? [];
      for (const [table, dataset] of own.filter(([, { older }]) => older.length > 0)) {
        const predecessor = await obtain(expected, dataset, () => this.expectSiblings(dataset));
        const isGuess = !this.sides.areNamed && this.isGuessed(table, dataset);
        anchors.set({ ...predecessor, isOptional: table.isOptional, isGuess }, table);
      }
      const result = await this.evaluate(file, anchors, anchors.size === 0 ? firstReads.get(file) : undefined);
      for (const [table] of own)
        if (table.scan.path.startsWith(file.path)) obtain(result.anchors, table.scan.path, () => table);
    });
  }

  /** Beside a lone `orders.csv`, a new `orders_by_town.csv` may well be another table. */
  private isGuessed({ path }: GroupedTable, { older: [only, ...others] }: InferredDataset): boolean {
    return (
      only !== undefined && others.length === 0 && this.sides.remains(only.file) && !areNamedAlike(only.path, path)
    );
  }

  private async expectSiblings({ older, newer }: InferredDataset): Promise<Predecessor> {
    const [first] = older as [GroupedTable];
    const isReplaced = older.length === 1 && newer.length === 1 && !this.sides.remains(first.file);
    const hasMoved = isReplaced && !this.sides.areNamed && isMove(first.file.path, newer[0]?.file.path ?? "");
    const isSeries = seriesOf(first.file.place, first.fixed).isSeries;
    const history = (isSeries || isReplaced) && !this.sides.onProfile ? await readHistory(older, this.run) : undefined;
    const scans = older.map(({ scan }) => scan);
    const series = isSeries && !hasMoved ? this.pathsInSeriesOf(first.file) : undefined;
    const more = { history, series, movedFrom: hasMoved ? first.scan.path : undefined };
    return this.adjusted(siblings(scans, this.run.settings.policy, more));
  }

  /** A file fills its step of a series whatever it holds, so those with other tables, or none, are listed too. */
  private pathsInSeriesOf(file: GroupedFile): string[] {
    const keyOf = ({ place, fixed }: GroupedFile): string => seriesOf(place, fixed).key;
    this.bySeries ??= groupBy([...this.older.keys(), ...this.sides.newer], keyOf);
    return (this.bySeries.get(keyOf(file)) ?? []).map(({ path }) => path);
  }

  private async evaluate(file: GroupedFile, anchors: Map<Predecessor, GroupedTable>, tables?: TableScan[]) {
    const { waivers, areNamed: isStrict } = this.sides;
    const job: Job = { file, predecessors: [...anchors.keys()], waivers, isChanged: true, isStrict, tables };
    const { pairs, ...evaluation } = await tryEvaluate(job, this.run);
    const wasUnreadable = this.wasUnreadable.has(file);
    const result: FileResult = { ...evaluation, file, wasUnreadable, anchors: new Map(), coverage: coverageIn(pairs) };
    for (const table of pairs.keys()) this.sides.onProfile?.(table, "newer");
    for (const [{ table }, anchor] of anchors) {
      result.anchors.set(file.path + (table.schema.table === undefined ? "" : `#${table.schema.table}`), anchor);
    }
    for (const [{ path }, predecessor] of pairs) result.anchors.set(path, anchors.get(predecessor) as GroupedTable);
    // Files that are held to each other need their examples, to name a line.
    if (anchors.size > 0) result.tables = result.tables.map((table) => this.lean(table));
    this.errors.push(...result.errors);
    this.results.push(result);
    return result;
  }
}
