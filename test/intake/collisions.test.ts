import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { brief } from "../support/gate.js";
import { GOOD, interfering, landing, placesUnder } from "../support/intake.js";

const FIXED = "id,total\n1,3.5\n";
const REPLACE = ["--on-collision", "replace"];
const KEEP = ["--on-collision", "keep"];
const KEPT = /^held\/\.driftgate\/replaced\/a\.[\da-f]{16}\.csv$/;

/** `a.csv` has been promoted, and these files land after it. */
async function after(files) {
  const repo = landing({ "in/a.csv": GOOD });
  await repo.intake();
  return repo.write(files) && repo;
}

describe("a name that was promoted before", () => {
  test("keep stores both, and warns", async () => {
    const { code, json } = await (await after({ "in/a.csv": FIXED })).intake(KEEP);
    expect([code, json.rows.map(brief)]).toEqual([0, ["warning RESENT_FILE"]]);
    expect(json.rows[0].detail).toContain(json.intake.files[0].destination);
  });

  test("is quarantined by default, and a retry can then replace the old one", async () => {
    const repo = await after({ "in/a.csv": FIXED });
    const { code, json } = await repo.intake();
    expect([code, json.rows.map(brief)]).toEqual([1, ["breaking RESENT_FILE"]]);
    expect(repo.files()).toEqual({ "data/a.csv": GOOD, "held/a.csv": FIXED });
    const [{ replaced }] = (await repo.quarantine(["--retry", ...REPLACE])).json.intake.files;
    expect(repo.files()).toEqual({ "data/a.csv": FIXED, [replaced]: GOOD });
  });

  test("replace keeps the old bytes in the audit place, and can go back to them", async () => {
    const repo = await after({ "in/a.csv": FIXED });
    const before = repo.stored();
    await repo.intake([...REPLACE, "--dry-run"]);
    expect(repo.stored()).toEqual(before);
    const { code, json } = await repo.intake(REPLACE);
    const [{ replaced }] = json.intake.files;
    expect([code, json.rows.map(brief), replaced]).toEqual([0, ["notice RESENT_FILE"], expect.stringMatching(KEPT)]);
    expect(repo.files()).toEqual({ "data/a.csv": FIXED, [replaced]: GOOD });
    expect(repo.records()[1].replaced).toEqual({
      kept_at: replaced,
      size: GOOD.length,
      sha256: repo.records()[0].sha256,
    });
    repo.write({ "in/a.csv": GOOD });
    expect((await repo.intake(REPLACE)).json.rows.map(brief)).toEqual(["notice RESENT_FILE"]);
    expect(repo.read("data/a.csv")).toBe(GOOD);
  });

  test("a bad file replaces nothing", async () => {
    const repo = await after({ "in/a.csv": "id\n1\n" });
    await repo.intake(REPLACE);
    expect(repo.files()).toEqual({ "data/a.csv": GOOD, "held/a.csv": "id\n1\n" });
  });

  test("a file that someone else changes during the swap is not lost", async () => {
    const repo = await after({ "in/a.csv": FIXED });
    const ending = `${repo.records()[0].sha256.slice(0, 16)}.csv`;
    await repo.intake(
      REPLACE,
      interfering({ BEFORE: `linkSync:${ending}`, WRITE: repo.path("data/a.csv"), TEXT: "theirs" }),
    );
    expect(repo.files()).toMatchObject({ "data/a.csv": "theirs", "in/a.csv": FIXED });
    const [{ replaced }] = (await repo.intake(REPLACE)).json.intake.files;
    expect(repo.files()).toMatchObject({ "data/a.csv": FIXED, [replaced]: "theirs" });
  });

  test("after a kill at any step of a replacement, the lake has a whole file and the next run finishes", {
    timeout: 600_000,
  }, async () => {
    let step = 1;
    for (; ; step++) {
      const repo = landing({ "data/a.csv": GOOD, "in/a.csv": FIXED });
      const first = await repo.cli([...placesUnder(), ...REPLACE, "-f", "json"], interfering({ KILL_AT: step }));
      expect([GOOD, FIXED]).toContain(repo.read("data/a.csv"));
      const second = await repo.intake(REPLACE);
      const [record, ...others] = repo.records();
      expect([record.duplicate, others], `step ${step}`).toEqual([undefined, []]);
      expect(repo.files(), `step ${step}`).toEqual({ "data/a.csv": FIXED, [record.replaced.kept_at]: GOOD });
      expect(first.stdout + second.stdout).toContain(`"replaced": "${record.replaced.kept_at}"`);
      if (first.signal === null) break;
    }
    expect(step).toBeGreaterThan(15);
  });
});

