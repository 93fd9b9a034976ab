import type { Contract } from "../model/contract.js";
import { GateError } from "../support/errors.js";
import { count } from "../support/text.js";
import type { ContractLines } from "./lines.js";
import { reviewMeaning } from "./meaning.js";

const MOST_NESTING = 256;
const STRING = /"(?:[^"\\]+|\\.)*"/g;

export async function linesOf(text: string): Promise<ContractLines> {
  return new (await import("./lines.js")).ContractLines(text);
}

function countKeys(value: unknown, depth = 0): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MOST_NESTING)
    throw new GateError(`The contract nests more than ${MOST_NESTING} levels deep. Flatten it.`);
  let keys = 0;
  for (const child of Object.values(value)) keys += (Array.isArray(value) ? 0 : 1) + countKeys(child, depth + 1);
  return keys;
}

/** `JSON.parse` lets the last of two equal keys win, which would drop a dataset or its columns unseen. */
async function parseJson(text: string): Promise<unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    if (text.trim() === "") throw new GateError("The contract is empty. Delete it and run `driftgate init`.", 1);
    const { line, hint } = (await linesOf(text)).syntaxError();
    throw new GateError(
      `The contract is not valid JSON at line ${line}: ${hint}${hint.endsWith("?") ? "" : "."}`,
      line,
    );
  }
  const colons = text.replace(STRING, "").replace(/[^:]+/g, "").length;
  const repeated = colons === countKeys(value) ? undefined : (await linesOf(text)).repeatedKey();
  if (repeated) {
    throw new GateError(
      `The contract has the key "${repeated.key}" twice, again at line ${repeated.line}. Remove one.`,
      repeated.line,
    );
  }
  return value;
}

export function datasetsFrom<T>(entries: Iterable<readonly [string, T]>): Record<string, T> {
  return Object.setPrototypeOf(Object.fromEntries(entries), null);
}

/** A valid contract, or a `GateError` that names the line and the key. */
export async function parseContract(text: string): Promise<Contract> {
  const value = await parseJson(text);
  // Most pull requests have no contract, and need no zod.
  const { shapeProblems, spellPlace } = await import("./problems.js");
  const misshapen = shapeProblems(value);
  const contract = value as Contract;
  const [first, ...others] = misshapen.length > 0 ? misshapen : reviewMeaning(contract);
  if (!first) return { ...contract, datasets: datasetsFrom(Object.entries(contract.datasets)) };

  const line = (await linesOf(text)).lineOf(first.place);
  const more = others.length > 0 ? ` (${count(others.length, "more problem")} after this one.)` : "";
  throw new GateError(
    `The contract is invalid at line ${line}: ${spellPlace(first.place) || "it"} ${first.message}${more}`,
    line,
  );
}
