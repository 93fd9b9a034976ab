import { argument, type Call, first, type Run } from "../flow/call.js";
import { copyOf, stacked } from "../flow/frames.js";
import { parsedAs } from "../flow/needs.js";
import { callUnknown } from "../flow/unknown-code.js";
import {
  across,
  constantOf,
  derived,
  type Frame,
  framesOf,
  leavesOf,
  list,
  unknown,
  type Value,
} from "../flow/values.js";
import { callOnFrame } from "./frame-methods.js";
import { joined, ofColumns } from "./joins.js";

const tableOf =
  (library: string): Run =>
  (call) => {
    const data = argument(call, 0, "data") ?? unknown;
    if (data.kind === "column") return ofColumns([[data.name, data]]);
    const [frame] = data.kind === "dict" ? [] : framesOf(data);
    return frame ? { ...(stacked([data]) as Frame), shape: "table", library } : callUnknown(call);
  };

function concat(call: Call): Value {
  const parts = argument(call, 0, "objs");
  if (constantOf(call.named.get("axis")) !== 1) return stacked([parts]);
  const series = leavesOf([parts]).filter((part) => part.kind === "column");
  return stacked([parts, ofColumns(series.map((column) => [column.name, column]))], true);
}

/** `pd.melt(df, …)` for `df.melt(…)`. */
const asMethod: Run = (call) =>
  across(argument(call, 0, "frame", "data") ?? unknown, (frame) =>
    frame.kind === "frame"
      ? callOnFrame(frame, { ...call, name: call.name.replace("pandas.", ""), args: call.args.slice(1) })
      : derived(),
  );

export const TABLE_FUNCTIONS: Record<string, Run> = {
  "pandas.DataFrame pandas.DataFrame.from_records pandas.DataFrame.from_dict pandas.json_normalize geopandas.GeoDataFrame":
    tableOf("pandas"),
  "polars.DataFrame polars.from_pandas polars.from_arrow": tableOf("polars"),
  "pyarrow.Table.from_pandas": tableOf("arrow"),
  "pandas.concat polars.concat pyarrow.concat_tables": concat,
  "pandas.merge pandas.merge_asof": (call) =>
    joined(argument(call, 0, "left"), { ...call, name: "merge", args: call.args.slice(1) }),
  "pandas.melt pandas.pivot pandas.pivot_table pandas.get_dummies": asMethod,
  "pandas.Grouper": (call) => call.named.get("key") ?? list([]),
  "pandas.NamedAgg": (call) => list([argument(call, 0, "column") ?? unknown]),
  "pandas.to_datetime": (call) => derived(parsedAs(call.args[0], call.named.get("format"), call.trace)),
  "datetime.datetime.strptime": (call) => derived(parsedAs(call.args[0], call.args[1], call.trace)),
  "pyspark.sql.types.StructType": (call) => call.args[0] ?? list([]),
  "pyspark.sql.types.StructField": first,
  "sklearn.model_selection.train_test_split": ({ args }) =>
    list(args.flatMap((each) => [each, each].map((part) => (part.kind === "frame" ? copyOf(part) : part)))),
};
