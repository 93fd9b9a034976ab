// Cuts one column chunk into batches, and rebuilds from its levels the leaf's cells and those of the containers above it.
import { type CodedVector, Tag, type Vector } from "../../../model/batch.js";
import { Scratch } from "../../../support/scratch.js";
import { VectorBuilder } from "../../batch/builder.js";
import type { SchemaNode } from "./layout.js";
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

type Leaf = Pick<SchemaNode, "level" | "depth">;

/** The entries of one page that belong to the batch. */
interface Piece {
  page: DataPage;
  start: number;
  end: number;
  firstValue: number;
  /** Inside a list: those of its entries at which rows start. */
  rowStarts: Int32Array | undefined;
}

export class ChunkCursor {
  private readonly queue: DataPage[] = [];
  /** Where the first page of the queue has got to. */
  private entry = 0;
  private value = 0;
  private row = 0;
  /** How many rows start in the queue. The last may go on in a page that is not yet read. */
  private started = 0;
  private isDrained = false;
  private pieces: Piece[] = [];
  private rows = 0;
  /** For the rows that were last taken. */
  private readonly scratch = new Scratch();

  constructor(
    private readonly pages: AsyncGenerator<DataPage>,
    private readonly leaf: Leaf,
  ) {}

  /** Reads pages until `take` can have up to `wanted` rows. Returns how many it can. */
  async ready(wanted: number): Promise<number> {
    for (;;) {
      const whole = this.started - Number(this.leaf.depth > 0 && !this.isDrained);
      const bytes = this.queue.reduce((sum, page) => sum + page.bytes, 0);
      if (whole >= wanted || this.isDrained || (whole > 0 && bytes > ENOUGH_BYTES)) return Math.min(whole, wanted);
      const next = await this.pages.next();
      if (next.done) this.isDrained = true;
      else {
        const { entries, repetitions, rowStarts } = next.value;
        if (this.started === 0 && repetitions?.[0]) throw new Error("a list in it starts in the middle");
        this.queue.push(next.value);
        this.started += rowStarts?.length ?? entries;
      }
    }
  }

  take(rows: number): void {
    this.leavePieces();
    this.rows = rows;
    this.started -= rows;
    for (let left = rows, page = this.queue[0]; page; page = this.queue[0]) {
      const { entries, definitions } = page;
      const start = this.entry;
      const rowStarts = page.rowStarts?.subarray(this.row, this.row + left);
      const end = page.rowStarts ? (page.rowStarts[this.row + left] ?? entries) : Math.min(entries, start + left);
      const taken = rowStarts?.length ?? end - start;
      left -= taken;
      if (end > start) this.pieces.push({ page, start, end, firstValue: this.value, rowStarts });
      this.entry = end;
      this.row += taken;
      this.value += definitions ? countOf(definitions, this.leaf.level, start, end) : end - start;
      if (end < entries) return;
      this.queue.shift();
      [this.entry, this.value, this.row] = [0, 0, 0];
    }
  }

  async close(): Promise<void> {
    this.leavePieces();
    await this.pages.return(undefined);
  }

  /** One column of the rows that were last taken. */
  vector(levels: Levels, builder: VectorBuilder): Vector {
    builder.reset();
    for (const piece of this.pieces) {
      if (levels.kind === "leaf") this.addValues(builder, piece, levels);
      else addContainers(builder, piece, levels, this.leaf);
    }
    return builder.finish(this.offsets(levels));
  }

  /** The same for a leaf, if all those rows are stored with the dictionary. */
  coded(levels: Levels): CodedVector | undefined {
    const { pieces } = this;
    const dictionary = pieces.every(({ page }) => page.indexes) ? pieces[0]?.page.values() : undefined;
    if (!dictionary || pieces.some(({ page }) => page.values() !== dictionary)) return undefined;
    const parts = pieces.map((piece) => this.placesIn(piece, levels, dictionary.length - 1) as Int32Array);
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    const codes = parts.length > 1 ? this.scratch.array(Int32Array, length) : (parts[0] as Int32Array);
    let at = 0;
    for (const part of parts.length > 1 ? parts : []) {
      codes.set(part, at);
      at += part.length;
    }
    return { length, offsets: this.offsets(levels), dictionary, codes };
  }

  /** A few rows, in rising order, of a leaf that is in no list. */
  pick(levels: Levels, rows: Uint32Array): Vector {
    const builder = new VectorBuilder();
    let [first, next] = [0, 0];
    for (const piece of this.pieces) {
      const { page, start, end, firstValue } = piece;
      const from = next;
      while ((rows[next] as number) < first + end - start) next++;
      const known = next > from ? this.placesIn(piece, levels) : undefined;
      for (const row of rows.subarray(from, next)) {
        const index = known?.[row - first] ?? firstValue + row - first;
        if (index < 0) builder.addNull();
        else builder.addCell(page.values(), index);
      }
      first += end - start;
    }
    return builder.finish();
  }

