import { changeOf } from "../../gate/checks/index.js";
import { Tag, type Vector } from "../../model/batch.js";
import type { ContractColumn } from "../../model/contract.js";
import { obtain } from "../../support/collections.js";
import type { Context } from "../../support/context.js";
import { GateError } from "../../support/errors.js";
import { count, grouped } from "../../support/text.js";
import type { FlaggedOptions } from "../rules/flagged.js";
import type { RuleOptions } from "../rules/sandbox.js";
import type { RuleTable } from "../rules/table.js";
import {
  type ConstrainedDataset,
  type Constraint,
  columnsNamed,
  comparedAs,
  constraintsOf,
  referredTo,
} from "./declared.js";
import { KEY_BYTES, KeySet, KeyStore } from "./key-set.js";
import { type RowTest, rowTestOf } from "./row-tests.js";
import { type TypedBatch, type TypedColumn, TypedTable } from "./typed-table.js";
import { BrokenRows, type Violation } from "./violation.js";

export type { Violation };

export interface ConstraintResults {
  violations: Violation[];
  /** Where a constraint could not be checked. An `error` keeps its class. */
  failures: { path: string; error: unknown }[];
}

/** One table of a dataset, from `add`. */
export interface AddedTable {
  typed: TypedTable;
  /** The owner of its keys, once they have been read. */
  owner?: number | undefined;
  rows: number;
  /** Why its rows could not be read. */
  error?: unknown;
  broken: Map<Constraint, BrokenRows>;
  /** The tables whose keys it repeats. */
  twins: Set<AddedTable>;
  /** A later table repeats one of its keys. */
  isRepeated?: boolean;
}

/** The keys that some columns have in all of a dataset's tables. */
interface DatasetKeys {
  columns: ContractColumn[];
  /** They are compared with a column of another kind, so as text. */
  isText: boolean;
  /** The `unique` or `key` that forbids repeats. */
  constraints: Constraint[];
  set?: KeySet;
}

interface DatasetState {
  constraints: Constraint[];
  keys: Map<string, DatasetKeys>;
  tables: Set<AddedTable>;
  /** The tables whose keys have not been read, in order. */
  waiting: Set<AddedTable>;
  /** The tables that could not be read, or whose values would be a guess. */
  troubled: Set<AddedTable>;
  unread: ConstraintResults["failures"];
  isReferredTo?: true;
}

/** What is done with each batch of a table. */
interface Task {
  columns: TypedColumn[];
  run(batch: TypedBatch): void;
}

const forbidsRepeats = ({ name }: Constraint): boolean => name === "unique" || name === "key";

/**
 * Holds datasets to their constraints. Add the tables of a dataset and of those it refers to, then check it. A repeat
 * is blamed on the table that was added later. Calls must not overlap.
 */
export class ConstraintChecker {
  private readonly states = new Map<string, DatasetState>();
  private readonly store: KeyStore;
  private readonly flagging: FlaggedOptions;
  private readonly tests = new Map<Constraint, Promise<RowTest | undefined>>();
  private readonly owners = new Map<number, AddedTable>();

  constructor(
    private readonly datasets: Record<string, ConstrainedDataset>,
    options: RuleOptions & { keyBytes?: number },
    { cwd, env }: Context,
  ) {
    this.store = new KeyStore(options.keyBytes ?? KEY_BYTES, env.RUNNER_TEMP || undefined);
    this.flagging = { ...options, cwd };
    for (const [name, dataset] of Object.entries(datasets)) {
      const { constraints } = Object.assign(this.of(name), { constraints: constraintsOf(dataset) });
      for (const constraint of constraints) {
        if (forbidsRepeats(constraint)) this.keysOf(name, constraint.columns).constraints.push(constraint);
        const target = this.targetOf(constraint);
        if (target) this.of(target.dataset).isReferredTo = true;
      }
    }
  }

