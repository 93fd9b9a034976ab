"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
let node_util = require("node:util");
const require_core = require("./core.js");
let node_crypto = require("node:crypto");
let node_os = require("node:os");
// src/support/process-mark.ts
function describeMachine() {
	try {
		return `${(0, node_os.hostname)()} ${(0, node_fs.readFileSync)("/proc/sys/kernel/random/boot_id", "utf8")} ${(0, node_fs.readlinkSync)("/proc/self/ns/pid")}`;
	} catch {
		return (0, node_os.hostname)();
	}
}
const MACHINE = require("./digest.js").sha256(describeMachine(), 12);
function newMark() {
	return `${MACHINE}-${process.pid}-${(0, node_crypto.randomUUID)().slice(0, 8)}`;
}
function hasEnded(mark) {
	const [machine, pid] = mark.split("-");
	if (machine !== MACHINE) return false;
	try {
		process.kill(Number(pid), 0);
		return false;
	} catch (error) {
		return require_core.codeOf(error) === "ESRCH";
	}
}
// src/storage/local-writer.ts
var local_writer_exports = require_rolldown_runtime.__exportAll({ localWriter: () => localWriter });
const WORK = ".driftgate-work";
const MOST_SPARE = 256;
const LARGE_CHUNK = 65536;
const ABANDONED_MS = 864e5;
const identityOf = (stats) => `${stats.ino}-${stats.size}-${stats.mtimeMs}`;
const statOf = (path) => (0, node_fs.statSync)(path, { throwIfNoEntry: false });
const flush = (0, node_util.promisify)(node_fs.fsync);
const spare = new Map();
let spareCount = 0;
const localWriter = {
	create: (location, content, draftsIn) => explained("written", () => create(location, content, draftsIn)),
	replace: (entry, content) => explained("replaced", () => replace(entry, content)),
	remove: (entry) => explained("deleted", async () => remove(entry)),
	close() {
		for (const work of [...spare.values()].flat()) removeWorkFolder(work);
		spare.clear();
		spareCount = 0;
	}
};
async function create(location, content, draftsIn = (0, node_path.dirname)(location)) {
	if ((0, node_fs.existsSync)(location)) return false;
	return writeDraft(location, content, draftsIn, (draft) => {
		if (draftsIn !== (0, node_path.dirname)(location)) (0, node_fs.mkdirSync)((0, node_path.dirname)(location), { recursive: true });
		return linked(draft, location);
	});
}
function replace({ location, version }, content) {
	return writeDraft(location, content, (0, node_path.dirname)(location), (draft) => {
		const stats = statOf(location);
		if (!stats || require_core.versionOf(stats) !== version) return false;
		(0, node_fs.renameSync)(draft, location);
		return true;
	});
}
async function writeDraft(location, content, draftsIn, publish) {
	const work = takeWorkFolder(draftsIn);
	const draft = (0, node_path.join)(work, "draft");
	try {
		const file = (0, node_fs.openSync)(draft, "wx");
		try {
			for await (const chunk of content.chunks()) {
				(0, node_fs.writeFileSync)(file, chunk);
				if (chunk.length >= LARGE_CHUNK) await (0, node_timers_promises.setImmediate)();
			}
			await flush(file);
		} finally {
			(0, node_fs.closeSync)(file);
		}
		if (!publish(draft)) return false;
	} finally {
		unlessGone(() => (0, node_fs.unlinkSync)(draft));
		giveBack(draftsIn, work);
	}
	await flushFolder((0, node_path.dirname)(location));
	return true;
}
function remove({ location, version }) {
	const stats = statOf(location);
	if (!stats || version === void 0) {
		unlessGone(() => (0, node_fs.unlinkSync)(location));
		return true;
	}
	if (require_core.versionOf(stats) !== version) return false;
	const work = takeWorkFolder((0, node_path.dirname)(location), identityOf(stats));
	unlessGone(() => (0, node_fs.renameSync)(location, (0, node_path.join)(work, (0, node_path.basename)(location))));
	const isDeleted = finishRemoval(work, (0, node_path.basename)(location));
	giveBack((0, node_path.dirname)(location), work);
	return isDeleted;
}
function tidyFolder(folder) {
	const work = (0, node_path.join)(folder, WORK);
	return explained("tidied", async () => {
		if (!(0, node_fs.existsSync)(work)) return;
		for (const name of unlessGone(() => (0, node_fs.readdirSync)(work)) ?? []) {
			const left = (0, node_path.join)(work, name);
			const age = Date.now() - (statOf(left)?.mtimeMs ?? Date.now());
			if (!hasEnded(name) && age <= ABANDONED_MS) continue;
			const [doomed] = name.includes("_") && unlessGone(() => (0, node_fs.readdirSync)(left)) || [];
			if (doomed !== void 0) finishRemoval(left, doomed);
			(0, node_fs.rmSync)(left, {
				recursive: true,
				force: true
			});
		}
		removeIfEmpty(work);
	});
}
function finishRemoval(work, name) {
	const path = (0, node_path.join)(work, name);
	const stats = statOf(path);
	const isMistaken = stats !== void 0 && identityOf(stats) !== (0, node_path.basename)(work).split("_")[1];
	if (isMistaken) unlessGone(() => linked(path, (0, node_path.join)(work, "../..", name)));
	unlessGone(() => (0, node_fs.unlinkSync)(path));
	return !isMistaken;
}
function takeWorkFolder(folder, identity) {
	const old = spare.get(folder)?.pop();
	if (old) spareCount--;
	if (old && identity === void 0 && !(0, node_path.basename)(old).includes("_") && (0, node_fs.existsSync)(old)) return old;
	const work = (0, node_path.join)(folder, WORK, identity === void 0 ? newMark() : `${newMark()}_${identity}`);
	if (old && unlessGone(() => (0, node_fs.renameSync)(old, work) ?? true)) return work;
	for (let tries = 0; tries < 10; tries++) if (unlessGone(() => (0, node_fs.mkdirSync)(work, { recursive: true }))) return work;
	(0, node_fs.mkdirSync)(work, { recursive: true });
	return work;
}
function giveBack(folder, work) {
	if (spareCount >= MOST_SPARE) localWriter.close?.();
	spareCount++;
	require_core.obtain(spare, folder, () => []).push(work);
}
function removeWorkFolder(work) {
	removeIfEmpty(work);
	removeIfEmpty((0, node_path.dirname)(work));
}
const removeIfEmpty = (folder) => require_core.orElse(() => (0, node_fs.rmdirSync)(folder));
function linked(from, to) {
	try {
		(0, node_fs.linkSync)(from, to);
		return true;
	} catch (error) {
		if (require_core.codeOf(error) === "EEXIST") return false;
		throw error;
	}
}
const nextFlush = new Map();
function flushFolder(path) {
	return require_core.obtain(nextFlush, path, async () => {
		await (0, node_timers_promises.setImmediate)();
		nextFlush.delete(path);
		try {
			const folder = (0, node_fs.openSync)(path, "r");
			await flush(folder).finally(() => (0, node_fs.closeSync)(folder));
		} catch {}
	});
}
function unlessGone(action) {
	try {
		return action();
	} catch (error) {
		if (require_core.codeOf(error) === "ENOENT") return void 0;
		throw error;
	}
}
async function explained(verb, action) {
	try {
		return await action();
	} catch (error) {
		if (error instanceof require_core.GateError) throw error;
		throw new require_core.StorageError(`It cannot be ${verb} (${require_core.messageOf(error)}). Check the folder's permissions and free space, and that its file system has hard links.`);
	}
}
exports.hasEnded = hasEnded;
exports.localWriter = localWriter;
Object.defineProperty(exports, "local_writer_exports", {
	enumerable: true,
	get: function() {
		return local_writer_exports;
	}
});
exports.newMark = newMark;
exports.tidyFolder = tidyFolder;
