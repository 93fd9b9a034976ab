import { rangeText } from "../../src/formats/batch/cells.js";
import { spellerOf } from "../../src/formats/batch/nested.js";
import { batchColumns } from "../../src/model/batch.js";

/**
 * A table's rows from its reader's batches. `canonical` has each value as SQL reads it, by the expected type where
 * there is one; `raw` has the cells of a text file as written.
 */
export async function rowsIn(reader, source, schema, options = {}, provenance = undefined) {
  const expected = new Map(options.expected?.map(({ name, type }) => [name, type]));
  const own = batchColumns(schema.columns);
  const typeOf = ({ name, type }) =>
    expected.get(name) ?? (options.keepsDates && /^(Date|Time|Uuid|Null)/.test(type) ? "Utf8" : type);
  const typed = own.map((column) => (column.path.at(-1).fields ? column : { ...column, type: typeOf(column) }));
  const tops = own.flatMap(({ path }, index) => (path.length === 1 ? index : []));
  const written = schema.positional ? own.map((column) => ({ ...column, type: "Utf8" })) : [];
  const columns = [...typed, ...written];
  const rows = [];
  for await (const batch of reader.batches(source, schema, { ...options, columns }, provenance)) {
    const spellers = tops.map((index) => spellerOf(batch, columns, index));
    const cells = written.map((_, index) => batch.column(typed.length + index));
    for (let row = 0; row < batch.rows; row++) {
      const raw = cells.map((vector) => (vector.tags[row] || schema.format !== "xlsx" ? rangeText(vector, row) : null));
      rows.push({ line: batch.lineOf?.(row), raw, canonical: spellers.map((spell) => spell(row)) });
    }
  }
  return rows;
}
