import type { Store } from "./store.js";

/** How a file differs between the base and the working tree. Locations are absolute, as in any local `Entry`. */
export type FileChange =
  { kind: "added" | "modified" | "deleted"; location: string } | { kind: "renamed"; location: string; from: string };

/** The commit that a change is compared with. */
export interface Base {
  commit: string;
  /** The base's files, at the locations they would have in the working tree. */
  store: Store;
  /** Committed, staged and unstaged changes, and untracked files that git does not ignore. */
  changes: FileChange[];
  /** The submodules that were added, removed or moved to another commit. The base knows nothing of their files. */
  submodules: string[];
  /** The symbolic links of either side. Git lists no change for a file behind one. */
  links: string[];
  /** The files read so far that went through a filter program, which may have decrypted them. */
  filtered(): string[];
  /** The new and changed files that a sparse checkout leaves off the disk. */
  absent: string[];
  /** The working tree's files that git tracks or does not ignore, by their paths from `root`, if that is its top. */
  workingFiles(root: string): string[] | undefined;
  /** Is this a tracked file with the very content it has on the base, or a folder of such files? */
  isUnchanged(location: string): boolean;
}
