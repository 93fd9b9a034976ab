// The libraries that read tables. Each one's defaults were checked by running it.

import { fileOf } from "../../formats/names.js";
import { byWord, type Call, first, type Runtime } from "../flow/call.js";
import { documentAt } from "../flow/documents.js";
import { columnsIn, narrowedTo, relabelled, stacked } from "../flow/frames.js";
import { framesAt, numbered, type ReadSettings } from "../flow/reads.js";
import { rooted } from "../flow/strings.js";
import { ROOT } from "../flow/trace.js";
import {
  across,
  constantOf,
  either,
  external,
  type Frame,
  framesOf,
  many,
  optionsOf,
  pathIn,
  stringOf,
  text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import type { ReaderOptions } from "../language.js";
import { callOther } from "./methods.js";
import type { Locator } from "./modules.js";
import { object, option, SPREAD } from "./objects.js";
import { typed } from "./schemas.js";

const LIBRARY = "javascript";
export const DOCUMENT = /\.((geo|topo)?json[5c]?|ya?ml)$/i;

/** What is in the file at a path. Node.js keeps a byte-order mark; what is fetched, which has no `encoding`, loses it. */
export const contents = (path: Value, encoding?: Value): Value => ({ kind: "file", path, encoding });

/** A bundler may give an imported file's URL in place of its rows, so rows stand for their file. */
export function pathOf(source: Value | undefined): Value {
  const imported = framesOf(source).flatMap(({ whole }) =>
    whole.flatMap(({ paths }) => paths.map((path) => rooted(fileOf(path)))),
  );
  return either(imported.length > 0 ? imported : optionsOf(source).map(pathIn));
}

export const fetched = (url: Value | undefined, locator: Locator, { trace }: Runtime): Value =>
  contents(
    across(pathOf(url), (each) => {
      if (each.kind !== "text" || each.value.startsWith(ROOT)) return each;
      const file = locator.served(each.value, trace.at.file) ?? locator.served(each.value, trace.script);
      return file === undefined ? each : rooted(file, each);
    }),
  );

const filesIn = (source: Value | undefined) => optionsOf(source).filter((each) => each.kind === "file");

export const documentIn = (source: Value | undefined, runtime: Runtime): Value =>
  filesIn(source).length > 0 ? documentAt(pathOf(source), { library: LIBRARY }, runtime.trace) : unknown;

/** How one call of a reader takes a text file. */
interface Dialect {
  /** Left out, it is detected. */
  delimiter?: Value | undefined;
  /** True for a header, a list for the code's own names, or false for rows that are arrays. */
  names: Value | boolean;
  skipped?: Value | undefined;
  dropsBom?: boolean;
  trims?: boolean;
}

function rowsIn(source: Value | undefined, settings: Partial<ReadSettings>, { trace }: Runtime, sheet?: Value) {
  const frames = framesAt(
    pathOf(either(filesIn(source))),
    { library: LIBRARY, shape: "row", ...settings },
    trace,
    sheet,
  );
  const row = frames.length > 1 ? stacked(frames) : frames[0];
  return row?.kind === "frame" ? row : undefined;
}

function named(row: Frame | undefined, names: Dialect["names"], { trace }: Runtime): Value {
  if (!row || names === true) return row ?? unknown;
  if (names === false) return { ...numbered(row, String), shape: "cells" };
  return relabelled(row, names, trace);
}

/** `given` is the object of options. With any that is not known, none of the defaults can be counted on. */
function delimited(source: Value | undefined, dialect: Dialect, runtime: Runtime, given?: Value): Value {
  const { delimiter, names, skipped, dropsBom, trims } = dialect;
  const isKnown = !given || (given.kind === "dict" && given.entries.every(([key]) => key !== SPREAD));
  const [file] = filesIn(source);
  const lines = skipped ? constantOf(skipped) : 0;
  const options: ReaderOptions = {
    delimiter: stringOf(delimiter),
    encoding: file?.encoding ? stringOf(option(given, "encoding") ?? file.encoding) : "utf-8",
    keepsBom: file?.encoding !== undefined && !dropsBom,
    ...(names === true && typeof lines === "number" && { headerLine: lines + 1 }),
  };
  const row = rowsIn(source, isKnown ? { options, exact: !trims } : {}, runtime);
  if (row && (!isKnown || lines !== 0)) row.isComplete = false;
  return named(row, isKnown ? names : unknown, runtime);
}

const isOn = (value: Value | undefined): boolean => value !== undefined && constantOf(value) !== false;
const flagOr = (value: Value | undefined, fallback: boolean): Dialect["names"] =>
  value?.kind === "constant" ? value.value === true : (value ?? fallback);
const COMMA = text(",");

/** Gives the rows, and hands them to the call's callback if it has one. */
function delivered(result: Value, call: Call, callback = call.args.findLast(({ kind }) => kind === "function")): Value {
  typed(result, call.named.get("%type"), call);
  const takesError = callback?.kind === "function" && callback.definition.parameters.length > 1;
  if (callback) call.invoke(callback, takesError ? [unknown, result] : [result]);
  return result;
}

/** d3 up to version 4 takes a callback where later ones take a function of each row. Its first parameter tells which. */
function isCallback(callee: Value | undefined): boolean {
  const [first, second] = callee?.kind === "function" ? callee.definition.parameters.map(({ name }) => name) : [];
  return /^(e|err|error)$/.test(first ?? "") && second !== undefined;
}

function d3Rows(source: Value | undefined, delimiter: Value | undefined, rest: Value[], call: Call): Value {
  const row = delimited(source, { delimiter, names: !call.name.endsWith("Rows") }, call);
  const [convert, callback] = rest.filter(({ kind }) => kind === "function");
  if (!convert || isCallback(convert)) return delivered(many(row), call, convert);
  const isWhole = convert.kind === "function" && !callback && takesAllRows(convert.definition);
  if (isWhole) return delivered(many(row), call, convert);
  const rows = typed(many(call.invoke(convert, [row, unknown])), call.named.get("%type"), call);
  return callback ? delivered(rows, call, callback) : rows;
}

/** A function of each row returns one, and a callback for all of them seldom returns anything. */
function takesAllRows({ parameters, source = "" }: { parameters: { name: string }[]; source?: string }): boolean {
  const name = (parameters[0]?.name ?? "").replace(/\W/g, "");
  return new RegExp(
    String.raw`\b${name}(\.(forEach|map|filter|sort|slice|length|columns)\b|\[(\d|i\]))|\.(data|datum|entries|extent|max)\(${name}\b`,
  ).test(source);
}

function papa(call: Call, locator: Locator): Value {
  const [input, config] = call.args;
  const source = isOn(option(config, "download")) ? fetched(input, locator, call) : input;
  const names = option(config, "transformHeader") ? unknown : flagOr(option(config, "header"), false);
  const dialect = {
    delimiter: stringOf(option(config, "delimiter")) ? option(config, "delimiter") : undefined,
    names,
    skipped: option(config, "skipFirstNLines"),
    dropsBom: true,
  };
  const row = typed(delimited(source, dialect, call, config), call.named.get("%type"), call);
  const result = object({ data: many(row) });
  for (const [name, given] of Object.entries({ step: object({ data: row }), chunk: result, complete: result }))
    if (option(config, name)) call.invoke(option(config, name), [given]);
  return result;
}

/** The parsers that text can be piped through, by their options. */
const STREAMS: Record<string, (get: (...names: string[]) => Value | undefined) => Dialect> = {
  "csv-parse": (get) => ({
    delimiter: get("delimiter") ?? COMMA,
    names: flagOr(get("columns"), false),
    skipped: get("from_line", "fromLine", "comment") && unknown,
    dropsBom: isOn(get("bom")),
    trims: isOn(get("trim", "ltrim", "rtrim")),
  }),
  "csv-parser": (get) => ({
    delimiter: get("separator") ?? COMMA,
    names: get("mapHeaders") ? unknown : flagOr(get("headers"), true),
    skipped: get("skipLines"),
  }),
};

function piped(source: Value, parser: Value | undefined, runtime: Runtime): Value | undefined {
  if (parser?.kind !== "external") return undefined;
  const given = parser.settings?.get("options");
  const dialect = STREAMS[parser.name]?.((...names) => names.map((name) => option(given, name)).find(Boolean));
  return dialect && many(delimited(source, dialect, runtime, given));
}

function csvParse(library: string, call: Call): Value {
  const [first, second] = call.args.filter(({ kind }) => kind !== "function");
  const isStream = !first || first.kind === "dict";
  const options = isStream ? first : second;
  const parser = external(library, { options });
  return isStream ? parser : delivered(piped(first, parser, call) ?? unknown, call);
}

/** A sheet is a file whose `encoding` is the sheet's name. */
const workbook = (source: Value | undefined): Value =>
  object({ Sheets: external("xlsx.Sheets", { path: pathOf(source) }), SheetNames: many(unknown) });

function sheetRows(call: Call): Value {
  const [sheet, given] = call.args;
  const row = rowsIn(sheet, { exact: true }, call, filesIn(sheet)[0]?.encoding);
  const header = option(given, "header");
  if (row && option(given, "range")) row.isComplete = false;
  return delivered(many(named(row, header ? constantOf(header) !== 1 && header : true, call)), call);
}

function parquetRows(call: Call): Value {
  const [given] = call.args;
  const all = rowsIn(option(given, "file"), {}, call);
  const chosen = option(given, "columns");
  const isObjects = call.name !== "hyparquet.parquetRead" || stringOf(option(given, "rowFormat")) === "object";
  if (all && (option(given, "filter") || option(given, "onChunk") || (chosen && !isObjects))) call.trace.escape(all);
  if (all) columnsIn(all, [option(given, "orderBy")], call.trace);
  const row = all && chosen ? narrowedTo(all, [chosen], call.trace) : all;
  return delivered(many(named(row, isObjects, call)), call, option(given, "onComplete"));
}

function arqueroTable(source: Value | undefined, call: Call): Value {
  const given = call.args[1];
  const header = flagOr(option(given, "header"), true);
  const dialect = {
    delimiter: option(given, "delimiter") ?? COMMA,
    names: header || (option(given, "names") ?? unknown),
    skipped: option(given, "skip"),
  };
  if (call.name.endsWith("CSV")) return asTable(delimited(source, dialect, call, given));
  return asTable(call.name.endsWith("JSON") ? documentIn(source, call) : rowsIn(source, {}, call));
}

export function asTable(rows: Value | undefined): Value {
  const [row] = framesOf(rows);
  return row ? { ...row, library: "arquero", shape: "table" } : unknown;
}

/** A file that something other than the code's own call parses, as its ending says: a bundler, Cypress or Vega. */
export function parsedByEnding(path: Value, runtime: Runtime, delimiters: Record<string, string> = {}): Value {
  const ending = /\.(\w+)$/.exec(textsOf(path)[0]?.value ?? "")?.[1]?.toLowerCase() ?? "";
  if (DOCUMENT.test(`.${ending}`)) return documentIn(contents(path), runtime);
  if (!/^[ct]sv$/.test(ending)) return contents(path);
  const delimiter = delimiters[ending];
  return many(delimited(contents(path), { delimiter: delimiter ? text(delimiter) : undefined, names: true }, runtime));
}

/** These clients parse JSON, and give anything else as text. */
function requested(call: Call, locator: Locator): Value {
  const [first] = call.args;
  const file = fetched(option(first, "url") ?? first, locator, call);
  const isJson = textsOf(pathOf(file)).some(({ value }) => /json$/i.test(value));
  const isKnown = textsOf(pathOf(file)).some(({ value }) => call.trace.mayNameTarget(value));
  // A request to anywhere else takes what it is sent out of sight.
  if (!isKnown) return callOther(call);
  return delivered(isJson ? documentIn(file, call) : file, call, option(call.args.at(-1), "success"));
}

const TAB = text("\t");
type Reader = (call: Call, locator: Locator) => Value;

export const READERS = byWord<Reader>({
  "fetch node-fetch cross-fetch FileAttachment": (call, locator) => {
    call.trace.escape(call.args[1]);
    return fetched(call.args[0], locator, call);
  },
  "d3.text d3.buffer": (call, locator) => delivered(fetched(call.args[0], locator, call), call),
  "d3.json $.getJSON $fetch": (call, locator) =>
    delivered(documentIn(fetched(call.args[0], locator, call), call), call),
  "axios axios.get": (call, locator) => object({ data: requested(call, locator) }),
  "$.ajax $.get": requested,
  "fs.readFileSync fs.readFile fs.createReadStream Bun.file Deno.readTextFile hyparquet.asyncBufferFromFile": (
    call,
  ) => {
    const [path = unknown, given] = call.args;
    const encoding = option(given, "encoding") ?? (given?.kind === "text" ? given : text("utf8"));
    return delivered(contents(path, encoding), call);
  },
  "fs.readJson fs.readJsonSync fs.readJSON fs.readJSONSync": (call) =>
    documentIn(contents(call.args[0] ?? unknown), call),
  "JSON.parse json5.parse yaml.parse js-yaml.load js-yaml.safeLoad jsyaml.load": (call) => {
    const source = first(call);
    // `JSON.parse(JSON.stringify(rows))` is a copy.
    const isCopy = source.kind === "external" && source.name === "JSON.text";
    return isCopy ? (source.settings?.get("of") ?? unknown) : documentIn(source, call);
  },
  "d3.csv": (call, locator) => d3Rows(fetched(call.args[0], locator, call), COMMA, call.args.slice(1), call),
  "d3.tsv": (call, locator) => d3Rows(fetched(call.args[0], locator, call), TAB, call.args.slice(1), call),
  "d3.dsv": (call, locator) => d3Rows(fetched(call.args[1], locator, call), call.args[0], call.args.slice(2), call),
  "d3.csvParse d3.csvParseRows d3.csv.parse": (call) => d3Rows(call.args[0], COMMA, call.args.slice(1), call),
  "d3.tsvParse d3.tsvParseRows d3.tsv.parse": (call) => d3Rows(call.args[0], TAB, call.args.slice(1), call),
  "papaparse.parse": papa,
  "csv-parse csv-parse.parse csv.parse": (call) => csvParse("csv-parse", call),
  "csv-parser": (call) => csvParse("csv-parser", call),
  "xlsx.read xlsx.readFile xlsx.readFileSync": (call) => workbook(call.args[0]),
  "xlsx.utils.sheet_to_json": sheetRows,
  "hyparquet.asyncBufferFromUrl": (call, locator) =>
    fetched(option(call.args[0], "url") ?? call.args[0], locator, call),
  "hyparquet.parquetRead hyparquet.parquetReadObjects hyparquet.parquetQuery": parquetRows,
  "arquero.loadCSV arquero.loadJSON arquero.loadArrow": (call, locator) =>
    arqueroTable(fetched(call.args[0], locator, call), call),
  "arquero.fromCSV arquero.fromJSON arquero.fromArrow": (call) => arqueroTable(call.args[0], call),
  "arquero.from": (call) => asTable(call.args[0]),
});

/** The methods of a response, a buffer, a file's text and a stream. */
export function callOnContents(file: Value & { kind: "file" }, call: Call): Value | undefined {
  const { name, args } = call;
  if (name === "json") return documentIn(file, call);
  if (/^[ct]sv$/.test(name))
    return many(delimited(file, { delimiter: name === "csv" ? COMMA : TAB, names: true }, call));
  if (name === "pipe") return piped(file, args[0], call);
  if (/^(text|blob|arrayBuffer|clone)$/.test(name) || (name === "toString" && !args[0])) return file;
  if (name === "toString") return { ...file, encoding: args[0] };
  // These may take off a byte-order mark.
  if (/^(trim\w*|replace\w*)$/.test(name) && stringOf(args[0]) === undefined) return contents(file.path);
  const isLines = name === "split" && textsOf(file.path).some(({ value }) => /\.(jsonl|ndjson)$/i.test(value));
  return isLines ? many(file) : undefined;
}
