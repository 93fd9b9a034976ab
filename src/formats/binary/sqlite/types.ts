import { decimal, parseType, type TypeName, timestamp } from "../../../model/types.js";

/** The first match wins: names that say more than their affinity, then SQLite's affinity rules in its own order. */
const DECLARED: [RegExp, TypeName][] = [
  // CREATE TABLE … AS SELECT writes NUM for a date, a boolean and a decimal alike.
  [/^(|ANY|NUM)$/, "Variant"],
  [/^BOOL(EAN)?$/, "Boolean"],
  [/^DATE$/, "Date32"],
  [/^(TIMESTAMPTZ|DATETIMEOFFSET|TIMESTAMP WITH TIME ZONE)$/, timestamp("us", true)],
  [/^(DATETIME2?|SMALLDATETIME|TIMESTAMP|TIMESTAMP WITHOUT TIME ZONE)$/, timestamp("us", false)],
  [/^TIME( WITHOUT TIME ZONE)?$/, "Time(us)"],
  [/^(UUID|GUID|UNIQUEIDENTIFIER)$/, "Uuid"],
  [/^JSONB?$/, "Json"],
  [/^(GEOMETRY(COLLECTION)?|(MULTI)?(POINT|LINESTRING|POLYGON))$/, "Geometry"],
  [/INT|^(BIG)?SERIAL$/, "Int64"],
  [/CHAR|CLOB|TEXT|^STRING$/, "Utf8"],
  [/BLOB|^(VAR)?BINARY$|^BYTEA$/, "Binary"],
];

/** `words` is in upper case; `sizes` are the numbers in parentheses after it. */
export function declaredType(words: string, [precision, scale = 0]: number[]): TypeName {
  const exact = /^(DECIMAL|NUMERIC|NUMBER|DEC)\b/.test(words) && precision && parseType(decimal(precision, scale));
  return exact || (DECLARED.find(([pattern]) => pattern.test(words))?.[1] ?? "Float64");
}
