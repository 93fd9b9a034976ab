import { describe, expect, test } from "vitest";
import { csv, gate, jsonl } from "../support/gate.js";
import { parquet } from "../support/parquet.js";
import { contract, fixture } from "../support/project.js";

const against = (columns, name, content, more?, settings?) =>
  gate({ "driftgate.json": contract(columns, more), [`data/${name}`]: content }).check(settings);

const diffOf = ([oldName, before], [newName, after], settings?) =>
  gate({ [oldName]: before, [newName]: after }).diff({ files: [oldName, newName], ...settings });

describe("declared columns against a contract", () => {
  const COLUMNS = { id: "Int64", total: "Float64" };

  test("a match is compliant, and the report says what was checked", async () => {
    const report = await against(COLUMNS, "a.parquet", parquet(COLUMNS), { version: 3 });
    expect(report).toMatchObject({ version: 1, status: "COMPLIANT", size: 0, rows: [], errors: [], code: 0 });
    expect(report.datasets).toMatchObject([
      { name: "orders", version: 3, files: 1, variants: 1, promotion: "Allowed" },
    ]);
    expect(report.baseline).toEqual({ kind: "contract", contract: "driftgate.json" });
    expect(report.timestamp).toMatch(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/);
  });

  test("a row has the documented fields in order, with null for an absent type", async () => {
    const { rows, status, size, datasets } = await against(COLUMNS, "a.parquet", parquet({ id: "Int64" }));
    expect(Object.entries(rows[0]).slice(0, 7)).toEqual([
      ["dataset", "orders"],
      ["column_name", "total"],
      ["expected_type", "Float64"],
      ["actual_type", null],
      ["drift_status", "DROPPED_COLUMN"],
      ["severity", "breaking"],
      ["files", ["data/a.parquet"]],
    ]);
    expect([status, size, datasets[0].promotion]).toEqual(["BREAKING", 1, "Blocked"]);
  });

  test.each([
    [{}, {}, "additive", "ADDITIVE", 0],
    [{}, { failOn: "any" }, "additive", "ADDITIVE", 1],
    [{}, { failOnNewColumns: true }, "breaking", "BREAKING", 1],
    [{ policy: { newColumns: "fail" } }, {}, "breaking", "BREAKING", 1],
    [{ policy: { newColumns: "fail" } }, { failOn: "never" }, "breaking", "BREAKING", 0],
  ])("a new column with %j and %j is %s", async (more, settings, severity, status, code) => {
    const report = await against(COLUMNS, "a.parquet", parquet({ ...COLUMNS, note: "Utf8" }), more, settings);
    expect(report).toMatchObject({ found: [`${severity} NEW_COLUMN note`], status, code });
  });

  test("notices never fail, and an error always does", async () => {
    const stray = await against(
      COLUMNS,
      "a.parquet",
      parquet({ ...COLUMNS, __index_level_0__: "Int64" }),
      {},
      { failOn: "any" },
    );
    expect(stray).toMatchObject({ found: ["notice STRAY_INDEX __index_level_0__"], status: "COMPLIANT", code: 0 });
    expect(await against(COLUMNS, "a.parquet", "", {}, { failOn: "never" })).toMatchObject({
      status: "ERROR",
      code: 2,
    });
  });

  test("case matters unless the run or the dataset says otherwise", async () => {
    const file = parquet({ ID: "Int64", total: "Float64" });
    const strict = await against(COLUMNS, "a.parquet", file);
    expect(strict.found).toEqual(["breaking DROPPED_COLUMN id", "additive NEW_COLUMN ID"]);
    expect((await against(COLUMNS, "a.parquet", file, { ignoreCase: true })).found).toEqual([]);
    expect((await against(COLUMNS, "a.parquet", file, {}, { ignoreCase: true })).found).toEqual([]);
  });

  test("nested columns are named by path", async () => {
    const shape = (city, price) => [
      { name: "address", type: "Struct", fields: [{ name: city, type: "Utf8" }] },
      {
        name: "items",
        type: "List",
        fields: [{ name: "item", type: "Struct", fields: [{ name: "price", type: price }] }],
      },
    ];
    const report = await against(shape("city", "Float64"), "a.parquet", parquet(shape("town", "Utf8")));
    expect(report.found).toEqual([
      "breaking DROPPED_COLUMN address.city",
      "breaking DATA_TYPE_MUTATION items[].price Float64>Utf8",
      "additive NEW_COLUMN address.town",
    ]);
    expect(report.rows[0].renamed_to).toBe("address.town");
  });

  test("a nested column without fields in the contract is checked for its own type only", async () => {
    const file = parquet([{ name: "a", type: "Struct", fields: [{ name: "b", type: "Utf8" }] }]);
    expect((await against({ a: "Struct" }, "a.parquet", file)).found).toEqual([]);
  });

  test.each([
    [{ type: "Int64", values: [1, 2] }, {}, []],
    [{ type: "Int64", values: [1, null] }, {}, ["breaking NULL_IN_REQUIRED_COLUMN id"]],
    [{ type: "Null" }, {}, ["breaking NULL_IN_REQUIRED_COLUMN id"]],
  ])("a required column stored as %j with %j", async (stored, options, found) => {
    const required = [{ name: "id", type: "Int64", required: true }];
    expect((await against(required, "a.parquet", parquet([{ name: "id", ...stored }], options))).found).toEqual(found);
  });

  test("a column typed Null is a notice, and fits any type", async () => {
    const report = await against({ id: "Null" }, "a.parquet", parquet({ id: "Utf8" }));
    expect(report).toMatchObject({ found: ["notice UNTYPED_COLUMN id"], status: "COMPLIANT" });
  });

  test("a partition column may be in the path, the file or both", async () => {
    const files = {
      "data/day=1/a.parquet": parquet({ id: "Int64" }),
      "data/day=2/a.parquet": parquet({ id: "Int64", day: "Int32" }),
    };
    for (const columns of [{ id: "Int64" }, { id: "Int64", day: "Int32" }]) {
      const report = await gate({ ...files, "driftgate.json": contract(columns) }).check();
      expect([report.found, report.datasets[0].variants]).toEqual([[], 1]);
    }
  });

  test("a partition key excuses no nested field of that name", async () => {
    const shape = (...names) => [{ name: "a", type: "Struct", fields: names.map((name) => ({ name, type: "Utf8" })) }];
    expect((await against(shape("x", "day"), "day=1/a.parquet", parquet(shape("x")))).found).toEqual([
      "breaking DROPPED_COLUMN a.day",
    ]);
    expect((await against(shape("x"), "day=1/a.parquet", parquet(shape("x", "day")))).found).toEqual([
      "additive NEW_COLUMN a.day",
    ]);
  });
});

