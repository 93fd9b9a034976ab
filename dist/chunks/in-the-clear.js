"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_git = require("./git.js");
// src/storage/git/in-the-clear.ts
const STATUS = [
	"--porcelain",
	"--no-renames",
	"--untracked-files=normal",
	"--ignored=matching",
	"--ignore-submodules"
];
const UNFILTERED = /^(unspecified|unset|lfs)$/;
const MOST_NAMED = 50;
function filesAt(location) {
	if (!(0, node_fs.statSync)(location).isDirectory()) return [location];
	const entries = (0, node_fs.readdirSync)(location, {
		recursive: true,
		withFileTypes: true
	});
	if (entries.some((entry) => entry.isSymbolicLink())) return void 0;
	return entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => (0, node_path.join)(parentPath, name));
}
async function heldInTheClear(checkout, locations) {
	const git = require_git.withoutFilters(checkout.git, checkout.filters.keys());
	const root = node_fs.realpathSync.native(git.cwd);
	const candidates = locations.filter(node_fs.existsSync).flatMap((location) => {
		const target = node_fs.realpathSync.native(location);
		const path = checkout.pathOf(target);
		const files = path !== void 0 && require_core.gitRootOf(target) === root && filesAt(target);
		return files ? {
			location,
			path,
			files: files.map((file) => checkout.pathOf(file))
		} : [];
	});
	if (candidates.length === 0) return [];
	const named = candidates.length > MOST_NAMED ? [] : candidates.map(({ path }) => `:(literal)${path || "."}`);
	const asked = candidates.flatMap(({ files }) => files.map((file) => `${file}\0`)).join("");
	const [status, attributes] = await Promise.all([git.records([
		"status",
		"-z",
		...STATUS,
		"--",
		...named
	]), git.run([
		"check-attr",
		"-z",
		"--stdin",
		"filter"
	], asked)]);
	const filtered = [...attributes.matchAll(/([^\0]*)\0filter\0([^\0]*)\0/g)].flatMap(([, path = "", name = ""]) => UNFILTERED.test(name) ? [] : path);
	const others = new Set([...status.map((record) => record.slice(3).replace(/\/$/, "")), ...filtered]);
	const mixedFolders = new Set([...others].flatMap(require_core.foldersAbove));
	return candidates.filter(({ path }) => !mixedFolders.has(path) && ![path, ...require_core.foldersAbove(path)].some((each) => others.has(each))).map(({ location }) => location);
}
exports.heldInTheClear = heldInTheClear;
