import { formatByName, isNeverData, mayBeData } from "../../formats/names.js";
import { naturalOrder } from "../../model/order.js";
import { partitionsOf } from "../../model/partitions.js";
import type { Listing } from "../../storage/store.js";
import type { Folders } from "../../storage/walk.js";
import { groupBy, obtain } from "../../support/collections.js";
import { GateError } from "../../support/errors.js";
import { escapeGlob } from "../../support/glob.js";
import { baseName } from "../../support/paths.js";
import { type Finder, tableFormatOf } from "./find.js";
import { templateOf } from "./templates.js";

/** A partition and the one after it. Each is a folder, the files of one date, or a version of a table. */
export type Pair = [previous: string[], newest: string[], earlier?: string[][]];

/** How many partitions are found before the last two, oldest first, to show what is usual. */
const EARLIER = 5;

/** A folder's name without its hive key, so that a renamed key does not hide the newest partition. */
const stepOf = (location: string): string => baseName(location).replace(/^[^=.]*=/, "");

/** `day=9` and `2026-03` are steps in a sequence; `region=eu` is not. */
const isStep = (location: string): boolean => /\d/.test(stepOf(location));

/** Within a step, `hour=3` is a finer one, and `bucket=3` only a part of it. */
const isFinerStep = (location: string): boolean =>
  /^((.*_)?([ymdh]|year|quarter|month|week|day|date|dt|hour|hr|min|minute|time|ts)=|q)?\d[^=]*$/i.test(
    baseName(location),
  );

/** Beside a series, such a folder holds what has left it, and its drift is old news. */
const isSetAside = (location: string): boolean =>
  /^(archived?|archives|backups?|bak|old|te?mp|trash|quarantine)$/i.test(baseName(location));

const YEAR_LAST = /(?<![\d-])(\d\d?)[-_.](\d\d?)[-_.]((?:19|20)\d\d)(?!\d)/;
const DATED = /^(.*?)(?<!\d)((?:19|20)\d\d(?:[-_.T:]?\d\d?)*)(?![\da-f])/;

/** Gives each name with its date year first, so that names sort by time. */
function chronology(locations: string[]): (location: string) => string {
  const dates = locations.flatMap((location) => [YEAR_LAST.exec(baseName(location))]).filter((date) => date !== null);
  const [isDayFirst, isMonthFirst] = [1, 2].map((part) => dates.some((date) => Number(date[part]) > 12));
  const respelled = (order: string) => (location: string) => stepOf(location).replace(YEAR_LAST, order);
  const [dayFirst, monthFirst] = [respelled("$3-$2-$1"), respelled("$3-$1-$2")];
  const lastTwo = (key: typeof dayFirst) =>
    locations
      .toSorted((a, b) => naturalOrder(key(a), key(b)))
      .slice(-2)
      .join();
  if (dates.length > 0 && isDayFirst === isMonthFirst && lastTwo(dayFirst) !== lastTwo(monthFirst)) {
    throw new GateError(
      "Its dates could have the day or the month first, so the newest is unknown. Name the two to compare.",
    );
  }
  return isDayFirst ? dayFirst : monthFirst;
}

function newestFirst(all: string[]): string[] {
  const locations = all.filter((location) => !isNeverData(baseName(location)));
  const key = chronology(locations);
  return locations.sort((a, b) => naturalOrder(key(b), key(a)));
}

/** Newest first, listing no more than it must: `year=2026/month=1` comes straight before `year=2025/month=12`. */
async function* partitionsIn(folders: Folders, steps: string[]): AsyncGenerator<string> {
  for (const step of newestFirst(steps)) {
    const inner = (await folders.list(step)).folders.filter(isFinerStep);
    if (inner.length > 0) yield* partitionsIn(folders, inner);
    else yield step;
  }
}

async function newestTwo(finder: Finder, folders: Folders, steps: string[]): Promise<Pair[]> {
  const found: string[][] = [];
  for await (const partition of partitionsIn(folders, steps)) {
    const { files, errors } = await finder.find([escapeGlob(partition)]);
    if (files.length + errors.length > 0 && found.push([partition]) === 2 + EARLIER) break;
  }
  return lastTwoOf(found);
}

const lastTwoOf = ([newest, previous, ...earlier]: string[][]): Pair[] =>
  newest && previous ? [[previous, newest, earlier.slice(0, EARLIER).reverse()]] : [];

/** Files that are alike up to their date are one series, and those of one date are one partition. */
function pairsOfFiles(files: string[]): Pair[] {
  const key = chronology(files);
  const series = groupBy(files, (file) => DATED.exec(key(file))?.[1] ?? templateOf(baseName(file), "").stem);
  return [...series.values()].flatMap((alike) =>
    lastTwoOf([...groupBy(alike, (file) => DATED.exec(key(file))?.[2] ?? file).values()]),
  );
}

