import { Kind } from "../../../model/values.js";
import { areTyped, isComment, isFilled, isTyped, isValue, isYear, type Row, typedKinds, valuesAt } from "./rows.js";

const COMPARED = { rows: 20, columns: 200 };
const NUMBER = Kind.WHOLE | Kind.FRACTION | Kind.FLOAT | Kind.PADDED;

/** What a cell says of its row, beside the values below it. A word above numbers is the one sure sign. */
type Sign = "name" | "period" | "typed value" | "text value" | "none";

/** Whether the row is like those below it, and so no header. Nothing where the columns do not tell. */
export function looksLikeData(rows: readonly Row[], at: number): boolean | undefined {
  const cells = (rows[at] as Row).cells.slice(0, COMPARED.columns);
  // Files that were joined repeat their header.
  const isCopy = (row: Row) => cells.every((cell, index) => cell === row.cells[index]);
  const below = rows.slice(at + 1, at + 1 + COMPARED.rows).filter((row) => !isComment(row) && !isCopy(row));
  if (below.length === 0) return cells.filter(isFilled).every(isTyped) && !isSeries(cells) ? true : undefined;
  const signs = cells.map((cell, index) => signOf(cell, valuesAt(below, index)));
  const count = (sign: Sign) => signs.filter((each) => each === sign).length;
  if (count("name") > 0) return false;
  if (isSeries(cells) && !below.slice(0, 2).every((row) => isSeries(row.cells))) return false;
  const [periods, typed, texts] = [count("period"), count("typed value"), count("text value")];
  if (periods > 0) return typed + texts > periods;
  const isIndex = !isFilled(cells[0] ?? "") && valuesAt(below, 0).length === below.length;
  if (isIndex) return false;
  return typed > 0 || (texts > 1 && texts * 2 > cells.filter(isFilled).length) ? true : undefined;
}

function signOf(cell: string, values: string[]): Sign {
  if (!isValue(cell) || values.length === 0) return "none";
  const kinds = typedKinds(cell);
  if (areTyped(values)) {
    if (!kinds) return "name";
    if (kinds & (Kind.DATE | Kind.TIME) && values.every((value) => typedKinds(value) & NUMBER)) return "period";
    const isNear = (value: string) => /^\s*\d+\s*$/.test(value) && Math.abs(Number(value) - Number(cell)) < 150;
    return isYear(cell) && values.filter(isNear).length * 2 <= values.length ? "period" : "typed value";
  }
  // A short list of figures may end with a date in words.
  const figures = () => values.filter((value) => typedKinds(value) & NUMBER);
  if (kinds & NUMBER && !isYear(cell) && figures().length * 2 > values.length) return "typed value";
  if (kinds || values.length < 3) return "none";
  if (values.includes(cell)) return "text value";
  // Codes such as `AB-12` share one shape, which their column's name does not have.
  const shapes = new Set(values.map(shapeOf));
  if (shapes.size > 1 || /^A?a+$/.test(shapeOf(values[0] as string))) return "none";
  if (shapes.has(shapeOf(cell))) return "text value";
  return /^[\p{L}_ ]+$/u.test(cell) && /9/.test([...shapes].join()) ? "name" : "none";
}

const shapeOf = (text: string): string =>
  text
    .trim()
    .replace(/\p{Ll}+/gu, "a")
    .replace(/\p{Lu}/gu, "A")
    .replace(/\d+/g, "9");

/** Columns named 0, 1, 2, or by age or wavelength: three numbers or more in even steps, or many that only rise. */
function isSeries(cells: readonly string[]): boolean {
  const numbers = cells.slice(0, COMPARED.columns).filter(isFilled).map(Number).filter(Number.isFinite);
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] as number));
  const [step = 0] = steps;
  if (steps.length < 2 || step === 0) return false;
  return steps.every((each) => Math.abs(each - step) < 1e-9) || (steps.length > 5 && steps.every((each) => each > 0));
}
