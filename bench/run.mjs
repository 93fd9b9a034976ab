// Measures the built CLI and action, whole process, and prints Markdown tables. A wrong answer stops the run.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { action, bareNode, check, diff, floor, ofBuild, other, peer, scan } from "./contenders.mjs";
import { race } from "./measure.mjs";
import { inProject, nodeVersion, peerVersions } from "./setup.mjs";
import { workload } from "./workloads.mjs";

/** Our speed as a multiple of the faster peer's. */
const SPEED = { targets: { many: 4, wide: 8, big: 2, csvs: 4, jsonl: 1 }, megabytes: 150 };
const VALUES = { targets: { "pair-csv": 1.5, "pair-parquet": 1 }, megabytes: 200 };
const ROWS = {
  targets: { "rows-csv": 2, "rows-shuffled": 1, "rows-parquet": 1 },
  megabytes: 250,
  scaledMegabytes: 600,
};
const START_UP = { name: "start-up", ratio: 2.5 };
const RULES = { name: "rules", cpuSeconds: 1 };
const SCALE = {
  names: [
    "many",
    "big",
    "columns",
    "csv-columns",
    "variants",
    "datasets",
    "own-columns",
    "beside",
    "pull-request",
    "envelope",
    ...Object.keys(VALUES.targets),
    ...Object.keys(ROWS.targets),
  ],
  ratio: 11,
  megabytes: 300,
};
const PEERS = { duckdb: "DuckDB", pyarrow: "pyarrow", polars: "polars" };
const VALUE_PEERS = { duckdb: "DuckDB", polars: "polars" };
const NAMES = [
  ...Object.keys(SPEED.targets),
  ...Object.keys(VALUES.targets),
  ...Object.keys(ROWS.targets),
  START_UP.name,
  RULES.name,
];

const USAGE = `usage: npm run bench -- [--runs N] [--scale] [WORKLOAD…]

  workloads      ${NAMES.join(", ")}
  --scale        instead, run these beside ten times their size: ${SCALE.names.join(", ")}
  --against DIST instead, run each beside the dist/ folder of another build
  --runs N       how often to run each program (5)
  BENCH_PYTHON   a Python with numpy, pyarrow, duckdb and polars (else micromamba installs one in .tools/)
  BENCH_NODE     the Node.js to measure (else version 24 from .tools/, or this one)
  BENCH_DATA     the folder that keeps the data (in the temporary folder): 1 GB, and 6 GB more for --scale`;

const OURS = { scan, check, diff };
const commandsOf = (load) => Object.keys(OURS).filter((command) => load[command] ?? load.runs?.[command]);
const contender = (command) => (load) => (load.runs ? other(command) : OURS[command])(load);

const described = ({ name, size, unit }) => `\`${name}\`: ${size.toLocaleString("en-US")} ${unit}`;
const time = (seconds) => `${seconds.toFixed(seconds < 1 ? 3 : 2)} s`;
const memory = ({ megabytes }) => `${Math.round(megabytes)} MB`;
const both = (figures) => (figures ? `${time(figures.seconds)}, ${memory(figures)}` : "cannot read it");
const multiple = (ratio) => `${ratio.toFixed(2)}x`;

function outcome(targets) {
  const missed = Object.keys(targets).filter((name) => !targets[name]);
  return missed.length > 0 ? `**missed** (${missed.join(", ")})` : "met";
}

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

function printHead(title, note, headers) {
  console.log(`\n## ${title}\n\n${note}\n`);
  printRow(headers);
  printRow(headers.map(() => "---"));
}

function speed(title, { targets, megabytes }, labels, wanted, runs) {
  const names = wanted.filter((name) => name in targets);
  if (names.length === 0) return;
  printHead(
    title,
    `Speed is a multiple of the fastest peer's. The floor is Node.js's start and the bare reads. The memory target is under ${megabytes} MB.`,
    ["workload", "command", "driftgate", "CPU time", "floor", ...Object.values(labels), "speed", "target", "result"],
  );
  for (const load of names.map((name) => workload(name))) {
    const commands = commandsOf(load);
    const peers = Object.keys(labels).filter((name) => load.peers[name]);
    const all = race(
      [...commands.map((name) => OURS[name](load)), ...peers.map((name) => peer(name, load)), floor(load)],
      runs,
    );
    const results = Object.fromEntries([...commands, ...peers].map((name, at) => [name, all[at]]));
    const target = targets[load.name];
    for (const command of commands) {
      const ours = results[command];
      const ratio = Math.min(...peers.map((name) => results[name].seconds)) / ours.seconds;
      printRow([
        described(load),
        command,
        both(ours),
        time(ours.cpu),
        time(all.at(-1).seconds),
        ...Object.keys(labels).map((name) => both(results[name])),
        multiple(ratio),
        `${target}x`,
        outcome({ speed: ratio >= target, memory: ours.megabytes < megabytes }),
      ]);
    }
  }
}

