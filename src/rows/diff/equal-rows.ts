// Sets aside the rows that two versions have in common, wherever they lie, by their hashes alone.
import type { RecordHashes } from "../../model/batch.js";
import { LASTING } from "../../support/scratch.js";
import { pairRows } from "./pair-rows.js";
import { hashesOf, type NumberedBatch, type Side } from "./selection.js";
import type { BothSides, TablePair } from "./table-pair.js";

/** The numbers of the rows whose hash the other side lacks, or has less often. */
function differingRows(hashes: BothSides<Int32Array>): BothSides<Uint32Array> {
  const [before, after] = pairRows(hashes.before, hashes.after, LASTING, { listsPairs: false, fewMoved: 0 });
  return { before: before.left, after: after.left };
}

/** Reads some of a side's rows, in its first `width` columns. */
export type BatchSource = (side: Side, width: number) => AsyncIterable<NumberedBatch>;

/** The lines on which these rows start. Both ascend. */
function linesOf({ jumps }: RecordHashes, rows: Uint32Array): Float64Array {
  const lines = new Float64Array(rows.length);
  for (let nth = 0, jump = 0; nth < rows.length; nth++) {
    const row = rows[nth] as number;
    while (jump + 1 < jumps.rows.length && (jumps.rows[jump + 1] as number) <= row) jump++;
    lines[nth] = (jumps.lines[jump] as number) + row - (jumps.rows[jump] as number);
  }
  return lines;
}

/** For two CSV files that are written alike, whose scans have hashed each line. Equal lines are not split again. */
export function differingLines(pair: TablePair): BatchSource | undefined {
  const [{ records: before }, { records: after }] = [pair.before.scan, pair.after.scan];
  if (!pair.areWrittenAlike || !before || !after || !before.abridged !== !after.abridged) return undefined;
  const rows = differingRows({ before: before.hashes, after: after.hashes });
  return async function* (side, width) {
    if (rows[side].length === 0) return;
    const records = { before, after }[side];
    const { abridged, jumps } = records;
    const lines = linesOf(records, rows[side]);
    // Each line of an abridged copy stands for one row.
    const numbers = abridged ? new Uint32Array(lines.map((line) => line - (jumps.lines[0] as number))) : rows[side];
    for await (const batch of pair.batches(side, width, undefined, { lines, abridged }))
      yield { ...batch, numbers: numbers.subarray(batch.firstRow, batch.firstRow + batch.rows) };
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
