import { grouped } from "../../support/text.js";

/** Our own words are strings. Names, paths and values are untrusted, so they come apart, for each medium to escape or link. */
export type Piece = string | { text: string; url?: string | undefined };

export const literal = (text: string): Piece => ({ text });

export const joined = (parts: Piece[][], separator: string): Piece[] =>
  parts.flatMap((part, at) => (at === 0 ? part : [separator, ...part]));

/** "a, b and 3 more" */
export function named(items: Piece[], most: number): Piece[] {
  const all = items.length > most ? [...items.slice(0, most), `${grouped(items.length - most)} more`] : items;
  return all.flatMap((item, at) => (at === 0 ? [item] : [at === all.length - 1 ? " and " : ", ", item]));
}

/** As plain text, which is untrusted: escape it. */
export const inWords = (pieces: Piece[]): string =>
  pieces.map((piece) => (typeof piece === "string" ? piece : piece.text)).join("");
