import { asBuffer, type ByteSource } from "../../../support/bytes.js";
import { BadFileError } from "../../../support/errors.js";
import { type Log, readLog } from "./log.js";

const MAGIC = "SQLite format 3\0";
export const HEADER_BYTES = 100;
const ENCODINGS = ["utf-8", "utf-8", "utf-16le", "utf-16be"];
const WAL_MODE = 2;
/** Pages are fetched in blocks, and the latest few are kept. */
const BLOCK = { least: 65_536, kept: 16 };

export const damaged = (): BadFileError =>
  new BadFileError("The SQLite database is damaged. Copy it again with sqlite3's .backup, or mend it with .recover.");

/** A database as numbered pages, as of its last commit. */
export interface Pages {
  count: number;
  /** Without the bytes that extensions reserve at its end. */
  page(number: number): Promise<Buffer>;
  text(bytes: Uint8Array): string;
  isUtf8: boolean;
  /** It is in WAL mode, and there is no telling whether a log lies beside it. */
  mayBeStale: boolean;
  close(): void;
}

export async function openPages(source: ByteSource): Promise<Pages> {
  const read = blockReader(source);
  const header = await read(0, HEADER_BYTES);
  if (header.toString("latin1", 0, MAGIC.length) !== MAGIC) {
    throw new BadFileError("It is not a SQLite database, or it is encrypted. Check a plain copy instead.");
  }
  const size = header.length === HEADER_BYTES ? header.readUInt16BE(16) : 0;
  const pageSize = size === 1 ? 65_536 : size;
  if (pageSize < 512 || pageSize & (pageSize - 1)) throw damaged();

  const logSource = source.sibling?.("-wal");
  try {
    const log = logSource && (await readLog(logSource, pageSize));
    const wholePage = async (number: number) => (await log?.page(number)) ?? read((number - 1) * pageSize, pageSize);
    const count = pageCount(header, Math.floor((await source.size()) / pageSize), log);
    const encoding = ENCODINGS[(await wholePage(1)).readUInt32BE(56)];
    if (!encoding) throw damaged();
    const decoder = new TextDecoder(encoding, { ignoreBOM: true });
    return {
      count,
      async page(number) {
        const page = number >= 1 && number <= count ? await wholePage(number) : undefined;
        if (page?.length !== pageSize) throw damaged();
        return page.subarray(0, pageSize - header.readUInt8(20));
      },
      text: (bytes) => decoder.decode(bytes),
      isUtf8: encoding === "utf-8",
      mayBeStale: header[18] === WAL_MODE && !source.sibling,
      close: () => logSource?.close(),
    };
  } catch (error) {
    logSource?.close();
    throw error;
  }
}

function pageCount(header: Buffer, pagesInFile: number, log: Log | undefined): number {
  if (log) return Math.min(log.pageCount, pagesInFile + log.frames + 1);
  // Old versions of SQLite do not keep the stated count current, which these two counters then show.
  const stated = header.readUInt32BE(24) === header.readUInt32BE(92) ? header.readUInt32BE(28) : 0;
  if (pagesInFile < Math.max(stated, 1)) {
    throw new BadFileError("The SQLite database was cut short. Copy it again with sqlite3's .backup.");
  }
  return stated || pagesInFile;
}

function blockReader(source: ByteSource): (offset: number, length: number) => Promise<Buffer> {
  const blockSize = Math.ceil(source.readAhead / BLOCK.least) * BLOCK.least;
  const blocks = new Map<number, Buffer>();
  return async (offset, length) => {
    const start = offset - (offset % blockSize);
    const block = blocks.get(start) ?? Buffer.from(asBuffer(await source.read(start, blockSize)));
    blocks.delete(start);
    blocks.set(start, block);
    if (blocks.size > BLOCK.kept) blocks.delete(blocks.keys().next().value ?? start);
    return block.subarray(offset - start, offset - start + length);
  };
}
