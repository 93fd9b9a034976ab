import { unescape as percentDecode } from "node:querystring";
import { type BatchColumn, batchColumns, isContainer } from "../../model/batch.js";
import { nameKey } from "../../model/columns.js";
import { partitionKeys } from "../../model/partitions.js";
import { type Column, type Field, isInteger, isNumber, isTimestamp, type Schema } from "../../model/types.js";
import { fits, inferType, type Values } from "../../model/values.js";
import { sqlName, sqlText } from "../../support/sql.js";
import { isText as isTextType, type NumberWidth, sqlType } from "./sql-types.js";

/** A Hive partition value, read as a cell of a text file would be. */
export interface Partition {
  text: string | null;
  canonical: string | null;
  values: Values;
  hasTwoMeanings: boolean;
}

/** How one file becomes the table `data`. */
export interface RuleColumns {
  schema: Schema;
  expected: Field[];
  /** Hive partition values from the file's path. */
  partitions: Map<string, Partition>;
  ignoreCase: boolean;
}

/** What staging says of a file's values. */
export interface Staging {
  /** Every value is a string. */
  isText: boolean;
  /** The numbers among the values of each column in `spoiltFloats`. */
  numbers?: Map<number, Values>;
  /** Some time of day is past 24:00:00. */
  hasLongTimes?: boolean;
  /** The files of a group, where it has several. */
  members?: RuleColumns[];
}

/** In a group of several files: the position of the row's file among them. */
export const FILE_COLUMN = "driftgate_file";

/** In staged text: the line on which the row starts. */
export const STAGED_LINE = "line";

/** Any decimal type has a text file's numbers read without rounding. */
export const EXACT_NUMBER = "Decimal(38, 0)";

const keyOf = (name: string, { ignoreCase }: RuleColumns) => nameKey(name, ignoreCase);

export function partitionsIn(path: string): Map<string, string | null> {
  const folders = path.split("/").slice(0, -1);
  const valueFor = (key: string) => folders.findLast((name) => name.startsWith(`${key}=`))?.slice(key.length + 1);
  const decoded = (text = "") => (text === "" || text === "__HIVE_DEFAULT_PARTITION__" ? null : percentDecode(text));
  return new Map(partitionKeys(path).map((key) => [key, decoded(valueFor(key))]));
}

/** The staged file's columns are named by position. */
export const stagedName = (index: number): string => `c${index}`;

/** Each of the file's columns, with the contract's column that names it and the one that types it. */
export function paired(layout: RuleColumns): { column: Column; name: string; field: Field }[] {
  const expected = new Map(layout.expected.map((field) => [keyOf(field.name, layout), field]));
  return layout.schema.columns.map((column, index) => {
    const field = expected.get(keyOf(column.name, layout));
    const name = field?.name || column.name || `column${index + 1}`;
    return { column, name, field: field && field.type !== "Null" ? field : column };
  });
}

/** The columns that only the path gives. */
export function pathColumns(layout: RuleColumns): { field: Field; partition: Partition; key: string }[] {
  const named = (fields: Field[], name: string) =>
    fields.find((each) => keyOf(each.name, layout) === keyOf(name, layout));
  return [...layout.partitions]
    .filter(([name]) => !named(layout.schema.columns, name))
    .map(([name, partition]) => {
      const field = named(layout.expected, name);
      const type = field && field.type !== "Null" ? field.type : inferType(partition.values);
      return { field: { name: field?.name ?? name, type }, partition, key: name };
    });
}

/** A select list of nulls, with every column that a rule may name. */
export function contractList(layout: RuleColumns): string {
  const found = [
    ...paired(layout).map(({ name, field }) => ({ ...field, name })),
    ...pathColumns(layout).map(({ field }) => field),
  ];
  const typed = layout.expected.filter(({ type }) => type !== "Null");
  const fields = new Map([...layout.expected, ...found, ...typed].map((field) => [field.name.toLowerCase(), field]));
  const nullOf = (field: Field) => (field.type === "Null" ? "NULL" : `NULL::${sqlType(field, undefined, "exact")}`);
  return [...fields.values()].map((field) => `${nullOf(field)} AS ${sqlName(field.name || "column")}`).join(", ");
}

/** The positions of float columns that hold other text too. A reader stops counting their digits at the first such value. */
export function spoiltFloats(layout: RuleColumns): number[] {
  return paired(layout).flatMap(({ column, field }, index) =>
    field.type.startsWith("Float") && column.values && !fits(column.values, field.type) ? index : [],
  );
}

/** The select list that types a staged file by the contract. */
export function selectList(layout: RuleColumns, staging: Staging, width: NumberWidth): string {
  const { numbers, members } = staging;
  const own = paired(layout).map(({ column, name, field }, index) => {
    const values = numbers?.get(index);
    const value = values
      ? castWhatFits(stagedName(index), field, sqlType(field, { ...column, values }, width))
      : typed(stagedName(index), column, field, staging, width);
    return `${value} AS ${sqlName(name)}`;
  });
  const fromPath = pathColumns(layout).map(({ field, partition, key }) => {
    const each = members?.map(({ partitions }) => pathValue(field, partitions.get(key)));
    const value = each ? `[${each.join(", ")}][${FILE_COLUMN} + 1]` : pathValue(field, partition);
    const type = sqlType(
      field,
      { name: field.name, type: field.type, nullable: true, values: partition.values },
      width,
    );
    return `TRY_CAST(${value} AS ${type}) AS ${sqlName(field.name)}`;
  });
  return [...own, ...fromPath].join(", ");
}

