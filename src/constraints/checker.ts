import { changeOf } from "../checks/index.js";
import type { Change } from "../report/change.js";
import { memberOf, stage } from "../rules/batch.js";
import type { Engine } from "../rules/engine.js";
import { type RuleOptions, Sandbox } from "../rules/sandbox.js";
import type { RuleTable } from "../rules/table.js";
import type { ContractColumn, Dataset } from "../schema/contract.js";
import { obtain } from "../support/collections.js";
import type { Context } from "../support/context.js";
import { GateError } from "../support/errors.js";
import { count, grouped } from "../support/text.js";
import { type Constraint, constraintsOf, referredTo } from "./declared.js";
import { flag } from "./flag.js";
import { type Offence, repeatsIn, strangersIn } from "./keys.js";
import { conditionOf } from "./sql.js";
import { type KeyTable, type TalliedFile, tally, untallied } from "./tally.js";

export interface Violation {
  path: string;
  change: Change;
  /** How many rows are at fault, or missing. */
  size: number;
  /** With `isCompared`: fingerprints of those rows by the constraint's columns alone, to tell old faults from new. */
  values: string[];
}

export interface ConstraintResults {
  violations: Violation[];
  /** Where a constraint could not be checked. An `error` keeps its class. */
  failures: { path: string; error: unknown }[];
}

interface Held {
  constraints: Constraint[];
  keys: Map<string, KeyTable>;
  files: TalliedFile[];
  unread: ConstraintResults["failures"];
  isReferredTo?: true;
}

const idOf = (columns: ContractColumn[]): string => JSON.stringify(columns.map(({ name }) => name));

/** Holds datasets to their constraints. Add the files of a dataset and of those it refers to, then judge it. Calls must not overlap. */
export class ConstraintChecker {
  private readonly sandbox: Sandbox;
  private readonly held = new Map<string, Held>();
  private started: Promise<Engine> | undefined;
  private numbered = 0;

  constructor(
    private readonly datasets: Record<string, Dataset>,
    private readonly options: RuleOptions & { isCompared?: boolean },
    context: Context,
  ) {
    this.sandbox = new Sandbox(options, context);
    for (const [name, dataset] of Object.entries(datasets)) {
      const { constraints } = Object.assign(this.of(name), { constraints: constraintsOf(dataset) });
      for (const constraint of constraints) {
        if (constraint.columns.length > 0 && !conditionOf(constraint)) this.keyTable(name, constraint.columns);
        const target = this.targetOf(constraint);
        if (!target) continue;
        this.keyTable(target.dataset, [target.column]);
        this.of(target.dataset).isReferredTo = true;
      }
    }
  }

  /** The datasets whose other files matter to one more file of this one. */
  datasetsNeededFor(dataset: string): string[] {
    const { constraints, isReferredTo } = this.of(dataset);
    const needsOwn = isReferredTo || constraints.some(({ name }) => ["unique", "key", "minRows"].includes(name));
    return [...(needsOwn ? [dataset] : []), ...constraints.flatMap((each) => this.targetOf(each)?.dataset ?? [])];
  }

  isReferredTo(dataset: string): boolean {
    return this.of(dataset).isReferredTo ?? false;
  }

  /** Files of the dataset that could not even be opened. */
  noteUnread(dataset: string, failures: ConstraintResults["failures"]): void {
    this.of(dataset).unread.push(...failures);
  }

  async add(dataset: string, tables: RuleTable[]): Promise<TalliedFile[]> {
    if (tables.length === 0) return [];
    const { constraints, keys, files } = this.of(dataset);
    const added = tables.map((table) => ({
      table,
      number: this.numbered++,
      rows: 0,
      broken: new Map(),
      unclear: new Map(),
    }));
    await this.start();
    await tally(this.sandbox, added, constraints, [...keys.values()]);
    for (const file of added) files.push(file);
    return added;
  }

  async remove(dataset: string, gone: TalliedFile[]): Promise<void> {
    const held = this.of(dataset);
    held.files = held.files.filter((file) => !gone.includes(file));
    for (const { name } of gone.length > 0 ? held.keys.values() : [])
      await (await this.start()).query(`DELETE FROM ${name} WHERE file IN (${gone.map(({ number }) => number)})`);
  }

