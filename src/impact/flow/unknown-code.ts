import { allArguments, type Call } from "./call.js";
import { columnsIn, guessAt } from "./frames.js";
import { mentionsOf } from "./needs.js";
import { derived, leavesOf, list, optionsOf, textsOf, unknown, type Value } from "./values.js";

const CAPTION = /label|title/;

/** Hands the arguments to code that is not known. `isOnAnotherTable`: its strings name the columns of some other table. */
export function callUnknown(call: Call, isOnAnotherTable = false): Value {
  const { trace } = call;
  const values = allArguments(call);
  trace.escape(list(values));
  for (const leaf of leavesOf(values, true)) {
    if (leaf.kind === "function") trace.escape(call.invoke(leaf, [], undefined));
    if (leaf.kind === "instance") trace.escape(list([...leaf.attributes.values()]));
    trace.handOver(leaf.kind === "file" ? leaf.path : leaf);
  }
  const [frame] = optionsOf(call.args[0]).filter((each) => each.kind === "frame");
  if (frame) {
    const guess = guessAt(frame);
    columnsIn(guess, textsOf(...values), trace);
    return guess;
  }
  if (!CAPTION.test(call.name) && !isOnAnotherTable)
    trace.strayNames.add([
      ...call.args,
      ...[...call.named].flatMap(([key, value]) => (CAPTION.test(key) ? [] : [value])),
    ]);
  const mentions = mentionsOf(values);
  return mentions.length > 0 || values.some(({ kind }) => kind === "column") ? derived(mentions) : unknown;
}

/** Showing a table or asking about a file depends on no column. */
export function harmless(call: Call): Value {
  call.trace.explain(...allArguments(call));
  return unknown;
}
