import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, test } from "vitest";
import { built } from "../support/built.js";
import { csv, gate, jsonl } from "../support/gate.js";
import { repository } from "../support/git.js";
import { contract, fixture, project } from "../support/project.js";

const column = (name, type, more) => ({ name, type, ...more });
const ID = column("id", "Int64", { unique: true });

/** "unique id 2 data/b.csv:3" */
const violations = ({ rows }) =>
  rows
    .filter(({ constraint }) => constraint)
    .map(({ excused, constraint, column_name, violations, files, line }) =>
      [excused?.by, constraint, column_name, violations, files + (line ? `:${line}` : "")].filter(Boolean).join(" "),
    )
    .sort();

const shop = (orders, towns = {}) => ({
  version: 1,
  datasets: {
    orders: { files: ["orders/*.csv"], columns: [ID, column("town", "Utf8", { references: "towns.name" })], ...orders },
    towns: { files: ["towns/*.csv"], columns: [column("name", "Utf8")], ...towns },
  },
});

test("each row is held to its column's constraints, as the reader understands its values", async () => {
  const columns = [
    column("state", "Utf8", { values: ["open", "won't ship", 7] }),
    column("total", "Float64", { min: 0, max: 1000.55, values: [0, 2.5, 1000.55, 1001, -0.01] }),
    column("at", "Timestamp(us)", { min: "2026-01-01T09:00", max: "2026-01-31" }),
    column("sku", "Utf8", { pattern: "^[A-Z]-\\d$" }),
    column("day", "Int64", { max: 5 }),
  ];
  const data = csv(
    "state;total;at;sku",
    "open;2,50;2026-01-31 23:59:59;A-1",
    "won't ship;1000,55;2026-01-01 09:00:00;NA",
    ";;;",
    "7;0;2026-01-01 08:59:59;B-2",
    "Open;-0,01;2026-02-01 00:00:00;B-22",
    "lost;1001;;b-2",
  );
  const repo = built(project({ "driftgate.json": contract(columns), "data/day=5/a.csv": data }));
  const report = await repo.check();
  expect(report.errors).toEqual([]);
  expect(violations(report).map((text) => text.replace("data/day=5/a.csv", ""))).toEqual([
    "max at 1 :6",
    "max total 1 :7",
    "min at 1 :5",
    "min total 1 :6",
    "pattern sku 2 :6",
    "values state 2 :6",
  ]);
  const [flagged] = report.rows.find(({ constraint }) => constraint === "values").flagged_files;
  expect(parse(repo.read(flagged), { columns: true })).toMatchObject([
    { state: "Open", day: "5", source_line: "6" },
    { state: "lost", source_line: "7" },
  ]);
  expect(JSON.stringify(report.rows)).not.toContain("lost");
});

describe("across files", () => {
  const parquet = new Uint8Array(
    parquetWriteBuffer({
      columnData: [
        { name: "id", type: "INT64", data: [4n, 9007199254740993n] },
        { name: "size", type: "DOUBLE", data: [1.5, 7] },
      ],
    }),
  );
  const FILES = {
    "driftgate.json": contract([ID, column("size", "Float64")], { key: ["size", "id"], minRows: 12 }),
    "data/1.csv": csv("id,size", "1,1.50", "2,2.25", ",3.00"),
    "data/2.csv": csv("id,size", "9007199254740992,1.50", "4,1.50", ",3.25"),
    "data/3.jsonl": jsonl({ id: 5, size: 1 }, { id: 1, size: 1.5 }, { id: 5, size: 2 }),
    "data/4.parquet": parquet,
  };

  test("a repeat is found in any format, and blamed on the later row", async () => {
    const report = await built(project(FILES)).check();
    expect(violations(report)).toEqual([
      "key 4 data/1.csv,data/2.csv,data/3.jsonl,data/4.parquet:4",
      "minRows data/1.csv",
      "unique id 3 data/3.jsonl,data/4.parquet:2",
    ]);
    expect(report.rows.find(({ constraint }) => constraint === "unique").detail).toContain("in data/1.csv too");
  });

  test("a file that is named is held to all the others", async () => {
    expect(violations(await built(project(FILES)).check({ files: ["data/2.csv"] }))).toContain(
      "unique id 1 data/2.csv:3",
    );
  });

  test("shards merge into the unsharded report", async () => {
    const repo = built(project(FILES));
    for (const shard of [1, 2, 3]) repo.write({ [`.shards/${shard}.json`]: await repo.check({ shard: `${shard}/3` }) });
    const [merged, whole] = [
      await repo.merge({ files: [1, 2, 3].map((n) => `.shards/${n}.json`) }),
      await repo.check(),
    ];
    expect(JSON.parse(JSON.stringify(merged.rows))).toEqual(whole.rows);
  });
});

