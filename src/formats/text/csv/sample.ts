import { LIMITS } from "../../limits.js";
import { isComment, isFilled } from "../table/rows.js";
import { CR, type Input, LF } from "./input.js";
import { RowSplitter, type SplitRow, type Syntax, useSyntax } from "./rows.js";

const SAMPLE_BYTES = 64 * 1024;
/** A sample of long lines grows until it has this many, or is `WIDE_SAMPLE_BYTES` long and has one. */
const WANTED_LINES = 8;
const WIDE_SAMPLE_BYTES = 1024 * 1024;
const MAX_CELLS = 20_000;

/** The first lines of a file. How the source cut its chunks makes no difference to it. */
export class Sample {
  readonly bytes: Buffer;
  readonly firstLine: string;
  private readonly limit: number;

  static async of(input: Input): Promise<Sample> {
    for (let size = SAMPLE_BYTES; ; size = Math.min(size * 4, LIMITS.recordBytes.most + 1)) {
      await input.fill(size);
      if (input.isComplete || hasLines(input, size < WIDE_SAMPLE_BYTES ? WANTED_LINES : 1)) return new Sample(input);
      if (size > LIMITS.recordBytes.most) throw input.tooLong(0);
    }
  }

  private constructor(private readonly input: Input) {
    this.limit = input.limit;
    this.bytes = input.kernel.bytes.subarray(input.start, this.limit);
    this.firstLine = input.kernel.bytes.toString(undefined, input.start, lineEnd(input, input.start));
  }

  get isWholeFile(): boolean {
    return this.input.isComplete;
  }

  get secondLine(): string {
    const { input, limit } = this;
    const start = Math.min(limit, afterBreak(input, lineEnd(input, input.start)));
    return input.kernel.bytes.toString(undefined, start, lineEnd(input, start));
  }

  /** The line of a quote that the last call to `rows` found still open at the sample's end; else 0. */
  get openQuoteLine(): number {
    return this.input.kernel.exports.openQuoteLine.value;
  }

  /** The first `most` records are soundly quoted and `width` cells wide. */
  isEven(syntax: Syntax, width: number, most: number): boolean {
    const { kernel, start } = this.input;
    useSyntax(kernel, syntax);
    return kernel.exports.isEven(start, this.limit, width, most) !== 0;
  }

  /** Up to `most` rows that are not blank, and the comments above them; fewer of a very wide table. */
  rows(syntax: Syntax, most: number): SplitRow[] {
    const { kernel, start, line } = this.input;
    const splitter = new RowSplitter(kernel, syntax);
    const rows: SplitRow[] = [];
    kernel.exports.line.value = line;
    for (
      let at = start, cells = 0, comments = 0;
      rows.length - comments < most && (cells < MAX_CELLS || rows.length < 3);
    ) {
      at = splitter.split(at, this.limit, 1);
      const [row] = splitter.rows;
      if (!row) break;
      row.lastLine = kernel.exports.line.value - 1;
      if (comments === rows.length && isComment(row)) comments++;
      if (row.cells.some(isFilled)) rows.push(row);
      cells += row.cells.length;
    }
    return rows;
  }
}

export const lineEnd = ({ kernel, end }: Input, from: number): number => kernel.exports.lineEnd(from, end);

export const afterBreak = ({ kernel: { bytes } }: Input, at: number): number =>
  at + (bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1);

function hasLines(input: Input, wanted: number): boolean {
  const { limit } = input;
  let lines = 0;
  for (let at = input.start; at < limit && lines < wanted; lines++) at = afterBreak(input, lineEnd(input, at));
  return lines === wanted;
}

/** The line must be whole in the window. */
export function skipLine(input: Input): void {
  input.start = afterBreak(input, lineEnd(input, input.start));
  input.line++;
}

/** Moves to a line, whatever quotes the lines before it hold, or else to the end of the file. */
export async function skipToLine(input: Input, line: number): Promise<void> {
  while (input.line < line && !(input.isComplete && input.start === input.end)) {
    await Sample.of(input);
    for (const { limit } = input; input.line < line && input.start < limit; ) skipLine(input);
  }
}
