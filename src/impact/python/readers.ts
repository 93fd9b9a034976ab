// A call of a reader gives a frame of the columns of each target that its path stands for.

import { words } from "../../support/text.js";
import { allArguments, argument, type Call } from "../flow/call.js";
import { bind, columnAt, columnsIn, lenient, narrowed, relabelled, stacked } from "../flow/frames.js";
import { ReaderArguments } from "../flow/reader-arguments.js";
import { framesAt, numbered, type ReadSettings } from "../flow/reads.js";
import {
  constantOf,
  dictKeys,
  type Frame,
  leavesOf,
  many,
  numberOf,
  optionsOf,
  pathIn,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { spellingsOf } from "../spellings.js";
import { READERS } from "./reader-defaults.js";

/** 0 in pandas, `column_1` in polars, `_c0` in Spark. */
const nameAt = (library: string) => (at: number) =>
  ({ pandas: `${at}`, spark: `_c${at}` })[library] ?? `column_${at + 1}`;

/** The arguments that choose, name or convert columns. */
function withColumnArguments(read: Frame, hasNoHeader: boolean, call: Call): Frame {
  const { named, trace } = call;
  const given = (...keywords: string[]) =>
    keywords
      .flatMap((keyword) => named.get(keyword) ?? [])
      .filter((value) => constantOf(value) !== null && constantOf(value) !== false);
  const [names] = given("names", "fieldnames", "new_columns", "column_names");
  const frame = names ? relabelled(read, names, trace) : hasNoHeader ? numbered(read, nameAt(read.library)) : read;
  const [inOrder, held] = [[...frame.columns.keys()], [...frame.columns.values()]];
  const pick = (values: Value[]) =>
    leavesOf(values).flatMap((value) => {
      const at = numberOf(value);
      if (at === undefined) return columnsIn(frame, [value], trace);
      return { ...columnAt(frame, at, trace), name: inOrder[at], origins: held[at] ?? [] };
    });
  const typed = given("dtype", "dtypes", "schema", "schema_overrides", "column_types", "na_values");
  columnsIn(lenient(frame), textsOf(...typed.flatMap(dictKeys)), trace);
  const converted = trace.unsure(() => pick(given("converters").flatMap(dictKeys)));
  for (const origin of converted.flatMap(({ origins }) => origins)) origin.altered = true;
  trace.unsure(() => pick(given("parse_dates")));
  // `[("town", "=", "Alden")]`, or a list of such lists.
  const itemsIn = (value: Value) => (value.kind === "list" ? value.items : []);
  const filters = given("filters")
    .flatMap(itemsIn)
    .flatMap((each) => (itemsIn(each)[0]?.kind === "text" ? [each] : itemsIn(each)));
  columnsIn(
    frame,
    filters.map((filter) => itemsIn(filter)[0]),
    trace,
  );
  bind(frame, allArguments(call), trace);
  const index = pick(given("index_col"));
  const chosen = given("usecols", "columns", "include_columns");
  // One string is a workbook's range of letters: `usecols="A:C"`.
  const columns = call.name.endsWith("excel") && chosen[0]?.kind === "text" ? [] : pick(chosen);
  const isSpelledOut =
    chosen[0]?.kind === "list" && leavesOf(chosen).every(({ kind }) => kind === "text" || kind === "constant");
  if (chosen.length > 0 && !isSpelledOut) trace.escape(frame);
  const keys = index.flatMap(({ name }) => name ?? []);
  const positions =
    chosen.length > 0 ? undefined : frame.positions?.filter((_, at) => !keys.includes(inOrder[at] ?? ""));
  return isSpelledOut ? narrowed({ ...frame, keys }, columns) : { ...frame, keys, positions };
}

const PATH_KEYWORDS = words("filepath_or_buffer path path_or_buf io source input_file f filename");

/** With any other argument, a reader may give columns that the file does not name. */
const KEEPS_NAMES =
  words(`filepath_or_buffer path source sep delimiter separator encoding usecols columns dtype schema_overrides index_col na_values
  null_values keep_default_na low_memory nrows n_rows decimal thousands engine parse_dates try_parse_dates sheet_name`);

/** Nothing if the function is no reader. */
export function read(call: Call): Value | undefined {
  const reader = READERS.find(([name]) => name.test(call.name))?.[1];
  if (!reader) return undefined;
  const { trace } = call;
  const given = argument(call, 0, ...PATH_KEYWORDS);
  // A list may be of paths, or of the lines of an open file.
  const lines = leavesOf([given]).filter(({ kind }) => kind === "file");
  const frames = (lines.length > 0 && given?.kind === "list" ? lines : optionsOf(given)).flatMap((source) => {
    const named = new Map(call.named);
    if (source.kind === "file" && source.encoding) named.set("encoding", source.encoding);
    if (source.kind === "file" && source.wasAdvanced) named.set("wasAdvanced", unknown);
    if (call.args[1] && /^pandas\.read_(csv|table)$|^csv\./.test(call.name))
      named.set({ "csv.reader": "dialect", "csv.DictReader": "fieldnames" }[call.name] ?? "sep", call.args[1]);
    const options = reader.options?.(new ReaderArguments({ ...call, named }));
    const sheet = call.name.endsWith("excel") ? argument(call, 1, "sheet_name") : undefined;
    const { library } = reader;
    const settings: ReadSettings = {
      library,
      shape: library === "csv" ? "records" : "table",
      options,
      exact: options !== undefined && library !== "duckdb" && !named.has("skipinitialspace"),
      spellings: (columns) => (library === "csv" || library === "arrow" ? new Map() : spellingsOf(columns, library)),
    };
    const keepsNames =
      !call.isOpen &&
      !/json|geopandas/.test(call.name) &&
      call.name !== "csv.reader" &&
      [...named.keys()].every((key) => KEEPS_NAMES.has(key));
    return framesAt(pathIn(source), settings, trace, sheet).map((frame) =>
      withColumnArguments(keepsNames ? frame : lenient(frame), options?.headerLine === 0, { ...call, named }),
    );
  });
  const frame = frames.length === 1 && optionsOf(given).length === 1 ? (frames[0] ?? unknown) : stacked(frames);
  return call.named.has("chunksize") ? many(frame) : frame;
}
