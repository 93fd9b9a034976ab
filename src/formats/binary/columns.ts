// What the readers of formats with declared types share: building a schema, and saying that a file is damaged.
import type { Batch } from "../../model/batch.js";
import type { Scan } from "../../model/scan.js";
import { type Column, cleanName, decimal, type Schema, type TypeName } from "../../model/types.js";
import { BadFileError, GateError, messageOf } from "../../support/errors.js";
import { shorten } from "../../support/text.js";
import { LIMITS, pastLimit } from "../limits.js";
import { Memo } from "./memo.js";

/** A column apart from its name. */
export type Shape = Pick<Column, "type" | "fields">;

export function column(name: string, { type, fields }: Shape, nullable: boolean): Column {
  return fields ? { name: cleanName(name), type, nullable, fields } : { name: cleanName(name), type, nullable };
}

/** Counts the columns of one schema as they are met, so that a runaway one is refused before it is built. */
export class ColumnBudget {
  private spent = 0;

  /** `depth` is 1 for a top-level column. */
  spend(depth: number): void {
    if (++this.spent > LIMITS.columns.most) throw tooManyColumns();
    if (depth > LIMITS.depth.most) throw pastLimit("depth", "Flatten the nested columns.");
  }
}

export const tooManyColumns = (): BadFileError => pastLimit("columns", "Split the table into narrower ones.");

export const footerTooLarge = (): BadFileError =>
  pastLimit("footerBytes", "Write it with less metadata, or as several files.");

export function damaged(format: string, cause: string): BadFileError {
  return new BadFileError(`It is not a valid ${format} file: ${cause}. Write or copy it again.`);
}

export const truncated = (format: string): BadFileError =>
  damaged(format, "it ends too early, so it is truncated or still being written");

/** What a decoder threw, as our own error. Storage faults pass through, as the file may be fine. */
export function asDamage(format: string, error: unknown): GateError {
  if (error instanceof GateError) return error;
  const isLost = error instanceof RangeError || error instanceof TypeError;
  return damaged(format, isLost ? "its structure is damaged" : shorten(messageOf(error), 200));
}

export function unknownType(format: string, type: string): BadFileError {
  return new BadFileError(
    `It has a column of the ${format} type ${shorten(type, 80)}, which driftgate does not know. ` +
      "Update driftgate, or store the column as another type.",
  );
}

/** Nothing where the numbers make no decimal. */
export function decimalOf(precision: unknown, scale: unknown): TypeName | undefined {
  const isValid = Number.isSafeInteger(precision) && Number.isSafeInteger(scale) && Number(precision) > 0;
  return isValid ? decimal(Number(precision), Number(scale)) : undefined;
}

export function declaredSchema(format: string, columns: Column[]): Schema {
  const warnings = repeatedNames(columns).map((name) => ({
    message: `More than one column is named "${shorten(name, 80)}". Give each a name of its own.`,
  }));
  return warnings.length > 0 ? { format, columns, warnings } : { format, columns };
}

const shared = new Memo<[Scan]>();

/** What `read` returns: the very same array for equal columns. */
export function sharedSchema(format: string, columns: Column[]): [Scan] {
  return shared.get(format + JSON.stringify(columns), () => [{ schema: declaredSchema(format, columns) }]);
}

function repeatedNames(columns: Column[]): string[] {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const { name } of columns) (seen.has(name) ? repeated : seen).add(name);
  return [...repeated];
}

/** The file is sound, but its rows are out of reach: they are encrypted, or in an encoding that is not read. */
export class UnreadableRowsError extends GateError {}

/** A format's batches, with whatever their decoder throws as our own error, even while a column is made. */
export async function* withDamage(format: string, open: () => Promise<AsyncIterable<Batch>>): AsyncGenerator<Batch> {
  const column = (batch: Batch, index: number, picked?: Uint32Array) => {
    try {
      return batch.column(index, picked);
    } catch (error) {
      throw asDamage(format, error);
    }
  };
  try {
    for await (const batch of await open()) yield { ...batch, column: (index, picked) => column(batch, index, picked) };
  } catch (error) {
    throw asDamage(format, error);
  }
}
