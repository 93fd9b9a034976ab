// The table of levels, row by row. test/cases.test.ts shows the same through real repositories.
import { describe, expect, test } from "vitest";
import { changeOf } from "../../src/gate/checks/index.js";
import { decide, excuseFault } from "../../src/gate/engine/decide.js";
import { Waivers } from "../../src/gate/excuses/waivers.js";

const NO_USE = {
  usedBy: [],
  mended: [],
  downstream: [],
  unfollowed: [],
  searched: 1,
  isBroken: false,
  isUnused: false,
};

/** `facts` are the finding's, and `uses` and `role` what the search found. */
function decided(id, { change, facts, uses, role, ...given } = {}) {
  const found =
    uses || role ? { ...NO_USE, ...uses, role: role && { role, evidence: { kind: "read-here" } } } : undefined;
  const finding = { dataset: "orders", path: "a.csv", change: changeOf(id, change), ...facts };
  return decide(finding, { severity: {}, isInferred: true, uses: found, ...given });
}
const levelOf = (id, given) => decided(id, given)?.change.severity;
const ROLES = ["fixture", "internal", "published"];

describe.each(["DROPPED_COLUMN", "DATA_TYPE_MUTATION", "DROPPED_DATASET"])("%s", (id) => {
  test.each([
    ["code still depends on it", { remaining: "proven", edited: "readers" }, "breaking breaking breaking"],
    ["code may still depend on it", { remaining: "possible", edited: "readers" }, "breaking breaking breaking"],
    ["its readers are edited", { edited: "readers" }, "notice warning breaking"],
    ["other code is edited", { edited: "other" }, "notice breaking breaking"],
    ["only data changes", { isUnused: true }, `${id === "DROPPED_DATASET" ? "notice" : "breaking"} breaking breaking`],
  ])("where %s", (_, uses, levels) => {
    expect(ROLES.map((role) => levelOf(id, { role, uses })).join(" ")).toBe(levels);
  });

  test("what a contract declares has no role, and is lowered only if all its consumers are here and none uses it", () => {
    const declared = { isInferred: false, role: "fixture" };
    expect(levelOf(id, { ...declared, uses: { edited: "readers", isUnused: true } })).toBe("breaking");
    expect(levelOf(id, { ...declared, consumers: "here", uses: { isUnused: true } })).toBe("warning");
    expect(levelOf(id, { ...declared, consumers: "here", uses: {} })).toBe("breaking");
    expect(levelOf(id, { ...declared, consumers: "anywhere", uses: { isUnused: true } })).toBe("breaking");
  });
});

test("a waiver for any row is not narrowed by one for some", () => {
  const waivers = [{ rows: ["a"] }, {}].map((more) => ({
    dataset: "orders",
    place: [],
    waiver: { change: "VALUE_DRIFT", reason: "Known.", ...more },
  }));
  expect(decided("VALUE_DRIFT", { isInferred: false, waivers: new Waivers(waivers) }).excused).toMatchObject({
    by: "waiver",
  });
});

test.each([
  ["here", "notice warning warning"],
  ["anywhere", "breaking breaking breaking"],
])("consumers: %s overrules the role", (consumers, levels) => {
  const given = { consumers, uses: { edited: "readers" } };
  expect(ROLES.map((role) => levelOf("DROPPED_COLUMN", { ...given, role })).join(" ")).toBe(levels);
});

const GUESS = { isGuess: true };
const [NOTICE, BREAKING] = [{ severity: "notice" }, { severity: "breaking" }];

