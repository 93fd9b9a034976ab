// Synchronous reads into reused buffers: on many small files they beat promises several times over.
import { closeSync, existsSync, fstatSync, openSync, readSync, type Stats } from "node:fs";
import type { ByteSource } from "../support/bytes.js";
import { codeOf, messageOf, StorageError } from "../support/errors.js";
import { onDisk, realPathOf } from "./local-names.js";
import type { Fence } from "./store.js";

const CHUNK_BYTES = 256 * 1024;
const spare: Buffer[] = [];
let wasSmall = false;

const CAUSES = new Map([
  ["ENOENT", "It does not exist, or is a link to something that does not. Check the path."],
  ["EACCES", "Permission to read it was denied. Give this user read access."],
  ["EPERM", "Permission to read it was denied. Give this user read access."],
  ["ELOOP", "It is a symbolic link that leads round in a loop. Remove the link, or point it at the data."],
]);

/** The change time tells apart files that `cp -p` gave one size, one modification time and a reused inode. */
export const versionOf = (stats: Stats): string => `${stats.ino}-${stats.size}-${stats.mtimeMs}-${stats.ctimeMs}`;

export function diskError(error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  const code = codeOf(error);
  return new StorageError(CAUSES.get(code ?? "") ?? `It cannot be read (${code ?? messageOf(error)}). Check the disk.`);
}

export class LocalSource implements ByteSource {
  readonly readAhead = 16_384;
  readonly bytesFetched = 0;
  private handle: number | undefined;
  private stats: Stats | undefined;
  private buffer: Buffer | undefined;
  /** The whole file, for as long as the buffer holds it. */
  private held: Buffer | undefined;

  constructor(
    readonly name: string,
    private readonly version?: string,
    private readonly fence?: Fence,
  ) {}

  async size(): Promise<number> {
    return this.length();
  }

  async read(offset: number, length: number, room?: Buffer): Promise<Uint8Array> {
    const bytes = this.fill(offset, Math.max(0, Math.min(length, this.length() - offset)), { room });
    if (offset + length >= this.length()) this.confirmVersion();
    return bytes;
  }

  async tail(length: number): Promise<Uint8Array> {
    // Files tend to be alike, and a small one that is read whole need not be asked its size.
    const start = wasSmall && !this.stats && length <= CHUNK_BYTES ? this.fill(0, length, { once: true }) : undefined;
    if (start && start.length < length) return start;
    const size = this.length();
    wasSmall = size < length;
    return this.fill(Math.max(0, size - length), Math.min(size, length));
  }

  async *chunks(from = 0): AsyncGenerator<Uint8Array> {
    for (let offset = from; ; offset += CHUNK_BYTES) {
      const chunk = this.fill(offset, CHUNK_BYTES);
      if (chunk.length > 0) yield chunk;
      if (chunk.length < CHUNK_BYTES) break;
    }
    this.confirmVersion();
  }

  whole(): Uint8Array | undefined {
    if (this.held) return this.held;
    const bytes = this.fill(0, CHUNK_BYTES);
    if (bytes.length === CHUNK_BYTES) return undefined;
    this.confirmVersion();
    this.held = bytes;
    return bytes;
  }

  sibling(suffix: string): ByteSource | undefined {
    const path = this.name + suffix;
    if (!existsSync(onDisk(path))) return undefined;
    const refusal = this.fence?.(realPathOf(path));
    if (refusal) throw new StorageError(`Its ${suffix} file cannot be read. ${refusal}`);
    return new LocalSource(path);
  }

  close(): void {
    if (this.handle !== undefined) closeSync(this.handle);
    if (this.buffer) spare.push(this.buffer);
    this.handle = this.buffer = this.held = this.stats = undefined;
  }

  descriptor(): number {
    if (this.handle !== undefined) return this.handle;
    try {
      this.handle = openSync(onDisk(this.name), "r");
    } catch (error) {
      throw diskError(error);
    }
    this.confirmVersion();
    return this.handle;
  }

  private confirmVersion(): void {
    if (this.version === undefined || versionOf(fstatSync(this.descriptor())) === this.version) return;
    throw new StorageError("It changed while it was being read. Run again once it is complete.");
  }

  private length(): number {
    this.stats ??= fstatSync(this.descriptor());
    return this.stats.size;
  }

  /** With `once`, a short read counts as the end. A footer that is cut short by that is refused, never misread. */
  private fill(
    offset: number,
    length: number,
    { once, room }: { once?: boolean; room?: Buffer | undefined } = {},
  ): Buffer {
    const descriptor = this.descriptor();
    this.held = undefined;
    this.buffer ??= spare.pop() ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);
    const buffer = room ?? (length > CHUNK_BYTES ? Buffer.allocUnsafeSlow(length) : this.buffer);
    let filled = 0;
    try {
      for (let got = 1; got > 0 && filled < length && !(once && filled > 0); filled += got) {
        got = readSync(descriptor, buffer, filled, length - filled, offset + filled);
      }
    } catch (error) {
      throw diskError(error);
    }
    return buffer.subarray(0, filled);
  }
}
