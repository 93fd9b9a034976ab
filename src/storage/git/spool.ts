// Large blobs wait on the disk: git can only hand one out from its start, and readers jump about and come back.

import { closeSync } from "node:fs";
import { type Fill, type Seekable, seekableFile, temporaryCopy } from "../seekable.js";

/** Enough for the files that are compared at one time, and their neighbours. */
const MOST_KEPT = 8;

/** It lasts while the spool keeps it, or anyone reads it. */
class SpooledFile {
  #users = 1;

  constructor(readonly descriptor: number) {}

  open(): Seekable {
    this.#users++;
    return seekableFile(this.descriptor, () => this.release());
  }

  release(): void {
    if (--this.#users === 0) closeSync(this.descriptor);
  }
}

export class Spool {
  readonly #kept = new Map<string, SpooledFile>();

  constructor(private readonly folder: string) {}

  find(name: string): Seekable | undefined {
    return this.#kept.get(name)?.open();
  }

  /** Keeps whatever `fill` hands over. */
  async add(name: string, fill: Fill): Promise<Seekable> {
    const file = new SpooledFile(await temporaryCopy(fill, this.folder));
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
