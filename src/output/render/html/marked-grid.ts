// A dataset's grid with its findings laid over it, so that the two cannot disagree.

import { checkFor } from "../../../gate/checks/index.js";
import { type Grid, typeIn } from "../../../model/grid.js";
import type { Row } from "../../../model/report/report.js";
import type { TypeName } from "../../../model/types.js";
import { groupBy, obtain } from "../../../support/collections.js";
import { labelOf } from "../wording.js";

export interface Cell {
  /** Null where the files lack the column. */
  type: TypeName | null;
  isMarked: boolean;
  /** What is wrong, where the type does not show it. */
  note?: string | undefined;
}

/** Reads as "`text` in 3 files`after`", so that the page can count the files that its filter leaves. */
export interface Status {
  text: string;
  variants?: number[];
  after?: string;
}

export interface MarkedColumn {
  name: string;
  status: Status[];
  /** One for each variant. */
  cells: Cell[];
}

export interface MarkedGrid {
  /** Each variant's files. */
  variants: string[][];
  columns: MarkedColumn[];
  /** The variant that the others were compared with, if they had no baseline. */
  reference?: number;
}

/** The grid's line for findings about no one column. */
const WHOLE_FILE = "(whole file)";

/** Files of one variant that have the same findings. */
interface Part {
  variant: number;
  files: string[];
  rows: Set<Row>;
}

function howItVaries(cells: Cell[], after = ""): Status | undefined {
  const lacking = cells.flatMap(({ type }, at) => (type === null ? at : []));
  if (lacking.length > 0) return { text: "missing", variants: lacking, after };
  return cells.some(({ type }) => type !== cells[0]?.type) ? { text: `type varies${after}` } : undefined;
}

const isDrop = (row: Row): boolean => row.drift_status === "DROPPED_COLUMN";
const isRetype = (row: Row): boolean => row.drift_status === "DATA_TYPE_MUTATION";
const showsInType = (row: Row): boolean => isDrop(row) || isRetype(row) || row.drift_status === "NEW_COLUMN";

/** For files that are held to each other: what differs from the variant that has no findings is marked. */
export function againstEachOther(grid: Grid, rows: Row[]): MarkedGrid {
  const variants = grid.variants.map(({ files }) => files);
  const differing = new Set(rows.filter(showsInType).flatMap(({ files }) => files));
  const reference = Math.max(
    0,
    variants.findIndex(([file = ""]) => !differing.has(file)),
  );
  const columns = grid.columns.map((column) => {
    const cells = variants.map((_, at) => ({
      type: typeIn(column, at),
      isMarked: typeIn(column, at) !== typeIn(column, reference),
    }));
    return { name: column.name, status: [howItVaries(cells) ?? { text: "consistent" }], cells };
  });
  return { variants, columns, reference };
}

/** By a finding's id, or its id and its aspect or constraint. */
const NOTES: Record<string, string> = {
  "VALUE_DRIFT.key": "key repeats",
  "VALUE_DRIFT.label": "a label is gone",
  "VALUE_DRIFT.scale": "scale changed",
  "VALUE_DRIFT.rows": "row count changed",
  "VALUE_DRIFT.nulls": "nulls appeared",
  "VALUE_DRIFT.gap": "follows a gap",
  "VALUE_DRIFT.copy": "copy of another file",
  "VALUE_DRIFT.orphans": "refers to nothing",
  "VALUE_DRIFT.yaml": "needs quotes",
  "VALUE_DRIFT.swap": "values swapped",
  "VALUE_DRIFT.time": "times shifted",
  "VALUE_DRIFT.constant": "one value throughout",
  "VALUE_DRIFT.sentinel": "a number stands for null",
  "VALUE_DRIFT.marker": "text stands for null",
  "VALUE_DRIFT.ids": "ids replaced",
  "VALUE_DRIFT.accents": "letters mangled",
  "VALUE_DRIFT.dates": "names became dates",
  VALUE_DRIFT: "values changed",
  "CONSTRAINT_VIOLATION.key": "key repeats or is null",
  "CONSTRAINT_VIOLATION.unique": "values repeat",
  "CONSTRAINT_VIOLATION.values": "a value is not allowed",
  "CONSTRAINT_VIOLATION.min": "below the minimum",
  "CONSTRAINT_VIOLATION.max": "above the maximum",
  "CONSTRAINT_VIOLATION.pattern": "breaks the pattern",
  "CONSTRAINT_VIOLATION.references": "refers to nothing",
  "CONSTRAINT_VIOLATION.minRows": "too few rows",
  NULL_IN_REQUIRED_COLUMN: "holds a null",
  EMPTY_COLUMN: "only nulls",
  COLUMN_ORDER: "moved",
  RULE_VIOLATION: "breaks a rule",
  IRREGULAR_FILE: "irregular",
};

