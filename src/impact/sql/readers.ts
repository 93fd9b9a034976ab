import type { ReaderOptions } from "../language.js";
import { blankName } from "../spellings.js";
import { type Argument, argumentsOf, type Expression, type Ident, lastPart, literalOf } from "./ast.js";
import { indirect, originsNamed, type Relation, UNKNOWN_TABLE, unionByName } from "./relation.js";
import { HOLE } from "./text.js";
import { type Trace, useAt } from "./trace.js";

// Files that a query reads by path. The defaults are DuckDB's, which detects the layout unless it is told.

const READS_CSV = /^read_csv(?:_auto)?$/;
const READS_ROWS =
  /^(?:read_(?:(?:csv|json|ndjson)(?:_auto)?|parquet|xlsx|avro|arrow|files)|(?:parquet|delta|iceberg)_scan|st_read|file|s3|url)$/;
const DATA_FILE = /\.(?:csv|tsv|parquet|json|jsonl|ndjson|xlsx|avro|orc|arrow)(?:\.(?:gz|zst))?$/i;

type NamedArguments = Map<string, Expression>;

const first = (settings: NamedArguments, ...names: string[]) => names.map((name) => settings.get(name)).find(Boolean);

function setting(settings: NamedArguments, ...names: string[]): string | undefined {
  const value = first(settings, ...names);
  const text = literalOf(value) ?? (value?.Identifier?.quote_style ? value.Identifier.value : undefined);
  return value && (text ?? HOLE);
}

const isOff = (value?: string) => /^(?:false|0|f)$/i.test(value ?? "");
const isOn = (value?: string) => /^(?:true|1|t)$/i.test(value ?? "");

/** Drops the options whose values are not known. */
export function known(options: ReaderOptions): ReaderOptions {
  const isKnown = (value: unknown) => value !== undefined && !Number.isNaN(value) && !String(value).includes(HOLE);
  return Object.fromEntries(Object.entries(options).filter(([, value]) => isKnown(value)));
}

/** `NaN` is no null to DuckDB, but it is a number. */
function nullMarkersOf(settings: NamedArguments): string[] | undefined {
  if (first(settings, "all_varchar", "ignore_errors", "store_rejects")) return undefined;
  const given = first(settings, "nullstr", "null");
  return ["NaN", ...(given?.Array?.elem ?? (given ? [given] : [])).map((each) => literalOf(each) ?? HOLE)];
}

function optionsOf(reader: string, settings: NamedArguments): ReaderOptions {
  if (reader.includes("json")) {
    const format = setting(settings, "format") ?? (reader.includes("ndjson") ? "newline_delimited" : "");
    if (format === "array") return { records: "array" };
    return /^(?:newline_delimited|nd)$/.test(format) ? { records: "lines" } : {};
  }
  if (!READS_CSV.test(reader)) return {};
  const detects = !isOff(setting(settings, "auto_detect"));
  const header = setting(settings, "header") ?? (detects ? undefined : "false");
  const skip = setting(settings, "skip") ?? (detects ? undefined : "0");
  return known({
    delimiter: setting(settings, "delim", "sep", "delimiter")?.replace("\\t", "\t") ?? (detects ? undefined : ","),
    encoding: setting(settings, "encoding") ?? "utf-8",
    headerLine: isOff(header) ? 0 : isOn(header) ? Number(skip) + 1 : undefined,
    nullMarkers: nullMarkersOf(settings),
    typedColumns: first(settings, "types", "dtypes", "column_types", "columns")?.Dictionary?.map(
      ({ key }) => key.value,
    ),
  });
}

/** The text of a path, with a hole for each part that is computed. */
function textOf(expression: Expression, trace: Trace): string {
  const { BinaryOp: joined, Function: call, Identifier: name, Nested: inner } = expression;
  if (inner) return textOf(inner, trace);
  if (joined?.op === "StringConcat") return textOf(joined.left, trace) + textOf(joined.right, trace);
  const args = argumentsOf(call?.args.List?.args ?? []).unnamed.map((arg) => textOf(arg, trace));
  if (call && lastPart(call.name) === "concat") return args.join("");
  if (call && lastPart(call.name) === "getvariable") return trace.variables?.get(args[0]?.toLowerCase() ?? "") ?? HOLE;
  return literalOf(expression) ?? (name?.quote_style ? name.value : HOLE);
}

