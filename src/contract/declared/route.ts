// Holds the tables that a change touches to what the repository declares of them for other tools.

import { fileOf } from "../../formats/names.js";
import { changeOf } from "../../gate/checks/index.js";
import { covers, parsePatterns } from "../../gate/discover/covers.js";
import type { Shard } from "../../gate/discover/shard.js";
import type { ReportBuilder } from "../../gate/engine/report-builder.js";
import type { Run } from "../../gate/engine/run.js";
import { locationsIn } from "../../gate/plan/changed-files.js";
import { fileError } from "../../model/report/file-error.js";
import { locate, pathFrom } from "../../storage/locations.js";
import { groupBy } from "../../support/collections.js";
import { GateError } from "../../support/errors.js";
import { someOf } from "../../support/text.js";
import { DeclaredChecker, type TableResult } from "./check.js";
import { Commit, type Declarers } from "./commits.js";
import { changeOfFault, joined, wasThere, withDeclaredTypes } from "./findings.js";
import { type DeclaredTable, targetsOf, type Untranslated } from "./table.js";

const MOST_NAMED = 8;

export interface DeclaredScope {
  shard?: Shard | undefined;
  /** Local patterns. Without one that includes, the whole folder is meant. */
  patterns: string[];
  /** Only these files, by location. */
  only?: { has(location: string): boolean } | undefined;
  /** The locations of the contract's files. */
  inContract?: ReadonlySet<string>;
}

class DeclaredRoute {
  private readonly folder: string;
  private readonly now: Commit;
  private readonly base: Commit;
  private readonly changed: Set<string>;
  /** The dataset of each table that this run has checked. */
  private readonly datasets: Map<string, string>;
  private onBase: DeclaredChecker | undefined;

  constructor(
    private readonly where: Declarers,
    private readonly builder: ReportBuilder,
    private readonly run: Run,
    private readonly scope: DeclaredScope,
  ) {
    this.folder = locate(run.context.cwd, builder.shown(""));
    this.now = new Commit("now", where, this.folder, run);
    this.base = new Commit("base", where, this.folder, run);
    this.changed = new Set(locationsIn(where.base).map((location) => pathFrom(where.root, location)));
    const filesOf = (name: string) => builder.variantsOf(name).flatMap(({ files }) => files);
    this.datasets = new Map(
      builder.datasetNames().flatMap((name) => filesOf(name).map((path) => [fileOf(path), name])),
    );
  }

  private readonly locationOf = (file: string): string => locate(this.where.root, file);
  private readonly pathOf = (file: string): string => pathFrom(this.folder, this.locationOf(file));

  /** The same table on the base: by its name, or else by its file. */
  private async oldVersionOf({ id, tool, files }: DeclaredTable): Promise<DeclaredTable | undefined> {
    const { tables } = await this.base.declared();
    const [file] = files.map((each) => this.base.pathOf(each));
    return tables.get(id) ?? [...tables.values()].find((old) => old.tool === tool && old.files[0] === file);
  }

  /** The tables whose files or declarations the change edits, and those that refer to one. */
  private async touchedAmong(tables: Map<string, DeclaredTable>): Promise<DeclaredTable[]> {
    const edited = new Set<string>();
    for (const table of tables.values()) {
      const isEdited =
        table.files.some((file) => this.changed.has(file)) ||
        (this.now.edited.length > 0 && (await this.oldVersionOf(table))?.signature !== table.signature);
      if (isEdited) edited.add(table.id);
    }
    const { patterns, only } = this.scope;
    const exclusions = patterns.filter((text) => text.startsWith("!"));
    const [kept, named] = [[".", ...exclusions], patterns.length > exclusions.length ? patterns : ["."]].map((texts) =>
      parsePatterns(texts, this.folder),
    );
    const isIn = (own: typeof kept, { files }: DeclaredTable) =>
      files.map(this.locationOf).some((each) => covers(own ?? [], each) && (own === kept || only?.has(each) !== false));
    return [...tables.values()].filter((table) => {
      const involved = [table, ...targetsOf(table).flatMap((id) => tables.get(id) ?? [])];
      const hasDemands = table.fields.length + table.untranslated.length > 0;
      return (
        hasDemands &&
        involved.some(({ id }) => edited.has(id)) &&
        isIn(kept, table) &&
        involved.some((each) => isIn(named, each))
      );
    });
  }

  /** A file's findings must meet in one shard: the one that compared it, if any did. */
  private isMine(file: string): boolean {
    if (this.datasets.has(this.pathOf(file))) return true;
    const { shard, inContract } = this.scope;
    const isCompared = this.changed.has(file) || inContract?.has(this.locationOf(file));
    return !shard || (!isCompared && shard.owns(file));
  }

