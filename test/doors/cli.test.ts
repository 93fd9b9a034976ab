import { spawnSync } from "node:child_process";
import { parse } from "csv-parse/sync";
import { describe, expect, test, vi } from "vitest";
import { progressOn } from "../../src/cli/terminal.js";
import { COMMANDS } from "../../src/commands/options/declare.js";
import { csv } from "../support/gate.js";
import { parquet } from "../support/parquet.js";
import { cli, contract, project, ROOT, run } from "../support/project.js";

const USUAL = csv("id,amount,currency", "1,2.5,EUR");
const DRIFTED = { "d/a.csv": USUAL, "d/b.csv": USUAL, "d/c.csv": csv("id,amount", "1,x") };
const TABLE = [
  "status\tcolumn\tvariant_1 (2 files)\tvariant_2 (1 file)",
  "type varies\tamount\tFloat64\tUtf8",
  "missing in 1\tcurrency\tUtf8\t",
  "consistent\tid\tInt64\tInt64",
];
const TERMS = contract({ id: "Int64", amount: "Float64" }, { files: ["d/*"] });

describe("scan", () => {
  test("prints the table, with the variants beside it", async () => {
    expect(await project(DRIFTED).cli(["scan", "d"])).toMatchObject({
      code: 1,
      stdout: csv(...TABLE),
      stderr: csv(
        "variant 1: 2 file(s)",
        "  d/a.csv",
        "  d/b.csv",
        "variant 2: 1 file(s)",
        "  d/c.csv",
        "drifting columns: amount, currency",
      ),
    });
  });

  test("as JSON, CSV and Markdown", async () => {
    const repo = project(DRIFTED);
    expect((await repo.json(["scan", "d"])).json[1]).toEqual({
      status: "missing in 1",
      column: "currency",
      "variant_1 (2 files)": "Utf8",
      "variant_2 (1 file)": null,
    });
    expect(parse((await repo.cli(["scan", "d", "-f", "csv"])).stdout)).toEqual(TABLE.map((row) => row.split("\t")));
    expect((await repo.cli(["scan", "--format=markdown", "d"])).stdout).toContain(
      "| --- |\n| type varies | `amount` | Float64 | Utf8 |\n",
    );
  });

  test("an unreadable file is exit 2, but the alias skips it provided that another was read", async () => {
    const repo = project({ "d/a.csv": USUAL, "d/b.parquet": "", "e/b.parquet": "" });
    expect(await repo.cli(["scan", "d"])).toMatchObject({ code: 2, stdout: expect.stringContaining("consistent\tid") });
    expect(await repo.cli(["--schema-drift", "d"])).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^skipped d\/b.parquet: It is empty/m),
    });
    expect((await repo.cli(["--schema-drift", "e"])).code).toBe(2);
    expect((await repo.cli(["--schema-drift", "d", "missing"])).code).toBe(2);
  });

  test("takes what a shell makes of d/*", async () => {
    const repo = project({ "d/a.csv": USUAL, "d/README.md": "# x", "d/_SUCCESS": "" });
    expect((await repo.cli(["scan", "d/README.md", "d/_SUCCESS", "d/a.csv"])).code).toBe(0);
  });
});

test("schema prints the documented shape", async () => {
  const repo = project({
    "a.csv": "title\n\nid;name\n1;a\n2;b\n",
    "a.parquet": parquet([{ name: "s", type: "Struct", nullable: false, fields: [{ name: "x", type: "Int8" }] }]),
  });
  expect((await repo.json(["schema", "a.csv"])).json).toEqual({
    layout: { format: "csv", delimiter: ";", encoding: "ascii", header: 3 },
    leftOut: [{ kind: "preamble", firstLine: 1, lastLine: 1 }],
    format: "csv",
    columns: [
      { name: "id", type: "Int64", nullable: true },
      { name: "name", type: "Utf8", nullable: true },
    ],
    dialect: { delimiter: ";", quote: '"', encoding: "utf-8", headerLine: 3 },
  });
  expect((await repo.cli(["schema", "a.parquet"])).stdout).toBe(
    "parquet, 1 column\ns    Struct  required\n  x  Int8\n",
  );
});

test("a finding says where, what and how to fix it; errors go to stderr", async () => {
  const { code, stdout, stderr } = await project({
    "driftgate.json": TERMS,
    "d/c.csv": DRIFTED["d/c.csv"],
    "d/e.csv": "",
  }).cli(["check"]);
  expect(stdout).toMatch(
    /^breaking {2}DATA_TYPE_MUTATION {2}orders: amount\n {2}Expected Float64, found Utf8\..*"x".*\n {2}d\/c\.csv:2\n {2}Correct the values/,
  );
  expect(stdout).toContain(
    "Could not check: 1 error, 1 breaking change. Checked 1 file in 1 dataset against driftgate.json.",
  );
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: d\/e\.csv: It is empty.*\n$/)]);
});

