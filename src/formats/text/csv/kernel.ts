import wasm from "#kernels/csv";
import type { Counts } from "../../../model/batch.js";
import { LIMITS } from "../../limits.js";

/** How a cell was written; see assembly/csv-cells.ts. */
export const CellForm = { PLAIN: 0, QUOTED: 1, STRAY: 2, BROKEN: 3 } as const;

/** What the kernel calls while it scans. Positions are in `Kernel.bytes`. */
export interface ScanListener {
  /** A value that may widen its column. `kinds` is 0 where the kernel cannot tell its traits. */
  value(
    column: number,
    line: number,
    start: number,
    end: number,
    form: number,
    kinds: number,
    digits: number,
    scale: number,
    narrowest: number,
    isNewSpelling: number,
  ): void;
  /** Returns whether the row's values count. */
  ragged(line: number, cells: number, isLast: number, start: number): boolean | undefined;
  conflict(line: number): void;
}

export interface SplitListener {
  cell(start: number, end: number, form: number): void;
  row(line: number, start: number, end: number): void;
}

/** Takes the rows that the scan has noted; see assembly/csv-tape.ts. */
type TapeListener = (at: number, rows: number, start: number, end: number) => void;

interface Exports {
  memory: WebAssembly.Memory;
  free: WebAssembly.Global;
  line: WebAssembly.Global;
  recordStart: WebAssembly.Global;
  openQuoteLine: WebAssembly.Global;
  brokenQuoteLine: WebAssembly.Global;
  rowEnds: WebAssembly.Global;
  useSettings(at: number): void;
  useSyntax(delimiterAt: number, length: number, quote: number, escaper: number): void;
  useColumns(at: number, count: number, namedCount: number): void;
  skipValues(cells: number): void;
  handOverTapes(): void;
  packRecords(to: number, place: number): number;
  hashRecords(): number;
  VERSIONS: WebAssembly.Global;
  noteCommon(): number;
  flushTape(end: number): void;
  PICKED: WebAssembly.Global;
  MOST_PICKED: WebAssembly.Global;
  nextPicked: WebAssembly.Global;
  pickLines(count: number): void;
  scan(start: number, limit: number): number;
  lineEnd(start: number, end: number): number;
  isEven(start: number, limit: number, width: number, most: number): number;
  split(start: number, limit: number, most: number, stopsIfBroken: boolean): number;
}

/** The 32-bit words of a `Column` in assembly/csv-column.ts. */
export const COLUMN_FIELDS = 18;
const [NULLS_FIELD, RANGE_FIELD, IS_COUNTED_FIELD] = [11, 12, 16];
export const MAX_DELIMITER_BYTES = 32;
const PAGE = 65_536;
/** The kernel reads whole vectors, so it may look this far past its input. */
const SLACK = 128;
const MAX_KEPT_BYTES = 16 * 1024 * 1024;

const idle: Kernel[] = [];

/**
 * One instance of assembly/csv.kernel.ts, serving one file at a time. csv-parse would do this job some twenty times
 * more slowly, so it serves as the oracle in tests. Memory holds the delimiter, the columns, the settings, the input.
 */
export class Kernel {
  /** Threads share it, and with it the optimised code. */
  static compiled?: WebAssembly.Module;
  readonly exports: Exports;
  readonly delimiterAt: number;
  readonly columnsAt: number;
  /** Views of the memory, replaced whenever it grows. */
  bytes!: Buffer;
  words!: Int32Array;
  private numbers!: Float64Array;
  /** The syntax that it was last told, which the next file usually shares. */
  syntax?: object;
  scanListener?: ScanListener;
  splitListener?: SplitListener;
  private settings?: Buffer;
  private tapeListener?: TapeListener;

  static take(): Kernel {
    return idle.pop() ?? new Kernel();
  }

  private constructor() {
    const host: ScanListener & SplitListener & { tape: TapeListener } = {
      tape: (at, rows, start, end) => this.tapeListener?.(at, rows, start, end),
      value: (column, line, start, end, form, kinds, digits, scale, narrowest, isNewSpelling) =>
        this.scanListener?.value(column, line, start, end, form, kinds, digits, scale, narrowest, isNewSpelling),
      ragged: (line, cells, isLast, start) => this.scanListener?.ragged(line, cells, isLast, start),
      conflict: (line) => this.scanListener?.conflict(line),
      cell: (start, end, form) => this.splitListener?.cell(start, end, form),
      row: (line, start, end) => this.splitListener?.row(line, start, end),
    };
    Kernel.compiled ??= new WebAssembly.Module(wasm);
    this.exports = new WebAssembly.Instance(Kernel.compiled, { host: { ...host } }).exports as unknown as Exports;
    this.delimiterAt = Math.ceil(this.exports.free.value / 16) * 16;
    this.columnsAt = this.delimiterAt + MAX_DELIMITER_BYTES;
    this.grow(this.columnsAt);
  }

  /** Returns where the input goes. Room for columns that are never touched costs no real memory. */
  prepare(settings: Buffer): number {
    const settingsAt = this.columnsAt + LIMITS.columns.most * COLUMN_FIELDS * 4;
    if (settings !== this.settings) {
      this.settings = settings;
      this.reserve(settingsAt + settings.length);
      this.bytes.set(settings, settingsAt);
      this.exports.useSettings(settingsAt);
    }
    return settingsAt + settings.length;
  }

  reserve(end: number): void {
    if (end + SLACK > this.bytes.length) this.grow(end + SLACK);
  }

  /** Comes after `useColumns`. */
  record(listener: TapeListener): void {
    this.tapeListener = listener;
    this.exports.handOverTapes();
  }

  /** While a tape is handed over: what the scan has counted of one column's cells on it, if it could read them all. */
  countsOf(column: number): Counts | undefined {
    const { words, numbers } = this;
    const at = this.columnsAt / 4 + column * COLUMN_FIELDS;
    if (!words[at + IS_COUNTED_FIELD]) return undefined;
    const range = (at + RANGE_FIELD) / 2;
    return {
      nulls: words[at + NULLS_FIELD] as number,
      min: numbers[range] as number,
      max: numbers[range + 1] as number,
    };
  }

  release(): void {
    if (this.tapeListener) this.exports.pickLines(-1);
    this.tapeListener = undefined;
    this.scanListener = undefined;
    this.splitListener = undefined;
    if (this.bytes.length <= MAX_KEPT_BYTES) idle.push(this);
  }

  private grow(size: number): void {
    const { memory } = this.exports;
    if (size > memory.buffer.byteLength) memory.grow(Math.ceil((size - memory.buffer.byteLength) / PAGE) + 8);
    this.bytes = Buffer.from(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.numbers = new Float64Array(memory.buffer);
  }
}
