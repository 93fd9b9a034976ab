import { type CodeLine, cellsOf, foreign, isCellOfR } from "../flow/notebook.js";
import type { Statement } from "../flow/syntax.js";
import { parseCell } from "./parse.js";

const WRAPS_PYTHON = /^%%(time|timeit|capture|prun)\b/;
/** A shell command, a magic, or a request for help such as `df.merge?`. */
const NOT_PYTHON =
  /^(\s*)(?:[\w, ]+=\s*)?(?:!(?!=)|%%?[a-z]+(?![\w(.[]))|^()(?:\?[?\w.]+|[\w.]+\?+|(?:pip|conda) install .*)\s*$/i;

function statementsOf(lines: CodeLine[]): Statement[] {
  // R follows the cell, but not the frames that `-i` passes to it.
  if (isCellOfR(lines)) return foreign(lines.slice(0, 1), / -i/.test(lines[0]?.text ?? ""));
  const first = lines.find(({ text }) => text.trim() !== "")?.text ?? "";
  if (first.startsWith("%%") && !WRAPS_PYTHON.test(first)) return foreign(lines, false);
  const parse = (texts: string[]) =>
    parseCell(texts.join("\n"), (index) => lines[index]?.line ?? lines.at(-1)?.line ?? 1);
  const plain = parse(lines.map(({ text }) => text));
  if (plain) return plain;
  // IPython takes off an indentation that the whole cell shares.
  const indent = /^ */.exec(first)?.[0] ?? "";
  const texts = lines.map(({ text }) =>
    text.replace(new RegExp(`^${indent}`), "").replace(/^(\s*)%time(it)? +(?!-)/, "$1"),
  );
  const parsed = parse(texts.map((text) => (NOT_PYTHON.test(text) ? `${/^\s*/.exec(text)?.[0]}pass` : text)));
  const magics = lines.filter((_, at) => NOT_PYTHON.test(texts[at] ?? ""));
  return parsed ? [...foreign(magics, false), ...parsed] : foreign(lines, true);
}

/** The cells from top to bottom, as one script. A line is a line of the .ipynb file. */
export const parseNotebook = (json: string): Statement[] | undefined => cellsOf(json)?.flatMap(statementsOf);
