import { withoutExamples } from "../../model/columns.js";
import type { Policy } from "../../model/contract.js";
import { gridOf } from "../../model/grid.js";
import { naturalOrder } from "../../model/order.js";
import { type Coverage, leastCoverage } from "../../model/profile.js";
import { type Contacts, contactsOf } from "../../model/report/contacts.js";
import type { Finding, Levels, Uses } from "../../model/report/finding.js";
import type { Baseline, DatasetSummary, FileError, Report } from "../../model/report/report.js";
import { rowKey, rowsOf } from "../../model/report/rows.js";
import type { TableChange } from "../../model/report/table-changes.js";
import { strictest } from "../../model/report/uses.js";
import { reportOf } from "../../model/report/verdict.js";
import type { Schema } from "../../model/types.js";
import { type Group, type Variant, VariantSet } from "../../model/variants.js";
import type { Base } from "../../storage/base.js";
import { groupBy } from "../../support/collections.js";
import { disagreements, newColumnConflicts } from "../checks/disagreements.js";
import { coverageOf } from "../checks/value-drift.js";
import { type PlacedWaiver, Waivers, waiverFor } from "../excuses/waivers.js";
import { type Circumstances, decide } from "./decide.js";
import type { Evaluation } from "./job.js";

export interface DatasetFacts extends Contacts {
  name: string;
  version: number | null;
  ignoreCase: boolean;
  headerOnly?: true;
  /** Set where the values that were compared could not all be read. */
  values?: Coverage | undefined;
  /** With no baseline, its files are held to each other. */
  mustAgree?: true;
  /** In place of the run's. */
  severity?: Levels;
  consumers?: Policy["consumers"];
}

/** What holds only if no file proves otherwise: a waiver is unused, a pattern has matched nothing. */
export interface WholeRunFindings {
  findings: (Finding & { waiver: PlacedWaiver["place"] })[];
  errors: FileError[];
}

/** What the search of the code adds to a run. */
export interface CodeSearch {
  /** By the keys of `concerns`. */
  uses: Map<string, Uses>;
  /** Errors in fixtures, and the notices that take their places. */
  meant: Map<FileError, Finding>;
  /** The new code's reads of what is not there. */
  broken: { finding: Finding; uses: Uses }[];
}

/** All that a builder has gathered, for `merge`. */
export interface ReportState {
  baseline: Baseline;
  folder: string;
  datasets: (DatasetFacts & { groups: Group[] })[];
  findings: Finding[];
  errors: FileError[];
  wholeRun: WholeRunFindings;
  severity: Levels;
  waivers: Pick<Waivers, "all" | "onBase">;
  /** With one finding of the row that they are for. */
  uses: { finding: Finding; uses: Uses }[];
  bytesRead: number;
}

const countFiles = (variants: Variant[]): number => variants.reduce((sum, { files }) => sum + files.length, 0);

const unique = <T>(items: T[]): T[] => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

function common<T>(lists: T[][]): T[] {
  const sets = lists.map((list) => new Set(list.map((item) => JSON.stringify(item))));
  return (lists[0] ?? []).filter((item) => sets.every((set) => set.has(JSON.stringify(item))));
}

/** How far the values could be read of the tables that have older ones to be compared with. */
export const coverageIn = (pairs: Evaluation["pairs"]): Coverage | undefined =>
  coverageOf(
    [...pairs].flatMap(
      ([
        table,
        {
          expectation: { history },
        },
      ]) => (history?.length ? [table, ...history] : []),
    ),
  );

interface ReportSetting {
  /** Paths are given relative to this folder, the contract's, and reported relative to the working directory. */
  folder?: string;
  /** The run's `severity` setting. */
  severity?: Levels;
  waivers?: Waivers | undefined;
  base?: Base | undefined;
  /** Intake checks each file alone, so its report must add no finding that held no file back. */
  isFileByFile?: boolean;
}

const NOT_ABOUT_CODE: readonly string[] = ["CONTRACT_WEAKENED", "RULE_VIOLATION"];

/** A notice that a use can make breaking: a file of a series is gone, or a null marker or line end is new. */
const mayBeRaised = ({ change, oldPaths }: Finding): boolean =>
  change.aspect === "null" || change.aspect === "line-ends" || oldPaths !== undefined;