function startUp(runs) {
  const load = workload("small");
  const scratch = mkdtempSync(join(tmpdir(), "driftgate-bench-"));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  const [bare, ...doors] = race([bareNode, check(load), action(load, scratch)], runs);
  printHead("Start-up", `A check of ${load.size} ${load.unit}.`, [
    "program",
    "driftgate",
    "`node -e 0`",
    "ratio",
    "target",
    "result",
  ]);
  for (const [at, ours] of doors.entries()) {
    const ratio = ours.seconds / bare.seconds;
    printRow([
      ["CLI", "action"][at],
      both(ours),
      both(bare),
      multiple(ratio),
      `at most ${START_UP.ratio}x`,
      outcome({ time: ratio <= START_UP.ratio }),
    ]);
  }
}

function rules(runs) {
  const load = workload(RULES.name);
  const [ours] = race([check(load)], runs);
  printHead("Rules", "One rule, which flags one row.", ["workload", "driftgate", "CPU time", "target", "result"]);
  const result = outcome({ "CPU time": ours.cpu <= RULES.cpuSeconds });
  printRow([described(load), both(ours), time(ours.cpu), `at most ${RULES.cpuSeconds} s`, result]);
}

function scale(names, runs) {
  printHead(
    "Scale",
    `The targets are at most ${SCALE.ratio}x the time, and under ${SCALE.megabytes} MB; for a row diff, ${ROWS.scaledMegabytes}.`,
    ["workload", "command", "a tenth of it", "all of it", "time ratio", "CPU ratio", "result"],
  );
  for (const name of names) {
    const loads = [workload(name), workload(name, 10)];
    for (const command of commandsOf(loads[0])) {
      const [tenth, whole] = race(loads.map(contender(command)), runs);
      const ratio = whole.seconds / tenth.seconds;
      printRow([
        described(loads[1]),
        command,
        both(tenth),
        both(whole),
        multiple(ratio),
        multiple(whole.cpu / tenth.cpu),
        outcome({
          time: ratio <= SCALE.ratio,
          memory: whole.megabytes < (name in ROWS.targets ? ROWS.scaledMegabytes : SCALE.megabytes),
        }),
      ]);
    }
  }
}

function against(dist, names, runs) {
  printHead("Against another build", `The other build is ${dist}.`, [
    "workload",
    "command",
    "this build",
    "the other",
    "ratio",
  ]);
  for (const load of names.map((name) => workload(name === START_UP.name ? "small" : name))) {
    for (const command of commandsOf(load)) {
      const ours = OURS[command](load);
      const [now, before] = race([ours, ofBuild(resolve(dist), ours)], runs);
      printRow([described(load), command, both(now), both(before), multiple(now.seconds / before.seconds)]);
    }
  }
}

function main() {
  const options = {
    runs: { type: "string", default: "5" },
    scale: { type: "boolean" },
    against: { type: "string" },
    help: { type: "boolean" },
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  const known = values.scale ? SCALE.names : NAMES;
  const stranger = positionals.find((name) => !known.includes(name));
  if (stranger) throw new Error(`There is no workload "${stranger}".\n\n${USAGE}`);
  if (!/^[1-9]\d*$/.test(values.runs)) throw new Error("--runs takes a number above 0.");
  if (!existsSync(inProject("dist/cli.js"))) throw new Error("There is no dist/cli.js. Run `npm run bundle` first.");
  const names = known.filter((name) => positionals.length === 0 || positionals.includes(name));
  const runs = Number(values.runs);

  console.log(`Node.js ${nodeVersion()}, ${peerVersions()}.`);
  console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), ${process.platform} ${process.arch}.`);
  console.log(`Whole processes, run in turn: the median time of ${runs}, and the highest peak of resident memory.`);
  if (values.scale) return scale(names, runs);
  if (values.against)
    return against(
      values.against,
      names.filter((name) => !(name in VALUES.targets || name in ROWS.targets)),
      runs,
    );
  speed("Speed", SPEED, PEERS, names, runs);
  speed("Values", VALUES, VALUE_PEERS, names, runs);
  speed("Rows", ROWS, { duckdb: "DuckDB's join" }, names, runs);
  if (names.includes(START_UP.name)) startUp(runs);
  if (names.includes(RULES.name)) rules(runs);
}

try {
  main();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
