"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_programs = require("./programs.js");
// src/storage/git/git.ts
var git_exports = require_rolldown_runtime.__exportAll({ Git: () => Git });
const NO_COMMIT = "0".repeat(40);
var GitError = class extends require_core.StorageError {
	said;
	constructor(command, stderr) {
		const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() && !/^(warning|hint):/.test(line));
		const said = require_core.shorten(require_core.redact(lines.map((line) => line.replace(/^(fatal|error): /, "").trim()).join(" ")), 400);
		super(`git ${command} failed (${said}). Check that git works in this folder.`);
		this.said = said;
	}
};
var Git = class Git {
	cwd;
	env;
	constructor(cwd, env) {
		this.cwd = cwd;
		this.env = env;
	}
	static in(cwd, env, trusted = []) {
		const git = new Git(cwd, env);
		if (!env.GITHUB_WORKSPACE || env.GIT_DIR) return git;
		const root = require_core.gitRootOf(realPath(cwd));
		return root && [env.GITHUB_WORKSPACE, ...trusted].some((folder) => require_core.isInside(root, realPath(folder))) ? git.withEnv({
			GIT_DIR: (0, node_path.join)(root, ".git"),
			GIT_WORK_TREE: root
		}) : git;
	}
	at(folder) {
		return new Git(folder, this.env);
	}
	withEnv(env) {
		return new Git(this.cwd, {
			...this.env,
			...env
		});
	}
	withSettings(settings) {
		const first = Number(this.env.GIT_CONFIG_COUNT) || 0;
		const variables = settings.flatMap(([key, value], index) => [[`GIT_CONFIG_KEY_${first + index}`, key], [`GIT_CONFIG_VALUE_${first + index}`, value]]);
		return this.withEnv({
			...Object.fromEntries(variables),
			GIT_CONFIG_COUNT: String(first + settings.length)
		});
	}
	start(args) {
		const git = require_programs.findProgram("git", this.env);
		if (!git || git.options.shell) throw cannotStart("it is not on the PATH");
		const child = (0, node_child_process.spawn)(git.command, args, {
			...git.options,
			cwd: this.cwd
		});
		child.stdin.on("error", () => {});
		return child;
	}
	async stream(args, take, input = "") {
		const child = this.start(args);
		let stderr = "";
		child.stderr.setEncoding("utf8").on("data", (text) => {
			stderr += text;
		});
		child.stdin.end(input);
		return new Promise((resolve, reject) => {
			child.stdout.on("data", (bytes) => {
				try {
					take(bytes);
				} catch (error) {
					child.kill();
					reject(error);
				}
			});
			child.on("error", (error) => reject(cannotStart(require_core.messageOf(error))));
			child.on("close", (code) => code === 0 ? resolve() : reject(new GitError(args[0], stderr)));
		});
	}
	async run(args, input = "") {
		const parts = [];
		await this.stream(args, (bytes) => parts.push(bytes), input);
		return Buffer.concat(parts).toString().replace(/\n$/, "");
	}
	async ask(args) {
		try {
			return await this.run(args);
		} catch (error) {
			if (error instanceof GitError) return void 0;
			throw error;
		}
	}
	async records(args) {
		return (await this.run(args)).split("\0").slice(0, -1);
	}
	commitOf(revision) {
		return this.ask([
			"rev-parse",
			"--quiet",
			"--verify",
			"--end-of-options",
			`${revision}^{commit}`
		]);
	}
};
function realPath(folder) {
	try {
		return (0, node_fs.realpathSync)(folder);
	} catch {
		return folder;
	}
}
function cannotStart(cause) {
	return new require_core.StorageError(`git could not be started: ${cause}. Install git 2.31 or newer before the checkout.`);
}
exports.Git = Git;
exports.GitError = GitError;
exports.NO_COMMIT = NO_COMMIT;
Object.defineProperty(exports, "git_exports", {
	enumerable: true,
	get: function() {
		return git_exports;
	}
});
