// What Delta and Iceberg share: their schemas are the same kind of JSON tree, under different keys.
import type { Column, TypeName } from "../../model/types.js";
import type { ByteSource, FolderSource } from "../../support/bytes.js";
import { BadFileError, GateError, messageOf, StorageError } from "../../support/errors.js";
import { quoted, shorten } from "../../support/text.js";
import { ColumnBudget, column, decimalOf, type Shape, unknownType } from "../binary/columns.js";
import { isObject, type JsonObject, type NamedField, namedFields } from "../binary/json.js";
import type { StoredField } from "./live-files.js";

export interface Member {
  name: string;
  type: unknown;
  nullable: boolean;
  id?: unknown;
  /** Delta's name for it in data files. */
  storedAs?: string;
  /** Iceberg's value for it in files that were written before it existed. */
  initial?: unknown;
}

export interface TableDialect {
  format: string;
  /** Any primitive type but a decimal. */
  primitive(name: string): TypeName | undefined;
  field(field: NamedField): Member;
  /** A list's item or a map's key and value; nothing for any other type. */
  collection(type: JsonObject): Member[] | undefined;
}

export function tableColumns(schema: unknown, dialect: TableDialect): Column[] {
  return describeColumns(schema, dialect, ({ id }) => (typeof id === "number" ? { id } : {}));
}

/** The columns, each with what `storage` says of how to find it in a data file. */
export function storedFields(
  schema: unknown,
  dialect: TableDialect,
  storage: (member: Member) => Pick<StoredField, "id" | "storedAs" | "initial">,
): StoredField[] {
  return describeColumns(schema, dialect, storage) as unknown as StoredField[];
}

function describeColumns(schema: unknown, dialect: TableDialect, more: (member: Member) => object): Column[] {
  const budget = new ColumnBudget();
  const build = (member: Member, depth: number): Column => {
    budget.spend(depth);
    return { ...column(member.name, shape(member.type, depth + 1), member.nullable), ...more(member) };
  };
  const shape = (type: unknown, depth: number): Shape => {
    if (typeof type === "string") return { type: primitive(type, dialect) };
    const collection = isObject(type) ? dialect.collection(type) : undefined;
    const members = collection ?? (isObject(type) ? namedFields(type)?.map(dialect.field) : undefined);
    if (!members) throw brokenTable(dialect.format, "its schema is damaged");
    const kind = collection ? (members.length === 1 ? "List" : "Map") : "Struct";
    return { type: kind, fields: members.map((member) => build(member, depth)) };
  };
  const root = shape(isObject(schema) ? schema : undefined, 1);
  if (root.type !== "Struct" || !root.fields) throw brokenTable(dialect.format, "its schema is damaged");
  return root.fields;
}

function primitive(name: string, dialect: TableDialect): TypeName {
  const sized = /^decimal\(\s*(\d+)\s*,\s*(-?\d+)\s*\)$/.exec(name);
  const type = sized ? decimalOf(Number(sized[1]), Number(sized[2])) : dialect.primitive(name);
  if (!type) throw unknownType(dialect.format, name);
  return type;
}

export function brokenTable(format: string, cause: string): BadFileError {
  return new BadFileError(`It is not a valid ${format} table: ${cause}. Restore it, or copy all of the table again.`);
}

export async function withFile<T>(
  folder: FolderSource,
  path: string,
  use: (source: ByteSource) => Promise<T>,
): Promise<T> {
  const source = folder.open(path);
  try {
    return await use(source);
  } finally {
    source.close();
  }
}

/** As `withFile`, with the file named in any complaint about its content. */
export async function inTableFile<T>(
  folder: FolderSource,
  format: string,
  path: string,
  use: (source: ByteSource) => Promise<T>,
): Promise<T> {
  try {
    return await withFile(folder, path, use);
  } catch (error) {
    if (error instanceof BadFileError) throw new BadFileError(`${path} cannot be read. ${error.message}`);
    if (error instanceof StorageError) throw new StorageError(`${path} cannot be read. ${error.message}`);
    if (error instanceof GateError) throw error;
    throw brokenTable(format, `${path} is damaged (${quoted(shorten(messageOf(error), 120))})`);
  }
}