describe("widening", () => {
  const TYPES = [
    ...[
      "Int8",
      "Int16",
      "Int32",
      "Int64",
      "UInt8",
      "Float32",
      "Float64",
      "Utf8",
      "Binary",
      "Date32",
      "Timestamp(us)",
      "Timestamp(us, UTC)",
    ],
    ...["Decimal(9, 0)", "Decimal(10, 0)", "Decimal(10, 2)", "Decimal(11, 2)", "Decimal(12, 2)", "Decimal(20, 0)"],
  ];
  const each = (from, ...to) => to.map((type) => `${from}>${type}`);
  const FROM_SMALL = ["Float64", "Decimal(10, 0)", "Decimal(12, 2)", "Decimal(20, 0)"];
  const ALLOWED = {
    none: [],
    iceberg: [
      ...["Int32>Int64", "Float32>Float64", "Decimal(10, 0)>Decimal(20, 0)", "Decimal(11, 2)>Decimal(12, 2)"],
      ...each("Decimal(9, 0)", "Decimal(10, 0)", "Decimal(20, 0)"),
      ...each("Decimal(10, 2)", "Decimal(11, 2)", "Decimal(12, 2)"),
    ],
    delta: [
      ...each("Int8", "Int16", "Int32", "Int64", ...FROM_SMALL),
      ...each("Int16", "Int32", "Int64", ...FROM_SMALL),
      ...each("Int32", "Int64", ...FROM_SMALL),
      ...["Int64>Decimal(20, 0)", "Float32>Float64", "Date32>Timestamp(us)", "Decimal(11, 2)>Decimal(12, 2)"],
      ...each("Decimal(9, 0)", "Decimal(10, 0)", "Decimal(11, 2)", "Decimal(12, 2)", "Decimal(20, 0)"),
      ...each("Decimal(10, 0)", "Decimal(12, 2)", "Decimal(20, 0)"),
      ...each("Decimal(10, 2)", "Decimal(11, 2)", "Decimal(12, 2)"),
    ],
    avro: [
      ...each("Int32", "Int64", "Float32", "Float64"),
      ...each("Int64", "Float32", "Float64"),
      "Float32>Float64",
      "Utf8>Binary",
      "Binary>Utf8",
    ],
  };

  test.each(Object.entries(ALLOWED))(
    "%s allows exactly its own steps among all pairs of types",
    async (widening, allowed) => {
      const pairs = TYPES.flatMap((from) => TYPES.filter((to) => to !== from).map((to) => [from, to]));
      const side = (at) => Object.fromEntries(pairs.map((pair) => [pair.join(">"), pair[at]]));
      const { rows } = await against(side(0), "a.parquet", parquet(side(1)), { policy: { widening } });
      expect(rows).toHaveLength(pairs.length);
      const additive = rows.filter((row) => row.severity === "additive").map((row) => row.column_name);
      expect(additive.sort()).toEqual(allowed.toSorted());
    },
  );

  test("the run's setting holds where the dataset has none", async () => {
    const run = (more) =>
      against({ id: "Int32" }, "a.parquet", parquet({ id: "Int64" }), more, { widening: "iceberg" });
    expect((await run({})).status).toBe("ADDITIVE");
    expect((await run({ policy: { widening: "none" } })).status).toBe("BREAKING");
  });

  test("text that outgrows its type may widen too", async () => {
    const report = await against({ id: "Int32" }, "a.csv", csv("id", "3000000000"), {
      policy: { widening: "iceberg" },
    });
    expect(report.found).toEqual(["additive DATA_TYPE_MUTATION id Int32>Int64"]);
  });
});

