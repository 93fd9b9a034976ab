#!/usr/bin/env node
"use strict";
{
	const { CI, HOME, XDG_CACHE_HOME: cache = HOME && HOME + "/.cache" } = process.env;
	if (cache && !CI) require("node:module").enableCompileCache?.(cache + "/driftgate/compiled");
}
const require_core = require("./chunks/core.js");
let node_util = require("node:util");
let node_fs = require("node:fs");
// src/cli/arguments.ts
const ALIAS = "schema-drift";
const FLAGS = new Map(Object.entries(require_core.OPTIONS).filter(([, { door }]) => door !== "action").map(([key, declared]) => [require_core.nameOf(key), {
	key,
	...declared
}]));
function tokensOf(args) {
	const options = Object.fromEntries(Array.from(FLAGS, ([name, { kind, short }]) => [name, {
		type: kind === "flag" ? "boolean" : "string",
		...short && { short }
	}]));
	const own = {
		help: {
			type: "boolean",
			short: "h"
		},
		version: {
			type: "boolean",
			short: "V"
		}
	};
	return (0, node_util.parseArgs)({
		args,
		options: {
			...options,
			...own
		},
		strict: false,
		tokens: true
	}).tokens;
}
const formatIn = (args) => tokensOf(args).flatMap((token) => token.kind === "option" && token.name === "format" ? [token.value] : []).at(-1);
function refusal(name, written, command) {
	const flag = FLAGS.get(name);
	if (flag) return new require_core.UsageError(`${written} is not an option of ${command}, only of ${flag.commands.join(", ")}.`);
	if ([
		"files",
		"baseline",
		"target"
	].includes(name)) return new require_core.UsageError(`Leave out ${written}: ${command} takes paths as plain arguments.`);
	const known = [...FLAGS].filter(([, { commands }]) => commands.includes(command)).map(([each]) => each);
	const hint = require_core.didYouMean(name, known, (meant) => `--${meant}`) || ` See \`driftgate ${command} --help all\`.`;
	return new require_core.UsageError(`${command} has no option ${written}.${hint}`);
}
function parseArguments(args) {
	const tokens = tokensOf(args);
	const words = tokens.flatMap((token) => token.kind === "positional" ? [token.value] : []);
	const flags = tokens.filter((token) => token.kind === "option");
	const alias = flags.find(({ name }) => name === ALIAS);
	const has = (name) => flags.some((flag) => flag.name === name);
	const [first, ...rest] = alias ? [
		"scan",
		...alias.value === void 0 ? [] : [alias.value],
		...words
	] : words;
	if (has("version") || first === "version") return { wants: "version" };
	if (first === "help" || has("help")) {
		const topics = first === "help" ? rest : [first, ...rest];
		const name = topics.find((word) => word !== "all");
		const all = topics.includes("all") || flags.some((flag) => flag.name === "help" && flag.value === "all");
		return {
			wants: "help",
			command: name === void 0 ? void 0 : require_core.commandNamed(name),
			all
		};
	}
	const command = first === void 0 ? void 0 : require_core.commandNamed(first);
	if (!command) throw new require_core.UsageError(`Name a command: ${require_core.COMMANDS.join(", ")}. See \`driftgate --help\`.`);
	const given = {
		files: rest,
		skipUnreadable: alias && true
	};
	for (const { name, rawName, value, inlineValue } of flags.filter((flag) => flag !== alias)) {
		const flag = FLAGS.get(name);
		if (!flag?.commands.includes(command)) throw refusal(name, rawName, command);
		const lacksValue = value === void 0 || !inlineValue && /^--\w/.test(value);
		if (flag.kind !== "flag" && lacksValue) throw new require_core.UsageError(`${rawName} needs a value. See \`driftgate ${command} --help all\`.`);
		given[flag.key] = flag.kind === "list" ? [given[flag.key] ?? [], value].flat() : value ?? true;
	}
	return {
		wants: "run",
		command,
		given,
		isAlias: alias !== void 0
	};
}
// src/cli/print.ts
function checkFormat({ command, format = "text" }) {
	if (format === "datapackage" && command !== "export") throw new require_core.UsageError("Only export prints a datapackage. Use -f json.");
	const isPlain = format === "text" || format === "json" || format === "datapackage";
	if (!isPlain && (command === "schema" || command === "fix")) throw new require_core.UsageError(`${command} prints text or json, not ${format}.`);
	if (!isPlain && (command === "impact" || command === "export") && format !== "markdown") throw new require_core.UsageError(`${command} prints text, json or markdown, not ${format}.`);
	if (command !== "scan" && (format === "tsv" || format === "csv")) throw new require_core.UsageError(`Only scan prints ${format}. Use -f json.`);
}
async function resultText(outcome, options, context, screen) {
	const { report, schema, text } = outcome;
	const { command, format = command === "scan" && !screen.isTerminal ? "tsv" : "text" } = options;
	if (text !== void 0 || format === "datapackage") return text ?? "";
	if (schema) return format === "json" ? require_core.jsonDocument(schema) : require_core.withoutCommands(require_core.renderSchema(schema, screen.paint));
	if (command === "scan" && format !== "sarif" && format !== "junit" && format !== "html") {
		const table = (await Promise.resolve().then(() => require("./chunks/core.js")).then((n) => n.variants_exports)).VARIANT_TABLES[format](report, screen.paint);
		return format === "json" ? table : require_core.withoutCommands(table);
	}
	if (format === "text" || format === "tsv" || format === "csv") {
		const render = report.quarantine ? (await Promise.resolve().then(() => require("./chunks/quarantine.js")).then((n) => n.quarantine_exports)).renderQuarantine : require_core.renderTerminal;
		return require_core.withoutCommands(render(report, screen.paint, await require_core.viewOf(report, options, context)));
	}
	return require_core.DOCUMENTS[format](report, options, context);
}
// src/cli/terminal.ts
function standardStream(descriptor) {
	const name = descriptor === 1 ? "stdout" : "stderr";
	const stats = (0, node_fs.fstatSync)(descriptor);
	const isTerminal = stats.isCharacterDevice() && stats.rdev !== (0, node_fs.statSync)("/dev/null", { throwIfNoEntry: false })?.rdev && process[name].isTTY === true;
	return {
		isTerminal,
		write: (text) => isTerminal ? void process[name].write(text) : require_core.writeAll(descriptor, text)
	};
}
function paintFor({ isTerminal }, env) {
	const isForced = Boolean(env.FORCE_COLOR) && env.FORCE_COLOR !== "0";
	return !env.NO_COLOR && (isForced || isTerminal && env.TERM !== "dumb") ? require_core.coloured : require_core.plain;
}
const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1B[K";
function progressOn(stream, env) {
	let due = Date.now() + QUIET_MS;
	let isShown = false;
	const show = (done, total) => {
		if (Date.now() < due) return;
		due = Date.now() + REDRAW_MS;
		isShown = true;
		stream.write(`${CLEAR_LINE}Read ${require_core.grouped(done)} of ${require_core.grouped(total)} files`);
	};
	return {
		show: stream.isTerminal && env.TERM !== "dumb" ? show : void 0,
		clear() {
			if (isShown) stream.write(CLEAR_LINE);
			isShown = false;
		}
	};
}
// src/cli/run.ts
const LEVEL_STYLES = {
	note: "cyan",
	warning: "yellow",
	error: "red"
};
async function sideNotes(report, { command }, { log }) {
	if (command !== "scan" && command !== "schema") return "";
	for (const row of report.rows.filter(({ severity }) => severity !== "breaking")) log(row.severity === "warning" ? "warning" : "note", `${require_core.placeOf(row)}: ${require_core.explain(row)} ${row.detail ? "" : require_core.fix(row, report)}`.trimEnd());
	return command === "scan" ? (await Promise.resolve().then(() => require("./chunks/core.js")).then((n) => n.variants_exports)).renderVariantNotes(report) : "";
}
async function execute(options, { cwd, env, stdout, stderr }, watch, isNews = () => true) {
	const paint = paintFor(stderr, env);
	const progress = progressOn(stderr, env);
	const say = (text) => {
		progress.clear();
		stderr.write(require_core.withoutCommands(text));
	};
	const deferred = [];
	const context = {
		cwd: require_core.workingDirectory(cwd, options.workingDirectory),
		env,
		log: (level, text) => say(`${paint(LEVEL_STYLES[level], level)}: ${require_core.visible(require_core.redact(text))}\n`),
		defer: (work) => deferred.push(work),
		progress: progress.show,
		watch
	};
	const ran = await require_core.runCommand(options, context);
	if (!isNews(ran.report)) {
		for (const work of deferred) await work();
		return ran;
	}
	const outcome = await require_core.saveDocuments(ran, options, context);
	const { report } = outcome;
	progress.clear();
	const result = await resultText(outcome, options, context, {
		isTerminal: stdout.isTerminal,
		paint: paintFor(stdout, env)
	});
	stdout.write(result);
	say(await sideNotes(report, options, context) + require_core.renderErrors(report.errors, paint));
	for (const work of deferred) await work();
	await require_core.announce(report, options, context);
	return outcome;
}
async function runCli(args, world) {
	const { env, stdout, stderr } = world;
	try {
		const request = parseArguments(args);
		if (request.wants !== "run") {
			stdout.write(request.wants === "version" ? `${require_core.VERSION}\n` : (await Promise.resolve().then(() => require("./chunks/help.js"))).helpText(request.command, request.all));
			return 0;
		}
		const options = {
			...require_core.parseOptions(request.command, request.given, env),
			firstTableOnly: request.isAlias
		};
		checkFormat(options);
		if (options.watch === void 0) return (await execute(options, world)).exitCode;
		const { watchLanding } = await Promise.resolve().then(() => require("./chunks/watch.js"));
		return await watchLanding(options.watch, (watch, isNews) => execute(options, world, watch, isNews));
	} catch (error) {
		const { report } = require_core.failure(error);
		stderr.write(require_core.withoutCommands(require_core.renderErrors(report.errors, paintFor(stderr, env))));
		if (formatIn(args) === "json") stdout.write(require_core.jsonDocument(report));
		return 2;
	}
}
// src/cli/main.ts
const [stdout, stderr] = [standardStream(1), standardStream(2)];
require_core.failSafely((reason) => stderr.write(`error: ${reason}\n`));
require_core.exitWith(runCli(process.argv.slice(2), {
	cwd: process.cwd(),
	env: process.env,
	stdout,
	stderr
}));
