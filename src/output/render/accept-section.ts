// The summary's way to say yes without the CLI: the exact text, and a link to GitHub's editor.

import type { Waiver } from "../../model/contract.js";
import { isStalePattern } from "../../model/report/file-error.js";
import type { FileError, Report, Row } from "../../model/report/report.js";
import { movedFolders } from "./causes.js";
import { code } from "./escape.js";
import { waiverJson } from "./waiver.js";

/** Where a pull request's waivers go. */
export interface ContractEditor {
  /** Opens the contract on the pull request's branch, or a new file of its name. Safe in a Markdown link. */
  url?: string | undefined;
  has: "nothing" | "datasets" | "waivers";
}

const OPENING =
  '### If the change is meant\n\nRun `driftgate accept --reason "…"` on the branch, and commit the result.';
const MOST_EDITS = 20;
const LONGEST_TEXT = 12_000;
/** GitHub refuses much longer addresses. */
const LONGEST_URL = 6000;

function textFor(waivers: Waiver[], has: ContractEditor["has"]): { text: string; where: string } {
  const lines = waivers.map((waiver) => `    ${waiverJson(waiver)}`).join(",\n");
  if (has === "waivers") return { text: `${lines},`, where: 'after the line `"waivers": [` at its end' };
  const list = `  "waivers": [\n${lines}\n  ]`;
  if (has === "datasets") return { text: `${list},`, where: 'after the line `"version": 1,` at its top' };
  return { text: `{\n  "version": 1,\n  "datasets": {},\n${list}\n}`, where: "as the whole file" };
}

function patternAfter(pattern: string, moves: Row[]): string | undefined {
  const own = moves.find(({ from }) => from === pattern);
  if (own) return own.to;
  const [from, to] = moves.map(movedFolders).find(([folder]) => pattern.startsWith(`${folder}/`)) ?? [];
  return from && `${to}${pattern.slice(from.length)}`.replace(/^\.\//, "");
}

function patternEdit({ file, dataset }: FileError, moves: Row[]): string {
  const pattern = file ?? "";
  const next = patternAfter(pattern, moves);
  const edit = next
    ? `replace ${code(pattern, 400)} with ${code(next, 400)}`
    : `correct ${code(pattern, 400)} or remove it, and remove the dataset if it then has no \`files\``;
  return `- In the dataset ${code(dataset ?? "")}, ${edit}.`;
}

/** Nothing if neither a waiver nor an edit of the contract's patterns would help. */
export function acceptSection(
  { rows, errors, baseline }: Report,
  fails: (row: Row) => boolean,
  editor?: ContractEditor,
) {
  const linked = (verb: string, url: string | undefined): string => {
    const action = `${verb} ${code(baseline.contract ?? "driftgate.json")}`;
    return url ? `[${action} on GitHub](${url})` : action;
  };
  // The waivers depend on which dataset the files are in, so the patterns come first.
  const stale = errors.filter(isStalePattern);
  if (stale.length > MOST_EDITS) return OPENING;
  if (stale.length > 0) {
    const moves = rows.filter((row) => row.drift_status === "DATASET_MOVED");
    return [
      `${OPENING} Or ${linked("edit", editor?.url)}:`,
      stale.map((error) => patternEdit(error, moves)).join("\n"),
      "If anything still fails, the next run gives the waivers to paste.",
    ].join("\n\n");
  }

  // At the top level, a waiver of any dataset names it, so all go in one place.
  const waivers = rows.flatMap((row) =>
    row.waiver && fails(row) ? [{ ...row.waiver, dataset: row.dataset ?? "" }] : [],
  );
  if (waivers.length === 0) return undefined;
  const has = editor?.has ?? (baseline.contract ? "datasets" : "nothing");
  const { text, where } = textFor(waivers, has);
  if (text.length > LONGEST_TEXT) return OPENING;

  const filled =
    has === "nothing" &&
    `${editor?.url}&value=${encodeURIComponent(text).replace(/[()'*!]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`;
  const url = editor?.url && (filled && filled.length <= LONGEST_URL ? filled : editor.url);
  return [
    `${OPENING} Or ${linked(has === "nothing" ? "create" : "edit", url)}, paste this ${where}, and write each reason:`,
    ["```json", text, "```"].join("\n"),
  ].join("\n\n");
}
