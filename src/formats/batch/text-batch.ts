// Batches over the tape on which a scanner of text has noted where each cell lies.
import { type Batch, Tag, type Vector } from "../../schema/batch.js";
import type { TypeName } from "../../schema/types.js";
import type { Classifier } from "../text/classify.js";
import { kernelSettings } from "../text/kernel-settings.js";
import type { Convention } from "../text/parsed-value.js";
import { VectorBuilder } from "./builder.js";
import { rangeText } from "./cells.js";
import { batchKernel } from "./kernel.js";
import { addWritten, isTextType } from "./written.js";

/** Rows as a scanner notes them: each is its line as a double, then the 32-bit start and end of the
 * record and of `width` cells. */
export interface Tape {
  cells: Uint32Array;
  rows: number;
  width: number;
  /** What the cells point into, with the byte after the last. */
  text: Buffer;
  /** The position of the first byte of `text`. */
  origin: number;
}

/** How values are quoted. */
export interface Quoting {
  /** Empty where quotes are ordinary text. */
  quote: string;
  backslashes: boolean;
  /** A space follows each delimiter, and is no part of the value. */
  isPadded: boolean;
  unescape(quoted: string): string;
}

export interface TextBatchColumn {
  /** Its place in a row of the tape. */
  place: number;
  type: TypeName;
  reading?: Convention | undefined;
}

const Mode = { AS_WRITTEN: 0, EXACT: 1, FLOAT: 2 } as const;
const PENDING = 255;
const BACKSLASH = 92;
/** Dates in other layouts than ISO's repeat, so each of this many spellings is read only once. */
const MOST_REMEMBERED = 20_000;

/** Types one column of each tape. */
class ColumnReader {
  private readonly builder = new VectorBuilder();
  private readonly mode: number;
  private readonly remembered = new Map<string, [tag: number, number: number]>();

  constructor(
    readonly column: TextBatchColumn,
    private readonly quoting: Quoting,
    private readonly classifier: Classifier,
  ) {
    const { type } = column;
    this.mode = isTextType(type) ? Mode.AS_WRITTEN : type.startsWith("Float") ? Mode.FLOAT : Mode.EXACT;
  }

  read({ cells, rows, width, text, origin }: Tape, place: number): Vector {
    const { builder, column, quoting } = this;
    const kernel = batchKernel();
    const { exports, tags, numbers, nanos, ranges } = kernel;
    exports.useSettings(kernel.settings.loadOnce(kernelSettings(this.classifier)));
    const quote = quoting.quote ? quoting.quote.charCodeAt(0) : -1;
    exports.useSyntax(quote, quoting.backslashes ? BACKSLASH : quote, quoting.isPadded);
    const bytes = kernel.bytes.loadOnce(text);
    const first = kernel.tape.loadOnce(cells) + 8 * (2 + place);
    const size = 8 * rows;
    exports.useVector(
      rows,
      tags.reserve(rows),
      numbers.reserve(size),
      nanos.reserve(size),
      ranges.reserve(size),
      bytes,
    );
    const pending = exports.readCells(first, 8 * (2 + width), origin, this.mode, column.reading ?? 0);

    builder.reset(text).reserve(rows);
    tags.copyTo(builder.tags, rows);
    ranges.copyTo(builder.ranges, size);
    if (this.mode !== Mode.AS_WRITTEN) numbers.copyTo(builder.numbers, size);
    if (exports.hasNanos.value) nanos.copyTo(builder.nanosArray(), 4 * rows);
    if (pending > 0) this.readPending(builder.finish(), rows, quote);
    builder.length = rows;
    return builder.finish();
  }

  private readPending(written: Vector, rows: number, quote: number): void {
    const { builder, column, quoting, remembered } = this;
    for (let cell = 0; cell < rows; cell++) {
      if (written.tags[cell] !== PENDING) continue;
      const raw = rangeText(written, cell);
      const known = remembered.get(raw);
      builder.length = cell;
      if (known) {
        builder.add(known[0], known[1]);
        continue;
      }
      const isQuoted = written.bytes[written.ranges[2 * cell + 1] as number] === quote;
      addWritten(builder, isQuoted ? quoting.unescape(raw) : raw, column.type, this.classifier, column.reading);
      const tag = builder.tags[cell] as number;
      const isPlain = tag < Tag.LONG_NUMBER && !builder.nanos?.[cell];
      if (isPlain && remembered.size < MOST_REMEMBERED) remembered.set(raw, [tag, builder.numbers[cell] as number]);
    }
  }
}

/** Makes a batch of each of a table's tapes, in turn. */
export class TextBatches {
  private readonly readers: ColumnReader[];
  private readonly records = new VectorBuilder();
  private rows = 0;

  constructor(columns: readonly TextBatchColumn[], quoting: Quoting, classifier: Classifier) {
    this.readers = columns.map((column) => new ColumnReader(column, quoting, classifier));
  }

  of(tape: Tape): Batch {
    const { cells, rows, width } = tape;
    const lines = new Float64Array(cells.buffer, cells.byteOffset, rows * (2 + width));
    this.rows += rows;
    return {
      rows,
      firstRow: this.rows - rows,
      lineOf: (row) => lines[row * (2 + width)] as number,
      records: () => this.recordsOf(tape),
      column: (index, picked) => {
        const reader = this.readers[index] as ColumnReader;
        const { place } = reader.column;
        return picked ? reader.read(pickCells(tape, place, picked), 0) : reader.read(tape, place);
      },
    };
  }

  private recordsOf({ cells, rows, width, text, origin }: Tape): Vector {
    const { records } = this;
    records.reset(text).reserve(rows);
    records.tags.fill(Tag.BYTES, 0, rows);
    const { ranges } = records;
    for (let row = 0, at = 2; row < rows; row++, at += 2 * (2 + width)) {
      ranges[2 * row] = (cells[at] as number) - origin;
      ranges[2 * row + 1] = (cells[at + 1] as number) - origin;
    }
    records.length = rows;
    return records.finish();
  }
}

/** A tape of one column, in some rows. */
function pickCells({ cells, width, text, origin }: Tape, place: number, rows: Uint32Array): Tape {
  const picked = new Uint32Array(6 * rows.length);
  for (let at = 0; at < rows.length; at++) {
    const from = 2 * ((rows[at] as number) * (2 + width) + 2 + place);
    picked[6 * at + 4] = cells[from] as number;
    picked[6 * at + 5] = cells[from + 1] as number;
  }
  return { cells: picked, rows: rows.length, width: 1, text, origin };
}
