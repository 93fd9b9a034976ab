// A declared table's files, read as the declaring tool reads them.

import { VectorBuilder } from "../../formats/batch/builder.js";
import { cellText, pickRows, rangeText } from "../../formats/batch/cells.js";
import type { ReadOptions } from "../../formats/reader.js";
import type { DataFile } from "../../gate/discover/find.js";
import type { Run } from "../../gate/engine/run.js";
import { type Batch, batchColumns, isContainer, type TableRows, Tag, type Vector } from "../../model/batch.js";
import type { TableScan } from "../../model/scan.js";
import { type Column, cleanName, isDelimited } from "../../model/types.js";
import { comparedAs } from "../../rows/constraints/declared.js";
import { valuesVector } from "../../rows/constraints/typed-table.js";
import type { RuleTable } from "../../rows/rules/table.js";
import { TEXT } from "./cell-types.js";
import type { CellType, DeclaredField, DeclaredTable } from "./table.js";

/** A double holds every number that is written in so few characters. */
const SHORT_NUMBER = 15;

/** A field, and the file's column that it describes. */
export interface Bound {
  field: DeclaredField;
  column: Column;
  place: number;
  type: CellType;
}

/** By name; and where only order counts, or neither side has the other's name, by position. */
function bind({ fields, fieldsMatch }: DeclaredTable, columns: Column[], isByPosition: boolean): Map<string, Bound> {
  const places = new Map<DeclaredField, number>();
  const taken = new Set<number>();
  const take = (field: DeclaredField, place: number | undefined): void => {
    if (place === undefined || places.has(field) || taken.has(place) || !columns[place]) return;
    places.set(field, place);
    taken.add(place);
  };
  for (const spell of isByPosition ? [] : [cleanName, (name: string) => cleanName(name).toLowerCase()]) {
    const byName = new Map(columns.map(({ name }, place) => [spell(name), place] as const).reverse());
    for (const field of fields) take(field, byName.get(spell(field.name)));
  }
  if (isByPosition || (fieldsMatch === "exact" && fields.length === columns.length))
    for (const [place, field] of fields.entries()) take(field, place);
  return new Map(
    Array.from(places, ([field, place]) => [
      field.name,
      { field, place, column: columns[place] as Column, type: field.types[0] ?? TEXT },
    ]),
  );
}

export class DeclaredFile {
  /** By the field's name. */
  readonly bound: Map<string, Bound>;
  /** Its cells are text, so each is what the declaration makes of it. */
  readonly isText: boolean;

  constructor(
    readonly table: DeclaredTable,
    readonly scan: TableScan,
    private readonly rows: TableRows,
    readonly isByPosition: boolean,
  ) {
    this.isText = isDelimited(scan.schema);
    this.bound = bind(table, scan.schema.columns, isByPosition);
  }

  /** Nothing if its rows cannot be read, or it is not known which of its tables is meant. */
  static async open(
    table: DeclaredTable,
    file: DataFile,
    run: Run,
    isLaterPart = false,
  ): Promise<DeclaredFile | undefined> {
    const pins = Object.entries(table.settings).filter(([, value]) => value !== undefined);
    const { delimiter, quote, encoding } = run.settings.text;
    const options: ReadOptions = {
      ...{ delimiter, quote, encoding, ...Object.fromEntries(pins) },
      ...{ nullValues: [], footer: 0, keepFaults: true, skipsSpellings: true },
    };
    const open = async (how: ReadOptions, isByPosition: boolean) => {
      const scans = await run.reader.tables({ ...file, mustBeData: true }, how);
      const scan = scans.find(({ schema }) =>
        table.sheet === undefined ? scans.length === 1 : (schema.table ?? table.sheet) === table.sheet,
      );
      const rows = scan && (await run.reader.rows(file, scan.schema, how));
      return rows && new DeclaredFile(table, scan, rows, isByPosition);
    };
    const opened = await open(options, table.fieldsMatch === "position");
    // The parts of a resource may or may not repeat its header.
    const hasHeader = opened?.bound.values().next().value?.column.name === opened?.bound.keys().next().value;
    return isLaterPart && !(hasHeader && opened?.bound.size) ? open({ ...options, header: false }, true) : opened;
  }

