const RANDOM_ROWS = 128;
/** Rows are mostly added at the end, so the last few are always in the sample. */
const LAST_ROWS = 3;
const SLOTS = RANDOM_ROWS + LAST_ROWS;

/** A row of the current batch, and the slot of the sample that it takes. */
export interface Picked {
  row: number;
  slot: number;
}

/**
 * Chooses rows by reservoir sampling (Li's algorithm L). The seed is fixed, so two versions of a table sample mostly
 * the same rows, and a run can be repeated.
 */
export class RowSampler {
  /** By slot: which row of the table it holds. */
  private readonly held: number[] = [];
  private seed = 1;
  private weight = 1;
  private next = 0;

  /** The picks among `count` rows that follow the first `before`. At least `after` more will come. */
  picks(before: number, count: number, after: number): Picked[] {
    const picks: Picked[] = [];
    for (; this.next < before + count; this.next += this.next + 1 < RANDOM_ROWS ? 1 : this.skip()) {
      const slot = this.next < RANDOM_ROWS ? this.next : Math.floor(this.random() * RANDOM_ROWS);
      picks.push({ row: this.next - before, slot });
    }
    for (let row = Math.max(0, count + after - LAST_ROWS); row < count; row++) {
      picks.push({ row, slot: RANDOM_ROWS + ((before + row) % LAST_ROWS) });
    }
    for (const { row, slot } of picks) this.held[slot] = before + row;
    return picks;
  }

  /** Each sampled row once, in the table's order, with its slot. */
  result(): Picked[] {
    // One number for each pair, so that sorting calls no function.
    const pairs = new Float64Array(this.held.length).fill(-1);
    this.held.forEach((row, slot) => {
      pairs[slot] = row * SLOTS + slot;
    });
    const picks: Picked[] = [];
    for (const pair of pairs.sort()) {
      const row = Math.floor(pair / SLOTS);
      if (pair >= 0 && row !== picks.at(-1)?.row) picks.push({ row, slot: pair % SLOTS });
    }
    return picks;
  }

  private skip(): number {
    this.weight *= this.random() ** (1 / RANDOM_ROWS);
    return 1 + Math.floor(Math.log(this.random()) / Math.log(1 - this.weight));
  }

  /** Between 0 and 1, and never either. */
  private random(): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed / 2_147_483_647;
  }
}
