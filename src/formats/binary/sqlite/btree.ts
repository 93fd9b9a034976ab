import { codeOf } from "../../../support/errors.js";
import { LIMITS, pastLimit } from "../../limits.js";
import { damaged, HEADER_BYTES, type Pages } from "./pages.js";
import { Cursor, type Row } from "./record.js";

const PAGE_KINDS = new Map([
  [2, { isLeaf: false, hasRowids: false }],
  [5, { isLeaf: false, hasRowids: true }],
  [10, { isLeaf: true, hasRowids: false }],
  [13, { isLeaf: true, hasRowids: true }],
]);
/** SQLite's own bound. */
const MAX_DEPTH = 20;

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
      const overflows = row instanceof Promise;
      rows.push(overflows ? await row : row);
      if (overflows) yield rows.splice(0);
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

/** Only a row that goes on in other pages is copied, or has to be waited for. */
function readCell(pages: Pages, cell: Cursor, hasRowid: boolean): Row | Promise<Row> {
  const size = cell.length();
  if (size > pages.count * cell.bytes.length) throw damaged();
  if (size > LIMITS.recordBytes.most) throw pastLimit("recordBytes", "Keep such large values outside the table.");
  const rowid = hasRowid ? cell.integer() : undefined;
  const { bytes, at: start } = cell;
  const end = start + localBytes(size, bytes.length, hasRowid);
  if (end > bytes.length) throw damaged();
  const row = { rowid, bytes, start, end };
  return end - start < size ? withOverflow(pages, row, size) : row;
}

async function withOverflow(pages: Pages, { rowid, bytes, start, end }: Row, size: number): Promise<Row> {
  const parts = [bytes.subarray(start, end)];
  for (let left = size - (end - start), link = bytes.subarray(end); left > 0; left -= link.length - 4) {
    link = await pages.page(link.readUInt32BE(0));
    parts.push(Buffer.from(link.subarray(4, 4 + left)));
  }
  return { rowid, bytes: Buffer.concat(parts), start: 0, end: size };
}

/** How much of a payload stays on its page, by the file format's formula. */
function localBytes(size: number, usable: number, hasRowid: boolean): number {
  const most = hasRowid ? usable - 35 : Math.floor(((usable - 12) * 64) / 255) - 23;
  if (size <= most) return size;
  const least = Math.floor(((usable - 12) * 32) / 255) - 23;
  const fitted = least + ((size - least) % (usable - 4));
  return fitted <= most ? fitted : least;
}
