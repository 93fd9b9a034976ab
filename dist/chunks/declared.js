"use strict";
let node_fs = require("node:fs");
const require_core = require("./core.js");
const require_changed_files = require("./changed-files.js");
// src/contract/declared/index.ts
const DESCRIPTORS = [
	"datapackage.json",
	"datapackage.yaml",
	"datapackage.yml"
];
const MOST_TOP_FOLDERS = 200;
async function checkDeclared(base, builder, run, scope) {
	const root = require_core.locate(require_core.gitRootOf(run.context.cwd) ?? run.context.cwd);
	const changed = require_changed_files.locationsIn(base).filter(require_core.isWorthALook);
	if (changed.length === 0 || run.settings.text.headerOnly) return;
	const folders = [...require_core.withFolders(changed.map(require_core.parentOf))].filter((folder) => folder === root || require_core.isInside(folder, root));
	const descriptors = folders.flatMap((folder) => DESCRIPTORS.map((name) => `${folder}/${name}`).find(node_fs.existsSync) ?? []);
	const beside = (0, node_fs.readdirSync)(root, { withFileTypes: true }).filter((entry) => entry.isDirectory()).slice(0, MOST_TOP_FOLDERS).map(({ name }) => `${root}/${name}`);
	const hasDbt = [...folders, ...beside].some((folder) => (0, node_fs.existsSync)(`${folder}/dbt_project.yml`));
	if (descriptors.length > 0 || hasDbt) await (await Promise.resolve().then(() => require("./route.js"))).checkDeclarations({
		base,
		root,
		descriptors,
		hasDbt
	}, builder, run, scope);
}
exports.checkDeclared = checkDeclared;
