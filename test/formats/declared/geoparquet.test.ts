import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { gate } from "../../support/gate.js";
import { parquet } from "../../support/parquet.js";
import { contract } from "../../support/project.js";

const projjson = (authority, code) => ({ type: "ProjectedCRS", name: "any", id: { authority, code } });

function version1(about = {}) {
  const geo = { version: "1.1.0", primary_column: "shape", columns: { shape: { encoding: "WKB", ...about } } };
  return parquet({ shape: "Binary" }, { kvMetadata: [{ key: "geo", value: JSON.stringify(geo) }] });
}

function version2(crs, kvMetadata = []) {
  const shape = {
    name: "shape",
    type: "BYTE_ARRAY",
    repetition_type: "OPTIONAL",
    logical_type: { type: "GEOMETRY", crs },
  };
  const schema = [{ name: "root", num_children: 1 }, shape];
  const columnData = [{ name: "shape", data: [{ type: "Point", coordinates: [1, 2] }] }];
  return Buffer.from(parquetWriteBuffer({ schema, columnData, kvMetadata }));
}

const plain = parquet({ shape: "Binary" });
const mercator = version1({ crs: projjson("EPSG", 3857) });
const MOVED = ["breaking DATA_TYPE_MUTATION shape Geometry>Geometry"];

test.each([
  ["the key is lost", version1(), plain, ["breaking DATA_TYPE_MUTATION shape Geometry>Binary"]],
  ["the key is gained", plain, version1(), ["breaking DATA_TYPE_MUTATION shape Binary>Geometry"]],
  ["another reference system", version1(), mercator, MOVED],
  ["no known reference system", version1(), version1({ crs: null }), MOVED],
  ["the default, spelled out", version1(), version1({ crs: projjson("EPSG", 4326) }), []],
  [
    "curved edges",
    version1(),
    version1({ edges: "spherical" }),
    ["breaking DATA_TYPE_MUTATION shape Geometry>Geography"],
  ],
  ["version 2", version1(), version2(), []],
  ["version 2 with a code", mercator, version2("srid:3857"), []],
  [
    "version 2 with a key",
    mercator,
    version2("projjson:k", [{ key: "k", value: JSON.stringify(projjson("EPSG", 3857)) }]),
    [],
  ],
  ["version 2 with another system", version2(), version2("EPSG:3857"), MOVED],
])("%s, in a diff and under a contract", async (_, before, after, found) => {
  const files = gate({ "a.parquet": before });
  await files.init();
  files.write({ "a.parquet": after, ".old/a.parquet": before });
  expect((await files.diff({ files: [".old/a.parquet", "a.parquet"] })).found).toEqual(found);
  expect((await files.check()).found).toEqual(found);
});

test("update takes in a new reference system, and scan tells two apart", async () => {
  const files = gate({ "data/a.parquet": version1() });
  await files.init();
  await files.write({ "data/a.parquet": mercator }).update({ acceptBreaking: true, reason: "Web maps" });
  expect(Object.values(files.terms().datasets)[0].columns).toEqual([
    { name: "shape", type: "Geometry", crs: "EPSG:3857" },
  ]);
  expect((await files.write({ "data/b.parquet": version1() }).scan({ files: ["data"] })).code).toBe(1);
});

test("a contract that says Binary must name the geometry", async () => {
  const files = gate({ "driftgate.json": contract({ shape: "Binary" }), "data/a.parquet": mercator });
  expect((await files.check()).found).toEqual(["breaking DATA_TYPE_MUTATION shape Binary>Geometry"]);
  expect([(await files.update({ acceptBreaking: true })).code, (await files.check()).code]).toEqual([0, 0]);
});