const day = (first, count = 3) => `id,total\n${Array.from({ length: count }, (_, n) => `${first + n},2.5\n`).join("")}`;
const outcomes = ({ json }) => Object.fromEntries(json.intake.files.map(({ file, outcome }) => [file, outcome]));

describe("a file that is sent again under another name", () => {
  const [JAN_4, CORRECTED] = [day(1), day(1).replace("2.5", "3.5")];

  test.each([
    ["2026-01-04 (1).csv", JAN_4, "DUPLICATE_FILE"],
    ["resent/orders.csv", JAN_4, "DUPLICATE_FILE"],
    ["2026-01-04.csv", CORRECTED, "RESENT_FILE"],
    ["2026-01-04 (1).csv", CORRECTED, "RESENT_FILE"],
    ["2026-01-04 - Copy (2).csv", CORRECTED, "RESENT_FILE"],
    ["Copy of 2026-01-04.csv", CORRECTED, "RESENT_FILE"],
    ["2026-01-04_v2.csv", CORRECTED, "RESENT_FILE"],
    ["2026-01-04.corrected.csv", CORRECTED, "RESENT_FILE"],
    ["2026-01-04.csv.gz", gzipSync(JAN_4), "RESENT_FILE"],
  ])("%s is blocked, though intake did not promote the original", async (name, bytes, id) => {
    const { code, json } = await landing({ "data/2026-01-04.csv": JAN_4, [`in/${name}`]: bytes }).intake();
    expect([code, json.rows.map(brief)]).toEqual([1, [`breaking ${id}`]]);
    expect(json.rows[0].detail).toContain("data/2026-01-04.csv");
  });

  test.each([
    ["2026-01-04.csv", "2026-01-04_2.csv"],
    ["orders.20260104.csv", "orders.20260105.csv"],
    ["events.3f2a9c1b.csv", "events.77ab01cd.csv"],
    ["survey_v1.csv", "survey_v2.csv"],
    ["report (2025).csv", "report (2026).csv"],
    ["eu/2026-01-04.csv", "us/2026-01-04.csv"],
  ])("beside %s, %s is a file of its own", async (old, name) => {
    const { json } = await landing({ [`data/${old}`]: JAN_4, [`in/${name}`]: day(4) }).intake();
    expect([json.rows, json.intake.files[0].outcome]).toEqual([[], "Promoted"]);
  });

  test("loses to its original when they land together, unless that is blocked", async () => {
    const repo = landing({
      "in/a (1).csv": CORRECTED,
      "in/a.csv": JAN_4,
      "in/b (1).csv": day(7),
      "in/b.csv": "id\n7\n",
    });
    expect(outcomes(await repo.intake())).toEqual({
      ...{ "in/a.csv": "Promoted", "in/a (1).csv": "Blocked" },
      ...{ "in/b.csv": "Blocked", "in/b (1).csv": "Promoted" },
    });
  });

  test("takes its original's place under replace", async () => {
    const repo = landing({ "data/2026-01-04.csv": JAN_4, "in/2026-01-04 (1).csv": CORRECTED });
    await repo.intake();
    const [{ replaced }] = (await repo.quarantine(["--retry", ...REPLACE])).json.intake.files;
    expect(repo.files()).toEqual({ "data/2026-01-04.csv": CORRECTED, [replaced]: JAN_4 });
  });

  test("is known after a loader has taken a dated original away, while an undated name may be used again", async () => {
    const repo = landing({ "in/2026-01-04.csv": JAN_4, "in/latest.csv": day(4) });
    await repo.intake();
    repo.remove("data");
    repo.write({ "in/2026-01-04.csv": CORRECTED, "in/latest.csv": day(7) });
    expect(outcomes(await repo.intake())).toEqual({ "in/2026-01-04.csv": "Blocked", "in/latest.csv": "Promoted" });
    expect(outcomes(await repo.quarantine(["--retry"]))).toEqual({ "held/2026-01-04.csv": "Promoted" });
  });

  test("is found among many files of one size, whose hashes are kept until they change", async () => {
    const lake = Array.from({ length: 20 }, (_, n) => [`data/f${n}.csv`, day(100 + 3 * n)]);
    const repo = landing({ ...Object.fromEntries(lake), "in/a.csv": day(103) });
    expect((await repo.intake()).json.intake.files).toMatchObject([{ outcome: "Blocked", same_as: "data/f1.csv" }]);
    repo.write({ "data/f2.csv": day(900), "in/b.csv": day(900), "in/c.csv": day(109), "in/d.csv": day(106) });
    const { json } = await repo.intake();
    expect(json.intake.files.map(({ same_as }) => same_as)).toEqual(["data/f2.csv", "data/f3.csv", undefined]);
  });
});

