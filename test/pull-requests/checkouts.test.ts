// The same verdict, through the built action and CLI, however the repository was checked out or the commit made.
import { chmodSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { event, pullRequest, repository } from "../support/git.js";
import { startGitHub } from "../support/github.js";
import { contract, ROOT, run } from "../support/project.js";

const GOOD = { "data/a.csv": "id,total\n1,2\n", "docs/notes.txt": "Hello" };
const FINE = { "data/a.csv": "id,total\n1,2\n3,4\n" };
const BROKEN = { "data/a.csv": "id\n1\n" };
const CONTRACT = { "driftgate.json": contract({ id: "Int64", total: "Int64" }) };

describe.each([
  ["without a contract", GOOD],
  ["with a contract", { ...GOOD, ...CONTRACT }],
])("%s", (_, files) => {
  test.each([
    [0, FINE],
    [1, BROKEN],
  ])("a fork of a private repository on Enterprise Server exits with %i", async (code, changes) => {
    const origin = repository(files);
    const hub = await startGitHub({ origin, permissions: { contents: "read", "pull-requests": "read" } });
    const clone = pullRequest(origin, changes, { filter: "blob:none" });
    clone.git("remote", "set-url", "origin", hub.cloneUrl);
    clone.payload.pull_request.head.repo = { full_name: "guest/data" };
    const env = { ...clone.env, ...event("pull_request", clone.payload), ...hub.env };
    const result = await clone.action({ token: hub.token }, env);
    expect([result.code, result.report.errors]).toEqual([code, []]);
    expect(result.summary + JSON.stringify(result.report)).not.toContain(hub.token);
  });

  test("pull_request_target checks the head that it is given", async () => {
    const clone = pullRequest(repository(files), BROKEN, { name: "pull_request_target", ref: "refs/pull/7/head" });
    expect((await clone.action({ comment: false }, clone.env)).code).toBe(1);
  });

  test("a sparse checkout that leaves the changed data out does not pass", async () => {
    const clone = pullRequest(repository(files), { "data/new/a.csv": "id\n1\n", "docs/package.json": {} });
    clone.git("sparse-checkout", "set", "data/other");
    const { code, report } = await clone.action({ comment: false }, clone.env);
    expect([code, report.rows, report.errors]).toMatchObject([2, [], [{ file: "data/new/a.csv" }]]);
  });

  test("a checkout in a folder of the workspace is annotated from the top of the repository", async () => {
    const clone = pullRequest(repository(files), BROKEN);
    const env = { ...clone.env, GITHUB_WORKSPACE: dirname(clone.dir) };
    const result = await clone.action({ comment: false, "working-directory": clone.dir }, env);
    expect(result.annotations).toContainEqual(expect.stringMatching(/^::error.*file=data\/a\.csv/));
  });

  test("the pre-commit hook stops a breaking commit, and no other", async () => {
    const [{ entry, args }] = parse(readFileSync(join(ROOT, ".pre-commit-hooks.yaml"), "utf8"));
    const repo = repository(files).write({
      ".git/hooks/pre-commit": `#!/bin/sh\n"${ROOT}"/${entry} ${args.join(" ")}\n`,
    });
    chmodSync(repo.path(".git/hooks/pre-commit"), 0o755);
    const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
    const commit = (changes) => run("git", [...identity, "commit", "-am", "Edit"], { cwd: repo.write(changes).dir });
    expect(await commit(BROKEN)).toMatchObject({ code: 1, stderr: expect.stringContaining("DROPPED_COLUMN") });
    expect((await commit(FINE)).code).toBe(0);
  });
});

describe("SARIF and JUnit", () => {
  const uris = (text) =>
    JSON.parse(text).runs[0].results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri);

  test("are written by the action, with paths from the top of the repository", async () => {
    const clone = pullRequest(repository(GOOD), BROKEN);
    const [sarif, junit] = ["out/r.sarif", "out/r.xml"];
    const inputs = { comment: false, "working-directory": "data", sarif: clone.path(sarif), junit: clone.path(junit) };
    expect((await clone.action(inputs, clone.env)).code).toBe(1);
    expect([uris(clone.read(sarif)), clone.read(junit)]).toEqual([["data/a.csv"], expect.stringContaining("<failure")]);
  });

  test("are written for a run that could not start", async () => {
    const repo = repository(GOOD);
    expect((await repo.action({ contract: "gone.json", sarif: "r.sarif", junit: "r.xml" })).code).toBe(2);
    expect(repo.read("r.sarif")).toContain('"executionSuccessful":false');
    expect(repo.read("r.xml")).toContain("<error");
  });

  test("are printed by the CLI, and JUnit follows fail-on", async () => {
    const repo = repository({ ...CONTRACT, "data/a.csv": "id,total,more\n1,2,3\n" });
    expect(uris((await repo.cli(["check", "-f", "sarif"])).stdout)).toEqual(["data/a.csv"]);
    expect((await repo.cli(["check", "-f", "junit"])).stdout).not.toContain("<failure");
    expect((await repo.cli(["check", "-f", "junit", "--fail-on", "any"])).stdout).toContain("<failure");
  });
});

test("a submodule that has moved gets a notice", async () => {
  const repo = repository({ "a.csv": "id,n\n1,2\n" });
  const first = repo.head();
  const inner = repository({ "b.csv": "id,n\n1,2\n" }, repo.path("vendor"));
  repo.commit();
  inner.commit({ "b.csv": "id\n1\n" });
  repo.commit();
  for (const base of [first, "HEAD~1"]) {
    const { code, json } = await repo.json(["check", "--base", base]);
    expect([code, json.rows]).toMatchObject([0, [{ drift_status: "UNCHECKED_FILE", files: ["vendor"] }]]);
  }
});
