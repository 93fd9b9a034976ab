// Feeds a profiler from the tape of assembly/csv-tape.ts, on which the scan notes where each cell lies.
import { isStrayIndex } from "../../schema/columns.js";
import { PROFILE_LIMITS, type Profile } from "../../schema/profile.js";
import { fieldSoFar } from "../profile/so-far.js";
import { TapeProfiler } from "../profile/tape.js";
import type { ThreadedProfiler } from "../profile/threaded.js";
import type { ReadOptions } from "../reader.js";
import { classifierFor } from "../text/classify.js";
import type { TextColumn } from "../text/infer.js";
import type { ColumnStats } from "../text/value-stats.js";
import { allNames } from "./columns.js";
import type { Kernel } from "./kernel.js";
import type { CsvStart } from "./rows.js";

/** From this size on, a second thread saves more than it takes to start. */
const THREADED_BYTES = 24 * 1024 * 1024;

/** Has the scan feed a profiler. What it returns gives the profile, from the schema's columns, once the scan is over. */
export async function startProfile(
  kernel: Kernel,
  start: CsvStart,
  columnStats: ColumnStats[],
  options: ReadOptions,
): Promise<(columns: TextColumn[]) => Promise<Profile>> {
  const names = ["", ...allNames(start)];
  const fieldsSoFar = (width: number) =>
    names
      .slice(0, width)
      .map((name, column) =>
        column === 0 ? { name, type: "Binary" } : fieldSoFar(name, columnStats[column - 1] as ColumnStats),
      );
  const threads = (options.storedBytes ?? 0) >= THREADED_BYTES ? await import("../profile/threaded.js") : undefined;
  const profiler: TapeProfiler | ThreadedProfiler = threads?.hasSecondCore()
    ? new threads.ThreadedProfiler(fieldsSoFar, options)
    : new TapeProfiler(fieldsSoFar, classifierFor(options));
  const width = Math.min(names.length, PROFILE_LIMITS.columns) - 1;
  kernel.record(width, (at, rows, start, end) =>
    profiler.take(kernel.bytes, { at, rows, width: width + 1, start, end }),
  );
  return async (columns) => {
    // The schema may leave out unnamed columns.
    const byName = new Map(columns.map((column) => [column.name, column]));
    const { quote, backslashes } = start.syntax;
    return profiler.finish(
      names.map((name) => (isStrayIndex(name) ? undefined : byName.get(name))),
      { quote, backslashes },
    );
  };
}