describe("text against a contract", () => {
  test.each([
    ["Float64", ["1", "2"]],
    ["Utf8", ["1", "true"]],
    ["Int8", ["-128", "127"]],
    ["Decimal(4, 2)", ["99.99", "1.500"]],
    ["Timestamp(us)", ["2026-01-01", "2026-01-01 10:00:00"]],
    ["Date32", ["", "NA"]],
  ])("%s holds %j", async (type, values) => {
    expect(
      (await against({ id: "Int64", x: type }, "a.csv", csv("id,x", ...values.map((value) => `1,${value}`)))).found,
    ).toEqual([]);
  });

  test.each([
    ["Int64", "1.5", "Float64"],
    ["Int8", "128", "Int64"],
    ["UInt32", "-1", "Int64"],
    ["Int64", "00501", "Utf8"],
    ["Decimal(4, 2)", "100", "Int64"],
    ["Decimal(4, 2)", "1.555", "Float64"],
    ["Float64", "n/a?", "Utf8"],
  ])("%s does not hold %s, and the row points at it", async (type, value, actual) => {
    const { rows } = await against({ id: "Int64", x: type }, "a.csv", csv("id,x", "1,1", "2,", `3,${value}`, "4,1"));
    expect(rows).toMatchObject([{ severity: "breaking", expected_type: type, actual_type: actual, line: 4, value }]);
  });

  test("files that share a change share a row, whose line is the first file's", async () => {
    const files = {
      "data/10.csv": csv("id", "x", "3"),
      "data/9.csv": csv("id", "1", "2", "y"),
      "data/8.csv": csv("id", "1"),
    };
    const { rows } = await gate({ ...files, "driftgate.json": contract({ id: "Int64" }) }).check();
    expect(rows).toMatchObject([{ files: ["data/9.csv", "data/10.csv"], line: 4, value: "y", contract_line: 10 }]);
  });

  test("a null in a required column has its line", async () => {
    const columns = [
      { name: "id", type: "Int64", required: true },
      { name: "x", type: "Utf8" },
    ];
    const { rows } = await against(columns, "a.csv", csv("id,x", "1,", "NULL,b"));
    expect(rows).toMatchObject([
      { drift_status: "NULL_IN_REQUIRED_COLUMN", column_name: "id", actual_type: "Int64", line: 3 },
    ]);
  });

  test("column order is a warning in CSV, and nothing in JSON", async () => {
    const columns = { a: "Int64", b: "Int64", c: "Int64" };
    const moved = await against(columns, "a.csv", csv("a,c,b", "1,2,3"));
    expect(moved).toMatchObject({ found: ["warning COLUMN_ORDER b"], status: "COMPLIANT", code: 0 });
    expect(moved.rows[0]).toMatchObject({ line: 1, detail: '"c" stands where "b" was.' });
    expect((await against(columns, "a.jsonl", jsonl({ c: 1, b: 2, a: 3 }))).found).toEqual([]);
  });

  test("a new or dropped column in the middle is not also a change of order", async () => {
    const report = await against({ a: "Int64", b: "Utf8", c: "Int64" }, "a.csv", csv("n,a,c", "1,2,3"));
    expect(report.found).toEqual(["breaking DROPPED_COLUMN b", "additive NEW_COLUMN n"]);
    expect(report.rows.map((row) => row.line)).toEqual([1, 1]);
  });

  test("a new JSON key points at its first value, and a wrong kind is named", async () => {
    const { rows, found } = await against(
      { id: "Int64" },
      "a.jsonl",
      jsonl({ id: 1 }, { id: 2 }, { id: "x", extra: true }),
    );
    expect(found).toEqual(["breaking DATA_TYPE_MUTATION id Int64>Utf8", "additive NEW_COLUMN extra"]);
    expect(rows.map((row) => row.line)).toEqual([3, 3]);
  });

  test("codes that have lost their zeros are a warning", async () => {
    const columns = [{ name: "zip", type: "Utf8", zeroPadded: 5 }];
    expect((await against(columns, "a.csv", csv("zip", "90210", "00501"))).found).toEqual([]);
    const { rows } = await against(columns, "a.csv", csv("zip", "90210", "501"));
    expect(rows).toMatchObject([
      { severity: "warning", line: 3, value: "501", detail: expect.stringContaining("5 digits") },
    ]);
  });

  test("headerOnly checks names alone, and the report says so", async () => {
    const report = await against({ id: "Int64", b: "Utf8" }, "a.csv", csv("id", "x"), {}, { headerOnly: true });
    expect([report.found, report.datasets[0].header_only]).toEqual([["breaking DROPPED_COLUMN b"], true]);
  });
});

