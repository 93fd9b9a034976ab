// Values as DuckDB casts them to text. Stored waivers hold fingerprints of this text, so it must not change.
import { cellText } from "../../formats/batch/cells.js";
import { childrenOf, itemStarts } from "../../formats/batch/nested.js";
import { type BatchColumn, isContainer, Tag, type Vector } from "../../model/batch.js";
import type { Column, Field } from "../../model/types.js";
import { sqlType } from "../rules/sql-types.js";

type Speller = (cell: number) => string | null;

interface Source {
  columns: readonly BatchColumn[];
  vectorAt(index: number): Vector;
  format: string;
}

/** The formats whose files DuckDB reads by itself. */
const isParquet = (format: string): boolean => /^(parquet|delta|iceberg)$/.test(format);

/** Spells the column at `index`, or a hive key for -1. With `isPlain`, a number has no zeros at the end of its fraction. */
export function sqlSpeller(source: Source, index: number, field: Field, isPlain: boolean): Speller {
  const own = source.columns[index]?.path.at(-1);
  const vector = source.vectorAt(index);
  const spell =
    own && isContainer(own)
      ? nestedSpeller(source, index, field, vector)
      : scalarSpeller(vector, field, own, source.format, isPlain);
  return (cell) => (vector.tags[cell] === Tag.NULL ? null : spell(cell));
}

function scalarSpeller(
  vector: Vector,
  field: Field,
  own: Column | undefined,
  format: string,
  isPlain: boolean,
): Speller {
  const { tags, numbers, bytes, ranges } = vector;
  const type = sqlType(field, own, "exact");
  const scale = isPlain ? 0 : Number(/^DECIMAL.* (\d+)\)/.exec(type)?.[1] ?? 0);
  const quotesText = type === "JSON" && (field.type === "Union" || (own?.values && !/^(csv|tsv|xlsx)$/.test(format)));
  const keepsMinusZero = !/^(arrow|avro|sqlite)$/.test(format);
  return (cell) => {
    const tag = tags[cell];
    const number = numbers[cell] as number;
    const isNumber = tag === Tag.NUMBER || tag === Tag.LONG_NUMBER;
    if (isNumber && (type === "DOUBLE" || type === "FLOAT"))
      return floatText(keepsMinusZero ? number : number + 0, isPlain);
    if (tag === Tag.BYTES && isParquet(format)) return blobText(bytes.subarray(ranges[2 * cell], ranges[2 * cell + 1]));
    const text = cellText(vector, cell, field.type) as string;
    if (isNumber && scale > 0)
      return text.replace(/(?:\.(\d*))?$/, (_, fraction = "") => `.${fraction.padEnd(scale, "0")}`);
    if (tag === Tag.TEXT && quotesText) return JSON.stringify(text);
    const isMicros = type === "TIME" || type === "TIMESTAMP" || type === "TIMESTAMPTZ";
    return isMicros ? text.replace(/\.(\d{6})\d+/, (_, micros) => `.${micros}`.replace(/\.?0*$/, "")) : text;
  };
}

function floatText(value: number, isPlain: boolean): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value < 0 ? "-inf" : "inf";
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e16)) return value.toExponential().replace(/([+-])(\d)$/, "$10$2");
  return `${Object.is(value, -0) ? "-0" : value}${Number.isInteger(value) && !isPlain ? ".0" : ""}`;
}

const blobText = (bytes: Buffer): string =>
  bytes
    .toString("latin1")
    .replace(/[^ -~]|["'\\]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`);

const quotedText = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;

function nestedSpeller(source: Source, index: number, field: Field, vector: Vector): Speller {
  const own = source.columns[index]?.path.at(-1) as Column;
  const declared = field.type === own.type && !isParquet(source.format) ? (field.fields ?? own.fields) : own.fields;
  const children = childrenOf(source.columns, index);
  const members = (declared ?? []).map((child) => {
    const at = children.find((each) => source.columns[each]?.path.at(-1)?.name === child.name);
    const found = at === undefined ? undefined : (source.columns[at]?.path.at(-1) as Column);
    const spell = found && sqlSpeller(source, at as number, child.type === "Null" ? found : child, false);
    const isBare = !found || isContainer(found) || sqlType(child, found, "exact") === "JSON";
    const inside = (cell: number): string => {
      const text = spell?.(cell) ?? null;
      if (text === null) return "NULL";
      return !isBare && /^$|^\s|\s$|^null$|[[\]{}(),'"=:\\]/i.test(text) ? quotedText(text) : text;
    };
    return { name: child.name, inside };
  });
  if (own.type === "Struct")
    return (cell) => `{${members.map(({ name, inside }) => `${quotedText(name)}: ${inside(cell)}`).join(", ")}}`;
  const starts = itemStarts(vector);
  return (cell) => {
    const items: string[] = [];
    for (let item = starts[cell] as number; item < (starts[cell + 1] as number); item++) {
      items.push(members.map(({ inside }) => inside(item)).join("="));
    }
    return own.type === "Map" ? `{${items.join(", ")}}` : `[${items.join(", ")}]`;
  };
}
