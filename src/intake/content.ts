import { createHash } from "node:crypto";
import type { Entry, Store } from "../storage/store.js";
import { type ByteSource, memorySource, wrapSource } from "../support/bytes.js";
import { digest } from "../support/digest.js";
import { StorageError } from "../support/errors.js";

export interface Fingerprint {
  size: number;
  sha256: string;
}

export interface Content extends Fingerprint {
  open(): ByteSource;
}

/** Up to this size a file is fetched once and held in memory. */
const SMALL_BYTES = 4 * 1024 * 1024;

export const shortHash = (...parts: unknown[]): string => digest(...parts).slice(0, 20);

/** Reads a whole file. What `open` then gives is those very bytes, or fails. */
export async function readContent(store: Store, entry: Entry): Promise<Content> {
  const source = store.open(entry);
  const hash = createHash("sha256");
  let kept: Buffer[] | undefined = [];
  let size = 0;
  try {
    for await (const chunk of source.chunks()) {
      hash.update(chunk);
      size += chunk.length;
      if (size > SMALL_BYTES) kept = undefined;
      kept?.push(Buffer.from(chunk));
    }
  } finally {
    source.close();
  }
  const sha256 = hash.digest("hex");
  const bytes = kept && Buffer.concat(kept);
  const open = () => (bytes ? memorySource(source.name, bytes) : verifying(store.open(entry), sha256));
  return { size, sha256, open };
}

/** A source whose stream fails at its end unless it had the given hash, so that a copy of other bytes never appears. */
export function verifying(source: ByteSource, sha256: string): ByteSource {
  async function* chunks() {
    const hash = createHash("sha256");
    let held: Buffer | undefined;
    // The last chunk is held back: a server that has all the bytes it was promised keeps them.
    for await (const chunk of source.chunks()) {
      if (held) yield held;
      held = Buffer.from(chunk);
      hash.update(held);
    }
    if (hash.digest("hex") !== sha256) throw new StorageError("It changed while it was read. Run intake again.");
    if (held) yield held;
  }
  return wrapSource(source, { chunks });
}
