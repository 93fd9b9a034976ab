// Plots and models name a table's columns in `aes(…)` and in formulas, often some calls away from the table.

import { allArguments, type Call, type Run, type Runtime } from "../flow/call.js";
import { columnsIn, lenient } from "../flow/frames.js";
import { bindNamesIn, mentionsIn } from "../flow/predicates.js";
import {
  constant,
  constantOf,
  type External,
  external,
  framesIn,
  framesOf,
  leavesOf,
  list,
  optionsOf,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { formulasIn, inject, lazy, lazyArguments, nameIn, requireColumn, take } from "./quoted.js";

/** A plot or one of its layers. `mappings` are quoted, and have yet to meet their table. */
const part = (name: "plot" | "layer", data: Value | undefined, mappings: Value[]): External =>
  external(`%${name}`, { mappings: list(mappings), data });

const isPart = (value: Value | undefined): value is External =>
  value?.kind === "external" && /^%(plot|layer)$/.test(value.name);

const mappingsOf = (values: (Value | undefined)[]): Value[] => [
  ...formulasIn(values),
  ...leavesOf(values).flatMap((value) => (isPart(value) ? leavesOf([value.settings?.get("mappings")]) : [])),
];

/** Works out formulas and mappings with the table's columns in sight. A mapping that is a string names a column. */
export function bindMappings(table: Value | undefined, values: (Value | undefined)[], runtime: Runtime): Value[] {
  const frames = framesIn(table).map((frame) => (frame === table ? frame : lenient(frame)));
  return mappingsOf(values).flatMap((mapping): Value[] =>
    mapping.kind === "function"
      ? (frames.length > 0 ? frames : [unknown]).map((frame) => lazy(mapping, runtime).force(frame))
      : frames.flatMap((frame) => columnsIn(lenient(frame), [mapping], runtime.trace)),
  );
}

/** The table among a call's arguments: `data = x`, or the first that is neither a mapping nor a formula. */
function dataOf({ args, named }: Call, isPositional: boolean): Value | undefined {
  const data =
    named.get("data") ??
    (isPositional ? args.find((each) => !isPart(each) && formulasIn([each]).length === 0) : undefined);
  return constantOf(data) === null ? undefined : data;
}

function plot(call: Call): Value {
  const data = dataOf(call, true);
  const made = part("plot", data ?? unknown, mappingsOf(allArguments(call)));
  // They need be this table's columns only once a layer draws it.
  made.settings?.set("bound", list(bindMappings(data, allArguments(call), call)));
  return made;
}

function layer(call: Call): Value {
  const isFacet = call.name.startsWith("facet_");
  const given = allArguments(call).filter(
    (each) => each !== call.named.get("formula") && each !== call.named.get("data"),
  );
  const facets = isFacet ? textsOf(...call.args, call.named.get("facets")) : [];
  const names = facets.flatMap((each) => mentionsIn(each, "expression").map(({ name }) => name));
  const made = part("layer", dataOf(call, false) ?? framesOf(...call.args)[0], [...mappingsOf(given), ...names]);
  if (!isFacet) made.settings?.set("draws", constant(true));
  return made;
}

/** `plot + layer`. Nothing if neither is a part of a plot. */
export function addLayer(left: Value, right: Value, runtime: Runtime): Value | undefined {
  if (!leavesOf([left, right]).some(isPart)) return undefined;
  for (const added of leavesOf([right]).filter(isPart)) {
    for (const each of optionsOf(left)) {
      const [own, inherited] = [added.settings?.get("data"), isPart(each) ? each.settings?.get("data") : undefined];
      const data = own?.kind === "function" ? runtime.invoke(own, [inherited ?? unknown]) : (own ?? inherited);
      const bound = bindMappings(data, [added], runtime);
      if (own) bindMappings(data, [each], runtime);
      else if (isPart(each) && added.settings?.has("draws")) bound.push(...leavesOf([each.settings?.get("bound")]));
      for (const value of bound) requireColumn(value, runtime.trace);
    }
  }
  return left;
}

/** plotly and leaflet hand the plot from call to call. Nothing if the call is given none. */
export function extendPlot(call: Call): Value | undefined {
  const [first, ...others] = allArguments(call);
  if (!isPart(first) || first.name !== "%plot") return undefined;
  const data = call.named.get("data") ?? first.settings?.get("data");
  bindMappings(data, leavesOf(others, true), call);
  return first;
}

/** `lm(amount ~ town, data = orders)`. Its `weights` and `subset` may be bare columns. */
function model(call: Call): Value {
  const { trace } = call;
  const values = allArguments(call);
  const data = call.named.get("data") ?? framesOf(...values)[0];
  const [frame] = framesIn(data);
  for (const value of bindMappings(data, values, call)) requireColumn(value, trace);
  for (const value of values) if (nameIn(value) && frame) inject(value, frame, trace);
  const written = textsOf(call.named.get("formula") ?? call.args[0]).filter(({ value }) => value.includes("~"));
  if (frame) bindNamesIn(lenient(frame), written, "expression", trace);
  if (formulasIn(values).length + written.length === 0 || call.named.has("subset")) trace.escape(list(values));
  return unknown;
}

const asMapping = (value: Value): Value => (value.kind === "function" || value.kind === "text" ? value : unknown);

export const PLOT_FUNCTIONS: Record<string, Run> = {
  "ggplot plot_ly plot_geo leaflet leafletProxy": plot,
  "%aes %vars": (call) => part("layer", undefined, allArguments(call).map(asMapping)),
  "%qplot": (call) => {
    const args = lazyArguments(call);
    const data = take(args, "data", false)?.force() ?? unknown;
    for (const arg of args) arg.force(data);
    return part("plot", data, []);
  },
  [`lm glm aov nls loess lmer glmer lme gam glm.nb polr multinom rpart randomForest coxph survfit survdiff t.test wilcox.test kruskal.test
    cor.test bartlett.test leveneTest xtabs boxplot plot lines points xyplot bwplot densityplot histogram model.matrix feols lm_robust brm`]:
    model,
};

export const layerFunction = (name: string): Run | undefined => (/^(geom|stat|facet)_/.test(name) ? layer : undefined);