  /** The datasets whose other files matter to one more file of this one. */
  datasetsNeededFor(dataset: string): string[] {
    const { constraints, isReferredTo } = this.of(dataset);
    const needsOwn = isReferredTo || constraints.some((each) => forbidsRepeats(each) || each.name === "minRows");
    return [...(needsOwn ? [dataset] : []), ...constraints.flatMap((each) => this.targetOf(each)?.dataset ?? [])];
  }

  isReferredTo(dataset: string): boolean {
    return this.of(dataset).isReferredTo ?? false;
  }

  /** Files of the dataset that could not even be opened. */
  noteUnread(dataset: string, failures: ConstraintResults["failures"]): void {
    this.of(dataset).unread.push(...failures);
  }

  /** Their rows are read when a dataset is next checked that needs them. */
  add(dataset: string, tables: RuleTable[]): AddedTable[] {
    const state = this.of(dataset);
    return tables.map((table) => {
      const added: AddedTable = { typed: new TypedTable(table), rows: 0, broken: new Map(), twins: new Set() };
      state.tables.add(added);
      state.waiting.add(added);
      if (added.typed.hasAmbiguities) state.troubled.add(added);
      return added;
    });
  }

  remove(dataset: string, gone: AddedTable[]): void {
    const state = this.of(dataset);
    for (const table of gone) for (const set of [state.tables, state.waiting, state.troubled]) set.delete(table);
    // A key that two tables had was only the first one's, so the other is read again.
    const retired = new Set(gone);
    for (const table of gone.some((each) => each.isRepeated) ? state.tables : []) {
      if (![...table.twins].some((twin) => retired.has(twin))) continue;
      state.waiting.add(table);
      retired.add(table);
    }
    for (const table of retired) {
      if (table.owner !== undefined) this.store.retire(table.owner);
      this.owners.delete(table.owner ?? -1);
      Object.assign(table, { owner: undefined, broken: new Map(), twins: new Set() });
    }
  }

  /** The violations in `checked`, by default all the dataset's tables. The others still count towards keys and rows. */
  async violationsIn(dataset: string, checked = [...this.of(dataset).tables]): Promise<ConstraintResults> {
    const results: ConstraintResults = { violations: [], failures: [] };
    try {
      const constraints = await this.check(dataset, checked, results.failures, true);
      const counted = constraints.find(({ name }) => name === "minRows");
      if (counted) results.violations.push(...this.tooFewRows(dataset, counted, checked));
      for (const { broken, error } of checked) {
        for (const constraint of error ? [] : constraints) {
          const found = broken.get(constraint);
          if (found?.rows.length) results.violations.push(await found.violation());
        }
      }
    } finally {
      for (const { broken } of checked) for (const found of broken.values()) found.discard();
    }
    return results;
  }

  /** The dataset's constraints that all its rows meet. Nothing is written. */
  async metBy(dataset: string): Promise<Constraint[]> {
    const [tables, failures]: [AddedTable[], ConstraintResults["failures"]] = [[...this.of(dataset).tables], []];
    const constraints = await this.check(dataset, tables, failures, false);
    if (failures[0]) throw failures[0].error;
    return constraints.filter((constraint) => tables.every(({ broken }) => !broken.get(constraint)?.rows.length));
  }

  close(): void {
    this.store.close();
  }

