import { spawnSync } from "node:child_process";
import { closeSync, openSync, renameSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, onTestFinished, test } from "vitest";
import { outputsOf } from "../../src/action/outputs.js";
import { book, grid } from "../formats/xlsx/books.js";
import { checkout, event, repository } from "../support/git.js";
import { startGitHub } from "../support/github.js";
import { BAD, COLUMNS, filesIn, GOOD, interfering, landing, listener, placesUnder } from "../support/intake.js";
import { contract } from "../support/project.js";

const OTHER = "id,total\n2,7.5\n";
const WIDER = "id,total,note\n1,2.5,x\n";
const KEEP = ["--on-collision", "keep"];
const POSITIVE = { rules: [{ name: "positive", sql: "select * from data where total < 0" }] };
const outcomes = ({ json }) => Object.fromEntries(json.intake.files.map(({ file, outcome }) => [file, outcome]));
const places = (from, promote, quarantine) => [
  "intake",
  "--from",
  from,
  "--promote-to",
  promote,
  "--quarantine-to",
  quarantine,
  "--settle",
  "0",
];

test("moves each file by its verdict, and keeps a record of it", async () => {
  const repo = landing({ "in/eu/a.csv": GOOD, "in/b.csv": BAD, "in/_SUCCESS": "", "in/.keep": "" }, { version: 3 });
  const { code, json } = await repo.intake();
  expect(code).toBe(1);
  expect(repo.files()).toEqual({ "data/eu/a.csv": GOOD, "held/b.csv": BAD, "in/_SUCCESS": "", "in/.keep": "" });
  expect(json.rows).toMatchObject([{ drift_status: "DROPPED_COLUMN", column_name: "total", files: ["in/b.csv"] }]);
  expect(json.intake.files).toMatchObject([
    { file: "in/b.csv", dataset: "orders", outcome: "Blocked", destination: "held/b.csv" },
    { file: "in/eu/a.csv", dataset: "orders", outcome: "Promoted", destination: "data/eu/a.csv" },
  ]);
  expect(JSON.parse(repo.read(json.intake.files[0].record))).toMatchObject({
    version: 1,
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    file: "in/b.csv",
    size: BAD.length,
    outcome: "Blocked",
    dataset: "orders",
    contract_version: 3,
    findings: [{ drift_status: "DROPPED_COLUMN", column_name: "total" }],
  });
  const again = await repo.intake();
  expect([again.code, again.json.intake.files, repo.records().length]).toEqual([0, [], 2]);
  expect((await repo.cli(["check"])).code).toBe(0);
});

test("the action's outputs list promoted, blocked and flagged-row files", async () => {
  const repo = landing({ "in/a.csv": GOOD, "in/b.csv": "id,total\n1,5\n2,-5\n" }, POSITIVE);
  const inputs = { command: "intake", from: "in", "promote-to": "data", "quarantine-to": "held", settle: 0 };
  const { code, outputs } = await repo.action(inputs);
  expect([code, JSON.parse(outputs.promoted), JSON.parse(outputs.blocked)]).toEqual([
    1,
    ["data/a.csv"],
    ["held/b.csv"],
  ]);
  expect(JSON.parse(outputs["flagged-rows"]).map(repo.read)).toEqual(["id,total,source_line\n2,-5,3\n"]);
  repo.write({ "in/a.csv": GOOD });
  expect((await repo.action(inputs)).outputs.promoted).toBe("[]");
});

test("the list of a large backlog fits in a variable of the next step", () => {
  const files = Array.from({ length: 9000 }, (_, n) => ({ outcome: "Promoted", destination: `données/订单/${n}.csv` }));
  const { values, cut } = outputsOf({ rows: [], intake: { files } }, "");
  const { status } = spawnSync(process.execPath, ["--version"], { env: { PROMOTED: new Map(values).get("promoted") } });
  expect([status, cut]).toEqual([0, ["promoted"]]);
});

