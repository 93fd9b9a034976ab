// A value is shown only to those who could already read it.
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { csv, gate, gated, jsonl } from "../support/gate.js";
import { pullRequest, repository } from "../support/git.js";
import { placesUnder } from "../support/intake.js";
import { CLEAN_ENV, contract, project, scratch } from "../support/project.js";
import { ranged, serve } from "../support/web.js";

const [SECRET, SHAPE] = ["123-45-6789", "999-99-9999"];
const COLUMNS = { id: "Int64", total: "Int64" };
const [SOUND, BAD] = [csv("id,total", "1,2"), csv("id,total", "1,2", `2,${SECRET}`)];
const CI = { env: { ...CLEAN_ENV, CI: "true" } };
const FILES = { "driftgate.json": contract(COLUMNS), "data/a.csv": SOUND };
const valuesIn = ({ rows }) => rows.flatMap(({ value }) => value ?? []);

/** Everything that one run of the action shows to the workflow's readers, and what it sends elsewhere. */
async function outputs(repo, inputs = {}) {
  const hook = await serve(() => ({}));
  const files = { html: "out/r.html", sarif: "out/r.sarif", junit: "out/r.xml" };
  const result = await repo.action({ ...files, "webhook-url": hook.url, comment: false, ...inputs }, repo.env);
  expect(hook.requests.length).toBe(1);
  return {
    inside: [result.stdout, result.summary, result.outputs.rows, JSON.stringify(result.report), repo.read(files.html)],
    outside: [repo.read(files.sarif), repo.read(files.junit), String(hook.requests[0].body)],
  };
}

describe("in a workflow", () => {
  test("a tracked file's values are shown to its readers, and sent nowhere", async () => {
    const { inside, outside } = await outputs(pullRequest(repository(FILES), { "data/a.csv": BAD }));
    for (const text of inside) expect(text).toContain(SECRET);
    for (const text of outside) expect(text).not.toMatch(/\d{3}-\d\d-\d{4}/);
  });

  test("a remote file's values are shapes", async () => {
    const web = await serve((request) => ranged(request, BAD));
    const repo = repository({ "driftgate.json": contract(COLUMNS, { files: [`${web.url}/a.csv`] }) });
    const { inside, outside } = await outputs(repo);
    for (const text of inside) expect(text).toContain(SHAPE);
    for (const text of [...inside, ...outside]) expect(text).not.toContain(SECRET);
  });

  test("`sample: true` shows them everywhere", async () => {
    const { inside, outside } = await outputs(project({ ...FILES, "data/a.csv": BAD }), { sample: true });
    for (const text of [...inside, ...outside]) expect(text).toContain(SECRET);
  });

  test("an arrival's first row is not taken for names", async () => {
    const hook = await serve(() => ({}));
    const repo = project({
      "driftgate.json": contract({ name: "Utf8", city: "Utf8" }),
      "in/a.csv": csv("Ottoline Quist,Uppsala", "Bo Ek,Lund", "Li Wu,Xian"),
      "in/b.csv": csv("name,town", "a,b"),
    });
    const run = await repo.cli([...placesUnder(), "--report", "r.json"], { CI: "1", DRIFTGATE_WEBHOOK_URL: hook.url });
    expect(run.code).toBe(1);
    for (const text of [run.stdout + run.stderr, repo.read("r.json"), String(hook.requests[0].body)]) {
      expect(text).not.toMatch(/Ottoline|Uppsala/);
      expect(text).toContain("city");
    }
  });
});

describe("in CI, git does not vouch for", () => {
  const found = async (repo, settings) => valuesIn(await gated(repo).check({ ...CI, ...settings }));

  test.each([
    ["an ignored file", { ".gitignore": "data/b.csv" }, "data/b.csv"],
    ["a file in an ignored folder", { ".gitignore": "new/" }, "data/new/b.csv"],
    ["an untracked file", {}, "data/b.csv"],
    ["a file that a step has overwritten", {}, "data/a.csv"],
  ])("%s", async (_, more, path) => {
    const repo = repository({ ...FILES, ...more }).write({ [path]: BAD });
    expect(await found(repo)).toEqual([SHAPE]);
    expect(await found(repo, { env: CLEAN_ENV })).toEqual([SECRET]);
  });

  test("a tracked link to an ignored file", async () => {
    const repo = repository({ ...FILES, ".gitignore": "plain.csv" }).write({ "plain.csv": BAD });
    symlinkSync("../plain.csv", repo.path("data/b.csv"));
    repo.commit();
    expect(await found(repo)).toEqual([SHAPE]);
  });

  test("a checkout of another repository", async () => {
    const repo = repository({ ...FILES, "data/a.csv": BAD });
    repo.git("remote", "add", "origin", "https://git.example/acme/private.git");
    const running = (name) => found(repo, { env: { ...CI.env, GITHUB_REPOSITORY: name } });
    expect([await running("acme/public"), await running("acme/private")]).toEqual([[SHAPE], [SECRET]]);
  });

  test("the older side of a diff", async () => {
    const rows = (label) => csv("id,kind", ...Array.from({ length: 200 }, (_, i) => `${i},${i % 2 ? label : "b"}`));
    const repo = gated(repository({ "new.csv": rows("open") }).write({ "old.csv": rows("hushed") }));
    const said = async (settings) => JSON.stringify(await repo.diff({ files: ["old.csv", "new.csv"], ...settings }));
    expect(await said()).toContain("hushed");
    expect(await said(CI)).not.toContain("hushed");
  });

  test("one dataset, which leaves the others' values as they are", async () => {
    const { orders } = contract(COLUMNS).datasets;
    const datasets = { orders, secrets: { ...orders, files: ["vault/*"] } };
    const repo = repository({ "driftgate.json": { version: 1, datasets }, "data/a.csv": BAD });
    expect(await found(repo.write({ "vault/a.csv": BAD }))).toEqual([SECRET, SHAPE]);
  });

  test("a shard's file, whose state is an artifact too", async () => {
    const repo = gate({ ...FILES, "data/a.csv": BAD });
    expect(JSON.stringify(await repo.check({ ...CI, shard: "1/1", report: "1.json" }))).not.toContain(SECRET);
    expect(valuesIn(await repo.merge({ ...CI, files: ["1.json"] }))).toEqual([SHAPE]);
  });
});

