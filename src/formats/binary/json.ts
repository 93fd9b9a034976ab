// Avro, Delta and Iceberg write their schemas as JSON.
import { orElse } from "../../support/errors.js";

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Nothing for text that is not JSON. */
export const parseJson = (text: string): unknown => orElse(() => JSON.parse(text));

export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

export type NamedField = JsonObject & { name: string };

/** A struct's `fields`, or nothing unless it has a list of named ones. */
export function namedFields({ fields }: JsonObject): NamedField[] | undefined {
  const isNamed = (field: unknown): field is NamedField => isObject(field) && typeof field.name === "string";
  return Array.isArray(fields) && fields.every(isNamed) ? fields : undefined;
}
