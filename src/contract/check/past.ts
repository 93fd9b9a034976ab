// What a base commit adds to a contract's check: older versions of files, the contract's own edits, and the files beside it.

import { documentFormat } from "../../formats/names.js";
import { policyOf } from "../../gate/checks/expectation.js";
import { changeOf } from "../../gate/checks/index.js";
import { covers, parsePatterns } from "../../gate/discover/covers.js";
import type { DataFile } from "../../gate/discover/find.js";
import { leftOutOfCheckout } from "../../gate/discover/sparse-checkout.js";
import { evaluate } from "../../gate/engine/evaluate.js";
import type { Run } from "../../gate/engine/run.js";
import { type ChangedTrees, findChanges, mayTouchData } from "../../gate/plan/changed-files.js";
import type { DatasetPast } from "../../gate/plan/contract-jobs.js";
import { statesAgainst } from "../../gate/plan/file-states.js";
import { checkChanges, searchErrors } from "../../gate/routes/git-base.js";
import type { Dataset } from "../../model/contract.js";
import type { Change } from "../../model/report/change.js";
import type { Base } from "../../storage/base.js";
import { pathFrom } from "../../storage/locations.js";
import { escapeGlob } from "../../support/glob.js";
import { type ContractFile, DEFAULT_NAME } from "../file.js";
import { reviewEdits } from "./edits.js";
import { reviewIgnore } from "./ignore-edits.js";
import type { ContractCheck, ContractScope } from "./scope.js";

export class ContractPast {
  /** Where each changed file lay on the base, if not where it is now. */
  private readonly origins: Map<string, string>;

  private constructor(
    private readonly file: ContractFile,
    private readonly base: Base,
    private readonly scope: ContractScope,
    private readonly check: ContractCheck,
    private readonly run: Run,
    private readonly trees: ChangedTrees | undefined,
  ) {
    this.origins = new Map([
      ...base.changes.flatMap((each) => (each.kind === "renamed" ? [[each.location, each.from] as const] : [])),
      ...Array.from(trees?.baseVersions ?? [], ([now, old]) => [now.entry.location, old.entry.location] as const),
    ]);
  }

  static async of(file: ContractFile, base: Base, scope: ContractScope, check: ContractCheck, run: Run) {
    const { exclusions, nested } = check.coverage;
    const others = nested.map((folder) => `!${escapeGlob(pathFrom(file.finder.folder, folder))}`);
    const wholeFiles = exclusions.filter((text) => !parsePatterns([text], file.finder.folder)[0]?.table);
    const trees = mayTouchData(base) ? await findChanges(base, [...wholeFiles, ...others], file.finder) : undefined;
    return new ContractPast(file, base, scope, check, run, trees);
  }

  async ofDataset(name: string): Promise<DatasetPast> {
    const { file, base } = this;
    const old = this.scope.old?.datasets[name];
    const patterns = file.contract.datasets[name]?.files ?? [];
    const found = this.check.coverage.found.get(name);
    found?.errors.push(...leftOutOfCheckout(base, patterns, file.finder.folder));
    const wasCovered =
      old && JSON.stringify(old.files) !== JSON.stringify(patterns) && parsePatterns(old.files, file.finder.folder);
    const newlyCovered = found?.files.filter(
      (each) => wasCovered && !each.tableFolder && !covers(wasCovered, each.entry.location),
    );
    return {
      old,
      stateOf: statesAgainst(base),
      baseVersionOf: (each) => this.baseVersionOf(each),
      newlyCovered: new Set(newlyCovered),
      deleted: new Set(old && found?.files.length ? this.deletedFrom(old) : []),
    };
  }

  private deletedFrom({ files }: Dataset): DataFile[] {
    const { trees, file, scope } = this;
    const [patterns, moved] = [parsePatterns(files, file.finder.folder), new Set(trees?.baseVersions.values())];
    if (!trees || scope.only) return [];
    return trees.gone.filter((each) => !moved.has(each) && !each.tableFolder && covers(patterns, each.entry.location));
  }

  private async baseVersionOf(file: DataFile): Promise<DataFile | undefined> {
    const { store } = this.base;
    const location = this.origins.get(file.entry.location) ?? file.entry.location;
    const known = this.trees?.before.get(location);
    const { wantsTable, namesTable, mustBeData, documents } = file;
    if (known) return { ...known, wantsTable, namesTable, mustBeData, documents };
    const entry = file.tableFolder ? undefined : await store.stat(location);
    return entry && { ...file, store, entry, path: pathFrom(this.file.finder.folder, location) };
  }

  async checkTheRest(): Promise<void> {
    const { file, scope, check, run, base } = this;
    const edits = await reviewEdits(
      { ...scope, now: scope.isDeleted ? undefined : file.contract },
      file,
      check.coverage,
      run,
      base,
    );
    for (const { dataset, change: found } of edits) this.raise(dataset, file.name, found);
    check.builder.findings.push(...(await reviewIgnore(scope.old, file.contract, file, base)));
    this.findLostLogs();
    await this.checkUncovered();
    await this.countRowsOfDropped();
  }