test("a change to a referenced dataset rechecks the others, and only what the base had is excused", async () => {
  const repo = built(
    repository({
      "driftgate.json": shop(),
      "orders/a.csv": csv("id,town", "1,Alden", "2,Corby", "3,Nowhere", "4,"),
      "towns/a.csv": csv("name", "Alden"),
      "towns/b.csv": csv("name", "Corby"),
    }),
  );
  repo.commit({ "towns/a.csv": csv("name", "Alden", "Elgin") });
  expect(violations(await repo.check({ base: "HEAD~1" }))).toEqual(["base references town 1 orders/a.csv:4"]);
  repo.remove("towns/b.csv");
  repo.commit({ "orders/0.csv": csv("id,town", "4,Alden") });
  expect(violations(await repo.check({ base: "HEAD~1" }))).toEqual([
    "references town 2 orders/a.csv:3",
    "unique id 1 orders/a.csv:5",
  ]);
});

test("a change that touches neither a dataset nor what it refers to leaves its rows unread, and its waivers alone", async () => {
  const waivers = [{ change: "CONSTRAINT_VIOLATION", constraint: "unique", column: "id", reason: "known" }];
  const files = { "data/a.csv": csv("id", 1, 1), "notes.txt": "a" };
  const repo = built(repository({ "driftgate.json": contract([ID], { waivers }), ...files }));
  repo.commit({ "notes.txt": "b" });
  const { code, rows } = await repo.check({ base: "HEAD~1" });
  expect([code, rows, repo.has(".driftgate/flagged")]).toEqual([0, [], false]);
  expect(await repo.check({ base: "HEAD~1", failOnExisting: true })).toMatchObject({
    rows: [{ constraint: "unique" }],
  });
});

test("a new constraint that old rows break fails", async () => {
  const repo = built(repository({ "driftgate.json": contract({ id: "Int64" }), "data/a.csv": csv("id", 1, 1) }));
  repo.commit({ "driftgate.json": contract([ID]) });
  expect(await repo.check({ base: "HEAD~1" })).toMatchObject({ code: 1 });
});

test.each([
  ["cannot read the orc format", [ID], {}, { "data/a.orc": readFileSync(fixture("declared/orders.orc")) }],
  ["headerOnly", [ID], { headerOnly: true }],
  ["not valid in RE2", [column("id", "Int64", { pattern: "(?=1)" })]],
  ['Set "dateFormat"', [column("day", "Date32", { min: "2026-01-01" })]],
])("a constraint that cannot run is an error: %s", async (reason, columns, more, files) => {
  const data = files ?? { "data/a.csv": csv("id,day", "1,01/02/2026") };
  const { code, errors } = await built(project({ "driftgate.json": contract(columns, more), ...data })).check();
  expect([code, errors[0].reason]).toEqual([2, expect.stringContaining(reason)]);
});

test.each([
  ['Did you mean "orders.id"?', column("id", "Int64", { references: "order.id" })],
  ["must be a number", column("id", "Int64", { values: ["1); --"] })],
  ["must be a date", column("id", "Date32", { min: "2026-02-30" })],
  ["is for numbers, dates and times", column("id", "Utf8", { max: 3 })],
  ['is above "max"', column("id", "Int64", { min: 10, max: "9" })],
  ["Put it in double quotes", column("id", "Int64", { max: 2 ** 60 })],
  ["only for a top-level column", column("id", "Struct", { fields: [ID] })],
  ["not one of the columns", column("number", "Int64")],
])("the contract is refused: %s", async (reason, only) => {
  const { errors } = await gate({ "driftgate.json": contract([only], { key: ["id"] }) }).check();
  expect(errors[0].reason).toContain(reason);
});

