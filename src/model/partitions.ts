// Hive partitions: `orders/day=3/part-0.parquet` has a column `day`, which is kept in its path.
import { folderPrefix } from "../support/paths.js";
import type { Field, TypeName } from "./types.js";
import { familyOf } from "./unify.js";

const NONE: readonly Field[] = [];
const KEY_AND_VALUE = /(?:^|\/)([^/=]+)=([^/]*)(?=\/)/g;

/** The types that query engines give a folder's value. Unlike in a file, `month=01` is a number. */
function typeOfValue(value: string): TypeName {
  if (/^(|__HIVE_DEFAULT_PARTITION__|null|\*)$/i.test(value)) return "Null";
  if (/^-?\d+$/.test(value)) return "Int64";
  if (/^-?\d+\.\d+$/.test(value)) return "Float64";
  return /^\d{4}-\d\d?-\d\d?$/.test(value) ? "Date32" : "Utf8";
}

/** Files are listed folder by folder, so the last answer is usually the next. */
let latest = { folder: "", partitions: NONE };

/** The partition keys in a path or a pattern, each with the type of its value. */
export function partitionsOf(path: string): readonly Field[] {
  if (!path.includes("=")) return NONE;
  const folder = folderPrefix(path);
  if (folder !== latest.folder) {
    const pairs = Array.from(folder.matchAll(KEY_AND_VALUE), ([, name = "", value = ""]) => [name, value] as const);
    latest = {
      folder,
      partitions: Array.from(new Map(pairs), ([name, value]) => ({ name, type: typeOfValue(value) })),
    };
  }
  return latest.partitions;
}

const NO_KEYS: readonly string[] = [];

export const partitionKeys = (path: string): readonly string[] =>
  path.includes("=") ? partitionsOf(path).map(({ name }) => name) : NO_KEYS;

/** The same text for the same keys and types. */
export const spellPartitions = (partitions: readonly Field[]): string =>
  partitions === NONE ? "" : partitions.map(({ name, type }) => `${name}=${type}`).join("/");

/** The folder above the first key, with its `/`; nothing for a path without keys. */
export function tableRootOf(path: string): string | undefined {
  return path.includes("=") ? /^((?:[^/=]*\/)*)[^/=]+=[^/]*\//.exec(path)?.[1] : undefined;
}

/** Can a column of this type hold a folder's value? Only numbers and dates are told from text. */
export function holdsPartition(column: TypeName, value: TypeName): boolean {
  if (value === "Null" || value === column) return true;
  if (familyOf(column) === "number") return value === "Int64" || (value === "Float64" && !column.includes("Int"));
  return familyOf(column) !== "Date" || value === "Date32" || value === "Int64";
}

/** The keys that most of the paths have, the newest winning a tie, each with the type that holds most of its values. */
export function usualPartitions(paths: readonly string[]): Field[] {
  const all = paths.map(partitionsOf);
  const keys = commonest(all, (own) => (own === NONE ? "" : own.map(({ name }) => name).join("/"))) ?? NONE;
  return keys.map(({ name }) => {
    const types = all.map((own) => own.find((key) => key.name === name)?.type ?? "Null").filter((t) => t !== "Null");
    const usual = commonest(types, (type) => type) ?? "Null";
    const misfits = types.filter((type) => !holdsPartition(usual, type));
    if (misfits.length > 0 && misfits.every((type) => holdsPartition("Float64", type)))
      return { name, type: "Float64" };
    // One stray folder does not make a key text; a mixture does.
    const isStray = misfits.length <= Math.max(1, types.length / 10) && 2 * misfits.length < types.length;
    return { name, type: misfits.length === 0 || isStray ? usual : "Utf8" };
  });
}

function commonest<T>(items: readonly T[], keyOf: (item: T) => string): T | undefined {
  const counts = new Map<string, number>();
  let [best, most] = [items[0], 0];
  for (const item of items) {
    const count = (counts.get(keyOf(item)) ?? 0) + 1;
    counts.set(keyOf(item), count);
    if (count >= most) [best, most] = [item, count];
  }
  return best;
}