describe("a guessed baseline", () => {
  const column = (...values) => csv("k,x", ...values.map((value) => `1,${value}`));

  test.each([
    [["1"], ["1.5"], ["warning DATA_TYPE_MUTATION x Int64>Float64"]],
    [["a"], ["1"], ["warning DATA_TYPE_MUTATION x Utf8>Int64"]],
    [["1"], ["a"], ["breaking DATA_TYPE_MUTATION x Int64>Utf8"]],
    [["true"], ["1.5"], ["breaking DATA_TYPE_MUTATION x Boolean>Float64"]],
    [["1.5"], ["1"], []],
    [["00501"], ["90210"], []],
    [["00501"], ["501"], ["warning DATA_TYPE_MUTATION x Utf8>Int64"]],
    [["a"], ["2026-01-01"], []],
    [[""], ["a"], []],
    [[""], [""], []],
    [["1"], ["", "1"], []],
    [["1"], [""], ["warning EMPTY_COLUMN x"]],
    [["1"], [], ["warning VALUE_DRIFT"]],
    [["2026-01-01 00:00:00"], ["2026-01-01 00:00:00.123456789"], []],
  ])("text %j against text %j", async (before, after, found) => {
    expect((await diffOf(["a.csv", column(...before)], ["b.csv", column(...after)])).found).toEqual(found);
  });

  test.each([
    ["1", "Int32", undefined],
    ["1", "UInt8", undefined],
    ["3000000000", "Int32", undefined],
    ["1e9", "Decimal(10, 2)", undefined],
    ["1", "Decimal(10, 2)", undefined],
    ["1000", "Decimal(3, 2)", "breaking"],
    ["1", "Float64", "warning"],
    ["1", "Utf8", "breaking"],
    ["1.5", "Decimal(10, 2)", undefined],
    ["1.5", "Float32", undefined],
    ["a", "Int64", "warning"],
    ["a", "Binary", undefined],
    ["a", "Uuid", "breaking"],
    ["true", "Int64", "breaking"],
    ["2026-01-01 00:00:00", "Timestamp(ms)", undefined],
    ["2026-01-01 00:00:00", "Timestamp(ms, UTC)", "breaking"],
  ])("text %s against a declared %s is %s", async (value, type, severity) => {
    const { rows } = await diffOf(["a.csv", column(value)], ["b.parquet", parquet({ k: "Int64", x: type })]);
    expect(rows.map((row) => row.severity)).toEqual(severity ? [severity] : []);
  });

  test("order is held only against a baseline that has one", async () => {
    const moved = ["b.csv", csv("x,k", "1,1")];
    expect((await diffOf(["a.parquet", parquet({ k: "Int64", x: "Int64" })], moved)).found).toEqual([]);
    expect((await diffOf(["a.csv", column("1")], moved)).found).toEqual(["warning COLUMN_ORDER k"]);
  });

  test("a JSON object with few keys may be a map, and its values are checked", async () => {
    const map = [
      {
        name: "m",
        type: "Map",
        fields: [
          { name: "key", type: "Utf8" },
          { name: "value", type: "Int64" },
        ],
      },
    ];
    const run = (m) => diffOf(["a.parquet", parquet(map)], ["b.jsonl", jsonl({ m })]);
    expect((await run({ a: 1, b: 2 })).found).toEqual([]);
    expect((await run({ a: "x" })).found).toEqual(["breaking DATA_TYPE_MUTATION m.value Int64>Utf8"]);
  });
});

