// What code needs of a column's values.

import { type Need, UNKNOWN } from "../language.js";
import type { Trace } from "./trace.js";
import { type Column, dictKeys, leavesOf, type Mention, stringOf, type Text, textsOf, type Value } from "./values.js";

export const mentionsOf = (values: (Value | undefined)[]): Mention[] => [
  ...new Set(leavesOf(values, true).flatMap((value) => (value.kind === "column" ? value.mentions : []))),
];

/** Records a need now if the column's frame is known, and else when the expression meets it. */
function needing(column: Column, need: Need, written: Text | undefined, trace: Trace): Mention[] {
  trace.use(column.origins, written, [need]);
  const { source } = column;
  if (!source) return [];
  const literals = written?.literals.map((literal) => ({ ...literal, value: source.value }));
  return [{ name: { ...source, literals: literals ?? source.literals }, needs: [need] }];
}

/** The column is compared with these values, or looked up among them. */
export function comparedWith(column: Column, other: Value | undefined, trace: Trace): Mention[] {
  const labels = other?.kind === "dict" ? textsOf(...dictKeys(other)) : textsOf(other);
  const written = labels.filter(({ value }) => !value.includes(UNKNOWN));
  return written.flatMap((label) => needing(column, { kind: "labels", labels: [label.value] }, label, trace));
}

export function parsedAs(column: Value | undefined, format: Value | undefined, trace: Trace): Mention[] {
  const known = stringOf(format);
  return column?.kind === "column" && known
    ? needing(column, { kind: "date-format", format: known }, undefined, trace)
    : [];
}

/** The cell's text must be a number, unless a failure is caught, or a test since the read may have left the row out. */
export function madeNumber({ origins }: Column, isWhole: boolean, trace: Trace): void {
  const texts = origins.filter(({ read }) => read.options?.keepsText && trace.unfiltered.has(read));
  if (!trace.isGuarded) trace.use(texts, undefined, [{ kind: "number", isWhole }]);
}
