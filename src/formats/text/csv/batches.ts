// A CSV file's rows, from the tape of the same scan that types its columns, so that both see the same rows.
import type { Batch } from "../../../model/batch.js";
import { asBuffer, type ByteSource } from "../../../support/bytes.js";
import type { BatchRequest } from "../../reader.js";
import { classifierFor } from "../classify.js";
import type { TextColumn } from "../infer.js";
import { Body } from "./body.js";
import { allNames } from "./columns.js";
import { Faults } from "./faults.js";
import type { Input } from "./input.js";
import { openCsv } from "./open.js";
import { RaggedRows } from "./ragged.js";
import { useSyntax } from "./rows.js";
import { TapeBatches, wordsInRow } from "./tape.js";

const WINDOW_BYTES = 256 * 1024;
const PICKED_BYTES = 1024 * 1024;

/** Walks only the rows on some lines, which an earlier scan has found sound. The lines between are not split. */
class PickedRows {
  private done = 0;

  constructor(
    private readonly input: Input,
    private readonly lines: Float64Array,
  ) {}

  get isDone(): boolean {
    return this.done === this.lines.length;
  }

  advance(scan: (start: number, limit: number) => number): void {
    const { input } = this;
    const { exports, bytes } = input.kernel;
    for (let isUsedUp = true; isUsedUp && !this.isDone; ) {
      const next = this.lines.subarray(this.done, this.done + exports.MOST_PICKED.value);
      new Float64Array(bytes.buffer, exports.PICKED.value, next.length).set(next);
      exports.pickLines(next.length);
      exports.line.value = input.line;
      input.start = scan(input.start, input.limit);
      input.line = exports.line.value;
      this.done += exports.nextPicked.value;
      isUsedUp = exports.nextPicked.value === next.length;
    }
  }
}

/** Writes `more` after the first `used` items, in a longer array if need be. */
function appended<T extends Uint8Array | Uint32Array>(array: T, used: number, more: ArrayLike<number>): T {
  const Same = array.constructor as new (length: number) => T;
  const longer = used + more.length > array.length ? new Same(2 * (used + more.length)) : array;
  if (longer !== array) longer.set(array);
  longer.set(more, used);
  return longer;
}

export async function* readBatches(source: ByteSource, request: BatchRequest): AsyncGenerator<Batch> {
  const { input, start } = await openCsv(source, request);
  let last: Batch | undefined;
  try {
    const { kernel } = input;
    const places = new Map(allNames(start).map((name, place) => [name, place]));
    const columns = request.columns.map(({ name, type, path }) => ({
      place: places.get(name) as number,
      type,
      reading: (path[0] as TextColumn).reading,
    }));
    const batches = new TapeBatches({ ...start.syntax, isPadded: start.isPadded }, classifierFor(request));
    const width = columns.reduce((most, { place }) => Math.max(most, place + 1), 1);

    const faults = new Faults(request.keepFaults);
    const ragged = new RaggedRows(start, faults);
    kernel.scanListener = {
      value() {},
      conflict() {},
      ragged: (line, cells, isLast) =>
        request.lines !== undefined || ragged.add(line, cells, isLast !== 0 && input.endsMidLine),
    };
    useSyntax(kernel, start.syntax);
    kernel.exports.useColumns(kernel.columnsAt, start.names.length, start.namedWidth);
    kernel.exports.skipValues(width);

    const words = wordsInRow(width);
    let [cells, rows] = [new Uint32Array(0), 0];
    // Picked rows may lie far apart, so those of many windows are gathered for one batch.
    let [picked, pickedBytes] = [new Uint8Array(0), 0];
    kernel.record((at, more, from) => {
      if (request.lines) {
        const records = kernel.bytes.subarray(from, kernel.exports.packRecords(from, pickedBytes));
        picked = appended(picked, pickedBytes, records);
        pickedBytes += records.length;
      }
      cells = appended(cells, rows * words, new Uint32Array(kernel.bytes.buffer, at, more * words));
      rows += more;
    });
    const body = request.lines ? new PickedRows(input, request.lines) : new Body(input, start, faults);
    for (;;) {
      const origin = request.lines ? 0 : input.start;
      body.advance(kernel.exports.scan);
      const isLast = input.isComplete || (body instanceof PickedRows && body.isDone);
      const text = request.lines
        ? asBuffer(picked.subarray(0, pickedBytes))
        : kernel.bytes.subarray(origin, input.start);
      if (rows > 0 && (!request.lines || isLast || pickedBytes >= PICKED_BYTES)) {
        const batch = {
          ...batches.of({ words: cells.subarray(0, rows * words), rows, width, text, origin }, columns),
          isLast,
        };
        // Picked rows are copies, so the kernel is free for the other version. A second one would cost a garbage collection.
        if (isLast && request.lines) last = batch;
        else yield batch;
        [rows, pickedBytes] = [0, 0];
      }
      if (isLast) break;
      await (input.end - input.start < WINDOW_BYTES / 2 ? input.fill(WINDOW_BYTES) : input.refill());
    }
  } finally {
    await input.close();
  }
  if (last) yield last;
}
