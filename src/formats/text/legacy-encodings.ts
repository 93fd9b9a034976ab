// Loaded only for text that is neither UTF-8 nor UTF-16.
import { analyse } from "chardet";

import iconv from "iconv-lite";

const WESTERN = "windows-1252";
const LATIN = /^(iso-8859-2|windows-125[02478])$/;
/** The second byte of a Shift-JIS or Big5 character may be any from `@` up. */
const WORD = /[\x40-\x7e\x80-\xff]+/g;
const RUN_BEYOND_ASCII = /([\x80-\xff])(?!\1)[\x80-\xff]{2}/;
/** What it takes to prefer another Latin alphabet: chardet reads `año;niño;preço` as ISO-8859-2. */
const CLEAR_LEAD = { words: 6, ratio: 1.2 };

/** The WHATWG name of chardet's best guess that can decode the sample. */
export function detectEncoding(sample: Buffer, expected = ""): string {
  const decodes = (name: string) =>
    !/^(utf|ascii|iso-2022)/i.test(name) &&
    iconv.encodingExists(name) &&
    !/[\x80-\x9f\ufffd]/.test(iconv.getDecoder(name).write(sample));
  // A guess that changed with an edit would rename every column.
  if (decodes(expected)) return expected;
  const words = [...new Set(sample.toString("latin1").match(WORD))].filter((word) => /[\x80-\xff]/.test(word));
  const letters = words.join("");
  const isLatin =
    !words.some((word) => RUN_BEYOND_ASCII.test(word)) ||
    2 * letters.replace(/[\x80-\xff]/g, "").length >= letters.length;
  // A few words are too few for chardet, but most characters of Shift-JIS start with such a byte.
  if (!isLatin && 4 * letters.replace(/[^\x81-\x9f]/g, "").length > letters.length && decodes("shift_jis"))
    return "shift_jis";
  // Numbers and English names would drown the few words of another script.
  const guesses = analyse(isLatin ? sample : Buffer.from(words.join(" "), "latin1"))
    .filter(({ name }) => decodes(name))
    .map(({ name, confidence }) => ({ name: new TextDecoder(name).encoding, confidence }));
  const best = guesses.find(({ name }) => LATIN.test(name) === isLatin);
  const western = guesses.find(({ name }) => name === WESTERN)?.confidence ?? 0;
  const isClear =
    best && (!isLatin || (words.length >= CLEAR_LEAD.words && best.confidence > CLEAR_LEAD.ratio * western));
  if (isClear) return best.name;
  // Of other scripts, this is the commonest.
  return isLatin ? WESTERN : "windows-1251";
}

/** A byte that the encoding lacks becomes U+FFFD. */
export function legacyDecoder(encoding: string): (bytes: Buffer, isLast: boolean) => string {
  const decoder = iconv.getDecoder(encoding);
  return (bytes, isLast) => decoder.write(bytes) + ((isLast && decoder.end()) || "");
}
