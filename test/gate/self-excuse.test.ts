// Nothing in a change may excuse more than it shows: not its own settings, and not a waiver for something else.
import { describe, expect, test } from "vitest";
import { csv, gate, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { parquet } from "../support/parquet.js";
import { contract } from "../support/project.js";

const COLUMNS = [
  { name: "id", type: "Int64", required: true },
  { name: "town", type: "Utf8" },
];
const OPTIONAL_ID = [{ name: "id", type: "Int64" }, COLUMNS[1]];
const ORDERS = { "data/a.csv": csv("id,town", "1,Alden", "2,Brook") };
const BASE = { base: "HEAD" };
const edited = (before, after, files = {}) =>
  gated(repository({ ...ORDERS, "driftgate.json": before })).write({ ...files, "driftgate.json": after });

describe("an edit of the contract is judged by the base's levels", () => {
  const levels = (severity) => ({ policy: { severity } });

  test.each(["off", "notice", "warning"])("it cannot make its own CONTRACT_WEAKENED %s", async (level) => {
    const repo = edited(contract(COLUMNS), contract(OPTIONAL_ID, levels({ CONTRACT_WEAKENED: level })));
    expect((await repo.check(BASE)).found).toEqual([
      "breaking CONTRACT_WEAKENED policy.severity",
      "breaking CONTRACT_WEAKENED id required",
    ]);
  });

  test("it cannot turn off the finding for a column that it drops", async () => {
    const after = contract(COLUMNS.slice(0, 1), levels({ DROPPED_COLUMN: "off", CONTRACT_WEAKENED: "off" }));
    const { found } = await edited(contract(COLUMNS), after, { "data/a.csv": csv("id", "1", "2") }).check(BASE);
    expect(found).toContain("breaking DROPPED_COLUMN town");
  });

  test("a level that the base had holds for the edit, even if the edit takes it out", async () => {
    const repo = edited(contract(COLUMNS, levels({ CONTRACT_WEAKENED: "warning" })), contract(OPTIONAL_ID));
    expect((await repo.check(BASE)).found).toEqual(["warning CONTRACT_WEAKENED id required"]);
  });

  test("the base's waiver for an edit does not excuse the same edit again", async () => {
    const waivers = [{ change: "CONTRACT_WEAKENED", column: "id", setting: "required", reason: "Once." }];
    expect((await edited(contract(COLUMNS), contract(OPTIONAL_ID, { waivers })).check(BASE)).code).toBe(0);
    expect((await edited(contract(COLUMNS, { waivers }), contract(OPTIONAL_ID, { waivers })).check(BASE)).code).toBe(1);
  });
});

describe("a waiver excuses only what each of its keys names", () => {
  const layout = { format: "csv", delimiter: ",", header: 1 };
  const failsWith = async (waiver, text, more = {}) => {
    const terms = contract(COLUMNS, { layout, ...more, waivers: [{ ...waiver, reason: "Known." }] });
    return (await gate({ "data/a.csv": text, "driftgate.json": terms }).check({ failOn: "any" })).rows.some(
      ({ severity }) => severity !== "notice",
    );
  };
  const [SEMICOLONS, WORDS] = [csv("id;town", "1;Alden", "2;Brook"), csv("id,town", "one,Alden", "two,Brook")];
  const TYPE = { change: "DATA_TYPE_MUTATION", column: "id" };

  test.each([
    ["aspect", SEMICOLONS, { change: "FORMAT_CHANGED", aspect: "delimiter" }, { aspect: "encoding" }],
    ["change", WORDS, TYPE, { change: "DROPPED_COLUMN" }],
    ["column", WORDS, TYPE, { column: "town" }],
    ["actual", WORDS, { ...TYPE, actual: "Utf8" }, { actual: "Float64" }],
    ["expected", WORDS, { ...TYPE, expected: "Int64" }, { expected: "Float64" }],
    ["files", WORDS, { ...TYPE, files: ["data/a.csv"] }, { files: ["data/b.csv"] }],
    ["rows", WORDS, TYPE, { rows: ["0123456789ab"] }],
    ["expires", WORDS, { ...TYPE, expires: "2999-01-01" }, { expires: "2001-01-01" }],
  ])("%s", async (_, text, waiver, other) => {
    expect([await failsWith(waiver, text), await failsWith({ ...waiver, ...other }, text)]).toEqual([false, true]);
  });

  test("setting", async () => {
    const waivers = (setting) => ({
      waivers: [{ change: "CONTRACT_WEAKENED", column: "id", setting, reason: "Known." }],
    });
    const codes = [];
    for (const setting of ["required", "optional"])
      codes.push((await edited(contract(COLUMNS), contract(OPTIONAL_ID, waivers(setting))).check(BASE)).code);
    expect(codes).toEqual([0, 1]);
  });

  test("dataset", async () => {
    const { orders } = contract(COLUMNS).datasets;
    const datasets = { orders, others: { ...orders, files: ["more/*"], waivers: [{ ...TYPE, reason: "Known." }] } };
    const folder = gate({ "data/a.csv": WORDS, "more/a.csv": WORDS, "driftgate.json": { version: 1, datasets } });
    expect((await folder.check()).rows.map(({ dataset, severity }) => `${severity} ${dataset}`)).toEqual([
      "breaking orders",
      "notice others",
    ]);
  });
});

test("a level for one aspect leaves the others alone, and beats the level for all", async () => {
  const folder = gate({ "a.csv": ORDERS["data/a.csv"], "b.csv": csv("id;town", "1;Alden", "2;Brook") });
  const levelWith = async (severity) => (await folder.diff({ files: ["a.csv", "b.csv"], severity })).rows[0]?.severity;
  expect(await levelWith({ "FORMAT_CHANGED.encoding": "breaking" })).toBe("warning");
  expect(await levelWith({ "FORMAT_CHANGED.delimiter": "breaking", FORMAT_CHANGED: "off" })).toBe("breaking");
  expect(await levelWith({ FORMAT_CHANGED: "off" })).toBeUndefined();
});

test("a contract of Parquet files alone does not keep a JSON document from being compared", async () => {
  const towns = (more) => ({ towns: Array.from({ length: 30 }, (_, id) => ({ id, name: `Town ${id}`, ...more })) });
  const repo = gated(repository({ "data/a.parquet": parquet({ id: "Int64" }) }));
  await repo.init();
  repo.commit({ "data/towns.json": towns({ size: 3 }) });
  expect((await repo.write({ "data/towns.json": towns() }).check(BASE)).found).toContain(
    "breaking DROPPED_COLUMN size",
  );
});
