import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { read } from "../../../src/formats/lake/iceberg/index.js";
import { fixture } from "../../support/project.js";
import { filesIn, folderSource, outline } from "../../support/sources.js";
import { refusal } from "./support.js";

const evolved = filesIn(fixture("tables/iceberg-evolved"));
const [oldest, newest] = [Object.values(evolved).at(0), Object.values(evolved).at(-1)];
const snapshotIds = [...new Set(String(newest).match(/(?<="snapshots".*"snapshot-id":)\d+/g))];
const columnsOf = async (files, version?) => (await read(folderSource(files), version)).columns.map(outline);
const holding = (metadata) => ({ "metadata/v1.metadata.json": JSON.stringify(metadata) });

const FIRST = ["id: Int32#1", "name: Utf8#2", "address: Struct#3<town: Utf8#4>"];
const RENAMED = ["id: Int64#1", "customer: Utf8#2", "address: Struct#3<city: Utf8#4>"];
const CURRENT = [...RENAMED, "note: Utf8#5"];

test("the current schema, in one read, or that of a snapshot; ids survive renames", async () => {
  const folder = folderSource(evolved);
  expect((await read(folder)).columns.map(outline)).toEqual(CURRENT);
  expect(folder.opened).toHaveLength(1);
  expect(await Promise.all(snapshotIds.map((id) => columnsOf(evolved, id)))).toEqual([FIRST, RENAMED]);
});

test("a snapshot id that is one off is unknown, and those there are get listed", async () => {
  const near = String(BigInt(snapshotIds[0]) + 1n);
  await expect(columnsOf(evolved, near)).rejects.toThrow(`newest first: ${snapshotIds.toReversed().join(", ")}.`);
});

test("the current schema need not be the last", async () => {
  expect(await columnsOf(holding({ ...JSON.parse(newest), "current-schema-id": 0 }))).toEqual(FIRST);
});

test("types of versions 1 and 2", async () => {
  expect(await columnsOf(filesIn(fixture("tables/iceberg-types")))).toEqual([
    ...["boolean: Boolean!#1", "float: Float32#2", "double: Float64#3", "total: Decimal(10, 2)#4", "day: Date32#5"],
    ...["time: Time(us)#6", "local: Timestamp(us)#7", "at: Timestamp(us, UTC)#8", "uuid: Uuid#9"],
    ...["fixed: FixedSizeBinary(3)#10", "binary: Binary#11", "tags: List#12<item: Utf8!#14>"],
    "scores: Map#13<key: Utf8!#15, value: Int32#16>",
  ]);
});

test.each([
  ["unknown", "Null"],
  ["timestamp_ns", "Timestamp(ns)"],
  ["timestamptz_ns", "Timestamp(ns, UTC)"],
  ["variant", "Variant"],
  ["geometry(srid:4326)", "Geometry"],
  ["geography(OGC:CRS84, spherical)", "Geography"],
])("version 3's %s, in a lone schema as version 1 has", async (type, name) => {
  const schema = { type: "struct", fields: [{ id: 1, name: "x", type, required: false }] };
  expect(await columnsOf(holding({ schema }))).toEqual([`x: ${name}#1`]);
});

test.each(["v10.metadata.json", "v10.gz.metadata.json", "v10.metadata.json.gz", "00010-a1.gz.metadata.json"])(
  "%s is newer than v9, whatever a stale hint says",
  async (name) => {
    const files = { "metadata/v9.metadata.json": oldest, "metadata/version-hint.text": "9" };
    expect(
      await columnsOf({ ...files, [`metadata/${name}`]: name.includes("gz") ? gzipSync(newest) : newest }),
    ).toEqual(CURRENT);
  },
);

test("the leftover of a failed commit matters only if its schema differs", async () => {
  const orphan = "metadata/00004-ffff.metadata.json";
  expect(await columnsOf({ ...evolved, [orphan]: newest })).toEqual(CURRENT);
  expect(await refusal(columnsOf({ ...evolved, [orphan]: oldest }))).toContain("claim the same Iceberg version");
});

test("bad metadata", async () => {
  const last = "metadata/v9.metadata.json";
  expect(await refusal(columnsOf({ ...evolved, [last]: newest.subarray(0, 99) }))).toContain(`${last} is damaged`);
  expect(await refusal(columnsOf({ "metadata/version-hint.text": "1" }))).toContain("no numbered .metadata.json");
  const bomb = Buffer.concat(Array(200).fill(gzipSync(Buffer.alloc(2 ** 20))));
  expect(await refusal(columnsOf({ [last]: bomb }))).toContain("limit of 134,217,728 bytes");
});

test.each([
  ["beside the old one's files", [0, 1, 2, 3, 4], [0, 1]],
  ["and has passed it", [0, 1], [0, 1, 2]],
  ["and has as many versions", [0, 1], [0, 1]],
  ["after the old one's first files were cleaned up", [6, 7], [0, 1, 2]],
])("a table that was dropped and made again %s", async (_, old, again) => {
  const file = (uuid, number, time, name) => {
    const schema = { type: "struct", fields: [{ id: 1, name, type: "long", required: false }] };
    return [
      `metadata/0000${number}-${uuid}.metadata.json`,
      JSON.stringify({ "table-uuid": uuid, "last-updated-ms": time, schema }),
    ];
  };
  const files = [
    ...old.map((n) => file("old", n, n, "dropped")),
    ...again.map((n) => file("new", n, 100 + n, `v${n}`)),
  ];
  expect(await columnsOf(Object.fromEntries(files))).toEqual([`v${again.at(-1)}: Int64#1`]);
});
