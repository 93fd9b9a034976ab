// Batches over the tape of assembly/csv-tape.ts, on which the scan notes where each cell lies.
import type { Batch, Vector } from "../../../model/batch.js";
import type { TypeName } from "../../../model/types.js";
import { type NotedCells, TextColumnReader, type TextSyntax } from "../../batch/text-batch.js";
import type { Classifier } from "../classify.js";
import type { Convention } from "../parsed-value.js";
import { type Syntax, withoutEscapes } from "./rows.js";

/** Each row is its line as a double, then the 32-bit start and end of the record and of `width` cells. */
export interface Tape {
  words: Uint32Array;
  rows: number;
  width: number;
  text: Buffer;
  /** The position of the first byte of `text`. */
  origin: number;
}

export interface TapeColumn {
  /** Its place in a row. */
  place: number;
  type: TypeName;
  reading?: Convention | undefined;
}

export const wordsInRow = (width: number): number => 2 * (2 + width);

/** Makes a batch of each of a table's tapes, in turn. */
export class TapeBatches {
  private readonly readers: TextColumnReader[] = [];
  private readonly syntax: TextSyntax;
  private rows = 0;

  constructor(
    syntax: Syntax & { isPadded: boolean },
    private readonly classifier: Classifier,
  ) {
    this.syntax = { ...syntax, unescape: (text) => withoutEscapes(text, syntax) };
  }

  of(tape: Tape, columns: readonly TapeColumn[]): Batch {
    const { words, rows, width, text, origin } = tape;
    const stride = wordsInRow(width);
    const lines = new Float64Array(words.buffer, words.byteOffset, words.length / 2);
    const whole: Vector[] = [];
    this.rows += rows;
    return {
      rows,
      firstRow: this.rows - rows,
      lineOf: (row) => lines[(row * stride) / 2] as number,
      column: (index, picked) => {
        const column = columns[index] as TapeColumn;
        const cells = { count: rows, words, first: wordsInRow(column.place), stride, text, origin };
        if (!picked) whole[index] ??= this.readerOf(index, column).read(cells);
        else delete whole[index];
        return whole[index] ?? this.readerOf(index, column).read(pickCells(cells, picked as Uint32Array));
      },
    };
  }

  private readerOf(index: number, { type, reading = 0 }: TapeColumn): TextColumnReader {
    const known = this.readers[index];
    if (known?.type === type && known.reading === reading) return known;
    this.readers[index] = new TextColumnReader(type, reading, this.syntax, this.classifier);
    return this.readers[index];
  }
}

function pickCells({ words, first, stride, text, origin }: NotedCells, rows: Uint32Array): NotedCells {
  const picked = new Uint32Array(2 * rows.length);
  for (let at = 0; at < rows.length; at++) {
    const from = (rows[at] as number) * stride + first;
    picked[2 * at] = words[from] as number;
    picked[2 * at + 1] = words[from + 1] as number;
  }
  return { count: rows.length, words: picked, first: 0, stride: 2, text, origin };
}
