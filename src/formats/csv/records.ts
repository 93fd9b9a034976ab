import { isUtf8 } from "node:buffer";
import type { Schema } from "../../schema/types.js";
import type { DataRecord, ReadOptions } from "../reader.js";
import { type Classifier, classifierFor, unpadded } from "../text/classify.js";
import type { TextColumn } from "../text/infer.js";
import { Body } from "./body.js";
import { allNames } from "./columns.js";
import { Faults } from "./faults.js";
import type { Input } from "./input.js";
import { RaggedRows } from "./ragged.js";
import { type CsvStart, RowSplitter, type SplitRow } from "./rows.js";
import { type RuleColumn, verbatimRow } from "./verbatim.js";

const EVERY_ROW = 2 ** 31 - 1;
const isEmpty = (cell: string): boolean => unpadded(cell) === "";

/** Turns each window of a file into records. It passes over the same rows as the kernel's `scan`. */
export class RecordMaker {
  private readonly body: Body;
  private readonly classifier: Classifier;
  private readonly splitter: RowSplitter;
  private readonly raggedRows: RaggedRows;
  private readonly sources: RuleColumn[];
  private readonly verbatimRow: RegExp | undefined;

  constructor(
    private readonly input: Input,
    private readonly layout: CsvStart,
    schema: Schema,
    options: ReadOptions,
  ) {
    this.classifier = classifierFor(options);
    this.splitter = new RowSplitter(input.kernel, layout.syntax);
    const faults = new Faults(options.keepFaults);
    this.body = new Body(input, layout, faults);
    this.raggedRows = new RaggedRows(layout, faults);
    const positions = new Map(allNames(layout).map((name, index) => [name, index]));
    const typed = options.expected?.filter(({ type }) => type !== "Null");
    const expectedTypes = new Map(typed?.map(({ name, type }) => [name, type]));
    this.sources = schema.columns.map(({ name, type: found, values, reading = 0 }: TextColumn) => {
      const type = expectedTypes.get(name) ?? found;
      const isText = ["Utf8", "Binary", "Json"].includes(type);
      return { index: positions.get(name) ?? -1, type, values, reading, isText };
    });
    this.verbatimRow = options.verbatim && verbatimRow(layout, this.sources, this.classifier, options.verbatim);
  }

  next(): DataRecord[] {
    const records: DataRecord[] = [];
    this.body.advance((start, limit) => {
      const window = this.input.kernel.bytes.subarray(start, limit);
      if (!this.verbatimRow || !isUtf8(window)) return this.rewrite(start, limit, EVERY_ROW, records);
      const text = window.toString("latin1");
      for (let at = start, detour = 1; ; ) {
        const runEnd = start + this.passOn(this.verbatimRow, text, at - start, records);
        // Where no row is verbatim, ever fewer are tried.
        detour = runEnd > at ? 1 : 2 * detour;
        at = this.rewrite(runEnd, limit, detour, records);
        if (at === runEnd) return at;
      }
    });
    return records;
  }

  /** Adds the run of verbatim rows that starts at `from`, if there is one. Returns where it ends. */
  private passOn(row: RegExp, text: string, from: number, records: DataRecord[]): number {
    let [end, rows, longest] = [from, 0, 0];
    for (row.lastIndex = from; row.test(text); end = row.lastIndex) {
      longest = Math.max(longest, row.lastIndex - end);
      rows++;
    }
    if (rows === 0) return end;
    const { line } = this.input.kernel.exports;
    const bytes = Buffer.from(text.slice(from, end).replaceAll("\r", ""), "latin1");
    records.push({ line: line.value, raw: [], canonical: [], verbatim: { bytes, rows, longest } });
    line.value += rows;
    return end;
  }

  private rewrite(start: number, limit: number, most: number, records: DataRecord[]): number {
    const end = this.splitter.split(start, limit, most, true);
    for (const row of this.splitter.rows) if (this.isData(row) && this.isSound(row)) records.push(this.record(row));
    return end;
  }

  private isData({ cells, quoted }: SplitRow): boolean {
    const { names, namedWidth } = this.layout;
    if (cells.length === 1 && namedWidth > 1 && quoted === 0 && /^#(?!\d)/.test(cells[0] as string)) return false;
    return !cells.every(isEmpty) || (names.length === 1 && quoted > 0);
  }

  private isSound({ line, cells, end }: SplitRow): boolean {
    const { input, layout } = this;
    if (cells.length >= layout.namedWidth && cells.slice(layout.names.length).every(isEmpty)) return true;
    return this.raggedRows.add(line, cells.length, input.endsMidLine && end === input.end);
  }

  private record({ line, cells }: SplitRow): DataRecord {
    const { layout, classifier, sources } = this;
    const raw = sources.map(({ index }) => cells[index] ?? null);
    const canonical = sources.map(({ reading, isText }, column) => {
      const text = raw[column];
      if (text === null || text === undefined) return null;
      return classifier.canonical(layout.isPadded ? text.replace(/^ /, "") : text, reading, isText);
    });
    return { line, raw, canonical };
  }
}
