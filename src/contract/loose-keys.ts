// JSON has no fixed columns. A contract that listed every key of a free-form object would be huge, and wrong tomorrow.
import { byColumnPath } from "../model/columns.js";
import type { ContractColumn } from "../model/contract.js";
import { contractColumn, informedBy } from "../model/contract-columns.js";
import type { Column } from "../model/types.js";
import { groupBy } from "../support/collections.js";

/** An object is free-form if over half of its keys come and go, and it has more than this: of its own, or at any depth. */
const MOST_LOOSE_KEYS = { own: 20, nested: 60 };

/** The same key in each file that has it. `among` files have its parent. */
interface Key {
  versions: Column[];
  among: number;
}

const comesAndGoes = ({ versions, among }: Key): boolean =>
  versions.length < among || versions.some(({ sometimesAbsent }) => sometimesAbsent);

function keysOf(files: Column[][]): Map<string, Key> {
  const byName = groupBy(files.flat(), ({ name }) => name);
  return new Map(Array.from(byName, ([name, versions]) => [name, { versions, among: files.length }]));
}

export interface KeyContext {
  /** Other files than today's will be held to the columns, so a key that some records lack may be missing altogether. */
  isOneOfMany: boolean;
  /** In a dated series, a key that one file has in every record and another in none is drift. */
  isSeries: boolean;
}

/**
 * The contract's columns for JSON tables: the `usual` ones, with the keys that come and go as optional, and with each
 * free-form object as a `Map`. `files` are each table's own columns.
 */
export function looseColumns(usual: Column[], files: Column[][], context: KeyContext, isTop = true): ContractColumn[] {
  const keys = keysOf(files);
  const isOptional = ({ versions, among }: Key): boolean =>
    (context.isOneOfMany && versions.some(({ sometimesAbsent }) => sometimesAbsent)) ||
    (!context.isSeries && !isTop && versions.length < among);
  const known = new Set(usual.map(({ name }) => name));
  const others = [...keys].flatMap(([name, key]) =>
    known.has(name) || !isOptional(key) ? [] : [merged(key.versions)],
  );
  return [...usual, ...others].map((column) => {
    const key = keys.get(column.name);
    const own = {
      ...contractColumn({ ...column, fields: undefined }),
      optional: (key && isOptional(key)) || undefined,
    };
    if (!column.fields) return own;
    const versions = key?.versions ?? [column];
    const children = versions.flatMap(({ type, fields }) => (type === column.type && fields ? [fields] : []));
    const inside = [...keysOf(children).values()];
    const isLarge = inside.length > MOST_LOOSE_KEYS.own || byColumnPath(column.fields).size > MOST_LOOSE_KEYS.nested;
    const isFreeForm =
      column.type === "Struct" &&
      (versions.some(({ type }) => type === "Map") ||
        (isLarge && 2 * inside.filter(comesAndGoes).length > inside.length));
    if (isFreeForm) return { ...own, type: "Map" };
    // What a map holds differs from key to key, and which keys a file has says nothing.
    const holdsObjects = column.type === "Map" && column.fields[1]?.fields !== undefined && context.isOneOfMany;
    return holdsObjects ? own : { ...own, fields: looseColumns(column.fields, children, context, false) };
  });
}

const merged = (versions: Column[]): Column =>
  versions.reduce((known, other) => informedBy([known], [other], { ignoreCase: false, grow: false })[0] ?? known);
