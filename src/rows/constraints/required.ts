// Where no statistics count the nulls, `required` is checked on the rows.
import { folderRows } from "../../formats/batch/table-rows.js";
import { unprovenRequired } from "../../formats/binary/nulls.js";
import { type Batch, type BatchColumn, batchColumns, Tag } from "../../model/batch.js";
import type { Column } from "../../model/types.js";
import { FlaggedFile, type FlaggedOptions, flaggedName } from "../rules/flagged.js";
import { type RuleTable, rowsOf } from "../rules/table.js";
import { FlaggedRows } from "./flagged-rows.js";
import { TypedTable } from "./typed-table.js";

export interface NullRows {
  /** The schema's column or field. */
  column: Column;
  rows: number;
  flaggedFile: string;
}

/** Of a Delta or Iceberg table's files, only those whose statistics leave it open are read. */
async function withUnprovenFiles(table: RuleTable, unproven: Column[][]): Promise<RuleTable> {
  const { schema } = table;
  const live = await table.liveFiles?.();
  if (!live) return table;
  const files = live.files.filter(({ filled }) =>
    unproven.some(([column, member]) => member || !filled.has(schema.columns.indexOf(column as Column))),
  );
  return { ...table, rows: async () => folderRows(async () => ({ ...live, files }), schema) };
}

/** The rows that hold a null in a field. `parent` is the struct around it, whose null is not the field's. */
function rowsWithNull(batch: Batch, field: number, parent: number): Uint32Array {
  const { tags, offsets, length } = batch.column(field);
  if (!tags.subarray(0, length).includes(Tag.NULL)) return new Uint32Array(0);
  const around = parent < 0 ? undefined : batch.column(parent).tags;
  const rows: number[] = [];
  for (let row = 0; row < batch.rows; row++) {
    let cell = offsets ? (offsets[row] as number) : row;
    const end = offsets ? (offsets[row + 1] as number) : row + 1;
    while (cell < end && (tags[cell] !== Tag.NULL || around?.[cell] === Tag.NULL)) cell++;
    if (cell < end) rows.push(row);
  }
  return Uint32Array.from(rows);
}

/** The required columns and fields that hold a null, though nothing in the schema says so. */
export async function nullsInRequired(whole: RuleTable, options: FlaggedOptions): Promise<NullRows[]> {
  const unproven = unprovenRequired(whole.schema.columns, whole.dataset.columns);
  const table = await withUnprovenFiles(whole, unproven);
  const all = batchColumns(table.schema.columns);
  const placeOf = (columns: readonly BatchColumn[], column?: Column) =>
    columns.findIndex(({ path }) => path.at(-1) === column);
  const nullRows = (batch: Batch, columns: readonly BatchColumn[], chain: Column[]) =>
    rowsWithNull(
      batch,
      placeOf(columns, chain.at(-1)),
      chain.at(-2)?.type === "Struct" ? placeOf(columns, chain.at(-2)) : -1,
    );

  const needed = all.filter(({ path }) => unproven.some((chain) => chain.slice(-2).includes(path.at(-1) as Column)));
  const broken = new Set<Column[]>();
  for await (const batch of (await rowsOf(table)).batches(needed)) {
    for (const chain of unproven)
      if (!broken.has(chain) && nullRows(batch, needed, chain).length > 0) broken.add(chain);
  }
  if (broken.size === 0) return [];

  // Under the contract's types, a value that does not fit would be shown as a null.
  const typed = new TypedTable({ ...table, dataset: { ...table.dataset, columns: [] } });
  const found = unproven
    .filter((chain) => broken.has(chain))
    .map((chain) => {
      const name = all[placeOf(all, chain.at(-1))]?.name ?? "";
      const file = new FlaggedFile(flaggedName(table.datasetName, table.path, { name, sql: "" }), options);
      return { chain, flagged: new FlaggedRows(typed.columns, [], file) };
    });
  try {
    for await (const batch of typed.batches(typed.columns)) {
      for (const { chain, flagged } of found) {
        for (const row of flagged.rowsOf(batch, nullRows(batch.batch, batch.stored, chain))) flagged.add(row);
      }
    }
    return found.map(({ chain, flagged }) => ({
      column: chain.at(-1) as Column,
      rows: flagged.all.count,
      flaggedFile: flagged.file.keep(),
    }));
  } finally {
    for (const { flagged } of found) flagged.file.discard();
  }
}