/** What the steps of one series have in common: the letters before their date, or around their numbers. */
function stemOf(location: string): string {
  const step = stepOf(location).toLowerCase();
  if (isFinerStep(location)) return "";
  return (DATED.exec(step)?.[1] ?? step).replace(/\P{L}/gu, "");
}

/** The series among some folders. A digit alone makes no step: `s3_logs` and `ga4_events` are two datasets. */
function seriesAmong(subfolders: string[]): Map<string, string[]> {
  const alike = groupBy(subfolders.filter(isStep), stemOf);
  const stems = [...alike].flatMap(([stem, steps]) => (steps.length > 1 || stem === "" ? [stem] : []));
  stems.sort((a, b) => b.length - a.length);
  const series = new Map<string, string[]>();
  for (const [stem, steps] of alike) {
    // `batch_3_retry` follows `batch_2`, and `feb-2026` follows `jan-2026`.
    const isDated = steps.some((step) => DATED.test(stepOf(step)));
    const joined = stems.find((each) => stem.startsWith(each)) ?? (isDated ? "" : undefined);
    if (joined !== undefined) obtain(series, joined, () => []).push(...steps);
  }
  return series;
}

/** The newest partition and the one before it, for each series of folders or files, each table and each branch. */
export async function latestPairs(finder: Finder, folder: string, isBranch = false): Promise<Pair[]> {
  const folders = await finder.foldersAt(folder);
  const listing = await folders.list(folder);
  const own = await lastTwoVersions(folders, folder);
  if (own) return own;
  const all = listing.folders.filter((location) => !isNeverData(baseName(location)));
  // Folders that differ only in their numbers are one series, even if each is a table.
  const numbered = groupBy(all.filter(isStep), (location) => baseName(location).replace(/\d+/g, ""));
  const inSeries = new Set([...numbered.values()].filter((alike) => alike.length > 1).flat());
  const tables = new Map<string, Pair[]>();
  for (const location of all.filter((each) => !inSeries.has(each) && !isFinerStep(each))) {
    const pairs = await lastTwoVersions(folders, location);
    if (pairs) tables.set(location, pairs);
  }
  const subfolders = all.filter((location) => !tables.has(location));
  return [
    ...[...tables.values()].flat(),
    ...(await pairsAmong(finder, folders, listing, subfolders, isBranch || tables.size > 0)),
  ];
}

/** Nothing unless the folder is a Delta or Iceberg table. */
async function lastTwoVersions(folders: Folders, folder: string): Promise<Pair[] | undefined> {
  const format = await tableFormatOf(folders, folder, await folders.list(folder));
  const versions = await (await format?.load())?.lastTwoVersions({
    name: folder,
    list: async (subfolder) =>
      (await folders.list(`${folder}/${subfolder}`)).files.map(({ location }) => baseName(location)),
    open: (path) => folders.store.open({ location: `${folder}/${path}` }),
  });
  return versions && lastTwoOf(versions.reverse().map((version) => [version === "" ? folder : `${folder}@${version}`]));
}

async function pairsAmong(
  finder: Finder,
  folders: Folders,
  listing: Listing,
  subfolders: string[],
  isBranch: boolean,
): Promise<Pair[]> {
  const series = seriesAmong(subfolders);
  const steps = new Set([...series.values()].flat());
  const others = subfolders.filter((each) => !steps.has(each));
  // `year=latest` has no place in the order, but it is a partition, and makes the key text.
  const unordered = others.filter(
    (each) => steps.size > 0 && !isStep(each) && partitionsOf(`${baseName(each)}/`)[0]?.type === "Utf8",
  );
  const pairs: Pair[] = [];
  for (const alike of series.values()) pairs.push(...(await newestTwo(finder, folders, alike)));
  pairs.push(...pairs.flatMap(([, newest]) => unordered.map((partition): Pair => [newest, [partition]])));

  const locations = listing.files.map(({ location }) => location);
  const files = newestFirst(locations.filter((file) => formatByName(file) ?? (isStep(file) && mayBeData(file))));
  pairs.push(...pairsOfFiles(files));
  const branches = others.filter((each) => !unordered.includes(each) && !(pairs.length > 0 && isSetAside(each)));
  pairs.push(...(await Promise.all(branches.map((branch) => latestPairs(finder, branch, true)))).flat());
  if (pairs.length > 0 || isBranch || steps.size > 0) return pairs;
  const undated = files.filter((file) => !DATED.test(baseName(file)));
  return undated.length > 1 ? lastTwoOf(undated.map((file) => [file])) : newestTwo(finder, folders, subfolders);
}
