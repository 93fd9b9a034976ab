"use strict";
const require_core = require("./core.js");
const require_sources = require("./sources.js");
// src/impact/repository.ts
function pathsIn({ root }, { cwd }) {
	return {
		shown: (file) => require_core.pathFrom(require_core.locate(cwd), require_core.locate(root, file)),
		inRepository(path) {
			if (require_core.isUri(path)) return path;
			return require_core.isInside(require_core.locate(cwd, path), root) ? require_core.pathFrom(root, require_core.locate(cwd, path)) : void 0;
		}
	};
}
async function urlOf(code, { cwd, env }) {
	const head = env.GITHUB_REPOSITORY && await code.head();
	if (!head) return void 0;
	const folders = require_core.pathFrom(code.root, require_core.locate(cwd)).split("/").filter(Boolean).map(encodeURIComponent);
	return [
		require_core.githubServer(env),
		env.GITHUB_REPOSITORY,
		"blob",
		head,
		...folders,
		""
	].join("/");
}
async function ignoredAmong(paths, { root }, context) {
	if (paths.length === 0) return new Set();
	const git = await require_sources.gitIn(root, context);
	const input = paths.map((path) => `./${path}\0`).join("");
	const listed = await git.run([
		"check-ignore",
		"--no-index",
		"-z",
		"--stdin"
	], input).catch(() => "");
	return new Set(listed.split("\0").map((path) => path.slice(2)));
}
exports.ignoredAmong = ignoredAmong;
exports.pathsIn = pathsIn;
exports.urlOf = urlOf;
