import type { Layout, LeftOut } from "../../../model/layout.js";
import { headerLines } from "../../../model/settings.js";
import type { Field, ReadWarning } from "../../../model/types.js";
import type { ReadOptions } from "../../reader.js";
import { isWideTitle, type Span, spanOfExpected, withTiers } from "./header.js";
import { looksLikeData } from "./headerless.js";
import { isStandIn, joinedNames, nameIn, numberRepeats } from "./names.js";
import { commonest, extent, filled, isComment, isTyped, lastLineOf, type Row } from "./rows.js";
import { findTop } from "./top.js";
import { isUnitsRow } from "./units.js";

export type LayoutHints = Pick<ReadOptions, "header" | "dataLine" | "nullValues" | "expected" | "expectedLayout">;

/** What a table's first rows say about the rest. */
export interface TableStart {
  /** One for each cell of the header; empty where it has no name. */
  names: string[];
  /** The width without the unnamed columns at the end. */
  namedWidth: number;
  /** 0 for none. */
  headerLine: number;
  /** The place of the first row of data among the rows given. */
  firstData: number;
  layout: Layout;
  /** Each name that has spaces or invisible characters around it, with them. */
  paddedNames: [name: string, written: string][];
  /** The names that were numbered because they repeat. */
  repeats: string[];
  leftOut: LeftOut[];
  warnings: ReadWarning[];
}

export const SET_HEADER = `Set "header" (--header) to the header's line, or to false if there is none.`;

/** Finds the header, and the first row of data, in CSV and sheets alike. Under a pin, `rows` start at the pinned line. */
export function findLayout(rows: readonly Row[], hints: LayoutHints): TableStart {
  const { start, end } = findHeader(rows, hints);
  const tiers = rows.slice(start, end);
  const [top] = tiers;
  const joined = top ? joinedNames(tiers) : [];
  const numbered = numberRepeats(joined);
  const own = top && numbered;
  const { dataLine } = hints;
  const hasUnits = own && hints.header === undefined && !dataLine && isUnitsRow(rows, end, own, hints);
  const firstData = dataLine
    ? Math.max(end, rows.filter(({ line }) => line < dataLine).length)
    : end + Number(hasUnits === true);
  const leftOut = [
    ...linesOf("preamble", rows.slice(0, top ? start : firstData)),
    ...linesOf("units", top ? rows.slice(end, firstData) : []),
  ];

  const layout: Layout = { header: top?.line ?? 0 };
  if (tiers.length > 1) layout.headerRows = tiers.length;
  if (top && start > 0 && rows.slice(0, start).every(isComment)) layout.comments = true;
  if (top && firstData > end) layout.units = true;
  if (own && wasHeaderless(own, hints)) layout.byPosition = true;
  const columns = own
    ? namedColumns(own, layout.byPosition && hints.expected)
    : unnamedColumns(rows.slice(firstData), hints);
  const written = tiers.length === 1 && top ? top.cells : [];
  return {
    ...columns,
    headerLine: top?.line ?? 0,
    firstData,
    layout,
    paddedNames: written.flatMap((cell, index) => (isPaddedName(cell) ? [[columns.names[index] as string, cell]] : [])),
    repeats: numbered.filter((name, index) => name !== joined[index]),
    leftOut,
    warnings: hints.header === undefined ? preambleWarnings(rows.slice(0, start), rows[start] as Row) : [],
  };
}

function findHeader(rows: readonly Row[], { header, expected = [], expectedLayout }: LayoutHints): Span {
  const pinned = headerLines(header);
  if (pinned?.first) return { start: 0, end: Math.max(1, rows.filter(({ line }) => line <= pinned.last).length) };
  const firstPlain = rows.findIndex((row) => !isComment(row));
  if (pinned) return noHeaderAt(Math.max(0, firstPlain));
  let top = findTop(rows);
  if (isWideTitle(rows, top)) top++;
  const isData = looksLikeData(rows, top) ?? expectedLayout?.header === 0;
  const guess = isData ? noHeaderAt(top) : withTiers(rows, top);
  return spanOfExpected(rows, guess, expected) ?? guess;
}

const noHeaderAt = (at: number): Span => ({ start: at, end: at });

export function linesOf(kind: LeftOut["kind"], rows: readonly Row[]): LeftOut[] {
  const [first, last] = [rows[0], rows.at(-1)];
  return first && last ? [{ kind, firstLine: first.line, lastLine: lastLineOf(last) }] : [];
}

function isPaddedName(cell: string): boolean {
  const name = nameIn(cell);
  const written = cell.normalize("NFC");
  return name !== "" && (written[0] !== name[0] || written.at(-1) !== name.at(-1));
}

type Columns = Pick<TableStart, "names" | "namedWidth">;

/** A table that gains a header keeps its columns, which its readers know by position. */
function wasHeaderless(names: string[], { expected = [], expectedLayout }: LayoutHints): boolean {
  if (expectedLayout?.header !== 0 && !expectedLayout?.byPosition) return false;
  return expected.length === names.findLastIndex(Boolean) + 1 && expected.every(({ name }) => isStandIn(name));
}

function namedColumns(names: string[], standIns?: readonly Field[]): Columns {
  const namedWidth = names.findLastIndex(Boolean) + 1;
  return { names: standIns ? names.map((_, index) => standIns[index]?.name ?? "") : names, namedWidth };
}

/**
 * Without a header, the columns take the expected names in order: under a pin; or where the baseline's layout is known,
 * so that a lost header is reported as such.
 */
function unnamedColumns(rows: readonly Row[], { header, expected = [], expectedLayout }: LayoutHints): Columns {
  const width = commonest(rows.map(({ cells }) => cells.length));
  const usual = rows.filter(({ cells }) => cells.length === width);
  const namedWidth = Math.max(0, ...usual.map(extent));
  const hadHeader = Boolean(expectedLayout?.header) && expected.length === namedWidth;
  const isByPosition = header !== undefined || expectedLayout?.header === 0 || hadHeader;
  const names = joinedNames(usual.slice(0, 1)).map((_, index) => (isByPosition && expected[index]?.name) || "");
  return { names, namedWidth };
}

/** Titles and key and value lines are narrow. Several rows that are nearly as wide as the table may be data. */
function preambleWarnings(above: readonly Row[], top: Row): ReadWarning[] {
  const wide = above.filter(
    (row) => !isComment(row) && filled(row) > Math.max(2, filled(top) / 2) && row.cells.some(isTyped),
  );
  if (wide.length < 3) return [];
  const message = `The table was taken to start on line ${top.line}, and the lines above it were not checked. ${SET_HEADER}`;
  return [{ line: wide[0]?.line, message }];
}
