import { inferredKeys, isUniqueIn } from "../../gate/checks/value-drift/key.js";
import type { BatchColumn } from "../../model/batch.js";
import { isNamedAsKey, type Profile } from "../../model/profile.js";
import { KeySet } from "./key-set.js";
import type { Side } from "./selection.js";
import type { TablePair } from "./table-pair.js";

export interface RowKey {
  /** Places among the shared columns. */
  columns: number[];
  /** No two rows of the old version are alike in them. If false, that is only not known. */
  isUnique: boolean;
}

/** A key is looked for among this many columns that describe a row, in a table of at most so many rows. Each try reads the table up to its first repeat. */
const SEARCH = { columns: 12, rows: 2_000_000, prunedRows: 50_000 };
const PERIOD = /(^|[^a-z])(year|yr|season|quarter|month|week|day|hour|round|period|age|horizon|fips|zip)$/i;

/** Text, dates and codes say which row it is. Other numbers are what was measured. */
const describesRow = ({ name, type, isRepeated }: BatchColumn): boolean =>
  !isRepeated &&
  (/^(Utf8|Uuid|Date|Timestamp)/.test(type) || (/^U?Int\d/.test(type) && (isNamedAsKey(name) || PERIOD.test(name))));

/** The places of columns that both versions have, by their new names or their old. Nothing if one is missing. */
export function placesOf({ columns, shared }: TablePair, names: readonly string[]): number[] | undefined {
  const placeOf = (name: string): number => {
    const isIt = (column: BatchColumn, at: number) => at < shared && column.name === name && !column.isRepeated;
    const place = columns.after.findIndex(isIt);
    return place < 0 ? columns.before.findIndex(isIt) : place;
  };
  const places = [...new Set(names.map(placeOf))];
  return places.includes(-1) ? undefined : places;
}

type GivenKeys = (readonly string[] | undefined)[];

/** The first of `given` that both versions have, else the key that the old version's profile suggests. */
export function likelyKey(pair: TablePair, given: GivenKeys): RowKey | undefined {
  const older: Profile = pair.before.profile;
  const inferred = inferredKeys({ older: [older], newer: pair.after.profile, isSeries: false });
  for (const names of [...given, ...inferred]) {
    const columns = names?.length ? placesOf(pair, names) : undefined;
    const oldNames = columns?.map((place) => pair.columns.before[place]?.name ?? "") ?? [];
    if (columns) return { columns, isUnique: isUniqueIn(older, oldNames) };
  }
  return undefined;
}

export async function chooseKey(pair: TablePair, given: GivenKeys): Promise<RowKey | undefined> {
  const { rows } = pair.before.profile;
  return likelyKey(pair, given) ?? (rows > 1 && rows <= SEARCH.rows ? leadingKey(pair) : undefined);
}

/** The fewest leading columns that tell all rows apart, such as `day, state, county`. The profile watches only pairs. */
async function leadingKey(pair: TablePair): Promise<RowKey | undefined> {
  const own = pair.before.rows.columns;
  const able = pair.columns.before
    .slice(0, pair.shared)
    .flatMap((column, place) => (describesRow(own.find(({ path }) => path === column.path) ?? column) ? place : []));
  const isUnique = (side: Side, places: number[]): Promise<boolean> =>
    new KeySet().addUnique(
      pair[side].rows,
      places.map((place) => pair.columns[side][place] as BatchColumn),
    );
  let ofOld: number[] | undefined;
  // A key of every column is no key: nothing is left that could change.
  for (let length = 1; length <= Math.min(able.length, SEARCH.columns, pair.shared - 1); length++) {
    let columns = able.slice(0, length);
    if (!ofOld && !(await isUnique("before", columns))) continue;
    ofOld ??= columns;
    if (!(await isUnique("after", columns))) continue;
    // The day of a report stands before its real key, but is no part of it.
    for (const spare of pair.after.profile.rows <= SEARCH.prunedRows ? columns.slice(0, -1) : []) {
      const fewer = columns.filter((place) => place !== spare);
      if ((await isUnique("before", fewer)) && (await isUnique("after", fewer))) columns = fewer;
    }
    return { columns, isUnique: true };
  }
  return ofOld && { columns: ofOld, isUnique: true };
}
