import type { Batch, Vector } from "../../model/batch.js";
import { isStrayIndex } from "../../model/columns.js";
import { isNamedAsKey, type KeyProfile, PAIR, PROFILE_LIMITS } from "../../model/profile.js";
import type { Field } from "../../model/types.js";
import { EXAMPLE_LENGTH } from "../../model/values.js";
import { obtain } from "../../support/collections.js";
import { shorten } from "../../support/text.js";
import { cellText } from "../batch/cells.js";
import type { Area } from "../batch/kernel.js";
import { estimateDistinct, SKETCH_BYTES } from "./distinct.js";
import type { ProfileKernel } from "./kernel.js";

/** Tables put what identifies a row first, so this many columns are watched, alone and in pairs, whatever their names. */
const LEADING_COLUMNS = 4;
const MOST_NAMED_KEYS = 8;
/** A column with no repeats in this many rows is taken to need no partner. */
const PAIR_TRIAL_ROWS = 16_384;
/** A counter has at least this many values for each gap. */
const COUNTER_RUN = 5;

const canBeKey = ({ type, isRepeated }: Field & { isRepeated?: boolean }): boolean =>
  !isRepeated && /^(U?Int\d|Utf8|Uuid|Date|Timestamp\([mun]?s|Null|Decimal.*, 0\))/.test(type);

/** The indexes of the columns to watch, in order. The first `LEADING_COLUMNS` are also watched in pairs. */
export function keyCandidates(fields: readonly Field[]): number[] {
  const able = fields.flatMap((field, index) =>
    canBeKey(field) && !isStrayIndex(field.name) ? { ...field, index } : [],
  );
  const named = able.slice(LEADING_COLUMNS).filter(({ name, type }) => type === "Uuid" || isNamedAsKey(name));
  return [...able.slice(0, LEADING_COLUMNS), ...named.slice(0, MOST_NAMED_KEYS)].map(({ index }) => index);
}

interface Key {
  columns: number[];
  /** Its `KeySet` in the kernel. */
  address: number;
  isFollowed: boolean;
  first?: KeyProfile["first"];
  /** In a copy: how its values rose before that was made, and how many rows there were. */
  order?: Order & { rows: number };
}

/** How many of a key's values did not follow on from the one before, and how many did not rise. */
interface Order {
  starts: number;
  falls: number;
}

/** Watches the columns that may be keys, and pairs of them, for repeats. Columns are given by their index. */
export class KeyWatcher {
  private singles = new Map<number, Key>();
  private pairs: Key[] = [];
  /** By leading column: where the batch's ids and its sketch are. */
  private readonly members = new Map<number, { ids: Area; sketch: number }>();
  private readonly spareIds: Area;
  private batch!: Batch;
  private rowsBefore = 0;

  constructor(
    private readonly kernel: ProfileKernel,
    private readonly fields: readonly Field[],
    /** Those of the table, if known. */
    private readonly allRows = 0,
  ) {
    const { exports } = kernel;
    const watch = (...columns: number[]): Key => ({ columns, address: exports.newKeySet(allRows), isFollowed: true });
    const candidates = keyCandidates(fields);
    const leading = candidates.slice(0, LEADING_COLUMNS);
    for (const index of candidates) this.singles.set(index, watch(index));
    for (const [place, right] of leading.entries()) {
      this.members.set(right, { ids: kernel.area(), sketch: exports.zeroed(SKETCH_BYTES) });
      for (const left of leading.slice(0, place)) this.pairs.push(watch(left, right));
    }
    this.spareIds = kernel.area();
  }

  /** Goes on from another's rows, once the kernel is a copy of that one's. */
  copy(other: KeyWatcher, rows: number): void {
    [this.singles, this.pairs] = structuredClone([other.singles, other.pairs] as const);
    for (const column of this.members.keys()) if (!other.members.has(column)) this.members.delete(column);
    for (const key of this.singles.values()) key.order = { ...this.orderOf(key), rows };
  }

  start(batch: Batch, rowsBefore: number): void {
    [this.batch, this.rowsBefore] = [batch, rowsBefore];
  }

  wants(column: number): boolean {
    return this.members.has(column) || this.singles.get(column)?.isFollowed === true;
  }

  /** The vector must be the one that the kernel has loaded. */
  add(column: number, vector: Vector): void {
    if (!this.wants(column)) return;
    const [key, member] = [this.singles.get(column), this.members.get(column)];
    const { exports } = this.kernel;
    const ids = (member?.ids ?? this.spareIds).reserve(8 * vector.length);
    exports.identify(ids);
    if (key?.isFollowed) this.findRepeats(key, ids, (row) => cellText(vector, row, this.fields[column]?.type ?? ""));
    if (member) exports.sketch(member.sketch, ids, vector.length);
  }

