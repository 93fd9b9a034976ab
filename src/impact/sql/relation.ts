import type { Certainty } from "../../model/report/uses.js";
import { obtain } from "../../support/collections.js";
import type { Read } from "../language.js";
import { spellingsOf } from "../spellings.js";

/** How much of a file's column is sure to be there: every row, every distinct value, or only some. */
export type Keeps = "rows" | "values" | "some";

/** The column of a data file whose values a column of a query holds, unchanged but for casts. */
export interface Origin {
  read: Read;
  column: string;
  certainty: Certainty;
  /** It came only through `*`. Once a select list has named it, that line is the one to break, not those after it. */
  direct: boolean;
  keeps: Keeps;
  /** The types that it was cast to, as the parser gives them, in JSON. */
  casts?: string[];
  /** Only its name was followed, through an expression that may change its values. */
  isComputed?: true;
  /** The file has no such column. */
  absent?: true;
}

export interface Column {
  name: string;
  /** DuckDB's name for it, where the file repeats its name or gives none. */
  alias?: string | undefined;
  /** Empty if it is computed or comes from elsewhere; several after a union. */
  origins: Origin[];
}

/** A file, a table or the result of a query. */
export interface Relation {
  columns: Column[];
  /** It has more columns, which are not known. */
  open: boolean;
}

export const UNKNOWN_TABLE: Relation = { columns: [], open: true };

export function relationOf(read: Read, columns: readonly string[]): Relation {
  const { certainty } = read;
  const spellings = spellingsOf(columns, "duckdb");
  return {
    columns: columns.map((name) => ({
      name,
      alias: spellings.get(name),
      origins: [{ read, column: name, certainty, direct: true, keeps: "rows" }],
    })),
    open: false,
  };
}

const indexes = new WeakMap<Relation, Map<string, Column>>();

/** Letter case is ignored, as most engines ignore it. Of several spellings, each keeps its origins. */
export function columnOf(relation: Relation, name: string): Column | undefined {
  const index = obtain(indexes, relation, () => {
    const [columns, byName] = [mergeByName(relation.columns), new Map<string, Column>()];
    for (const column of columns) if (column.alias) byName.set(column.alias.toLowerCase(), column);
    for (const column of columns) byName.set(column.name.toLowerCase(), column);
    return byName;
  });
  return index.get(name.toLowerCase());
}

export const originsNamed = (relation: Relation, name = ""): Origin[] => columnOf(relation, name)?.origins ?? [];

export function mergeOrigins(first: Origin[], second: Origin[]): Origin[] {
  const same = (a: Origin, b: Origin) => a.read === b.read && a.column === b.column && a.direct === b.direct;
  return [...first, ...second.filter((origin) => !first.some((other) => same(origin, other)))];
}

export function mergeByName(columns: Column[]): Column[] {
  const merged = new Map<string, Column>();
  for (const column of columns) {
    const key = column.name.toLowerCase();
    const earlier = merged.get(key);
    merged.set(key, earlier ? { ...earlier, origins: mergeOrigins(earlier.origins, column.origins) } : column);
  }
  return [...merged.values()];
}

export const unionByName = (relations: Relation[]): Relation => ({
  columns: mergeByName(relations.flatMap((relation) => relation.columns)),
  open: relations.some((relation) => relation.open),
});

export const mapOrigins = ({ columns, open }: Relation, change: (origin: Origin) => Origin): Relation => ({
  columns: columns.map(({ name, alias, origins }) => ({ name, alias, origins: origins.map(change) })),
  open,
});

export const withOrigins = (relation: Relation, change: Partial<Origin>): Relation =>
  mapOrigins(relation, (origin) => ({ ...origin, ...change }));

/** The relation after a step that may drop rows ("some") or only repeats of them ("values"). */
export function keeping(relation: Relation, keeps: Keeps): Relation {
  const loses = (origin: Origin) => origin.keeps !== keeps && origin.keeps !== "some" && keeps !== "rows";
  if (!relation.columns.some((column) => column.origins.some(loses))) return relation;
  return mapOrigins(relation, (origin) => (loses(origin) ? { ...origin, keeps } : origin));
}

export const indirect = (origins: Origin[]): Origin[] =>
  origins.map((origin) => (origin.direct ? { ...origin, direct: false } : origin));

export const unsure = (origins: Origin[]): Origin[] => origins.map((origin) => ({ ...origin, certainty: "possible" }));

export const originsOf = (relation: Relation): Origin[] => relation.columns.flatMap((column) => column.origins);
export const isTraced = (relation: Relation): boolean => relation.columns.some(({ origins }) => origins.length > 0);
export const hasWholeRows = (relation: Relation): boolean =>
  relation.columns.some(({ origins }) => origins.some((origin) => origin.direct));

/** Whole rows go where they cannot be followed, so any column of their files may be in use. */
export function leave(relation: Relation): void {
  for (const origin of originsOf(relation)) if (origin.direct) origin.read.followed = false;
}
