import type { Row } from "./report.js";

/** What the action's `promoted` output holds. Linux allows a variable in `env:` 128 KiB. */
export const PROMOTED_OUTPUT_BYTES = 130_000;

/** A file that lies in quarantine. */
export interface HeldFile {
  /** Where it lies now. */
  file: string;
  dataset: string | null;
  /** When it was first blocked, in UTC; null if intake has no record of it. */
  since: string | null;
  /** By its latest verdict, as are `findings` and `record`. */
  reason: string;
  /** Where a damaged file stops making sense. */
  line?: number;
  findings: Row[];
  record?: string;
  /** Nothing is wrong with the file itself: this other file of its dataset blocks it. */
  blocked_by?: string;
  /** A later upload of the same name that was promoted. */
  superseded_by?: string;
}

/** A file that `quarantine --discard` gave up. */
export interface DiscardedFile {
  file: string;
  dataset: string | null;
  /** Where its bytes are kept. */
  destination: string;
  record?: string;
}
