import { describe, expect, test } from "vitest";
import { read } from "../../../src/formats/lake/delta/index.js";
import { parquet } from "../../support/parquet.js";
import { fixture } from "../../support/project.js";
import { filesIn, folderSource, outline } from "../../support/sources.js";
import { refusal } from "./support.js";

const evolved = filesIn(fixture("tables/delta-evolved"));
const path = (version, ending = "json") => `_delta_log/${String(version).padStart(20, "0")}.${ending}`;
const without = (...paths) => Object.fromEntries(Object.entries(evolved).filter(([name]) => !paths.includes(name)));
const columnsOf = async (files, version?) => (await read(folderSource(files), version)).columns.map(outline);

const checkpoint = path(3, "checkpoint.parquet");
const FIRST = ["id: Int32", "country: Utf8"];
const CHECKPOINTED = [...FIRST, "note: Utf8"];
const NEWEST = ["id: Utf8", "country: Utf8", "note: Utf8"];
const ADD = '{"add":{"path":"a.parquet"}}\n';
const metadata = (...fields) => ({ schemaString: JSON.stringify({ type: "struct", fields }) });
const commit = (...fields) => JSON.stringify({ metaData: metadata(...fields) });

test("the newest schema, partition columns included, or that of a version", async () => {
  expect(await columnsOf(evolved)).toEqual(NEWEST);
  const versions = await Promise.all(["0", "1", "2", "3", "4", "5"].map((version) => columnsOf(evolved, version)));
  expect(versions).toEqual([FIRST, FIRST, CHECKPOINTED, CHECKPOINTED, NEWEST, NEWEST]);
});

test("types", async () => {
  expect(await columnsOf(filesIn(fixture("tables/delta-types")))).toEqual([
    ...["id: Int64!", "byte: Int8", "short: Int16", "float: Float32", "total: Decimal(10, 2)", "binary: Binary"],
    ...["day: Date32", "at: Timestamp(us, UTC)", "local: Timestamp(us)", "items: List<item: Struct<price: Float64>>"],
    "flags: Map<key: Utf8!, value: Boolean>",
  ]);
  expect(await refusal(columnsOf({ [path(0)]: commit({ name: "x", type: "money" }) }))).toContain("Delta type money");
});

test("a user-defined type is the type that it is stored as", async () => {
  const type = { type: "udt", class: "Point", sqlType: { type: "array", elementType: "double", containsNull: false } };
  expect(await columnsOf({ [path(0)]: commit({ name: "x", type }) })).toEqual(["x: List<item: Float64!>"]);
});

test("column mapping gives ids, nested ones too", async () => {
  const mapped = (name, id, type) => ({ name, type, nullable: true, metadata: { "delta.columnMapping.id": id } });
  const log = { [path(0)]: commit(mapped("a", 1, { type: "struct", fields: [mapped("b", 2, "varchar(5)")] })) };
  expect(await columnsOf(log)).toEqual(["a: Struct#1<b: Utf8#2>"]);
});

describe("checkpoints", () => {
  const part = (n) => path(3, `checkpoint.000000000${n}.0000000002.parquet`);
  const noMetadata = parquet({ add: "Utf8" });

  test.each([
    ["classic", { [checkpoint]: evolved[checkpoint] }],
    ["multi-part", { [part(1)]: noMetadata, [part(2)]: evolved[checkpoint] }],
    ["v2 Parquet", { [path(3, "checkpoint.80a083e8-7026.parquet")]: evolved[checkpoint] }],
    ["v2 JSON", { [path(3, "checkpoint.80a083e8-7026.json")]: evolved[path(2)] }],
  ])("a %s one stands in for the commits before it", async (_, files) => {
    expect(await columnsOf({ ...files, [path(4)]: ADD })).toEqual(CHECKPOINTED);
  });

  test("one that lacks a part is passed over", async () => {
    expect(await columnsOf({ ...without(checkpoint), [part(1)]: noMetadata }, "3")).toEqual(CHECKPOINTED);
  });

  test("a damaged one is named", async () => {
    const message = await refusal(columnsOf({ [checkpoint]: evolved[checkpoint].subarray(0, 999) }));
    expect(message).toContain(`${checkpoint} cannot be read`);
  });
});

describe("reads", () => {
  const long = Object.fromEntries(Array.from({ length: 1003 }, (_, version) => [path(version), ADD]));

  test("a long log is read only back to its checkpoint", async () => {
    const folder = folderSource({ ...long, [path(1000, "checkpoint.parquet")]: evolved[checkpoint] });
    await read(folder);
    expect(folder.opened).toEqual([path(1002), path(1001), path(1000, "checkpoint.parquet")]);
  });

  test("a checksum file that holds the metadata is enough, and any other is passed over", async () => {
    const folder = folderSource({
      ...long,
      [path(1002, "crc")]: JSON.stringify({ metadata: metadata({ name: "x", type: "long" }) }),
    });
    expect((await read(folder)).columns.map(outline)).toEqual(["x: Int64"]);
    expect(folder.opened).toHaveLength(1);
    expect(await columnsOf({ ...evolved, [path(5, "crc")]: '{"numFiles":' })).toEqual(NEWEST);
  });

  test("a commit that only mentions metaData does not set the schema", async () => {
    const mention = '{"commitInfo":{"metaData":{"schemaString":"{}"}},"metaData":null}\r\n';
    expect(await columnsOf({ ...evolved, [path(6)]: mention })).toEqual(NEWEST);
  });
});

describe("bad logs", () => {
  test("a gap matters only where it could hide the schema", async () => {
    expect(await refusal(columnsOf(without(path(4))))).toContain("no commit or checkpoint for version 4");
    expect(await columnsOf(without(path(3), checkpoint))).toEqual(NEWEST);
  });

  test("a commit that is cut short or empty", async () => {
    for (const length of [0, 100]) {
      const message = await refusal(columnsOf({ ...evolved, [path(6)]: evolved[path(4)].subarray(0, length) }));
      expect(message).toContain(`${path(6)} is damaged`);
    }
  });

  test("an empty log", async () => {
    expect(await refusal(columnsOf({ "_delta_log/_last_checkpoint": "{}" }))).toContain("no commit or checkpoint");
  });

  test.each(["9", "1", "latest", ""])("the unknown version '%s' lists those there are", async (version) => {
    await expect(columnsOf(without(path(1), path(2)), version)).rejects.toThrow("that its log holds: 3 to 5, 0.");
  });
});

test("a table that a catalog manages is read only at a version that is named", async () => {
  const managed = { protocol: { minReaderVersion: 3, readerFeatures: ["catalogManaged"] } };
  const configuration = { "delta.enableInCommitTimestamps": "true" };
  const schemaOf = (name) =>
    JSON.stringify({ metaData: { ...metadata({ name, type: "timestamp_nanos_ntz" }), configuration } });
  const files = {
    [path(0)]: `${schemaOf("a")}\n${JSON.stringify(managed)}\n`,
    [path(1)]: schemaOf("b"),
    [path(2)]: ADD,
  };
  await expect(columnsOf(files)).rejects.toThrow("A catalog manages this Delta table");
  expect(await columnsOf(files, "2")).toEqual(["b: Timestamp(ns)"]);
  expect(await columnsOf({ ...files, [path(2)]: '{"protocol":{"minReaderVersion":1}}' })).toEqual(["b: Timestamp(ns)"]);
});
