// One change, one verdict: every fixture pair goes through every route, and must give the findings of its expected.json.
// All pairs lie side by side in one folder, so that each route is one run.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { check, diff, init, intake, scan } from "../../dist/index.js";
import { repository } from "../support/git.js";
import { CLEAN_ENV, fixture, project } from "../support/project.js";
import { filesIn } from "../support/sources.js";
import { INTENDED } from "./intended-differences.js";

const PAIRS = readdirSync(fixture("pairs"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !entry.name.startsWith("contract-"))
  .map(({ name }) => name);
/** Letters only: a digit in a folder's name would make it part of a series. */
const folderOf = (name) => name.replace(/\d/g, (digit) => "abcdefghij"[digit]);

const top = mkdtempSync(join(tmpdir(), "driftgate-"));
afterAll(() => rmSync(top, { recursive: true, force: true }));
const settingsIn = ({ dir }, more = {}) => ({
  workingDirectory: dir,
  env: CLEAN_ENV,
  log() {},
  impact: false,
  ...more,
});

const side = (which, below = "") =>
  Object.fromEntries(
    PAIRS.flatMap((name) =>
      Object.entries(filesIn(fixture(`pairs/${name}/${which}`))).map(([path, bytes]) => [
        `${folderOf(name)}/${below}${path}`,
        bytes,
      ]),
    ),
  );

/** What `init` writes for each pair's `before`. A pair may change its file's format, and so its name. */
async function contractFor(folder) {
  const datasets = {};
  for (const name of PAIRS) {
    const own = project(filesIn(fixture(`pairs/${name}/before`)), mkdtempSync(join(top, "init-")));
    await init(settingsIn(own));
    const [dataset] = Object.values(JSON.parse(own.read("driftgate.json")).datasets);
    datasets[name] = { ...dataset, files: [`${folder}${folderOf(name)}/**`] };
  }
  return { "driftgate.json": { version: 1, datasets } };
}

function changed(before, after, { keep = false } = {}) {
  const repo = repository(before, mkdtempSync(join(top, "repo-")));
  for (const name of keep ? [] : PAIRS) repo.remove(folderOf(name));
  repo.commit(after);
  return repo;
}

const foundIn = ({ rows, errors }, isOwn = (_) => true) =>
  [
    ...rows.filter((row) => row.files.some(isOwn)).map(spell),
    ...errors.filter(({ file }) => file === null || isOwn(file)).map(() => "error"),
  ].sort();
const spell = ({ severity, drift_status, column_name }) => [severity, drift_status, column_name ?? []].flat().join(" ");

const together = (run) => async () => {
  const report = await run();
  return PAIRS.map((name) => foundIn(report, (file) => `/${file}/`.includes(`/${folderOf(name)}/`)));
};
const oneByOne = (run) => async () => {
  const all = [];
  for (const name of PAIRS) all.push(foundIn(await run({ dir: fixture(`pairs/${name}`) })));
  return all;
};

const ROUTES = {
  edit: together(() => check(settingsIn(changed(side("before"), side("after")), { base: "HEAD~1" }))),
  "new file": together(() => {
    const repo = changed(side("before", "2026-01-01/"), side("after", "2026-01-02/"), { keep: true });
    return check(settingsIn(repo, { base: "HEAD~1" }));
  }),
  diff: oneByOne((pair) => diff(settingsIn(pair, { baseline: "before", target: "after" }))),
  "diff --previous": together(() => {
    const series = project({ ...side("before", "2026-01-01/"), ...side("after", "2026-01-02/") });
    return diff(settingsIn(series, { previous: "." }));
  }),
  contract: together(async () => check(settingsIn(project({ ...(await contractFor("")), ...side("after") })))),
  "contract with base": together(async () => {
    const repo = changed({ ...(await contractFor("")), ...side("before") }, side("after"));
    return check(settingsIn(repo, { base: "HEAD~1" }));
  }),
  scan: oneByOne(({ dir }) => {
    // The old side is there twice, so that it is the one that the other is compared with.
    const own = project({}, mkdtempSync(join(top, "scan-")));
    for (const [at, which] of ["before", "before", "after"].entries())
      project(filesIn(join(dir, which)), own.path(`d/${at}`));
    return scan(settingsIn(own, { files: ["d"], recursive: true }));
  }),
  intake: together(async () => {
    const lake = project(await contractFor("lake/"));
    project(side("before", "2026-01-01/"), lake.path("lake"));
    project(side("after", "2026-01-02/"), lake.path("landing"));
    return intake(settingsIn(lake, { from: "landing", promoteTo: "lake", quarantineTo: "held", settle: 0 }));
  }),
};

const usual = (name) =>
  JSON.parse(readFileSync(fixture(`pairs/${name}/expected.json`), "utf8"))
    .map(spell)
    .sort();

test.each(Object.keys(ROUTES))("every pair gets its verdict by the route %s", async (route) => {
  const found = await ROUTES[route]();
  const differences = PAIRS.map((name, at) => [name, found[at]]).filter(
    ([name, own]) => own.join() !== usual(name).join(),
  );
  const intended = INTENDED.filter(({ routes }) => routes.includes(route)).flatMap(({ findings = {}, adds = {} }) => [
    ...Object.entries(findings),
    ...Object.entries(adds).map(([name, more]) => [name, [...usual(name), ...more].sort()]),
  ]);
  expect(Object.fromEntries(differences)).toEqual(Object.fromEntries(intended));
  expect(found.flat().length).toBeGreaterThan(10);
});
