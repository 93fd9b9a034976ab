import type { Vector } from "../../model/batch.js";
import { batchKernel } from "./kernel.js";

/**
 * Writes a 64-bit hash of each row's cells into two words of `into`. Equal values give equal hashes in every format.
 * With `blankIsNull`, empty text and NaN count as nulls, which is all that a text file can make of them.
 */
export function hashRows(
  vectors: readonly Vector[],
  rows: number,
  into: Uint32Array,
  { blankIsNull = false } = {},
): void {
  const kernel = batchKernel();
  const hashes = kernel.hashes.load(into.fill(0, 0, 2 * rows), 8 * rows);
  for (const vector of vectors) {
    kernel.load(vector);
    kernel.exports.hashRows(hashes, rows, vector.offsets ? kernel.offsets.load(vector.offsets) : 0, blankIsNull);
  }
  kernel.hashes.copyTo(into, 8 * rows);
}
