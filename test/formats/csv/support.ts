import * as csv from "../../../src/formats/text/csv/index.js";
import { describe } from "../../../src/model/document.js";
import { inPieces } from "../../support/damage.js";
import { rowsIn } from "../../support/rows.js";

export function chunked(content, sizes = undefined) {
  const bytes = Buffer.from(content);
  return inPieces("table.csv", bytes, sizes ?? [bytes.length]);
}

export async function schemaOf(content, options = {}, sizes = undefined) {
  const [{ schema }] = await csv.read(chunked(content, sizes), options);
  return schema;
}

export const dialectOf = async (content, options = {}) => describe(await csv.read(chunked(content), options)).dialect;

export const typesIn = (schema) => schema.columns.map(({ name, type }) => `${name}: ${type}`).join(", ");
export const typesOf = async (content, options) => typesIn(await schemaOf(content, options));

export async function recordsOf(content, options = {}, sizes = undefined) {
  return rowsIn(csv, chunked(content, sizes), await schemaOf(content, options), options);
}

export const canonicalOf = async (content, options) =>
  (await recordsOf(content, options)).map((record) => record.canonical);
