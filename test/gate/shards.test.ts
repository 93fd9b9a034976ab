import { describe, expect, test } from "vitest";
import { csv, gate, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { contract } from "../support/project.js";

const KINDS = [
  csv("id,total", "1,2.5"),
  csv("id,total", "1,2"),
  csv("id,total", "1,"),
  csv("id,total", "1,1", "2,x"),
  csv("id,total,tax", "1,2,3"),
  csv("total,id", "1,2"),
];
const data = (from, to) =>
  Object.fromEntries(
    Array.from({ length: to - from }, (_, at) => [
      `data/part-${from + at}.csv`,
      KINDS[((from + at) * 7) % KINDS.length],
    ]),
  );
const waiver = (file) => ({ column: "total", change: "DATA_TYPE_MUTATION", files: [file], reason: "known" });
const TERMS = contract(
  { id: "Int64", total: "Float64" },
  { files: ["data/part-1.csv", "data/*.csv"], waivers: [waiver("data/part-3.csv"), waiver("data/none.csv")] },
);

async function sharded(repo, count, settings = {}) {
  const files = Array.from({ length: count }, (_, at) => `.shards/${at + 1}.json`);
  const reports = [];
  for (const [at, report] of files.entries())
    reports.push(await repo.check({ ...settings, shard: `${at + 1}/${count}`, report }));
  return { files, reports };
}

const bytes = ({ notes, ...report }) => JSON.stringify({ ...report, timestamp: 0 });

describe.each([1, 4])("%i shards merge into the bytes of one run", (count) => {
  test.each([
    [
      "with a contract",
      () => gate({ ...data(0, 30), "data/empty.csv": "", "stray.csv": KINDS[0], "driftgate.json": TERMS }),
      {},
    ],
    ["with each other", () => gate(data(0, 30)), { files: ["data"] }],
    [
      "with a first contract and a base",
      () => gated(repository(data(0, 20))).write({ ...data(20, 30), "driftgate.json": TERMS }),
      { base: "HEAD" },
    ],
    [
      "with a base alone",
      () =>
        gated(repository({ ...data(0, 3), "a/users.csv": KINDS[0] })).write({ ...data(3, 9), "a/users.csv": KINDS[3] }),
      { base: "HEAD" },
    ],
  ])("%s", async (_, make, settings) => {
    const repo = make();
    const { files } = await sharded(repo, count, settings);
    const whole = await repo.check(settings);
    expect(whole.size).toBeGreaterThan(0);
    expect(bytes(await repo.merge({ files: files.toReversed() }))).toBe(bytes(whole));
  });
});

test("every file is in one shard, and a shard that drew none passes", async () => {
  const { reports } = await sharded(gate({ ...data(0, 3), "driftgate.json": TERMS }), 8);
  expect(reports.reduce((sum, report) => sum + report.datasets[0].files, 0)).toBe(3);
  expect(reports.map((report) => report.code)).toEqual(Array(8).fill(0));
});

test("a pattern that no shard finds data for is an error of the merge", async () => {
  const repo = gate({ ...data(0, 3), "driftgate.json": contract({ id: "Int64" }, { files: ["data/*", "gone/*"] }) });
  expect((await repo.merge(await sharded(repo, 2).then(({ files }) => ({ files })))).errors).toMatchObject([
    { file: "gone/*" },
  ]);
});

test("a missing, repeated or foreign shard is an error", async () => {
  const repo = gate({ ...data(0, 9), "driftgate.json": TERMS });
  const [one, two, three] = (await sharded(repo, 3)).files;
  await repo.check({ report: ".shards/whole.json" });
  await repo.check({ shard: "3/4", report: ".shards/of-four.json" });
  await repo.check({ shard: "3/3", ignoreCase: true, report: ".shards/options.json" });
  await repo
    .write({ "data/late.csv": KINDS[0], ".shards/cut.json": repo.read(three).slice(0, 99) })
    .check({ shard: "3/3", report: ".shards/files.json" });
  const fromRelease = (release) => {
    const report = JSON.parse(repo.read(three));
    return { ...report, shard: { ...report.shard, state: { ...report.shard.state, release } } };
  };
  repo.write({ ".shards/newer.json": fromRelease("9.0.0"), ".shards/older.json": fromRelease(undefined) });
  for (const [third, reason] of [
    [[".shards/newer.json"], /made by driftgate 9.0.0, .* one version/],
    [[".shards/older.json"], /made by an older driftgate/],
    [[], /Shard 3 of 3 is missing/],
    [[three, two], /repeats shard 2/],
    [[".shards/of-four.json"], /another run/],
    [[".shards/options.json"], /another run/],
    [[".shards/files.json"], /another run/],
    [[".shards/whole.json"], /not a shard's report/],
    [[".shards/cut.json"], /not a whole JSON report/],
    [[".shards/none.json"], /no report here/],
  ]) {
    expect(await repo.merge({ files: [one, two, ...third] })).toMatchObject({
      code: 2,
      errors: [{ reason: expect.stringMatching(reason) }],
    });
  }
});

test.each(["0/2", "3/2", "2", "a/b"])("the shard %s is refused", async (shard) => {
  expect((await gate({}).check({ shard })).errors[0].reason).toContain("I/N");
});
