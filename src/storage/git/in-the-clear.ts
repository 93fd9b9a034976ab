import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { foldersAbove } from "../../support/paths.js";
import { gitRootOf } from "../workspace.js";
import type { Checkout } from "./checkout.js";
import { withoutFilters } from "./filters.js";

const STATUS = ["--porcelain", "--no-renames", "--untracked-files=normal", "--ignored=matching", "--ignore-submodules"];
/** Whoever can read a repository can read its files in Git LFS. Any other filter may decrypt. */
const UNFILTERED = /^(unspecified|unset|lfs)$/;
/** With more paths than this, git is asked about the whole tree. Windows limits a command line to 32 KB. */
const MOST_NAMED = 50;

/** The file itself, or a folder's files. Nothing for a folder that holds a link, which may lead anywhere. */
function filesAt(location: string): string[] | undefined {
  if (!statSync(location).isDirectory()) return [location];
  const entries = readdirSync(location, { recursive: true, withFileTypes: true });
  if (entries.some((entry) => entry.isSymbolicLink())) return undefined;
  return entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
}

/**
 * Those of the files and folders that the checked-out commit holds just as they are on the disk, so that all who can read
 * the repository can read them.
 */
export async function heldInTheClear(checkout: Checkout, locations: string[]): Promise<string[]> {
  const git = withoutFilters(checkout.git, checkout.filters.keys());
  const root = realpathSync.native(git.cwd);
  const candidates = locations.filter(existsSync).flatMap((location) => {
    const target = realpathSync.native(location);
    const path = checkout.pathOf(target);
    // A submodule may have other readers.
    const files = path !== undefined && gitRootOf(target) === root && filesAt(target);
    return files ? { location, path, files: files.map((file) => checkout.pathOf(file)) } : [];
  });
  if (candidates.length === 0) return [];
  const named = candidates.length > MOST_NAMED ? [] : candidates.map(({ path }) => `:(literal)${path || "."}`);
  const asked = candidates.flatMap(({ files }) => files.map((file) => `${file}\0`)).join("");
  const [status, attributes] = await Promise.all([
    git.records(["status", "-z", ...STATUS, "--", ...named]),
    git.run(["check-attr", "-z", "--stdin", "filter"], asked),
  ]);
  const filtered = [...attributes.matchAll(/([^\0]*)\0filter\0([^\0]*)\0/g)].flatMap(([, path = "", name = ""]) =>
    UNFILTERED.test(name) ? [] : path,
  );
  const others = new Set([...status.map((record) => record.slice(3).replace(/\/$/, "")), ...filtered]);
  const mixedFolders = new Set([...others].flatMap(foldersAbove));
  return candidates
    .filter(({ path }) => !mixedFolders.has(path) && ![path, ...foldersAbove(path)].some((each) => others.has(each)))
    .map(({ location }) => location);
}