test("init exits 0 though files disagree, and -C runs it elsewhere", async () => {
  const repo = project({
    "sub/d/2026-01.csv": USUAL,
    "sub/d/2026-02.csv": csv("id,amount,currency", "x,1,EUR"),
    "sub/d/2026-03.csv": USUAL,
  });
  expect(await repo.cli(["init", "-C", "sub"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("d/2026-02.csv"),
  });
  expect(repo.has("sub/driftgate.json")).toBe(true);
});

test("the same input gives the same bytes, in the file and on stdout", async () => {
  const repo = project({ ...DRIFTED, "driftgate.json": TERMS });
  const { stdout } = await repo.json(["check", "--report", ".out/r.json"]);
  const timeless = (text) => text.replace(/"timestamp": ".*"/, "");
  expect(repo.read(".out/r.json")).toBe(stdout);
  expect(timeless((await repo.json(["check"])).stdout)).toBe(timeless(stdout));
});

test.each([
  [[], /Name a command/],
  [["chek"], /Did you mean check\?/],
  [["check", "--fail-on-new-colums"], /Did you mean --fail-on-new-columns\?/],
  [["check", "--fail-on", "braking"], /Did you mean breaking\?/],
  [["check", "--recursive"], /only of scan/],
  [["check", "--contract", "--ignore-case"], /--contract needs a value/],
  [["check", "--ignore-case=yes"], /true or false/],
  [["scan", "d", "--max-depth", "two"], /whole number/],
  [["diff", "a.csv"], /baseline and a target/],
  [["check", "-C", "nowhere"], /nowhere does not exist/],
  [["schema", "ftp://host/a.csv"], /ftp:\/\/ is not a place/],
])("%j is a usage error, and -f json still prints one document", async (args, message) => {
  const { code, stderr, json } = await project().json(args);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(json).toMatchObject({ status: "ERROR", errors: [{ reason: expect.stringMatching(message) }] });
});

test("every command has help with examples, and --version is the package's", async () => {
  const overview = await cli(["--help"]);
  for (const command of COMMANDS) {
    expect(overview.stdout).toContain(`\n  ${command} `);
    expect(await cli([command, "--help"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Examples:\n  driftgate ${command}`),
    });
  }
  expect((await cli(["--version"])).stdout.trim()).toBe(JSON.parse(project({}, ROOT).read("package.json")).version);
});

test("survives | head", async () => {
  const columns = Array.from({ length: 8000 }, (_, at) => `column_${at}`);
  const { dir } = project({ "a.csv": csv(columns.join(), columns.map(() => 1).join()) });
  const line = `"${process.execPath}" "${ROOT}/dist/cli.js" scan a.csv | head -1; exit $PIPESTATUS`;
  expect(await run("bash", ["-c", line], { cwd: dir })).toMatchObject({
    code: 0,
    stderr: "variant 1: 1 file(s)\n  a.csv\n",
  });
});

describe.runIf(/util-linux/.test(spawnSync("script", ["--version"]).stdout))("on a terminal", () => {
  const onTerminal = async (args, env) => {
    const line = `"${process.execPath}" "${ROOT}/dist/cli.js" ${args}`;
    return (await run("script", ["-qec", line, "/dev/null"], { cwd: project(DRIFTED).dir, env })).stdout;
  };

  test("output is aligned and coloured, unless NO_COLOR is set", async () => {
    expect(await onTerminal("scan d", {})).toContain(
      "\x1b[31mtype varies   amount    Float64              Utf8\x1b[0m",
    );
    const plain = await onTerminal("scan d", { NO_COLOR: "1" });
    expect(plain).toContain("consistent    id        Int64                Int64");
    expect(plain).not.toContain("\x1b");
  });
});

test("progress appears on a terminal once the work is long, and is wiped before the result", () => {
  vi.useFakeTimers();
  const written = [];
  const stream = (isTerminal) => ({ isTerminal, write: (text) => written.push(text) });
  const progress = progressOn(stream(true), {});
  progress.show(1, 2000);
  vi.advanceTimersByTime(600);
  progress.show(1200, 2000);
  progress.show(1201, 2000);
  progress.clear();
  vi.useRealTimers();
  expect(written).toEqual(["\r\x1b[KRead 1,200 of 2,000 files", "\r\x1b[K"]);
  expect(progressOn(stream(false), {}).show).toBeUndefined();
});
