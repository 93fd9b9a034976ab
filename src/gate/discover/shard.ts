import { isUri } from "../../storage/locations.js";
import { UsageError } from "../../support/errors.js";
import { stableHash } from "../../support/hash.js";
import type { DataFile } from "./find.js";

/** One part of a run's files. */
export class Shard {
  private readonly index: number;
  private readonly count: number;
  /** A sum, so that the order of the files does not matter. */
  private seen = 0;

  /** `text` is `I/N`. */
  constructor(text: string) {
    const [, index = 0, count = 0] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text.trim()) ?? []).map(Number);
    if (index < 1 || index > count)
      throw new UsageError(`shard must be I/N with I from 1 to N, such as 2/4; not "${text}".`);
    [this.index, this.count] = [index, count];
  }

  /** Every shard must call it with the same files. */
  draw<File extends Pick<DataFile, "path">>(files: File[]): File[] {
    return files.filter(({ path }) => {
      const hash = stableHash(path);
      // A bucket may gain files while the shards run.
      if (!isUri(path)) this.seen = (this.seen + hash) >>> 0;
      return hash % this.count === this.index - 1;
    });
  }

  /** Is work that cannot be split, such as a dataset's constraints, this shard's? */
  owns(name: string): boolean {
    return stableHash(name) % this.count === this.index - 1;
  }

  /** What tells one run's shards from another's: `inputs` are all that its result depends on, besides the files. */
  label(inputs: unknown[]): { index: number; count: number; run: string } {
    const run = stableHash(JSON.stringify([...inputs, this.seen]))
      .toString(16)
      .padStart(8, "0");
    return { index: this.index, count: this.count, run };
  }
}
