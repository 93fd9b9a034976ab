// The other end of second-thread.ts.
import { isAscii, isUtf8 } from "node:buffer";
import { readSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { memorySource } from "../../../support/bytes.js";
import { classifierFor } from "../classify.js";
import { Faults } from "./faults.js";
import { Input, LF } from "./input.js";
import { Kernel } from "./kernel.js";
import { BodyScan } from "./scan.js";
import type { Digest, Task } from "./second-thread.js";

const BLOCK_BYTES = 2 * 1024 * 1024;
/** The main scan reads the file's end itself, as totals and notes may stand there. */
const END_BYTES = 64 * 1024;
/** With more, the main scan would gain little. */
const MOST_ROWS = 2000;

const { descriptor, size, start, settings, progress, port, compiled } = workerData as Task;
Kernel.compiled = compiled;
const classifier = classifierFor(settings);

/** Notes where each row starts that had something to tell. */
class BlockScan extends BodyScan {
  readonly starts = new Map<number, number>();
  isIrregular = false;

  override value(...cell: Parameters<BodyScan["value"]>): void {
    this.starts.set(cell[1], this.input.kernel.exports.recordStart.value);
    super.value(...cell);
  }

  override ragged(): boolean {
    this.isIrregular = true;
    return false;
  }

  override conflict(): void {
    this.isIrregular = true;
  }
}

async function digestOf(block: Buffer, from: number): Promise<Digest | undefined> {
  if (!isUtf8(block)) return undefined;
  const input = new Input(memorySource("", block), classifier, {});
  try {
    input.load(block);
    const { bytes, exports } = input.kernel;
    const scan = new BlockScan(input, start, classifier, new Faults(), true);
    exports.line.value = 0;
    if (exports.scan(input.start, input.end) < input.end || scan.isIrregular || scan.starts.size > MOST_ROWS)
      return undefined;
    const [lines, rowEnds] = [exports.line.value, exports.rowEnds.value];
    const rows = [...scan.starts]
      .sort(([a], [b]) => a - b)
      .map(([line, at]) => ({
        line,
        bytes: bytes.toString("latin1", at, exports.split(at, input.end, 1, false)),
      }));
    return { from, to: from + block.length, lines, rows, rowEnds, isAscii: isAscii(block) };
  } finally {
    await input.close();
  }
}

async function work(): Promise<void> {
  const buffer = Buffer.allocUnsafeSlow(BLOCK_BYTES);
  for (let end = size - END_BYTES; end - BLOCK_BYTES > Atomics.load(progress, 0); ) {
    const offset = end - BLOCK_BYTES;
    const bytes = buffer.subarray(0, readSync(descriptor, buffer, 0, BLOCK_BYTES, offset));
    const [first, last] = [bytes.indexOf(LF) + 1, bytes.lastIndexOf(LF) + 1];
    if (first === last) return;
    const digest = await digestOf(bytes.subarray(first, last), offset + first);
    if (digest) port.postMessage(digest);
    end = offset + first;
  }
}

work();
