import { isInside, isUri, locate, pathFrom } from "../storage/locations.js";
import { type Context, githubServer } from "../support/context.js";
import { gitIn, type WorkingTree } from "./sources.js";

/** Between paths from the working directory and paths from the repository's root. */
export function pathsIn({ root }: WorkingTree, { cwd }: Context) {
  return {
    shown: (file: string): string => pathFrom(locate(cwd), locate(root, file)),
    inRepository(path: string): string | undefined {
      if (isUri(path)) return path;
      return isInside(locate(cwd, path), root) ? pathFrom(root, locate(cwd, path)) : undefined;
    },
  };
}

/** The working directory's address on GitHub, at the commit that is checked out. */
export async function urlOf(code: WorkingTree, { cwd, env }: Context): Promise<string | undefined> {
  const head = env.GITHUB_REPOSITORY && (await code.head());
  if (!head) return undefined;
  const folders = pathFrom(code.root, locate(cwd)).split("/").filter(Boolean).map(encodeURIComponent);
  return [githubServer(env), env.GITHUB_REPOSITORY, "blob", head, ...folders, ""].join("/");
}

/** Those of the paths that git ignores. */
export async function ignoredAmong(paths: string[], { root }: WorkingTree, context: Context): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const git = await gitIn(root, context);
  const input = paths.map((path) => `./${path}\0`).join("");
  // It fails where there are none.
  const listed = await git.run(["check-ignore", "--no-index", "-z", "--stdin"], input).catch(() => "");
  return new Set(listed.split("\0").map((path) => path.slice(2)));
}
