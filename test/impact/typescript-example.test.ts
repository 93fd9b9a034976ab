import { expect, test } from "vitest";
import { check, fix, impact } from "../../dist/index.js";
import { repository } from "../support/git.js";
import { CLEAN_ENV, ROOT } from "../support/project.js";
import { filesIn } from "../support/sources.js";

const EXAMPLE = filesIn(`${ROOT}/examples/typescript`);
const DATA = "src/data/orders.json";

/** The example, with `town` renamed in its data. */
function renamed(name = "city") {
  const repo = repository(EXAMPLE);
  repo.write({ [DATA]: String(EXAMPLE[DATA]).replaceAll('"town"', JSON.stringify(name)) });
  return { repo, settings: { workingDirectory: repo.dir, env: CLEAN_ENV, base: "HEAD", log() {} } };
}

test("every reader is followed, so the unused columns are known", async () => {
  const { tables } = await impact(DATA, { workingDirectory: repository(EXAMPLE).dir, env: CLEAN_ENV });
  expect(tables[0].unused).toEqual(["day", "coupon"]);
});

test.each(["city", "home town"])("a rename to %s fails until fix has mended it", async (name) => {
  const { repo, settings } = renamed(name);
  const before = await check(settings);
  expect(before.rows.find((row) => row.column_name === "town")).toMatchObject({
    severity: "breaking",
    used_by: [
      { file: "src/Returns.tsx", line: 7, certainty: "proven" },
      { file: "src/orders.ts", line: 5, certainty: "proven" },
    ],
  });
  expect((await fix(settings)).size).toBe(0);
  const key = name === "city" ? name : '"home town"';
  expect(repo.read("src/Returns.tsx")).toBe(
    String(EXAMPLE["src/Returns.tsx"]).replace("id, town,", `id, ${key}: town,`),
  );
  expect(repo.read("src/orders.ts")).toContain(`  ${key}: string;`);
});

test("a rename that is mended with a typo fails", async () => {
  const { repo, settings } = renamed();
  await fix(settings);
  repo.write({ "src/Returns.tsx": repo.read("src/Returns.tsx").replace("city", "citty") });
  expect((await check(settings)).rows.filter((row) => row.severity === "breaking")).toMatchObject([
    { drift_status: "BROKEN_USE", used_by: [{ file: "src/Returns.tsx", line: 7 }] },
  ]);
});
