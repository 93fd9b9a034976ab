import { type Batch, type CodedVector, Tag, type Vector } from "../../model/batch.js";
import { type ColumnProfile, PROFILE_LIMITS, type Profile } from "../../model/profile.js";
import { type Field, isNumber } from "../../model/types.js";
import { EXAMPLE_LENGTH } from "../../model/values.js";
import { shorten } from "../../support/text.js";
import { rangeText } from "../batch/cells.js";
import { ProfileKernel } from "./kernel.js";
import { KeyWatcher } from "./keys.js";
import { type Picked, RowSampler } from "./sample.js";

export type KnownCounts = Pick<ColumnProfile, "nulls" | "range">;

export interface ProfiledColumn extends Field {
  isRepeated?: boolean;
  /** What a footer says of a column that holds no text, which spares making its cells. */
  known?: KnownCounts | undefined;
}

interface ColumnCounts {
  /** Its `Counts` in the kernel. */
  counts: number;
  cells: number;
  /** Its `Labels` in the kernel, while it may have labels. */
  labels: number | undefined;
  /** By slot, while it may hold numbers. */
  sample: (number | null)[] | undefined;
  /** Of a number column: the first text among its values. */
  firstText?: { row: number; value: string } | undefined;
  /** How often each value of its current dictionary has been met. They are counted when the dictionary is left. */
  coded?: { dictionary: Vector; weights: Int32Array } | undefined;
}

/** Makes one table's profile from its batches. Every format feeds this class, so the same values give the same profile. */
export class Profiler {
  private readonly kernel: ProfileKernel;
  private counted: ColumnCounts[];
  private readonly keys: KeyWatcher;
  private readonly sampler = new RowSampler();
  /** Those of the table, if known; else 0. */
  private readonly allRows: number;
  private readonly known: readonly (KnownCounts | undefined)[];
  private rows = 0;
  /** Its kernel's, once it has forked. */
  private memory: Uint8Array | undefined;

  /** The types may be those of the first rows only. They decide what is gathered of each column. */
  constructor(
    private readonly columns: readonly ProfiledColumn[],
    { watchesKeys = true, rows = 0, keyBytes = PROFILE_LIMITS.keyBytes as number } = {},
  ) {
    this.known = columns.map(({ known }) => known);
    this.allRows = rows;
    this.kernel = new ProfileKernel(keyBytes);
    this.keys = new KeyWatcher(this.kernel, watchesKeys ? columns : [], rows);
    const { exports } = this.kernel;
    this.counted = columns.map(({ type, isRepeated }) => ({
      counts: exports.newCounts(),
      cells: 0,
      labels: type === "Utf8" || type === "Null" ? exports.newLabels(PROFILE_LIMITS.labels) : undefined,
      sample: !isRepeated && (isNumber(type) || type === "Null") ? [] : undefined,
    }));
  }

  /** A profiler that goes on from the same rows, between which the others may lie. This one can then only fork again. */
  fork(): Profiler {
    this.memory ??= this.kernel.leave();
    const copy = new Profiler(this.columns);
    copy.kernel.restore(this.memory);
    copy.keys.copy(this.keys, this.rows);
    Object.assign(copy.sampler, structuredClone(this.sampler));
    [copy.counted, copy.rows] = [structuredClone(this.counted), this.rows];
    return copy;
  }

  add(batch: Batch, mayBeLast = true): void {
    const { keys } = this;
    const after = mayBeLast ? Math.max(0, this.allRows - this.rows - batch.rows) : Number.POSITIVE_INFINITY;
    const picks = this.sampler.picks(this.rows, batch.rows, after).sort((a, b) => a.row - b.row);
    const pickedRows = new Uint32Array(picks.map(({ row }) => row));
    keys.start(batch, this.rows);
    for (const [index, column] of this.counted.entries()) {
      const isKey = keys.wants(index);
      const coded = isKey || this.known[index] ? undefined : batch.coded?.(index);
      if (coded) this.addCodes(column, coded);
      const counts = batch.counts?.(index);
      if (counts) this.kernel.exports.addCounts(column.counts, counts.nulls, counts.min, counts.max);
      if (coded || (counts && !isKey && column.labels === undefined) || (this.known[index] && !isKey)) {
        if (column.sample && picks.length > 0) addSample(column.sample, batch.column(index, pickedRows), picks);
        continue;
      }
      const vector = batch.column(index);
      this.count(column, vector, undefined, counts !== undefined || this.known[index] !== undefined);
      column.cells += vector.length;
      keys.add(index, vector);
      if (!column.sample) continue;
      addSample(column.sample, vector, picks, pickedRows);
      if (this.columns[index]?.type !== "Null") column.firstText ??= firstText(vector, this.rows);
    }
    keys.addPairs();
    this.rows += batch.rows;
  }

