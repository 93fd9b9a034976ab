// Cells from values that are written as text.

import { Tag } from "../../model/batch.js";
import type { TypeName } from "../../model/types.js";
import { DATED, Kind } from "../../model/values.js";
import type { Classifier } from "../text/classify.js";
import { type Convention, ofKind } from "../text/parsed-value.js";
import type { VectorBuilder } from "./builder.js";

const TEXT = ofKind(Kind.TEXT);

/** A column of these types keeps its values as written. */
export const isTextType = (type: TypeName): boolean => type === "Utf8" || type === "Binary" || type === "Json";

/** Adds the value for what it looks like, unless its column is text. */
export function addWritten(
  builder: VectorBuilder,
  text: string,
  type: TypeName,
  classifier: Classifier,
  reading: Convention = 0,
): void {
  const { values, canonical } = isTextType(type)
    ? { values: TEXT, canonical: classifier.isNull(text) ? null : text }
    : classifier.read(text, reading);
  const { kinds } = values;
  if (canonical === null) builder.addNull();
  else if (kinds & Kind.FLOAT) builder.add(Tag.NUMBER, Number(canonical.replace(/inf(inity)?/, "Infinity")));
  else if (kinds & Kind.FRACTION && type.startsWith("Float")) builder.add(Tag.NUMBER, Number(canonical));
  else if (kinds & (Kind.WHOLE | Kind.FRACTION)) builder.addDecimal(canonical);
  else if (kinds & Kind.BOOLEAN) builder.add(Tag.BOOLEAN, Number(canonical === "true"));
  else if (kinds & DATED) addIso(builder, Tag.MOMENT, canonical);
  else if (kinds & Kind.TIME) addIso(builder, Tag.TIME, `1970-01-0${1 + daysIn(text)} ${canonical}`);
  else builder.addText(kinds & Kind.UUID && type === "Uuid" ? canonical.toLowerCase() : text);
}

/** Timetables write 24:06:00 for six past the next midnight. */
const daysIn = (time: string): number => Math.floor((Number.parseInt(time, 10) || 0) / 24);

function addIso(builder: VectorBuilder, tag: number, canonical: string): void {
  const [, day, clock = "00:00:00", fraction = "", zone] = /^(\S+)(?: ([\d:]+)(?:\.(\d+))?)?(.*)/.exec(canonical) ?? [];
  const nanos = Number(fraction.padEnd(9, "0"));
  builder.add(tag, Date.parse(`${day}T${clock}${zone || "Z"}`) + Math.floor(nanos / 1e6), nanos % 1e6);
}
