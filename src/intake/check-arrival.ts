import { UnreadableRowsError } from "../formats/binary/columns.js";
import { mayBeData } from "../formats/names.js";
import { changeOf } from "../gate/checks/index.js";
import type { DataFile } from "../gate/discover/find.js";
import { decide } from "../gate/engine/decide.js";
import { evaluate } from "../gate/engine/evaluate.js";
import { readOptionsFor } from "../gate/engine/read-options.js";
import { coverageIn } from "../gate/engine/report-builder.js";
import { DeclaredDataset } from "../gate/excuses/exemptions.js";
import { Waivers, waiversOf } from "../gate/excuses/waivers.js";
import type { Dataset } from "../model/contract.js";
import { interner } from "../model/intern.js";
import type { Change } from "../model/report/change.js";
import { fileError } from "../model/report/file-error.js";
import type { FileError, Row } from "../model/report/report.js";
import { type FailOn, fails } from "../model/report/verdict.js";
import type { TableScan } from "../model/scan.js";
import { obtain } from "../support/collections.js";
import { BadFileError, GateError } from "../support/errors.js";
import { someOf } from "../support/text.js";
import { ArrivalHistory } from "./arrival-history.js";
import type { Arrival } from "./arrivals.js";
import { type Fingerprint, readContent } from "./content.js";
import type { Registration } from "./contract-updater.js";
import { type Decision, shownAs, type Verdict } from "./decision.js";
import type { Lake } from "./lake.js";
import { sourceOf } from "./places.js";
import type { Evidence, OnCollision } from "./record.js";
import { rowsFor } from "./record.js";

/** An arrival, as one of the datasets that cover it has read it. */
export interface Candidate {
  name: string;
  declared: DeclaredDataset;
  file: DataFile;
  tables: TableScan[];
}

/** All that an arrival shows by itself. */
export interface Inspection extends Fingerprint {
  arrival: Arrival;
  evidence: Evidence;
  candidates: Candidate[];
  /** Why it cannot be read. */
  damage: FileError[];
  /** The rules that could not run. */
  failures: FileError[];
}

export interface ConstraintOutcome {
  violations: { dataset: string; path: string; change: Change }[];
  failures: FileError[];
}

/** Gives arriving files their verdicts. */
export class ArrivalChecker {
  private readonly declared = new Map<string, DeclaredDataset>();
  private readonly waivers: Waivers;
  private readonly histories = new Map<string, ArrivalHistory>();
  private readonly intern = interner();

  constructor(
    private readonly lake: Lake,
    private readonly how: { register: boolean; failOn: FailOn; onCollision: OnCollision },
    private readonly registered: Registration = { datasets: [], misnamed: new Map() },
  ) {
    this.waivers = new Waivers(waiversOf(lake.index.file.contract));
  }

  /** Throws where the fault is not the file's. */
  async inspect(arrival: Arrival): Promise<Inspection> {
    const { places, index } = this.lake;
    const [from, name] = sourceOf(places, arrival);
    const { size, sha256, open } = await readContent(from.store, arrival.entry);
    const [{ knownAs }, names] = [index.match(arrival.path), index.datasetsOf(arrival.path)];
    const datasets = names.map((name) => {
      const { dataset, expectation } = this.declaredAs(name);
      return { name, version: dataset.version ?? 1, ignoreCase: expectation.policy.ignoreCase };
    });
    const evidence: Evidence = { knownAs, datasets, tables: [], findings: [] };
    const inspection: Inspection = { arrival, size, sha256, evidence, candidates: [], damage: [], failures: [] };
    const store = { ...from.store, open };
    const file: DataFile = { path: knownAs, entry: arrival.entry, store, mustBeData: names.length > 0, root: "" };
    for (const dataset of names.length > 0 ? names : [undefined]) {
      try {
        if (dataset === undefined) await this.noteUncovered(file, inspection);
        else await this.examine({ ...file, ...index.tablesAskedOf(arrival.path, dataset) }, dataset, inspection);
      } catch (error) {
        if (!(error instanceof BadFileError)) throw error;
        inspection.damage.push(fileError(from.show(name), error, dataset));
      }
    }
    return inspection;
  }

  /** Throws if nothing blocks the file, but a rule or a constraint could not run. */
  decide(inspection: Inspection, constraints?: ConstraintOutcome): Decision {
    const { arrival, size, sha256, damage } = inspection;
    const shown = shownAs(this.lake.places, arrival);
    // Loaders find a sheet's columns by name, but are told a text file's delimiter, encoding and order once and for all.
    const hasFixedLayout = inspection.evidence.tables.some(({ schema }) => /^([ct]sv|jsonl?)$/.test(schema.format));
    const decided = [...inspection.evidence.findings, ...(constraints?.violations ?? [])].flatMap((finding) => {
      const severity = finding.dataset === null ? {} : this.declaredAs(finding.dataset).expectation.policy.severity;
      return decide(finding, { severity, waivers: this.waivers, hasFixedLayout }) ?? [];
    });
    const evidence = { ...inspection.evidence, findings: decided };
    const failures = [...inspection.failures, ...(constraints?.failures ?? [])];
    const findings = rowsFor(shown, evidence);
    const reason =
      damage[0]?.reason ??
      (evidence.datasets.length > 0
        ? whyBlocked(findings, this.how.failOn)
        : whyUncovered(evidence.knownAs, this.registered.misnamed.get(arrival.path)));
    if (!reason && failures.length > 0) throw new GateError(failures.map((each) => each.reason).join(" "));

    const [first, ...others] = evidence.datasets.map((each) => ({
      dataset: each.name,
      contract_version: each.version,
    }));
    const verdict: Verdict = {
      ...{ size, sha256, outcome: reason ? "Blocked" : "Promoted", reason },
      ...(first ?? { dataset: null, contract_version: null }),
      other_datasets: others.length > 0 ? others : undefined,
      findings,
      errors: [...damage, ...failures.map((failure) => ({ ...failure, file: shown }))],
    };
    return { arrival, verdict, evidence };
  }

