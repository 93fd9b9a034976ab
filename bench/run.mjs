// Measures the built CLI and action, whole process, and prints Markdown tables. A wrong answer stops the run.
import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { action, bareNode, cli, floor, peer } from "./contenders.mjs";
import { race, runOnce, WrongAnswer } from "./measure.mjs";
import { inProject, nodeVersion, peerVersions } from "./setup.mjs";
import { NAMES, workload } from "./workloads.mjs";

const MOST_START_UP = 2.5;
const MOST_AGAINST = 1.05;
const SCALE = { ratio: 11, megabytes: 300, rowDiffMegabytes: 600 };

/** How long a program is given in all, so that slow ones are run less often. The CLI's time is for each of `--runs`. */
const SECONDS = { cliRun: 1, peer: 2, action: 1, small: 0.2 };

const USUAL = [...NAMES.speed, ...NAMES.formats, ...NAMES.commands, ...NAMES.startUp];
const SCALED = [
  "many",
  "big",
  "datasets",
  "pull-request",
  ...NAMES.shapes,
  ...NAMES.speed.filter((name) => /^(pair|rows)-/.test(name)),
];

const USAGE = `usage: npm run bench -- [--runs N] [--size FRACTION] [--scale | --against DIST] [WORKLOAD…]

  workloads        ${USUAL.join(", ")}
  --runs N         how often to run each program (5)
  --size FRACTION  how much of each workload to run (1). With 0, only the small sizes: a quick test of the answers
  --scale          instead, run these beside ten times their size: ${SCALED.join(", ")}
  --against DIST   instead, run each beside the dist/ folder of another build
  BENCH_PYTHON, BENCH_FASTEXCEL_PYTHON  the Pythons that have the peers (else micromamba installs them in .tools/)
  BENCH_NODE       the Node.js to measure (else version 24 from .tools/, or this one)
  BENCH_DATA       the folder that keeps the data (in the temporary folder): 3 GB, and 9 GB more for --scale`;

const described = ({ name, size, unit }) => `\`${name}\`: ${size.toLocaleString("en-US")} ${unit}`;
const time = (seconds) => `${seconds.toFixed(seconds < 1 ? 3 : 2)} s`;
const both = ({ seconds, megabytes }) => `${time(seconds)}, ${Math.round(megabytes)} MB`;
const multiple = (ratio) => `${ratio.toFixed(2)}x`;
const within = (mostSeconds, contender) => ({ ...contender, mostSeconds });

function outcome(targets) {
  const missed = Object.keys(targets).filter((name) => !targets[name]);
  return missed.length > 0 ? `**missed** (${missed.join(", ")})` : "met";
}

/** Prints the rows that `rowsOf` gives for each job, as they come. A row's keys are the table's headers. */
function table(title, loads, rowsOf) {
  const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
  let hasHead = false;
  for (const load of loads) {
    let Workload = described(load);
    for (const [at, job] of load.jobs.entries()) {
      for (const cells of rowsOf(load, job, at)) {
        const row = { Workload, Command: job.options.command, ...cells };
        if (!hasHead) {
          console.log(`\n## ${title}\n`);
          print(Object.keys(row));
          print(Object.keys(row).map(() => "---"));
        }
        print(Object.values(row));
        [hasHead, Workload] = [true, ""];
      }
    }
  }
}

/** One job through both front doors, large and small, in turn with `others`. */
function measure(load, job, at, runs, others = []) {
  const small = workload(load.name, 0);
  const [ours, inAction, smallOurs, smallInAction, ...rest] = race(
    [
      within(runs * SECONDS.cliRun, cli(load, job)),
      within(SECONDS.action, action(load, job)),
      ...[cli, action].map((door) => within(SECONDS.small, door(small, small.jobs[at]))),
      ...others,
    ],
    runs,
  );
  const cells = {
    CLI: both(ours),
    "CPU time": time(ours.cpu),
    Action: time(inAction.seconds),
    "Small: CLI, action": `${time(smallOurs.seconds)}, ${time(smallInAction.seconds)}`,
  };
  return { ours, rest, cells };
}

/** Peers' times by workload and question, as `scan` and `check` are held to the same ones. */
const peerTimes = new Map();

function besidePeers(load, job, at, runs, showsFloor) {
  const key = `${load.name} ${job.peers.question}`;
  const names = Object.keys(job.peers.answers);
  const others = [...names.map((name) => peer(name, load, job.peers)), ...(load.floor ? [floor(load)] : [])];
  const unmeasured = peerTimes.has(key) ? [] : others.map((each) => within(SECONDS.peer, each));
  const { ours, rest, cells } = measure(load, job, at, runs, unmeasured);
  if (rest.length > 0) peerTimes.set(key, rest);
  const times = peerTimes.get(key);
  const [fastest] = names.map((name, n) => ({ name, ...times[n] })).sort((a, b) => a.seconds - b.seconds);
  const ratio = fastest.seconds / ours.seconds;
  return {
    ...cells,
    ...(showsFloor && { Floor: load.floor ? time(times.at(-1).seconds) : "" }),
    "Fastest peer": `${fastest.name}: ${both(fastest)}`,
    Speed: multiple(ratio),
    Target: `${load.target}x${load.megabytes ? `, ${load.megabytes} MB` : ""}`,
    Result: outcome({ speed: ratio >= load.target, memory: ours.megabytes < (load.megabytes ?? Infinity) }),
  };
}

