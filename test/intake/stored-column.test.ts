import { expect, test } from "vitest";
import { restoreColumn, storeColumn } from "../../src/model/report/stored.js";

test("a column comes back whole from a journal or a shard's report", () => {
  const shape = { name: "shape", type: "Binary", nullable: true, id: 2, nulls: "some", crs: "EPSG:3857" };
  const column = { name: "site", type: "Struct", nullable: false, fields: [shape] };
  expect(restoreColumn(JSON.parse(JSON.stringify(storeColumn(column))))).toEqual(column);
});
