// Table Schema's types and formats.
import { castNumber, DATE, DATETIME, TEXT, TIME, textThat } from "../cell-types.js";
import { strptime } from "../strptime.js";
import type { CellType } from "../table.js";
import type { DescriptorNode } from "./node.js";

const STRING_FORMATS: Record<string, RegExp> = {
  email: /^[^@\s]+@[^@\s.]+(\.[^@\s.]+)+$/,
  uri: /^[a-z][a-z\d+.-]*:/i,
  uuid: /^(urn:uuid:)?\{?[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}\}?$/i,
  binary: /^[\w\s+/-]*={0,2}\s*$/,
};
/** Which spellings parse is left to each tool, so only a text with no digit, month or weekday is sure not to. */
const MAY_BE_A_MOMENT = /\d|\b(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)/i;
const AMOUNT = String.raw`\d+(?:[.,]\d+)?`;
const DURATION = new RegExp(
  `^[+-]?P(?!$)(${AMOUNT}Y)?(${AMOUNT}M)?(${AMOUNT}W)?(${AMOUNT}D)?(T(${AMOUNT}H)?(${AMOUNT}M)?(${AMOUNT}S)?)?$`,
);

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function numberType(field: DescriptorNode, name: "integer" | "number"): CellType {
  const [group, point = "."] = [field.get("groupChar").text, field.get("decimalChar").text];
  const isBare = field.get("bareNumber").value !== false;
  const cast = (written: string): string | undefined => {
    let text = isBare ? written : written.slice(Math.max(0, written.search(/[-\d]/))).replace(/(?<=\d)\D+$/, "");
    if (group) text = text.replaceAll(group, "");
    if (point === ".") return castNumber(text, name);
    return text.includes(".") ? undefined : castNumber(text.replace(point, "."), name);
  };
  return { name, type: name === "integer" ? "Int64" : "Float64", cast };
}

function booleanType(field: DescriptorNode): CellType {
  const spellings = (key: string, usual: string[]) =>
    field.get(key).exists ? field.get(key).literals.map(String) : usual;
  const values = new Map([
    ...spellings("trueValues", ["true", "True", "TRUE", "1"]).map((text) => [text, "true"] as const),
    ...spellings("falseValues", ["false", "False", "FALSE", "0"]).map((text) => [text, "false"] as const),
  ]);
  return { name: "boolean", type: "Boolean", cast: (text) => values.get(text) };
}

function isPoint(text: string, format: string): boolean {
  const value = format === "default" ? text.split(",") : parsed(text);
  const point = format === "object" ? isObject(value) && [value.lon, value.lat] : value;
  if (!Array.isArray(point) || point.length !== 2) return false;
  const [lon, lat] = point.map((part) => Math.abs(Number(castNumber(String(part), "number"))));
  return (lon as number) <= 180 && (lat as number) <= 90;
}

export const formatOf = (field: DescriptorNode): string => field.get("format").text?.replace(/^fmt:/, "") || "default";

/** Nothing for a type or a format that cannot be checked. */
export function cellTypeOf(field: DescriptorNode, name = field.get("type").text ?? "any"): CellType | undefined {
  const format = formatOf(field);
  switch (name) {
    case "any":
      return { ...TEXT, name };
    case "string": {
      const shape = Object.hasOwn(STRING_FORMATS, format) ? STRING_FORMATS[format] : undefined;
      return format === "default" ? TEXT : shape && textThat(format, (text) => shape.test(text));
    }
    case "integer":
    case "number":
      return numberType(field, name);
    case "boolean":
      return booleanType(field);
    case "date":
    case "time":
    case "datetime": {
      const usual = { date: DATE, time: TIME, datetime: DATETIME }[name];
      if (format === "default") return usual;
      if (format === "any") return textThat(`any ${name}`, (text) => MAY_BE_A_MOMENT.test(text));
      const cast = strptime(format, name);
      return cast && { name: `${name} (${format})`, type: usual.type, cast };
    }
    case "year":
      return { name, type: "Int64", cast: (text) => (/^\d{4}$/.test(text) ? String(Number(text)) : undefined) };
    case "yearmonth":
      return { name, type: DATE.type, cast: strptime("%Y-%m", "date") as CellType["cast"] };
    case "duration":
      return textThat(name, (text) => DURATION.test(text));
    case "geopoint":
      return textThat(name, (text) => isPoint(text, format));
    case "object":
    case "geojson":
      return textThat(name, (text) => isObject(parsed(text)));
    case "array":
      return textThat(name, (text) => Array.isArray(parsed(text)));
    case "list": {
      const itemType = field.get("itemType").text ?? "string";
      const item = itemType === "list" ? undefined : cellTypeOf(field, itemType);
      const delimiter = field.get("delimiter").text || ",";
      return (
        item &&
        textThat(`list of ${item.name}`, (text) => text.split(delimiter).every((each) => item.cast(each) !== undefined))
      );
    }
    default:
      return undefined;
  }
}
