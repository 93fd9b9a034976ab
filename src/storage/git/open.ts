import { existsSync, lstatSync, realpathSync } from "node:fs";
import { orElse } from "../../support/errors.js";
import { foldersAbove } from "../../support/paths.js";
import type { Base, FileChange } from "../base.js";
import { BlobReader } from "./blobs.js";
import { type Differences, editsSince, filesIn, findDifferences, hashEdited, listWorkingTree } from "./changes.js";
import type { Checkout } from "./checkout.js";
import { Filters } from "./filters.js";
import { NO_COMMIT } from "./git.js";
import type { Sidecar } from "./sidecar.js";
import { CommitStore } from "./store.js";
import { LINK, readTree, Tree } from "./tree.js";

export async function openBase(sidecar: Sidecar, commit: string): Promise<Base> {
  const { checkout } = sidecar;
  const blobs = new BlobReader(sidecar);
  const reading = commit === NO_COMMIT ? Promise.resolve(new Tree("")) : readTree(sidecar, commit);
  const making = reading.then((files) => new Filters(sidecar, files, blobs));
  // Without filters, the two trees are read at once.
  const git = checkout.filters.size > 0 ? await (await making).workingTreeGit() : checkout.git;
  const [tree, filters, listing] = await Promise.all([reading, making, listWorkingTree(git)]);
  const now = editsSince(tree, listing);
  await hashEdited(git, tree, now);
  const found = await findDifferences(sidecar, tree, now);
  const changed = [...found.added.keys(), ...found.modified, ...found.renamed.keys()];
  const isSame = (path: string): boolean => !found.touched.has(path) && tree.get(path) !== undefined;
  // Git gives no mode for a file that is not staged yet.
  const isLink = (path: string) =>
    now.get(path)?.mode === LINK || orElse(() => lstatSync(checkout.locationOf(path)).isSymbolicLink());
  let touchedFolders: Set<string> | undefined;
  return {
    commit,
    store: new CommitStore(sidecar, tree, found.touched, blobs, filters),
    links: [...tree.links(), ...changed.filter(isLink)].map(checkout.locationOf),
    submodules: found.submodules.map(checkout.locationOf),
    filtered: () => [...filters.filtered].map(checkout.locationOf),
    workingFiles: (root) => (checkout.pathOf(root) === "" ? filesIn(listing) : undefined),
    changes: listChanges(checkout, found),
    absent: changed
      .filter((path) => now.get(path)?.isSkipped)
      .map(checkout.locationOf)
      .filter((location) => !existsSync(location)),
    isUnchanged(location) {
      const path = checkout.pathOf(location);
      if (path === undefined) return false;
      const file = now.has(path) ? now.get(path) : tree.get(path);
      if (file && file.mode !== LINK) return isSame(path);
      // A file behind a link is as old as its target only if every link still leads where it did.
      const target = found.linksChanged ? path : orElse(() => checkout.pathOf(realpathSync(location)));
      if (target === undefined) return false;
      touchedFolders ??= new Set(Array.from(found.touched).flatMap(foldersAbove));
      return (tree.hasFolder(target) && !touchedFolders.has(target)) || (!found.linksChanged && isSame(target));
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
    ...[...renamed].map(([to, from]) => ({
      kind: "renamed" as const,
      location: locationOf(to),
      from: locationOf(from),
    })),
  ].sort((a, b) => (a.location < b.location ? -1 : 1));
}
