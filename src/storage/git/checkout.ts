import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { Environment } from "../../support/context.js";
import { StorageError } from "../../support/errors.js";
import { slashed } from "../locations.js";
import { Git, GitError, NO_COMMIT } from "./git.js";

/** The user's working tree. Nothing here or in this folder's other modules writes to it or to its repository. */
export interface Checkout {
  /** Runs at the top of the working tree. */
  git: Git;
  /** `NO_COMMIT` before the first commit. */
  head: string;
  objectFormat: string;
  gitFolder: string;
  /** The commands of each filter that git is configured with, but Git LFS. */
  filters: Map<string, { clean?: string; smudge?: string; process?: string }>;
  objectsFolder: string;
  shallowFile: string;
  /** Where a path from the top of the repository is on disk, spelled as the working directory is. */
  locationOf(path: string): string;
  /** The reverse; nothing for a location outside the repository. */
  pathOf(location: string): string | undefined;
}

const QUESTIONS = [
  ...["--show-toplevel", "--show-prefix", "--show-cdup", "--show-object-format"],
  ...["--git-path", "objects", "--git-path", "shallow", "--absolute-git-dir"],
];

/** For `trusted`, see `Git.in`. */
export async function openCheckout(cwd: string, env: Environment, trusted: string[] = []): Promise<Checkout> {
  const here = Git.in(cwd, { ...env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0" }, trusted);
  // Each process costs some milliseconds, so one also tells the head, unless there is no commit yet.
  const ask = (...more: string[]) => here.run(["rev-parse", ...QUESTIONS, ...more]);
  const asking = ask("--verify", "HEAD^{commit}").catch(() => ask());
  const [answers, filters] = await Promise.all([asking, filtersOf(here)]).catch((error: unknown) => {
    if (!(error instanceof GitError)) throw error;
    throw new StorageError(`This is no usable git checkout (${error.said}). Run in one: after actions/checkout, say.`);
  });
  const [top = "", prefix = "", up = "", objectFormat = "", objects = "", shallow = "", gitFolder = "", head] =
    answers.split("\n");
  const realCwd = realpathSync(cwd);
  return {
    git: here.at(top),
    head: head ?? NO_COMMIT,
    objectFormat,
    gitFolder,
    filters,
    objectsFolder: resolve(realCwd, objects),
    shallowFile: resolve(realCwd, shallow),
    ...translator(cwd, prefix, resolve(cwd, up), top),
  };
}

async function filtersOf(git: Git): Promise<Checkout["filters"]> {
  const listing = (await git.ask(["config", "-z", "--get-regexp", "^filter\\..*\\.(clean|smudge|process)$"])) ?? "";
  const filters: Checkout["filters"] = new Map();
  for (const [, name = "", key = "", command] of listing.matchAll(/filter\.([^\n]+)\.(\w+)\n([^\0]*)\0/g))
    if (name !== "lfs") filters.set(name, { ...filters.get(name), [key]: command });
  return filters;
}

const asFolder = (path: string): string => slashed(path).replace(/\/?$/, "/");

/** Git resolves symbolic links in the working directory's own path; the rest of the program does not. */
function translator(cwd: string, prefix: string, above: string, top: string): Pick<Checkout, "locationOf" | "pathOf"> {
  const root = asFolder(realpathSync(above) === realpathSync(top) ? above : top);
  const here = asFolder(cwd);
  const mounts = [
    [here, prefix],
    [root, ""],
    [asFolder(top), ""],
  ] as const;
  return {
    locationOf: (path) => (path.startsWith(prefix) ? here + path.slice(prefix.length) : root + path),
    pathOf(location) {
      const folder = asFolder(location);
      const mount = mounts.find(([start]) => folder.startsWith(start));
      return mount && (mount[1] + folder.slice(mount[0].length)).slice(0, -1);
    },
  };
}
