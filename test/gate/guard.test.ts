import { describe, expect, test } from "vitest";
import { csv, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { parquet } from "../support/parquet.js";

const ID = { name: "id", type: "Int32", required: true };
const ZIP = { name: "zip", type: "Utf8", zeroPadded: 5 };
const AT = { name: "at", type: "Timestamp(us)" };
const GEO = { name: "geo", type: "Struct", fields: [{ name: "lat", type: "Float64" }] };
const LATER = { name: "later", type: "Null" };
const COLUMNS = [ID, ZIP, AT, GEO, LATER];
const FILE = parquet(COLUMNS);
const RULE = { name: "r", sql: "select 1 where false" };

const OTHER = { name: "other", sql: "select 2 where false", severity: "warning" };

const terms = (dataset) => ({
  version: 1,
  datasets: { orders: { files: ["data/*"], version: 2, columns: COLUMNS, ...dataset } },
});
const swap = (old, ...columns) => ({ columns: COLUMNS.flatMap((column) => (column === old ? columns : [column])) });

/** The findings about the contract's own text, when the dataset goes from `before` to `after`. */
async function edits(before, after, files = {}) {
  const repo = gated(repository({ "driftgate.json": terms(before), "data/1.parquet": FILE, "data/2.parquet": FILE }));
  // A shard that draws no file reviews the contract without running its rules.
  const settings = after.rules?.length ? { shard: "1/999999" } : {};
  const { rows, found } = await repo
    .write({ "driftgate.json": terms(after), ...files })
    .check({ base: "HEAD", ...settings });
  for (const row of rows) if (row.drift_status === "CONTRACT_WEAKENED") expect(row.detail).toMatch(/^\S.* .*\.$/);
  return found.filter((_, at) => rows[at].in_contract && rows[at].drift_status !== "UNTYPED_COLUMN");
}

const weakened = (what) => [`breaking CONTRACT_WEAKENED ${what}`];

describe("safe edits", () => {
  test.each([
    ["a new column", {}, { columns: [...COLUMNS, { name: "x", type: "Utf8" }] }],
    ["a new pattern", {}, { files: ["data/*", "data/*.parquet"] }],
    ["a pattern that covers the same files", {}, { files: ["data/*.parquet"] }],
    ["a required column", {}, swap(AT, { ...AT, required: true })],
    ["wider codes", {}, swap(ZIP, { ...ZIP, zeroPadded: 6 })],
    ["a type for a Null column", {}, swap(LATER, { ...LATER, type: "Utf8" })],
    [
      "an allowed widening",
      { policy: { widening: "iceberg" } },
      { policy: { widening: "iceberg" }, ...swap(ID, { ...ID, type: "Int64" }) },
    ],
    ["a stricter policy", { policy: { widening: "delta" } }, { policy: { widening: "iceberg", newColumns: "fail" } }],
    ["no more widening", { policy: { widening: "avro", newColumns: "fail" } }, { policy: { newColumns: "fail" } }],
    ["fewer null markers", {}, { nullValues: ["", "NA"] }],
    ["a new pin", { quote: "'" }, { quote: "'", delimiter: ";" }],
    ["case that matters again", { ignoreCase: true, headerOnly: true }, {}],
    [
      "another case where case is ignored",
      { ignoreCase: true },
      { ignoreCase: true, ...swap(ID, { ...ID, name: "ID" }) },
    ],
    ["another order where nothing reads by position", {}, { columns: COLUMNS.toReversed() }],
    ["INT96 for a Null column", {}, swap(LATER, { ...LATER, type: "Timestamp(INT96)" })],
    ["a unit for INT96", swap(AT, { ...AT, type: "Timestamp(INT96)" }), {}],
    [
      "an edit beside INT96",
      swap(AT, { ...AT, type: "Timestamp(INT96)" }),
      { version: 3, ...swap(AT, { ...AT, type: "Timestamp(INT96)" }) },
    ],
    [
      "an edit beside old rules",
      { rules: [RULE, OTHER] },
      { version: 3, rules: [OTHER, { ...RULE, severity: "breaking" }] },
    ],
    [
      "a rule's default severity",
      { rules: [{ ...RULE, sql: `${RULE.sql} `, severity: "breaking" }] },
      { rules: [RULE] },
    ],
    [
      "an edit beside old leave",
      { earlier: [{ before: "data/9", without: ["zip"] }] },
      { version: 3, earlier: [{ before: "data/9", without: ["zip"] }] },
    ],
    ["a version bump and a description", {}, { version: 3, description: "x" }],
    [
      "a new rule, and a stricter one",
      { rules: [{ ...RULE, severity: "warning" }] },
      {
        rules: [
          { ...RULE, sql: ` ${RULE.sql}\n` },
          { ...RULE, name: "s" },
        ],
      },
    ],
    [
      "leave for files that the base had",
      {},
      {
        earlier: [
          { before: "data/2.parquet", without: ["zip"] },
          { files: ["data/2.parquet"], with: ["x"] },
        ],
      },
    ],
  ])("%s", async (_, before, after) => {
    expect(await edits(before, after)).toEqual([]);
  });
});

describe("edits that could hide a break", () => {
  test.each([
    [{}, swap(AT), ["breaking DROPPED_COLUMN at"]],
    [{}, swap(GEO, { ...GEO, fields: [] }), ["breaking DROPPED_COLUMN geo.lat"]],
    [{}, swap(ID, { ...ID, type: "Int64" }), ["breaking DATA_TYPE_MUTATION id Int32>Int64"]],
    [{}, swap(ZIP, { ...ZIP, type: "Null" }), ["breaking DATA_TYPE_MUTATION zip Utf8>Null"]],
    [
      {},
      swap(AT, { ...AT, type: "Timestamp(INT96)" }),
      ["breaking DATA_TYPE_MUTATION at Timestamp(us)>Timestamp(INT96)"],
    ],
    [{}, swap(ID, { ...ID, required: false }), weakened("id required")],
    [{ ignoreCase: true }, { ignoreCase: true, ...swap(ID, { name: "ID", type: "Int32" }) }, weakened("id required")],
    [{}, swap(ZIP, { ...ZIP, zeroPadded: undefined }), weakened("zip zeroPadded")],
    [{}, swap(GEO, { ...GEO, fields: undefined }), weakened("geo fields")],
    [{}, swap(GEO, { name: "geo", type: "Utf8" }), ["breaking DATA_TYPE_MUTATION geo Struct>Utf8"]],
    [{}, swap(AT, { ...AT, type: "Timestamp(ms)" }), ["breaking DATA_TYPE_MUTATION at Timestamp(us)>Timestamp(ms)"]],
    [{}, swap(AT, { ...AT, name: "AT" }), ["breaking DROPPED_COLUMN at"]],
    [{ rules: [RULE] }, {}, weakened("rules")],
    [
      {},
      {
        earlier: [
          { files: ["data/1.parquet"], with: ["x"] },
          { before: "data/9", with: ["y"] },
        ],
      },
      weakened("earlier"),
    ],
    [{}, { ignoreCase: true }, weakened("ignoreCase")],
    [{}, { headerOnly: true }, weakened("headerOnly")],
    [{}, { nullValues: ["", "oops"] }, weakened("nullValues")],
    [{ nullValues: [""] }, {}, weakened("nullValues")],
    [{ dateFormat: "DD/MM/YYYY" }, { dateFormat: "MM/DD/YYYY" }, weakened("dateFormat")],
    [{ delimiter: ";" }, {}, weakened("delimiter")],
    [{ policy: { newColumns: "fail" } }, {}, weakened("policy.newColumns")],
    [{}, { policy: { widening: "iceberg" } }, weakened("policy.widening")],
    [{ policy: { widening: "iceberg" } }, { policy: { widening: "delta" } }, weakened("policy.widening")],
    [{ policy: { widening: "delta" } }, { policy: { widening: "avro" } }, weakened("policy.widening")],
    [{ policy: { widening: "avro" } }, { policy: { widening: "iceberg" } }, weakened("policy.widening")],
    [{}, { version: undefined }, weakened("version")],
    [{ rules: [RULE] }, { rules: [] }, weakened("rules")],
    [{ rules: [RULE] }, { rules: [{ ...RULE, sql: "select 2 where false" }] }, weakened("rules")],
    [{ rules: [RULE] }, { rules: [{ ...RULE, severity: "warning" }] }, weakened("rules")],
    [{}, { files: ["data/*", "!data/2.parquet"] }, weakened("files")],
    [{}, { earlier: [{ before: "data/9", without: ["zip"] }] }, weakened("earlier")],
    [{}, { earlier: [{ files: ["data/1.parquet", "data/3.parquet"], without: ["zip"] }] }, weakened("earlier")],
    [{}, { earlier: [{ files: ["data/*"], without: ["zip"] }] }, weakened("earlier")],
  ])("%j to %j", async (before, after, found) => {
    expect(await edits(before, after)).toEqual(found);
  });

  test("a policy that the change itself adds does not allow its widening", async () => {
    const after = { policy: { widening: "iceberg" }, ...swap(ID, { ...ID, type: "Int64" }) };
    expect(await edits({}, after)).toEqual([
      ...weakened("policy.widening"),
      "breaking DATA_TYPE_MUTATION id Int32>Int64",
    ]);
  });

  test("another order is a warning where a file is read by position", async () => {
    expect(await edits({}, { columns: COLUMNS.toReversed() }, { "data/3.csv": csv("id", "1") })).toEqual([
      "warning COLUMN_ORDER id",
    ]);
  });

  describe("leave for a file that the change touches", () => {
    const touched = parquet(COLUMNS, { codec: "UNCOMPRESSED" });
    const leave = (entry) => ({ earlier: [{ before: "data/2.parquet", ...entry }] });

    test.each([[{ without: ["zip"] }], [{ with: ["x"] }], [{ types: { id: "Utf8" } }], [{ types: { x: "Utf8" } }]])(
      "%j is refused for a new and for a changed one",
      async (entry) => {
        expect(await edits({}, leave(entry), { "data/0.parquet": touched })).toEqual(weakened("earlier"));
        expect(await edits({}, leave(entry), { "data/1.parquet": touched })).toEqual(weakened("earlier"));
      },
    );

    test.each([[{ without: ["x"] }], [{ with: ["zip"] }], [{ types: { id: "Int32" } }]])(
      "%j, which the base allowed, is accepted for both",
      async (entry) => {
        expect(await edits({}, leave(entry), { "data/0.parquet": touched })).toEqual([]);
        expect(await edits({}, leave(entry), { "data/1.parquet": touched })).toEqual([]);
      },
    );

    test("is accepted where the base gave the same", async () => {
      const entry = { without: ["zip"], with: ["x"], types: { id: "Utf8" } };
      const after = { earlier: [{ files: ["data/1.parquet"], ...entry }] };
      expect(await edits(leave(entry), after, { "data/1.parquet": touched })).toEqual([]);
    });
  });
});

describe("a waiver for an edit", () => {
  const waiver = { column: "at", change: "DROPPED_COLUMN", reason: "unused" };

  test("holds in the change that adds it, and in no later one", async () => {
    expect(await edits({}, { ...swap(AT), waivers: [waiver] })).toEqual(["waiver DROPPED_COLUMN at"]);
    const renewed = { ...swap(AT), waivers: [{ ...waiver, expires: "2999-01-01" }] };
    expect(await edits({ waivers: [waiver] }, renewed)).toEqual([
      "breaking DROPPED_COLUMN at",
      "notice UNUSED_WAIVER at",
    ]);
  });

  test("is new beside an old one for something else", async () => {
    const old = { ...waiver, column: "zip" };
    const found = await edits({ waivers: [old] }, { ...swap(AT), waivers: [waiver, old] });
    expect(found).toEqual(["waiver DROPPED_COLUMN at", "notice UNUSED_WAIVER zip"]);
  });

  test("may be added a second time", async () => {
    const found = await edits({ waivers: [waiver] }, { ...swap(AT), waivers: [waiver, waiver] });
    expect(found).toEqual(["waiver DROPPED_COLUMN at", "notice UNUSED_WAIVER at"]);
  });

  test("for a dropped dataset is printed with its name, and goes at the top", async () => {
    const repo = gated(repository({ "driftgate.json": terms({}), "data/1.parquet": FILE }));
    const [row] = (await repo.write({ "driftgate.json": { version: 1, datasets: {} } }).check({ base: "HEAD" })).rows;
    expect(row.waiver).toMatchObject({ dataset: "orders", change: "DROPPED_DATASET", files: ["driftgate.json"] });
    const after = await repo
      .write({ "driftgate.json": { version: 1, datasets: {}, waivers: [row.waiver] } })
      .check({ base: "HEAD" });
    expect(after).toMatchObject({ code: 0, found: ["notice UNCOVERED_FILE", "waiver DROPPED_DATASET"] });
  });
});

describe("a first contract on old files", () => {
  const files = { "data/1.csv": csv("id,fax", "1,a"), "data/2.csv": csv("id", "1") };
  const adopt = (columns) =>
    gated(repository(files))
      .write({ "driftgate.json": terms({ columns }) })
      .check({ base: "HEAD" });

  test("passes though they disagree, but not if it fits none of them", async () => {
    const [id, fax, ghost] = ["id", "fax", "ghost"].map((name) => ({ name, type: "Utf8" }));
    expect(await adopt([id, fax])).toMatchObject({ code: 0, found: ["base DROPPED_COLUMN fax"] });
    expect(await adopt([id, fax, ghost])).toMatchObject({
      code: 1,
      found: ["breaking DROPPED_COLUMN ghost", "base DROPPED_COLUMN fax"],
    });
  });
});

describe("edits of how text is read", () => {
  const TEXT = [ID, { name: "town", type: "Utf8" }];
  const TOWNS = csv("id,town", "1,Alden", "2,Brook", "3,Corby");
  const [COMMAS, SEMICOLONS] = [",", ";"].map((delimiter) => ({ layout: { format: "csv", delimiter } }));
  const levels = (severity) => ({ policy: { severity } });

  // biome-ignore format: a table
  test.each([
    [{}, { footer: 0 }, []],
    [{}, { footer: 1 }, weakened("footer")],
    [{}, { footer: 2 }, weakened("footer")],
    [{ footer: 1 }, { footer: 0 }, []],
    [{ footer: 1 }, {}, weakened("footer")],
    [{}, { dataLine: 2 }, []],
    [{}, { dataLine: 3 }, weakened("dataLine")],
    [{ dataLine: 3 }, { dataLine: 2 }, []],
    [{ footer: 2 }, { footer: 1 }, weakened("footer")],
    [{}, { header: true }, []],
    [{}, { header: false }, weakened("header")],
    [{ columns: [{ name: "column_1", type: "Utf8" }] }, { columns: [{ name: "column_1", type: "Utf8" }], header: false }, weakened("header")],
    [{}, { delimiter: "," }, []],
    [{}, { decimal: "," }, weakened("decimal"), { "data/a.csv": csv("id,town", "1,1.5") }],
    [{}, { delimiter: ",", decimal: "." }, [], { "data/a.csv": `${TOWNS}4,Dunby,x\n` }],
    [{ decimal: "," }, { decimal: ",", version: 3 }, [], { "data/a.csv": csv("id,town", "1,1.5") }],
    [{}, COMMAS, []],
    [COMMAS, { layout: { ...COMMAS.layout, columns: { town: { date: ["DD/MM/YYYY"] } } } }, ["warning FORMAT_CHANGED"]],
    [COMMAS, {}, weakened("layout")],
    [COMMAS, SEMICOLONS, ["warning FORMAT_CHANGED"]],
    [COMMAS, { layout: { format: "csv" } }, ["warning FORMAT_CHANGED"]],
    [COMMAS, SEMICOLONS, [], { "data/a.csv": TOWNS.replaceAll(",", ";") }],
    [{}, levels({ VALUE_DRIFT: "warning" }), []],
    [levels({ VALUE_DRIFT: "off" }), levels({ VALUE_DRIFT: "off", "VALUE_DRIFT.scale": "notice" }), []],
    [{}, levels({ "VALUE_DRIFT.scale": "off" }), weakened("policy.severity")],
    [{}, { columns: [ID, { ...TEXT[1], required: false, optional: false }] }, []],
    [{}, { columns: [ID, { ...TEXT[1], optional: true }] }, weakened("town optional")],
    [{ columns: [ID, { ...TEXT[1], optional: true }] }, {}, []],
  ])("%j to %j", async (before, after, expected, files = {}) => {
    const withTerms = (dataset) => ({ "driftgate.json": terms({ columns: TEXT, ...dataset }) });
    const repo = gated(repository({ ...withTerms(before), "data/a.csv": TOWNS, "data/b.csv": TOWNS }));
    const { rows, found } = await repo.write({ ...withTerms(after), ...files }).check({ base: "HEAD", values: "off" });
    expect(found.filter((_, at) => rows[at].in_contract)).toEqual(expected);
  });
});

describe("edits of a dataset's other keys", () => {
  const placed = (crs) => swap(LATER, { name: "later", type: "Geometry", crs });
  const fault = (more) => ({ faults: [{ file: "data/1.parquet", kind: "long-row", count: 2, ...more }] });
  const TOUCHED = { "data/1.parquet": parquet(COLUMNS, { codec: "UNCOMPRESSED" }) };
  const DAY = { name: "day", type: "Int64" };
  const [INT96, UNNAMED] = [
    { ...AT, type: "Timestamp(INT96)" },
    { name: "column_1", type: "Utf8" },
  ];
  const AHEAD = { before: "data/9", without: ["zip"] };
  const aged = (maxAge, maxAgeColumn) => ({ maxAge, maxAgeColumn });
  const twoFaults = { faults: [...fault().faults, ...fault({ kind: "short-row" }).faults] };

  // biome-ignore format: a table
  test.each([
    [placed(), placed("EPSG:4326"), []],
    [placed("EPSG:4326"), placed("EPSG:3857"), weakened("later crs")],
    [placed("EPSG:4326"), placed(), weakened("later crs")],
    [{}, { policy: { consumers: "here" } }, weakened("policy.consumers")],
    [{ policy: { consumers: "here" } }, {}, []],
    [{}, fault(), []],
    [{}, fault(), weakened("faults"), TOUCHED],
    [twoFaults, fault(), [], TOUCHED],
    [fault(), fault({ count: 1 }), [], TOUCHED],
    [fault(), fault({ count: 3 }), weakened("faults"), TOUCHED],
    [fault({ kind: "short-row" }), fault(), weakened("faults"), TOUCHED],
    [fault({ file: "data/2.parquet" }), fault(), weakened("faults"), TOUCHED],
    [{ table: "delta" }, {}, weakened("table")],
    [{}, { table: "delta" }, []],
    [{ table: "iceberg" }, { table: "delta" }, []],
    [{ partitions: [DAY] }, {}, ["breaking DROPPED_COLUMN day"]],
    [{ partitions: [DAY, { ...DAY, name: "hour" }] }, { partitions: [DAY], columns: [...COLUMNS, { ...DAY, name: "hour" }] }, []],
    [{ partitions: [{ ...DAY, name: "hour" }] }, { columns: [...COLUMNS, { ...DAY, name: "hour" }] }, []],
    [{}, { partitions: [DAY] }, []],
    [{ version: undefined }, { version: 1 }, []],
    [{ columns: [INT96, ZIP] }, { columns: [INT96, { ...ZIP, description: "x" }] }, []],
    [{}, { header: false, columns: [...COLUMNS, { name: "column_6", type: "Utf8" }] }, weakened("header")],
    [{ columns: [UNNAMED, ID] }, { columns: [UNNAMED, ID], header: false }, weakened("header")],
    [{ columns: [UNNAMED] }, { columns: [UNNAMED], header: false }, []],
    [{ earlier: [AHEAD] }, { earlier: [AHEAD, { files: ["data/1.parquet"], with: ["x"] }] }, []],
    [{}, { earlier: ["Int32", "Utf8"].map((id) => ({ files: ["data/1.parquet"], types: { id } })) }, weakened("earlier"), TOUCHED],
    [{}, aged("2 days"), []],
    [aged("2 days"), aged("48h"), []],
    [aged("2 days"), aged("1 day"), []],
    [aged("2 days"), aged("3 days"), weakened("maxAge")],
    [aged("2 days"), {}, weakened("maxAge")],
    [aged("2 days"), aged("2 days", "at"), weakened("maxAgeColumn")],
    [{}, aged("2 days", "at"), []],
    [aged("2 days", "at"), {}, weakened("maxAge")],
  ])("%j to %j", async (before, after, found, files) => {
    expect(await edits(before, after, files)).toEqual(found);
  });
});

describe("edits of constraints", () => {
  const TOWN = { name: "town", type: "Utf8" };
  const id = (more) => ({ columns: [{ ...ID, ...more }, TOWN, AT] });
  const town = (more) => ({ columns: [ID, { ...TOWN, ...more }, AT] });
  const at = (more) => ({ columns: [ID, TOWN, { ...AT, ...more }] });
  const [DAY, NOON] = ["2026-01-02", "2026-01-02T12:00:00"];

  // biome-ignore format: a table
  test.each([
    [{}, id({ unique: true }), []],
    [id({ unique: true }), {}, weakened("id unique")],
    [{}, id({ min: 1, max: 9 }), []],
    [id({ min: 0, max: 9 }), id({ min: 1, max: 8 }), []],
    [id({ min: 1 }), id({ min: 0 }), weakened("id min")],
    [id({ max: 8 }), id({ max: 9 }), weakened("id max")],
    [id({ min: 1 }), {}, weakened("id min")],
    [id({ max: 9 }), {}, weakened("id max")],
    [at({ max: DAY }), at({ max: NOON }), []],
    [at({ max: NOON }), at({ max: DAY }), weakened("at max")],
    [at({ min: DAY }), at({ min: NOON }), []],
    [at({ min: DAY }), at({ min: `${DAY}T00:00:00` }), []],
    [at({ min: NOON }), at({ min: DAY }), weakened("at min")],
    [{}, town({ values: ["a"] }), []],
    [town({ values: ["a", "b"] }), town({ values: ["a"] }), []],
    [town({ values: ["a"] }), town({ values: ["a", "b"] }), ["additive CONTRACT_WEAKENED town values"]],
    [town({ values: ["a"] }), {}, weakened("town values")],
    [{}, town({ pattern: "a" }), []],
    [town({ pattern: "a" }), town({ pattern: "." }), weakened("town pattern")],
    [id({ references: "orders.id" }), {}, weakened("id references")],
    [{}, { key: ["id"] }, []],
    [{ key: ["id"] }, {}, weakened("key")],
    [{ key: ["id"] }, { key: ["id", "town"] }, weakened("key")],
    [{ key: ["id", "town"] }, { key: ["town", "id"] }, []],
    [{ key: ["id", "town"] }, { key: ["town"] }, []],
    [{ key: ["id", "town"] }, { key: ["id"] }, weakened("key")],
    [{}, { minRows: 1 }, []],
    [{ minRows: 1 }, { minRows: 2 }, []],
    [{ minRows: 2 }, { minRows: 1 }, weakened("minRows")],
    [{ minRows: 1 }, {}, weakened("minRows")],
  ])("%j to %j", async (before, after, expected) => {
    const withTerms = (dataset) => ({ "driftgate.json": terms({ ...id(), ...dataset }) });
    const repo = gated(repository({ ...withTerms(before), "data/a.csv": csv("id,town,at", `1,a,${NOON}`) }));
    const { rows, found, errors } = await repo.write(withTerms(after)).check({ base: "HEAD", values: "off" });
    expect([errors, found.filter((_, at) => rows[at].in_contract)]).toEqual([[], expected]);
  });
});
