// The types that several tools share. Each tool decides for itself what fits, so our own readers' guesses play no part.

import { timestamp } from "../../model/types.js";
import { comparedAs } from "../../rows/constraints/declared.js";
import { misfit } from "../../rows/constraints/problems.js";
import { strptime } from "./strptime.js";
import type { CellType, Literal } from "./table.js";

export const TEXT: CellType = { name: "string", type: "Utf8", cast: (text) => text };

export const textThat = (name: string, fits: (text: string) => boolean): CellType => ({
  name,
  type: "Utf8",
  cast: (text) => (fits(text) ? text : undefined),
});

const PLAIN = { integer: /^-?(?:0|[1-9]\d*)$/, number: /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/ };
const WRITTEN = { integer: /^[+-]?\d+$/, number: /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i };

export function castNumber(written: string, kind: "integer" | "number"): string | undefined {
  if (PLAIN[kind].test(written)) return written;
  const text = written.trim();
  if (WRITTEN[kind].test(text)) return text.replace(/^\+?(-?)0*(?=\d)/, "$1").replace(/^\+/, "");
  const [, sign, word] = (kind === "number" && /^([+-]?)(nan|inf|infinity)$/i.exec(text)) || [];
  return word && (/^n/i.test(word) ? "NaN" : `${sign === "-" ? "-" : ""}Infinity`);
}

const CLOCK = String.raw`((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:[.,]\d+)?|24:00:00)(Z|[+-]\d\d(?::?\d\d)?)?`;
const [ISO_TIME, ISO_DATETIME] = [new RegExp(`^${CLOCK}$`), new RegExp(String.raw`^(\d{4}-\d\d-\d\d)[T ]${CLOCK}$`)];
const isoDate = strptime("%Y-%m-%d", "date") as CellType["cast"];

/** Nanoseconds are the finest that a batch holds. */
const plainClock = (clock: string): string => clock.replace(",", ".").slice(0, 18);

export const DATE: CellType = { name: "date", type: "Date32", cast: isoDate };

export const TIME: CellType = {
  name: "time",
  type: "Time(us)",
  cast: (text) => (ISO_TIME.test(text) ? plainClock(text.replace(/[Z+-].*/, "")) : undefined),
};

export const DATETIME: CellType = {
  name: "datetime",
  type: timestamp("us", false),
  cast(text) {
    const [, day = "", clock, zone = ""] = ISO_DATETIME.exec(text) ?? [];
    return clock && isoDate(day) && `${day} ${plainClock(clock)}${zone}`;
  },
};

/** A value in a declaration, as its column's cells are spelled. It may be written as they are, or in the standard way. */
export function literalOf(value: Literal, { type, cast }: CellType): string | undefined {
  const text = String(value);
  const isStandard = comparedAs(type) !== "text" && misfit(text, type) === undefined;
  return typeof value !== "string" && isStandard ? text : (cast(text) ?? (isStandard ? text : undefined));
}
