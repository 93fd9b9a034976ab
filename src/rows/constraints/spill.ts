// Keys that memory has no room for. They go to a temporary file by their hash, so each partition can be checked alone.

import { closeSync, readSync, writeFileSync } from "node:fs";
import { messageOf, StorageError } from "../../support/errors.js";
import { temporaryFile } from "../../support/temporary.js";

export const PARTITIONS = 64;
const RUN_BYTES = 128 * 1024;

interface Partition {
  waiting: Buffer[];
  waitingBytes: number;
  runs: { start: number; bytes: number }[];
}

function onDisk<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new StorageError(`Its keys could not be kept on disk (${messageOf(error)}). Free some space, or set TMPDIR.`);
  }
}

export class Spill {
  readonly partitions: Partition[] = Array.from({ length: PARTITIONS }, () => ({
    waiting: [],
    waitingBytes: 0,
    runs: [],
  }));
  private readonly file: number;
  private written = 0;

  constructor(parent?: string) {
    this.file = onDisk(() => temporaryFile(parent));
  }

  add(partition: Partition, records: Uint8Array): void {
    partition.waiting.push(Buffer.from(records));
    partition.waitingBytes += records.length;
    if (partition.waitingBytes >= RUN_BYTES) this.flush(partition);
  }

  /** A partition's records in order, a run at a time. */
  *read(partition: Partition): Generator<Buffer> {
    this.flush(partition);
    for (const { start, bytes } of partition.runs) {
      const run = Buffer.allocUnsafe(bytes);
      onDisk(() => readSync(this.file, run, 0, bytes, start));
      yield run;
    }
  }

  close(): void {
    closeSync(this.file);
  }

  private flush(partition: Partition): void {
    const bytes = partition.waitingBytes;
    if (bytes === 0) return;
    onDisk(() => writeFileSync(this.file, Buffer.concat(partition.waiting.splice(0))));
    partition.runs.push({ start: this.written, bytes });
    partition.waitingBytes = 0;
    this.written += bytes;
  }
}
