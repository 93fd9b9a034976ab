// What each of a contract's files is held to: its dataset, and with a base its own past too.
import type { DataFile, Found } from "../discover/find.js";
import { seriesOf } from "../discover/templates.js";
import type { Job, Predecessor } from "../engine/job.js";
import { readOptionsFor } from "../engine/read-options.js";
import type { Run } from "../engine/run.js";
import { leftToContract } from "../excuses/declared.js";
import { DeclaredDataset } from "../excuses/exemptions.js";
import type { WasThere } from "../excuses/existing.js";
import { foundByOldContract, olderThanContract } from "../excuses/existing.js";
import { recordedFaults } from "../excuses/faults.js";
import type { Waivers } from "../excuses/waivers.js";
import type { Dataset, Earlier } from "../schema/contract.js";
import { byPath } from "../schema/order.js";
import type { TableScan } from "../schema/scan.js";
import { groupBy, obtain } from "../support/collections.js";
import type { FileState } from "./file-states.js";
import { baseVersion, HISTORY_LENGTH, isMove, readOlder, siblings } from "./predecessors.js";

/** What the base commit knows of one dataset. */
export interface DatasetPast {
  /** In the base's contract. */
  old: Dataset | undefined;
  stateOf(file: DataFile): FileState;
  baseVersionOf(file: DataFile): Promise<DataFile | undefined>;
  /** Files that an edit of its patterns brings in. However old they are, their drift is new. */
  newlyCovered: ReadonlySet<DataFile>;
}

function limitedTo(columns: Set<string | null>, entry: Earlier): Earlier {
  const isKept = (column: string): boolean => columns.has(column);
  const types = Object.fromEntries(Object.entries(entry.types ?? {}).filter(([column]) => isKept(column)));
  return { ...entry, without: entry.without?.filter(isKept), with: entry.with?.filter(isKept), types };
}

export class DatasetPlanner {
  private readonly declared: DeclaredDataset;
  private readonly oldDeclared: DeclaredDataset | undefined;
  private readonly common: Omit<Job, "file">;
  private readonly narrowed = new Map<string, DeclaredDataset>();
  private readonly bySeries = new Map<string, Promise<Predecessor[]>>();
  private series: Map<string, DataFile[]> | undefined;

  constructor(
    private readonly name: string,
    private readonly dataset: Dataset,
    private readonly found: Found,
    private readonly run: Run,
    { waivers, learns }: { waivers: Waivers; learns: boolean },
    private readonly past?: DatasetPast,
  ) {
    this.declared = new DeclaredDataset(dataset, run.settings.policy);
    this.oldDeclared = past?.old && new DeclaredDataset(past.old, run.settings.policy);
    const covers = past && leftToContract(past.old, this.declared.expectation.policy.ignoreCase);
    const oldFaults = recordedFaults(dataset.faults);
    // How dates and numbers are spelt matters only if the contract records it, or is about to.
    const skipsSpellings = !dataset.layout && !learns;
    this.common = { contract: { name, declared: this.declared, covers }, waivers, oldFaults, skipsSpellings };
  }

  /** A promise only where older files must be read first. */
  jobFor(file: DataFile): Job | Promise<Job> {
    const state = this.past?.stateOf(file) ?? "unknown";
    const { contract, waivers, oldFaults, skipsSpellings } = this.common;
    const job: Job = { file, contract, waivers, oldFaults, skipsSpellings, isStrict: true };
    if (state === "added" || state === "modified") return this.withPast(job);
    if (state === "unknown" || this.past?.newlyCovered.has(file)) return job;
    if (this.run.settings.failOnExisting) return { ...job, oldFaults: undefined };
    const isRecorded = this.common.oldFaults !== "any" && this.common.oldFaults?.(file.path) !== undefined;
    return {
      ...job,
      oldFaults: isRecorded ? job.oldFaults : "any",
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
    const oldFile = await this.past?.baseVersionOf(file);
    const tables = oldFile ? await this.readOld(oldFile, "profile") : [];
    const { policy } = this.declared.expectation;
    const hasMoved = oldFile !== undefined && isMove(oldFile.path, file.path);
    const predecessors =
      tables.length > 0
        ? tables.map((table) => baseVersion(table, policy, hasMoved ? { movedFrom: table.path } : {}))
        : await this.siblingsOf(file);
    // What was data must still be.
    file.mustBeData ||= tables.length > 0;
    const contract = { ...job.contract, name: this.name, declared: this.declaredFor(tables) };
    return { ...job, contract, predecessors, oldFaults: undefined, skipsSpellings: false, isChanged: true };
  }

  private async readOld(file: DataFile, needs: "statistics" | "profile"): Promise<TableScan[]> {
    const expected = (this.oldDeclared ?? this.declared).expectation;
    return (await readOlder({ ...file, needsTable: false }, this.run, { expected, needs })).tables;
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
    const older = (): DataFile[] =>
      this.found.files
        .filter((each) => ["unchanged", "modified"].includes(this.past?.stateOf(each) ?? ""))
        .sort(byPath);
    this.series ??= groupBy(older(), ({ path }) => seriesOf(path).key);
    const own = this.series.get(key);
    return obtain(this.bySeries, own ? key : "", async () => {
      const isInSeries = own !== undefined && isSeries;
      const files: TableScan[][] = [];
      for (const each of (own ?? older()).slice(-HISTORY_LENGTH)) {
        const asOnBase = this.past?.stateOf(each) === "unchanged" ? each : await this.past?.baseVersionOf(each);
        const tables = asOnBase ? await this.readOld(asOnBase, isInSeries ? "profile" : "statistics") : [];
        if (tables.length > 0) files.push(tables);
      }
      const series = isInSeries
        ? this.found.files.map(({ path }) => path).filter((path) => seriesOf(path).key === key)
        : [];
      const byName = groupBy(files.flat(), ({ schema }) => schema.table);
      return (files.at(-1) ?? []).map(({ schema }) => {
        const alike = byName.get(schema.table) ?? [];
        const predecessor = siblings(
          alike,
          this.declared.expectation.policy,
          isInSeries ? { history: alike, series } : {},
        );
        return { ...predecessor, isOptional: alike.length < files.length || !isInSeries };
      });
    });
  }
}
