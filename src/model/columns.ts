import { obtain } from "../support/collections.js";
import { type Column, childPath, type Field, isDelimited, type Schema } from "./types.js";
import { Kind } from "./values.js";

export const isStrayIndex = (name: string): boolean => name.charCodeAt(0) === 95 && /^__index_level_\d+__$/.test(name);

export const nameKey = (name: string, ignoreCase: boolean): string => (ignoreCase ? name.toLowerCase() : name);

/** Fields by the key that matches them across files. Names that differ only in case never hide one another. */
export function byName<F extends Field>(fields: readonly F[], ignoreCase: boolean): Map<string, F> {
  const named = new Map<string, F>();
  for (const field of fields) {
    const key = nameKey(field.name, ignoreCase);
    named.set(named.has(key) ? `${field.name}\0` : key, field);
  }
  return named;
}

/** Arrow and Parquet allow a name twice, and a contract does not: the second `id` becomes `id (2)`. */
function withUniqueNames(columns: Column[]): Column[] {
  const taken = new Set<string>();
  return columns.map((column) => {
    let name = column.name;
    for (let copy = 2; taken.has(name); copy++) name = `${column.name} (${copy})`;
    taken.add(name);
    const named: Column = name === column.name ? column : { ...column, name, repeats: true };
    return column.fields ? { ...named, fields: withUniqueNames(column.fields) } : named;
  });
}

const comparable = new WeakMap<Schema, Column[]>();

/** The columns as they are compared: uniquely named, and without pandas' stray index. */
export function columnsOf(schema: Schema): Column[] {
  // A delimited file's reader numbers its own repeats.
  if (isDelimited(schema) && !schema.columns.some((column) => isStrayIndex(column.name))) return schema.columns;
  return obtain(comparable, schema, () => withUniqueNames(schema.columns.filter(({ name }) => !isStrayIndex(name))));
}

/** Examples are values from the data, and most of a text schema's memory. Lines would make equal schemas differ. */
export function withoutExamples(columns: Column[]): Column[] {
  return columns.map(({ examples: _, ...column }) => {
    if (column.nullMarkers) column.nullMarkers = column.nullMarkers.map(({ marker }) => ({ marker }));
    return column.fields ? { ...column, fields: withoutExamples(column.fields) } : column;
  });
}

/** Every field, nested ones too, by the path that findings use. */
export function byColumnPath<F extends Field & { fields?: F[] }>(fields: readonly F[]): Map<string, F> {
  const found = new Map<string, F>();
  const visit = (field: F, path: string): void => {
    found.set(path, field);
    for (const child of field.fields ?? []) visit(child, childPath(path, field.type, child.name));
  };
  for (const field of fields) visit(field, field.name);
  return found;
}

/** Edits every column, nested ones too. */
export function mapColumns<F extends Field & { fields?: F[] | undefined }>(
  columns: F[],
  edit: (column: F, path: string, parentPath?: string) => F,
  parent?: { path: string; type: string },
): F[] {
  return columns.map((column) => {
    const path = parent ? childPath(parent.path, parent.type, column.name) : column.name;
    const fields = column.fields && mapColumns(column.fields, edit, { path, type: column.type });
    return edit({ ...column, fields }, path, parent?.path);
  });
}

/** Has rows, but nothing in them. */
export const isAllNull = (column: Pick<Column, "values" | "nulls">): boolean =>
  column.values ? column.values.kinds === Kind.NULL : column.nulls === "all";

const nameSets = new WeakMap<Schema, Set<string>>();

/** A table's column names, in lower case. */
export const namesOf = (schema: Schema): Set<string> =>
  obtain(nameSets, schema, () => new Set(columnsOf(schema).map(({ name }) => name.toLowerCase())));

/** From 0 to 1: the share of two tables' column names that both have. */
export function sharedNames(a: Schema, b: Schema): number {
  const [left, right] = [namesOf(a), namesOf(b)];
  let shared = 0;
  for (const name of left) if (right.has(name)) shared++;
  return left === right ? 1 : shared / (left.size + right.size - shared);
}
