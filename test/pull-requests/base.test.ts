import { chmodSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { resolveBase } from "../../src/gate/plan/base.js";
import { readAll } from "../../src/support/bytes.js";
import { checkout, event, git, pullRequest, repository } from "../support/git.js";
import { startGitHub } from "../support/github.js";
import { CLEAN_ENV, run, scratch } from "../support/project.js";

const ZEROS = "0".repeat(40);
const FILES = { "data/a.csv": "id\n1\n", "data/b.csv": "id\n2\n" };
const EDIT = { "data/a.csv": "name\nx\n" };
const OTHERS = { "data/b.csv": "id,more\n2,3\n" };
const lines = (n, word = "row") => Array.from({ length: n }, (_, i) => `${i},${word} ${i}\n`).join("");

async function open(cwd, options, env, inAction) {
  const notes = [];
  const context = {
    cwd,
    env: { ...CLEAN_ENV, RUNNER_TEMP: scratch(), ...env },
    inAction,
    log: (_, text) => notes.push(text),
  };
  const base = await resolveBase(options, context);
  if (!base) return undefined;
  const name = (location) => relative(cwd, location);
  return {
    ...base,
    notes,
    changed: base.changes.map(({ kind, from, location }) => `${kind} ${from ? `${name(from)} ` : ""}${name(location)}`),
    async read(path) {
      const source = base.store.open(await base.store.stat(join(cwd, path)));
      return String(await readAll(source).finally(() => source.close()));
    },
  };
}

const inAction = (clone, env = clone.env, options = {}) => open(clone.dir, options, env, true);
const locally = (dir, base, env) => open(dir, { base }, env);

/** Puts a `git` on the PATH that records its arguments. */
async function recordGit() {
  const dir = scratch();
  const real = (await run("sh", ["-c", "command -v git"])).stdout.trim();
  writeFileSync(join(dir, "git"), `#!/bin/sh\necho "$*" >> "${dir}/log"\nexec "${real}" "$@"\n`);
  chmodSync(join(dir, "git"), 0o755);
  return { env: { PATH: dir + delimiter + CLEAN_ENV.PATH }, calls: () => readFileSync(join(dir, "log"), "utf8") };
}

/** Many empty commits at once. */
function lengthen(repo, branch, commits) {
  const commit = `commit refs/heads/${branch}\ncommitter Test <test@example.com> 1800000000 +0000\ndata 0\n`;
  git(repo.dir, ["fast-import", "--quiet"], { input: `${commit}from ${branch}^0\n${commit.repeat(commits - 1)}` });
}

describe("a pull request", () => {
  test.each([
    ["the merge commit", {}],
    ["the head", { ref: "refs/pull/7/head" }],
    ["the head branch with all history", { ref: "refs/heads/change", depth: 0 }],
    ["the merge commit with all history", { depth: 0 }],
    ["a clone without blobs", { filter: "blob:none" }],
    ["a clone without trees", { filter: "tree:0", depth: 0 }],
  ])("leaves out what main gained meanwhile, in a checkout of %s", async (_, how) => {
    const base = await inAction(pullRequest(repository(FILES), EDIT, { meanwhile: OTHERS, ...how }));
    expect(base.changed).toEqual(["modified data/a.csv"]);
    expect(await base.read("data/a.csv")).toBe("id\n1\n");
  });

  test("is not misled by a stale base.sha after the branch took in main", async () => {
    const origin = repository(FILES);
    const { payload } = pullRequest(origin, EDIT, { meanwhile: OTHERS });
    origin.git("checkout", "--quiet", "change");
    origin.git("merge", "--quiet", "--no-edit", "main");
    payload.pull_request.head.sha = origin.head();
    const base = await inAction(checkout(origin, "refs/heads/change"), event("pull_request", payload));
    expect(base.changed).toEqual(["modified data/a.csv"]);
  });

  test("finds a fork point far back on both sides", async () => {
    const origin = repository(FILES);
    const start = origin.head();
    const { payload } = pullRequest(origin, EDIT, { meanwhile: OTHERS });
    lengthen(origin, "main", 200);
    lengthen(origin, "change", 100);
    payload.pull_request.head.sha = origin.git("rev-parse", "change");
    const base = await inAction(checkout(origin, "refs/heads/change"), event("pull_request", payload));
    expect(base.commit).toBe(start);
  });

  test("still shows its change when run again after the merge", async () => {
    const origin = repository(FILES);
    const clone = pullRequest(origin, EDIT, { ref: "refs/pull/7/head" });
    origin.git("merge", "--quiet", "--no-ff", "--no-edit", "change");
    expect((await inAction(clone)).changed).toEqual(["modified data/a.csv"]);
  });

  test("takes the base branch from the base repository when the fork is checked out", async () => {
    const host = scratch();
    const upstream = repository(FILES, join(host, "acme/data"));
    git(host, ["clone", "--quiet", upstream.dir, "guest/data"]);
    upstream.commit(OTHERS);
    const { payload } = pullRequest(upstream, EDIT);
    const fork = { dir: join(host, "guest/data") };
    git(fork.dir, ["fetch", "--quiet", "origin", "change:change"]);
    payload.pull_request.head.repo = { full_name: "guest/data" };
    const base = await inAction(checkout(fork, "refs/heads/change"), event("pull_request", payload));
    expect(base.changed).toEqual(["modified data/a.csv"]);
  });

  test.each([1, 0])("leaves a clone of depth %i exactly as it was", async (depth) => {
    const origin = repository(FILES);
    const clone = pullRequest(origin, EDIT, { ref: "refs/pull/7/head", depth });
    const { payload } = clone;
    payload.pull_request.head.repo = { full_name: "guest/data" };
    origin.commit(OTHERS);
    const state = () => [readdirSync(clone.path(".git"), { recursive: true }).sort(), clone.read(".git/config")];
    const before = state();
    await (await inAction(clone, event("pull_request", payload))).read("data/a.csv");
    expect(state()).toEqual(before);
  });

  test.each(["pull_request", "pull_request_target"])("refuses a checkout of main under %s", async (name) => {
    const clone = pullRequest(repository(FILES), EDIT, { name, ref: "refs/heads/main" });
    await expect(inAction(clone)).rejects.toThrow(/not the pull request.*default checkout/);
  });

  test.each(["main", "none"])("refuses it under pull_request_target with base %s too", async (base) => {
    const clone = pullRequest(repository(FILES), EDIT, { name: "pull_request_target", ref: "refs/heads/main" });
    await expect(inAction(clone, clone.env, { base })).rejects.toThrow(/not the pull request/);
  });

  test("refuses a merge commit of an earlier head under pull_request_target", async () => {
    const origin = repository(FILES);
    const stale = pullRequest(origin, OTHERS, { name: "pull_request_target" });
    const { env } = pullRequest(origin, EDIT, { name: "pull_request_target" });
    await expect(inAction(stale, env)).rejects.toThrow(/not the pull request/);
  });

  test.each(["merge", "head"])("accepts its %s under pull_request_target", async (end) => {
    const how = { name: "pull_request_target", ref: `refs/pull/7/${end}`, meanwhile: OTHERS };
    expect((await inAction(pullRequest(repository(FILES), EDIT, how))).changed).toEqual(["modified data/a.csv"]);
  });
});

describe("other events", () => {
  const push = (origin, branch, payload) =>
    inAction(checkout(origin, `refs/heads/${branch}`), event("push", { ref: `refs/heads/${branch}`, ...payload }));

  test("a push is compared with the commit before all of its commits", async () => {
    const origin = repository(FILES);
    const before = origin.head();
    origin.commit(EDIT);
    origin.commit({ "data/c.csv": "id\n" });
    expect((await push(origin, "main", { before })).changed).toEqual(["modified data/a.csv", "added data/c.csv"]);
  });

  test.each([
    ["a new branch", { before: ZEROS }],
    ["a force push whose earlier commit is gone", { before: "1".repeat(40), forced: true }],
  ])("%s is compared with where it left the default branch", async (_, payload) => {
    const origin = repository(FILES);
    pullRequest(origin, EDIT, { meanwhile: OTHERS });
    expect((await push(origin, "change", payload)).changed).toEqual(["modified data/a.csv"]);
  });

  test("the first push ever has only new files", async () => {
    const base = await push(repository(FILES), "main", { before: ZEROS });
    expect(base.changed).toEqual(["added data/a.csv", "added data/b.csv"]);
  });

  test("a force push to the default branch whose earlier commit is gone cannot be checked", async () => {
    const pushed = push(repository(FILES), "main", { before: "1".repeat(40), forced: true });
    await expect(pushed).rejects.toThrow(/force push.*`base: none`/);
  });

  test("a merge group that names no branch is compared with its base_sha", async () => {
    const origin = repository(FILES);
    const clone = pullRequest(origin, EDIT, { meanwhile: OTHERS });
    const base = await inAction(clone, event("merge_group", { merge_group: { base_sha: origin.head() } }));
    expect(base.changed).toEqual(["modified data/a.csv"]);
  });

  test.each(["push", "merge_group"])(
    "a %s takes a checkout of its commit or a later one, and no other",
    async (name) => {
      const origin = repository(FILES);
      const before = origin.head();
      origin.git("branch", "other");
      const payload = { ref: "refs/heads/main", before, merge_group: { base_sha: before } };
      const env = event(name, payload, { GITHUB_SHA: origin.commit(EDIT) });
      origin.commit(OTHERS);
      expect((await inAction(checkout(origin, "refs/heads/main"), env)).commit).toBe(before);
      await expect(inAction(checkout(origin, "refs/heads/other"), env)).rejects.toThrow("does not hold the commit");
    },
  );

  test("a schedule, `base: none` and the CLI take no base from the event", async () => {
    const clone = pullRequest(repository(FILES), EDIT);
    expect(await inAction(clone, event("schedule", {}))).toBeUndefined();
    expect(await inAction(clone, clone.env, { base: "none" })).toBeUndefined();
    expect(await locally(clone.dir, undefined, clone.env)).toBeUndefined();
  });

  test("an event without a base, or without a checkout, is an error", async () => {
    const repo = repository(FILES);
    await expect(inAction(repo, event("merge_group", {}))).rejects.toThrow(/names no base/);
    await expect(inAction(repo, { GITHUB_EVENT_NAME: "push" })).rejects.toThrow(/GITHUB_EVENT_PATH/);
    await expect(inAction({ dir: scratch() }, event("push", {}))).rejects.toThrow(/actions\/checkout/);
    await expect(inAction(repo, event("push", {}, { PATH: scratch() }))).rejects.toThrow(/Install git/);
  });
});

describe("a private repository on Enterprise Server", () => {
  async function served(settings) {
    const origin = repository(FILES);
    const clone = pullRequest(origin, EDIT);
    const hub = await startGitHub({ origin, permissions: { contents: "read" }, ...settings });
    clone.git("remote", "set-url", "origin", hub.cloneUrl);
    const login = Buffer.from(`x-access-token:${hub.token}`).toString("base64");
    const resolve = (token, env) => inAction(clone, { ...clone.env, ...hub.env, ...env }, { token });
    return { clone, hub, login, resolve };
  }

  test("is fetched with the token, which is on no command line", async () => {
    const { hub, login, resolve } = await served();
    const spy = await recordGit();
    expect(await (await resolve(hub.token, spy.env)).read("data/a.csv")).toBe("id\n1\n");
    expect(spy.calls()).toContain("fetch");
    expect(spy.calls()).not.toMatch(new RegExp(`${hub.token}|${login.slice(0, 40)}`));
  });

  test.each(["config", "included file"])(
    "is fetched with the login that the checkout left in its %s",
    async (where) => {
      const { clone, hub, login, resolve } = await served();
      const file = where === "config" ? clone.path(".git/config") : join(scratch(), "credentials");
      clone.git("config", "--file", file, `http.${hub.url}/.extraheader`, `AUTHORIZATION: basic ${login}`);
      if (where !== "config") clone.git("config", `includeIf.gitdir:${clone.path(".git")}.path`, file);
      expect(await (await resolve("another-token")).read("data/a.csv")).toBe("id\n1\n");
    },
  );

  test("does not get the token of another server", async () => {
    const { hub, resolve } = await served();
    const other = await startGitHub();
    await expect(resolve(hub.token, other.env)).rejects.toThrow(/`contents: read`/);
  });

  test("names the permission when it refuses", async () => {
    const { hub, resolve } = await served({ permissions: {} });
    await expect(resolve(hub.token)).rejects.toThrow(/403.*`contents: read`/);
  });

  test("is asked again after a 502", async () => {
    let faults = 1;
    const { hub, resolve } = await served({ intercept: () => faults-- > 0 && { status: 502 } });
    expect((await resolve(hub.token)).changed).toEqual(["modified data/a.csv"]);
  });

  test("is asked neither for older commits nor for files that nobody reads", async () => {
    const origin = repository(FILES);
    origin.commit({ "logo.png": "old picture" });
    const clone = pullRequest(origin, { ...EDIT, "logo.png": "new picture" });
    const temp = scratch();
    await (await inAction(clone, { ...clone.env, RUNNER_TEMP: temp })).read("data/a.csv");
    const fetched = git(join(temp, readdirSync(temp)[0]), ["cat-file", "--batch-check", "--batch-all-objects"]);
    expect(fetched).toContain(origin.git("rev-parse", "main:data/a.csv"));
    expect(fetched).not.toContain(origin.git("rev-parse", "main:logo.png"));
    expect(fetched).not.toContain(origin.git("rev-parse", "main~1"));
  });
});

describe("a named base", () => {
  test.each(["main", "origin/main", "refs/heads/main", "HEAD~1", "v1", "main^"])(
    "%s is fetched into a shallow clone and gives the fork point",
    async (ref) => {
      const origin = repository(FILES);
      const start = origin.head();
      origin.git("tag", "--annotate", "--message", "First", "v1");
      const clone = pullRequest(origin, EDIT, { meanwhile: OTHERS, ref: "refs/pull/7/head" });
      expect((await locally(clone.dir, ref)).commit).toBe(start);
    },
  );

  test.each(["nowhere", "main:data", "main~9", "+main", "a b", "*", ZEROS])("%s is not found", async (ref) => {
    const clone = checkout(repository(FILES), "refs/heads/main");
    await expect(locally(clone.dir, ref)).rejects.toThrow(/neither in this repository nor on its remote/);
  });

  test.each(["--all", "main\nHEAD"])("%j is no ref", async (ref) => {
    await expect(locally(repository(FILES).dir, ref)).rejects.toThrow(/no git ref/);
  });

  test("before the first commit, HEAD is empty and nothing else is a base", async () => {
    const repo = repository(FILES);
    repo.git("checkout", "--quiet", "--orphan", "first");
    expect((await locally(repo.dir, "HEAD")).changed).toEqual(["added data/a.csv", "added data/b.csv"]);
    await expect(locally(repo.dir, "main")).rejects.toThrow(/no commit yet/);
  });

  test("a shallow clone that has lost its remote cannot show the fork point", async () => {
    const clone = pullRequest(repository(FILES), EDIT, { meanwhile: OTHERS, ref: "refs/pull/7/head" });
    clone.git("fetch", "--quiet", "--depth=1", "origin", "main:main");
    clone.git("remote", "remove", "origin");
    await expect(locally(clone.dir, "main")).rejects.toThrow(/fetch-depth: 0/);
  });
});

describe("the changes", () => {
  test("include staged, unstaged and untracked files, but neither ignored nor restored ones", async () => {
    const repo = repository({ ...FILES, "c.csv": "c\n", "d.csv": "d\n", "same.csv": "s\n", ".gitignore": "tmp\n" });
    repo.commit({ "d.csv": "edited\n" });
    repo.write(EDIT).git("add", "data");
    repo.write({ ...OTHERS, "d.csv": "d\n", "new.json": "[]", "tmp/x.csv": "x" }).remove("c.csv");
    const base = await locally(repo.dir, "HEAD~1");
    expect(base.changed).toEqual(["deleted c.csv", "modified data/a.csv", "modified data/b.csv", "added new.json"]);
    const unchanged = ["same.csv", "d.csv", "data/b.csv", "tmp/x.csv", "c.csv"].filter((name) =>
      base.isUnchanged(repo.path(name)),
    );
    expect(unchanged).toEqual(["same.csv", "d.csv"]);
  });

  test("include an edit that git was told to overlook", async () => {
    const repo = repository(FILES);
    repo.git("update-index", "--assume-unchanged", "data/a.csv");
    expect((await locally(repo.write(EDIT).dir, "HEAD")).changed).toEqual(["modified data/a.csv"]);
  });

  test("show renames, edited or not, in a shallow clone", async () => {
    const origin = repository({ "a.csv": lines(50), "b.csv": lines(50, "other"), "c.csv": "gone\n" });
    const moved = { "x/a.csv": lines(50), "x/edited.csv": lines(55, "other"), "x/new.csv": "new\n" };
    const base = await inAction(pullRequest(origin, { "a.csv": null, "b.csv": null, "c.csv": null, ...moved }));
    expect(base.changed).toEqual([
      "deleted c.csv",
      "renamed a.csv x/a.csv",
      "renamed b.csv x/edited.csv",
      "added x/new.csv",
    ]);
  });

  test("show a move that is not staged", async () => {
    const repo = repository({ "a.csv": lines(50) });
    renameSync(repo.path("a.csv"), repo.path("b.csv"));
    expect((await locally(repo.dir, "HEAD")).changed).toEqual(["renamed a.csv b.csv"]);
  });

  test("keep odd names", async () => {
    const names = ["-n.csv", ":(top)*.csv", 'a "b"\\.csv', "new\nline\t.csv", "ü 数.csv"];
    const repo = repository(Object.fromEntries(names.map((name) => [name, name])));
    repo.write(Object.fromEntries(names.map((name) => [name, "edited"])));
    const base = await locally(repo.dir, "HEAD");
    expect(base.changed).toEqual(names.map((name) => `modified ${name}`));
    for (const name of names) expect(await base.read(name)).toBe(name);
  });

  test("leave out line ends that the checkout converted", async () => {
    const repo = repository(FILES);
    repo.git("config", "core.autocrlf", "true");
    repo.write({ "data/a.csv": "id\r\n1\r\n", "data/b.csv": "id\r\n3\r\n" });
    expect((await locally(repo.dir, "HEAD")).changed).toEqual(["modified data/b.csv"]);
  });

  test.each(["", "data"])("are spelled as the working directory is, behind a link to /%s", async (target) => {
    const repo = repository({ ...FILES, "top.csv": "top\n" }).write(EDIT);
    const link = join(scratch(), "link");
    symlinkSync(repo.path(target), link);
    const cwd = target ? link : join(link, "data");
    const base = await locally(cwd, "HEAD");
    expect(base.changes).toEqual([{ kind: "modified", location: join(cwd, "a.csv") }]);
    expect(await base.read("a.csv")).toBe("id\n1\n");
    expect(base.isUnchanged(target ? repo.path("top.csv") : join(link, "top.csv"))).toBe(true);
  });

  test("are found in a linked working tree", async () => {
    const repo = repository(FILES);
    const dir = join(scratch(), "second");
    repo.git("worktree", "add", "--quiet", dir);
    writeFileSync(join(dir, "data/a.csv"), "edited");
    expect(await (await locally(dir, "main")).read("data/a.csv")).toBe("id\n1\n");
  });

  test("name a changed submodule", async () => {
    const repo = repository(FILES);
    mkdirSync(repo.path("vendor"));
    repo.git("update-index", "--add", "--cacheinfo", "160000", repo.head(), "vendor");
    const base = await locally(repo.dir, "HEAD");
    expect([base.changed, base.submodules]).toEqual([[], [repo.path("vendor")]]);
  });

  test("cost a fixed number of processes, however many there are", async () => {
    const many = (word) => Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`d${i % 50}/${i}.csv`, word + i]));
    const clone = pullRequest(repository(many("old")), many("new"));
    const spy = await recordGit();
    const base = await inAction(clone, { ...clone.env, ...spy.env });
    for (const [name, content] of Object.entries(many("old"))) expect(await base.read(name)).toBe(content);
    expect(spy.calls().split("\n").length).toBeLessThan(25);
  });
});