  /** Batches of the file's columns at these places, without comments. A text file's cells are as written. */
  async *batches(places: number[]): AsyncGenerator<Batch> {
    const { commentPrefix, commentLines = [] } = this.table;
    const hasComments = this.isText && (commentPrefix !== undefined || commentLines.length > 0);
    const all = batchColumns(this.scan.schema.columns).filter(({ path }) => path.length === 1);
    const columns = [...places, ...(hasComments ? [0] : [])].flatMap((place) => {
      const column = all[place];
      return column?.path[0]?.values && !isContainer(column) && this.scan.schema.format !== "xlsx"
        ? { ...column, type: "Utf8" }
        : (column ?? []);
    });
    let firstRow = 0;
    for await (const batch of this.rows.batches(columns)) {
      if (!hasComments) {
        yield batch;
        continue;
      }
      const first = batch.column(places.length);
      const isComment = (row: number) =>
        commentLines.includes(batch.lineOf?.(row) ?? 0) ||
        (commentPrefix !== undefined && rangeText(first, row).startsWith(commentPrefix));
      const kept = Uint32Array.from({ length: batch.rows }, (_, row) => row).filter((row) => !isComment(row));
      yield {
        rows: kept.length,
        firstRow,
        column: (index, picked) => batch.column(index, picked?.map((row) => kept[row] as number) ?? kept),
        lineOf: (row) => batch.lineOf?.(kept[row] as number) ?? 0,
      };
      firstRow += kept.length;
    }
  }

  /** A cell's text, or null where the format itself holds a null. */
  textOf(vector: Vector, cell: number, { column }: Bound): string | null {
    const tag = vector.tags[cell];
    if (tag === Tag.NULL) return this.isText ? "" : null;
    return tag === Tag.TEXT ? rangeText(vector, cell) : cellText(vector, cell, column.type);
  }

  /** A value that a format stores with a type of its own is not held to how text spells one. */
  cast(text: string, tag: number | undefined, { type }: Bound): string | undefined {
    const value = type.cast(text);
    if (value !== undefined || this.isText) return value;
    const family = comparedAs(type.type);
    const isKin =
      family === "moment"
        ? tag === Tag.MOMENT || tag === Tag.TIME
        : family === "boolean"
          ? /^(true|false)$/.test(text)
          : false;
    return isKin || tag === Tag.NESTED ? text : undefined;
  }

  /** The cells as values of their type. One that does not fit has a finding of its own, and is null here. */
  private typed(vector: Vector, bound: Bound, builder: VectorBuilder): Vector {
    const { type } = bound.type;
    const family = comparedAs(type);
    builder.reset().reserve(vector.length);
    for (let cell = 0; cell < vector.length; cell++) {
      const text = this.textOf(vector, cell, bound);
      const value = text === null || bound.field.isNull(text) ? undefined : this.cast(text, vector.tags[cell], bound);
      if (value === undefined) builder.addNull();
      else if (family === "text") builder.addText(value);
      else if (family === "number" && value.length <= SHORT_NUMBER) builder.add(Tag.NUMBER, Number(value) + 0);
      else if (type === "Date32") builder.add(Tag.MOMENT, Date.parse(value.slice(0, 10)));
      else builder.addCell(valuesVector([value], type), 0);
    }
    return builder.finish();
  }

  /** The file as the constraints read it: these fields under their own names and types, and other columns as text. */
  forConstraints(datasetName: string, typed: Set<string>): RuleTable {
    const { schema, path } = this.scan;
    const byPlace = new Map(
      [...this.bound.values()].filter(({ field }) => typed.has(field.name)).map((each) => [each.place, each]),
    );
    const columns = schema.columns.map(({ name }, place) => {
      const bound = byPlace.get(place);
      return { name: bound?.field.name ?? name, type: bound?.type.type ?? "Utf8", nullable: true };
    });
    const asText = (vector: Vector, { type }: Column) =>
      this.isText
        ? vector
        : valuesVector(
            Array.from({ length: vector.length }, (_, cell) => cellText(vector, cell, type)),
            "Utf8",
          );
    const file = this;
    const rows: TableRows = {
      columns: batchColumns(columns),
      async *batches(asked) {
        const places = asked.map((column) => column.places[0] as number);
        const builders = places.map(() => new VectorBuilder());
        for await (const batch of file.batches(places)) {
          const made: Vector[] = [];
          const column = (index: number, picked?: Uint32Array): Vector => {
            const bound = byPlace.get(places[index] as number);
            if (!bound) return asText(batch.column(index, picked), schema.columns[places[index] as number] as Column);
            made[index] ??= file.typed(batch.column(index), bound, builders[index] as VectorBuilder);
            return picked ? pickRows(made[index], picked) : made[index];
          };
          yield { rows: batch.rows, firstRow: batch.firstRow, column, lineOf: batch.lineOf?.bind(batch) };
        }
      },
    };
    return {
      ...{ datasetName, path, dataset: { files: [], columns }, ignoreCase: false, readOptions: {} },
      schema: { format: schema.format, positional: schema.positional, columns },
      rows: async () => rows,
      open: () => Promise.reject(new Error("A declared table is read only by its rows.")),
    };
  }
}
