// The programs that are measured. Each has a `verify` that throws unless a run gave the right answer.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CONTRACT, inProject, NODE, prepare, python } from "./setup.mjs";

const CLI = [NODE, inProject("dist/cli.js")];

const pick = (object, keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));
const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);

function verifyReport(report, code, { check, files }) {
  const rows = report.rows.map(
    (row) => `${row.drift_status} ${row.column_name} ${row.files[0]}${row.line > 1 ? `:${row.line}` : ""}`,
  );
  assert.deepEqual(
    { code, errors: report.errors, rows: rows.sort(), files: sum(report.datasets.map((dataset) => dataset.files)) },
    { code: check.length > 0 ? 1 : 0, errors: [], rows: check.toSorted(), files },
  );
}

export const check = (workload) => ({
  label: `check of ${workload.folder}`,
  command: [...CLI, "check", "--contract", CONTRACT, "-f", "json"],
  cwd: prepare(workload),
  verify: ({ stdout, code }) => verifyReport(JSON.parse(stdout), code, workload),
});

export const scan = (workload) => ({
  label: `scan of ${workload.folder}`,
  command: [...CLI, "scan", "--recursive", "-f", "json", "."],
  cwd: prepare(workload),
  verify({ stdout, code }) {
    const { variants, drifting, types = {} } = workload.scan;
    const rows = JSON.parse(stdout);
    const headers = Object.keys(rows[0]).filter((key) => key.startsWith("variant_"));
    assert.deepEqual(
      {
        code,
        variants: headers.length,
        files: sum(headers.map((header) => Number(/\((\d+)/.exec(header)[1]))),
        drifting: rows.filter((row) => row.status !== "consistent").map((row) => row.column),
        types: pick(Object.fromEntries(rows.map((row) => [row.column, row[headers[0]]])), Object.keys(types)),
      },
      { code: variants > 1 ? 1 : 0, variants, files: workload.files, drifting, types },
    );
  },
});

export const diff = (workload) => ({
  label: `diff of ${workload.folder}`,
  command: [...CLI, "diff", ...workload.diff.sides, "-f", "json"],
  cwd: prepare(workload),
  verify({ stdout, code }) {
    const { rows, errors, changes } = JSON.parse(stdout);
    const found = rows.map((row) =>
      [row.aspect, row.column_name, row.value, row.from, row.to].filter(Boolean).join(" "),
    );
    assert.deepEqual({ code, errors, rows: found.sort() }, { code: 0, errors: [], rows: workload.diff.rows });
    const { counts } = workload.diff;
    if (!counts) return;
    const [{ rows: counted, columns }] = changes;
    const byColumn = Object.fromEntries(columns.map(({ name, changed }) => [name, changed]));
    assert.deepEqual(pick({ ...byColumn, ...counted }, Object.keys(counts)), counts);
  },
});

/** One of a workload's `runs`. */
export const other = (name) => (workload) => ({
  label: `${name} of ${workload.folder}`,
  command: [...CLI, ...workload.runs[name].args],
  cwd: prepare(workload),
  verify({ stdout, code }) {
    const { rows, code: right = 0 } = workload.runs[name];
    assert.deepEqual({ code, rows: rows && JSON.parse(stdout).rows.length }, { code: right, rows });
  },
});

/** The same command from another build's `dist/`. */
export const ofBuild = (dist, contender) => ({
  ...contender,
  command: contender.command.map((word) => word.replace(inProject("dist"), dist)),
});

/** The least that any Node.js program must do: start, list the files, and read their bytes or their footers. */
export const floor = (workload) => ({
  label: `the floor of ${workload.folder}`,
  command: [NODE, inProject("bench/floor.cjs")],
  cwd: prepare(workload),
  verify: ({ stdout }) => assert.equal(Number(stdout), workload.files ?? 2),
});

export const peer = (name, workload) => ({
  label: `${name} on ${workload.folder}`,
  command: [python(), inProject("bench/peers.py"), name, workload.peers.kind],
  cwd: prepare(workload),
  verify({ stdout, code }) {
    const right = workload.peers[name];
    assert.equal(code, 0);
    assert.deepEqual(pick(JSON.parse(stdout), Object.keys(right)), right);
  },
});

/** The action as a runner starts it. `scratch` takes the files that it writes. */
export function action(workload, scratch) {
  const cwd = prepare(workload);
  const [output, summary] = [join(scratch, "output"), join(scratch, "summary")];
  const emptyOutputs = () => {
    for (const path of [output, summary]) writeFileSync(path, "");
  };
  emptyOutputs();
  return {
    label: `the action on ${workload.folder}`,
    command: [NODE, inProject("dist/action.js")],
    cwd,
    env: {
      GITHUB_ACTIONS: "true",
      GITHUB_WORKSPACE: cwd,
      GITHUB_OUTPUT: output,
      GITHUB_STEP_SUMMARY: summary,
      RUNNER_TEMP: scratch,
      INPUT_CONTRACT: CONTRACT,
    },
    verify({ code }) {
      const [, report] = /^report<<.+\n(.+)/m.exec(readFileSync(output, "utf8"));
      verifyReport(JSON.parse(readFileSync(report, "utf8")), code, workload);
      emptyOutputs();
    },
  };
}

export const bareNode = {
  label: "node -e 0",
  command: [NODE, "-e", "0"],
  verify: ({ code }) => assert.equal(code, 0),
};
