// Has the scan that types a file's columns feed its profile too, which spares a second pass.
import { isStrayIndex } from "../../../model/columns.js";
import { PROFILE_LIMITS } from "../../../model/profile.js";
import type { Scan } from "../../../model/scan.js";
import { inferType } from "../../../model/values.js";
import { Profiler } from "../../profile/profiler.js";
import type { ReadOptions } from "../../reader.js";
import { classifierFor } from "../classify.js";
import type { TextColumn } from "../infer.js";
import type { ColumnStats } from "../value-stats.js";
import { allNames } from "./columns.js";
import type { Input } from "./input.js";
import { RecordHasher } from "./record-hashes.js";
import type { CsvStart } from "./rows.js";
import { TapeBatches, type TapeColumn, wordsInRow } from "./tape.js";

type NamedTapeColumn = TapeColumn & { name: string };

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
export function startProfile(
  input: Input,
  start: CsvStart,
  columnStats: ColumnStats[],
  options: ReadOptions,
): (columns: TextColumn[]) => Pick<Scan, "profile" | "records"> {
  const { kernel } = input;
  const names = allNames(start).slice(0, PROFILE_LIMITS.columns);
  const batches = new TapeBatches({ ...start.syntax, isPadded: start.isPadded }, classifierFor(options));
  const stats = columnStats.slice(0, names.length);
  const readingsUsed = stats.map(() => new Set<number>());
  let known: string | undefined;
  let columns: NamedTapeColumn[] = [];
  let profiler: Profiler | undefined;
  /** The first tape's types show which columns may be keys. */
  const retype = (): Profiler => {
    let kinds = "";
    for (const { readings, fork } of stats) kinds += `${readings[0].values.kinds} ${fork && readings[1].values.kinds} `;
    if (kinds !== known) {
      known = kinds;
      columns = stats.map((each, place) => columnSoFar(names[place] as string, place, each));
      for (const { place, reading = 0 } of columns) if (stats[place]?.fork) readingsUsed[place]?.add(reading);
    }
    profiler ??= new Profiler(columns);
    return profiler;
  };
  const width = start.names.length;
  input.suit(width);
  const hasher = options.hasOtherVersion ? new RecordHasher(options.storedBytes) : undefined;
  const counts = (index: number) => kernel.countsOf(index);
  kernel.record((at, rows, origin, end) => {
    hasher?.add(kernel, at, rows, width, end - origin);
    const words = new Uint32Array(kernel.bytes.buffer, at, rows * wordsInRow(width));
    const tape = { words, rows, width, origin, text: kernel.bytes.subarray(origin, end + 1) };
    retype().add({ ...batches.of(tape, columns), counts }, input.isComplete);
  });

  return (typed) => {
    // The schema may leave out unnamed columns.
    const byName = new Map(typed.map((column) => [column.name, column]));
    const found = names.map((name) => (isStrayIndex(name) ? undefined : byName.get(name)));
    const profile = retype().finish(found.map((column) => column && { name: column.name, type: column.type }));
    const isMisread = (column: TextColumn | undefined, place: number) =>
      column && column.type !== "Utf8" && readingsUsed[place]?.has(1 - (column.reading ?? 0));
    const records = hasher?.result();
    if (found.some(isMisread)) return { records };
    return { records, profile: width > names.length ? { ...profile, coverage: "sampled" } : profile };
  };
}