test.each([
  ["no search leaves the default", "DROPPED_COLUMN", {}, "breaking"],
  ["a broken line raises a warning", "COLUMN_ORDER", { uses: { isBroken: true } }, "breaking"],
  ["a broken line raises a notice", "DROPPED_DATASET", { change: NOTICE, uses: { isBroken: true } }, "breaking"],
  ["nothing raises an addition", "NEW_COLUMN", { uses: { isBroken: true } }, "additive"],
  ["a use that is not broken leaves a warning", "COLUMN_ORDER", { uses: { remaining: "proven" } }, "warning"],
  [
    "a notice stays one",
    "DROPPED_DATASET",
    { change: NOTICE, role: "internal", uses: { edited: "readers" } },
    "notice",
  ],
  ["a fixture's warning stays if only data changes", "VALUE_DRIFT", { role: "fixture" }, "warning"],
  [
    "a fixture's warning goes with an edit of code",
    "VALUE_DRIFT",
    { role: "fixture", uses: { edited: "other" } },
    "notice",
  ],
  ["any other warning stays", "VALUE_DRIFT", { role: "internal", uses: { edited: "readers" } }, "warning"],
  ["a rule holds for a fixture", "RULE_VIOLATION", { role: "fixture", uses: { edited: "readers" } }, "breaking"],
  [
    "an unused required column still fails",
    "NULL_IN_REQUIRED_COLUMN",
    { consumers: "here", uses: { isUnused: true } },
    "breaking",
  ],
  ["a guess warns", "DROPPED_COLUMN", { facts: GUESS }, "warning"],
  ["a guess raises nothing", "NEW_COLUMN", { facts: GUESS }, "additive"],
  ["a guess that code proves fails", "DROPPED_COLUMN", { facts: GUESS, uses: { remaining: "proven" } }, "breaking"],
  ["a guess that code may prove warns", "DROPPED_COLUMN", { facts: GUESS, uses: { remaining: "possible" } }, "warning"],
  ["a proven guess at a warning warns", "VALUE_DRIFT", { facts: GUESS, uses: { remaining: "proven" } }, "warning"],
  ["a guess among fixtures is a notice", "DROPPED_COLUMN", { facts: GUESS, role: "fixture" }, "notice"],
  ["fixed loaders fail on a layout", "FORMAT_CHANGED", { hasFixedLayout: true }, "breaking"],
  ["fixed loaders take a notice of layout", "FORMAT_CHANGED", { change: NOTICE, hasFixedLayout: true }, "notice"],
  ["fixed loaders take other values", "VALUE_DRIFT", { hasFixedLayout: true }, "warning"],
  [
    "a setting beats a use",
    "COLUMN_ORDER",
    { severity: { COLUMN_ORDER: "warning" }, uses: { isBroken: true } },
    "warning",
  ],
  ["a setting turns it off", "DROPPED_COLUMN", { severity: { DROPPED_COLUMN: "off" } }, undefined],
  [
    "the base's levels beat the change's",
    "DROPPED_COLUMN",
    { facts: { levels: {} }, severity: { DROPPED_COLUMN: "off" } },
    "breaking",
  ],
  ["what was acted on stays", "COLUMN_ORDER", { facts: { isFinal: true }, uses: { isBroken: true } }, "warning"],
])("%s", (_, id, given, level) => {
  expect(levelOf(id, given)).toBe(level);
});

