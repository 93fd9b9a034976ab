import type { TypeName } from "../../../model/types.js";
import { damaged } from "./pages.js";
import type { Stored } from "./record.js";
import { type Token, tokenize } from "./tokens.js";
import { declaredType } from "./types.js";

export interface DefinedColumn {
  name: string;
  type: TypeName;
  notNull: boolean;
  /** Its place in a stored row; or the row's id; or nowhere, since SQLite computes it when asked. */
  place: number | "rowid" | "computed";
  /** Its value in rows written before it was added. */
  fallback: Stored;
}

export interface Definition {
  columns: DefinedColumn[];
  /** A virtual table's module, in lower case. */
  module?: string;
}

const TABLE_CONSTRAINTS = ["CONSTRAINT", "PRIMARY", "UNIQUE", "CHECK", "FOREIGN"];
const COLUMN_CONSTRAINTS = [...TABLE_CONSTRAINTS, "NOT", "NULL", "DEFAULT", "COLLATE", "REFERENCES", "GENERATED", "AS"];

/** Where the given keywords stand in a row; -1 if nowhere. */
const find = (tokens: Token[], ...words: string[]): number =>
  tokens.findIndex((_, at) => words.every((word, offset) => tokens[at + offset]?.word === word));
const has = (tokens: Token[], ...words: string[]): boolean => find(tokens, ...words) >= 0;

/** SQLite ignores the case of ASCII letters only. */
export const folded = (name: string): string => name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

/** What a CREATE TABLE statement declares. */
export function parseDefinition(sql: string): Definition {
  const tokens = tokenize(sql);
  const list = find(tokens, "(");
  const items = tokens[list]?.items ?? [];
  if (!has(tokens, "CREATE", "VIRTUAL")) return { columns: storedColumns(items, tokens.slice(list + 1)) };
  const module = folded(tokens[find(tokens, "USING") + 1]?.text ?? "");
  return { module, columns: /^fts[345]$/.test(module) ? fullTextColumns(items) : [] };
}

function fullTextColumns(items: Token[][]): DefinedColumn[] {
  const names = items.flatMap(([name, ...rest]) =>
    !name || name.word === "TOKENIZE" || has(rest, "=") ? [] : name.text,
  );
  const orDefault = names.length > 0 ? names : ["content"];
  return orDefault.map((name) => ({ name, type: "Utf8", notNull: false, place: "computed", fallback: null }));
}

function storedColumns(items: Token[][], options: Token[]): DefinedColumn[] {
  const isConstraint = (item: Token[]) => TABLE_CONSTRAINTS.includes(item[0]?.word ?? "");
  const columns = items.filter((item) => !isConstraint(item)).map(parseColumn);
  if (columns.length === 0) throw damaged();
  const key = primaryKey(columns, items.filter(isConstraint).flat());
  const withoutRowid = has(options, "WITHOUT", "ROWID");
  const rowid = !withoutRowid && key.size === 1 ? [...key].find((column) => column.canBeRowid) : undefined;
  const keyIsRequired = withoutRowid || rowid !== undefined || has(options, "STRICT");
  const stored = new Set([...(withoutRowid ? key : []), ...columns.filter((column) => !column.isComputed)]);
  const places = new Map([...stored].map((column, place) => [column, place]));
  return columns.map((column) => ({
    name: column.name,
    type: column.type,
    notNull: column.notNull || (keyIsRequired && key.has(column)),
    place: column === rowid ? "rowid" : (places.get(column) ?? "computed"),
    fallback: column.fallback,
  }));
}

type ParsedColumn = ReturnType<typeof parseColumn>;

function parseColumn([name, ...rest]: Token[]) {
  if (!name || name.items) throw damaged();
  const end = rest.findIndex((token) => COLUMN_CONSTRAINTS.includes(token.word));
  const constraints = end < 0 ? [] : rest.splice(end);
  const words = rest.flatMap((token) => (token.items ? [] : token.text.toUpperCase())).join(" ");
  const sizes = (rest.at(-1)?.items ?? []).map((size) => Number(size.map((token) => token.text).join("")));
  const expression = find(constraints, "AS", "(");
  const fallback = constraints.findIndex(({ word }, at) => word === "DEFAULT" && constraints[at - 1]?.word !== "SET");
  return {
    name: name.text,
    type: declaredType(words, sizes),
    notNull: has(constraints, "NOT", "NULL"),
    isKey: has(constraints, "PRIMARY", "KEY"),
    canBeRowid: words === "INTEGER" && sizes.length === 0 && !has(constraints, "KEY", "DESC"),
    isComputed: expression >= 0 && constraints[expression + 2]?.word !== "STORED",
    fallback: fallback < 0 ? null : literal(constraints.slice(fallback + 1)),
  };
}

function primaryKey(columns: ParsedColumn[], constraints: Token[]): Set<ParsedColumn> {
  const at = find(constraints, "PRIMARY", "KEY");
  if (at < 0) return new Set(columns.filter((column) => column.isKey));
  const byName = new Map(columns.map((column) => [folded(column.name), column]));
  return new Set(constraints[at + 2]?.items?.flatMap(([name]) => byName.get(folded(name?.text ?? "")) ?? []));
}

/** A column added to a table that has rows can only default to a constant. */
function literal([first, second]: Token[]): Stored {
  if (!first || first.word === "NULL") return null;
  if (first.items) return literal(first.items[0] ?? []);
  if (first.word === "X" && second?.word === "") return Buffer.from(second.text, "hex");
  if (first.word === "TRUE" || first.word === "FALSE") return BigInt(first.word === "TRUE");
  if (first.word === "") return first.text;
  const isSigned = first.word === "-" || first.word === "+";
  const digits = ((isSigned ? second : first)?.text ?? "").replaceAll("_", "");
  const value = /^(\d{1,19}|0x[\da-f]{1,16})$/i.test(digits) ? BigInt(digits) : Number(digits);
  if (Number.isNaN(value)) return first.text;
  return first.word === "-" ? -value : value;
}
