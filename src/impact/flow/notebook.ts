// The code cells of a Jupyter notebook.

import { visit } from "jsonc-parser";
import { obtain } from "../../support/collections.js";
import type { Statement } from "./syntax.js";

/** A line of code, with its number in the file that holds it. */
export interface CodeLine {
  text: string;
  line: number;
  /** Where it starts in that line, if not at 0. */
  start?: number;
}

export const isNotebook = (file: string): boolean => /\.ipynb$/i.test(file);

/** In lower case. A notebook that does not say is Python's. */
export const languageOf = (json: string): string =>
  /"(?:kernelspec"\s*:\s*\{[^{}]*"language|language_info"\s*:\s*\{(?:[^{}]|\{[^{}]*\})*?"name)"\s*:\s*"([a-z]+)/i
    .exec(json)?.[1]
    ?.toLowerCase()
    .replace(/^ipython$/, "python") ?? "python";

/** Nothing for a damaged notebook. Version 3 keeps its code under `input`. */
export function cellsOf(json: string): CodeLine[][] | undefined {
  const cells = new Map<string, { isCode: boolean; lines: CodeLine[] }>();
  let isDamaged = false;
  visit(json, {
    onError() {
      isDamaged = true;
    },
    onLiteralValue(value: unknown, _offset, _length, line, column, pathOf) {
      if (typeof value !== "string") return;
      const path = pathOf();
      const at = path.indexOf("cells");
      if (at < 0) return;
      const cell = obtain(cells, path.slice(0, at + 2).join(), () => ({ isCode: false, lines: [] }));
      const key = path[at + 2];
      if (key === "cell_type") cell.isCode = value === "code";
      if (key !== "source" && key !== "input") return;
      for (const text of value.replace(/\r?\n$/, "").split(/\r?\n/))
        cell.lines.push({ text, line: line + 1, start: column + 1 });
    },
  });
  return isDamaged ? undefined : [...cells.values()].filter(({ isCode }) => isCode).map(({ lines }) => lines);
}

/** Lines that are not parsed. `seesVariables`: they are in the file's own language. */
export const foreign = (lines: CodeLine[], seesVariables: boolean): Statement[] =>
  lines.map(({ text, line }) => ({ is: "foreign", text, line, seesVariables }));

export const isCellOfR = ([first]: CodeLine[]): boolean => /^%%R\b/.test(first?.text ?? "");