test("the action leaves to the next run the files that its output has no room for", async () => {
  const folder = Array(4).fill("a".repeat(200)).join("/");
  const sent = Array.from({ length: 200 }, (_, n) => [`in/${folder}/f${n}.csv`, `id,total\n${n},2.5\n`]);
  const repo = landing(Object.fromEntries(sent));
  const inputs = { command: "intake", from: "in", "promote-to": "data", "quarantine-to": "held", settle: 0 };
  const lists = [];
  for (const _ of [1, 2]) lists.push(JSON.parse((await repo.action(inputs)).outputs.promoted));
  expect(lists[1].length).toBeGreaterThan(0);
  expect(lists.flat().sort()).toEqual(sent.map(([path]) => path.replace("in/", "data/")).sort());
});

describe("a text file that is written another way", () => {
  const rows = (first, line) => Array.from({ length: 30 }, (_, n) => `${line(first + n)}\n`).join("");
  const usual = (first) => `id,total\n${rows(first, (id) => `${id},2.5`)}`;

  async function lake(arrival) {
    const repo = landing({ "data/2026-01-01.csv": usual(100) });
    repo.remove("driftgate.json");
    await repo.cli(["init"]);
    repo.write({ "in/2026-01-02.csv": arrival });
    return repo;
  }

  test.each([
    ["FORMAT_CHANGED", usual(200).replaceAll(",", ";")],
    ["COLUMN_ORDER", `total,id\n${rows(200, (id) => `2.5,${id}`)}`],
    ["FORMAT_CHANGED", `${usual(200)}ORA-03113: end-of-file on communication channel\n`],
    ["FORMAT_CHANGED", Buffer.from(`\ufeff${usual(200)}`, "utf16le")],
  ])("is blocked for %s, unless severity says otherwise (%#)", async (id, arrival) => {
    const repo = await lake(arrival);
    const { code, json } = await repo.intake();
    expect([code, json.rows]).toMatchObject([1, [{ drift_status: id, severity: "breaking" }]]);
    expect((await repo.cli(["quarantine", "--quarantine-to", "held"])).stdout).not.toContain("driftgate update");
    expect((await repo.quarantine(["--retry", "--severity", `${id}=warning`])).code).toBe(0);
  });

  test("is promoted for a warning about its values, which alerts", async () => {
    const [repo, hook] = [await lake(`${usual(200)}200,2.5\n`), await listener()];
    const result = await repo.intake(["--webhook-url", hook.url]);
    expect([result.code, outcomes(result)]).toEqual([0, { "in/2026-01-02.csv": "Promoted" }]);
    expect(hook.heard).toEqual([expect.stringContaining("VALUE_DRIFT")]);
  });
});

describe("an arrival is compared with the promoted files as on any other route", () => {
  const table = (first, note) =>
    `id,note\n${Array.from({ length: 30 }, (_, n) => `${first + n},${note(n)}\n`).join("")}`;
  const lake = (arrival, columns = { id: "Int64", note: "Utf8" }) =>
    landing({
      "driftgate.json": contract(columns),
      "data/2026-01-01.csv": table(100, (n) => `n${n}`),
      "in/2026-01-02.csv": arrival,
    });

  test.each([
    ["DATA_TYPE_MUTATION", (n) => n],
    ["EMPTY_COLUMN", () => ""],
  ])("%s warns, and blocks under fail-on any", async (id, note) => {
    const repo = lake(table(200, note));
    const dry = await repo.intake(["--dry-run"]);
    expect([dry.code, dry.json.rows]).toMatchObject([
      0,
      [{ drift_status: id, severity: "warning", column_name: "note" }],
    ]);
    expect(outcomes(await repo.intake(["--fail-on", "any"]))).toEqual({ "in/2026-01-02.csv": "Blocked" });
  });

  test("its layout too, where the contract records none", async () => {
    const { json } = await lake(table(200, (n) => `n${n}`).replaceAll(",", ";")).intake();
    expect(json.rows).toMatchObject([{ drift_status: "FORMAT_CHANGED", severity: "breaking" }]);
  });

  test("but not for a column that the contract has given up", async () => {
    expect((await lake(table(200, String).replace(/,.*/g, ""), { id: "Int64" }).intake()).json).toMatchObject({
      status: "COMPLIANT",
      rows: [],
    });
  });
});

