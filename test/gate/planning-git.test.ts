// Which commit is the base, and which files a change is taken to touch.
import { symlinkSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { resolveBase } from "../../src/gate/plan/base.js";
import { csv, gated } from "../support/gate.js";
import { event, repository } from "../support/git.js";
import { CLEAN_ENV, project } from "../support/project.js";
import { checkChange, day, days, declared, expectVerdict, FULL, NO_SIZE } from "./planning.js";

const OTHER_ROWS = csv("id,town,size,note", "7,Fenby,8.5,f", "8,Elby,9.5,e");
const IGNORING = { ".gitignore": "local/\n" };
const LOCAL = { "local/2026-01-10.csv": FULL, "local/2026-01-11.csv": FULL, "local/2026-01-12.csv": NO_SIZE };
const ONLY_ID = { id: "Int64" };
const MOVED = { "a/x.csv": null, "b/x.csv": OTHER_ROWS };

// biome-ignore format: a table
test.each([
  ["data is checked beside an edit of a page", { "a.csv": FULL }, { "a.csv": NO_SIZE, "README.md": "Hi" }, 1],
  ["an exclusion alone leaves the rest in", { "a.csv": FULL, "b.csv": FULL }, { "a.csv": NO_SIZE }, 1, { files: ["!b.csv"] }],
  ["a named folder's unchanged files have not gone", days(FULL, FULL), { [day(2)]: FULL }, [0], { files: ["data"] }],
  ["nor are they checked", days(FULL, `${FULL}3,x,4.5,c,d\n`), { [day(0)]: OTHER_ROWS }, [0], { files: ["data"] }],
  ["ignored files are left out", { ...IGNORING, "local/a.csv": FULL }, { ...LOCAL, "b.csv": FULL }, 0],
  ["also beside a move", { ...IGNORING, "a/x.csv": FULL }, { ...LOCAL, ...MOVED }, 0],
  ["unless they are named, and then they must agree", IGNORING, LOCAL, 1, { files: ["local"] }],
  ["under a contract their drift is never old", { ...IGNORING, ...declared({ files: ["local/*"] }) }, LOCAL, 1],
  ["a named file is still held to its series", days(FULL, FULL), { [day(2)]: NO_SIZE }, 1, { files: [day(2)] }],
  ["but not to excluded files", days(FULL), { [day(1)]: NO_SIZE }, 0, { files: [`!${day(0)}`] }],
  ["a series may lie in dated folders", { "in/t/2026/01/a.csv": FULL, "in/t/2026/02/a.csv": FULL }, { "in/t/2027/01/a.csv": NO_SIZE }, 1],
  ["a rewritten file has moved if no other has its name", { "a/x.csv": FULL }, MOVED, [0, "warning DATASET_MOVED"]],
  ["and has gone if another has", { "a/x.csv": FULL, "c/d/x.csv": NO_SIZE, "e.csv": FULL }, { ...MOVED, "e.csv": OTHER_ROWS }, 1],
  ["a contract's series warns of a lost day", { ...declared(), ...days(FULL, FULL, FULL) }, { [day(1)]: null }, [0, "warning DROPPED_DATASET"]],
  ["an old file that a new pattern takes in is new", { ...declared(), ...days(FULL), "more/a.csv": NO_SIZE }, declared({ files: ["data/**", "more/*"] }), 1],
  ["a contract's file must be data", { ...declared({}, ONLY_ID), ...days(FULL) }, { "data/a.xls": "old" }, 2],
  ["base: none leaves the contract alone", { ...declared(), ...days(NO_SIZE) }, {}, 1, { base: "none" }],
  ["a base that is nowhere is an error", days(FULL), {}, 2, { base: "no-such-branch" }],
])("%s", checkChange);

test("each file gets its own old version, in whatever order they are read", async () => {
  const rows = { "a/z": 1, b: 1, "c/y": 400_000, d: 1, "e/x": 1, f: 1 };
  const files = (row) =>
    Object.fromEntries(
      Object.entries(rows).map(([name, count]) => [`${name}.csv`, `${name.at(-1)},n\n${row.repeat(count)}`]),
    );
  await checkChange("", files("town,1\n"), files("city,2\n"), [0]);
});

test("files that a sparse checkout leaves out have not gone", async () => {
  const repo = gated(repository({ "in/a.csv": FULL, "out/b.csv": FULL, "out/c.csv": FULL }));
  repo.commit({ "in/a.csv": OTHER_ROWS });
  repo.commit({ "out/c.csv": OTHER_ROWS });
  repo.git("sparse-checkout", "set", "in");
  const check = (files) => repo.check({ base: "HEAD~2", values: "off", files });
  expectVerdict(await check([".", "!out/c.csv"]), [0]);
  expectVerdict(await check(["."]), [2]);
  expect((await repo.write(declared({ files: ["*/*.csv"] })).check({ base: "HEAD~2" })).errors).toMatchObject([
    { file: "out/c.csv" },
  ]);
});

test("files behind a link are checked when it leads elsewhere", async () => {
  const link = "latest";
  const repo = gated(repository({ ".store/v1/t/a.csv": FULL, ".store/v2/t/a.csv": NO_SIZE }));
  symlinkSync(".store/v1", repo.path(link));
  repo.commit();
  repo.remove(link);
  symlinkSync(".store/v2", repo.path(link));
  expectVerdict(await repo.check({ base: "HEAD", values: "off" }), 1);
});

test("before the first commit, only HEAD is a base", async () => {
  const repo = gated(repository());
  repo.git("checkout", "--quiet", "--orphan", "first");
  repo.write(days(FULL));
  expect((await repo.check({ base: "HEAD" })).code).toBe(0);
  expect((await repo.check({ base: "main" })).errors[0].reason).toContain("has no commit yet");
});

const pull = (head) => ({ pull_request: { base: { ref: "main" }, head: { sha: head } } });

// biome-ignore format: a table
test.each([
  ["a push in the action", "push", (first) => ({ before: first }), { inAction: true }, "first"],
  ["a push outside it", "push", (first) => ({ before: first }), {}, undefined],
  ["a push that deletes its branch", "push", (first) => ({ before: first, deleted: true }), { inAction: true }, undefined],
  ["a schedule", "schedule", () => ({}), { inAction: true }, undefined],
  ["a target event on its pull request", "pull_request_target", (_, head) => pull(head), { base: "HEAD~1" }, "first"],
  ["the same without a base", "pull_request_target", (_, head) => pull(head), { base: "none" }, undefined],
  ["a target event on another commit", "pull_request_target", () => pull("1".repeat(40)), { base: "HEAD~1" }, "refused"],
  ["that too without a base", "pull_request_target", () => pull("1".repeat(40)), { base: "none" }, "refused"],
  ["a named base and an event that cannot be read", "pull_request", undefined, { base: "HEAD~1" }, "first"],
  ["but the action needs its pull request", "pull_request", undefined, { base: "HEAD~1", inAction: true }, "unread"],
  ["the same for a push in the action", "push", undefined, { base: "HEAD~1", inAction: true }, "first"],
])("the base of %s", async (_, name, payloadOf, { base, inAction }, expected) => {
  const repo = repository();
  const [first, head] = [repo.head(), repo.commit()];
  const env = { ...CLEAN_ENV, ...(payloadOf ? event(name, payloadOf(first, head)) : { GITHUB_EVENT_NAME: name }) };
  const found = await resolveBase({ base }, { cwd: repo.dir, env, inAction, log() {}, atEnd: onTestFinished }).then(
    (opened) => opened && (opened.commit === first ? "first" : opened.commit),
    ({ message }) => (/not the pull request/.test(message) ? "refused" : /could not be read/.test(message) ? "unread" : message),
  );
  expect(found).toBe(expected);
});

test("base: none needs no git", async () => {
  expect((await gated(project({ ...declared(), ...days(FULL) })).check({ base: "none" })).code).toBe(0);
});
