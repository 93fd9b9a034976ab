// A table's rows under its contract: the contract's names and types, and a column for each hive key in its path.
import { VectorBuilder } from "../../formats/batch/builder.js";
import { cellsOfType, cellText } from "../../formats/batch/cells.js";
import { nullVector } from "../../formats/batch/stored.js";
import { addWritten } from "../../formats/batch/written.js";
import { classifierFor } from "../../formats/text/classify.js";
import { type Batch, type BatchColumn, isContainer, Tag, type Vector } from "../../model/batch.js";
import type { ContractColumn } from "../../model/contract.js";
import type { Column, Field, TypeName } from "../../model/types.js";
import { twoMeaningsIn } from "../rules/ambiguities.js";
import { batchColumnsFor, paired, pathColumns, pathText, typingOf } from "../rules/columns.js";
import { columnsFor, type RuleTable, rowsOf } from "../rules/table.js";
import { comparedAs } from "./declared.js";
import { sqlSpeller } from "./sql-text.js";

export interface TypedColumn {
  name: string;
  /** The contract's; or the file's own, where that is another kind of number or timestamp. */
  field: Field;
  /** The file's column, and its place. Absent for a hive key. */
  own?: { column: Column; place: number; agrees: boolean };
  /** A hive key's value. */
  constant?: Vector;
}

/** Canonical text, as a contract or a path gives it. */
export function valuesVector(texts: readonly (string | null)[], type: TypeName): Vector {
  const builder = new VectorBuilder();
  const classifier = classifierFor({ nullValues: [], decimal: "." });
  for (const text of texts) {
    if (text === null) builder.addNull();
    else addWritten(builder, text, comparedAs(type) === "text" && type !== "Uuid" ? "Utf8" : type, classifier);
  }
  return builder.finish();
}

export class TypedTable {
  readonly columns: TypedColumn[];
  private readonly stored: BatchColumn[];
  private readonly unusable: string[];
  private readonly ambiguities: Map<string, string>;

  constructor(readonly table: RuleTable) {
    const { layout, unusable } = columnsFor(table);
    this.unusable = unusable;
    this.ambiguities = twoMeaningsIn(layout);
    this.stored = batchColumnsFor(layout);
    const own = paired(layout).map(({ column, name, field }, place): TypedColumn => {
      const { target, agrees, isKin } = typingOf(column, field);
      return {
        name,
        field: target,
        own: { column, place, agrees: (agrees || isKin) && layout.schema.format !== "sqlite" },
      };
    });
    const keys = pathColumns(layout).map(({ field, partition }) => ({
      name: field.name,
      field,
      constant: valuesVector([pathText(field, partition)], field.type),
    }));
    const encoded = own.filter((each) => each.own?.column.type === "Variant" && layout.schema.format !== "sqlite");
    for (const { name } of encoded) {
      this.ambiguities.set(
        name.toLowerCase(),
        `"${name}" is a Variant, whose values cannot be read. Check another column.`,
      );
    }
    this.columns = [...own.filter((column) => !encoded.includes(column)), ...keys];
  }

  get hasAmbiguities(): boolean {
    return this.ambiguities.size > 0;
  }

  /** Nothing if the table lacks the column or holds it in another shape, which has a finding of its own. */
  find({ name, fields }: ContractColumn): TypedColumn | undefined {
    // A nested member that a file may lack is among `unusable` by its bare name, so only a nested column is held to it.
    if (fields && this.unusable.includes(name.toLowerCase())) return undefined;
    return this.columns.find((column) => column.name === name);
  }

  /** Why the column's values would be a guess, with the fix. */
  ambiguityOf({ name }: ContractColumn): string | undefined {
    return this.ambiguities.get(name.toLowerCase());
  }

  async *batches(columns: readonly TypedColumn[]): AsyncGenerator<TypedBatch> {
    const places = new Set(columns.map(({ own }) => own?.place));
    const exact = this.stored.filter(
      (column) => places.has(column.places[0]) && (column.type !== "Variant" || column.path.length === 1),
    );
    // A float in text is compared as a float, but spelled with every digit.
    const floats = columns.flatMap(({ own, field }) =>
      own?.column.values && field.type.startsWith("Float")
        ? { ...(exact.find(isAt(own.place)) as BatchColumn), type: field.type }
        : [],
    );
    const stored = [...exact, ...floats];
    const { format } = this.table.schema;
    for await (const batch of (await rowsOf(this.table)).batches(stored)) yield new TypedBatch(batch, stored, format);
  }
}

const isAt = (place: number) => (column: BatchColumn) => column.places[0] === place;

export class TypedBatch {
  constructor(
    readonly batch: Batch,
    readonly stored: BatchColumn[],
    private readonly format: string,
  ) {}

  /** A value that does not fit the column's type has a finding of its own, and is null here. A nested one is its text. */
  cells(column: TypedColumn, picked?: Uint32Array): Vector {
    const { own } = column;
    if (own && isContainer(own.column)) return this.asText(column, picked);
    return this.typed(column, own ? this.stored.findLastIndex(isAt(own.place)) : -1, picked);
  }

  asText(column: TypedColumn, picked?: Uint32Array): Vector {
    if (column.field.type === "Utf8" && column.own?.column.type === "Utf8") return this.cells(column, picked);
    const spell = this.speller(column, picked);
    const texts = Array.from({ length: picked?.length ?? this.batch.rows }, (_, row) => spell(row));
    return valuesVector(texts, "Utf8");
  }

  /** Spells the picked rows as DuckDB does, in which fingerprints are made. With `isPlain`, decimals lose their last zeros. */
  speller(column: TypedColumn, picked?: Uint32Array, isPlain = true): (row: number) => string | null {
    const { own, field } = column;
    const index = own ? this.stored.findIndex(isAt(own.place)) : -1;
    const isNested = own && isContainer(own.column);
    const vectorAt = (at: number) => (isNested ? this.batch.column(at, picked) : this.typed(column, at, picked));
    return sqlSpeller({ columns: this.stored, vectorAt, format: this.format }, index, field, isPlain);
  }

  private typed({ own, field, constant }: TypedColumn, index: number, picked?: Uint32Array): Vector {
    const rows = picked?.length ?? this.batch.rows;
    if (field.type === "Null") return nullVector(rows);
    if (!own) {
      const builder = new VectorBuilder();
      builder.addPicked(constant as Vector, new Int32Array(rows));
      return builder.finish();
    }
    const vector = this.batch.column(index, picked);
    if (own.agrees) return vector;
    const { type, values } = own.column;
    if (values || type === field.type) return withoutMisfits(vector, field.type);
    const texts = Array.from({ length: rows }, (_, row) => cellText(vector, row, type));
    return withoutMisfits(valuesVector(texts, field.type), field.type);
  }
}

function withoutMisfits(vector: Vector, type: TypeName): Vector {
  if (comparedAs(type) === "text") return vector;
  const isOfType = cellsOfType(vector, type);
  const tags = vector.tags.slice(0, vector.length);
  for (let cell = 0; cell < tags.length; cell++) if (!isOfType(cell)) tags[cell] = Tag.NULL;
  return { ...vector, tags };
}