test("a Parquet file that is damaged before its footer is blocked, even as the first of its dataset", async () => {
  const columnData = [{ name: "id", type: "INT64", data: Array.from({ length: 20_000 }, (_, n) => BigInt(n * n)) }];
  const bytes = Buffer.from(parquetWriteBuffer({ columnData })).fill(0, 4, 20_000);
  const result = await landing({ "driftgate.json": contract({ id: "Int64" }), "in/a.parquet": bytes }).intake();
  expect([result.code, outcomes(result)]).toEqual([2, { "in/a.parquet": "Blocked" }]);
});

test("a lake that is still under its minRows takes files", async () => {
  expect(outcomes(await landing({ "in/a.csv": GOOD }, { minRows: 5 }).intake())).toEqual({ "in/a.csv": "Promoted" });
});

test("a copy that a loader takes away after a kill is not made again", async () => {
  const repo = landing({ "in/a.csv": GOOD });
  await repo.cli(placesUnder(), interfering({ BEFORE: "renameSync:in/a.csv" }));
  repo.remove("data/a.csv");
  expect([outcomes(await repo.intake()), repo.files()]).toEqual([{ "in/a.csv": "Promoted" }, {}]);
});

test("flagged rows outlive the machine of a killed run", async () => {
  const repo = landing({ "in/b.csv": "id,total\n2,-5\n" }, POSITIVE);
  expect((await repo.cli(placesUnder(), interfering({ BEFORE: "renameSync:in/b.csv" }))).signal).toBe("SIGKILL");
  repo.remove(".driftgate");
  const { json } = await repo.intake();
  expect(json.rows[0].flagged_files.map(repo.read)).toEqual(["id,total,source_line\n2,-5,2\n"]);
  expect(repo.records()[0].findings[0].flagged_files.map(repo.read)).toEqual(["id,total,source_line\n2,-5,2\n"]);
});

test("a dry run writes and sends nothing", async () => {
  const repo = landing({ "in/a.csv": WIDER, "in/b.csv": "id,total\n1,-5\n" }, POSITIVE);
  const [before, hook] = [filesIn(repo.dir), await listener()];
  const result = await repo.intake(["--dry-run", "--evolve", "--webhook-url", hook.url]);
  expect([result.code, outcomes(result)]).toEqual([1, { "in/a.csv": "Promoted", "in/b.csv": "Blocked" }]);
  expect([filesIn(repo.dir), hook.heard, repo.has("held")]).toEqual([before, [], false]);
});

describe("a name that comes again", () => {
  test("with new content takes a new name under keep", async () => {
    const repo = landing({ "in/a.csv": GOOD });
    await repo.intake();
    repo.write({ "in/a.csv": OTHER });
    const [{ destination }] = (await repo.intake(KEEP)).json.intake.files;
    expect(destination).toMatch(/^data\/a\.[0-9a-f]{8}\.csv$/);
    expect([repo.files(), repo.records().length]).toEqual([{ "data/a.csv": GOOD, [destination]: OTHER }, 2]);
  });

  test("with the same content is recorded as a duplicate", async () => {
    const repo = landing({ "in/a.csv": GOOD });
    await repo.intake();
    repo.write({ "in/a.csv": GOOD });
    await repo.intake();
    expect([repo.files(), repo.records().map(({ duplicate }) => duplicate)]).toEqual([
      { "data/a.csv": GOOD },
      [undefined, true],
    ]);
  });

  test("from quarantine is judged by today's contract", async () => {
    const repo = landing({ "in/a.csv": BAD });
    await repo.intake();
    repo.write({ "driftgate.json": contract({ id: "Int64" }) });
    renameSync(repo.path("held/a.csv"), repo.path("in/a.csv"));
    expect([(await repo.intake()).code, repo.files()]).toEqual([0, { "data/a.csv": BAD }]);
  });
});

