"use strict";
let node_fs = require("node:fs");
const require_masking = require("./masking.js");
const require_event = require("./event.js");
const require_core = require("./core.js");
// src/output/deliver/visibility.ts
async function isAnotherRepository(git, { env }) {
	if (!env.GITHUB_REPOSITORY) return false;
	const url = await git.ask([
		"config",
		"--get",
		"remote.origin.url"
	]) ?? "";
	const name = /^(?:https?:|ssh:|[^/]+@).*[/:]([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(url)?.[1]?.toLowerCase();
	const fork = require_event.isPullRequestEvent(env) ? require_event.forkOf(require_event.readPayload(env))?.head : void 0;
	return name !== void 0 && ![env.GITHUB_REPOSITORY, fork].some((own) => own?.toLowerCase() === name);
}
const loadGit = () => Promise.resolve().then(() => require("./base.js")).then((n) => n.base_from_git_exports);
async function clearFiles(paths, context) {
	const local = new Map(paths.filter((path) => !require_core.isUri(path)).map((path) => [path, require_core.locate(context.cwd, path)]));
	if (local.size === 0 || !require_core.gitRootOf(context.cwd)) return new Set();
	try {
		const { checkoutOf, openedBase } = await loadGit();
		const checkout = await checkoutOf(context);
		const [held, isForeign] = await Promise.all([(await Promise.resolve().then(() => require("./in-the-clear.js"))).heldInTheClear(checkout, [...local.values()]), isAnotherRepository(checkout.git, context)]);
		const [clear, hasBase] = [new Set(held), openedBase(context) !== void 0];
		const isClear = (location) => clear.has(location) || hasBase && !(0, node_fs.existsSync)(location);
		return new Set(isForeign ? [] : [...local].flatMap(([path, location]) => isClear(location) ? path : []));
	} catch {
		return new Set();
	}
}
async function privateFiles(report, { previous }, context) {
	if (!require_core.gitRootOf(context.cwd)) return void 0;
	const { datasets, rows, errors, skipped = [], changes = [], baseline } = report;
	const fileOf = (path) => path.includes("#") && !(0, node_fs.existsSync)(require_core.locate(context.cwd, path)) ? path.replace(/#[^/]*$/, "") : path;
	const listed = new Set([
		...datasets.flatMap(({ grid }) => grid.variants.flatMap(({ files }) => files)),
		...rows.flatMap(({ files }) => files),
		...[...errors, ...skipped].flatMap(({ file }) => file ?? []),
		...changes.flatMap(({ file, old_file = file }) => [file, old_file])
	].map(fileOf));
	const older = baseline.kind === "previous" ? previous : baseline.from && fileOf(baseline.from);
	const clear = await clearFiles(older ? [...listed, older] : [...listed], context);
	const { checkoutOf, openedBase } = await loadGit();
	const base = openedBase(context);
	const shown = (location) => require_core.pathFrom(require_core.locate(context.cwd), location);
	const decrypted = base?.filtered().map(shown) ?? [];
	if (older && !clear.has(older) || decrypted.some((path) => !listed.has(path))) return void 0;
	const mayQuoteOthers = base && (await checkoutOf(context)).filters.size > 0 ? base.changes.filter(({ kind }) => kind !== "modified") : [];
	for (const path of [...decrypted, ...mayQuoteOthers.map(({ location }) => shown(location))]) clear.delete(path);
	return (path) => !clear.has(fileOf(path));
}
function withoutFlaggedRows(report, { flaggedRowsDir }, { cwd }) {
	for (const file of report.rows.flatMap((row) => row.flagged_files ?? [])) if (require_core.isInside(require_core.locate(cwd, file), require_core.locate(cwd, flaggedRowsDir))) (0, node_fs.rmSync)(require_core.locate(cwd, file), { force: true });
	return {
		...report,
		rows: report.rows.map(({ flagged_files: _, ...row }) => row)
	};
}
async function withVisibleValues(report, options, context) {
	const hidden = require_masking.masked(report);
	if (options.sample === false) return withoutFlaggedRows(hidden, options, context);
	if (hidden === report || report.intake || report.quarantine) return hidden;
	if (options.command === "merge") {
		const files = new Set(report.rows.flatMap((row) => row.masked ? row.files : []));
		return require_masking.masked(report, (file) => files.has(file));
	}
	return require_masking.masked(report, await privateFiles(report, options, context));
}
exports.clearFiles = clearFiles;
exports.withVisibleValues = withVisibleValues;