describe("the base's files", () => {
  test("are listed folder by folder", async () => {
    const repo = repository({ ...FILES, "data/old/c.csv": "" });
    const { store } = await locally(repo.dir, "HEAD");
    const listing = await store.list(repo.path("data"), { deep: true });
    expect(listing.files.map(({ location }) => location)).toEqual(Object.keys(FILES).map(repo.path));
    expect(listing.folders).toEqual([repo.path("data/old")]);
    expect((await store.list(repo.dir, { deep: false })).folders).toEqual([repo.path("data")]);
    expect(await store.list(scratch(), { deep: false })).toEqual({ files: [], folders: [] });
    expect(await store.stat(repo.path("data"))).toBeUndefined();
  });

  test.each([0, 1000, 400_000])("are read by range and whole, with %i lines", async (n) => {
    const text = lines(n);
    const repo = repository({ "a.csv": text });
    const base = await locally(repo.dir, "HEAD");
    const source = base.store.open({ location: repo.path("a.csv") });
    expect(String(await source.tail(20))).toBe(text.slice(-20));
    expect(String(await source.read(5, 100))).toBe(text.slice(5, 105));
    expect(String(await source.read(text.length + 1, 10))).toBe("");
    expect(await source.size()).toBe(text.length);
    source.close();
    expect((await base.read("a.csv")) === text).toBe(true);
  });

  test("give an LFS pointer's own bytes", async () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 12\n`;
    const clone = pullRequest(repository({ "a.csv": pointer, ".gitattributes": "*.csv filter=lfs" }), { "a.csv": "x" });
    expect(await (await inAction(clone)).read("a.csv")).toBe(pointer);
  });

  test("are reached through symbolic links as they were", async () => {
    const repo = repository(FILES);
    const links = { "latest.csv": "data/a.csv", alias: "data", loop: "loop", "data/up": "..", out: "../x.csv" };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, repo.path(name));
    repo.commit();
    const before = await locally(repo.dir, "HEAD");
    expect(await before.read("alias/b.csv")).toBe("id\n2\n");
    expect(before.isUnchanged(repo.path("latest.csv"))).toBe(true);
    expect(await before.store.stat(repo.path("loop"))).toBeUndefined();
    expect((await before.store.list(repo.path("alias"), { deep: true })).folders).toEqual([]);

    repo.remove("latest.csv");
    symlinkSync("data/b.csv", repo.path("latest.csv"));
    const after = await locally(repo.dir, "HEAD");
    expect(after.changed).toEqual(["modified latest.csv"]);
    expect(after.isUnchanged(repo.path("latest.csv"))).toBe(false);
    expect(await after.read("latest.csv")).toBe("id\n1\n");
  });
});
