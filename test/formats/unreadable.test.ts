// A change to a file that is packed, huge or damaged is checked or refused, and never passed over.
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { gated } from "../support/gate.js";
import { repository } from "../support/git.js";

function changed(path, before, after) {
  const repo = gated(repository({ [path]: before, "a.csv": "a,b\n1,2\n" }));
  repo.commit({ [path]: after });
  return repo.check({ base: "HEAD~1" });
}

const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]))));
const csv = (column) => `id,${column}\n1,a\n`;
const parquet = (name) =>
  Buffer.from(
    parquetWriteBuffer({
      columnData: [
        { name: "id", data: [1] },
        { name, data: ["a"] },
      ],
    }),
  );

test.each([
  ["orders.csv.zip", (column) => zip({ "orders.csv": csv(column) })],
  ["orders.csv.zip", (column) => zip({ export: csv(column) })],
  [
    "orders.zip",
    (column) => zip({ "out/Orders.CSV": csv(column), "README.txt": "Hello", "__MACOSX/out/._Orders.CSV": "x" }),
  ],
  ["orders.zip", (column) => zip({ "orders.jsonl": `{"id":1,"${column}":"a"}\n` })],
  ["orders.parquet.zip", (column) => zip({ "orders.parquet": parquet(column) })],
  ["orders.parquet.gz", (column) => gzipSync(parquet(column))],
  ["stops.yml", (column) => `- id: 1\n  ${column}: ${"a".repeat(200)}\n`.repeat(42_000)],
])("a column that leaves %s is breaking (%#)", async (path, write) => {
  expect((await changed(path, write("town"), write("city"))).found).toContain("breaking DROPPED_COLUMN town");
});

test("a zip of several tables is a notice, and one of code is no concern", async () => {
  const tables = (column) => zip({ "a.csv": csv(column), "b.csv": csv(column) });
  expect(await changed("all.zip", tables("town"), tables("city"))).toMatchObject({
    code: 0,
    found: ["notice UNCHECKED_FILE"],
  });
  expect(await changed("app.zip", zip({ "a.py": "1" }), zip({ "a.py": "2" }))).toMatchObject({ code: 0, found: [] });
});

const records = (town) => Array.from({ length: 30 }, (_, id) => ({ id, town: id === 20 ? town : "Brök" }));
const withStrayByte = (text) => Buffer.from(Buffer.from(text).toString("latin1").replace("?", "\xff"), "latin1");

test.each([
  ["a.jsonl", (rows) => rows.map((row) => JSON.stringify(row)).join("\n"), 21],
  ["a.json", (rows) => JSON.stringify({ rows }, null, 1), 85],
  ["a.yml", (rows) => rows.map(({ id, town }) => `- id: ${id}\n  town: ${town}\n`).join(""), 42],
])("invalid UTF-8 in %s is an error at its line", async (path, write, line) => {
  const { code, errors } = await changed(path, write(records("a")), withStrayByte(write(records("a?"))));
  expect([code, errors]).toMatchObject([2, [{ line, reason: expect.stringContaining("not valid UTF-8") }]]);
});

test("in CSV it is a change of encoding, and in settings no concern", async () => {
  const text = "id,town\n1,Brök\n2,a?\n";
  expect((await changed("b.csv", text, withStrayByte(text))).rows).toMatchObject([
    { aspect: "encoding", to: "utf-8-invalid" },
  ]);
  expect((await changed("site.json", '{"a":1}', withStrayByte('{"a":"?"}'))).code).toBe(0);
});

test.each([
  ["stops.yml", (id) => `- &a { id: ${id} }\n- *a\n${"- id: 1\n".repeat(1_100_000)}`],
  ["data/tree.json", (id) => `{"rows":[${"[".repeat(200)}${id}${"]".repeat(200)}]}`],
])("%s past a limit is an error, though its old version was too", async (path, write) => {
  const { code, errors } = await changed(path, write(1), write(2));
  expect([code, errors]).toMatchObject([2, [{ reason: expect.stringContaining("passes the limit") }]]);
});
