import { obtain } from "../support/collections.js";
import { withoutExamples } from "./columns.js";
import type { Schema } from "./types.js";

/** Makes equal schemas one object, without examples, so that every file's can be kept however many there are. */
export function interner(): (schema: Schema) => Schema {
  const byContent = new Map<string, Schema>();
  return (schema) => {
    // Readers of declared schemas already share them.
    if (!schema.columns.some((column) => column.values)) return schema;
    const lean = { ...schema, columns: withoutExamples(schema.columns) };
    return obtain(byContent, JSON.stringify(lean), () => lean);
  };
}
