// A scratch repository that holds chosen commits of a clone, code and data alike, for replay.mjs to check out.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

export const gitIn =
  (cwd) =>
  (args, input = "") =>
    execFileSync("git", args, { cwd, input, env: GIT_ENV, encoding: "utf8", maxBuffer: 1 << 30 });

const RAW = ["--raw", "--no-abbrev", "--no-renames", "-z"];
const CHANGE = /:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g;
const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";

/** A file or a link, but no submodule. */
const isBlob = (mode) => /^1[02]0/.test(mode);

const changesIn = (raw) =>
  Array.from(raw.matchAll(CHANGE), ([, oldMode, mode, before, after, path]) => ({
    path,
    mode,
    before: isBlob(oldMode) ? before : null,
    after: isBlob(mode) ? after : null,
  })).filter(({ before, after }) => before !== after);

/** Oldest first. A merge counts as one pull request: all that it brought to the main line. */
export function mainLineOf(clone) {
  const log = gitIn(clone)(["log", "--first-parent", "-m", "--reverse", ...RAW, "--format=%x01%H %P%x02", "HEAD"]);
  return log
    .split("\x01")
    .slice(1)
    .map((entry) => {
      const [commit, parent] = entry.slice(0, entry.indexOf("\x02")).split(" ");
      return { commit, parent, changes: changesIn(entry) };
    });
}

/** The blobs that a partial clone lacks, and Git LFS pointers, whose data is on a server. */
function blobsOutOfReach(git, changes) {
  const ids = new Set(changes.flatMap(({ after }) => after ?? []));
  const sizes = git(["cat-file", "--batch-check"], [...ids].join("\n"));
  const idsIn = (text, pattern) => Array.from(text.matchAll(pattern), ([, id]) => id);
  const small = git(["cat-file", "--batch"], idsIn(sizes, /^(\w+) blob 1[23]\d$/gm).join("\n"));
  return new Set([...idsIn(sizes, /^(\w+) missing$/gm), ...idsIn(small, /(\w+) blob \d+\nversion https:\/\/git-lfs/g)]);
}

function importScript(steps) {
  const quoted = (path) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  const lines = steps.flatMap((changes, index) => [
    "commit refs/heads/replay",
    `committer replay <replay@example.com> ${index + 1} +0000`,
    "data 0",
    ...changes.filter(({ after }) => !after).map(({ path }) => `D ${quoted(path)}`),
    ...changes.filter(({ after }) => after).map(({ path, mode, after }) => `M ${mode} ${after} ${quoted(path)}`),
  ]);
  return `${lines.join("\n")}\n`;
}

/**
 * Copies each of `pulls`, a commit and its parent, into `folder`, borrowing the clone's objects. Submodules, a contract
 * of its own and versions that are out of reach are left out. Each gets its `changes`, and its two ids in the copy.
 */
export function copyPulls(clone, pulls, folder) {
  const source = gitIn(clone);
  const git = gitIn(folder);
  git(["init", "--quiet"]);
  const objects = source(["rev-parse", "--path-format=absolute", "--git-path", "objects"]);
  writeFileSync(join(folder, ".git/objects/info/alternates"), objects);
  mkdirSync(join(folder, ".git/info"), { recursive: true });
  // The work tree must hold the committed bytes, whatever .gitattributes asks for.
  writeFileSync(join(folder, ".git/info/attributes"), "* -text -filter -ident -working-tree-encoding\n");

  const ids = pulls.flatMap(({ parent, commit }) => [parent || EMPTY_TREE, commit]);
  const whole = ids.map((id, at) => changesIn(source(["diff-tree", "-r", ...RAW, ids[at - 1] ?? EMPTY_TREE, id])));
  const absent = blobsOutOfReach(git, whole.flat());
  const leftOut = new Set(whole.flat().flatMap(({ path, after }) => (absent.has(after) ? path : [])));
  const steps = whole.map((changes) =>
    changes.filter(({ path, after }) => !absent.has(after) && path !== "driftgate.json"),
  );
  // A change from a version that is out of reach cannot be judged, so the parent gets it.
  for (let at = 1; at < steps.length; at += 2) {
    steps[at - 1].push(...steps[at].filter(({ before }) => absent.has(before)));
    steps[at] = steps[at].filter(({ before }) => !absent.has(before));
  }
  git(["fast-import", "--quiet", "--force"], importScript(steps));
  const copies = git(["rev-list", "--reverse", "replay"]).split("\n");
  return {
    pulls: pulls.map((pull, at) => ({ ...pull, changes: steps[2 * at + 1], copies: copies.slice(2 * at, 2 * at + 2) })),
    leftOut: [...leftOut],
  };
}
