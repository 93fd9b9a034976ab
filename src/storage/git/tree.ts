import { posix } from "node:path";
import { obtain } from "../../support/collections.js";
import { baseName, folderPrefix, parentOf } from "../../support/paths.js";
import type { Sidecar } from "./sidecar.js";

export const LINK = "120000";
export const SUBMODULE = "160000";
export const MODE_LENGTH = 6;

export interface TreeFile {
  mode: string;
  id: string;
  /** Outside a sparse checkout. */
  isSkipped?: boolean;
}

/** Files by their path from the top of the repository. */
export type TreeFiles = Map<string, TreeFile>;

/**
 * A commit's files. A change touches few of what may be a million, so git's listing stays one string, and a folder's
 * records are parsed when it is first asked about.
 */
export class Tree {
  /** Where each record starts, and where the last ends. A record is `MODE TYPE ID\tPATH\0`. */
  readonly #starts = [0];
  readonly #folders = new Map<string, { records: number[]; subfolders: string[]; byName?: Map<string, number> }>();

  constructor(private readonly listing: string) {
    let [prefix, records] = ["", this.#folder("").records];
    for (let start = 0, end = listing.indexOf("\0"); end >= 0; end = listing.indexOf("\0", start)) {
      const path = listing.slice(listing.indexOf("\t", start) + 1, end);
      if (!path.startsWith(prefix) || path.includes("/", prefix.length)) {
        prefix = folderPrefix(path);
        records = this.#folder(prefix.slice(0, -1)).records;
      }
      records.push(this.size);
      start = end + 1;
      this.#starts.push(start);
    }
  }

  #folder(path: string) {
    return obtain(this.#folders, path, () => {
      if (path !== "") this.#folder(parentOf(path)).subfolders.push(posix.basename(path));
      return { records: [], subfolders: [] };
    });
  }

  get size(): number {
    return this.#starts.length - 1;
  }

  pathAt(index: number): string {
    const { listing } = this;
    return listing.slice(listing.indexOf("\t", this.#starts[index]) + 1, (this.#starts[index + 1] ?? 1) - 1);
  }

  fileAt(index: number): TreeFile {
    const { listing } = this;
    const start = this.#starts[index] ?? 0;
    const id = listing.slice(listing.indexOf(" ", start + MODE_LENGTH + 1) + 1, listing.indexOf("\t", start));
    return { mode: listing.slice(start, start + MODE_LENGTH), id };
  }

  indexOf(path: string): number | undefined {
    return this.#filesIn(parentOf(path))?.get(baseName(path));
  }

  #filesIn(path: string): Map<string, number> | undefined {
    const folder = this.#folders.get(path);
    if (folder) folder.byName ??= new Map(folder.records.map((index) => [posix.basename(this.pathAt(index)), index]));
    return folder?.byName;
  }

  get(path: string): TreeFile | undefined {
    const index = this.indexOf(path);
    return index === undefined ? undefined : this.fileAt(index);
  }

  hasFolder(path: string): boolean {
    return this.#folders.has(path);
  }

  /** The indexes of a folder's files, and the names of its subfolders. */
  contentsOf(folder: string): { records: readonly number[]; subfolders: readonly string[] } {
    return this.#folders.get(folder) ?? { records: [], subfolders: [] };
  }

  paths(isWanted: (path: string) => boolean): string[] {
    const wanted: string[] = [];
    for (let index = 0; index < this.size; index++) if (isWanted(this.pathAt(index))) wanted.push(this.pathAt(index));
    return wanted;
  }

  links(): string[] {
    const links: string[] = [];
    for (const [index, start] of this.#starts.entries())
      if (this.listing.startsWith(LINK, start)) links.push(this.pathAt(index));
    return links;
  }
}

export async function readTree(sidecar: Sidecar, commit: string): Promise<Tree> {
  const args = ["ls-tree", "-r", "-z", "--full-tree", commit];
  // Only a clone made without trees has to go online here.
  return new Tree(await sidecar.git.run(args).catch(() => sidecar.online((git) => git.run(args))));
}

export const extensionOf = (path: string): string => posix.extname(path).toLowerCase();
