// Names, paths and values are untrusted. Each function here keeps them text in one medium.
import { unicodeEscape } from "../../support/json.js";
import { shorten } from "../../support/text.js";

const NAMED: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };
const UNSEEN = /[\p{Cc}\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/gu;

/** One line with nothing that a terminal obeys, or that hides or reorders text. */
export function visible(text: string): string {
  return text.replace(UNSEEN, (unseen) => NAMED[unseen] ?? unicodeEscape(unseen));
}

/** A runner obeys `::` at the start of a line and `##[` anywhere in it. */
export function withoutCommands(text: string): string {
  return text.replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::");
}

/** A path or a branch in a link. Every character that means something in Markdown or HTML is percent-encoded. */
export const inUrl = (path: string): string =>
  path.replace(/[^\w./-]+/g, (run) => Buffer.from(run).toString("hex").replace(/../g, "%$&"));

/** Markdown code that is safe in a table cell too. */
export function code(text: string, limit = 200): string {
  const shown = visible(shorten(text, limit));
  if (shown.trim() !== "" && !/[`|<\\]|##\[|^\s|\s$/.test(shown)) return `\`${shown}\``;
  return `<code>${shown.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`) || "&nbsp;"}</code>`;
}

const PIECES = /`[^`]+`|"[^"]*"|“[^”]*”|\S+/g;
/** Nothing in such a word is markup, a link, a mention or an emoji. */
const PLAIN_WORD = /^(?!.*(?:www\.|gh-\d))[('"]*[\p{L}\p{N}…][\p{L}\p{M}\p{N}'()%,./…-]*[)'".,;:?!]*$/iu;

/** A sentence that holds untrusted words, in Markdown: whatever is not a plain word becomes code. */
export function prose(text: string, limit = 1000): string {
  return visible(shorten(text, limit)).replace(PIECES, (piece) => {
    if (PLAIN_WORD.test(piece) || /^[).,;:]+$/.test(piece)) return piece;
    if (/^([`"]).+\1$|^“.+”$/.test(piece)) return code(piece.slice(1, -1), limit);
    const [, word = piece, stop = ""] = /^(.+?)([.,;]?)$/.exec(piece) ?? [];
    return code(word, limit) + stop;
  });
}
