// Files that can be read at any offset without waiting: a blob of git's, an object of Git LFS, a download's copy.
import { closeSync, fstatSync, readSync, writeFileSync } from "node:fs";
import type { ByteSource } from "../support/bytes.js";
import { temporaryFile } from "../support/temporary.js";

const CHUNK_BYTES = 256 * 1024;

export interface Seekable {
  size: number;
  /** The bytes are valid until the next call. */
  read(offset: number, length: number): Uint8Array;
  release(): void;
}

/** Hands over a file's bytes in order. */
export type Fill = (take: (bytes: Buffer) => void) => Promise<void>;

export function seekableFile(descriptor: number, release = () => closeSync(descriptor)): Seekable {
  const { size } = fstatSync(descriptor);
  let buffer = Buffer.alloc(0);
  const read = (offset: number, length: number) => {
    const wanted = Math.max(0, Math.min(length, size - offset));
    if (buffer.length < wanted) buffer = Buffer.allocUnsafe(wanted);
    return buffer.subarray(0, readSync(descriptor, buffer, 0, wanted, offset));
  };
  return { size, read, release };
}

/** The descriptor of a temporary file that holds what `fill` hands over. */
export async function temporaryCopy(fill: Fill, folder?: string): Promise<number> {
  const descriptor = temporaryFile(folder);
  try {
    await fill((bytes) => writeFileSync(descriptor, bytes));
    return descriptor;
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}

export function* chunksOf({ size, read }: Seekable): Generator<Uint8Array> {
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) yield read(offset, CHUNK_BYTES);
}

/** `open` is called on the first read, and again on the first after `close`. */
export function seekableSource(name: string, open: () => Promise<Seekable>): ByteSource {
  let file: Seekable | undefined;
  const opened = async (): Promise<Seekable> => (file ??= await open());
  return {
    name,
    readAhead: 65_536,
    bytesFetched: 0,
    load: opened,
    whole: () => (file && file.size < CHUNK_BYTES ? file.read(0, file.size) : undefined),
    size: async () => (await opened()).size,
    read: async (offset, length) => (await opened()).read(offset, length),
    async tail(length) {
      const { size, read } = await opened();
      return read(Math.max(0, size - length), length);
    },
    async *chunks() {
      yield* chunksOf(await opened());
    },
    close() {
      file?.release();
      file = undefined;
    },
  };
}
