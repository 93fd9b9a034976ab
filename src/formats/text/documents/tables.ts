// Which lists and objects of a document are tables.

import type { ExpectedField, ReadOptions } from "../../reader.js";
import { areCodes } from "../json/maps.js";
import type { Text } from "../json/scanner.js";
import { hasMostOf } from "../json/table.js";
import { type Container, KEPT_KEYS, outline } from "./outline.js";

export interface DocumentTable
  extends Pick<Container<unknown>, "isList" | "path" | "from" | "to" | "line" | "size" | "objects"> {
  /** The path with dots; nothing for the document itself. */
  name: string | undefined;
  /** What each entry is: an object of columns, one value, or a GeoJSON feature. `feature` is one that stands alone. */
  rows: "records" | "values" | "features" | "feature";
  /** For an object keyed by id: the column of its keys. */
  keyColumn?: string;
  valueColumn: string;
  /** The keys that most of its records have. None if the records are unlike each other. */
  commonKeys: string[];
  /** It is an object whose keys look like ids. */
  hasCodes: boolean;
  expected: ExpectedField[] | undefined;
}

export interface Document {
  tables: DocumentTable[];
  /** In bytes. */
  length: number;
  /** The first keys at the top. */
  keys: string[];
  /** Its keys at the top are mostly the expected columns. */
  isExpectedRecord: boolean;
}

/** How many entries make an object one that is keyed by id: with like records or codes for keys; with plain values. */
const KEYED_FROM = { records: 5, values: 20 };
/** An object with more tables than this is itself a table, keyed by their names. */
const MOST_TABLES = 25;
/** Any other table is a detail of the envelope, such as `"keywords": ["a", "b"]`. */
const MAJOR = { records: 5, values: 20, share: 0.2 };

/** A list or an object that may be a table, or hold some. */
type Candidate = Container<DocumentTable>;

function commonKeysOf({ memberCounts, sampled }: Candidate): string[] {
  const common = [...memberCounts].filter(([, count]) => 2 * count > sampled);
  const total = (counts: Iterable<[string, number]>) => [...counts].reduce((sum, [, count]) => sum + count, 0);
  return 2 * total(common) >= total(memberCounts) ? common.map(([key]) => key) : [];
}

const has = (keys: string[], ...wanted: string[]): boolean => wanted.every((key) => keys.includes(key));

function isKeyed(candidate: Candidate): boolean {
  const { size, objects, keys, found } = candidate;
  if (size > KEPT_KEYS || found.length > MOST_TABLES) return true;
  if (size < KEYED_FROM.records) return false;
  if (areCodes(keys) || (objects >= 0.8 * size && commonKeysOf(candidate).length > 0)) return true;
  return size >= KEYED_FROM.values && objects === 0 && found.length === 0;
}

function tableAt(candidate: Candidate, name: string | undefined, expected: ExpectedField[] | undefined): DocumentTable {
  const { isList, path, from, to, line, size, objects, keys, memberCounts } = candidate;
  const names = expected?.map((field) => field.name) ?? [];
  const keyColumn = isList ? undefined : memberCounts.has("key") || names.includes("_key") ? "_key" : "key";
  const valueColumn = (isList && path.at(-1)?.trim()) || "value";
  const commonKeys = commonKeysOf(candidate);
  const others = expected?.filter((field) => field.name !== keyColumn) ?? [];
  const wasNested = others.length === 1 && others[0]?.name === valueColumn && !memberCounts.has(valueColumn);
  const isOfRecords = 2 * objects >= size && !wasNested && (isList || commonKeys.length > 0 || others.length > 0);
  const isOfFeatures = isList && path.at(-1) === "features" && has([...memberCounts.keys()], "type", "geometry");
  const rows = isOfFeatures ? "features" : isOfRecords ? "records" : "values";
  const hasCodes = !isList && areCodes(keys);
  const where = { name, isList, path, from, to, line, size, objects };
  return { ...where, rows, keyColumn, valueColumn, commonKeys, hasCodes, expected };
}

function tablesIn(candidate: Candidate, options: ReadOptions): DocumentTable[] {
  const { isList, path, keys, size, found } = candidate;
  const name = path.length === 0 ? undefined : path.join(".") || '""';
  const expected = name === undefined ? undefined : options.expectedIn?.(name);
  if (isList) return size > 0 || expected ? [tableAt(candidate, name, expected)] : [];
  const features = found.find((table) => table.rows === "features" && table.path.length === path.length + 1);
  // The box and the reference system that stand beside features, and a shape's coordinates, are no tables.
  if (features) return [features];
  if (has(keys, "type", "coordinates")) return [];
  if (has(keys, "type", "objects", "arcs")) return found.filter((table) => table.path[path.length] === "objects");
  if (has(keys, "type", "geometry", "properties")) {
    return [{ ...tableAt(candidate, name, expected), rows: "feature", size: 1, keyColumn: undefined }];
  }
  if (found.some((table) => table.expected)) return found;
  const wasKeyed = name === undefined && options.expected?.some((field) => /^_?key$/.test(field.name));
  if (wasKeyed) return [tableAt(candidate, name, options.expected)];
  return expected || isKeyed(candidate) ? [tableAt(candidate, name, expected)] : found;
}

export const shareOf = (tables: DocumentTable[], length: number): number =>
  tables.reduce((sum, { from, to }) => sum + to - from, 0) / length;

function isExpectedRecord(
  { isList, keys, size }: Candidate,
  found: DocumentTable[],
  expected: ExpectedField[] = [],
): boolean {
  if (isList || found.some((table) => table.expected && table.name !== undefined)) return false;
  // The one column of a list of plain values has the list's own name.
  const lists = found.filter((table) => table.isList && table.rows === "values").map(({ name }) => name);
  const isWholeList = (field: ExpectedField) => expected.length === 1 && lists.includes(field.name) && !field.fields;
  const own = new Set(keys.map((key) => key.trim()));
  const shared = expected.filter((field) => own.has(field.name) && !isWholeList(field)).length;
  return hasMostOf(Math.min(expected.length, KEPT_KEYS), shared, Math.min(size, KEPT_KEYS));
}

/** Nothing if the text is a series of objects. */
export async function findTables(text: Text, isList: boolean, options: ReadOptions): Promise<Document | undefined> {
  const outlined = await outline<DocumentTable>(text, isList, (candidate) => tablesIn(candidate, options));
  if (!outlined) return undefined;
  const { root } = outlined;
  // Of a key that is given twice, readers keep the last.
  const found = [...new Map(outlined.found.map((table) => [table.name, table])).values()];
  const isMajor = (table: DocumentTable): boolean =>
    table.expected !== undefined ||
    table.size >= (table.rows === "values" ? MAJOR.values : MAJOR.records) ||
    shareOf([table], root.to) >= MAJOR.share;
  return {
    tables: found.some(isMajor) ? found.filter(isMajor) : found,
    length: root.to,
    keys: root.keys,
    isExpectedRecord: isExpectedRecord(root, found, options.expected),
  };
}
