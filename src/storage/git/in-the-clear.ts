import { readdirSync, realpathSync, statSync } from "node:fs";
import { gitRootOf } from "../workspace.js";
import type { Checkout } from "./checkout.js";
import { withoutFilters } from "./filters.js";
import { parentOf } from "./tree.js";

const STATUS = ["--porcelain", "--no-renames", "--untracked-files=normal", "--ignored=matching", "--ignore-submodules"];
/** Whoever can read a repository can read its files in Git LFS. Any other filter may decrypt. */
const FILTERED = ["!filter", "-filter", "filter=lfs"].map((attribute) => `:(exclude,attr:${attribute})`);

/**
 * Tells whether the commit that is checked out holds a file or folder just as it is on the disk, so that all who can
 * read the repository can read it. Nothing for what is not on the disk.
 */
export async function heldInTheClear(checkout: Checkout): Promise<(location: string) => boolean | undefined> {
  const git = withoutFilters(checkout.git, checkout.filters.keys());
  const [status, filtered] = await Promise.all([
    git.records(["status", "-z", ...STATUS]),
    git.records(["ls-files", "-z", "--", ...FILTERED]),
  ]);
  const others = new Set([...status.map((record) => record.slice(3).replace(/\/$/, "")), ...filtered]);
  const mixedFolders = new Set<string>();
  for (const other of others)
    for (let path = other; path !== ""; path = parentOf(path)) mixedFolders.add(parentOf(path));
  const root = realpathSync(git.cwd);

  return (location) => {
    const stats = statSync(location, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const target = realpathSync(location);
    const path = checkout.pathOf(target);
    // A submodule may have other readers.
    if (path === undefined || mixedFolders.has(path) || gitRootOf(target) !== root) return false;
    for (let above = path; above !== ""; above = parentOf(above)) if (others.has(above)) return false;
    return (
      !stats.isDirectory() ||
      !readdirSync(target, { recursive: true, withFileTypes: true }).some((entry) => entry.isSymbolicLink())
    );
  };
}
