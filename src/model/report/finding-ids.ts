import { meantOr } from "../../support/suggest.js";
import { NOTICES, WAIVABLE } from "../contract.js";

const IDS: readonly string[] = [...WAIVABLE, ...NOTICES, "STALE_DATASET"];

export const VALUE_ASPECTS = [
  ...(["key", "label", "scale", "rows", "nulls", "gap", "copy", "orphans", "yaml"] as const),
  ...(["swap", "time", "constant", "sentinel", "marker", "ids", "accents", "dates"] as const),
];

const ASPECTS = new Map<string, readonly string[]>([
  [
    "FORMAT_CHANGED",
    ["delimiter", "encoding", "header", "footer", "records", "name", "date", "number", "null", "line-ends", "sheet"],
  ],
  ["VALUE_DRIFT", VALUE_ASPECTS],
]);

/** For a key of the `severity` setting that is neither `ID` nor `ID.aspect`: the rest of a sentence that says so. */
export function whyNoFinding(key: string): string | undefined {
  const known = IDS.flatMap((id) => [id, ...(ASPECTS.get(id) ?? []).map((aspect) => `${id}.${aspect}`)]);
  if (known.includes(key)) return undefined;
  return `is no finding's id. ${meantOr(key, known, "Write it as the report does, such as NEW_COLUMN.")}`;
}
