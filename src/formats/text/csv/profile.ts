// Has the scan that types a file's columns feed its profile too, which spares a second pass.
import { isStrayIndex } from "../../../model/columns.js";
import { PROFILE_LIMITS, type Profile } from "../../../model/profile.js";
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
import { type Tape, TapeBatches, type TapeColumn, wordsInRow } from "./tape.js";

type NamedTapeColumn = TapeColumn & { name: string };

/** A column by its values so far. It is text only if it is so however its numbers and dates are read. */
function columnSoFar(name: string, place: number, { readings }: ColumnStats): NamedTapeColumn {
  const [first, second] = [inferType(readings[0].values), inferType(readings[1].values)];
  return first === "Utf8" && second !== "Utf8"
    ? { name, place, type: second, reading: 1 }
    : { name, place, type: first };
}

/** Takes a scan's tapes, and makes a profile of them. */
export class ScanProfile {
  private readonly names: string[];
  private readonly batches: TapeBatches;
  private readonly stats: ColumnStats[];
  private readonly readingsUsed: Set<number>[];
  private knownKinds: string | undefined;
  private columns: NamedTapeColumn[] = [];
  private profiler: Profiler | undefined;

  /** With `earlier`, it goes on from the rows that that one has taken. */
  constructor(
    private readonly input: Input,
    private readonly start: CsvStart,
    columnStats: ColumnStats[],
    options: ReadOptions,
    earlier?: ScanProfile,
  ) {
    this.names = allNames(start).slice(0, PROFILE_LIMITS.columns);
    this.batches = new TapeBatches({ ...start.syntax, isPadded: start.isPadded }, classifierFor(options));
    this.stats = columnStats.slice(0, this.names.length);
    this.readingsUsed = this.stats.map((_, place) => new Set(earlier?.readingsUsed[place]));
    this.profiler = earlier?.profiler?.fork();
    input.suit(start.names.length);
  }

  /** Has the scan hand over each tape, which lies at `at` in the kernel. */
  follow(listener: (tape: Tape, at: number) => void): void {
    const { kernel } = this.input;
    const width = this.start.names.length;
    kernel.record((at, rows, origin, end) => {
      const words = new Uint32Array(kernel.bytes.buffer, at, rows * wordsInRow(width));
      listener({ words, rows, width, origin, text: kernel.bytes.subarray(origin, end + 1) }, at);
    });
  }

  add(tape: Tape, mayBeLast: boolean): void {
    const profiler = this.retype();
    const counts = (index: number) => this.input.kernel.countsOf(index);
    profiler.add({ ...this.batches.of(tape, this.columns), counts }, mayBeLast);
  }

  /** Takes the schema's columns. Gives nothing if numbers or dates were read in a way that later rows ruled out. */
  finish(typed: TextColumn[]): Profile | undefined {
    // The schema may leave out unnamed columns.
    const byName = new Map(typed.map((column) => [column.name, column]));
    const found = this.names.map((name) => (isStrayIndex(name) ? undefined : byName.get(name)));
    const profile = this.retype().finish(found.map((column) => column && { name: column.name, type: column.type }));
    const isMisread = (column: TextColumn | undefined, place: number) =>
      column && column.type !== "Utf8" && this.readingsUsed[place]?.has(1 - (column.reading ?? 0));
    if (found.some(isMisread)) return undefined;
    return this.start.names.length > this.names.length ? { ...profile, coverage: "sampled" } : profile;
  }

  /** The first tape's types show which columns may be keys. */
  private retype(): Profiler {
    const { stats } = this;
    let kinds = "";
    for (const { readings, fork } of stats) kinds += `${readings[0].values.kinds} ${fork && readings[1].values.kinds} `;
    if (kinds !== this.knownKinds) {
      this.knownKinds = kinds;
      this.columns = stats.map((each, place) => columnSoFar(this.names[place] as string, place, each));
      for (const { place, reading = 0 } of this.columns) if (stats[place]?.fork) this.readingsUsed[place]?.add(reading);
    }
    this.profiler ??= new Profiler(this.columns);
    return this.profiler;
  }
}

/** What it returns gives the profile, from the schema's columns, once the scan is over. */
export function startProfile(
  ...given: ConstructorParameters<typeof ScanProfile>
): (columns: TextColumn[]) => Pick<Scan, "profile" | "records"> {
  const [input, , , { hasOtherVersion, storedBytes }] = given;
  const profile = new ScanProfile(...given);
  const hasher = hasOtherVersion ? new RecordHasher(storedBytes) : undefined;
  profile.follow((tape, at) => {
    hasher?.add(input.kernel, at, tape.rows, tape.width, tape.text.length);
    profile.add(tape, input.isComplete);
  });
  return (columns) => ({ profile: profile.finish(columns), records: hasher?.result() });
}
