// The two workflows for forks: a check that cannot comment, and a `workflow_run` job that is given its report.
import { marked } from "marked";
import { expect, test } from "vitest";
import { readReceivedReport } from "../../src/output/deliver/received-report.js";
import { renderMarkdown } from "../../src/output/render/markdown.js";
import { event, pullRequest, repository } from "../support/git.js";
import { startGitHub } from "../support/github.js";
import { project } from "../support/project.js";
import { gate, JAN, LONGER, NO_FAX, ORDERS, rows, terms } from "./support.js";

async function setUp(settings) {
  const origin = repository({ ...ORDERS, ...terms(), "use.sql": `select fax from '${JAN}'` });
  const hub = await startGitHub({ origin, permissions: { "pull-requests": "write" }, ...settings });
  hub.pulls.push({ number: 7, state: "open", owner: "guest", head: "change", base: "main" });
  let runs = 0;
  /** Pushes to the fork and checks it. Gives the report, and the function that runs the second job. */
  async function push(changes) {
    const clone = pullRequest(origin, changes);
    const { report } = await gate(clone);
    const run = {
      id: ++runs,
      workflow_id: 3,
      event: "pull_request",
      html_url: `${hub.cloneUrl}/actions/runs/${runs}`,
      head_sha: clone.payload.pull_request.head.sha,
      head_branch: "change",
      head_repository: { full_name: "guest/data" },
    };
    const relay = (given = report, more = {}) =>
      project({ "report.json": given }).action(
        { command: "comment", files: "report.json", token: hub.token },
        { ...event("workflow_run", { workflow_run: { ...run, ...more } }), ...hub.env },
      );
    return { report, relay };
  }
  return { hub, push };
}

test("one comment follows the pull request, and only its newest commit's run writes it", async () => {
  const { hub, push } = await setUp();
  const broken = await push({ [JAN]: NO_FAX });
  expect(await broken.relay()).toMatchObject({ code: 0, annotations: [] });
  expect(hub.comments).toMatchObject([{ issue: 7, body: expect.stringMatching(/DROPPED_COLUMN.*`fax`.*use\.sql:1/s) }]);
  await (await push({ [JAN]: LONGER })).relay();
  expect((await broken.relay()).summary).toContain("has newer commits");
  expect(hub.comments).toMatchObject([{ body: expect.stringContaining("Resolved") }]);
});

test("the comment gives the text to paste and the fork's editor, if it may read the contract", async () => {
  const { hub, push } = await setUp({ permissions: { "pull-requests": "write", contents: "read" } });
  const waivers = [{ dataset: "orders", change: "COLUMN_ORDER", reason: "Read by name." }];
  const { report, relay } = await push({ [JAN]: NO_FAX, "driftgate.json": { ...terms()["driftgate.json"], waivers } });
  await relay();
  const [{ body }] = hub.comments;
  expect(body).toContain("/guest/data/edit/change/driftgate.json)");
  expect(body).toContain(/paste this after.*\n```/s.exec(renderMarkdown(report, { editor: { has: "waivers" } }))[0]);
  delete hub.permissions.contents;
  await relay();
  expect(hub.comments[0].body).toContain("its summary has the waivers to paste");
  expect(hub.comments[0].body).not.toContain("paste this");
});

/** A copy of `value` for each string or number in it, with that one replaced. */
function withEachLeaf(value, replacement) {
  if (typeof value !== "object" || value === null) return [replacement];
  return Object.entries(value).flatMap(([key, inner]) =>
    withEachLeaf(inner, replacement).map((changed) => Object.assign(structuredClone(value), { [key]: changed })),
  );
}

test("whatever field of the report holds markup, it is refused or stays text", async () => {
  const { report } = await (await setUp()).push({ [JAN]: NO_FAX });
  const more = { value: "v", renamed_to: "r", detail: "d", setting: "s", rule: "r", aspect: "a", from: "f", to: "t" };
  const [row] = report.rows;
  row.impact.url = "https://x.example/";
  const excused = { by: "waiver", severity: "breaking", reason: "r", expires: "2030-01-01" };
  report.rows.push({ ...row, ...more, constraint: "c" }, { ...row, severity: "notice", excused });
  report.errors.push({ file: "a.csv", reason: "Cut short.", line: 1 });
  const folder = project();
  const shown = withEachLeaf(report, "`\n```\n<img src=x> [link](https://x.example) @team").flatMap((edited) => {
    try {
      return [readReceivedReport(folder.write({ "report.json": edited }).path("report.json"))];
    } catch {
      return [];
    }
  });
  expect(shown.length).toBeGreaterThan(50);
  for (const each of shown)
    expect(marked.parse(renderMarkdown(each)).replace(/<code.*?<\/code>/gs, "")).not.toMatch(/<img|<a |@team/);
});

test("a bad report, another fork's run and a missing permission write nothing", async () => {
  const { hub, push } = await setUp();
  const { report, relay } = await push({ [JAN]: NO_FAX });
  expect((await relay("{")).report.errors).toEqual([
    { file: "report.json", reason: expect.stringContaining("not a JSON report") },
  ]);
  expect((await relay(report, { head_repository: { full_name: "guest/other" } })).summary).toContain("No comment");
  hub.permissions["pull-requests"] = "read";
  expect(await relay()).toMatchObject({ code: 2, stdout: expect.stringContaining("pull-requests: write") });
  expect(hub.comments).toEqual([]);
});

test("the changed rows reach the comment", async () => {
  const { hub, push } = await setUp();
  await (await push({ [JAN]: rows("id,total,fax", "1.5,abc", 500) })).relay();
  expect(hub.comments).toMatchObject([{ body: expect.stringContaining("20 → 500 rows: 480 added") }]);
});
