import { DAY_MS } from "../../../model/duration.js";
import { obtain } from "../../../support/collections.js";
import type { Part } from "../../codecs/zip.js";
import { type Attributes, damaged, parseXml } from "./xml.js";

/** What a cell's style makes of its number. */
export type Display = "number" | "date" | "time" | "timestamp";

/** The built-in formats, with those of East Asian and Thai editions. */
const BUILT_IN: [first: number, last: number, Display][] = [
  [14, 17, "date"],
  [18, 21, "time"],
  [22, 22, "timestamp"],
  [27, 31, "date"],
  [32, 35, "time"],
  [36, 36, "date"],
  [45, 45, "time"],
  [47, 47, "time"],
  [50, 58, "date"],
  [71, 74, "date"],
  [75, 76, "time"],
  [77, 77, "timestamp"],
  [81, 81, "date"],
];
/** Far more than a spreadsheet allows. */
const MOST = { styles: 1_000_000, codeLength: 1000, dates: 100_000 };

/** By style index. */
export async function readDisplays(part: Part | undefined): Promise<Display[]> {
  const custom = new Map<number, Display>();
  const ids: number[] = [];
  let section = "";
  const open = (name: string, attributes: Attributes) => {
    const id = () => Number(attributes.numFmtId);
    if (name === "numFmts" || name === "cellXfs") section = name;
    else if (name === "numFmt" && section === "numFmts") custom.set(id(), displayOf(attributes.formatCode ?? ""));
    else if (name === "xf" && section === "cellXfs") ids.push(id());
    if (ids.length + custom.size > MOST.styles) throw damaged();
  };
  const close = (name: string) => {
    if (name === section) section = "";
  };
  if (part) await parseXml(part, { open, close });
  return ids.map(
    (id) => custom.get(id) ?? BUILT_IN.find(([first, last]) => id >= first && id <= last)?.[2] ?? "number",
  );
}

function displayOf(code: string): Display {
  const unquoted = code.slice(0, MOST.codeLength).replace(/"[^"]*"|[\\_*]./g, "");
  const isElapsedTime = /\[(h+|m+|s+)\]/i.test(unquoted);
  if (isElapsedTime) return "number";
  const letters = unquoted.replace(/\[[^\]]*\]|general|am\/pm/gi, "");
  const hasTime = /[hs]/i.test(letters);
  const hasDate = /[dy]|mmm/i.test(letters) || (!hasTime && /m/i.test(letters));
  // A digit placeholder other than a fraction of a second shows that the letters are a unit, as in `0.0 days`.
  if (/[0#?]/.test(letters.replace(/s[.,]0+/gi, ""))) return "number";
  return hasDate ? (hasTime ? "timestamp" : "date") : hasTime ? "time" : "number";
}

const UNIX_EPOCH = { from1900: 25_569, from1904: 24_107 };
const YEAR_10000_MS = 253_402_300_800_000;

/** A date, time or timestamp in ISO form; nothing for a number that a spreadsheet cannot show as one. */
export function spellMoment(serial: number, display: Display, is1904: boolean): string | undefined {
  // The 1900 system counts a 29 February 1900 that never was.
  const epoch = is1904 ? UNIX_EPOCH.from1904 : UNIX_EPOCH.from1900 - (serial > 0 && serial < 60 ? 1 : 0);
  const milliseconds = Math.round((serial - epoch) * DAY_MS);
  if (!(serial > -693_593 && milliseconds < YEAR_10000_MS)) return undefined;
  const day = Math.floor(milliseconds / DAY_MS);
  const sinceMidnight = milliseconds - day * DAY_MS;
  if (display === "time") return spellTime(sinceMidnight);
  if (dates.size > MOST.dates) dates.clear();
  const date = obtain(dates, day, () => new Date(milliseconds).toISOString().slice(0, 10));
  return display === "date" && sinceMidnight === 0 ? date : `${date}T${spellTime(sinceMidnight)}`;
}

/** By day since 1970: `toISOString` takes longer than all else that a cell needs. */
const dates = new Map<number, string>();
const TWO_DIGITS = Array.from({ length: 60 }, (_, number) => String(number).padStart(2, "0"));

function spellTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const clock = `${TWO_DIGITS[Math.floor(seconds / 3600)]}:${TWO_DIGITS[Math.floor(seconds / 60) % 60]}:${TWO_DIGITS[seconds % 60]}`;
  return milliseconds % 1000 === 0 ? clock : `${clock}.${String(milliseconds % 1000).padStart(3, "0")}`;
}

/** A date format hides a stored time of day, but programs that read the cell get it. */
export function asDisplayed(iso: string, display: Display): string {
  const [date = "", time] = iso.split("T");
  if (time === undefined) return iso;
  if (display === "time") return time;
  return display === "date" && !/[1-9]/.test(time) ? date : iso;
}

const LONG_FRACTION = /^-?[1-9]\d{0,13}\.\d+$/;
const WHOLE = /^-?(?:0|[1-9]\d*)$/;
const SHORTEST_FORM = /^-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?$/;

/** As a spreadsheet shows it: 15 significant digits, so that 0.1 + 0.2 is 0.3, and an exponent only at the extremes. */
export function spellNumber(stored: string): string {
  if ((stored.length <= 15 ? SHORTEST_FORM : WHOLE).test(stored)) return stored;
  // Excel stores 17 digits. Most can be rounded as text, which is several times faster.
  if (stored.length > 16 && LONG_FRACTION.test(stored)) {
    const last = stored[0] === "-" ? 16 : 15;
    const digit = Number(stored[last]) + Number((stored[last + 1] ?? "") >= "5");
    if (digit > 0 && digit < 10) return stored.slice(0, last) + digit;
  }
  const value = Number(stored);
  if (Number.isNaN(value)) return stored;
  const text = String(Number.isSafeInteger(value) ? value : Number(value.toPrecision(15)));
  const [, sign, first, rest = "", places] = /^(-?)(\d)(?:\.(\d+))?e-(\d|1[0-5])$/.exec(text) ?? [];
  return places ? `${sign}0.${"0".repeat(Number(places) - 1)}${first}${rest}` : text;
}
