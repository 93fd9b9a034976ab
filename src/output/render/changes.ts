// What every rendering says about the rows that changed.

import type {
  BeforeAfter,
  ColumnChange,
  LabelCount,
  TableChange,
  ValueChange,
} from "../../model/report/table-changes.js";
import { groupBy } from "../../support/collections.js";
import { folderPrefix } from "../../support/paths.js";
import { count, grouped, shorten } from "../../support/text.js";
import { joined, literal, named, type Piece } from "./pieces.js";

export const CHANGES_TITLE = "What changed in the rows";

const MOST = { inFull: 4, lines: 20, names: 8, labels: 3 };
const LONGEST_VALUE = 60;

const isWhole = ({ status }: TableChange): boolean => status === "added" || status === "deleted";

function arrow({ before, after }: BeforeAfter<number>): string {
  const sides = [before, after].flatMap((n) => (n === undefined ? [] : grouped(n)));
  return [...new Set(sides)].join(" → ");
}

function rowsInAll(rows: BeforeAfter<number>): string {
  const text = arrow(rows);
  return `${text} ${text === "1" ? "row" : "rows"}`;
}

const KINDS = ["added", "removed", "changed"] as const;
const counted = (rows: TableChange["rows"]): string =>
  KINDS.flatMap((kind) => (rows[kind] ? `${grouped(rows[kind])} ${kind}` : [])).join(", ");

function howMatched({ key, key_rewritten, rows }: TableChange): Piece[] {
  const names = (key ?? []).flatMap((name) => [", ", literal(name)]).slice(1);
  if (key_rewritten)
    return ["; the key", ...(key ? [" (", ...names, ")"] : []), " was rewritten, so rows were matched without it"];
  if (key) return [", by ", ...names];
  return rows.added && rows.removed ? [" (with no key, an edited row counts as both)"] : [];
}

/** "1,200 → 1,204 rows: 40 added, 36 removed, 81 changed, by `town`, `year`" */
export function tableSummary(table: TableChange): Piece[] {
  const { status, rows, inexact, columns, sample_rate } = table;
  const sizes = status === "added" ? { after: rows.after } : status === "deleted" ? { before: rows.before } : rows;
  const total = inexact === "unread" || arrow(sizes) === "" ? undefined : rowsInAll(sizes);
  if (isWhole(table)) {
    const size = [total, columns.length > 0 && count(columns.length, "column")].filter(Boolean).join(", ");
    return [[status === "added" ? "new" : "deleted", size].filter(Boolean).join(", ")];
  }
  if (total === undefined) return ["edited; its rows were not read"];
  if (status === "same") return [`same rows (${arrow(rows)})`];
  if (inexact === "footer") return [`${total}, counted but not compared`];
  if (counted(rows) === "") return [`${total}: none added, removed or changed`];
  const estimate = inexact === "sampled" ? [`; estimated from 1 row in ${grouped(sample_rate ?? 1)}`] : [];
  return [`${total}: ${inexact ? "about " : ""}${counted(rows)}`, ...howMatched(table), ...estimate];
}

/** The file, and where it was before. */
export const tableName = ({ file, old_file }: TableChange): Piece[] =>
  old_file === undefined ? [literal(file)] : [literal(old_file), " → ", literal(file)];

/** The columns of a new or deleted table, or those that changed. */
export const columnNames = ({ columns }: TableChange, most = MOST.names): Piece[] =>
  named(
    columns.map(({ name }) => literal(name)),
    most,
  );

/** The columns that get a line each: what a pattern explains first, then what came or went, then the most changed. */
export function changedColumns(table: TableChange): ColumnChange[] {
  const rank = ({ pattern, status }: ColumnChange): number => (pattern ? 2 : Number(status !== undefined));
  return isWhole(table) ? [] : table.columns.toSorted((a, b) => rank(b) - rank(a) || b.changed - a.changed);
}

/** Six digits are enough to see a range move. */
export const brief = (value: number | string): string =>
  typeof value === "string" ? value : String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));

function rangeOf({ range }: ColumnChange): Piece[] {
  const sides = [range?.before, range?.after].flatMap((side) =>
    side ? [...new Set(side.map(brief))].join(" to ") : [],
  );
  const [first, second] = sides;
  if (first === undefined || first === second) return [];
  return ["range ", literal(first), ...(second === undefined ? [] : [" → ", literal(second)])];
}

function labelList(verb: string, labels: LabelCount[], total: number): Piece[] {
  const shown = labels.slice(0, MOST.labels).map(({ label, rows }) => [literal(cell(label)), ` (${grouped(rows)})`]);
  const more = total > shown.length ? [` and ${grouped(total - shown.length)} more`] : [];
  return shown.length === 0 ? [] : [`${verb} `, ...joined(shown, ", "), ...more];
}