/** Is it about a column, a file or a layout that this change alters? A waived finding still is. */
function mayHaveUses(finding: Finding): boolean {
  const { dataset, change, excused } = finding;
  // Its use is the line that declares it.
  if (change.declared_at && change.used_by) return false;
  const counts = excused
    ? excused.by === "waiver" && !excused.existing
    : change.severity !== "notice" || (mayBeRaised(finding) && !finding.existing);
  // A column that files may now lack is as good as dropped.
  return dataset !== null && counts && (!NOT_ABOUT_CODE.includes(change.drift_status) || change.setting === "optional");
}

/** Where the contract and another tool declare the same constraint, the contract's finding stands for both. */
function withoutDeclaredTwice(findings: Finding[]): Finding[] {
  const keyOf = ({ path, change, existing }: Finding) =>
    JSON.stringify([path, change.constraint, change.column_name, change.violations, !existing]);
  const ofContract = new Set(findings.filter(({ change }) => change.constraint && !change.declared_at).map(keyOf));
  return findings.filter((finding) => !finding.change.declared_at || !ofContract.has(keyOf(finding)));
}

/** Gathers what a run finds, file by file and in any order, and turns it into the report. */
export class ReportBuilder {
  findings: Finding[] = [];
  errors: FileError[] = [];
  changes: TableChange[] = [];
  wholeRun: WholeRunFindings = { findings: [], errors: [] };
  bytesRead = 0;
  /** By the keys of `concerns`. */
  uses = new Map<string, Uses>();
  readonly base: Base | undefined;
  private readonly folder: string;
  private readonly waivers: Waivers;
  private readonly datasets = new Map<string, { facts: DatasetFacts; set: VariantSet; variants?: Variant[] }>();

  constructor(
    readonly baseline: Baseline,
    private readonly setting: ReportSetting = {},
  ) {
    this.base = setting.base;
    this.folder = setting.folder ?? "";
    this.waivers = setting.waivers ?? new Waivers([]);
  }

  addDataset(facts: DatasetFacts): void {
    if (!this.datasets.has(facts.name)) this.datasets.set(facts.name, { facts, set: new VariantSet(facts.ignoreCase) });
    this.noteCoverage(facts.name, facts.values);
  }

  addSchema(dataset: string, path: string, schema: Schema): void {
    const entry = this.datasets.get(dataset);
    if (!entry) return;
    entry.set.add(path, schema);
    entry.variants = undefined;
    if (schema.headerOnly) entry.facts.headerOnly = true;
  }

  noteCoverage(dataset: string | undefined, coverage: Coverage | undefined): void {
    const facts = this.datasets.get(dataset ?? "")?.facts;
    if (facts && coverage) facts.values = leastCoverage([facts.values, coverage]);
  }

  /** Takes in one file's evaluation. */
  add(
    dataset: string,
    { tables, findings, errors, pairs, changes = [] }: Omit<Evaluation, "pairs"> & Partial<Evaluation>,
  ): void {
    if (pairs?.size) this.noteCoverage(dataset, coverageIn(pairs));
    for (const change of changes) this.changes.push(change);
    for (const { path, schema } of tables) this.addSchema(dataset, path, schema);
    for (const finding of findings) this.findings.push({ ...finding, dataset });
    for (const error of errors) this.errors.push({ ...error, dataset });
  }

  variantsOf(dataset: string): Variant[] {
    const entry = this.datasets.get(dataset);
    if (entry) entry.variants ??= entry.set.variants();
    return entry?.variants ?? [];
  }

  columnsOf(dataset: string): string[] {
    const { columns } = gridOf(this.variantsOf(dataset), this.datasets.get(dataset)?.facts.ignoreCase ?? false);
    return columns.map(({ name }) => name);
  }

