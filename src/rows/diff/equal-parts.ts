// Parquet's row groups and column chunks that two versions have byte for byte, and so need no decoding.
import type { BatchColumn, TablePart } from "../../model/batch.js";
import { obtain } from "../../support/collections.js";
import { SIDES, type Side, upTo } from "./selection.js";
import { type BothSides, bothSides, type TablePair } from "./table-pair.js";

export interface DifferingParts {
  /** The Parquet row groups that the other version does not have byte for byte, unless that is all of them. */
  parts?: BothSides<number[]> | undefined;
  /** The shared columns that hold the same bytes in each row group as the other version does. */
  equalColumns: ReadonlySet<number>;
}

export async function differingParts(pair: TablePair, key: number[]): Promise<DifferingParts> {
  const [{ withParts: withOld }, { withParts: withNew }] = [pair.before.rows, pair.after.rows];
  if (!withOld || !withNew) return { equalColumns: new Set() };
  return withOld((before) => withNew((after) => compareParts(pair, { before, after }, key)));
}

async function compareParts(
  { columns, shared }: TablePair,
  all: BothSides<TablePart[]>,
  key: number[],
): Promise<DifferingParts> {
  /** Goes on only with the groups whose digests so far the other side has too. */
  const narrowed = async (known: BothSides<(string[] | undefined)[]>, places: number[]) => {
    const seen = bothSides((side) => new Set(known[side].map(String)));
    const next = bothSides((): (string[] | undefined)[] => []);
    for (const side of SIDES) {
      for (const [at, part] of all[side].entries()) {
        const sofar = known[side][at];
        const digests =
          sofar && seen.before.has(String(sofar)) && seen.after.has(String(sofar)) ? ([] as string[]) : undefined;
        for (const place of digests ? places : [])
          digests?.push(await part.digest(columns[side][place] as BatchColumn));
        next[side].push(digests);
      }
    }
    return next;
  };
  // Most edits leave no group with the same number of rows, or with the same keys.
  const keyIn = (side: Side) => key.slice(0, 1).map((place) => columns[side][place] as BatchColumn);
  const sizes = bothSides((side) => all[side].map(({ rows, bytes }) => [String([rows, keyIn(side).map(bytes)])]));
  const digests = await narrowed(await narrowed(sizes, key.slice(0, 1)), [...upTo(shared)]);
  const places = new Map<string, number[]>();
  for (const [place, each] of digests.before.entries()) if (each) obtain(places, each.join(), () => []).push(place);
  const twins = digests.after.map((each) => each && places.get(each.join())?.shift());
  const taken = new Set(twins);
  const parts = {
    before: [...all.before.keys()].filter((place) => !taken.has(place)),
    after: [...all.after.keys()].filter((place) => twins[place] === undefined),
  };
  const isEqual = (column: number): boolean =>
    parts.before.length === parts.after.length &&
    parts.before.every((place, nth) => {
      const [old, now] = [digests.before[place], digests.after[parts.after[nth] as number]];
      return old !== undefined && old[column] === now?.[column];
    });
  return {
    parts: parts.after.length < all.after.length ? parts : undefined,
    equalColumns: new Set(upTo(shared).filter(isEqual)),
  };
}