/** A hive key's value as SQL reads it; null where it does not fit. */
export function pathText({ type }: Field, partition: Partition | undefined): string | null {
  if (!partition) return null;
  return isTextType(type) ? partition.text : fits(partition.values, type) ? partition.canonical : null;
}

function pathValue(field: Field, partition: Partition | undefined): string {
  const text = pathText(field, partition);
  return text === null ? "NULL" : sqlText(text);
}

function typed(
  value: string,
  column: Column,
  field: Field,
  { isText, hasLongTimes }: Staging,
  width: NumberWidth,
): string {
  if (field.type === "Null") return "NULL";
  const { target, agrees, isKin } = typingOf(column, field);
  // A timetable's 24:06:00 is later than 23:59:00, which only an interval can say.
  const type = hasLongTimes && target.type.startsWith("Time(") ? "INTERVAL" : sqlType(target, column, width);
  if (!isText) {
    const keepsOwn = agrees || isKin ? width === "exact" || !isNumber(column.type) : isContainer(column);
    return keepsOwn ? value : `TRY_CAST(${value} AS ${type})`;
  }
  if (type === "JSON") return `coalesce(TRY_CAST(${value} AS JSON), to_json(${value}))`;
  if (isContainer(target)) return `from_json(TRY_CAST(${value} AS JSON), ${sqlText(JSON.stringify(type))})`;
  return agrees || isKin ? `CAST(${value} AS ${type})` : castWhatFits(value, target, type);
}

/** A value that does not fit has its own finding, and is null here. A bare cast would make 2 of `1.5`, and true of `yes`. */
function castWhatFits(value: string, field: Field, type: string): string {
  const shape = canonicalShape(field.type);
  const fitting = shape ? `CASE WHEN regexp_full_match(${value}, '${shape}') THEN ${value} END` : value;
  return `TRY_CAST(${fitting} AS ${type})`;
}

function canonicalShape(type: string): string | undefined {
  const date = String.raw`\d{4}-\d\d-\d\d`;
  if (isInteger(type)) return String.raw`-?(0|[1-9]\d*)`;
  if (isNumber(type)) return String.raw`-?((0|[1-9]\d*)?(\.\d*)?([eE][+-]?\d+)?|inf|infinity)`;
  if (isTimestamp(type)) return String.raw`${date}( [\d:.]+${type.includes("UTC") ? String.raw`[+-][\d:]+` : ""})?`;
  if (type.startsWith("Date")) return date;
  if (type.startsWith("Time(")) return String.raw`[\d:.]+`;
  return type === "Boolean" ? "true|false" : undefined;
}

/** The type that a column's values get. Forcing 1.5 into a contract's Int64 would give a value that the file does not hold. */
export function typingOf(column: Column, field: Field): { target: Field; agrees: boolean; isKin: boolean } {
  const agrees = column.values ? fits(column.values, field.type) : column.type === field.type;
  const isKin = [isNumber, isTimestamp].some((test) => test(column.type) && test(field.type));
  return { target: !agrees && isKin ? column : field, agrees, isKin };
}

/** The file's columns and the fields in them, each with the type that its text is read as. Numbers keep every digit. */
export function batchColumnsFor(layout: RuleColumns): BatchColumn[] {
  const pairs = paired(layout);
  return batchColumns(layout.schema.columns).map((own) => {
    const column = own.path.at(-1) as Column;
    if (!column.values || isContainer(column)) return own;
    let field: Field | undefined = pairs[own.places[0] as number]?.field;
    for (const { name } of own.path.slice(1)) {
      field = field?.type === "Struct" ? field.fields?.find((each) => each.name === name) : field?.fields?.at(-1);
    }
    const { type } = field && field.type !== "Null" && !isContainer(field) ? typingOf(column, field).target : column;
    return { ...own, type: type === "Variant" ? "Json" : type.startsWith("Float") ? EXACT_NUMBER : type };
  });
}

/** Contract columns that the file lacks or holds in another shape, in lower case. Each has a finding of its own. */
export function unusableColumns(layout: RuleColumns): string[] {
  const fromPath = new Set([...layout.partitions.keys()].map((name) => keyOf(name, layout)));
  const unusable = (fields: Field[], columns: Column[]): Field[] => {
    const found = new Map(columns.map((column) => [keyOf(column.name, layout), column]));
    return fields.filter((field) => {
      const column = found.get(keyOf(field.name, layout));
      if (!column) return !fromPath.has(keyOf(field.name, layout));
      if (column.values || column.type === "Null" || field.type === "Null") return false;
      if (column.type !== field.type) return isContainer(column) || isContainer(field);
      return unusable(field.fields ?? [], column.fields ?? []).length > 0;
    });
  };
  return unusable(layout.expected, layout.schema.columns).map(({ name }) => name.toLowerCase());
}
