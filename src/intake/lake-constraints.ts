// An arrival is held to its dataset's constraints as if it had joined the lake.
import { ConstraintChecker } from "../constraints/checker.js";
import type { TalliedFile } from "../constraints/tally.js";
import type { ContractFile } from "../contract/file.js";
import { parsePatterns } from "../discover/covers.js";
import type { DataFile } from "../discover/find.js";
import { ruleTableOf, ruleTablesOf } from "../engine/rule-tables.js";
import type { Run } from "../engine/run.js";
import { DeclaredDataset } from "../excuses/exemptions.js";
import type { Change } from "../report/change.js";
import { fileError } from "../report/file-error.js";
import type { FileError } from "../report/report.js";
import type { Dataset } from "../schema/contract.js";
import type { TableScan } from "../schema/scan.js";
import { StorageError } from "../support/errors.js";
import { escapeGlob } from "../support/glob.js";
import { readContent } from "./content.js";
import { type Places, placeOf } from "./places.js";

/** An arrival, as one of the datasets that cover it has read it. */
export interface Candidate {
  name: string;
  terms: DeclaredDataset;
  file: DataFile;
  tables: TableScan[];
}

export interface LakeSettings {
  /** An arrival takes the place of a file of its name. */
  replaces: boolean;
  datasetsOf(path: string): string[];
  /** Which of a file's sheets or tables the dataset takes. */
  tablesAskedOf(path: string, dataset: string): Partial<DataFile>;
}

export interface Trial {
  violations: { dataset: string; path: string; change: Change }[];
  failures: FileError[];
  /** Call it if the arrival is not promoted, so that its keys do not count against later ones. */
  withdraw(): Promise<void>;
}

/** The keys of the lake's files, and of the arrivals that have passed. Calls must not overlap. */
export class LakeConstraints {
  private readonly checker: ConstraintChecker;
  /** For each dataset that is loaded, its files by location. */
  private readonly members = new Map<
    string,
    Map<string, { file: DataFile; tallied: TalliedFile[]; sha256?: string }>
  >();
  private lakeFiles: Promise<DataFile[]> | undefined;

  constructor(
    private readonly contract: ContractFile,
    private readonly places: Places,
    private readonly run: Run,
    private readonly how: LakeSettings,
  ) {
    this.checker = new ConstraintChecker(contract.contract.datasets, run.settings.rules, run.context);
  }

  /** `path` is below the landing place. */
  async try(path: string, sha256: string, candidates: Candidate[]): Promise<Trial> {
    const { checker, run } = this;
    const undoing: (() => Promise<unknown>)[] = [];
    const trial: Trial = {
      violations: [],
      failures: [],
      async withdraw() {
        for (const undo of undoing) await undo();
      },
    };
    const location = this.places["promote-to"].locate(path);
    for (const { name, terms, file, tables } of candidates) {
      for (const each of checker.datasetsNeededFor(name)) await this.load(each);
      const members = this.members.get(name);
      const namesake = members?.get(location);
      // The same bytes under the same name add nothing to the lake.
      if (
        namesake &&
        sha256 === (namesake.sha256 ?? (await readContent(namesake.file.store, namesake.file.entry)).sha256)
      )
        continue;
      if (namesake && this.how.replaces) {
        await checker.remove(name, namesake.tallied);
        undoing.push(async () => {
          namesake.tallied = await checker.add(
            name,
            namesake.tallied.map(({ table }) => table),
          );
        });
      }
      const tallied = await checker.add(
        name,
        tables.map((table) => ruleTableOf(name, terms, file, table, run)),
      );
      members?.set(location, { file, tallied, sha256 });
      undoing.push(() => {
        if (namesake) members?.set(location, namesake);
        else members?.delete(location);
        return checker.remove(name, tallied);
      });
      const { violations, failures } = await checker.judge(name, tallied).catch(async (error) => {
        await trial.withdraw();
        throw error;
      });
      trial.violations.push(...violations.map((found) => ({ dataset: name, path: found.path, change: found.change })));
      for (const failure of failures) {
        const { reason } = fileError(failure.path, failure.error, name);
        const isOwn = tallied.some(({ table }) => table.path === failure.path);
        trial.failures.push({
          file: file.path,
          dataset: name,
          reason: isOwn ? reason : `Its constraints need ${failure.path}. ${reason}`,
        });
      }
    }
    return trial;
  }

  close(): Promise<void> {
    return this.checker.close();
  }

  private async load(name: string): Promise<void> {
    if (this.members.has(name)) return;
    const dataset = this.contract.contract.datasets[name] as Dataset;
    const files = await this.filesOf(name, dataset);
    const { tables, failures } = await ruleTablesOf(
      name,
      new DeclaredDataset(dataset, this.run.settings.policy),
      files,
      this.run,
    );
    const tallied = await this.checker.add(name, tables);
    this.checker.noteUnread(name, failures);
    const members = new Map(files.map((file) => [file.entry.location, { file, tallied: [] as TalliedFile[] }]));
    for (const [at, { file }] of tables.entries())
      members.get(file.entry.location)?.tallied.push(tallied[at] as TalliedFile);
    this.members.set(name, members);
  }

  /** Its files in the lake. A table that others refer to, and that the lake lacks, is wherever its patterns say. */
  private async filesOf(name: string, dataset: Dataset): Promise<DataFile[]> {
    const { places, how } = this;
    const { finder } = this.contract;
    const lake = places["promote-to"];
    const find = async (patterns: string[]) => {
      const found = await finder.find(patterns, { strict: true });
      const [error] = found.errors;
      if (error) throw new StorageError(`Its constraints need ${error.file}. ${error.reason}`);
      return found.files.filter(({ entry }) => (placeOf(places, entry.location) ?? lake) === lake);
    };
    const patterns = parsePatterns(dataset.files, finder.folder);
    if (patterns.every(({ excludes, glob }) => excludes || lake.pathOf(`${glob.root}/`) !== undefined))
      return find(dataset.files);
    this.lakeFiles ??= find([escapeGlob(lake.location)]);
    const own = (await this.lakeFiles)
      .filter(({ entry }) => how.datasetsOf(lake.pathOf(entry.location) ?? "").includes(name))
      .map((file) => ({ ...file, ...how.tablesAskedOf(lake.pathOf(file.entry.location) ?? "", name) }));
    return own.length > 0 || !this.checker.isReferredTo(name) ? own : find(dataset.files);
  }
}
