import type * as z from "zod/mini";
import type { Contract } from "../model/contract.js";
import { meantOr, nearMiss } from "../support/suggest.js";
import { contract, dataset } from "./definition.js";

export type KeyPath = (string | number)[];

export interface Problem {
  place: KeyPath;
  message: string;
}

/** `datasets.orders.columns[2].type` */
export function spellPlace(place: KeyPath): string {
  return place.map((key, at) => (typeof key === "number" ? `[${key}]` : at > 0 ? `.${key}` : key)).join("");
}

interface Definition {
  shape?: Record<string, Shape>;
  innerType?: Shape;
  element?: Shape;
  valueType?: Shape;
}
type Shape = { def: object };

/** The keys that the definition allows at a place. */
function keysAt(place: KeyPath): string[] {
  const open = (shape: Shape | undefined): Definition => {
    const definition: Definition = shape?.def ?? {};
    return definition.innerType ? open(definition.innerType) : definition;
  };
  let definition = open(contract);
  for (const key of place) definition = open(definition.shape?.[key] ?? definition.element ?? definition.valueType);
  return Object.keys(definition.shape ?? {});
}

function unknownKey(place: KeyPath, key: string): Problem {
  const known = keysAt(place);
  const fix = meantOr(key, known, `The keys here are ${known.join(", ")}.`);
  return { place: [...place, key], message: `is an unknown key. ${fix}` };
}

const NOUNS: Record<string, string> = {
  string: "text in double quotes",
  array: "a list in [ ]",
  object: "an object in { }",
  record: "an object in { }",
  boolean: "true or false",
  number: "a whole number",
  int: "a whole number",
};

function messageOf(issue: z.core.$ZodIssue, place: KeyPath): string {
  if (issue.input === undefined) return "is missing. Add it.";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${NOUNS[issue.expected] ?? issue.expected}.`;
    case "invalid_value": {
      if (spellPlace(place) === "version") {
        return `is ${JSON.stringify(issue.input)}, and this release reads version 1. Set it to 1, or use a newer driftgate.`;
      }
      const meant = nearMiss(String(issue.input), issue.values.map(String));
      return `must be one of ${issue.values.map((value) => JSON.stringify(value)).join(", ")}.${meant ? ` Did you mean "${meant}"?` : ""}`;
    }
    case "too_small":
      return issue.origin === "array" || issue.origin === "string"
        ? "must not be empty."
        : `must be at least ${issue.minimum}.`;
    case "invalid_format":
      return place.at(-1) === "expires" ? "must be a date written YYYY-MM-DD." : "must not be empty.";
    case "invalid_union":
      if (place.at(-2) === "values") return "must be text, a number, true or false.";
      return place.at(-1) === "header"
        ? "must be true, false or a line number."
        : "must be a number, or a date in double quotes.";
    default:
      return "is not valid here.";
  }
}

/** zod's issues in our words. Unknown keys go first: a mistyped key also shows up as a missing one. */
function problemsOf(issues: z.core.$ZodIssue[], under: KeyPath = []): Problem[] {
  const unknown: Problem[] = [];
  const others: Problem[] = [];
  for (const issue of issues) {
    const place = [...under, ...issue.path.map((key) => (typeof key === "number" ? key : String(key)))];
    if (issue.code === "unrecognized_keys") unknown.push(...issue.keys.map((key) => unknownKey(place, key)));
    else others.push({ place, message: messageOf(issue, place) });
  }
  return [...unknown, ...others];
}

export function shapeProblems(value: unknown): Problem[] {
  const check = { reportInput: true };
  const problems = problemsOf(contract.safeParse(value, check).error?.issues ?? []);
  if (problems.length > 0) return problems;
  // zod passes over this one key of a record.
  const proto = Object.getOwnPropertyDescriptor((value as Contract).datasets, "__proto__");
  const issues = proto && dataset.safeParse(proto.value, check).error?.issues;
  return problemsOf(issues ?? [], ["datasets", "__proto__"]);
}
