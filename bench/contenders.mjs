// The programs that are measured. Each has a `verify` that throws unless a run gave the right answer.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CONTRACT, folderOf, inProject, NODE, python } from "./setup.mjs";

const DIST = inProject("dist");

const scratch = mkdtempSync(join(tmpdir(), "driftgate-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const pick = (object, keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));
const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const columnsOf = (report) => report.datasets[0].grid.columns;

/** What a job's right answers may hold, besides `code`, `prints` and `writes`, and how each is taken from a report. */
const ANSWERS = {
  rows: ({ rows }) =>
    rows.map((row) => `${row.drift_status} ${row.column_name} ${row.files[0]}${row.line > 1 ? `:${row.line}` : ""}`),
  findings: ({ rows }) => rows.length,
  values: ({ rows }) =>
    rows.map((row) => [row.aspect, row.column_name, row.value, row.from, row.to].filter(Boolean).join(" ")),
  repeats: ({ rows }) => rows.filter((row) => row.aspect === "key").map((row) => row.column_name),
  uses: ({ rows }) => sum(rows.map((row) => row.used_by?.length ?? 0)),
  files: ({ datasets }) => sum(datasets.map((dataset) => dataset.files)),
  variants: ({ datasets }) => datasets[0].variants,
  drifting: (report) => columnsOf(report).flatMap(({ name, types }) => (types ? [name] : [])),
  types: (report, right) =>
    pick(Object.fromEntries(columnsOf(report).map(({ name, type }) => [name, type])), Object.keys(right)),
  counts({ changes: [{ rows, columns }] }, right) {
    const changed = columns.map(({ name, changed }) => [name.replace(/^properties\./, ""), changed]);
    return pick({ ...Object.fromEntries(changed), ...rows }, Object.keys(right));
  },
  outcomes: ({ intake }, right) =>
    Object.fromEntries(
      Object.keys(right).map((key) => [key, intake.files.filter((file) => file.outcome === key).length]),
    ),
};

const sorted = (value) => (Array.isArray(value) ? value.toSorted() : value);

/** The CLI's `scan` prints its table, with a key for each variant, in place of the report. */
function reportOfTable(table) {
  const headers = Object.keys(table[0]).filter((key) => key.startsWith("variant_"));
  const columns = table.map((row) => ({ name: row.column, type: row[headers[0]], types: row.status !== "consistent" }));
  const files = sum(headers.map((header) => Number(/\((\d+)/.exec(header)[1])));
  return { errors: [], datasets: [{ files, variants: headers.length, grid: { columns } }] };
}

const asksOfReport = ({ right }) => Object.keys(right).filter((key) => key in ANSWERS);

/** What the two front doors share: the folder's state around each run, and the right answers. */
function door(name, workload, job, dist, readReport) {
  const cwd = folderOf(workload);
  const { datasets } = workload;
  const { code = 0, prints, writes } = job.right;
  const git = (...args) => execFileSync("git", ["--git-dir=.git", ...args], { cwd });
  const restore = () => {
    if (job.resets)
      for (const args of [
        ["checkout", "-q", "."],
        ["clean", "-qfd"],
      ])
        git(...args);
    else if (writes) rmSync(join(cwd, writes[0]), { force: true });
    if (datasets) writeFileSync(join(cwd, CONTRACT), JSON.stringify({ version: 1, datasets }, null, 2));
  };
  restore();
  for (const { stdout: file, ...options } of job.needs ?? []) {
    const { stdout } = spawnSync(NODE, [join(dist, "cli.js"), ...argumentsOf(options)], { cwd, maxBuffer: 2 ** 30 });
    if (file) writeFileSync(join(cwd, file), stdout);
  }
  return {
    label: `${name}'s ${job.options.command} of ${cwd}`,
    cwd,
    after: restore,
    verify(run) {
      assert.equal(run.code, code, `exit ${run.code}: ${run.stdout.slice(0, 1500)}`);
      if (prints) assert.match(run.stdout, prints);
      if (writes) assert.match(readFileSync(join(cwd, writes[0]), "utf8"), writes[1]);
      if (asksOfReport(job).length === 0) return;
      const report = readReport(run.stdout);
      assert.deepEqual(report.errors, []);
      for (const key of asksOfReport(job))
        assert.deepEqual({ [key]: sorted(ANSWERS[key](report, job.right[key])) }, { [key]: sorted(job.right[key]) });
    },
  };
}

function argumentsOf({ command, files = [], baseline, target, ...flags }) {
  const words = Object.entries(flags).flatMap(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
  return [command, ...(baseline ? [baseline, target] : files), ...words];
}

export const cli = (workload, job, dist = DIST) => ({
  ...door("the CLI", workload, job, dist, (stdout) =>
    job.options.command === "scan" ? reportOfTable(JSON.parse(stdout)) : JSON.parse(stdout),
  ),
  command: [
    NODE,
    join(dist, "cli.js"),
    ...argumentsOf(job.options),
    ...(asksOfReport(job).length > 0 ? ["-f", "json"] : []),
  ],
});

/** The action as a runner starts it. */
export function action(workload, job, dist = DIST) {
  const [output, summary] = [join(scratch, "output"), join(scratch, "summary")];
  const readReport = () => JSON.parse(readFileSync(/^report<<.+\n(.+)/m.exec(readFileSync(output, "utf8"))[1], "utf8"));
  const inputs = Object.entries(job.options).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    [value].flat().join("\n"),
  ]);
  const shared = door("the action", workload, job, dist, readReport);
  return {
    ...shared,
    command: [NODE, join(dist, "action.js")],
    env: {
      GITHUB_ACTIONS: "true",
      GITHUB_WORKSPACE: shared.cwd,
      GITHUB_OUTPUT: output,
      GITHUB_STEP_SUMMARY: summary,
      RUNNER_TEMP: scratch,
      ...Object.fromEntries(inputs),
    },
    before() {
      for (const path of [output, summary]) writeFileSync(path, "");
    },
  };
}

/** The least that any Node.js program must do: start, list the files, and read their bytes or their footers. */
export const floor = (workload) => ({
  label: `the floor of ${workload.name}`,
  command: [NODE, inProject("bench/floor.cjs")],
  cwd: folderOf(workload),
  verify: ({ stdout }) => assert.equal(Number(stdout), workload.floor),
});

export const peer = (name, workload, { question, answers }) => ({
  label: `${name} on ${workload.name}`,
  command: [python(name), inProject("bench/peers.py"), name, ...question],
  cwd: folderOf(workload),
  verify({ stdout, code }) {
    assert.equal(code, 0);
    assert.deepEqual(pick(JSON.parse(stdout), Object.keys(answers[name])), answers[name]);
  },
});

export const bareNode = {
  label: "node -e 0",
  command: [NODE, "-e", "0"],
  verify: ({ code }) => assert.equal(code, 0),
};