  /** Finds the broken rows of the checked tables, and gives the constraints whose answer holds. */
  private async check(dataset: string, checked: AddedTable[], failures: ConstraintResults["failures"], flags: boolean) {
    if (checked.length === 0) return [];
    const state = this.of(dataset);
    const targets = state.constraints.flatMap((constraint) => this.targetOf(constraint) ?? []);
    for (const target of new Set(targets.map((each) => each.dataset))) {
      for (const table of this.of(target).waiting) await this.read(target, table, false, false);
    }
    const own = new Set(checked);
    for (const table of new Set([...state.waiting, ...checked])) await this.read(dataset, table, own.has(table), flags);
    for (const { set } of [...state.keys.values(), ...targets.map(({ keys }) => keys)]) set?.settle();

    return state.constraints.filter((constraint) => {
      const target = this.targetOf(constraint);
      const needsAll = forbidsRepeats(constraint) || constraint.name === "minRows";
      const unread = needsAll ? this.unreadOf(dataset, constraint) : failuresIn(checked, constraint);
      const blind = target ? this.unreadOf(target.dataset, { ...constraint, columns: target.keys.columns }) : [];
      failures.push(...unread, ...blind);
      // With files missing, rows would seem too few and sound references would seem broken.
      return blind.length === 0 && (constraint.name !== "minRows" || unread.length === 0);
    });
  }

  /** One pass over a table, for its keys if they are still wanted, and for its own rows if it is checked. */
  private async read(dataset: string, table: AddedTable, isChecked: boolean, flags: boolean): Promise<void> {
    const state = this.of(dataset);
    const { typed } = table;
    const isWaiting = state.waiting.delete(table);
    const foundBefore = new Set(table.broken.values());
    const tasks = isWaiting ? this.keyTasks(state, table) : [];
    for (const constraint of isChecked ? state.constraints : [])
      tasks.push(...(await this.rowTasks(constraint, table)));
    const countsRows = isWaiting && state.constraints.some(({ name }) => name === "minRows");
    if (tasks.length === 0 && !countsRows) return;
    // A text file is parsed whole whichever columns are asked for, so its bad rows can be written out as they pass.
    const takesRows = isChecked && flags && typed.table.schema.positional;
    try {
      table.rows = 0;
      for await (const batch of typed.batches(
        takesRows ? typed.columns : [...new Set(tasks.flatMap((task) => task.columns))],
      )) {
        table.rows += batch.batch.rows;
        for (const task of tasks) task.run(batch);
        for (const found of takesRows ? table.broken.values() : []) if (!foundBefore.has(found)) found.take(batch);
      }
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      table.error = error;
      state.troubled.add(table);
    }
  }

  private keyTasks({ keys }: DatasetState, table: AddedTable): Task[] {
    const owner = this.store.newOwner();
    table.owner = owner;
    this.owners.set(owner, table);
    return [...keys.values()].flatMap((each) => {
      const columns = usableIn(table, each.columns);
      if (!columns) return [];
      each.set ??= new KeySet(this.store);
      const { set } = each;
      const found = each.constraints.map((constraint) => this.newBroken(table, constraint, columns));
      const onRepeat = (row: number, first: number): void => {
        const twin = first === owner ? undefined : this.owners.get(first);
        if (twin) table.twins.add(Object.assign(twin, { isRepeated: true }));
        for (const broken of found) broken.addRepeat(row, twin && { owner: first, path: twin.typed.table.path });
      };
      const needsValues = found.find(({ constraint }) => constraint.name === "key");
      const run = (batch: TypedBatch): void => {
        const { rows, firstRow } = batch.batch;
        const vectors = keyCells(batch, columns, each.isText);
        set.add(vectors, rows, firstRow, owner, onRepeat);
        if (!needsValues || !vectors.some(({ tags }) => tags.subarray(0, rows).includes(Tag.NULL))) return;
        for (let row = 0; row < rows; row++)
          if (vectors.some(({ tags }) => tags[row] === Tag.NULL)) needsValues.rows.push(firstRow + row);
      };
      return { columns, run };
    });
  }

  private async rowTasks(constraint: Constraint, table: AddedTable): Promise<Task[]> {
    const test = await obtain(this.tests, constraint, () => rowTestOf(constraint, this.store));
    const keys = this.targetOf(constraint)?.keys;
    const columns = usableIn(table, constraint.columns) ?? [];
    const [column] = columns;
    if (!column || !(test || keys)) return [];
    const { rows } = this.newBroken(table, constraint, columns);
    const onBroken = (row: number) => void rows.push(row);
    if (!keys) return [{ columns, run: (batch) => test?.(batch, column, onBroken) }];
    keys.set ??= new KeySet(this.store);
    const { set, isText } = keys;
    return [
      {
        columns,
        run: (batch) => set.lookUp(keyCells(batch, columns, isText), batch.batch.rows, batch.batch.firstRow, onBroken),
      },
    ];
  }

