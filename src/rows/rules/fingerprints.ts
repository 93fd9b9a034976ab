// Fingerprints are stored in waivers, so a change to how they are made voids every waiver that has `rows`.
import { sha256 } from "../../support/digest.js";
import { sqlName, sqlText } from "../../support/sql.js";
import type { Engine } from "./engine.js";

/** In one file. Past it, one fingerprint stands for the whole set. */
export const MOST_FINGERPRINTS = 50;

const shortHash = (text: string): string => sha256(text, 12);

/** A value as text that does not depend on its SQL type: a file's decimals gain zeros when one of them gains a digit. */
function plainText(value: string): string {
  const trimmed = String.raw`regexp_replace(${value}::VARCHAR, '^(-?\d+)(?:\.0*|(\.\d*[1-9])0*)$', '\1\2')`;
  return `CASE WHEN regexp_matches(typeof(${value}), '^(DECIMAL|DOUBLE|FLOAT)') THEN ${trimmed} ELSE ${value}::VARCHAR END`;
}

/** A number for a row's names and values. The order of its columns and the nulls in it play no part.
 * constraints/flagged-rows.ts makes the same number without SQL. */
function rowHash(names: string[]): string {
  const cells = names
    .toSorted()
    .map((name) => `${sqlText(JSON.stringify(name))} || to_json(${plainText(sqlName(name))})`);
  return `(md5_number(concat(${cells.join(", ")})) >> 64)::HUGEINT`;
}

/** From the hash of each row, or from their sum where they are too many. Equal rows are numbered, so one more is new. */
export function fingerprintsFrom(rows: (bigint | string)[] | { count: number; sum: bigint | string }): string[] {
  if (!Array.isArray(rows)) return [`all-${rows.count}-${shortHash(`${rows.sum}`)}`];
  const copies = new Map<bigint | string, number>();
  return rows
    .map((hash) => {
      const copy = copies.get(hash) ?? 0;
      copies.set(hash, copy + 1);
      return shortHash(`${hash} ${copy}`);
    })
    .sort();
}

/** Of the `count` rows in the table `flagged`, which has these columns. */
export async function fingerprintsOf(engine: Engine, names: string[], count: number): Promise<string[]> {
  const isMany = count > MOST_FINGERPRINTS;
  const found = await engine.query(`SELECT ${isMany ? `sum(${rowHash(names)})` : rowHash(names)} FROM flagged`);
  const hashes = found.map(([hash]) => BigInt(hash ?? 0));
  return fingerprintsFrom(isMany ? { count, sum: hashes[0] ?? 0n } : hashes);
}
