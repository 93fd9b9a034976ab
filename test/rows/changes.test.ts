import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { csv, gate, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { contract, fixture } from "../support/project.js";
import { times, WRITERS } from "../support/tables.js";
import { ranged, serve } from "../support/web.js";

const towns = (people = (row) => 100 + row, rows = 40) => ({
  town: times(rows, (row) => ["Alden", "Corby", "Dunby", "Elby"][row % 4]),
  year: times(rows, (row) => 2000 + (row >> 2)),
  people: times(rows, people),
});

async function changeOf(before, after, settings = {}, files = ["a.csv", "b.csv"]) {
  const { changes, errors } = await gate({ [files[0]]: before, [files[1]]: after }).diff({ files, ...settings });
  expect(errors).toEqual([]);
  return changes[0];
}

test("an edited table: its key, its counts, and each changed column with examples", async () => {
  const [before, after] = [towns(), towns((row) => (row === 5 ? null : row === 9 ? 900 : 100 + row), 44)];
  expect(await changeOf(WRITERS.csv(before), WRITERS.csv(after))).toMatchObject({
    file: "b.csv",
    old_file: "a.csv",
    status: "edited",
    key: ["town", "year"],
    rows: { before: 40, after: 44, added: 4, removed: 0, changed: 2 },
    columns: [
      {
        name: "people",
        changed: 2,
        nulls: { before: 0, after: 1 },
        range: { before: [100, 139], after: [100, 900] },
        examples: [
          { key: ["Corby", "2001"], line: 7, before: "105", after: null },
          { key: ["Corby", "2002"], line: 11, before: "109", after: "900" },
        ],
      },
    ],
  });
});

test("order, quoting, delimiters, the spelling of a number and the format make no change", async () => {
  const before = csv("id,town,share", "1,Alden,1.50", "2,Corby,2");
  const same = { status: "same", rows: { added: 0, removed: 0, changed: 0 }, columns: [] };
  expect(await changeOf(before, csv("share;id;town", '2.0;2;"Corby"', "1.5;1;Alden"))).toMatchObject(same);
  const parquet = WRITERS.parquet({ id: [2, 1], town: ["Corby", "Alden"], share: [2, 1.5] });
  expect(await changeOf(before, parquet, {}, ["a.csv", "b.parquet"])).toMatchObject(same);
});

test("equal lines are passed over, whatever breaks, comments and blank lines lie between", async () => {
  for (const ending of ["\n", "\r\n", "\r"]) {
    const row = (id, n) =>
      `${id},${id % 5 ? "plain" : `"two${ending}lines"`},${n}${id % 999 ? "" : `${ending}${ending}# note`}`;
    const file = (n) => ["id,note,n", ...times(30_000, (id) => row(id, n(id))), "Total,,9"].join(ending);
    const { rows, columns } = await changeOf(
      file(() => 1),
      file((id) => (id > 9 && id % 2 ? 2 : 1)),
    );
    expect(rows).toEqual({ before: 30_000, after: 30_000, added: 0, removed: 0, changed: 14_995 });
    expect(columns[0].examples[0]).toEqual({ key: ["11"], line: 18, before: "1", after: "2" });
  }
});

test("between CSV files, a null marker that is dropped is a change", async () => {
  const { columns } = await changeOf(csv("id,code", "1,NA", "2,DE"), csv("id,code", "2,DE", "1,"));
  expect(columns).toMatchObject([{ name: "code", changed: 1, examples: [{ before: "NA", after: null }] }]);
});

test.each(["NA", null])("a marker in CSV equals %s in Parquet", async (code) => {
  const parquet = WRITERS.parquet({ id: [1, 2], code: [code, "DE"] });
  expect((await changeOf(csv("id,code", "1,NA", "2,DE"), parquet, {}, ["a.csv", "b.parquet"])).status).toBe("same");
});

test("text that comes into a number column of SQLite is a change of type", async () => {
  const [before, after] = ["prices.db", "prices-as-text.db"].map((name) => readFileSync(fixture(`sqlite/${name}`)));
  for (const hasContract of [false, true]) {
    const repo = gated(repository({ "shop.sqlite": before }));
    if (hasContract) await repo.init();
    repo.commit();
    repo.commit({ "shop.sqlite": after });
    expect((await repo.check({ base: "HEAD~1" })).rows).toMatchObject([
      { drift_status: "DATA_TYPE_MUTATION", severity: "breaking", column_name: "price", value: "0 EUR", misfits: 5 },
    ]);
  }
});

test("tables with no column in common have no row in common", async () => {
  const { rows } = await changeOf(csv("id,v", "1,2", "2,3"), csv("town,born", "a,2020-01-01", "b,2020-01-02"));
  expect(rows).toMatchObject({ added: 2, removed: 2 });
});

test("remote text is fetched twice, however often its rows are read", async () => {
  const grid = (last) =>
    csv(
      "a,b,c,n",
      ...times(27, (n) => `a${n % 3},b${Math.floor(n / 3) % 3},c${Math.floor(n / 9)},${n === 26 ? last : 1}`),
    );
  const files = { "/a.csv": Buffer.from(grid(1)), "/b.csv": Buffer.from(grid(2)) };
  const server = await serve((request) => ranged(request, files[request.url]));
  const { changes, bytes_read } = await gate({}).diff({ files: Object.keys(files).map((path) => server.url + path) });
  expect([changes[0].key, bytes_read]).toEqual([["a", "b", "c"], 4 * grid(1).length]);
});

test("lost zeros are a change, and a later row that shows which part is the day is none", async () => {
  const codes = await changeOf(csv("id,zip", "1,00501", "2,90210"), csv("id,zip", "1,501", "2,90210"));
  expect(codes.columns).toMatchObject([{ name: "zip", changed: 1, examples: [{ before: "00501", after: "501" }] }]);
  const days = await changeOf(
    csv("id,day,n", "1,01/02/2026,5", "2,03/02/2026,5"),
    csv("id,day,n", "1,01/02/2026,6", "2,03/02/2026,5", "3,25/02/2026,5"),
  );
  expect(days.columns).toMatchObject([{ name: "n", changed: 1 }]);
});

test("columns that come, go or are renamed change no row", async () => {
  const change = await changeOf(
    csv("id,fax,Town Name", "1,5,a", "2,6,b"),
    csv("id,town_name,x,born", "1,a,u,2020-01-01", "2,b,v,2020-01-02"),
  );
  expect(change).toMatchObject({ status: "edited", rows: { changed: 0 } });
  expect(change.columns.map(({ name, status, old_name }) => `${name} ${status ?? old_name}`)).toEqual([
    "town_name Town Name",
    "x added",
    "born added",
    "fax removed",
  ]);
});

describe("the key", () => {
  const rows = (edit = (n) => n) =>
    csv(
      "day,state,county,cases",
      ...times(24, (n) => `2026-03-0${1 + (n % 3)},s${(n >> 2) % 2},c${(n % 4) + 4 * (n >= 12)},${edit(n) % 5}`),
    );

  test("may take three columns", async () => {
    const grid = (last) =>
      csv(
        "day,state,county,cases",
        ...times(
          27,
          (n) => `2026-03-0${1 + (n % 3)},s${Math.floor(n / 3) % 3},c${Math.floor(n / 9)},${n === 26 ? last : 1}`,
        ),
      );
    expect(await changeOf(grid(1), grid(2))).toMatchObject({ key: ["day", "state", "county"], rows: { changed: 1 } });
  });

  test("that repeats pairs equal rows first", async () => {
    const [header, ...lines] = rows().trim().split("\n");
    const change = await changeOf(rows(), csv(header, ...lines.slice(1).reverse()), { key: ["day,state"] });
    expect(change).toMatchObject({ key: ["day", "state"], rows: { added: 0, removed: 1, changed: 0 } });
  });

  test("that no table has is a usage error", async () => {
    const folder = gate({ "a.csv": rows(), "b.csv": rows((n) => n + 1) });
    const { code, stderr } = await folder.cli(["diff", "a.csv", "b.csv", "--key", "dya"]);
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining('"dya" is not among the columns of both versions, which are "day"'),
    ]);
  });

  test("of a contract wins", async () => {
    const terms = contract({ id: "Int64", code: "Utf8" });
    Object.values(terms.datasets)[0].key = ["code"];
    const repo = gated(
      repository({ "driftgate.json": JSON.stringify(terms), "data/a.csv": csv("id,code", "1,a", "2,b") }),
    );
    repo.write({ "data/a.csv": csv("id,code", "1,a", "3,b") });
    expect((await repo.check({ base: "HEAD", key: ["id"] })).changes).toMatchObject([
      { key: ["code"], rows: { changed: 1 } },
    ]);
  });

  test("is not taken for rewritten where the other columns tell no rows apart", async () => {
    const flags = (first) => csv("id,open", ...times(30, (n) => `${first + n},${n % 2}`));
    expect(await changeOf(flags(1), flags(31))).toMatchObject({ rows: { added: 30, removed: 30, changed: 0 } });
  });
});

