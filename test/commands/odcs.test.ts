import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { TYPE_NAMES } from "../../src/model/types.js";
import { odcsErrors } from "../support/odcs.js";
import { contract, fixture, project, ROOT } from "../support/project.js";

const SHOP = readFileSync(fixture("odcs/shop.odcs.yaml"), "utf8");
const typed = (types) => Object.entries(types).map(([name, type]) => ({ name, type }));
const odcs = (schema, more) => ({ apiVersion: "v3.1.0", kind: "DataContract", schema, ...more });
const table = (more) => ({ name: "t", properties: [{ name: "id", logicalType: "string" }], ...more });

const EVERYTHING = {
  $schema: "./driftgate.schema.json",
  version: 1,
  datasets: {
    orders: {
      description: "Two\nlines",
      owner: "shop-team",
      runbook: "https://wiki.example.com/orders",
      key: ["total", "zip"],
      minRows: 5,
      files: ["data/**/*.csv", "!**/tmp/**"],
      version: 3,
      ignoreCase: true,
      delimiter: "\t",
      quote: "",
      encoding: "utf-16le",
      header: false,
      nullValues: ["", "null", "~"],
      dateFormat: "DD/MM/YYYY",
      decimal: ",",
      headerOnly: false,
      columns: [
        { name: "zip", type: "Utf8", required: true, zeroPadded: 5, description: "no", pattern: "^\\d+$" },
        { name: "total", type: "Int64", unique: true, min: 0, max: "9223372036854775807", references: "orders.zip" },
        { name: "kind", type: "Int8", optional: true, unique: false, values: [1, 2], pattern: "1|2" },
        { name: "a day", type: "Date32", min: "2026-01-01", references: "orders.a day" },
        ...[...TYPE_NAMES, "Decimal(10, -2)", "FixedSizeBinary(16)"].map((type) => ({ name: type, type })),
        { name: "empty", type: "Struct", required: false, fields: [] },
        { name: "either", type: "Union", fields: typed({ a: "Int8", b: "Utf8" }) },
        {
          name: "items",
          type: "List",
          fields: [
            {
              name: "item",
              type: "Struct",
              required: true,
              fields: [{ name: "scores", type: "Map", fields: typed({ key: "Utf8", value: "Float32" }) }],
            },
          ],
        },
      ],
      earlier: [{ before: "data/2026-03-01.csv", without: ["zip"], with: ["fax"], types: { Int64: "Int32" } }],
      policy: { newColumns: "fail", widening: "delta" },
      rules: [
        { name: "plain", sql: "select * from data where zip = '{object}' -- why" },
        ...["breaking", "warning", "notice"].map((severity) => ({ name: severity, sql: "from data ;\n", severity })),
      ],
      waivers: [{ column: "fax", change: "DROPPED_COLUMN", reason: "unused", expires: "2027-03-01" }],
    },
    ["__proto__"]: { files: ["s3://lake/x"], columns: [] },
  },
  waivers: [{ dataset: "gone", change: "DROPPED_DATASET", reason: "moved" }],
};

async function imported(document, files = {}) {
  const repo = project({ "in.yaml": document, ...files });
  const result = await repo.json(["import", "in.yaml"]);
  expect(result.json.errors).toEqual([]);
  return { ...result, repo, datasets: JSON.parse(repo.read("driftgate.json")).datasets };
}