test("loosening a constraint weakens the contract, adding a label is additive, and tightening is silent", async () => {
  const terms = (id, state, more) => contract([column("id", "Int64", id), column("state", "Utf8", state)], more);
  const strict = terms(
    { unique: true, min: 1, max: 9, references: "orders.id" },
    { values: ["a"], pattern: "a" },
    { key: ["id"], minRows: 2 },
  );
  const loose = terms({ min: 0 }, { values: ["a", "b"], pattern: "." }, { key: ["id", "state"], minRows: 1 });
  const repo = built(
    repository({
      "driftgate.json": terms({ min: 0 }, { values: ["a", "b"] }),
      "data/a.csv": csv("id,state", "1,a", "2,a"),
    }),
  );
  repo.commit({ "driftgate.json": strict });
  expect((await repo.check({ base: "HEAD~1" })).rows).toEqual([]);
  repo.commit({ "driftgate.json": loose });
  const { rows } = await repo.check({ base: "HEAD~1" });
  expect(rows.map(({ severity, drift_status, setting }) => `${setting} ${severity} ${drift_status}`).sort()).toEqual(
    ["key", "max", "min", "minRows", "pattern", "references", "unique", "values"].map(
      (key) => `${key} ${key === "values" ? "additive" : "breaking"} CONTRACT_WEAKENED`,
    ),
  );
});

test("`init --constraints` proposes what the data supports, and `check` then passes", async () => {
  const orders = Array.from({ length: 30 }, (_, n) =>
    [n, ["Alden", "Corby"][n % 2], ["open", "paid"][n % 2], n * 1.5, n - 9, `AB-${n + 10}`].join(),
  );
  const repo = built(
    project({
      "orders.csv": csv("order_id,town,state,total,change,ticket", ...orders),
      "towns.csv": csv("name,size", ...["Alden", "Brok", "Corby", "Dunmore", "Elgin"].map((name, n) => `${name},${n}`)),
    }),
  );
  expect((await repo.init({ constraints: true })).updates.join()).toContain("for review");
  const { datasets } = repo.terms();
  expect(datasets.orders.columns.map(({ name: _, type: __, ...constraints }) => constraints)).toEqual([
    { unique: true },
    { references: "towns.name" },
    { values: ["open", "paid"] },
    { min: 0 },
    {},
    { pattern: "^[A-Z]{2}-[0-9]{2}$" },
  ]);
  expect(datasets.towns.columns[1]).toEqual({ name: "size", type: "Int64" });
  expect(await repo.check()).toMatchObject({ code: 0, rows: [] });
});

describe("a waiver covers the rows that were shown", () => {
  const TOTAL = column("total", "Float64");
  test.each([
    ["rule", 1, [TOTAL], { rules: [{ name: "sign", sql: "from data where total < 0" }] }],
    ["constraint", 60, [{ ...TOTAL, min: 0 }], {}],
  ])("of a %s, with %i of them", async (_, count, columns, more) => {
    const bad = Array.from({ length: count }, (_, n) => `-${n + 1}.5`);
    const repo = built(project({ "driftgate.json": contract(columns, more), "data/a.csv": csv("total", ...bad) }));
    const [{ waiver }] = (await repo.check()).rows;
    const codeWith = async (waived, ...lines) =>
      (
        await repo
          .write({
            "driftgate.json": contract(columns, { ...more, waivers: [waived] }),
            "data/a.csv": csv("total", ...lines),
          })
          .check()
      ).code;
    // Contracts store fingerprints, so they must never change.
    expect(waiver.rows).toEqual([count === 1 ? "7690ecffdf3a" : "all-60-17a2529c385e"]);
    expect(await codeWith(waiver, "0.125", ...bad.toReversed())).toBe(0);
    expect(await codeWith(waiver, ...bad, bad[0])).toBe(1);
    expect(await codeWith(waiver, "-99", ...bad.slice(1))).toBe(1);
    expect(await codeWith({ ...waiver, rows: undefined }, ...bad, "-99")).toBe(0);
  });
});

