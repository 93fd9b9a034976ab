// The values that do not fit their column's type. The scanners stop at the first, so a failing file's rows are read again.

import { cellsOfType, cellText } from "../../formats/batch/cells.js";
import { classifierFor } from "../../formats/text/classify.js";
import { Tag, type Vector } from "../../model/batch.js";
import { mapColumns } from "../../model/columns.js";
import type { Waiver } from "../../model/contract.js";
import type { Change } from "../../model/report/change.js";
import type { TableScan } from "../../model/scan.js";
import type { TypeName } from "../../model/types.js";
import { familyOf } from "../../model/unify.js";
import { fits } from "../../model/values.js";
import { fingerprintsFrom, MOST_FINGERPRINTS } from "../../rows/rules/fingerprints.js";
import type { ColumnSpec } from "../checks/expectation.js";
import { compare } from "../checks/index.js";
import type { DataFile } from "../discover/find.js";
import type { Job, Predecessor } from "./job.js";
import { readOptionsOf } from "./read-options.js";
import type { Run } from "./run.js";

/** With more, the column has another type, and its finding goes without a count. */
const MOST_MISFITS = 10_000;

/** By value and not by line, so that rows may move. */
const fingerprintsOf = (cells: string[]): string[] =>
  fingerprintsFrom(
    cells.length > MOST_FINGERPRINTS ? { count: cells.length, sum: JSON.stringify(cells.toSorted()) } : cells,
  );

/** The cells of one column that do not fit its type. */
class Misfits {
  /** By each of the two ways to read `1,234` and `01/02/2024`. */
  private readonly cells: [string[], string[]] = [[], []];
  private filled = 0;

  constructor(
    private readonly type: TypeName,
    private readonly fitsAsText: (text: string, way: 0 | 1) => boolean,
  ) {}

  get areTooMany(): boolean {
    return this.cells.every(({ length }) => length > MOST_MISFITS);
  }

  add(vector: Vector): void {
    const isOfType = cellsOfType(vector, this.type);
    for (let cell = 0; cell < vector.length; cell++) {
      if (vector.tags[cell] === Tag.NULL) continue;
      this.filled++;
      if (isOfType(cell)) continue;
      const text = cellText(vector, cell, this.type) ?? "";
      for (const way of [0, 1] as const)
        if (vector.tags[cell] !== Tag.TEXT || !this.fitsAsText(text, way)) this.cells[way].push(text);
    }
  }

  /** With how many do fit. Nothing if there are too many, or none. */
  result(): { cells: string[]; fitting: number } | undefined {
    const [fewer = [], more = []] = this.cells.toSorted((a, b) => a.length - b.length);
    const cells = fewer.length > 0 ? fewer : more;
    return cells.length > 0 && !this.areTooMany ? { cells, fitting: this.filled - cells.length } : undefined;
  }
}

/** Reads the file once for all the retyped columns. */
async function misfitsIn(file: DataFile, { schema }: TableScan, changes: Change[], job: Job, run: Run) {
  const options = { ...readOptionsOf(job, run.settings), profile: undefined };
  const rows = changes.length > 0 ? await run.reader.rows(file, schema, options) : undefined;
  const columns = new Map(rows?.columns.map((column) => [column.name, column]));
  const classifier = classifierFor(options);
  const wanted = changes.flatMap((change) => {
    const [column, type] = [columns.get(change.column_name ?? ""), change.expected_type];
    if (!column || type === null) return [];
    // In JSON, "1" is no number.
    const mayBeText = schema.positional || !(familyOf(type) === "number" || type === "Boolean");
    const misfits = new Misfits(type, (text, way) => mayBeText && fits(classifier.classify(text, way), type));
    return { change, misfits, column: { ...column, type: type === "Utf8" ? column.type : type } };
  });
  for await (const batch of rows && wanted.length > 0 ? rows.batches(wanted.map(({ column }) => column)) : []) {
    for (const [at, { misfits }] of wanted.entries()) if (!misfits.areTooMany) misfits.add(batch.column(at));
    if (wanted.every(({ misfits }) => misfits.areTooMany)) break;
  }
  return new Map(wanted.map(({ change, misfits }) => [change, misfits.result()]));
}

/** Counts the values that do not fit. Where most do fit, the type has not changed, and a waiver is for those cells alone. */
export async function withMisfits(changes: Change[], retypes: Change[], table: TableScan, job: Job, run: Run) {
  const found = await misfitsIn(job.file, table, retypes, job, run);
  return changes.map((change): Change => {
    const { cells, fitting = 0 } = found.get(change) ?? {};
    if (!cells) return change;
    return {
      ...change,
      misfits: cells.length,
      ...(cells.length <= fitting && { fingerprints: fingerprintsOf(cells) }),
    };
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
  const isKept = ({ drift_status, column_name }: Change) =>
    drift_status === "DATA_TYPE_MUTATION" && types.has(column_name ?? "");
  const retype = (column: ColumnSpec, path: string) => ({ ...column, type: types.get(path) ?? column.type });
  const retyped = () => ({ ...expectation, columns: mapColumns(expectation.columns, retype) });
  const retypes = compare(retyped(), table).filter(isKept);
  const found = await misfitsIn(table.file, table, retypes, job, run);
  for (const change of retypes) {
    const cells = found.get(change)?.cells;
    if (!cells || !fingerprintsOf(cells).every((each) => waived.has(each))) types.delete(change.column_name ?? "");
  }
  return {
    ...predecessor,
    expectation: retyped(),
    wasThere: (path, change) => !isKept(change) && wasThere?.(path, change),
  };
}
