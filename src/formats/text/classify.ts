import { DEFAULT_NULL_VALUES, type TextSettings } from "../../model/settings.js";
import { Kind, type Values } from "../../model/values.js";
import { obtain } from "../../support/collections.js";
import { DAY_FIRST, MONTH_FIRST, pinnedLayouts, readMoment } from "./dates.js";
import { bareFraction, readNumber } from "./numbers.js";
import { type Convention, ofKind, type ParsedValue } from "./parsed-value.js";

const NULL: ParsedValue = { values: ofKind(Kind.NULL), canonical: null };
const TEXT = ofKind(Kind.TEXT);
const BOOLEAN = /^(?:true|false)$/i;
/** Starts with a letter, but not as a month, a weekday, a boolean, an infinity or a UUID does. */
const SURELY_TEXT =
  /^(?!jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun|true|false|inf|nan|.{8}-)[a-z]/i;
const FULL_WIDTH_DIGIT = /[０-９]/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Says what one value of a text format is. This is the definition; assembly/values.ts is a shortcut through it. */
export class Classifier {
  readonly nullValues: ReadonlySet<string>;
  readonly decimal: "." | "," | undefined;
  /** The pinned date format is all digits, so reading 0 takes `20240131` for a number and reading 1 for a date. */
  readonly hasCompactDates: boolean;
  readonly pinsDates: boolean;
  private readonly longestNull: number;
  private readonly layouts: [RegExp[], RegExp[]];

  constructor({ nullValues = [...DEFAULT_NULL_VALUES], decimal, dateFormat }: TextSettings) {
    const pinned = dateFormat ? pinnedLayouts(dateFormat) : undefined;
    this.nullValues = new Set(nullValues.map(unpadded));
    this.longestNull = nullValues.reduce((longest, { length }) => Math.max(longest, length), 0);
    this.decimal = decimal;
    this.layouts = pinned ? [pinned, pinned] : [MONTH_FIRST, DAY_FIRST];
    this.pinsDates = pinned !== undefined;
    this.hasCompactDates = ["01010101", "010101"].some((digits) => pinned?.[0]?.test(digits));
  }

  classify(text: string, reading: Convention = 0): Values {
    return this.read(text, reading).values;
  }

  isNull(text: string): boolean {
    const bare = unpadded(text);
    return bare.length <= this.longestNull && this.nullValues.has(bare);
  }

  read(text: string, reading: Convention): ParsedValue {
    if (this.isNull(text)) return NULL;
    const mark = this.decimal ?? (reading === 0 ? "." : ",");
    const fraction = bareFraction(text);
    if (fraction) return { values: mark === "." ? fraction : TEXT, canonical: text };
    if (!this.pinsDates && SURELY_TEXT.test(text)) return { values: TEXT, canonical: text };
    const value = FULL_WIDTH_DIGIT.test(text) ? text.normalize("NFKC").trim() : text.trim();
    const layouts = this.layouts[reading];
    return (
      (this.hasCompactDates && reading === 1 ? readMoment(value, layouts) : undefined) ??
      readNumber(value, mark) ??
      readMoment(value, layouts) ??
      readWord(value, text)
    );
  }
}

function readWord(value: string, text: string): ParsedValue {
  if (BOOLEAN.test(value)) return { values: ofKind(Kind.BOOLEAN), canonical: value.toLowerCase() };
  if (UUID.test(value)) return { values: ofKind(Kind.UUID), canonical: value };
  const ends = `${value[0]}${value.at(-1)}`;
  return { values: ofKind(ends === "{}" || ends === "[]" ? Kind.JSON_TEXT : Kind.TEXT), canonical: text };
}

/** Without the spaces and tabs around it. */
function unpadded(text: string): string {
  let start = 0;
  let end = text.length;
  while (text[start] === " " || text[start] === "\t") start++;
  while (end > start && (text[end - 1] === " " || text[end - 1] === "\t")) end--;
  return end - start === text.length ? text : text.slice(start, end);
}

const classifiers = new Map<string, Classifier>();

/** The same object for the same settings, so that a run over many files prepares them once. */
export function classifierFor(settings: TextSettings): Classifier {
  const { nullValues, decimal, dateFormat } = settings;
  const key = nullValues || decimal || dateFormat ? JSON.stringify([nullValues, decimal, dateFormat]) : "";
  return obtain(classifiers, key, () => new Classifier(settings));
}