  /** Comes after every column of the batch has been added. */
  addPairs(): void {
    if (this.members.size === 0) return;
    const { rows } = this.batch;
    for (const pair of this.pairs.filter((key) => key.isFollowed)) {
      const [left = 0, right = 0] = pair.columns.map((column) => this.members.get(column)?.ids.at);
      const ids = this.spareIds.reserve(8 * rows);
      this.kernel.exports.identifyPairs(left, right, ids, rows);
      this.findRepeats(pair, ids);
    }
    if (this.rowsBefore < PAIR_TRIAL_ROWS && this.rowsBefore + rows >= PAIR_TRIAL_ROWS) this.endTrial();
    const needed = this.pairs.flatMap((pair) => (pair.isFollowed ? pair.columns : []));
    for (const column of this.members.keys()) if (!needed.includes(column)) this.members.delete(column);
  }

  /** Some key ran out of memory, and was followed in a sample of its values. */
  get isThinned(): boolean {
    return this.all.some(({ address }) => this.kernel.keyField(address, "thinning") > 0);
  }

  /** `fields` are as they turned out, by index; a key on a column that is absent there is left out. */
  result(fields: readonly (Field | undefined)[], rows: number): KeyProfile[] {
    const estimates = new Map<number, number>();
    const distinct = (column = 0) => obtain(estimates, column, () => this.distinct(column));
    return this.all.flatMap((watched) => {
      const { columns, address, isFollowed, first } = watched;
      const found = columns.flatMap((column) => fields[column] ?? []).filter(canBeKey);
      if (found.length < columns.length) return [];
      const read = (field: Parameters<ProfileKernel["keyField"]>[1]) => this.kernel.keyField(address, field);
      const key: KeyProfile = {
        columns: found.map(({ name }) => name),
        repeats: read("repeats"),
        extraRows: read("extraRows"),
      };
      if (!isFollowed || read("thinning") > 0) key.isLowerBound = true;
      if (first) key.first = first;
      else if (columns.length === 2) key.distinct = [distinct(columns[0]), distinct(columns[1])];
      else if (this.isCounter(watched, rows)) key.isCounter = true;
      return [key];
    });
  }

  private orderOf({ address }: Key): Order {
    return { starts: this.kernel.keyField(address, "starts"), falls: this.kernel.keyField(address, "falls") };
  }

  /** Rows that came after a copy was made are out of order, and each may close a gap. */
  private isCounter(key: Key, rows: number): boolean {
    const { starts, falls, rows: inOrder } = key.order ?? { ...this.orderOf(key), rows };
    return falls === 0 && starts > 0 && COUNTER_RUN * (starts - (rows - inOrder)) <= rows;
  }

  private get all(): Key[] {
    return [...this.singles.values(), ...this.pairs];
  }

  /** Following a pair takes long, so only those go on that can tell something. */
  private endTrial(): void {
    const repeats = (column: number) => this.singles.get(column)?.first !== undefined;
    const mayFormGrid = ([left, right]: number[]) =>
      !this.allRows || PAIR.filled * this.distinct(left) * this.distinct(right) <= 2 * this.allRows;
    this.pairs = this.pairs.filter(({ columns }) => columns.every(repeats) && mayFormGrid(columns));
    // Beside a column with no repeats, those that a pair has so early are mostly chance.
    if (![...this.members.keys()].every(repeats)) for (const pair of this.pairs) pair.isFollowed &&= !pair.first;
  }

  private distinct(column = 0): number {
    const at = this.members.get(column)?.sketch ?? 0;
    return estimateDistinct(this.kernel.memory.subarray(at, at + SKETCH_BYTES));
  }

  private findRepeats(key: Key, ids: number, textAt?: (row: number) => string | null): void {
    const { batch } = this;
    const row = this.kernel.exports.findRepeats(key.address, ids, batch.rows, PROFILE_LIMITS.extraRows);
    if (row < 0) return;
    key.isFollowed = this.kernel.keyField(key.address, "extraRows") < PROFILE_LIMITS.extraRows;
    if (key.first) return;
    const value = textAt?.(row);
    key.first = {
      row: this.rowsBefore + row + 1,
      line: batch.lineOf?.(row),
      value: value ? shorten(value, EXAMPLE_LENGTH) : undefined,
    };
  }
}
