import { changeOf } from "../checks/index.js";
import type { ContractFile } from "../contract/file.js";
import { matching, nearlyCovers, parsePatterns } from "../discover/covers.js";
import type { DataFile } from "../discover/find.js";
import { keepsFile, type Pattern, tablesAskedBy } from "../discover/patterns.js";
import { evaluate } from "../engine/evaluate.js";
import type { Run } from "../engine/run.js";
import { DeclaredDataset } from "../excuses/exemptions.js";
import { excuse } from "../excuses/filter.js";
import { Waivers, waiversOf } from "../excuses/waivers.js";
import { mayBeData } from "../formats/names.js";
import { fileError } from "../report/file-error.js";
import type { FileError, Row } from "../report/report.js";
import { type FailOn, fails } from "../report/verdict.js";
import { interner } from "../schema/intern.js";
import { pathFrom } from "../storage/locations.js";
import { BadFileError, GateError } from "../support/errors.js";
import { someOf } from "../support/text.js";
import type { Arrival } from "./arrivals.js";
import type { OnCollision } from "./collisions.js";
import type { TryConstraints } from "./constraint-turns.js";
import { readContent } from "./content.js";
import type { Registration } from "./contract-updater.js";
import type { Decision, Verdict } from "./decision.js";
import type { Candidate } from "./lake-constraints.js";
import { locationsOf, type Places, sourceOf } from "./places.js";
import { Promoted, sincePromoted } from "./promoted.js";
import type { Evidence } from "./record.js";
import { rowsFor } from "./report.js";

interface Term {
  name: string;
  terms: DeclaredDataset;
  /** With the dataset's `earlier` entries, if `terms` leaves any out. */
  termsForOld?: DeclaredDataset;
  patterns: Pattern[];
}

/** The datasets that a file belongs to, each with those of its patterns that match. */
interface Cover {
  knownAs: string;
  terms: Term[];
}

/** Gives arriving files their verdicts. */
export class ArrivalChecker {
  private readonly terms: Term[];
  private readonly nearMisses: ((location: string) => boolean)[];
  private readonly waivers: Waivers;
  private readonly promoted: Promoted;
  private readonly intern = interner();

  /** An arriving file is new, so `earlier` excuses nothing, unless its dataset was just registered from these very files. */
  constructor(
    private readonly file: ContractFile,
    private readonly places: Places,
    private readonly run: Run,
    private readonly how: { register: boolean; failOn: FailOn; onCollision: OnCollision },
    private readonly registered: Registration = { datasets: [], misnamed: new Map() },
  ) {
    const { datasets } = file.contract;
    this.terms = Object.entries(datasets).map(([name, dataset]) => ({
      name,
      terms: new DeclaredDataset(
        registered.datasets.includes(name) ? dataset : { ...dataset, earlier: undefined },
        run.settings.policy,
      ),
      termsForOld: dataset.earlier && new DeclaredDataset(dataset, run.settings.policy),
      patterns: parsePatterns(dataset.files, file.finder.folder),
    }));
    this.nearMisses = Object.values(datasets).map(({ files }) => nearlyCovers(files, file.finder.folder));
    this.promoted = new Promoted(places, run);
    this.waivers = new Waivers(waiversOf(file.contract));
  }

  datasetsOf(path: string): string[] {
    return this.coverOf(path).terms.map(({ name }) => name);
  }

  tablesAskedOf(path: string, dataset: string): Partial<DataFile> {
    return tablesAskedBy(this.coverOf(path).terms.find(({ name }) => name === dataset)?.patterns ?? []);
  }

  /** A file that only its ending keeps out of a dataset, as `a.CSV` or `a.tsv`, must not slip past it as a new one. */
  isOfNewDataset(path: string): boolean {
    const isNear = this.locationsOf(path).some((location) =>
      this.nearMisses.some((isNearMiss) => isNearMiss(location)),
    );
    return !isNear && !this.registered.misnamed.has(path) && this.datasetsOf(path).length === 0;
  }

