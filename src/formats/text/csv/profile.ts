// Has the scan that types a file's columns feed its profile too, which spares a second pass.
import { isStrayIndex } from "../../../model/columns.js";
import { PROFILE_LIMITS } from "../../../model/profile.js";
import type { Scan } from "../../../model/scan.js";
import { inferType } from "../../../model/values.js";
import { type NamedTapeColumn, TapeProfiler } from "../../profile/tape.js";
import type { ThreadedProfiler } from "../../profile/threaded.js";
import type { ReadOptions } from "../../reader.js";
import type { TextColumn } from "../infer.js";
import type { ColumnStats } from "../value-stats.js";
import { allNames } from "./columns.js";
import type { Kernel } from "./kernel.js";
import { RecordHasher } from "./record-hashes.js";
import type { CsvStart } from "./rows.js";
import { wordsInRow } from "./tape.js";

/** From this size on, a second thread saves more than it takes to start. */
const THREADED_BYTES = 24 * 1024 * 1024;

/** A column by its values so far. It is text only if it is so however its numbers and dates are read. */
function columnSoFar(name: string, place: number, { readings }: ColumnStats): NamedTapeColumn {
  const [first, second] = [inferType(readings[0].values), inferType(readings[1].values)];
  return first === "Utf8" && second !== "Utf8"
    ? { name, place, type: second, reading: 1 }
    : { name, place, type: first };
}

/**
 * What it returns gives the profile, from the schema's columns, once the scan is over. It gives none if numbers or dates
 * were read in a way that later rows ruled out.
 */
export async function startProfile(
  kernel: Kernel,
  start: CsvStart,
  columnStats: ColumnStats[],
  options: ReadOptions,
): Promise<(columns: TextColumn[]) => Promise<Pick<Scan, "profile" | "records">>> {
  const names = allNames(start).slice(0, PROFILE_LIMITS.columns);
  const { nullValues, decimal, dateFormat, storedBytes = 0 } = options;
  const setup = {
    syntax: { ...start.syntax, isPadded: start.isPadded },
    settings: { nullValues, decimal, dateFormat },
  };
  const threads = storedBytes >= THREADED_BYTES ? await import("../../profile/threaded.js") : undefined;
  const profiler: TapeProfiler | ThreadedProfiler = threads?.hasSecondCore()
    ? new threads.ThreadedProfiler(setup)
    : new TapeProfiler(setup);

  const stats = columnStats.slice(0, names.length);
  const readingsUsed = stats.map(() => new Set<number>());
  let known: string | undefined;
  const retype = () => {
    let kinds = "";
    for (const { readings, fork } of stats) kinds += `${readings[0].values.kinds} ${fork && readings[1].values.kinds} `;
    if (kinds === known) return;
    known = kinds;
    const columns = stats.map((each, place) => columnSoFar(names[place] as string, place, each));
    for (const { place, reading = 0 } of columns) if (stats[place]?.fork) readingsUsed[place]?.add(reading);
    profiler.retype(columns);
  };
  const width = names.length;
  const hasher = options.hasOtherVersion ? new RecordHasher() : undefined;
  kernel.record(width, (at, rows, from, end) => {
    hasher?.add(kernel, at, rows, width);
    retype();
    // Shared memory is copied by words only if both sides are aligned alike.
    const origin = from - (from % 8);
    const words = new Uint32Array(kernel.bytes.buffer, at, rows * wordsInRow(width));
    profiler.take({ words, rows, width, origin, text: kernel.bytes.subarray(origin, end + 1) });
  });

  return async (columns) => {
    retype();
    // The schema may leave out unnamed columns.
    const byName = new Map(columns.map((column) => [column.name, column]));
    const found = names.map((name) => (isStrayIndex(name) ? undefined : byName.get(name)));
    const profile = await profiler.finish(found.map((column) => column && { name: column.name, type: column.type }));
    const isMisread = (column: TextColumn | undefined, place: number) =>
      column && column.type !== "Utf8" && readingsUsed[place]?.has(1 - (column.reading ?? 0));
    const records = hasher?.result();
    if (!profile || found.some(isMisread)) return { records };
    return { records, profile: start.names.length > width ? { ...profile, coverage: "sampled" } : profile };
  };
}