describe("`sample: false` hides", () => {
  const said = async (files) => JSON.stringify(await gate(files).check({ sample: false }));

  test("a tracked file's value, outside CI too", async () => {
    const repo = gated(repository({ ...FILES, "data/a.csv": BAD }));
    expect(valuesIn(await repo.check({ sample: false }))).toEqual([SHAPE]);
  });

  test("the text at a syntax error", async () => {
    const text = await said({ ...FILES, "data/b.jsonl": `{"id":1,"total":2}\n{"id":2,"total": Quist ” Ottoline}\n` });
    expect(text).toContain("not valid JSON");
    expect(text).not.toMatch(/Quist|Ottoline/);
  });

  test("the text in the YAML library's message", async () => {
    const terms = contract(COLUMNS, { files: ["data/*.yaml"] });
    const text = await said({ "driftgate.json": terms, "data/a.yaml": "- id: 1\n- id: |Ottoline\n    x\n" });
    expect(text).toContain("not valid YAML");
    expect(text).not.toContain("ttoline");
  });

  test("a map's keys", async () => {
    const columns = [{ name: "scores", type: "Struct", fields: [{ name: "all", type: "Int64" }] }];
    const record = { scores: { all: 1, "quist@example.com": 2 } };
    const text = await said({ "driftgate.json": contract(columns), "data/a.jsonl": jsonl(record, record) });
    expect(text).toContain("NEW_COLUMN");
    expect(text).not.toContain("quist");
  });

  test("first rows and keys, old and new, where there is no contract", async () => {
    const people = ["Ottoline Quist,Uppsala", "Bo Ek,Lund", "Li Wu,Xian", "Al Po,Rome"];
    const scores = (name) => jsonl({ id: 1, scores: { [name]: 1, "Al Po": 2 } });
    const repo = gated(repository({ "a.csv": csv(...people), "c.jsonl": scores("Ottoline Quist") }));
    repo.commit({ "a.csv": csv(...people.slice(1)), "other/new.csv": csv(...people), "c.jsonl": scores("Li Wu") });
    const text = async (sample) => JSON.stringify(await repo.check({ base: "HEAD~1", sample }));
    expect(await text()).toContain("Ottoline");
    expect(await text(false)).not.toMatch(/Ottoline|Uppsala|Bo Ek|Li Wu|Al Po/);
  });

  test("no name that is only renamed, a date or a year", async () => {
    const header = "ID,Total,2026-03-21,2025,2019-2020";
    const report = await gate({ ...FILES, "data/a.csv": csv(header, "1,2,3,4,5") }).check({ sample: false });
    expect(report.rows.map(({ column_name }) => column_name)).toEqual(expect.arrayContaining(header.split(",")));
  });

  test("flagged rows", async () => {
    const rules = [{ name: "small", sql: "select * from data where total > 1" }];
    const repo = gate({ ...FILES, "driftgate.json": contract(COLUMNS, { rules }) });
    const [path] = (await repo.json(["check"])).json.rows[0].flagged_files;
    expect(repo.has(path)).toBe(true);
    expect([(await repo.json(["check", "--sample=false"])).json.rows[0].flagged_files, repo.has(path)]).toEqual([
      undefined,
      false,
    ]);
  });
});

