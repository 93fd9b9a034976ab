import { describe, expect, test } from "vitest";
import { checkout, event, pullRequest, repository } from "../support/git.js";
import { contract, project } from "../support/project.js";
import { ADDITIVE, BROKEN, COLUMNS, check, DROPPED, INTAKE, orders, RUN, SOUND } from "./projects.js";
import { jira, states } from "./stand-ins/trackers.js";

describe("when a ticket is closed", () => {
  async function opened(repo = orders(DROPPED), args = []) {
    const tracker = await jira();
    await check(repo, tracker, args);
    expect(states(tracker)).toEqual(["open"]);
    return tracker;
  }

  test.each([
    ["a file cannot be read", (repo) => repo.write({ "data/more.parquet": "PAR1" })],
    ["its files are gone", (repo) => repo.remove("data")],
    ["the contract is invalid", (repo) => repo.write({ "driftgate.json": "{" })],
  ])("not when %s", async (_, spoil) => {
    const [tracker, repo] = [await opened(), orders(SOUND)];
    spoil(repo);
    expect((await check(repo, tracker)).code).toBe(2);
    expect(tracker.writes()).toBe(1);
  });

  test("not by a look at the headers alone", async () => {
    const tracker = await opened(orders("id,total,fax\n1,text,none\n"));
    expect((await check(orders("id,total,fax\n1,text,none\n", { headerOnly: true }), tracker)).code).toBe(0);
    expect(states(tracker)).toEqual(["open"]);
  });

  test("not by a pull request, nor by a push that leaves the drift as it was; but by the push that mends it", async () => {
    const origin = repository({ "driftgate.json": contract(COLUMNS), "data/orders.csv": DROPPED });
    const tracker = await opened(origin);
    const mending = pullRequest(origin, { "data/orders.csv": SOUND });
    const pulled = await mending.action({ comment: "false" }, { ...tracker.env, ...mending.env });
    expect([pulled.code, pulled.stdout]).toEqual([0, expect.stringContaining("tickets are left alone")]);

    const push = async (change) => {
      const payload = { before: origin.head(), ref: "refs/heads/main" };
      const env = event("push", payload, { GITHUB_REF: payload.ref, GITHUB_SHA: origin.commit(change) });
      return (await checkout(origin, payload.ref).action({}, { ...tracker.env, ...env })).code;
    };
    expect([await push({ "data/more.csv": SOUND }), tracker.writes()]).toEqual([0, 1]);
    expect([await push({ "data/orders.csv": SOUND }), states(tracker)]).toEqual([0, ["closed"]]);
  });

  test("not by a partition that repeats the drift of the one before", async () => {
    const [tracker, repo] = [await jira(), project({ "sales/day=1/a.csv": SOUND, "sales/day=2/a.csv": DROPPED })];
    const diff = async () => (await repo.cli(["diff", "--previous", "sales"], tracker.env)).code;
    expect(await diff()).toBe(1);
    repo.write({ "sales/day=3/a.csv": DROPPED });
    expect([await diff(), states(tracker)]).toEqual([0, ["open"]]);
    repo.write({ "sales/day=4/a.csv": "id\n1\n" });
    expect([await diff(), states(tracker), tracker.writes()]).toEqual([1, ["open"], 2]);
  });

  test("not by an intake that saw none of its files; but by one that promoted some and found none held", async () => {
    const [tracker, repo] = [await jira(), orders(SOUND, { files: ["data/**", "landing/**"] })];
    await repo.write({ "landing/a.csv": BROKEN }).cli(INTAKE, { ...RUN, ...tracker.env });
    expect(tracker.tickets()[0].body).toContain("held/a.csv");
    await repo.cli(INTAKE, { ...RUN, ...tracker.env });
    await check(repo.write({ "driftgate.json": contract(COLUMNS) }), tracker);
    expect(states(tracker)).toEqual(["open"]);
    repo.write({
      "driftgate.json": contract(COLUMNS, { files: ["data/**", "landing/**"] }),
      "landing/b.csv": SOUND.replace("1,", "2,"),
    });
    repo.remove("held/a.csv");
    await repo.cli(INTAKE, { ...RUN, ...tracker.env });
    expect(states(tracker)).toEqual(["closed"]);
  });

  test("by a waiver", async () => {
    const tracker = await opened();
    await check(orders(DROPPED, { waivers: [{ column: "fax", change: "DROPPED_COLUMN", reason: "unused" }] }), tracker);
    expect(tracker.issues[0].status).toBe("Done");
  });

  test("once nothing reaches ticket-on", async () => {
    const tracker = await opened(orders(ADDITIVE), ["--ticket-on", "any"]);
    await check(orders(ADDITIVE), tracker);
    expect(states(tracker)).toEqual(["closed"]);
  });

  test.each([{ endings: [] }, { needsFields: true }])("Jira's workflow %j gets one comment instead", async (rules) => {
    const tracker = await opened();
    Object.assign(tracker.workflow, rules);
    for (const _ of [1, 2]) await check(orders(SOUND), tracker);
    expect(tracker.tickets()).toMatchObject([{ isOpen: true, comments: [expect.stringContaining("drift is gone")] }]);
    await check(orders(DROPPED), tracker);
    expect(tracker.tickets()).toMatchObject([{ body: expect.stringContaining("fax") }]);
  });
});
