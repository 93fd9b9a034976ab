import type { RecordHashes } from "../../../model/batch.js";
import type { Kernel } from "./kernel.js";
import { wordsInRow } from "./tape.js";

/** Past this many rows, the hashes of two versions would take too much memory. */
const MOST_ROWS = 2 ** 24;

/** Hashes each row as it is written, while the scan passes it. */
export class RecordHasher {
  private hashes = new Int32Array(0);
  private rows = 0;
  private readonly jumps: RecordHashes["jumps"] = { rows: [], lines: [] };
  private nextLine = 0;

  /** The file's size, where known, tells how many rows to make room for. */
  constructor(private readonly storedBytes = 0) {}

  /** Takes the kernel's tape, whose records have so many bytes. */
  add({ bytes, exports }: Kernel, tapeAt: number, rows: number, width: number, textBytes: number): void {
    const first = this.rows;
    this.rows += rows;
    if (this.rows > MOST_ROWS) return;
    if (2 * this.rows > this.hashes.length) {
      const likely = Math.ceil((1.1 * rows * this.storedBytes) / textBytes);
      const longer = new Int32Array(2 * Math.min(first === 0 ? Math.max(rows, likely) : 2 * this.rows, MOST_ROWS));
      longer.set(this.hashes.subarray(0, 2 * first));
      this.hashes = longer;
    }
    this.hashes.set(new Int32Array(bytes.buffer, exports.hashRecords(), 2 * rows), 2 * first);
    const stride = wordsInRow(width) / 2;
    const lines = new Float64Array(bytes.buffer, tapeAt, rows * stride);
    let { nextLine } = this;
    const hasJumps = lines[0] !== nextLine || lines[(rows - 1) * stride] !== nextLine + rows - 1;
    for (let row = 0; hasJumps && row < rows; row++, nextLine++) {
      if (lines[row * stride] === nextLine) continue;
      nextLine = lines[row * stride] as number;
      this.jumps.rows.push(first + row);
      this.jumps.lines.push(nextLine);
    }
    this.nextLine = (lines[(rows - 1) * stride] as number) + 1;
  }

  result(): RecordHashes | undefined {
    return this.rows > MOST_ROWS ? undefined : { hashes: this.hashes.subarray(0, 2 * this.rows), jumps: this.jumps };
  }
}
