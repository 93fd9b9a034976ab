import type { Fault } from "../../../model/scan.js";
import type { BadFileError } from "../../../support/errors.js";
import type { Input } from "./input.js";
import { lineEnd } from "./sample.js";

const MOST_ROWS = 200;
const FATAL = ["cut-off", "conflict-markers"] as const;
type FaultKind = "long-row" | "short-row" | "stray-quote" | "header-width" | (typeof FATAL)[number];

export const CUT_SHORT = "The file seems to be cut short. Export or copy it again.";

/** Counts a file's faults by kind; or, unless they are to be kept, throws the first. */
export class Faults {
  readonly found: Fault[] = [];

  constructor(private readonly keeps = false) {}

  /** `fingerprint` tells the row from others wherever it stands. */
  add(kind: FaultKind, line: number, explain: () => BadFileError, fingerprint?: () => number): void {
    if (!this.keeps) throw explain();
    let fault = this.found.find((known) => known.kind === kind);
    if (!fault) {
      const isFatal = FATAL.some((fatal) => fatal === kind);
      fault = { kind, count: 0, line, message: explain().message, rows: [], ...(isFatal && { fatal: true }) };
      this.found.push(fault);
    }
    if (fault.count++ < MOST_ROWS) fault.rows?.push({ line, message: explain().message, fingerprint: fingerprint?.() });
  }
}

/** A hash of the line that starts here. */
export function fingerprintAt(input: Input, start: number): number {
  return input.kernel.bytes
    .subarray(start, lineEnd(input, start))
    .reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0);
}
