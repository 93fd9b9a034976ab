// The functions that read a data file, each with the defaults that its documentation gives.
import { headerLineOf, nullsOf, type ReaderArguments } from "../flow/reader-arguments.js";
import { constantOf, stringOf } from "../flow/values.js";
import type { ReaderOptions } from "../language.js";

type Library = "pandas" | "polars" | "spark" | "arrow" | "duckdb" | "csv";

export interface Reader {
  library: Library;
  options?(settings: ReaderArguments): ReaderOptions;
}

/** `sep=None` has pandas detect it, and a longer one is a regular expression. */
const oneCharacter = (delimiter: string | undefined) =>
  delimiter === "\\t" ? "\t" : delimiter?.length === 1 ? delimiter : undefined;

function pandasHeader(settings: ReaderArguments): number | undefined {
  const header = settings.get("header");
  const skipped = settings.number(0, "skiprows");
  // Skipping the header's line and giving names is one way to read a file that has a header.
  if (constantOf(header) === null || (!header && settings.get("names"))) return headerLineOf(false, skipped);
  return headerLineOf(true, skipped + (stringOf(header) === "infer" ? 0 : settings.number(0, "header")));
}

const ARROW_NULLS = [
  "#N/A",
  "#N/A N/A",
  "#NA",
  "-1.#IND",
  "-1.#QNAN",
  "-NaN",
  "-nan",
  "1.#IND",
  "1.#QNAN",
  "N/A",
  "NA",
  "NULL",
  "NaN",
  "n/a",
  "nan",
  "null",
];
const PANDAS_NULLS = [...ARROW_NULLS, "<NA>", "None"];

function pandasNulls(settings: ReaderArguments): ReaderOptions {
  const keepsDefaults = settings.flag(true, "keep_default_na");
  const always =
    keepsDefaults === undefined || settings.get("na_filter") ? undefined : keepsDefaults ? PANDAS_NULLS : [];
  return nullsOf(always, settings.texts([], "na_values"), settings.keys("dtype", "converters"));
}

/** With `sep=None` it reads the first line by itself, and as it is. */
function pandasSniffing(settings: ReaderArguments): ReaderOptions {
  if (constantOf(settings.get("sep")) !== null || settings.get("delimiter")) return {};
  return { keepsBom: !/sig$|16/i.test(settings.text("", "encoding") ?? "sig"), countsBlankLines: true };
}

const pandasText = (delimiter: string): Reader => ({
  library: "pandas",
  options: (settings) => ({
    delimiter: settings.get("delim_whitespace")
      ? undefined
      : oneCharacter(settings.text(delimiter, "delimiter", "sep")),
    encoding: settings.get("encoding_errors") ? undefined : settings.text("utf-8", "encoding"),
    headerLine: settings.get("comment") ? undefined : pandasHeader(settings),
    decimal: settings.text(".", "decimal"),
    ...pandasNulls(settings),
    ...pandasSniffing(settings),
  }),
});

const polarsText: Reader = {
  library: "polars",
  options(settings) {
    const hasHeader = settings.get("comment_prefix") ? undefined : settings.flag(true, "has_header");
    const encoding = settings.text("utf8", "encoding");
    const isComma = settings.flag(false, "decimal_comma");
    return {
      delimiter: settings.text(",", "separator", "sep"),
      needsLineFeeds: !settings.get("eol_char"),
      // A lossy encoding puts U+FFFD for the bytes that it cannot read.
      encoding: encoding?.endsWith("-lossy") ? undefined : encoding,
      ...nullsOf(
        settings.get("ignore_errors", "infer_schema", "infer_schema_length") ? undefined : ["NaN"],
        settings.texts([], "null_values"),
        settings.keys("schema", "schema_overrides", "dtypes"),
      ),
      headerLine: headerLineOf(hasHeader, settings.number(0, "skip_rows", "skip_lines")),
      decimal: isComma === undefined ? undefined : isComma ? "," : ".",
    };
  },
};

