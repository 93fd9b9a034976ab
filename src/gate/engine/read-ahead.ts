// A second core reads a large text file while its old version is read here. It has no hints from that version, so what
// it finds counts only if it is like that version: the hints would then have said nothing new.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Worker } from "node:worker_threads";
import type { ReadOptions } from "../../formats/reader.js";
import type { Scan } from "../../model/scan.js";
import type { Column } from "../../model/types.js";
import type { Entry } from "../../storage/store.js";

const WORKER = join(import.meta.dirname, "../read-worker.js");

export interface ReadTask {
  entry: Entry;
  options: ReadOptions;
}

/** The old version that a reading takes its hints from, and its options without them. */
export interface Hints {
  old: Scan;
  besides: ReadOptions;
}

/** Gives the file's scans, if they can stand for such a reading. */
export type ReadAhead = (hints: Hints) => Promise<Scan[] | undefined>;

const shapeOf = (columns: Column[] = []): unknown[] =>
  columns.map(({ name, type, fields }) => [name, type, shapeOf(fields)]);

const isPlain = ({ schema, faults, leftOut }: Scan): boolean => !schema.warnings?.length && !faults && !leftOut;

/** How values are spelled is no hint. */
const hintsIn = ({ schema, layout }: Scan) => [shapeOf(schema.columns), { ...layout, columns: null, examples: null }];

const isLike = (old: Scan, scan: Scan): boolean => isPlain(scan) && isDeepStrictEqual(hintsIn(old), hintsIn(scan));

export function startReading(task: ReadTask): ReadAhead | undefined {
  // Only a build has the worker's file.
  if (availableParallelism() < 2 || !existsSync(WORKER)) return undefined;
  // Joining its output to the process's would load the modules for terminals and sockets.
  const worker = new Worker(WORKER, { workerData: task, execArgv: [], env: {}, stdout: true, stderr: true });
  // Whatever went wrong there goes wrong again here, and is told then.
  const read = new Promise<Scan[]>((resolve) =>
    worker
      .once("message", resolve)
      .on("error", () => {})
      .once("exit", () => resolve([])),
  );
  worker.unref();
  return async ({ old, besides }) => {
    if (!isPlain(old) || !isDeepStrictEqual(besides, task.options)) return void worker.terminate();
    worker.ref();
    const scans = await read;
    return scans.length === 1 && isLike(old, scans[0] as Scan) ? scans : undefined;
  };
}
