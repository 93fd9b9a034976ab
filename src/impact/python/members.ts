// Attributes, subscripts and methods, for each kind of value.

import { argument, type Call, type Runtime } from "../flow/call.js";
import { documentMember } from "../flow/documents.js";
import { columnsIn, lenient, stacked } from "../flow/frames.js";
import { filled, joinedPath, rooted } from "../flow/strings.js";
import { callUnknown, harmless } from "../flow/unknown-code.js";
import {
  across,
  type Column,
  derived,
  type External,
  either,
  external,
  type Frame,
  framesOf,
  numberOf,
  optionsOf,
  stringOf,
  type Text,
  text,
  textsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { callOnDict, callOnList } from "./collections.js";
import { callOnColumn, columnAttribute } from "./columns.js";
import { callOnFrame, isFrameMethod } from "./frame-methods.js";
import { outputOf } from "./frame-operations.js";
import { assignToFrame, frameAttribute, indexFrame, setFrameAttribute } from "./indexing.js";
import { joined } from "./joins.js";
import { callLibrary } from "./library.js";
import { callOnText, textAttribute } from "./paths.js";
import { callOnSparkReader, SPARK_READER } from "./spark.js";

/** A notebook may lose the cell that imports these. */
const USUAL_ALIASES = new Map([
  ["pd", "pandas"],
  ["pl", "polars"],
  ["np", "numpy"],
  ["sns", "seaborn"],
]);

/** What `from … import *` brings. Spark's functions are hundreds of names, but not these few. */
const STAR_IMPORTS: [module: string, names: RegExp][] = [
  [
    "pyspark.sql.functions",
    /^(?!(print|open|len|list|dict|str|int|float|range|sorted|enumerate|zip|display|spark|pd|sc|sqlContext)$)[a-z]/,
  ],
  ["pyspark.sql.types", /^Struct/],
  ["pyspark.sql.window", /^Window$/],
];

export function globalNamed(name: string, { scope }: Runtime): Value {
  if (name === "__file__") return rooted(scope.file);
  // Any file may be run as a script.
  if (name === "__name__") return text("__main__");
  const from = STAR_IMPORTS.find(([module, names]) => names.test(name) && scope.get(`* from ${module}`))?.[0];
  return external(from ? `${from}.${name}` : (USUAL_ALIASES.get(name) ?? name));
}

export function attributeOf(owner: Value, written: Text, { trace }: Runtime): Value | undefined {
  const name = written.value;
  if (name === "read" && (owner.kind === "unknown" || owner.kind === "external")) return SPARK_READER;
  switch (owner.kind) {
    case "frame":
      return frameAttribute(owner, written, trace);
    case "column":
      return columnAttribute(owner, name);
    case "text":
      return textAttribute(owner, name);
    case "list":
      return owner.of && (name === "str" || name === "values") ? owner : unknown;
    case "external":
      if (name === "pd") return external("pandas");
      return owner.name === "os" && /^(pardir|sep)$/.test(name) ? text(name === "sep" ? "/" : "..") : undefined;
    default:
      return undefined;
  }
}

/** A record of a JSON or YAML file, or a cell that may hold more of them. */
const isDocument = (value: Value): value is Frame | Column =>
  value.kind === "frame"
    ? /json$/.test(value.library) && value.shape === "row"
    : value.kind === "column" && value.mentions.length === 0;

export function indexOf(owner: Value, key: Value, { trace, invoke }: Runtime): Value | undefined {
  if (isDocument(owner) && key.kind === "text") return documentMember(owner, key, trace);
  if (owner.kind === "frame") return indexFrame(owner, key, trace, invoke);
  if (owner.kind === "file") trace.handOver(owner.path);
  if (owner.kind !== "column") return undefined;
  return key.kind === "column" || numberOf(key) !== undefined ? owner : derived(owner.mentions);
}

export function putInto(owner: Value, key: Value, value: Value, { trace }: Runtime, isAttribute: boolean): boolean {
  if (owner.kind !== "frame") return false;
  if (isAttribute) setFrameAttribute(owner, stringOf(key) ?? "", value, trace);
  else assignToFrame(owner, key, value, trace);
  return true;
}

export function operateOn(operator: string, [left, right]: Value[], { trace }: Runtime): Value | undefined {
  if (!left || !right) return undefined;
  // `set(REQUIRED) - set(df.columns)`
  if (operator === "-" && right.kind === "list" && right.of) columnsIn(lenient(right.of), textsOf(left), trace);
  const options = [left, right].flatMap(optionsOf);
  if (!options.some(({ kind }) => kind === "text") || options.some(({ kind }) => kind === "column" || kind === "frame"))
    return undefined;
  if (operator === "/") return joinedPath([left, right]);
  if (operator !== "%") return undefined;
  const args = right.kind === "list" ? right.items : [right];
  return across(left, (each) => (each.kind === "text" ? filled(each, /%()[\d.]*[sdi]/, args, new Map()) : unknown));
}

/** A call of something from a library. These few reach into their first argument. */
export function callFunction(call: Call, { settings }: External): Value {
  const { name, args } = call;
  const [first, second] = args;
  const key = name === "operator.itemgetter" && settings?.get("key");
  if (key && first) return call.index(first, key);
  if (name === "getattr" && first && second?.kind === "text")
    return across(first, (owner) =>
      owner.kind === "frame" ? indexFrame(lenient(owner), second, call.trace) : call.member(owner, second.value),
    );
  // `str.lower`, as a function.
  if (name.startsWith("str.") && first)
    return callMethod(first, { ...call, name: name.slice(4), args: args.slice(1) }) ?? unknown;
  return callLibrary(call);
}

/** An option that the command line leaves out has its default, and one that it gives is not known. */
function callOnArgumentParser({ settings = new Map() }: External, { name, args, named }: Call): Value {
  if (name.startsWith("parse_")) return { kind: "instance", attributes: settings, parents: [] };
  const flag = stringOf(named.get("dest")) ?? textsOf(...args).at(-1)?.value ?? "";
  settings.set(flag.replace(/^-+/, "").replaceAll("-", "_"), either([named.get("default") ?? unknown, unknown]));
  return unknown;
}

/** `call.name` is the method's. */
export function callMethod(owner: Value, call: Call): Value | undefined {
  const [key] = call.args;
  if (call.name === "get" && isDocument(owner) && key?.kind === "text") {
    call.trace.ask(key.value);
    return call.trace.guard(() => documentMember(owner, key, call.trace));
  }
  // pydantic's ways to write `Order(**row)`.
  if (owner.kind === "class" && key?.kind === "frame" && /^(model_validate|parse_obj)$/.test(call.name)) {
    call.trace.escape(key);
    return call.invoke(owner, [], new Map([["**", key]]));
  }
  switch (owner.kind) {
    case "module":
    case "class":
    case "instance":
      return undefined;
    case "frame":
      return callOnFrame(owner, call);
    case "column":
      return callOnColumn(owner, call);
    case "text":
      return callOnText(owner, call);
    case "list":
      return callOnList(owner, call);
    case "dict":
      return callOnDict(owner, call);
    case "file":
      owner.wasAdvanced ||= /^(readlines?|splitlines|seek)$/.test(call.name);
      if (/^(read|readlines?|splitlines|decode|[lr]?strip)$/.test(call.name)) return owner;
      if (!/^(close|seek)$/.test(call.name)) call.trace.handOver(owner.path);
      return unknown;
    case "external":
      if (owner.name === SPARK_READER.name) return callOnSparkReader(owner, call);
      if (owner.name === "argparse.parser") return callOnArgumentParser(owner, call);
      return callLibrary({ ...call, name: `${owner.name}.${call.name}` });
    default: {
      // A table that holds no target is not followed, but one that does may be joined to it.
      const isGivenTable = framesOf(argument(call, 0, "right", "other")).some(({ shape }) => shape === "table");
      if (isGivenTable && /^(merge|join|join_asof|crossJoin)$/.test(call.name)) return joined(undefined, call);
      if (isGivenTable && /^(union|unionByName|vstack)$/.test(call.name)) return stacked([call.args[0]]);
      if (/^(selectbox|radio|multiselect|dataframe)$/.test(call.name))
        return callLibrary({ ...call, name: `streamlit.${call.name}` });
      if (/^(to|write|sink)_\w+$/.test(call.name)) call.trace.write(outputOf(call));
      // Logging a path, or writing to it, does not read it.
      if (/^(debug|info|warning|error|(to|write|sink)_\w+)$/.test(call.name)) return harmless(call);
      return callUnknown(call, isFrameMethod(call.name));
    }
  }
}
