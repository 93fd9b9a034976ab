// The guard on which files a contract holds: patterns, exclusions, sheets, and the contract's own place.
import { expect, test } from "vitest";
import { bookOf, grid } from "../formats/xlsx/books.js";
import { deltaLog } from "../pull-requests/support.js";
import { bucketStandIn } from "../support/buckets.js";
import { csv, gated, jsonl } from "../support/gate.js";
import { repository } from "../support/git.js";
import { parquet } from "../support/parquet.js";
import { CLEAN_ENV, contract } from "../support/project.js";
import { checkChange, expectVerdict, records } from "./planning.js";

const [IDS, MORE_IDS, NAMES] = [csv("id", "1"), csv("id", "1", "2"), csv("name", "a")];
const SHEET = grid(["id"], [1]);
const BOOK = { "a.xlsx": bookOf({ A: SHEET, B: SHEET }) };
const terms = (files, more) => ({ "driftgate.json": contract({ id: "Int64" }, { files, ...more }) });
const LOG = jsonl(...records(30, {}));
const ROWS = records(30).map(({ id, town }) => `${id},${town}`);
const TWO = { "data/a.csv": IDS, "data/b.csv": IDS };
const NONE = { version: 1, datasets: {} };
const WEAKENED = [1, "breaking CONTRACT_WEAKENED files"];
const YES = { waivers: [{ change: "CONTRACT_WEAKENED", setting: "files", reason: "Once." }] };
const withOther = (files, more) => {
  const own = terms(["data/*"], more)["driftgate.json"];
  return { "driftgate.json": { ...own, datasets: { ...own.datasets, other: { ...own.datasets.orders, files } } } };
};

// biome-ignore format: a table
test.each([
  [["a.xlsx"], ["a.xlsx#A"], 1],
  [["a.xlsx#A", "a.xlsx#B"], ["a.xlsx#A"], 1],
  [["a.xlsx#A"], ["a.xlsx#A", "a.xlsx#B"], 0],
  [["a.xlsx#A"], ["a.xlsx"], 0],
  [["a.xlsx"], ["a.xlsx", "!a.xlsx#B"], 1],
  [["a.xlsx#*", "!a.xlsx#B"], ["a.xlsx#*", "!a.xlsx#B", "a.xlsx#A"], 0],
  [["a.xlsx#A", "b.csv"], ["a.xlsx#A", "*.csv"], 0],
])("the sheets %j become %j", (before, after, code) => checkChange("", { ...BOOK, "b.csv": IDS, ...terms(before) }, terms(after), code));