describe("what a row carries", () => {
  const typesOf = ({ rows }) => rows.map((row) => [row.drift_status, row.expected_type, row.actual_type]);

  test("the types on both sides", async () => {
    const required = [{ name: "id", type: "Int64", required: true }];
    const report = await against(
      required,
      "a.parquet",
      parquet({ id: "Null", x: "Utf8", __index_level_0__: "Int32" }, { statistics: false }),
    );
    expect(typesOf(report)).toEqual([
      ["NULL_IN_REQUIRED_COLUMN", "Int64", "Int64"],
      ["NEW_COLUMN", null, "Utf8"],
      ["STRAY_INDEX", null, "Int32"],
    ]);
  });

  test("no line for a new key that has no value yet", async () => {
    expect((await against({ id: "Int64" }, "a.jsonl", jsonl({ id: 1, x: null }))).rows).toMatchObject([
      { column_name: "x", actual_type: "Null" },
    ]);
  });

  test("the column's type, and not that of its first misfit", async () => {
    expect((await against({ x: "Int64" }, "a.csv", csv("x", "1.5", "a"))).rows).toMatchObject([
      { actual_type: "Utf8", value: "1.5" },
    ]);
  });

  test("a reader's warning", async () => {
    const { rows } = await against({ a: "Int64" }, "a.csv", csv("a,", "0,1"));
    expect(rows[0]).toMatchObject({
      drift_status: "IRREGULAR_FILE",
      severity: "warning",
      line: 1,
      detail: expect.stringContaining("no name"),
    });
  });

  test("nothing for text that has no null, or no number among its codes", async () => {
    const columns = [{ name: "zip", type: "Utf8", required: true, zeroPadded: 5 }];
    expect((await against(columns, "a.csv", csv("zip", "SW1A", "007"))).found).toEqual([]);
  });
});

describe("a declared baseline", () => {
  const file = (name, values, options?) => [name, parquet([{ name: "x", type: "Int64", values }], options)];
  const EMPTIED = ["warning EMPTY_COLUMN x"];

  test.each([
    [[1, 2], {}, EMPTIED],
    [[1, null], {}, EMPTIED],
    [[null, null], {}, []],
    [[1, 2], { statistics: false }, []],
  ])("a column of %j with %j that is now all null", async (values, options, found) => {
    expect((await diffOf(file("a.parquet", values, options), file("b.parquet", [null, null]))).found).toEqual(found);
  });

  test("a column that is now of the type Null is no drift", async () => {
    expect((await diffOf(file("a.parquet", [1]), ["b.parquet", parquet({ x: "Null" })])).found).toEqual([]);
  });

  test("a partition column may move from the path into the file, and no other with it", async () => {
    const after = parquet({ id: "Int64", day: "Int32", x: "Int32" });
    expect(
      (await diffOf(["a/region=eu/day=1/p.parquet", parquet({ id: "Int64" })], ["b/p.parquet", after])).found,
    ).toEqual(["additive NEW_COLUMN x"]);
  });

  test("a new JSON file's objects are held to its dataset's map", async () => {
    const map = [
      {
        name: "m",
        type: "Map",
        fields: [
          { name: "key", type: "Utf8" },
          { name: "value", type: "Int64", nullable: false },
        ],
      },
    ];
    const run = (...records) =>
      gate({ "a/old.parquet": parquet(map), "b/new.jsonl": jsonl(...records) }).diff({ files: ["a", "b"] });
    expect((await run({ m: { a: 1 } }, { m: { b: 2 } })).found).toEqual([]);
    expect((await run({ m: { a: 1, c: null } })).found).toEqual(["breaking NULL_IN_REQUIRED_COLUMN m.value"]);
    expect((await run({ m: { a: "x" } })).found).toEqual(["breaking DATA_TYPE_MUTATION m.value Int64>Utf8"]);
  });

  test("a JSON object may be stored as a map, and as nothing else", async () => {
    const stored = (column) => diffOf(["a.jsonl", jsonl({ m: { a: 1 }, n: 1 })], ["b.parquet", parquet(column)]);
    const map = (name) => ({
      name,
      type: "Map",
      fields: [
        { name: "key", type: "Utf8" },
        { name: "value", type: "Int64" },
      ],
    });
    expect((await stored([map("m"), map("n")])).found).toEqual(["breaking DATA_TYPE_MUTATION n Int64>Map"]);
    expect((await stored({ m: "Json", n: "Int64" })).found).toEqual(["breaking DATA_TYPE_MUTATION m Struct>Json"]);
  });
});

