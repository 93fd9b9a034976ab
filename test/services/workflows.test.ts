import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { pullRequest, repository } from "../support/git.js";
import { startGitHub } from "../support/github.js";
import { project, ROOT, run, scratch } from "../support/project.js";

const workflows = ["examples", ".github/workflows"]
  .filter((folder) => existsSync(join(ROOT, folder)))
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => /\.ya?ml$/.test(path) && /^jobs:/m.test(readFileSync(join(ROOT, path), "utf8")));

const ACTION = ".github/driftgate";
const addAction = (dir) => run(process.execPath, [join(ROOT, "scripts/vendor.mjs"), join(dir, ACTION)]);

describe.each(workflows)("%s", (path) => {
  const text = readFileSync(join(ROOT, path), "utf8");

  // As a local action, its inputs and outputs are checked against action.yml too.
  test("passes actionlint", async () => {
    const repo = repository({
      ".github/workflows/it.yml": text.replace(/driftgate\/driftgate@v2|(?<=uses: )\.\/$/gm, `./${ACTION}`),
    });
    await addAction(repo.dir);
    expect(await run("actionlint", ["-no-color"], { cwd: repo.dir })).toMatchObject({ code: 0, stdout: "" });
  });

  test("states each job's permissions", () => {
    const { permissions, jobs } = parse(text);
    for (const job of Object.values(jobs)) expect(job.permissions ?? permissions).toBeTypeOf("object");
  });
});

describe("under act", () => {
  const workflow = {
    on: "pull_request",
    jobs: {
      check: {
        "runs-on": "ubuntu-latest",
        strategy: { "fail-fast": false, "max-parallel": 1, matrix: { leg: ["one", "two"] } },
        steps: [
          // act stands in for this step by copying the folder it runs in.
          { uses: "actions/checkout@v5" },
          { id: "gate", uses: `./${ACTION}` },
          { if: "always()", run: `echo "verdict=\${{ steps.gate.outputs.status }}"` },
        ],
      },
    },
  };

  async function act(changes) {
    const origin = repository({ ".github/workflows/gate.yml": stringify(workflow), "data/a.csv": "id,total\n1,2\n" });
    await addAction(origin.dir);
    origin.commit();
    const clone = pullRequest(origin, changes);
    const hub = await startGitHub({ origin });
    clone.git("remote", "set-url", "origin", hub.cloneUrl);
    const home = project({
      env: Object.entries(hub.env)
        .map((pair) => `${pair.join("=")}\n`)
        .join(""),
    });
    const args = [
      ...["pull_request", "-P", "ubuntu-latest=-self-hosted", "--eventpath", clone.env.GITHUB_EVENT_PATH],
      ...["--env-file", home.path("env"), "--secret", `GITHUB_TOKEN=${hub.token}`],
      ...["--action-offline-mode", "--no-cache-server", "--container-daemon-socket", "-"],
      ...["--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    ];
    const env = { HOME: home.dir, TMPDIR: scratch(), ACT_DISABLE_VERSION_CHECK: "1" };
    const { code, stdout, stderr } = await run("act", args, { cwd: clone.dir, env });
    return { code, log: stdout + stderr, comments: hub.comments };
  }

  test("a harmless pull request passes", async () => {
    const { code, log, comments } = await act({ "data/a.csv": "id,total\n1,2\n3,4\n" });
    expect(log).toContain("verdict=COMPLIANT");
    expect([code, comments]).toEqual([0, []]);
  });

  test("a breaking one fails, with a comment from each leg of the matrix", async () => {
    const { code, log, comments } = await act({ "data/a.csv": "id\n1\n" });
    expect(log).toContain("verdict=BREAKING");
    expect([code, comments.length]).toEqual([1, 2]);
    // With no contract yet, the link opens a new file that holds the waiver.
    const [, href] = /<a href="([^"]+)">create /.exec(marked.parse(comments[0].body));
    const { pathname, searchParams } = new URL(href.replaceAll("&amp;", "&"));
    expect([pathname, searchParams.get("filename")]).toEqual(["/acme/data/new/change", "driftgate.json"]);
    expect(JSON.parse(searchParams.get("value")).waivers).toMatchObject([
      { change: "DROPPED_COLUMN", column: "total" },
    ]);
  });
});