// biome-ignore format: a table
test.each([
  ["an exclusion that matches nothing would hide later files", { ...TWO, ...terms(["data/*"]) }, terms(["data/*", "!data/2027*"]), WEAKENED],
  ["even where a pattern of that name goes", { ...TWO, ...terms(["data/*", "data/b.*"]) }, terms(["data/*", "!old/b.*"]), WEAKENED],
  ["or such an exclusion stays", { ...TWO, ...terms(["data/*", "!data/x.*"]) }, terms(["data/*", "!data/x.*", "!old/x.*"]), WEAKENED],
  ["one that matches is reviewed by what it hides", { ...TWO, "out/c.csv": IDS, ...terms(["data/*"]) }, terms(["data/*", "!out/c.csv"]), [0]],
  ["an old one is not reviewed again", { ...TWO, ...terms(["data/*", "!data/x.*"]) }, terms(["data/*", "!data/x.*"], { version: 2 }), [0]],
  ["one moves with its folder", { "data/a.csv": IDS, ...terms(["data/*", "!data/x.*"]) }, { "data/a.csv": null, "lakes/a.csv": IDS, ...terms(["lakes/*", "!lakes/x.*"]) }, 0],
  ["a file may not move out of the patterns", { ...TWO, "data/b.csv": MORE_IDS, ...terms(["data/*"]) }, { "data/b.csv": null, "out/b.csv": MORE_IDS, ...terms(["data/a*"]) }, 1],
  ["a new exclusion may not hide an edit", { ...TWO, "out/c.csv": IDS, ...terms(["data/*"]) }, { "out/c.csv": NAMES, ...terms(["data/*", "!out/c.csv"]) }, WEAKENED],
  ["not even with an old waiver", { ...TWO, "out/c.csv": IDS, ...terms(["data/*"], YES) }, { "out/c.csv": NAMES, ...terms(["data/*", "!out/c.csv"], YES) }, 1],
  ["an old exclusion may", { ...TWO, "out/c.csv": IDS, ...terms(["data/*", "!out/c.csv"]) }, { "out/c.csv": NAMES }, [0]],
  ["a new one may leave out a new file", { ...TWO, ...terms(["data/*"]) }, { "out/c.csv": NAMES, ...terms(["data/*", "!out/c.csv"]) }, [0]],
  ["or a page that is edited", { ...TWO, "out/a.md": "A", ...terms(["data/*"]) }, { "out/a.md": "B", ...terms(["data/*", "!out/a.md"]) }, [0]],
  ["or a file that another dataset holds", { ...TWO, "out/c.csv": IDS, ...withOther(["out/*"]) }, { "out/c.csv": MORE_IDS, "driftgate.json": { version: 1, datasets: { ...withOther(["out/*"])["driftgate.json"].datasets, ...terms(["data/*", "!out/c.csv"])["driftgate.json"].datasets } } }, [0]],
  ["a dataset's deleted file is no hidden edit", { ...TWO, ...terms(["data/*"]) }, { "data/b.csv": null }, [0, "warning DROPPED_DATASET"]],
  ["a new pattern's old file must fit", { ...TWO, "out/c.csv": NAMES, ...terms(["data/*"]) }, terms(["data/*", "out/*"]), 1],
  ["while old drift stays old", { ...TWO, "data/c.csv": NAMES, "out/c.csv": IDS, ...terms(["data/*"]) }, terms(["data/*", "out/*"]), 0],
  ["a hidden file is held to its old version", { ".data/a.csv": csv("id,fax", "1,2"), ".data/b.csv": IDS, ...terms([".data/*"]) }, { ".data/a.csv": IDS }, 1],
  ["a declared file is not checked as an undeclared one", { "data/a.csv": IDS, "driftgate.json": contract({ id: "Utf8" }) }, { "data/a.csv": csv("id", "x") }, [0]],
  ["a document among its files is", { ...TWO, "data/t.json": { towns: records(30) }, ...terms(["data/**"]) }, { "data/t.json": { towns: records(30, {}) } }, [1, "breaking DROPPED_COLUMN size"]],
  ["a table that goes whole is lost to no other dataset", { ...deltaLog(0, ["id"]), "b.csv": IDS, ...terms(["b.csv"]) }, { "data/table": null }, [1, "breaking DROPPED_DATASET"]],
  ["a pattern that matched nothing may go", { ...TWO, ...terms(["data/*", "gone.csv", "out/*.csv"]) }, terms(["data/*"]), [0]],
  ["so may one that led out of the workspace", { ...TWO, ...terms(["data/*", "../out/*.csv"]) }, terms(["data/*"]), [0]],
  ["and one that held only a document", { ...TWO, "out/a.yaml": "a: 1\n", "out/b.geojson": "{}", ...terms(["data/*", "out/**"]) }, terms(["data/*"]), [0]],
  ["a file that moves within its dataset is not lost", { ...TWO, "data/b.csv": MORE_IDS, ...terms(["data/**"]) }, { "data/b.csv": null, "data/x/b.csv": MORE_IDS }, 0, { severity: { DROPPED_DATASET: "breaking" } }],
  ["one that changes its format is held to its old version", { ...TWO, "data/c.csv": csv("id,fax", "1,2"), ...terms(["data/*"]) }, { "data/c.csv": null, "data/c.jsonl": '{"id":1}\n' }, 1],
  ["a file's move is no edit of the patterns", { ...TWO, "data/b.csv": MORE_IDS, ...terms(["data/*"]) }, { "data/b.csv": null, "out/b.csv": MORE_IDS, ...terms(["data/*"], { version: 2 }) }, 0],
  ["an old folder may be exempt, in whatever order the patterns stand", { "data/9/a.csv": IDS, "data/10/a.csv": IDS, ...terms(["data/10/*", "data/9/*"]) }, terms(["data/10/*", "data/9/*"], { earlier: [{ files: ["data/9/**"], with: ["x"] }] }), [0]],
  ["the newest may not", { "data/9/a.csv": IDS, "data/9/b.csv": IDS, "data/10/a.csv": IDS, ...terms(["data/10/*", "data/9/*"]) }, terms(["data/10/*", "data/9/*"], { earlier: [{ files: ["data/10/**"], with: ["x"] }] }), 1],
  ["a dataset's exclusion of a sheet hides it from no other check", { ...TWO, ...BOOK, ...terms(["data/*", "!a.xlsx#B"]) }, { "a.xlsx": bookOf({ A: SHEET, B: grid(["name"], [1]) }) }, 1],
  ["a contract of another name, and of no dataset, checks every file", { ...TWO, "own.json": NONE }, { "data/a.csv": NAMES }, 1, { contract: "own.json" }],
  ["a renamed file is held to its old version", { "data/a.csv": csv("id,fax", ...ROWS), ...terms(["data/*"]) }, { "data/a.csv": null, "data/z.csv": csv("id,tel", ...ROWS) }, 1],
  ["a declared table is held to its old version", { ...deltaLog(0, ["id", "fax"]), "driftgate.json": contract({ id: "Utf8" }) }, deltaLog(1, ["id"]), 1],
  ["one of another name that drops its last dataset checks every file", { ...TWO, "out/c.csv": IDS, "own.json": terms(["data/*"])["driftgate.json"] }, { "out/c.csv": NAMES, "own.json": { ...NONE, waivers: [{ dataset: "orders", change: "DROPPED_DATASET", reason: "Meant." }] } }, 1, { contract: "own.json" }],
  ["a file that was always unreadable is still named", { ...TWO, "data/c.parquet": "PAR1", ...terms(["data/*"], { faults: [{ file: "data/c.parquet", kind: "unreadable", count: 1 }] }) }, { "data/b.csv": MORE_IDS }, [0, "notice UNCHECKED_FILE"]],
  ["a new column may stand anywhere", { "data/a.csv": IDS, ...terms(["data/*"]) }, { "data/a.csv": csv("n,id", "1,1"), "driftgate.json": contract({ n: "Int64", id: "Int64" }, { files: ["data/*"], waivers: [{ change: "COLUMN_ORDER", column: "id", files: ["data/*"], reason: "Meant." }] }) }, 0, { severity: { COLUMN_ORDER: "breaking" } }],
  ["a first layout is safe", { ...TWO, ...terms(["data/*"]) }, terms(["data/*"], { layout: { format: "csv", delimiter: "," } }), [0]],
  ["so is the widening that the run has", { ...TWO, ...terms(["data/*"]) }, terms(["data/*"], { policy: { widening: "avro" } }), [0], { widening: "avro" }],
  ["and a pin that makes a file readable", { "data/a.csv": 'id\n"1\n2\n', "driftgate.json": contract({ id: "Utf8" }) }, { "driftgate.json": contract({ id: "Utf8" }, { quote: "none" }) }, [0]],
  ["a sheet's exclusion hides no file", { ...TWO, ...BOOK, ...terms(["data/*"]) }, { "a.xlsx": bookOf({ A: grid(["id"], [2]), B: SHEET }), ...terms(["data/*", "!a.xlsx#B"]) }, 0],
  ["a hidden file is followed through a rename", { ".data/a.jsonl": `{"id":0,"fax":1}\n${LOG}`, ".data/b.jsonl": '{"id":1}\n', ".data/c.jsonl": '{"id":2}\n', ...terms([".data/*"]) }, { ".data/a.jsonl": null, ".data/z.jsonl": LOG }, 1, { files: [".data/z.jsonl"] }],
  ["a declared document is not checked as an undeclared one", { "data/a.json": records(3), "driftgate.json": contract({ id: "Json", town: "Utf8", size: "Float64" }, { files: ["data/*.json"] }) }, { "data/a.json": records(3, { id: "x", size: 2.5 }) }, 0],
  ["a deleted contract drops its datasets", { ...TWO, ...terms(["data/*"]) }, { "driftgate.json": null }, 1],
  ["a table may not lose its log", { ...deltaLog(0, ["id"]), "data/table/a.parquet": parquet({ id: "Utf8" }), "data/b.csv": IDS, "driftgate.json": contract({ id: "Utf8" }) }, { "data/table/_delta_log": null }, 1],
  ["a file beside the datasets is still compared", { ...TWO, "out/c.csv": IDS, ...terms(["data/*"]) }, { "out/c.csv": NAMES }, 1],
  ["and may not go", { ...TWO, "out/c.csv": NAMES, ...terms(["data/*"]) }, { "out/c.csv": null }, 1],
  ["unless other files were named", { ...TWO, "out/c.csv": IDS, ...terms(["data/*"]) }, { "out/c.csv": NAMES }, 0, { files: ["data/a.csv"] }],
  ["or the contract is one of several", { ...TWO, "out/c.csv": IDS, "own.json": terms(["data/*"])["driftgate.json"] }, { "out/c.csv": NAMES }, 0, { contract: "own.json" }],
  ["or a contract below has it", { ...TWO, "out/c.csv": IDS, "out/driftgate.json": terms(["c.csv"])["driftgate.json"], ...terms(["data/*"]) }, { "out/c.csv": NAMES }, 0],
])("%s", checkChange);

