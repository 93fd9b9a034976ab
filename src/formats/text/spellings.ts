import {
  type ColumnLayout,
  DATE_CELLS,
  DECIMAL_COMMA,
  DECIMAL_POINT,
  type ObservedLayout,
  usualSpelling,
} from "../../model/layout.js";
import { DATED, Kind } from "../../model/values.js";
import { obtain } from "../../support/collections.js";
import type { ReadOptions } from "../reader.js";
import type { TextColumn } from "./infer.js";
import type { ColumnStats } from "./value-stats.js";

const NUMERIC = Kind.WHOLE | Kind.FRACTION | Kind.FLOAT;
const MOST_REMEMBERED = 1000;
const TIME_OF_DAY = /(T|,? +)\d\d?:\d\d.*$/;

/** Adds to a layout the columns whose names, dates or numbers are not written in the plainest way. */
export class Spellings {
  private readonly columns = new Map<string, ColumnLayout>();
  private readonly examples: NonNullable<ObservedLayout["examples"]> = [];

  constructor(
    private readonly layout: ObservedLayout,
    private readonly settings: ReadOptions,
  ) {}

  addName(name: string, written: string): void {
    this.columns.set(name, { ...this.columns.get(name), name: [written] });
  }

  addValues({ name, type, values, examples, reading, ambiguity }: TextColumn, stats: ColumnStats): void {
    if (this.settings.skipsSpellings) return;
    const kinds = type === "Utf8" ? 0 : (values?.kinds ?? 0);
    const aspect = kinds & DATED ? "date" : kinds & NUMERIC ? "number" : undefined;
    if (!aspect || !stats.spellings) return;
    const { decimal = reading ? "," : ".", dateFormat } = this.settings;
    const order = ambiguity || dateFormat || !stats.fork ? undefined : (reading ?? 0);
    const found = new Map<string, { line: number; value: string }>();
    for (const [shape, example] of stats.spellings) {
      const { value } = example;
      const spellings = aspect === "number" ? numberSpellings(value, decimal) : [dateOfShape(shape, value, order)];
      for (const spelling of spellings) if (!found.has(spelling)) found.set(spelling, example);
    }
    const fraction = decimal === "." && found.size > 0 && examples?.find((example) => example.kinds & Kind.FRACTION);
    if (fraction && !found.has(DECIMAL_POINT)) found.set(DECIMAL_POINT, { line: fraction.line, value: fraction.value });
    const usual = usualSpelling(aspect, this.layout.format, name);
    if (found.size === Number(found.has(usual))) return;
    this.columns.set(name, { ...this.columns.get(name), [aspect]: [...found.keys()].sort() });
    for (const [spelling, example] of found) this.examples.push({ column: name, spelling, ...example });
  }

  finish(): ObservedLayout {
    const { layout, columns, examples } = this;
    return columns.size === 0 ? layout : { ...layout, columns: Object.fromEntries(columns), examples };
  }
}

/** The files of a dataset share a few shapes. */
const datesByShape = new Map<string, string>();

function dateOfShape(shape: string, text: string, order: number | undefined): string {
  if (shape === DATE_CELLS) return shape;
  const key = `${order}${shape}`;
  if (datesByShape.size > MOST_REMEMBERED) datesByShape.clear();
  return obtain(datesByShape, key, () => dateSpelling(text, order));
}

/** `order` is 0 for the month first, 1 for the day first, and nothing where the column does not tell. */
function dateSpelling(text: string, order: number | undefined): string {
  const time = TIME_OF_DAY.exec(text);
  const date = text.slice(0, time?.index).normalize("NFKC");
  const clock = time ? `${time[1] === "T" ? "T" : " "}hh:mm` : "";
  const [, first = "", mark = "", last = ""] = /^(\d+)(\D)\d+\D(\d+)$/.exec(date) ?? [];
  if (first.length === 4) return `YYYY${mark}MM${mark}DD${clock}`;
  if (!mark) return withNames(date) + clock;
  const year = "Y".repeat(last.length);
  const orders = [`MM${mark}DD${mark}${year}${clock}`, `DD${mark}MM${mark}${year}${clock}`];
  return orders[mark === "." ? 1 : (order ?? -1)] ?? orders.join(" or ");
}

/** `DD-MMM-YY` for `5-Jan-24`. */
function withNames(date: string): string {
  if (/^\d+$/.test(date)) return "digits alone";
  let numbers = 0;
  return date.replace(/\d+(?:st|nd|rd|th)?|[a-z]+/gi, (part) => {
    if (/^\d/.test(part)) return numbers++ === 0 ? "DD" : "Y".repeat(part.length);
    return /^(mon|tue|wed|thu|fri|sat|sun)/i.test(part) ? "ddd" : "MMM";
  });
}

/** Each thing about a number that a reader must be told, by example. */
function numberSpellings(text: string, decimal: string): string[] {
  if (/[０-９]/.test(text)) return ["１２３４"];
  const separator = /\d([^\deE])\d{3}/.exec(text.split(decimal)[0] ?? "")?.[1];
  return [
    text.includes(decimal) && (decimal === "." ? DECIMAL_POINT : DECIMAL_COMMA),
    separator && `1${separator.replace(/\s/, " ").replace("’", "'")}234`,
    text.startsWith("(") && "(1234)",
    text.endsWith("-") && "1234-",
    text.startsWith("\u2212") && "\u22121234",
  ].filter((spelling) => typeof spelling === "string");
}
