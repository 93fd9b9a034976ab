import { isTimestamp } from "../../schema/types.js";
import { fits, type Values } from "../../schema/values.js";
import { obtain } from "../../support/collections.js";
import { Memo } from "../declared/memo.js";
import type { VerbatimDialect } from "../reader.js";
import type { Classifier } from "../text/classify.js";
import type { Convention } from "../text/parsed-value.js";
import type { CsvStart } from "./rows.js";

/** A column as rules will read it. */
export interface RuleColumn {
  /** Its place in the file's rows. */
  index: number;
  type: string;
  values?: Values;
  reading: Convention;
  isText: boolean;
}

/** A longer pattern is too much for the compiler of regular expressions. */
const MOST_COLUMNS = 300;
const WHOLE = String.raw`-?(?:0|[1-9]\d*)`;
const DATE = String.raw`\d{4}-\d\d-\d\d`;
const CLOCK = String.raw`(?:[01]\d|2[0-3]):\d\d:\d\d(?:\.\d{1,9})?`;
const NEVER = "(?!)";

/** The text's UTF-8, one byte to a character. */
const literal = (text: string) => Buffer.from(text).toString("hex").replace(/../g, "\\x$&");
const anyOf = (texts: string[]) => `(?:${texts.map(literal).join("|") || NEVER})`;

/**
 * Matches one line, decoded as Latin-1, that SQL reads in the given dialect just as it would read the canonical values.
 */
export function verbatimRow(
  { syntax, names, isPadded }: CsvStart,
  columns: RuleColumn[],
  classifier: Classifier,
  dialect: VerbatimDialect,
): RegExp | undefined {
  const isSameSyntax = syntax.delimiter === dialect.delimiter && /^"?$/.test(syntax.quote) && !syntax.backslashes;
  const isEveryCell = columns.length === names.length && columns.every(({ index }, at) => index === at);
  if (!isSameSyntax || !isEveryCell || isPadded || names.length < 2 || names.length > MOST_COLUMNS) return undefined;
  // The digits of a float column that holds other text too are counted while it is rewritten.
  if (columns.some((column) => column.type.startsWith("Float") && !allFit(column))) return undefined;

  // Many files of a dataset need the same pattern, and building it takes as long as matching a small file.
  const kinds = columns.map((column) => `${column.type} ${column.reading} ${column.isText} ${allFit(column)}`);
  const key = JSON.stringify([syntax.quote, dialect, kinds]);
  return obtain(patterns, classifier, () => new Memo()).get(key, () =>
    patternFor(syntax, columns, classifier, dialect),
  );
}

const patterns = new WeakMap<Classifier, Memo<RegExp>>();

function patternFor(
  syntax: CsvStart["syntax"],
  columns: RuleColumn[],
  classifier: Classifier,
  dialect: VerbatimDialect,
): RegExp {
  const delimiter = literal(dialect.delimiter);
  const agreedNull = anyOf(dialect.nulls.filter((text) => classifier.isNull(text)));
  const marker = anyOf([...new Set([...classifier.nullValues, ...dialect.nulls])].filter(Boolean));
  const mayBeNull = String.raw`"?[ \t]*(?:${marker}[ \t]*)?"?[${delimiter}\r\n]`;
  const cells = columns.map((column) => {
    const bare = column.isText ? String.raw`[^"${delimiter}\r\n\0]+` : spelling(column, classifier);
    const inQuotes = column.isText ? String.raw`[^"\r\n\0]*(?:""[^"\r\n\0]*)*` : bare;
    return `(?:(?!${mayBeNull})(?:${bare}|${syntax.quote ? `"${inQuotes}"` : NEVER})|${agreedNull})`;
  });
  return new RegExp(String.raw`(?![${delimiter}" \t]*[\r\n])${cells.join(delimiter)}\r?\n`, "y");
}

const allFit = ({ values, type }: RuleColumn) => values !== undefined && fits(values, type);

/** Numbers are canonical as they stand. The other spellings cast alike only where the scan has proved them valid. */
function spelling(column: RuleColumn, classifier: Classifier): string {
  const { type, reading } = column;
  const keeps = (text: string) => classifier.canonical(text, reading) === text;
  if (/^(U?Int\d|Float|Decimal)/.test(type) && !classifier.hasCompactDates) {
    return keeps("1.234") ? String.raw`${WHOLE}(?:\.\d+)?` : WHOLE;
  }
  if (!allFit(column)) return NEVER;
  if ((type.startsWith("Date") || isTimestamp(type)) && keeps("2001-02-03")) {
    return String.raw`${DATE}(?:[T ]${CLOCK}(?:Z|[+-]\d\d:\d\d)?)?`;
  }
  if (type.startsWith("Time(")) return CLOCK;
  if (type === "Uuid") return String.raw`[\da-fA-F-]{36}`;
  return type === "Boolean" ? "(?:true|false|True|False|TRUE|FALSE)" : NEVER;
}
