import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { isInside, slashed } from "./locations.js";
import type { Fence } from "./store.js";

const SECRETS = /(^|\/)(\.git(\/|$)|gha-creds-[^/]*\.json$)/i;

export function gitRootOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : gitRootOf(dirname(folder));
}

/** A contract comes from a pull request, so it may reach only into these folders, and not the credentials in them. */
export function fenceAround(folders: string[]): Fence {
  const allowed = folders.flatMap((folder) => (existsSync(folder) ? [folder, realpathSync(folder)] : []));
  return (location) => {
    if (SECRETS.test(slashed(location))) return "It may hold credentials, so it is never read. Name the data files.";
    if (allowed.some((folder) => isInside(location, folder))) return undefined;
    return "It lies outside the workspace, where a contract may not reach. Move it inside, or set `workspace` to a folder that holds it.";
  };
}
