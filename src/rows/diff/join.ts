// Matches the rows of two versions by key, reading both side by side. Rows mostly keep their order, so most meet their
// partner in the other side's current batch. Only the rest are copied, and held until theirs comes.
import { type Memory, Scratch } from "../../support/scratch.js";
import type { BatchSource } from "./equal-rows.js";
import { HeldRows } from "./held-rows.js";
import { pairRows } from "./pair-rows.js";
import type { RowIndex } from "./row-index.js";
import {
  hashesOf,
  type NumberedBatch,
  OTHER,
  remembering,
  rowNumber,
  type Selection,
  SIDES,
  type Side,
  select,
  upTo,
} from "./selection.js";
import { type BothSides, bothSides, type TablePair } from "./table-pair.js";

export interface JoinListener {
  /** Rows with the same key, whose other values may differ. `hashOf` gives a word of the `nth` key's hash. */
  matched(rows: BothSides<Selection>, hashOf: (nth: number) => number): void;
  unmatched(side: Side, rows: Selection): void;
}

export interface JoinPlan {
  /** Places among the shared columns. */
  key: number[];
  /** How many columns of each side to hold. */
  widths: BothSides<number>;
  batches: BatchSource;
  /** The keys of each side, if known. A row whose key the other side lacks need not be held. */
  keys?: BothSides<RowIndex> | undefined;
  /** Only the keys whose hash leaves this remainder. */
  share?: { of: number; remainder: number } | undefined;
  /** Stop after about this many rows of each side. */
  firstRows?: number | undefined;
  /** Hears how much is held after each batch, and stops the join by returning false. */
  mayGoOn?: ((heldBytes: number, heldRows: number, rowsRead: number) => boolean) | undefined;
}

function pickHashes(hashes: Int32Array, rows: Uint32Array, memory: Memory): Int32Array {
  const picked = memory.array(Int32Array, 2 * rows.length);
  for (let nth = 0; nth < rows.length; nth++) {
    picked[2 * nth] = hashes[2 * (rows[nth] as number)] as number;
    picked[2 * nth + 1] = hashes[2 * (rows[nth] as number) + 1] as number;
  }
  return picked;
}

/** Turns places among `rows` into the rows themselves, in place. */
function rowsAt(places: Uint32Array, rows: Uint32Array): Uint32Array {
  // Ascending rows that end with their own place are all their own place.
  if (rows[rows.length - 1] === rows.length - 1) return places;
  for (let nth = 0; nth < places.length; nth++) places[nth] = rows[places[nth] as number] as number;
  return places;
}

/** One side's place in its table. */
class Cursor {
  batch: NumberedBatch | undefined;
  isDone = false;
  /** The row after the current batch. */
  end = 0;
  readonly held: HeldRows;
  /** The batch's rows that take part and have no partner yet. */
  waiting: Uint32Array = upTo(0);
  /** By row of the batch. */
  keys: Int32Array = new Int32Array(0);
  /** Lasts as long as the batch. */
  readonly scratch = new Scratch();

  constructor(
    readonly batches: AsyncIterator<NumberedBatch>,
    width: number,
  ) {
    this.held = new HeldRows(width);
  }

  get awaitsMore(): boolean {
    return !this.isDone && !this.batch?.isLast;
  }

  waitingKeys(memory: Memory): Int32Array {
    const { keys, waiting } = this;
    return 2 * waiting.length === keys.length ? keys : pickHashes(keys, waiting, memory);
  }

  select(rows: Uint32Array): Selection {
    return select(this.batch as NumberedBatch, rows);
  }
}

class Join {
  private readonly cursors: BothSides<Cursor>;
  /** How many rows further down the new version has the rows that matched last. */
  private offset = 0;

  constructor(
    private readonly pair: TablePair,
    private readonly plan: JoinPlan,
    private readonly listener: JoinListener,
  ) {
    this.cursors = bothSides((side) => {
      const batches = plan.batches(side, plan.widths[side]);
      return new Cursor(batches[Symbol.asyncIterator](), plan.widths[side]);
    });
  }

  async run(): Promise<boolean> {
    const { before, after } = this.cursors;
    try {
      while (!before.isDone || !after.isDone) {
        const side = after.isDone || (!before.isDone && before.end + this.offset <= after.end) ? "before" : "after";
        this.leaveBatch(side);
        const heldRows = before.held.index.size + after.held.index.size;
        if (this.plan.mayGoOn?.(before.held.bytes + after.held.bytes, heldRows, before.end + after.end) === false)
          return false;
        await this.readBatch(side);
      }
      for (const side of SIDES) this.listener.unmatched(side, this.cursors[side].held.unmatched());
      return true;
    } finally {
      await Promise.all([before.batches.return?.(), after.batches.return?.()]);
    }
  }

