import { isWithin, timesText, unitFactorNear } from "../../../gate/checks/value-drift/scale.js";
import type { ColumnProfile } from "../../../model/profile.js";
import { count } from "../../../support/text.js";
import type { ColumnEdits } from "../edits.js";
import type { Edit } from "../tally.js";
import { type ColumnPattern, distinct, excerpt, explained, FEWEST_VALUES, median, rowsFor } from "./pattern.js";

/** The share of the rows that a factor or a shift must explain. */
const MOST = 0.8;
/** How near each row must come to a unit's factor, and to any other. */
const WITHIN = { unit: 1.05, other: 1.005 };
/** Prices are indexed and estimates rescaled by factors below this. */
const ADJUSTMENT = 1.5;

const numbersIn = ({ sample = [] }: ColumnProfile): number[] => sample.filter((value) => value !== null);

/** A zero or a null is the same in every unit. */
function rowsThatCanScale({ before, matched }: ColumnEdits): number {
  const { sample = [] } = before;
  return sample.length > 0 ? (matched * sample.filter(Boolean).length) / sample.length : matched;
}

const hasFewValues = (edits: Edit[]): boolean => distinct(edits.map(({ before }) => before.text)) < FEWEST_VALUES;

export const factor: ColumnPattern = {
  name: "factor",
  aspect: "scale",
  rule: "80% of the numbers are multiplied by one factor: to within 5% for a unit's, such as 60, 100 or 1,024, and else 0.5%. A factor below 1.5 is only shown.",
  example: "`0.885` becomes `88.5`",
  find(column) {
    const ratioOf = ({ before, after }: Edit) => (after.number ?? Number.NaN) / (before.number ?? Number.NaN);
    const ratio = median(column.edits.map(ratioOf).filter((each) => each !== 0 && Number.isFinite(each)));
    const unit = unitFactorNear(ratio, WITHIN.unit);
    const size = Math.max(Math.abs(ratio), 1 / Math.abs(ratio));
    // Rounding moves each number by a factor that is nearly 1.
    if (ratio > 0 && size < WITHIN.other ** 4) return undefined;
    const fitting = column.edits.filter((edit) =>
      isWithin(ratioOf(edit), unit ?? ratio, unit ? WITHIN.unit : WITHIN.other),
    );
    const isMost =
      fitting.length >= MOST * column.edits.length && rowsFor(column, fitting) >= MOST * rowsThatCanScale(column);
    if (!isMost || hasFewValues(fitting)) return undefined;
    const times = `the value is about ${timesText(unit ?? Math.abs(ratio))}`;
    const what =
      ratio > 0 ? times : size < WITHIN.other ? "the sign is reversed" : `${times}, and its sign is reversed`;
    return { ...explained(column, fitting, what), isUsual: ratio > 0 && size < ADJUSTMENT };
  },
};

export const addedInOtherUnit: ColumnPattern = {
  name: "added-in-another-unit",
  aspect: "scale",
  rule: "The old numbers, 20 or more, lay within a factor of 2, as timestamps do, and 2 or more added ones lie a unit's factor away, with no more than as many anywhere else.",
  example: "`1767225639` is followed by `1767225640000`",
  find({ before, added }) {
    if (added.length < 2) return undefined;
    const old = numbersIn(before);
    const [low, high] = before.range ?? [Math.min(...old), Math.max(...old)];
    if (old.length < 20 || low <= 0 || high > 2 * low) return undefined;
    const from = old.at(-1) as number;
    const unit = unitFactorNear((added.at(-1)?.number ?? 0) / from, 1.5);
    const moved = added.filter(({ number = 0 }) => unit && isWithin(number / from, unit, 1.5));
    // Among numbers of every size, some lie at any factor.
    const others =
      added.filter(({ number }) => number !== undefined && !isWithin(number / from, 1, 2)).length - moved.length;
    if (!unit || moved.length < 2 || others > moved.length) return undefined;
    const detail = `The last rows that were added are about ${timesText(unit)}.`;
    return { detail, line: moved[0]?.line, from: String(from), to: excerpt(moved[0]?.text) };
  },
};

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

function spanText(milliseconds: number): string {
  const span = Math.abs(milliseconds);
  const [size, unit] =
    span % DAY === 0
      ? [DAY, "day"]
      : span % (HOUR / 4) === 0 && span >= HOUR
        ? [HOUR, "hour"]
        : span % MINUTE === 0
          ? [MINUTE, "minute"]
          : [1000, "second"];
  const amount = span / size;
  return `${Number.isInteger(amount) ? count(amount, unit) : `${amount} ${unit}s`} ${milliseconds < 0 ? "earlier" : "later"}`;
}

/** Numbers from 1990 to 2100, in seconds or milliseconds since 1970, are taken for times. */
function timeOf({ time, number = 0 }: Edit["before"]): number {
  return time ?? [1000 * number, number].find((each) => each > 6.3e11 && each < 4.1e12) ?? Number.NaN;
}

export const shift: ColumnPattern = {
  name: "shift",
  aspect: "time",
  rule: "80% of the dates or times move by one amount, give or take the hour of summer time. It warns for what a time zone can cause: quarters of an hour, up to 26 hours.",
  example: "`06:00` becomes `18:00` on the day before",
  find(column) {
    const stepOf = ({ before, after }: Edit) => timeOf(after) - timeOf(before);
    const step = median(column.edits.map(stepOf).filter(Boolean));
    const fitting = column.edits.filter((edit) => [0, HOUR].includes(Math.abs(stepOf(edit) - step)));
    const filled = column.matched * (1 - (column.before.nulls ?? 0) / column.tables.before.rows);
    if (rowsFor(column, fitting) < MOST * filled || hasFewValues(fitting)) return undefined;
    const isUsual = step % (HOUR / 4) !== 0 || Math.abs(step) > 26 * HOUR;
    return { ...explained(column, fitting, `the time is ${spanText(step)}`), isUsual };
  },
};

