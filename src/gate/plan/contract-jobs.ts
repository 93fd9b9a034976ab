// What each of a contract's files is held to: its dataset, and with a base its own past too.

import type { Dataset, Earlier } from "../../model/contract.js";
import { byPath } from "../../model/order.js";
import type { TableScan } from "../../model/scan.js";
import { groupBy, obtain } from "../../support/collections.js";
import type { Deletion } from "../checks/dropped-dataset.js";
import type { DataFile, Found } from "../discover/find.js";
import { seriesOf } from "../discover/templates.js";
import type { Job, Predecessor } from "../engine/job.js";
import { readOptionsFor } from "../engine/read-options.js";
import type { Run } from "../engine/run.js";
import { leftToContract } from "../excuses/declared.js";
import { DeclaredDataset } from "../excuses/exemptions.js";
import type { WasThere } from "../excuses/existing.js";
import { foundByOldContract, olderThanContract } from "../excuses/existing.js";
import { type OldFaults, recordedFaults } from "../excuses/faults.js";
import type { Waivers } from "../excuses/waivers.js";
import type { FileState } from "./file-states.js";
import { History, isMove } from "./history.js";
import { deletionsFrom, restOfSeries } from "./series-changes.js";

/** What the base commit knows of one dataset. */
export interface DatasetPast {
  /** In the base's contract. */
  old: Dataset | undefined;
  stateOf(file: DataFile): FileState;
  baseVersionOf(file: DataFile): Promise<DataFile | undefined>;
  /** Files that an edit of its patterns brings in. However old they are, their drift is new. */
  newlyCovered: ReadonlySet<DataFile>;
  /** The base's files that the change deletes, while the dataset keeps others. */
  deleted: ReadonlySet<DataFile>;
}

function limitedTo(columns: Set<string | null>, entry: Earlier): Earlier {
  const isKept = (column: string): boolean => columns.has(column);
  const types = Object.fromEntries(Object.entries(entry.types ?? {}).filter(([column]) => isKept(column)));
  return { ...entry, without: entry.without?.filter(isKept), with: entry.with?.filter(isKept), types };
}

export class DatasetPlanner {
  private readonly declared: DeclaredDataset;
  private readonly oldDeclared: DeclaredDataset | undefined;
  private readonly common: Omit<Job, "file"> & { oldFaults: OldFaults | undefined };
  private readonly narrowed = new Map<string, DeclaredDataset>();
  private readonly bySeries = new Map<string, Promise<Predecessor[]>>();
  private readonly deletions = new Map<string, (path: string) => Deletion>();
  private readonly history: History;
  private series: Map<string, DataFile[]> | undefined;

  constructor(
    readonly name: string,
    private readonly dataset: Dataset,
    private readonly found: Found,
    private readonly run: Run,
    { waivers, learns }: { waivers: Waivers; learns: boolean },
    private readonly past?: DatasetPast,
  ) {
    this.declared = new DeclaredDataset(dataset, run.settings.policy);
    this.oldDeclared = past?.old && new DeclaredDataset(past.old, run.settings.policy);
    this.history = new History(run, {
      expected: (this.oldDeclared ?? this.declared).expectation,
      policy: this.declared.expectation.policy,
    });
    const covers = past && leftToContract(past.old, this.declared.expectation.policy.ignoreCase);
    const oldFaults = recordedFaults(dataset.faults);
    // How dates and numbers are spelled matters only if the contract records it, or is about to.
    const skipsSpellings = !dataset.layout && !learns;
    this.common = { contract: { name, declared: this.declared, covers }, waivers, oldFaults, skipsSpellings };
  }

  /** A promise only where older files must be read first. */
  jobFor(file: DataFile): Job | Promise<Job | undefined> {
    if (this.past?.deleted.has(file)) return this.deletionJob(file);
    const state = this.past?.stateOf(file) ?? "unknown";
    const { contract, waivers, oldFaults, skipsSpellings } = this.common;
    const job: Job = { file, contract, waivers, oldFaults, skipsSpellings, isStrict: true };
    if (state === "added" || state === "modified") return this.withPast(job);
    if (state === "unknown" || this.past?.newlyCovered.has(file)) return job;
    if (this.run.settings.failOnExisting) return { ...job, oldFaults: undefined };
    return {
      ...job,
      oldFaults: oldFaults?.(file.path) ? oldFaults : "any",
      existingDrift: (tables) => this.existingDrift(file, tables),
    };
  }

