// Series, cells and column expressions.
import { words } from "../../support/text.js";
import { allArguments, argument, type Call } from "../flow/call.js";
import { comparedWith, mentionsOf, parsedAs } from "../flow/needs.js";
import { mentionsIn } from "../flow/predicates.js";
import {
  type Column,
  constantOf,
  derived,
  leavesOf,
  type Mention,
  stringOf,
  textsOf,
  type Value,
} from "../flow/values.js";
import { ofColumns } from "./joins.js";

const named = (...values: (Value | undefined)[]): Mention[] => textsOf(...values).map((name) => ({ name }));

/** After these the values are still the file's. */
const KEEPS_VALUES =
  words(`str values copy astype cast fillna fill_null dropna drop_nulls unique tolist to_list to_numpy head tail
  sort_values sort asc desc strip strip_chars iloc loc as_py to_pylist`);
const TAKES_LABELS = words("isin is_in eq ne eqNullSafe map replace replace_strict");
/** In an expression, the strings that these take are more columns. */
const TAKES_COLUMNS = words("over sort_by partitionBy orderBy");

export const columnAttribute = (column: Column, name: string): Column =>
  KEEPS_VALUES.has(name) ? column : { ...derived(column.mentions, column.name), isWide: column.isWide };

export function callOnColumn(column: Column, call: Call): Value {
  const { name, args, trace } = call;
  const mentions = [...column.mentions, ...mentionsOf(allArguments(call))];
  if (name === "alias" || name === "rename" || name === "name") return { ...column, name: stringOf(args[0]) };
  if (name === "value_counts" || name === "to_frame" || name === "reset_index") {
    const frame = ofColumns([[column.name, column]]);
    return frame.kind === "frame" ? frame : derived(mentions);
  }
  if (TAKES_LABELS.has(name)) mentions.push(...comparedWith(column, args[0], trace));
  // The frame that it came from holds these very origins.
  if (constantOf(call.named.get("inplace")) === true) for (const origin of column.origins) origin.altered = true;
  if (TAKES_COLUMNS.has(name)) mentions.push(...named(...args, call.named.get("order_by")));
  // In polars, but not in Spark, which has no `then`, a string here is a column.
  if (name === "then") mentions.push(...named(...args));
  if (/^(strptime|to_date|to_datetime)$/.test(name))
    mentions.push(...parsedAs(column, argument(call, name === "strptime" ? 1 : 0, "format"), trace));
  for (const callee of allArguments(call))
    if (callee.kind === "function") call.invoke(callee, [{ ...column, source: undefined }]);
  trace.escape(...allArguments(call));
  return { ...columnAttribute(column, name), mentions };
}

const ALL_ARE_COLUMNS =
  words(`col coalesce concat struct array greatest least corr covar_pop covar_samp cov datediff months_between
  countDistinct count_distinct hash sum_horizontal mean_horizontal min_horizontal max_horizontal partitionBy orderBy by_name`);
const NONE_IS_A_COLUMN = words("lit when udf pandas_udf date datetime duration scalar typedLit");

/** `pl.col("a")`, `F.sum("a")`, `Window.partitionBy("a")`, `pc.field("a")` and their kin. */
export function columnFunction(call: Call): Column {
  const { args, trace } = call;
  const name = call.name.slice(call.name.lastIndexOf(".") + 1);
  const [first] = args;
  const inner = mentionsOf(allArguments(call));
  if (name === "expr") return derived(textsOf(first).flatMap((each) => mentionsIn(each, "sql")));
  const isPolars = call.name.startsWith("polars.");
  const isVariadic =
    ALL_ARE_COLUMNS.has(name) || (isPolars && /^(sum|min|max|mean|median|count|first|last)$/.test(name));
  const isAfterFormat = /^(concat_ws|format|format_string|date_trunc)$/.test(name);
  const names = NONE_IS_A_COLUMN.has(name) ? [] : isAfterFormat ? args.slice(1) : isVariadic ? args : [first];
  const own = named(...names).filter((mention) => mention.name.value !== "*" || name === "col");
  const isPattern = own.some((mention) => /^\*$|^\^.*\$$/.test(mention.name.value));
  const isByName = /^(col|column|field)$/.test(name);
  const isUnnamed = isByName && leavesOf(args).some(({ kind }) => kind !== "text");
  const isWide =
    isPattern || isUnnamed || (isPolars && (/^(all|exclude|nth)$/.test(name) || call.name.includes(".selectors.")));
  if (first?.kind === "column" && /^(equal|not_equal|is_in)$/.test(name))
    inner.push(...comparedWith(first, argument(call, 1, "value_set"), trace));
  const source = isByName && own.length === 1 && !isWide ? own[0]?.name : undefined;
  // Polars names a result after its first column. Spark makes up a name, such as `sum(a)`.
  const result =
    isPolars || isByName ? (own[0]?.name.value ?? (first?.kind === "column" ? first.name : undefined)) : undefined;
  return { ...derived([...own, ...inner], result), source, isWide };
}
