import { expect, test } from "vitest";
import { stringify } from "yaml";
import { check } from "../../../dist/index.js";
import { gate, gated } from "../../support/gate.js";
import { repository } from "../../support/git.js";
import { CLEAN_ENV, contract, project } from "../../support/project.js";
import { times, towns } from "./reading.js";

const TOWN = { id: "Int64", town: "Utf8" };
const cities = (count) => times(count, (id) => ({ id, city: "A" }));

test("init names each table, whatever lies beside it, and check then passes", async () => {
  const files = gate({
    "data/a.json": towns(3),
    "data/b.json": towns(4),
    "data/c.json": { towns: towns(5) },
    "data/d.json": { towns: towns(6), "old/new [1] #2": cities(6) },
    "data/e.json": { title: "none" },
    "data/f.yml": stringify({ "v1.0": { rows: cities(4) } }),
    "mkdocs.yml": stringify({ nav: towns(30) }),
  });
  await files.init();
  const { code, datasets, errors } = await files.check();
  expect([code, errors]).toEqual([0, []]);
  expect(datasets.flatMap(({ grid }) => grid.variants.flatMap((variant) => variant.files)).sort()).toEqual(
    ["a.json", "b.json", "c.json#towns", "d.json#old/new [1] #2", "d.json#towns", "f.yml#v1.0.rows"].map(
      (name) => `data/${name}`,
    ),
  );
});

test("a table that shrinks or empties is still the same table, with a contract or without", async () => {
  const repo = gated(repository({ "api.json": { towns: towns(12), cities: cities(12), more: towns(40) } }));
  repo.commit({ "api.json": { towns: towns(1), cities: [], more: towns(40) } });
  expect(await repo.check({ base: "HEAD~1" })).toMatchObject({
    code: 0,
    found: expect.arrayContaining(["warning IRREGULAR_FILE"]),
  });
  repo.write({ "driftgate.json": contract(TOWN, { files: ["api.json#towns"] }) });
  expect((await repo.check()).code).toBe(0);
});

test.each([
  ["api.json#towns", towns(9), "at the top"],
  ["api.json#towns", { places: towns(9) }, "Its others are: places"],
  ["api.json", { towns: towns(9) }, "end the dataset's pattern with #towns"],
])("records that are not where %s says fail", async (pattern, content, words) => {
  const { errors } = await gate({
    "driftgate.json": contract(TOWN, { files: [pattern] }),
    "api.json": content,
  }).check();
  expect(errors).toMatchObject([{ reason: expect.stringContaining(words) }]);
});

test("a document under a folder of other data is compared with its base, and update takes it in", async () => {
  const documents = (rows) => ({ "people.yml": stringify(rows), "data/api.json": { rows } });
  const old = contract(TOWN, { files: ["data"] });
  const repo = gated(repository({ "driftgate.json": old, "data/a.csv": "id,town\n1,A\n", ...documents(towns(12)) }));
  repo.commit(documents(cities(12)));
  const { code, rows } = await repo.check({ base: "HEAD~1" });
  const droppedIn = (rows) => rows.filter((row) => row.drift_status === "DROPPED_COLUMN").flatMap((row) => row.files);
  expect([code, droppedIn(rows).sort()]).toEqual([1, ["data/api.json#rows", "people.yml"]]);
  await repo.update();
  expect((await repo.check()).code).toBe(0);
  repo.commit({});
  repo.commit(documents(towns(12)));
  const after = await repo.check({ base: "HEAD~1" });
  expect(droppedIn(after.rows).sort()).toEqual(["data/api.json#rows", "people.yml"]);
  expect(after.found).not.toContain("notice UNCHECKED_FILE");
});

test("scan compares documents with each other, and not with the data that they lie beside", async () => {
  const files = gate({
    "a/1.json": { rows: towns(9) },
    "a/2.json": { rows: cities(9) },
    "b/1.csv": "n\n1\n",
    "b/about.json": { rows: towns(9) },
  });
  expect([(await files.scan({ files: ["a"] })).code, (await files.scan({ files: ["b"] })).code]).toEqual([1, 0]);
});

test("a rule's finding has the line of the record", async () => {
  const rules = [{ name: "low", sql: "select * from data where id = 2" }];
  const files = project({
    "driftgate.json": contract(TOWN, { files: ["a.yml#towns"], rules }),
    "a.yml": `# Towns\n${stringify({ towns: towns(4) })}`,
  });
  const { rows } = await check({ workingDirectory: files.dir, env: CLEAN_ENV, log() {} });
  expect(rows).toMatchObject([{ drift_status: "RULE_VIOLATION", files: ["a.yml#towns"], line: 7 }]);
});

test("a dataset is named after its file where the path inside says nothing", async () => {
  const files = gate({ "rivers.json": { response: { items: cities(30) } }, "atlas.json": { towns: towns(30) } });
  await files.init();
  expect(Object.keys(files.terms().datasets).sort()).toEqual(["atlas_towns", "rivers"]);
});
