// Plots and model formulas name a frame's columns in strings.
import { words } from "../../support/text.js";
import { allArguments, argument, type Call } from "../flow/call.js";
import { bind, columnNamed, columnsIn, lenient } from "../flow/frames.js";
import { mentionsOf } from "../flow/needs.js";
import { mentionsIn } from "../flow/predicates.js";
import {
  type Column,
  derived,
  type Frame,
  framesOf,
  leavesOf,
  type Mention,
  optionsOf,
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
  const names = channels.flatMap((value) => (value.kind === "dict" ? value.entries.map(([key]) => key) : [value]));
  // A colour or a size that is not known is seldom a column, but an axis is.
  columnsIn(
    lenient(frame),
    [...textsOf(...names), named.get("x"), named.get("y")].filter((each, at, all) => all.indexOf(each) === at),
    trace,
  );
  if (channels.length === 0) trace.escape(frame);
  return unknown;
}

export function plotFunction(call: Call): Value {
  const data = call.named.get("data") ?? call.named.get("data_frame");
  const others = data ? call.args : call.args.slice(1);
  const [frame] = optionsOf(data ?? call.args[0]).filter((each) => each.kind === "frame");
  if (!frame) call.trace.escape(...allArguments(call));
  else if (/\.(FacetGrid|PairGrid)$/.test(call.name)) plotOf(frame, { ...call, args: [] });
  else plotOf(frame, { ...call, args: others });
  if (frame && /Grid$/.test(call.name)) return { ...lenient(frame), shape: "chart" };
  return unknown;
}

/** `smf.ols("y ~ a + C(b)", data=df)` */
export function formulaModel(call: Call): Value {
  const formulas = textsOf(argument(call, 0, "formula"));
  for (const frame of framesOf(argument(call, 1, "data"))) {
    bind(lenient(frame), [derived(formulas.flatMap((formula) => mentionsIn(formula, "expression")))], call.trace);
    if (formulas.length === 0) call.trace.escape(frame);
  }
  return unknown;
}

/** Altair's `"sum(amount):Q"` and `"datum.amount > 5"`. */
function fieldsIn(values: (Value | undefined)[]): Mention[] {
  return textsOf(...values).flatMap((written) => {
    const inExpression = Array.from(
      written.value.matchAll(/datum(?:\.(\w+)|\[['"](.*?)['"]\])/g),
      ([, a, b]) => a ?? b ?? "",
    );
    const field = written.value.replace(/:[QNOTG]$/, "").replace(/^[a-z\d]+\((.*)\)$/, "$1");
    return (inExpression.length > 0 ? inExpression : [field]).map((value) => ({ name: partOf(written, value) }));
  });
}

/** `alt.Chart(df)`, and `alt.X("town")` with its kin. */
export function altairFunction(call: Call): Value | Column {
  const [frame] = framesOf(argument(call, 0, "data"));
  if (frame) return { ...lenient(frame), shape: "chart" };
  const isChannel =
    /\.([A-Z]\w*|condition)$/.test(call.name) && !/\.(Scale|Axis|Legend|Title\w*|Chart|Header)$/.test(call.name);
  const own = fieldsIn([
    isChannel ? argument(call, 0, "shorthand") : undefined,
    ...["field", "fields"].map((key) => call.named.get(key)),
  ]);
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
