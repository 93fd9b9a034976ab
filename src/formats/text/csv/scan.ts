import { EXAMPLE_LENGTH, Kind } from "../../../model/values.js";
import type { Classifier } from "../classify.js";
import { conflictError } from "../conflicts.js";
import type { Row } from "../table/rows.js";
import { ColumnStats, SURE_DECIMAL_COMMAS, type ValueStats } from "../value-stats.js";
import { Body } from "./body.js";
import { type Faults, fingerprintAt } from "./faults.js";
import type { Input } from "./input.js";
import { COLUMN_FIELDS, type ScanListener } from "./kernel.js";
import { RaggedRows } from "./ragged.js";
import { type CsvStart, cellText, useSyntax } from "./rows.js";

/** How much the kernel still has to find out about a column; see assembly/csv-column.ts. */
const Mode = { FORKED: 0, AGREED: 1, DECIDED: 2, TEXT_WITHOUT_NULL: 3, FINISHED: 4 } as const;
/** No character takes more than four bytes. */
const EXAMPLE_BYTES = 4 * (EXAMPLE_LENGTH + 1);

/** See second-thread.ts. */
export type ShareWork = (scanAll: () => boolean) => (() => void) | undefined;

/** One pass over every value below the header. */
export class BodyScan implements ScanListener {
  readonly columnStats: ColumnStats[];
  private readonly raggedRows: RaggedRows;

  constructor(
    protected readonly input: Input,
    private readonly layout: CsvStart,
    classifier: Classifier,
    private readonly faults: Faults,
    private readonly wantsSpellings: boolean,
  ) {
    this.columnStats = layout.names.map(() => new ColumnStats(classifier));
    this.raggedRows = new RaggedRows(layout, faults);
    const { columnStats } = this;
    const { kernel } = input;
    kernel.scanListener = this;
    useSyntax(kernel, layout.syntax);
    kernel.exports.useColumns(kernel.columnsAt, columnStats.length, layout.namedWidth);
    const first = kernel.columnsAt / 4;
    const end = first + columnStats.length * COLUMN_FIELDS;
    kernel.words.fill(0, first, end);
    for (let at = first; at < end; at += COLUMN_FIELDS) kernel.words[at] = Mode.AGREED;
  }

  /** Gives the rows left out at the end, and the line of the first row that leaves out its empty last cells. */
  async run(shareWork?: ShareWork): Promise<{ footer: Row[]; shortRowLine?: number }> {
    const { input } = this;
    const { scan, rowEnds } = input.kernel.exports;
    const body = new Body(input, this.layout, this.faults);
    const stop = shareWork?.(() => body.advanceToEnd(scan));
    try {
      for (body.advance(scan); !input.isComplete; body.advance(scan)) await input.refill();
    } finally {
      stop?.();
    }
    return { footer: body.footer, shortRowLine: this.raggedRows.finish(rowEnds.value) };
  }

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
  ): void {
    const stats = this.columnStats[column] as ColumnStats;
    const textEnd = kinds === 0 ? end : Math.min(end, start + EXAMPLE_BYTES);
    const text = cellText(this.input.kernel, this.layout.syntax, start, textEnd, form);
    if (kinds === 0) stats.addText(text, line);
    else stats.add({ kinds, digits, scale, narrowest }, line, text);
    if (kinds !== 0 && isNewSpelling && this.wantsSpellings) stats.addSpelling(text, line);
    this.tellKernel(column);
  }

  ragged(line: number, cells: number, isLast: number, start: number): boolean {
    const { input } = this;
    return this.raggedRows.add(line, cells, isLast !== 0 && input.endsMidLine, () => fingerprintAt(input, start));
  }

  conflict(line: number): void {
    this.faults.add("conflict-markers", line, () => conflictError(line));
  }

  private tellKernel(column: number): void {
    const { words, columnsAt } = this.input.kernel;
    const stats = this.columnStats[column] as ColumnStats;
    const { 0: first, 1: second } = stats.readings;
    const at = columnsAt / 4 + column * COLUMN_FIELDS;
    words[at] = modeOf(first, second);
    words[at + 1] = first.isText ? 1 : 0;
    writeValues(words, at + 2, first.isText ? second : first);
    writeValues(words, at + 6, second);
    // The kernel goes on reporting decimal commas until there are enough to believe in.
    const isCounting = stats.decimalCommas > 0 && stats.decimalCommas < SURE_DECIMAL_COMMAS;
    if (isCounting && this.layout.syntax.delimiter !== ";") {
      words[at + (first.isText ? 2 : 6)] = second.values.kinds & ~Kind.FRACTION;
    }
  }
}

function modeOf(first: ValueStats, second: ValueStats): number {
  if (first.isText && second.isText) return first.values.kinds & Kind.NULL ? Mode.FINISHED : Mode.TEXT_WITHOUT_NULL;
  if (first.isText || second.isText) return Mode.DECIDED;
  return first === second ? Mode.AGREED : Mode.FORKED;
}

function writeValues(words: Int32Array, at: number, { values }: ValueStats): void {
  words[at] = values.kinds;
  words[at + 1] = values.digits;
  words[at + 2] = values.scale;
  words[at + 3] = values.narrowest;
}
