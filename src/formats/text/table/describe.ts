import type { ObservedLayout } from "../../../model/layout.js";
import type { Scan } from "../../../model/scan.js";
import type { ReadOptions } from "../../reader.js";
import type { NamedStats, TextColumn } from "../infer.js";
import { Spellings } from "../spellings.js";
import { linesOf, type TableStart } from "./layout.js";
import type { Row } from "./rows.js";

/** Completes the layout that a format began, lists the lines left out, and marks the columns whose names repeat. */
export function describeTable(
  written: ObservedLayout,
  start: TableStart,
  footer: readonly Row[],
  { columns, named = [] }: { columns: TextColumn[]; named?: NamedStats[] },
  settings: ReadOptions,
): Pick<Scan, "layout" | "leftOut"> {
  const layout = Object.assign(written, start.layout);
  if (start.headerLine && start.names.includes("")) layout.gaps = start.names.flatMap((name, at) => (name ? [] : at));
  const isPlain = footer.length + start.leftOut.length + start.repeats.length === 0;
  if (isPlain && settings.skipsSpellings) return { layout };
  if (footer.length > 0) layout.footer = true;
  const spellings = new Spellings(layout, settings);
  for (const [name, padded] of start.paddedNames) spellings.addName(name, padded);
  for (let at = 0; at < named.length && !settings.skipsSpellings; at++) {
    spellings.addValues(columns[at] as TextColumn, (named[at] as NamedStats).stats);
  }
  if (start.repeats.length > 0) {
    const repeats = new Set(start.repeats);
    for (const column of columns) if (repeats.has(column.name)) column.repeats = true;
  }
  const leftOut = [...start.leftOut, ...linesOf("footer", footer)];
  return { layout: spellings.finish(), ...(leftOut.length > 0 && { leftOut }) };
}
