// Matches the rows of two versions by key, reading both side by side. Rows mostly keep their order, so most meet their
// partner in the other side's current batch. Only the rest are copied, and held until theirs comes.
import type { Batch, Vector } from "../../schema/batch.js";
import { HeldRows } from "./held-rows.js";
import { RowIndex } from "./row-index.js";
import { gather, hashesOf, narrow, remembering, type Selection, SIDES, type Side, select, upTo } from "./selection.js";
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
  /** The row groups to read, if not all. */
  parts?: BothSides<number[]> | undefined;
  /** For each row of the table, 1 if it is known to have an equal on the other side. */
  isEqual?: BothSides<Uint8Array> | undefined;
  /** Only the keys whose hash leaves this remainder. */
  share?: { of: number; remainder: number } | undefined;
  /** Stop after about this many rows of each side. */
  firstRows?: number | undefined;
  /** Hears how much is held after each batch, and stops the join by returning false. */
  mayGoOn(heldBytes: number, heldRows: number, rowsRead: number): boolean;
}

const OTHER = { before: "after", after: "before" } as const;

const threeLists = (length: number) =>
  [new Uint32Array(length), new Uint32Array(length), new Uint32Array(length)] as const;

/** One side's place in its table. */
class Cursor {
  batch: Batch | undefined;
  isDone = false;
  /** The row after the current batch. */
  end = 0;
  readonly held: HeldRows;
  /** The batch's rows that take part and found no partner when it was read, as `index` numbers them. */
  waiting: Uint32Array = upTo(0);
  readonly index = new RowIndex();
  /** By row of the batch. */
  keys: Int32Array = new Int32Array(0);
  records: Int32Array | undefined;
  whole: ((index: number) => Vector) | undefined;

  constructor(
    readonly batches: AsyncIterator<Batch>,
    width: number,
  ) {
    this.held = new HeldRows(width);
  }

  select(rows: Uint32Array): Selection {
    return select(this.batch as Batch, rows, this.whole);
  }
}

class Join {
  private readonly cursors: BothSides<Cursor>;
  /** How many rows further down the new version has the rows that matched last. */
  private offset = 0;
  /** With every column in the key, rows that are written alike need no decoding to match. */
  private readonly matchesRecords: boolean;

  constructor(
    private readonly pair: TablePair,
    private readonly plan: JoinPlan,
    private readonly listener: JoinListener,
  ) {
    this.cursors = bothSides((side) => {
      const batches = pair[side].rows.batches(pair.columns[side].slice(0, plan.widths[side]), plan.parts?.[side]);
      return new Cursor(batches[Symbol.asyncIterator](), plan.widths[side]);
    });
    this.matchesRecords = plan.key.length === pair.shared && !plan.isEqual && !plan.share;
  }

