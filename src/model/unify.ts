import { byName } from "./columns.js";
import { type Column, INT96, isNumber, isTimestamp, type TypeName } from "./types.js";
import { fits, inferType, Kind, mergeValues, type Values } from "./values.js";

/** Types that text spells alike. Within a family, an inferred type is only one of several right answers. */
export function familyOf(type: TypeName): string {
  if (isNumber(type)) return "number";
  if (/^(Utf8|Uuid|Json|Binary)$/.test(type)) return "text";
  return type.replace(/\(.*|\d+$/, "");
}

export const isSameType = (a: TypeName, b: TypeName): boolean =>
  a === b || ((a === INT96 || b === INT96) && isTimestamp(a) && isTimestamp(b));

/** The width of the codes in a column that holds only digits, some with leading zeros. */
export function paddedWidth(values: Values | undefined): number | undefined {
  const isCodes =
    values && values.kinds & Kind.PADDED && fits({ ...values, kinds: values.kinds & ~Kind.PADDED }, "UInt64");
  return isCodes && values.narrowest > 1 ? values.narrowest : undefined;
}

/** `90210` beside `00501` is one more code; `501` beside it has lost its zeros. */
const areCodesLike = (whole: Values, codes: Values): boolean =>
  inferType(whole) === "Int64" && whole.narrowest >= (paddedWidth(codes) ?? Number.POSITIVE_INFINITY);

function sharedTextType(a: Column, aValues: Values, b: Column, bValues: Values): TypeName | undefined {
  const type = inferType(mergeValues(aValues, bValues));
  const family = familyOf(type);
  const areAlike = familyOf(a.type) === family && familyOf(b.type) === family;
  return areAlike || areCodesLike(aValues, bValues) || areCodesLike(bValues, aValues) ? type : undefined;
}

function sharedType(a: Column, b: Column): TypeName | undefined {
  if (a.type === "Null") return b.type;
  if (a.crs && b.crs && a.crs !== b.crs) return undefined;
  if (a.type === b.type || b.type === "Null") return a.type;
  if (isSameType(a.type, b.type)) return a.type === INT96 ? b.type : a.type;
  if (a.values && b.values) return sharedTextType(a, a.values, b, b.values);
  const [text, declared] = a.values ? [a, b] : [b, a];
  const holds = text.values && familyOf(text.type) === familyOf(declared.type) && fits(text.values, declared.type);
  return holds ? declared.type : undefined;
}

/** A JSON object with few keys reads as a Struct though its keys are data: here is the Map it would be. */
function asMap(struct: Column, map: Column, ignoreCase: boolean): Column | undefined {
  const [key, firstValue] = map.fields ?? [];
  let value = firstValue;
  for (const member of struct.fields ?? []) value &&= unify(value, member, ignoreCase);
  return key && value && { ...struct, type: "Map", fields: [key, value] };
}

/** Values are kept only while the type rests on them alone. */
function sharedValues(a: Column, b: Column): Values | undefined {
  if (a.values && b.values) return mergeValues(a.values, b.values);
  return (b.type === "Null" ? a.values : undefined) ?? (a.type === "Null" ? b.values : undefined);
}

/** One column that stands for both, or nothing if they differ in a way that matters. The first gives the name. */
export function unify(a: Column, b: Column, ignoreCase: boolean): Column | undefined {
  if (a.type === "Map" && b.type === "Struct" && b.values) {
    const map = asMap(b, a, ignoreCase);
    return map && unify(a, map, ignoreCase);
  }
  if (b.type === "Map" && a.type === "Struct" && a.values) {
    const map = asMap(a, b, ignoreCase);
    return map && unify(map, b, ignoreCase);
  }
  const type = sharedType(a, b);
  if (!type) return undefined;
  const fields = a.fields && b.fields ? unifyAll(a.fields, b.fields, ignoreCase) : (a.fields ?? b.fields);
  if (a.fields && !fields) return undefined;
  const nulls = a.nulls === b.nulls ? a.nulls : undefined;
  return { ...a, type, fields, nulls, nullable: a.nullable || b.nullable, values: sharedValues(a, b) };
}

/** Unifies two sets of columns name by name, in the first one's order. */
export function unifyAll(a: Column[], b: Column[], ignoreCase: boolean): Column[] | undefined {
  if (a.length !== b.length) return undefined;
  const isAligned = a.every((column, index) => column.name === b[index]?.name);
  const named = isAligned ? undefined : byName(b, ignoreCase);
  const others = named ? Array.from(byName(a, ignoreCase).keys(), (key) => named.get(key)) : b;
  const unified: Column[] = [];
  for (const [index, column] of a.entries()) {
    const other = others[index];
    const shared = other && unify(column, other, ignoreCase);
    if (!shared) return undefined;
    unified.push(shared);
  }
  return unified;
}