test("a contract that moves to another folder is held to the same files", async () => {
  const columns = Object.fromEntries([..."abcdefgh"].map((name) => [name, "Int64"]));
  const files = {
    "data/a.csv": csv("a,b,c,d,e,f,g,h", "1,2,3,4,5,6,7,8"),
    "data/b.csv": csv("a,b,c,d,e,f,g,h", "1,2,3,4,5,6,7,9"),
  };
  const movedWith = async (pattern) => {
    const repo = gated(repository({ ...files, "driftgate.json": contract(columns, { files: ["data/*.csv"] }) }));
    repo.commit({ "driftgate.json": null, "data/own.json": contract(columns, { files: [pattern] }) });
    return (await repo.check({ base: "HEAD~1", contract: "data/own.json" })).code;
  };
  expect([await movedWith("*.csv"), await movedWith("a.csv")]).toEqual([0, 1]);
});

test("a bucket that cannot be listed may not be left out", async () => {
  const env = { ...CLEAN_ENV, ...(await bucketStandIn({})).env };
  await checkChange("", { ...TWO, ...terms(["data/*", "s3://gone/*.csv"]) }, terms(["data/*"]), WEAKENED, { env });
});

test("a moved contract keeps its exclusion in a bucket", async () => {
  const env = { ...CLEAN_ENV, ...(await bucketStandIn({ "a.csv": IDS, "b.csv": NAMES })).env };
  const files = ["s3://data/*.csv", "!s3://data/b.csv"];
  const repo = gated(repository(terms(files)));
  repo.commit({ "driftgate.json": null, "in/own.json": terms(files)["driftgate.json"] });
  expectVerdict(await repo.check({ base: "HEAD~1", contract: "in/own.json", env }), [0]);
});

