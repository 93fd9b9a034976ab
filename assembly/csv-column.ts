/** What is known of one column: `COLUMN_FIELDS` numbers in src/formats/text/csv/kernel.ts. */
@unmanaged
export class Column {
  mode: i32;
  reading: i32;
  kinds: i32;
  digits: i32;
  scale: i32;
  narrowest: i32;
  otherKinds: i32;
  otherDigits: i32;
  otherScale: i32;
  otherNarrowest: i32;
  /** The bits of `traits.spelling` that the host has had an example of. */
  spellings: i32;
  /** Of its cells on the tape. The range is that of numbers, and of dates in milliseconds. */
  nulls: i32;
  min: f64;
  max: f64;
  /** 0 if the three above leave out a cell. */
  isCounted: i64;

  @inline
  startCounts(): void {
    this.nulls = 0;
    this.min = Infinity;
    this.max = -Infinity;
    this.isCounted = 1;
  }

  @inline
  widen(number: f64): void {
    if (number < this.min) this.min = number;
    if (number > this.max) this.max = number;
  }
}

// Modes, from the most work to the least.
/** The two readings have parted and both still hold. */
export const FORKED = 0;
/** They have agreed on every value. */
export const AGREED = 1;
// In mode 2 only `reading` is left.
export const TEXT_WITHOUT_NULL = 3;
export const FINISHED = 4;