describe("rename hints", () => {
  test("field ids make one certain", async () => {
    const table = fixture("tables/delta-renamed");
    const { rows } = await gate({}).diff({ files: [`${table}@0`, `${table}@1`] });
    const renamed = rows.filter((row) => row.renamed_to);
    expect(renamed.length).toBeGreaterThan(0);
    expect(renamed.every((row) => row.rename_certain)).toBe(true);
  });

  test("a table that was replaced wholesale gets none", async () => {
    const columns = (prefix) => Object.fromEntries(Array.from({ length: 201 }, (_, at) => [prefix + at, "Int64"]));
    const { rows } = await against(columns("a"), "a.parquet", parquet(columns("b")));
    expect([rows.length, rows.filter((row) => row.renamed_to)]).toEqual([402, []]);
  });

  test.each([
    [{ last_update: "Utf8", k: "Int64" }, { k: "Int64", "Last Update": "Int64" }, "Last Update"],
    [{ Latitude: "Float64", k: "Int64" }, { k: "Int64", Lat: "Float64" }, "Lat"],
    [{ Sector: "Utf8", k: "Int64" }, { k: "Int64", gicsSector: "Utf8" }, "gicsSector"],
    [{ adress: "Utf8", k: "Int64" }, { k: "Int64", address: "Utf8" }, "address"],
    [{ k: "Int64", zip: "Utf8" }, { k: "Int64", postcode: "Utf8" }, "postcode"],
    [{ k: "Int64", zip: "Utf8" }, { k: "Int64", zip_code: "Int64" }, "zip_code"],
    [{ k: "Int64", zip: "Utf8" }, { k: "Int64", other: "Utf8", zip_code: "Utf8" }, "zip_code"],
    [{ x: "Utf8", k: "Int64" }, { k: "Int64", x_axis: "Utf8" }, undefined],
    [{ id: "Utf8", k: "Int64" }, { k: "Int64", identity: "Utf8" }, undefined],
    [{ id: "Utf8", k: "Int64" }, { k: "Int64", user_id: "Utf8" }, "user_id"],
    [{ home_city: "Utf8", k: "Int64" }, { k: "Int64", city_of_birth: "Utf8" }, undefined],
    [{ k: "Int64", fax: "Utf8" }, { k: "Int64", score: "Float64" }, undefined],
    [{ fax: "Utf8", k: "Int64" }, { k: "Int64", email: "Utf8" }, undefined],
    [{ zip: "Utf8", k: "Int64" }, { k: "Int64", zip_code: "Int64" }, undefined],
  ])("%j to %j suggests %s, and stays breaking", async (before, after, hint) => {
    const { rows, code } = await against(before, "a.parquet", parquet(after));
    expect([rows[0].drift_status, rows[0].renamed_to, rows[0].rename_certain, code]).toEqual([
      "DROPPED_COLUMN",
      hint,
      undefined,
      1,
    ]);
  });

  test("one new column is the hint of one dropped column only", async () => {
    const { rows } = await against({ name: "Utf8", full_name: "Utf8" }, "a.parquet", parquet({ FullName: "Utf8" }));
    expect(rows.slice(0, 2).map((row) => [row.column_name, row.renamed_to])).toEqual([
      ["full_name", "FullName"],
      ["name", undefined],
    ]);
  });
});