  /** The violations in `judged`, by default all the dataset's files. The others still count towards keys and rows. */
  async judge(dataset: string, judged = this.of(dataset).files): Promise<ConstraintResults> {
    const { constraints } = this.of(dataset);
    const results: ConstraintResults = { violations: [], failures: [] };
    const offences = new Map<TalliedFile, [Constraint, Offence][]>();
    if (judged.length === 0) return results;
    for (const constraint of constraints) {
      const target = this.targetOf(constraint);
      const unread =
        conditionOf(constraint) || target ? untallied(judged, constraint) : this.unreadOf(dataset, constraint);
      const blind = target ? this.unreadOf(target.dataset, { ...constraint, columns: [target.column] }) : [];
      results.failures.push(...unread, ...blind);
      // With files missing, rows would seem too few and sound references would seem broken.
      if (constraint.name === "minRows" && unread.length === 0)
        results.violations.push(...this.tooFewRows(dataset, judged));
      if (constraint.name === "minRows" || blind.length > 0) continue;
      for (const offence of await this.offencesOf(dataset, constraint, judged))
        obtain(offences, offence.file, () => []).push([constraint, offence]);
    }
    for (const [{ table }, found] of offences) {
      const batch = await stage(this.sandbox, [memberOf(table)]);
      for (const [constraint, offence] of found)
        results.violations.push({
          path: table.path,
          ...(await flag(this.sandbox, batch, constraint, offence, this.options.isCompared)),
        });
    }
    return results;
  }

  close(): Promise<void> {
    return this.sandbox.close();
  }

  private async offencesOf(dataset: string, constraint: Constraint, judged: TalliedFile[]): Promise<Offence[]> {
    const where = conditionOf(constraint);
    if (where) return judged.filter(({ broken }) => broken.get(constraint)).map((file) => ({ file, where }));
    const [engine, keys] = [await this.start(), this.keyTable(dataset, constraint.columns)];
    const target = this.targetOf(constraint);
    return target
      ? strangersIn(engine, keys, this.keyTable(target.dataset, [target.column]), judged)
      : repeatsIn(engine, keys, constraint.name === "key", judged, this.of(dataset).files);
  }

  private tooFewRows(dataset: string, [first]: TalliedFile[]): Violation[] {
    const { minRows = 0 } = this.datasets[dataset] ?? {};
    const rows = this.of(dataset).files.reduce((sum, file) => sum + file.rows, 0);
    if (!first || rows >= minRows) return [];
    const detail = `The dataset has ${count(rows, "row")}, and must have at least ${grouped(minRows)}.`;
    // The fingerprint ties a waiver to this many rows, so that losing more still fails.
    const facts = { constraint: "minRows", detail, fingerprints: [`rows-${rows}`] };
    return [
      {
        path: first.table.path,
        change: changeOf("CONSTRAINT_VIOLATION", facts),
        size: minRows - rows,
        values: [],
      },
    ];
  }

  private unreadOf(dataset: string, constraint: Constraint): ConstraintResults["failures"] {
    const { files, unread } = this.of(dataset);
    return [...unread, ...untallied(files, constraint)];
  }

  private async start(): Promise<Engine> {
    this.started ??= this.sandbox.engine().then(async (engine) => {
      const tables = [...this.held.values()].flatMap(({ keys }) => [...keys.values()]);
      for (const { name } of tables) await engine.query(`CREATE TABLE ${name} (file INT, key VARCHAR)`);
      return engine;
    });
    const engine = await this.started;
    if (!engine.isRunning) throw new GateError("DuckDB stopped on an earlier dataset. Raise rule-memory.");
    return engine;
  }

  private of(dataset: string): Held {
    return obtain(this.held, dataset, () => ({ constraints: [], keys: new Map(), files: [], unread: [] }));
  }

  private keyTable(dataset: string, columns: ContractColumn[]): KeyTable {
    return obtain(this.of(dataset).keys, idOf(columns), () => ({ name: `driftgate_keys_${this.numbered++}`, columns }));
  }

  private targetOf({ name, columns: [column] }: Constraint) {
    return name === "references" ? referredTo(column?.references ?? "", this.datasets) : undefined;
  }
}