  private newBroken(table: AddedTable, constraint: Constraint, columns: TypedColumn[]): BrokenRows {
    const broken = new BrokenRows(table.typed, constraint, columns, this.flagging);
    table.broken.set(constraint, broken);
    return broken;
  }

  private tooFewRows(dataset: string, constraint: Constraint, [first]: AddedTable[]): Violation[] {
    const { minRows = 0 } = this.datasets[dataset] ?? {};
    const rows = [...this.of(dataset).tables].reduce((sum, table) => sum + table.rows, 0);
    if (!first || rows >= minRows) return [];
    const detail = `The dataset has ${count(rows, "row")}, and must have at least ${grouped(minRows)}.`;
    // The fingerprint ties a waiver to this many rows, so that losing more still fails.
    const change = changeOf("CONSTRAINT_VIOLATION", { constraint: "minRows", detail, fingerprints: [`rows-${rows}`] });
    return [{ path: first.typed.table.path, constraint, change, size: minRows - rows, values: [] }];
  }

  private unreadOf(dataset: string, constraint: Constraint): ConstraintResults["failures"] {
    const { troubled, unread } = this.of(dataset);
    return [...unread, ...failuresIn([...troubled], constraint)];
  }

  private of(dataset: string): DatasetState {
    return obtain(this.states, dataset, () => ({
      ...{ constraints: [], keys: new Map(), unread: [] },
      ...{ tables: new Set(), waiting: new Set(), troubled: new Set() },
    }));
  }

  private keysOf(dataset: string, columns: ContractColumn[], isText = false): DatasetKeys {
    const id = JSON.stringify([isText, ...columns.map(({ name }) => name)]);
    return obtain(this.of(dataset).keys, id, () => ({ columns, isText, constraints: [] }));
  }

  private targetOf({ name, columns, target }: Constraint): { dataset: string; keys: DatasetKeys } | undefined {
    const named =
      name === "references" && !target ? referredTo(columns[0]?.references ?? "", this.datasets) : undefined;
    const dataset = (named ?? target)?.dataset;
    const found = dataset === undefined ? undefined : this.datasets[dataset];
    if (dataset === undefined || !found) return undefined;
    const keys = named ? [named.column] : columnsNamed(found, target?.columns ?? []);
    const isText = columns.some(({ type }, at) => comparedAs(type) !== comparedAs(keys[at]?.type ?? type));
    return { dataset, keys: this.keysOf(dataset, keys, isText) };
  }
}

const keyCells = (batch: TypedBatch, columns: TypedColumn[], isText: boolean): Vector[] =>
  columns.map((column) => (isText ? batch.asText(column) : batch.cells(column)));

/** Nothing unless the table has all the columns, with values that mean one thing. */
function usableIn({ typed }: AddedTable, columns: ContractColumn[]): TypedColumn[] | undefined {
  const found = columns.flatMap((column) => (typed.ambiguityOf(column) ? [] : (typed.find(column) ?? [])));
  return found.length === columns.length ? found : undefined;
}

/** The tables whose values the constraint could not use, each with the reason. */
function failuresIn(tables: AddedTable[], { name, columns }: Constraint): ConstraintResults["failures"] {
  return tables.flatMap(({ typed, error }) => {
    const { path } = typed.table;
    const ambiguity = columns.map((column) => typed.ambiguityOf(column)).find(Boolean);
    if (ambiguity) return { path, error: new GateError(`The constraint "${name}" could not be checked. ${ambiguity}`) };
    return error ? { path, error } : [];
  });
}
