import { type Dirent, lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, orElse, StorageError } from "../support/errors.js";
import { isGarbled, learnNames, onDisk, realPathOf } from "./local-names.js";
import { diskError, LocalSource, versionOf } from "./local-source.js";
import { isInside } from "./locations.js";
import type { Entry, Fence, Listing, Store } from "./store.js";

const BROKEN_LINK = "It is a symbolic link to something that does not exist. Remove the link, or point it at the data.";
const LOOP = "It is a symbolic link to a folder that holds it, which makes a loop. Remove the link, or exclude it.";
const NOT_A_FILE = "It is a pipe or a device, not a file. Save its content to a file first.";

const isAbsent = (error: unknown): boolean => codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";

/** What is at the end of any links: its facts, the reason that they cannot be had, or nothing if nothing is there. */
function inspect(location: string, fence?: Fence): Stats | string | undefined {
  try {
    const refusal = fence?.(realPathOf(location));
    return refusal ?? statSync(onDisk(location));
  } catch (error) {
    if (!isAbsent(error)) return diskError(error).message;
    return codeOf(error) === "ENOENT" && isLink(location) ? BROKEN_LINK : fence?.(location);
  }
}

function isLink(location: string): boolean {
  return orElse(() => lstatSync(onDisk(location)).isSymbolicLink(), false);
}

/** Following the link leads back to a folder on the way to it. */
function isLoop(link: string): boolean {
  const target = realPathOf(link);
  for (let folder = dirname(link); ; folder = dirname(folder)) {
    if (isInside(realPathOf(folder), target)) return true;
    if (folder === dirname(folder)) return false;
  }
}

function list(folder: string, fence?: Fence): Listing {
  const listing: Listing = { files: [], folders: [] };
  let names: Dirent[];
  try {
    names = readdirSync(isGarbled(folder) ? onDisk(folder) : `${folder}/`, { withFileTypes: true });
    if (names.some(({ name }) => isGarbled(name))) learnNames(folder);
  } catch (error) {
    if (isAbsent(error)) return listing;
    throw diskError(error);
  }
  for (const item of names) {
    const location = `${folder}/${item.name}`;
    const found = item.isFile() || item.isDirectory() ? item : inspect(location, fence);
    if (typeof found === "string") listing.files.push({ location, problem: found });
    else if (found?.isFile()) listing.files.push({ location });
    else if (!found?.isDirectory()) continue;
    else if (item.isSymbolicLink() && isLoop(location)) listing.files.push({ location, problem: LOOP });
    else listing.folders.push(location);
  }
  return listing;
}

function stat(location: string, fence?: Fence): Entry | undefined {
  const found = inspect(location, fence);
  if (typeof found === "string") return { location, problem: found };
  if (!found || found.isDirectory()) return undefined;
  if (!found.isFile()) return { location, problem: NOT_A_FILE };
  return { location, size: found.size, version: versionOf(found), modified: found.mtimeMs };
}

/** This machine's disk. A listing checks only links against the fence: `stat` the folder that a search starts from. */
export function localStore(fence?: Fence): Store {
  return {
    concurrency: 1,
    list: async (folder) => list(folder, fence),
    stat: async (location) => stat(location, fence),
    open({ location, version, problem }) {
      if (problem) throw new StorageError(problem);
      return new LocalSource(location, version, fence);
    },
    writer: async () => (await import("./local-writer.js")).localWriter,
  };
}
