/** What the last `classify` found besides the kinds: the rest of `Values` in src/model/values.ts. */
export namespace traits {
  export let digits = 0;
  export let scale = 0;
  export let narrowest = 0;
  /** The other reading may take the value differently. */
  export let varies = false;
  /** How it is written: a bit for its date layout of ./settings, and those below. A plain number has none. */
  export let spelling = 0;
}

export const TIME_AFTER_T = 1 << 12;
export const TIME_AFTER_SPACE = 1 << 13;
export const GROUPED_BY_MARK = 1 << 14;
export const GROUPED_BY_GAP = 1 << 15;
export const IN_BRACKETS = 1 << 16;
/** The remaining bits stand for the null markers. */
export const FIRST_MARKER = 1 << 17;
export const MARKER_BITS = 15;
