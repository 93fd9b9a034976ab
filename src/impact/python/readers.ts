// A call of a reader gives a frame of the columns of each target that its path stands for.
import { words } from "../../support/text.js";
import { allArguments, argument, type Call } from "../flow/call.js";
import { bind, columnAt, columnsIn, lenient, narrowed, relabelled, stacked } from "../flow/frames.js";
import { ReaderArguments } from "../flow/reader-arguments.js";
import { framesAt, numbered, type ReadSettings } from "../flow/reads.js";
import { constantOf, type Frame, leavesOf, many, optionsOf, textsOf, unknown, type Value } from "../flow/values.js";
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
      const at = constantOf(value);
      if (typeof at !== "number") return columnsIn(frame, [value], trace);
      return [
        {
          ...columnAt(frame, at, trace),
          name: inOrder[at],
          origins: held[at] ?? [],
        },
      ];
    });
  const typed = given("dtype", "dtypes", "schema", "schema_overrides", "column_types", "na_values");
  columnsIn(
    lenient(frame),
    typed.flatMap((value) => (value.kind === "dict" ? textsOf(...value.entries.map(([key]) => key)) : [])),
    trace,
  );
  for (const converters of given("converters")) {
    const keys = converters.kind === "dict" ? converters.entries.map(([key]) => key) : [];
    for (const { origins } of trace.unsure(() => pick(keys))) for (const origin of origins) origin.altered = true;
  }
  trace.unsure(() => pick(given("parse_dates")));
  const [filters] = given("filters");
  const firstOf = (value: Value): Value[] =>
    value.kind !== "list"
      ? []
      : value.items[0]?.kind === "text"
        ? [value.items[0]]
        : value.items.flatMap((item) => (item === value ? [] : item.kind === "list" ? item.items.slice(0, 1) : []));
  columnsIn(frame, filters?.kind === "list" ? filters.items.flatMap(firstOf) : [], trace);
  bind(frame, allArguments(call), trace);
  const index = pick(given("index_col"));
  const chosen = given("usecols", "columns", "include_columns");
  const columns = pick(chosen);
  const isSpelledOut =
    chosen.length > 0 &&
    leavesOf(chosen).every(({ kind }) => kind === "text" || kind === "constant") &&
    chosen[0]?.kind === "list";
  if (chosen.length > 0 && !isSpelledOut) trace.escape(frame);
  const keys = index.flatMap(({ name }) => name ?? []);
  const positions =
    chosen.length > 0 ? undefined : frame.positions?.filter((_, at) => !keys.includes(inOrder[at] ?? ""));
  return isSpelledOut ? narrowed({ ...frame, keys }, columns) : { ...frame, keys, positions };
}

/** With any other argument, a reader may give columns that the file does not name. */
const KEEPS_NAMES =
  words(`filepath_or_buffer path source sep delimiter separator encoding usecols columns dtype schema_overrides index_col na_values
  null_values keep_default_na low_memory nrows n_rows decimal thousands engine parse_dates try_parse_dates sheet_name`);

/** Nothing if the function is no reader. */
export function read(call: Call): Value | undefined {
  const reader = READERS.find(([name]) => name.test(call.name))?.[1];
  if (!reader) return undefined;
  const { trace } = call;
  const given = argument(
    call,
    0,
    "filepath_or_buffer",
    "path",
    "path_or_buf",
    "io",
    "source",
    "input_file",
    "f",
    "filename",
  );
  // A list may be of paths, or of the lines of an open file.
  const lines = leavesOf([given]).filter(({ kind }) => kind === "file");
  const frames = (lines.length > 0 && given?.kind === "list" ? lines : optionsOf(given)).flatMap((source) => {
    const path = source.kind === "file" ? source.path : source;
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
    return framesAt(path, settings, trace, sheet).map((frame) =>
      withColumnArguments(keepsNames ? frame : lenient(frame), options?.headerLine === 0, { ...call, named }),
    );
  });
  const frame = frames.length === 1 && optionsOf(given).length === 1 ? (frames[0] ?? unknown) : stacked(frames);
  return call.named.has("chunksize") ? many(frame) : frame;
}
