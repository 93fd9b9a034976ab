import type { Column, Field, ReadWarning } from "../../../model/types.js";
import { inferColumns, type NamedStats } from "../infer.js";
import { standInName, unnamedWarnings } from "../table/names.js";
import { isFilled } from "../table/rows.js";
import type { ColumnStats } from "../value-stats.js";
import type { CsvStart } from "./rows.js";

interface Columns {
  columns: Column[];
  /** The values behind each column, if they were read. */
  named?: NamedStats[];
  warnings: ReadWarning[];
}

/** A name for every cell of the header. */
export function allNames({ names }: CsvStart): string[] {
  if (names.every(Boolean)) return names;
  const taken = new Set(names);
  return names.map((name, index) => name || standInName(index, taken));
}

/** The columns that count: an unnamed one is only a spare delimiter, unless it holds values or is expected. */
function keptColumns(layout: CsvStart, expected: Field[] = [], hasValues: (index: number) => boolean) {
  const { names, headerLine, namedWidth } = layout;
  const unnamed: { index: number; name: string }[] = [];
  let expectedNames: Set<string> | undefined;
  const kept = allNames(layout)
    .map((name, index) => ({ name, index }))
    .filter(({ name, index }) => {
      if (names[index] || (headerLine === 0 && index < namedWidth)) return true;
      expectedNames ??= new Set(expected.map((field) => field.name));
      if (expectedNames.has(name)) return true;
      if (hasValues(index) && headerLine > 0) unnamed.push({ index, name });
      return hasValues(index);
    });
  return { kept, warnings: unnamedWarnings(unnamed, headerLine, namedWidth) };
}

export function namedColumns(layout: CsvStart, expected?: Field[]): Columns {
  const hasValues = (index: number) => layout.firstRows.some(({ cells }) => isFilled(cells[index] ?? ""));
  const { kept, warnings } = keptColumns(layout, expected, hasValues);
  return { columns: kept.map(({ name }) => ({ name, type: "Null", nullable: true })), warnings };
}

export function typedColumns(layout: CsvStart, columnStats: ColumnStats[], rows: number, expected?: Field[]): Columns {
  const hints = { expected, delimiter: layout.syntax.delimiter, rows };
  const statsAt = (index: number) => columnStats[index] as ColumnStats;
  const hasValues = (index: number) => statsAt(index).readings[0].examples.some(({ value }) => isFilled(value));
  const some = layout.names.includes("") ? keptColumns(layout, expected, hasValues) : undefined;
  const named = some
    ? some.kept.map(({ name, index }) => ({ name, stats: statsAt(index) }))
    : layout.names.map((name, index) => ({ name, stats: statsAt(index) }));
  const { columns, warnings } = inferColumns(named, hints);
  return { columns, named, warnings: some ? some.warnings.concat(warnings) : warnings };
}
