import { existsSync, realpathSync } from "node:fs";
import type { Base, FileChange } from "../base.js";
import { BlobReader } from "./blobs.js";
import { type Differences, findDifferences, hashEdited, readWorkingTree } from "./changes.js";
import type { Checkout } from "./checkout.js";
import { Filters } from "./filters.js";
import { NO_COMMIT } from "./git.js";
import type { Sidecar } from "./sidecar.js";
import { CommitStore } from "./store.js";
import { LINK, parentOf, readTree, type Tree } from "./tree.js";

export async function openBase(sidecar: Sidecar, commit: string): Promise<Base> {
  const { checkout } = sidecar;
  const blobs = new BlobReader(sidecar);
  const reading = commit === NO_COMMIT ? Promise.resolve<Tree>(new Map()) : readTree(sidecar, commit);
  const making = reading.then((files) => new Filters(sidecar, files, blobs));
  // Without filters, the two trees are read at once.
  const git = checkout.filters.size > 0 ? await (await making).workingTreeGit() : checkout.git;
  const [tree, filters, now] = await Promise.all([reading, making, readWorkingTree(git)]);
  await hashEdited(git, tree, now);
  const found = await findDifferences(sidecar, tree, now);
  const changed = [...found.added.keys(), ...found.modified, ...found.renamed.keys()];
  let unchangedFolders: Set<string> | undefined;
  return {
    commit,
    store: new CommitStore(sidecar, tree, found.unchanged, blobs, filters),
    links: [...tree, ...now].flatMap(([path, { mode }]) => (mode === LINK ? checkout.locationOf(path) : [])),
    submodules: found.submodules.map(checkout.locationOf),
    filtered: () => [...filters.filtered].map(checkout.locationOf),
    changes: listChanges(checkout, found),
    absent: changed
      .filter((path) => now.get(path)?.isSkipped)
      .map(checkout.locationOf)
      .filter((location) => !existsSync(location)),
    isUnchanged(location) {
      const path = checkout.pathOf(location);
      if (path === undefined) return false;
      if (now.has(path) && now.get(path)?.mode !== LINK) return found.unchanged.has(path);
      // A file behind a link is as old as its target only if every link still leads where it did.
      const target = found.linksChanged ? path : targetOf(checkout, location);
      if (target === undefined) return false;
      unchangedFolders ??= foldersOfOnly(found.unchanged, [...tree.keys(), ...now.keys()]);
      return unchangedFolders.has(target) || (!found.linksChanged && found.unchanged.has(target));
    },
  };
}

function listChanges({ locationOf }: Checkout, { added, modified, deleted, renamed }: Differences): FileChange[] {
  const plain = (kind: "added" | "modified" | "deleted", paths: Iterable<string>): FileChange[] =>
    Array.from(paths, (path) => ({ kind, location: locationOf(path) }));
  return [
    ...plain("added", added.keys()),
    ...plain("modified", modified),
    ...plain("deleted", deleted.keys()),
    ...Array.from(
      renamed,
      ([to, from]): FileChange => ({ kind: "renamed", location: locationOf(to), from: locationOf(from) }),
    ),
  ].sort((a, b) => (a.location < b.location ? -1 : 1));
}

/** The folders that hold some of `chosen`, and none of the other `paths`. */
function foldersOfOnly(chosen: Set<string>, paths: string[]): Set<string> {
  const above = (files: Iterable<string>): Set<string> => {
    const folders = new Set<string>();
    for (const file of files) {
      for (let folder = parentOf(file); !folders.has(folder); folder = parentOf(folder)) folders.add(folder);
    }
    return folders;
  };
  const mixed = above(paths.filter((path) => !chosen.has(path)));
  return new Set([...above(chosen)].filter((folder) => !mixed.has(folder)));
}

function targetOf(checkout: Checkout, location: string): string | undefined {
  try {
    return checkout.pathOf(realpathSync(location));
  } catch {
    return undefined;
  }
}