  /** An arriving file is new, so `earlier` excuses nothing, unless its dataset was just registered from these very files. */
  private declaredAs(name: string, withEarlier = this.registered.datasets.includes(name)): DeclaredDataset {
    return obtain(this.declared, `${withEarlier} ${name}`, () => {
      const dataset = this.lake.index.file.contract.datasets[name] as Dataset;
      return new DeclaredDataset(
        withEarlier ? dataset : { ...dataset, earlier: undefined },
        this.lake.run.settings.policy,
      );
    });
  }

  /** A file that was held, or that corrects a promoted one, may be from before a column was added. */
  private async isOld({ path, held }: Arrival): Promise<boolean> {
    if (held) return true;
    return this.how.onCollision === "replace" && (await this.lake.places["promote-to"].stat(path)) !== undefined;
  }

  private async examine(file: DataFile, name: string, { arrival, evidence, ...inspection }: Inspection): Promise<void> {
    const declared = (await this.isOld(arrival)) ? this.declaredAs(name, true) : this.declaredAs(name);
    const history = obtain(this.histories, name, () => new ArrivalHistory(this.lake, name, declared));
    const predecessors = await history.predecessorsOf(arrival.path);
    const contract = { name, declared, covers: history.covers };
    const job = { file, contract, predecessors, waivers: this.waivers, isStrict: true, isIndivisible: true };
    const { tables, pairs, findings, errors } = await evaluate(job, this.lake.run);
    if (tables.length === 0) throw new BadFileError("It has no sheet or table to check. Check the job that wrote it.");
    const [fault] = tables.flatMap(({ faults = [] }) => faults);
    if (fault) throw new BadFileError(fault.message, fault.line);
    for (const table of tables) await this.requireDecodable(file, table, declared);
    for (const { path, schema } of tables) evidence.tables.push({ dataset: name, path, schema: this.intern(schema) });
    // A waiver for a change since a base holds only in the pull request that adds it. An arrival has no base.
    for (const finding of findings) evidence.findings.push({ ...finding, sinceBase: undefined });
    for (const facts of evidence.datasets) if (facts.name === name) facts.values = coverageIn(pairs);
    inspection.candidates.push({ name, declared, file, tables });
    inspection.failures.push(...errors);
  }

  /** A sound footer says nothing of the values before it, which the loader would be the first to decode. */
  private async requireDecodable(
    file: DataFile,
    { schema, profile }: TableScan,
    { expectation }: DeclaredDataset,
  ): Promise<void> {
    const { reader, settings } = this.lake.run;
    const isRead = profile ? profile.coverage === undefined : schema.columns.some(({ values }) => values);
    if (isRead || schema.headerOnly || settings.values === "off") return;
    try {
      const rows = await reader.rows(file, schema, readOptionsFor(settings, expectation));
      for await (const batch of rows?.batches(rows.columns) ?? [])
        for (const at of rows?.columns.keys() ?? []) batch.column(at);
    } catch (error) {
      // Encrypted values, say, are sound as far as anyone can tell.
      if (!(error instanceof UnreadableRowsError)) throw error;
    }
  }

  private async noteUncovered(file: DataFile, { arrival: { path }, evidence }: Inspection): Promise<void> {
    // Registering passes over what it cannot read. This tells a bad file from a fault that has since gone.
    const isCandidate = this.how.register && mayBeData(path);
    const tables = isCandidate ? await this.lake.run.reader.tables(file, this.lake.run.settings.text) : [];
    if (tables.length > 0 && this.lake.index.isOfNewDataset(path) && !this.registered.misnamed.has(path)) {
      throw new GateError("It could not be read when datasets were registered. The next run tries again.");
    }
    evidence.findings.push({
      dataset: null,
      path: file.path,
      change: changeOf("UNCOVERED_FILE", { severity: "breaking" }),
    });
  }
}

function whyUncovered(promotedPath: string, meantFor: string | undefined): string {
  if (meantFor !== undefined)
    return `No dataset covers it. It was not registered, as it seems to be a misnamed file of ${meantFor}. If so, rename it in quarantine and retry it by name.`;
  return mayBeData(promotedPath)
    ? `No dataset covers it, either where it landed or as ${promotedPath}.`
    : "No dataset covers it, and its name is not a data file's.";
}

/** `fail-on: never` changes the exit code, and lets no breaking file through. */
function whyBlocked(rows: Row[], failOn: FailOn): string | undefined {
  const failing = rows.filter((row) => fails(row, failOn === "any" ? "any" : "breaking"));
  if (failing.length === 0) return undefined;
  const names = failing.map((row) =>
    [row.drift_status, row.column_name ?? row.rule ?? row.constraint].filter(Boolean).join(" "),
  );
  return `It fails the contract: ${someOf([...new Set(names)], 3)}.`;
}
