import { detect, readerOf, readScans } from "../../../src/formats/detect.js";
import { inPieces } from "../../support/damage.js";
import { rowsIn } from "../../support/rows.js";

const sourceOf = (path, content, sizes = [65_536]) =>
  inPieces(
    path,
    Buffer.from(typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 1)),
    sizes,
  );

/** The file is named unless `mustBeData` is false. `options` may also give the `sizes` of its chunks. */
export const scansOf = (path, content, { mustBeData = true, documents = "detect", root, sizes, ...options } = {}) =>
  readScans(sourceOf(path, content, sizes), options, { mustBeData, documents, root, path });

const spell = (columns) =>
  columns.map((c) => `${c.name} ${c.type}${c.fields ? `<${spell(c.fields)}>` : ""}`).join(", ");

/** Each table's columns, by `#path`. */
export async function tablesOf(...args) {
  return Object.fromEntries(
    (await scansOf(...args)).map(({ schema }) => [`#${schema.table ?? ""}`, spell(schema.columns)]),
  );
}

/** The first table's rows: the line, then the values. */
export async function rowsOf(path, content, options = {}) {
  const [{ schema }] = await scansOf(path, content, options);
  const { format, source } = await detect(sourceOf(path, content, options.sizes), { mustBeData: true });
  return (await rowsIn(await readerOf(format), source, schema)).map(({ line, canonical }) => [line, ...canonical]);
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const towns = (count) => times(count, (id) => ({ id, town: `Town ${id}` }));
export const keyed = (count, key, value) => Object.fromEntries(times(count, (n) => [key(n), value(n)]));