/** The keys of `{'a': …}` or the items of `['a', …]`. */
function namesOf(expression: Expression | undefined, fallback: Ident): Ident[] {
  // The parser keeps no position for a quoted name.
  const placed = (value: string, at?: Expression) => ({ value, span: (at?.Value ?? fallback).span });
  return (
    expression?.Dictionary?.map(({ key, value }) => placed(key.value, value)) ??
    expression?.Array?.elem.map((item) => placed(literalOf(item) ?? "", item)) ??
    []
  );
}

/** Gives the first columns new names. What then depends on their position is for the caller to record. */
export function renamedByPosition(relation: Relation, names: string[]): Relation {
  const renamed = names.map((name, index) => ({ name, origins: indirect(relation.columns[index]?.origins ?? []) }));
  return { columns: [...renamed, ...relation.columns.slice(names.length)], open: relation.open };
}

/** `read_csv('a.csv', …)` and its kin. Undefined for any other function. */
export function readFunction(name: Ident, args: Argument[], trace: Trace): Relation | undefined {
  const reader = name.value.toLowerCase();
  const { unnamed, named: settings } = argumentsOf(args);
  const paths = unnamed[0]?.Array?.elem ?? unnamed.slice(0, 1);
  if (!READS_ROWS.test(reader)) {
    // Such as read_text or parquet_metadata: it needs the file, but its columns are others.
    const texts = paths.map((path) => textOf(path, trace)).filter((text) => DATA_FILE.test(text));
    for (const text of texts) trace.list.readPath(text, trace.lineOf(name), { followed: false });
    return undefined;
  }

  const options = optionsOf(reader, settings);
  const isCsv = READS_CSV.test(reader);
  const given = isCsv ? namesOf(first(settings, "columns", "names", "column_names"), name) : [];
  const byPosition = given.length > 0 || options.headerLine === 0;
  const how = { ...(Object.keys(options).length > 0 && { options }), ...(byPosition && { byPosition }) };
  let relation = unionByName(
    paths.map((path) => trace.list.readPath(textOf(path, trace), trace.lineOf(path.Value ?? name), how)),
  );
  if (byPosition) {
    const automatic = relation.columns.map((_, at) => blankName("duckdb", at, relation.columns.length));
    return renamedByPosition(relation, given.length > 0 ? given.map(({ value }) => value) : automatic);
  }
  if (isOn(setting(settings, "normalize_names"))) {
    const plain = (text: string) => text.trim().replace(/\s+/g, "_").normalize("NFD").replace(/\W/g, "");
    // A keyword, as `name` is, or a name that starts with a digit gets `_` in front.
    const columns = relation.columns.map((each) => ({
      ...each,
      name: plain(each.name),
      alias: `_${plain(each.name)}`,
    }));
    relation = { ...relation, columns };
  }
  for (const option of ["types", "dtypes", "column_types", "force_not_null", "columns", "hive_types"]) {
    for (const column of namesOf(settings.get(option), name)) {
      useAt(trace, originsNamed(relation, column.value), column);
    }
  }
  return relation;
}

/** The path in `from 'a.csv'`, `from a.csv` or Spark's ``from csv.`a` ``, if the name is one. */
export function pathOf(name: Ident[]): string | undefined {
  const [head, ...rest] = name;
  if (rest[0]?.quote_style === "`" && /^(?:csv|json|parquet|delta|orc|avro)$/i.test(head?.value ?? "")) name = rest;
  const path = name.map((part) => part.value).join(".");
  return DATA_FILE.test(path) || name === rest || (head?.quote_style === "'" && rest.length === 0) ? path : undefined;
}

export function readTablePath(path: string, at: Ident, trace: Trace): Relation {
  const isText = trace.dialect === "duckdb" && /\.[ct]sv(?:\.\w+)?$/i.test(path);
  const how = isText ? { options: { encoding: "utf-8", nullMarkers: nullMarkersOf(new Map()) } } : {};
  return path.includes(".") || path.includes("/")
    ? trace.list.readPath(path, trace.lineOf(at, path), how)
    : UNKNOWN_TABLE;
}