async function expectRoundTrip(original, format = "text") {
  const { code, stdout } = await project({ "driftgate.json": original }).cli(["export", "-f", format]);
  expect(code).toBe(0);
  expect(odcsErrors(parse(stdout))).toEqual([]);
  expect(parse(stdout, { version: "1.1" })).toEqual(parse(stdout));
  expect(stdout).not.toMatch(/##\[|^\s*::|[^\P{Cc}\n]/mu);
  const { repo, json, stderr } = await imported(stdout);
  expect(JSON.parse(repo.read("driftgate.json"))).toEqual(original);
  expect([stderr, json.updates.length]).toEqual(["", Object.keys(original.datasets).length]);
}

describe("export", () => {
  test("as a Data Package, it imports as the same contract", async () => {
    const repo = project({ "driftgate.json": EVERYTHING });
    repo.write({ "datapackage.json": (await repo.cli(["export", "-f", "datapackage"])).stdout });
    expect(await repo.cli(["import", "datapackage.json", "--contract", "again.json"])).toMatchObject({ code: 0 });
    expect(JSON.parse(repo.read("again.json"))).toEqual(EVERYTHING);
  });

  test.each(["text", "json"])("as %s, it is valid and imports as the same contract", (format) =>
    expectRoundTrip(EVERYTHING, format),
  );

  test("any text survives, for readers of YAML 1.1 too", () => {
    const pieces = [
      ..."\n\r\t #:-'\"\\{[&*!|>%@`=~a0\0\u001b\u0085\u2028\ufeffé😀",
      "::",
      "##[",
      "no",
      "<<",
      "2026-01-01",
    ];
    const piece = fc.constantFrom(...pieces);
    const texts = [...new Set([...pieces, ...fc.sample(fc.string({ unit: piece }), { seed: 1, numRuns: 400 })])];
    const columns = texts.map((text) => ({ name: text, type: "Utf8", description: text }));
    const rules = texts.filter(Boolean).map((text) => ({ name: text, sql: text }));
    const earlier = [{ before: "a", types: Object.fromEntries(texts.map((text) => [text, "Utf8"])) }];
    return expectRoundTrip(contract(columns, { rules, earlier }));
  });

  test("other tools get the standard's own words", async () => {
    const types = { id: "UInt16", total: "Decimal(10, 2)", at: "Timestamp(ms, UTC)", wait: "Duration(s)" };
    const { json } = await project({ "driftgate.json": contract(types, { version: 4 }) }).json(["export"]);
    expect(json).toMatchObject({ id: "orders", version: "4.0.0" });
    expect(json.schema[0].properties).toEqual([
      { name: "id", logicalType: "integer", logicalTypeOptions: { format: "u16" }, physicalType: "UInt16" },
      { name: "total", logicalType: "number", physicalType: "Decimal(10, 2)" },
      { name: "at", logicalType: "timestamp", logicalTypeOptions: { timezone: true }, physicalType: types.at },
      { name: "wait", physicalType: "Duration(s)" },
    ]);
  });

  test("a rule's query counts its violations in another tool's table", async () => {
    const rules = [{ name: "sign", sql: "with low as (from data where n < 0) from low -- comment\n;" }];
    const { json } = await project({ "driftgate.json": contract({ n: "Int64" }, { rules }) }).json(["export"]);
    const database = await (await DuckDBInstance.create()).connect();
    await database.run("create table theirs as from range(-3, 5) t(n)");
    const answer = await database.runAndReadAll(json.schema[0].quality[0].query.replace("{object}", "theirs"));
    expect(answer.getRows()).toEqual([[3n]]);
  });

  test("it takes the names of datasets, and suggests one for a typo", async () => {
    const repo = project({ "driftgate.json": EVERYTHING });
    const { json } = await repo.json(["export", "orders"]);
    expect([json.schema.map(({ name }) => name), json.customProperties[0].value.waivers]).toEqual([
      ["orders"],
      undefined,
    ]);
    const typo = await repo.cli(["export", "ordres"]);
    expect(typo).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("Did you mean orders?") });
  });
});

