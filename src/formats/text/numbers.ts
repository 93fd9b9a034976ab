import { Kind, type Values } from "../../model/values.js";
import { ofKind, type ParsedValue } from "./parsed-value.js";

const EXPONENT = /^[eE][+-]?\d+$/;
const [MINUS, ZERO] = [45, 48];
/** It is no group of thousands, so a decimal comma makes it text. */
const BARE_FRACTION = /^-?(?:0|[1-9]\d{0,20})\.(?:\d\d?|\d{4,20})$/;
const NOT_FINITE = /^[+-]?(?:inf|infinity|nan)$/i;
const NUMERIC_START = /^[\d.,(+\u2212-]/;
/** The longest number worth reading, which keeps the patterns' work small. */
const MAX_LENGTH = 400;

/** Groups of three, or India's groups of two before the last three. */
const GROUPED = {
  ".": /^(?:[1-9]\d{0,2}([,' \u00a0\u2019\u202f])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?=$|\.\d*$)/,
  ",": /^[1-9]\d{0,2}([.' \u00a0\u2019\u202f])\d{3}(?:\1\d{3})*(?=$|,\d*$)/,
};

const POWERS = [7, 8, 15, 16, 31, 32, 63, 64].map((bits) => String(1n << BigInt(bits)));

/** The traits of a value such as `12.50`, the commonest number to reach the classifier; else nothing. */
export function bareFraction(text: string): Values | undefined {
  if (!BARE_FRACTION.test(text)) return undefined;
  const start = text[0] === "-" ? 1 : 0;
  const point = text.indexOf(".");
  let end = text.length;
  while (text[end - 1] === "0") end--;
  return {
    kinds: Kind.FRACTION,
    digits: text[start] === "0" ? 0 : point - start,
    scale: end - point - 1,
    narrowest: 0,
  };
}

/** A number as people write it, with the given decimal mark. */
export function readNumber(text: string, mark: "." | ","): ParsedValue | undefined {
  if (NOT_FINITE.test(text)) return { values: ofKind(Kind.FLOAT), canonical: text.toLowerCase().replace("+", "") };
  if (text.length > MAX_LENGTH || !NUMERIC_START.test(text)) return undefined;
  const [sign, unsigned] = splitSign(text);
  if (/^0\d/.test(unsigned)) {
    if (!/^\d+$/.test(text)) return undefined;
    return { values: { kinds: Kind.PADDED, digits: 0, scale: 0, narrowest: text.length }, canonical: text };
  }
  const bare = unsigned.replace(GROUPED[mark], (whole) => whole.replace(/\D/g, ""));
  if (bare.startsWith("-") || (mark === "," && bare.includes("."))) return undefined;
  const canonical = sign + bare.replace(mark, ".");
  const values = plainNumber(canonical);
  return values && { values, canonical };
}

/** Accountants put a negative in brackets, and some ledgers put the minus last. */
function splitSign(text: string): [sign: string, unsigned: string] {
  const first = text[0];
  if (first === "+") return ["", text.slice(1)];
  if (first === "-" || first === "\u2212") return ["-", text.slice(1)];
  if (first === "(" && text.endsWith(")")) return ["-", text.slice(1, -1)];
  // "2019-" is an open range of years far more often than a debit.
  return text.endsWith("-") && !/^(19|20)\d\d-$/.test(text) ? ["-", text.slice(0, -1)] : ["", text];
}

/** The traits of a number as JSON or JavaScript spells it, or nothing if it is not one. */
export function plainNumber(text: string): Values | undefined {
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  const point = digitsEnd(text, start);
  const hasPoint = point < text.length && text[point] === ".";
  const end = hasPoint ? digitsEnd(text, point + 1) : point;
  if (end - start === Number(hasPoint)) return undefined;
  if (end < text.length) return EXPONENT.test(text.slice(end)) ? ofKind(Kind.FLOAT) : undefined;
  const width = point - start;
  const digits = width === 1 && text[start] === "0" ? 0 : width;
  if (!hasPoint)
    return { kinds: wholeKinds(text.slice(start), start > 0 && digits > 0), digits, scale: 0, narrowest: width };
  let last = end - 1;
  while (text[last] === "0") last--;
  return { kinds: Kind.FRACTION, digits, scale: last - point, narrowest: 0 };
}

function digitsEnd(text: string, from: number): number {
  let at = from;
  while (at < text.length && (text.charCodeAt(at) ^ ZERO) < 10) at++;
  return at;
}

function wholeKinds(whole: string, isNegative: boolean): number {
  let kinds = Kind.WHOLE | (isNegative ? Kind.NEGATIVE : 0);
  let over: number = Kind.OVER_7;
  for (const power of POWERS) {
    const isOver =
      whole.length === power.length ? whole > power || (whole === power && !isNegative) : whole.length > power.length;
    if (!isOver) break;
    kinds |= over;
    over *= 2;
  }
  return kinds;
}
