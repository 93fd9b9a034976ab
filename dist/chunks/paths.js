"use strict";
let node_path = require("node:path");
const require_core = require("./core.js");
// src/impact/paths.ts
const fileOf = (path) => path.replace(/(\.\w+)#.*$/s, "$1");
const folderOf = (path) => path.slice(0, Math.max(path.lastIndexOf("/"), 0));
function foldersAbove(file) {
	const folder = folderOf(file);
	return folder === "" ? [""] : [folder, ...foldersAbove(folder)];
}
const isOneSeries = (paths) => new Set(paths.map((path) => path.replace(/\d+/g, "0"))).size <= 1;
var PathIndex = class {
	paths;
	found = new Map();
	constructor(paths) {
		this.paths = [...new Set(paths)].sort();
	}
	matching(pattern) {
		return require_core.obtain(this.found, pattern, () => {
			const glob = new require_core.Glob(pattern.replaceAll("\0", "*"));
			const exact = this.startingWith(pattern).filter((path) => path === pattern);
			return exact.length > 0 ? exact : this.startingWith(glob.root).filter((path) => glob.matches(path));
		});
	}
	startingWith(start) {
		let [low, high] = [0, this.paths.length];
		while (low < high) {
			const middle = low + high >>> 1;
			if ((this.paths[middle] ?? "") < start) low = middle + 1;
			else high = middle;
		}
		while (this.paths[high]?.startsWith(start)) high++;
		return this.paths.slice(low, high);
	}
};
function resolverOf(files, targets) {
	const owners = new Map();
	for (const target of targets) for (const path of target.paths) require_core.obtain(owners, fileOf(path), () => []).push([target, path]);
	const wanted = new PathIndex(owners.keys());
	const all = new PathIndex([...files, ...owners.keys()]);
	const present = new Set(files);
	function matchesOf(found, isSure, pattern) {
		const byTarget = new Map();
		for (const [target, path] of found.flatMap((file) => owners.get(file) ?? [])) require_core.obtain(byTarget, target, () => []).push(path);
		const taken = pattern === void 0 || byTarget.size === 0 ? [] : all.matching(pattern);
		return Array.from(byTarget, ([target, paths]) => {
			const other = taken.find((file) => present.has(file) && !owners.get(file)?.some(([owner]) => owner === target));
			return {
				target,
				paths: other ? [...paths, other] : paths,
				certainty: isSure ? "proven" : "possible"
			};
		});
	}
	function isDefinite(pattern) {
		if (!pattern.includes("\0")) return true;
		const found = all.matching(pattern);
		const first = owners.get(found[0] ?? "")?.[0]?.[0];
		return isOneSeries(found) || found.every((file) => owners.get(file)?.some(([target]) => target === first));
	}
	function byItsEnd(path) {
		const parts = path.split("/");
		const name = parts.at(-1) ?? "";
		const isNamed = (part) => /[\p{L}\p{N}]/u.test(part.replace(/\.\w+(\.\w+)?$/, ""));
		const folder = parts.at(-2) ?? "";
		if (isNamed(folder)) {
			const pattern = `**/${folder}/${name}`;
			const found = wanted.matching(pattern);
			if (found.length > 0) return matchesOf(found, path.startsWith("\0") && isOneSeries(all.matching(pattern)), pattern);
		}
		return isNamed(name) ? matchesOf(wanted.matching(`**/${name}`), false, `**/${name}`) : [];
	}
	function resolve(path, from) {
		if (require_core.isUri(path)) {
			const found = wanted.matching(path);
			return found.length > 0 ? matchesOf(found, isDefinite(path)) : byItsEnd(path.replace(/\?.*/s, ""));
		}
		if (path.startsWith("\0") || /^(\/|~|[a-z]:\/)/i.test(path)) return byItsEnd(path);
		const [nearest, ...others] = foldersAbove(from).map((folder) => node_path.posix.join(folder, path)).filter((pattern) => pattern !== "." && all.matching(pattern).length > 0);
		if (nearest === void 0) return byItsEnd(path);
		const matches = matchesOf(wanted.matching(nearest), isDefinite(nearest), nearest);
		return matches.length > 0 ? matches : matchesOf([...new Set(others.flatMap((each) => wanted.matching(each)))], false);
	}
	const known = new Map();
	return (written, from) => {
		const path = written.replaceAll("\\", "/").replace(/^file:\/\//, "").replace(/^s3[an]:/, "s3:").replace(/\/+$/, "").normalize("NFC");
		if (path === "" || path.length > 1024 || path.includes("\n")) return [];
		return require_core.obtain(known, `${folderOf(from)}\n${path}`, () => resolve(path, from));
	};
}
exports.fileOf = fileOf;
exports.foldersAbove = foldersAbove;
exports.resolverOf = resolverOf;
