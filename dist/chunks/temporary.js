"use strict";
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
// src/support/temporary.ts
function temporaryFile(parent = (0, node_os.tmpdir)()) {
	const path = (0, node_path.join)(parent, `driftgate-${crypto.randomUUID()}`);
	const file = (0, node_fs.openSync)(path, "wx+", 384);
	(0, node_fs.unlinkSync)(path);
	return file;
}
function removeOnDeath(folder) {
	const shell = (0, node_child_process.spawn)("/bin/sh", [
		"-c",
		"read -r _; rm -rf -- \"$0\"",
		folder
	], {
		cwd: "/",
		env: {},
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		],
		detached: true
	});
	shell.on("error", () => {}).unref();
	return shell;
}
var TemporaryFolder = class {
	path;
	watcher;
	constructor(name, { RUNNER_TEMP, TMPDIR }) {
		this.path = (0, node_fs.realpathSync)((0, node_fs.mkdtempSync)((0, node_path.join)(RUNNER_TEMP || TMPDIR || (0, node_os.tmpdir)(), `driftgate-${name}-`)));
		if (!RUNNER_TEMP && process.platform !== "win32") this.watcher = removeOnDeath(this.path);
	}
	remove() {
		try {
			(0, node_fs.rmSync)(this.path, {
				recursive: true,
				force: true,
				maxRetries: 3
			});
		} catch {}
		this.watcher?.kill();
	}
};
exports.TemporaryFolder = TemporaryFolder;
exports.temporaryFile = temporaryFile;
