// Dates and times in one `strptime` format, and in no other. formats/text/dates.ts is lenient on purpose.
import { obtain } from "../../support/collections.js";
import { escapeRegExp } from "../../support/glob.js";

const MOST_REMEMBERED = 20_000;
const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const short = (names: string[]): string => names.map((name) => name.slice(0, 3)).join("|");

/** As in Python, a number may lack its leading zero. */
const DIRECTIVES: Record<string, string> = {
  Y: String.raw`\d{4}`,
  y: String.raw`\d\d`,
  m: "1[0-2]|0?[1-9]",
  b: short(MONTHS),
  B: MONTHS.join("|"),
  d: String.raw`3[01]|[12]\d|[0 ]?[1-9]`,
  j: String.raw`36[0-6]|3[0-5]\d|[12]\d\d|0?[1-9]\d|0{0,2}[1-9]`,
  a: short(WEEKDAYS),
  A: WEEKDAYS.join("|"),
  H: String.raw`2[0-3]|[01]?\d`,
  I: "1[0-2]|0?[1-9]",
  p: "am|pm",
  M: String.raw`[0-5]?\d`,
  S: String.raw`6[01]|[0-5]?\d`,
  f: String.raw`\d{1,6}`,
  z: String.raw`[+-]\d\d:?[0-5]\d|Z`,
  Z: "[a-z]{1,5}",
};

const two = (part: number): string => (part < 10 ? `0${part}` : `${part}`);

type Parts = Record<string, string | undefined>;

function dateOf({ Y, y, m, b, B, d = "1", j }: Parts): string | undefined {
  const year = Y ?? String(y ? Number(y) + (Number(y) < 69 ? 2000 : 1900) : 1900);
  if (j) return new Date(Date.UTC(Number(year), 0, Number(j))).toISOString().slice(0, 10);
  const name = (b ?? B)?.toLowerCase();
  const month = name ? MONTHS.findIndex((each) => each.startsWith(name)) + 1 : Number(m ?? 1);
  const [n, day] = [Number(year), Number(d)];
  const isLeapDay = month === 2 && day === 29 && n % 4 === 0 && (n % 100 !== 0 || n % 400 === 0);
  return day <= (DAYS_IN_MONTH[month - 1] as number) || isLeapDay ? `${year}-${two(month)}-${two(day)}` : undefined;
}

function timeOf({ H = "0", I, p, M = "0", S = "0", f }: Parts): string {
  const hour = I ? (Number(I) % 12) + (p?.toLowerCase() === "pm" ? 12 : 0) : Number(H);
  return `${two(hour)}:${two(Number(M))}:${two(Math.min(Number(S), 59))}${f ? `.${f}` : ""}`;
}

/** Gives the reader of a format, which spells what it reads in ISO's way. Nothing for a format that is not understood. */
export function strptime(format: string, kind: "date" | "time" | "datetime") {
  const pieces = format.match(/%-?.?|\s+|[^%\s]+/g) ?? [];
  const letters = pieces.filter((piece) => piece.startsWith("%") && piece !== "%%").map((piece) => piece.slice(-1));
  const isSound = letters.every((letter, at) => letter in DIRECTIVES && letters.indexOf(letter) === at);
  if (letters.length === 0 || !isSound) return undefined;
  const sources = pieces.map((piece) => {
    if (piece === "%%") return "%";
    if (piece.startsWith("%")) return `(?<${piece.slice(-1)}>${DIRECTIVES[piece.slice(-1)]})`;
    return piece.trim() === "" ? String.raw`\s+` : escapeRegExp(piece);
  });
  const pattern = new RegExp(`^${sources.join("")}$`, "i");
  const read = (text: string): string | undefined => {
    const parts = pattern.exec(text)?.groups;
    const date = parts && dateOf(parts);
    if (!date || kind === "date") return date;
    return kind === "time" ? timeOf(parts) : `${date} ${timeOf(parts)}${parts.z?.toUpperCase() ?? ""}`;
  };
  // A table's dates repeat.
  const known = new Map<string, string | undefined>();
  return (text: string): string | undefined =>
    known.get(text) ?? (known.size < MOST_REMEMBERED ? obtain(known, text, () => read(text)) : read(text));
}