  async run(): Promise<boolean> {
    const { before, after } = this.cursors;
    try {
      while (!before.isDone || !after.isDone) {
        const side = after.isDone || (!before.isDone && before.end + this.offset <= after.end) ? "before" : "after";
        this.leaveBatch(side);
        const heldRows = before.held.index.size + after.held.index.size;
        if (!this.plan.mayGoOn(before.held.bytes + after.held.bytes, heldRows, before.end + after.end)) return false;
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
    const batch: Batch | undefined = next?.done ? undefined : next?.value;
    own.batch = batch;
    own.isDone = !batch;
    own.index.clear();
    if (!batch) return;
    own.end = batch.firstRow + batch.rows;
    const isEqual = plan.isEqual?.[side].subarray(batch.firstRow);
    let rows = isEqual ? upTo(batch.rows).filter((row) => !isEqual[row]) : upTo(batch.rows);
    const records = pair.areWrittenAlike && !isEqual ? batch.records?.() : undefined;
    own.records = records && hashesOf([records], batch.rows, false);
    own.whole = records || isEqual ? undefined : remembering((index) => batch.column(index));
    own.keys = this.matchesRecords && own.records ? own.records : this.hashKeys(own, rows);
    const { share } = plan;
    if (share) rows = rows.filter((row) => ((own.keys[2 * row + 1] as number) >>> 0) % share.of === share.remainder);
    this.matchInBatches(side, rows);
  }

  /** By row of the batch; only those of `rows` are sure to be there. */
  private hashKeys({ batch, whole }: Cursor, rows: Uint32Array): Int32Array {
    const { rows: all, column } = batch as Batch;
    const isAll = whole !== undefined || rows.length === all;
    const hashes = new Int32Array(isAll ? 0 : 2 * all);
    if (rows.length === 0) return hashes;
    const vectors = this.plan.key.map((index) => whole?.(index) ?? column.call(batch, index, isAll ? undefined : rows));
    const found = hashesOf(vectors, isAll ? all : rows.length, this.pair.blankIsNull);
    if (isAll) return found;
    rows.forEach((row, nth) => void hashes.set(found.subarray(2 * nth, 2 * nth + 2), 2 * row));
    return hashes;
  }

  private matchInBatches(side: Side, rows: Uint32Array): void {
    const [own, other] = [this.cursors[side], this.cursors[OTHER[side]]];
    const { keys, records, index } = own;
    const { index: otherIndex, waiting: otherRows, records: otherRecords } = other;
    const [waiting, mine, theirs] = threeLists(rows.length);
    let pairs = 0;
    let distance: number | undefined;
    for (let nth = 0; nth < rows.length; nth++) {
      const row = rows[nth] as number;
      const found = otherIndex.take(keys, row);
      if (found < 0) {
        waiting[index.size] = row;
        index.add(keys, row);
        continue;
      }
      const partner = otherRows[found] as number;
      distance = row - partner;
      const isSameBytes =
        records !== undefined &&
        otherRecords !== undefined &&
        records[2 * row] === otherRecords[2 * partner] &&
        records[2 * row + 1] === otherRecords[2 * partner + 1];
      if (isSameBytes) continue;
      mine[pairs] = row;
      theirs[pairs++] = partner;
    }
    own.waiting = waiting.subarray(0, index.size);
    if (distance === undefined) return;
    this.align(side, distance + (own.batch?.firstRow ?? 0) - (other.batch?.firstRow ?? 0));
    this.report(side, own.select(mine.subarray(0, pairs)), other.select(theirs.subarray(0, pairs)), keys, mine);
  }

  /** The rows that are still waiting look for a partner among the other side's held rows, and else join their own. */
  private leaveBatch(side: Side): void {
    const [own, other] = [this.cursors[side], this.cursors[OTHER[side]]];
    const rows = own.batch ? own.index.untaken(own.waiting) : upTo(0);
    if (rows.length === 0) return;
    const keys = own.keys === own.records ? this.hashKeys(own, rows) : own.keys;
    const [left, mine, theirs] = threeLists(rows.length);
    let pairs = 0;
    for (let nth = 0; nth < rows.length; nth++) {
      const found = other.held.index.take(keys, rows[nth] as number);
      if (found < 0) {
        left[nth - pairs] = nth;
      } else {
        mine[pairs] = nth;
        theirs[pairs++] = found;
      }
    }
    const selection = own.select(rows);
    const [matched, partners] = [mine.subarray(0, pairs), other.held.select(theirs.subarray(0, pairs))];
    // One row that has moved says nothing of where the others are.
    if (2 * pairs > (own.batch?.rows ?? 0))
      this.align(side, selection.row(matched[pairs - 1] as number) - partners.row(pairs - 1));
    this.report(side, narrow(selection, matched), partners, keys, gather(rows, matched));
    const rest = left.subarray(0, rows.length - pairs);
    if (other.isDone) this.listener.unmatched(side, narrow(selection, rest));
    else own.held.add(narrow(selection, rest), keys, gather(rows, rest));
  }

  private align(side: Side, distance: number): void {
    this.offset = side === "after" ? distance : -distance;
  }

  private report(side: Side, mine: Selection, theirs: Selection, keys: Int32Array, rows: Uint32Array): void {
    if (mine.at.length === 0 || this.plan.key.length === this.pair.shared) return;
    const matched = side === "before" ? { before: mine, after: theirs } : { before: theirs, after: mine };
    this.listener.matched(matched, (nth) => (keys[2 * (rows[nth] as number)] as number) >>> 0);
  }
}

/** False if the plan stopped it. */
export const join = (pair: TablePair, plan: JoinPlan, listener: JoinListener): Promise<boolean> =>
  new Join(pair, plan, listener).run();
