// The values that do not fit their column's type. The scanners stop at the first, so a failing file's rows are read again.

import { cellText, MS_IN_DAY } from "../../formats/batch/cells.js";
import { classifierFor } from "../../formats/text/classify.js";
import { Tag, type Vector } from "../../model/batch.js";
import type { Waiver } from "../../model/contract.js";
import type { Change } from "../../model/report/change.js";
import type { TableScan } from "../../model/scan.js";
import { childPath, type TypeName } from "../../model/types.js";
import { familyOf } from "../../model/unify.js";
import { fits } from "../../model/values.js";
import { MOST_FINGERPRINTS, shortHash } from "../../rows/rules/fingerprints.js";
import type { ColumnSpec } from "../checks/expectation.js";
import { compare } from "../checks/index.js";
import type { DataFile } from "../discover/find.js";
import type { Job, Predecessor } from "./job.js";
import { readOptionsOf } from "./read-options.js";
import type { Run } from "./run.js";

/** With more, the column has another type, and its finding goes without a count. */
const MOST_MISFITS = 10_000;

/** By value and not by line, so that rows may move. Equal cells are numbered, so one more is new. Waivers store these. */
function fingerprintsOf(cells: string[]): string[] {
  const sorted = cells.toSorted();
  if (cells.length > MOST_FINGERPRINTS) return [`all-${cells.length}-${shortHash(JSON.stringify(sorted))}`];
  return sorted.map((text, at) => shortHash(`${text} ${at - sorted.indexOf(text)}`)).sort();
}

/** For a cell that the reader has parsed. */
function holds(type: TypeName, { tags, numbers }: Vector, cell: number): boolean {
  const [tag, number = 0] = [tags[cell], numbers[cell]];
  if (tag === Tag.NUMBER || tag === Tag.LONG_NUMBER)
    return familyOf(type) === "number" && (Number.isInteger(number) || !/^U?Int/.test(type));
  if (tag === Tag.MOMENT) return type.startsWith("Timestamp") || (type.startsWith("Date") && number % MS_IN_DAY === 0);
  if (tag === Tag.TIME) return type.startsWith("Time(");
  return tag === Tag.BOOLEAN ? type === "Boolean" : tag === Tag.NESTED && /^(Struct|List|Map)$/.test(type);
}

/** The cells of one column that do not fit the type, and how many do. Nothing if there are too many, or no rows. */
async function misfitsIn(
  file: DataFile,
  { schema }: TableScan,
  { column_name, expected_type }: Change,
  job: Job,
  run: Run,
) {
  const options = { ...readOptionsOf(job, run.settings), profile: undefined };
  const rows = await run.reader.rows(file, schema, options);
  const column = rows?.columns.find(({ name }) => name === column_name);
  if (!rows || !column || expected_type === null) return undefined;
  const type = expected_type;
  const classifier = classifierFor(options);
  // In JSON, "1" is no number.
  const mayBeText = schema.positional || !(familyOf(type) === "number" || type === "Boolean");
  // By each of the two ways to read `1,234` and `01/02/2024`.
  const misfits: [string[], string[]] = [[], []];
  let filled = 0;
  for await (const batch of rows.batches([{ ...column, type: type === "Utf8" ? column.type : type }])) {
    const vector = batch.column(0);
    for (let cell = 0; cell < vector.length; cell++) {
      if (vector.tags[cell] === Tag.NULL) continue;
      filled++;
      if (holds(type, vector, cell)) continue;
      const text = cellText(vector, cell, type) ?? "";
      const isText = mayBeText && vector.tags[cell] === Tag.TEXT;
      for (const way of [0, 1] as const)
        if (!isText || !fits(classifier.classify(text, way), type)) misfits[way].push(text);
    }
    if (misfits.every(({ length }) => length > MOST_MISFITS)) return undefined;
  }
  const [fewer = [], more = []] = misfits.sort((a, b) => a.length - b.length);
  const cells = fewer.length > 0 ? fewer : more;
  return cells.length > 0 ? { cells, fitting: filled - cells.length } : undefined;
}

/** Counts the values that do not fit. Where most do fit, the type has not changed, and a waiver is for those cells alone. */
export async function withMisfits(change: Change, table: TableScan, job: Job, run: Run): Promise<Change> {
  const found = await misfitsIn(job.file, table, change, job, run);
  if (!found) return change;
  const { cells, fitting } = found;
  return { ...change, misfits: cells.length, ...(cells.length <= fitting && { fingerprints: fingerprintsOf(cells) }) };
}

function retyped(
  columns: ColumnSpec[],
  types: Map<string, TypeName>,
  parent?: { path: string; type: TypeName },
): ColumnSpec[] {
  return columns.map((column) => {
    const path = parent ? childPath(parent.path, parent.type, column.name) : column.name;
    const fields = column.fields && retyped(column.fields, types, { path, type: column.type });
    return { ...column, fields, type: types.get(path) ?? column.type };
  });
}

/**
 * Cells that were waived make the older file's column look like text. This gives the column back the type that their
 * waiver records, for as long as they are all that does not fit.
 */
export async function withWaivedTypes(
  predecessor: Predecessor,
  waivers: Waiver[],
  job: Job,
  run: Run,
): Promise<Predecessor> {
  const { table, expectation, wasThere } = predecessor;
  const types = new Map(waivers.map(({ column = "", expected = "" }) => [column, expected]));
  const waived = new Set(waivers.flatMap(({ rows = [] }) => rows));
  for (const change of compare({ ...expectation, columns: retyped(expectation.columns, types) }, table)) {
    if (change.drift_status !== "DATA_TYPE_MUTATION" || !types.has(change.column_name ?? "")) continue;
    const found = await misfitsIn(table.file, table, change, job, run);
    if (!found || !fingerprintsOf(found.cells).every((each) => waived.has(each)))
      types.delete(change.column_name ?? "");
  }
  const isKept = ({ drift_status, column_name }: Change) =>
    drift_status === "DATA_TYPE_MUTATION" && types.has(column_name ?? "");
  return {
    ...predecessor,
    expectation: { ...expectation, columns: retyped(expectation.columns, types) },
    wasThere: (path, change) => !isKept(change) && wasThere?.(path, change),
  };
}
