import { crc32 } from "node:zlib";
import { type Entry, fromRandomAccessReaderPromise, RandomAccessReader, type ZipFile } from "yauzl";
import type { ByteSource } from "../../support/bytes.js";
import { BadFileError, GateError } from "../../support/errors.js";
import { LIMITS, pastLimit } from "../limits.js";
import { checkExpansion, corrupt } from "./faults.js";
import { unzip } from "./zlib.js";

const END_RECORD = { signature: "PK\x05\x06", bytes: 22 };
/** Holds the end record with the longest comment, and the directory of any ordinary workbook. */
const WINDOW_BYTES = 66 * 1024;
const METHOD = { stored: 0, deflated: 8 };
const READ_BYTES = 1024 * 1024;
const MOST_ENTRIES = 100_000;

export interface Part {
  size: number;
  chunks(): AsyncIterable<Uint8Array>;
}

/** The files by their paths, in lower case. */
export type Archive = ReadonlyMap<string, Part>;

export const encrypted = (): BadFileError =>
  new BadFileError("It is protected by a password. Save a copy without one.");

/** yauzl asks for a few bytes at a time, and each read of a remote file is a request. */
class WindowedReader extends RandomAccessReader {
  constructor(
    private readonly source: ByteSource,
    private readonly size: number,
    private window: { start: number; bytes: Buffer },
  ) {
    super();
  }

  override read(buffer: Buffer, offset: number, length: number, position: number, done: (error: Error | null) => void) {
    this.bytesAt(position, length).then((bytes) => {
      buffer.set(bytes, offset);
      done(null);
    }, done);
  }

  async bytesAt(position: number, length: number): Promise<Buffer> {
    if (position + length > this.size) throw corrupt("zip");
    if (position < this.window.start || position + length > this.window.start + this.window.bytes.length) {
      const bytes = await this.source.read(position, Math.min(Math.max(length, WINDOW_BYTES), this.size - position));
      this.window = { start: position, bytes: Buffer.from(bytes) };
    }
    return this.window.bytes.subarray(position - this.window.start).subarray(0, length);
  }
}

export async function openArchive(source: ByteSource): Promise<Archive> {
  const tail = Buffer.from(await source.tail(WINDOW_BYTES));
  const size = await source.size();
  const start = size - tail.length;
  const reader = new WindowedReader(source, size, { start, bytes: tail });
  // Names stay bytes, or yauzl refuses those that start with a slash.
  const options = { autoClose: false, decodeStrings: false };
  const zip = await fromRandomAccessReaderPromise(reader, start + archiveEnd(tail), options).catch(rethrow);
  const entries = await entriesOf(zip).catch(rethrow);
  // Entries may overlap, so a bomb can be spread over many that each look harmless.
  const plainBytes = [...entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  checkExpansion(size, plainBytes);
  const partOf = (entry: Entry): Part => ({ size: entry.uncompressedSize, chunks: () => contents(zip, reader, entry) });
  return new Map(Array.from(entries, ([path, entry]) => [path, partOf(entry)]));
}

/** Some downloads add bytes after the archive, which yauzl would refuse. */
function archiveEnd(tail: Buffer): number {
  const at = tail.subarray(0, 4 - END_RECORD.bytes).lastIndexOf(END_RECORD.signature);
  if (at < 0)
    throw new BadFileError(
      "It was cut short, or is not the zip archive or workbook that its name says. Copy or save it again.",
    );
  const commentBytes = tail.readUInt16LE(at + END_RECORD.bytes - 2);
  return Math.min(at + END_RECORD.bytes + commentBytes, tail.length);
}

/** yauzl's own errors all mean a damaged archive. */
function rethrow(error: unknown): never {
  throw error instanceof GateError ? error : corrupt("zip");
}

async function entriesOf(zip: ZipFile): Promise<Map<string, Entry>> {
  if (zip.entryCount > MOST_ENTRIES) throw corrupt("zip");
  const entries = new Map<string, Entry>();
  let directoryBytes = 0;
  for await (const entry of zip.eachEntry()) {
    directoryBytes += entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength;
    if (directoryBytes > LIMITS.footerBytes.most) throw pastLimit("footerBytes", "Save it again.");
    entries.set(entry.fileNameRaw.toString().replaceAll("\\", "/").replace(/^\//, "").toLowerCase(), entry);
  }
  return entries;
}

/** Not yauzl's stream: that checks no checksum, and reads on after it is left, while calls on a source must not overlap. */
async function* contents(zip: ZipFile, reader: WindowedReader, entry: Entry): AsyncGenerator<Uint8Array> {
  const { compressionMethod: method, compressedSize, uncompressedSize } = entry;
  if (entry.isEncrypted()) throw encrypted();
  if (method !== METHOD.stored && method !== METHOD.deflated) {
    throw new BadFileError(
      "It is zipped by a method other than Deflate. Save or zip it again with the usual settings.",
    );
  }
  checkExpansion(compressedSize, uncompressedSize);
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true }).catch(rethrow);
  async function* stored() {
    for (let at = 0; at < compressedSize; at += READ_BYTES) {
      yield await reader.bytesAt(fileDataStart + at, Math.min(READ_BYTES, compressedSize - at));
    }
  }
  let [size, checksum] = [0, 0];
  for await (const chunk of method === METHOD.stored ? stored() : unzip(stored())) {
    size += chunk.length;
    if (size > uncompressedSize) throw corrupt("zip");
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (size !== uncompressedSize || checksum !== entry.crc32) throw corrupt("zip");
}
