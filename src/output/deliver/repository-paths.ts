import { existsSync } from "node:fs";
import { isInside, isUri, locate, pathFrom } from "../../storage/locations.js";
import { gitRootOf } from "../../storage/workspace.js";
import type { Context } from "../../support/context.js";

/** Turns a report's path into the file's path from the top of the repository; nothing for what lies elsewhere. */
export function repositoryPaths({ cwd, env }: Context): (path: string) => string | undefined {
  // A job may check the repository out into a subfolder of its workspace.
  const root = locate(gitRootOf(cwd) ?? (env.GITHUB_WORKSPACE || cwd));
  return (path) => {
    if (isUri(path)) return undefined;
    const whole = locate(cwd, path);
    const file = whole.replace(/#[^/]*$/, "");
    const location = file !== whole && !existsSync(whole) && existsSync(file) ? file : whole;
    return isInside(location, root) ? pathFrom(root, location) : undefined;
  };
}
