import type { Waiver } from "../../model/contract.js";
import type { Row } from "../../model/report/report.js";
import { fails } from "../../model/report/verdict.js";
import { escapeInJson, inlineJson } from "../../support/json.js";
import type { View } from "./view.js";

/** A longer one is for `accept` to write; the JSON report has it too. */
const LONGEST = 2000;

/** On one line, with nothing in it that Markdown, a terminal or a runner obeys. */
export const waiverJson = (waiver: Waiver): string =>
  escapeInJson(inlineJson(waiver), /[<`\u007f-\u009f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g);

/** The waiver for a finding that fails the run, as one line to paste, and where in the contract it goes. */
export function waiverToPaste(row: Row, { failOn = "breaking" }: View): { json: string; where: string } | undefined {
  const { waiver } = row;
  if (!waiver || !fails(row, failOn)) return undefined;
  const json = waiverJson(waiver);
  const where = waiver.dataset === undefined ? `the dataset's "waivers"` : 'the top-level "waivers"';
  return json.length <= LONGEST ? { json, where } : undefined;
}
