import { Kind } from "../../model/values.js";
import { UsageError } from "../../support/errors.js";
import { ofKind, type ParsedValue } from "./parsed-value.js";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const MAX_LENGTH = 64;

/** Each matches the start of a value and names its groups `y`, `m` and `d`. */
const ISO = /^(?<y>\d{4})-(?<m>\d\d)-(?<d>\d\d)/;
const UNAMBIGUOUS = [
  /^(?<y>\d{4})([-/])(?<m>\d\d?)\2(?<d>\d\d?)/,
  /^(?<y>\d{4})\.(?<m>\d\d)\.(?<d>\d\d)/,
  /^(?<d>\d\d?)\.(?<m>\d\d?)\.(?<y>\d{4})/,
  /^(?<d>\d\d)\.(?<m>\d\d)\.(?<y>\d\d)/,
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(?<d>\d\d?)([-/ ]?)(?<m>[a-z]{3,9})\2(?<y>\d{4}|\d\d)/i,
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(?<m>[a-z]{3,9})\.? (?<d>\d\d?)(?:st|nd|rd|th)?,? (?<y>\d{4})/i,
];
export const MONTH_FIRST = [
  ...UNAMBIGUOUS,
  /^(?<m>\d\d?)\/(?<d>\d\d?)\/(?<y>\d{4}|\d\d)/,
  /^(?<m>\d\d?)-(?<d>\d\d?)-(?<y>\d{4})/,
];
export const DAY_FIRST = [
  ...UNAMBIGUOUS,
  /^(?<d>\d\d?)\/(?<m>\d\d?)\/(?<y>\d{4}|\d\d)/,
  /^(?<d>\d\d?)-(?<m>\d\d?)-(?<y>\d{4})/,
];

/** No date has this shape, and every column of fractions is tried once under the wrong decimal mark. */
const FRACTION = /^-?\d+[.,]\d+$/;
const CLOCK = /^(\d\d?):([0-5]\d)(?::([0-5]\d)(?:[.,](\d{1,9}))?)?(?: ?([ap])m)?/i;
/** Timetables write 24:06:00 for six past midnight. Without seconds, 45:30 is more likely minutes. */
const LATEST_HOUR = { withSeconds: 99, without: 29 };
const ZONE = /^ ?(?:Z|UTC|GMT|(?:UTC|GMT)?([+-](?:[01]\d|2[0-3]))(?::?([0-5]\d))?(?: UTC)?)$/i;

const TOKENS: Record<string, string> = {
  YYYY: "(?<y>\\d{4})",
  YY: "(?<y>\\d\\d)",
  MMMM: "(?<m>[a-z]{3,9})",
  MMM: "(?<m>[a-z]{3,9})",
  MM: "(?<m>\\d\\d?)",
  M: "(?<m>\\d\\d?)",
  DD: "(?<d>\\d\\d?)",
  D: "(?<d>\\d\\d?)",
};
const STRFTIME: Record<string, string> = { Y: "YYYY", y: "YY", B: "MMM", b: "MMM", m: "MM", d: "DD", e: "DD" };

/** The layouts that a `dateFormat` allows: its own, and ISO, which nobody misreads. A time in it is left to `CLOCK`. */
export function pinnedLayouts(format: string): RegExp[] {
  const date = format
    .replace(/[T ]*'?T?'?(%-?[HIT]|hh?:|hhmm).*$/i, "")
    .replace("%F", "%Y-%m-%d")
    .replace(/%-?([YyBbmde])/g, (_, letter: string) => STRFTIME[letter] as string)
    .toUpperCase();
  const parts = date.match(/Y+|M+|D+|[^YMD]/g) ?? [];
  const fields = parts.filter((part) => Object.hasOwn(TOKENS, part)).map((part) => part[0]);
  if (fields.sort().join("") !== "DMY" || date.includes("%")) {
    throw new UsageError(
      `The date format "${format}" needs one day, one month and one year. Write it like DD/MM/YYYY or %d/%m/%Y.`,
    );
  }
  const source = parts.map((part) => TOKENS[part] ?? part.replace(/\W/, "\\$&")).join("");
  return [new RegExp(`^${parts.length === 3 ? source.replaceAll("d?", "d") : source}`, "i"), ISO];
}

/** A time, or a date in one of the layouts with or without a time and zone. */
export function readMoment(text: string, layouts: readonly RegExp[]): ParsedValue | undefined {
  if (text.length > MAX_LENGTH || !/\d/.test(text)) return undefined;
  if (FRACTION.test(text)) return undefined;
  for (const layout of layouts) {
    const match = layout.exec(text);
    const date = match?.groups && isoDate(match.groups);
    if (date) return withTime(date, text.slice(match[0].length));
  }
  const clock = readClock(text, /:\d\d:/.test(text) ? LATEST_HOUR.withSeconds : LATEST_HOUR.without);
  return clock?.rest === "" ? { values: ofKind(Kind.TIME | clock.unit), canonical: clock.time } : undefined;
}

function isoDate({ y = "", m = "", d = "" }: Record<string, string>): string | undefined {
  const year = y.length === 4 ? Number(y) : Number(y) + (Number(y) < 69 ? 2000 : 1900);
  const month = m.length < 3 ? Number(m) : MONTHS.findIndex((name) => name.startsWith(m.toLowerCase())) + 1;
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  if (Number(d) < 1 || Number(d) > days) return undefined;
  return `${String(year).padStart(4, "0")}-${two(month)}-${two(d)}`;
}

function withTime(date: string, rest: string): ParsedValue | undefined {
  if (rest === "") return { values: ofKind(Kind.DATE), canonical: date };
  const gap = /^(?:T|,? +)/.exec(rest);
  const clock = gap && readClock(rest.slice(gap[0].length));
  if (!clock) return undefined;
  const local = `${date} ${clock.time}`;
  if (clock.rest === "") return { values: ofKind(Kind.TIMESTAMP | clock.unit), canonical: local };
  const zone = ZONE.exec(clock.rest);
  if (!zone) return undefined;
  return { values: ofKind(Kind.ZONED | clock.unit), canonical: `${local}${zone[1] ?? "+00"}:${zone[2] ?? "00"}` };
}

/** Hours past 23 go round the clock. */
function readClock(text: string, latestHour = 23): { time: string; unit: number; rest: string } | undefined {
  const match = CLOCK.exec(text);
  if (!match) return undefined;
  const [all, hours, minutes, seconds = "00", fraction = "", half] = match;
  if (Number(hours) > (half ? 12 : latestHour)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours) % 24;
  const fine = fraction.replace(/0+$/, "");
  const unit = [0, Kind.MILLIS, Kind.MICROS, Kind.NANOS][Math.ceil(fine.length / 3)] as number;
  return { time: `${two(hour)}:${minutes}:${seconds}${fine && `.${fine}`}`, unit, rest: text.slice(all.length) };
}

const two = (part: number | string): string => String(part).padStart(2, "0");
