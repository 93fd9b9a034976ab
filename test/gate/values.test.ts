import { describe, expect, test } from "vitest";
import { withoutValues } from "../../src/model/report/masking.js";
import { scope } from "../../src/output/render/headline.js";
import { explain } from "../../src/output/render/wording.js";
import { gate, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { landing } from "../support/intake.js";
import { contract } from "../support/project.js";
import { times, WRITERS } from "../support/tables.js";
import { ranged, serve } from "../support/web.js";

const STATUSES = ["placed", "shipped", "returned"];

/** Sixty orders of one day, with any column replaced. */
const orders = (day = 0, changes = {}, rows = 60) => {
  const usual = {
    id: (row) => 100 * day + row + 1,
    status: (row) => STATUSES[row % 3],
    town: (row) => `town ${row % 6}`,
    amount: (row) => 10.25 + ((row * 37 + day) % 61),
  };
  return Object.fromEntries(Object.entries({ ...usual, ...changes }).map(([name, make]) => [name, times(rows, make)]));
};

const DRIFTS = {
  "key id": (day) => orders(day, { id: (row) => 100 * day + (row % 58) + 1 }),
  "label status": (day) => orders(day, { status: (row) => ["placed", "shipped", "sent back"][row % 3] }),
  "scale amount": (day) => orders(day, { amount: (row) => 10_250.5 + 1000 * ((row * 37 + day) % 61) }),
  "nulls town": (day) => orders(day, { town: (row) => (row < 30 ? `town ${row % 6}` : null) }),
  rows: (day) => orders(day, {}, 9),
};

const drifts = ({ rows, errors }) => [
  ...errors,
  ...rows.map((row) =>
    [row.drift_status.replace("VALUE_DRIFT", ""), row.aspect, row.column_name].filter(Boolean).join(" "),
  ),
];
const days = (path, ...numbers) => Object.fromEntries(numbers.map((day) => [path(day), WRITERS.csv(orders(day))]));
const daily = (day) => `data/2026-03-${String(day).padStart(2, "0")}.csv`;

test.each(Object.keys(WRITERS))("diff finds every aspect in %s, and nothing when rows are added", async (format) => {
  const files = {
    old: orders(),
    grown: orders(0, {}, 90),
    ...Object.fromEntries(Object.values(DRIFTS).map((make, at) => [at, make(0)])),
  };
  const folder = gate(
    Object.fromEntries(Object.entries(files).map(([name, table]) => [`${name}.${format}`, WRITERS[format](table)])),
  );
  const against = async (name) => drifts(await folder.diff({ files: [`old.${format}`, `${name}.${format}`] }));
  for (const [at, expected] of Object.keys(DRIFTS).entries()) expect(await against(at)).toEqual([expected]);
  expect(await against("grown")).toEqual([]);
});

describe.each(Object.entries(DRIFTS))("%s", (expected, make) => {
  test("in a new file of a series: without a contract, with one, and by diff --previous", async () => {
    const repo = gated(repository(days(daily, 1, 2, 3, 4)));
    repo.write({ [daily(5)]: WRITERS.csv(make(5)) });
    repo.git("add", "--all");
    expect(drifts(await repo.check({ base: "HEAD" }))).toEqual([expected]);
    expect(drifts(await repo.diff({ previous: "data" }))).toEqual([expected]);
    await repo.init();
    expect(drifts(await repo.check({ base: "HEAD" })).filter((found) => found !== "NEW_DATASET")).toEqual([expected]);
  });
});

test("values: off and severity silence a finding, and severity raises one", async () => {
  const folder = gate({ "a.csv": WRITERS.csv(orders()), "b.csv": WRITERS.csv(DRIFTS["key id"](0)) });
  const diff = (settings) => folder.diff({ files: ["a.csv", "b.csv"], ...settings });
  expect((await diff({})).code).toBe(0);
  expect((await diff({ values: "off" })).rows).toEqual([]);
  expect((await diff({ severity: ["VALUE_DRIFT.key=off"] })).rows).toEqual([]);
  expect((await diff({ severity: ["VALUE_DRIFT.key=breaking"] })).code).toBe(1);
});

test("a gap is found among new files too, and files that come together leave none", async () => {
  const repo = gated(repository(days(daily, 1, 2, 3, 4)));
  repo.write(days(daily, 5, 6, 9));
  repo.git("add", "--all");
  for (const report of [await repo.check({ base: "HEAD" }), await repo.diff({ previous: "data" })]) {
    expect(report.rows).toMatchObject([{ aspect: "gap", files: [daily(9)] }]);
  }
});

test("a file that holds no table still fills its step", async () => {
  const at = (day) => daily(day).replace(".csv", ".json");
  const list = JSON.stringify(times(9, (id) => ({ id, name: `n${id}` })));
  const repo = gated(repository({ [at(1)]: list, [at(2)]: list, [at(3)]: list, [at(4)]: '{"closed": true}' }));
  repo.write({ [at(5)]: list }).git("add", "--all");
  expect(drifts(await repo.check({ base: "HEAD" }))).toEqual([]);
});

describe("diff --previous takes a partition's files together", () => {
  const partition = (day, ...regions) =>
    Object.fromEntries(
      regions.map((region) => [`t/day=2026-03-0${day}/region=${region}/part-0.csv`, WRITERS.csv(orders(day))]),
    );
  const history = {
    ...partition(1, "eu", "us", "jp"),
    ...partition(2, "eu", "us", "jp"),
    ...partition(3, "eu", "us", "jp"),
  };

  test("a sub-partition is lost", async () => {
    const { rows } = await gate({ ...history, ...partition(4, "eu", "us") }).diff({ previous: "t" });
    expect(rows).toMatchObject([{ aspect: "gap", from: "region=jp" }]);
  });

  test("one short part loses no rows", async () => {
    const short = { "t/day=2026-03-04/region=us/part-1.csv": WRITERS.csv(orders(9, {}, 2)) };
    expect(
      (await gate({ ...history, ...partition(4, "eu", "us", "jp"), ...short }).diff({ previous: "t" })).rows,
    ).toEqual([]);
  });
});

test("files with one drift share a row whatever their figures, and shards merge into the same report", async () => {
  const repo = gated(repository(days(daily, 1, 2, 3, 4)));
  await repo.init();
  repo.commit();
  for (const day of [4, 5, 6, 8])
    repo.write({ [daily(day)]: WRITERS.csv(orders(day, { id: (row) => row % (50 + day) })) });
  repo.git("add", "--all");
  const whole = await repo.check({ base: "HEAD" });
  expect(whole.rows.map(({ aspect, files }) => [aspect, files.length]).sort()).toEqual([
    ["gap", 1],
    ["ids", 1],
    ["key", 4],
  ]);
  const files = times(3, (at) => `.shards/${at}.json`);
  for (const [at, report] of files.entries()) await repo.check({ base: "HEAD", shard: `${at + 1}/3`, report });
  const { rows, datasets, changes } = await repo.merge({ files });
  expect(changes.map(({ status }) => status)).toEqual(["edited", "added", "added", "added"]);
  expect({ rows, datasets, changes }).toEqual({ rows: whole.rows, datasets: whole.datasets, changes: whole.changes });
});

test("a remote Parquet file costs its footer, and the report says so", async () => {
  const file = (changes) =>
    WRITERS.parquet(orders(0, { note: (row) => `${row * 7919} ${Math.sqrt(row)}`, ...changes }, 20_000));
  const files = {
    "/a.parquet": file({}),
    "/b.parquet": file({ id: (row) => row >> 1, town: (row) => (row % 2 ? "x" : null) }),
  };
  const server = await serve((request) => ranged(request, files[request.url]));
  const diff = (values) => gate({}).diff({ files: Object.keys(files).map((path) => server.url + path), values });
  const [none, footer, all] = [await diff("off"), await diff("auto"), await diff("all")];
  expect([drifts(footer), footer.datasets[0].values, footer.bytes_read]).toEqual([
    ["nulls town"],
    "footer",
    none.bytes_read,
  ]);
  expect(scope(footer)).toContain("only by the statistics in a footer");
  expect(drifts(all)).toContain("key id");
  expect(all.datasets[0].values).toBeUndefined();
});

describe("intake compares an arrival with the files that were promoted last", () => {
  const columns = { id: "Int64", status: "Utf8", town: "Utf8", amount: "Float64" };
  const landed = (day) => daily(day).replace("data", "in");
  const place = (files) => landing({ "driftgate.json": contract(columns), ...files });

  test("a warning lets it through, and files that arrive together leave no gap", async () => {
    const arrivals = { ...days(landed, 5, 9), [landed(6)]: WRITERS.csv(DRIFTS["label status"](6)) };
    const { json: report } = await place({ ...days(daily, 1, 2, 3, 4), ...arrivals }).intake();
    expect(report.rows.map(({ aspect, files }) => `${aspect} ${files}`).sort()).toEqual([
      `gap ${landed(9)}`,
      `label ${landed(6)}`,
    ]);
    expect(report.intake.files.map(({ outcome }) => outcome)).toEqual(["Promoted", "Promoted", "Promoted"]);
  });

  test("a copy and keys that come again are found as in a pull request, and so is a pattern in a replacement", async () => {
    const overlapping = WRITERS.csv(orders(6, { id: (row) => 350 + row }));
    const arrivals = { [landed(5)]: WRITERS.csv(orders(2)).replaceAll("placed", '"placed"'), [landed(6)]: overlapping };
    const found = [];
    for (const [path, content] of Object.entries(arrivals)) {
      const { json } = await place({ ...days(daily, 1, 2, 3, 4), [path]: content }).intake();
      found.push(...json.rows.map(({ aspect }) => aspect));
    }
    const halved = WRITERS.csv(orders(4, { amount: (row) => orders(4).amount[row] / 2 }));
    const { json } = await place({ ...days(daily, 1, 2, 3, 4), [landed(4)]: halved }).intake([
      "--on-collision",
      "replace",
    ]);
    expect([...found, ...json.rows.flatMap(({ aspect }) => aspect ?? [])].sort()).toEqual([
      "copy",
      "gap",
      "key",
      "scale",
    ]);
  });

  test("a finding that is raised blocks it, though it has the name of the last", async () => {
    const files = { "data/orders.csv": WRITERS.csv(orders()), "in/orders.csv": WRITERS.csv(DRIFTS["key id"](1)) };
    const { json: report } = await place(files).intake(["--severity", "VALUE_DRIFT.key=breaking"]);
    expect(report.intake.files).toMatchObject([
      { outcome: "Blocked", reason: expect.stringContaining("VALUE_DRIFT id") },
    ]);
  });
});

test("a file large enough for the second thread gives the same findings", async () => {
  const row = (id, status) => `${id},${status},${"x".repeat(id === 70_000 ? 400_000 : 250)}\n`;
  const file = (status) => `id,status,note\n${times(100_000, (id) => row(id, id % 2 ? "placed" : status)).join("")}`;
  const folder = gate({ "a.csv": file('"a ""b"""'), "b.csv": file("c") + row(17, "c") });
  const { json } = await folder.json(["diff", "a.csv", "b.csv"]);
  expect(json.rows).toMatchObject([
    { value: "17", line: 100_002 },
    { from: 'a "b"', to: "c" },
  ]);
  // In this process there is no worker's file, so one thread does it all.
  expect(json.rows).toEqual((await folder.diff({ files: ["a.csv", "b.csv"] })).rows);
});

test.each([
  ["has lost its header", (text) => text.slice(text.indexOf("\n") + 1)],
  ["has a column that only the old version can tell the type of", (text) => text.replaceAll(",0.5,", ",1.500,")],
  ["is cut short", (text) => text.slice(0, -262)],
  ["is no CSV", (text) => `<html>${text}`],
])("a file that the second thread has read is read again if it %s", async (_, edit) => {
  const text = `id,share,note\n${times(100_000, (id) => `${id},0.5,${"x".repeat(260)}\n`).join("")}`;
  const folder = gate({ "a.csv": text, "b.csv": edit(text) });
  const told = ({ rows, errors, changes }) => JSON.stringify({ rows, errors, changes });
  expect(told((await folder.json(["diff", "a.csv", "b.csv"])).json)).toBe(
    told(await folder.diff({ files: ["a.csv", "b.csv"] })),
  );
});

test("alerts and tickets are given no label", async () => {
  const folder = gate({ "a.csv": WRITERS.csv(orders()), "b.csv": WRITERS.csv(DRIFTS["label status"](0)) });
  const report = await folder.diff({ files: ["a.csv", "b.csv"] });
  expect(report.rows).toMatchObject([{ from: "returned", to: "sent back" }]);
  expect(explain(report.rows[0])).toContain('"returned" may now be "sent back".');
  expect(JSON.stringify(withoutValues(report))).not.toMatch(/returned|sent back/);
});