  /** Nothing where the base lacks the table, and `unreadable` where it could not be read there. */
  private async resultOnBase(table: DeclaredTable): Promise<TableResult | "unreadable" | undefined> {
    const old = await this.oldVersionOf(table);
    this.onBase ??= new DeclaredChecker((await this.base.declared()).tables, this.base.find, this.run, {
      dryRun: true,
    });
    return (
      old &&
      this.onBase.check(old).catch((error) => (error instanceof GateError ? "unreadable" : Promise.reject(error)))
    );
  }

  private async report(table: DeclaredTable, { files, faults, failures }: TableResult): Promise<void> {
    const { builder, run } = this;
    const onBase = faults.length > 0 && !run.settings.failOnExisting ? await this.resultOnBase(table) : undefined;
    for (const [index, file] of files.entries()) {
      const source = table.files[index] as string;
      if (!this.isMine(source)) continue;
      const { path, schema } = file.scan;
      const own = faults.filter((fault) => fault.path === path);
      const known = this.datasets.get(this.pathOf(source));
      const dataset = known ?? (builder.isDeclared(table.name) ? path : table.name);
      if (!known && own.length > 0) {
        builder.addDataset({ name: dataset, version: null, ignoreCase: run.settings.policy.ignoreCase });
        builder.addSchema(dataset, path, schema);
      }
      const oldFaults =
        typeof onBase === "object"
          ? onBase.faults.filter((old) => files.length === 1 || old.path === this.pathOf(this.base.pathOf(source)))
          : [];
      const exact = own.map((fault) => {
        const at = fault.at();
        const change = changeOfFault(fault, table, { ...at, file: builder.shown(this.pathOf(at.file)) });
        return { dataset, path, change, sinceBase: true, existing: wasThere(fault, oldFaults) };
      });
      let found = builder.findings.filter((finding) => finding.path === path);
      if (!builder.isDeclared(dataset) && found.some(({ change }) => change.drift_status === "DATA_TYPE_MUTATION"))
        found = withDeclaredTypes(found, file, await this.oldVersionOf(table), own);
      builder.findings = [...builder.findings.filter((finding) => finding.path !== path), ...joined(found, exact)];
      for (const { error } of failures.filter((each) => each.path === path))
        builder.errors.push(fileError(path, error, dataset));
    }
  }

  private note(path: string, detail: string, line?: number): void {
    this.builder.findings.push({
      dataset: null,
      path,
      change: changeOf("UNCHECKED_FILE", { aspect: "declaration", detail, line }),
    });
  }

  private noteUntranslated(table: DeclaredTable, untranslated: Untranslated[]): void {
    const placed = untranslated.map(({ what, at }) => ({ what, ...at() }));
    const named = [...groupBy(placed, ({ what }) => what)].map(
      ([what, [first]]) => `${what} (${this.builder.shown(this.pathOf(first?.file ?? ""))}:${first?.line})`,
    );
    if (named.length > 0)
      this.note(this.pathOf(table.files[0] ?? ""), `Declared, but not checked: ${someOf(named, MOST_NAMED)}.`);
  }

  async check(): Promise<void> {
    const { builder, now, run } = this;
    const { tables, unreadable } = await now.declared();
    for (const [file, error] of unreadable) {
      const { reason, line, file: faulty } = fileError(file, error);
      const path = this.pathOf(faulty ?? file);
      if ((await this.base.declared()).unreadable.has(file))
        this.note(path, `Its schemas were not checked. ${reason}`, line);
      else builder.errors.push({ file: path, reason, line });
    }
    const checker = new DeclaredChecker(tables, now.find, run);
    for (const table of await this.touchedAmong(tables)) {
      const [first] = table.files.filter((file) => this.isMine(file));
      if (first === undefined) continue;
      try {
        const result = await checker.check(table);
        await this.report(table, result);
        if (first === table.files[0]) this.noteUntranslated(table, result.untranslated);
      } catch (error) {
        const found = fileError(this.pathOf(first), error);
        if (builder.errors.some(({ file }) => file === this.pathOf(first))) continue;
        const isOld = error instanceof GateError && (await this.resultOnBase(table)) === "unreadable";
        if (isOld) this.note(this.pathOf(first), `It could not be read as it is declared. ${found.reason}`, found.line);
        else builder.errors.push(found);
      }
    }
  }
}

export const checkDeclarations = (
  where: Declarers,
  builder: ReportBuilder,
  run: Run,
  scope: DeclaredScope,
): Promise<void> => new DeclaredRoute(where, builder, run, scope).check();