function noteOf({ drift_status: id, aspect, constraint }: Row): string {
  if (id === "FORMAT_CHANGED")
    return `${aspect}${/^(name|date|number)$/.test(aspect ?? "") ? " spelling" : ""} changed`;
  const meaning = () =>
    checkFor(id)
      .meaning.replace(/^./, (first) => first.toLowerCase())
      .replace(/\.$/, "");
  return NOTES[`${id}.${aspect ?? constraint}`] ?? NOTES[id] ?? meaning();
}

/** One variant holds CSV files of whole numbers and of fractions alike, though only some may break the contract. */
function splitByFindings({ variants }: Grid, rows: Row[]): Part[] {
  const byFile = new Map<string, number[]>();
  for (const [at, row] of rows.entries()) for (const file of row.files) obtain(byFile, file, () => []).push(at);
  return variants.flatMap(({ files }, variant) =>
    Array.from(groupBy(files, (file) => String(byFile.get(file))).values(), (alike) => ({
      variant,
      files: alike,
      rows: new Set(byFile.get(alike[0] ?? "")?.flatMap((at) => rows[at] ?? [])),
    })),
  );
}

/** The findings by the grid's name for their column, which `ignoreCase` lets differ from the contract's. */
function byGridName({ columns }: Grid, rows: Row[]): Map<string, Row[]> {
  const names = new Set(columns.map(({ name }) => name));
  const unexpected = new Set(rows.map((row) => (row.drift_status === "NEW_COLUMN" ? row.column_name : row.renamed_to)));
  const folded = new Map([...names].filter((name) => !unexpected.has(name)).map((name) => [name.toLowerCase(), name]));
  const found = new Map<string, Row[]>();
  for (const row of rows) {
    const whole = row.column_name ?? WHOLE_FILE;
    const own = row.key_columns ?? (row.aspect === "key" && !names.has(whole) ? whole.split(", ") : [whole]);
    for (const name of own)
      obtain(found, names.has(name) ? name : (folded.get(name.toLowerCase()) ?? name), () => []).push(row);
  }
  for (const row of rows) {
    if (isDrop(row) && row.renamed_to !== undefined && !found.has(row.renamed_to)) found.set(row.renamed_to, [row]);
  }
  return found;
}

function statusOf(row: Row, name: string, parts: Part[]): Status {
  const variants = parts.flatMap(({ rows }, at) => (rows.has(row) ? at : []));
  const after = row.excused ? ` (${labelOf(row)})` : "";
  if (row.drift_status === "NEW_COLUMN" || row.renamed_to === name) return { text: "new", variants, after };
  if (isRetype(row)) return { text: `${row.actual_type}`, variants, after: `, not ${row.expected_type}${after}` };
  return { text: isDrop(row) ? "missing" : noteOf(row), variants, after };
}

/** For files that are held to a contract or an older version: a cell is marked where it has a finding. */
export function againstFindings(grid: Grid, all: Row[]): MarkedGrid {
  const read = new Set(grid.variants.flatMap(({ files }) => files));
  const rows = all.filter(
    (row) => (row.severity !== "notice" || row.excused) && row.files.some((file) => read.has(file)),
  );
  const parts = splitByFindings(grid, rows).sort((a, b) => b.files.length - a.files.length);
  const variants = parts.map(({ files }) => files);
  const findings = byGridName(grid, rows);
  const names = new Set(grid.columns.map(({ name }) => name));
  const inNoFile = [...findings].filter(([name, own]) => !names.has(name) && (name === WHOLE_FILE || own.some(isDrop)));
  const absent = inNoFile.map(([name]) => (name === WHOLE_FILE ? { name, type: "" } : { name, types: [] }));

  const columns = [...absent, ...grid.columns].map((column) => {
    const own = findings.get(column.name) ?? [];
    const cells = parts.map(({ variant, rows: found }): Cell => {
      const type = typeIn(column, variant);
      const here = own.filter((row) => found.has(row));
      const note = [...new Set(here.filter((row) => !showsInType(row)).map(noteOf))].join(", ") || undefined;
      const finding = here.find(showsInType);
      if (finding) return { type: isRetype(finding) ? finding.actual_type : type, isMarked: true, note };
      // The grid gives the type that covers them all, which is wrong for the files that kept the expected one.
      const covering = own.find(
        (row) =>
          isRetype(row) &&
          row.actual_type === type &&
          ("type" in column || parts.some((part) => part.variant === variant && part.rows.has(row))),
      );
      return { type: covering?.expected_type ?? type, isMarked: note !== undefined, note };
    });
    const status =
      own.length > 0
        ? own.map((row) => statusOf(row, column.name, parts))
        : [howItVaries(cells, " (allowed)") ?? { text: "as expected" }];
    return { name: column.name, status, cells };
  });
  const isCalm = ({ name }: MarkedColumn): number => Number(!findings.has(name));
  return { variants, columns: columns.sort((a, b) => isCalm(a) - isCalm(b)) };
}
