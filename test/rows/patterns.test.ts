// Each pattern with a change that it explains, and ordinary changes that none may warn of.
import { describe, expect, test } from "vitest";
import { COLUMN_PATTERNS, TABLE_PATTERNS } from "../../src/rows/diff/patterns/index.js";
import { gate } from "../support/gate.js";
import { times, WRITERS } from "../support/tables.js";

const hour = (n) => new Date(Date.UTC(2026, 0, 1, n)).toISOString().slice(0, 19);
const USUAL = {
  id: (row) => `r${1000 + row}`,
  town: (row) => ["Málaga", "Corby", "Alden", "Dunby"][row % 4],
  gene: (row) => (row === 7 ? "SEPT4" : `G${row}`),
  cured: (row) => 400 + ((row * 37) % 211),
  deaths: (row) => 5 + (row % 23),
  share: (row) => 0.1 + ((row * 53) % 89) / 103,
  sold: (row) => row % 2,
  note: (row) => (row % 3 ? `call number ${row}` : null),
  floors: (row) => (row % 4 ? 1 + (row % 5) : null),
  epoch: (row) => 1_767_225_600 + row,
  at: hour,
};

/** `edits` give a column's new value from its old one and its row. */
const table = (edits = {}, rows = 200) =>
  Object.fromEntries(
    Object.entries(USUAL).map(([name, make]) => [
      name,
      times(rows, (row) => (edits[name] ?? ((old) => old))(make(row), row)),
    ]),
  );

async function compared(after, { before = table(), format = "csv" } = {}) {
  const files = [`a.${format}`, `b.${format}`];
  const folder = gate({ [files[0]]: WRITERS[format](before), [files[1]]: WRITERS[format](after) });
  const { rows, changes, errors } = await folder.diff({ files, impact: false });
  expect(errors).toEqual([]);
  return {
    warnings: rows
      .filter((row) => row.drift_status === "VALUE_DRIFT")
      .map((row) => [row.aspect, row.column_name].join(" ").trim()),
    patterns: changes[0].columns.flatMap(({ name, pattern }) => (pattern ? `${pattern.name} ${name}` : [])),
    rows,
    change: changes[0],
  };
}

const FITTING = [
  [
    "swap",
    { cured: (_, row) => USUAL.deaths(row), deaths: (_, row) => USUAL.cured(row) },
    ["swap cured", "swap deaths"],
  ],
  ["inverted", { sold: (old) => 1 - old }, ["swap sold"]],
  ["shift", { at: (_, row) => hour(row - 5) }, ["time at"]],
  ["shift", { at: (_, row) => hour(row + (row < 90 ? 1 : 2)) }, ["time at"]],
  ["shift", { epoch: (old) => old + 3600 }, ["time epoch"]],
  ["shift", { at: (_, row) => hour(row + 24 * 7) }, []],
  ["misread-dates", { at: (old) => old.replace(/-(\d\d)-(\d\d)/, "-$2-$1") }, ["time at"]],
  ["misread-dates", { at: (old) => old.replace("2026-01", "2025-12") }, ["time at"]],
  ["factor", { share: (old) => Math.round(old * 1000) / 10 }, ["scale share"]],
  ["factor", { share: (old) => old * 2.54 }, ["scale share"]],
  ["factor", { cured: (old) => -old }, ["scale cured"]],
  ["factor", { share: (old) => old * 1.07 }, []],
  ["mangled-accents", { town: (old) => Buffer.from(old).toString("latin1") }, ["accents town"]],
  ["mangled-accents", { town: (old, row) => (row === 4 ? "M?laga" : old) }, ["accents town"]],
  ["names-as-dates", { gene: (old) => old.replace("SEPT4", "4-Sep") }, ["dates gene"]],
  ["null-as-text", { note: (old) => old ?? "undefined" }, ["marker note"]],
  ["another-null-marker", { note: (old) => old ?? "NA" }, ["marker note"]],
  ["another-null-marker", { floors: (old) => old ?? "NA" }, []],
  ["constant", { cured: () => 0 }, ["constant cured"]],
  ["sentinel", { deaths: (old) => (old < 8 ? -99 : old) }, ["sentinel deaths"]],
  ["sentinel", { floors: (old) => old ?? 0 }, ["sentinel floors"]],
  ["label-respelled", { town: (old) => old.replace("Corby", "North End") }, ["label town"]],
  ["first-nulls", { deaths: (old, row) => (row % 20 ? old : null) }, ["nulls deaths"]],
  ["new-ids", { id: (_, row) => `x${(row * 7919) % 1009}` }, ["ids id"]],
  ["added-in-another-unit", { epoch: (old, row) => (row < 200 ? old : old * 1000) }, ["scale epoch"], 204],
  ["added-zeros", { cured: (old, row) => (row < 200 ? old : 0) }, ["constant cured"], 215],
  ["rounding", { share: (old) => Number(old.toFixed(3)) }, []],
  ["respelled", { note: (old) => old?.toUpperCase() ?? null }, []],
];

test("every pattern has a case here", () => {
  const names = [...COLUMN_PATTERNS, ...TABLE_PATTERNS].map(({ name }) => name);
  expect(new Set([...FITTING.map(([name]) => name), "cut-tail"])).toEqual(new Set(names));
});

test.each(FITTING)("%s %#", async (name, edits, warnings, ...rest) => {
  const found = await compared(table(edits, typeof rest[0] === "number" ? rest[0] : 200));
  expect(found.patterns).toEqual(Object.keys(edits).map((column) => `${name} ${column}`));
  expect(found.warnings).toEqual(warnings);
});

