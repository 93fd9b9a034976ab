import type { Row } from "../../model/report/report.js";
import { type Content, html, inHtml } from "./html/markup.js";
import { codeLines, useSentences } from "./uses.js";
import type { View } from "./view.js";

const MOST_NAMED = 20;

export function usesInHtml(row: Row, view: View): Content {
  const lines = codeLines(row, view).map(({ place, text }) => html`<li>${inHtml([place])}<pre>${text}</pre></li>`);
  return [
    useSentences(row, lines.length > 0 ? undefined : MOST_NAMED).map((pieces) => html`<p>${inHtml(pieces)}</p>`),
    lines.length > 0 && html`<ul class="uses">${lines}</ul>`,
  ];
}