test("`accept` waives the rows of a change, and a later bad row fails again", async () => {
  const repo = built(repository({ "driftgate.json": contract([ID]), "data/a.csv": csv("id", 1, 2) }));
  repo.commit({ "data/a.csv": csv("id", 1, 2, 2) });
  expect(await repo.accept({ base: "HEAD~1", reason: "known" })).toMatchObject({ code: 0 });
  expect(repo.terms().datasets.orders.waivers).toMatchObject([{ constraint: "unique", column: "id" }]);
  expect(await repo.check()).toMatchObject({ code: 0 });
  repo.commit({ "data/a.csv": csv("id", 1, 2, 2, 2) });
  expect(violations(await repo.check({ base: "HEAD~1" }))).toEqual(["unique id 2 data/a.csv:4"]);
});

test.each(["lake/", ""])("intake holds an arrival to the lake, and to what the same run promotes: %j", async (root) => {
  const repo = project({
    "driftgate.json": shop({ files: [`${root}orders/*.csv`] }, { files: [`${root}towns/*.csv`] }),
    "lake/orders/old.csv": csv("id,town", "1,Alden", "1,Alden"),
    "lake/towns/old.csv": csv("name", "Alden"),
    "in/orders/a.csv": csv("id,town", "2,Corby"),
    "in/orders/b.csv": csv("id,town", "3,Alden", "2,Alden"),
    "in/orders/c.csv": csv("id,town", "3,Alden"),
    "in/orders/d.csv": csv("id,town", "1,Alden"),
    "in/orders/e.csv": csv("id,town", "5,Nowhere"),
    "in/orders/old.csv": csv("id,town", "1,Alden", "1,Alden"),
    "in/towns/new.csv": csv("name", "Corby"),
  });
  const places = ["--from", "in", "--promote-to", "lake", "--quarantine-to", "held", "--audit-to", "audit"];
  const { json } = await repo.json(["intake", ...places, "--settle", "0"]);
  expect(json.errors).toEqual([]);
  expect(violations(json).join()).toMatch(/references town 1 in.orders.e.csv:2,unique id/);
  const promoted = json.intake.files.filter(({ outcome }) => outcome === "Promoted").map(({ file }) => file);
  expect(promoted.sort()).toEqual(["in/orders/a.csv", "in/orders/c.csv", "in/orders/old.csv", "in/towns/new.csv"]);
});

test("a corrected file repeats no key of the file that it replaces, but does if both are kept", async () => {
  const outcome = async (policy) => {
    const files = { "driftgate.json": contract([ID]), "data/a.csv": csv("id", 1), "in/a.csv": csv("id", 1, 2) };
    const places = ["--from", "in", "--promote-to", "data", "--quarantine-to", "held", "--audit-to", "audit"];
    const { json } = await project(files).json(["intake", ...places, "--settle", "0", "--on-collision", policy]);
    return json.intake.files[0].outcome;
  };
  expect([await outcome("replace"), await outcome("keep")]).toEqual(["Promoted", "Blocked"]);
});

test("a constraint and a rule that flag the same rows give them the same fingerprints, as stored waivers need", async () => {
  const items = [
    { n: 1.5, tags: ["a b", "it's", "", null] },
    { n: 2, tags: [] },
  ];
  const row = { id: -1, price: 1e-7, day: "2026-01-31", at: "2026-01-31T01:02:03.5+02:00", note: 'a\u001f"é', items };
  const repo = built(project({ "data/a.jsonl": jsonl(row, { ...row, id: 1, price: 2 }) }));
  await repo.init();
  const written = JSON.parse(repo.read("driftgate.json"));
  const [dataset] = Object.values(written.datasets);
  dataset.columns[0].min = 0;
  dataset.rules = [{ name: "positive", sql: "from data where id < 0" }];
  repo.write({ "driftgate.json": written });
  const [first, second] = (await repo.check()).rows.map(({ fingerprints }) => fingerprints);
  expect(first).toHaveLength(1);
  expect(first).toEqual(second);
});
