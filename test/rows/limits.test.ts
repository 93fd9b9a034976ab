// The ways past the limits on memory, with limits small enough to reach.
import { expect, test } from "vitest";
import { Finder } from "../../src/gate/discover/find.js";
import { Run } from "../../src/gate/engine/run.js";
import { DIFF_LIMITS } from "../../src/rows/diff/match.js";
import { diffRows } from "../../src/rows/diff/row-diff.js";
import { pairVersions } from "../../src/rows/diff/table-pair.js";
import { versionOf } from "../../src/rows/diff/version.js";
import { locate } from "../../src/storage/locations.js";
import { gate } from "../support/gate.js";
import { times, WRITERS } from "../support/tables.js";

const ROWS = 30_000;
const table = (ids, value) => ({
  id: ids,
  note: ids.map((id) => `note number ${id}`.padEnd(400, ".")),
  v: ids.map(value),
});
const ids = times(ROWS, (row) => row);

async function pairOf(files) {
  const { reader } = new Run({}, { env: {}, log() {} });
  const finder = new Finder(locate(gate(files).dir), {});
  const versions = Object.keys(files).map(async (name) => {
    const [scan] = await reader.tables((await finder.find([name])).files[0], { profile: "all", hasOtherVersion: true });
    return versionOf(scan);
  });
  return pairVersions(...(await Promise.all(versions)), false);
}

// Reversed, with a tenth removed and every second row changed.
const reversed = {
  "a.csv": WRITERS.csv(table(ids, () => 1)),
  "b.csv": WRITERS.csv(table(ids.filter((id) => id % 10 !== 1).reverse(), (id) => 1 + (id % 2))),
};
const EXACT = { before: ROWS, after: 27_000, added: 0, removed: 3000, changed: 12_000 };
const within = async (heldBytes, more) =>
  diffRows(await pairOf(reversed), { keys: [], limits: { ...DIFF_LIMITS, heldBytes, ...more } });

test("rows that do not fit are matched in several passes, exactly", async () => {
  for (const more of [{ passes: 50 }, { passes: 50, hashedRows: 10 }])
    expect(await within(3_000_000, more)).toMatchObject({ sampleRate: 1, rows: EXACT });
});

test("past the last pass, one key in several is compared", async () => {
  const { sampleRate, rows } = await within(600_000);
  expect(sampleRate).toBeGreaterThan(DIFF_LIMITS.passes);
  expect(rows).toMatchObject({ ...EXACT, changed: expect.any(Number) });
  expect(Math.abs(rows.changed / EXACT.changed - 1)).toBeLessThan(0.15);
});

test("rows that come and go take no room, and new ids in another order are found", async () => {
  const limits = { ...DIFF_LIMITS, heldBytes: 100_000, passes: 1 };
  const others = ids.map((id) => id + ROWS);
  const replaced = await pairOf({ "a.csv": reversed["a.csv"], "b.csv": WRITERS.csv(table(others, () => 1)) });
  expect(await diffRows(replaced, { keys: [], limits })).toMatchObject({
    sampleRate: 1,
    rows: { added: ROWS, removed: ROWS },
  });
  const renumbered = WRITERS.csv({ ...table(ids.toReversed(), () => 1), id: others });
  const diff = await diffRows(await pairOf({ "a.csv": reversed["a.csv"], "b.csv": renumbered }), { keys: [] });
  expect(diff).toMatchObject({ isKeyRewritten: true, rows: { added: 0, removed: 0, changed: ROWS } });
});

test("row groups and columns of Parquet with equal bytes are not decoded", async () => {
  const file = (value) => WRITERS.parquet(table(ids, value), { rowGroupSize: 10_000 });
  const pair = await pairOf({ "a.parquet": file(() => 1), "b.parquet": file((id) => (id === 12_345 ? 2 : 1)) });
  const decoded = new Set();
  const { rows } = pair.after;
  pair.after.rows = {
    ...rows,
    async *batches(...args) {
      for await (const batch of rows.batches(...args)) {
        const noted = (read) => (index, picked) =>
          decoded.add(`${Math.floor(batch.firstRow / 10_000)} ${index}`) && read(index, picked);
        yield { ...batch, column: noted(batch.column), coded: noted(batch.coded) };
      }
    },
  };
  const diff = await diffRows(pair, { keys: [] });
  expect([diff.rows.changed, diff.tally.columns[2].first[0].row, [...decoded]]).toEqual([1, 12_345, ["1 0", "1 2"]]);
});
