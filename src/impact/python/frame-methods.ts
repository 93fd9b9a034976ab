// The methods of pandas, polars, pyarrow, Spark and DuckDB frames. Few names clash, so one table serves them all.

import { words } from "../../support/text.js";
import { allArguments, argument, byWord, type Call } from "../flow/call.js";
import { bind, columnIfAny, copyOf, guessAt, lenient, originsOf, relabelled, rowOf, stacked } from "../flow/frames.js";
import {
  across,
  constantOf,
  type Frame,
  framesOf,
  list,
  many,
  stringOf,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { callOnChart, plotOf } from "./charts.js";
import {
  affixed,
  aggregate,
  apply,
  asTable,
  byColumn,
  choosing,
  converted,
  drop,
  dummies,
  filter,
  group,
  grouped,
  inText,
  isOnColumns,
  type Method,
  naming,
  rename,
  replace,
  reshape,
  rows,
  same,
  select,
  summarise,
  tuples,
  withColumns,
  write,
} from "./frame-operations.js";
import { indexFrame } from "./indexing.js";
import { joined } from "./joins.js";

const METHODS = byWord<Method>({
  [`head tail sample copy clone limit slice take lazy cache persist unpersist coalesce checkpoint distinct alias isnull isna notnull notna
    sort_index rename_axis ffill bfill interpolate abs shift diff pct_change cumsum clip convert_dtypes infer_objects rechunk
    reverse fill_null fill_nan combine_chunks read read_all nth hint squeeze to_frame mode option format`]: same,
  "reset_index select_dtypes insert with_row_index unstack": (frame) =>
    copyOf(asTable(frame), { positions: undefined, keys: undefined }),
  "sort_values drop_duplicates dropDuplicates duplicated unique drop_nulls explode sort_by set_sorted upsample":
    naming(0),
  "sort orderBy repartition sortWithinPartitions unnest partition_by partitionBy": naming(0, 99),
  "nlargest nsmallest top_k bottom_k": naming(1),
  dropna: naming(9),
  "astype fillna fill round cast": byColumn,
  replace: replace,
  reindex: naming(9),
  get_group: group,
  "query eval order": inText,
  "filter where": filter,
  "select selectExpr project": select,
  "agg aggregate": aggregate,
  "groupby groupBy group_by group_by_dynamic rollup cube": grouped,
  "resample rolling": (frame, call) =>
    grouped(frame, { ...call, args: [], named: new Map([["by", call.named.get("on") ?? list([])]]) }),
  set_index: (frame, call) => copyOf(grouped(frame, call) as Frame, { shape: "table" }),
  value_counts: choosing("subset", asTable),
  "rename withColumnRenamed withColumnsRenamed rename_columns": rename,
  toDF: (frame, call) => (call.args.length > 0 ? relabelled(frame, list(call.args), call.trace) : frame),
  set_axis: (frame, call) => (isOnColumns(call) ? relabelled(frame, call.args[0], call.trace) : frame),
  "drop drop_columns": drop,
  "get_dummies to_dummies": dummies,
  "add_prefix add_suffix": affixed,
  "assign with_columns withColumn withColumns append_column": withColumns,
  "pivot pivot_table melt unpivot": reshape,
  "sum mean avg median min max std var count size len nunique n_unique first last describe summary corr cov quantile mode any all null_count idxmax idxmin":
    summarise,
  "merge join join_asof crossJoin": joined,
  "append union unionAll unionByName vstack extend combine_first": (frame, call) => stacked([frame, call.args[0]]),
  "apply pipe transform map applymap": apply,
  "get_column column pop index": (frame, call) => indexFrame(frame, call.args[0] ?? unknown, call.trace),
  get: (frame, { args: [key = unknown], trace }) =>
    across(key, (name) => (name.kind === "text" ? columnIfAny(frame, name, trace) : indexFrame(frame, name, trace))),
  iterrows: (frame) => many(list([unknown, rowOf(frame)])),
  itertuples: tuples,
  "iter_rows rows to_dicts to_pylist toLocalIterator fetchall fetchmany": rows,
  "row fetchone asDict _asdict": rowOf,
  collect: (frame, call) => (frame.library === "spark" ? rows : same)(frame, call),
  "to_dict to_pydict": (frame, call) => {
    const orient = argument(call, 0, "orient");
    return orient ? (stringOf(orient) === "records" ? rows : write)(frame, call) : frame;
  },
  "to_pandas toPandas df fetchdf fetch_df to_df compute": converted("pandas"),
  pl: converted("polars"),
  "arrow to_arrow fetch_arrow_table": converted("arrow"),
  to_table: choosing("columns", (frame) => frame),
  "plot hist boxplot bar barh line scatter pie area box kde density hexbin": plotOf,
  "info show display printSchema glimpse memory_usage explain is_empty isEmpty to_string to_markdown keys close": () =>
    unknown,
  "createOrReplaceTempView createTempView registerTempTable create_view to_view": (frame, { args, trace }) => {
    trace.views.set(stringOf(args[0])?.toLowerCase() ?? "", frame);
    return frame;
  },
});

/** These fail on a name that the frame lacks, and add none that they do not spell out. */
const STRICT =
  words(`head tail sample copy clone limit lazy collect sort_values sort drop_duplicates dropna nlargest nsmallest groupby group_by set_index
  iterrows to_dict to_dicts filter select assign`);

export const isFrameMethod = (name: string): boolean => METHODS.has(name);

export function callOnFrame(frame: Frame, call: Call): Value {
  const isStrict =
    STRICT.has(call.name) && (frame.library === "polars" || (frame.library === "pandas" && call.name !== "filter"));
  const result = call.trace.unsure(() => runMethod(frame, call), !isStrict && !/^(apply|pipe)$/.test(call.name));
  if (isStrict) return result;
  if (constantOf(call.named.get("inplace")) === true || /^(insert|update|setdefault)/.test(call.name))
    frame.isComplete = false;
  for (const made of framesOf(result)) if (made !== frame) made.isComplete = false;
  return result === frame ? lenient(frame) : result;
}

function runMethod(frame: Frame, call: Call): Value {
  const { name, trace } = call;
  if (frame.shape === "chart") return callOnChart(frame, call);
  const method =
    METHODS.get(name) ?? (/^((to|write|sink)_|(csv|parquet|json|orc|save)$)/.test(name) ? write : undefined);
  if (!/join|merge/i.test(name)) bind(frame, allArguments(call), trace);
  if (!method) {
    trace.escape(frame, ...allArguments(call));
    const guess = guessAt(frame);
    for (const each of textsOf(...allArguments(call))) trace.use(originsOf(guess, each.value), each);
    return guess;
  }
  const result = method(frame, call);
  if (constantOf(call.named.get("inplace")) !== true || result.kind !== "frame") return result;
  Object.assign(frame, trace.isConditional ? stacked([result, frame], true) : result);
  return unknown;
}
