// Observable Plot's channels and Vega-Lite's fields name columns in strings.

import { words } from "../../support/text.js";
import type { Call } from "../flow/call.js";
import { fieldsOfDatum } from "../flow/predicates.js";
import {
  dict,
  framesOf,
  leavesOf,
  list,
  optionsOf,
  partOf,
  stringOf,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { callOther, through } from "./methods.js";
import type { Locator } from "./modules.js";
import { elementOf, guessed, namedEntries, object, option, SPREAD, spreadOf } from "./objects.js";
import { fetched, parsedByEnding, pathOf } from "./readers.js";

const CHANNELS =
  words(`x y z x1 x2 y1 y2 fx fy px py r fill stroke opacity fillOpacity strokeOpacity strokeWidth symbol rotate
  length text title href src ariaLabel filter sort order weight value fontSize width height geometry path color size`);
/** The first argument of these says what to make of the channels, in strings such as `"count"`. */
const HAS_OUTPUTS = /^(bin|group|hexbin|map$)/;

function channel(given: Value, row: Value, call: Call): void {
  for (const each of optionsOf(given)) {
    // `{ x: "y" }` under `sort` names a channel, and `{ value: "town" }` a column.
    if (each.kind === "dict") channel(option(each, "value") ?? list([]), row, call);
    else if (each.kind === "text" || each.kind === "function") through(each, featureless(row, each), call, unknown);
    else if (each.kind === "unknown") call.trace.escape(row);
  }
}

/** For GeoJSON, a string names one of a feature's properties. */
const featureless = (row: Value, channel: Value): Value =>
  row.kind === "frame" && channel.kind === "text" && row.library === "geojson" ? { ...row, library: "json" } : row;

function mark(data: Value | undefined, options: Value | undefined, call: Call): Value {
  const row = elementOf(option(data, "features") ?? data, call.trace);
  const entries = namedEntries(options);
  const channels = entries.flatMap(([key, value]) =>
    key.value === "channels" ? namedEntries(value).map(([, each]) => each) : CHANNELS.has(key.value) ? [value] : [],
  );
  const isOpen = optionsOf(options).some(
    (each) => each.kind !== "dict" || each.entries.some(([key]) => key === SPREAD),
  );
  const isCustom = entries.some(([key]) => /^(transform|initializer|render)$/.test(key.value));
  if (isOpen || isCustom || channels.length === 0 || framesOf(row).some(({ library }) => library === "geojson"))
    call.trace.escape(row);
  for (const each of channels) channel(each, isCustom ? guessed(row) : row, call);
  return unknown;
}

/** `call.name` is without `Plot.`. */
export function callPlot(call: Call): Value {
  const { name, args } = call;
  const [first, second] = args;
  const facet = option(first, "facet");
  if (name === "plot") return facet ? mark(option(facet, "data"), facet, call) : unknown;
  if (name === "valueof") return mark(first, object({ x: second ?? unknown }), call);
  if (framesOf(first).length > 0 && (first?.kind !== "dict" || option(first, "features")))
    return mark(first, second, call);
  // A transform, such as `Plot.stackY(options)`, passes its options on to a mark.
  const options = (HAS_OUTPUTS.test(name) ? args.slice(1) : args).filter(({ kind }) => kind !== "text");
  const reducers = HAS_OUTPUTS.test(name) ? leavesOf([first], true).filter(({ kind }) => kind === "function") : [];
  return dict([...options, ...reducers].flatMap(spreadOf));
}

const NAMES_FIELDS = words(
  "field fields groupby fold flatten pivot density regression loess on lookup row column layer repeat",
);

function fieldsIn(spec: Value, row: Value, call: Call, depth = 0): void {
  for (const part of depth < 12 ? leavesOf([spec]) : []) {
    // A view with data of its own has been seen to.
    if (depth > 0 && option(part, "data") && !option(part, "key")) continue;
    for (const [key, value] of namedEntries(part)) {
      if (key.value === "data") continue;
      if (key.value === "field" && value.kind === "unknown") call.trace.escape(row);
      for (const written of textsOf(value)) {
        for (const field of fieldsOfDatum(written)) through(field, row, call);
        if (NAMES_FIELDS.has(key.value))
          through(partOf(written, written.value.split(/(?<!\\)[.[]/)[0] ?? ""), row, call);
      }
      fieldsIn(value, row, call, depth + 1);
    }
  }
}

/** An object that has `data`, and a mark or views. */
export function vegaLite(call: Call, locator: Locator): Value {
  const [spec = unknown] = call.args;
  const data = option(spec, "data");
  const url = option(data, "url");
  const format = option(data, "format");
  const delimiters = format ? undefined : { csv: ",", tsv: "\t" };
  const all = url ? parsedByEnding(pathOf(fetched(url, locator, call)), call, delimiters) : option(data, "values");
  const rows = option(all, stringOf(option(format, "property")) ?? "") ?? all;
  if (framesOf(rows).length === 0) return spec;
  if (rows?.kind !== "list") return callOther({ ...call, args: [rows ?? unknown, spec] });
  fieldsIn(spec, elementOf(rows, call.trace), call);
  return dict(namedEntries(spec).filter(([key]) => key.value !== "data"));
}
