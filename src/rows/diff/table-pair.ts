import { findRenames } from "../../gate/checks/renames.js";
import { type Batch, type BatchColumn, isContainer, type PickedLines, type Vector } from "../../model/batch.js";
import { nameKey } from "../../model/columns.js";
import { columnLayout } from "../../model/layout.js";
import { isDelimited } from "../../model/types.js";
import { OTHER, type Side } from "./selection.js";
import { asText, withMarkers } from "./values.js";
import type { TableVersion } from "./version.js";

export type BothSides<T> = Record<Side, T>;

export const bothSides = <T>(make: (side: Side) => T): BothSides<T> => ({
  before: make("before"),
  after: make("after"),
});

/** Two versions of a table, with their columns lined up. */
export interface TablePair extends BothSides<TableVersion> {
  /** The first `shared` columns of the two sides belong together. The rest are those that only one side has. */
  columns: BothSides<BatchColumn[]>;
  shared: number;
  /** Rows that are the same bytes are the same values. */
  areWrittenAlike: boolean;
  /** One side's format cannot tell empty text from a null. */
  blankIsNull: boolean;
  /** `NA` is not an empty cell. */
  comparesMarkers: boolean;
  /** One side's rows in its first `width` columns, as they are compared. The rest is as for `TableRows`. */
  batches(side: Side, width: number, parts?: readonly number[], picked?: PickedLines): AsyncIterable<Batch>;
}

/** Top-level columns only: a guess for each field of a renamed struct would rest on a guess. */
function renamesIn(dropped: BatchColumn[], added: BatchColumn[]): Map<BatchColumn, BatchColumn | undefined> {
  const unmatched = (columns: BatchColumn[]) =>
    columns.flatMap(({ path: [column, inner], places: [index = 0] }) => (column && !inner ? { column, index } : []));
  const { renames } = findRenames(unmatched(dropped), unmatched(added));
  const own = (columns: BatchColumn[], wanted: unknown) => columns.find(({ path }) => path.at(-1) === wanted);
  return new Map([...renames].map(([from, to]) => [own(added, to) as BatchColumn, own(dropped, from)]));
}

/** A name that comes twice is paired by its turn. */
function byNameAndTurn(columns: BatchColumn[], ignoreCase: boolean): Map<string, BatchColumn> {
  const named = new Map<string, BatchColumn>();
  for (const column of columns) {
    let key = nameKey(column.name, ignoreCase);
    while (named.has(key)) key += "\0";
    named.set(key, column);
  }
  return named;
}

const isCsv = ({ scan }: TableVersion): boolean => isDelimited(scan.schema);
const hasBlanks = (version: TableVersion): boolean => isCsv(version) || version.scan.schema.format === "xlsx";

const isSpelledOtherwise = (column: BatchColumn): boolean =>
  !isContainer(column) && !/^(Utf8|Json|Uuid|Null|Variant)|Binary/.test(column.type);

/** All that decides what a row's bytes mean. */
function spellingOf(version: TableVersion): string {
  const { format, columns } = version.scan.schema;
  const names = columns.map(({ name }) => name);
  return JSON.stringify([format, version.scan.layout?.delimiter, version.scan.layout?.quote, names]);
}

/** `007` is not 7 where either side holds text. And `01/02/2026` stays the same when a later row shows which is the day. */
function isComparedAsText(pair: BothSides<BatchColumn>, versions: BothSides<TableVersion>): boolean {
  if (isContainer(pair.before) || isContainer(pair.after)) return false;
  if (pair.before.type === "Utf8" || pair.after.type === "Utf8") return true;
  const dates = bothSides((side) => columnLayout(versions[side].scan.layout ?? {}, pair[side].name)?.date ?? []);
  const isSettledBy = (open: string[], settled: string[]) =>
    open.some((orders) => orders.includes(" or ") && settled.some((one) => orders.split(" or ").includes(one)));
  return isSettledBy(dates.before, dates.after) || isSettledBy(dates.after, dates.before);
}

export function pairVersions(before: TableVersion, after: TableVersion, ignoreCase: boolean): TablePair {
  const versions = { before, after };
  const named = bothSides((side) => byNameAndTurn(versions[side].rows.columns, ignoreCase));
  const lackedBy = (side: Side, other: Side) =>
    [...named[other]].flatMap(([key, column]) => (named[side].has(key) ? [] : column));
  const renames = renamesIn(lackedBy("after", "before"), lackedBy("before", "after"));
  const pairs = [...named.after].flatMap(([key, now]) => {
    const old = named.before.get(key) ?? renames.get(now);
    return old ? { before: old, after: now } : [];
  });
  const columns = bothSides((side) => {
    const paired = new Set(pairs.map((pair) => pair[side]));
    const shared = pairs.map((pair) =>
      versions[side].scan.layout && isComparedAsText(pair, versions) ? { ...pair[side], type: "Utf8" } : pair[side],
    );
    return [...shared, ...[...named[side].values()].filter((column) => !paired.has(column))];
  });
  const areBothCsv = isCsv(before) && isCsv(after);
  const nulls = bothSides(
    (side) => new Map(versions[side].profile.columns.map(({ name, nulls = 0 }) => [name, nulls])),
  );
  // Where the other format has fewer nulls, it holds some of the markers as text.
  const hasMarkers = bothSides((side) =>
    pairs.map((pair) => {
      const [own = 0, other = 0] = [side, OTHER[side]].map((each) => nulls[each].get(pair[each].name));
      return areBothCsv || (isCsv(versions[side]) && pair[OTHER[side]].type === "Utf8" && own > other);
    }),
  );
  // A text file's reader does this by itself.
  const needsText = bothSides((side) =>
    pairs.map(
      (pair) => !versions[side].scan.layout && pair[OTHER[side]].type === "Utf8" && isSpelledOtherwise(pair[side]),
    ),
  );
  return {
    ...versions,
    comparesMarkers: areBothCsv,
    columns,
    shared: pairs.length,
    areWrittenAlike: renames.size === 0 && spellingOf(before) === spellingOf(after),
    blankIsNull: hasBlanks(before) || hasBlanks(after),
    async *batches(side, width, parts, rows) {
      const converted = (vector: Vector, index: number): Vector => {
        if (needsText[side][index]) return asText(vector, columns[side][index] as BatchColumn);
        return hasMarkers[side][index] ? withMarkers(vector) : vector;
      };
      for await (const batch of versions[side].rows.batches(columns[side].slice(0, width), parts, rows))
        yield {
          ...batch,
          column: (index, picked) => converted(batch.column(index, picked), index),
          coded: (index) => (needsText[side][index] ? undefined : batch.coded?.(index)),
        };
    },
  };
}