function startUp(load, job, runs) {
  const [bare, ...doors] = race([bareNode, cli(load, job), action(load, job)], 3 * runs);
  return doors.map((ours, at) => ({
    Through: ["CLI", "action"][at],
    driftgate: both(ours),
    "`node -e 0`": both(bare),
    Ratio: multiple(ours.seconds / bare.seconds),
    Target: `at most ${MOST_START_UP}x`,
    Result: outcome({ time: ours.seconds / bare.seconds <= MOST_START_UP }),
  }));
}

function scaled(load, job, at, runs) {
  const tenth = workload(load.name, load.multiple / 10);
  const [part, whole] = race([cli(tenth, tenth.jobs[at]), cli(load, job)], runs);
  const ratio = whole.seconds / part.seconds;
  const megabytes = job.right.counts ? SCALE.rowDiffMegabytes : SCALE.megabytes;
  return {
    "A tenth of it": both(part),
    "All of it": both(whole),
    Ratio: multiple(ratio),
    Target: `at most ${SCALE.ratio}x, ${megabytes} MB`,
    Result: outcome({ time: ratio <= SCALE.ratio, memory: whole.megabytes < megabytes }),
  };
}

/** No row if the other build cannot do the job. Where a `diff` has findings too, it need not count the rows or know `sample`. */
function against(dist, load, job, runs) {
  const { counts, ...findings } = job.right;
  const { sample, ...options } = job.options;
  const theirs = findings.values || findings.repeats ? { ...job, options, right: findings } : job;
  const cells = {};
  const met = {};
  for (const [name, door] of Object.entries({ CLI: cli, Action: action })) {
    try {
      runOnce(door(load, theirs, dist));
    } catch (error) {
      if (!(error instanceof WrongAnswer)) throw error;
      console.error(`Left out, as the other build gives another answer: ${job.options.command} of ${load.name}`);
      return [];
    }
    // Making a contender writes the reports that `merge` reads, and only the same build can read them.
    const each = (make) => (job.needs ? { ...make(), before: () => make().before?.() } : make());
    const [now, then] = race(
      [
        each(() => door(load, job)),
        within(
          SECONDS.peer * 2,
          each(() => door(load, theirs, dist)),
        ),
      ],
      runs,
    );
    cells[name] = `${time(now.seconds)} against ${time(then.seconds)}`;
    cells[`${name}: time, CPU`] = `${multiple(now.seconds / then.seconds)}, ${multiple(now.cpu / then.cpu)}`;
    met[name] = now.seconds / then.seconds <= MOST_AGAINST;
  }
  return [{ ...cells, Result: outcome(met) }];
}

function main() {
  const options = {
    runs: { type: "string", default: "5" },
    size: { type: "string", default: "1" },
    scale: { type: "boolean" },
    against: { type: "string" },
    help: { type: "boolean" },
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  const known = values.scale ? SCALED : USUAL;
  const stranger = positionals.find((name) => !known.includes(name));
  if (stranger) throw new Error(`There is no workload "${stranger}".\n\n${USAGE}`);
  if (!/^[1-9]\d*$/.test(values.runs)) throw new Error("--runs takes a number above 0.");
  if (!/^\d*\.?\d+$/.test(values.size)) throw new Error("--size takes a fraction, such as 0.1.");
  if (!existsSync(inProject("dist/cli.js"))) throw new Error("There is no dist/cli.js. Run `npm run bundle` first.");
  if (values.against && !existsSync(resolve(values.against, "cli.js")))
    throw new Error(`There is no cli.js in ${values.against}.`);
  const runs = Number(values.runs);
  const loads = (names, times = 1) =>
    names
      .filter((name) => positionals.length === 0 || positionals.includes(name))
      .map((name) => workload(name, times * values.size));

  console.log(`## Machine\n\nNode.js ${nodeVersion()}, ${peerVersions()}.`);
  console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), ${process.platform} ${process.arch}.`);
  if (values.scale) return table("Ten times the size", loads(SCALED, 10), (...job) => [scaled(...job, runs)]);
  if (values.against)
    return table("Against the last release", loads(USUAL), (load, job) =>
      against(resolve(values.against), load, job, runs),
    );
  table("Speed", loads(NAMES.speed), (...job) => [besidePeers(...job, runs, true)]);
  table("Formats", loads(NAMES.formats), (...job) => [besidePeers(...job, runs, false)]);
  table("Commands", loads(NAMES.commands), (...job) => [measure(...job, runs).cells]);
  table("Start-up", loads(NAMES.startUp), (load, job) => startUp(load, job, runs));
}

try {
  main();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