describe("excuses", () => {
  const nested = { change: "VALUE_DRIFT", reason: "Known." };
  const forOneChange = { ...nested, dataset: "other", files: ["a.csv"] };
  const placed = (waiver) => [{ dataset: waiver.dataset ?? "orders", waiver, place: [] }];
  const [added, merged] = [
    (waiver) => new Waivers(placed(waiver), []),
    (waiver) => new Waivers(placed(waiver), placed(waiver)),
  ];
  const DECLARED = { isInferred: false };

  test.each([
    ["nothing", {}, undefined],
    ["having been there", { facts: { existing: true } }, { by: "base", severity: "warning" }],
    ["a notice needs none", { change: NOTICE, facts: { existing: true } }, undefined],
    [
      "its dataset's waiver",
      { ...DECLARED, change: BREAKING, waivers: added(nested) },
      { by: "waiver", severity: "breaking", added: true },
    ],
    ["a contract's dataset of the same name", { waivers: added(nested) }, undefined],
    ["another dataset's waiver", { ...DECLARED, waivers: added(forOneChange) }, undefined],
    [
      "a top-level waiver for its file",
      { facts: { sinceBase: true }, waivers: added(forOneChange) },
      { by: "waiver", severity: "warning", added: true },
    ],
    ["a top-level waiver for no file", { waivers: added({ ...nested, dataset: "orders" }) }, undefined],
    [
      "an earlier change's waiver for the same rows",
      {
        facts: { sinceBase: true },
        change: { fingerprints: ["a"] },
        waivers: merged({ ...forOneChange, rows: ["a"] }),
      },
      undefined,
    ],
    ["a waiver for an earlier change", { facts: { sinceBase: true }, waivers: merged(forOneChange) }, undefined],
    [
      "a lasting waiver for a pattern",
      { facts: { sinceBase: true }, waivers: merged({ ...forOneChange, files: ["a.csv", "*.csv"] }) },
      { by: "waiver", severity: "warning" },
    ],
    [
      "an old waiver for an old finding",
      { facts: { existing: true }, waivers: merged(forOneChange) },
      { by: "waiver", severity: "warning", existing: true },
    ],
    [
      "a waiver for all its rows",
      { ...DECLARED, change: { fingerprints: ["a", "b"] }, waivers: merged({ ...nested, rows: ["a", "b", "c"] }) },
      { by: "waiver", severity: "warning" },
    ],
    [
      "a waiver for some of its rows",
      { ...DECLARED, change: { fingerprints: ["a", "b"] }, waivers: merged({ ...nested, rows: ["a"] }) },
      undefined,
    ],
    ["a waiver for rows, where none is known", { ...DECLARED, waivers: merged({ ...nested, rows: ["a"] }) }, undefined],
    [
      "a waiver for its rule",
      { ...DECLARED, change: { rule: "a" }, waivers: merged({ ...nested, rule: "a" }) },
      { by: "waiver", severity: "warning" },
    ],
    [
      "a waiver for another rule",
      { ...DECLARED, change: { rule: "a" }, waivers: merged({ ...nested, rule: "b" }) },
      undefined,
    ],
    [
      "a waiver for another constraint",
      { ...DECLARED, change: { constraint: "min" }, waivers: merged({ ...nested, constraint: "max" }) },
      undefined,
    ],
    [
      "a waiver on its last day",
      { ...DECLARED, waivers: merged({ ...nested, expires: new Date().toISOString().slice(0, 10) }) },
      { by: "waiver", severity: "warning" },
    ],
  ])("%s", (_, given, excused) => {
    const { reason: __, expires: ___, ...found } = decided("VALUE_DRIFT", given).excused ?? {};
    expect(found).toEqual(excused ?? {});
  });
});

const [LIKE_NAMED, UNUSED] = [{ isGuess: true, path: "a.json" }, { isUnused: true }];

