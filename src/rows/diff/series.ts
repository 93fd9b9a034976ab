// What only the rows of a series' other files can tell of a file.
import { type Drift, rowsIn, STEADY_SERIES } from "../../gate/checks/value-drift/comparison.js";
import { dayOf } from "../../gate/checks/value-drift/gap.js";
import { inferredKeys } from "../../gate/checks/value-drift/key.js";
import { lostRows } from "../../gate/checks/value-drift/rows.js";
import { withoutStep } from "../../gate/checks/value-drift.js";
import type { Profile } from "../../model/profile.js";
import { profilesOf, type TableScan } from "../../model/scan.js";
import { groupBy, obtain } from "../../support/collections.js";
import { count } from "../../support/text.js";
import { KeySet } from "./key-set.js";
import { matchRows } from "./match.js";
import { excerpt, median } from "./patterns/pattern.js";
import { pairVersions } from "./table-pair.js";
import { columnsNamed, type OtherFile, type TableVersion, versionOf } from "./version.js";

/** A few rows can well be the same two days running. */
const FEWEST_COPIED_ROWS = 10;
/** So many files of the same size show that copies are usual, or that the size is fixed. */
const MOST_OF_ONE_SIZE = 12;
const MOST_KEYS = 8_000_000;
const DAY = 86_400_000;

const summaries = new WeakMap<TableScan, string>();

async function sameTableIn(files: (() => Promise<TableScan[]>)[], { schema }: TableScan): Promise<TableScan[]> {
  const tables: TableScan[] = [];
  for (const read of files) tables.push(...(await read()).filter((each) => each.schema.table === schema.table));
  return tables;
}

/** Equal for tables with the same rows in the same order, and for few others. */
export const summaryOf = (scan: TableScan): string =>
  obtain(summaries, scan, () => JSON.stringify([scan.profile?.rows, scan.profile?.columns]));

async function haveSameRows(scan: TableScan, now: TableVersion): Promise<boolean> {
  const old = await versionOf(scan);
  if (!old) return false;
  const pair = pairVersions(old, now, false);
  const on = Array.from({ length: pair.shared }, (_, index) => index);
  const { tally } = await matchRows(pair, { on, key: [], isUnique: true });
  return tally.unmatchedCount.before + tally.unmatchedCount.after === 0;
}

/** `recent` are the files that it is compared with anyway. */
export async function copyIn(now: TableVersion, recent: TableScan[], ofSameSize: OtherFile[]): Promise<Drift[]> {
  const { scan, profile } = now;
  if (profile.rows < FEWEST_COPIED_ROWS) return [];
  const isRecent = ({ path }: OtherFile) =>
    recent.some((table) => table.path === path || table.path.startsWith(`${path}#`));
  const alike = ofSameSize.length > MOST_OF_ONE_SIZE ? [] : ofSameSize.filter((file) => !isRecent(file));
  const others = [
    ...recent,
    ...(await sameTableIn(
      alike.map(({ read }) => read),
      scan,
    )),
  ];
  const known = others.map(summaryOf);
  const original = others[known.indexOf(summaryOf(scan))];
  const mayBeUsual = new Set(known).size < known.length || (recent.length > 0 && recent.length < STEADY_SERIES);
  if (!original || mayBeUsual || !(await haveSameRows(original, now))) return [];
  const detail = `It has the same ${count(profile.rows, "row")} as "${original.path}".`;
  return [{ aspect: "copy", detail, affected_rows: profile.rows }];
}

/** Many new files share one history. */
const keysInHistory = new WeakMap<TableScan, Map<string, Promise<KeySet | undefined>>>();

/** Nothing if two of the files share a key: then each is a snapshot, and keys are meant to come again. */
async function keysOf(history: TableScan[], names: string[]): Promise<KeySet | undefined> {
  const keys = new KeySet();
  for (const scan of history) {
    const version = await versionOf(scan);
    const columns = version && columnsNamed(version, names);
    if (!columns || !(await keys.addUnique(version.rows, columns))) return undefined;
  }
  return keys;
}

