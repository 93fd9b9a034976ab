import { describe, expect, test } from "vitest";
import { jira, states } from "../notify/stand-ins/trackers.js";
import { repository } from "../support/git.js";
import { BAD, COLUMNS, filesIn, GOOD, landing, listener, placesUnder } from "../support/intake.js";
import { contract, project } from "../support/project.js";

const WIDER = "id,total,note\n1,2.5,x\n";

describe("a mistaken place", () => {
  test.each(["--from", "--promote-to", "--quarantine-to"])("%s takes no pattern", async (flag) => {
    const repo = landing({ "in/a.csv": GOOD });
    const { code, stderr } = await repo.cli([...placesUnder(), flag, "lake/**"]);
    expect([code, repo.files()]).toEqual([2, { "in/a.csv": GOOD }]);
    expect(stderr).toContain("a place is not a pattern");
  });

  test("a repository's own files are not swept into quarantine, but one can be named", async () => {
    const repo = project({}, repository({ "driftgate.json": contract(COLUMNS), "load.py": "", "a.csv": GOOD }).dir);
    const args = [...placesUnder(), "--from", "."];
    expect([(await repo.cli(args)).code, repo.has("load.py"), repo.has("a.csv")]).toEqual([2, true, true]);
    expect([(await repo.cli([...args, "a.csv"])).code, repo.read("data/a.csv")]).toEqual([0, GOOD]);
  });

  test.each([
    ["in/eu", "use from alone to take a whole folder"],
    ["eu/a.csv", "Give its whole path, as in in/NAME"],
  ])("naming %s says what to write instead", async (name, advice) => {
    const { code, stderr } = await landing({ "in/eu/a.csv": GOOD }).cli([...placesUnder(), name]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(advice)]);
  });
});

test("places outside the repository can be registered and evolved", async () => {
  const disk = project({ "in/orders/1.csv": GOOD });
  const repo = project();
  const args = [...placesUnder(`${disk.dir}/`), "--register", "--evolve"];
  await repo.cli(args);
  disk.write({ "in/orders/2.csv": WIDER });
  const { code, json } = await repo.json(args);
  expect([code, json.updates]).toEqual([0, ["orders: version 2: added note (Utf8)"]]);
  expect(Object.keys(filesIn(disk.path("data")))).toEqual(["orders/1.csv", "orders/2.csv"]);
  expect((await repo.json(["check", "--workspace", disk.dir])).json).toMatchObject({ status: "COMPLIANT", rows: [] });
});

test.each([[[]], [["--audit-to", "audit"]]])(
  "held, discarded and recorded files are no data to update: %j",
  async (more) => {
    const repo = landing({ "in/a.csv": GOOD, "in/b.csv": BAD, "in/c.csv": "name,age\nx,1\n" });
    await repo.intake(more);
    await repo.quarantine(["--discard", "c.csv", ...more]);
    for (const args of [["update"], ["update", "."]]) expect((await repo.json(args)).json.updates).toEqual([]);
    expect((await repo.json(["check"])).json.rows).toEqual([]);
    expect((await repo.json(["scan", "held"])).json).toMatchObject([{ column: "id" }]);
  },
);

test("registering lets no file past its dataset under another ending", async () => {
  const files = { "in/orders/a.CSV": BAD, "in/orders/b.tsv": BAD, "in/users/c.tsv": BAD };
  const repo = landing(files, { files: ["data/orders/*.csv"] });
  expect([(await repo.intake(["--register"])).code, repo.files()]).toEqual([
    1,
    { "held/orders/a.CSV": BAD, "held/orders/b.tsv": BAD, "data/users/c.tsv": BAD },
  ]);
});

test("a feed that always has one name evolves its dataset", async () => {
  const repo = landing({ "data/orders.csv": GOOD, "in/orders.csv": WIDER }, { files: ["data/orders.csv"] });
  expect((await repo.intake(["--evolve", "--on-collision", "replace"])).json.updates).toEqual([
    "orders: version 2: added note (Utf8)",
  ]);
  expect((await repo.cli(["check"])).code).toBe(0);
});

test("the log and the alert give advice that works for a file in quarantine", async () => {
  const files = { "in/eu/a.csv": BAD, "in/eu/b.csv": WIDER, "in/us/a.csv": GOOD };
  const [repo, hook] = [landing(files, { files: ["data/eu/*"] }), await listener()];
  const { stdout } = await repo.cli([...placesUnder(), "--webhook-url", hook.url]);
  for (const text of [stdout, JSON.parse(hook.heard[0]).text]) {
    expect(text).toContain("No dataset covers it, either where it landed or as data/us/a.csv.");
    expect(text).toContain("run `driftgate quarantine --retry`");
    expect(text).not.toMatch(/driftgate update|Dataset null/);
  }
  expect((await repo.cli(placesUnder())).stdout).toContain("No new file was waiting");
});

test("runs whose from names one file share the ticket of its landing place", async () => {
  const [repo, tracker] = [landing({ "in/a.csv": BAD, "in/b.csv": BAD }), await jira()];
  for (const file of ["in/a.csv", "in/b.csv"]) await repo.intake(["--from", file], tracker.env);
  expect(states(tracker)).toEqual(["open"]);
  await repo.quarantine(["--discard", "orders"], tracker.env);
  expect(states(tracker)).toEqual(["closed"]);
});
