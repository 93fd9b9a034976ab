import type { Profile } from "../../model/profile.js";
import type { TextSettings } from "../../model/settings.js";
import type { Field } from "../../model/types.js";
import { classifierFor } from "../text/classify.js";
import type { Syntax } from "../text/csv/rows.js";
import { type Tape, TapeBatches, type TapeColumn } from "../text/csv/tape.js";
import { Profiler } from "./profiler.js";

export interface TapeSetup {
  syntax: Syntax & { isPadded: boolean };
  settings: Pick<TextSettings, "nullValues" | "decimal" | "dateFormat">;
}

export type NamedTapeColumn = TapeColumn & Field;

/** Profiles a CSV file while it is scanned, by the types that its values have shown so far. */
export class TapeProfiler {
  private readonly batches: TapeBatches;
  private profiler: Profiler | undefined;
  private columns: readonly NamedTapeColumn[] = [];

  constructor({ syntax, settings }: TapeSetup) {
    this.batches = new TapeBatches(syntax, classifierFor(settings));
  }

  /** Comes before the first tape, whose types show which columns may be keys, and again when a type changes. */
  retype(columns: readonly NamedTapeColumn[]): void {
    this.columns = columns;
    this.profiler ??= new Profiler(columns);
  }

  take(tape: Tape): void {
    this.profiler?.add(this.batches.of(tape, this.columns));
  }

  finish(fields: readonly (Field | undefined)[]): Profile | undefined {
    return this.profiler?.finish(fields);
  }
}