  private async readBatch(side: Side): Promise<void> {
    const { pair, plan } = this;
    const own = this.cursors[side];
    const next = own.end < (plan.firstRows ?? Number.POSITIVE_INFINITY) ? await own.batches.next() : undefined;
    const read: NumberedBatch | undefined = next?.done ? undefined : next?.value;
    const batch = read && { ...read, column: remembering(read.column) };
    own.batch = batch;
    own.isDone = !batch;
    own.waiting = upTo(0);
    own.scratch.free();
    if (!batch?.rows) return;
    own.end = rowNumber(batch, batch.rows - 1) + 1;
    const keys = hashesOf(
      plan.key.map((index) => batch.column(index)),
      batch.rows,
      pair.blankIsNull,
      own.scratch,
    );
    // Tables with no column in common have no row in common.
    own.keys = plan.key.length > 0 ? keys : keys.fill(SIDES.indexOf(side));
    const { of = 1, remainder } = plan.share ?? {};
    const isInShare = (row: number) => ((keys[2 * row + 1] as number) >>> 0) % of === remainder;
    own.waiting = of > 1 ? upTo(batch.rows).filter(isInShare) : upTo(batch.rows);
    this.matchInBatches(side);
  }

  private matchInBatches(side: Side): void {
    const [own, other] = [this.cursors[side], this.cursors[OTHER[side]]];
    const { scratch } = own;
    if (other.waiting.length === 0) return;
    // A few rows that are left meet their partner all the same, once one of the two is held.
    const wanted = { listsPairs: true, fewMoved: own.awaitsMore && other.awaitsMore ? own.waiting.length >> 7 : 0 };
    const [mine, theirs] = pairRows(own.waitingKeys(scratch), other.waitingKeys(scratch), scratch, wanted);
    if (mine.paired.length === 0) return;
    const matched = own.select(rowsAt(mine.paired, own.waiting));
    const theirRows = other.select(rowsAt(theirs.paired, other.waiting));
    own.waiting = rowsAt(mine.left, own.waiting);
    // The other side's batch may outlast this one's memory.
    const stillWaiting = rowsAt(theirs.left, other.waiting);
    other.waiting = other.scratch.array(Uint32Array, stillWaiting.length);
    other.waiting.set(stillWaiting);
    this.align(side, matched, theirRows);
    this.report(side, matched, theirRows);
  }

  /** The rows that are still waiting look for a partner among the other side's held rows, and else join their own. */
  private leaveBatch(side: Side): void {
    const [own, other] = [this.cursors[side], this.cursors[OTHER[side]]];
    const { keys, waiting: rows } = own;
    if (rows.length === 0) return;
    const list = () => own.scratch.array(Uint32Array, rows.length);
    const [left, mine, theirs] = [list(), list(), list()];
    let pairs = 0;
    for (let nth = 0; nth < rows.length; nth++) {
      const found = other.held.index.take(keys, rows[nth] as number);
      if (found < 0) {
        left[nth - pairs] = rows[nth] as number;
      } else {
        mine[pairs] = rows[nth] as number;
        theirs[pairs++] = found;
      }
    }
    const [matched, partners] = [own.select(mine.subarray(0, pairs)), other.held.select(theirs.subarray(0, pairs))];
    // One row that has moved says nothing of where the others are.
    if (2 * pairs > (own.batch?.rows ?? 0)) this.align(side, matched, partners);
    this.report(side, matched, partners);
    const rest = left.subarray(0, rows.length - pairs);
    const otherKeys = this.plan.keys?.[OTHER[side]];
    const mayMatch = (row: number): boolean =>
      other.awaitsMore && this.plan.key.length > 0 && (otherKeys?.has(keys, row) ?? true);
    this.listener.unmatched(side, own.select(rest.filter((row) => !mayMatch(row))));
    own.held.add(own.select(rest.filter(mayMatch)), keys);
  }

  private align(side: Side, mine: Selection, theirs: Selection): void {
    const distance = mine.row(mine.at.length - 1) - theirs.row(mine.at.length - 1);
    this.offset = side === "after" ? distance : -distance;
  }

  private report(side: Side, mine: Selection, theirs: Selection): void {
    if (mine.at.length === 0 || this.plan.key.length === this.pair.shared) return;
    const { keys } = this.cursors[side];
    const matched = side === "before" ? { before: mine, after: theirs } : { before: theirs, after: mine };
    this.listener.matched(matched, (nth) => (keys[2 * (mine.at[nth] as number)] as number) >>> 0);
  }
}

/** False if the plan stopped it. */
export const join = (pair: TablePair, plan: JoinPlan, listener: JoinListener): Promise<boolean> =>
  new Join(pair, plan, listener).run();
