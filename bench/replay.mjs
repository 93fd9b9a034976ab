// Replays commits as pull requests, and prints each verdict as a line of JSON.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { copyPulls, GIT_ENV, gitIn, mainLineOf } from "./replay-history.mjs";
import { scoresOf } from "./replay-score.mjs";

const USAGE = `usage: node bench/replay.mjs LABELS.json --clones FOLDER [options] > results.jsonl
       node bench/replay.mjs CLONE [options] > results.jsonl
The first replays labelled commits, as in bench/histories.json, and scores them. The second replays a clone's commits
that touch data, for replay-oracle.py to label.
  --clones FOLDER  holds each repository as OWNER/NAME
  --repo NAME      only the repositories whose name holds this; may be repeated
  --set NAME       only the commits of this set
  --commit ID      only this commit; may be repeated
  --last N         only a clone's newest N commits
  --sample N       N of them, evenly spread
  --init           also run init, then check, at a clone's newest commit
  --dist FOLDER    the build to try; this checkout's by default
  --work FOLDER    keep the work trees here, each at the last commit replayed`;

/** By name alone, and not by driftgate's own list, so that a format which it overlooks shows up as skipped. */
const DATA =
  /\.([ctp]sv|tab|json|jsonl|ndjson|geojson|ya?ml|xls[xm]?|ods|parquet|arrow|feather|avro|orc|sqlite3?|duckdb)(\.gz|\.zst)?$/i;
const mayBeData = ({ path }) => DATA.test(path) && !/(^|\/)\./.test(path);

const [text, texts] = [{ type: "string" }, { type: "string", multiple: true }];
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...{ clones: text, repo: texts, set: text, commit: texts, last: text, sample: text },
    ...{ init: { type: "boolean" }, dist: text, work: text },
  },
});
const [input] = positionals;
const isLabelled = input !== undefined && statSync(input, { throwIfNoEntry: false })?.isFile() === true;
if (positionals.length !== 1 || isLabelled !== (options.clones !== undefined)) {
  console.error(USAGE);
  process.exit(2);
}
const dist = resolve(options.dist ?? fileURLToPath(new URL("../dist", import.meta.url)));
const driftgate = createRequire(import.meta.url)(join(dist, "index.js"));

const isAskedFor = ({ commit }) => options.commit?.some((start) => commit.startsWith(start)) ?? true;

/** The commits to replay, by the clone that has them. */
function labelledPulls() {
  const byClone = new Map();
  for (const pull of JSON.parse(readFileSync(input, "utf8")).commits.filter(isAskedFor)) {
    if (options.repo?.every((name) => !pull.repo.includes(name)) || pull.set !== (options.set ?? pull.set)) continue;
    const clone = resolve(options.clones, pull.repo);
    if (!existsSync(clone)) throw new Error(`Clone ${pull.repo} into ${clone}, or leave it out with --repo.`);
    byClone.set(clone, [...(byClone.get(clone) ?? []), pull]);
  }
  return byClone;
}

function sampledPulls() {
  const line = mainLineOf(input);
  const all = line.filter((pull) => pull.parent && pull.changes.some(mayBeData) && isAskedFor(pull));
  const newest = all.slice(Math.max(0, all.length - Number(options.last ?? all.length)));
  const count = Math.min(newest.length, Number(options.sample ?? newest.length));
  const pulls = Array.from({ length: count }, (_, index) => newest[Math.floor((index * newest.length) / count)]);
  return new Map([[resolve(input), options.init ? [...pulls, { ...line.at(-1), isInit: true }] : pulls]]);
}

function outcomeOf(report) {
  const exit = driftgate.exitCode(report);
  const isWarned = report.rows.some(({ severity }) => severity === "warning");
  return {
    verdict: [isWarned ? "warned" : "passed", "failed", "error"][exit],
    exit,
    rows: report.rows.map(({ waiver, ...row }) => row),
    errors: report.errors,
    tables: report.changes,
  };
}

/** The changed files that were not read. `noticed` tells whether the report says so. */
function skippedIn(report, changes) {
  const notices = report.rows.filter((row) => row.drift_status === "UNCHECKED_FILE");
  const read = [
    ...report.datasets.flatMap(({ grid }) => grid.variants.flatMap(({ files }) => files)),
    ...report.rows.filter((row) => !notices.includes(row)).flatMap(({ files }) => files),
    ...report.errors.flatMap(({ file }) => file ?? []),
  ];
  const paths = new Set(read.flatMap((table) => [table, table.split("#")[0]]));
  return changes
    .filter(({ path, after }) => after && !paths.has(path))
    .map(({ path }) => ({ path, noticed: notices.some(({ files }) => files.includes(path)) }));
}

async function* replay(clone, wanted, folder) {
  const settings = { workingDirectory: folder, env: GIT_ENV, log() {} };
  const { pulls, leftOut } = copyPulls(clone, wanted, folder);
  if (leftOut.length > 0) console.error(`Left out versions of ${leftOut.length} paths, which ${clone} lacks.`);
  for (const { copies, changes: all, parent, isInit, ...about } of pulls) {
    gitIn(folder)(["checkout", "--quiet", "--force", "--detach", copies[1]]);
    if (isInit) {
      const init = outcomeOf(await driftgate.init(settings));
      const report = await driftgate.check(settings);
      rmSync(join(folder, "driftgate.json"), { force: true });
      yield { commit: about.commit, init, datasets: report.datasets.length, ...outcomeOf(report) };
      continue;
    }
    const started = performance.now();
    const report = await driftgate.check({ ...settings, base: copies[0] });
    const seconds = Math.round(performance.now() - started) / 1000;
    const changes = all.filter(mayBeData);
    yield { ...about, base: parent, seconds, ...outcomeOf(report), skipped: skippedIn(report, changes), changes };
  }
}

const work = resolve(options.work ?? mkdtempSync(join(tmpdir(), "replay-")));
const verdicts = [];
try {
  for (const [clone, pulls] of isLabelled ? labelledPulls() : sampledPulls()) {
    const folder = join(work, (pulls[0]?.repo ?? clone).replace(/\W+/g, "-"));
    mkdirSync(folder, { recursive: true });
    for await (const result of replay(clone, pulls, folder)) {
      console.log(JSON.stringify({ clone, ...result }));
      verdicts.push({ label: result.label, exit: result.exit, verdict: result.verdict });
    }
  }
} finally {
  if (!options.work) rmSync(work, { recursive: true, force: true });
}
if (isLabelled) console.error(scoresOf(verdicts));
