// Puts a dataset's files in order of time, by the dates or partitions in their paths.

import { obtain } from "../support/collections.js";
import { folderPrefix } from "../support/paths.js";
import { DAY_MS } from "./duration.js";
import { naturalOrder } from "./order.js";

/** A date or partition, or a run of dates between two of them. */
export interface Step {
  label: string;
  /** Set where no file was checked: how many days, months or years that lasts. */
  gap?: number;
}

export interface Steps {
  /** Oldest first. */
  steps: Step[];
  /** For each list of files, each file's position in `steps`; -1 if it has no such date or partition. */
  positions: number[][];
}

/** More gaps than this, such as years of weekends, would crowd out the changes. */
const MOST_GAPS = 40;

/** Gives a path's date or partition, spelled so that natural order is the order of time. */
type Labeller = (path: string) => string | undefined;

const YEAR = "(?<!\\d)(?<year>(?:19|20)\\d\\d)";
const MONTH = "(?<month>0?[1-9]|1[0-2])(?!\\d)";
const DAY = "(?<day>0?[1-9]|[12]\\d|3[01])(?!\\d)";
const MONTH_NAMES = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const NAMED_MONTH = `(?<![a-z])(?<name>${MONTH_NAMES.join("|")})[a-z]{0,6}(?![a-z])`;
const THEN = "[-_. /](?:[a-z_]+=)?";
const RANDOM_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{20,}/gi;

/** The last match counts, as folders nearer the top may be named for something else. */
function dated(...spellings: string[]): Labeller {
  const patterns = spellings.map((spelling) => new RegExp(spelling, "gi"));
  return (path) => {
    const matches = patterns.flatMap((pattern) => [...path.matchAll(pattern)]);
    const found = matches.sort((a, b) => b.index - a.index)[0]?.groups;
    const month = found?.name ? String(MONTH_NAMES.indexOf(found.name.toLowerCase()) + 1) : found?.month;
    const parts = [found?.year, found?.part?.toUpperCase(), month, found?.day];
    return found && parts.flatMap((part) => part?.padStart(2, "0") ?? []).join("-");
  };
}

const byDay = dated(
  YEAR + THEN + MONTH + THEN + DAY,
  `${YEAR}(?<month>0[1-9]|1[0-2])(?<day>0[1-9]|[12]\\d|3[01])(?:\\d\\d){0,3}(?!\\d)`,
);
const dayFirst = dated(`(?<!\\d)${DAY}[-_.]${MONTH}[-_.]${YEAR}(?!\\d)`);
const monthFirst = dated(`(?<!\\d)${MONTH}[-_.]${DAY}[-_.]${YEAR}(?!\\d)`);
const byMonth = dated(
  `${YEAR}[-_./](?:[a-z_]+=(?=\\d)|(?=\\d\\d))${MONTH}`,
  `${YEAR}(?<month>0[1-9]|1[0-2])(?!\\d)`,
  `${YEAR}(?:${THEN})?${NAMED_MONTH}`,
  `${NAMED_MONTH}[-_ ]?${YEAR}(?!\\d)`,
  `${YEAR}[-_ ]?(?<part>q[1-4]|w\\d\\d?)(?!\\d)`,
);
const byYear = dated(`${YEAR}(?!\\d)`);
/** `day=9` is a step in a sequence; `region=eu` is not. */
const byPartition: Labeller = (path) => path.match(/(?<![^/])[^/=]+=\d[^/]*(?=\/)/g)?.join("/");

/** `03-04-2026` can be read only where other files show which number is the day. */
function byYearLast(paths: string[]): Labeller[] {
  const [days = 0, months = 0] = [dayFirst, monthFirst].map((labeller) => paths.filter(labeller).length);
  return days === months ? [] : [days > months ? dayFirst : monthFirst];
}

function* labellersFor(paths: string[]): Generator<Labeller> {
  yield byDay;
  yield* byYearLast(paths);
  // `year=2026/week=9` is not September.
  if (paths.some((path) => /=\d{4}\/(?!m)\w+=\d/i.test(path))) yield byPartition;
  yield* [byMonth, byPartition, byYear];
}

const dateOfFolders = (folders: string): string | undefined =>
  byDay(folders) ?? byMonth(folders) ?? /(?<![^/])(?:\w+=)?((?:19|20)\d\d)\//.exec(folders)?.[1];

