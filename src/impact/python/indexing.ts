// `df["a"]`, `df.a`, `df.loc[…]`, `row[2]`, and assignments to them.

import { words } from "../../support/text.js";
import type { Runtime } from "../flow/call.js";
import {
  assignColumn,
  bind,
  changed,
  columnAt,
  columnNamed,
  columnsIn,
  copyOf,
  guessAt,
  lenient,
  listOfNames,
  narrowed,
  originsOf,
  relabelled,
  rowOf,
  withEachOrigin,
} from "../flow/frames.js";
import type { Trace } from "../flow/trace.js";
import {
  across,
  constantOf,
  derived,
  type Frame,
  leavesOf,
  numberOf,
  stringOf,
  type Text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { UNKNOWN } from "../language.js";

/** These say nothing that a column's loss would break. */
const ABOUT_THE_TABLE = words("shape size empty ndim index dtypes schema height width num_rows num_columns line_num");
/** pandas looks for its own attributes before it looks for a column. */
const OWN_ATTRIBUTES = words("count max min mean sum rank mode values style T filter items keys");
/** Any other attribute of a `DataFrame` is a column, or a fault. */
const PANDAS_MEMBERS =
  words(`T abs add add_prefix add_suffix agg aggregate align all any append apply applymap asfreq asof assign astype at_time attrs
  axes between_time bfill boxplot clip combine combine_first compare convert_dtypes copy corr corrwith count cov cummax cummin cumprod
  cumsum describe diff div divide dot drop drop_duplicates droplevel dropna duplicated eq equals eval ewm expanding explode ffill fillna
  filter first_valid_index flags floordiv ge get groupby gt head hist hvplot idxmax idxmin infer_objects info insert interpolate
  isetitem isin isna isnull items iterrows itertuples ix join keys kurt kurtosis last_valid_index le lt map mask max mean median melt
  memory_usage merge min mod mode mul multiply name ne nlargest notna notnull nsmallest nunique pct_change pipe pivot pivot_table pop pow
  prod product quantile query radd rank rdiv reindex reindex_like rename rename_axis reorder_levels replace resample reset_index
  rfloordiv rmod rmul rolling round rpow rsub rtruediv sample select_dtypes sem set_axis set_flags set_index shift skew sort_index
  sort_values sparse squeeze stack std sub subtract sum swaplevel tail take transform transpose truediv truncate tz_convert
  tz_localize unstack update value_counts values var where xs`);
const NAME_LISTS = words("columns column_names fieldnames");
const ACCESSORS: Record<string, Frame["shape"]> = { loc: "loc", at: "loc", iloc: "iloc", iat: "iloc" };

export function frameAttribute(frame: Frame, written: Text, trace: Trace): Value {
  const name = written.value;
  const isTable = frame.shape !== "row";
  if (Object.hasOwn(ACCESSORS, name)) return isTable ? { ...frame, shape: ACCESSORS[name] ?? "loc" } : frame;
  if (name === "T" && frame.library === "numpy") return rowOf(frame);
  if (NAME_LISTS.has(name)) return listOfNames(frame, trace);
  if (isTable && frame.library === "pandas" && ABOUT_THE_TABLE.has(name)) return unknown;
  if (originsOf(frame, name).length > 0 && !(isTable && frame.library === "pandas" && OWN_ATTRIBUTES.has(name)))
    return indexFrame(frame, written, trace);
  if (name === "plot" || name === "na" || name === "stat") return frame;
  if (name === "values" && frame.library === "pandas" && frame.positions) {
    trace.escape(frame);
    return { ...frame, shape: "iloc" };
  }
  if (OWN_ATTRIBUTES.has(name) || /^(write|writeStream|rdd)$/.test(name)) trace.escape(frame);
  if (name === "style") return guessAt(frame);
  if (name.startsWith("write") && frame.library === "spark") return frame;
  const isMissing =
    frame.library === "pandas" && frame.shape === "table" && !/^(_|to_|from_)/.test(name) && !PANDAS_MEMBERS.has(name);
  if (isMissing || frame.separator !== undefined) columnNamed(frame, written, trace);
  // Any other name is most likely a column that the code added.
  return ABOUT_THE_TABLE.has(name) || name === "rdd" ? unknown : derived();
}

const isAll = (key: Value): boolean => key.kind === "slice" && !key.from && !key.to;

function byPosition(frame: Frame, key: Value, trace: Trace): Value {
  const number = numberOf(key);
  if (number !== undefined) return columnAt(frame, number, trace);
  if (isAll(key)) return copyOf(frame);
  const count = frame.positions?.length ?? 0;
  const ends = key.kind === "slice" ? [key.from ? constantOf(key.from) : 0, key.to ? constantOf(key.to) : count] : [];
  const [from, to] = ends;
  const chosen =
    typeof from === "number" && typeof to === "number"
      ? [...Array(count).keys()].slice(from, to)
      : leavesOf([key]).map(constantOf);
  // Which columns a range holds depends on their order, but seldom on the order within it.
  const positions =
    key.kind === "slice"
      ? frame.positions?.map((origins) => changed(origins, { certainty: "possible" }))
      : frame.positions;
  for (const at of chosen) if (typeof at === "number") columnAt({ ...frame, positions }, at, trace);
  if (chosen.length === 0 || chosen.some((at) => typeof at !== "number")) trace.escape(frame);
  return copyOf(frame, { positions: undefined });
}

function byName(frame: Frame, key: Value, trace: Trace): Value {
  if (key.kind === "slice") {
    if (isAll(key)) return copyOf(frame);
    columnsIn(frame, [key.from, key.to], trace);
    trace.escape(frame);
    return copyOf(frame, { positions: undefined });
  }
  const columns = columnsIn(frame, [key], trace);
  const [only] = columns;
  if (key.kind !== "list" && key.kind !== "column" && only && frame.shape !== "groups") return only;
  const isKnown =
    key.kind !== "column" &&
    leavesOf([key]).every((leaf) => leaf.kind === "constant" || (leaf.kind === "text" && leaf.nameOf === undefined));
  if (key.kind === "column") trace.escape(frame);
  return isKnown ? narrowed(frame, columns) : copyOf(frame, { positions: undefined });
}

function indexOnce(frame: Frame, key: Value, trace: Trace): Value {
  const { shape, library } = frame;
  const table: Frame = shape === "loc" || shape === "iloc" ? { ...frame, shape: "table" } : frame;
  const isNumber = numberOf(key) !== undefined;
  if (shape === "records") return key.kind === "slice" ? copyOf(frame) : rowOf(frame);
  if (shape === "row")
    return isNumber || key.kind === "slice" ? byPosition(frame, key, trace) : byName(frame, key, trace);
  if (key.kind === "list" && key.isTuple && key.items.length === 2 && (table !== frame || library === "polars")) {
    const [, columns = unknown] = key.items;
    const isPosition = shape === "iloc" || (library === "polars" && textsOf(columns).length === 0);
    return across(columns, (each) => (isPosition ? byPosition : byName)(table, each, trace));
  }
  if (library === "numpy" && key.kind === "text") return byName(table, key, trace);
  if (library === "numpy" && table !== frame && !isNumber) return frame;
  if (table !== frame) return isNumber || key.kind === "text" ? rowOf(table) : copyOf(table);
  // A mask or a range chooses rows.
  if (key.kind === "column" || key.kind === "slice" || key.kind === "frame") return copyOf(frame);
  if (isNumber && library !== "pandas") return library === "polars" ? copyOf(frame) : byPosition(frame, key, trace);
  return byName(frame, key, trace);
}

export function indexFrame(frame: Frame, key: Value, trace: Trace, invoke?: Runtime["invoke"]): Value {
  bind(frame, [key], trace);
  for (const callee of leavesOf([key]))
    if (callee.kind === "function") invoke?.(callee, [{ ...frame, shape: "table" }]);
  return across(key, (each) =>
    each.kind === "function" ? copyOf(frame, { shape: "table" }) : indexOnce(frame, each, trace),
  );
}

export function assignToFrame(frame: Frame, key: Value, value: Value, trace: Trace): void {
  const isPart = frame.shape === "loc" || frame.shape === "iloc";
  const names = textsOf(!isPart ? key : key.kind === "list" && key.isTuple ? key.items[1] : undefined);
  const isAllRows = !isPart || (key.kind === "list" && key.items[0] !== undefined && isAll(key.items[0]));
  // Any column may be meant, as in a loop over all of them.
  const isVague = (each: Value) => each.kind === "unknown" || (each.kind === "text" && each.value.includes(UNKNOWN));
  if (!isPart && leavesOf([key]).some(isVague))
    Object.assign(frame, withEachOrigin(frame, { altered: true }), { isComplete: false });
  for (const name of names) {
    trace.make(name.value);
    // In `df["a"] = f(df["a"])` both sides have to follow a rename.
    const old = originsOf(frame, name.value);
    if (isAllRows && trace.hasJustUsed(old)) trace.use(old, name);
    if (isAllRows) assignColumn(frame, name.value, value, trace);
    else frame.columns.set(name.value, changed(columnNamed(lenient(frame), name, trace).origins, { altered: true }));
  }
  trace.escape(value);
}

export function setFrameAttribute(frame: Frame, name: string, value: Value, trace: Trace): void {
  if (NAME_LISTS.has(name)) Object.assign(frame, relabelled(frame, value, trace));
  else if (frame.columns.has(name)) assignColumn(frame, name, value, trace);
  else trace.make(name);
}

export function deleteFromFrame(frame: Frame, key: Value, trace: Trace): void {
  columnsIn(frame, [key], trace);
  frame.positions = undefined;
  if (!trace.isConditional) frame.columns.delete(stringOf(key) ?? "");
}
