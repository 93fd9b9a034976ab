// How the changed rows are shown, and when they alone bring a comment.
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { csv } from "../support/gate.js";
import { pullRequest, repository } from "../support/git.js";
import { startGitHub } from "../support/github.js";
import { parquet } from "../support/parquet.js";
import { project } from "../support/project.js";

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const towns = (n, people = (i) => 1000 + i * 7) => csv("id,people", ...times(n, (i) => `${i},${people(i)}`));
const edited = (i) => (i === 3 ? 4242 : 1000 + i * 7);
const stored = (people) =>
  parquet([
    { name: "id", type: "Int32", values: times(30, (i) => i) },
    { name: "people", type: "Int32", values: times(30, people) },
  ]);

async function opened(before, changes, inputs) {
  const hub = await startGitHub();
  const clone = pullRequest(repository(before), changes);
  const result = await clone.action({ token: hub.token, ...inputs }, { ...clone.env, ...hub.env });
  return { ...result, clone, comment: hub.comments[0]?.body };
}

test("a file gets a line, then its columns and values, in the log, the summary and the page", async () => {
  const { stdout, summary, clone } = await opened(
    { "t.csv": towns(30) },
    { "t.csv": towns(32, edited) },
    { html: "r.html" },
  );
  expect(stdout).toMatch(
    /t\.csv: 30 → 32 rows: 2 added, 1 changed, by id\n {2}people {2}1 changed.*\n {4}3 {2}1021 → 4242/,
  );
  expect(marked.parse(summary)).toMatch(
    /<details><summary>Old and new values.*<td><code>4242<\/code><\/td>.*<\/details>/s,
  );
  expect(clone.read("r.html")).toMatch(/<svg [^>]*aria-label="people, before and after".*<ins>4242<\/ins>/);
});

test("diff prints the same, across formats", async () => {
  const { stdout } = await project({ "a.csv": towns(30), "b.parquet": stored(edited) }).cli([
    "diff",
    "a.csv",
    "b.parquet",
  ]);
  expect(stdout).toMatch(/a\.csv → b\.parquet: 30 rows: 1 changed, by id\n.*people.*\n.*1021 → 4242/);
});

test("a new file shows its columns and rows, and a rewrite has the same rows", async () => {
  const { stdout } = await opened(
    { "t.csv": towns(30) },
    { "t.csv": towns(30).replaceAll("\n", "\r\n"), "new.csv": "a,b\nx,1\n" },
  );
  expect(stdout).toContain("new.csv: new, 1 row, 2 columns\n  a and b\nt.csv: same rows (30)\n");
});

test("a hundred files fit on a screen, and the totals leave none out", async () => {
  const files = (folder, n, text) => Object.fromEntries(times(n, (i) => [`${folder}/t${i}.csv`, text(i)]));
  const { stdout, summary, report } = await opened(
    files("old", 60, () => towns(30)),
    { ...files("old", 60, () => towns(30, edited)), ...files("new", 40, (i) => towns(5, (row) => i * 9 + row)) },
  );
  expect(report.changes).toHaveLength(100);
  const lines = stdout.split("\n").filter((line) => /\brows?\b/.test(line));
  expect(lines.slice(10)).toEqual([
    "50 more edited files in old/: 1,500 rows: 50 changed",
    "40 new files in new/: 200 rows",
  ]);
  expect(summary.replace(/<details>.*<\/details>/s, "").split("\n").length).toBeLessThan(40);
});

test("the comment stays within GitHub's limit, and keeps the way to accept", async () => {
  const wide = (shift, width) =>
    csv(
      ["id", ...times(width, (c) => `a_long_column_name_${c}`)].join(),
      ...times(25, (i) => [i, ...times(width, (c) => `${"x".repeat(50)}${i * c + shift}`)].join()),
    );
  const files = (...how) => Object.fromEntries(times(30, (i) => [`d/t${i}.csv`, wide(...how)]));
  const { comment } = await opened(files(0, 12), files(1, 11));
  expect(comment.length).toBeLessThan(65_536);
  for (const text of ["What changed in the rows", "### If the change is meant", "more changed files"])
    expect(comment).toContain(text);
});

test("names and values stay text", async () => {
  const odd = "<img src=x> | `a` @octocat ##[error]";
  const table = (value) => csv(`id,"${odd}"`, ...times(30, (i) => `${i},"${i === 3 ? value : `v${i}`}"`));
  const { summary, stdout, clone } = await opened(
    { "t.csv": table("v3") },
    { "t.csv": table(`${odd}\n::error::x`) },
    { html: "r.html" },
  );
  expect(summary).toContain("Old and new values");
  for (const page of [marked.parse(summary), clone.read("r.html")]) expect(page).not.toContain("<img");
  expect(stdout + summary).not.toMatch(/##\[error|^\s*::error::x/m);
});

test("a private file's changes keep their counts and lose their values", async () => {
  const repo = project({ "a.csv": towns(30), "b.csv": towns(30, edited) });
  const { stdout } = await repo.cli(["diff", "a.csv", "b.csv", "--html", "r.html", "--report", "r.json"], {
    CI: "true",
  });
  expect(stdout).toMatch(/1 changed, by id\n.*\n.*9999 → 9999/);
  for (const text of [stdout, repo.read("r.html"), repo.read("r.json")]) expect(text).not.toMatch(/4242|1021/);
});

describe("with no finding, the comment", () => {
  test.each([
    ["a binary file", { "t.parquet": stored((i) => 1000 + i * 7) }, { "t.parquet": stored(edited) }],
    ["a long diff", { "t.csv": towns(30) }, { "t.csv": towns(500) }],
    ["a generated file", { "t.csv": towns(30), ".gitattributes": "*.csv linguist-generated" }, { "t.csv": towns(31) }],
  ])("appears for %s", async (_, before, changes) => {
    const { comment, report } = await opened(before, changes);
    expect([report.rows, comment]).toEqual([[], expect.stringContaining("What changed in the rows")]);
    expect(comment).not.toContain("Resolved");
  });

  test("warns of nothing if it may not be written", async () => {
    const hub = await startGitHub({ permissions: { "pull-requests": "read" } });
    const clone = pullRequest(repository({ "t.csv": towns(30) }), { "other/new.csv": towns(500) });
    const { stdout } = await clone.action({ token: hub.token }, { ...clone.env, ...hub.env });
    expect([stdout.includes("could not be written"), stdout.includes("::warning")]).toEqual([true, false]);
  });

  test("stays away from a diff that GitHub shows", async () => {
    expect((await opened({ "t.csv": towns(500) }, { "t.csv": towns(502, edited) })).comment).toBeUndefined();
  });
});
