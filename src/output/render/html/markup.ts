import { visible } from "../escape.js";
import type { Piece } from "../pieces.js";

/** HTML that is safe as it is. Whatever else goes into `html` is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | null | undefined | Content[];

function spell(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(spell).join("");
  if (content === false || content === null || content === undefined) return "";
  // The page may be printed in a job's log, where a runner obeys `##[`.
  return visible(String(content)).replace(/[&<>"'[]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, at) => part.replace(/\n\s*/g, "") + spell(contents[at])).join(""));
}

/** One of our own sentences, with its commands in backticks. */
export const withCode = (sentence: string): Content =>
  sentence.split("`").map((piece, at) => (at % 2 === 1 ? html`<code>${piece}</code>` : piece));

export const inHtml = (pieces: Piece[]): Content =>
  pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    const text = html`<code>${piece.text}</code>`;
    return piece.url ? html`<a href="${piece.url}" rel="noreferrer">${text}</a>` : text;
  });
