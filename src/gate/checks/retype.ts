import type { Severity, Widening } from "../../model/contract.js";
import { sharedTypeOf } from "../../model/grid.js";
import type { Column, TypeName } from "../../model/types.js";
import { isInteger, isNumber } from "../../model/types.js";
import { familyOf, isSameType, paddedWidth } from "../../model/unify.js";
import { type ExampleValue, fits, inferType, Kind, type Values } from "../../model/values.js";
import type { ColumnSpec } from "./expectation.js";
import { widens } from "./widening.js";

export interface Retype {
  severity: Severity;
  actual: TypeName;
  example?: ExampleValue;
  detail?: string;
}

const GAINED_FRACTIONS = "Whole numbers have gained fractions.";
const LOST_DIGITS = "Long ids were rounded, as a spreadsheet does, and their last digits are lost.";
const NOW_NUMBERS = "Text is now all numbers; codes may have lost their leading zeros.";

const hasLostZeros = (values: Values, width: number): boolean =>
  (values.kinds & Kind.WHOLE) !== 0 && values.narrowest < width;

/** A spreadsheet shows a number of 12 digits or more as `1.23457E+18`, and saves only what it shows. */
function roundedId({ observed, zeroPadded = 0, type }: ColumnSpec, { examples }: Column): ExampleValue | undefined {
  const wereIds = observed
    ? !(observed.kinds & (Kind.FRACTION | Kind.FLOAT | Kind.TEXT)) &&
      Math.max(observed.digits, observed.narrowest) >= 12
    : zeroPadded >= 12 || isInteger(type);
  return wereIds ? examples?.find(({ value }) => /^\s*\d([.,]\d+)?E\+(1[1-9]|[2-9]\d)\s*$/i.test(value)) : undefined;
}

/** Numbers that a stray mark made text. Taking the mark out harms no code. */
const wereNumbers = ({ kinds }: Values): boolean =>
  (kinds & (Kind.WHOLE | Kind.FRACTION)) !== 0 && (kinds & Kind.TEXT) !== 0 && !(kinds & Kind.PADDED);

/** Values that all fit can still look wrong. */
function suspicion(expected: ColumnSpec, actual: Column, values: Values): Retype | undefined {
  const width = expected.zeroPadded;
  if (width && hasLostZeros(values, width)) {
    const example = actual.examples?.find((value) => hasLostZeros(value, width));
    const detail = `Codes of ${width} digits have lost their leading zeros.`;
    return { severity: "warning", actual: actual.type, example, detail };
  }
  const isNowNumbers =
    expected.observed && expected.type === "Utf8" && isNumber(actual.type) && !wereNumbers(expected.observed);
  // `90210` is one more code beside `00501`.
  const areCodes =
    actual.type === "Int64" && values.narrowest >= (paddedWidth(expected.observed) ?? Number.POSITIVE_INFINITY);
  return isNowNumbers && !areCodes ? { severity: "warning", actual: actual.type, detail: NOW_NUMBERS } : undefined;
}

function retypeOfValues(expected: ColumnSpec, actual: Column, values: Values, widening: Widening): Retype | undefined {
  const rounded = values.kinds & Kind.FLOAT ? roundedId(expected, actual) : undefined;
  if (rounded) return { severity: "breaking", actual: actual.type, example: rounded, detail: LOST_DIGITS };
  if (fits(values, expected.type)) return suspicion(expected, actual, values);
  const example = actual.examples?.find((value) => !fits(value, expected.type));
  // A JSON column of mixed kinds is best described by the value that does not belong.
  const found = { actual: actual.type === "Json" && example ? inferType(example) : actual.type, example };
  if (expected.observed) {
    const isFiner = expected.type.replace("(us", "(ns") === actual.type;
    if (isFiner) return undefined;
    if (expected.type === "Int64" && actual.type === "Float64") {
      // Zeros alone never said that the column was whole.
      if (expected.observed.digits === 0) return undefined;
      return { ...found, severity: "warning", detail: GAINED_FRACTIONS };
    }
  }
  return { ...found, severity: widens(widening, expected.type, actual.type) ? "additive" : "breaking" };
}

/** A declared type against a guessed one: it is no change if it is another right answer for the baseline's values. */
function retypeOfGuess(guess: TypeName, values: Values, actual: TypeName): Retype | undefined {
  if (isNumber(actual)) {
    if (guess === "Utf8") return { severity: "warning", actual, detail: NOW_NUMBERS };
    if (guess === "Int64" && actual.startsWith("Float"))
      return { severity: "warning", actual, detail: GAINED_FRACTIONS };
    if (guess === "Float64" || (guess === "Int64" && isInteger(actual))) return undefined;
  }
  const isSameFamily = familyOf(guess) === familyOf(actual) || (guess === "Struct" && actual === "Map");
  return isSameFamily && fits(values, actual) ? undefined : { severity: "breaking", actual };
}

/** How a column's own type, its children aside, differs from what is expected. */
export function retypeOf(expected: ColumnSpec, actual: Column, widening: Widening): Retype | undefined {
  if (expected.type === "Null" || actual.type === "Null") return undefined;
  if (actual.values) return retypeOfValues(expected, actual, actual.values, widening);
  if (expected.crs && actual.crs && expected.crs !== actual.crs) {
    const detail = `Its reference system changed from ${expected.crs} to ${actual.crs}.`;
    return { severity: "breaking", actual: actual.type, detail };
  }
  if (isSameType(expected.type, actual.type)) return undefined;
  if (expected.observed) return retypeOfGuess(expected.type, expected.observed, actual.type);
  return { severity: widens(widening, expected.type, actual.type) ? "additive" : "breaking", actual: actual.type };
}

/** Where neither side is known to be right, two types differ unless one type holds both. */
export function retypeAmongPeers({ name, type, observed, crs }: ColumnSpec, actual: Column): Retype | undefined {
  if (crs && actual.crs && crs !== actual.crs) return retypeOf({ name, type, crs }, actual, "none");
  if (sharedTypeOf([{ name, type, values: observed, nullable: true }, actual])) return undefined;
  return { severity: "breaking", actual: actual.type, example: actual.examples?.find((value) => !fits(value, type)) };
}
