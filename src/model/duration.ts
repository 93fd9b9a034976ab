export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** A month or a year is as long as it can be, so that no monthly file is ever late by the calendar alone. */
const UNITS: [RegExp, number][] = [
  [/^(min|mins|minutes?)$/, 60_000],
  [/^(h|hours?)$/, HOUR_MS],
  [/^(d|days?)$/, DAY_MS],
  [/^(w|weeks?)$/, 7 * DAY_MS],
  [/^months?$/, 31 * DAY_MS],
  [/^(y|years?)$/, 366 * DAY_MS],
];

/** The milliseconds in `36h` or `2 days`; nothing for any other text. */
export function durationOf(text: string): number | undefined {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?) ?([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
  const length = UNITS.find(([spelling]) => spelling.test(unit))?.[1];
  return length && Number(amount) * length;
}
