import {
  addsTo,
  EXAMPLE_LENGTH,
  type ExampleValue,
  Kind,
  mergeValues,
  NO_VALUES,
  type Values,
} from "../../model/values.js";
import { shorten } from "../../support/text.js";
import type { Classifier } from "./classify.js";

const { TEXT } = Kind;
/** All that can still narrow the types that hold a column of text. */
const BEYOND_TEXT = Kind.NULL | Kind.NATIVE | Kind.OBJECT | Kind.ARRAY;

const SPELLED = Kind.WHOLE | Kind.FRACTION | Kind.DATE | Kind.TIMESTAMP | Kind.ZONED;
/** `1.234` is not, since its point may mark thousands. */
const PLAIN_NUMBER = /^-?\d+(\.(\d\d?|\d{4,}))?$/;
const MOST_SHAPES = 200;
/** So many values like `2,5` are decimals, however many whole numbers stand beside them. */
export const SURE_DECIMAL_COMMAS = 20;

const shapeOf = (text: string): string => text.replace(/[\d０-９]{1,3}/g, "9").replace(/[a-z]{3,}/gi, "a");

/** A column's values under one reading. */
export class ValueStats {
  constructor(
    public values: Values = NO_VALUES,
    readonly examples: ExampleValue[] = [],
  ) {}

  get isText(): boolean {
    return (this.values.kinds & TEXT) !== 0;
  }

  add(value: Values, line: number, text: string): void {
    const { kinds, digits, scale, narrowest } = value;
    if ((this.isText && (kinds & BEYOND_TEXT) === 0) || !addsTo(value, this.values)) return;
    this.values = mergeValues(this.values, value);
    this.examples.push({ kinds, digits, scale, narrowest, line, value: shorten(text, EXAMPLE_LENGTH) });
  }
}

/** Gathers one column's values. `inferColumns` turns it into a column. */
export class ColumnStats {
  /** By `Reading`. One object serves both until a value tells them apart. */
  readonly readings: [ValueStats, ValueStats];
  /** The first value that the readings took differently. */
  fork?: { line: number; value: string };
  /** How many values are fractions only with a decimal comma. A scanner may stop at `SURE_DECIMAL_COMMAS`. */
  decimalCommas = 0;
  /** By shape: the first date or number of each, plain numbers aside. */
  spellings?: Map<string, { line: number; value: string }>;
  /** The first line of each null marker, empty cells aside. */
  nullMarkers?: Map<string, number>;

  constructor(private readonly classifier: Classifier) {
    const shared = new ValueStats();
    this.readings = [shared, shared];
  }

  /** Takes a value whose traits are known, such as a JSON number or a missing key. */
  add(value: Values, line: number, text: string): void {
    this.readings[0].add(value, line, text);
    if (!this.fork) return;
    this.readings[1].add(value, line, text);
    if (value.kinds === Kind.FRACTION && text.includes(",")) this.decimalCommas++;
  }

  /** `shape` stands in for the spelling of a value that was not stored as text. */
  addText(text: string, line: number, shape?: string): void {
    const { classifier, readings } = this;
    if (readings[0].isText && readings[1].isText && !classifier.isNull(text)) return;
    const first = classifier.read(text, 0);
    if (first.canonical === null) this.addNullMarker(text.trim(), line);
    const mayDiffer =
      classifier.hasCompactDates || first.values.kinds === Kind.FRACTION || /\d[.,/-]|[.,]\d|[０-９]/.test(text);
    const second = mayDiffer ? classifier.read(text, 1) : first;
    if (!this.fork && (first.canonical !== second.canonical || first.values.kinds !== second.values.kinds)) {
      this.fork = { line, value: shorten(text, EXAMPLE_LENGTH) };
      readings[1] = new ValueStats(readings[0].values, [...readings[0].examples]);
    }
    readings[0].add(first.values, line, text);
    if (this.fork) readings[1].add(second.values, line, text);
    if (this.fork && second.values.kinds === Kind.FRACTION) this.decimalCommas++;
    if ((first.values.kinds | second.values.kinds) & SPELLED && !PLAIN_NUMBER.test(text))
      this.addSpelling(text, line, shape);
  }

  private addNullMarker(marker: string, line: number): void {
    if (marker === "" || this.nullMarkers?.has(marker)) return;
    this.nullMarkers = (this.nullMarkers ?? new Map()).set(marker, line);
  }

  addSpelling(text: string, line: number, shape = shapeOf(text)): void {
    this.spellings ??= new Map();
    if (!this.spellings.has(shape) && this.spellings.size < MOST_SHAPES)
      this.spellings.set(shape, { line, value: text.trim() });
  }
}
