import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  BAD,
  COLUMNS,
  expectExactlyOnce,
  GOOD,
  inLanding,
  interfering,
  listener,
  placesUnder,
  proxyTo,
  recordsAmong,
  uploads,
} from "../support/intake.js";
import { cli, contract, project } from "../support/project.js";
import { startAzurite, startMinio } from "../support/servers.js";

const LONG = 900_000;
const [PLAN, HEIR, TOLD] = [/^PUT .*\/plan\./, /^PUT .*\/heir\./, /^PUT .*\/told\./];
const STEPS = [
  ...[PLAN, /^PUT [^?]*\/(data|held)\/[^.]/, /^GET [^?]*\/(data|held)\/[^.]/, /^PUT .*\/records\//],
  ...[HEIR, /^DELETE .*\/in\//, TOLD, /^DELETE .*\/plan\./],
];
/** On either side of the server's work. */
const KILLS = STEPS.flatMap((step) => ["before", "after"].map((side) => ({ step, side })));

describe.each([
  ["s3", startMinio],
  ["gs", startMinio],
  ["az", startAzurite],
])("%s://", (scheme, start) => {
  let server;
  let buckets = 0;
  beforeAll(async () => {
    server = await start();
  });
  afterAll(() => server?.stop());

  async function bucketWith(files) {
    const name = `intake-${buckets++}`;
    await server.bucket(name, files);
    const root = `${scheme}://${name}/`;
    const repo = project({ "driftgate.json": contract(COLUMNS, { files: [`${root}data/**`] }) });
    return {
      name,
      root,
      repo,
      /** Runs intake behind a proxy, which `decide` steers. */
      async intake(decide = () => {}, args = [], more = {}) {
        const env = await proxyTo(server, decide, () => running.child.kill("SIGKILL"));
        const running = cli([...placesUnder(root), ...args, "-f", "json"], { cwd: repo.dir, env: { ...env, ...more } });
        const result = await running;
        return { ...result, json: result.stdout ? JSON.parse(result.stdout) : undefined };
      },
      async stored() {
        const files = {};
        for (const key of await server.keys(name)) files[key] = (await server.get(name, key)).toString("latin1");
        return files;
      },
    };
  }

  // gs:// is MinIO again, and differs only in how requests are signed and conditioned.
  const slow = test.skipIf(scheme === "gs");

  slow("200 files, 4 racing runs and kills at every step leave each file in one place", { timeout: LONG }, async () => {
    const sent = uploads(200);
    const [spare, first] = [sent.slice(0, KILLS.length), sent.slice(KILLS.length)];
    const [bucket, hook] = [await bucketWith(inLanding(first)), await listener()];
    const args = ["--webhook-url", hook.url];
    const upload = ({ path, text }) => server.put(bucket.name, `in/${path}`, text);
    const strikes = async ({ step, side }, nth) => {
      let seen = 0;
      const decide = ({ method, url }) => (step.test(`${method} ${url}`) && ++seen === nth ? side : undefined);
      return (await bucket.intake(decide, args)).signal === "SIGKILL";
    };
    const [due, missed] = [[...KILLS], []];
    const lane = async () => {
      for (let kill = due.shift(); kill; kill = due.shift()) {
        if (!(await strikes(kill, kill.step === HEIR || kill.step === TOLD ? 1 : 3))) missed.push(kill);
      }
    };
    await Promise.all([1, 2, 3, 4].map(lane));
    // A run can find its step done by a rival. Such a kill is made up for with a file of its own.
    for (const kill of missed) {
      await upload(spare.pop());
      if (kill.step === HEIR) await strikes({ step: PLAN, side: "after" }, 1);
      expect(await strikes(kill, 1), `${kill.side} ${kill.step}`).toBe(true);
    }
    await Promise.all(spare.map(upload));
    await bucket.intake(undefined, args);
    expectExactlyOnce(sent, await bucket.stored());
    const blocked = sent.filter(({ outcome }) => outcome === "Blocked").map(({ path }) => `in/${path}`);
    expect(blocked.filter((path) => !hook.heard.join().includes(path))).toEqual([]);
  });

  slow("a run on another machine takes over once the killed run has been silent", async () => {
    const sent = uploads(1);
    const bucket = await bucketWith(inLanding(sent));
    await bucket.intake(({ method, url }) => (PLAN.test(`${method} ${url}`) ? "after" : undefined));
    const { json } = await bucket.intake(undefined, [], interfering({ HOSTNAME_IS: "another" }));
    expect(json.intake.files).toMatchObject([{ outcome: "Blocked" }]);
    expectExactlyOnce(sent, await bucket.stored());
  });

  test("the action handles one named file with rules, and lists it in its outputs", async () => {
    const bucket = await bucketWith({ "in/a b.csv": "id,total\n1,-2\n", "in/c.csv": GOOD });
    const { root, repo } = bucket;
    const rules = [{ name: "positive", sql: "from data where total < 0" }];
    repo.write({ "driftgate.json": contract(COLUMNS, { files: [`${root}data/**`], rules }) });
    const places = { from: `${root}in`, "promote-to": `${root}data`, "quarantine-to": `${root}held` };
    const inputs = { command: "intake", files: `${root}in/a b.csv`, settle: 0, ...places };
    const { code, outputs } = await repo.action(inputs, server.env);
    expect([code, outputs.promoted, JSON.parse(outputs.blocked)]).toEqual([1, "[]", [`${root}held/a b.csv`]]);
    expect(JSON.parse(outputs["flagged-rows"]).map(repo.read)).toEqual(["id,total,source_line\n1,-2,2\n"]);
    expect(await server.keys(bucket.name, "in/")).toEqual(["in/c.csv"]);
  });

  test("racing runs report each file once, and an idle run costs the same after them", { timeout: LONG }, async () => {
    const sent = uploads(20);
    const bucket = await bucketWith({});
    const idleRequests = async () => {
      const seen = [];
      await bucket.intake(({ method, url }) => void seen.push(`${method} ${url}`));
      return seen;
    };
    const before = await idleRequests();
    for (const [key, text] of Object.entries(inLanding(sent))) await server.put(bucket.name, key, text);
    const runs = await Promise.all([1, 2, 3, 4].map(() => bucket.intake()));
    expectExactlyOnce(sent, await bucket.stored());
    const reported = runs.flatMap(({ json }) => json.intake.files.map(({ file }) => file));
    expect(reported.sort()).toEqual(sent.map(({ path }) => `${bucket.root}in/${path}`).sort());
    expect(await idleRequests()).toEqual(before);
  });

  slow("a server that stops in the middle of a run makes no file be listed twice, or not at all", async () => {
    const sent = uploads(50).filter(({ outcome }) => outcome === "Promoted");
    const bucket = await bucketWith(inLanding(sent));
    let moved = 0;
    const first = await bucket.intake(({ method, url }) => {
      if (moved >= 10) return 403;
      if (method === "DELETE" && url.includes("/in/")) moved++;
    });
    const runs = [first, await bucket.intake(), await bucket.intake()];
    const offered = runs.flatMap(({ json }) =>
      json.intake.files.filter((file) => file.outcome === "Promoted" && !file.duplicate),
    );
    expect(runs.map(({ code }) => code)).toEqual([2, 0, 0]);
    expect(offered.map(({ destination }) => destination).sort()).toEqual(
      sent.map(({ path }) => `${bucket.root}data/${path}`).sort(),
    );
  });

  test("a run that is overtaken while it checks a unique id blocks its file", async () => {
    const bucket = await bucketWith({ "in/a.csv": "id\n1\n7\n", "in/b.csv": "id\n7\n2\n" });
    const { root, repo } = bucket;
    repo.write({
      "driftgate.json": contract([{ name: "id", type: "Int64", unique: true }], { files: [`${root}data/**`] }),
    });
    let other;
    const overtaken = await bucket.intake(
      async ({ method, url }) => {
        if (method === "PUT" && url.includes("/admitted/"))
          other ??= await bucket.intake(undefined, [`${root}in/b.csv`]);
      },
      [`${root}in/a.csv`],
    );
    expect([other.code, overtaken.code, await server.keys(bucket.name, "data/")]).toEqual([0, 1, ["data/b.csv"]]);
  });

  test("a new upload just after the record is written is not deleted", async () => {
    const bucket = await bucketWith({ "in/a.csv": GOOD });
    await bucket.intake(async ({ method, url }) => {
      if (method === "PUT" && url.includes("/records/")) await server.put(bucket.name, "in/a.csv", BAD);
    });
    await bucket.intake();
    const stored = await bucket.stored();
    expect(stored).toMatchObject({ "data/a.csv": GOOD, "held/a.csv": BAD });
    expect(recordsAmong(stored)).toHaveLength(2);
  });

  slow.each([/^GET [^?]*\/in\/a/, /^PUT .*\/data\/a/, /^GET [^?]*\/data\/a/, /^PUT .*\/records\//])(
    "a refusal of %s leaves the file in place",
    async (refused) => {
      const bucket = await bucketWith({ "in/a.csv": GOOD });
      const { code } = await bucket.intake(({ method, url }) => (refused.test(`${method} ${url}`) ? 403 : undefined));
      expect([code, await server.keys(bucket.name, "in/")]).toEqual([2, ["in/a.csv"]]);
      expect((await bucket.intake()).code).toBe(0);
      expectExactlyOnce([{ path: "a.csv", text: GOOD, outcome: "Promoted" }], await bucket.stored());
    },
  );

  test("a replacement that is killed on either side of each write is finished by the next run", {
    timeout: LONG,
  }, async () => {
    const [FIXED, REPLACE] = ["id,total\n1,3.5\n", ["--on-collision", "replace"]];
    for (const step of [/^PUT .*\/replaced\//, /^PUT [^?]*\/data\/a/]) {
      for (const side of ["before", "after"]) {
        const bucket = await bucketWith({ "data/a.csv": GOOD, "in/a.csv": FIXED });
        const killed = await bucket.intake(
          ({ method, url }) => (step.test(`${method} ${url}`) ? side : undefined),
          REPLACE,
        );
        expect([killed.signal, [GOOD, FIXED].includes((await bucket.stored())["data/a.csv"])]).toEqual([
          "SIGKILL",
          true,
        ]);
        const [{ replaced, duplicate }] = (await bucket.intake(undefined, REPLACE)).json.intake.files;
        const stored = await bucket.stored();
        expect([stored["data/a.csv"], stored[replaced.slice(bucket.root.length)], duplicate]).toEqual([
          FIXED,
          GOOD,
          undefined,
        ]);
        expect([stored["in/a.csv"], recordsAmong(stored).length]).toEqual([undefined, 1]);
      }
    }
  });

  test("a replacement does not overwrite what someone wrote at the last moment", async () => {
    const bucket = await bucketWith({ "data/a.csv": GOOD, "in/a.csv": "id,total\n1,3.5\n" });
    const interfere = async ({ method, url }) => {
      if (method === "PUT" && url.endsWith("/data/a.csv")) await server.put(bucket.name, "data/a.csv", "theirs");
    };
    await bucket.intake(interfere, ["--on-collision", "replace"]);
    expect(await bucket.stored()).toMatchObject({ "data/a.csv": "theirs", "in/a.csv": "id,total\n1,3.5\n" });
  });

  test("held files are listed, retried and discarded", async () => {
    const bucket = await bucketWith({ "in/eu west/a.csv": BAD, "in/b.csv": "id\n2\n" });
    await bucket.intake();
    const { name, root, repo } = bucket;
    const held = async (...args) => {
      const { json } = await repo.json(["quarantine", ...placesUnder(root).slice(1), ...args], server.env);
      return json.quarantine.files.map(({ file, dataset }) => `${file.slice(root.length)} ${dataset}`);
    };
    expect(await held()).toEqual(["held/b.csv orders", "held/eu west/a.csv orders"]);
    await server.put(name, "held/eu west/a.csv", GOOD);
    expect(await held("--retry")).toEqual(["held/b.csv orders"]);
    expect(await held("--discard", `${root}held/b.csv`)).toEqual([]);
    expect(await bucket.stored()).toMatchObject({
      "data/eu west/a.csv": GOOD,
      "held/.driftgate/discarded/b.csv": "id\n2\n",
    });
  });

  test("a large file goes from a bucket to a folder and back, byte for byte", async () => {
    const rows = Array.from({ length: 900_000 }, (_, n) => `${n},${n % 977}.5\n`);
    const large = Buffer.from(`id,total\n${rows.join("")}`);
    const { name, root, repo } = await bucketWith({ "in/a.csv": large });
    repo.write({ "driftgate.json": contract(COLUMNS, { files: ["*.csv"] }) });
    for (const [from, to] of [
      [`${root}in`, "local"],
      ["local", `${root}data`],
    ]) {
      const args = ["intake", "--from", from, "--promote-to", to, "--quarantine-to", "held", "--settle", "0"];
      expect((await repo.cli(args, server.env)).code).toBe(0);
    }
    expect([await server.keys(name), repo.has("local/a.csv")]).toEqual([["data/a.csv"], false]);
    expect((await server.get(name, "data/a.csv")).equals(large)).toBe(true);

    const corrected = Buffer.concat([large, Buffer.from("0,1.5\n")]);
    const replace = ["--promote-to", `${root}data`, "--on-collision", "replace"];
    expect((await repo.write({ "in/a.csv": corrected }).cli([...placesUnder(), ...replace], server.env)).code).toBe(0);
    expect((await server.get(name, "data/a.csv")).equals(corrected)).toBe(true);
  });
});
