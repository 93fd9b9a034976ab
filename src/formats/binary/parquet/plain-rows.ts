import { batchColumns } from "../../../model/batch.js";
import type { ByteSource } from "../../../support/bytes.js";
import { jsonSpellerOf } from "../../batch/nested.js";
import type { JsonObject } from "../json.js";
import { batches, read } from "./index.js";

/**
 * The rows of a file in which a table keeps its own books, such as a checkpoint. They have the columns at these paths,
 * with all that is inside them, unless they are null.
 */
export async function* plainRows(source: ByteSource, paths: string[]): AsyncGenerator<JsonObject> {
  const [scan] = await read(source, { statistics: true });
  if (!scan) return;
  const isWanted = (name: string) =>
    paths.some((path) => name === path || name.startsWith(`${path}.`) || path.startsWith(`${name}.`));
  const columns = batchColumns(scan.schema.columns).filter(({ name }) => isWanted(name));
  for await (const batch of batches(source, scan.schema, { columns })) {
    const tops = columns.flatMap(({ name, path }, index) =>
      path.length === 1 ? { name, json: jsonSpellerOf(batch, columns, index) } : [],
    );
    for (let row = 0; row < batch.rows; row++) {
      const values = tops.map(({ name, json }) => [name, JSON.parse(json(row))]).filter(([, value]) => value !== null);
      if (values.length > 0) yield Object.fromEntries(values);
    }
  }
}
