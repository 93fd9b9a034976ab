import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { csv } from "../support/gate.js";
import { checkout, pullRequest, repository } from "../support/git.js";
import { action, contract, project, ROOT, run, scratch } from "../support/project.js";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const vendor = (folder, cwd) => run(process.execPath, [join(ROOT, "scripts/vendor.mjs"), folder], { cwd });

test("a vendored action is a few files, and works from a checkout of its user's repository", async () => {
  const origin = repository({
    ".gitignore": "dist\n",
    ".gitattributes": "* text eol=crlf\n",
    "a.csv": csv("id,total,kind", "1,2,x"),
    "use.py": 'import pandas as pd\nprint(pd.read_csv("a.csv")["total"])\n',
    "use.R": 'd <- read.csv("a.csv")\nprint(d$total)\n',
    "use.sql": "select total from 'a.csv';\n",
  });
  expect((await vendor(".github/driftgate", origin.dir)).code).toBe(0);
  origin.commit();
  expect(origin.git("ls-files", ".github").split("\n").length).toBeLessThan(20);

  const clone = pullRequest(origin, { "a.csv": csv("id,kind", "1,x") });
  const inputs = { comment: false, html: "r.html" };
  const vendored = await action(clone.dir, inputs, clone.env, clone.path(".github/driftgate"));
  const built = await clone.action(inputs, clone.env);
  // The second run finds the first one's report in the workspace, which is no use of the data.
  expect([vendored.code, vendored.report.rows[0].used_by]).toEqual([1, built.report.rows[0].used_by]);
  expect(vendored.report.rows[0].used_by.map(({ file }) => file)).toEqual(
    expect.arrayContaining(["use.py", "use.sql"]),
  );
});

test("its worker threads load their chunks", async () => {
  const rules = [{ name: "small", sql: "select * from data where id > 1" }];
  const repo = project({ "driftgate.json": contract({ id: "Int64" }, { rules }), "data/a.csv": csv("id", "1", "2") });
  await vendor("tool", repo.dir);
  // DuckDB is taken from beside the action, so that nothing is fetched.
  const env = { NODE_PATH: join(ROOT, "node_modules") };
  const { code, report } = await action(repo.dir, {}, env, repo.path("tool"));
  expect([code, report.errors, report.rows[0].violations]).toEqual([1, [], 1]);
});

test("it replaces an older copy, and nothing else", async () => {
  const repo = project({ "mine/dist/work.js": "kept", file: "kept" });
  for (const taken of ["mine", "file"])
    expect(await vendor(taken, repo.dir)).toMatchObject({ code: 2, stderr: expect.stringContaining("new or empty") });
  expect(repo.read("mine/dist/work.js")).toBe("kept");
  await vendor("tool", repo.dir);
  repo.write({ "tool/dist/stale.js": "" });
  expect([(await vendor("tool", repo.dir)).code, repo.has("tool/dist/stale.js")]).toEqual([0, false]);
});

test("a release's tags hold just those files, which run, and install by a git URL", async () => {
  const folder = scratch();
  for (const name of ["package.json", "action.yml", "LICENSE", ".pre-commit-hooks.yaml", "dist", "scripts"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const origin = repository({}, folder);
  origin.git("config", "user.name", "Test");
  origin.git("config", "user.email", "test@example.com");
  const tag = () => run(process.execPath, ["scripts/tag-release.mjs"], { cwd: folder });
  const major = `v${version.split(".")[0]}`;
  expect(await tag()).toMatchObject({ code: 0, stdout: `refs/tags/v${version} +refs/tags/${major}\n` });
  expect(await tag()).toMatchObject({ code: 2, stderr: expect.stringContaining("released already") });
  expect(origin.git("ls-tree", "-r", "--name-only", major).split("\n").length).toBeLessThan(20);

  const user = project({
    "package.json": {},
    "driftgate.json": contract({ id: "Int64" }),
    "data/a.csv": csv("id", "x"),
  });
  const { code, outputs } = await action(user.dir, {}, {}, checkout(origin, `refs/tags/${major}`).dir);
  expect([code, outputs.status]).toEqual([1, "BREAKING"]);
  const flags = ["--offline", "--no-audit", "--no-fund", "--no-update-notifier", "--cache", scratch()];
  await run("npm", ["install", `git+${pathToFileURL(folder)}#${major}`, ...flags], { cwd: user.dir });
  expect((await run(user.path("node_modules/.bin/driftgate"), ["--version"])).stdout).toBe(`${version}\n`);
});
