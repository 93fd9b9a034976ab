// A large Parquet file is matched by the key that its first rows suggest, and profiled in the same reading.
import { expect, test } from "vitest";
import { gate, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { times, WRITERS } from "../support/tables.js";

const ROWS = 60_000;
const id = times(ROWS, (row) => row);
const town = times(ROWS, (row) => (row > 30_000 && row % 50 === 7 ? null : ["Alden", "Corby", "Derry"][row % 3]));
const people = times(ROWS, (row) => row % 977);
const edited = (values, edits) => values.map((value, row) => (row in edits ? edits[row] : value));
const parquet = (table) => WRITERS.parquet(table, { rowGroupSize: 25_000 });

async function diff(ending, before, after) {
  const files = { [`a.${ending}`]: before, [`b.${ending}`]: after };
  return gate(files).diff({ baseline: `a.${ending}`, target: `b.${ending}`, sample: true });
}

const BASE = { id, town, people };
const more = people.map((count) => count + 1);

test.each([
  ["cells change in every row group", BASE, { id, town: edited(town, { 3: null, 30000: "Egham" }), people: more }],
  ["a column comes and one goes", BASE, { id, kind: people.map((count) => `k${count % 4}`), people: more }],
  [
    "an id repeats only at the old version's end",
    { ...BASE, id: edited(id, { 59999: 5 }) },
    { id, town, people: more },
  ],
  ["an id repeats in the new version", BASE, { id: edited(id, { 59999: 5 }), town, people: more }],
  ["one row group differs", BASE, { ...BASE, town: edited(town, { 59000: "Egham" }) }],
  ["the rows are reversed", BASE, { id: id.toReversed(), town: town.toReversed(), people: more.toReversed() }],
])("when %s, it is told as for Arrow, which is read twice", async (_, before, after) => {
  const told = ({ changes: [{ key, rows, columns, inexact }], rows: findings, datasets }) => ({
    ...{ key, rows, columns, inexact, coverage: datasets[0].values },
    drifts: findings.filter((row) => row.drift_status === "VALUE_DRIFT").map(({ detail }) => detail),
  });
  const expected = told(await diff("arrow", WRITERS.arrow(before), WRITERS.arrow(after)));
  expect(expected.columns).not.toEqual([]);
  expect(told(await diff("parquet", parquet(before), parquet(after)))).toEqual(expected);
});

test("damage in its rows is laid to the file that has it, and a repair passes", async () => {
  const sound = parquet(BASE);
  const damaged = Buffer.from(sound).fill(0, sound.length >> 1, (3 * sound.length) >> 2);
  expect(await diff("parquet", damaged, sound)).toMatchObject({ code: 2, errors: [{ file: "a.parquet" }] });
  expect(await diff("parquet", sound, damaged)).toMatchObject({ code: 2, errors: [{ file: "b.parquet" }] });
  const copies = gate({ "a/t.parquet": damaged, "b/t.parquet": damaged });
  expect((await copies.diff({ baseline: "a", target: "b" })).errors).toHaveLength(2);

  const repo = gated(repository({ "data/t.parquet": damaged }));
  repo.commit({ "data/t.parquet": sound });
  expect(await repo.check({ base: "HEAD~1" })).toMatchObject({ code: 0, changes: [{ inexact: "footer" }] });
  repo.commit({ "data/t.parquet": damaged });
  expect(await repo.check({ base: "HEAD~1" })).toMatchObject({ code: 2, errors: [{ file: "data/t.parquet" }] });
});
