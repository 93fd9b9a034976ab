// Whether a change lies near any other tool's declarations. A repository without them loads no more than this.

import { existsSync, readdirSync } from "node:fs";
import { isWorthALook } from "../../formats/names.js";
import type { ReportBuilder } from "../../gate/engine/report-builder.js";
import type { Run } from "../../gate/engine/run.js";
import { locationsIn } from "../../gate/plan/changed-files.js";
import type { Base } from "../../storage/base.js";
import { isInside, locate } from "../../storage/locations.js";
import { gitRootOf } from "../../storage/workspace.js";
import { parentOf, withFolders } from "../../support/paths.js";
import type { DeclaredScope } from "./route.js";

const DESCRIPTORS = ["datapackage.json", "datapackage.yaml", "datapackage.yml"];
const MOST_TOP_FOLDERS = 200;

export async function checkDeclared(base: Base, builder: ReportBuilder, run: Run, scope: DeclaredScope): Promise<void> {
  const root = locate(gitRootOf(run.context.cwd) ?? run.context.cwd);
  const changed = locationsIn(base).filter(isWorthALook);
  if (changed.length === 0 || run.settings.text.headerOnly) return;
  const above = withFolders(changed.map(parentOf));
  const folders = [...above].filter((folder) => folder === root || isInside(folder, root));
  // A package's files lie below its descriptor. A project's seeds may lie beside its folder, as `../data`.
  const descriptors = folders.flatMap(
    (folder) => DESCRIPTORS.map((name) => `${folder}/${name}`).find(existsSync) ?? [],
  );
  const top = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const beside = top.slice(0, MOST_TOP_FOLDERS).map(({ name }) => `${root}/${name}`);
  const hasDbt = [...folders, ...beside].some((folder) => existsSync(`${folder}/dbt_project.yml`));
  if (descriptors.length > 0 || hasDbt)
    await (await import("./route.js")).checkDeclarations({ base, root, descriptors, hasDbt }, builder, run, scope);
}
