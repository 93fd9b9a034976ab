// `spark.read.format("csv").option("header", True).load(path)`: a reader that is set up one call at a time.

import type { Call } from "../flow/call.js";
import { type External, external, list, partOf, stringOf, unknown, type Value } from "../flow/values.js";
import { read } from "./readers.js";

export const SPARK_READER = external("spark.read");

/** A `StructType` is already the list of its names. This also takes `"id INT, town STRING"`. */
function namesIn(schema: Value): Value {
  if (schema.kind !== "text") return schema;
  const fields = schema.value.replace(/\([^)]*\)|<[^>]*>/g, "").split(",");
  const names = fields.map((field) => /`([^`]*)`|[^\s:]+/.exec(field)).map((match) => match?.[1] ?? match?.[0] ?? "");
  return list(names.map((value) => partOf(schema, value)));
}

export function callOnSparkReader(reader: External, call: Call): Value {
  const { name, args } = call;
  const settings = new Map(reader.settings);
  for (const [key, value] of call.named) settings.set(key.toLowerCase(), value);
  if (call.isOpen || (name === "option" && stringOf(args[0]) === undefined)) settings.set("**", unknown);
  if (name === "option") settings.set(stringOf(args[0])?.toLowerCase() ?? "", args[1] ?? unknown);
  if (name === "format" || name === "schema") settings.set(name, args[0] ?? unknown);
  if (/^(options?|format|schema)$/.test(name)) return { ...reader, settings };

  const loaded = stringOf(args[1] ?? settings.get("format")) ?? "parquet";
  const format = name === "load" ? loaded.replace(/.*\./, "") : name;
  const schema = (name === "csv" ? args[1] : undefined) ?? settings.get("schema");
  // A schema names a CSV file's columns by their position, and any other file's by name.
  if (schema) settings.set(format === "csv" ? "names" : "columns", namesIn(schema));
  const paths = name === "parquet" ? [list(args)] : args.slice(0, 1);
  return (
    read({ ...call, name: `spark.read.${format}`, args: paths, named: settings, isOpen: settings.has("**") }) ?? unknown
  );
}
