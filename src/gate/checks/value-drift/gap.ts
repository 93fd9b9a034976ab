// Steps of a series, read from its paths: `day=2026-03-01/`, `year=2026/month=3/`, `orders_20260301.csv`, `batch=17/`.
import { obtain } from "../../../support/collections.js";
import { count } from "../../../support/text.js";
import { type Drift, STEADY_SERIES } from "./comparison.js";

/** How many steps before a file must have been regular. */
const RECENT_STEPS = 12;
const HOUR = 3_600_000;
/** Between the parts of a date: a mark, or the next folder with or without its key. */
const NEXT = "(?:[-_.T ]|/(?:[a-z_]+=)?)";
const YEAR = String.raw`(?<![\da-f])((?:19|20)\d\d)`;
const DATES = [
  new RegExp(String.raw`${YEAR}(\d\d)(\d\d)?(?:(?:T|/(?:hour|hr|h)=)?(\d\d))?(?!\d)`, "g"),
  new RegExp(
    String.raw`${YEAR}(?:${NEXT}(\d\d?)(?:${NEXT}(\d\d?)(?:(?:[T_ -]|/(?:hour|hr|h)=)(\d\d?))?)?)?(?!\d)`,
    "g",
  ),
];
const YEAR_LAST = /(?<!\d)(\d\d?)[-_.](\d\d?)[-_.]((?:19|20)\d\d)(?!\d)/;
const NUMBERED = /(?:^|\/)(?:day|week|month|hour|batch|run|step|version|v)=(\d+)\//;

interface Step {
  /** Counted in `unit`s. */
  at: number;
  unit: "year" | "month" | "day" | "hour" | "step";
}

/** The finest date in the path, or else its numbered partition. */
function stepOf(path: string): Step | undefined {
  const dates = DATES.flatMap((pattern) => [...path.matchAll(pattern)]);
  const parts = dates.map((match) => match.slice(1).filter(Boolean).map(Number));
  const [year, month, day, hour] = parts.reduce((finest, date) => (date.length >= finest.length ? date : finest), []);
  if (year === undefined) {
    const numbered = NUMBERED.exec(path);
    return numbered ? { at: Number(numbered[1]), unit: "step" } : undefined;
  }
  if (month === undefined) return { at: year, unit: "year" };
  if (month < 1 || month > 12 || (day ?? 1) > 31 || (hour ?? 0) > 23) return undefined;
  if (day === undefined) return { at: 12 * year + month, unit: "month" };
  const hours = Date.UTC(year, month - 1, day, hour ?? 0) / HOUR;
  return hour === undefined ? { at: hours / 24, unit: "day" } : { at: hours, unit: "hour" };
}

/** The finest date in its path is a year, or a season such as `2025-26`. */
export const isOfYear = (path: string): boolean =>
  stepOf(
    path.replace(/(?<!\d)(\d\d(\d\d))-(\d\d)(?![\d-])/, (all, year, from, to) =>
      +to > 12 && +to === +from + 1 ? year : all,
    ),
  )?.unit === "year";

/** Days since 1970, if the path names one day. With its year last, a date is taken only if its order is plain. */
export function dayOf(path: string): number | undefined {
  const [, first = 0, second = 0] = YEAR_LAST.exec(path)?.map(Number) ?? [];
  const step = stepOf(path.replace(YEAR_LAST, first > 12 ? "$3-$2-$1" : second > 12 ? "$3-$1-$2" : ""));
  return step?.unit === "day" ? step.at : undefined;
}

/** Day 0, the first of January 1970, was a Thursday. */
const isWeekend = (day: number): boolean => (day + 5) % 7 < 2;

/** The steps of a series' files, when a date with its year last is read in one way. */
class Timeline {
  private readonly units = new Set<string | undefined>();
  private readonly steps: number[];
  private readonly places: Map<number, number>;

  constructor(
    paths: readonly string[],
    private readonly order: string,
  ) {
    const steps = paths.map((path) => this.stepOf(path));
    for (const step of steps) this.units.add(step?.unit);
    this.steps = [...new Set(steps.flatMap((step) => step?.at ?? []))].sort((a, b) => a - b);
    this.places = new Map(this.steps.map((at, place) => [at, place]));
  }

  /** Nothing if the series is not regular up to this file. */
  gapBefore(path: string): Drift[] | undefined {
    const step = this.stepOf(path);
    if (!step || this.units.size !== 1) return undefined;
    const place = this.places.get(step.at) ?? 0;
    return gapBefore(step, this.steps.slice(Math.max(0, place - RECENT_STEPS), place));
  }

  private stepOf(path: string): Step | undefined {
    return stepOf(path.replace(YEAR_LAST, this.order));
  }
}

const timelines = new WeakMap<readonly string[], Timeline[]>();

/** `series` has the paths of a series' files, old and new, and `path` among them. */
export function skippedSteps(series: readonly string[], path: string): Drift[] {
  const orders = () => (series.some((each) => YEAR_LAST.test(each)) ? ["$3-$1-$2", "$3-$2-$1"] : ["$&"]);
  const readings = obtain(timelines, series, () => orders().map((order) => new Timeline(series, order)));
  const found = readings.map((timeline) => timeline.gapBefore(path));
  return found.find((drifts) => drifts?.length === 0) ?? found.find(Boolean) ?? [];
}

function gapBefore({ at, unit }: Step, steps: number[]): Drift[] | undefined {
  // A series that has never had a weekend counts working days.
  const isWorkdays = unit === "day" && ![at, ...steps].some(isWeekend) && steps.some((day) => steps.includes(day + 1));
  const [next = 0, ...places] = [at, ...steps].map((step) =>
    isWorkdays ? step - 2 * Math.floor((step + 5) / 7) : step,
  );
  const [stride = 0, ...strides] = places.slice(1).map((place, index) => place - (places[index] as number));
  if (steps.length < STEADY_SERIES || strides.some((other) => other !== stride)) return undefined;
  const skipped = Math.floor((next - (places.at(-1) as number)) / stride) - 1;
  if (skipped < 1) return [];
  const pace = `${stride === 1 ? "" : `${stride} `}${isWorkdays ? "working " : ""}${unit}${stride === 1 ? "" : "s"}`;
  const rhythm = unit === "step" ? "were evenly numbered" : `came every ${pace}`;
  const detail = `The ${steps.length} partitions before it ${rhythm}; ${count(skipped, "is", "are")} missing between the last and this one.`;
  return [{ aspect: "gap", detail }];
}

/** Each list names the sub-partitions of one partition, such as `region=eu`. A path is no value from the data. */
export function lostSubPartitions(older: readonly (readonly string[])[], newer: readonly string[]): Drift[] {
  const [last = []] = older.slice(-1);
  const usual = last.filter((name) => older.every((names) => names.includes(name)));
  const where = older.length === 1 ? "the partition before" : `each of the ${older.length} partitions before`;
  // Where most differ from one partition to the next, they are ids and not a fixed set.
  if (2 * usual.filter((name) => newer.includes(name)).length < usual.length || 2 * usual.length < last.length)
    return [];
  return usual
    .filter((name) => !newer.includes(name))
    .map((name) => ({ aspect: "gap", detail: `A sub-partition that ${where} has is missing.`, from: name }));
}