describe("faults", () => {
  test("an unreadable file is quarantined with its reason", async () => {
    const repo = landing({ "in/a.parquet": "PAR1 cut short", "in/b.csv": GOOD });
    const { code, json } = await repo.intake();
    expect([code, repo.files()]).toEqual([2, { "held/a.parquet": "PAR1 cut short", "data/b.csv": GOOD }]);
    expect(repo.records().find(({ path }) => path === "a.parquet").reason).toBe(json.errors[0].reason);
  });

  test("a rule that cannot run leaves the file in place", async () => {
    const repo = landing({ "in/a.csv": GOOD }, { rules: [{ name: "typo", sql: "select totl from data" }] });
    const result = await repo.intake();
    expect([result.code, outcomes(result), repo.stored()]).toEqual([
      2,
      { "in/a.csv": "Waiting" },
      { "in/a.csv": GOOD },
    ]);
  });

  test("a destination that cannot be written leaves the file for a later run", async () => {
    const repo = landing({ "in/eu/a.csv": GOOD, "in/b.csv": OTHER, "data/eu": "in the way" });
    const result = await repo.intake();
    expect([result.code, outcomes(result)]).toEqual([2, { "in/eu/a.csv": "Waiting", "in/b.csv": "Promoted" }]);
    repo.remove("data/eu");
    expect([(await repo.intake()).code, repo.files()]).toEqual([0, { "data/eu/a.csv": GOOD, "data/b.csv": OTHER }]);
  });

  test("links are not followed", async () => {
    const repo = landing({ "private/a.csv": GOOD, "in/.keep": "" });
    symlinkSync(repo.path("private/a.csv"), repo.path("in/a.csv"));
    symlinkSync(repo.path("private"), repo.path("in/more"));
    expect([(await repo.intake()).code, repo.has("data"), repo.read("private/a.csv")]).toEqual([2, false, GOOD]);
  });

  test("a web address is no place", async () => {
    const [repo, web] = [landing({ "in/a.csv": GOOD }), await listener()];
    const { code, stderr } = await repo.cli(places("in", `${web.url}/x`, "held"));
    expect([code, stderr, web.heard]).toEqual([2, expect.stringContaining("cannot move"), []]);
  });

  test("a run that cannot start sends an alert", async () => {
    const [repo, hook] = [landing({ "in/a.csv": GOOD, "driftgate.json": "{" }), await listener()];
    expect((await repo.intake(["--webhook-url", hook.url])).code).toBe(2);
    expect(hook.heard).toEqual([expect.stringContaining("driftgate.json")]);
  });

  test("the files of a Delta or Iceberg table stay together, listed or named", async () => {
    const tables = { "in/d/_delta_log/0.json": "{}", "in/d/x=1/a.csv": GOOD, "in/i/metadata/v1.metadata.json": "{}" };
    const repo = landing({ ...tables, "in/i/data/a.csv": GOOD, "in/metadata/b.csv": GOOD });
    for (const named of [[], ["in/d/x=1/a.csv", "in/i/data/a.csv"]]) {
      const { code, json } = await repo.intake(named);
      expect([code, json.errors[0].reason]).toEqual([2, expect.stringContaining("Delta or Iceberg")]);
      expect(repo.files()).toEqual({ ...tables, "in/i/data/a.csv": GOOD, "data/metadata/b.csv": GOOD });
    }
  });

  test.each([
    [["intake", "--from", "in"], "promote-to"],
    [places("in", "in/", "held"), "same place"],
    [places("in", "link", "held"), "same place"],
    [places("in", "data", "data/held"), "lies inside"],
    [places("inn", "data", "held"), "no such folder"],
    [[...placesUnder(), "--contract", "none.json"], "none.json"],
    [[...placesUnder(), "--slack-channel", "data"], "slack-token"],
  ])("%j is refused", async (args, cause) => {
    const repo = landing({ "in/a.csv": GOOD });
    symlinkSync(repo.path("in"), repo.path("link"));
    const { code, stdout, stderr } = await repo.cli(args);
    expect([code, repo.stored()]).toEqual([2, { "in/a.csv": GOOD }]);
    expect(stdout + stderr).toContain(cause);
  });
});

