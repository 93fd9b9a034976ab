// The functions that read a data file, each with the defaults that its documentation gives and a run of R 4.5 showed.

import { words } from "../../support/text.js";
import { argument, type Call, first, keyword, type Run } from "../flow/call.js";
import { documentAt } from "../flow/documents.js";
import { columnsIn, lenient, relabelled, renamed, stacked } from "../flow/frames.js";
import { headerLineOf, nullsOf, ReaderArguments } from "../flow/reader-arguments.js";
import { framesAt, numbered } from "../flow/reads.js";
import { writing } from "../flow/unknown-code.js";
import {
  constantOf,
  dictKeys,
  type Frame,
  partOf,
  pathIn,
  type Text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import type { ReaderOptions } from "../language.js";
import { inject } from "./quoted.js";
import { Selection } from "./selection.js";

interface Reader {
  library: "base" | "tibble" | "data.table";
  /** The names of its arguments after the path, in their order. */
  signature?: string;
  options?(settings: ReaderArguments): ReaderOptions;
}

const NUMBERS = ["NaN", "nan"];

/** It takes the machine's encoding, and drops a byte-order mark only in a UTF-8 locale, so neither is known. */
const base = (delimiter: string | undefined, decimal: string, hasHeader = true): Reader => ({
  library: "base",
  signature: "header sep",
  options: (settings) => ({
    delimiter: settings.text(delimiter, "sep") || undefined,
    encoding: settings.text(undefined, "fileEncoding")?.replace(/-BOM$/i, ""),
    // `read.table` takes a first line that is one field short for a header.
    headerLine:
      settings.get("comment.char") || (!hasHeader && !settings.get("header"))
        ? undefined
        : headerLineOf(settings.flag(hasHeader, "header"), settings.number(0, "skip")),
    decimal: settings.text(decimal, "dec"),
    ...nullsOf(NUMBERS, settings.texts(["NA"], "na.strings"), settings.keys("colClasses")),
  }),
});

/** It also reads UTF-16 with a byte-order mark, and lets other bytes through, so no encoding stops it. */
const readr = (delimiter: string | undefined, decimal = "."): Reader => ({
  library: "tibble",
  signature: delimiter ? "col_names col_types" : "delim",
  options: (settings) => ({
    delimiter: settings.text(delimiter, "delim"),
    headerLine: settings.get("comment")
      ? undefined
      : headerLineOf(
          textsOf(settings.get("col_names")).length === 0 && settings.flag(true, "col_names"),
          settings.number(0, "skip"),
        ),
    decimal: settings.get("locale") ? undefined : decimal,
    ...nullsOf(NUMBERS, settings.texts(["NA"], "na"), settings.keys("col_types")),
  }),
});

/** It detects the delimiter, the header and the decimal mark. */
const fread: Reader = {
  library: "data.table",
  options: (settings) => ({
    delimiter: settings.text("auto", "sep")?.replace(/^auto$/, "") || undefined,
    ...(settings.flag(true, "header") === false && { headerLine: 0 }),
    ...nullsOf([...NUMBERS, "#N/A"], settings.texts(["NA"], "na.strings"), settings.keys("colClasses")),
  }),
};

const readxl: Reader = {
  library: "tibble",
  signature: "sheet range col_names",
  options: (settings) => ({
    headerLine: settings.get("range")
      ? undefined
      : headerLineOf(settings.flag(true, "col_names"), settings.number(0, "skip")),
  }),
};

const READERS: Record<string, Reader> = {
  "read.csv": base(",", "."),
  "read.csv2": base(";", ","),
  "read.delim": base("\t", "."),
  "read.delim2": base("\t", ","),
  "read.table": base(undefined, ".", false),
  "read_csv read_csv_arrow": readr(","),
  read_csv2: readr(";", ","),
  "read_tsv read_tsv_arrow": readr("\t"),
  "read_delim read_delim_arrow vroom read_table": readr(undefined),
  fread: fread,
  "read_excel read_xlsx read_xls": readxl,
  "read.xlsx": { library: "base", signature: "sheet" },
  "read_parquet read_feather read_ipc_file open_dataset read_json_arrow st_read read_sf import": { library: "tibble" },
};

/** With any other argument, a reader may give names that the file does not hold. */
const KEEPS_NAMES =
  words(`file input path header sep delim dec na na.strings stringsAsFactors as.is colClasses col_types col_select select drop
  show_col_types fileEncoding encoding locale nrows n_max guess_max progress strip.white check.names sheet quote`);
const RESERVED = words("if else repeat while function for next break in TRUE FALSE NULL NA Inf NaN");

/** As `make.names` has it: `2nd try` becomes `X2nd.try`. */
export function validName(name: string): string {
  const valid = (/^(\p{L}|\.(?!\d))/u.test(name) ? name : `X${name}`).replace(/[^\p{L}\p{N}._]/gu, ".");
  return RESERVED.has(valid) ? `${valid}.` : valid;
}

/** The reader's name for a column. Here, a repeated one is called `unit (2)`, and a blank one `column_7`. */
function spelling(column: string, at: number, { library }: Reader, isChecked: boolean): string {
  const [, name, copy] = /^(.+) \((\d+)\)$/s.exec(column) ?? [];
  if (column === `column_${at + 1}`) return { base: "X", tibble: `...${at + 1}`, "data.table": `V${at + 1}` }[library];
  return isChecked ? validName(name && Number(copy) < 10 ? `${name}.${Number(copy) - 1}` : column) : column;
}

/** Applies the arguments that name, type or choose columns. */
function withColumnArguments(frame: Frame, call: Call): Frame {
  const { named, trace } = call;
  columnsIn(lenient(frame), textsOf(...dictKeys(keyword(call, "col_types", "colClasses"))), trace);
  const partsOf = (key: Text) => key.value.split(",").map((name) => partOf(key, name));
  columnsIn(frame, textsOf(named.get("key"), named.get("index")).flatMap(partsOf), trace);
  const selection = new Selection(frame, call);
  for (const key of ["select", "col_select", "drop"]) {
    const value = named.get(key);
    if (value) selection.add(inject(value, frame, trace), key === "drop");
  }
  selection.add(named.get("row.names"), true);
  return selection.chosen.length + selection.dropped.length > 0 ? selection.result() : frame;
}

function read(reader: Reader, call: Call): Value {
  const { trace } = call;
  const named = new Map(call.named);
  const path = keyword(call, "file", "input", "path", "sources", "dsn", "xlsxFile");
  const rest = call.args.slice(path ? 0 : 1);
  // R takes the start of an argument's name for the whole.
  for (const [key, value] of reader.library === "base" ? call.named : []) {
    const whole = ["header", "na.strings", "stringsAsFactors"].find((each) => each.startsWith(key));
    if (whole && named.delete(key)) named.set(whole, value);
  }
  for (const key of words(reader.signature ?? ""))
    if (!named.has(key) && rest.length > 0) named.set(key, rest.shift() ?? unknown);
  const settings = new ReaderArguments({ ...call, named });
  const options = reader.options?.(settings);
  const isChecked = settings.flag(reader.library === "base", "check.names") !== false;
  const library = settings.flag(true, "data.table") === false ? "base" : reader.library;
  const keepsNames =
    !call.isOpen &&
    [...named.keys()].every((key) => KEEPS_NAMES.has(key)) &&
    !/^(st_read|read_sf|import)$/.test(call.name);
  const names = [named.get("col.names"), named.get("col_names")].find((value) => textsOf(value).length > 0);
  const hasNoHeader = options?.headerLine === 0 || (call.name === "read.table" && !named.has("header"));
  const withNames = (plain: Frame): Frame => {
    if (names) return relabelled(plain, names, trace);
    if (hasNoHeader) return numbered(plain, (at) => `${library === "tibble" ? "X" : "V"}${at + 1}`);
    const aliases = new Map([...plain.columns.keys()].map((name, at) => [name, spelling(name, at, reader, isChecked)]));
    // A header may really say `column_7`, so its own name stays in sight.
    return { ...renamed(keepsNames ? plain : lenient(plain), aliases, false), aliases };
  };
  const sheet = named.get("sheet") ?? named.get("sheetName");
  const plain = framesAt(pathIn(path ?? first(call)), { library, options }, trace, sheet);
  const frames = plain.map((frame) => withColumnArguments(withNames(frame), { ...call, named }));
  return frames.length === 1 ? (frames[0] ?? unknown) : stacked(frames);
}

/** `fromJSON` makes a data frame of a list of records; the others leave it a list. */
const document: Run = (call) => {
  const isSimplified =
    call.name === "fromJSON" && constantOf(call.named.get("simplifyVector")) !== false && !call.named.has("file");
  const records = isSimplified ? (row: Frame): Frame => ({ ...row, shape: "table" }) : undefined;
  return documentAt(argument(call, 0, "txt", "path", "file", "input"), { library: "base", records }, call.trace);
};

/** `write.csv(x, path)`. The table leaves. */
const write: Run = (call) => {
  writing(keyword(call, "file", "path", "sink") ?? call.args[call.named.has("x") ? 0 : 1], call);
  return call.name.startsWith("write_") ? (call.args[0] ?? unknown) : unknown;
};

export const READER_FUNCTIONS: Record<string, Run> = {
  ...Object.fromEntries(Object.entries(READERS).map(([names, reader]) => [names, (call: Call) => read(reader, call)])),
  "fromJSON read_json read_yaml yaml.load_file": document,
  [`write.csv write.csv2 write.table write_csv write_csv2 write_tsv write_delim write_excel_csv vroom_write fwrite write_parquet write_feather
    write_dataset write_csv_arrow write_json write_yaml write_xlsx write.xlsx writeLines export`]: write,
  "download.file": (call) => {
    call.trace.explain(call.args[0]);
    return writing(call.named.get("destfile") ?? call.args[1], call);
  },
};
