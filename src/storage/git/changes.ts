import { statSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../support/collections.js";
import { baseName } from "../../support/paths.js";
import { withoutFilters } from "./filters.js";
import type { Git } from "./git.js";
import type { Sidecar } from "./sidecar.js";
import { extensionOf, LINK, MODE_LENGTH, SUBMODULE, type Tree, type TreeFile, type TreeFiles } from "./tree.js";

/** How the working tree differs from a commit, by paths from the top of the repository. */
export interface Differences {
  added: TreeFiles;
  deleted: TreeFiles;
  modified: string[];
  /** New path to old. */
  renamed: Map<string, string>;
  /** Every path of either side that is not as it was. */
  touched: Set<string>;
  /** Added, removed or moved to another commit. */
  submodules: string[];
  /** A symbolic link was added, removed or pointed elsewhere. */
  linksChanged: boolean;
}

/** The files of the working tree that may differ from a commit's. One that is gone has no value. */
export type Edits = Map<string, TreeFile | undefined>;

/** The id of a file that git has not hashed. */
const UNKNOWN = "";

/** Compares object ids, not contents as `git diff` does, so that none of the base's files has to be fetched. */
export async function findDifferences(sidecar: Sidecar, before: Tree, edits: Edits): Promise<Differences> {
  const found: Differences = {
    added: new Map(),
    deleted: new Map(),
    modified: [],
    renamed: new Map(),
    touched: new Set(),
    submodules: [],
    linksChanged: false,
  };
  for (const [path, file] of edits) classify(found, path, before.get(path), file);
  pairIdentical(found);
  await pairSimilar(sidecar, found);
  return found;
}

function classify(found: Differences, path: string, old: TreeFile | undefined, file: TreeFile | undefined): void {
  if (old?.id === file?.id && (old?.mode === LINK) === (file?.mode === LINK)) return;
  found.touched.add(path);
  const modes = [old?.mode, file?.mode];
  if (modes.includes(LINK)) found.linksChanged = true;
  if (modes.includes(SUBMODULE)) found.submodules.push(path);
  const [was, is] = [old, file].map((side) => (side?.mode === SUBMODULE ? undefined : side));
  if (was && is) found.modified.push(path);
  else if (was) found.deleted.set(path, was);
  else if (is) found.added.set(path, is);
}

/** Tracked files, and untracked ones that git does not ignore. A record is `TAG MODE ID STAGE\tPATH\0`, or `? PATH\0`. */
export const listWorkingTree = (git: Git): Promise<string> =>
  git.run(["ls-files", "-z", "-v", "--stage", "--modified", "--deleted", "--others", "--exclude-standard"]);

/** The paths in that listing, but for files that are gone from the disk. */
export function filesIn(listing: string): string[] {
  const [files, removed] = [new Set<string>(), [] as string[]];
  for (const record of listing.split("\0").slice(0, -1)) {
    const path = record.slice(record.startsWith("?") ? 2 : record.indexOf("\t") + 1);
    if (/^r/i.test(record)) removed.push(path);
    else files.add(path);
  }
  for (const path of removed) files.delete(path);
  return [...files].sort();
}

/** Both lists have one order, so nearly every record is the tree's next, and nothing is kept of it. */
export function editsSince(before: Tree, listing: string): Edits {
  const edits: Edits = new Map();
  const [seen, removed] = [new Uint8Array(before.size), [] as string[]];
  let next = 0;
  for (let start = 0, end = listing.indexOf("\0"); end >= 0; start = end + 1, end = listing.indexOf("\0", start)) {
    const tag = listing.charAt(start);
    const tab = tag === "?" ? start + 1 : listing.indexOf("\t", start);
    const path = listing.slice(tab + 1, end);
    // A name that ends in a slash is a repository of its own.
    if (path.endsWith("/")) continue;
    const index = next < before.size && before.pathAt(next) === path ? next : before.indexOf(path);
    if (index !== undefined) {
      seen[index] = 1;
      next = index + 1;
    }
    const mode = tag === "?" ? "100644" : listing.slice(start + 2, start + 2 + MODE_LENGTH);
    // H is as staged and S outside a sparse checkout. The rest are new, edited, in conflict or only assumed unchanged.
    const id = tag === "H" || tag === "S" ? listing.slice(start + 3 + MODE_LENGTH, tab - 2) : UNKNOWN;
    const old = index === undefined ? undefined : before.fileAt(index);
    if (old?.id !== id || old.mode !== mode) edits.set(path, { mode, id, isSkipped: tag === "S" });
    if (tag === "R") removed.push(path);
  }
  for (let index = seen.indexOf(0); index >= 0; index = seen.indexOf(0, index + 1)) removed.push(before.pathAt(index));
  for (const path of removed) edits.set(path, undefined);
  return edits;
}

/** A file that differs from the index may well equal the base. Hashing applies line-end and LFS filters. */
export async function hashEdited(git: Git, before: Tree, edits: Edits): Promise<void> {
  const isFile = (path: string) => statSync(join(git.cwd, path), { throwIfNoEntry: false })?.isFile();
  const edited = [...edits].flatMap(([path, file]) =>
    file?.id === UNKNOWN && file.mode !== LINK && before.get(path) && isFile(path) ? [[path, file] as const] : [],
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
  for (const likeness of [baseName, extensionOf]) {
    const sources = groupBy([...found.deleted].reverse(), ([path, { id }]) => id + likeness(path));
    for (const [path, { id }] of found.added) {
      const from = id === UNKNOWN ? undefined : sources.get(id + likeness(path))?.pop()?.[0];
      if (from !== undefined) pair(found, from, path);
    }
  }
}

/** Lets git pair what is left: a tree of the deleted files against an index of the added ones. */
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

function withCounterpart(files: TreeFiles, others: TreeFiles): [string, TreeFile][] {
  const extensions = new Set([...others.keys()].map(extensionOf));
  return [...files].filter(([path]) => extensions.has(extensionOf(path)));
}
