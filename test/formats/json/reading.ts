import * as json from "../../../src/formats/text/json/index.js";
import { inPieces } from "../../support/damage.js";
import { rowsIn } from "../../support/rows.js";

export const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const sourceOf = (content, { name = "a.jsonl", sizes = [65_536] }) => inPieces(name, Buffer.from(content), sizes);

/** `options` may also give the file's `name` and the `sizes` of its chunks. */
export async function schemaOf(content, options = {}) {
  const [{ schema }] = await json.read(sourceOf(content, options), options);
  return schema;
}

export async function recordsOf(content, options = {}) {
  return rowsIn(json, sourceOf(content, options), await schemaOf(content, options), options);
}

const spell = (columns) =>
  columns.map((c) => `${c.name} ${c.type}${c.fields ? `<${spell(c.fields)}>` : ""}`).join(", ");

export const shapeOf = async (content, options) => spell((await schemaOf(content, options)).columns);
