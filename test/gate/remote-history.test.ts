// Over a network, a history is worth only so much.
import { expect, test } from "vitest";
import { bucketStandIn, xmlError } from "../support/buckets.js";
import { gate } from "../support/gate.js";
import { parquet } from "../support/parquet.js";
import { CLEAN_ENV } from "../support/project.js";

const [FULL, ONLY_ID] = [parquet({ id: "Int64", size: "Float64" }), parquet({ id: "Int64" })];

/** The same table, with unused bytes before its footer. */
function padded(file, size) {
  const footer = file.length - 8 - file.readUInt32LE(file.length - 8);
  return Buffer.concat([file.subarray(0, footer), Buffer.alloc(size - file.length), file.subarray(footer)]);
}

test("the newest 64 MiB of a bucket's series stand for it, unless all values are asked for", async () => {
  const days = (newest) => ({
    ...Object.fromEntries([1, 2, 3].map((day) => [`old/2026-01-0${day}.parquet`, FULL])),
    "old/2026-01-04.parquet": newest,
    "new/2026-01-05.parquet": ONLY_ID,
  });
  const codeOf = async (files, values, place = "s3://data/") => {
    const env = { ...CLEAN_ENV, ...(await bucketStandIn(files)).env };
    return (await gate(place ? {} : files).diff({ baseline: `${place}old`, target: `${place}new`, values, env })).code;
  };
  const large = days(padded(ONLY_ID, 64 * 2 ** 20 + 1));
  expect(await codeOf(large, "auto")).toBe(0);
  expect(await codeOf(large, "all")).toBe(1);
  expect(await codeOf(large, "auto", "")).toBe(1);
  expect(await codeOf(days(padded(ONLY_ID, 64 * 2 ** 20)), "auto")).toBe(1);
});

test.each([
  [1, 0],
  [2, 2],
])("--previous needs only the last two partitions: day %i is out of reach", async (day, code) => {
  const files = Object.fromEntries([1, 2, 3].map((each) => [`t/day=${each}/a.parquet`, FULL]));
  const { env } = await bucketStandIn(files, ({ key }) => key.includes(`day=${day}/`) && xmlError(403, "AccessDenied"));
  expect((await gate().diff({ previous: "s3://data/t", values: "all", env: { ...CLEAN_ENV, ...env } })).code).toBe(
    code,
  );
});
