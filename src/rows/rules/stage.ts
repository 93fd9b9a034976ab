// Puts a table's rows where DuckDB can read them: a Parquet file as a copy, and any other as text, from its batches.

import { closeSync, writeFileSync } from "node:fs";
import { jsonSpellerOf, spellerOf } from "../../formats/batch/nested.js";
import { type Batch, type BatchColumn, isContainer, type TableRows, Tag } from "../../model/batch.js";
import { DAY_MS } from "../../model/duration.js";
import { type Column, isTableFormat } from "../../model/types.js";
import { fits, Kind, mergeValues, NO_VALUES, type Values } from "../../model/values.js";
import type { ByteSource } from "../../support/bytes.js";
import { sqlText } from "../../support/sql.js";
import {
  batchColumnsFor,
  EXACT_NUMBER,
  FILE_COLUMN,
  paired,
  type RuleColumns,
  STAGED_LINE,
  type Staging,
  spoiltFloats,
  stagedName,
} from "./columns.js";
import { openAnew, type StagedColumn, StagedFile } from "./staged-file.js";

/** Gives the next file to stage, or nothing when the bytes so far are enough. */
type Supply<T> = (stagedBytes: number) => Promise<T> | undefined;

/** Files in the engine's folder, with the same rows as the data files. */
export interface Staged extends Staging {
  /** The SQL that reads it, after FROM. */
  from: string;
  /** A SELECT of each row's `line`, in order. */
  lines?: string;
  /** Some columns were left out, and are null. */
  isPartial?: boolean;
}

function digitsOf(text: string | null): Values {
  const [, whole, fraction = "", exponent] = /^[+-]?(\d*)(?:\.(\d*))?(e[+-]?\d+)?$/i.exec(text ?? "") ?? [];
  if (!whole && !fraction) return NO_VALUES;
  const kinds = exponent ? Kind.FLOAT : Kind.FRACTION;
  return { ...NO_VALUES, kinds, digits: whole?.length ?? 0, scale: fraction.length };
}

/** Stages like tables, of which `first` is one. Only the columns for which `isNeeded` holds are read. */
export async function stageBatches(
  path: string,
  first: RuleColumns,
  isNeeded: (name: string) => boolean,
  next: Supply<{ rows: TableRows; layout: RuleColumns }>,
): Promise<Staged> {
  const file = new StagedFile(path);
  const [lines, owners] = [file.column(STAGED_LINE, "number"), file.column("file", "number")];
  const isTable = isTableFormat(first.schema.format);
  const targets = paired(first).map(({ name, column }, place) =>
    isNeeded(name) && !(isTable && column.type === "Variant") ? file.column(stagedName(place), "text") : undefined,
  );
  const staging = { numbers: new Map(spoiltFloats(first).map((place) => [place, NO_VALUES])), hasLongTimes: false };
  let [files, hasLines] = [0, false];
  try {
    for (let table = await next(0); table; files++, table = await next(file.bytes)) {
      const columns = batchColumnsFor(table.layout).filter(({ places: [place = 0] }) => targets[place]);
      for await (const batch of table.rows.batches(columns)) {
        hasLines ||= batch.lineOf !== undefined;
        lines.addNumbers(batch.rows, batch.lineOf);
        owners.addNumbers(batch.rows, files > 0 ? () => files : undefined);
        for (const [index, { places }] of columns.entries()) {
          const target = places.length === 1 ? targets[places[0] as number] : undefined;
          if (target) stageColumn(target, batch, columns, index, table.layout, staging);
        }
        file.endRows();
      }
    }
    file.finish();
  } finally {
    file.close();
  }
  const stored = `read_parquet(${sqlText(path)}, hive_partitioning = false)`;
  const list = targets.map((target, place) => `${target ? "" : "NULL::VARCHAR AS "}${stagedName(place)}`);
  return {
    ...staging,
    from: `(SELECT ${[`coalesce(file, 0)::BIGINT AS ${FILE_COLUMN}`, STAGED_LINE, ...list].join(", ")} FROM ${stored})`,
    isText: true,
    lines: hasLines ? `SELECT ${STAGED_LINE}::BIGINT AS line FROM ${stored}` : undefined,
    isPartial: paired(first).some(({ name }) => !isNeeded(name)),
  };
}

function stageColumn(
  target: StagedColumn,
  batch: Batch,
  columns: BatchColumn[],
  index: number,
  { schema }: RuleColumns,
  staging: { numbers: Map<number, Values>; hasLongTimes: boolean },
): void {
  const column = columns[index] as BatchColumn;
  const { values } = column.path[0] as Column;
  const [place = 0] = column.places;
  const { tags, numbers, ranges, bytes } = batch.column(index);
  const isJson = column.type === "Union" || (column.type === "Json" && values !== undefined && !schema.positional);
  const spell = isJson ? jsonSpellerOf(batch, columns, index) : spellerOf(batch, columns, index);
  const measured = staging.numbers.get(place);
  // In these formats a value that the kernel has read keeps its bytes, which SQL casts alike.
  const keepsSpelling =
    values &&
    schema.format !== "xlsx" &&
    fits(values, column.type === EXACT_NUMBER ? "Float64" : column.type) &&
    !isContainer(column);
  const isCopied = (tag: number) => !isJson && !measured && (tag === Tag.TEXT || keepsSpelling);
  let seen = measured ?? NO_VALUES;
  for (let row = 0; row < batch.rows; row++) {
    const tag = tags[row] as number;
    const start = ranges[2 * row] as number;
    const end = ranges[2 * row + 1] as number;
    if (tag === Tag.TIME && (numbers[row] as number) >= DAY_MS) staging.hasLongTimes = true;
    if (tag === Tag.NULL) target.addNull();
    else if (isCopied(tag) && (end > start || tag === Tag.TEXT)) target.addBytes(bytes, start, end);
    else {
      const text = spell(row) as string;
      target.addText(tag === Tag.NUMBER && !isJson ? text.toLowerCase() : text);
      if (measured) seen = mergeValues(seen, digitsOf(text));
    }
  }
  if (measured) staging.numbers.set(place, seen);
}

/** The engine can open nothing outside its folder, so even a local file is copied. Gives the number of bytes. */
export async function copyInto(path: string, source: ByteSource): Promise<number> {
  const file = openAnew(path);
  let bytes = 0;
  try {
    const whole = source.whole?.();
    for await (const chunk of whole ? [whole] : source.chunks()) {
      writeFileSync(file, chunk);
      bytes += chunk.length;
    }
  } finally {
    source.close();
    closeSync(file);
  }
  return bytes;
}

export async function stageParquet(stem: string, width: number, next: Supply<ByteSource>): Promise<Staged> {
  const paths: string[] = [];
  for (let bytes = 0, source = await next(0); source; source = await next(bytes)) {
    const path = `${stem}-${paths.length}.parquet`;
    paths.push(sqlText(path));
    bytes += await copyInto(path, source);
  }
  const rows = `read_parquet([${paths.join(", ")}], hive_partitioning = false)`;
  const names = Array.from({ length: width }, (_, place) => stagedName(place)).join(", ");
  const from =
    paths.length > 1
      ? `(SELECT file_index::BIGINT, * FROM ${rows}) staged(${FILE_COLUMN}, ${names})`
      : `${rows} staged(${names})`;
  return { from, isText: false };
}
