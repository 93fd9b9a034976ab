// Cuts one column chunk into batches, and rebuilds from its levels the leaf's cells and those of the containers above it.
import { Tag, type Vector } from "../../../model/batch.js";
import { VectorBuilder } from "../../batch/builder.js";
import { countOf, type DataPage } from "./pages.js";

/** With this many bytes of pages in hand, a batch ends early. */
const ENOUGH_BYTES = 4 * 1024 * 1024;

/** How a column shows in the levels of a leaf at or below it. */
export interface Levels {
  /** An entry starts a cell if it repeats at no more than `depth`, and is defined at least as far as `cell`. */
  depth: number;
  cell: number;
  /** The definition level from which the cell is not null. */
  present: number;
  /** A list's or a map's entries start at the level after `present`; a leaf's cells are the page's values. */
  kind: "leaf" | "struct" | "list";
}

/** The entries of one page that belong to the batch. */
interface Piece {
  page: DataPage;
  start: number;
  end: number;
  firstValue: number;
}

export class ChunkCursor {
  private readonly queue: DataPage[] = [];
  /** Where the first page of the queue has got to. */
  private entry = 0;
  private value = 0;
  /** How many rows start in the queue. The last may go on in a page that is not yet read. */
  private started = 0;
  private isDrained = false;
  private pieces: Piece[] = [];
  private rows = 0;

  constructor(
    private readonly pages: AsyncIterator<DataPage>,
    private readonly leafLevel: number,
    private readonly isRepeated: boolean,
  ) {}

  /** Reads pages until `take` can have up to `wanted` rows. Returns how many it can. */
  async ready(wanted: number): Promise<number> {
    for (;;) {
      const whole = this.started - Number(this.isRepeated && !this.isDrained);
      const bytes = this.queue.reduce((sum, page) => sum + page.bytes, 0);
      if (whole >= wanted || this.isDrained || (whole > 0 && bytes > ENOUGH_BYTES)) return Math.min(whole, wanted);
      const next = await this.pages.next();
      if (next.done) this.isDrained = true;
      else {
        const { entries, repetitions } = next.value;
        if (this.started === 0 && repetitions?.[0]) throw new Error("a list in it starts in the middle");
        this.queue.push(next.value);
        this.started += repetitions ? countOf(repetitions, 0) : entries;
      }
    }
  }

  take(rows: number): void {
    this.pieces = [];
    this.rows = rows;
    this.started -= rows;
    for (let left = rows, page = this.queue[0]; page; page = this.queue[0]) {
      const { entries, repetitions, definitions } = page;
      const start = this.entry;
      let end = repetitions ? start : Math.min(entries, start + left);
      if (!repetitions) left -= end - start;
      else for (; end < entries && (repetitions[end] !== 0 || left > 0); end++) if (repetitions[end] === 0) left--;
      if (end > start) this.pieces.push({ page, start, end, firstValue: this.value });
      this.entry = end;
      this.value += definitions ? countOf(definitions, this.leafLevel, start, end) : end - start;
      if (end < entries) return;
      this.queue.shift();
      [this.entry, this.value] = [0, 0];
    }
  }

  /** One column of the rows that were last taken. */
  vector(levels: Levels, builder: VectorBuilder): Vector {
    builder.reset();
    for (const piece of this.pieces) {
      if (levels.kind === "leaf") addValues(builder, piece, levels);
      else addContainers(builder, piece, levels, this.leafLevel);
    }
    return builder.finish(levels.depth > 0 ? this.offsets(levels) : undefined);
  }

  /** A few rows, in rising order, of a leaf that is in no list. */
  pick(levels: Levels, rows: Uint32Array): Vector {
    const builder = new VectorBuilder();
    let [first, next] = [0, 0];
    for (const piece of this.pieces) {
      const { page, start, end, firstValue } = piece;
      const from = next;
      while ((rows[next] as number) < first + end - start) next++;
      const known = next > from && page.definitions ? withNulls(piece, page.definitions, levels) : undefined;
      for (const row of rows.subarray(from, next)) {
        const index = known?.[row - first] ?? page.indexes?.[firstValue + row - first] ?? firstValue + row - first;
        if (index < 0) builder.addNull();
        else builder.addCell(page.values(), index);
      }
      first += end - start;
    }
    return builder.finish();
  }

  private offsets({ depth, cell }: Levels): Uint32Array {
    const offsets = new Uint32Array(this.rows + 1);
    let [row, cells] = [0, 0];
    for (const { page, start, end } of this.pieces) {
      const { definitions } = page;
      const repetitions = page.repetitions as Int32Array;
      for (let entry = start; entry < end; entry++) {
        const repetition = repetitions[entry] as number;
        if (repetition === 0) offsets[row++] = cells;
        if (repetition <= depth && (!definitions || (definitions[entry] as number) >= cell)) cells++;
      }
    }
    offsets[row] = cells;
    return offsets;
  }
}

function addValues(builder: VectorBuilder, piece: Piece, levels: Levels): void {
  const { page, start, end, firstValue } = piece;
  const lastValue = firstValue + end - start;
  if (page.definitions) builder.addPicked(page.values(), withNulls(piece, page.definitions, levels));
  else if (page.indexes)
    builder.addPicked(page.values(), page.indexes.subarray(firstValue, lastValue), onlyTag(page.values()));
  else builder.addSlice(page.values(), firstValue, lastValue);
}

const onlyTags = new WeakMap<Vector, number | undefined>();

/** The tag of all a dictionary's values, unless a few long numbers stand among short ones. */
function onlyTag(dictionary: Vector): number | undefined {
  const tags = Buffer.from(dictionary.tags.buffer, dictionary.tags.byteOffset, dictionary.length);
  if (!onlyTags.has(dictionary)) onlyTags.set(dictionary, tags.includes(Tag.LONG_NUMBER) ? undefined : tags[0]);
  return onlyTags.get(dictionary);
}

/** For each cell, the index of its value, or -1. */
function withNulls({ page, start, end, firstValue }: Piece, definitions: Int32Array, { cell, present }: Levels) {
  const { indexes } = page;
  const picked = new Int32Array(end - start);
  let cells = 0;
  for (let entry = start, value = firstValue; entry < end; entry++) {
    const level = definitions[entry] as number;
    if (level === present) picked[cells++] = indexes ? (indexes[value++] as number) : value++;
    else if (level >= cell) picked[cells++] = -1;
  }
  return picked.subarray(0, cells);
}

function addContainers(builder: VectorBuilder, { page, start, end }: Piece, levels: Levels, leafLevel: number): void {
  const { definitions, repetitions } = page;
  const { depth, cell, present } = levels;
  const isList = levels.kind === "list";
  builder.reserve(end - start);
  const { tags, numbers } = builder;
  let cells = builder.length;
  for (let entry = start; entry < end; entry++) {
    const level = definitions ? (definitions[entry] as number) : leafLevel;
    const repetition = repetitions ? (repetitions[entry] as number) : 0;
    if (repetition <= depth && level >= cell) {
      tags[cells] = level >= present ? Tag.NESTED : Tag.NULL;
      numbers[cells++] = isList && level > present ? 1 : 0;
    } else if (isList && repetition === depth + 1) {
      if (level <= present || !numbers[cells - 1]) throw new Error("a list in it goes on though it is empty");
      (numbers[cells - 1] as number)++;
    }
  }
  builder.length = cells;
}
