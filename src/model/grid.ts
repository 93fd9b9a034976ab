import { obtain } from "../support/collections.js";
import { byColumnPath, byName } from "./columns.js";
import { naturalOrder } from "./order.js";
import { type Column, childPath, type TypeName } from "./types.js";
import { unify } from "./unify.js";
import type { Variant } from "./variants.js";

/** The column-by-variant table. */
export interface Grid {
  /** Largest first; each one's files in natural order. */
  variants: { files: string[] }[];
  /** Those that need attention first. Nested columns are named by path. */
  columns: GridColumn[];
  /** The smallest variants, where there are too many for the table. Findings still cover them. */
  left_out?: { variants: number; files: number };
}

/** Variants times column names. 10,000 files with a column each of their own would make 100 million. */
export const MOST_CELLS = 250_000;

/** `types` has one entry per variant, null where it lacks the column. A column that all agree on has `type` instead. */
export type GridColumn = { name: string; type: TypeName } | { name: string; types: (TypeName | null)[] };

export const typeIn = (column: GridColumn, variant: number): TypeName | null =>
  "type" in column ? column.type : (column.types[variant] ?? null);

/** `scan`'s word for a column. */
export function statusOf(column: GridColumn): string {
  if ("type" in column) return "consistent";
  const missing = column.types.filter((type) => type === null).length;
  return missing > 0 ? `missing in ${missing}` : "type varies";
}

/** For each name, every variant's column of that name. */
function sideBySide(levels: (Column[] | undefined)[], ignoreCase: boolean): (Column | undefined)[][] {
  const rows = new Map<string, (Column | undefined)[]>();
  for (const [variant, columns] of levels.entries()) {
    for (const [key, column] of byName(columns ?? [], ignoreCase))
      obtain(rows, key, () => new Array(levels.length).fill(undefined))[variant] = column;
  }
  return [...rows.values()];
}

/** The one type that the columns have, their children aside: an empty column fits any, and whole numbers fit fractions. */
export function sharedTypeOf(columns: (Column | undefined)[]): TypeName | undefined {
  const [first, ...others] = columns.filter((column) => column !== undefined);
  if (others.every(({ type }) => type === first?.type)) return first?.type;
  let shared: Column | undefined = first && { ...first, fields: undefined };
  for (const other of others) shared &&= unify(shared, { ...other, fields: undefined }, false);
  return shared?.type;
}

/** How many of the variants, largest first, the table has room for. There is always room for a few. */
function roomFor(variants: Variant[]): number {
  const names = new Set<string>();
  const past = variants.findIndex(({ columns }, at) => {
    for (const name of byColumnPath(columns).keys()) names.add(name);
    return at >= 10 && (at + 1) * names.size > MOST_CELLS;
  });
  return past < 0 ? variants.length : past;
}

export function gridOf(all: Variant[], ignoreCase: boolean): Grid {
  const variants = all.length > 10 ? all.slice(0, roomFor(all)) : all;
  const rest = all.slice(variants.length);
  const leftOut = { variants: rest.length, files: rest.reduce((sum, { files }) => sum + files.length, 0) };
  const drifting: GridColumn[] = [];
  const consistent: GridColumn[] = [];

  const visit = (levels: (Column[] | undefined)[], parent?: { path: string; type: TypeName }): void => {
    for (const row of sideBySide(levels, ignoreCase)) {
      const first = row.find((column) => column !== undefined);
      if (!first) continue;
      const name = parent ? childPath(parent.path, parent.type, first.name) : first.name;
      // A child that is absent only because its parent is would repeat the parent's row.
      const shared = row.some((column, variant) => levels[variant] && !column) ? undefined : sharedTypeOf(row);
      if (!shared) drifting.push({ name, types: row.map((column) => column?.type ?? null) });
      else if (row.every((column) => column)) consistent.push({ name, type: shared });

      const type = row.find((column) => column?.fields)?.type;
      const children = row.map((column) => (column?.type === type ? column?.fields : undefined));
      if (type) visit(children, { path: name, type });
    }
  };

  visit(variants.map((variant) => variant.columns));
  drifting.sort((a, b) => naturalOrder(a.name, b.name));
  return {
    variants: variants.map(({ files }) => ({ files })),
    columns: [...drifting, ...consistent],
    ...(rest.length > 0 && { left_out: leftOut }),
  };
}
