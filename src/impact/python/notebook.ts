import { visit } from "jsonc-parser";
import { obtain } from "../../support/collections.js";
import type { Statement } from "../flow/syntax.js";
import { parsePython } from "./parse.js";

interface Cell {
  isCode: boolean;
  /** Each line of the cell, with its line in the .ipynb file. */
  lines: { text: string; line: number }[];
}

/** Nothing for a damaged notebook, or one in another language. Version 3 keeps its code under `input`. */
function cellsOf(json: string): Cell[] | undefined {
  const cells = new Map<string, Cell>();
  let isPython = true;
  visit(json, {
    onError() {
      isPython = false;
    },
    onLiteralValue(value: unknown, _offset, _length, line, _column, pathOf) {
      if (typeof value !== "string") return;
      const path = pathOf();
      if (path[0] === "metadata" && /^(kernelspec,language|language_info,name)$/.test(path.slice(1).join()))
        isPython &&= /python/i.test(value);
      const at = path.indexOf("cells");
      if (at < 0) return;
      const cell = obtain(cells, path.slice(0, at + 2).join(), () => ({ isCode: false, lines: [] }));
      const key = path[at + 2];
      if (key === "cell_type") cell.isCode = value === "code";
      if (key !== "source" && key !== "input") return;
      for (const text of value.replace(/\r?\n$/, "").split(/\r?\n/)) cell.lines.push({ text, line: line + 1 });
    },
  });
  return isPython ? [...cells.values()].filter(({ isCode }) => isCode) : undefined;
}

const WRAPS_PYTHON = /^%%(time|timeit|capture|prun)\b/;
/** A shell command, a magic, or a request for help such as `df.merge?`. */
const NOT_PYTHON =
  /^(\s*)(?:[\w, ]+=\s*)?(?:!(?!=)|%%?[a-z]+(?![\w(.[]))|^()(?:\?[?\w.]+|[\w.]+\?+|(?:pip|conda) install .*)\s*$/i;

function statementsOf({ lines }: Cell): Statement[] {
  const foreign = (some: Cell["lines"], seesVariables: boolean) =>
    some.map((each): Statement => ({ is: "foreign", ...each, seesVariables }));
  const first = lines.find(({ text }) => text.trim() !== "")?.text ?? "";
  if (first.startsWith("%%") && !WRAPS_PYTHON.test(first)) return foreign(lines, false);
  const parse = (texts: string[]) =>
    parsePython(texts.join("\n"), (index) => lines[index]?.line ?? lines.at(-1)?.line ?? 1);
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
