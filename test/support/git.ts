import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CLEAN_ENV, project, scratch } from "./project.js";

// Without maintenance, a commit starts no second process.
const SETTINGS = ["user.name=Test", "user.email=test@example.com", "maintenance.auto=false"].flatMap((each) => [
  "-c",
  each,
]);

/** Runs git and returns what it printed. It blocks, so it cannot talk to a server in the test's own process. */
export function git(cwd, args, { input, env } = {}) {
  const options = { cwd, input, env: { ...CLEAN_ENV, ...env }, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 };
  return execFileSync("git", [...SETTINGS, ...args], options).replace(/\n$/, "");
}

/** A `project` with `git(...args)`, `head()` and `commit(files)`, where `null` deletes a file. */
function workingTree(dir) {
  const self = Object.assign(project({}, dir), {
    git: (...args) => git(dir, args),
    head: () => self.git("rev-parse", "HEAD"),
    commit(files = {}) {
      for (const [name, content] of Object.entries(files)) {
        if (content === null) self.remove(name);
        else self.write({ [name]: content });
      }
      self.git("add", "--all");
      const said = self.git("-c", "core.abbrev=no", "commit", "--allow-empty", "--message", "Change files");
      return / ([\da-f]{40,})\]/.exec(said)[1];
    },
  });
  return self;
}

/** A repository with one commit on `main`. It can serve as a remote, and then filters as GitHub does. */
export function repository(files = {}, dir = scratch()) {
  mkdirSync(dir, { recursive: true });
  const repo = workingTree(dir);
  repo.git("init", "--quiet", "--template=", "--initial-branch=main");
  appendFileSync(repo.path(".git/config"), "[uploadpack]\nallowFilter = true\n");
  repo.commit(files);
  return repo;
}

/** What actions/checkout leaves: one ref at depth 1 by default, on a branch if the ref is one. Depth 0 is everything. */
export function checkout(origin, ref, { depth = 1, filter } = {}) {
  const clone = workingTree(scratch());
  clone.git("init", "--quiet");
  clone.git("remote", "add", "origin", pathToFileURL(origin.dir).href);
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  const local = branch ? `refs/remotes/origin/${branch}` : "refs/remotes/pull/checkout";
  const extent = depth ? [`--depth=${depth}`, "origin"] : ["origin", "+refs/heads/*:refs/remotes/origin/*"];
  clone.git("fetch", "--quiet", "--no-tags", ...(filter ? [`--filter=${filter}`] : []), ...extent, `+${ref}:${local}`);
  clone.git("checkout", "--quiet", ...(branch ? ["-B", branch] : ["--detach"]), local);
  return clone;
}

/** The variables by which a runner tells of an event. */
export function event(name, payload, more = {}) {
  const path = join(scratch(), "event.json");
  writeFileSync(path, JSON.stringify({ repository: { default_branch: "main" }, ...payload }));
  return { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_REPOSITORY: "acme/data", ...more };
}

/**
 * Commits `files` to the branch `change` and opens pull request 7 for it. `meanwhile` lands on main after the event's
 * `base.sha` and before GitHub's test merge. Returns the default checkout, with the event's variables as `env`.
 */
export function pullRequest(
  origin,
  files,
  { meanwhile, name = "pull_request", ref = "refs/pull/7/merge", ...how } = {},
) {
  const base = origin.git("rev-parse", "main");
  origin.git("checkout", "--quiet", ...(origin.git("branch", "--list", "change") ? [] : ["-b"]), "change");
  const head = origin.commit(files);
  origin.git("checkout", "--quiet", "main");
  if (meanwhile) origin.commit(meanwhile);
  origin.git("checkout", "--quiet", "--detach");
  origin.git("merge", "--quiet", "--no-ff", "--no-edit", head);
  const merge = origin.head();
  origin.git("update-ref", "refs/pull/7/merge", merge);
  origin.git("update-ref", "refs/pull/7/head", head);
  origin.git("checkout", "--quiet", "main");

  const repo = { full_name: "acme/data" };
  const payload = {
    pull_request: { number: 7, base: { ref: "main", sha: base, repo }, head: { ref: "change", sha: head, repo } },
  };
  const env = event(name, payload, { GITHUB_SHA: name === "pull_request" ? merge : origin.head() });
  return Object.assign(checkout(origin, ref, how), { env, payload });
}
