import type { Row } from "../../model/report/report.js";
import { count, shorten } from "../../support/text.js";
import { code, visible, withoutCommands } from "./escape.js";
import { moreInJson } from "./headline.js";
import { inWords, type Piece } from "./pieces.js";
import { codeLines, type UsingRow, useSentences } from "./uses.js";
import type { View } from "./view.js";

const LANGUAGES: Record<string, string> = {
  py: "python",
  ipynb: "python",
  sql: "sql",
  r: "r",
  js: "js",
  mjs: "js",
  jsx: "jsx",
  ts: "ts",
  tsx: "tsx",
};
const MOST_LINES = 3;
const MOST_PATCH_LINES = 100;
const LONGEST_LINE = 200;
const MOST_NODES = 12;
const MOST_GRAPHS = 3;
const LONGEST_LABEL = 60;
/** Lines with longer addresses go without a link, so that a finding stays small. */
const LONGEST_URL = 600;

function spell(piece: Piece): string {
  if (typeof piece === "string") return piece;
  return piece.url && piece.url.length <= LONGEST_URL
    ? `[${code(piece.text, 400)}](${piece.url})`
    : code(piece.text, 400);
}

export const inMarkdown = (sentence: Piece[]): string => sentence.map(spell).join("");

/** One sentence each, with links to the lines. */
export const usesInMarkdown = (row: UsingRow, most?: number): string[] => useSentences(row, most).map(inMarkdown);

/** A block of code that none of its lines can close. */
function fenced(untrusted: string[], language: string): string[] {
  const lines = untrusted.map((line) =>
    withoutCommands(shorten(line, LONGEST_LINE).split("\t").map(visible).join("\t")),
  );
  const fence = "`".repeat(Math.max(2, ...(lines.join(" ").match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return lines.length > 0 ? [fence + language, ...lines, fence] : [];
}

export function patchInMarkdown(patch: string): string {
  const lines = patch.trimEnd().split(/\r?\n/);
  const summary = "<details><summary><code>driftgate fix</code> would make these edits</summary>";
  const block = fenced(lines.slice(0, MOST_PATCH_LINES), "diff").join("\n");
  return [summary, block, moreInJson(lines.length - MOST_PATCH_LINES, "line"), "</details>"]
    .filter(Boolean)
    .join("\n\n");
}

/** The first lines that use what a finding is about. */
export function codeInMarkdown(row: Row, view: View): string[] {
  const uses = codeLines(row, view, MOST_LINES);
  const endings = new Set(uses.map(({ place }) => /\.(\w+):\d+$/.exec(inWords([place]))?.[1]?.toLowerCase() ?? ""));
  const [ending = ""] = endings.size === 1 ? endings : [];
  return fenced(
    uses.map(({ text }) => text),
    Object.hasOwn(LANGUAGES, ending) ? `${LANGUAGES[ending]}` : "",
  );
}

/** Mermaid reads `#35;` as a character and nothing else, so a name can hold no syntax, markup or link. */
const label = (name: string): string =>
  `"${visible(shorten(name, LONGEST_LABEL)).replace(/[^\p{L}\p{N} ]/gu, (mark) => `#${mark.codePointAt(0)};`) || " "}"`;

/** From a finding's file to the models that use it, and on to those after them. */
function graphOf(row: Row): string {
  const downstream = row.impact?.downstream ?? [];
  // Nearest first, so that what is drawn is connected.
  const drawn = new Set(downstream.flatMap(({ after }, at) => (after.length === 0 ? [at] : [])).slice(0, MOST_NODES));
  for (const parent of drawn) {
    for (const [at, { after }] of downstream.entries())
      if (drawn.size < MOST_NODES && after.includes(parent)) drawn.add(at);
  }
  const lines = [...drawn].flatMap((at) => {
    const { name = "", kind, after = [] } = downstream[at] ?? {};
    const parents =
      after.length === 0 ? ["file"] : after.filter((parent) => drawn.has(parent)).map((parent) => `n${parent}`);
    return [
      kind === "exposure" ? `n${at}([${label(name)}])` : `n${at}[${label(name)}]`,
      ...parents.map((parent) => `${parent} --> n${at}`),
    ];
  });
  const rest = downstream.length - drawn.size;
  const start = [row.in_contract ? row.dataset : row.files[0], row.column_name].filter(Boolean).join(": ");
  const body = [
    `file[(${label(start)})]`,
    ...lines,
    ...(rest > 0 ? [`more[${label(`and ${count(rest, "other")}`)}]`, "file -.-> more"] : []),
  ];
  return ["```mermaid", "flowchart LR", ...body.map((line) => `  ${line}`), "```"].join("\n");
}

/** A small graph for each of the first findings that reach a model. */
export function useGraphs(rows: Row[]): string[] {
  const reaching = rows.filter((row) => row.severity !== "notice" && row.impact?.downstream?.length);
  return reaching.slice(0, MOST_GRAPHS).map(graphOf);
}