test.each([
  ["0.01", 1],
  ["0.5%", 2],
  ["0", 3],
])("a tolerance of %s", async (tolerance, changed) => {
  const change = await changeOf(
    csv("id,v", "1,1.00", "2,1000", "3,0.001"),
    csv("id,v", "1,1.01", "2,1001", "3,0.002"),
    { tolerance },
  );
  expect(change.rows.changed).toBe(changed);
});

test("a pull request has an entry for each table that it adds, edits or deletes, with or without a contract", async () => {
  for (const hasContract of [false, true]) {
    const table = (rows) => WRITERS.csv(towns(undefined, rows));
    const repo = gated(
      repository({
        "a/2026-01.csv": table(8),
        "a/2026-02.csv": table(8),
        "a/2026-03.csv": table(8),
        "gone.csv": csv("x,y", "1,2"),
      }),
    );
    if (hasContract) await repo.init();
    repo.commit();
    repo.remove("a/2026-01.csv");
    repo.remove("gone.csv");
    repo.commit({
      "a/2026-03.csv": table(9),
      "a/2026-04.csv": WRITERS.csv(towns((row) => 900 + row, 7)),
      "new.csv": csv("p,q", "1,b", "2,c"),
    });
    const { changes } = await repo.check({ base: "HEAD~1" });
    expect(changes.map(({ file, status, rows }) => `${file} ${status} ${rows.before} ${rows.after}`)).toEqual([
      "a/2026-01.csv deleted 8 0",
      "a/2026-03.csv edited 8 9",
      "a/2026-04.csv added 0 7",
      "gone.csv deleted 1 0",
      "new.csv added 0 2",
    ]);
    expect((await repo.check({ base: "HEAD~1", values: "off" })).changes).toBeUndefined();
  }
});

