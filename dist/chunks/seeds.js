"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
// src/impact/seeds.ts
var seeds_exports = require_rolldown_runtime.__exportAll({ seedsAmong: () => seedsAmong });
async function seedsAmong(files, code) {
	if (!code.files.some((file) => require_core.baseName(file) === "dbt_project.yml")) return [];
	const [{ projectsOf }, { codebaseOf }] = await Promise.all([Promise.resolve().then(() => require("./project.js")), Promise.resolve().then(() => require("./codebase.js")).then((n) => n.codebase_exports)]);
	const folders = projectsOf(codebaseOf(code, [])).flatMap((project) => project.packages).flatMap((each) => each.folders.seeds);
	return files.filter(({ entry }) => folders.some((folder) => require_core.pathFrom(code.root, entry.location).startsWith(folder)));
}
exports.seedsAmong = seedsAmong;
Object.defineProperty(exports, "seeds_exports", {
	enumerable: true,
	get: function() {
		return seeds_exports;
	}
});
