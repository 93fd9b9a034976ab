// Cuts one column chunk into batches.
import { type CodedVector, Tag, type Vector } from "../../../model/batch.js";
import { asBuffer } from "../../../support/bytes.js";
import { Scratch } from "../../../support/scratch.js";
import { VectorBuilder } from "../../batch/builder.js";
import {
  addContainers,
  addToEach,
  countCells,
  isCellForCell,
  type Leaf,
  type Levels,
  type Piece,
  withNulls,
} from "./levels.js";
import { countOf, type DataPage } from "./pages.js";

/** With this many bytes of pages in hand, a batch ends early. */
const ENOUGH_BYTES = 4 * 1024 * 1024;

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

const onlyTags = new WeakMap<Vector, number | undefined>();

/** The tag of all a dictionary's values, unless a few long numbers stand among short ones. */
function onlyTag(dictionary: Vector): number | undefined {
  if (!onlyTags.has(dictionary)) {
    const tags = asBuffer(dictionary.tags.subarray(0, dictionary.length));
    onlyTags.set(dictionary, tags.includes(Tag.LONG_NUMBER) ? undefined : tags[0]);
  }
  return onlyTags.get(dictionary);
}
