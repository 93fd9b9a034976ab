// Reads two versions of a CSV file as abridged copies: both or neither, as their lines' hashes are compared.
import { CSV } from "../../formats/index.js";
import { formatByName } from "../../formats/names.js";
import type { ReadOptions } from "../../formats/reader.js";
import type { AbridgedRead } from "../../formats/text/csv/abridge.js";
import { startAlike } from "../../formats/text/csv/likeness.js";
import type { Scan } from "../../model/scan.js";
import { isUri } from "../../storage/locations.js";
import type { Entry } from "../../storage/store.js";
import type { ByteSource } from "../../support/bytes.js";
import { GateError } from "../../support/errors.js";
import type { DataFile } from "../discover/find.js";
import { open } from "./open.js";

interface Copy {
  file: DataFile;
  read: AbridgedRead;
  other: Entry;
  /** Once the other version has been read as a copy: gives its scan the hashes of all its lines. */
  hashOther?: () => Promise<void>;
}

async function withSources<T>(
  files: DataFile[],
  use: (...sources: ByteSource[]) => Promise<T>,
): Promise<T | undefined> {
  const opened: ByteSource[] = [];
  try {
    return await use(...files.map((file) => open(file, opened)));
  } catch (error) {
    // Each file's own reading meets this again, and it is then clear whose fault it is.
    if (error instanceof GateError) return undefined;
    throw error;
  } finally {
    for (const source of opened) source.close();
  }
}

/** Every copy of a scan shares its `records`, so those are changed in place. */
async function hashAll(file: DataFile, options: ReadOptions, { records }: Scan): Promise<void> {
  const [whole] = (await withSources([file], async (source) => (await CSV.load()).read(source, options))) ?? [];
  if (records && whole?.records) Object.assign(records, whole.records, { abridged: undefined });
}

export class AbridgedReads {
  private readonly copies = new WeakMap<Entry, Copy>();

  /** False if the two are too unlike. */
  async start(old: DataFile, now: DataFile, options: ReadOptions): Promise<boolean> {
    if (isUri(old.entry.location) || formatByName(old.entry.location) !== CSV) return false;
    const reads = await withSources([old, now], async (before, after) => {
      if (!(await startAlike(before, after))) return undefined;
      return (await import("../../formats/text/csv/abridge.js")).abridge(before, after, options);
    });
    for (const [nth, read] of reads?.entries() ?? []) {
      const [file, other] = nth === 0 ? [old, now] : [now, old];
      this.copies.set(file.entry, { file, read, other: other.entry });
    }
    return reads !== undefined;
  }

  /** Nothing if the file has no copy that can stand for it under these options. */
  async take(entry: Entry, options: ReadOptions): Promise<Scan | undefined> {
    const copy = this.copies.get(entry);
    if (!copy) return undefined;
    this.copies.delete(entry);
    const scan = options.hasOtherVersion ? await copy.read(options) : undefined;
    const other = this.copies.get(copy.other);
    if (scan && other) other.hashOther = hashAll.bind(null, copy.file, options, scan);
    if (scan) return scan;
    this.copies.delete(copy.other);
    await copy.hashOther?.();
    return undefined;
  }
}
