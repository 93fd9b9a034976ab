// Hands one leaf's rows to a profiler, a part of a page at a time.
import type { DecodedArray } from "hyparquet/src/types.js";
import { isNumberType } from "../../schema/profile.js";
import { decimalParts, type TypeName } from "../../schema/types.js";
import { NULL_INTEGER, type Profiler } from "../profile/profiler.js";
import type { TextCells } from "../profile/text-cells.js";
import type { Page } from "./profile-pages.js";

/** A stored number as a double: a decimal has its scale, and an unsigned integer is stored as a signed one. */
export function numberOf(stored: number | bigint | Uint8Array, type: TypeName): number {
  const whole = stored instanceof Uint8Array ? bigEndian(stored) : stored;
  const bits = /^UInt(32|64)/.exec(type)?.[1];
  return Number(bits ? BigInt.asUintN(Number(bits), BigInt(whole)) : whole) / 10 ** (decimalParts(type)?.scale ?? 0);
}

const bigEndian = (bytes: Uint8Array): bigint =>
  BigInt.asIntN(8 * bytes.length, BigInt(`0x0${Buffer.from(bytes).toString("hex")}`));

export class LeafCursor {
  private page: Page = { rows: 0, values: [], isDictionary: false };
  private at = 0;

  constructor(
    private readonly pages: AsyncIterator<Page>,
    private readonly type: TypeName,
  ) {}

  /** How many rows `feed` can take now. */
  async ready(): Promise<number> {
    if (this.at < this.page.rows) return this.page.rows - this.at;
    const next = await this.pages.next();
    if (next.done) throw new Error("a column has fewer rows than its file");
    this.page = next.value;
    this.at = 0;
    return this.page.rows;
  }

  feed(profiler: Profiler, column: number, rows: number): void {
    const { values, isDictionary } = this.page;
    const indexes = this.page.indexes?.subarray(this.at, this.at + rows);
    if (!("cells" in values)) {
      if (profiler.wantsKeys(column)) profiler.addIntegers(column, integersOf(values, indexes, this.at, rows));
    } else if (indexes && isDictionary && !profiler.wantsKeys(column)) {
      if (profiler.wants(column)) profiler.addLabelCounts(column, values, countsOf(indexes, values.cells.length / 2));
    } else if (profiler.wants(column)) {
      profiler.addCells(column, indexes ? gathered(values, indexes) : sliced(values, this.at, rows));
    }
    if (isNumberType(this.type) && this.type !== "Float16") {
      profiler.addNumbers(column, (row) => this.numberAt(indexes?.[row] ?? this.at + row));
    }
    this.at += rows;
  }

  private numberAt(index: number): number | undefined {
    const { values } = this.page;
    if (index < 0) return undefined;
    const stored =
      "cells" in values ? values.text.subarray(values.cells[2 * index], values.cells[2 * index + 1]) : values[index];
    return numberOf(stored, this.type);
  }
}

function countsOf(indexes: Int32Array, length: number): Uint32Array {
  const counts = new Uint32Array(length + 1);
  for (let row = 0; row < indexes.length; row++) (counts[(indexes[row] as number) + 1] as number)++;
  return counts.subarray(1);
}

function sliced({ cells: all, text }: TextCells, from: number, rows: number): TextCells {
  const cells = all.subarray(2 * from, 2 * (from + rows));
  return { cells, text: text.subarray(cells[0], cells.at(-1)), origin: cells[0] };
}

function gathered({ cells: all, text }: TextCells, indexes: Int32Array): TextCells {
  const cells = new Uint32Array(2 * indexes.length);
  for (let row = 0; row < indexes.length; row++) {
    const index = 2 * (indexes[row] as number);
    if (index < 0) continue;
    cells[2 * row] = all[index] as number;
    cells[2 * row + 1] = all[index + 1] as number;
  }
  return { cells, text };
}

function integersOf(values: DecodedArray, indexes: Int32Array | undefined, from: number, rows: number): BigInt64Array {
  const isLong = values instanceof BigInt64Array;
  if (!indexes && isLong) return values.subarray(from, from + rows);
  const integers = new BigInt64Array(rows).fill(NULL_INTEGER);
  // By halves, as a BigInt for each row would take most of the time.
  const halves = new Int32Array(integers.buffer);
  const words = isLong ? new Int32Array(values.buffer, values.byteOffset, 2 * values.length) : (values as Int32Array);
  for (let row = 0; row < rows; row++) {
    const index = indexes ? (indexes[row] as number) : from + row;
    if (index < 0) continue;
    const low = words[isLong ? 2 * index : index] as number;
    halves[2 * row] = low;
    halves[2 * row + 1] = isLong ? (words[2 * index + 1] as number) : low >> 31;
  }
  return integers;
}
