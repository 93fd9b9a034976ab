import type { Column } from "../../model/types.js";
import { editDistance } from "../../support/suggest.js";
import type { ColumnSpec } from "./expectation.js";
import { retypeOf } from "./retype.js";

/** A column that only one side has, and where it stands among its siblings. */
export interface Unmatched<C> {
  column: C;
  index: number;
}

interface Pair {
  from: ColumnSpec;
  to: Column;
  score: number;
}

/** Past this many pairs the table was replaced, not renamed, and comparing all their names would be slow. */
const MOST_PAIRS = 40_000;

const LEAST_LIKENESS = 0.7;

const wordsOf = (name: string): string[] =>
  name
    .slice(0, 100)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/\p{L}+|\p{N}+/gu) ?? [];

/** From 0 to 1: `Last Update` and `last_update`, `Latitude` and `Lat`, `Sector` and `GICS Sector`. */
function likeness(a: string[], b: string[]): number {
  const [fewer, more] = a.join("").length <= b.join("").length ? [a, b] : [b, a];
  const [short, long] = [fewer.join(""), more.join("")];
  if (short === long) return 1;
  if (short.length < 2) return 0;
  const isPart = fewer.every((word) => more.includes(word)) || (short.length > 2 && long.startsWith(short));
  if (isPart) return 0.6 + (0.3 * short.length) / long.length;
  // Names that differ this much in length cannot be close enough.
  if (short.length < LEAST_LIKENESS * long.length) return 0;
  const spelling = 1 - editDistance(short, long) / long.length;
  return spelling >= LEAST_LIKENESS ? spelling - 0.1 : 0;
}

function guessedPairs(dropped: Unmatched<ColumnSpec>[], added: Unmatched<Column>[]): Pair[] {
  const addedWords = added.map(({ column }) => wordsOf(column.name));
  return dropped.flatMap(({ column: from, index }) => {
    const words = wordsOf(from.name);
    return added.map((other, at) => {
      const name = likeness(words, addedWords[at] ?? []);
      const typeAgrees = retypeOf(from, other.column, "none") === undefined;
      const samePlace = other.index === index;
      const isLikely = name === 1 || (typeAgrees && (name > 0 || samePlace)) || (name > 0 && samePlace);
      return { from, to: other.column, score: isLikely ? name + (samePlace ? 0.1 : 0) + (typeAgrees ? 0.1 : 0) : 0 };
    });
  });
}

function provenPairs(dropped: Unmatched<ColumnSpec>[], added: Unmatched<Column>[]): Pair[] {
  const byId = new Map(added.map(({ column }) => [column.id, column]));
  return dropped.flatMap(({ column: from }) => {
    const to = byId.get(from.id);
    return to ? [{ from, to, score: 1 }] : [];
  });
}

/** What each dropped column has probably been renamed to. Field ids, where both sides have them, settle it. */
export function findRenames(
  dropped: Unmatched<ColumnSpec>[],
  added: Unmatched<Column>[],
): { renames: Map<ColumnSpec, Column>; certain: boolean } {
  const certain = [...dropped, ...added].every(({ column }) => column.id !== undefined);
  const renames = new Map<ColumnSpec, Column>();
  if (!certain && dropped.length * added.length > MOST_PAIRS) return { renames, certain };

  const taken = new Set<Column>();
  const pairs = certain ? provenPairs(dropped, added) : guessedPairs(dropped, added);
  for (const { from, to } of pairs.filter((pair) => pair.score > 0).sort((a, b) => b.score - a.score)) {
    if (renames.has(from) || taken.has(to)) continue;
    renames.set(from, to);
    taken.add(to);
  }
  return { renames, certain };
}
