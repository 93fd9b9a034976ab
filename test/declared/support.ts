import { check } from "../../dist/index.js";
import { repository } from "../support/git.js";
import { CLEAN_ENV } from "../support/project.js";

export const settingsOf = (repo) => ({ workingDirectory: repo.dir, env: CLEAN_ENV, log() {}, base: "HEAD" });

/** Checks `edits`, left uncommitted, against a repository of `files`. */
export async function changed(files, edits, more) {
  const repo = repository(files);
  repo.write(edits);
  return { repo, ...(await check({ ...settingsOf(repo), ...more })) };
}

/** The findings that count, such as `breaking values orders.status`. */
export const counted = ({ rows, errors }) => [
  ...errors.map(({ file }) => `error ${file}`),
  ...rows
    .filter(({ severity }) => severity === "breaking" || severity === "warning")
    .map((row) => `${row.severity} ${row.constraint ?? row.drift_status} ${row.dataset}.${row.column_name}`)
    .sort(),
];

export const unchecked = ({ rows }) =>
  rows.filter(({ aspect }) => aspect === "declaration").map(({ detail }) => detail);
