// Plots and model formulas name a frame's columns in strings.

import { words } from "../../support/text.js";
import { allArguments, argument, type Call, keyword } from "../flow/call.js";
import { bind, columnNamed, columnsIn, lenient } from "../flow/frames.js";
import { mentionsOf } from "../flow/needs.js";
import { bindNamesIn, fieldsOfDatum } from "../flow/predicates.js";
import {
  type Column,
  derived,
  dictKeys,
  type Frame,
  framesIn,
  framesOf,
  leavesOf,
  type Mention,
  partOf,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";

/** The keywords of pandas, matplotlib, seaborn, Plotly Express and Streamlit that take a column. */
const CHANNELS =
  words(`x y z c s r a b by column hue size style col row units weights vars x_vars y_vars color symbol text names values
  parents ids path theta lat lon latitude longitude locations hover_name hover_data custom_data facet_row facet_col line_group
  line_dash pattern_shape animation_frame animation_group error_x error_y dimensions x_start x_end column_order columns`);

/** Records the columns that a plotting call names. `args` are the positional arguments after the frame. */
export function plotOf(frame: Frame, { args, named, trace }: Call): Value {
  const channels = [...args.slice(0, 2), ...[...named].flatMap(([key, value]) => (CHANNELS.has(key) ? [value] : []))];
  const names = channels.flatMap((value) => (value.kind === "dict" ? dictKeys(value) : [value]));
  // A colour or a size that is not known is seldom a column, but an axis is.
  columnsIn(lenient(frame), [...textsOf(...names), named.get("x"), named.get("y")], trace);
  if (channels.length === 0) trace.escape(frame);
  return unknown;
}

export function plotFunction(call: Call): Value {
  const data = keyword(call, "data", "data_frame");
  const [frame] = framesIn(data ?? call.args[0]);
  const args = /\.(FacetGrid|PairGrid)$/.test(call.name) ? [] : call.args.slice(data ? 0 : 1);
  if (frame) plotOf(frame, { ...call, args });
  else call.trace.escape(...allArguments(call));
  return frame && /Grid$/.test(call.name) ? { ...lenient(frame), shape: "chart" } : unknown;
}

/** `smf.ols("y ~ a + C(b)", data=df)` */
export function formulaModel(call: Call): Value {
  const formulas = textsOf(argument(call, 0, "formula"));
  for (const frame of framesOf(argument(call, 1, "data"))) {
    bindNamesIn(lenient(frame), formulas, "expression", call.trace);
    if (formulas.length === 0) call.trace.escape(frame);
  }
  return unknown;
}

/** Altair's `"sum(amount):Q"` and `"datum.amount > 5"`. */
function fieldsIn(values: (Value | undefined)[]): Mention[] {
  return textsOf(...values).flatMap((written) => {
    const inExpression = fieldsOfDatum(written);
    const field = written.value.replace(/:[QNOTG]$/, "").replace(/^[a-z\d]+\((.*)\)$/, "$1");
    return (inExpression.length > 0 ? inExpression : [partOf(written, field)]).map((name) => ({ name }));
  });
}

/** `alt.Chart(df)`, and `alt.X("town")` with its kin. */
export function altairFunction(call: Call): Value | Column {
  const [frame] = framesOf(argument(call, 0, "data"));
  if (frame) return { ...lenient(frame), shape: "chart" };
  const isChannel =
    /\.([A-Z]\w*|condition)$/.test(call.name) && !/\.(Scale|Axis|Legend|Title\w*|Chart|Header)$/.test(call.name);
  const shorthand = isChannel ? argument(call, 0, "shorthand") : undefined;
  const own = fieldsIn([shorthand, call.named.get("field"), call.named.get("fields")]);
  return derived([...own, ...mentionsOf(allArguments(call))]);
}

export function callOnChart(chart: Frame, call: Call): Value {
  const { name, trace } = call;
  const values = allArguments(call);
  bind(chart, values, trace);
  if (/^(encode|facet|map|map_dataframe|transform_\w+)$/.test(name)) {
    const fields = [...call.named].flatMap(([key, value]) => (key === "as_" ? [] : [value]));
    for (const mention of fieldsIn([...call.args, ...fields])) columnNamed(chart, mention.name, trace);
    if (leavesOf(values).some(({ kind }) => kind === "unknown")) trace.escape(chart);
  }
  return chart;
}