  readonly shown = (path: string): string => {
    if (this.folder === "" || /^(\/|[a-z][a-z\d]*:\/)/i.test(path)) return path;
    let joined = `${this.folder}/${path}`;
    for (let before = ""; before !== joined; )
      [before, joined] = [joined, joined.replace(/(^|\/)(?!\.\.\/)[^/]+\/\.\.\//, "$1")];
    return joined;
  };

  /** The findings that code may depend on, grouped as the report's rows will be. */
  concerns(): Map<string, Finding[]> {
    return groupBy(
      this.gathered()
        .flatMap((finding) => decide(finding, this.circumstancesOf(finding)) ?? [])
        .filter(mayHaveUses),
      rowKey,
    );
  }

  addSearch({ uses, meant, broken }: CodeSearch): void {
    this.uses = uses;
    this.errors = this.errors.filter((error) => !meant.has(error));
    this.findings = [...this.findings, ...meant.values(), ...broken.map(({ finding }) => finding)];
    for (const { finding, uses: own } of broken) {
      const decided = decide(finding, this.circumstancesOf(finding));
      if (decided) uses.set(rowKey(decided), own);
    }
  }

  /** Gives each dataset that has no setting of its own the run's. */
  setConsumers(consumers: Policy["consumers"]): void {
    for (const { facts } of this.datasets.values()) facts.consumers ??= consumers;
  }

  datasetNames(): string[] {
    return [...this.datasets.keys()];
  }

  isDeclared(dataset: string | undefined): boolean {
    return typeof this.datasets.get(dataset ?? "")?.facts.version === "number";
  }

  private decided(findings: Finding[]): Finding[] {
    return findings.flatMap((finding) => {
      const circumstances = this.circumstancesOf(finding);
      const withoutUses = decide(finding, circumstances);
      const uses = withoutUses && this.uses.size > 0 && this.uses.get(rowKey(withoutUses));
      return (uses ? decide(finding, { ...circumstances, uses }) : withoutUses) ?? [];
    });
  }

  private circumstancesOf({ dataset }: Finding): Circumstances {
    const facts = dataset === null ? undefined : this.datasets.get(dataset)?.facts;
    return {
      severity: facts?.severity ?? this.setting.severity ?? {},
      waivers: this.waivers,
      isInferred: facts?.version === null,
      consumers: facts?.consumers,
    };
  }

  /** Waivers for one change, which has merged. */
  spentWaivers(): PlacedWaiver[] {
    this.decided(this.gathered());
    return this.waivers.spent();
  }

  report({ partial = false, changes = this.shownChanges() } = {}): Report {
    const wholeRun = partial ? { findings: [], errors: [] } : this.wholeRun;
    const errors = unique([...this.errors, ...wholeRun.errors])
      .map((error) => ({ ...error, file: error.file && this.shown(error.file) }))
      .sort((a, b) => naturalOrder(a.file ?? "", b.file ?? "") || naturalOrder(JSON.stringify(a), JSON.stringify(b)));
    const troubled = new Set(errors.map((error) => error.dataset));
    const findings = this.decided(this.gathered());
    // A waiver may be meant for a file that could not be read.
    const unused = wholeRun.findings.filter(
      ({ dataset, change, waiver }) =>
        !this.waivers.isUsed(waiver) && !(change.drift_status === "UNUSED_WAIVER" && troubled.has(dataset ?? "")),
    );
    const rows = rowsOf([...findings, ...this.decided(unused)], this.shown, this.proposeWaiver);
    for (const row of rows) if (row.severity === "breaking") troubled.add(row.dataset ?? "");

    const datasets = Array.from(this.datasets.values(), ({ facts }) => this.summary(facts, troubled.has(facts.name)));
    const byDataset = groupBy(rows, ({ dataset }) => dataset);
    for (const dataset of datasets) {
      const roles = byDataset.get(dataset.name)?.map(({ role, role_evidence }) => role && { role, role_evidence });
      Object.assign(dataset, strictest(roles ?? []));
    }
    datasets.sort((a, b) => naturalOrder(a.name, b.name));
    const fetched = this.bytesRead > 0 ? { bytes_read: this.bytesRead } : {};
    return reportOf({
      rows,
      errors,
      datasets,
      baseline: this.baseline,
      ...(changes.length > 0 && { changes }),
      ...fetched,
    });
  }

  /** A table may be in several datasets. */
  private shownChanges(): TableChange[] {
    // Rows that could not be read would be counted as removed.
    const unread = new Set([
      ...this.errors.map(({ file }) => file),
      ...this.findings.flatMap(({ change, path }) =>
        change.drift_status === "UNCHECKED_FILE" && change.role ? path : [],
      ),
    ]);
    const read = this.changes.filter(({ file }) => !unread.has(file));
    const changes = Array.from(new Map(read.map((change) => [change.file, change])).values(), (change) => ({
      ...change,
      file: this.shown(change.file),
      ...(change.old_file !== undefined && { old_file: this.shown(change.old_file) }),
    }));
    return changes.sort((a, b) => naturalOrder(a.file, b.file));
  }

  /** Waivers go in a contract: the one that there is, or one of waivers alone beside a base. */
  private readonly proposeWaiver: Parameters<typeof rowsOf>[2] = (dataset, change, paths) => {
    if (this.baseline.kind !== "contract" && this.baseline.kind !== "base") return undefined;
    const facts = this.datasets.get(dataset)?.facts;
    return facts?.mustAgree ? undefined : waiverFor(dataset, change, paths, facts?.version !== null);
  };

  /** The files' own findings, and those that only a dataset's files together can show. */
  private gathered(): Finding[] {
    const findings = withoutDeclaredTwice(this.withoutVoidExcuses());
    const added = groupBy(
      this.setting.isFileByFile ? [] : findings.filter(({ change }) => change.drift_status === "NEW_COLUMN"),
      ({ dataset }) => dataset,
    );
    const across = [...this.datasets.values()].flatMap(({ facts: { name, mustAgree, ignoreCase } }) => {
      if (mustAgree) return disagreements(name, this.variantsOf(name), ignoreCase);
      const own = added.get(name);
      return own ? newColumnConflicts(own, this.variantsOf(name)) : [];
    });
    return [...findings, ...across];
  }

  /** A finding that every file of a dataset has is the contract's fault, however old the files are. */
  private withoutVoidExcuses(): Finding[] {
    const isInDoubt = ({ existing }: Finding): boolean => existing === "unlessInAll";
    const settled = [...groupBy(this.findings.filter(isInDoubt), rowKey).values()].flatMap((alike) => {
      const files = countFiles(this.variantsOf(alike[0]?.dataset ?? ""));
      return alike.length < files ? alike : alike.map((finding) => ({ ...finding, existing: false }));
    });
    return [...this.findings.filter((finding) => !isInDoubt(finding)), ...settled];
  }

  private summary(facts: DatasetFacts, isBlocked: boolean): DatasetSummary {
    const { name, version, ignoreCase, headerOnly, values } = facts;
    const variants = this.variantsOf(name).map(({ files, columns }) => ({ files: files.map(this.shown), columns }));
    return {
      name,
      version,
      ...contactsOf(facts),
      files: countFiles(variants),
      variants: variants.length,
      promotion: isBlocked ? "Blocked" : "Allowed",
      ...(headerOnly && { header_only: true }),
      ...(values && { values }),
      grid: gridOf(variants, ignoreCase),
    };
  }

  state(): ReportState {
    const { baseline, folder, errors, wholeRun, waivers, bytesRead } = this;
    const datasets = Array.from(this.datasets.values(), ({ facts, set }) => ({
      ...facts,
      groups: set.exactGroups().map((group) => ({
        ...group,
        columns: facts.mustAgree ? group.columns : withoutExamples(group.columns),
      })),
    }));
    return {
      ...{ baseline, folder, datasets, errors, wholeRun, bytesRead },
      findings: this.findings.map((each) => ({ ...each, change: { ...each.change, order: undefined } })),
      severity: this.setting.severity ?? {},
      waivers: { all: waivers.all, onBase: waivers.onBase },
      uses: [...this.concerns()].flatMap(([key, [finding]]) => {
        const uses = this.uses.get(key);
        return finding && uses ? { finding, uses } : [];
      }),
    };
  }

  /** The builder that one run over all the shards' files would have made, but for its uses. */
  static merged([first, ...rest]: [ReportState, ...ReportState[]]): ReportBuilder {
    const states = [first, ...rest];
    const { baseline, folder, severity, waivers } = first;
    const builder = new ReportBuilder(baseline, {
      folder,
      severity,
      waivers: new Waivers(waivers.all, waivers.onBase),
    });
    for (const { groups, ...facts } of states.flatMap((state) => state.datasets)) {
      builder.addDataset(facts);
      const entry = builder.datasets.get(facts.name);
      if (entry && facts.headerOnly) entry.facts.headerOnly = true;
      for (const group of groups) entry?.set.addGroup(group);
    }
    builder.findings = unique(states.flatMap((state) => state.findings));
    builder.errors = states.flatMap((state) => state.errors);
    builder.wholeRun = {
      findings: common(states.map((state) => state.wholeRun.findings)),
      errors: common(states.map((state) => state.wholeRun.errors)),
    };
    builder.bytesRead = states.reduce((sum, state) => sum + state.bytesRead, 0);
    return builder;
  }
}