test("every label gets a code, and each is named with its own", async () => {
  const { rows } = await compared(table({ town: (old) => ({ Málaga: "X", Corby: "Y", Alden: "Z" })[old] ?? old }));
  expect(rows.map(({ from, to }) => `${from} ${to}`).sort()).toEqual(["Alden Z", "Corby Y", "Málaga X"]);
});

test("a label that is only trimmed is no warning", async () => {
  const before = table({ town: (old) => (old === "Alden" ? old : `${old} `) });
  expect(await compared(table(), { before })).toMatchObject({ warnings: [], patterns: ["label-respelled town"] });
  const { rows } = await compared(table({ town: (old) => old.replace("Corby", "Xanten") }), { before });
  expect(rows).toMatchObject([{ to: "Xanten" }]);
});

test("a finding gives its figures, its line and one cell", async () => {
  const { rows } = await compared(table({ deaths: (old) => (old === 7 ? -99 : old) }));
  expect(rows).toMatchObject([
    { detail: expect.stringMatching(/^In 9 of 200 rows/), affected_rows: 9, line: 4, from: "7", to: "-99" },
  ]);
});

test("a tail that is cut at a round number, but not rows that are filtered down to one", async () => {
  const before = table({}, 1400);
  expect((await compared(table({}, 1000), { before })).warnings).toEqual(["rows"]);
  expect((await compared(table({}, 1003), { before })).warnings).toEqual([]);
  const filtered = Object.fromEntries(
    Object.entries(before).map(([name, all]) => [name, all.filter((_, row) => row % 7 > 1)]),
  );
  expect((await compared(filtered, { before })).warnings).toEqual([]);
});

test("a lost share of the rows hides no pattern", async () => {
  const { warnings } = await compared(table({ sold: (old) => 1 - old, cured: () => 0 }, 90), { format: "parquet" });
  expect(warnings.sort()).toEqual(["constant cured", "rows", "swap sold"]);
});

describe("without a key, or where the key itself is edited", () => {
  const pick = (from, ...names) => Object.fromEntries(names.map((name) => [name, from[name]]));

  test("a factor", async () => {
    const [before, after] = [table(), table({ share: (old) => old * 100 })].map((each) =>
      pick(each, "deaths", "share"),
    );
    expect(await compared(after, { before })).toMatchObject({ warnings: ["scale share"], change: { key: null } });
  });

  test("a model's target is inverted, a feature is zeroed and 40% of the rows go", async () => {
    const features = (rows, isBroken) => ({
      income: rows.map((row) => 1000.5 + ((row * 7919) % 5003)),
      age: rows.map((row) => 18.5 + (row % 60)),
      visits: rows.map((row) => (isBroken ? 0 : row % 5)),
      target: rows.map((row) => Number(row % 3 > 0 !== isBroken)),
    });
    const all = times(1000, (row) => row);
    const kept = all.filter((row) => row % 10 > 3).reverse();
    expect(await compared(features(kept, true), { before: features(all, false), format: "parquet" })).toMatchObject({
      warnings: ["swap target", "constant visits"],
      change: { key: null, rows: { added: 600, removed: 1000, changed: 0 } },
    });
  });

  test("an edit that fits no pattern is still shown", async () => {
    const [before, after] = [table(), table({ deaths: (old, row) => old + 1 + (row % 3) })].map((each) =>
      pick(each, "share", "cured", "deaths"),
    );
    const { change } = await compared(after, { before });
    expect(change).toMatchObject({ key: null, columns: [{ name: "deaths", changed: 0 }] });
    expect(change.columns[0].examples[0]).toEqual({ key: [], line: 2, before: "5", after: "6" });
  });

  test("a few new rows that are like old ones by chance are no new ids", async () => {
    const rows = (first, n) => ({ id: times(200, (row) => first + row), n: times(200, n) });
    expect(
      (
        await compared(
          rows(500, (row) => 190 + row),
          { before: rows(0, (row) => row) },
        )
      ).warnings,
    ).toEqual([]);
  });

  test("a label in a key of two columns", async () => {
    const grid = (name) => ({
      town: times(200, (row) => [name, "Corby", "Alden", "Dunby"][row % 4]),
      year: times(200, (row) => 1950 + (row >> 2)),
      cured: times(200, USUAL.cured),
    });
    const { rows, change } = await compared(grid("Xanten"), { before: grid("Bramby") });
    expect(rows).toMatchObject([{ aspect: "label", from: "Bramby", to: "Xanten" }]);
    expect(change).toMatchObject({ key: ["town", "year"], rows: { added: 50, removed: 50, changed: 0 } });
  });
});

test.each([
  ["rows are added", {}, 260],
  [
    "every figure is revised",
    { cured: (old, row) => old + (row % 9), share: (old, row) => old * (1 + (row % 7) / 20) },
  ],
  ["every row is stamped with the time of the update", { at: () => hour(500) }],
  [
    "a few cells are corrected",
    { town: (old, row) => (row === 9 ? "Alden" : old), deaths: (old, row) => (row === 3 ? null : old) },
  ],
  ["nulls are filled in", { floors: (old, row) => old ?? row % 3 }],
  ["a number starts to go below zero", { deaths: (old, row) => (row % 9 ? old : -1 - (row % 4)) }],
])("nothing warns when %s", async (_, edits, ...rest) => {
  expect((await compared(table(edits, typeof rest[0] === "number" ? rest[0] : 200))).warnings).toEqual([]);
});