  private async existingDrift(file: DataFile, tables: TableScan[]): Promise<WasThere> {
    const { oldDeclared, declared, run } = this;
    if (!oldDeclared) return olderThanContract;
    const readsAlike =
      JSON.stringify(oldDeclared.expectation.overrides) === JSON.stringify(declared.expectation.overrides);
    const options = readOptionsFor(run.settings, oldDeclared.expectation);
    const asRead = readsAlike ? tables : await run.reader.tables({ ...file }, options).catch(() => []);
    return foundByOldContract(oldDeclared, this.dataset, asRead);
  }

  private async withPast(job: Job): Promise<Job> {
    const { file } = job;
    const version = await this.past?.baseVersionOf(file);
    const old = version ? await this.history.of({ version, of: file, hasMoved: isMove(version.path, file.path) }) : [];
    const contract = { ...job.contract, name: this.name, declared: this.declaredFor(old.map(({ table }) => table)) };
    const changed = { ...job, contract, oldFaults: undefined, skipsSpellings: false, isChanged: true };
    if (old.length === 0)
      return { ...changed, isRewritten: version !== undefined, predecessors: await this.siblingsOf(file) };
    const rest = () =>
      restOfSeries(file, this.inSeriesOf(file), (each) => this.past?.stateOf(each) === "unchanged", this.history);
    // What was data must still be.
    return { ...changed, file: { ...file, mustBeData: true }, predecessors: old, restOfSeries: rest };
  }

  private async deletionJob(file: DataFile): Promise<Job | undefined> {
    const { tables } = await this.history.read(file);
    if (tables.length === 0) return undefined;
    const { key, isSeries } = seriesOf(file.path);
    const others = this.inSeriesOf(file);
    const pathsOf = (isAdded: boolean) =>
      others.filter((each) => this.isOnBase(each) !== isAdded).map(({ path }) => path);
    const deletion =
      isSeries && others.length > 0
        ? obtain(this.deletions, key, () => deletionsFrom(pathsOf(false), pathsOf(true)))(file.path)
        : "member";
    return { file, tables, deletion, contract: this.common.contract };
  }

  private isOnBase = (file: DataFile): boolean => ["unchanged", "modified"].includes(this.past?.stateOf(file) ?? "");

  /** Today's files of its series, in order. */
  private inSeriesOf({ path }: DataFile): DataFile[] {
    this.series ??= groupBy(this.found.files.toSorted(byPath), (file) => seriesOf(file.path).key);
    return this.series.get(seriesOf(path).key) ?? [];
  }

  /**
   * The base's `earlier` entries exempt files as they were. An edited file keeps only the exemptions that its base
   * version used, and a new one has none, however early its name sorts.
   */
  private declaredFor(baseVersions: TableScan[]): DeclaredDataset {
    const { dataset, past, run } = this;
    if (!dataset.earlier || !past?.old?.earlier) return this.declared;
    const bare = obtain(
      this.narrowed,
      "",
      () => new DeclaredDataset({ ...dataset, earlier: undefined }, run.settings.policy),
    );
    const used = new Set(baseVersions.flatMap((table) => bare.differences(table)).map((each) => each.column_name));
    return obtain(this.narrowed, JSON.stringify([...used]), () => {
      const inherited = new Set(past.old?.earlier?.map((entry) => JSON.stringify(entry)));
      const earlier = dataset.earlier?.map((entry) =>
        inherited.has(JSON.stringify(entry)) ? limitedTo(used, entry) : entry,
      );
      return new DeclaredDataset({ ...dataset, earlier }, run.settings.policy);
    });
  }

  /** The last few files of a new file's series, as the base has them; without a series, of its dataset. */
  private siblingsOf(file: DataFile): Promise<Predecessor[]> {
    const { key, isSeries } = seriesOf(file.path);
    const versionOf = (each: DataFile) =>
      this.past?.stateOf(each) === "unchanged" ? each : this.past?.baseVersionOf(each);
    const onBase = async (files: DataFile[]) => (await Promise.all(files.map(versionOf))).flatMap((each) => each ?? []);
    const ofDataset = async () => this.history.of({ neighbours: await onBase(this.found.files.toSorted(byPath)) });
    return obtain(this.bySeries, key, async () => {
      const own = this.inSeriesOf(file);
      const series = await onBase(own);
      if (series.length === 0) return obtain(this.bySeries, "", ofDataset);
      return this.history.of(isSeries ? { series, paths: own.map(({ path }) => path) } : { neighbours: series });
    });
  }
}