test("init proposes no list of people", async () => {
  const row = (i) => `${["ann", "bo"][i % 2]}@example.com,${["Ann Ek", "Bo Wu"][i % 2]},${["open", "paid"][i % 2]}`;
  const repo = gate({ "a.csv": csv("to,approvedBy,status", ...Array.from({ length: 40 }, (_, i) => row(i))) });
  await repo.cli(["init", "--constraints"]);
  const [{ columns }] = Object.values(JSON.parse(repo.read("driftgate.json")).datasets);
  expect(columns.map(({ values }) => values)).toEqual([undefined, undefined, ["open", "paid"]]);
});

describe("under a git filter", () => {
  const ROT = "tr a-z n-za-m";

  function filtered(smudge, files = {}) {
    const repo = gated(repository(files));
    repo.git("config", "filter.vault.clean", ROT);
    repo.git("config", "filter.vault.smudge", smudge);
    repo.commit({ ".gitattributes": "*.csv filter=vault\n", "data/a.csv": SOUND });
    return repo;
  }

  test("the base is decrypted, and its values are private", async () => {
    const repo = filtered(ROT);
    repo.commit({ "data/a.csv": `${SOUND}2,3\n` });
    expect(await repo.check({ base: "HEAD~1" })).toMatchObject({ found: [], errors: [] });
    repo.commit({ "data/a.csv": BAD });
    expect(valuesIn(await repo.check({ base: "HEAD~1", ...CI }))).toEqual([SHAPE]);
  });

  test("the base is decrypted once, however often its rows are read", async () => {
    const log = `${scratch()}/ran`;
    const repo = filtered(`echo >> ${log}; ${ROT}`);
    repo.commit({ "data/a.csv": csv(SOUND.split("\n")[0], "7,8") });
    expect((await repo.check({ base: "HEAD~1" })).changes).toMatchObject([{ rows: { added: 1, removed: 1 } }]);
    expect(readFileSync(log, "utf8")).toBe("\n");
  });

  test("a change that takes the filter away does not uncover the base", async () => {
    const rows = (label) => csv("id,kind", ...Array.from({ length: 200 }, (_, i) => `${i},${i % 2 ? label : "b"}`));
    const repo = filtered(ROT);
    repo.commit({ "data/a.csv": rows("hushed") });
    repo.commit({ ".gitattributes": "", "data/a.csv": rows("open") });
    expect(JSON.stringify(await repo.check({ base: "HEAD~1" }))).toContain("hushed");
    expect(JSON.stringify(await repo.check({ base: "HEAD~1", ...CI }))).not.toContain("hushed");
  });

  test("a new file in the clear does not uncover its neighbours", async () => {
    const rows = (label) => csv("id,kind", ...Array.from({ length: 200 }, (_, i) => `${i},${i % 2 ? label : "b"}`));
    const repo = filtered(ROT);
    repo.commit(Object.fromEntries([1, 2, 3].map((day) => [`days/2026-01-0${day}.csv`, rows("hushed")])));
    repo.commit({ "days/.gitattributes": "2026-01-04.csv -filter\n", "days/2026-01-04.csv": rows("open") });
    expect(JSON.stringify(await repo.check({ base: "HEAD~1" }))).toContain("hushed");
    expect(JSON.stringify(await repo.check({ base: "HEAD~1", ...CI }))).not.toContain("hushed");
  });

  test("the base's script runs, and not the change's", async () => {
    const repo = filtered("sh ./unlock.sh", { "unlock.sh": ROT });
    repo.commit({ "unlock.sh": `touch ${repo.path("ran")}; ${ROT}`, "data/a.csv": `${SOUND}2,3\n` });
    expect(await repo.check({ base: "HEAD~1" })).toMatchObject({ found: [], errors: [] });
    expect(repo.has("ran")).toBe(false);
  });

  test("a filter that only the change asks for does not run", async () => {
    const repo = gated(repository({ "data/a.csv": SOUND }));
    for (const step of ["clean", "smudge"])
      repo.git("config", `filter.other.${step}`, `touch ${repo.path("ran")}; cat`);
    repo.write({ ".gitattributes": "*.csv filter=other\n", "data/a.csv": BAD });
    expect((await repo.check({ base: "HEAD", ...CI })).code).toBe(1);
    expect(existsSync(repo.path("ran"))).toBe(false);
  });

  test("a filter that fails is an error", async () => {
    const repo = filtered("false");
    repo.commit({ "data/a.csv": csv("id", "1") });
    const { code, errors } = await repo.check({ base: "HEAD~1" });
    expect([code, errors[0].reason]).toEqual([2, expect.stringContaining('filter "vault"')]);
  });

  test("`working-tree-encoding` recodes the base, which is fetched first", async () => {
    const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
    const origin = repository({
      ".gitattributes": "*.csv working-tree-encoding=UTF-16LE-BOM\n",
      "a.csv": utf16(SOUND),
    });
    const clone = pullRequest(origin, { "a.csv": utf16(`${SOUND}2,3\n`) });
    const { report } = await clone.action({ comment: false }, clone.env);
    expect([report.rows, report.errors, report.datasets.length]).toEqual([[], [], 1]);
  });
});
