import { statSync } from "node:fs";
import { join } from "node:path";
import { withoutFilters } from "./filters.js";
import type { Git } from "./git.js";
import type { Sidecar } from "./sidecar.js";
import { extensionOf, LINK, SUBMODULE, type Tree, type TreeFile } from "./tree.js";

/** How the working tree differs from a commit, by paths from the top of the repository. */
export interface Differences {
  added: Tree;
  deleted: Tree;
  modified: string[];
  /** New path to old. */
  renamed: Map<string, string>;
  unchanged: Set<string>;
  /** Added, removed or moved to another commit. */
  submodules: string[];
  /** A symbolic link was added, removed or pointed elsewhere. */
  linksChanged: boolean;
}

/** The id of a file that git has not hashed. */
const UNKNOWN = "";

/** Compares object ids, not contents as `git diff` does, so that none of the base's files has to be fetched. */
export async function findDifferences(sidecar: Sidecar, before: Tree, now: Tree): Promise<Differences> {
  const found: Differences = {
    added: new Map(),
    deleted: new Map(),
    modified: [],
    renamed: new Map(),
    unchanged: new Set(),
    submodules: [],
    linksChanged: false,
  };
  for (const path of new Set([...now.keys(), ...before.keys()])) classify(found, path, before.get(path), now.get(path));
  pairIdentical(found);
  await pairSimilar(sidecar, found);
  return found;
}

function classify(found: Differences, path: string, old: TreeFile | undefined, file: TreeFile | undefined): void {
  if (old?.id === file?.id && (old?.mode === LINK) === (file?.mode === LINK)) {
    found.unchanged.add(path);
    return;
  }
  const modes = [old?.mode, file?.mode];
  if (modes.includes(LINK)) found.linksChanged = true;
  if (modes.includes(SUBMODULE)) found.submodules.push(path);
  const [was, is] = [old, file].map((side) => (side?.mode === SUBMODULE ? undefined : side));
  if (was && is) found.modified.push(path);
  else if (was) found.deleted.set(path, was);
  else if (is) found.added.set(path, is);
}

/** Tracked files, and untracked ones that git does not ignore. */
export async function readWorkingTree(git: Git): Promise<Tree> {
  const flags = ["--stage", "--modified", "--deleted", "--others", "--exclude-standard"];
  const tree: Tree = new Map();
  const removed: string[] = [];
  for (const record of await git.records(["ls-files", "-z", "-v", ...flags])) {
    const tag = record.charAt(0);
    if (tag === "?") {
      // A name that ends in a slash is a repository of its own.
      if (!record.endsWith("/")) tree.set(record.slice(2), { mode: "100644", id: UNKNOWN });
      continue;
    }
    const tab = record.indexOf("\t");
    const path = record.slice(tab + 1);
    const [, mode = "", id = ""] = record.slice(0, tab).split(" ");
    // H is as staged and S outside a sparse checkout. The rest are edited, in conflict or only assumed unchanged.
    tree.set(path, { mode, id: tag === "H" || tag === "S" ? id : UNKNOWN, isSkipped: tag === "S" });
    if (tag === "R") removed.push(path);
  }
  for (const path of removed) tree.delete(path);
  return tree;
}

/** A file that differs from the index may well equal the base. Hashing applies line-end and LFS filters. */
export async function hashEdited(git: Git, before: Tree, now: Tree): Promise<void> {
  const isFile = (path: string) => statSync(join(git.cwd, path), { throwIfNoEntry: false })?.isFile();
  const edited = [...now].filter(
    ([path, { id, mode }]) => id === UNKNOWN && mode !== LINK && before.has(path) && isFile(path),
  );
  if (edited.length === 0) return;
  const quoted = edited.map(([path]) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`);
  const ids = (await git.run(["hash-object", "--stdin-paths"], quoted.join(""))).split("\n");
  for (const [index, [, file]] of edited.entries()) file.id = ids[index] ?? UNKNOWN;
}

function pair({ added, deleted, renamed }: Differences, from: string, to: string): void {
  added.delete(to);
  deleted.delete(from);
  renamed.set(to, from);
}

/** Among files with the same content, those that kept their name pair up first. */
function pairIdentical(found: Differences): void {
  const byName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
  for (const likeness of [byName, extensionOf]) {
    const sources = new Map<string, string[]>();
    for (const [path, { id }] of [...found.deleted].reverse()) {
      const key = id + likeness(path);
      if (!sources.get(key)?.push(path)) sources.set(key, [path]);
    }
    for (const [path, { id }] of found.added) {
      const from = id === UNKNOWN ? undefined : sources.get(id + likeness(path))?.pop();
      if (from !== undefined) pair(found, from, path);
    }
  }
}

/** Lets git judge what is left: a tree of the deleted files against an index of the added ones. */
async function pairSimilar(sidecar: Sidecar, found: Differences): Promise<void> {
  const sources = withCounterpart(found.deleted, found.added);
  const targets = withCounterpart(found.added, found.deleted);
  const anyId = sources[0]?.[1].id;
  if (!anyId) return;
  await sidecar.fetchBlobs(sources.map(([, { id }]) => id));
  const stage = (index: string, files: [string, TreeFile][]) => {
    const git = withoutFilters(sidecar.git, sidecar.checkout.filters.keys()).withEnv({
      GIT_INDEX_FILE: join(sidecar.folder, index),
    });
    // These entries have no timestamps, so git reads the files from disk whatever their ids say.
    const entries = files.map(([path, { id }]) => `100644 ${id || anyId}\t${path}\0`);
    return git.run(["update-index", "-z", "--index-info"], entries.join("")).then(() => git);
  };
  const [old, current] = await Promise.all([stage("deleted", sources), stage("added", targets)]);
  const tree = await old.run(["write-tree"]);
  const pairs = await current.run(["diff-index", "-z", "--name-status", "-M", "-l2000", "--diff-filter=R", tree]);
  for (const [, from = "", to = ""] of pairs.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)) pair(found, from, to);
}

function withCounterpart(files: Tree, others: Tree): [string, TreeFile][] {
  const extensions = new Set([...others.keys()].map(extensionOf));
  return [...files].filter(([path]) => extensions.has(extensionOf(path)));
}