  /** A dataset that has lost every file gives no job, but the report still says how many rows went. */
  private async countRowsOfDropped(): Promise<void> {
    const { scope, check, run } = this;
    const dropped = Object.entries(scope.old?.datasets ?? {}).filter(
      ([name]) => !check.coverage.found.get(name)?.files.length,
    );
    const files = [...new Set(dropped.flatMap(([, dataset]) => this.deletedFrom(dataset)))];
    for (const file of scope.shard?.draw(files) ?? files)
      check.builder.changes.push(...((await evaluate({ file, deletion: "harmless" }, run)).changes ?? []));
  }

  /** An edit is judged by the levels that the base's contract set, never by its own. */
  private raise(name: string, path: string, change: Change): void {
    const old = this.scope.old?.datasets[name];
    const { severity: levels } = old ? policyOf(this.run.settings.policy, old) : this.run.settings.policy;
    const oldPaths =
      old && change.in_contract && change.drift_status === "DROPPED_DATASET" ? this.deletedOf(old) : undefined;
    this.check.builder.findings.push({ dataset: name, path, change, levels, oldPaths });
  }

  /** Only the base's contract knows which files a removed dataset had. */
  private deletedOf({ files }: Dataset): string[] {
    const { folder } = this.file.finder;
    const patterns = parsePatterns(files, folder);
    return this.base.changes
      .filter(({ kind, location }) => kind === "deleted" && covers(patterns, location))
      .map(({ location }) => pathFrom(folder, location));
  }

  /** A table whose log is gone leaves data files that may well fit the contract. */
  private findLostLogs(): void {
    const { coverage } = this.check;
    for (const { entry, path, tableFolder } of this.trees?.gone ?? []) {
      for (const [name, { files }] of tableFolder ? coverage.found : []) {
        const hasRemains = files.some((each) => each.entry.location.startsWith(`${entry.location}/`));
        if (!hasRemains) continue;
        const detail = `The table's \`${tableFolder?.format.marker}\` is gone, and its data files alone are no table.`;
        this.raise(name, path, changeOf("DROPPED_DATASET", { detail }));
      }
    }
  }

  /** The changed documents that lie in a dataset's folder, and are none of its tables: their paths, by location. */
  private async documentsBesideDatasets({ changed }: ChangedTrees): Promise<Map<string, string>> {
    const { reader } = this.run;
    const documents = new Set(changed.filter(({ path }) => documentFormat(path)).map(({ entry }) => entry.location));
    const covered = [...this.check.coverage.found.values()].flatMap(({ files }) => files);
    const beside = new Map<string, string>();
    for (const file of covered.filter(({ entry }) => documents.has(entry.location))) {
      // Another shard may have had it.
      if (this.scope.shard) await reader.tables(file, {}, { onPassedOver() {} }).catch(() => {});
      if (reader.wasPassedOver(file)) beside.set(file.entry.location, file.path);
    }
    return beside;
  }

  /** A contract never checks less than none would. One of another name may be one of several, so it keeps to its own files. */
  private async checkUncovered(): Promise<void> {
    const { file, trees, scope, run } = this;
    const { coverage, builder, waivers } = this.check;
    if (!trees || (file.name !== DEFAULT_NAME && coverage.found.size > 0)) return;
    const datasets = [file.contract, scope.old].flatMap((each) => Object.values(each?.datasets ?? {}));
    const patterns = datasets.map(({ files }) => parsePatterns(files, file.finder.folder));
    const beside = await this.documentsBesideDatasets(trees);
    const paths = new Set(beside.values());
    builder.findings = builder.findings.filter(
      ({ path, change }) => change.drift_status !== "UNCHECKED_FILE" || !paths.has(path),
    );
    const isLeftOut = ({ entry: { location }, tableFolder }: DataFile): boolean => {
      if ((coverage.known.has(location) && !beside.has(location)) || scope.only?.has(location) === false) return true;
      // The contract's own patterns tell when a file of its datasets is gone.
      const isGone = !trees.now.has(location);
      return isGone && patterns.some((own) => covers(own, tableFolder ? `${location}/part.parquet` : location));
    };
    await checkChanges(trees, builder, run, {
      shard: scope.shard,
      waivers,
      isLeftOut,
      // When all of a dataset's files move, they are reported under its name.
      taken: [...coverage.found].flatMap(([name, { files }]) => (files.length > 0 ? [name] : [])),
    });
    const known = new Set([...coverage.found.values()].flatMap(({ errors }) => errors.map((each) => each.file)));
    if (!scope.only) builder.errors.push(...searchErrors(trees, run).filter((each) => !known.has(each.file)));
  }
}
