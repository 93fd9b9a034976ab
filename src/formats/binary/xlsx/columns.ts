import { DATE_CELLS } from "../../../model/layout.js";
import type { Column, ReadWarning } from "../../../model/types.js";
import { Kind } from "../../../model/values.js";
import type { ReadOptions } from "../../reader.js";
import { type Classifier, classifierFor } from "../../text/classify.js";
import { inferColumns, type NamedStats } from "../../text/infer.js";
import { plainNumber } from "../../text/numbers.js";
import { ofKind } from "../../text/parsed-value.js";
import { unnamedWarnings } from "../../text/table/names.js";
import { ColumnStats } from "../../text/value-stats.js";
import type { Cell, SheetRow } from "./rows.js";
import type { SheetTable } from "./table.js";

const NULL = ofKind(Kind.NULL);

/** A sheet's columns, from every cell below its header. */
export async function gatherStats(
  table: SheetTable,
  options: ReadOptions,
): Promise<{ columns: Column[]; named?: NamedStats[]; warnings: ReadWarning[] }> {
  const columnStats = new AllStats(options);
  const { names, headerLine } = table.start;
  const expected = new Set(options.expected?.map(({ name }) => name));
  for (const [index, name] of names.entries()) if (name || expected.has(table.nameAt(index))) columnStats.at(index);
  const headed = new Set(columnStats.byIndex.keys());
  for await (const rows of table.body) {
    for (const row of rows) columnStats.add(row);
    if (options.headerOnly) break;
  }

  const inOrder = [...columnStats.byIndex].sort(([a], [b]) => a - b);
  const named = inOrder.map(([index, stats]) => ({ name: table.nameAt(index), stats }));
  const unnamed = inOrder
    .map(([index]) => ({ index, name: table.nameAt(index) }))
    .filter(({ index, name }) => headerLine > 0 && !headed.has(index) && !expected.has(name));
  const warnings = unnamedWarnings(unnamed, headerLine, names.findLastIndex(Boolean) + 1);
  if (options.headerOnly)
    return { columns: named.map(({ name }) => ({ name, type: "Null", nullable: true })), warnings };
  const settled = inferColumns(named, { expected: options.expected, rows: columnStats.rows });
  return { columns: settled.columns, named, warnings: [...warnings, ...settled.warnings] };
}

class AllStats {
  readonly byIndex = new Map<number, ColumnStats>();
  private readonly classifier;
  /** The columns that have had a cell in every row so far. */
  private gapless: number[] = [];
  private readonly dateLengths: number[] = [];
  rows = 0;
  private firstLine = 0;

  constructor(options: ReadOptions) {
    this.classifier = classifierFor(options);
  }

  at(index: number): ColumnStats {
    let stats = this.byIndex.get(index);
    if (stats) return stats;
    stats = new ColumnStats(this.classifier);
    this.byIndex.set(index, stats);
    if (this.rows > 1) stats.add(NULL, this.firstLine, "");
    else this.gapless.push(index);
    return stats;
  }

  add({ line, cells }: SheetRow): void {
    if (this.rows++ === 0) this.firstLine = line;
    for (const cell of cells) this.addCell(this.at(cell.index), cell, line);
    let [at, hasAll] = [0, true];
    for (const index of this.gapless) {
      while (at < cells.length && (cells[at] as Cell).index < index) at++;
      hasAll &&= cells[at]?.index === index;
    }
    if (hasAll) return;
    const present = new Set(cells.map(({ index }) => index));
    for (const index of this.gapless) if (!present.has(index)) this.at(index).add(NULL, line, "");
    this.gapless = this.gapless.filter((index) => present.has(index)).sort((a, b) => a - b);
  }

  private addCell(stats: ColumnStats, cell: Cell, line: number): void {
    const { text, kind, index } = cell;
    if (kind === "date") {
      // Dates come in ISO form, so those of one length are all of one kind.
      const [known, length] = [this.dateLengths[index] ?? 0, 1 << text.length];
      if (known & length) return;
      this.dateLengths[index] = known | length;
    }
    const values = kind === "missing" ? NULL : isPlainNumber(cell, this.classifier) && plainNumber(text);
    if (values) stats.add(values, line, text);
    else stats.addText(text, line, kind === "date" ? DATE_CELLS : undefined);
  }
}

/** A number cell has no decimal mark to doubt, but a pin can still make it a null marker or a date like 20240131. */
export function isPlainNumber({ text, kind }: Cell, classifier: Classifier): boolean {
  return kind === "number" && !classifier.isNull(text) && !(classifier.hasCompactDates && /^\d+$/.test(text));
}