  /** `columns` are as they turned out, by index; one that is absent is left out. */
  finish(columns: readonly (ProfiledColumn | undefined)[] = this.columns): Profile {
    const { kernel, rows } = this;
    const picks = this.sampler.result();
    for (const column of this.counted) this.leaveDictionary(column);
    const profiles = this.counted.flatMap(({ counts, cells, labels, sample, firstText }, index): ColumnProfile[] => {
      const { name, type, isRepeated } = columns[index] ?? {};
      if (name === undefined || type === undefined) return [];
      const { nulls, texts, min, max } = kernel.countsAt(counts);
      const column: ColumnProfile = { name, type, nulls };
      if (isRepeated) column.items = cells;
      if (labels !== undefined && type === "Utf8") column.labels = kernel.labelsAt(labels).sort(commonestFirst);
      if (sample && isNumber(type)) column.sample = inOrder(sample, picks);
      if (firstText && isNumber(type)) column.texts = { rows: texts, first: firstText };
      if (min <= max && (isNumber(type) || /^(Date|Timestamp)/.test(type))) column.range = [min, max];
      return [{ ...column, ...this.known[index] }];
    });
    const keys = this.keys.result(columns, rows);
    const profile: Profile = { rows, columns: profiles, keys, sampledRows: picks.map(({ row }) => row) };
    if (this.keys.isThinned) profile.coverage = "sampled";
    kernel.release();
    return profile;
  }

  private count(column: ColumnCounts, vector: Vector, weights?: Int32Array, isCounted = false): void {
    const { kernel } = this;
    kernel.load(vector);
    const at = weights ? kernel.weights.load(weights) : 0;
    if (!isCounted) kernel.exports.count(column.counts, at);
    if (column.labels !== undefined && !kernel.exports.countLabels(column.labels, at)) column.labels = undefined;
  }

  private addCodes(column: ColumnCounts, { dictionary, codes, length }: CodedVector): void {
    if (column.coded?.dictionary !== dictionary) this.leaveDictionary(column);
    column.coded ??= { dictionary, weights: new Int32Array(dictionary.length) };
    countEach(codes, column.coded.weights);
    column.cells += length;
  }

  private leaveDictionary(column: ColumnCounts): void {
    if (column.coded) this.count(column, column.coded.dictionary, column.coded.weights);
    column.coded = undefined;
  }
}

function countEach(codes: Int32Array, counts: Int32Array): void {
  for (let cell = 0; cell < codes.length; cell++) (counts[codes[cell] as number] as number)++;
}

const commonestFirst = (a: [string, number], b: [string, number]): number => b[1] - a[1] || (a[0] < b[0] ? -1 : 1);

/** `cells` are the picks' places in the vector, unless it holds nothing else. */
function addSample(sample: (number | null)[], vector: Vector, picks: Picked[], cells?: Uint32Array): void {
  for (let at = 0; at < picks.length; at++) sample[(picks[at] as Picked).slot] = numberIn(vector, cells?.[at] ?? at);
}

const inOrder = (sample: (number | null)[], picks: Picked[]) => picks.map(({ slot }) => sample[slot] ?? null);

function numberIn({ tags, numbers }: Vector, cell: number): number | null {
  const isNumber = tags[cell] === Tag.NUMBER || tags[cell] === Tag.LONG_NUMBER;
  return isNumber && Number.isFinite(numbers[cell]) ? (numbers[cell] as number) : null;
}

function firstText(vector: Vector, rowsBefore: number): ColumnCounts["firstText"] {
  const tags = Buffer.from(vector.tags.buffer, vector.tags.byteOffset, vector.length);
  for (let cell = tags.indexOf(Tag.TEXT); cell >= 0; cell = tags.indexOf(Tag.TEXT, cell + 1)) {
    const value = rangeText(vector, cell);
    if (value) return { row: rowsBefore + cell + 1, value: shorten(value, EXAMPLE_LENGTH) };
  }
  return undefined;
}
