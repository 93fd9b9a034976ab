import { allArguments, argument, byWord, type Call, type Run } from "../flow/call.js";
import { itemsOf } from "../flow/collections.js";
import { callUnknown, harmless } from "../flow/unknown-code.js";
import { either, external, list, many, stringOf, unknown, type Value } from "../flow/values.js";
import { BUILT_INS } from "./built-ins.js";
import { altairFunction, formulaModel, plotFunction } from "./charts.js";
import { columnFunction } from "./columns.js";
import { DATA_FILE_FUNCTIONS } from "./data-files.js";
import { isFrameMethod } from "./frame-methods.js";
import { PATH_FUNCTIONS } from "./paths.js";
import { read } from "./readers.js";
import { TABLE_FUNCTIONS } from "./table-functions.js";

const BY_NAME = byWord(PATH_FUNCTIONS, BUILT_INS, TABLE_FUNCTIONS, DATA_FILE_FUNCTIONS);

/** What a Streamlit widget gives is one of its options. */
function chosen(call: Call): Value {
  const { items } = itemsOf(argument(call, 1, "options") ?? unknown, call.trace);
  return call.name.endsWith("multiselect") ? many(...items) : either(items);
}

const BY_PATTERN: [name: RegExp, run: Run][] = [
  [/^pyarrow\.csv\.\w+Options$/, ({ name, named }) => external(name, Object.fromEntries(named))],
  [
    /^(polars\.(selectors\.)?[a-z_]+|pyspark\.sql\.(functions\.\w+|(window\.)?Window\.\w+)|pyarrow\.(compute\.\w+|dataset\.field))$/,
    (call) => {
      call.trace.escape(...allArguments(call));
      for (const callee of call.args) if (callee.kind === "function") call.invoke(callee, []);
      return columnFunction(call);
    },
  ],
  [/^(plotly\.express\.\w+|seaborn\.\w+|streamlit\..*(?:(?:line|bar|area|scatter)_chart|map))$/, plotFunction],
  [/^matplotlib\./, (call) => (call.named.has("data") ? plotFunction(call) : callUnknown(call))],
  [
    /^streamlit\.(.*\.)?dataframe$/,
    (call) => plotFunction({ ...call, named: new Map([["columns", list([])], ...call.named]) }),
  ],
  [/^altair\./, altairFunction],
  [/^statsmodels\.formula\./, formulaModel],
  [/^streamlit\.(.*\.)?(selectbox|radio|multiselect|select_slider|pills)$/, chosen],
  [/^streamlit\.(.*\.)?(write|table|altair_chart|error|warning|info|success|caption|markdown)$/, harmless],
  [/^(os\.path\.(exists|is\w+|get\w+)|logging\..*|\w*(Error|Exception))$/, harmless],
];

/** pyarrow keeps a reader's settings in objects of their own. */
function withArrowOptions(call: Call): Call {
  const groups = [...call.args.slice(1), ...call.named.values()];
  const named = new Map(groups.flatMap((group) => (group.kind === "external" ? [...(group.settings ?? [])] : [])));
  const isOpen = call.isOpen || groups.some(({ kind }) => kind !== "external");
  return { ...call, args: call.args.slice(0, 1), named, isOpen };
}

/** `call.name` is the dotted name. */
export function callLibrary(call: Call): Value {
  const { name } = call;
  const frame = read(/^pyarrow\.csv\.\w+_csv$/.test(name) ? withArrowOptions(call) : call);
  if (frame) return frame;
  const run = BY_NAME.get(name) ?? BY_PATTERN.find(([pattern]) => pattern.test(name))?.[1];
  if (run) return run(call);
  // Connections and sessions are known by the calls that made them.
  if (name === "duckdb.connect" || name === "duckdb.cursor") {
    const database = name === "duckdb.cursor" ? unknown : argument(call, 0, "database");
    const isInMemory = !database || /^(:memory:|$)/.test(stringOf(database) ?? "unknown");
    return external("duckdb", isInMemory ? {} : { database });
  }
  if (/^pyspark\..*(SparkSession|SQLContext)/.test(name) && !/\.(createDataFrame|table|range)$/.test(name))
    return external(/(getOrCreate|Session|Context)$/.test(name) ? "spark" : name);
  if (name === "spark.table") return call.trace.views.get(stringOf(call.args[0])?.toLowerCase() ?? "") ?? unknown;
  return callUnknown(call, isFrameMethod(name.replace(/.*\./, "")) || /^(pandas|polars|pyarrow|spark)\./.test(name));
}
