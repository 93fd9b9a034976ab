// A Stryker test runner that keeps one small, warm process. Stryker's own starts Vitest anew for each mutant, in a
// process so large that starting git takes six times as long. docs/contributing/README.md explains the method.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { pathToFileURL } from "node:url";

/** These run for every mutant that they reach. */
const RARE = /^gate-planning-rare\./;
/** The tables of edge cases for each part of the source, which run whole. */
const EDGES = [
  [/ignore-edits/, /^gate-ignore/],
  [/src.(contract|rows)/, /^gate-(guard|self-excuse)/],
  [/excuses|engine/, /^gate-(planning|planning-excuses|decide|waivers|ignore)\./],
  [/file-states/, /^gate-(planning(-git|-history)?|guard-files)\./],
  [/base|changed-files/, /^gate-(planning|planning-git)\./],
  [/neighbours|placement|series-changes|standalone/, /^gate-(planning|planning-neighbours)\./],
  [/history/, /^gate-(planning|planning-history|remote-history)\./],
  [/./, /^gate-(planning|planning-history)\./],
];
/** Mutants are numbered in the order of the source, so this many on each side are about the same function. */
const AROUND = 60;
/** All the tests that reach a mutant run if they are quick together. Otherwise one runs for each way through its code. */
const MOST_MS = { all: 4000, sample: 1200 };
const RECENT_KILLERS = 6;
const DRY_RUN = "build/mutation/dry-run.json";
const LAST_RUN = "../../reports/stryker-incremental.json";
const [PASSED, FAILED] = [0, 1];

const state = { names: [], tests: new Map(), cleanUps: [] };
globalThis.mutationRun = state;
globalThis.__stryker__ ??= {};
/** The instrumented code reads the active mutant here, and counts what each test reaches. */
const stryker = globalThis.__stryker__;

const filesIn = (folder, ending) => readdirSync(folder).filter((name) => name.endsWith(ending));
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
/** By the text of its line, so that it may move. Stryker counts from 0 in a run, and from 1 in a report. */
function keyOf(file, source, { location: { start, end }, replacement }, first) {
  return [file, source.split("\n")[start.line - first], start.column - first, end.column - first, replacement].join();
}

async function attempt(id) {
  const start = performance.now();
  const result = { id, name: id, status: PASSED };
  try {
    await state.tests.get(id)();
  } catch (error) {
    Object.assign(result, { status: FAILED, failureMessage: String(error?.message).slice(0, 300) });
  }
  for (const cleanUp of state.cleanUps.splice(0).reverse()) await cleanUp();
  return { ...result, timeSpentMs: performance.now() - start };
}

/** The last run's tests, and the mutants that survived them. */
function lastRun() {
  const { files = {}, testFiles = {} } = existsSync(LAST_RUN) && !process.env.MUTATION_ALL ? readJson(LAST_RUN) : {};
  const survivors = Object.entries(files).flatMap(([file, { mutants, source }]) =>
    mutants.filter(({ status }) => status === "Survived").map((mutant) => keyOf(file, source, mutant, 1)),
  );
  const tests = Object.values(testFiles).flatMap(({ tests }) => tests.map(({ name }) => name));
  return { survivors: new Set(survivors), tests: new Set(tests) };
}

class Runner {
  killers = [];

  capabilities() {
    return { reloadEnvironment: false };
  }

  async init() {
    // A module that loaded while a mutant was active would stay mutated.
    for (const path of filesIn("dist/chunks", ".js").map((name) => `dist/chunks/${name}`))
      if (readFileSync(path).includes("stryMutAct")) await import(pathToFileURL(path));
    for (const name of filesIn("build/mutation", ".test.js")) {
      state.names = [name];
      await import(pathToFileURL(`build/mutation/${name}`));
    }
  }

  async dryRun() {
    const tests = [];
    for (const id of state.tests.keys()) {
      stryker.currentTestId = id;
      tests.push(await attempt(id));
    }
    stryker.currentTestId = undefined;
    const { perTest } = stryker.mutantCoverage;
    const quickestFirst = tests.toSorted((a, b) => a.timeSpentMs - b.timeSpentMs);
    // Other processes run mutants too.
    const reachedBy = ({ id, timeSpentMs }) => ({
      id,
      timeSpentMs,
      reached: Object.keys(perTest[id] ?? {}).map(Number),
    });
    writeFileSync(DRY_RUN, JSON.stringify(quickestFirst.map(reachedBy)));
    return { status: "complete", tests, mutantCoverage: stryker.mutantCoverage };
  }

  /** The tests to try, likeliest first: mutants that follow each other are mostly killed by the same test. */
  testsFor(mutant) {
    this.tests ??= readJson(DRY_RUN);
    this.last ??= lastRun();
    const at = Number(mutant.id);
    const file = relative("../..", mutant.fileName);
    const hasSurvived = this.last.survivors.has(keyOf(file, readFileSync(mutant.fileName, "utf8"), mutant, 0));
    const covering = this.tests.filter(
      ({ id, reached }) => reached.includes(at) && !(hasSurvived && this.last.tests.has(id)),
    );
    const [byWay, ids] = [new Map(), covering.map(({ id }) => id)];
    // A survivor has had its sample.
    const share = hasSurvived ? 0.25 : 1;
    let spent = 0;
    for (const { id, timeSpentMs, reached } of covering) {
      const way = reached.filter((other) => Math.abs(other - at) <= AROUND).join();
      if (byWay.has(way) || spent > share * MOST_MS.sample) continue;
      byWay.set(way, id);
      spent += timeSpentMs;
    }
    const [, edges] = EDGES.find(([source]) => source.test(file));
    const recent = this.killers.filter((id) => ids.includes(id)).slice(0, RECENT_KILLERS);
    const runsAll =
      process.env.MUTATION_ALL || covering.reduce((sum, test) => sum + test.timeSpentMs, 0) <= share * MOST_MS.all;
    return new Set([...recent, ...byWay.values(), ...ids.filter((id) => runsAll || edges.test(id) || RARE.test(id))]);
  }

  async mutantRun({ activeMutant, hitLimit }) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    let nrOfTests = 0;
    for (const id of this.testsFor(activeMutant)) {
      const { status, failureMessage } = await attempt(id);
      nrOfTests++;
      if (stryker.hitCount > hitLimit) return { status: "timeout", reason: "It loops." };
      if (status === PASSED) continue;
      // A test that fails without the mutant has killed nothing.
      stryker.activeMutant = undefined;
      if ((await attempt(id)).status === FAILED) return { status: "error", errorMessage: `${id} fails by itself.` };
      this.killers = [...new Set([id, ...this.killers])];
      return { status: "killed", killedBy: [id], failureMessage, nrOfTests };
    }
    return { status: "survived", nrOfTests };
  }
}

export const strykerPlugins = [{ kind: "TestRunner", name: "driftgate", injectableClass: Runner }];
