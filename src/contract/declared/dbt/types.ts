// How dbt's loader and a warehouse read a seed's cells. Where warehouses differ, what any of them takes fits.
import { castNumber, DATE, DATETIME, TEXT, textThat } from "../cell-types.js";
import type { CellType } from "../table.js";

export const isNullInSeed = (text: string): boolean => text === "" || /^\s*(null\s*)?$/i.test(text);

/** The loader strips currency signs, a percent sign and commas. */
const bare = (text: string): string => text.trim().replace(/^(-?)\p{Sc}+|[\p{Sc}%]$|,/gu, "$1");

const numberType = (name: string, kind: "integer" | "number", clean = (text: string) => text): CellType => ({
  name,
  type: kind === "integer" ? "Int64" : "Float64",
  cast: (text) => castNumber(text, kind) ?? castNumber(clean(text), kind),
});

const booleanType = (name: string, yes: RegExp, no: RegExp): CellType => ({
  name,
  type: "Boolean",
  cast: (text) => (yes.test(text.trim()) ? "true" : no.test(text.trim()) ? "false" : undefined),
});

const trimmed = (type: CellType): CellType => ({ ...type, cast: (text) => type.cast(text.trim()) });

/** These compare text without regard to case, or to spaces at its end. */
const IGNORES_CASE = /^(sqlserver|synapse|mysql|mariadb|singlestore|tidb)/;
/** These load a value that does not fit as null, or as it is. */
const TAKES_ANY_VALUE = /^(spark|hive|glue|sqlite|mysql|mariadb)/;
/** These refuse a fraction for an integer, and these a text that is longer than its column. */
const REFUSES = { fractions: /^(postgres|redshift|bigquery)/, longText: /^(postgres|redshift|snowflake|sqlserver)/ };

const textIn = (warehouse: string): CellType =>
  IGNORES_CASE.test(warehouse) ? { ...TEXT, cast: (text) => text.trimEnd().toLowerCase() } : TEXT;

/** What the loader tries for a column without a declared type, in its order. */
export const inferredTypes = (warehouse: string): CellType[] => [
  numberType("integer", "integer", bare),
  numberType("number", "number", bare),
  trimmed(DATE),
  trimmed(DATETIME),
  booleanType("boolean", /^true$/i, /^false$/i),
  textIn(warehouse),
];

/** A warehouse takes many spellings, so only a word, or a day that no calendar has, is sure not to be a date. */
function castMoment(written: string): string | undefined {
  const text = written.trim();
  const day = /^\d{4}-\d\d?-\d\d?\b/.exec(text)?.[0];
  if (day) return DATE.cast(day)?.concat(text.slice(day.length));
  return /\d|^(-?infinity|epoch|now|today|tomorrow|yesterday|allballs)$/i.test(text) ? text : undefined;
}

/** One of `column_types`. Nothing for a type that cannot be checked. */
export function warehouseType(written: string, warehouse: string): CellType | undefined {
  const name = written
    .trim()
    .toLowerCase()
    .replace(/^nullable\((.*)\)$/, "$1");
  const [, length] = /^n?(?:var)?char(?:acter)?(?: varying)? ?\((\d+)\)$/.exec(name) ?? [];
  if (length && REFUSES.longText.test(warehouse) && !IGNORES_CASE.test(warehouse))
    return textThat(name, (text) => [...text.trimEnd()].length <= Number(length));
  if (/^(n?varchar2?|character varying|n?text|string)\b/.test(name)) return textIn(warehouse);
  if (/^n?char(acter)?\b/.test(name)) return { ...TEXT, name, cast: (text) => textIn(warehouse).cast(text.trimEnd()) };
  if (TAKES_ANY_VALUE.test(warehouse)) return undefined;
  if (/^u?((tiny|small|big|huge)?int(eger)?\d*|long)$/.test(name))
    return numberType(name, REFUSES.fractions.test(warehouse) ? "integer" : "number");
  if (/^((big)?(numeric|decimal)|number|float\d*|double( precision)?|real) ?(\([\d, ]+\))?$/.test(name))
    return numberType(name, "number");
  if (/^bool(ean)?$/.test(name)) return booleanType(name, /^(t|true|y|yes|on|1)$/i, /^(f|false|n|no|off|0)$/i);
  return /^(date|timestamp)/.test(name) ? { name, type: "Utf8", cast: castMoment } : undefined;
}
