// Files that are tables of their own, whatever their neighbours are called.

import { existsSync } from "node:fs";
import { locate, pathFrom } from "../../storage/locations.js";
import { gitRootOf } from "../../storage/workspace.js";
import type { Context } from "../../support/context.js";
import { parentOf, withFolders } from "../../support/paths.js";
import type { DataFile } from "../discover/find.js";
import { isInTestFolder } from "../discover/test-paths.js";

async function seedsIn(files: DataFile[], context: Context): Promise<DataFile[]> {
  const tables = files.filter(({ path }) => /\.csv$/i.test(path));
  // Listing the project's files is worth it only below a dbt project.
  const folders = [...withFolders(tables.map(({ entry }) => parentOf(entry.location)))];
  if (!folders.some((folder) => existsSync(`${folder}/dbt_project.yml`))) return [];
  const [{ seedsAmong }, { workingTree }] = await Promise.all([
    import("../../impact/seeds.js"),
    import("../../impact/sources.js"),
  ]);
  return seedsAmong(tables, await workingTree(context));
}

/** A dbt seed always stands alone. So does a fixture, unless it is in a dated or partitioned series. */
export async function standaloneAmong(files: DataFile[], context: Context) {
  const root = locate(gitRootOf(context.cwd) ?? context.cwd);
  const seeds = new Set(await seedsIn(files, context));
  return (file: DataFile, evenInSeries: boolean): boolean =>
    seeds.has(file) || (!evenInSeries && isInTestFolder(pathFrom(root, file.entry.location)));
}