test("places inside the landing place are not taken in again", async () => {
  const repo = landing({ "in/a.csv": GOOD, "in/b.csv": BAD }, { files: ["in/**"] });
  const args = places("in", "in/done/good", "in/done/bad");
  expect([(await repo.cli(args)).code, (await repo.cli(args)).code]).toEqual([1, 0]);
  expect(Object.keys(repo.files()).filter((path) => !path.includes("/."))).toEqual([
    "in/done/bad/b.csv",
    "in/done/good/a.csv",
  ]);
});

describe("a file still being written", () => {
  test("waits if its name says so, or it is younger than a long settle time", async () => {
    const repo = landing({ "in/a.csv.part": "id,to", "in/b.csv": GOOD, "in/old.csv": GOOD });
    utimesSync(repo.path("in/old.csv"), 1, 1);
    const result = await repo.intake(["--settle", "3600"]);
    expect([result.code, outcomes(result)]).toEqual([
      0,
      { "in/a.csv.part": "Waiting", "in/b.csv": "Waiting", "in/old.csv": "Promoted" },
    ]);
  });

  test("waits if it grows, while one that has just been finished is taken", async () => {
    const repo = landing({ "in/growing.csv": GOOD, "in/done.csv": GOOD });
    const writer = setInterval(() => writeFileSync(repo.path("in/growing.csv"), "1,2\n", { flag: "a" }), 20);
    onTestFinished(() => clearInterval(writer));
    expect(outcomes(await repo.intake(["--settle", "2"]))).toEqual({
      "in/growing.csv": "Waiting",
      "in/done.csv": "Promoted",
    });
  });

  test("waits six hours if it is empty", async () => {
    const repo = landing({ "in/begun.csv": "", "in/abandoned.csv": "" });
    const hoursAgo = (hours) => Date.now() / 1000 - hours * 3600;
    utimesSync(repo.path("in/begun.csv"), 1, hoursAgo(5.9));
    utimesSync(repo.path("in/abandoned.csv"), 1, hoursAgo(6.1));
    expect(outcomes(await repo.intake())).toEqual({ "in/begun.csv": "Waiting", "in/abandoned.csv": "Blocked" });
  });

  test("waits if it is a database whose log has changes", async () => {
    const repo = landing({ "in/a.db": "SQLite format 3", "in/a.db-wal": "changes" });
    const result = await repo.intake();
    expect([result.code, outcomes(result)]).toEqual([0, { "in/a.db": "Waiting" }]);
  });

  test.runIf(process.platform === "linux")("waits while a program holds it open for writing", async () => {
    const repo = landing({ "in/written.csv": GOOD, "in/read.csv": GOOD });
    const handles = [openSync(repo.path("in/written.csv"), "a"), openSync(repo.path("in/read.csv"), "r")];
    onTestFinished(() => handles.forEach((handle) => void closeSync(handle)));
    expect(outcomes(await repo.intake())).toEqual({ "in/written.csv": "Waiting", "in/read.csv": "Promoted" });
  });
});

test("a named file is handled alone, and its event may come twice", async () => {
  const repo = landing({ "in/eu/a [1].csv": GOOD, "in/b.csv": GOOD });
  const codes = [];
  for (const name of ["in/eu/a [1].csv", "in/eu/a [1].csv", "in/typo.csv", "driftgate.json"])
    codes.push((await repo.intake([name])).code);
  expect([codes, repo.files()]).toEqual([[0, 0, 2, 2], { "data/eu/a [1].csv": GOOD, "in/b.csv": GOOD }]);
});

test("from may be the file itself", async () => {
  const repo = landing({ "in/a.csv": GOOD, "in/b.csv": GOOD });
  for (const _ of [1, 2]) expect((await repo.cli(places("in/a.csv", "data", "held"))).code).toBe(0);
  expect(repo.files()).toEqual({ "data/a.csv": GOOD, "in/b.csv": GOOD });
});