function partsOf({ time = Number.NaN }: Edit["before"]): { year: number; month: number; day: number } {
  const date = new Date(time);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

export const misreadDates: ColumnPattern = {
  name: "misread-dates",
  aspect: "time",
  rule: "In 80% of the changed dates, day and month have traded places; or 80% of all dates are one month earlier, as when months are counted from 0.",
  example: "`2026-03-04` becomes `2026-04-03`",
  find(column) {
    if (!/^(Date|Timestamp)/.test(column.after.type)) return undefined;
    const dates = column.edits.map((edit) => ({ edit, old: partsOf(edit.before), now: partsOf(edit.after) }));
    const where = (fits: (pair: (typeof dates)[number]) => boolean): Edit[] =>
      dates.filter(fits).map(({ edit }) => edit);
    const traded = where(
      ({ old, now }) =>
        old.year === now.year && old.day === now.month && old.month === now.day && old.day !== old.month,
    );
    if (traded.length >= MOST * dates.length && !hasFewValues(traded))
      return explained(column, traded, "day and month have traded places");
    const earlier = where(({ old, now }) => old.day === now.day && (old.month - now.month + 12) % 12 === 1);
    const isMost = rowsFor(column, earlier) >= MOST * column.matched && !hasFewValues(earlier);
    return isMost ? explained(column, earlier, "the date is one month earlier") : undefined;
  },
};

const SENTINEL = /^(-9{1,10}|9{4,10}|-(999|9999)\.9+|-1|-2147483648|2147483647|-32768|65535|4294967295)$/;

export const sentinel: ColumnPattern = {
  name: "sentinel",
  aspect: "sentinel",
  rule: "3 or more cells get a number such as -1, -99 or 9999, which lies far outside the old range; or the nulls, 10 or more, all become 0.",
  example: "`2` becomes `-99`",
  find(column) {
    const { before, after, edits, added } = column;
    const old = numbersIn(before);
    const [low, high] = before.range ?? [Math.min(...old), Math.max(...old)];
    const isMarker = ({ number, text }: Edit["after"]): boolean =>
      number !== undefined &&
      SENTINEL.test(text ?? "") &&
      (number < 0 ? low >= 0 || number < 5 * low : number > 5 * high);
    const [edited, appended] = [edits.filter((edit) => isMarker(edit.after)), added.filter(isMarker)];
    // A column that starts to hold other negative numbers as well has only grown.
    const isAlone = [...edits.map((edit) => edit.after), ...added].every(
      (value) => isMarker(value) || (value.number ?? low) >= Math.min(0, 2 * low),
    );
    const what = "a number that looks like a marker for no value, far outside the old range";
    if (old.length >= FEWEST_VALUES && isAlone) {
      if (edited.length >= 3) return explained(column, edited, `it now holds ${what}`);
      const [first] = appended;
      if (appended.length >= 3)
        return { detail: `Rows that were added hold ${what}.`, line: first?.line, value: excerpt(first?.text) };
    }
    const zeroed = edits.filter((edit) => edit.before.text === null && edit.after.number === 0);
    const areAllZeroed = after.nulls === 0 && rowsFor(column, zeroed) >= Math.max(10, MOST * (before.nulls ?? 0));
    return areAllZeroed ? explained(column, zeroed, "a null has become 0") : undefined;
  },
};

export const addedZeros: ColumnPattern = {
  name: "added-zeros",
  aspect: "constant",
  rule: "Every added row, of 10 or more, holds 0 in a column that held none in 20 rows or more.",
  example: "A new day's running totals are all `0`",
  find({ before, added }) {
    if (added.length < 10 || added.some(({ number }) => number !== 0)) return undefined;
    const old = numbersIn(before);
    if (old.length < 20 || old.includes(0)) return undefined;
    if (before.range && before.range[0] <= 0 && before.range[1] >= 0) return undefined;
    return { detail: "Every row that was added holds 0, which none of the old rows does.", line: added[0]?.line };
  },
};

export const rounding: ColumnPattern = {
  name: "rounding",
  rule: "Each changed number differs only past the last digit of the shorter of the two, or in its tenth digit, and the two are not both whole. `--tolerance` forgives these.",
  example: "`0.4166667` becomes `0.417`",
  find(column) {
    const places = (text: string | null) => /\.(\d+)$/.exec(text ?? "")?.[1]?.length ?? 0;
    const isRounded = ({ before, after }: Edit): boolean => {
      const apart = Math.abs((after.number ?? Number.NaN) - (before.number ?? Number.NaN));
      const fewer = Math.min(places(before.text), places(after.text));
      // Whole numbers may be ids, however large.
      if (Number.isInteger(before.number) && Number.isInteger(after.number)) return false;
      return apart <= 0.500001 * 10 ** -fewer || apart <= 1e-9 * Math.abs(before.number ?? 0);
    };
    const { edits } = column;
    return !hasFewValues(edits) && edits.every(isRounded)
      ? explained(column, edits, "only the rounding differs")
      : undefined;
  },
};
