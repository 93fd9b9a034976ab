// What real runners do to git: other owners, programs in the working folder, files that cannot be deleted, queues.
import { hash } from "node:crypto";
import { chmodSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { checkout, event, pullRequest, repository } from "../support/git.js";
import { startGitHub } from "../support/github.js";
import { CLEAN_ENV, project, run } from "../support/project.js";
import { FEB, FULL, gate, JAN, LONGER, NO_FAX, ORDERS, terms, verdict } from "./support.js";

const BREAK = [1, "DROPPED_COLUMN fax"];

// A relative entry in the PATH has the effect that Windows has without one.
test("a git that the pull request commits is never run", async () => {
  const names = ["git", "git.exe", "git.cmd", "node_modules/.bin/git"];
  const planted = Object.fromEntries(names.map((name) => [name, '#!/bin/sh\necho ran > "$0.ran"\n']));
  const changes = { ...planted, [JAN]: NO_FAX, "other.csv": FULL, "use.sql": `select fax from '${JAN}'` };
  const clone = pullRequest(repository({ ...ORDERS, ...terms() }), changes);
  for (const name of names) chmodSync(clone.path(name), 0o755);
  const PATH = [".", "", clone.path("node_modules/.bin"), CLEAN_ENV.PATH].join(delimiter);
  expect(verdict(await gate(clone, {}, { PATH }))).toEqual(BREAK);
  expect(names.filter((name) => clone.has(`${name}.ran`))).toEqual([]);
});

describe("in a container job, where the checkout has another owner", () => {
  const OTHER_OWNER = { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" };

  test("a folder inside a checkout's path is compared with the base", async () => {
    const clone = pullRequest(repository(ORDERS), { [JAN]: NO_FAX });
    expect((await run("git", ["status"], { cwd: clone.dir, env: OTHER_OWNER })).stderr).toContain("dubious ownership");
    // The remote is a folder, and would be refused too.
    clone.git("fetch", "--quiet", "--unshallow", "origin", "refs/pull/7/merge");
    const env = { ...OTHER_OWNER, GITHUB_WORKSPACE: dirname(clone.dir) };
    expect(verdict(await gate(clone, { "working-directory": clone.path("data") }, env))).toEqual(BREAK);
  });

  test("an LFS pointer is read and ignored files stay ignored, from a `run` step too", async () => {
    const oid = hash("sha256", NO_FAX);
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize ${NO_FAX.length}\n`;
    const repo = repository({ ...terms(), [JAN]: pointer, ".gitignore": "tmp\n", "tmp/a.csv": FULL });
    repo.write({ [`.git/lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`]: NO_FAX });
    const { json } = await repo.json(["check"], { ...OTHER_OWNER, GITHUB_WORKSPACE: repo.dir });
    expect([json.errors, json.rows.map((row) => row.drift_status)]).toEqual([[], ["DROPPED_COLUMN"]]);
  });

  test("a repository outside the workspace is still refused", async () => {
    const env = { ...OTHER_OWNER, GITHUB_WORKSPACE: project().dir };
    const { code, stderr } = await repository(ORDERS).cli(["check", "--base", "HEAD"], env);
    expect([code, stderr]).toEqual([2, expect.stringContaining("dubious ownership")]);
  });
});

test("a temporary repository that cannot be deleted changes no verdict", async () => {
  const hook = project({
    "busy.cjs": `require("node:fs").rmSync = (path) => {
      console.error("tried " + path);
      throw Object.assign(new Error("EBUSY: resource busy or locked"), { code: "EBUSY" });
    };`,
  });
  const clone = pullRequest(repository(ORDERS), { [JAN]: LONGER });
  const result = await gate(clone, {}, { NODE_OPTIONS: `--require ${JSON.stringify(hook.path("busy.cjs"))}` });
  expect([verdict(result), result.stderr]).toEqual([[0], expect.stringMatching(/tried .*driftgate-base-/)]);
});

test("with an ssh-key that was not persisted, the base is fetched with the token", async () => {
  const origin = repository(ORDERS);
  const clone = pullRequest(origin, { [JAN]: NO_FAX });
  const hub = await startGitHub({ origin });
  // No ssh is started: the command fails, as ssh does without its key.
  const env = { ...hub.env, GIT_SSH_COMMAND: "false" };
  for (const host of ["git@127.0.0.1:", "127.0.0.1:", "git+ssh://git@127.0.0.1/"]) {
    clone.git("remote", "set-url", "origin", `${host}acme/data.git`);
    expect(verdict(await gate(clone, { token: hub.token }, env)), host).toEqual(BREAK);
  }
  clone.git("remote", "set-url", "origin", "git@elsewhere.invalid:acme/data.git");
  expect(verdict(await gate(clone, { token: hub.token }, env))).toEqual([2, expect.stringContaining("be fetched")]);
});

describe("a merge queue", () => {
  /** Two entries, of which only the first breaks anything. */
  function queue() {
    const origin = repository(ORDERS);
    origin.git("checkout", "--quiet", "-b", "queue");
    const ahead = origin.commit({ [JAN]: NO_FAX });
    const last = origin.commit({ [FEB]: FULL });
    const env = event(
      "merge_group",
      { merge_group: { base_sha: ahead, base_ref: "refs/heads/main" } },
      { GITHUB_SHA: last },
    );
    return { origin, ahead, last, check: () => gate(checkout(origin, "refs/heads/queue"), {}, env) };
  }

  test("lets no break ride under its last entry", async () => {
    expect(verdict(await queue().check())).toEqual(BREAK);
  });

  test.each(["ahead", "last"])("leaves out what was merged already, up to the entry %s", async (entry) => {
    const { origin, check, ...entries } = queue();
    origin.git("update-ref", "refs/heads/main", entries[entry]);
    const { code, report } = await check();
    expect([code, report.baseline.base]).toEqual([0, entries.ahead]);
  });
});

test.each(["csv", "tsv"])("scan -f %s prints no line that a runner obeys", async (format) => {
  const names = ["a\n::error::x", "b\r::error::x", "c\r\n \t::add-mask::x", "d\n\u0085::error::x", "e ##[error]x"];
  const repo = project({ "a.jsonl": `${JSON.stringify(Object.fromEntries(names.map((name) => [name, 1])))}\n` });
  const { stdout, stderr } = await repo.cli(["scan", "a.jsonl", "-f", format]);
  expect(stdout.match(/error|add-mask/g)).toHaveLength(names.length);
  expect((stdout + stderr).split(/[\r\n]/).filter((line) => /^[\s\u0085]*::|##\[/.test(line))).toEqual([]);
});