describe("a new day with the bytes of the day before", () => {
  const lakeOf = (texts) => ({
    ...Object.fromEntries(texts.map((text, n) => [`data/2026-01-0${n + 1}.csv`, text])),
    [`in/2026-01-0${texts.length + 1}.csv`]: texts.at(-1),
  });

  test.each([
    ["snapshots", [day(1, 20), day(1, 21), day(1, 22), day(1, 23)], 0, []],
    ["snapshots that were quiet before", [day(1, 20), day(1, 21), day(1, 21)], 0, []],
    ["snapshots that never changed", [day(1, 20), day(1, 20)], 0, []],
    ["increments", [day(1, 20), day(21, 20), day(41, 20), day(61, 20)], 1, ["breaking DUPLICATE_FILE"]],
    ["one file, which may be either", [day(1, 20)], 0, ["warning DUPLICATE_FILE"]],
  ])("after %s", async (_, texts, code, rows) => {
    const result = await landing(lakeOf(texts)).intake();
    expect([result.code, result.json.rows.map(brief)]).toEqual([code, rows]);
  });

  test.each([
    ["snapshots", [day(1, 20), day(1, 21), day(1, 21), day(1, 22)], []],
    ["increments", [day(1, 20), day(21, 20), day(21, 20), day(41, 20)], ["breaking DUPLICATE_FILE"]],
  ])("in a backlog of %s", async (_, texts, rows) => {
    const { json } = await landing(
      Object.fromEntries(texts.map((text, n) => [`in/2026-01-0${n + 1}.csv`, text])),
    ).intake();
    expect(json.rows.map(brief)).toEqual(rows);
    expect(json.intake.files.filter(({ same_as }) => same_as)).toMatchObject([{ file: "in/2026-01-03.csv" }]);
  });

  test("is still blocked if it is sent twice", async () => {
    const repo = landing(lakeOf([day(1), day(1)]));
    await repo.intake();
    repo.write({ "in/2026-01-03 (1).csv": day(1) });
    expect((await repo.intake()).json.rows.map(brief)).toEqual(["breaking DUPLICATE_FILE"]);
  });
});

describe("bytes that were promoted before", () => {
  test("are blocked under a new name, or promoted with a warning if asked", async () => {
    const repo = await after({ "in/b.csv": GOOD });
    const { code, json } = await repo.intake(KEEP);
    expect([code, json.rows.map(brief)]).toEqual([0, ["warning DUPLICATE_FILE"]]);
    expect(json.intake.files).toMatchObject([{ outcome: "Promoted", same_as: "data/a.csv" }]);
    repo.write({ "in/c.csv": GOOD });
    expect([(await repo.intake()).code, repo.has("held/c.csv")]).toEqual([1, true]);
  });

  test("are reported after a loader has taken the first file away", async () => {
    const repo = await after({ "in/a.csv": GOOD });
    repo.remove("data/a.csv");
    expect((await repo.intake()).json.intake.files).toMatchObject([{ outcome: "Blocked", same_as: "data/a.csv" }]);
  });

  test("are promoted once when they land together and runs race", async () => {
    const repo = landing(Object.fromEntries([..."abcdef"].map((name) => [`in/${name}.csv`, GOOD])));
    await Promise.all([repo.intake(), repo.intake()]);
    expect(Object.keys(repo.files()).map((path) => path.split("/")[0])).toEqual(["data", ...Array(5).fill("held")]);
  });

  test("do not include a file that never got there, or one without rows", async () => {
    const repo = landing({ "in/a.csv": GOOD });
    await repo.cli(placesUnder(), interfering({ BEFORE: "linkSync:data/a.csv" }));
    repo.remove("in/a.csv");
    repo.write({ "in/b.csv": GOOD, "in/c.csv": "id,total\n", "in/d.csv": "id,total\n" });
    const { json } = await repo.intake();
    expect(json.intake.files.map(({ outcome }) => outcome)).toEqual(["Promoted", "Promoted", "Promoted"]);
  });
});
