// Constraints that no data could be held to, found when the contract is read.

import { COLUMN_CONSTRAINTS, type ContractColumn, type Dataset } from "../../model/contract.js";
import { meantOr } from "../../support/suggest.js";
import { columnsAndKeys, comparedAs, referredTo } from "./declared.js";

type Problem = { place: (string | number)[]; message: string };

const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;
const CLOCK = String.raw`([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?`;
const TIME = new RegExp(`^${CLOCK}$`);
const TIMESTAMP = new RegExp(String.raw`^\d{4}-\d\d-\d\d([T ]${CLOCK}(Z|[+-]\d\d(:?\d\d)?)?)?$`);

/** How a value of the type must be written, if this one is not. */
export function misfit(value: string | number | boolean, type: string): string | undefined {
  const text = String(value);
  const family = comparedAs(type);
  if (family === "number") return NUMBER.test(text) ? undefined : "a number";
  if (family === "boolean") return /^(true|false)$/.test(text) ? undefined : "true or false";
  if (family !== "moment") return undefined;
  if (type.startsWith("Time(")) return TIME.test(text) ? undefined : 'a time such as "09:30:00"';
  const day = text.slice(0, 10);
  const isSound =
    TIMESTAMP.test(text) && new Date(day).toJSON()?.startsWith(day) && (!type.startsWith("Date") || text === day);
  return isSound ? undefined : 'a date such as "2026-01-31"';
}

/** Below zero if `a` comes before `b`. */
export function compareBounds(a: string | number, b: string | number): number {
  const [x, y] = [String(a), String(b)];
  if (/^-?\d+$/.test(x) && /^-?\d+$/.test(y)) return Number(BigInt(x) - BigInt(y));
  if (NUMBER.test(x) && NUMBER.test(y)) return Number(x) - Number(y);
  const instant = (text: string) =>
    Date.parse(
      TIME.test(text)
        ? `1970-01-01T${text}Z`
        : text
            .replace(" ", "T")
            .replace(/T[\d:.]+$/, "$&Z")
            .replace(/T.*[+-]\d\d$/, "$&:00"),
    );
  return instant(x) - instant(y);
}

function* columnProblems(column: ContractColumn, datasets: Record<string, Dataset>): Iterable<Problem> {
  const { type, values = [], min, max, references } = column;
  const family = comparedAs(type);
  for (const key of COLUMN_CONSTRAINTS.filter((name) => name !== "unique" && column[name] !== undefined)) {
    const isBound = key === "min" || key === "max";
    if (family === "nested") yield { place: [key], message: `cannot hold for a ${type}. Write a rule instead.` };
    else if (isBound && family !== "number" && family !== "moment")
      yield { place: [key], message: `is for numbers, dates and times, not ${type}. Correct the type, or remove it.` };
  }
  const given = [
    ...values.map((value, at) => [value, "values", at] as const),
    [min, "min"] as const,
    [max, "max"] as const,
  ];
  for (const [value, ...place] of given) {
    const wanted = value === undefined ? undefined : misfit(value, type);
    if (wanted) yield { place, message: `must be ${wanted}, as the column is ${type}.` };
    else if (Number.isInteger(value) && !Number.isSafeInteger(value) && !type.startsWith("Float"))
      yield { place, message: "has more digits than a JSON number keeps. Put it in double quotes." };
  }
  const latest = type.startsWith("Timestamp") && String(max).length === 10 ? `${max}T23:59:59.999` : max;
  if (min !== undefined && latest !== undefined && compareBounds(min, latest) > 0)
    yield { place: ["min"], message: 'is above "max", so no value could pass. Correct one.' };
  if (references !== undefined && !referredTo(references, datasets)) {
    const known = Object.entries(datasets).flatMap(([name, { columns }]) =>
      columns.map((each) => `${name}.${each.name}`),
    );
    const fix = meantOr(references, known, 'Write it as "dataset.column", or remove it.');
    yield { place: ["references"], message: `is "${references}", which is no column of a dataset. ${fix}` };
  }
}

/** Can its bounds and values hold for its type? */
export const fitsConstraints = (column: ContractColumn): boolean =>
  [...columnProblems({ ...column, references: undefined }, {})].length === 0;

function* nestedProblems(fields: ContractColumn[] = []): Iterable<Problem> {
  for (const [at, field] of fields.entries()) {
    const own = COLUMN_CONSTRAINTS.filter((key) => field[key] !== undefined).map((key) => ({
      place: [key],
      message: "is only for a top-level column. Write a rule instead.",
    }));
    for (const { place, message } of [...own, ...nestedProblems(field.fields)])
      yield { place: ["fields", at, ...place], message };
  }
}

/** Places are below the dataset. */
export function* constraintProblems(dataset: Dataset, datasets: Record<string, Dataset>): Iterable<Problem> {
  const { columns, key = [] } = dataset;
  for (const [at, column] of columns.entries()) {
    for (const { place, message } of [...columnProblems(column, datasets), ...nestedProblems(column.fields)])
      yield { place: ["columns", at, ...place], message };
  }
  const names = columnsAndKeys(dataset).map(({ name }) => name);
  for (const [at, name] of key.entries()) {
    if (key.indexOf(name) !== at) yield { place: ["key", at], message: `repeats "${name}". Remove one.` };
    if (names.includes(name)) continue;
    const fix = meantOr(name, names, "Add the column, or take it out of the key.");
    yield { place: ["key", at], message: `is "${name}", which is not one of the columns. ${fix}` };
  }
}