test("landing places that share a quarantine leave each other's unfinished work alone", async () => {
  const repo = landing({ "in/a.csv": GOOD, "other/.keep": "" });
  await repo.cli(placesUnder(), interfering({ BEFORE: "renameSync:in/a.csv" }));
  expect(outcomes(await repo.json(places("other", "data", "held")))).toEqual({});
  expect(outcomes(await repo.intake())).toEqual({ "in/a.csv": "Promoted" });
});

describe("datasets", () => {
  test("a new file gets no leave from earlier, but the waiver that is printed for it works", async () => {
    const earlier = [{ before: "data/z.csv", without: ["total"] }];
    const repo = landing({ "in/a.csv": BAD }, { earlier });
    const { code, json } = await repo.intake(["--dry-run"]);
    repo.write({
      "driftgate.json": contract(COLUMNS, { earlier, waivers: [{ ...json.rows[0].waiver, reason: "ok" }] }),
    });
    expect([code, (await repo.intake()).code, repo.files()]).toEqual([1, 0, { "data/a.csv": BAD }]);
  });

  test("a workbook is judged by every dataset that names one of its sheets", async () => {
    const sheet = (name) => contract({ id: "Int64" }, { files: [`data/*.xlsx#${name}`] }).datasets.orders;
    const workbook = book(grid(["id"], [1]));
    const repo = landing({ "in/a.xlsx": workbook, "driftgate.json": { version: 1, datasets: { a: sheet("Data") } } });
    expect(outcomes(await repo.intake())).toEqual({ "in/a.xlsx": "Promoted" });
    repo.write({
      "in/b.xlsx": workbook,
      "driftgate.json": { version: 1, datasets: { a: sheet("Data"), b: sheet("Gone") } },
    });
    expect(outcomes(await repo.intake())).toEqual({ "in/b.xlsx": "Blocked" });
    expect(repo.records()[1]).toMatchObject({
      dataset: "a",
      other_datasets: [{ dataset: "b" }],
      errors: [{ dataset: "b" }],
    });
  });

  test("--whole-dataset moves nothing while one file cannot be checked", async () => {
    const repo = landing({ "in/a.csv": GOOD, "in/b.csv": BAD });
    symlinkSync(repo.path("in/a.csv"), repo.path("in/c.csv"));
    expect([(await repo.intake(["--whole-dataset"])).code, repo.files()]).toEqual([
      2,
      { "in/a.csv": GOOD, "in/b.csv": BAD },
    ]);
  });

  test("what is not data belongs to no dataset, and is never registered", async () => {
    const repo = landing({ "in/README.md": "a,b\n1,2\n" });
    const { code, json } = await repo.intake(["--register"]);
    expect([code, json.updates, json.intake.files[0].reason]).toEqual([
      1,
      undefined,
      "No dataset covers it, and its name is not a data file's.",
    ]);
  });

  test("fail-on any blocks an additive change", async () => {
    const repo = landing({ "in/a.csv": WIDER });
    expect([(await repo.intake(["--fail-on", "any"])).code, repo.files()]).toEqual([1, { "held/a.csv": WIDER }]);
  });

  test("the run that finishes a killed run's file evolves the contract, under the name that the file got", async () => {
    const repo = landing({ "data/a.csv": GOOD, "in/a.csv": WIDER });
    await repo.cli([...placesUnder(), "--evolve", ...KEEP], interfering({ BEFORE: "renameSync:in/a.csv" }));
    expect((await repo.intake(["--evolve"])).json.updates).toEqual(["orders: version 2: added note (Utf8)"]);
    expect((await repo.json(["check"])).json.rows).toEqual([]);
  });

  test("registering passes over a broken file, which is quarantined with its reason", async () => {
    const repo = landing(
      { "in/users/a.csv": "name,age\nx,1\n", "in/users/b.parquet": "PAR1" },
      { files: ["data/orders/**"] },
    );
    const result = await repo.intake(["--register"]);
    expect(outcomes(result)).toEqual({ "in/users/a.csv": "Promoted", "in/users/b.parquet": "Blocked" });
    expect([result.json.updates.length, result.json.errors.map(({ file }) => file)]).toEqual([
      1,
      ["in/users/b.parquet"],
    ]);
  });

  test.each(["data/eu/*.csv", "in/eu/*.csv", "eu/*.csv"])(
    "the pattern %s claims a file, and no other is promoted",
    async (pattern) => {
      const repo = landing({ "in/eu/a.csv": GOOD, "in/us/a.csv": GOOD }, { files: [pattern] });
      const { code, json } = await repo.intake();
      expect([code, repo.files()]).toEqual([1, { "data/eu/a.csv": GOOD, "held/us/a.csv": GOOD }]);
      expect(json.rows).toMatchObject([{ drift_status: "UNCOVERED_FILE", files: ["in/us/a.csv"] }]);
    },
  );

  test("--whole-dataset holds back the good files of a blocked dataset, even across a kill", async () => {
    const dataset = (name) => contract(COLUMNS, { files: [`data/${name}*`] }).datasets.orders;
    const files = {
      "driftgate.json": { version: 1, datasets: { a: dataset("a"), b: dataset("b") } },
      "in/a1.csv": BAD,
      "in/a2.csv": GOOD,
      "in/b1.csv": GOOD,
    };
    for (const step of [4, 12, 20, 28]) {
      const repo = landing(files);
      await repo.cli([...placesUnder(), "--whole-dataset"], interfering({ KILL_AT: step }));
      await repo.intake(["--whole-dataset"]);
      expect(repo.files()).toEqual({ "held/a1.csv": BAD, "held/a2.csv": GOOD, "data/b1.csv": GOOD });
    }
  });

  test("fail-on sets the exit code, and never lets a breaking file through", async () => {
    const repo = landing({ "in/a.csv": BAD, "in/b.csv": WIDER });
    expect([(await repo.intake(["--fail-on", "never"])).code, repo.files()]).toEqual([
      0,
      { "held/a.csv": BAD, "data/b.csv": WIDER },
    ]);
  });

  test("the contract takes in additive changes only when asked, and only from promoted files", async () => {
    const repo = landing({ "in/1.csv": WIDER });
    const before = repo.read("driftgate.json");
    await repo.intake();
    expect(repo.read("driftgate.json")).toBe(before);
    repo.write({ "data/0.csv": GOOD, "in/2.csv": WIDER.replace("1,", "2,"), "in/3.csv": "id,junk\n1,2\n" });
    await repo.intake(["--evolve"]);
    const { version, columns } = JSON.parse(repo.read("driftgate.json")).datasets.orders;
    expect([version, columns.map(({ name }) => name)]).toEqual([2, ["id", "total", "note"]]);
    expect(repo.records().find(({ path }) => path === "2.csv").contract_version).toBe(1);
    expect((await repo.cli(["check"])).code).toBe(0);
  });

  test("an unknown dataset registers on first sight, and is then enforced", async () => {
    const repo = landing({ "in/users/2026-01-01.csv": "name,age\nx,1\n" });
    repo.remove("driftgate.json");
    expect(outcomes(await repo.intake(["--register"]))).toEqual({ "in/users/2026-01-01.csv": "Promoted" });
    expect((await repo.cli(["check"])).code).toBe(0);
    repo.write({ "in/users/2026-01-02.csv": "name\nx\n" });
    expect(outcomes(await repo.intake(["--register"]))).toEqual({ "in/users/2026-01-02.csv": "Blocked" });
  });
});

test("the action publishes the contract that intake evolved, and nothing else", async () => {
  const origin = repository({ "driftgate.json": contract(COLUMNS) });
  const hub = await startGitHub({ origin });
  const clone = checkout(origin, "refs/heads/main");
  clone.write({ "in/a.csv": WIDER });
  const inputs = { command: "intake", from: "in", "promote-to": "data", "quarantine-to": "held", settle: 0 };
  const env = { ...event("schedule", {}), ...hub.env, ...clone.env };
  expect((await clone.action({ ...inputs, evolve: true, publish: "commit", token: hub.token }, env)).code).toBe(0);
  expect(origin.git("diff", "--name-only", "main~1", "main")).toBe("driftgate.json");
  expect(origin.git("show", "main:driftgate.json")).toContain('"name": "note"');
});
