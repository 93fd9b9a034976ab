import { allArguments, type Call } from "./call.js";
import { columnsIn, guessAt } from "./frames.js";
import { mentionsOf } from "./needs.js";
import { derived, framesIn, leavesOf, list, pathIn, textsOf, unknown, type Value } from "./values.js";

const CAPTION = /label|title/;

/** Hands the arguments to code that is not known. `isOnAnotherTable`: its strings name the columns of some other table. */
export function callUnknown(call: Call, isOnAnotherTable = false): Value {
  const { trace } = call;
  const values = allArguments(call);
  trace.escape(list(values));
  for (const leaf of leavesOf(values, true)) {
    if (leaf.kind === "function") trace.escape(call.invoke(leaf, []));
    if (leaf.kind === "instance") trace.escape(list([...leaf.attributes.values()]));
    trace.handOver(pathIn(leaf));
  }
  const [frame] = framesIn(call.args[0]);
  if (frame) {
    const guess = guessAt(frame);
    columnsIn(guess, textsOf(...values), trace);
    return guess;
  }
  const others = [...call.named].flatMap(([key, value]) => (CAPTION.test(key) ? [] : [value]));
  if (!CAPTION.test(call.name) && !isOnAnotherTable) trace.possibleNames.add([...call.args, ...others]);
  const mentions = mentionsOf(values);
  return mentions.length > 0 || values.some(({ kind }) => kind === "column") ? derived(mentions) : unknown;
}

/** Showing a table or asking about a file depends on no column. */
export function harmless(call: Call): Value {
  call.trace.explain(...allArguments(call));
  return unknown;
}

/** The call writes its arguments to the file at `path`. */
export function writing(path: Value | undefined, call: Call): Value {
  call.trace.write(path);
  call.trace.escape(list(allArguments(call)));
  return unknown;
}