describe("--changed-rows", () => {
  const files = {
    "old/a.csv": csv("id,note,n", "1,kept,1", "2,gone,2", "3,was,-3"),
    "new/a.csv": csv("id,note,n", "1,kept,1", "3,=1+1,-3", '4,"@a, ""b""\nc",'),
    "old/same.csv": csv("k,v", "a,1"),
    "new/same.csv": csv("k,v", "a,1"),
    "new/b.csv": csv("id,+town", "7,Alden"),
  };

  test("holds every differing row of every table, and no formula", async () => {
    const folder = gate(files);
    const { changes } = await folder.diff({ files: ["old", "new"], changedRows: "out/rows.csv" });
    expect(changes.map(({ file }) => file)).toEqual(["new/a.csv", "new/b.csv"]);
    expect(parse(folder.read("out/rows.csv"))).toEqual([
      ["_file", "_change", "_line", "_columns", "id", "note", "n", "'+town"],
      ["new/a.csv", "before", "4", "note", "3", "was", "-3", ""],
      ["new/a.csv", "after", "3", "note", "3", "'=1+1", "-3", ""],
      ["new/a.csv", "removed", "3", "", "2", "gone", "2", ""],
      ["new/a.csv", "added", "4", "", "4", `'@a, "b"\nc`, "", ""],
      ["new/b.csv", "added", "2", "", "7", "", "", "Alden"],
    ]);
  });

  test("is not written if a file cannot be read, or if values may not be shown", async () => {
    const folder = gate({ ...files, "new/c.parquet": "PAR1 cut short" });
    expect((await folder.diff({ files: ["old", "new"], changedRows: "rows.csv" })).code).toBe(2);
    expect(
      (await folder.cli(["diff", "old/a.csv", "new/a.csv", "--changed-rows", "rows.csv", "--sample=false"])).stderr,
    ).toContain("rules out");
    expect(existsSync(join(folder.dir, "rows.csv"))).toBe(false);
  });
});
