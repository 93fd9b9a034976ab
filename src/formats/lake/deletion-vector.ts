// The deletion vector of Delta, which Iceberg took over: a magic number, then a 64-bit Roaring bitmap of row positions.
// The Roaring libraries for Node.js are native or WebAssembly builds, and only this one step of decoding is needed.
import { asBuffer, type ByteSource } from "../../support/bytes.js";
import { Cursor } from "../binary/cursor.js";
import { LIMITS } from "../limits.js";
import { cannotReadRows } from "./live-files.js";

const MAGIC = 1681511377;
const [WITHOUT_RUNS, WITH_RUNS] = [12346, 12347];
const MOST_IN_ARRAY = 4096;
const MOST_DELETED = 50_000_000;

const u16 = (input: Cursor): number => input.take(2).readUInt16LE();
const u32 = (input: Cursor): number => input.take(4).readUInt32LE();

/** In a file, a vector stands behind its length. */
export async function readDeletionVector(source: ByteSource, offset: number): Promise<number[]> {
  const length = asBuffer(await source.read(offset, 4)).readUInt32BE();
  if (length > LIMITS.footerBytes.most) throw new Error("a deletion vector is longer than it may be");
  return deletedRows(asBuffer(await source.read(offset + 4, length)));
}

export function deletedRows(bytes: Buffer): number[] {
  const input = new Cursor(bytes);
  if (u32(input) !== MAGIC) throw new Error("a deletion vector has an unknown layout");
  const rows: number[] = [];
  for (let left = input.take(8).readUInt32LE(); left > 0; left--) addBitmap(input, u32(input) * 2 ** 32, rows);
  return rows;
}

function addBitmap(input: Cursor, base: number, rows: number[]): void {
  const cookie = u32(input);
  const hasRuns = (cookie & 0xffff) === WITH_RUNS;
  if (!hasRuns && cookie !== WITHOUT_RUNS) throw new Error("a deletion vector is damaged");
  const containers = hasRuns ? (cookie >>> 16) + 1 : u32(input);
  const runFlags = input.take(hasRuns ? Math.ceil(containers / 8) : 0);
  const headers = new Cursor(input.take(4 * containers));
  if (!hasRuns || containers >= 4) input.advance(4 * containers);
  for (let at = 0; at < containers; at++) {
    const [start, size] = [base + u16(headers) * 65_536, u16(headers) + 1];
    const add = (row: number) => {
      if (rows.push(start + row) > MOST_DELETED) throw tooManyDeleted();
    };
    if ((runFlags[at >> 3] ?? 0) & (1 << (at & 7))) {
      for (let runs = u16(input); runs > 0; runs--) {
        for (let row = u16(input), last = row + u16(input); row <= last; row++) add(row);
      }
    } else if (size <= MOST_IN_ARRAY) {
      for (let left = size; left > 0; left--) add(u16(input));
    } else {
      const bits = input.take(8192);
      for (let row = 0; row < 65_536; row++) if ((bits[row >> 3] ?? 0) & (1 << (row & 7))) add(row);
    }
  }
}

const tooManyDeleted = () => cannotReadRows("one file has over 50 million deleted rows", "Compact the table.");