  private leavePieces(): void {
    for (const { page, end } of this.pieces) if (end === page.entries) page.scratch.free();
    this.scratch.free();
    this.pieces = [];
  }

  /** For each cell, the place of its value among the page's. Nothing where they simply follow each other. */
  private placesIn(piece: Piece, levels: Levels, ofNull = -1): Int32Array | undefined {
    const { page, start, end, firstValue } = piece;
    if (page.definitions) return withNulls(piece, levels, ofNull, this.scratch.array(Int32Array, end - start));
    return page.indexes?.subarray(firstValue, firstValue + end - start);
  }

  private addValues(builder: VectorBuilder, piece: Piece, levels: Levels): void {
    const { page, start, end, firstValue } = piece;
    const places = this.placesIn(piece, levels);
    if (places) builder.addPicked(page.values(), places, page.definitions ? undefined : onlyTag(page.values()));
    else builder.addSlice(page.values(), firstValue, firstValue + end - start);
  }

  private offsets(levels: Levels): Uint32Array | undefined {
    if (levels.depth === 0) return undefined;
    const offsets = this.scratch.array(Uint32Array, this.rows + 1);
    let [row, cells] = [0, 0];
    for (const piece of this.pieces) {
      const rowStarts = piece.rowStarts as Int32Array;
      const into = offsets.subarray(row);
      if (!isCellForCell(piece, levels, this.leaf)) cells = countCells(piece, levels, into, cells);
      else {
        addToEach(into, rowStarts, cells - piece.start);
        cells += piece.end - piece.start;
      }
      row += rowStarts.length;
    }
    offsets[row] = cells;
    return offsets;
  }
}

/** Each entry is one cell that is not null, as in most pages. */
const isCellForCell = ({ page }: Piece, { depth }: Levels, leaf: Leaf): boolean =>
  !page.definitions && depth === leaf.depth;

function addToEach(into: Uint32Array, numbers: Int32Array, added: number): void {
  for (let at = 0; at < numbers.length; at++) into[at] = (numbers[at] as number) + added;
}

/** Writes how many cells lie before each row, and gives the new total. */
function countCells(
  { page, start, end }: Piece,
  { depth, cell }: Levels,
  offsets: Uint32Array,
  before: number,
): number {
  const { definitions } = page;
  const repetitions = page.repetitions as Int32Array;
  let cells = before;
  for (let entry = start, row = 0; entry < end; entry++) {
    const repetition = repetitions[entry] as number;
    if (repetition === 0) offsets[row++] = cells;
    if (repetition <= depth && (!definitions || (definitions[entry] as number) >= cell)) cells++;
  }
  return cells;
}

const onlyTags = new WeakMap<Vector, number | undefined>();

/** The tag of all a dictionary's values, unless a few long numbers stand among short ones. */
function onlyTag(dictionary: Vector): number | undefined {
  const tags = Buffer.from(dictionary.tags.buffer, dictionary.tags.byteOffset, dictionary.length);
  if (!onlyTags.has(dictionary)) onlyTags.set(dictionary, tags.includes(Tag.LONG_NUMBER) ? undefined : tags[0]);
  return onlyTags.get(dictionary);
}

function withNulls(
  { page, start, end, firstValue }: Piece,
  { cell, present }: Levels,
  ofNull: number,
  picked: Int32Array,
) {
  const { indexes } = page;
  const definitions = page.definitions as Int32Array;
  let cells = 0;
  for (let entry = start, value = firstValue; entry < end; entry++) {
    const level = definitions[entry] as number;
    if (level === present) picked[cells++] = indexes ? (indexes[value++] as number) : value++;
    else if (level >= cell) picked[cells++] = ofNull;
  }
  return picked.subarray(0, cells);
}

function addContainers(builder: VectorBuilder, piece: Piece, levels: Levels, leaf: Leaf): void {
  const { page, start, end } = piece;
  const { definitions, repetitions } = page;
  const { depth, cell, present } = levels;
  const isList = levels.kind === "list";
  builder.reserve(end - start);
  const { tags, numbers } = builder;
  let cells = builder.length;
  const leafLevel = leaf.level;
  if (isCellForCell(piece, levels, leaf) && leafLevel >= present) {
    builder.length += end - start;
    tags.fill(Tag.NESTED, cells, builder.length);
    numbers.fill(0, cells, builder.length);
    return;
  }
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