/**
 * A name may hold the day of an export or a copy, so where it contradicts a dated folder, the folder counts. One that
 * all the files share dates none of them.
 */
function datedParts(lists: string[][]): string[][] {
  const dates = new Map<string, string | undefined>();
  const dateOf = (path: string) => obtain(dates, folderPrefix(path), () => dateOfFolders(folderPrefix(path)));
  if (new Set(lists.flat().map(dateOf)).size < 2) return lists;
  const isContradicted = (path: string, date = dateOf(path)) =>
    date && !(byDay(path) ?? byMonth(path))?.startsWith(date);
  return lists.map((paths) => paths.map((path) => (isContradicted(path) ? folderPrefix(path) : path)));
}

/** Labels as numbers that rise by one from each day, month or year to the next. */
const CALENDARS: { label: RegExp; toNumber(label: string): number; toLabel(n: number): string }[] = [
  {
    label: /^\d{4}-\d\d-\d\d$/,
    toNumber: (label) => Date.parse(label) / DAY_MS,
    toLabel: (n) => new Date(n * DAY_MS).toISOString().slice(0, 10),
  },
  {
    label: /^\d{4}-\d\d$/,
    toNumber: (label) => Number(label.slice(0, 4)) * 12 + Number(label.slice(5)) - 1,
    toLabel: (n) => `${Math.floor(n / 12)}-${String((n % 12) + 1).padStart(2, "0")}`,
  },
  { label: /^\d{4}$/, toNumber: Number, toLabel: String },
];

/** In a whole series, a gap is a longer wait than the usual one, so weekly files have none. */
function withGaps(labels: string[], isWhole: boolean): Step[] {
  const calendar = CALENDARS.find(({ label }) => labels.every((each) => label.test(each)));
  const times = calendar ? labels.map(calendar.toNumber) : [];
  const waits = times.slice(1).map((time, at) => time - (times[at] ?? 0));
  const usual = isWhole ? (waits.toSorted((a, b) => a - b)[(waits.length - 1) >> 1] ?? 1) : 1;
  const longest = [...waits.keys()]
    .filter((at) => (waits[at] ?? 0) > usual * 1.5)
    .sort((a, b) => (waits[b] ?? 0) - (waits[a] ?? 0));
  const gaps = new Set(longest.slice(0, MOST_GAPS));
  return labels.flatMap((label, at): Step[] => {
    if (!calendar || !gaps.has(at)) return [{ label }];
    const ends = new Set([(times[at] ?? 0) + 1, (times[at + 1] ?? 0) - 1].map(calendar.toLabel));
    return [{ label }, { label: [...ends].join(" to "), gap: Math.round((waits[at] ?? 0) / usual) - 1 }];
  });
}

/** Each path's day, or else its month, quarter, week or year, by the finest of these that most paths have. */
export function datesOf(files: string[]): (string | undefined)[] {
  const paths = datedParts([files.map((file) => file.replace(RANDOM_ID, ""))]).flat();
  for (const labelOf of [byDay, ...byYearLast(paths), byMonth, byYear]) {
    const labels = paths.map(labelOf);
    if (labels.filter(Boolean).length * 2 > paths.length) return labels;
  }
  return [];
}

/**
 * By the finest kind of label that most files have, and that tells them apart. Nothing if there is none. `isWhole`: the
 * lists hold all of the dataset's files.
 */
export function stepsOf(lists: string[][], isWhole: boolean): Steps | undefined {
  const paths = datedParts(lists.map((files) => files.map((file) => file.replace(RANDOM_ID, ""))));
  for (const labelOf of labellersFor(paths.flat())) {
    const labels = paths.map((own) => own.map(labelOf));
    const placed = labels.flat().filter((label) => label !== undefined);
    const distinct = [...new Set(placed)].sort(naturalOrder);
    if (distinct.length < 2 || placed.length * 2 <= labels.flat().length) continue;
    const steps = withGaps(distinct, isWhole);
    const positionOf = new Map<string | undefined, number>(steps.map(({ label }, at) => [label, at]));
    return { steps, positions: labels.map((own) => own.map((label) => positionOf.get(label) ?? -1)) };
  }
  return undefined;
}