export async function keysFromEarlierFiles(now: TableVersion, history: TableScan[]): Promise<Drift[]> {
  const older = profilesOf(history).filter(({ rows }) => rows > 0);
  if (older.length < STEADY_SERIES || rowsIn(older) > MOST_KEYS) return [];
  const [names] = inferredKeys({ older, newer: now.profile, isSeries: true });
  const columns = names && columnsNamed(now, names);
  if (!columns) return [];
  const known = obtain(keysInHistory, history.at(-1) as TableScan, () => new Map());
  const keys = await obtain(known, JSON.stringify([names, history.map(({ path }) => path)]), () =>
    keysOf(history, names),
  );
  const { rows = 0, line, value } = (await keys?.find("inside", now.rows, columns)) ?? {};
  if (rows === 0) return [];
  const detail = `No value was in two of the ${older.length} files before; ${count(rows, "row")} of this one ${rows === 1 ? "has" : "have"} a value that one of those has.`;
  const found = { detail, affected_rows: rows, fingerprints: [`repeats-${rows}`], line, value: excerpt(value) };
  return [{ aspect: "key", column_name: names.join(", "), ...(names.length > 1 && { key_columns: names }), ...found }];
}

const daysOfSeries = new WeakMap<readonly string[], Map<number | undefined, string[]>>();

/** The same day in the month `months` before; for a month's last day, that month's last. */
function monthsBefore(day: number, months: number): number {
  const isLast = new Date((day + 1) * DAY).getUTCDate() === 1;
  const date = new Date((isLast ? day + 1 : day) * DAY);
  return date.setUTCMonth(date.getUTCMonth() - months) / DAY - Number(isLast);
}

/**
 * Whether a day's file is short of rows, judged by the same weekday where the days differ much, and excused by the same
 * day of the month. Nothing for a series that is not one of days.
 */
export async function sizeBySeason(
  scan: TableScan,
  history: TableScan[],
  paths: readonly string[],
  readOlder: (path: string) => Promise<TableScan[]>,
): Promise<Drift[] | undefined> {
  const [day, newer, older] = [dayOf(scan.path), scan.profile, profilesOf(history)];
  if (day === undefined || !newer || older.length === 0) return undefined;
  const against = (tables: Profile[], others?: string) => lostRows({ older: tables, newer, isSeries: true }, others);
  if (2 * newer.rows >= Math.max(...older.map(({ rows }) => rows))) return against(older);
  const byDay = obtain(daysOfSeries, paths, () => groupBy(paths, dayOf));
  const on = async (days: number[]): Promise<Profile[]> => {
    const files = days.flatMap(
      (each) => byDay.get(each)?.find((path) => withoutStep(path) === withoutStep(scan.path.replace(/#.*/, ""))) ?? [],
    );
    return profilesOf(
      await sameTableIn(
        files.map((path) => () => readOlder(path)),
        scan,
      ),
    ).filter(({ coverage }) => coverage !== "unread");
  };
  const recently = against(older);
  const weekly = await on([21, 14, 7].map((days) => day - days));
  const onWeekday =
    weekly.length > 0 ? against(weekly, `the last ${count(weekly.length, "file")} of its weekday`) : recently;
  // A series that has shrunk for good is no shorter than in its last few days.
  const isBelowRecent = 2 * newer.rows < median(older.map(({ rows }) => rows));
  const lost = weekly.length >= STEADY_SERIES && isBelowRecent ? onWeekday : onWeekday.length > 0 ? recently : [];
  if (lost.length === 0) return lost;
  const monthly = await on([3, 2, 1].map((months) => monthsBefore(day, months)));
  return monthly.length >= 2 && monthly.every(({ rows }) => rows <= 2 * newer.rows) ? [] : lost;
}