describe("import", () => {
  test("it names all that it assumed or could not carry, and no default", async () => {
    const { json, datasets } = await imported(SHOP);
    expect(datasets.orders).toMatchObject({
      description: "One row for each order.",
      version: 2,
      columns: [
        { name: "id", type: "Int64", required: true },
        ...typed({ state: "Utf8", total: "Decimal(10, 2)", "007": "Int64" }),
      ],
    });
    expect(json.updates).toEqual([
      "orders: imported 4 columns, 3 constraints and 3 rules (lake/orders_v2/*.csv)",
      "Assumed: orders.007 as Int64, only an empty cell is null in orders",
      ...[
        "servers (warehouse)",
        "servers.format (files)",
        "name, where physicalName differs (orders.id)",
        "the length in physicalType (orders.state)",
        'the quality check "state nullValues" in orders.state',
        'quality.dimension ("no refunds" in orders.total)',
        "tables without properties (events)",
        ...["id", "status", "customProperties"].map((key) => `${key} (in.yaml)`),
      ].map((what) => `Not carried: ${what}`),
    ]);
  });

  test("the contract passes good files, and its rules flag bad rows", async () => {
    const more = Array.from({ length: 99 }, (_, n) => `${n + 10},open,1,1\n`).join("");
    const good = `id,state,total,007\n1,open,9.50,1\n2,won't ship,0,1\n${more}`;
    const { repo } = await imported(SHOP, { "lake/orders_v2/a.csv": good });
    expect((await repo.json(["check"])).json).toMatchObject({ status: "COMPLIANT", rows: [] });
    repo.write({ "lake/orders_v2/a.csv": `${good}3,lost,-1,1\n4,open,-2,1\n5,open,2000,1\n` });
    const { rows } = (await repo.json(["check"])).json;
    expect(
      rows
        .map(({ rule, constraint, severity, violations }) => `${rule ?? constraint} ${severity} ${violations}`)
        .sort(),
    ).toEqual(["min breaking 2", "no refunds breaking 2", "small orders breaking 1", "state invalidValues warning 1"]);
  });

  test("each metric that allows no row becomes a constraint or a rule", async () => {
    const quality = [
      { metric: "nullValues", mustBeLessThan: 1 },
      { metric: "missingValues", arguments: { missingValues: [null, "?"] }, mustBeLessOrEqualTo: 0 },
      { metric: "invalidValues", arguments: { pattern: "^[A-Z]$" }, mustBe: 0 },
      { metric: "invalidValues", arguments: { validValues: ["A"] }, mustBe: 0 },
    ];
    const properties = [
      { name: 'a"$&', logicalType: "string", quality },
      {
        name: "n",
        physicalType: "double",
        quality: [{ metric: "invalidValues", arguments: { validValues: [1, 2.5] }, mustBe: 0 }],
      },
    ];
    const { repo } = await imported(odcs([table({ properties })]), {
      "data/t/a.csv": '"a""$&",n\nA,1\n,1.0\n?,2.5\nB,3\nbb,1\n',
    });
    const { rows } = (await repo.json(["check"])).json;
    expect(
      Object.fromEntries(rows.map((row) => [row.rule ?? `${row.column_name} ${row.constraint}`, row.violations])),
    ).toEqual({
      'a"$& nullValues': 1,
      'a"$& missingValues': 2,
      'a"$& pattern': 2,
      'a"$& values': 3,
      "n values": 1,
    });
  });

  test("it reads the types of other engines", async () => {
    const cases = [
      ["Int16", "integer", "int", { format: "i16" }],
      ["Int32", "integer", "INT"],
      ["Int64", "integer", "int8"],
      ["Decimal(38, 0)", "integer", undefined, { format: "u128" }],
      ["Decimal(9, 0)", "number", "NUMBER(9)"],
      ["Float32", "number", "float", { format: "f32" }],
      ["Float64", "number", "double precision"],
      ["Utf8", "string", "varchar", { format: "uuid" }],
      ["Uuid", "string", "uuid"],
      ["Binary", "string", undefined, { format: "binary" }],
      ["Date32", "date"],
      ["Timestamp(us)", "date", "timestamp"],
      ["Timestamp(us)", "timestamp", "TIMESTAMP_NTZ"],
      ["Timestamp(us)", "timestamp", "timestamp without time zone"],
      ["Timestamp(ms, UTC)", "timestamp", "timestamp(3) with time zone"],
      ["Timestamp(us, UTC)", "timestamp", undefined, { timezone: true }],
      ["Time(us)", "time"],
      ["Json", "object", "jsonb"],
      ["List", undefined, "array<string>"],
      ["Null", undefined, "hierarchyid"],
    ];
    const properties = cases.map(([, logicalType, physicalType, logicalTypeOptions], at) => ({
      name: `c${at}`,
      logicalType,
      physicalType,
      logicalTypeOptions,
    }));
    const nested = { name: "nested", items: { properties: [{ name: "ok", logicalType: "boolean" }] } };
    const { columns } = (await imported(odcs([table({ properties: [...properties, nested] })]))).datasets.t;
    expect(columns.pop()).toEqual({
      name: "nested",
      type: "List",
      fields: [{ name: "item", type: "Struct", fields: typed({ ok: "Boolean" }) }],
    });
    expect(columns.map(({ type }) => type)).toEqual(cases.map(([type]) => type));
  });

  test.each([
    [{ type: "s3", location: "s3://lake/t/*.parquet" }, "s3://lake/t/*.parquet"],
    [{ type: "azure", location: "https://x.example.com/t.csv?sig=SECRET" }, "https://x.example.com/t.csv"],
    [{ type: "sftp", location: "sftp://x.example.com/t" }, "data/t/**"],
  ])("the server %j gives %s", async (server, pattern) => {
    const { datasets, stderr, stdout } = await imported(odcs([table()], { servers: [server] }));
    expect(datasets.t.files).toEqual([pattern]);
    expect(stderr.includes('Set "files"')).toBe(server.type === "sftp");
    expect(stdout).not.toContain("SECRET");
  });

  test("several files and documents make one contract, however they were saved", async () => {
    const named = (name) => JSON.stringify(odcs([table({ name })]));
    const repo = project({
      "a.yaml": `\ufeff${SHOP}---\n${named("b")}\n---\n`.replaceAll("\n", "\r\n"),
      "c.json": Buffer.from(`\ufeff${named("c")}`, "utf16le"),
    });
    const { code, stdout } = await repo.cli(["import", "a.yaml", "c.json", "--contract", "new/all.json"]);
    expect([code, stdout.split("\n")[0]]).toEqual([0, "Wrote new/all.json:"]);
    expect(Object.keys(JSON.parse(repo.read("new/all.json")).datasets)).toEqual(["b", "c", "orders"]);
  });

  test("it never overwrites", async () => {
    const repo = project({ "in.yaml": SHOP, "driftgate.json": "mine" });
    const { code, stderr } = await repo.cli(["import", "in.yaml"]);
    expect([code, repo.read("driftgate.json")]).toEqual([2, "mine"]);
    expect(stderr).toContain("import never overwrites");
  });

  const laughs = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  test.each([
    ["It is empty", "# nothing\n"],
    [":2: It is not valid YAML or JSON", "a: 1\na: 2\n"],
    ["not an ODCS document", "id,total\n1,2\n"],
    ["not an ODCS document", { dataContractSpecification: "1.1.0" }],
    ["import reads v3", odcs([], { apiVersion: "v2.2.2" })],
    ["no `schema`", odcs(undefined)],
    ["None of its tables has `properties`", odcs([{ name: "t" }])],
    ['"properties" of t must be a list', odcs([table({ properties: { id: "string" } })])],
    ["properties[0] of t has no name", odcs([table({ properties: [{}] })])],
    ['two tables named "t"', odcs([table(), table()])],
    ['has a table "orders" too', SHOP],
    ['repeats the column "a"', odcs([table({ properties: [{ name: "a" }, { name: "a" }] })])],
    ['Did you mean "files"?', odcs([table({ customProperties: [{ property: "driftgate", value: { file: 1 } }] })])],
    ["cannot be expanded", "a: &a [*a]\n"],
    ["cannot be expanded", ["a0: &a0 x", ...laughs].join("\n")],
  ])("bad input writes nothing: %s", async (reason, document) => {
    const repo = project({ "good.yaml": SHOP, "bad.yaml": document });
    const { code, stderr } = await repo.cli(["import", "good.yaml", "bad.yaml"]);
    expect([code, repo.has("driftgate.json")]).toEqual([2, false]);
    expect(stderr).toMatch(/^error: bad\.yaml.*\n$/);
    expect(stderr).toContain(reason);
  });
});

test("the library and the action have both commands", async () => {
  const { importOdcs, exportOdcs } = await import(join(ROOT, "dist/index.js"));
  const repo = project({ "in.yaml": SHOP });
  const here = { workingDirectory: repo.dir, env: {} };
  await expect(exportOdcs(here)).rejects.toThrow("There is no such contract");
  expect((await importOdcs({ ...here, files: ["in.yaml"] })).errors).toEqual([]);
  expect(parse(await exportOdcs(here)).id).toBe("orders");
  const { code, summary } = await repo.action({ command: "import", files: "in.yaml", contract: "other.json" });
  expect([code, repo.read("other.json")]).toEqual([0, repo.read("driftgate.json")]);
  expect(summary).toContain("Not carried: servers");
});
