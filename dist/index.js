"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./chunks/core.js");
// src/index.ts
const warn = (level, text) => {
	if (level !== "note") process.emitWarning(text, "DriftgateWarning");
};
async function run(command, { env = process.env, log = warn, ...given }) {
	try {
		const stranger = Object.keys(given).find((key) => !Object.hasOwn(require_core.OPTIONS, key));
		if (stranger) throw new require_core.UsageError(`There is no option "${stranger}".${require_core.didYouMean(stranger, Object.keys(require_core.OPTIONS))}`);
		const options = require_core.parseOptions(command, given, env);
		const context = {
			cwd: require_core.workingDirectory(process.cwd(), options.workingDirectory),
			env,
			log: (level, text) => log(level, require_core.redact(text))
		};
		const outcome = await require_core.saveDocuments(await require_core.runCommand(options, context), options, context);
		await require_core.announce(outcome.report, options, context);
		return outcome;
	} catch (error) {
		return require_core.failure(error);
	}
}
const reporting = (command) => async (settings = {}) => (await run(command, settings)).report;
const check = reporting("check");
const diff = reporting("diff");
const scan = reporting("scan");
const init = reporting("init");
const update = reporting("update");
const accept = reporting("accept");
const fix = reporting("fix");
const intake = reporting("intake");
const quarantine = reporting("quarantine");
const merge = reporting("merge");
const importOdcs = reporting("import");
function errorOf({ report }, file) {
	const [{ file: culprit = null, reason = "", line } = {}] = report.errors;
	return new require_core.GateError([culprit ?? file, reason].filter(Boolean).join(": "), line);
}
async function schema(file, settings = {}) {
	const outcome = await run("schema", {
		...settings,
		files: [file]
	});
	if (outcome.schema) return outcome.schema;
	throw errorOf(outcome, file);
}
async function impact(file, settings = {}) {
	const outcome = await run("impact", {
		...settings,
		files: [file]
	});
	if (outcome.survey) return outcome.survey;
	throw errorOf(outcome, file);
}
async function exportOdcs(settings = {}) {
	const outcome = await run("export", settings);
	if (outcome.text !== void 0) return outcome.text;
	throw errorOf(outcome);
}
exports.GateError = require_core.GateError;
exports.accept = accept;
exports.check = check;
exports.diff = diff;
exports.exitCode = require_core.exitCode;
exports.exportOdcs = exportOdcs;
exports.fix = fix;
exports.impact = impact;
exports.importOdcs = importOdcs;
exports.init = init;
exports.intake = intake;
exports.merge = merge;
exports.quarantine = quarantine;
exports.scan = scan;
exports.schema = schema;
exports.update = update;