const arrowText: Reader = {
  library: "arrow",
  options: (settings) => ({
    delimiter: settings.text(",", "delimiter"),
    encoding: settings.text("utf8", "encoding"),
    headerLine: settings.get("column_names", "autogenerate_column_names")
      ? undefined
      : headerLineOf(true, settings.number(0, "skip_rows")),
    decimal: settings.text(".", "decimal_point"),
    ...nullsOf(["NaN", "nan"], settings.texts(ARROW_NULLS, "null_values"), settings.keys("column_types")),
  }),
};

const sparkText: Reader = {
  library: "spark",
  options: (settings) => ({
    delimiter: oneCharacter(settings.text(",", "sep", "delimiter")),
    encoding: settings.text("utf-8", "encoding", "charset"),
    headerLine: settings.get("comment") ? undefined : headerLineOf(settings.flag(false, "header"), 0),
  }),
};

/** `open` goes by the machine's locale unless it is told an encoding. With `reader`, the code finds the header by itself. */
const csvModule: Reader = {
  library: "csv",
  options(settings) {
    const dialect = settings.text("excel", "dialect");
    const encoding = settings.text(undefined, "encoding");
    return {
      delimiter: settings.text(dialect === "excel-tab" ? "\t" : dialect && ",", "delimiter"),
      encoding,
      keepsText: true,
      keepsBom: settings.get("encoding") ? encoding !== undefined && !/sig$|16/i.test(encoding) : true,
    };
  },
};

function pandasJson(settings: ReaderArguments): ReaderOptions {
  const isLines = settings.flag(false, "lines");
  return { records: isLines === undefined ? undefined : isLines ? "lines" : "array" };
}

export const READERS: [name: RegExp, reader: Reader][] = [
  [/^(pandas|modin\.pandas|dask\.dataframe)\.read_csv$/, pandasText(",")],
  [/^pandas\.read_table$/, pandasText("\t")],
  [/^pandas\.read_json$/, { library: "pandas", options: pandasJson }],
  [/^pandas\.read_excel$/, { library: "pandas", options: (settings) => ({ headerLine: pandasHeader(settings) }) }],
  [
    /^((pandas|modin\.pandas|dask\.dataframe)\.read_(parquet|feather|orc)|geopandas\.read_(file|parquet)|pyarrow\.feather\.read_feather)$/,
    { library: "pandas" },
  ],
  [/^polars\.(read|scan)_csv$/, polarsText],
  [/^polars\.read_json$/, { library: "polars", options: () => ({ records: "array" }) }],
  [/^polars\.(read|scan)_ndjson$/, { library: "polars", options: () => ({ records: "lines" }) }],
  [/^polars\.(read|scan)_(parquet|ipc|avro|excel|delta)$/, { library: "polars" }],
  [/^pyarrow\.csv\.(read|open)_csv$/, arrowText],
  [/^pyarrow\.json\.read_json$/, { library: "arrow", options: () => ({ records: "lines" }) }],
  [
    /^pyarrow\.((parquet|feather|orc)\.read_(table|pandas)|parquet\.Parquet(File|Dataset)|dataset\.dataset)$/,
    { library: "arrow" },
  ],
  [
    /^duckdb\.(read|from)_(csv|csv_auto)$/,
    {
      library: "duckdb",
      options: (settings) => ({
        delimiter: settings.text(undefined, "sep", "delimiter"),
        encoding: settings.text("utf-8", "encoding"),
        ...nullsOf(
          settings.get("all_varchar", "ignore_errors") ? undefined : ["NaN", "nan"],
          settings.texts([], "na_values"),
          settings.keys("dtype", "columns"),
        ),
      }),
    },
  ],
  [/^duckdb\.(read|from)_(parquet|json)$/, { library: "duckdb" }],
  [/^spark\.read\.csv$/, sparkText],
  // Spark also takes an array that stands on one line, so only `multiLine` ties it to one layout.
  [
    /^spark\.read\.json$/,
    { library: "spark", options: (settings) => ({ records: settings.flag(false, "multiline") ? "array" : undefined }) },
  ],
  [/^spark\.read\.\w+$/, { library: "spark" }],
  [/^csv\.reader$/, csvModule],
  [
    /^csv\.DictReader$/,
    {
      library: "csv",
      options: (settings) => ({
        ...csvModule.options?.(settings),
        ...(!settings.get("fieldnames", "wasAdvanced") && { headerLine: 1, countsBlankLines: true }),
      }),
    },
  ],
];