// biome-ignore format: a table
test.each([
  ["a like-named document may lack a key", "DROPPED_COLUMN", { facts: LIKE_NAMED, uses: {} }, "notice"],
  ["but not one that code may use", "DROPPED_COLUMN", { facts: LIKE_NAMED, uses: { remaining: "possible" } }, "warning"],
  ["nor rename one", "DROPPED_COLUMN", { facts: LIKE_NAMED, change: { renamed_to: "b" }, uses: {} }, "warning"],
  ["nor retype one", "DATA_TYPE_MUTATION", { facts: LIKE_NAMED, uses: {} }, "warning"],
  ["a document's own key may not go", "DROPPED_COLUMN", { facts: { path: "a.json" }, uses: {} }, "breaking"],
  ["nor may a like-named table's column", "DROPPED_COLUMN", { facts: GUESS, uses: {} }, "warning"],
  ["and fails for fixed loaders", "COLUMN_ORDER", { role: "internal", uses: UNUSED, hasFixedLayout: true }, "breaking"],
  ["an unused warning stays", "COLUMN_ORDER", { role: "internal", uses: UNUSED }, "warning"],
  ["a fixture may move with its code", "DATASET_MOVED", { role: "fixture", uses: { edited: "readers" } }, "notice"],
  ["unless a line may have the old path", "DATASET_MOVED", { role: "fixture", uses: { edited: "readers", remaining: "possible" } }, "warning"],
  ["a use leaves a fixture's values to its test", "VALUE_DRIFT", { role: "fixture", uses: { edited: "readers", remaining: "possible" } }, "notice"],
  ["a name that is still spelled warns", "DROPPED_COLUMN", { role: "fixture", uses: { edited: "other", isStillSpelled: true } }, "warning"],
])("%s", (_, id, given, level) => {
  expect(levelOf(id, given)).toBe(level);
});

const LINE = { file: "a.py", line: 1, certainty: "proven" };

// biome-ignore format: a table
test.each([
  ["DROPPED_COLUMN", { uses: { edited: "other" } }, {}],
  ["NEW_COLUMN", { uses: {} }, {}],
  ["DROPPED_COLUMN", { role: "internal", uses: { edited: "readers", mended: [LINE] } }, { was: "breaking", edited: "readers", mended: [LINE] }],
  ["COLUMN_ORDER", { uses: { isBroken: true, edited: "other" } }, { was: "warning" }],
  ["DROPPED_COLUMN", { uses: { incomplete: true, url: "https://example.com/" } }, { incomplete: true, url: "https://example.com/" }],
])("the row of %s says what the uses did to its level (%j)", (id, given, impact) => {
  expect(decided(id, given).change.impact).toStrictEqual({ searched: 1, ...impact });
});

test("a row says whether a setting gave its level or its role", () => {
  const rowWith = (given) => decided("VALUE_DRIFT", { role: "internal", ...given }).change;
  expect([{}, { VALUE_DRIFT: "breaking" }].map((severity) => rowWith({ severity }).severity_set)).toEqual([
    undefined,
    true,
  ]);
  expect(["here", "anywhere"].map((consumers) => rowWith({ consumers }).role_evidence.kind)).toEqual([
    "read-here",
    "consumers",
  ]);
});

test.each([
  ["DATASET_MOVED", "published", "breaking"],
  ["DATASET_MOVED", "internal", "warning"],
  ["COLUMN_ORDER", "published", "warning"],
])("%s of %s data whose URL the docs give is %s", (id, role, level) => {
  const finding = { dataset: "orders", path: "a.csv", change: changeOf(id) };
  const uses = { ...NO_USE, role: { role, evidence: { kind: "raw-url" } } };
  expect(decide(finding, { severity: {}, isInferred: true, uses }).change.severity).toBe(level);
});

// biome-ignore format: a table
test.each([
  [{ recurring: true }, "renamed", "published", {}, "warning"],
  [{ recurring: true, partial: true }, "renamed", "published", {}, undefined],
  [{}, "renamed", "published", {}, undefined],
  [{ recurring: true, partial: true }, "modified", "internal", {}, "warning"],
  [{ recurring: true, partial: true }, "modified", undefined, {}, undefined],
  [{ partial: true }, "added", "internal", { edited: "readers" }, "warning"],
  [{ partial: true }, "added", "internal", { edited: "other" }, undefined],
  [{ partial: true }, "modified", "internal", { edited: "readers" }, undefined],
  [{}, "added", "internal", { edited: "readers" }, undefined],
])("the fault %j in a file that is %s and %s, with %j", (error, kind, role, more, level) => {
  const uses = { ...NO_USE, ...more, role: role && { role, evidence: { kind: "read-here" } } };
  expect(excuseFault(error, kind, { isInferred: true, uses })?.[0]).toBe(level);
});
