import type { RecordHashes } from "../../../model/batch.js";
import type { Kernel } from "./kernel.js";
import { wordsInRow } from "./tape.js";

/** Past this many rows, the hashes of two versions would take too much memory. */
const MOST_ROWS = 2 ** 24;

/** Hashes each row as it is written, while the scan passes it. */
export class RecordHasher {
  private hashes = new Int32Array(0);
  private rows = 0;
  /** Rows mostly take a line each, so only those are noted that do not follow on the next. */
  private readonly jumps = { rows: [] as number[], lines: [] as number[] };
  private nextLine = 0;

  /** Takes the kernel's tape. */
  add({ bytes, exports }: Kernel, tapeAt: number, rows: number, width: number): void {
    const first = this.rows;
    this.rows += rows;
    if (this.rows > MOST_ROWS) return;
    if (2 * this.rows > this.hashes.length) {
      const longer = new Int32Array(2 * Math.min(4 * this.rows, MOST_ROWS));
      longer.set(this.hashes.subarray(0, 2 * first));
      this.hashes = longer;
    }
    this.hashes.set(new Int32Array(bytes.buffer, exports.hashRecords(), 2 * rows), 2 * first);
    const stride = wordsInRow(width) / 2;
    const lines = new Float64Array(bytes.buffer, tapeAt, rows * stride);
    let { nextLine } = this;
    for (let row = 0; row < rows; row++, nextLine++) {
      if (lines[row * stride] === nextLine) continue;
      nextLine = lines[row * stride] as number;
      this.jumps.rows.push(first + row);
      this.jumps.lines.push(nextLine);
    }
    this.nextLine = nextLine;
  }

  result(): RecordHashes | undefined {
    if (this.rows > MOST_ROWS) return undefined;
    const { jumps } = this;
    return {
      hashes: this.hashes.subarray(0, 2 * this.rows),
      linesOf(rows) {
        const lines = new Float64Array(rows.length);
        for (let nth = 0, jump = 0; nth < rows.length; nth++) {
          const row = rows[nth] as number;
          while (jump + 1 < jumps.rows.length && (jumps.rows[jump + 1] as number) <= row) jump++;
          lines[nth] = (jumps.lines[jump] as number) + row - (jumps.rows[jump] as number);
        }
        return lines;
      },
    };
  }
}
