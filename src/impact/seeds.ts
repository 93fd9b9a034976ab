import { pathFrom } from "../storage/locations.js";
import { baseName } from "../support/paths.js";
import type { WorkingTree } from "./sources.js";

/** Those of the files that are seeds of a dbt project. */
export async function seedsAmong<File extends { entry: { location: string } }>(
  files: File[],
  code: WorkingTree,
): Promise<File[]> {
  if (!code.files.some((file) => baseName(file) === "dbt_project.yml")) return [];
  const [{ projectsOf }, { codebaseOf }] = await Promise.all([import("./dbt/project.js"), import("./codebase.js")]);
  const packages = projectsOf(codebaseOf(code, [])).flatMap((project) => project.packages);
  const folders = packages.flatMap((each) => each.folders.seeds);
  return files.filter(({ entry }) => folders.some((folder) => pathFrom(code.root, entry.location).startsWith(folder)));
}
