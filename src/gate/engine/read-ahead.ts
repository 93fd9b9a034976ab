// Starts on a large text file and its old version together. Two CSV files that are mostly alike are abridged. Else a second
// core reads the new one while the old is read here. It has no hints from that version, so what it finds counts only if
// it is like that version: the hints would then have said nothing new.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Worker } from "node:worker_threads";
import { CSV } from "../../formats/index.js";
import { documentFormat, formatByName } from "../../formats/names.js";
import type { ReadOptions } from "../../formats/reader.js";
import type { Scan } from "../../model/scan.js";
import type { Column } from "../../model/types.js";
import type { Entry } from "../../storage/store.js";
import type { DataFile } from "../discover/find.js";
import { AbridgedReads } from "./abridged-reads.js";

/** From these sizes on, each saves more than it takes to start. */
const LEAST_BYTES = { abridged: 8 * 1024 * 1024, thread: 24 * 1024 * 1024 };

export interface ReadTask {
  entry: Entry;
  options: ReadOptions;
}

/** The old version that a reading takes its hints from, and its options without them. */
export interface Hints {
  old: Scan;
  besides: ReadOptions;
}

const shapeOf = (columns: Column[] = []): unknown[] =>
  columns.map(({ name, type, fields }) => [name, type, shapeOf(fields)]);

const isPlain = ({ schema, faults, leftOut }: Scan): boolean => !schema.warnings?.length && !faults && !leftOut;

/** How values are spelled is no hint. */
const hintsIn = ({ schema, layout }: Scan) => [shapeOf(schema.columns), { ...layout, columns: null, examples: null }];

export class ReadsAhead {
  private readonly started = new WeakMap<Entry, { worker: Worker; options: ReadOptions; scans: Promise<Scan[]> }>();
  private readonly abridged = new AbridgedReads();

  async start(old: DataFile, file: DataFile, options: ReadOptions): Promise<void> {
    const { store, entry } = file;
    const format = formatByName(entry.location);
    if (!options.profile || !format || format.magic || documentFormat(entry.location) || entry.problem) return;
    const source = store.open(entry);
    const size = source.descriptor ? await source.size().catch(() => 0) : 0;
    source.close();
    if (format === CSV && size >= LEAST_BYTES.abridged && (await this.abridged.start(old, file, options))) return;
    if (size < LEAST_BYTES.thread) return;
    // Only a build has the worker's file.
    const path = join(import.meta.dirname, "../read-worker.js");
    if (!existsSync(path) || (await import("node:os")).availableParallelism() < 2) return;
    const { Worker } = await import("node:worker_threads");
    const workerData: ReadTask = { entry: { ...entry, location: source.name }, options };
    // Joining its output to the process's would load the modules for terminals and sockets.
    const worker = new Worker(path, { workerData, execArgv: [], env: {}, stdout: true, stderr: true });
    // Whatever went wrong there goes wrong again here, and is told then.
    worker.on("error", () => {});
    const scans = new Promise<Scan[]>((resolve) => worker.once("message", resolve).once("exit", () => resolve([])));
    worker.unref();
    this.started.set(entry, { worker, options, scans });
  }

  /** The file's scans, if what was begun can stand for a reading with these options. */
  async take({ entry }: DataFile, options: ReadOptions, hints?: Hints): Promise<Scan[] | undefined> {
    const scan = await this.abridged.take(entry, options);
    return scan ? [scan] : hints && this.fromThread(entry, hints);
  }

  private async fromThread(entry: Entry, hints: Hints): Promise<Scan[] | undefined> {
    const reading = this.started.get(entry);
    if (!reading) return undefined;
    this.started.delete(entry);
    const { worker, options, scans } = reading;
    if (!isPlain(hints.old) || !isDeepStrictEqual(hints.besides, options)) return void worker.terminate();
    worker.ref();
    const [scan] = await scans;
    return scan && isPlain(scan) && isDeepStrictEqual(hintsIn(hints.old), hintsIn(scan)) ? [scan] : undefined;
  }
}