  /** Throws where the fault is not the file's. */
  async check(arrival: Arrival, tryConstraints?: TryConstraints): Promise<Decision> {
    const [from, name] = sourceOf(this.places, arrival);
    const { size, sha256, open } = await readContent(from.store, arrival.entry);
    const { knownAs, terms } = this.coverOf(arrival.path);
    const shown = from.show(name);
    const datasets = terms.map(({ name, terms: { dataset, expectation } }) => {
      return { name, version: dataset.version ?? 1, ignoreCase: expectation.policy.ignoreCase };
    });
    const evidence: Evidence = { knownAs, datasets, tables: [], findings: [] };
    const store = { ...from.store, open };
    const file: DataFile = { path: knownAs, entry: arrival.entry, store, mustBeData: terms.length > 0, root: "" };

    const isOld = terms.some(({ termsForOld }) => termsForOld) && (await this.isOld(arrival));
    const damage: FileError[] = [];
    const ruleFailures: FileError[] = [];
    const candidates: Candidate[] = [];
    for (const term of terms.length > 0 ? terms : [undefined]) {
      try {
        const own = term?.termsForOld && isOld ? { ...term, terms: term.termsForOld } : term;
        if (own) ruleFailures.push(...(await this.examine(arrival, file, own, evidence, candidates)));
        else await this.noteUncovered(arrival, file, evidence);
      } catch (error) {
        if (!(error instanceof BadFileError)) throw error;
        damage.push(fileError(shown, error, term?.name));
      }
    }
    const trial = damage.length === 0 ? await tryConstraints?.(sha256, candidates) : undefined;
    for (const { dataset, path, change: found } of trial?.violations ?? []) {
      const severity = terms.find((term) => term.name === dataset)?.terms.expectation.policy.severity ?? {};
      evidence.findings.push(...excuse([found], path, { dataset, severity, waivers: this.waivers }));
    }
    ruleFailures.push(...(trial?.failures ?? []));
    const findings = rowsFor(shown, evidence);
    const reason =
      damage[0]?.reason ??
      (terms.length > 0
        ? whyBlocked(findings, this.how.failOn)
        : whyUncovered(knownAs, this.registered.misnamed.get(arrival.path)));
    if (!reason && ruleFailures.length > 0) throw new GateError(ruleFailures.map((each) => each.reason).join(" "));

    const [first, ...others] = datasets.map(({ name, version }) => ({ dataset: name, contract_version: version }));
    const verdict: Verdict = {
      ...{ size, sha256, outcome: reason ? "Blocked" : "Promoted", reason },
      ...(first ?? { dataset: null, contract_version: null }),
      other_datasets: others.length > 0 ? others : undefined,
      findings,
      errors: [...damage, ...ruleFailures.map((failure) => ({ ...failure, file: shown }))],
    };
    return { arrival, verdict, evidence };
  }

  private coverOf(path: string): Cover {
    const { folder } = this.file.finder;
    for (const location of this.locationsOf(path)) {
      const terms = this.terms
        .map((term) => ({ ...term, patterns: matching(term.patterns, location) }))
        .filter(({ patterns }) => keepsFile(patterns));
      if (terms.length > 0) return { knownAs: pathFrom(folder, location), terms };
    }
    return { knownAs: pathFrom(folder, this.places["promote-to"].locate(path)), terms: [] };
  }

  private locationsOf(path: string): string[] {
    return locationsOf(this.places, this.file.finder.folder, path);
  }

  /** A file that was held, or that corrects a promoted one, may be from before a column was added. */
  private async isOld({ path, held }: Arrival): Promise<boolean> {
    if (held) return true;
    return this.how.onCollision === "replace" && (await this.places["promote-to"].stat(path)) !== undefined;
  }

  /** Gives the rules that could not run. */
  private async examine(
    arrival: Arrival,
    file: DataFile,
    { name, terms, patterns }: Term,
    evidence: Evidence,
    candidates: Candidate[],
  ): Promise<FileError[]> {
    const asked = { ...file, ...tablesAskedBy(patterns) };
    const job = {
      file: asked,
      contract: { name, declared: terms },
      waivers: this.waivers,
      isStrict: true,
      isIndivisible: true,
    };
    const promoted = await this.promoted.seriesOf(arrival.path, name, asked, terms.expectation);
    const { tables, findings, errors } = await evaluate(
      { ...job, needsProfile: promoted.history.length > 0 },
      this.run,
    );
    if (tables.length === 0) throw new BadFileError("It has no sheet or table to check. Check the job that wrote it.");
    const [fault] = tables.flatMap(({ faults = [] }) => faults);
    if (fault) throw new BadFileError(fault.message, fault.line);
    for (const { path, schema } of tables) evidence.tables.push({ dataset: name, path, schema: this.intern(schema) });
    for (const finding of findings) evidence.findings.push(finding);
    const excuses = { dataset: name, severity: terms.expectation.policy.severity, waivers: this.waivers };
    for (const table of tables) {
      const { changes, coverage } = sincePromoted(table, arrival.path, promoted, terms.expectation);
      evidence.findings.push(...excuse(changes, table.path, excuses));
      for (const facts of evidence.datasets) if (facts.name === name && coverage) facts.values = coverage;
    }
    candidates.push({ name, terms, file: asked, tables });
    return errors;
  }

  private async noteUncovered({ path }: Arrival, file: DataFile, evidence: Evidence): Promise<void> {
    // Registering passes over what it cannot read. This tells a bad file from a fault that has since gone.
    const isCandidate = this.how.register && mayBeData(path);
    const tables = isCandidate ? await this.run.reader.tables(file, this.run.settings.text) : [];
    if (tables.length > 0 && this.isOfNewDataset(path)) {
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
