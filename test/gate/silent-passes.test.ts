// Changes that could pass unseen, each as a kind.
import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { bookOf, grid } from "../formats/xlsx/books.js";
import { deltaLog } from "../pull-requests/support.js";
import { csv, gate, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { parquet } from "../support/parquet.js";
import { contract } from "../support/project.js";

const FULL = csv("id,total,day", "1,2.5,2026-01-01");
const SHORT = csv("id,total", "1,2.5");
const workbook = (sheets) =>
  bookOf(Object.fromEntries(Object.entries(sheets).map(([name, rows]) => [name, grid(...rows)])));
const BASE = { base: "HEAD" };
const each = (names, content) => Object.fromEntries(names.map((name) => [name, content]));
const breaks = ({ rows, errors }) => [
  ...rows
    .filter(({ severity }) => severity === "breaking")
    .map((row) => `${row.drift_status} ${row.column_name ?? row.setting ?? ""}`.trim()),
  ...errors.map(({ file }) => `error ${file}`),
];

/** The breaks with no contract, with the one that `init` wrote, and with both that and a base. */
async function everyWay(before, edit) {
  const repo = gated(repository(before));
  edit(repo);
  const found = [breaks(await repo.check(BASE))];
  const other = gated(repository(before));
  await other.init();
  other.commit();
  edit(other);
  return [...found, breaks(await other.check()), breaks(await other.check(BASE))];
}
const thrice = (...found) => [found, found, found];

describe("a hive key", () => {
  const days = each(["t/dt=2026-01-01/a.csv", "t/dt=2026-01-02/a.csv", "t/dt=2026-01-03/a.csv"], FULL);
  const KINDS = [
    ["renamed", "t/date=2026-01-04/a.csv", "DROPPED_COLUMN dt"],
    ["lost", "t/2026-01-04/a.csv", "DROPPED_COLUMN dt"],
    ["retyped", "t/dt=latest/a.csv", "DATA_TYPE_MUTATION dt"],
  ];

  test.each(KINDS)("that is %s fails check, scan and diff --previous", async (_, path, finding) => {
    expect(await everyWay(days, (repo) => repo.write({ [path]: FULL }))).toEqual(thrice(finding));
    const folder = gate({ ...days, [path]: FULL });
    expect(breaks(await folder.scan({ files: ["t"], recursive: true }))).toContain(finding);
    expect(breaks(await folder.diff({ previous: "t" }))).toEqual([finding]);
  });

  test("is recorded by init, and may be null, move into the file or gain another below it", async () => {
    const repo = gate(days);
    await repo.init();
    expect(repo.terms().datasets.t.partitions).toEqual([{ name: "dt", type: "Date32" }]);
    repo.write({
      "t/dt=__HIVE_DEFAULT_PARTITION__/a.csv": FULL,
      "t/2026-01-05/a.csv": csv("id,total,day,dt", "1,2.5,2026-01-01,2026-01-05"),
      "t/dt=2026-01-06/hour=3/a.csv": FULL,
    });
    expect((await repo.check()).found).toEqual(["additive NEW_COLUMN hour"]);
    expect([(await repo.update()).code, (await repo.check()).found]).toEqual([0, []]);
  });

  test("in the patterns of a contract that records none still holds", async () => {
    const terms = contract({ id: "Int64", total: "Float64", day: "Date32" }, { files: ["t/dt=*/*.csv"] });
    const repo = gate({ ...days, "driftgate.json": terms, "t/date=2026-01-04/a.csv": FULL });
    expect(breaks(await repo.check())).toEqual(["DROPPED_COLUMN dt"]);
  });

  test("on the way to a side of a diff is no part of it", async () => {
    const folder = gate({ ...days, "new.csv": FULL });
    expect((await folder.diff({ files: ["t/dt=2026-01-01/a.csv", "new.csv"] })).found).toEqual([]);
    expect((await folder.scan({ files: ["t/dt=2026-01-01/a.csv", "new.csv"] })).found).toEqual([]);
  });
});

describe("a series", () => {
  const days = each(["d/orders_2026-01-01.csv", "d/orders_2026-01-02.csv", "d/orders_2026-01-03.csv"], FULL);

  test.each([
    ["another format", { "d/orders_2026-01-04.parquet": parquet({ id: "Int64", total: "Float64" }) }],
    ["an ending in capitals", { "d/orders_2026-01-04.CSV": SHORT }],
    ["a name in capitals", { "d/Orders_2026-01-04.csv": SHORT }],
  ])("keeps a file with %s", async (_, files) => {
    expect(await everyWay(days, (repo) => repo.write(files))).toEqual(thrice("DROPPED_COLUMN day"));
  });

  test("does not take in an unrelated file of another format", async () => {
    const terms = contract({ id: "Int64", total: "Float64", day: "Date32" }, { files: ["d/*.csv", "e/*.parquet"] });
    const repo = gate({ ...days, "driftgate.json": terms, "d/users.parquet": parquet({ login: "Utf8" }) });
    repo.write({ "e/a.parquet": parquet({ id: "Int64", total: "Float64", day: "Date32" }) });
    expect((await repo.check()).found).toEqual(["notice UNCOVERED_FILE"]);
  });

  test("does not take in a day's metadata", async () => {
    const files = { "d/orders_2026-01-04.csv": FULL, "d/orders_2026-01-04.json": [{ rows: 1 }, { rows: 2 }] };
    expect(await everyWay(days, (repo) => repo.write(files))).toEqual(thrice());
  });

  test("under a folder's pattern must be data in every file", async () => {
    const files = {
      ...each(["e/2026-01-01.json", "e/2026-01-02.json"], [{ id: 1 }, { id: 2 }]),
      "e/2026-01-03.json": { error: "busy" },
    };
    const repo = gate({
      ...files,
      "e/2026-01-01.meta.json": { by: "job" },
      "driftgate.json": contract({ id: "Int64" }, { files: ["e"] }),
    });
    expect(breaks(await repo.check())).toEqual(["error e/2026-01-03.json"]);
  });

  test("of workbooks needs each of its sheets, whatever they are called", async () => {
    const [orders, returns] = [
      [
        ["id", "total"],
        [1, 2.5],
      ],
      [
        ["ticket", "why"],
        [1, "late"],
      ],
    ];
    const months = each(["m/2026-01.xlsx", "m/2026-02.xlsx"], workbook({ Orders: orders, Returns: returns }));
    const added = (sheets) =>
      gated(repository(months))
        .write({ "m/2026-03.xlsx": workbook(sheets) })
        .check(BASE);
    expect((await added({ Orders: orders })).rows).toMatchObject([
      { drift_status: "DROPPED_DATASET", files: ["m/2026-03.xlsx#Returns"] },
    ]);
    expect((await added({ March: orders, Returns: returns })).found).toEqual([]);
  });

  test("has moved on once its last two files agree", async () => {
    const next = (before) =>
      gated(repository({ ...days, ...before }))
        .write({ [`d/orders_2026-01-0${4 + Object.keys(before).length}.csv`]: SHORT })
        .check(BASE);
    expect((await next({ "d/orders_2026-01-04.csv": SHORT })).found).toEqual(["breaking DROPPED_COLUMN day"]);
    const twice = each(["d/orders_2026-01-04.csv", "d/orders_2026-01-05.csv"], SHORT);
    expect((await next(twice)).found).toEqual(["base DROPPED_COLUMN day"]);
  });
});

describe("a table that loses its log", () => {
  const table = { ...deltaLog(0, ["id"]), "data/table/part-00000.parquet": parquet({ id: "Utf8" }) };

  test("fails with and without a contract", async () => {
    expect(await everyWay(table, (repo) => repo.remove("data/table/_delta_log"))).toEqual(thrice("DROPPED_DATASET"));
  });

  test("fails against the base under a contract that does not record it", async () => {
    const repo = gated(repository({ ...table, "driftgate.json": contract({ id: "Utf8" }) }));
    repo.remove("data/table/_delta_log");
    expect(breaks(await repo.check(BASE))).toEqual(["DROPPED_DATASET"]);
  });
});

describe("a contract never checks less than none", () => {
  const terms = (more) => ({ "driftgate.json": contract({ id: "Int64", total: "Float64" }, more) });
  const before = {
    "data/2026-01.csv": FULL,
    "data/2026-02.csv": FULL,
    "other/users.csv": csv("login,mail", "a,b"),
    ...terms(),
  };
  const NO_MAIL = { "other/users.csv": csv("login", "a") };

  test.each([
    ["a new file lacks a column that it never learnt", { "data/2026-03.csv": SHORT }, ["DROPPED_COLUMN day"]],
    ["a file that it does not cover loses a column", NO_MAIL, ["DROPPED_COLUMN mail"]],
    [
      "that file is excluded in the same change",
      { ...NO_MAIL, ...terms({ files: ["data/**", "!other/**"] }) },
      ["CONTRACT_WEAKENED files"],
    ],
    ["an exclusion matches nothing yet", terms({ files: ["data/**", "!data/2027-*"] }), ["CONTRACT_WEAKENED files"]],
    [
      "a column becomes optional",
      terms({
        columns: [
          { name: "id", type: "Int64", optional: true },
          { name: "total", type: "Float64" },
        ],
      }),
      ["CONTRACT_WEAKENED id"],
    ],
    [
      "a finding is turned off",
      terms({ policy: { severity: { DROPPED_COLUMN: "off" } } }),
      ["CONTRACT_WEAKENED policy.severity"],
    ],
    ["a finding is raised", terms({ policy: { severity: { COLUMN_ORDER: "breaking" } } }), []],
    ["a file that the change leaves alone is excluded", terms({ files: ["data/**", "!other/**"] }), []],
    ["a pin changes nothing", terms({ delimiter: "," }), []],
  ])("when %s", async (_, files, found) => {
    expect(breaks(await gated(repository(before)).write(files).check(BASE))).toEqual(found);
  });

  test.each([[["data/*.xlsx", "!data/*.xlsx#R*"]], [["data/*.xlsx#Orders"]]])(
    "when a workbook moves out of %j",
    async (files) => {
      const book = (n) =>
        workbook({
          Orders: [
            ["id", "total"],
            [n, 2.5],
          ],
          Readme: [
            ["note", "by"],
            ["a", "b"],
          ],
        });
      const repo = gated(repository({ "data/a.xlsx": book(1), "data/b.xlsx": book(2), ...terms({ files }) }));
      repo
        .write({ "old/keep.txt": "", ...terms({ files: [...files, "data/a.xlsx#Orders"] }) })
        .git("mv", "data/b.xlsx", "old/b.xlsx");
      expect(breaks(await repo.check(BASE))).toEqual(["CONTRACT_WEAKENED files"]);
    },
  );
});

describe("nothing is skipped in silence", () => {
  test("a changed file that cannot be read yet is a notice, and the headline counts it", async () => {
    const repo = gated(repository({ "a.csv": FULL })).write({ "b.xls": "old workbook", "c.csv.bz2": "BZh" });
    expect((await repo.check(BASE)).rows.map(({ drift_status, files }) => [drift_status, files])).toEqual([
      ["UNCHECKED_FILE", ["b.xls"]],
      ["UNCHECKED_FILE", ["c.csv.bz2"]],
    ]);
    expect((await repo.cli(["check", "--base", "HEAD"])).stdout).toContain("No drift; 2 files not checked.");
  });

  test("a repaired file is not called new", async () => {
    const repo = gated(repository({ "a.parquet": "PAR1" })).write({ "a.parquet": parquet({ id: "Int32" }) });
    expect((await repo.check(BASE)).rows).toMatchObject([
      { drift_status: "UNCHECKED_FILE", detail: expect.stringContaining("old version") },
    ]);
  });

  test("a file that init could not read is a notice until it is repaired, and is then checked", async () => {
    const repo = gate({ ...each(["d/2026-01.csv", "d/2026-02.csv"], FULL), "d/2026-03.csv": "" });
    expect([(await repo.init()).code, await repo.check()]).toMatchObject([
      2,
      { code: 0, found: ["notice UNCHECKED_FILE"] },
    ]);
    expect(breaks(await repo.write({ "d/2026-03.csv": SHORT, "d/2026-04.csv": "" }).check())).toEqual([
      "DROPPED_COLUMN day",
      "error d/2026-04.csv",
    ]);
  });
});

describe("severity", () => {
  const moved = { "a.csv": FULL, "b.csv": csv("total,id", "2.5,1") };

  test.each([
    [["COLUMN_ORDER=breaking", "DROPPED_COLUMN: off"], ["breaking COLUMN_ORDER id"]],
    [{ DROPPED_COLUMN: "notice", COLUMN_ORDER: "off" }, ["notice DROPPED_COLUMN day"]],
    [['{"DROPPED_COLUMN": "warning"}'], ["warning DROPPED_COLUMN day", "warning COLUMN_ORDER id"]],
  ])("%j sets the levels", async (severity, found) => {
    expect((await gate(moved).diff({ files: ["a.csv", "b.csv"], severity })).found).toEqual(found);
  });

  test("of a dataset beats the run's", async () => {
    const terms = contract({ id: "Int64" }, { policy: { severity: { NEW_COLUMN: "breaking" } } });
    const report = await gate({ "data/a.csv": SHORT, "driftgate.json": terms }).check({ severity: ["NEW_COLUMN=off"] });
    expect(report.found).toEqual(["breaking NEW_COLUMN total"]);
  });

  test.each([
    ["DROPED_COLUMN=off", 'Did you mean "DROPPED_COLUMN"'],
    ["NEW_COLUMN=loud", "one of breaking"],
    ["{NEW", "not valid JSON"],
  ])("refuses %s", async (text, words) => {
    expect((await gate(moved).diff({ files: ["a.csv", "b.csv"], severity: [text] })).errors[0].reason).toContain(words);
  });
});

test("column_path tells a dotted name from a nested one", async () => {
  const folder = gate({ "a.jsonl": '{"a.b":1,"a":{"b":1,"c":1}}\n', "b.jsonl": '{"a":{"c":1}}\n' });
  const { rows } = await folder.diff({ files: ["a.jsonl", "b.jsonl"] });
  expect(rows.map(({ column_name, column_path }) => [column_name, column_path]).sort()).toEqual([
    ["a.b", ["a", "b"]],
    ["a.b", ["a.b"]],
  ]);
});

test("a table of very many variants is cut, and says so; the findings are all there", async () => {
  const files = Object.fromEntries(Array.from({ length: 600 }, (_, n) => [`d/${n}.csv`, csv(`id,own_${n}`, "1,2")]));
  const folder = gate(files);
  const { datasets, rows } = await folder.scan({ files: ["d"] });
  expect([datasets[0].variants, datasets[0].grid.variants.length, datasets[0].grid.left_out]).toEqual([
    600,
    499,
    { variants: 101, files: 101 },
  ]);
  expect(rows.filter(({ drift_status }) => drift_status === "NEW_COLUMN")).toHaveLength(599);
  expect((await folder.cli(["scan", "d"])).stderr).toContain("no room for 101 more variants");
});

test("check takes a dataset's name", async () => {
  const repo = gate({ "x/orders.csv": FULL, "y/users.csv": csv("login,mail", "a,b") });
  await repo.init();
  repo.write({ "x/orders.csv": SHORT });
  expect([(await repo.check({ files: ["users"] })).code, (await repo.check({ files: ["orders"] })).code]).toEqual([
    0, 1,
  ]);
  expect((await repo.cli(["check", "ordrs"])).stderr).toContain("Did you mean the dataset orders?");
});

test.each([100, 5000])("%i bytes of junk in a .csv give the error alone", async (length) => {
  const junk = createHash("shake256", { outputLength: length }).update("junk").digest();
  const { rows, errors } = await gate({ "driftgate.json": contract({ id: "Int64" }), "data/a.csv": junk }).check();
  expect([rows, errors.map(({ reason }) => reason)]).toEqual([[], [expect.stringContaining("holds binary data")]]);
});

test.each([undefined, "1/1"])(
  "a document in a dataset's folder is compared with its base (shard %s)",
  async (shard) => {
    const items = (more) => ({ total: 3, items: [1, 2, 3].map((id) => ({ id, size: id, ...more })) });
    const columns = [{ name: "id", type: "Int64" }];
    const repo = gated(
      repository({
        "driftgate.json": { version: 1, datasets: { a: { files: ["data"], columns } } },
        "data/a.csv": csv("id", "1"),
        "data/shop.json": items({ town: "Alden" }),
      }),
    );
    const report = await repo.write({ "data/shop.json": items() }).check({ base: "HEAD", shard });
    expect(report.found).toEqual(["breaking DROPPED_COLUMN town"]);
  },
);
