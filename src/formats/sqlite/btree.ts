import { codeOf } from "../../support/errors.js";
import { LIMITS, pastLimit } from "../limits.js";
import { damaged, HEADER_BYTES, type Pages } from "./pages.js";

/** An integer is a bigint only where it takes eight bytes. */
export type Stored = null | bigint | number | string | Buffer;

export interface Row {
  /** Absent in a table WITHOUT ROWID. */
  rowid: number | bigint | undefined;
  values: Stored[];
}

const PAGE_KINDS = new Map([
  [2, { isLeaf: false, hasRowids: false }],
  [5, { isLeaf: false, hasRowids: true }],
  [10, { isLeaf: true, hasRowids: false }],
  [13, { isLeaf: true, hasRowids: true }],
]);
/** SQLite's own bound. */
const MAX_DEPTH = 20;
/** The bytes of serial types 1 to 5. */
const INTEGER_BYTES = [0, 1, 2, 3, 4, 6];

/** A table's rows in key order, about a page at a time. */
export async function* rowsOf(pages: Pages, root: number): AsyncGenerator<Row[]> {
  // A sound tree holds no page twice, so counting them ends any loop.
  let left = pages.count;
  const page = (number: number) => (left-- > 0 ? pages.page(number) : Promise.reject(damaged()));
  try {
    yield* walk({ ...pages, page }, root, 0);
  } catch (error) {
    const pointsOutside = /^ERR_(OUT_OF_RANGE|BUFFER_OUT_OF_BOUNDS)$/.test(codeOf(error) ?? "");
    throw pointsOutside ? damaged() : error;
  }
}

async function* walk(pages: Pages, number: number, depth: number): AsyncGenerator<Row[]> {
  const page = await pages.page(number);
  const start = number === 1 ? HEADER_BYTES : 0;
  const kind = PAGE_KINDS.get(page.readUInt8(start));
  if (!kind || depth > MAX_DEPTH) throw damaged();
  const cells = Array.from({ length: page.readUInt16BE(start + 3) }, (_, index) =>
    page.readUInt16BE(start + (kind.isLeaf ? 8 : 12) + 2 * index),
  );
  if (kind.isLeaf) {
    const rows: Row[] = [];
    for (const cell of cells) {
      const row = readCell(pages, new Cursor(page, cell), kind.hasRowids);
      rows.push(row instanceof Promise ? await row : row);
      if (row instanceof Promise) yield rows.splice(0);
    }
    yield rows;
    return;
  }
  for (const cell of cells) {
    yield* walk(pages, page.readUInt32BE(cell), depth + 1);
    if (!kind.hasRowids) yield [await readCell(pages, new Cursor(page, cell + 4), false)];
  }
  yield* walk(pages, page.readUInt32BE(start + 8), depth + 1);
}

/** A promise only for a row that runs on into other pages. */
function readCell(pages: Pages, cell: Cursor, hasRowid: boolean): Row | Promise<Row> {
  const size = cell.length();
  if (size > pages.count * cell.bytes.length) throw damaged();
  if (size > LIMITS.recordBytes.most) throw pastLimit("recordBytes", "Keep such large values outside the table.");
  const rowid = hasRowid ? cell.integer() : undefined;
  const local = localBytes(size, cell.bytes.length, hasRowid);
  const start = cell.skip(local);
  if (local === size) return { rowid, values: decodeRecord(new Cursor(cell.bytes, start, cell.at), pages) };
  return withOverflow(pages, cell.bytes.subarray(start, cell.at), cell.bytes.subarray(cell.at), size).then(
    (payload) => ({
      rowid,
      values: decodeRecord(new Cursor(payload, 0), pages),
    }),
  );
}

async function withOverflow(pages: Pages, local: Buffer, firstLink: Buffer, size: number): Promise<Buffer> {
  const parts = [local];
  for (let left = size - local.length, link = firstLink; left > 0; left -= link.length - 4) {
    link = await pages.page(link.readUInt32BE(0));
    parts.push(Buffer.from(link.subarray(4, 4 + left)));
  }
  return Buffer.concat(parts);
}

/** How much of a payload stays on its page, by the file format's formula. */
function localBytes(size: number, usable: number, hasRowid: boolean): number {
  const most = hasRowid ? usable - 35 : Math.floor(((usable - 12) * 64) / 255) - 23;
  if (size <= most) return size;
  const least = Math.floor(((usable - 12) * 32) / 255) - 23;
  const fitted = least + ((size - least) % (usable - 4));
  return fitted <= most ? fitted : least;
}

function decodeRecord(header: Cursor, pages: Pages): Stored[] {
  const end = header.at + header.length();
  const body = new Cursor(header.bytes, end, header.end);
  const values: Stored[] = [];
  while (header.at < end) {
    if (values.length > LIMITS.columns.most) throw damaged();
    values.push(decodeValue(header.length(), body, pages));
  }
  return values;
}

function decodeValue(serialType: number, body: Cursor, pages: Pages): Stored {
  const { bytes } = body;
  if (serialType === 0) return null;
  const width = INTEGER_BYTES[serialType];
  if (width) return bytes.readIntBE(body.skip(width), width);
  if (serialType === 6) return bytes.readBigInt64BE(body.skip(8));
  if (serialType === 7) return bytes.readDoubleBE(body.skip(8));
  if (serialType <= 9) return serialType - 8;
  if (serialType < 12) throw damaged();
  const value = bytes.subarray(body.skip(Math.floor((serialType - 12) / 2)), body.at);
  return serialType % 2 === 0 ? Buffer.from(value) : pages.text(value);
}

class Cursor {
  constructor(
    readonly bytes: Buffer,
    public at: number,
    readonly end = bytes.length,
  ) {}

  /** Gives where the bytes start. */
  skip(length: number): number {
    if (this.at + length > this.end) throw damaged();
    this.at += length;
    return this.at - length;
  }

  /** A varint that counts something. */
  length(): number {
    const value = this.integer();
    return typeof value === "number" ? value : Number(BigInt.asUintN(64, value));
  }

  /** A varint: up to eight groups of seven bits, then a whole ninth byte. */
  integer(): number | bigint {
    let value = 0;
    for (let group = 0; group < 7; group++) {
      const byte = this.bytes[this.skip(1)] as number;
      value = value * 128 + (byte & 0x7f);
      if (byte < 0x80) return value;
    }
    const eighth = this.bytes[this.skip(1)] as number;
    const long = (BigInt(value) << 7n) | BigInt(eighth & 0x7f);
    return eighth < 0x80 ? long : BigInt.asIntN(64, (long << 8n) | BigInt(this.bytes[this.skip(1)] as number));
  }
}
