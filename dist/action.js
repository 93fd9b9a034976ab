"use strict";
const require_core = require("./chunks/core.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_report = require("./chunks/report.js");
// src/action/log.ts
const escaped = (text, special) => text.replace(special, encodeURIComponent);
function endOf(text) {
	const word = `driftgate-${Math.random().toString(16).slice(2)}`;
	return text.toLowerCase().includes(word) ? endOf(text) : word;
}
function annotate(level, message, properties = {}) {
	const given = Object.entries(properties).flatMap(([key, value]) => value ? `${key}=${escaped(String(value), /[%\r\n:,]/g)}` : []);
	require_core.writeAll(1, `::${level}${given.length > 0 ? " " : ""}${given.join()}::${escaped(message, /[%\r\n]/g)}\n`);
}
function print(text) {
	const end = endOf(text);
	if (text !== "") require_core.writeAll(1, `::stop-commands::${end}\n${require_core.withoutCommands(text)}::${end}::\n`);
}
function setOutputs(file, values) {
	const end = endOf(values.join());
	(0, node_fs.appendFileSync)(file, values.map(([name, text]) => `${name}<<${end}\n${text}\n${end}\n`).join(""));
}
// src/output/render/annotations.ts
const MOST_PER_LEVEL = 10;
const LONGEST_PART = 600;
const KEPT_FOR_ERRORS = 3;
const clean = (text) => require_core.withoutCommands(require_core.shorten(require_core.visible(text), LONGEST_PART));
function levelOf(row, failOn) {
	if (row.severity === "breaking" || require_core.fails(row, failOn)) return "error";
	return row.severity === "warning" ? "warning" : "notice";
}
function annotationsOf(report, { failOn, toRepositoryPath }) {
	const contract = report.baseline.contract && toRepositoryPath(report.baseline.contract);
	const on = (path, line) => {
		const file = path && require_core.withoutCommands(require_core.visible(path)) === path ? toRepositoryPath(path) : void 0;
		return file === void 0 ? void 0 : {
			file,
			line: path?.includes("#") && !file.includes("#") ? void 0 : line
		};
	};
	const ofRow = (row) => {
		const waiver = require_core.waiverToPaste(row, { failOn });
		const sentences = [
			require_core.explain(row),
			`Where: ${require_core.placeOf(row)}`,
			...require_core.usesInWords(row),
			require_core.excuseOf(row) ?? require_core.nextStep(row, report)
		];
		const inContract = contract ? {
			file: contract,
			line: row.contract_line
		} : void 0;
		return {
			title: require_core.shorten(clean(require_core.title(row)), 250),
			message: [...sentences.map(clean), ...waiver ? [`For ${waiver.where}: ${waiver.json}`] : []].join("\n"),
			...(row.in_contract ? void 0 : on(row.files[0], row.line)) ?? inContract
		};
	};
	const ofError = ({ file, line, reason }) => ({
		title: "Could not check",
		message: [file, reason].flatMap((part) => part ? [clean(part)] : []).join(": "),
		...on(file, line)
	});
	const ofUses = (rows, most) => rows.filter((row) => !row.excused).flatMap((row) => (row.used_by ?? []).slice(0, most).map((use, rank) => ({
		row,
		use,
		rank
	}))).filter(({ use }) => require_core.isProven(use) && on(use.file, use.line)).sort((a, b) => a.rank - b.rank).slice(0, most).map(({ row, use }) => ({
		title: require_core.shorten(clean(require_core.title(row)), 250),
		message: [`${require_core.lineOf(use)} depends on ${require_core.placeOf(row)}.`, require_core.explain(row)].map(clean).join("\n"),
		...on(use.file, use.line)
	}));
	return [
		"error",
		"warning",
		"notice"
	].flatMap((level) => {
		const rows = require_core.listedRows(report).filter((row) => levelOf(row, failOn) === level);
		const errors = level === "error" ? report.errors : [];
		const first = rows.slice(0, MOST_PER_LEVEL - Math.min(errors.length, KEPT_FOR_ERRORS)).map(ofRow);
		const shown = [...first, ...errors.slice(0, MOST_PER_LEVEL - first.length).map(ofError)].map((each) => ({
			...each,
			level
		}));
		const [last, leftOut] = [shown.at(-1), rows.length + errors.length - shown.length];
		if (last && leftOut > 0) last.message += `\n${require_core.count(leftOut, `more ${level}`)} left out: see the job summary.`;
		return [...shown, ...ofUses(rows, MOST_PER_LEVEL - shown.length).map((each) => ({
			...each,
			level
		}))];
	});
}
// src/action/inputs.ts
const KEYS = new Map(Object.keys(require_core.OPTIONS).filter((key) => require_core.OPTIONS[key]?.door !== "cli").map((key) => [require_core.nameOf(key), key]));
function givenIn(env, log) {
	const given = {};
	for (const [variable, value = ""] of Object.entries(env)) {
		if (!variable.startsWith("INPUT_") || value === "") continue;
		const name = variable.slice(6).toLowerCase();
		const key = KEYS.get(name);
		const hint = key ? "" : require_core.didYouMean(name, KEYS.keys());
		if (hint) throw new require_core.UsageError(`There is no input "${name}".${hint}`);
		if (!key) log("warning", `There is no input "${name}", so it was ignored.`);
		else if (key === "delimiter" || value.trim() !== "") given[key] = key === "delimiter" ? value : value.trim();
	}
	return given;
}
function commandIn({ command = "check", baseline, target, previous }) {
	const named = require_core.commandNamed(String(command));
	return named === "check" && (baseline ?? target ?? previous) !== void 0 ? "diff" : named;
}
function readInputs(env, log) {
	const given = givenIn(env, log);
	const command = commandIn(given);
	for (const [key, value] of Object.entries(given)) {
		const declared = require_core.OPTIONS[key];
		if (!(declared?.actionDefault !== void 0 || value === String(declared?.default ?? false)) && !declared?.commands.includes(command)) log("warning", `The input "${require_core.nameOf(key)}" does not apply to ${command}, so it was ignored.`);
	}
	const options = require_core.parseOptions(command, given, env);
	return {
		...options,
		files: options.files.filter((line) => !line.startsWith("#"))
	};
}
// src/action/outputs.ts
const MOST_FILES = 100;
function brief(whole) {
	const { used_by, impact } = whole;
	const row = {
		...whole,
		used_by: used_by?.slice(0, MOST_FILES),
		impact: impact && {
			searched: impact.searched,
			was: impact.was
		}
	};
	if (row.files.length <= MOST_FILES) return row;
	return {
		...row,
		files: row.files.slice(0, MOST_FILES),
		flagged_files: row.flagged_files?.slice(0, MOST_FILES),
		fingerprints: void 0,
		waiver: void 0
	};
}
const movedAs = (outcome) => ({ intake }) => (intake && !intake.dry_run ? intake.files : []).flatMap((file) => file.outcome === outcome && file.destination && !file.duplicate ? [file.destination] : []);
const OUTPUTS = {
	status: {
		help: "COMPLIANT, ADDITIVE, BREAKING or ERROR.",
		of: (report) => report.status
	},
	size: {
		help: "How many findings are breaking.",
		of: (report) => report.size
	},
	rows: {
		help: "The findings as a JSON array, the most severe first, with up to 100 files each.",
		maxBytes: 1e5,
		of: (report) => report.rows.map(brief)
	},
	report: {
		help: "The path of the JSON report. It is always written, also on failure.",
		of: (_, path) => path
	},
	promoted: {
		help: "Where intake put the files that it promoted, as a JSON array.",
		maxBytes: require_report.PROMOTED_OUTPUT_BYTES,
		of: movedAs("Promoted")
	},
	blocked: {
		help: "Where intake put the files that it blocked, as a JSON array.",
		maxBytes: 5e4,
		of: movedAs("Blocked")
	},
	held: {
		help: "From quarantine: the files that are still held, as a JSON array.",
		maxBytes: 5e4,
		of: (report) => report.quarantine?.files.map(({ file }) => file) ?? []
	},
	"flagged-rows": {
		help: "The CSV files that hold the rows which rules flagged, as a JSON array.",
		maxBytes: 5e4,
		of: (report) => report.rows.flatMap((row) => row.flagged_files ?? [])
	}
};
function outputsOf(report, reportPath) {
	const cut = [];
	return {
		values: Object.entries(OUTPUTS).map(([name, { of, maxBytes = 0 }]) => {
			const value = of(report, reportPath);
			if (!Array.isArray(value)) return [name, String(value)];
			let left = maxBytes;
			const items = value.map((item) => JSON.stringify(item)).filter((text) => {
				left -= Buffer.byteLength(text) + 1;
				return left > 0;
			});
			if (items.length < value.length) cut.push(name);
			return [name, `[${items.join(",")}]`];
		}),
		cut
	};
}
// src/action/run.ts
const MOST_LOGGED = 200;
const MOST_LATE_NOTES = 20;
function addToSummary(markdown, env) {
	if (env.GITHUB_STEP_SUMMARY) (0, node_fs.appendFileSync)(env.GITHUB_STEP_SUMMARY, markdown);
}
async function present({ report, schema, text, summary }, options, context, reportPath) {
	const render = report.quarantine ? (await Promise.resolve().then(() => require("./chunks/quarantine.js")).then((n) => n.quarantine_exports)).renderQuarantine : require_core.renderTerminal;
	const result = text ?? (schema ? require_core.renderSchema(schema, require_core.plain) : render(report, require_core.plain, await require_core.viewOf(report, options, context), MOST_LOGGED));
	print(require_core.renderErrors(report.errors.slice(0, MOST_LOGGED), require_core.plain) + result);
	const { values, cut } = outputsOf(report, reportPath);
	if (context.env.GITHUB_OUTPUT) setOutputs(context.env.GITHUB_OUTPUT, values);
	addToSummary(summary ?? await require_core.DOCUMENTS.markdown(report, options, context), context.env);
	const annotations = annotationsOf(report, {
		failOn: options.failOn,
		toRepositoryPath: require_core.repositoryPaths(context)
	});
	for (const { level, message, title, file, line } of annotations) annotate(level, message, {
		title,
		file,
		line
	});
	for (const name of cut) context.log(name === "rows" ? "note" : "warning", `The output "${name}" was cut to fit GitHub's limit. The report has all of it.`);
}
async function runAction(env, cwd) {
	const troubles = [];
	const deferred = [];
	const context = {
		cwd: env.GITHUB_WORKSPACE || cwd,
		env,
		inAction: true,
		log(level, text) {
			const line = require_core.withoutCommands(require_core.shorten(require_core.visible(require_core.redact(text)), 4e3));
			if (level === "note") return print(`${line}\n`);
			annotate(level, line);
			troubles.push(`\n> **${level}:** ${require_core.prose(require_core.redact(text))}\n`);
		},
		defer: (work) => deferred.push(work)
	};
	let options = require_core.parseOptions("check", {
		token: env.INPUT_TOKEN || void 0,
		comment: false
	}, {});
	let outcome;
	try {
		options = readInputs(env, context.log);
		context.cwd = require_core.workingDirectory(context.cwd, options.workingDirectory);
		outcome = await require_core.runCommand(options, context);
	} catch (cause) {
		outcome = require_core.failure(cause);
	}
	const asked = await require_core.saveDocuments(outcome, options, context);
	const isSaved = options.report !== void 0 && asked === outcome;
	const reportPath = isSaved ? (0, node_path.resolve)(context.cwd, options.report ?? "") : (0, node_path.join)((0, node_fs.mkdtempSync)((0, node_path.join)(env.RUNNER_TEMP || (0, node_os.tmpdir)(), "driftgate-")), "report.json");
	if (!isSaved) require_core.writeAtomically(reportPath, require_core.jsonDocument(asked.report));
	await present(asked, options, context, reportPath);
	for (const work of deferred) await work();
	if (options.comment && env.GITHUB_EVENT_NAME?.startsWith("pull_request") && require_core.appliesTo("comment", options.command)) await (await Promise.resolve().then(() => require("./chunks/comment2.js")).then((n) => n.comment_exports)).comment(asked.report, options, context);
	await require_core.announce(asked.report, options, context);
	if (troubles.length > 0) addToSummary(troubles.slice(0, MOST_LATE_NOTES).join(""), env);
	return asked.exitCode;
}
// src/action/main.ts
require_core.failSafely((reason) => annotate("error", reason));
require_core.exitWith(runAction(process.env, process.cwd()));
