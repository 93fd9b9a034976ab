// Sets aside the rows that two versions have in common, wherever they lie, by their hashes alone.
import { RowIndex } from "./row-index.js";
import { hashesOf, type NumberedBatch, type Side } from "./selection.js";
import { type BothSides, bothSides, type TablePair } from "./table-pair.js";

/** After a row that differs, the next few are tried. After 16, 32, 64… in a run, this many times as far ahead is. */
const LOOK_AHEAD = { rows: 4, perMiss: 16 };
/** The index takes this many rows at a time, which bounds its memory. */
const INDEXED_ROWS = 3_000_000;

/** Most rows keep their order, and finding those takes no index. */
function markInOrder({ before, after }: BothSides<Int32Array>, isEqual: BothSides<Uint8Array>): void {
  const { before: isOld, after: isNew } = isEqual;
  for (let old = 0, now = 0, misses = 0; old < isOld.length && now < isNew.length; old++, now++) {
    const low = before[2 * old];
    const otherLow = after[2 * now];
    const reach = misses >= 16 && (misses & (misses - 1)) === 0 ? misses * LOOK_AHEAD.perMiss : LOOK_AHEAD.rows;
    for (let ahead = 1; ahead <= reach && low !== otherLow; ahead++) {
      if (old + ahead < isOld.length && before[2 * (old + ahead)] === otherLow) old += ahead;
      else if (now + ahead < isNew.length && after[2 * (now + ahead)] === low) now += ahead;
      else continue;
      break;
    }
    misses++;
    if (before[2 * old] !== after[2 * now] || before[2 * old + 1] !== after[2 * now + 1]) continue;
    isOld[old] = 1;
    isNew[now] = 1;
    misses = 0;
  }
}

function countUnmarked(marks: Uint8Array): number {
  let count = 0;
  for (let row = 0; row < marks.length; row++) count += 1 - (marks[row] as number);
  return count;
}

function markMoved({ before, after }: BothSides<Int32Array>, isEqual: BothSides<Uint8Array>): void {
  const { before: isOld, after: isNew } = isEqual;
  const left = countUnmarked(isOld);
  const mask = 2 ** Math.ceil(Math.log2(Math.max(1, left / INDEXED_ROWS))) - 1;
  const index = new RowIndex(Math.ceil((1.01 * left) / (mask + 1)));
  const numbers = new Uint32Array(left);
  for (let share = 0; share <= mask; share++, index.clear()) {
    for (let row = 0; row < isOld.length; row++) {
      if (isOld[row] === 1 || ((before[2 * row + 1] as number) & mask) !== share) continue;
      numbers[index.size] = row;
      index.add(before, row);
    }
    for (let row = 0; row < isNew.length; row++) {
      const found = isNew[row] === 1 || ((after[2 * row + 1] as number) & mask) !== share ? -1 : index.take(after, row);
      if (found < 0) continue;
      isOld[numbers[found] as number] = 1;
      isNew[row] = 1;
    }
  }
}

function unmarked(marks: Uint8Array): Uint32Array {
  const count = countUnmarked(marks);
  const rows = new Uint32Array(count);
  for (let row = 0, at = 0; at < count; row++) if (marks[row] === 0) rows[at++] = row;
  return rows;
}

/** The numbers of the rows whose hash the other side lacks, or has less often. */
function differingRows(hashes: BothSides<Int32Array>): BothSides<Uint32Array> {
  const isEqual = bothSides((side) => new Uint8Array(hashes[side].length / 2));
  markInOrder(hashes, isEqual);
  markMoved(hashes, isEqual);
  return bothSides((side) => unmarked(isEqual[side]));
}

/** Reads some of a side's rows, in its first `width` columns. */
export type BatchSource = (side: Side, width: number) => AsyncIterable<NumberedBatch>;

/** For two CSV files that are written alike, whose scans have hashed each line. Equal lines are not split again. */
export function differingLines(pair: TablePair): BatchSource | undefined {
  const [{ records: before }, { records: after }] = [pair.before.scan, pair.after.scan];
  if (!pair.areWrittenAlike || !before || !after) return undefined;
  const rows = differingRows({ before: before.hashes, after: after.hashes });
  return async function* (side, width) {
    if (rows[side].length === 0) return;
    const lines = { before, after }[side].linesOf(rows[side]);
    for await (const batch of pair.batches(side, width, undefined, lines))
      yield { ...batch, numbers: rows[side].subarray(batch.firstRow, batch.firstRow + batch.rows) };
  };
}

async function hashValues(pair: TablePair, side: Side): Promise<Int32Array> {
  const hashes = new Int32Array(2 * pair[side].profile.rows);
  const columns = pair.columns[side].slice(0, pair.shared);
  for await (const batch of pair.batches(side, pair.shared)) {
    const vectors = columns.map((_, at) => batch.column(at));
    hashes.set(hashesOf(vectors, batch.rows, pair.blankIsNull), 2 * batch.firstRow);
  }
  return hashes;
}

/** For any two tables, at the cost of reading both once more. */
export async function differingValues(pair: TablePair): Promise<BatchSource> {
  const rows = differingRows({ before: await hashValues(pair, "before"), after: await hashValues(pair, "after") });
  return async function* (side, width) {
    const wanted = rows[side];
    let end = 0;
    for await (const batch of wanted.length > 0 ? pair.batches(side, width) : []) {
      const { firstRow, lineOf } = batch;
      const start = end;
      while (end < wanted.length && (wanted[end] as number) < firstRow + batch.rows) end++;
      if (end === start) continue;
      const numbers = wanted.subarray(start, end);
      const picked = numbers.map((row) => row - firstRow);
      yield {
        ...{ rows: picked.length, firstRow: start, numbers },
        column: (index) => batch.column(index, picked),
        lineOf: lineOf && ((row) => lineOf(picked[row] as number)),
      };
    }
  };
}
