import { GateError } from "./errors.js";

/**
 * Where formats and storage meet: one file's bytes, wherever they live. Opening one does no I/O; failures are
 * `StorageError`s. Buffers are reused, so returned bytes are valid only until the next call on this source, and calls
 * must not overlap. Copy what you keep.
 */
export interface ByteSource {
  /** The path or URL without secrets. Its ending hints at the format. */
  readonly name: string;
  /** How much a first read should ask for: little on a disk, more where each read is a round trip. */
  readonly readAhead: number;
  /** Bytes received over the network so far. */
  readonly bytesFetched: number;
  /** Costs nothing after a read or a listing. */
  size(): Promise<number>;
  /** Fewer than `length` bytes only where the file ends. A source may put them in `room`, which spares the caller a copy. */
  read(offset: number, length: number, room?: Buffer): Promise<Uint8Array>;
  /** The last `length` bytes, or all of a shorter file. */
  tail(length: number): Promise<Uint8Array>;
  /** The whole file from its start. May be left early, and called again. Only a source with a `descriptor` takes `from`. */
  chunks(from?: number): AsyncIterable<Uint8Array>;
  /** Of a local file, so that another thread can read it too. */
  descriptor?: (() => number) | undefined;
  /** All of a small file, where that takes no waiting. It spares many small files the cost of a stream. */
  whole?(): Uint8Array | undefined;
  /** Where `whole` has nothing until the file has been fetched. */
  load?(): Promise<unknown>;
  /** The file whose name is this one's plus a suffix, if there is one. Absent where a store cannot tell cheaply. */
  sibling?(suffix: string): ByteSource | undefined;
  close(): void;
}

/** A folder as a Delta or Iceberg reader sees it. Paths are relative to it and use `/`. */
export interface FolderSource {
  readonly name: string;
  /** Names of the files directly in a subfolder; none if there is no such folder. */
  list(subfolder: string): Promise<string[]>;
  open(path: string): ByteSource;
}

export function memorySource(name: string, bytes: Uint8Array): ByteSource {
  return {
    name,
    readAhead: 65_536,
    bytesFetched: 0,
    size: async () => bytes.length,
    read: async (offset, length) => bytes.subarray(offset, offset + length),
    tail: async (length) => bytes.subarray(Math.max(0, bytes.length - length)),
    async *chunks() {
      if (bytes.length > 0) yield bytes;
    },
    close() {},
  };
}

/** The same file, with some of the calls replaced. It has none of the optional ones unless they are given. */
export function wrapSource(source: ByteSource, own: Partial<ByteSource>): ByteSource {
  return {
    name: source.name,
    readAhead: source.readAhead,
    get bytesFetched() {
      return source.bytesFetched;
    },
    size: () => source.size(),
    read: (offset, length) => source.read(offset, length),
    tail: (length) => source.tail(length),
    chunks: () => source.chunks(),
    close: () => source.close(),
    ...own,
  };
}

/** A `Buffer` over the same memory. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The encoding that a byte-order mark gives, as PowerShell writes UTF-16; else UTF-8. */
export const encodingByMark = ([first]: Uint8Array) =>
  first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8";

/** The text of anything but a data file, without its byte-order mark. */
export const decodeText = (bytes: Uint8Array): string => new TextDecoder(encodingByMark(bytes)).decode(bytes);

/** The same for a file that holds names, which one wrong character would change. */
export function decodeStrictly(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingByMark(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new GateError("It is not valid UTF-8. Save it as UTF-8.");
  }
}

/** All of a file, as a copy. Past `limit.most` bytes, it throws what `limit.error` gives. */
export async function readAll(source: ByteSource, limit?: { most: number; error(): Error }): Promise<Buffer> {
  const parts: Buffer[] = [];
  let length = 0;
  for await (const chunk of source.chunks()) {
    length += chunk.length;
    if (limit && length > limit.most) throw limit.error();
    parts.push(Buffer.from(chunk));
  }
  return Buffer.concat(parts);
}