test.each([
  [",", [1, "breaking CONTRACT_WEAKENED decimal"]],
  [".", [0]],
])("the new pin of %s is reviewed by what it does to a bucket's files", async (decimal, expected) => {
  const env = { ...CLEAN_ENV, ...(await bucketStandIn({ "a.csv": csv("id,size", "1,1.5") })).env };
  const pinned = (more) => ({
    "driftgate.json": contract({ id: "Int64", size: "Utf8" }, { files: ["s3://data/*.csv"], ...more }),
  });
  await checkChange("", pinned(), pinned({ decimal }), expected, { env });
});

test.each([
  [NONE, [], 1],
  [terms(["data/*"])["driftgate.json"], [], 1],
  [terms(["*/*.csv"])["driftgate.json"], [], 1],
  [terms(["data/*"])["driftgate.json"], ["data/a.csv"], 0],
  [terms(["*/*.csv"])["driftgate.json"], ["data/a.csv"], 1],
])("a sparse checkout may not leave out a changed file: %j, naming %j", async (own, files, errors) => {
  const repo = gated(repository({ ...TWO, "out/c.csv": IDS, "driftgate.json": own }));
  repo.commit({ "out/c.csv": NAMES, "data/a.csv": MORE_IDS });
  repo.git("sparse-checkout", "set", "data");
  expect((await repo.check({ base: "HEAD~1", files })).errors.length).toBe(errors);
});

test("some shard checks a document that lies among a dataset's files", async () => {
  const repo = gated(repository({ ...TWO, "data/t.json": { towns: records(30) }, ...terms(["data/**"]) }));
  repo.write({ "data/t.json": { towns: records(30, {}) } });
  const codes = [];
  for (const index of [1, 2, 3]) codes.push((await repo.check({ base: "HEAD", shard: `${index}/3` })).code);
  expect(codes.sort()).toEqual([0, 0, 1]);
});

test("a removed dataset fails, with its rows and its own readers", async () => {
  const code = 'open("out/c.csv")\nopen("x.csv")\nopen("out/d.csv")\n';
  const files = { ...TWO, "out/c.csv": IDS, "out/d.csv": IDS, "x.csv": NAMES, "a.py": code };
  const repo = gated(repository({ ...files, ...withOther(["out/*"]) }));
  repo.commit({ "out/c.csv": null, "out/d.csv": MORE_IDS, "x.csv": null, ...terms(["data/*"]) });
  const { rows, changes } = await repo.check({ base: "HEAD~1", consumers: "here" });
  const { severity, used_by } = rows.find(({ dataset, in_contract }) => dataset === "other" && in_contract);
  expect([severity, used_by.map(({ line }) => line)]).toEqual(["breaking", [1]]);
  expect(changes.find(({ file }) => file === "out/c.csv").status).toBe("deleted");
});
