import { expect, test } from "vitest";
import { gated, jsonl } from "../support/gate.js";
import { repository } from "../support/git.js";

const records = (count, more, first = 0) =>
  Array.from({ length: count }, (_, n) => ({ id: first + n, town: `Town ${n % 7}`, ...more?.(first + n) }));
const fax = (ids) => (id) => ids.includes(id) && { fax: "1" };
const everyThird = (id) => id % 3 === 0 && { fax: "1" };
const items = (noted) => (id) => ({ items: [{ sku: "a" }, ...(id === 5 ? noted : [])] });
const options = (more) => (id) => ({
  options: { [`name${"abcdefghijklmnopqrst"[id]}`]: { type: "x", ...(id === 5 && more) } },
});

async function dropped(before, after, [oldPath, path] = ["data/a.jsonl", "data/a.jsonl"]) {
  const repo = gated(repository({ [oldPath]: jsonl(...before) }));
  repo.commit({ [path]: jsonl(...after) });
  const { rows, errors } = await repo.check({ base: "HEAD~1", values: "off" });
  expect(errors).toEqual([]);
  return rows.filter(({ drift_status }) => drift_status === "DROPPED_COLUMN").map(({ column_name }) => column_name);
}

test.each([
  ["its records are replaced", records(20, fax([0, 1])), records(20, undefined, 2), []],
  ["a record that stays loses it", records(20, fax([0, 5])), records(20, undefined, 2), ["fax"]],
  ["that record changes otherwise too", records(20, fax([5])), records(20, () => ({ town: "New" })), ["fax"]],
  ["many new records lack a common one", records(60, everyThird), records(60, undefined, 100), ["fax"]],
  ["all had it", records(2, fax([0, 1])), records(1, undefined, 2), ["fax"]],
  ["its item leaves a list", records(9, items([{ sku: "b", note: "x" }])), records(9, items([])), []],
  ["its item stays", records(9, items([{ sku: "b", note: "x" }])), records(9, items([{ sku: "b" }])), ["items[].note"]],
  ["one entry of a map had it", records(20, options({ note: "x" })), records(20, options({})), []],
])("a key is gone, and %s", async (_, before, after, columns) => {
  expect(await dropped(before, after)).toEqual(columns);
});

test("the next file of a series may lack a rare key, but not a common one", async () => {
  const days = ["data/2026-01-01.jsonl", "data/2026-01-02.jsonl"];
  expect(await dropped(records(60, fax([3])), records(60, undefined, 100), days)).toEqual([]);
  expect(await dropped(records(60, everyThird), records(60, undefined, 100), days)).toEqual(["fax"]);
});
