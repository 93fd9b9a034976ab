// Large blobs wait on the disk: git can only hand one out from its start, and readers jump about and come back.
import { closeSync, fstatSync, readSync, writeFileSync } from "node:fs";
import { temporaryFile } from "../../support/temporary.js";

/** Enough for the files that are compared at one time, and their neighbours. */
const MOST_KEPT = 8;

export interface Blob {
  size: number;
  /** The bytes are valid until the next call. */
  read(offset: number, length: number): Uint8Array;
  release(): void;
}

export type Fill = (take: (bytes: Buffer) => void) => Promise<void>;

/** It lasts while the spool keeps it, or anyone reads it. */
class SpooledFile {
  #users = 1;

  constructor(readonly descriptor: number) {}

  open(): Blob {
    this.#users++;
    const { size } = fstatSync(this.descriptor);
    let buffer = Buffer.alloc(0);
    const read = (offset: number, length: number) => {
      const wanted = Math.max(0, Math.min(length, size - offset));
      if (buffer.length < wanted) buffer = Buffer.allocUnsafe(wanted);
      return buffer.subarray(0, readSync(this.descriptor, buffer, 0, wanted, offset));
    };
    return { size, read, release: () => this.release() };
  }

  release(): void {
    if (--this.#users === 0) closeSync(this.descriptor);
  }
}

export class Spool {
  readonly #kept = new Map<string, SpooledFile>();

  constructor(private readonly folder: string) {}

  find(name: string): Blob | undefined {
    return this.#kept.get(name)?.open();
  }

  /** Keeps whatever `fill` hands over. */
  async add(name: string, fill: Fill): Promise<Blob> {
    const file = new SpooledFile(temporaryFile(this.folder));
    try {
      await fill((part) => writeFileSync(file.descriptor, part));
    } catch (error) {
      file.release();
      throw error;
    }
    this.#drop(name);
    this.#kept.set(name, file);
    for (const oldest of [...this.#kept.keys()].slice(0, -MOST_KEPT)) this.#drop(oldest);
    return file.open();
  }

  close(): void {
    for (const name of this.#kept.keys()) this.#drop(name);
  }

  #drop(name: string): void {
    this.#kept.get(name)?.release();
    this.#kept.delete(name);
  }
}
