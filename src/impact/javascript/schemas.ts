// An interface or a zod schema that rows are given is a use of each field that it requires.

import type { Call, Runtime } from "../flow/call.js";
import {
  dict,
  type External,
  entriesOf,
  external,
  framesOf,
  list,
  optionsOf,
  unknown,
  type Value,
} from "../flow/values.js";
import { elementOf, memberOf, namedEntries, object, option } from "./objects.js";

const DEEPEST = 5;

function conform(value: Value, shape: Value, runtime: Runtime, depth = 0): void {
  const { trace } = runtime;
  const options = optionsOf(value).filter(({ kind }) => kind !== "constant");
  for (const each of depth < DEEPEST ? options : []) {
    if (each.kind !== "column" && framesOf(each).length === 0) continue;
    const inner = shape.kind === "list" ? shape.items[0] : undefined;
    if (inner && each.kind === "dict") for (const [, entry] of each.entries) conform(entry, inner, runtime, depth + 1);
    else if (each.kind === "list" || (inner && each.kind === "column"))
      conform(elementOf(each, trace), inner ?? shape, runtime, depth + 1);
    for (const [name, type] of each.kind === "list" ? [] : namedEntries(shape)) {
      // The use is where the field is declared, not where the rows meet the type.
      const at = trace.at;
      trace.at = { ...at, ...name.literals[0] };
      const field = trace.unsure(() => memberOf(each, name, runtime), options.length > 1);
      trace.at = at;
      if (field) conform(field, type, runtime, depth + 1);
    }
  }
}

/** `type` is a function that gives the shape. */
export function typed(value: Value, type: Value | undefined, runtime: Runtime): Value {
  if (type && framesOf(value).length > 0) conform(value, runtime.invoke(type, []), runtime);
  return value;
}

const schema = (shape: Value): Value => external("zod.schema", { shape });
const OPTIONAL = external("zod.optional");
const shapeOf = (value: Value | undefined): Value =>
  (value?.kind === "external" && value.settings?.get("shape")) || unknown;

function requiredIn(fields: Value | undefined, isKept = (_: string) => true): Value {
  const entries = namedEntries(fields).filter(([name, field]) => field !== OPTIONAL && isKept(name.value));
  return dict(entries.map(([name, field]) => [name, field.kind === "external" ? shapeOf(field) : field]));
}

/** `z.object(…)` and the methods of what it makes. */
export function callZod(owner: External, call: Call): Value {
  const [first = unknown] = call.args;
  const [name, shape] = [call.name, shapeOf(owner)];
  if (/^(optional|nullish|default|prefault|catch|any|unknown)$/.test(name) || owner === OPTIONAL) return OPTIONAL;
  if (/^(safeP|p)arse(Async)?$/.test(name)) {
    conform(first, shape, call);
    const transform = owner.settings?.get("transform");
    const result = transform ? call.invoke(transform, [first]) : first;
    return name.startsWith("safe") ? object({ data: result }) : result;
  }
  if (/^((strict|loose)O|o)bject$/.test(name)) return schema(requiredIn(first));
  if (name === "array" || name === "record") return schema(list([shapeOf(call.args.at(-1) ?? owner)]));
  if (name === "extend" || name === "merge")
    return schema(dict([shape, name === "merge" ? shapeOf(first) : requiredIn(first)].flatMap(entriesOf)));
  if (name === "pick" || name === "omit")
    return schema(requiredIn(shape, (key) => (option(first, key) !== undefined) === (name === "pick")));
  if (name === "transform") return external("zod.schema", { shape, transform: first });
  // After the others, such as `min`, the same fields are required. No field of a union is sure to be.
  return schema(/^(partial|or)$/.test(name) ? unknown : shape);
}