/** "58 changed; nulls 0 → 12; range 1 to 9 → 1 to 900". The pattern's sentence is not in it. */
export function columnSummary(column: ColumnChange): Piece[] {
  const { status, type, old_name, old_type, changed, nulls, labels } = column;
  const facts: Piece[][] = [
    status ? [status === "added" ? "new, " : "removed, ", literal(type)] : [],
    old_name === undefined ? [] : ["was ", literal(old_name)],
    old_type === undefined ? [] : [literal(old_type), " → ", literal(type)],
    changed > 0 ? [`${grouped(changed)} changed`] : [],
    (nulls.before ?? 0) !== (nulls.after ?? 0) && status !== "removed" ? [`nulls ${arrow(nulls)}`] : [],
    rangeOf(column),
    labels ? labelList("lost", labels.removed, labels.removed_count) : [],
    labels ? labelList("gained", labels.added, labels.added_count) : [],
  ];
  return joined(
    facts.filter((fact) => fact.length > 0),
    "; ",
  );
}

/** A value as a reader can tell it from a null, an empty text or one with spaces around it. */
export function cell(value: string | null): string {
  if (value === null) return "null";
  const text = shorten(value, LONGEST_VALUE);
  return /^$|^\s|\s$|^null$/.test(text) ? `"${text}"` : text;
}

/** Which row an example is from. */
export const rowOf = ({ key, line }: ValueChange): string =>
  key.length > 0 ? key.map(cell).join(", ") : line ? `line ${line}` : "";

/** What a reviewer should see first: a pattern, a deletion, then the largest share of rows lost or changed. */
function interest({ status, rows, columns }: TableChange): number {
  if (status !== "edited") return { deleted: 2, added: -1, same: -2 }[status];
  const share = ((rows.removed ?? 0) + (rows.changed ?? 0)) / Math.max(1, rows.before ?? 0);
  return Math.min(share, 1) + (columns.some(({ pattern, status }) => pattern || status) ? 3 : 0);
}

export const byInterest = (changes: TableChange[]): TableChange[] =>
  changes.toSorted((a, b) => interest(b) - interest(a));

function commonFolder(tables: TableChange[]): string {
  let folder = folderPrefix(tables[0]?.file ?? "");
  for (const { file } of tables) while (!file.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}

/** "96 new files in `daily/`: 9,600 rows" */
function totalOf(tables: TableChange[], isRest: boolean): Piece[] {
  const status = tables[0]?.status ?? "edited";
  const sum = (field: keyof TableChange["rows"]) => tables.reduce((all, { rows }) => all + (rows[field] ?? 0), 0);
  const kind = { added: "new", deleted: "deleted", edited: "edited", same: "rewritten" }[status];
  const changed = counted({ added: sum("added"), removed: sum("removed"), changed: sum("changed") });
  const rows = {
    added: count(sum("after"), "row"),
    deleted: count(sum("before"), "row"),
    same: "same rows",
    edited: [rowsInAll({ before: sum("before"), after: sum("after") }), changed].filter(Boolean).join(": "),
  }[status];
  const folder = commonFolder(tables);
  const about = tables.some(({ inexact }) => inexact) ? "about " : "";
  const files = count(tables.length, `${isRest ? "more " : ""}${kind} file`);
  return [files, ...(folder ? [" in ", literal(folder)] : []), `: ${about}${rows}`];
}

/** One screen for any number of files: a line for those that matter most, and the totals of the others. */
export function overview(changes: TableChange[]): { tables: TableChange[]; totals: Piece[][] } {
  const sorted = byInterest(changes);
  if (sorted.length <= MOST.lines) return { tables: sorted, totals: [] };
  const kinds = [...groupBy(sorted, ({ status }) => status)];
  // An edit has something of its own to say. A hundred new files do not.
  const shown = kinds.map(([status, tables]) =>
    tables.length <= MOST.labels ? tables.length : status === "edited" ? MOST.lines / 2 : 0,
  );
  return {
    tables: kinds.flatMap(([, tables], at) => tables.slice(0, shown[at])),
    totals: kinds.flatMap(([, tables], at) =>
      tables.length > (shown[at] ?? 0) ? [totalOf(tables.slice(shown[at]), shown[at] !== 0)] : [],
    ),
  };
}

/** The tables that are shown with their columns: all of a few, or else a few edited ones among many others. */
export function shownInFull(changes: TableChange[]): Set<TableChange> {
  const edited = changes.filter(({ status }) => status === "edited");
  return new Set([changes, edited].find(({ length }) => length <= MOST.inFull));
}

/** A table's line, where its columns get none of their own. */
export function tableLine(table: TableChange): Piece[] {
  const columns = changedColumns(table);
  const names = columns.length > 0 ? ["; in ", ...columnNames({ ...table, columns }, MOST.labels)] : [];
  return [...tableName(table), ": ", ...tableSummary(table), ...names];
}
