import { closeSync, readSync, writeFileSync } from "node:fs";
import { codeOf, StorageError } from "../../support/errors.js";
import { temporaryFile } from "../../support/temporary.js";

const LARGEST_GIB = 4;

/** A temporary copy of a file whose server ignores ranges, so that it is not downloaded again for each read. */
export class Spool {
  size = 0;

  private constructor(private readonly descriptor: number) {}

  static async of(chunks: AsyncIterable<Buffer>): Promise<Spool> {
    let spool: Spool | undefined;
    try {
      spool = new Spool(temporaryFile());
      for await (const chunk of chunks) spool.append(chunk);
      return spool;
    } catch (error) {
      spool?.close();
      if (error instanceof StorageError) throw error;
      throw new StorageError(`A temporary copy of it could not be written (${codeOf(error)}). Make room in TMPDIR.`);
    }
  }

  read(offset: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, this.size - offset)));
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, bytes.length, offset));
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private append(chunk: Buffer): void {
    this.size += chunk.length;
    if (this.size > LARGEST_GIB * 2 ** 30) {
      throw new StorageError(
        `Its server ignores ranges, and it passes the limit of ${LARGEST_GIB} GiB for a copy. Download it and check that.`,
      );
    }
    writeFileSync(this.descriptor, chunk);
  }
}
