import { obtain } from "../support/collections.js";
import type { Glob } from "../support/glob.js";
import { baseName, parentOf } from "../support/paths.js";
import { isUri } from "./locations.js";
import type { Entry, Listing, Store } from "./store.js";

/** Past this many subfolders, one listing of all that is below takes fewer requests than one for each. */
const MOST_SEPARATE_LISTINGS = 16;

/** One store's folders, each listed once however many patterns pass through it. */
export class Folders {
  private readonly listings = new Map<string, Promise<Listing>>();

  constructor(readonly store: Store) {}

  list(folder: string, startsWith = ""): Promise<Listing> {
    const key = startsWith !== "" && isUri(folder) && !this.listings.has(folder) ? `${folder}\0${startsWith}` : folder;
    return obtain(this.listings, key, () => this.store.list(folder, { deep: false, startsWith }));
  }

  /** Learns all of `subfolders`, and what is below them, from one listing by prefix. */
  async listBelow(folder: string, subfolders: string[], startsWith: string): Promise<void> {
    if (!isUri(folder) || subfolders.filter((name) => !this.listings.has(name)).length <= MOST_SEPARATE_LISTINGS)
      return;
    const found = new Map<string, Listing>();
    const listingOf = (location: string): Listing =>
      obtain(found, location, () => {
        if (parentOf(location).length > folder.length) listingOf(parentOf(location)).folders.push(location);
        return { files: [], folders: [] };
      });
    const { files } = await this.store.list(folder, { deep: true, startsWith });
    for (const entry of files) listingOf(parentOf(entry.location)).files.push(entry);
    found.delete(folder);
    for (const [location, listing] of found) this.listings.set(location, Promise.resolve(listing));
  }
}

export interface Visitor {
  /** How many levels of subfolders to enter. */
  depth: number;
  /** Neither reported nor entered. */
  skips(name: string, location: string, isFolder: boolean): boolean;
  /** True keeps the walk out of a folder, as the visitor has dealt with all of it. */
  takes(folder: string, listing: Listing): Promise<boolean>;
  file(entry: Entry): void;
  tooDeep(folder: string): void;
  failed(folder: string, error: unknown): void;
}

/** Shows the visitor every file that the pattern matches, in no particular order. */
export async function walk(folders: Folders, glob: Glob, visitor: Visitor): Promise<void> {
  const visit = async (folder: string, depth: number, startsWith: string): Promise<void> => {
    try {
      const listing = await folders.list(folder, startsWith);
      if (await visitor.takes(folder, listing)) return;
      const start = `${folder}/${startsWith}`;
      const isWanted = (location: string, isFolder = false): boolean =>
        !visitor.skips(baseName(location), location, isFolder);
      for (const entry of listing.files) {
        const { location, problem } = entry;
        if (startsWith !== "" && !location.startsWith(start)) continue;
        // A broken link may have been a folder.
        if ((glob.matches(location) || (problem && glob.mayMatchIn(location))) && isWanted(location))
          visitor.file(entry);
      }
      const subfolders = listing.folders.filter(
        (name) => name.startsWith(start) && glob.mayMatchIn(name) && isWanted(name, true),
      );
      if (depth >= visitor.depth) {
        // A folder that is one table counts as a file of this level.
        const mayLook = !isUri(folder) || subfolders.length <= MOST_SEPARATE_LISTINGS;
        for (const subfolder of subfolders) {
          const inside = mayLook && (await folders.list(subfolder).catch(() => undefined));
          if (!inside || !(await visitor.takes(subfolder, inside))) visitor.tooDeep(subfolder);
        }
        return;
      }
      await folders.listBelow(folder, subfolders, startsWith);
      await Promise.all(subfolders.map((subfolder) => visit(subfolder, depth + 1, "")));
    } catch (error) {
      visitor.failed(folder, error);
    }
  };
  await visit(glob.root, 0, glob.startsWith);
}
