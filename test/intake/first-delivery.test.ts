import { expect, test } from "vitest";
import { intake } from "../../src/index.js";
import { gated } from "../support/gate.js";
import { COLUMNS, GOOD, landing } from "../support/intake.js";
import { parquet } from "../support/parquet.js";
import { CLEAN_ENV } from "../support/project.js";

const PLACES = { from: "in", promoteTo: "data", quarantineTo: "held", settle: 0, env: CLEAN_ENV };

/** Gives a way to land files and take them in, in this process. */
function lake(settings, files, more) {
  const repo = gated(landing({ "in/.keep": "", ...files }, more));
  const deliver = async (landed, other = {}) => {
    repo.write(Object.fromEntries(Object.entries(landed).map(([path, text]) => [`in/${path}`, text])));
    const report = await intake({ ...PLACES, ...settings, ...other, workingDirectory: repo.dir });
    return { ...report, outcomes: report.intake.files.map(({ outcome }) => outcome) };
  };
  return { repo, deliver, columnsOf: (name) => repo.terms().datasets[name].columns };
}

test("--register leaves room for fractions, but not in an id or a declared type", async () => {
  const { repo, deliver, columnsOf } = lake({ register: true });
  repo.remove("driftgate.json");
  await deliver({
    "sales/1.csv": "id,userId,paid,card\n1,2,3,4111111111111111\n",
    "events/1.jsonl": '{"order":{"price":2}}\n',
    "counts/1.parquet": parquet({ n: "Int64" }),
  });
  expect(columnsOf("sales").map(({ type }) => type)).toEqual(["Int64", "Int64", "Float64", "Int64"]);
  expect(columnsOf("counts")).toMatchObject([{ type: "Int64" }]);
  const second = await deliver({
    "sales/2.csv": "id,userId,paid,card\n2,2,2.5,4111111111111111\n",
    "events/2.jsonl": '{"order":{"price":2.5}}\n',
  });
  expect([second.outcomes, second.rows, (await repo.check()).found]).toEqual([["Promoted", "Promoted"], [], []]);
  expect((await deliver({ "sales/3.csv": "id,userId,paid,card\n3,2,free,4111111111111111\n" })).outcomes).toEqual([
    "Blocked",
  ]);
});

test.each([
  ["data/orders_*.csv", "ordres_2026-12-09.csv", GOOD, "Blocked"],
  ["data/orders_*.csv", "export (3).csv", "ID,total,note\n1,2.5,x\n", "Blocked"],
  ["data/orders_*.csv", "users_2026-12-09.csv", "id,name\n1,x\n", "Promoted"],
  ["data/orders/2*.csv", "orders/notes.csv", "text\nx\n", "Blocked"],
  ["data/orders/*.csv", "order/2026-12-09.csv", GOOD, "Blocked"],
  ["data/orders/*.csv", "refunds/2026-12-09.csv", GOOD, "Promoted"],
  ["data/orders.csv", "orders (1).csv", GOOD, "Blocked"],
  ["data/orders.csv", "refunds.csv", GOOD, "Promoted"],
])("what --register makes, beside %s, of %s", async (pattern, path, text, outcome) => {
  const { repo, deliver } = lake({ register: true }, {}, { files: [pattern] });
  const [file] = (await deliver({ [path]: text })).intake.files;
  const isStray = outcome === "Blocked";
  expect([file.outcome, Object.keys(repo.terms().datasets).length]).toEqual([outcome, isStray ? 1 : 2]);
  expect(file.reason?.includes("misnamed file of orders") ?? false).toBe(isStray);
});

test("--evolve is as careful with a nested field, and with a column's first values", async () => {
  const { repo, deliver, columnsOf } = lake({ register: true, evolve: true });
  repo.remove("driftgate.json");
  await deliver({ "events/1.jsonl": '{"fee":null,"order":{"id":1}}\n' });
  await deliver({ "events/2.jsonl": '{"fee":2,"order":{"id":2,"gift":{"cost":3}}}\n' });
  const gift = { name: "gift", type: "Struct", optional: true, fields: [{ name: "cost", type: "Float64" }] };
  expect(columnsOf("events")).toEqual([
    { name: "fee", type: "Float64" },
    { name: "order", type: "Struct", fields: [{ name: "id", type: "Int64" }, gift] },
  ]);
  expect([repo.terms().datasets.events.earlier, (await repo.check()).found]).toEqual([undefined, []]);
});

test("--evolve takes a column as optional, and expects it after five deliveries in a row", async () => {
  const columns = [
    ...Object.entries(COLUMNS).map(([name, type]) => ({ name, type })),
    { name: "memo", type: "Utf8", optional: true },
  ];
  const { repo, deliver, columnsOf } = lake({ evolve: true }, {}, { columns });
  const day = (n, hasTip, other?) =>
    deliver(
      { [`${n}.csv`]: hasTip ? `id,total,memo,tip\n${n},2.5,x,${hasTip}\n` : `id,total,memo\n${n},2.5,x\n` },
      other,
    );
  const optional = () => columnsOf("orders").flatMap((column) => (column.optional ? [column.name] : []));
  expect((await day(10, 1)).updates).toEqual(["orders: version 2: added tip (Float64)"]);
  for (const [n, tip] of [
    [11, 0],
    [12, 1.5],
    [13, 1],
    [14, 1],
    [15, 1],
  ]) {
    expect([(await day(n, tip)).outcomes, optional()]).toEqual([["Promoted"], ["memo", "tip"]]);
  }
  expect([(await day(16, 1)).updates, optional()]).toEqual([[expect.stringContaining("now expects tip")], ["memo"]]);
  expect([(await repo.check()).found, (await day(17, 0)).outcomes]).toEqual([[], ["Blocked"]]);
  const corrected = await deliver({ "11.csv": "id,total,memo\n11,9.5,x\n" }, { onCollision: "replace" });
  expect(corrected.outcomes).toEqual(["Promoted"]);
});
