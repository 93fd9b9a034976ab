"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
// src/support/errors.ts
var GateError = class extends Error {
	line;
	file;
	constructor(message, line) {
		super(message);
		this.line = line;
	}
};
var UsageError = class extends GateError {};
var BadFileError = class extends GateError {};
var LimitError = class extends BadFileError {};
var NotDataError = class extends BadFileError {};
var UnsupportedError = class extends NotDataError {};
var MaybeDataError = class extends UnsupportedError {};
var StorageError = class extends GateError {};
function about(file, error) {
	if (error instanceof GateError) error.file ??= file;
	return error;
}
function orElse(work, fallback) {
	try {
		return work();
	} catch {
		return fallback;
	}
}
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
function codeOf$1(error) {
	return error instanceof Error && "code" in error ? String(error.code) : void 0;
}
// src/support/secrets.ts
const secrets = new Set();
const SHORTEST_SECRET = 6;
function keepSecret(value) {
	if (value === void 0 || value.length < SHORTEST_SECRET) return;
	secrets.add(value).add(encodeURIComponent(value));
}
function basicLogin(user, password) {
	const encoded = Buffer.from(`${user}:${password}`).toString("base64");
	keepSecret(password);
	keepSecret(encoded);
	return `Basic ${encoded}`;
}
function withoutSecrets(text) {
	let clean = text;
	for (const secret of secrets) clean = clean.replaceAll(secret, "***");
	return clean;
}
const redact = (text) => withoutSecrets(text).replace(/\bhttps?:\/\/[^\s"'<>]+/gi, withoutCredentials);
function withoutCredentials(url) {
	return url.replace(/^(https?:\/\/)[^/?#]*@/i, "$1").replace(/\?[^#]*/, "");
}
// src/support/text.ts
function count(n, noun, plural = `${noun}s`) {
	return `${grouped(n)} ${n === 1 ? noun : plural}`;
}
function grouped(n) {
	return String(n).replace(/\B(?=(\d{3})+$)/g, ",");
}
function shorten(text, limit) {
	return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
function someOf(items, shown) {
	const rest = items.length - shown;
	return rest > 0 ? `${items.slice(0, shown).join(", ")} and ${grouped(rest)} more` : items.join(", ");
}
const quoted = (value) => `“${value.replaceAll("”", "\"")}”`;
const words = (all) => new Set(all.trim().split(/\s+/));
// src/model/report/file-error.ts
function fileError(file, error, dataset) {
	const isExpected = error instanceof GateError;
	const said = file === null ? messageOf(error) : quoted(messageOf(error));
	const reason = isExpected ? error.message : `driftgate itself failed (${said}), so this was not checked. Please report it as a bug.`;
	const line = isExpected ? error.line : void 0;
	return {
		file: (isExpected ? error.file : void 0) ?? file,
		reason: redact(reason),
		...line !== void 0 && { line },
		...dataset !== void 0 && { dataset }
	};
}
const IF_GONE = "If its files have moved or are gone for good, run `driftgate accept --reason \"…\"`.";
const isStalePattern = ({ reason }) => reason.endsWith(IF_GONE);
const IF_MEANT$1 = " If it is meant to be unreadable, run `driftgate accept --reason \"…\"`, which adds it to `ignore`.";
const mayBeIgnored = ({ reason }) => reason.endsWith(IF_MEANT$1);
// src/support/json.ts
function inlineJson(value) {
	if (Array.isArray(value)) return `[${value.map(inlineJson).join(", ")}]`;
	if (typeof value !== "object" || value === null) return JSON.stringify(value);
	const members = Object.entries(value).filter(([, member]) => member !== void 0).map(([key, member]) => `${JSON.stringify(key)}: ${inlineJson(member)}`);
	return members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
}
const unicodeEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
function escapeInJson(json, characters) {
	return json.replace(characters, unicodeEscape);
}
function jsonDocument(value) {
	return `${escapeInJson(JSON.stringify(value, null, 2), /(?<=##)\[|[\u007f-\u009f\u2028\u2029]/g)}\n`;
}
// src/output/render/escape.ts
const NAMED = {
	"\n": "\\n",
	"\r": "\\r",
	"	": "\\t"
};
const UNSEEN = /[\p{Cc}\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/gu;
function visible$1(text) {
	return text.replace(UNSEEN, (unseen) => NAMED[unseen] ?? unicodeEscape(unseen));
}
function withoutCommands(text) {
	return text.replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::");
}
const inUrl = (path) => path.replace(/[^\w./-]+/g, (run) => Buffer.from(run).toString("hex").replace(/../g, "%$&"));
function code(text, limit = 200) {
	const shown = visible$1(shorten(text, limit));
	if (shown.trim() !== "" && !/[`|<\\]|##\[|^\s|\s$/.test(shown)) return `\`${shown}\``;
	return `<code>${shown.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`) || "&nbsp;"}</code>`;
}
const PIECES = /`[^`]+`|"[^"]*"|“[^”]*”|\S+/g;
const PLAIN_WORD = /^(?!.*(?:www\.|gh-\d))[('"]*[\p{L}\p{N}…][\p{L}\p{M}\p{N}'()%,./…-]*[)'".,;:?!]*$/iu;
function prose(text, limit = 1e3) {
	return visible$1(shorten(text, limit)).replace(PIECES, (piece) => {
		if (PLAIN_WORD.test(piece) || /^[).,;:]+$/.test(piece)) return piece;
		if (/^([`"]).+\1$|^“.+”$/.test(piece)) return code(piece.slice(1, -1), limit);
		const [, word = piece, stop = ""] = /^(.+?)([.,;]?)$/.exec(piece) ?? [];
		return code(word, limit) + stop;
	});
}
// src/support/own-process.ts
const ownProcess = { isOurs: false };
// src/commands/exit.ts
function failSafely(say) {
	ownProcess.isOurs = true;
	process.exitCode = 2;
	process.on("uncaughtException", (error) => {
		say(withoutCommands(visible$1(fileError(null, error).reason)));
		process.exit(2);
	});
}
async function exitWith(run) {
	process.exitCode = await run;
}
// src/model/report/uses.ts
const isProven = ({ certainty }) => certainty === "proven";
const ROLES = [
	"fixture",
	"internal",
	"published"
];
const ROLE_EVIDENCE = [
	"test-folder",
	"raw-url",
	"data-package",
	"written-here",
	"named-by-tests",
	"read-here",
	"example",
	"working-file",
	"software-project",
	"not-read-here",
	"consumers"
];
const strictest = (all) => ROLES.flatMap((role) => all.find((each) => each?.role === role) ?? []).at(-1);
// src/model/report/verdict.ts
const FAIL_ON = [
	"breaking",
	"any",
	"never"
];
function statusOf$1(rows, errors) {
	if (errors.length > 0) return "ERROR";
	if (rows.some((row) => row.severity === "breaking")) return "BREAKING";
	return rows.some((row) => row.severity === "additive") ? "ADDITIVE" : "COMPLIANT";
}
function reportOf(parts) {
	const { rows, errors } = parts;
	const verdict = {
		version: 1,
		timestamp: new Date().toISOString().replace(/\.\d+Z$/, "Z"),
		status: statusOf$1(rows, errors),
		size: rows.filter((row) => row.severity === "breaking").length
	};
	return {
		...verdict,
		...parts,
		...verdict
	};
}
const bareReport = (parts = {}) => reportOf({
	rows: [],
	errors: [],
	datasets: [],
	baseline: { kind: "none" },
	...parts
});
const withError = (report, error) => reportOf({
	...report,
	errors: [...report.errors, error]
});
function fails(row, failOn) {
	return failOn === "any" ? row.severity !== "notice" : failOn === "breaking" && row.severity === "breaking";
}
function exitCode(report, failOn = "breaking") {
	if (report.errors.length > 0) return 2;
	return report.rows.some((row) => fails(row, failOn)) ? 1 : 0;
}
// src/support/context.ts
const CI_VARIABLES = [
	"CI",
	"GITHUB_ACTIONS",
	"TF_BUILD",
	"JENKINS_URL",
	"TEAMCITY_VERSION",
	"CODEBUILD_BUILD_ID"
];
const isInCi = ({ env, inAction }) => inAction ?? CI_VARIABLES.some((name) => !/^(false|0|)$/i.test(env[name] ?? ""));
const githubServer = (env) => env.GITHUB_SERVER_URL || "https://github.com";
function workingDirectory(from, folder) {
	const path = (0, node_path.resolve)(from, folder.replaceAll("\\", "/"));
	if ((0, node_fs.existsSync)(`${path}/`)) return path;
	throw new UsageError(`The working directory ${folder} does not exist. Check the path, and that the repository is checked out.`);
}
// src/commands/options/notify.ts
const commands$2 = [
	"check",
	"diff",
	"intake",
	"merge"
];
const setting = (value, env, help) => ({
	kind: "text",
	commands: commands$2,
	value,
	env,
	help
});
const secret = (value, env, help) => ({
	...setting(value, env, help),
	secret: true
});
const notifyOptions = {
	notifyOn: {
		kind: [
			"breaking",
			"warning",
			"any",
			"always",
			"never"
		],
		commands: commands$2,
		help: "The mildest finding that sends an alert: by default breaking, or warning in intake. any includes additive changes. Errors and blocked files always count."
	},
	routes: {
		...secret("ROUTE", "DRIFTGATE_ROUTES", "Channels for an owner, a dataset or *, as in `payments: slack-channel=#pay`."),
		kind: "list"
	},
	slackWebhook: secret("URL", "DRIFTGATE_SLACK_WEBHOOK", "Send alerts to this Slack incoming webhook."),
	slackToken: secret("TOKEN", "DRIFTGATE_SLACK_TOKEN", "A Slack bot token with the chat:write scope."),
	slackChannel: setting("CHANNEL", "DRIFTGATE_SLACK_CHANNEL", "Send alerts to this Slack channel, with slack-token or a legacy slack-webhook."),
	slackApiUrl: {
		...setting("URL", "DRIFTGATE_SLACK_API_URL", "The Slack Web API that slack-token is for."),
		default: "https://slack.com/api"
	},
	teamsWebhook: secret("URL", "DRIFTGATE_TEAMS_WEBHOOK", "Send alerts to this Microsoft Teams Workflows webhook."),
	webhookUrl: secret("URL", "DRIFTGATE_WEBHOOK_URL", "Post alerts to this address as JSON."),
	webhookSecret: secret("SECRET", "DRIFTGATE_WEBHOOK_SECRET", "Sign what is posted to webhook-url with this key."),
	mailTo: {
		...setting("ADDRESS", "DRIFTGATE_MAIL_TO", "Mail alerts to these addresses, through smtp-host."),
		kind: "list"
	},
	mailFrom: setting("ADDRESS", "DRIFTGATE_MAIL_FROM", "The sender of mail; by default smtp-user, if that is an address."),
	mailAttachmentLimit: {
		kind: "integer",
		commands: commands$2,
		value: "MB",
		help: "Attach up to this much of the flagged rows to a mail. Without it, only `sample` attaches them, up to 5 MB."
	},
	smtpHost: setting("HOST", "DRIFTGATE_SMTP_HOST", "The mail server."),
	smtpPort: {
		...setting("PORT", "DRIFTGATE_SMTP_PORT", "The mail server's port; by default 587, or 465 if smtp-security is tls."),
		kind: "integer"
	},
	smtpUser: setting("NAME", "DRIFTGATE_SMTP_USER", "The user name for the mail server."),
	smtpPassword: secret("PASSWORD", "DRIFTGATE_SMTP_PASSWORD", "The password for the mail server."),
	smtpToken: secret("TOKEN", "DRIFTGATE_SMTP_TOKEN", "An OAuth access token, in place of a password."),
	smtpSecurity: {
		kind: [
			"auto",
			"starttls",
			"tls",
			"none"
		],
		commands: commands$2,
		default: "auto",
		env: "DRIFTGATE_SMTP_SECURITY",
		help: "How mail is encrypted. auto is tls on port 465, else STARTTLS, which the server must offer if there is a password or token."
	},
	ticketOn: {
		kind: [
			"breaking",
			"warning",
			"any"
		],
		commands: commands$2,
		default: "breaking",
		help: "The mildest finding that opens a ticket, and keeps it open."
	},
	ticketScope: setting("NAME", "DRIFTGATE_TICKET_SCOPE", "Runs with the same scope share their tickets. By default it is made of the repository, the branch and what was checked."),
	ticketLimit: {
		kind: "integer",
		commands: commands$2,
		value: "N",
		default: 30,
		help: "How many tickets one run may change in each tracker."
	},
	githubIssues: {
		kind: "flag",
		commands: commands$2,
		help: "Keep a GitHub issue for each dataset that drifts. It needs issues: write."
	},
	jiraUrl: setting("URL", "DRIFTGATE_JIRA_URL", "Keep tickets on this Jira Cloud site. For a token with scopes: https://api.atlassian.com/ex/jira/CLOUD_ID."),
	jiraProject: setting("KEY", "DRIFTGATE_JIRA_PROJECT", "The key of the Jira project."),
	jiraEmail: setting("ADDRESS", "DRIFTGATE_JIRA_EMAIL", "The Atlassian account that jira-token belongs to."),
	jiraToken: secret("TOKEN", "DRIFTGATE_JIRA_TOKEN", "An Atlassian API token."),
	jiraIssueType: {
		kind: "text",
		commands: commands$2,
		value: "NAME",
		default: "Task",
		help: "The type of new Jira issues."
	},
	azureDevopsUrl: setting("URL", "DRIFTGATE_AZURE_DEVOPS_URL", "Keep work items in this Azure DevOps project: https://dev.azure.com/ORGANIZATION/PROJECT."),
	azureDevopsToken: secret("TOKEN", "DRIFTGATE_AZURE_DEVOPS_TOKEN", "An Azure DevOps personal access token that may read and write work items."),
	azureDevopsType: {
		kind: "text",
		commands: commands$2,
		value: "NAME",
		default: "Task",
		help: "The type of new work items."
	},
	dataverseUrl: setting("URL", "DRIFTGATE_DATAVERSE_URL", "Keep tickets in a table of this Dataverse environment."),
	dataverseTable: setting("NAME", "DRIFTGATE_DATAVERSE_TABLE", "The table's entity set name, such as cr123_drifts."),
	dataverseToken: secret("TOKEN", "DRIFTGATE_DATAVERSE_TOKEN", "A Microsoft Entra access token for dataverse-url.")
};
// src/commands/index.ts
const COMMANDS$1 = {
	check: async () => (await Promise.resolve().then(() => require("./check.js")).then((n) => n.check_exports)).check,
	diff: async () => (await Promise.resolve().then(() => require("./diff.js"))).diff,
	scan: async () => (await Promise.resolve().then(() => scan_exports)).scan,
	schema: async () => (await Promise.resolve().then(() => require("./schema.js"))).schema,
	impact: async () => (await Promise.resolve().then(() => require("./impact.js"))).impact,
	init: async () => (await Promise.resolve().then(() => require("./init.js"))).init,
	update: async () => (await Promise.resolve().then(() => require("./update.js"))).update,
	accept: async () => (await Promise.resolve().then(() => require("./accept.js"))).accept,
	fix: async () => (await Promise.resolve().then(() => require("./fix.js"))).fix,
	intake: async () => (await Promise.resolve().then(() => require("./intake.js"))).intake,
	quarantine: async () => (await Promise.resolve().then(() => require("./quarantine2.js"))).quarantine,
	merge: async () => (await Promise.resolve().then(() => require("./merge.js"))).merge,
	comment: async () => (await Promise.resolve().then(() => require("./comment.js"))).comment,
	import: async () => (await Promise.resolve().then(() => require("./import.js"))).importContract,
	export: async () => (await Promise.resolve().then(() => require("./export.js"))).exportContract
};
function mayDeliver(options) {
	return Object.entries(notifyOptions).some(([key, declared]) => {
		const value = options[key];
		return Array.isArray(value) ? value.length > 0 : value !== void 0 && value !== false && !("default" in declared);
	});
}
const MOST_LINES_IN_PATCH = 50;
function isWorthAPatch({ rows }) {
	const proven = rows.flatMap(({ renamed_to, used_by = [] }) => renamed_to === void 0 ? [] : used_by).filter(isProven).length;
	return proven > 0 && proven <= MOST_LINES_IN_PATCH;
}
const failure = (error) => ({
	report: bareReport({ errors: [fileError(null, error)] }),
	exitCode: 2
});
async function published(result, options, context) {
	const { report } = result;
	try {
		const { contractPlace } = await Promise.resolve().then(() => require("./check.js")).then((n) => n.file_exports);
		await (await Promise.resolve().then(() => require("./publish.js"))).publishContract(report, contractPlace(options, context).location, options, context);
		return result;
	} catch (error) {
		return { report: withError(report, fileError(null, error)) };
	}
}
async function runCommand(options, given) {
	const cleanUps = [];
	const context = {
		...given,
		atEnd: (work) => cleanUps.push(work)
	};
	try {
		const outcome = await attempt(options, context);
		if (options.sample ?? !isInCi(context)) return outcome;
		const { withVisibleValues } = await Promise.resolve().then(() => require("./visibility.js"));
		return {
			...outcome,
			report: await withVisibleValues(outcome.report, options, context)
		};
	} finally {
		for (const cleanUp of cleanUps) cleanUp();
	}
}
async function attempt(options, context) {
	try {
		if (mayDeliver(options)) (await Promise.resolve().then(() => require("./alerts.js")).then((n) => n.alerts_exports)).checkChannels(options, context.env);
		if (options.publish !== "none") (await Promise.resolve().then(() => require("./publish.js"))).checkPublishing(options, context);
		const returned = await (await COMMANDS$1[options.command]())(options, context);
		let result = "report" in returned ? returned : { report: returned };
		if (options.command === "check" && isWorthAPatch(result.report)) result = { report: await (await Promise.resolve().then(() => require("./fix.js"))).withPatch(result.report, context) };
		if (options.publish !== "none") result = await published(result, options, context);
		return {
			...result,
			exitCode: exitCode(result.report, options.command === "init" ? "never" : options.failOn)
		};
	} catch (error) {
		return failure(error);
	}
}
async function announce(report, options, context) {
	if (["intake", "quarantine"].includes(options.command) || options.shard !== void 0 || !mayDeliver(options)) return;
	const { checkChannels, deliver } = await Promise.resolve().then(() => require("./alerts.js")).then((n) => n.alerts_exports);
	try {
		checkChannels(options, context.env);
	} catch {
		return;
	}
	await deliver(report, options, context);
}
// src/model/settings.ts
const TEXT_SETTINGS = [
	"delimiter",
	"quote",
	"encoding",
	"header",
	"dataLine",
	"footer",
	"nullValues",
	"dateFormat",
	"decimal",
	"headerOnly"
];
const HEADER_RANGE = /^([1-9]\d{0,8})-([1-9]\d{0,8})$/;
function headerLines(header) {
	if (header === void 0) return void 0;
	const ends = typeof header === "string" ? header.split("-").map(Number) : [Number(header)];
	return {
		first: Math.min(...ends),
		last: Math.max(...ends)
	};
}
const DEFAULT_NULL_VALUES = [
	"",
	"NA",
	"N/A",
	"n/a",
	"N/a",
	"n/A",
	"null",
	"NULL",
	"NaN",
	"\\N"
];
// src/support/suggest.ts
function editDistance(a, b) {
	let twoBack = [];
	let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
	for (let i = 1; i <= a.length; i++) {
		const current = [i];
		for (let j = 1; j <= b.length; j++) {
			const replace = (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
			const swap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (twoBack[j - 2] ?? 0) + 1 : replace;
			current.push(Math.min(replace, swap, (previous[j] ?? 0) + 1, (current[j - 1] ?? 0) + 1));
		}
		[twoBack, previous] = [previous, current];
	}
	return previous[b.length] ?? 0;
}
const bare$1 = (word) => word.slice(0, 64).toLowerCase().replace(/[-_\s]/g, "");
function nearMiss(word, known, most = Number.POSITIVE_INFINITY) {
	const typed = bare$1(word);
	let best;
	let bestDistance = Math.min(most, Math.max(1, Math.floor(typed.length / 3))) + 1;
	for (const candidate of known) {
		const isStart = typed.length > 2 && bare$1(candidate).startsWith(typed);
		const distance = Math.min(editDistance(typed, bare$1(candidate)), isStart ? 1.5 : Number.POSITIVE_INFINITY);
		if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
	}
	return best;
}
function meantOr(word, known, advice) {
	const meant = nearMiss(word, known);
	return meant ? `Did you mean "${meant}"?` : advice;
}
// src/commands/options/declare.ts
const COMMANDS = [
	"check",
	"diff",
	"scan",
	"schema",
	"impact",
	"init",
	"update",
	"accept",
	"fix",
	"intake",
	"quarantine",
	"merge",
	"comment",
	"import",
	"export"
];
// src/model/contract.ts
const SEVERITIES = [
	"breaking",
	"warning",
	"additive",
	"notice"
];
const LEVELS = [...SEVERITIES, "off"];
const WAIVABLE = [
	"DROPPED_DATASET",
	"CONTRACT_WEAKENED",
	"BROKEN_USE",
	"DROPPED_COLUMN",
	"DATA_TYPE_MUTATION",
	"NULL_IN_REQUIRED_COLUMN",
	"RULE_VIOLATION",
	"CONSTRAINT_VIOLATION",
	"NEW_COLUMN",
	"COLUMN_ORDER",
	"FORMAT_CHANGED",
	"EMPTY_COLUMN",
	"DATASET_MOVED",
	"VALUE_DRIFT",
	"IRREGULAR_FILE"
];
const NOTICES = [
	"NEW_DATASET",
	"UNCHECKED_FILE",
	"UNCOVERED_FILE",
	"UNTYPED_COLUMN",
	"STRAY_INDEX",
	"UNUSED_WAIVER",
	"EXPIRED_WAIVER"
];
const WIDENINGS = [
	"none",
	"iceberg",
	"delta",
	"avro"
];
const COLUMN_CONSTRAINTS = [
	"unique",
	"values",
	"min",
	"max",
	"pattern",
	"references"
];
const CONSTRAINTS = [
	...COLUMN_CONSTRAINTS,
	"key",
	"minRows"
];
// src/model/profile.ts
const VALUE_MODES = [
	"auto",
	"all",
	"off"
];
const COVERAGES = [
	"unread",
	"footer",
	"sampled"
];
const MIB$1 = 1048576;
const PROFILE_LIMITS = {
	columns: 2e3,
	labels: 1e3,
	labelBytes: 32 * MIB$1,
	keyBytes: 128 * MIB$1,
	extraRows: 1e3,
	binaryFileBytes: 1024 * MIB$1
};
const PAIR = {
	rowsPerValue: 1.8,
	filled: .25
};
const UNREAD = {
	rows: 0,
	columns: [],
	keys: [],
	sampledRows: [],
	coverage: "unread"
};
const leastCoverage = (coverages) => COVERAGES.find((coverage) => coverages.includes(coverage));
const KEY_WORD = /(^|[^a-z])(id|uid|uuid|guid|key|pk|code|sku|slug|isbn|doi)$|^id[^a-z]/;
const isNamedAsKey = (name) => KEY_WORD.test(name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase());
// src/commands/options/core.ts
const READING = [
	"check",
	"diff",
	"scan",
	"schema",
	"impact",
	"init",
	"update",
	"accept",
	"fix",
	"intake"
];
const COMPARING = [
	"check",
	"diff",
	"update",
	"accept",
	"intake"
];
const REPORTING = [
	"check",
	"diff",
	"scan",
	"init",
	"update",
	"accept",
	"intake",
	"merge"
];
const coreOptions = {
	command: {
		kind: COMMANDS,
		commands: COMMANDS,
		door: "action",
		default: "check",
		help: "What to do."
	},
	files: {
		kind: "list",
		commands: COMMANDS,
		door: "action",
		help: "The command's arguments: paths, patterns or URIs, one to a line. A leading ! excludes."
	},
	contract: {
		kind: "text",
		commands: [
			"check",
			"init",
			"update",
			"accept",
			"fix",
			"intake",
			"import",
			"export",
			"comment"
		],
		value: "FILE",
		help: "The contract; by default driftgate.json. check also works without one."
	},
	baseline: {
		kind: "text",
		commands: ["diff"],
		door: "action",
		help: "The old side of a diff: a file, folder or URI."
	},
	target: {
		kind: "text",
		commands: ["diff"],
		door: "action",
		help: "The new side of a diff."
	},
	previous: {
		kind: "text",
		commands: ["diff"],
		value: "FOLDER",
		help: "Compare this folder's newest partition with those before it."
	},
	base: {
		kind: "text",
		commands: [
			"check",
			"update",
			"accept",
			"fix"
		],
		value: "REF",
		help: "The git ref to compare with, or none. The action takes it from the event; accept, update and fix, from the default branch."
	},
	failOn: {
		kind: FAIL_ON,
		commands: [
			"check",
			"diff",
			"scan",
			"intake",
			"merge",
			"comment"
		],
		default: "breaking",
		help: "Which findings fail the run. With any, warnings and additive changes do too. Errors always fail."
	},
	failOnNewColumns: {
		kind: "flag",
		commands: COMPARING,
		help: "Count a new column as breaking."
	},
	failOnExisting: {
		kind: "flag",
		commands: ["check"],
		help: "Fail on drift that the base already had, too."
	},
	values: {
		kind: VALUE_MODES,
		commands: [
			"check",
			"diff",
			"intake"
		],
		default: "auto",
		help: "Compare values with those of older files. auto reads only the footer of a remote or huge binary file."
	},
	key: {
		kind: "list",
		commands: ["check", "diff"],
		value: "COLUMNS",
		help: "The columns by which old and new rows are matched, as in town,year. By default they are inferred; a contract's key wins."
	},
	tolerance: {
		kind: "text",
		commands: ["check", "diff"],
		value: "AMOUNT",
		help: "Count two numbers as the same if they lie this close, as in 0.005 or 0.1%."
	},
	changedRows: {
		kind: "text",
		commands: ["diff"],
		value: "FILE",
		help: "Also write every row that differs here, as CSV."
	},
	ignoreCase: {
		kind: "flag",
		commands: [
			"check",
			"diff",
			"scan",
			"init",
			"update",
			"accept",
			"intake"
		],
		help: "Match column names whatever their letter case."
	},
	widening: {
		kind: WIDENINGS,
		commands: COMPARING,
		help: "Count the type widenings that this engine can read as additive."
	},
	severity: {
		kind: "list",
		commands: [
			"check",
			"diff",
			"scan",
			"update",
			"accept",
			"intake"
		],
		value: "ID=LEVEL",
		help: "Set a finding's level, as in FORMAT_CHANGED=breaking or VALUE_DRIFT.rows=off, or as JSON. The levels are breaking, warning, additive, notice and off."
	},
	impact: {
		kind: "flag",
		commands: [
			"check",
			"diff",
			"update",
			"accept",
			"intake",
			"merge"
		],
		default: true,
		help: "Search the repository's code for the lines that each finding breaks."
	},
	consumers: {
		kind: [
			"auto",
			"here",
			"anywhere"
		],
		commands: [
			"check",
			"update",
			"accept"
		],
		default: "auto",
		help: "Where the code that reads the data is. auto infers it for each dataset. With here, a break that no code here uses only warns. With anywhere, mending the code here is not enough."
	},
	recursive: {
		kind: "flag",
		commands: ["scan"],
		short: "r",
		help: "Look in subfolders too, 8 levels deep."
	},
	maxDepth: {
		kind: "integer",
		commands: ["scan"],
		value: "N",
		help: "Look in this many levels of subfolders."
	},
	skipUnreadable: {
		kind: "flag",
		commands: ["scan"],
		help: "List unreadable files without failing for them, provided that some file was read."
	},
	shard: {
		kind: "text",
		commands: ["check"],
		value: "I/N",
		help: "Check only the I-th of N parts of the files, counting from 1."
	},
	acceptBreaking: {
		kind: "flag",
		commands: ["update"],
		help: "Take breaking changes into the contract too."
	},
	reason: {
		kind: "text",
		commands: [
			"update",
			"accept",
			"quarantine"
		],
		value: "TEXT",
		help: "Why the break is safe, for its waivers; or why files are discarded."
	},
	column: {
		kind: "text",
		commands: ["accept", "impact"],
		value: "NAME",
		help: "Only this column."
	},
	format: {
		kind: [
			"text",
			"json",
			"markdown",
			"html",
			"sarif",
			"junit",
			"tsv",
			"csv",
			"datapackage"
		],
		commands: COMMANDS,
		door: "cli",
		short: "f",
		help: "How to print the result: by default text, or for scan tsv."
	},
	report: {
		kind: "text",
		commands: REPORTING,
		value: "FILE",
		help: "Also write the JSON report here."
	},
	sarif: {
		kind: "text",
		commands: REPORTING,
		value: "FILE",
		help: "Also write SARIF 2.1.0 here."
	},
	junit: {
		kind: "text",
		commands: REPORTING,
		value: "FILE",
		help: "Also write JUnit XML here."
	},
	html: {
		kind: "text",
		commands: REPORTING,
		value: "FILE",
		help: "Also write an HTML page here."
	},
	workingDirectory: {
		kind: "text",
		commands: COMMANDS,
		value: "FOLDER",
		short: "C",
		default: ".",
		help: "Run as if started in this folder."
	},
	workspace: {
		kind: "text",
		commands: [
			"check",
			"init",
			"update",
			"accept",
			"intake"
		],
		value: "FOLDER",
		help: "The folder that a contract's patterns may not leave. By default the job's workspace, or else the git repository."
	},
	token: {
		kind: "text",
		commands: [
			...READING,
			"merge",
			"comment"
		],
		value: "TOKEN",
		env: "GITHUB_TOKEN",
		secret: true,
		actionDefault: "${{ github.token }}",
		help: "A GitHub token, for the base commit, Git LFS files, the comment and issues."
	}
};
const pin = (value, help) => ({
	kind: "text",
	commands: READING,
	value,
	help
});
const textOptions = {
	delimiter: pin("CHAR", "The delimiter of text files; \\t is a tab."),
	quote: pin("CHAR", "The quote character of text files."),
	encoding: pin("NAME", "The encoding of text files, such as utf-8, utf-16le or windows-1252."),
	header: pin("LINE", "The line that holds the column names, lines such as 2-3, or false if there is none."),
	nullValues: {
		...pin("TEXT", "A value that means null, besides an empty one. It replaces the usual markers."),
		kind: "list"
	},
	dateFormat: pin("FORMAT", "How dates are written, such as DD/MM/YYYY."),
	decimal: {
		kind: [".", ","],
		commands: READING,
		help: "The decimal mark of numbers in text files."
	},
	headerOnly: {
		kind: "flag",
		commands: READING,
		help: "Check only the column names of text files, not their values."
	}
};
// src/commands/options/github.ts
const COMMENTING = [
	"check",
	"diff",
	"scan",
	"merge"
];
const githubOptions = {
	comment: {
		kind: "flag",
		commands: COMMENTING,
		door: "action",
		default: true,
		help: "Keep one comment on the pull request. It needs pull-requests: write."
	},
	commentKey: {
		kind: "text",
		commands: [...COMMENTING, "comment"],
		door: "action",
		actionDefault: "${{ toJSON(matrix) }}",
		help: "Tells apart the comments of one step's runs."
	},
	publish: {
		kind: [
			"none",
			"pull-request",
			"commit"
		],
		commands: [
			"init",
			"update",
			"intake"
		],
		default: "none",
		help: "Send the changed contract to GitHub, as one pull request or a commit."
	}
};
// src/commands/options/intake.ts
const commands$1 = ["intake"];
const intakeOptions = {
	from: {
		kind: "text",
		commands: commands$1,
		value: "PLACE",
		help: "The landing place to watch: a folder, or an s3://, gs:// or az:// prefix. Or one file in it."
	},
	promoteTo: {
		kind: "text",
		commands: commands$1,
		value: "PLACE",
		help: "Where files that pass are moved."
	},
	quarantineTo: {
		kind: "text",
		commands: commands$1,
		value: "PLACE",
		help: "Where files that fail are moved."
	},
	auditTo: {
		kind: "text",
		commands: commands$1,
		value: "PLACE",
		help: "Where audit records and unfinished work are kept; by default .driftgate in the quarantine place. Every run on one landing place must use the same."
	},
	settle: {
		kind: "integer",
		commands: commands$1,
		value: "SECONDS",
		default: 2,
		help: "How long a file must stay unchanged before it counts as complete."
	},
	wholeDataset: {
		kind: "flag",
		commands: commands$1,
		help: "If one waiting file of a dataset is blocked, block the others too."
	},
	holdDataset: {
		kind: "flag",
		commands: commands$1,
		help: "As whole-dataset, and block new files while quarantine holds any of the dataset's."
	},
	onCollision: {
		kind: [
			"block",
			"replace",
			"keep"
		],
		commands: commands$1,
		default: "block",
		help: "What to do with a file whose name or bytes were promoted before: quarantine it, put it in place of the file of that name, or keep both."
	},
	register: {
		kind: "flag",
		commands: commands$1,
		help: "Add a dataset to the contract for files that none covers. Without it they are blocked."
	},
	evolve: {
		kind: "flag",
		commands: commands$1,
		help: "Take the additive changes of promoted files into the contract."
	},
	watch: {
		kind: "integer",
		commands: commands$1,
		door: "cli",
		value: "SECONDS",
		help: "Look again after this long, until stopped."
	},
	retry: {
		kind: "flag",
		commands: ["quarantine"],
		help: "Check the named files again, or all that are held, and promote those that pass."
	},
	discard: {
		kind: "flag",
		commands: ["quarantine"],
		help: "Move the named files to the audit place, and record why."
	},
	dryRun: {
		kind: "flag",
		commands: [...commands$1, "fix"],
		help: "Say what would happen to each file, but move, write and send nothing. fix prints its patch."
	}
};
function sharedWithQuarantine(options) {
	const shared = Object.entries(options).map(([key, declared]) => {
		const { commands } = declared;
		return [key, commands.includes("intake") && !commands.includes("quarantine") && key !== "watch" ? {
			...declared,
			commands: [...commands, "quarantine"]
		} : declared];
	});
	return Object.fromEntries(shared);
}
// src/commands/options/rules.ts
const commands = ["check", "intake"];
const rulesOptions = {
	rule: {
		kind: "text",
		commands: ["check"],
		door: "cli",
		value: "SQL",
		help: "Run only this SELECT over the table data on the named files, with no contract or base."
	},
	constraints: {
		kind: "flag",
		commands: ["init"],
		door: "cli",
		help: "Also propose the constraints that the data supports."
	},
	flaggedRowsDir: {
		kind: "text",
		commands,
		value: "FOLDER",
		default: ".driftgate/flagged",
		help: "The local folder for the CSV files of flagged rows."
	},
	sample: {
		kind: "flag",
		commands: [
			"check",
			"diff",
			"scan",
			"init",
			"update",
			"accept",
			"intake",
			"quarantine",
			"merge"
		],
		actionDefault: "",
		help: "True shows values from the data everywhere, alerts and flagged rows included; false, nowhere. Unset, CI shows only those that git holds in the clear."
	},
	ruleTimeout: {
		kind: "integer",
		commands,
		value: "SECONDS",
		default: 120,
		help: "How long one rule may run on one file."
	},
	ruleMemory: {
		kind: "integer",
		commands,
		value: "MB",
		default: 2048,
		help: "How much memory rules may use, and constraints as much again."
	}
};
const OPTION_GROUPS = Object.fromEntries(Object.entries({
	General: coreOptions,
	"Text files": textOptions,
	"Pull requests": githubOptions,
	"Row rules": rulesOptions,
	Intake: intakeOptions,
	"Alerts and tickets": notifyOptions
}).map(([heading, options]) => [heading, sharedWithQuarantine(options)]));
const OPTIONS = sharedWithQuarantine({
	...coreOptions,
	...textOptions,
	...githubOptions,
	...rulesOptions,
	...intakeOptions,
	...notifyOptions
});
const nameOf = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
// src/commands/options/parse.ts
function didYouMean(word, known, spell = (name) => name) {
	const meant = nearMiss(word, known);
	return meant === void 0 ? "" : ` Did you mean ${spell(meant)}?`;
}
function commandNamed(word) {
	const command = COMMANDS.find((name) => name === word);
	if (command) return command;
	throw new UsageError(`There is no command "${word}".${didYouMean(word, COMMANDS) || ` The commands are ${COMMANDS.join(", ")}.`}`);
}
function parseValue(name, { kind }, given) {
	const text = String(given);
	if (kind === "text") return text;
	if (kind === "list" && typeof given === "object" && !Array.isArray(given)) return [JSON.stringify(given)];
	if (kind === "list") return Array.isArray(given) ? given.map(String) : text.split(/\r?\n/).map((line) => line.trim()).filter(Boolean);
	if (kind === "flag") {
		if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
		throw new UsageError(`${name} must be true or false, not "${text}".`);
	}
	if (kind === "integer") {
		if (/^\d{1,15}$/.test(text)) return Number(text);
		throw new UsageError(`${name} must be a whole number, 0 or more, not "${text}".`);
	}
	if (kind.includes(text)) return text;
	throw new UsageError(`${name} must be one of ${kind.map((choice) => /\w/.test(choice) ? choice : `"${choice}"`).join(", ")}; not "${text}".${didYouMean(text, kind)}`);
}
function fallback({ kind, default: value, actionDefault }) {
	return value ?? (kind === "flag" && actionDefault !== "" ? false : kind === "list" ? [] : void 0);
}
const appliesTo = (key, command) => OPTIONS[key]?.commands.includes(command) ?? false;
function parseOptions(command, given, env) {
	const parsed = Object.entries(OPTIONS).map(([key, declaration]) => {
		const value = given[key] ?? (declaration.env && env[declaration.env] || void 0);
		if (declaration.secret && value !== void 0) keepSecret(String(value));
		return {
			key,
			declaration,
			value: declaration.commands.includes(command) ? value : void 0
		};
	}).map(({ key, declaration, value }) => [key, value === void 0 ? fallback(declaration) : parseValue(nameOf(key), declaration, value)]);
	return {
		...Object.fromEntries(parsed),
		command
	};
}
function headerOf(text) {
	if (HEADER_RANGE.test(text)) return text;
	if (/^\d{1,9}$/.test(text)) return Number(text);
	if (/^(true|false|none)$/i.test(text)) return text.toLowerCase() === "true";
	throw new UsageError(`header must be a line number, lines such as 2-3, true or false, not "${text}".`);
}
function textSettingsOf(options) {
	const { delimiter, quote, encoding, header, nullValues, dateFormat, decimal, headerOnly } = options;
	const settings = {
		delimiter: delimiter?.replace(/^(\\t|tab)$/, "	"),
		quote,
		encoding,
		header: header === void 0 ? void 0 : headerOf(header),
		nullValues: nullValues.length > 0 ? [...new Set(["", ...nullValues])] : void 0,
		dateFormat,
		decimal,
		headerOnly: headerOnly || void 0
	};
	return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== void 0));
}
// src/storage/locations.ts
const isUri = (path) => /^[a-z][a-z\d+]+:\/\//i.test(path);
const isWeb = (path) => /^https?:\/\//i.test(path);
const slashed = (path) => node_path.sep === "/" ? path : path.replaceAll(node_path.sep, "/");
const locate = (folder, ...paths) => slashed((0, node_path.resolve)(folder, ...paths));
function isInside(location, folder) {
	const path = (0, node_path.relative)(folder, location);
	return !(0, node_path.isAbsolute)(path) && path.split(node_path.sep)[0] !== "..";
}
function pathFrom(folder, location) {
	if (location.charCodeAt(folder.length) === 47 && location.startsWith(folder)) return location.slice(folder.length + 1);
	if (isWeb(location)) return withoutCredentials(location);
	return isUri(location) ? location : slashed((0, node_path.relative)(folder, location));
}
// src/support/files.ts
function writeParts(path, text, flag, mode) {
	const file = (0, node_fs.openSync)(path, flag, mode);
	try {
		for (const part of typeof text === "string" || text instanceof Uint8Array ? [text] : text) (0, node_fs.writeFileSync)(file, part);
	} finally {
		(0, node_fs.closeSync)(file);
	}
}
function writeAtomically(path, text) {
	let temporary;
	try {
		const old = (0, node_fs.statSync)(path, { throwIfNoEntry: false });
		const target = old ? (0, node_fs.realpathSync)(path) : path;
		if (old && !old.isFile()) {
			writeParts(path, text, "w");
			return;
		}
		(0, node_fs.mkdirSync)((0, node_path.dirname)(target), { recursive: true });
		temporary = (0, node_path.join)((0, node_path.dirname)(target), `.${(0, node_path.basename)(target)}.${process.pid}.tmp`);
		writeParts(temporary, text, "wx", old?.mode);
		(0, node_fs.renameSync)(temporary, target);
	} catch (error) {
		if (temporary) (0, node_fs.rmSync)(temporary, { force: true });
		throw new StorageError(`${path} cannot be written (${codeOf$1(error) ?? messageOf(error)}). Check the folder's permissions and free space.`);
	}
}
// src/storage/workspace.ts
const SECRETS = /(^|\/)(\.git(\/|$)|gha-creds-[^/]*\.json$)/i;
function gitRootOf(folder) {
	if ((0, node_fs.existsSync)((0, node_path.join)(folder, ".git"))) return folder;
	return (0, node_path.dirname)(folder) === folder ? void 0 : gitRootOf((0, node_path.dirname)(folder));
}
function fenceAround(folders) {
	const allowed = folders.flatMap((folder) => (0, node_fs.existsSync)(folder) ? [folder, (0, node_fs.realpathSync)(folder)] : []);
	return (location) => {
		if (SECRETS.test(slashed(location))) return "It may hold credentials, so it is never read. Name the data files.";
		if (allowed.some((folder) => isInside(location, folder))) return void 0;
		return "It lies outside the workspace, where a contract may not reach. Move it inside, or set `workspace` to a folder that holds it.";
	};
}
// src/output/deliver/repository-paths.ts
function repositoryPaths({ cwd, env }) {
	const root = locate(gitRootOf(cwd) ?? (env.GITHUB_WORKSPACE || cwd));
	return (path) => {
		if (isUri(path)) return void 0;
		const whole = locate(cwd, path);
		const file = whole.replace(/#[^/]*$/, "");
		const location = file !== whole && !(0, node_fs.existsSync)(whole) && (0, node_fs.existsSync)(file) ? file : whole;
		return isInside(location, root) ? pathFrom(root, location) : void 0;
	};
}
// src/support/bytes.ts
function memorySource(name, bytes) {
	return {
		name,
		readAhead: 65536,
		bytesFetched: 0,
		size: async () => bytes.length,
		read: async (offset, length) => bytes.subarray(offset, offset + length),
		tail: async (length) => bytes.subarray(Math.max(0, bytes.length - length)),
		async *chunks() {
			if (bytes.length > 0) yield bytes;
		},
		close() {}
	};
}
function wrapSource(source, own) {
	return {
		name: source.name,
		readAhead: source.readAhead,
		get bytesFetched() {
			return source.bytesFetched;
		},
		size: () => source.size(),
		read: (offset, length) => source.read(offset, length),
		tail: (length) => source.tail(length),
		chunks: () => source.chunks(),
		close: () => source.close(),
		...own
	};
}
function asBuffer(bytes) {
	return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
const encodingByMark = ([first]) => first === 255 ? "utf-16le" : first === 254 ? "utf-16be" : "utf-8";
const decodeText = (bytes) => new TextDecoder(encodingByMark(bytes)).decode(bytes);
function decodeStrictly(bytes) {
	try {
		return new TextDecoder(encodingByMark(bytes), { fatal: true }).decode(bytes);
	} catch {
		throw new GateError("It is not valid UTF-8. Save it as UTF-8.");
	}
}
async function readAll(source, limit) {
	const parts = [];
	let length = 0;
	for await (const chunk of source.chunks()) {
		length += chunk.length;
		if (limit && length > limit.most) throw limit.error();
		parts.push(Buffer.from(chunk));
	}
	return Buffer.concat(parts);
}
// src/support/collections.ts
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) obtain(groups, keyOf(item), () => []).push(item);
	return groups;
}
function obtain(map, key, make) {
	let value = map.get(key);
	if (value === void 0) {
		value = make();
		map.set(key, value);
	}
	return value;
}
function once(make) {
	let made;
	return () => made ??= make();
}
// src/output/render/pieces.ts
const literal = (text) => ({ text });
const joined$1 = (parts, separator) => parts.flatMap((part, at) => at === 0 ? part : [separator, ...part]);
function named$1(items, most) {
	const all = items.length > most ? [...items.slice(0, most), `${grouped(items.length - most)} more`] : items;
	return all.flatMap((item, at) => at === 0 ? [item] : [at === all.length - 1 ? " and " : ", ", item]);
}
const inWords = (pieces) => pieces.map((piece) => typeof piece === "string" ? piece : piece.text).join("");
// src/output/render/uses.ts
const MOST_NAMED = 5;
const MOST_QUOTED = 20;
const lineOf = ({ file, line }) => `${file}:${line}`;
function urlOf({ file, line }, folder) {
	if (!folder || !/^https?:\/\/[\w.:/%~-]+$/.test(folder)) return void 0;
	const query = /\.(ipynb|r?md)$/i.test(file) ? "?plain=1" : "";
	return `${new URL(`./${inUrl(file)}`, folder).href}${query}#L${line}`;
}
const linesOf$1 = (list, url, most) => named$1(list.map((use) => ({
	text: lineOf(use),
	url: urlOf(use, url)
})), most);
function after(downstream, lines) {
	const later = downstream.filter((node) => node.after.length > 0);
	const counts = ["model", "exposure"].flatMap((kind) => {
		const n = later.filter((node) => node.kind === kind).length;
		return n > 0 ? [count(n, kind)] : [];
	});
	return counts.length > 0 ? `, and ${counts.join(" and ")} after ${lines === 1 ? "it" : "them"}` : "";
}
const EVIDENCE = {
	"test-folder": "it lies in a test folder",
	"raw-url": "@ gives its raw URL",
	"data-package": "@ lists it",
	"written-here": "@ writes it",
	"named-by-tests": "only tests name it, as @ does",
	"read-here": "@ reads it",
	example: "its path marks it as an example, and no code here reads it",
	"working-file": "it is a backup or lies in a working folder, and no code here reads it",
	"software-project": "it lies in the software project of @, and no code here reads it",
	"not-read-here": "no code here was found to read it",
	consumers: "the consumers option says so"
};
const ROLE_WORDS = {
	fixture: "a test fixture",
	internal: "internal",
	published: "published"
};
function consequenceOf({ role, severity, impact, used_by = [] }) {
	if (severity === "notice") return impact?.edited ? " The same change edits code, so this looks meant." : "";
	if (severity === "warning" && impact?.unnamed) return " No code here spells the name, so this is only a warning.";
	if (severity === "warning") return impact?.edited === "readers" ? " The same change edits its readers, so this is only a warning." : "";
	if (role === "published") return " Code elsewhere may depend on it.";
	if (used_by.length > 0 || impact?.incomplete) return "";
	return ` The change edits ${role === "fixture" ? "no code" : "none of its readers"}, so nothing shows that this is meant.`;
}
function evidenceOf({ kind, file, line = 1 }, url) {
	const [start = "", end = ""] = EVIDENCE[kind].split("@");
	return [
		start,
		...file === void 0 ? [] : linesOf$1([{
			file,
			line,
			certainty: "proven"
		}], url, 1),
		end
	];
}
const roleOf = ({ role, role_evidence: evidence }) => role ? [role, ...evidence ? [": ", ...evidenceOf(evidence)] : []] : [];
function roleSentence(row) {
	const { role, role_evidence: evidence, impact, severity, excused } = row;
	const matters = severity === "breaking" ? !row.used_by?.some(isProven) : !excused && impact?.was !== void 0;
	if (!role || !evidence || !matters) return void 0;
	return [
		`It counts as ${ROLE_WORDS[role]}: `,
		...evidenceOf(evidence, impact?.url),
		`.${consequenceOf(row)}`
	];
}
function mendedSentence({ column_name, renamed_to }, mended, most) {
	const lines = mended.length === 1 ? "line that used it was" : `${grouped(mended.length)} lines that used it were`;
	return [
		...column_name && renamed_to ? [
			literal(column_name),
			" is now ",
			literal(renamed_to),
			"; the "
		] : ["The "],
		`${lines} changed, in `,
		...named$1([...new Set(mended.map(({ file }) => file))].map(literal), most),
		"."
	];
}
const showsUses = ({ drift_status, severity, used_by = [], excused, impact }) => drift_status === "NEW_COLUMN" ? used_by.length > 0 && severity !== "additive" : severity !== "notice" || excused !== void 0 || impact?.was !== void 0;
function useSentences(row, most = MOST_NAMED) {
	const { used_by: uses, impact, drift_status: id, severity } = row;
	if (!uses || !impact) return [roleSentence(row)].filter((sentence) => sentence !== void 0);
	const { searched, mended = [], downstream = [], unfollowed = [], incomplete, was, url } = impact;
	if (!showsUses(row)) return [];
	const lines = (list) => linesOf$1(list, url, most);
	const proven = uses.filter(isProven);
	const possible = uses.filter(({ certainty }) => certainty === "possible");
	const isAboutReaders = /^(FORMAT_CHANGED|DATASET_MOVED|COLUMN_ORDER)$/.test(id ?? "");
	const other = mended.length > 0 ? "other " : "";
	const none = isAboutReaders ? `No ${other}code that depends on this was found` : `No ${other}use found`;
	const isLoweredByRole = impact.edited || impact.unnamed || row.role_evidence?.kind === "working-file";
	return [
		proven.length > 0 && [
			"Used by ",
			...lines(proven),
			`${after(downstream, proven.length)}.`
		],
		was !== void 0 && severity === "breaking" && proven.length > 0 && ["That code depends on what changed, so this is breaking."],
		possible.length > 0 && [
			"Possibly used by ",
			...lines(possible),
			"."
		],
		proven.length === 0 && mended.length > 0 && mendedSentence(row, mended, most),
		uses.length + unfollowed.length === 0 && !incomplete && [`${none} in ${count(searched, "file")}.`],
		proven.length === 0 && unfollowed.length > 0 && [
			"Not known: the rows read at ",
			...lines(unfollowed),
			" could not be followed to every use."
		],
		proven.length === 0 && incomplete && ["Not known: some of the code could not be searched."],
		was === "breaking" && severity === "warning" && !isLoweredByRole ? ["The consumers setting says that all the code that reads this dataset is here, so this is only a warning."] : roleSentence(row)
	].filter((sentence) => Array.isArray(sentence));
}
const usesInWords = (row, most) => useSentences(row, most).map(inWords);
const quotedUses = (row, most = MOST_QUOTED) => (showsUses(row) && row.used_by || []).toSorted((a, b) => Number(isProven(b)) - Number(isProven(a))).slice(0, most);
const codeLines = (row, { code }, most) => quotedUses(row, most).flatMap((use) => {
	const text = code?.get(lineOf(use));
	return text === void 0 ? [] : {
		place: {
			text: lineOf(use),
			url: urlOf(use, row.impact?.url)
		},
		text
	};
});
// src/output/deliver/view.ts
const LONGEST_LINE = 160;
function linesIn(location) {
	return orElse(() => decodeText((0, node_fs.readFileSync)(location)).split(/\r\n?|\n/), []);
}
function unwrapped(line, file) {
	return orElse(() => file.endsWith(".ipynb") ? String(JSON.parse(line.replace(/^\s*"source":|,\s*$/g, ""))) : line, line);
}
async function codeOf({ rows }, context) {
	const uses = groupBy(rows.flatMap((row) => row.severity === "additive" ? [] : quotedUses(row)), ({ file }) => file);
	if (uses.size === 0) return void 0;
	const shown = isInCi(context) ? await (await Promise.resolve().then(() => require("./visibility.js"))).clearFiles([...uses.keys()], context) : uses;
	const code = new Map();
	for (const [file, own] of uses) {
		const lines = shown.has(file) ? linesIn(locate(context.cwd, file)) : [];
		for (const use of own) {
			const text = unwrapped(lines[use.line - 1] ?? "", file).trim();
			if (text !== "") code.set(lineOf(use), shorten(redact(text.slice(0, 2e3)), LONGEST_LINE));
		}
	}
	return code;
}
const codeByReport = new WeakMap();
async function viewOf(report, { failOn }, context) {
	return {
		failOn,
		code: await obtain(codeByReport, report, () => codeOf(report, context))
	};
}
// src/output/deliver/documents.ts
const forOutsiders = async (report, { sample }) => sample ? report : (await Promise.resolve().then(() => require("./masking.js"))).withoutValues(report);
const DOCUMENTS$1 = {
	json: async (report) => jsonDocument(report),
	async markdown(report, options, context) {
		const editor = report.baseline.base !== void 0 && report.rows.some(({ waiver }) => waiver) ? await (await Promise.resolve().then(() => require("./contract-editor.js")).then((n) => n.contract_editor_exports)).contractEditor(report, options, context) : void 0;
		return (await Promise.resolve().then(() => require("./markdown.js")).then((n) => n.markdown_exports)).renderMarkdown(report, {
			...await viewOf(report, options, context),
			editor
		});
	},
	sarif: async (report, options, context) => (await Promise.resolve().then(() => require("./sarif.js"))).renderSarif(await forOutsiders(report, options), { toRepositoryPath: repositoryPaths(context) }),
	junit: async (report, options) => (await Promise.resolve().then(() => require("./junit.js"))).renderJunit(await forOutsiders(report, options), options),
	html: async (report, options, context) => (await Promise.resolve().then(() => require("./html.js"))).renderHtml(report, await viewOf(report, options, context))
};
async function saveDocuments(outcome, options, context) {
	let saved = outcome;
	const paths = {
		sarif: options.sarif,
		junit: options.junit,
		html: options.html,
		json: options.report
	};
	for (const [format, path] of Object.entries(paths)) {
		if (path === void 0) continue;
		const { report } = saved;
		try {
			writeAtomically(locate(context.cwd, path), await DOCUMENTS$1[format](report, options, context));
		} catch (error) {
			saved = {
				...saved,
				report: withError(report, fileError(null, error)),
				exitCode: 2
			};
		}
	}
	return saved;
}
// src/output/render/causes.ts
const FEWEST = 3;
function movedFolders({ from = "", to = "" }) {
	const [left, right] = [from.split("/"), to.split("/")];
	while (left.length > 0 && left.at(-1) === right.at(-1)) [left.length, right.length] = [left.length - 1, right.length - 1];
	return [left.join("/") || ".", right.join("/") || "."];
}
function causeKey(row) {
	const { drift_status: id, severity, dataset, files, in_contract } = row;
	if (row.used_by?.length) return row;
	if (id === "DATASET_MOVED") return JSON.stringify([
		id,
		severity,
		movedFolders(row)
	]);
	const isRename = row.renamed_to !== void 0;
	return id === "DROPPED_COLUMN" || id === "NEW_COLUMN" || id === "EMPTY_COLUMN" ? JSON.stringify([
		id,
		severity,
		dataset,
		in_contract,
		files.length,
		files[0],
		isRename
	]) : row;
}
function listedRows({ rows }) {
	const placeOf = ({ dataset, column_name, key_columns, files }) => JSON.stringify([
		dataset,
		key_columns?.join(", ") ?? column_name,
		files
	]);
	const declared = rows.filter(({ constraint, severity }) => severity === "breaking" && /^(unique|key)$/.test(constraint ?? ""));
	const repeating = new Set(declared.map(placeOf));
	return rows.filter((row) => !(row.aspect === "key" && row.severity === "warning" && repeating.has(placeOf(row))));
}
const causesOf = (rows) => [...groupBy(rows, causeKey).values()].flatMap((alike) => alike.length >= FEWEST ? [{
	row: alike[0],
	others: alike.slice(1)
}] : alike.map((row) => ({
	row,
	others: []
})));
// src/support/paths.ts
const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);
const folderPrefix = (path) => path.slice(0, path.lastIndexOf("/") + 1);
const parentOf = (path) => folderPrefix(path).slice(0, -1);
const foldersAbove = (path) => path.includes("/", 1) ? [parentOf(path), ...foldersAbove(parentOf(path))] : [""];
function withFolders(paths) {
	const all = new Set();
	for (let path of paths) for (; path !== "" && !all.has(path); path = parentOf(path)) all.add(path);
	return all;
}
// src/output/render/changes.ts
const CHANGES_TITLE = "What changed in the rows";
const MOST$1 = {
	inFull: 4,
	lines: 20,
	names: 8,
	labels: 3
};
const LONGEST_VALUE = 60;
const isWhole = ({ status }) => status === "added" || status === "deleted";
function arrow({ before, after }) {
	const sides = [before, after].flatMap((n) => n === void 0 ? [] : grouped(n));
	return [...new Set(sides)].join(" → ");
}
function rowsInAll(rows) {
	const text = arrow(rows);
	return `${text} ${text === "1" ? "row" : "rows"}`;
}
const KINDS = [
	"added",
	"removed",
	"changed"
];
const counted$1 = (rows) => KINDS.flatMap((kind) => rows[kind] ? `${grouped(rows[kind])} ${kind}` : []).join(", ");
function howMatched({ key, key_rewritten, rows }) {
	const names = (key ?? []).flatMap((name) => [", ", literal(name)]).slice(1);
	if (key_rewritten) return [
		"; the key",
		...key ? [
			" (",
			...names,
			")"
		] : [],
		" was rewritten, so rows were matched without it"
	];
	if (key) return [", by ", ...names];
	return rows.added && rows.removed ? [" (with no key, an edited row counts as both)"] : [];
}
function tableSummary(table) {
	const { status, rows, inexact, columns, sample_rate } = table;
	const sizes = status === "added" ? { after: rows.after } : status === "deleted" ? { before: rows.before } : rows;
	const total = inexact === "unread" || arrow(sizes) === "" ? void 0 : rowsInAll(sizes);
	if (isWhole(table)) {
		const size = [total, columns.length > 0 && count(columns.length, "column")].filter(Boolean).join(", ");
		return [[status === "added" ? "new" : "deleted", size].filter(Boolean).join(", ")];
	}
	if (total === void 0) return ["edited; its rows were not read"];
	if (status === "same") return [`same rows (${arrow(rows)})`];
	if (inexact === "footer") return [`${total}, counted but not compared`];
	if (counted$1(rows) === "") return [`${total}: none added, removed or changed`];
	const estimate = inexact === "sampled" ? [`; estimated from 1 row in ${grouped(sample_rate ?? 1)}`] : [];
	return [
		`${total}: ${inexact ? "about " : ""}${counted$1(rows)}`,
		...howMatched(table),
		...estimate
	];
}
const tableName = ({ file, old_file }) => old_file === void 0 ? [literal(file)] : [
	literal(old_file),
	" → ",
	literal(file)
];
const columnNames = ({ columns }, most = MOST$1.names) => named$1(columns.map(({ name }) => literal(name)), most);
function changedColumns(table) {
	const rank = ({ pattern, status }) => pattern ? 2 : Number(status !== void 0);
	return isWhole(table) ? [] : table.columns.toSorted((a, b) => rank(b) - rank(a) || b.changed - a.changed);
}
const brief = (value) => typeof value === "string" ? value : String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
function rangeOf({ range }) {
	const [first, second] = [range?.before, range?.after].flatMap((side) => side ? [...new Set(side.map(brief))].join(" to ") : []);
	if (first === void 0 || first === second) return [];
	return [
		"range ",
		literal(first),
		...second === void 0 ? [] : [" → ", literal(second)]
	];
}
function labelList(verb, labels, total) {
	const shown = labels.slice(0, MOST$1.labels).map(({ label, rows }) => [literal(cell(label)), ` (${grouped(rows)})`]);
	const more = total > shown.length ? [` and ${grouped(total - shown.length)} more`] : [];
	return shown.length === 0 ? [] : [
		`${verb} `,
		...joined$1(shown, ", "),
		...more
	];
}
function columnSummary(column) {
	const { status, type, old_name, old_type, changed, nulls, labels } = column;
	const facts = [
		status ? [status === "added" ? "new, " : "removed, ", literal(type)] : [],
		old_name === void 0 ? [] : ["was ", literal(old_name)],
		old_type === void 0 ? [] : [
			literal(old_type),
			" → ",
			literal(type)
		],
		changed > 0 ? [`${grouped(changed)} changed`] : [],
		(nulls.before ?? 0) !== (nulls.after ?? 0) && status !== "removed" ? [`nulls ${arrow(nulls)}`] : [],
		rangeOf(column),
		labels ? labelList("lost", labels.removed, labels.removed_count) : [],
		labels ? labelList("gained", labels.added, labels.added_count) : []
	];
	return joined$1(facts.filter((fact) => fact.length > 0), "; ");
}
function cell(value) {
	if (value === null) return "null";
	const text = shorten(value, LONGEST_VALUE);
	return /^$|^\s|\s$|^null$/.test(text) ? `"${text}"` : text;
}
const rowOf = ({ key, line }) => key.length > 0 ? key.map(cell).join(", ") : line ? `line ${line}` : "";
function interest({ status, rows, columns }) {
	if (status !== "edited") return {
		deleted: 2,
		added: -1,
		same: -2
	}[status];
	const share = ((rows.removed ?? 0) + (rows.changed ?? 0)) / Math.max(1, rows.before ?? 0);
	return Math.min(share, 1) + (columns.some(({ pattern, status }) => pattern || status) ? 3 : 0);
}
const byInterest = (changes) => changes.toSorted((a, b) => interest(b) - interest(a));
function commonFolder(tables) {
	let folder = folderPrefix(tables[0]?.file ?? "");
	for (const { file } of tables) while (!file.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
	return folder;
}
function totalOf(tables, isRest) {
	const status = tables[0]?.status ?? "edited";
	const sum = (field) => tables.reduce((all, { rows }) => all + (rows[field] ?? 0), 0);
	const kind = {
		added: "new",
		deleted: "deleted",
		edited: "edited",
		same: "rewritten"
	}[status];
	const changed = counted$1({
		added: sum("added"),
		removed: sum("removed"),
		changed: sum("changed")
	});
	const rows = {
		added: count(sum("after"), "row"),
		deleted: count(sum("before"), "row"),
		same: "same rows",
		edited: [rowsInAll({
			before: sum("before"),
			after: sum("after")
		}), changed].filter(Boolean).join(": ")
	}[status];
	const folder = commonFolder(tables);
	const about = tables.some(({ inexact }) => inexact) ? "about " : "";
	return [
		count(tables.length, `${isRest ? "more " : ""}${kind} file`),
		...folder ? [" in ", literal(folder)] : [],
		`: ${about}${rows}`
	];
}
function overview(changes) {
	const sorted = byInterest(changes);
	if (sorted.length <= MOST$1.lines) return {
		tables: sorted,
		totals: []
	};
	const kinds = [...groupBy(sorted, ({ status }) => status)];
	const shown = kinds.map(([status, tables]) => tables.length <= MOST$1.labels ? tables.length : status === "edited" ? MOST$1.lines / 2 : 0);
	return {
		tables: kinds.flatMap(([, tables], at) => tables.slice(0, shown[at])),
		totals: kinds.flatMap(([, tables], at) => tables.length > (shown[at] ?? 0) ? [totalOf(tables.slice(shown[at]), shown[at] !== 0)] : [])
	};
}
function shownInFull(changes) {
	const edited = changes.filter(({ status }) => status === "edited");
	return new Set([changes, edited].find(({ length }) => length <= MOST$1.inFull));
}
function tableLine(table) {
	const columns = changedColumns(table);
	const names = columns.length > 0 ? ["; in ", ...columnNames({
		...table,
		columns
	}, MOST$1.labels)] : [];
	return [
		...tableName(table),
		": ",
		...tableSummary(table),
		...names
	];
}
// src/output/render/style.ts
const CODES = {
	bold: 1,
	dim: 2,
	red: 31,
	green: 32,
	yellow: 33,
	cyan: 36
};
const plain = (_, text) => text;
const coloured = (style, text) => text === "" ? "" : `\x1b[${CODES[style]}m${text}\x1b[0m`;
const DOUBLE_WIDTH = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\p{Emoji_Presentation}]/gu;
function widthOf(text) {
	return /^[ -~]*$/.test(text) ? text.length : [...text.replace(/\p{M}/gu, "").replace(DOUBLE_WIDTH, "  ")].length;
}
function aligned(rows) {
	const widths = [];
	for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
	return rows.map((row) => row.map((cell, at) => cell + " ".repeat((widths[at] ?? 0) - widthOf(cell))).join("  ").trimEnd());
}
// src/output/render/changes-terminal.ts
const MOST = {
	columns: 12,
	withExamples: 4,
	examples: 3,
	names: 20
};
const text = (pieces) => visible$1(inWords(pieces));
function inFull(table, paint) {
	const all = changedColumns(table);
	const columns = all.slice(0, MOST.columns);
	const heads = aligned(columns.map((column) => [visible$1(column.name), text(columnSummary(column))]));
	const lines = columns.flatMap(({ pattern, examples = [] }, at) => [
		`  ${heads[at]}`,
		...pattern ? [`    ${paint("yellow", visible$1(pattern.detail))}`] : [],
		...aligned(examples.slice(0, at < MOST.withExamples ? MOST.examples : 0).map((each) => [rowOf(each), `${cell(each.before)} → ${cell(each.after)}`].map(visible$1))).map((line) => `    ${paint("dim", line)}`)
	]);
	return [
		`${paint("bold", text(tableName(table)))}: ${text(tableSummary(table))}`,
		...table.status === "added" && table.columns.length > 0 ? [`  ${text(columnNames(table, MOST.names))}`] : [],
		...lines,
		...all.length > columns.length ? [`  and ${count(all.length - columns.length, "more column")}`] : []
	];
}
function changesInTerminal(changes, paint) {
	const { tables, totals } = overview(changes);
	const full = shownInFull(changes);
	return [...tables.flatMap((table) => full.has(table) ? inFull(table, paint) : text(tableLine(table))), ...totals.map(text)];
}
// src/model/types.ts
const INT96 = "Timestamp(INT96)";
const decimal = (precision, scale) => `Decimal(${precision}, ${scale})`;
const timestamp = (unit, zoned) => `Timestamp(${unit}${zoned ? ", UTC" : ""})`;
const isDelimited = ({ format }) => format === "csv" || format === "tsv";
function cleanName(name) {
	return name.trim().normalize("NFC");
}
const PLAIN_TYPES = [
	...[
		"Null",
		"Boolean",
		"Int8",
		"Int16",
		"Int32",
		"Int64",
		"UInt8",
		"UInt16",
		"UInt32",
		"UInt64"
	],
	...[
		"Float16",
		"Float32",
		"Float64",
		"Utf8",
		"Binary",
		"Uuid",
		"Json",
		"Date32",
		"Date64",
		"Interval"
	],
	...[
		"List",
		"Struct",
		"Map",
		"Union",
		"Variant",
		"Geometry",
		"Geography",
		INT96
	]
];
const UNITS = [
	"s",
	"ms",
	"us",
	"ns"
];
const TYPE_NAMES = [...PLAIN_TYPES, ...UNITS.flatMap((unit) => [
	`Time(${unit})`,
	timestamp(unit, false),
	timestamp(unit, true),
	`Duration(${unit})`
])];
function parseType(text) {
	const type = text.replace(/\s+/g, "").replace(",", ", ");
	return /^(Decimal\([1-9]\d*, (0|-?[1-9]\d*)\)|FixedSizeBinary\((0|[1-9]\d*)\))$/.test(type) || TYPE_NAMES.includes(type) ? type : void 0;
}
function decimalParts(type) {
	const match = /^Decimal\((\d+), (-?\d+)\)$/.exec(type);
	return match ? {
		precision: Number(match[1]),
		scale: Number(match[2])
	} : void 0;
}
const isInteger = (type) => /^U?Int\d/.test(type);
const isNumber = (type) => /^(U?Int\d|Float|Decimal)/.test(type);
const isTimestamp = (type) => type.startsWith("Timestamp(");
function childPath(parentPath, parentType, childName) {
	return parentType === "List" ? `${parentPath}[]` : `${parentPath}.${childName}`;
}
const isTableFormat = (format) => format === "delta" || format === "iceberg";
// src/model/values.ts
const Kind = {
	NULL: 1,
	BOOLEAN: 2,
	WHOLE: 4,
	FRACTION: 8,
	FLOAT: 16,
	PADDED: 32,
	DATE: 64,
	TIME: 128,
	TIMESTAMP: 256,
	ZONED: 512,
	UUID: 1024,
	JSON_TEXT: 2048,
	TEXT: 4096,
	OBJECT: 8192,
	ARRAY: 16384,
	NATIVE: 32768,
	MILLIS: 65536,
	MICROS: 1 << 17,
	NANOS: 1 << 18,
	NEGATIVE: 1 << 19,
	OVER_7: 1 << 20,
	OVER_8: 1 << 21,
	OVER_15: 1 << 22,
	OVER_16: 1 << 23,
	OVER_31: 1 << 24,
	OVER_32: 1 << 25,
	OVER_63: 1 << 26,
	OVER_64: 1 << 27
};
const DATED = Kind.DATE | Kind.TIMESTAMP | Kind.ZONED;
const NO_VALUES = {
	kinds: 0,
	digits: 0,
	scale: 0,
	narrowest: 0
};
function mergeValues(a, b) {
	return {
		kinds: a.kinds | b.kinds,
		digits: Math.max(a.digits, b.digits),
		scale: Math.max(a.scale, b.scale),
		narrowest: a.narrowest && b.narrowest ? Math.min(a.narrowest, b.narrowest) : a.narrowest || b.narrowest
	};
}
function addsTo({ kinds, digits, scale, narrowest }, known) {
	const isNarrower = narrowest !== 0 && (known.narrowest === 0 || narrowest < known.narrowest);
	return (kinds & ~known.kinds) !== 0 || digits > known.digits || scale > known.scale || isNarrower;
}
const SUBSECOND = Kind.MILLIS | Kind.MICROS | Kind.NANOS;
const ANY_WHOLE = Kind.WHOLE | Kind.NEGATIVE | Kind.NATIVE | Kind.OVER_64 * 2 - Kind.OVER_7;
const ANY_EXACT = ANY_WHOLE | Kind.FRACTION;
const ANY_NUMBER = ANY_EXACT | Kind.FLOAT;
const ANY_TEXT = ~(Kind.NATIVE | Kind.OBJECT | Kind.ARRAY);
const MAX_PRECISION = 38;
const HOLDS = new Map([
	["Boolean", Kind.BOOLEAN | Kind.NATIVE],
	["Int8", ANY_WHOLE & ~Kind.OVER_7],
	["Int16", ANY_WHOLE & ~Kind.OVER_15],
	["Int32", ANY_WHOLE & ~Kind.OVER_31],
	["Int64", ANY_WHOLE & ~Kind.OVER_63],
	["UInt8", ANY_WHOLE & ~Kind.NEGATIVE & ~Kind.OVER_8],
	["UInt16", ANY_WHOLE & ~Kind.NEGATIVE & ~Kind.OVER_16],
	["UInt32", ANY_WHOLE & ~Kind.NEGATIVE & ~Kind.OVER_32],
	["UInt64", ANY_WHOLE & ~Kind.NEGATIVE & ~Kind.OVER_64],
	["Float16", ANY_NUMBER],
	["Float32", ANY_NUMBER],
	["Float64", ANY_NUMBER],
	["Utf8", ANY_TEXT],
	["Binary", ANY_TEXT],
	["Uuid", Kind.UUID],
	["Date32", Kind.DATE],
	["Date64", Kind.DATE],
	["Struct", Kind.OBJECT],
	["Map", Kind.OBJECT],
	["List", Kind.ARRAY],
	["Json", -1],
	["Variant", -1],
	[INT96, DATED | SUBSECOND]
]);
for (const [unit, fine] of [
	["s", 0],
	["ms", Kind.MILLIS],
	["us", Kind.MILLIS | Kind.MICROS],
	["ns", SUBSECOND]
]) {
	HOLDS.set(`Time(${unit})`, Kind.TIME | fine);
	HOLDS.set(timestamp(unit, false), Kind.DATE | Kind.TIMESTAMP | fine);
	HOLDS.set(timestamp(unit, true), Kind.DATE | Kind.ZONED | fine);
}
const only = (values, kinds) => (values.kinds & ~(kinds | Kind.NULL)) === 0;
function fits(values, type) {
	const holds = HOLDS.get(type);
	if (holds !== void 0) return only(values, holds);
	const parts = decimalParts(type);
	if (!parts) return only(values, 0);
	return only(values, ANY_EXACT) && values.scale <= parts.scale && values.digits <= parts.precision - parts.scale;
}
const INFERRED = [...[
	"Null",
	"Boolean",
	"Int64",
	"Float64",
	"Date32",
	"Time(us)",
	"Time(ns)"
], ...[
	"Timestamp(us)",
	"Timestamp(ns)",
	"Timestamp(us, UTC)",
	"Timestamp(ns, UTC)",
	"Utf8",
	"Struct",
	"List"
]];
function inferType(values) {
	return ((values.kinds & Kind.OVER_63) !== 0 && only(values, ANY_EXACT) ? [decimal(MAX_PRECISION, Math.min(values.scale, MAX_PRECISION)), "Utf8"] : INFERRED).find((type) => fits(values, type)) ?? "Json";
}
// src/model/columns.ts
const isStrayIndex = (name) => name.charCodeAt(0) === 95 && /^__index_level_\d+__$/.test(name);
const nameKey = (name, ignoreCase) => ignoreCase ? name.toLowerCase() : name;
function byName(fields, ignoreCase) {
	const named = new Map();
	for (const field of fields) {
		const key = nameKey(field.name, ignoreCase);
		named.set(named.has(key) ? `${field.name}\0` : key, field);
	}
	return named;
}
function withUniqueNames(columns) {
	const taken = new Set();
	return columns.map((column) => {
		let name = column.name;
		for (let copy = 2; taken.has(name); copy++) name = `${column.name} (${copy})`;
		taken.add(name);
		const named = name === column.name ? column : {
			...column,
			name,
			repeats: true
		};
		return column.fields ? {
			...named,
			fields: withUniqueNames(column.fields)
		} : named;
	});
}
const comparable = new WeakMap();
function columnsOf(schema) {
	if (isDelimited(schema) && !schema.columns.some((column) => isStrayIndex(column.name))) return schema.columns;
	return obtain(comparable, schema, () => withUniqueNames(schema.columns.filter(({ name }) => !isStrayIndex(name))));
}
function withoutExamples(columns) {
	return columns.map(({ examples: _, ...column }) => {
		if (column.nullMarkers) column.nullMarkers = column.nullMarkers.map(({ marker }) => ({ marker }));
		return column.fields ? {
			...column,
			fields: withoutExamples(column.fields)
		} : column;
	});
}
function byColumnPath(fields) {
	const found = new Map();
	const visit = (field, path) => {
		found.set(path, field);
		for (const child of field.fields ?? []) visit(child, childPath(path, field.type, child.name));
	};
	for (const field of fields) visit(field, field.name);
	return found;
}
function mapColumns(columns, edit, parent) {
	return columns.map((column) => {
		const path = parent ? childPath(parent.path, parent.type, column.name) : column.name;
		const fields = column.fields && mapColumns(column.fields, edit, {
			path,
			type: column.type
		});
		return edit({
			...column,
			fields
		}, path, parent?.path);
	});
}
const isAllNull = (column) => column.values ? column.values.kinds === Kind.NULL : column.nulls === "all";
const nameSets = new WeakMap();
const namesOf = (schema) => obtain(nameSets, schema, () => new Set(columnsOf(schema).map(({ name }) => name.toLowerCase())));
function sharedNames(a, b) {
	const [left, right] = [namesOf(a), namesOf(b)];
	let shared = 0;
	for (const name of left) if (right.has(name)) shared++;
	return left === right ? 1 : shared / (left.size + right.size - shared);
}
// src/model/order.ts
const SLASH = 47;
const isDigit = (code) => code >= 48 && code <= 57;
function endOfDigits(text, start) {
	let end = start;
	while (isDigit(text.charCodeAt(end))) end++;
	return end;
}
function compareNumbers(a, b) {
	const width = Math.max(a.length, b.length);
	const [left, right] = [a.padStart(width, "0"), b.padStart(width, "0")];
	if (left === right) return a.length - b.length;
	return left < right ? -1 : 1;
}
function naturalOrder(a, b) {
	const shared = Math.min(a.length, b.length);
	let at = 0;
	while (at < shared && a.charCodeAt(at) === b.charCodeAt(at)) at++;
	if (at === shared) return a.length - b.length;
	let start = at;
	while (start > 0 && isDigit(a.charCodeAt(start - 1))) start--;
	const endA = endOfDigits(a, start);
	const endB = endOfDigits(b, start);
	if (endA > start && endB > start && endA !== endB) return compareNumbers(a.slice(start, endA), b.slice(start, endB));
	const codeA = a.charCodeAt(at);
	const codeB = b.charCodeAt(at);
	return (codeA === SLASH ? 0 : codeA) - (codeB === SLASH ? 0 : codeB);
}
const byPath = (a, b) => naturalOrder(a.path, b.path);
const SAYS_NOTHING_OF_AGE = /[\da-f]{8}-[\da-f]{4}-[\da-f]{4}|-of-\d|(?<![\d-])\d\d[-_.]\d\d[-_.]\d{4}/i;
function isOrderedInTime(older, newer) {
	let at = 0;
	while (at < older.length && older[at] === newer[at]) at++;
	const name = newer.slice(newer.lastIndexOf("/", at) + 1).split("/")[0] ?? "";
	const isInNumber = [older, newer].every((path) => /\d/.test(path.slice(Math.max(0, at - 1), at + 1)));
	const word = (/[a-z\d]*$/i.exec(newer.slice(0, at))?.[0] ?? "") + (/^[a-z\d]*/i.exec(newer.slice(at))?.[0] ?? "");
	const isInHash = /^(?=.*[a-f])[\da-f]{6,}$/i.test(word);
	return isInNumber && !isInHash && !SAYS_NOTHING_OF_AGE.test(name);
}
// src/model/unify.ts
function familyOf(type) {
	if (isNumber(type)) return "number";
	if (/^(Utf8|Uuid|Json|Binary)$/.test(type)) return "text";
	return type.replace(/\(.*|\d+$/, "");
}
const isSameType = (a, b) => a === b || (a === "Timestamp(INT96)" || b === "Timestamp(INT96)") && isTimestamp(a) && isTimestamp(b);
function paddedWidth(values) {
	return values && values.kinds & Kind.PADDED && fits({
		...values,
		kinds: values.kinds & ~Kind.PADDED
	}, "UInt64") && values.narrowest > 1 ? values.narrowest : void 0;
}
const areCodesLike = (whole, codes) => inferType(whole) === "Int64" && whole.narrowest >= (paddedWidth(codes) ?? Number.POSITIVE_INFINITY);
function sharedTextType(a, aValues, b, bValues) {
	const type = inferType(mergeValues(aValues, bValues));
	const family = familyOf(type);
	return familyOf(a.type) === family && familyOf(b.type) === family || areCodesLike(aValues, bValues) || areCodesLike(bValues, aValues) ? type : void 0;
}
function sharedType(a, b) {
	if (a.type === "Null") return b.type;
	if (a.crs && b.crs && a.crs !== b.crs) return void 0;
	if (a.type === b.type || b.type === "Null") return a.type;
	if (isSameType(a.type, b.type)) return a.type === "Timestamp(INT96)" ? b.type : a.type;
	if (a.values && b.values) return sharedTextType(a, a.values, b, b.values);
	const [text, declared] = a.values ? [a, b] : [b, a];
	return text.values && familyOf(text.type) === familyOf(declared.type) && fits(text.values, declared.type) ? declared.type : void 0;
}
function asMap(struct, map, ignoreCase) {
	const [key, firstValue] = map.fields ?? [];
	let value = firstValue;
	for (const member of struct.fields ?? []) value &&= unify(value, member, ignoreCase);
	return key && value && {
		...struct,
		type: "Map",
		fields: [key, value]
	};
}
function sharedValues(a, b) {
	if (a.values && b.values) return mergeValues(a.values, b.values);
	return (b.type === "Null" ? a.values : void 0) ?? (a.type === "Null" ? b.values : void 0);
}
function unify(a, b, ignoreCase) {
	if (a.type === "Map" && b.type === "Struct" && b.values) {
		const map = asMap(b, a, ignoreCase);
		return map && unify(a, map, ignoreCase);
	}
	if (b.type === "Map" && a.type === "Struct" && a.values) {
		const map = asMap(a, b, ignoreCase);
		return map && unify(map, b, ignoreCase);
	}
	const type = sharedType(a, b);
	if (!type) return void 0;
	const fields = a.fields && b.fields ? unifyAll(a.fields, b.fields, ignoreCase) : a.fields ?? b.fields;
	if (a.fields && !fields) return void 0;
	const nulls = a.nulls === b.nulls ? a.nulls : void 0;
	return {
		...a,
		type,
		fields,
		nulls,
		nullable: a.nullable || b.nullable,
		values: sharedValues(a, b)
	};
}
function unifyAll(a, b, ignoreCase) {
	if (a.length !== b.length) return void 0;
	const named = a.every((column, index) => column.name === b[index]?.name) ? void 0 : byName(b, ignoreCase);
	const others = named ? Array.from(byName(a, ignoreCase).keys(), (key) => named.get(key)) : b;
	const unified = [];
	for (const [index, column] of a.entries()) {
		const other = others[index];
		const shared = other && unify(column, other, ignoreCase);
		if (!shared) return void 0;
		unified.push(shared);
	}
	return unified;
}
// src/model/grid.ts
const MOST_CELLS = 25e4;
const typeIn = (column, variant) => "type" in column ? column.type : column.types[variant] ?? null;
function statusOf(column) {
	if ("type" in column) return "consistent";
	const missing = column.types.filter((type) => type === null).length;
	return missing > 0 ? `missing in ${missing}` : "type varies";
}
function sideBySide(levels, ignoreCase) {
	const rows = new Map();
	for (const [variant, columns] of levels.entries()) for (const [key, column] of byName(columns ?? [], ignoreCase)) obtain(rows, key, () => new Array(levels.length).fill(void 0))[variant] = column;
	return [...rows.values()];
}
function sharedTypeOf(columns) {
	const [first, ...others] = columns.filter((column) => column !== void 0);
	if (others.every(({ type }) => type === first?.type)) return first?.type;
	let shared = first && {
		...first,
		fields: void 0
	};
	for (const other of others) shared &&= unify(shared, {
		...other,
		fields: void 0
	}, false);
	return shared?.type;
}
function roomFor(variants) {
	const names = new Set();
	const past = variants.findIndex(({ columns }, at) => {
		for (const name of byColumnPath(columns).keys()) names.add(name);
		return at >= 10 && (at + 1) * names.size > 25e4;
	});
	return past < 0 ? variants.length : past;
}
function gridOf(all, ignoreCase) {
	const variants = all.length > 10 ? all.slice(0, roomFor(all)) : all;
	const rest = all.slice(variants.length);
	const leftOut = {
		variants: rest.length,
		files: rest.reduce((sum, { files }) => sum + files.length, 0)
	};
	const drifting = [];
	const consistent = [];
	const visit = (levels, parent) => {
		for (const row of sideBySide(levels, ignoreCase)) {
			const first = row.find((column) => column !== void 0);
			if (!first) continue;
			const name = parent ? childPath(parent.path, parent.type, first.name) : first.name;
			const shared = row.some((column, variant) => levels[variant] && !column) ? void 0 : sharedTypeOf(row);
			if (!shared) drifting.push({
				name,
				types: row.map((column) => column?.type ?? null)
			});
			else if (row.every((column) => column)) consistent.push({
				name,
				type: shared
			});
			const type = row.find((column) => column?.fields)?.type;
			const children = row.map((column) => column?.type === type ? column?.fields : void 0);
			if (type) visit(children, {
				path: name,
				type
			});
		}
	};
	visit(variants.map((variant) => variant.columns));
	drifting.sort((a, b) => naturalOrder(a.name, b.name));
	return {
		variants: variants.map(({ files }) => ({ files })),
		columns: [...drifting, ...consistent],
		...rest.length > 0 && { left_out: leftOut }
	};
}
// src/output/render/headline.ts
const DRY_RUN = "This was a dry run: nothing was moved, written or sent.";
const moreInJson = (n, noun) => n > 0 ? `The JSON report has ${count(n, `more ${noun}`)}.` : "";
const heldInWords = (files) => files === 0 ? "Quarantine is empty" : `Quarantine holds ${count(files, "file")}`;
function verdict(report, { failOn } = {}) {
	const { errors, baseline, quarantine } = report;
	const rows = listedRows(report);
	if (quarantine && rows.length + errors.length === 0) return heldInWords(quarantine.files.length);
	const number = (severity) => rows.filter((row) => row.severity === severity).length;
	const breaking = baseline.kind === "each-other" ? "difference" : "breaking change";
	const found = [
		[number("breaking"), breaking],
		[number("additive"), "additive change"],
		[number("warning"), "warning"]
	].filter(([n]) => n > 0).map(([n, noun]) => count(n, noun));
	const accepted = rows.filter(({ excused }) => excused?.by === "waiver" && !excused.existing && excused.severity === "breaking").length;
	const unread = rows.filter(({ drift_status, aspect }) => drift_status === "UNCHECKED_FILE" && aspect !== "declaration");
	const skipped = new Set(unread.flatMap(({ files }) => files)).size;
	const unchecked = skipped > 0 ? `; ${count(skipped, "file")} not checked` : "";
	if (errors.length > 0) return `Could not check: ${[count(errors.length, "error"), ...found].join(", ")}${unchecked}`;
	if (number("breaking") > 0) return found.join(", ") + unchecked;
	if (failOn === "any" && found.length > 0) return `Failed on ${found.join(", ")}${unchecked}`;
	if (baseline.kind === "none" && found.length === 0) return "No data was compared";
	if (baseline.kind === "rule" && found.length === 0) return `No row breaks the rule${unchecked}`;
	if (accepted > 0) return `Passed, with ${[count(accepted, "accepted break"), ...found].join(", ")}${unchecked}`;
	if (found.length > 0) return `Nothing breaking: ${found.join(", ")}${unchecked}`;
	if (rows.some((row) => !row.excused && row.impact?.was)) return `Nothing breaking${unchecked}`;
	return (rows.some((row) => row.excused) ? "No new drift" : "No drift") + unchecked;
}
function noteOfFailOn(report, { failOn = "breaking" }) {
	const outcome = exitCode(report, failOn);
	return outcome === exitCode(report) ? void 0 : `This ${outcome === 0 ? "passes" : "fails"} because \`fail-on\` is \`${failOn}\`.`;
}
function against({ kind, contract, base, from, to }) {
	const commit = base && (/^0+$/.test(base) ? "an empty base" : `the base ${base.slice(0, 7)}`);
	if (kind === "contract") return ` against ${contract}${commit ? ` and ${commit}` : ""}`;
	if (kind === "base") return ` against ${commit}`;
	if (kind === "each-other") return " against each other";
	if (kind === "rule") return " against one rule";
	return kind === "none" ? "" : `: ${to} against ${from}`;
}
function noteOfLeftOut({ datasets }) {
	const variants = datasets.reduce((sum, { grid }) => sum + (grid.left_out?.variants ?? 0), 0);
	if (variants === 0) return void 0;
	return `The table of columns has no room for ${count(variants, "more variant")}: its limit is ${grouped(MOST_CELLS)} cells. Their files were compared all the same.`;
}
const PARTLY_COMPARED = {
	unread: "values were not compared, as they are in a format or a place where they are not read",
	footer: "values were compared only by the statistics in a footer; `values: all` reads remote and huge Parquet files, but no ORC",
	sampled: "values were compared in a sample, as a table is too wide or has too many keys"
};
function notesOnValues({ datasets }) {
	return Object.entries(PARTLY_COMPARED).flatMap(([coverage, note]) => {
		const some = datasets.filter(({ values }) => values === coverage).length;
		return some > 0 ? `In ${count(some, "dataset")}, ${note}.` : [];
	});
}
function scope(report) {
	const { datasets, baseline, shard, bytes_read: bytes } = report;
	const files = datasets.reduce((sum, dataset) => sum + dataset.files, 0);
	if (files === 0 && (report.errors.length > 0 || baseline.kind === "none")) return "";
	if (files === 0 && report.quarantine) return "";
	if (report.intake?.files.length === 0) return "No new file was waiting in the landing place.";
	const namesOnly = datasets.filter((dataset) => dataset.header_only).length;
	const checked = files === 0 && baseline.kind === "base" ? `${report.rows.length === 0 ? "Found" : "Read"} no new or changed data file${against(baseline)}.` : `Checked ${count(files, "file")} in ${count(datasets.filter((dataset) => dataset.files > 0).length, "dataset")}${against(baseline)}.`;
	return [
		shard && `Shard ${shard.index} of ${shard.count}.`,
		checked,
		namesOnly > 0 && `In ${count(namesOnly, "dataset")}, text files had their header checked only, not their values.`,
		...notesOnValues(report),
		[...report.rows, ...report.changes ?? []].some(({ masked }) => masked) && "Masked values show only their shape, with 9 for a digit and a for a letter; `sample: true` shows them whole.",
		!baseline.base && noteOfLeftOut(report),
		bytes !== void 0 && `Read ${grouped(bytes)} bytes over the network.`
	].filter(Boolean).join(" ");
}
function startAContract({ baseline }) {
	return baseline.kind === "each-other" ? "No contract was used, so a change to every file would pass. If you have none, run `driftgate init` and commit driftgate.json." : void 0;
}
// src/output/render/waiver.ts
const LONGEST = 2e3;
const waiverJson = (waiver) => escapeInJson(inlineJson(waiver), /[<`\u007f-\u009f\u2028-\u202e\u2066-\u2069]|(?<=##)\[/g);
function waiverToPaste(row, { failOn = "breaking" }) {
	const { waiver } = row;
	if (!waiver || !fails(row, failOn)) return void 0;
	const json = waiverJson(waiver);
	const where = waiver.dataset === void 0 ? `the dataset's "waivers"` : "the top-level \"waivers\"";
	return json.length <= LONGEST ? {
		json,
		where
	} : void 0;
}
// src/model/partitions.ts
const NONE$1 = [];
const KEY_AND_VALUE = /(?:^|\/)([^/=]+)=([^/]*)(?=\/)/g;
function typeOfValue(value) {
	if (/^(|__HIVE_DEFAULT_PARTITION__|null|\*)$/i.test(value)) return "Null";
	if (/^-?\d+$/.test(value)) return "Int64";
	if (/^-?\d+\.\d+$/.test(value)) return "Float64";
	return /^\d{4}-\d\d?-\d\d?$/.test(value) ? "Date32" : "Utf8";
}
let latest$2 = {
	folder: "",
	partitions: NONE$1
};
function partitionsOf(path) {
	if (!path.includes("=")) return NONE$1;
	const folder = folderPrefix(path);
	if (folder !== latest$2.folder) {
		const pairs = Array.from(folder.matchAll(KEY_AND_VALUE), ([, name = "", value = ""]) => [name, value]);
		latest$2 = {
			folder,
			partitions: Array.from(new Map(pairs), ([name, value]) => ({
				name,
				type: typeOfValue(value)
			}))
		};
	}
	return latest$2.partitions;
}
const NO_KEYS$1 = [];
const partitionKeys = (path) => path.includes("=") ? partitionsOf(path).map(({ name }) => name) : NO_KEYS$1;
const spellPartitions = (partitions) => partitions === NONE$1 ? "" : partitions.map(({ name, type }) => `${name}=${type}`).join("/");
function tableRootOf(path) {
	return path.includes("=") ? /^((?:[^/=]*\/)*)[^/=]+=[^/]*\//.exec(path)?.[1] : void 0;
}
function holdsPartition(column, value) {
	if (value === "Null" || value === column) return true;
	if (familyOf(column) === "number") return value === "Int64" || value === "Float64" && !column.includes("Int");
	return familyOf(column) !== "Date" || value === "Date32" || value === "Int64";
}
function usualPartitions(paths) {
	const all = paths.map(partitionsOf);
	return (commonest(all, (own) => own === NONE$1 ? "" : own.map(({ name }) => name).join("/")) ?? NONE$1).map(({ name }) => {
		const types = all.map((own) => own.find((key) => key.name === name)?.type ?? "Null").filter((t) => t !== "Null");
		const usual = commonest(types, (type) => type) ?? "Null";
		const misfits = types.filter((type) => !holdsPartition(usual, type));
		if (misfits.length > 0 && misfits.every((type) => holdsPartition("Float64", type))) return {
			name,
			type: "Float64"
		};
		const isStray = misfits.length <= Math.max(1, types.length / 10) && 2 * misfits.length < types.length;
		return {
			name,
			type: misfits.length === 0 || isStray ? usual : "Utf8"
		};
	});
}
function commonest(items, keyOf) {
	const counts = new Map();
	let [best, most] = [items[0], 0];
	for (const item of items) {
		const count = (counts.get(keyOf(item)) ?? 0) + 1;
		counts.set(keyOf(item), count);
		if (count >= most) [best, most] = [item, count];
	}
	return best;
}
// src/gate/checks/check.ts
const always = (level, except = {}) => ({
	contract: level,
	file: level,
	siblings: level,
	peers: level,
	...except
});
// src/gate/checks/broken-use.ts
const brokenUse = {
	id: "BROKEN_USE",
	meaning: "Code that the change adds or edits reads a column or a path that is not there.",
	example: "A change renames `town` to `city`, and its reader to `orders[\"ctiy\"]`.",
	fix: "Correct the name in the code, or add it to the data.",
	severity: always("breaking")
};
// src/gate/checks/widening.ts
const isLaterIn = (chain, from, to) => chain.includes(from) && chain.indexOf(to) > chain.indexOf(from);
const DELTA_INTEGERS = [
	"Int8",
	"Int16",
	"Int32",
	"Int64"
];
function icebergWidens(from, to) {
	const [before, after] = [decimalParts(from), decimalParts(to)];
	if (before && after) return after.scale === before.scale && after.precision > before.precision;
	return isLaterIn(["Int32", "Int64"], from, to) || isLaterIn(["Float32", "Float64"], from, to);
}
function deltaWidens(from, to) {
	const isInteger = DELTA_INTEGERS.includes(from);
	const before = isInteger ? {
		precision: from === "Int64" ? 20 : 10,
		scale: 0
	} : decimalParts(from);
	const after = decimalParts(to);
	if (before && after) {
		const moreScale = after.scale - before.scale;
		return moreScale >= 0 && after.precision - before.precision >= moreScale;
	}
	if (to === "Float64") return from === "Float32" || isInteger && from !== "Int64";
	if (from === "Date32") return isTimestamp(to) && !to.includes("UTC");
	return isLaterIn(DELTA_INTEGERS, from, to);
}
function avroWidens(from, to) {
	return from === "Utf8" && to === "Binary" || from === "Binary" && to === "Utf8" || isLaterIn([
		"Int32",
		"Int64",
		"Float32",
		"Float64"
	], from, to);
}
const ENGINES = {
	none: () => false,
	iceberg: icebergWidens,
	delta: deltaWidens,
	avro: avroWidens
};
function widens(engine, from, to) {
	return ENGINES[engine](from, to);
}
// src/gate/checks/retype.ts
const GAINED_FRACTIONS = "Whole numbers have gained fractions.";
const LOST_DIGITS = "Long ids were rounded, as a spreadsheet does, and their last digits are lost.";
const NOW_NUMBERS = "Text is now all numbers; codes may have lost their leading zeros.";
const hasLostZeros = (values, width) => (values.kinds & Kind.WHOLE) !== 0 && values.narrowest < width;
function roundedId({ observed, zeroPadded = 0, type }, { examples }) {
	return (observed ? !(observed.kinds & (Kind.FRACTION | Kind.FLOAT | Kind.TEXT)) && Math.max(observed.digits, observed.narrowest) >= 12 : zeroPadded >= 12 || isInteger(type)) ? examples?.find(({ value }) => /^\s*\d([.,]\d+)?E\+(1[1-9]|[2-9]\d)\s*$/i.test(value)) : void 0;
}
const wereNumbers = ({ kinds }) => (kinds & (Kind.WHOLE | Kind.FRACTION)) !== 0 && (kinds & Kind.TEXT) !== 0 && !(kinds & Kind.PADDED);
function suspicion(expected, actual, values) {
	const width = expected.zeroPadded;
	if (width && hasLostZeros(values, width)) {
		const example = actual.examples?.find((value) => hasLostZeros(value, width));
		const detail = `Codes of ${width} digits have lost their leading zeros.`;
		return {
			severity: "warning",
			actual: actual.type,
			example,
			detail
		};
	}
	const isNowNumbers = expected.observed && expected.type === "Utf8" && isNumber(actual.type) && !wereNumbers(expected.observed);
	const areCodes = actual.type === "Int64" && values.narrowest >= (paddedWidth(expected.observed) ?? Number.POSITIVE_INFINITY);
	return isNowNumbers && !areCodes ? {
		severity: "warning",
		actual: actual.type,
		detail: NOW_NUMBERS
	} : void 0;
}
function retypeOfValues(expected, actual, values, widening) {
	const rounded = values.kinds & Kind.FLOAT ? roundedId(expected, actual) : void 0;
	if (rounded) return {
		severity: "breaking",
		actual: actual.type,
		example: rounded,
		detail: LOST_DIGITS
	};
	if (fits(values, expected.type)) return suspicion(expected, actual, values);
	const example = actual.examples?.find((value) => !fits(value, expected.type));
	const found = {
		actual: actual.type === "Json" && example ? inferType(example) : actual.type,
		example
	};
	if (expected.observed) {
		if (expected.type.replace("(us", "(ns") === actual.type) return void 0;
		if (expected.type === "Int64" && actual.type === "Float64") {
			if (expected.observed.digits === 0) return void 0;
			return {
				...found,
				severity: "warning",
				detail: GAINED_FRACTIONS
			};
		}
	}
	return {
		...found,
		severity: widens(widening, expected.type, actual.type) ? "additive" : "breaking"
	};
}
function retypeOfGuess(guess, values, actual) {
	if (isNumber(actual)) {
		if (guess === "Utf8") return {
			severity: "warning",
			actual,
			detail: NOW_NUMBERS
		};
		if (guess === "Int64" && actual.startsWith("Float")) return {
			severity: "warning",
			actual,
			detail: GAINED_FRACTIONS
		};
		if (guess === "Float64" || guess === "Int64" && isInteger(actual)) return void 0;
	}
	return (familyOf(guess) === familyOf(actual) || guess === "Struct" && actual === "Map") && fits(values, actual) ? void 0 : {
		severity: "breaking",
		actual
	};
}
function retypeOf(expected, actual, widening) {
	if (expected.type === "Null" || actual.type === "Null") return void 0;
	if (actual.values) return retypeOfValues(expected, actual, actual.values, widening);
	if (expected.crs && actual.crs && expected.crs !== actual.crs) {
		const detail = `Its reference system changed from ${expected.crs} to ${actual.crs}.`;
		return {
			severity: "breaking",
			actual: actual.type,
			detail
		};
	}
	if (isSameType(expected.type, actual.type)) return void 0;
	if (expected.observed) return retypeOfGuess(expected.type, expected.observed, actual.type);
	return {
		severity: widens(widening, expected.type, actual.type) ? "additive" : "breaking",
		actual: actual.type
	};
}
function retypeAmongPeers({ name, type, observed, crs }, actual) {
	if (crs && actual.crs && crs !== actual.crs) return retypeOf({
		name,
		type,
		crs
	}, actual, "none");
	if (sharedTypeOf([{
		name,
		type,
		values: observed,
		nullable: true
	}, actual])) return void 0;
	return {
		severity: "breaking",
		actual: actual.type,
		example: actual.examples?.find((value) => !fits(value, type))
	};
}
// src/gate/checks/match.ts
const IN_PATH = "It is a partition key, in the file's path.";
function columnAt(name, parent) {
	if (!parent) return {
		column_name: name,
		column_path: [name]
	};
	const above = columnAt(parent.expected.name, parent.parent);
	return {
		column_name: childPath(above.column_name, parent.expected.type, name),
		column_path: [...above.column_path, name]
	};
}
const orderOf = ({ columns }, { schema }) => ({
	before: columns.map(({ name }) => name),
	after: schema.columns.map(({ name }) => name)
});
const named = {
	exact: new WeakMap(),
	anyCase: new WeakMap()
};
const NO_KEYS = new Map();
var Matcher = class {
	expected;
	actual;
	pairs = [];
	leftovers = [];
	inPath;
	constructor(expected, actual) {
		this.expected = expected;
		this.actual = actual;
		const keys = partitionsOf(actual.path);
		this.inPath = keys.length > 0 ? byName(keys, expected.policy.ignoreCase) : NO_KEYS;
		this.level(expected.columns, columnsOf(actual.schema));
		if (this.inPath.size + expected.partitions.length > 0) this.partitions();
	}
	level(expected, actual, parent) {
		if (expected.length === actual.length && expected.every(({ name }, at) => name === actual[at]?.name)) {
			for (let at = 0; at < expected.length; at++) this.pair(expected[at], actual[at], parent);
			return;
		}
		const { ignoreCase } = this.expected.policy;
		const [wanted, found] = [this.byName(expected), byName(actual, ignoreCase)];
		const dropped = [];
		let index = 0;
		for (const [key, column] of wanted) {
			const match = found.get(key);
			const isElsewhere = !parent && (this.inPath.has(key) || isStrayIndex(column.name));
			if (match) this.pair(column, match, parent);
			else if (!column.optional && !isElsewhere) dropped.push({
				column,
				index
			});
			index++;
		}
		const keys = this.byName(this.expected.partitions);
		const isPartition = (key) => !parent && (this.inPath.has(key) || keys.has(key));
		const added = [...found].flatMap(([key, column], index) => wanted.has(key) || isPartition(key) ? [] : [{
			column,
			index
		}]);
		if (dropped.length + added.length > 0) this.leftovers.push({
			parent,
			dropped,
			added
		});
	}
	byName(columns) {
		const { ignoreCase } = this.expected.policy;
		return obtain(ignoreCase ? named.anyCase : named.exact, columns, () => byName(columns, ignoreCase));
	}
	pair(expected, actual, parent) {
		if (this.actual.schema.headerOnly) return;
		const { origin, policy } = this.expected;
		const retype = origin === "peers" ? retypeAmongPeers(expected, actual) : retypeOf(expected, actual, policy.widening);
		const pair = {
			expected,
			actual,
			parent,
			retype
		};
		this.pairs.push(pair);
		if (retype || !expected.fields || !actual.fields) return;
		if (expected.type === actual.type) {
			this.level(expected.fields, actual.fields, pair);
			return;
		}
		const value = expected.type === "Map" ? expected.fields[1] : void 0;
		if (value) for (const member of actual.fields) this.pair({
			...value,
			required: false,
			filled: false
		}, member, pair);
	}
	partitions() {
		const { columns, partitions, anyPartitions, policy } = this.expected;
		const stored = byName(columnsOf(this.actual.schema), policy.ignoreCase);
		const leftovers = {
			inPath: true,
			dropped: [],
			added: []
		};
		for (const [index, column] of partitions.entries()) {
			const key = nameKey(column.name, policy.ignoreCase);
			if (!(this.inPath.has(key) || stored.has(key) || this.byName(columns).has(key)) && !column.optional) leftovers.dropped.push({
				column,
				index
			});
		}
		for (const [index, [key, { name, type }]] of [...this.inPath].entries()) {
			const actual = {
				name,
				type,
				nullable: true
			};
			const known = this.byName(partitions).get(key) ?? this.byName(columns).get(key);
			if (!known && !anyPartitions) leftovers.added.push({
				column: actual,
				index
			});
			else if (known && !holdsPartition(known.type, type)) {
				const retype = {
					severity: "breaking",
					actual: type,
					detail: IN_PATH
				};
				this.pairs.push({
					expected: {
						name: known.name,
						type: known.type
					},
					actual,
					retype
				});
			}
		}
		if (leftovers.dropped.length + leftovers.added.length > 0) this.leftovers.push(leftovers);
	}
};
let latest$1;
function matchColumns(expected, actual) {
	if (latest$1?.expected !== expected || latest$1.actual !== actual) latest$1 = {
		expected,
		actual,
		match: new Matcher(expected, actual)
	};
	return latest$1.match;
}
// src/gate/checks/column-order.ts
const columnOrder = {
	id: "COLUMN_ORDER",
	meaning: "Columns that may be read by position have moved.",
	example: "`id,town,total` becomes `id,total,town`.",
	fix: "Restore the order, or make sure that readers go by name.",
	severity: always("warning", { peers: "off" }),
	run(expected, actual) {
		const columns = columnsOf(actual.schema);
		if (!actual.schema.positional || !expected.ordered) return [];
		if (expected.columns.every(({ name }, at) => name === columns[at]?.name)) return [];
		const { ignoreCase } = expected.policy;
		const [wanted, found] = [byName(expected.columns, ignoreCase), byName(columns, ignoreCase)];
		const top = matchColumns(expected, actual).leftovers.find(({ parent, inPath }) => !parent && !inPath);
		const inserted = new Set(top?.dropped.length === 0 ? top.added.map(({ column }) => column) : []);
		const gaps = expected.layout?.gaps?.map((at) => `column_${at + 1}`) ?? [];
		for (const column of inserted) if (gaps.includes(column.name)) inserted.delete(column);
		const before = [...wanted].filter(([key]) => found.has(key));
		const now = [...found].filter(([key, column]) => wanted.has(key) || inserted.has(column));
		const at = before.findIndex(([key], index) => key !== now[index]?.[0]);
		const [column, intruder] = [before[at]?.[1], now[at]?.[1]];
		if (!column || !intruder) return [];
		return [{
			...columnAt(column.name),
			line: actual.layout?.header || void 0,
			order: orderOf(expected, actual),
			displaced_by: inserted.has(intruder) ? intruder.name : void 0,
			detail: `"${intruder.name}" stands where "${column.name}" was.`
		}];
	}
};
// src/gate/checks/contract.ts
const CONTRACT_CHECKS = [
	{
		id: "CONTRACT_WEAKENED",
		meaning: "An edit makes the contract check less.",
		example: "A pull request takes `required` off the column `id`.",
		fix: "Undo the edit.",
		severity: always("breaking")
	},
	{
		id: "RULE_VIOLATION",
		meaning: "Rows break a rule.",
		example: "The rule `SELECT * FROM data WHERE total < 0` returns 3 rows.",
		fix: "Correct the flagged rows.",
		severity: always("breaking")
	},
	{
		id: "CONSTRAINT_VIOLATION",
		meaning: "Rows break a declared constraint.",
		example: "`id` is `unique`, and two rows have the id 7.",
		fix: "Correct the flagged rows.",
		severity: always("breaking")
	},
	{
		id: "STALE_DATASET",
		meaning: "A dataset's newest data is older than its `maxAge`.",
		example: "`maxAge` is `2 days`, and the newest file is `orders/2026-03-01.csv` on 9 March.",
		fix: "Check the job that writes it. If it is meant to come less often, raise `maxAge`.",
		severity: always("breaking")
	},
	{
		id: "UNTYPED_COLUMN",
		meaning: "The contract does not know a column's type, so it goes unchecked.",
		example: "`note` was empty in every file when `init` ran.",
		fix: "Run `driftgate update` once the column has values, or write its type in the contract.",
		severity: always("notice")
	},
	{
		id: "UNUSED_WAIVER",
		meaning: "A waiver excuses nothing.",
		example: "A waiver names the column `fxa`, and the column that went is `fax`.",
		fix: "Correct it, or delete it.",
		severity: always("notice")
	},
	{
		id: "EXPIRED_WAIVER",
		meaning: "A waiver has expired.",
		example: "A waiver's `expires` was yesterday.",
		fix: "Delete it, or move its date if it is still needed.",
		severity: always("notice")
	}
];
// src/gate/checks/coverage.ts
const COVERAGE_CHECKS = [
	{
		id: "NEW_DATASET",
		meaning: "A dataset is new, so there is nothing to compare it with.",
		example: "A pull request adds the first `refunds.csv`.",
		fix: "Nothing to do: later changes are compared with these files.",
		severity: always("notice")
	},
	{
		id: "UNCHECKED_FILE",
		meaning: "A file may hold data, but was not checked.",
		example: "A pull request edits `orders.xls`, a format that is not read.",
		fix: "If it is data, store it so that it can be read. If not, list it under `ignore` in the contract.",
		severity: always("notice")
	},
	{
		id: "UNCOVERED_FILE",
		meaning: "No dataset in the contract covers a data file.",
		example: "`refunds.csv` was added after `init` ran.",
		fix: "Run `driftgate update` to register it, or exclude it with a `!` pattern in any dataset's `files`.",
		severity: always("notice")
	}
];
// src/gate/checks/dataset-moved.ts
const datasetMoved = {
	id: "DATASET_MOVED",
	meaning: "A dataset's file, folder, ending or sheet has another name.",
	example: "`data/orders.csv` becomes `exports/orders.csv`.",
	fix: "Update the code that opens the old path, or move it back.",
	severity: always("warning"),
	perFile: true,
	run: ({ movedFrom }, { path }) => movedFrom === void 0 ? [] : [{
		from: movedFrom,
		to: path
	}]
};
// src/gate/checks/delivery.ts
const DELIVERY_CHECKS = [
	{
		id: "RESENT_FILE",
		meaning: "A file arrived under a name that was promoted before, or under that name with a mark such as `(1)`.",
		example: "`2026-01-04.csv` arrives again, with one row corrected.",
		fix: "If it is a correction, remove the old file's rows, and set `on-collision` to `replace` or `block`.",
		severity: always("breaking")
	},
	{
		id: "DUPLICATE_FILE",
		meaning: "A file arrived whose bytes were promoted before.",
		example: "`2026-01-04.csv` arrives again as `2026-01-04 (1).csv`.",
		fix: "If it was sent twice, discard it, or see that its rows are loaded once. If they are new, promote it with `on-collision: keep`.",
		severity: always("breaking")
	},
	{
		id: "UNCONFIRMED_LISTING",
		meaning: "A run was stopped just as it listed a promoted file, so the file is not offered to the loader again.",
		example: "A job is cancelled in the instant between intake's last move and its outputs.",
		fix: "Check that the file was loaded, and load it if it was not.",
		severity: always("warning")
	},
	{
		id: "HELD_DATASET",
		meaning: "A file arrived while quarantine holds others of its dataset.",
		example: "Under `hold-dataset`, Tuesday's file arrives while Monday's is blocked.",
		fix: "Correct or discard the files at fault, then run `driftgate quarantine --retry`.",
		severity: always("breaking")
	}
];
// src/gate/checks/renames.ts
const MOST_PAIRS = 4e4;
const LEAST_LIKENESS = .7;
const wordsOf = (name) => name.slice(0, 100).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
function likeness(a, b) {
	const [fewer, more] = a.join("").length <= b.join("").length ? [a, b] : [b, a];
	const [short, long] = [fewer.join(""), more.join("")];
	if (short === long) return 1;
	if (short.length < 2) return 0;
	if (fewer.every((word) => more.includes(word)) || short.length > 2 && long.startsWith(short)) return .6 + .3 * short.length / long.length;
	if (short.length < LEAST_LIKENESS * long.length) return 0;
	const spelling = 1 - editDistance(short, long) / long.length;
	return spelling >= LEAST_LIKENESS ? spelling - .1 : 0;
}
function guessedPairs(dropped, added) {
	const addedWords = added.map(({ column }) => wordsOf(column.name));
	return dropped.flatMap(({ column: from, index }) => {
		const words = wordsOf(from.name);
		return added.map((other, at) => {
			const name = likeness(words, addedWords[at] ?? []);
			const typeAgrees = retypeOf(from, other.column, "none") === void 0;
			const samePlace = other.index === index;
			const isLikely = name === 1 || typeAgrees && (name > 0 || samePlace) || name > 0 && samePlace;
			return {
				from,
				to: other.column,
				score: isLikely ? name + (samePlace ? .1 : 0) + (typeAgrees ? .1 : 0) : 0
			};
		});
	});
}
function provenPairs(dropped, added) {
	const byId = new Map(added.map(({ column }) => [column.id, column]));
	return dropped.flatMap(({ column: from }) => {
		const to = byId.get(from.id);
		return to ? [{
			from,
			to,
			score: 1
		}] : [];
	});
}
function findRenames(dropped, added) {
	const certain = [...dropped, ...added].every(({ column }) => column.id !== void 0);
	const renames = new Map();
	if (!certain && dropped.length * added.length > MOST_PAIRS) return {
		renames,
		certain
	};
	const taken = new Set();
	const pairs = certain ? provenPairs(dropped, added) : guessedPairs(dropped, added);
	for (const { from, to } of pairs.filter((pair) => pair.score > 0).sort((a, b) => b.score - a.score)) {
		if (renames.has(from) || taken.has(to)) continue;
		renames.set(from, to);
		taken.add(to);
	}
	return {
		renames,
		certain
	};
}
// src/gate/checks/dropped-column.ts
const droppedColumn = {
	id: "DROPPED_COLUMN",
	meaning: "A column is gone.",
	example: "`id,town,fax` becomes `id,town`.",
	fix: "Put the column back.",
	severity: always("breaking"),
	run: (expected, actual) => matchColumns(expected, actual).leftovers.flatMap(({ parent, inPath, dropped, added }) => {
		const { renames, certain } = findRenames(dropped, added);
		const order = orderOf(expected, actual);
		return dropped.map(({ column }) => {
			const to = renames.get(column);
			return {
				...columnAt(column.name, parent),
				expected_type: column.type,
				...inPath ? { detail: IN_PATH } : { line: actual.layout?.header || void 0 },
				order,
				renamed_to: to && columnAt(to.name, parent).column_name,
				rename_certain: to && certain || void 0
			};
		});
	})
};
// src/gate/checks/dropped-dataset.ts
const droppedDataset = {
	id: "DROPPED_DATASET",
	meaning: "A whole dataset is gone.",
	example: "A pull request deletes `data/orders.csv`.",
	fix: "Restore the files.",
	severity: always("breaking"),
	run({ tableFormat }, { schema }) {
		if (!tableFormat || isTableFormat(schema.format)) return [];
		return [{ detail: `The ${tableFormat === "delta" ? "Delta table's `_delta_log`" : "Iceberg table's metadata"} is gone, and its data files alone are no table.` }];
	}
};
const DELETIONS = {
	"last-file": {},
	member: {
		severity: "warning",
		detail: "The file is gone, while others of its dataset remain."
	},
	"inside-series": {
		severity: "warning",
		detail: "The file is gone, while older ones of its series remain."
	},
	oldest: {
		severity: "notice",
		detail: "The file is gone. It was older than all that remain of its series."
	},
	"replaced-part": {
		severity: "notice",
		detail: "The part is gone, and its folder has new parts."
	},
	"in-like-folder": {
		severity: "notice",
		detail: "The file is gone, while the folders beside its own keep theirs."
	},
	unreadable: {
		severity: "notice",
		detail: "The file is gone. It could not be read."
	}
};
// src/gate/checks/null-in-required.ts
const MARKS_NULLS = new Set(["csv", "xlsx"]);
function hasProvenNull(column) {
	if (column.values) return (column.values.kinds & Kind.NULL) !== 0;
	return column.nulls ? column.nulls !== "none" : column.type === "Null";
}
const breaksRequired = ({ expected, actual }) => expected.required === true && hasProvenNull(actual);
const nullInRequired = {
	id: "NULL_IN_REQUIRED_COLUMN",
	meaning: "A required column holds a null.",
	example: "`id` is `required`, and line 4 leaves it blank.",
	fix: "Fill in the missing values, or drop those rows.",
	severity: always("breaking", { peers: "off" }),
	run: (expectation, table) => matchColumns(expectation, table).pairs.filter(breaksRequired).map(({ expected, actual, parent }) => {
		const first = actual.examples?.find((example) => example.kinds & Kind.NULL);
		const marker = MARKS_NULLS.has(table.schema.format) && first?.value.trim();
		return {
			...columnAt(expected.name, parent),
			expected_type: expected.type,
			actual_type: expected.type,
			line: first?.line,
			...marker && { value: marker }
		};
	})
};
// src/gate/checks/empty-column.ts
const hasEmptied = ({ expected, actual }) => expected.filled === true && isAllNull(actual) && (actual.values !== void 0 || actual.type !== "Null");
const FEWEST_MISSED = 5;
function isByChance({ expected, parent }, { history = [] }, { profile, layout }) {
	const old = history.at(-1)?.profile;
	const nulls = parent ? void 0 : old?.columns.find(({ name }) => name === expected.name)?.nulls;
	if (!layout || !old || !profile || nulls === void 0 || 2 * nulls < old.rows) return false;
	return profile.rows * (old.rows - nulls) / old.rows < FEWEST_MISSED;
}
const emptyColumn = {
	id: "EMPTY_COLUMN",
	meaning: "A column that had values now holds only nulls.",
	example: "Every cell of `town` is now blank.",
	fix: "Check the job that fills the column.",
	severity: always("warning", {
		contract: "off",
		peers: "off"
	}),
	run: (expectation, table) => matchColumns(expectation, table).pairs.filter((pair) => hasEmptied(pair) && !breaksRequired(pair) && !isByChance(pair, expectation, table)).map(({ expected, actual, parent }) => ({
		...columnAt(expected.name, parent),
		expected_type: expected.type,
		actual_type: actual.type
	}))
};
// src/model/layout.ts
const SPELLED_ASPECTS = [
	"name",
	"date",
	"number"
];
const ISO_DATE = "YYYY-MM-DD";
const DATE_CELLS = "date cells";
const DECIMAL_POINT = "1234.5";
const DECIMAL_COMMA = "1234,5";
function usualSpelling(aspect, format, name) {
	if (aspect === "date") return format === "xlsx" ? DATE_CELLS : ISO_DATE;
	return aspect === "number" ? DECIMAL_POINT : name;
}
const columnLayout = ({ columns }, name) => columns && Object.hasOwn(columns, name) ? columns[name] : void 0;
// src/gate/checks/layout-changes.ts
function headerName({ header, headerRows = 1, units }) {
	if (!header) return "none";
	const lines = headerRows > 1 ? `lines ${header}-${header + headerRows - 1}` : `line ${header}`;
	return units ? `${lines}, then units` : lines;
}
function isReadAlike(from, to) {
	if (from.startsWith("utf-16")) return from === to;
	if (to === "ascii") return true;
	if (from === "ascii" || from.startsWith("utf")) return to === "utf-8" || to === from;
	return !to.startsWith("utf");
}
function layoutChanges(was, is) {
	const changes = [];
	const add = (aspect, from, to) => from !== to && changes.push({
		aspect,
		from,
		to,
		headerLine: is.header
	});
	if (was.delimiter && is.delimiter) add("delimiter", was.delimiter, is.delimiter);
	if (was.encoding && is.encoding && !isReadAlike(was.encoding, is.encoding)) add("encoding", was.encoding.replace("ascii", "utf-8"), is.encoding.replace("ascii", "utf-8"));
	if (was.records && is.records) add("records", was.records, is.records);
	if (was.header !== void 0 && is.header !== void 0) add("header", headerName(was.comments && is.comments ? {
		...was,
		header: is.header
	} : was), headerName(is));
	if (was.format && is.footer && !was.footer) add("footer", "none", "totals or notes");
	return changes;
}
function spellingsOf(layout, column, aspect) {
	return columnLayout(layout, column)?.[aspect] ?? [usualSpelling(aspect, layout.format, column)];
}
function newSpelling(known, found, aspect) {
	if (aspect === "name") return found.find((name) => !known.includes(name));
	const old = new Set(known.flatMap((spelling) => spelling.split(" or ")));
	if (aspect === "number" && !old.has("1234,5") && !old.has("1.234")) old.add(DECIMAL_POINT);
	if (old.has("1.234")) old.add(DECIMAL_COMMA);
	if (found.includes("1234,5") && !old.has("1234,5")) return DECIMAL_COMMA;
	return found.find((spelling) => !spelling.split(" or ").some((each) => old.has(each)));
}
// src/gate/checks/format-changed.ts
const SUBJECTS = {
	delimiter: "The delimiter was",
	encoding: "The encoding was",
	records: "The records were written as",
	header: "The header was",
	footer: "Below the table there was",
	name: "The name was written",
	date: "Dates were written as",
	number: "Numbers were written as"
};
function describeChange(change, more = "") {
	const { aspect, from, to } = change;
	const [was, now] = [from, to].map((text) => /^(delimiter|name|number)$/.test(aspect) ? visible(text) : text);
	return {
		...change,
		detail: `${SUBJECTS[aspect]} ${was}; now ${now}.${more}`
	};
}
const visible = (text) => JSON.stringify(text).replace(/[\u00a0\u2000-\u200f\u202a-\u202f\u2060\ufeff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
const formatChanged = {
	id: "FORMAT_CHANGED",
	meaning: "A file has the same columns but is written another way, which its readers may not expect.",
	example: "`id,town` becomes `id;town`.",
	fix: "Save the file as it was saved before, or adapt its readers and run `driftgate update`.",
	severity: always("warning", { peers: "off" }),
	perFile: true,
	run(expected, actual) {
		const { layout: is } = actual;
		const { layout: was, overrides = {} } = expected;
		if (!is) return [];
		const pinned = is.contradicts ? [contradiction(is, is.contradicts)] : [];
		if (!was || (was.format ?? is.format) !== is.format) return pinned;
		const changes = layoutChanges(was, is).filter(({ aspect, to }) => !(aspect in overrides && to !== "utf-8-bom") && aspect !== is.contradicts?.aspect);
		const lineOf = (aspect) => aspect === "header" ? is.header || void 0 : aspect === "footer" ? actual.leftOut?.at(-1)?.firstLine : void 0;
		return [
			...pinned,
			...changes.map((change) => ({
				...describeChange(change),
				line: lineOf(change.aspect),
				...change.aspect === "header" && is.header === 0 && { severity: "breaking" }
			})),
			...was.format && (was.columns || is.columns) ? SPELLED_ASPECTS.flatMap((aspect) => respelled(aspect, expected, was, actual, is)) : [],
			...newNullMarkers(expected, actual),
			...newLineEnds(expected, is),
			...lostFirstPlace(expected, actual)
		];
	}
};
const markersOf = ({ nullMarkers = [] }) => nullMarkers.map(({ marker }) => marker);
function lostFirstPlace({ history = [] }, { sheets: [first] = [], schema }) {
	const old = history.at(-1)?.sheets ?? [];
	if (old[0] !== schema.table || first === void 0 || first === schema.table || !old.includes(first) && /\d/.test(first)) return [];
	const detail = `It was the first sheet, and "${first}" is now. A reader that names no sheet gets that one.`;
	return [{
		aspect: "sheet",
		from: schema.table,
		to: first,
		detail
	}];
}
function newNullMarkers({ history = [] }, actual) {
	return actual.schema.columns.flatMap((column) => {
		const old = column.nullMarkers ? history.flatMap(({ schema }) => schema.columns.filter(({ name }) => name === column.name)) : [];
		const known = [...new Set(old.flatMap(markersOf))];
		const added = column.nullMarkers?.filter(({ marker }) => !known.includes(marker)) ?? [];
		if (added.length === 0 || column.type === "Null" || !old.some(({ type }) => type !== "Utf8" && type !== "Null")) return [];
		const to = added.map(({ marker }) => marker).join(" and ");
		const detail = `A missing value is now written ${to}. A reader that does not know that marker takes the column for text.`;
		const from = known.join(" and ") || void 0;
		const severity = old.some(({ values }) => (values?.kinds ?? 0) & Kind.NULL) ? "warning" : "notice";
		return {
			...columnAt(column.name),
			aspect: "null",
			from,
			to,
			severity,
			line: added[0]?.line,
			detail
		};
	});
}
function newLineEnds({ history = [] }, is) {
	if (!is.endsLinesWithCr || history.length === 0 || history.some(({ layout }) => layout?.endsLinesWithCr)) return [];
	return [{
		aspect: "line-ends",
		to: "CR",
		severity: "notice",
		detail: "Lines now end with a carriage return alone. polars takes such a file for one line."
	}];
}
function contradiction(is, { aspect, pinned }) {
	const from = aspect === "header" ? headerName(pinned) : pinned.delimiter ?? "";
	const to = aspect === "header" ? headerName(is) : is.delimiter ?? "";
	const [was, now] = [from, to].map((text) => aspect === "header" ? text : visible(text));
	return {
		aspect,
		from,
		to,
		headerLine: is.header,
		severity: "breaking",
		detail: `"${aspect}" is set to ${was}, but the file has ${now}.`
	};
}
function respelled(aspect, expected, was, actual, is) {
	const { ignoreCase } = expected.policy;
	const columns = byName(columnsOf(actual.schema), ignoreCase);
	const [first, ...others] = expected.columns.flatMap((spec) => {
		const column = columns.get(nameKey(spec.name, ignoreCase));
		if (!column || !showsSpelling(aspect, spec, column, is)) return [];
		const known = spellingsOf(was, spec.name, aspect).map((text) => aspect === "name" ? text.replace(spec.name, () => column.name) : text);
		const to = newSpelling(known, spellingsOf(is, column.name, aspect), aspect);
		return to === void 0 ? [] : [{
			spec,
			column,
			from: known.join(" and "),
			to
		}];
	});
	if (!first) return [];
	const { spec, column, from, to } = first;
	const kinds = aspect === "date" ? DATED : Kind.FRACTION;
	const example = aspect === "name" ? void 0 : is.examples?.find((each) => each.column === column.name && each.spelling === to) ?? column.examples?.find((example) => example.kinds & kinds);
	const more = others.length > 0 ? ` So too in ${someOf(others.map((other) => other.spec.name), 5)}.` : "";
	const line = aspect === "name" ? is.header : example?.line;
	return [{
		...columnAt(spec.name),
		...describeChange({
			aspect,
			from,
			to
		}, more),
		line,
		value: example?.value
	}];
}
function showsSpelling(aspect, { type }, { name, values }, is) {
	if (aspect === "name") return is.header !== 0;
	if (!values || !fits(values, type)) return false;
	if (aspect === "date") return /^(Date|Timestamp)/.test(type) && (values.kinds & DATED) !== 0;
	const hasMarks = (values.kinds & Kind.FRACTION) !== 0 || columnLayout(is, name)?.number !== void 0;
	return /^(U?Int\d|Float|Decimal)/.test(type) && hasMarks;
}
// src/gate/checks/irregular-file.ts
const irregularFile = {
	id: "IRREGULAR_FILE",
	meaning: "A file was read, but something in it is odd.",
	example: "The header has `id` twice.",
	fix: "Correct the file where it is written.",
	severity: always("warning"),
	inspect: ({ schema }) => schema.warnings?.map(({ line, message, isMinor }) => ({
		line,
		detail: message,
		severity: isMinor ? "notice" : void 0
	})) ?? []
};
// src/gate/checks/new-column.ts
const newColumn = {
	id: "NEW_COLUMN",
	meaning: "A column is new.",
	example: "`id,town` becomes `id,town,fax`.",
	fix: "Remove the column.",
	severity: always("additive", { peers: "breaking" }),
	run: (expected, actual) => matchColumns(expected, actual).leftovers.flatMap(({ parent, inPath, added }) => added.map(({ column }) => {
		const firstValue = column.examples?.find((example) => example.kinds !== Kind.NULL);
		return {
			...columnAt(column.name, parent),
			actual_type: column.type,
			severity: expected.policy.newColumns === "fail" || column.repeats ? "breaking" : void 0,
			...column.repeats && { detail: "Its name is there twice, so readers by name may get either column." },
			...inPath ? { detail: IN_PATH } : { line: actual.layout?.header || firstValue?.line }
		};
	}))
};
// src/gate/checks/stray-index.ts
const strayIndex = {
	id: "STRAY_INDEX",
	meaning: "pandas wrote its row index as a column.",
	example: "A Parquet file has the column `__index_level_0__`.",
	fix: "Write the file with `index=False`.",
	severity: always("notice"),
	inspect: ({ schema }) => schema.columns.filter(({ name }) => isStrayIndex(name)).map(({ name, type }) => ({
		...columnAt(name),
		actual_type: type
	}))
};
// src/gate/checks/type-mutation.ts
const isInMap = (pair) => pair !== void 0 && (pair.expected.type === "Map" || isInMap(pair.parent));
const typeMutation = {
	id: "DATA_TYPE_MUTATION",
	meaning: "A column has another type.",
	example: "`total` held `27.5`, and now holds `27.5 EUR`.",
	fix: "Cast the column back where the file is written.",
	severity: always("breaking"),
	run(expectation, actual) {
		const found = [];
		for (const { expected, actual: column, parent, retype } of matchColumns(expectation, actual).pairs) {
			if (!retype) continue;
			found.push({
				...columnAt(expected.name, parent),
				expected_type: expected.type,
				actual_type: retype.actual,
				severity: expected.observed && column.type === "Json" && isInMap(parent) ? "warning" : retype.severity,
				line: retype.example?.line,
				value: retype.example?.value,
				detail: retype.detail
			});
		}
		return found;
	}
};
// src/gate/checks/value-drift/comparison.ts
function sharedColumns({ older, newer }) {
	const byName = older.map((table) => ({
		table,
		columns: new Map(table.columns.map((each) => [each.name, each]))
	}));
	return newer.columns.flatMap((column) => {
		const found = byName.flatMap(({ table, columns }) => {
			const old = columns.get(column.name);
			return old ? {
				column: old,
				table
			} : [];
		});
		return found.length === older.length ? {
			newer: column,
			older: found
		} : [];
	});
}
const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const rowsIn = (tables) => sum(tables.map(({ rows }) => rows));
function olderRows({ older, isSeries }) {
	const rows = count(rowsIn(older), "row");
	return isSeries ? `${rows} of ${earlierFiles(older)}` : rows;
}
const earlierFiles = ({ length }) => length === 1 ? "the file before" : `the ${grouped(length)} files before`;
// src/gate/checks/value-drift/constant.ts
function allZeros(comparison) {
	const { rows } = comparison.newer;
	if (rows < 20 || comparison.isSeries && comparison.older.length < 3) return [];
	return sharedColumns(comparison).flatMap(({ newer: { name, sample = [], range = [0, 0] }, older }) => {
		const isZero = sample.length > 0 && [...sample, ...range].every((value) => value === 0);
		const hadValues = older.every(({ column: { sample: old = [] } }) => old.filter(Boolean).length > .9 * old.length);
		if (!isZero || !hadValues) return [];
		const where = comparison.isSeries ? earlierFiles(older) : "the old version";
		return [{
			aspect: "constant",
			column_name: name,
			detail: `It is 0 in all ${count(rows, "row")}, and seldom or never was in ${where}.`,
			affected_rows: rows
		}];
	});
}
// src/gate/checks/value-drift/key.ts
const PLAIN_ID = /^(id|uuid|guid|key|pk)$/i;
const FEWEST_ROWS_IF_NAMED = 5;
const MANY_ROWS = 200;
const keyIn = ({ keys }, { columns }) => keys.find((key) => key.columns.length === columns.length && key.columns.every((name) => columns.includes(name)));
function isUniqueIn({ keys, columns: all }, columns) {
	const isFilled = (name) => (all.find((column) => column.name === name)?.nulls ?? 0) <= 1;
	return keys.some((key) => key.repeats === 0 && key.columns.every((name) => columns.includes(name) && isFilled(name)));
}
const wasKey = (key, comparison) => comparison.older.every((table) => keyIn(table, key)?.repeats === 0) && (key.columns.length === 1 ? identifiedRows(key, comparison) : pairIdentifiedRows(key, comparison.older));
function inferredKeys(comparison) {
	const last = comparison.older.at(-1);
	const doubt = ({ columns }) => (isUniqueIn(last, columns) ? 0 : 2) + (PLAIN_ID.test(columns.join()) ? 0 : 1);
	return last.keys.filter((key) => wasKey(key, comparison)).sort((a, b) => doubt(a) - doubt(b)).map(({ columns }) => columns);
}
function repeatedKeys(comparison) {
	const broken = comparison.newer.keys.filter((key) => key.first && wasKey(key, comparison) && !startsNextPeriod(key, comparison));
	const singles = broken.filter(({ columns }) => columns.length === 1);
	return (singles.length > 0 ? singles : broken.slice(0, 1)).map((key) => described(key, comparison));
}
const isConstant = ({ labels, range }) => range ? range[0] === range[1] : labels && labels.length === 1;
function startsNextPeriod({ columns, extraRows = 0, isLowerBound }, { older, newer, isSeries }) {
	const [old] = older;
	if (isSeries || !old || columns.some(isNamedAsKey) || 2 * extraRows < old.rows && !isLowerBound) return false;
	const fixed = new Set(old.columns.filter(isConstant).map(({ name }) => name));
	return newer.columns.some((column) => fixed.has(column.name) && isConstant(column) === false);
}
function identifiedRows(key, { older, newer }) {
	const [name = ""] = key.columns;
	const last = older.at(-1);
	const place = last.columns.findIndex((column) => column.name === name);
	const { type = "", nulls = 0 } = last.columns[place] ?? {};
	const rows = rowsIn(older);
	if (2 * nulls > last.rows) return false;
	if (PLAIN_ID.test(name) && rows >= FEWEST_ROWS_IF_NAMED) return true;
	if (rows < 20) return false;
	if (isNamedAsKey(name) || type === "Uuid") return rows >= MANY_ROWS || !hasUniqueBefore(place, last);
	if (place > 0) return false;
	if (type === "Utf8") return rows >= MANY_ROWS || newer.keys.every((other) => other.first || !other.columns.includes(name));
	return type.startsWith("Date") || older.every((table) => keyIn(table, key)?.isCounter);
}
function hasUniqueBefore(place, { columns, keys }) {
	const before = new Set(columns.slice(0, place).map(({ name }) => name));
	return keys.some((key) => key.repeats === 0 && key.columns.length === 1 && before.has(key.columns[0] ?? ""));
}
function pairIdentifiedRows(key, older) {
	const formsGrid = (table) => {
		const [left = 0, right = 0] = keyIn(table, key)?.distinct ?? [];
		return table.rows >= PAIR.rowsPerValue * Math.max(left, right) && table.rows >= PAIR.filled * left * right;
	};
	return rowsIn(older) >= 20 && older.every(formsGrid);
}
function described({ columns, repeats, extraRows, isLowerBound, first }, comparison) {
	const [subject, noun] = columns.length === 1 ? ["It", "value"] : ["Together they", "pair"];
	const now = `${isLowerBound ? "at least " : ""}${count(repeats, noun)} now ${repeats === 1 ? "repeats" : "repeat"}`;
	const rows = extraRows && repeats + extraRows;
	const where = first?.line === void 0 ? `in row ${grouped(first?.row ?? 0)}` : `on line ${first.line}`;
	return {
		aspect: "key",
		column_name: columns.join(", "),
		...columns.length > 1 && { key_columns: columns },
		detail: `${subject} had no repeats in ${olderRows(comparison)}; ${now}${rows ? `, in ${count(rows, "row")}` : ""}, first ${where}.`,
		affected_rows: rows,
		fingerprints: [`repeats-${repeats}`],
		line: first?.line,
		value: first?.value
	};
}
// src/gate/checks/value-drift/label.ts
const ROWS_PER_LABEL = 4;
const UNREPLACED = {
	share: .05,
	rows: 20
};
const COUNT_TOLERANCE = .2;
const BY_COUNT = {
	share: .01,
	added: 3
};
const MOST_PAIRED = 50;
const MOST_FINDINGS_PER_COLUMN = 3;
const holdsLabels = (labels) => sum(labels.map(([, rows]) => rows)) >= ROWS_PER_LABEL * labels.length;
function labelLosses(lost, among) {
	return lost.slice(0, MOST_FINDINGS_PER_COLUMN).map(({ label, rows, successor, line }, place) => {
		const added = successor ? ` A new one is in ${count(successor.rows, "row")}.` : "";
		const rest = place === 2 ? lost.length - MOST_FINDINGS_PER_COLUMN : 0;
		const others = rest > 0 ? ` ${count(rest, "more label is", "more labels are")} gone too.` : "";
		return {
			detail: `A label that was in ${grouped(rows)} of ${among} is now in none.${added}${others}`,
			fingerprints: [`label-${rows}`],
			affected_rows: successor?.rows,
			line,
			from: shorten(label, 80),
			to: successor && shorten(successor.label, 80)
		};
	});
}
function mayHoldLabels({ older }) {
	let [rows, most] = [0, 0];
	for (const { column } of older) {
		if (!column.labels) return false;
		for (const label of column.labels) rows += label[1];
		most = Math.max(most, column.labels.length);
	}
	return rows >= ROWS_PER_LABEL * most;
}
function changedLabels(comparison) {
	if (rowsIn(comparison.older) < 20) return [];
	return sharedColumns(comparison).filter(mayHoldLabels).flatMap((history) => [...labelLosses(lostIn(history, comparison), olderRows(comparison)), ...secondSpellings(history)].map((found) => ({
		aspect: "label",
		column_name: history.newer.name,
		...found
	})));
}
const looseSpelling = (label) => {
	const spaced = label.trim().replace(/\s+/g, " ");
	return spaced.length > 3 ? spaced.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase() : spaced;
};
function secondSpellings({ newer, older }) {
	const known = new Map();
	for (const { column } of older) for (const [label, rows] of column.labels ?? []) known.set(label, (known.get(label) ?? 0) + rows);
	if (!holdsLabels([...known]) || !newer.labels?.some(([label]) => !known.has(label))) return [];
	const spellings = new Map([...known.keys()].map((label) => [looseSpelling(label), label]));
	if (spellings.size < known.size) return [];
	const present = new Map(newer.labels);
	const [first, ...others] = [...present].flatMap(([label, rows]) => {
		const usual = known.has(label) ? void 0 : spellings.get(looseSpelling(label));
		return usual !== void 0 && present.has(usual) && (known.get(usual) ?? 0) >= 5 ? {
			usual,
			label,
			rows
		} : [];
	});
	if (!first) return [];
	const rows = sum([first, ...others].map((each) => each.rows));
	return [{
		detail: `In ${count(rows, "row")}, a label has a second spelling, with other spaces, letter case or accents, so it counts as two.`,
		affected_rows: rows,
		from: shorten(first.usual, 80),
		to: shorten(first.label, 80)
	}];
}
function lostIn({ newer, older }, { isSeries }) {
	if (!newer.labels) return [];
	const counts = older.map(({ column }) => new Map(column.labels));
	const totals = counts.map((labels) => sum([...labels.values()]));
	const known = new Set(counts.flatMap((labels) => [...labels.keys()]));
	if (sum(totals) < ROWS_PER_LABEL * known.size) return [];
	const present = new Map(newer.labels);
	const filled = sum([...present.values()]);
	const shareOf = (label) => Math.min(...counts.map((labels, at) => (labels.get(label) ?? 0) / (totals[at] || 1)));
	const steady = [...known].filter((label) => shareOf(label) > 0);
	const lost = steady.filter((label) => !present.has(label)).map((label) => ({
		label,
		rows: sum(counts.map((labels) => labels.get(label) ?? 0)),
		expected: shareOf(label) * filled,
		share: shareOf(label)
	})).filter(({ rows, expected }) => Math.min(rows, Math.round(expected)) >= 5).sort((a, b) => b.rows - a.rows);
	const added = new Map([...present].filter(([label]) => !known.has(label)));
	const isTurnover = 2 * steady.filter((label) => present.has(label)).length < steady.length;
	const isRotating = steady.length < known.size;
	const isProven = !isSeries || older.length >= 3;
	return withSuccessors(lost, added).filter(({ label, expected, share, successor }) => {
		if (successor?.isSure) return true;
		if (isDated(label) || isRotating || isTurnover) return false;
		return successor ? expected >= 10 : isProven && expected >= UNREPLACED.rows && share >= UNREPLACED.share;
	});
}
function withSuccessors(lost, added) {
	const paired = lost.slice(0, MOST_PAIRED);
	const pair = (isSure, fits) => {
		for (const old of paired.filter(({ successor }) => !successor)) {
			const [only, rival] = [...added].filter(([label, rows]) => fits(old, label, rows));
			if (!only || rival) continue;
			if (paired.some((other) => other !== old && !other.successor && fits(other, ...only))) continue;
			old.successor = {
				label: only[0],
				rows: only[1],
				isSure
			};
			added.delete(only[0]);
		}
	};
	const isNear = ({ expected }, rows) => Math.abs(rows - expected) <= COUNT_TOLERANCE * expected + 2 * Math.sqrt(expected);
	pair(true, (old, label) => bare(old.label) === bare(label));
	pair(true, (old, label, rows) => isNear(old, rows) && isSpelledAlike(old.label, label));
	const isFew = added.size <= BY_COUNT.added;
	const isTelling = ({ share }) => isFew || share >= BY_COUNT.share;
	pair(false, (old, _, rows) => isTelling(old) && isNear(old, rows));
	return lost;
}
const bare = (label) => label.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || label;
const isDated = (label) => /\d/.test(label);
const isRenaming = (old, next) => !isDated(old) || isSpelledAlike(old, next);
function isSpelledAlike(old, next) {
	if (isDated(old) && old.replace(/\D/g, "") !== next.replace(/\D/g, "")) return false;
	const [short = "", long = ""] = [bare(old), bare(next)].map((text) => text.slice(0, 40)).sort((a, b) => a.length - b.length);
	return long.startsWith(short) || short.length > 3 && long.includes(short) || 4 * editDistance(short, long) <= long.length;
}
// src/gate/checks/value-drift/nulls.ts
const FILLED = .02;
const LARGELY_EMPTY = .3;
const FEWEST_NULLS = 10;
const NEARLY_EMPTIED = {
	kept: .1,
	expected: 50
};
function newNulls(comparison) {
	if (rowsIn(comparison.older) < 20) return [];
	return sharedColumns(comparison).flatMap(({ newer: { name, items, nulls = 0 }, older }) => {
		const cells = items ?? comparison.newer.rows;
		const olds = older.map(({ column, table }) => ({
			nulls: column.nulls,
			cells: column.items ?? table.rows
		}));
		const mostEmpty = Math.max(...olds.map((old) => old.nulls === void 0 || old.cells === 0 ? 1 : old.nulls / old.cells));
		const expected = (1 - mostEmpty) * cells;
		const isLargelyEmpty = mostEmpty <= FILLED && nulls >= Math.max(FEWEST_NULLS, LARGELY_EMPTY * cells);
		const isNearlyEmptied = expected >= NEARLY_EMPTIED.expected && cells - nulls < NEARLY_EMPTIED.kept * expected;
		if (!isLargelyEmpty && !isNearlyEmptied) return [];
		const before = sum(olds.map((old) => old.nulls ?? 0));
		const among = items === void 0 ? olderRows(comparison) : count(sum(olds.map((old) => old.cells)), "item");
		return [{
			aspect: "nulls",
			column_name: name,
			detail: `${`It was empty in ${before === 0 ? "none" : grouped(before)} of ${among}`}; it is now empty in ${grouped(nulls)} of ${grouped(cells)} (${Math.floor(100 * nulls / cells)}%).`,
			affected_rows: items === void 0 ? nulls : void 0
		}];
	});
}
// src/gate/checks/value-drift/rows.ts
const KEPT = .5;
const KEPT_IN_SHORT_SERIES = .2;
const SHEET_ROWS = [
	65535,
	65536,
	0xfffff,
	1048576
];
const isRoundSize = (rows) => SHEET_ROWS.includes(rows) || /^([15]00+|(2|25)000+)$/.test(String(rows));
function lostRows({ older, newer, isSeries }, others = earlierFiles(older)) {
	const counts = older.map(({ rows }) => rows);
	const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
	const kept = isSeries && older.length < 3 ? KEPT_IN_SHORT_SERIES : KEPT * fewest / most;
	if (!(newer.rows === 0 ? fewest > 0 : fewest >= 20 && newer.rows < kept * fewest) && !(SHEET_ROWS.includes(newer.rows) && fewest > newer.rows)) return [];
	const had = fewest === most ? count(most, "row") : `${grouped(fewest)} to ${grouped(most)} rows`;
	const has = newer.rows === 0 ? "none" : grouped(newer.rows);
	return [{
		aspect: "rows",
		detail: isSeries ? `It has ${count(newer.rows, "row")}; ${others} had ${had}.` : `It had ${had}; it now has ${has}.`,
		affected_rows: fewest - newer.rows
	}];
}
// src/gate/checks/value-drift/scale.ts
const FACTORS = [
	60,
	100,
	1e3,
	1024,
	3600,
	6e4,
	86400,
	1e6,
	1024 ** 2,
	1e9
];
const END_WITHIN = 1.05;
const QUARTILES_WITHIN = 1.5;
function timesText(factor) {
	const size = Math.max(factor, 1 / factor);
	return `${size < 100 ? Number(size.toPrecision(3)) : grouped(Math.round(size))} times ${factor > 1 ? "larger" : "smaller"}`;
}
function changedScale(comparison) {
	return sharedColumns(comparison).flatMap(({ newer, older }) => {
		const columns = older.map(({ column }) => column);
		const move = [newer, ...columns].every(({ sample }) => sample) ? ofQuartiles(columns, newer) : ofRange(columns, newer);
		if (!move) return [];
		const { what, factor, from, to } = move;
		const detail = `${what} about ${timesText(factor)}${comparison.isSeries ? ` than in ${earlierFiles(older)}` : ""}.`;
		return [{
			aspect: "scale",
			column_name: newer.name,
			detail,
			from: String(from),
			to: String(to)
		}];
	});
}
function unitFactorNear(ratio, within) {
	const off = (factor) => Math.abs(Math.log(ratio / factor));
	const nearest = (ratio > 1 ? FACTORS : FACTORS.map((factor) => 1 / factor)).reduce((best, factor) => off(factor) < off(best) ? factor : best);
	return off(nearest) <= Math.log(within) ? nearest : void 0;
}
const isWithin = (ratio, factor, within) => ratio / factor <= within && factor / ratio <= within && ratio / factor > 0;
const knownMagnitudes = new WeakMap();
const magnitudes = (column) => obtain(knownMagnitudes, column, () => Float64Array.from((column.sample ?? []).filter(Boolean), Math.abs).sort());
const quantile = (sorted, share) => sorted[Math.floor(share * sorted.length)];
function ofQuartiles(older, newer) {
	const [olds, now] = [older.map(magnitudes), magnitudes(newer)];
	const pooled = new Float64Array(olds.reduce((length, old) => length + old.length, 0));
	let filled = 0;
	for (const old of olds) {
		pooled.set(old, filled);
		filled += old.length;
	}
	pooled.sort();
	if (pooled.length < 20 || now.length < 10) return void 0;
	const ratio = (old, share) => quantile(now, share) / quantile(old, share);
	const factor = unitFactorNear(ratio(pooled, .5), QUARTILES_WITHIN);
	if (!factor || ![.25, .75].every((share) => isWithin(ratio(pooled, share), factor, QUARTILES_WITHIN))) return void 0;
	if (!olds.every((old) => isWithin(ratio(old, .5), factor, 2 * QUARTILES_WITHIN))) return void 0;
	return {
		what: "The median and both quartiles are",
		factor,
		from: quantile(pooled, .5),
		to: quantile(now, .5)
	};
}
function ofRange(older, { range, type }) {
	if (!isNumber(type)) return void 0;
	const [low, high] = range ?? [0, 0];
	const from = older.at(-1)?.range?.[1] ?? 0;
	const factor = unitFactorNear(high / from, QUARTILES_WITHIN);
	const hasMoved = ({ range: [oldLow, oldHigh] = [0, 0] }) => factor !== void 0 && (oldLow === 0 && low === 0 ? isWithin(high / oldHigh, factor, END_WITHIN) : isWithin(low / oldLow, factor, QUARTILES_WITHIN) && isWithin(high / oldHigh, factor, QUARTILES_WITHIN));
	return factor && low < high && older.every(hasMoved) ? {
		what: "Its range is",
		factor,
		from,
		to: high
	} : void 0;
}
// src/gate/checks/value-drift/aspects.ts
const idOf = ({ aspect, column_name }) => `${aspect} ${column_name}`;
function driftIn(given, { drifts, explained, areMatched, size } = { drifts: [] }) {
	const { newer } = given;
	const read = given.older.filter(({ coverage }) => coverage !== "unread");
	if (read.length === 0 || newer.coverage === "unread") return drifts;
	const lost = size ?? lostRows({
		...given,
		older: read
	});
	const older = read.filter(({ rows }) => rows > 0);
	const hasLostRows = [...lost, ...drifts].some(({ aspect }) => aspect === "rows");
	const aspects = [
		repeatedKeys,
		changedLabels,
		newNulls,
		...areMatched ? [] : [changedScale, allZeros]
	];
	const more = hasLostRows || older.length === 0 ? lost : aspects.flatMap((aspect) => aspect({
		...given,
		older
	}));
	const said = new Set(drifts.map(idOf));
	const isNews = (drift) => !said.has(idOf(drift)) && (drift.aspect === "key" || !explained?.has(drift.column_name ?? ""));
	return [...drifts, ...more.filter(isNews)];
}
// src/gate/checks/value-drift/gap.ts
const RECENT_STEPS = 12;
const HOUR = 36e5;
const NEXT = "(?:[-_.T ]|/(?:[a-z_]+=)?)";
const YEAR = String.raw`(?<![\da-f])((?:19|20)\d\d)`;
const DATES = [new RegExp(String.raw`${YEAR}(\d\d)(\d\d)?(?:(?:T|/(?:hour|hr|h)=)?(\d\d))?(?!\d)`, "g"), new RegExp(String.raw`${YEAR}(?:${NEXT}(\d\d?)(?:${NEXT}(\d\d?)(?:(?:[T_ -]|/(?:hour|hr|h)=)(\d\d?))?)?)?(?!\d)`, "g")];
const YEAR_LAST = /(?<!\d)(\d\d?)[-_.](\d\d?)[-_.]((?:19|20)\d\d)(?!\d)/;
const NUMBERED = /(?:^|\/)(?:day|week|month|hour|batch|run|step|version|v)=(\d+)\//;
function stepOf(path) {
	const [year, month, day, hour] = DATES.flatMap((pattern) => [...path.matchAll(pattern)]).map((match) => match.slice(1).filter(Boolean).map(Number)).reduce((finest, date) => date.length >= finest.length ? date : finest, []);
	if (year === void 0) {
		const numbered = NUMBERED.exec(path);
		return numbered ? {
			at: Number(numbered[1]),
			unit: "step"
		} : void 0;
	}
	if (month === void 0) return {
		at: year,
		unit: "year"
	};
	if (month < 1 || month > 12 || (day ?? 1) > 31 || (hour ?? 0) > 23) return void 0;
	if (day === void 0) return {
		at: 12 * year + month,
		unit: "month"
	};
	const hours = Date.UTC(year, month - 1, day, hour ?? 0) / HOUR;
	return hour === void 0 ? {
		at: hours / 24,
		unit: "day"
	} : {
		at: hours,
		unit: "hour"
	};
}
const isOfYear = (path) => stepOf(path.replace(/(?<!\d)(\d\d(\d\d))-(\d\d)(?![\d-])/, (all, year, from, to) => +to > 12 && +to === +from + 1 ? year : all))?.unit === "year";
function dayOf(path) {
	const [, first = 0, second = 0] = YEAR_LAST.exec(path)?.map(Number) ?? [];
	const step = stepOf(path.replace(YEAR_LAST, first > 12 ? "$3-$2-$1" : second > 12 ? "$3-$1-$2" : ""));
	return step?.unit === "day" ? step.at : void 0;
}
const isWeekend = (day) => (day + 5) % 7 < 2;
var Timeline = class {
	order;
	units = new Set();
	steps;
	places;
	constructor(paths, order) {
		this.order = order;
		const steps = paths.map((path) => this.stepOf(path));
		for (const step of steps) this.units.add(step?.unit);
		this.steps = [...new Set(steps.flatMap((step) => step?.at ?? []))].sort((a, b) => a - b);
		this.places = new Map(this.steps.map((at, place) => [at, place]));
	}
	gapBefore(path) {
		const step = this.stepOf(path);
		if (!step || this.units.size !== 1) return void 0;
		const place = this.places.get(step.at) ?? 0;
		return gapBefore(step, this.steps.slice(Math.max(0, place - RECENT_STEPS), place));
	}
	stepOf(path) {
		return stepOf(path.replace(YEAR_LAST, this.order));
	}
};
const timelines = new WeakMap();
function skippedSteps(series, path) {
	const orders = () => series.some((each) => YEAR_LAST.test(each)) ? ["$3-$1-$2", "$3-$2-$1"] : ["$&"];
	const found = obtain(timelines, series, () => orders().map((order) => new Timeline(series, order))).map((timeline) => timeline.gapBefore(path));
	return found.find((drifts) => drifts?.length === 0) ?? found.find(Boolean) ?? [];
}
function gapBefore({ at, unit }, steps) {
	const isWorkdays = unit === "day" && ![at, ...steps].some(isWeekend) && steps.some((day) => steps.includes(day + 1));
	const [next = 0, ...places] = [at, ...steps].map((step) => isWorkdays ? step - 2 * Math.floor((step + 5) / 7) : step);
	const [stride = 0, ...strides] = places.slice(1).map((place, index) => place - places[index]);
	if (steps.length < 3 || strides.some((other) => other !== stride)) return void 0;
	const skipped = Math.floor((next - places.at(-1)) / stride) - 1;
	if (skipped < 1) return [];
	const pace = `${stride === 1 ? "" : `${stride} `}${isWorkdays ? "working " : ""}${unit}${stride === 1 ? "" : "s"}`;
	const rhythm = unit === "step" ? "were evenly numbered" : `came every ${pace}`;
	return [{
		aspect: "gap",
		detail: `The ${steps.length} partitions before it ${rhythm}; ${count(skipped, "is", "are")} missing between the last and this one.`
	}];
}
function lostSubPartitions(older, newer) {
	const [last = []] = older.slice(-1);
	const usual = last.filter((name) => older.every((names) => names.includes(name)));
	const where = older.length === 1 ? "the partition before" : `each of the ${older.length} partitions before`;
	if (2 * usual.filter((name) => newer.includes(name)).length < usual.length || 2 * usual.length < last.length) return [];
	return usual.filter((name) => !newer.includes(name)).map((name) => ({
		aspect: "gap",
		detail: `A sub-partition that ${where} has is missing.`,
		from: name
	}));
}
// src/gate/checks/value-drift/yaml.ts
function newBareBooleans(history, { schema }) {
	if (schema.format !== "yaml") return [];
	const older = history.map((old) => byColumnPath(old.schema.columns));
	return [...byColumnPath(schema.columns)].flatMap(([column_name, { bareBooleans }]) => {
		const olds = older.flatMap((columns) => columns.get(column_name) ?? []);
		if (!bareBooleans || olds.length === 0 || olds.some((old) => old.bareBooleans || old.type !== "Utf8")) return [];
		const { count: rows, line, value } = bareBooleans;
		return [{
			aspect: "yaml",
			column_name,
			detail: `In ${count(rows, "row")}, text without quotes is a boolean to PyYAML and Ruby. Put it in quotes.`,
			affected_rows: rows,
			line,
			value
		}];
	});
}
// src/gate/checks/value-drift.ts
const MONTH = /(?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?(?![a-z])/gi;
const withoutStep = (path) => path.replace(MONTH, "").replace(/[\da-f-]*\d[\da-f-]*/gi, "");
const isPart = (path) => /(^|[/_-])(part|chunk|shard)[-_.]?\d[^/]*$/i.test(path);
const isInSeries = ({ origin, series }) => origin === "siblings" && series !== void 0;
function comparableHistory(expected, { path }) {
	const { history = [] } = expected;
	if (!isInSeries(expected)) return {
		history,
		isLike: true
	};
	const same = history.filter((old) => withoutStep(old.path) === withoutStep(path));
	return {
		history: same.length > 0 ? same : history,
		isLike: same.length > 0 && !(isPart(path) && hasPartsOfOne(same))
	};
}
function inValues(expected, actual, evidence) {
	const { history, isLike } = comparableHistory(expected, actual);
	const [older, newer] = [history.flatMap(({ profile }) => profile ?? []), actual.profile];
	if (!newer || older.length === 0) return [];
	const found = driftIn({
		older: expected.policy.ignoreCase ? older.map((old) => withNamesOf(newer, old)) : older,
		newer,
		isSeries: isInSeries(expected)
	}, evidence);
	const comparable = isLike ? found : found.filter(({ aspect }) => [
		"key",
		"nulls",
		"scale",
		"copy"
	].includes(aspect));
	const mayBeFilling = isInSeries(expected) && older.length < 3 && newer.rows > 0 && isOfYear(actual.path);
	return [...comparable.filter(({ aspect }) => aspect !== "rows" || !mayBeFilling), ...newBareBooleans(history, actual)];
}
const valueDrifts = (expected, actual, evidence) => actual.profile ? [...withoutEmptied(inValues(expected, actual, evidence), expected, actual), ...expected.series ? skippedSteps(expected.series, actual.path) : []] : [];
function withoutEmptied(found, expected, actual) {
	if (found.length === 0 || expected.policy.severity.EMPTY_COLUMN === "off") return found;
	const emptied = new Set(emptyColumn.run?.(expected, actual).map(({ column_name }) => column_name));
	return found.filter(({ aspect, column_name }) => aspect !== "nulls" || !emptied.has(column_name));
}
const hasPartsOfOne = (tables) => new Set(tables.map(({ path }) => folderPrefix(path))).size < tables.length;
function withNamesOf(newer, old) {
	const names = new Map(newer.columns.map(({ name }) => [nameKey(name, true), name]));
	const renamed = (name) => names.get(nameKey(name, true)) ?? name;
	return {
		...old,
		columns: old.columns.map((column) => ({
			...column,
			name: renamed(column.name)
		})),
		keys: old.keys.map((key) => ({
			...key,
			columns: key.columns.map(renamed)
		}))
	};
}
function coverageOf(tables) {
	return leastCoverage(tables.map(({ profile }) => profile?.coverage));
}
// src/gate/checks/index.ts
const CHECKS = [
	droppedDataset,
	droppedColumn,
	typeMutation,
	brokenUse,
	nullInRequired,
	newColumn,
	columnOrder,
	formatChanged,
	emptyColumn,
	datasetMoved,
	{
		id: "VALUE_DRIFT",
		meaning: "The schema holds, but a key, a label, a unit or the amount of data is not what it was.",
		example: "`price` was in euros, and is now in cents.",
		fix: "Check that the job that writes the file means this, and that the code that reads it is ready for it.",
		severity: always("warning", {
			contract: "off",
			peers: "off"
		})
	},
	irregularFile,
	strayIndex,
	...CONTRACT_CHECKS,
	...COVERAGE_CHECKS,
	...DELIVERY_CHECKS
];
const checkFor = (id) => CHECKS.find((check) => check.id === id);
const BY_SCHEMA = CHECKS.filter(({ run, perFile }) => run && !perFile);
const BY_FILE = CHECKS.filter(({ run, perFile }) => run && perFile);
const INSPECTIONS = CHECKS.filter(({ inspect }) => inspect);
const NONE = [];
function changesOf(checks, actual, expected) {
	let changes = NONE;
	for (const check of checks) {
		const origin = expected?.origin ?? "contract";
		if (check.severity[origin] === "off") continue;
		const found = expected ? check.run?.(expected, actual) : check.inspect?.(actual);
		if (found?.length) changes = changes.concat(found.map((each) => changeOf(check.id, each, origin)));
	}
	return changes;
}
function changeOf(id, found = {}, origin = "file") {
	const severity = found.severity ?? checkFor(id).severity[origin];
	return {
		column_name: null,
		expected_type: null,
		actual_type: null,
		...found,
		drift_status: id,
		severity
	};
}
const isShared = ({ layout }) => layout === void 0;
const compared = new WeakMap();
function compareSchemas(expected, actual) {
	if (!isShared(actual)) return changesOf(BY_SCHEMA, actual, expected);
	const partitions = spellPartitions(partitionsOf(actual.path));
	let last = compared.get(actual.schema);
	if (last?.expected !== expected || last.partitions !== partitions) {
		last = {
			expected,
			partitions,
			changes: changesOf(BY_SCHEMA, actual, expected)
		};
		compared.set(actual.schema, last);
	}
	return last.changes;
}
function compare(expected, actual) {
	const [shared, own] = [compareSchemas(expected, actual), changesOf(BY_FILE, actual, expected)];
	return own.length > 0 ? shared.concat(own) : shared;
}
const inspected = new WeakMap();
function inspect$1(actual) {
	if (!isShared(actual)) return changesOf(INSPECTIONS, actual);
	return inspected.get(actual.schema) ?? obtain(inspected, actual.schema, () => changesOf(INSPECTIONS, actual));
}
// src/output/render/wording.ts
function subject({ dataset, column_name, rule }) {
	return [dataset, column_name ?? rule].filter((part) => part !== null && part !== void 0).join(": ");
}
const title = (row) => `${row.drift_status} ${subject(row)}`.trimEnd();
const withLine = (file, line) => line ? `${file}:${line}` : file;
function placeParts(row) {
	const others = row.files.length - 1;
	return {
		first: withLine(row.files[0] ?? "", row.in_contract ? row.contract_line : row.line),
		more: others > 0 ? ` and ${count(others, "more file")}` : ""
	};
}
const placeOf = (row) => Object.values(placeParts(row)).join("");
const placeOfError = ({ file, line }) => file === null ? "" : withLine(file, line);
function fact(row) {
	const { expected_type: expected, actual_type: actual, in_contract: isEdit } = row;
	switch (row.drift_status) {
		case "DROPPED_COLUMN": return `The ${expected} column ${isEdit ? "was removed from the contract" : "is missing"}.`;
		case "DATA_TYPE_MUTATION": return isEdit ? `The contract's type went from ${expected} to ${actual}.` : `Expected ${expected}, found ${actual}.`;
		case "NEW_COLUMN": return `A new ${actual} column.`;
		case "RULE_VIOLATION": return `${count(row.violations ?? 0, "row breaks", "rows break")} the rule.`;
		case "CONSTRAINT_VIOLATION": return row.violations ? `${count(row.violations, "row breaks", "rows break")} "${row.constraint}".` : void 0;
		case "DROPPED_DATASET":
			if (row.renamed_to !== void 0) return "The table is gone.";
			if (row.detail !== void 0) return void 0;
			return isEdit ? "The dataset was removed from the contract." : "The dataset's last file is gone.";
		case "DATASET_MOVED": return `It was ${row.from}, and is now ${row.to}.`;
		case "NULL_IN_REQUIRED_COLUMN": return row.violations && (row.declared_at || row.flagged_files?.length === row.files.length) ? `A required column holds a null in ${count(row.violations, "row")}.` : checkFor(row.drift_status).meaning;
		case "EMPTY_COLUMN":
		case "NEW_DATASET":
		case "UNTYPED_COLUMN":
		case "STRAY_INDEX":
		case "UNCOVERED_FILE": return checkFor(row.drift_status).meaning;
		default: return row.detail === void 0 ? checkFor(row.drift_status).meaning : void 0;
	}
}
function exampleOfDrift({ aspect, value, from, to }) {
	if (value !== void 0) return `The first is "${value}".`;
	if (from === void 0) return void 0;
	if (aspect === "scale") return `For example, ${from} against ${to} now.`;
	if (to === void 0) return `It was "${from}".`;
	return aspect === "label" ? `"${from}" may now be "${to}".` : `For example, "${from}" is now "${to}".`;
}
function exampleOf(row) {
	if (row.drift_status === "VALUE_DRIFT") return exampleOfDrift(row);
	if (row.value === void 0) return void 0;
	return row.drift_status === "NULL_IN_REQUIRED_COLUMN" ? `The first is written "${row.value}".` : `The first value that does not fit is "${row.value}".`;
}
function explain(row) {
	const { misfits, affected_rows, files, renamed_to, rename_certain, detail } = row;
	const example = exampleOf(row);
	return [
		fact(row),
		detail,
		example && (row.masked ? example.replace(/\.$/, " (masked).") : example),
		misfits !== void 0 && (example && misfits === 1 ? "It is the only one." : `${count(misfits, "value does", "values do")} not fit.`),
		affected_rows !== void 0 && files.length > 1 && `That is in the first file; in all ${grouped(files.length)}, it concerns ${count(affected_rows, "row")}.`,
		renamed_to !== void 0 && `It ${rename_certain ? "was" : "may have been"} renamed to "${renamed_to}".`,
		row.declared_at && `Declared at ${withLine(row.declared_at.file, row.declared_at.line)}.`
	].filter(Boolean).join(" ");
}
const labelOf = ({ excused, severity }) => excused ? excused.by === "base" ? "existing" : "waived" : severity;
function excuseOf({ excused }) {
	if (!excused) return void 0;
	if (excused.by === "base") return "This was there before.";
	return `Waived${excused.expires ? ` until ${excused.expires}` : ""}: ${excused.reason}`;
}
const ACCEPT = "If the change is meant, run `driftgate accept --reason \"…\"`, or add its waiver.";
const DECLARED_FIX = "Correct the data, or edit the declaration in the same change.";
const IF_MEANT = {
	contract: ACCEPT,
	base: ACCEPT,
	"each-other": "If these are different tables, run `driftgate init` to give each its own dataset.",
	files: "If the change is meant, update the code that reads it first.",
	previous: "If the change is meant, update the code that reads it first.",
	rule: "",
	none: ""
};
function repairOf({ drift_status: id, aspect, constraint, renamed_to, value, masked, role }) {
	const hasValue = value !== void 0 || masked;
	if (id === "NULL_IN_REQUIRED_COLUMN" && hasValue) return `${checkFor(id).fix} If the text is a real value, list the true markers in the dataset's \`nullValues\`.`;
	if (aspect === "declaration") return "Nothing to do, if the tool that it was written for checks it.";
	if (id === "UNCHECKED_FILE" && role === "fixture") return "Nothing to do, if its test wants it so.";
	if (aspect === "submodule") return "If it holds data, check it in its own repository, or cover its files with a contract.";
	if (constraint === "values") return "Correct the flagged rows, or add the new label to \"values\".";
	if (constraint === "minRows") return "Check that no file or rows are missing.";
	if (id === "DROPPED_COLUMN" && renamed_to !== void 0) return "Give the column its old name, or write both.";
	if (id === "DROPPED_DATASET" && renamed_to !== void 0) return "Give the table its old name.";
	return id === "DATA_TYPE_MUTATION" && hasValue ? "Correct the values." : checkFor(id).fix;
}
const AMONG_PEERS = {
	DROPPED_COLUMN: "Add the column to these files, or remove it from the others.",
	NEW_COLUMN: "Remove the column from these files, or add it to the others."
};
const WITHOUT_CONTRACT = { FORMAT_CHANGED: "Save the file as it was saved before, or adapt its readers." };
const INTAKE_FIXES = {
	additive: "Nothing to do. With `--evolve`, intake takes it into the contract.",
	uncovered: "If it is data, add a pattern for it (`--register` adds new datasets), and run `driftgate quarantine --retry`.",
	ifMeant: "If the change is meant, edit the contract or add a waiver, and run `driftgate quarantine --retry`."
};
const RESENT_FIXES = {
	breaking: "If it is a correction, run `driftgate quarantine --retry` with `--on-collision replace`. If not, discard it.",
	notice: "If the old file was loaded, remove its rows."
};
function fix(row, { baseline, intake }) {
	const severity = row.excused?.severity ?? row.severity;
	if (row.in_contract && severity === "additive") return "Nothing to do.";
	if (row.in_contract && severity !== "notice") return `Undo the edit. ${ACCEPT}`;
	if (intake && row.drift_status === "UNCOVERED_FILE") return INTAKE_FIXES.uncovered;
	if (row.drift_status === "RESENT_FILE") return RESENT_FIXES[severity] ?? repairOf(row);
	if ([
		"DUPLICATE_FILE",
		"HELD_DATASET",
		"STALE_DATASET"
	].includes(row.drift_status)) return repairOf(row);
	if (severity === "additive") {
		if (intake) return INTAKE_FIXES.additive;
		return baseline.kind === "contract" && row.contract_line ? "Run `driftgate update` to take it into the contract." : "Nothing to do.";
	}
	if (row.declared_at) return severity === "breaking" ? `${DECLARED_FIX} ${ACCEPT}` : DECLARED_FIX;
	const { used_by: uses = [], impact, role } = row;
	if (impact?.was && severity === "warning" && uses.length > 0) return "Check that those lines do not depend on it.";
	if (impact?.was && severity !== "breaking") return role === "fixture" ? "Nothing to do." : "Nothing to do, unless code outside this repository reads it.";
	if (role !== void 0 && role !== "published" && uses.length > 0 && row.drift_status !== "BROKEN_USE" && severity === "breaking") return "Mend those lines in the same change, or undo the change to the data. If they are right as they are, run `driftgate accept --reason \"…\"`.";
	const repair = uses.length === 0 && impact?.mended !== void 0 && "Check that no code outside this repository depends on it." || baseline.kind === "each-other" && AMONG_PEERS[row.drift_status] || (intake || baseline.kind !== "contract") && WITHOUT_CONTRACT[row.drift_status] || repairOf(row);
	if (severity === "notice") return repair;
	if (severity === "warning") return row.drift_status === "DATA_TYPE_MUTATION" ? "Check that the job that writes the file means this." : repair;
	return `${repair} ${intake ? INTAKE_FIXES.ifMeant : IF_MEANT[baseline.kind]}`.trimEnd();
}
const nextStep = (...about) => fix(...about).replace(/^(?!Nothing to do)/, "Fix: ");
// src/output/render/terminal.ts
const STYLES = {
	breaking: "red",
	warning: "yellow",
	additive: "green",
	notice: "cyan"
};
const MOST_CODE_LINES = 3;
const LABEL_WIDTH = 8;
function finding(row, report, paint, view) {
	const waiver = waiverToPaste(row, view);
	const code = aligned(codeLines(row, view, MOST_CODE_LINES).map(({ place, text }) => [inWords([place]), text]));
	const details = [
		explain(row),
		placeOf(row),
		...usesInWords(row).flatMap((sentence, at) => [sentence, ...at === 0 ? code.map((line) => `  ${line}`) : []]),
		row.flagged_files?.[0] && `Flagged rows: ${row.flagged_files[0]}`,
		excuseOf(row) ?? fix(row, report)
	];
	return [
		`${paint(STYLES[row.severity], labelOf(row).padEnd(LABEL_WIDTH))}  ${row.drift_status}  ${paint("bold", visible$1(subject(row)))}`.trimEnd(),
		...details.flatMap((detail) => detail ? [`  ${visible$1(detail)}`] : []),
		...waiver ? [paint("dim", `  For ${waiver.where}: ${waiver.json}`)] : [],
		""
	];
}
function arrivals(files, paint) {
	const styles = {
		Promoted: "green",
		Blocked: "red",
		Waiting: "dim"
	};
	return files.map(({ outcome, file, destination, reason }) => {
		const more = [destination && destination !== file && `→ ${destination}`, reason && `(${reason})`].filter(Boolean);
		return `${paint(styles[outcome], outcome.padEnd(LABEL_WIDTH))}  ${visible$1([file, ...more].join(" "))}`;
	});
}
function renderTerminal(report, paint, view = {}, mostRows = Number.POSITIVE_INFINITY) {
	const rows = listedRows(report);
	const { status, updates, intake, baseline } = report;
	if (status === "ERROR" && rows.length === 0 && scope(report) === "" && !intake?.files.length) return "";
	const section = (lines) => lines.length > 0 ? [...lines, ""] : [];
	const written = updates?.length && !intake?.dry_run ? [`Wrote ${baseline.contract}:`] : [];
	return `${[
		...rows.slice(0, mostRows).flatMap((row) => finding(row, report, paint, view)),
		...section(rows.length > mostRows ? [`The report has ${count(rows.length - mostRows, "more finding")}.`] : []),
		...section(report.patch && !rows.some((row) => fix(row, report).includes("driftgate fix")) ? ["Run `driftgate fix` to rewrite these uses."] : []),
		...section(changesInTerminal(report.changes ?? [], paint)),
		...section(arrivals(intake?.files ?? [], paint)),
		...section([...written, ...(updates ?? []).map((update) => `  ${update}`)].map(visible$1)),
		...updates?.length === 0 && !intake ? ["The contract is up to date."] : [],
		...intake?.dry_run ? [DRY_RUN] : [],
		`${paint(exitCode(report) + exitCode(report, view.failOn) > 0 ? "red" : "green", `${verdict(report, view)}.`)} ${visible$1(scope(report))}`.trimEnd(),
		...[noteOfFailOn(report, view) ?? [], startAContract(report) ?? []].flat()
	].join("\n")}\n`;
}
function renderErrors(errors, paint) {
	const line = (error) => visible$1([placeOfError(error), error.reason].filter(Boolean).join(": "));
	return errors.map((error) => `${paint("red", "error")}: ${line(error)}\n`).join("");
}
function columnRows(columns, depth = 0) {
	return columns.flatMap(({ name, type, nullable, fields = [] }) => [[
		"  ".repeat(depth) + visible$1(name),
		type,
		nullable ? "" : "required"
	], ...columnRows(fields, depth + 1)]);
}
const LEFT_OUT = {
	preamble: "above the table",
	units: "below the header",
	footer: "below the table"
};
const linesOf = (first, last) => first === last ? `line ${first}` : `lines ${first}-${last}`;
function renderSchema(document, paint) {
	const { format, table, dialect, tables } = document;
	return `${(tables ?? [{
		...document,
		name: table
	}]).map(({ name, columns: own, layout = {}, leftOut = [] }) => {
		const { header, headerRows = 1 } = layout;
		const how = [...dialect ? [`delimiter ${JSON.stringify(dialect.delimiter)}`, dialect.encoding] : [], ...header === void 0 ? [] : [header ? `header on ${linesOf(header, header + headerRows - 1)}` : "no header"]];
		const skipped = leftOut.map(({ kind, firstLine, lastLine }) => `left out ${linesOf(firstLine, lastLine)}, ${LEFT_OUT[kind]}`);
		return [
			paint("bold", visible$1([
				name === void 0 ? format : `${format} #${name}`,
				count(own.length, "column"),
				...how
			].join(", "))),
			...aligned(columnRows(own)),
			...skipped
		].join("\n");
	}).join("\n\n")}\n`;
}
// src/support/version.ts
const VERSION = "2.0.0";
// src/support/stdio.ts
function writeAll(descriptor, text) {
	const bytes = Buffer.from(text);
	for (let written = 0; written < bytes.length;) try {
		written += (0, node_fs.writeSync)(descriptor, bytes, written);
	} catch (error) {
		if ([
			"EPIPE",
			"EOF",
			"ECONNRESET",
			"ENOTCONN"
		].includes(codeOf$1(error) ?? "")) return;
		if (codeOf$1(error) !== "EAGAIN") throw error;
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
	}
}
// src/formats/limits.ts
const MIB = 1048576;
const LIMITS = {
	recordBytes: {
		most: 32 * MIB,
		what: "bytes in one record"
	},
	columns: {
		most: 1e5,
		what: "columns"
	},
	depth: {
		most: 100,
		what: "levels of nesting"
	},
	footerBytes: {
		most: 128 * MIB,
		what: "bytes in a footer or header"
	},
	unpackedBytes: {
		most: 512 * MIB,
		what: "bytes of a binary file inside a compressed one"
	},
	yamlBytes: {
		most: 128 * MIB,
		what: "bytes of YAML"
	},
	complexYaml: {
		most: 8 * MIB,
		what: "characters of YAML with aliases, with a fault, or in one pair of brackets"
	},
	aliasedCharacters: {
		most: 16 * MIB,
		what: "characters that YAML aliases repeat"
	},
	cellCharacters: {
		most: 1e6,
		what: "characters in one cell or XML tag of a workbook"
	},
	sharedStrings: {
		most: 128 * MIB,
		what: "bytes of distinct text in a workbook"
	},
	zstdWindow: {
		most: 128 * MIB,
		what: "bytes in a zstd window"
	},
	expansion: {
		most: 1e3,
		what: "decompressed bytes for each compressed byte, once 256 MiB have come out"
	}
};
const expansionFreeBytes = 256 * MIB;
function pastLimit(limit, fix, line) {
	const { most, what } = LIMITS[limit];
	return new LimitError(`It passes the limit of ${grouped(most)} ${what}. ${fix}`, line);
}
// src/formats/index.ts
const CSV = {
	label: "CSV",
	extensions: [
		"csv",
		"tsv",
		"psv",
		"tab"
	],
	positional: true,
	load: () => Promise.resolve().then(() => require("./csv.js")).then((n) => n.csv_exports)
};
const JSON_RECORDS = {
	label: "JSON",
	extensions: [
		"json",
		"jsonl",
		"ndjson",
		"ldjson",
		"jsonlines"
	],
	load: () => Promise.resolve().then(() => require("./json2.js"))
};
const YAML = {
	label: "YAML",
	extensions: [],
	load: () => Promise.resolve().then(() => require("./yaml3.js"))
};
const FORMATS = [
	{
		label: "Parquet",
		extensions: [
			"parquet",
			"parq",
			"pq"
		],
		magic: ["PAR1", "PARE"],
		load: () => Promise.resolve().then(() => require("./parquet.js")).then((n) => n.parquet_exports)
	},
	{
		label: "Arrow",
		extensions: [
			"arrow",
			"arrows",
			"feather",
			"ipc",
			"arrow_file"
		],
		magic: [
			"ARROW1",
			"FEA1",
			"ÿÿÿÿ"
		],
		load: () => Promise.resolve().then(() => require("./arrow.js")).then((n) => n.arrow_exports)
	},
	{
		label: "Avro",
		extensions: ["avro"],
		magic: ["Obj"],
		load: () => Promise.resolve().then(() => require("./avro.js"))
	},
	{
		label: "ORC",
		extensions: ["orc"],
		magic: ["ORC"],
		load: () => Promise.resolve().then(() => require("./orc.js"))
	},
	{
		label: "XLSX",
		extensions: ["xlsx", "xlsm"],
		magic: ["PK"],
		hasTables: true,
		positional: true,
		load: () => Promise.resolve().then(() => require("./xlsx.js")).then((n) => n.xlsx_exports)
	},
	{
		label: "SQLite",
		extensions: [
			"sqlite",
			"sqlite3",
			"db3"
		],
		magic: ["SQLite format 3\0"],
		hasTables: true,
		load: () => Promise.resolve().then(() => require("./sqlite.js")).then((n) => n.sqlite_exports)
	},
	{
		label: "DuckDB",
		extensions: ["duckdb", "ddb"],
		magic: ["DUCK"],
		hasTables: true,
		load: () => Promise.resolve().then(() => require("./duckdb.js"))
	},
	CSV,
	JSON_RECORDS,
	YAML
];
const TABLE_FORMATS = [{
	label: "Delta",
	marker: "_delta_log",
	load: () => Promise.resolve().then(() => require("./delta.js")).then((n) => n.delta_exports)
}, {
	label: "Iceberg",
	marker: "metadata",
	proof: /\/(v\d+|\d+-[^/]*)\.(gz\.)?metadata\.json(\.gz)?$/,
	load: () => Promise.resolve().then(() => require("./iceberg.js")).then((n) => n.iceberg_exports)
}];
// src/formats/names.ts
const BY_EXTENSION = new Map(FORMATS.flatMap((format) => format.extensions.map((ending) => [ending, format])));
const WRAPPERS = words("gz gzip zst zstd zip");
const OTHER_WRAPPERS = words("bz2 xz lz4 br 7z snappy deflate");
const OTHER_WORKBOOKS = words("xls xlsb ods");
const NOT_DATA = words(`
  md mdx rst adoc pdf doc docx ppt pptx odt html htm css scss xml svg png jpg jpeg gif webp ico bmp tif tiff mp3 mp4 wav mov
  js jsx mjs cjs ts tsx mts map py pyc pyi ipynb r rmd jl rb go rs java class jar scala kt c h cc cpp hpp cs php swift sh
  bash ps1 bat sql yml yaml toml ini cfg conf lock log tf hcl proto avsc geojson sarif crc md5 sha256 sig asc pem key tar
  tgz whl so dll exe o a woff woff2 ttf pt pth onnx safetensors gguf h5 pkl npy npz dvc bak orig swp tmp part crdownload`);
const NEVER_NAMES = words(`
  _SUCCESS _metadata _common_metadata _temporary _delta_log _spark_metadata __MACOSX __pycache__ node_modules site-packages
  bower_components dbt_packages dbt_modules driftgate.json package.json package-lock.json npm-shrinkwrap.json composer.json biome.json deno.json
  renovate.json codemeta.json ro-crate-metadata.json datapackage.json dataset_info.json dataset_infos.json compile_commands.json Thumbs.db CODEOWNERS`);
const NEVER_PATTERN = /^(gha-creds-|~\$|_committed_|_started_|[tj]sconfig\b.*\.json$)|\.(db3?|sqlite3?)-(wal|shm|journal)$/;
function isNeverData(name) {
	return name.charCodeAt(0) === 46 || NEVER_NAMES.has(name) || NEVER_PATTERN.test(name);
}
const PART_FILE = /\/(part-([mr]-)?\d{3,}[\da-f-]*|\d{6}_\d+(_copy_\d+)?)(\.(c\d{3}|txt|gz|zst))*$/;
const isPartFile = (location) => PART_FILE.test(location);
function endingOf$1(path) {
	const dot = path.lastIndexOf(".");
	return dot > path.lastIndexOf("/") ? path.slice(dot + 1).toLowerCase() : "";
}
const withoutEnding$1 = (path, ending) => path.slice(0, -ending.length - 1);
function extensionOf(path) {
	const ending = endingOf$1(path);
	return WRAPPERS.has(ending) ? endingOf$1(withoutEnding$1(path, ending)) : ending;
}
let latest;
function formatByName(path) {
	if (latest && path.endsWith(latest.ending)) return latest.format;
	const extension = extensionOf(path);
	const format = BY_EXTENSION.get(extension);
	if (format) latest = {
		ending: `.${extension}`,
		format
	};
	return format;
}
const DOCUMENTS = new Map(Object.entries({
	json: JSON_RECORDS,
	geojson: JSON_RECORDS,
	topojson: JSON_RECORDS,
	yml: YAML,
	yaml: YAML
}));
const documentFormat = (path) => DOCUMENTS.get(extensionOf(path));
const mayBeData = (path) => formatByName(path) !== void 0 || !NOT_DATA.has(extensionOf(path)) || whyUnsupported(path) !== void 0;
const isDvcPointer = (path) => endingOf$1(path) === "dvc" && mayBeData(withoutEnding$1(path, "dvc"));
const isWorthALook = (path) => mayBeData(path) || documentFormat(path) !== void 0 || isDvcPointer(path);
function whyUnsupported(path) {
	const ending = endingOf$1(path);
	if (OTHER_WORKBOOKS.has(ending)) return `A .${ending} workbook cannot be read. Save it as .xlsx or .csv, or exclude it.`;
	return OTHER_WRAPPERS.has(ending) && BY_EXTENSION.has(endingOf$1(withoutEnding$1(path, ending))) ? `Its .${ending} compression cannot be read. Use gzip, zstd or zip, or exclude it.` : void 0;
}
const withoutExtension = (path) => path.replace(/\.[^./#]+(\.(gz|gzip|zstd?|zip))?(?=#|$)/i, "");
function splitTable(path) {
	const cuts = Array.from(path.matchAll(/(?<=[^/])#/g), ({ index }) => index);
	const cut = cuts.find((at) => formatByName(path.slice(0, at))?.hasTables ?? documentFormat(path.slice(0, at))) ?? cuts.find((at) => !/\/|\.[a-z]+$/i.test(path.slice(at)));
	return cut === void 0 ? [path] : [path.slice(0, cut), path.slice(cut + 1)];
}
const fileOf$1 = (path) => path.includes("#") ? splitTable(path)[0] : path;
// src/formats/codecs/compression.ts
const CODECS = {
	gzip: async () => (await Promise.resolve().then(() => require("./zlib.js")).then((n) => n.zlib_exports)).gunzip,
	zstd: async () => (await Promise.resolve().then(() => require("./zstd.js"))).unzstd
};
const MOST_ZIPPED_FILES = 3;
function decompressed(source, codec) {
	async function* chunks() {
		yield* (await CODECS[codec]())(source.chunks());
	}
	return fileInside(source, source.name.replace(/\.(gz|gzip|zst|zstd)$/i, ""), chunks);
}
async function unzipped(source, isData) {
	const files = [...await (await Promise.resolve().then(() => require("./zip.js")).then((n) => n.zip_exports)).openArchive(source).catch((error) => {
		throw error instanceof BadFileError && !isData ? new MaybeDataError(error.message) : error;
	})].filter(([path]) => !path.endsWith("/") && !/(^|\/)(\.|__macosx\/)/.test(path));
	const data = files.filter(([path]) => formatByName(path) && !path.split("/").some(isNeverData));
	const [only, another] = isData && data.length === 0 ? files : data;
	if (only && !another && (isData || files.length <= MOST_ZIPPED_FILES)) {
		const [path, { chunks }] = only;
		return fileInside(source, formatByName(path) ? path : source.name.replace(/\.zip$/i, ""), chunks);
	}
	throw new (isData ? UnsupportedError : only ? MaybeDataError : NotDataError)("A zip archive is read only if it holds one data file. Unpack it, or exclude it.");
}
async function inMemory(source) {
	const bytes = await readAll(source, {
		...LIMITS.unpackedBytes,
		error: () => pastLimit("unpackedBytes", "Unpack it.")
	});
	return {
		...memorySource(source.name, bytes),
		close: () => source.close()
	};
}
function fileInside(source, name, chunks) {
	async function size() {
		let total = 0;
		for await (const chunk of chunks()) total += chunk.length;
		return total;
	}
	async function read(offset, length) {
		const parts = [];
		let at = 0;
		for await (const chunk of chunks()) {
			parts.push(Buffer.from(chunk.subarray(Math.max(0, offset - at), offset + length - at)));
			at += chunk.length;
			if (at >= offset + length) break;
		}
		return Buffer.concat(parts);
	}
	const tail = async (length) => read(Math.max(0, await size() - length), length);
	return wrapSource(source, {
		name,
		size,
		read,
		tail,
		chunks
	});
}
// src/formats/opening.ts
const HEAD_BYTES = 4096;
const openingText = (head) => decodeText(head.subarray(0, HEAD_BYTES)).replaceAll("\0", "");
const opensAsRecords = (text) => /^\s*(\[\s*\{|\{.*\}\s*\n\s*\{)/.test(text);
// src/formats/peek.ts
const LEAST_HEAD = 1024;
async function peek(file) {
	let started = file.chunks()[Symbol.asyncIterator]();
	let head = new Uint8Array(0);
	while (head.length < LEAST_HEAD) {
		const next = await started.next();
		if (next.done) break;
		head = head.length === 0 && next.value.length >= LEAST_HEAD ? next.value : Buffer.concat([head, next.value]);
	}
	async function* resume(rest) {
		try {
			if (head.length > 0) yield head;
			for (let next = await rest.next(); !next.done; next = await rest.next()) yield next.value;
		} finally {
			await rest.return?.();
		}
	}
	const rewound = async () => {
		const rest = started;
		started = void 0;
		await rest?.return?.();
		return file;
	};
	const source = wrapSource(file, {
		read: async (offset, length) => (await rewound()).read(offset, length),
		tail: async (length) => (await rewound()).tail(length),
		descriptor: file.descriptor?.bind(file),
		chunks(from) {
			const rest = started;
			started = void 0;
			return rest ? resume(rest) : file.chunks(from);
		},
		close() {
			if (started) rewound().catch(() => {});
			file.close();
		}
	});
	return {
		head,
		source
	};
}
// src/formats/signs.ts
const LFS_POINTER = /^version https:\/\/(git-lfs\.github\.com|hawser\.github\.com)\/spec\/v1\r?\n/;
const WEB_PAGE = /^\s*<(!doctype html|html[\s>]|\?xml )/i;
const CONTROL = /[\0-\x08\x0e-\x19]/;
const OLD_ARROW_STREAM = /^(?=.{3}\0[\x10\x14]\0{5,9}\x0a\0)/s;
const BEFORE_DUCKDB_MAGIC = /^.{8}(?=DUCK..\0{6})/s;
const ZSTD = /^(\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)/;
const BINARY = FORMATS.filter((format) => format.magic);
function signsOf(head) {
	const bytes = asBuffer(head).toString("latin1", 0, HEAD_BYTES);
	const text = openingText(head);
	const start = bytes.replace(OLD_ARROW_STREAM, "ÿÿÿÿ").replace(BEFORE_DUCKDB_MAGIC, "");
	const binary = BINARY.find((format) => format.magic?.some((magic) => start.startsWith(magic)));
	return {
		isEmpty: head.length === 0,
		isLfsPointer: head.length < 1024 && LFS_POINTER.test(text),
		isWebPage: WEB_PAGE.test(text),
		codec: bytes.startsWith("") ? "gzip" : ZSTD.test(bytes) ? "zstd" : void 0,
		binary: binary && CONTROL.test(bytes) ? binary : void 0,
		bytes,
		text
	};
}
function startsWithAName({ 0: first = 0, 1: second = 0 }) {
	return first >= 97 && first <= 122 && second >= 97 && second <= 122 && first !== 118;
}
const JUNK_WINDOW = 256;
function isBinaryJunk(head) {
	if (head[0] === 0 && asBuffer(head).toString("latin1", 1, 9) === "GITCRYPT") return true;
	const seen = [0, 0];
	for (let at = Math.min(head.length, JUNK_WINDOW); at-- > 0;) {
		const byte = head[at];
		if (byte < 26 && (byte > 13 || byte > 1 && byte < 9)) seen[at & 1] = (seen[at & 1] ?? 0) | 1 << byte;
	}
	const hasSeveral = (kinds) => (kinds & kinds - 1) !== 0;
	return seen.every(hasSeveral) && encodingByMark(head) === "utf-8";
}
const REQUIREMENT = /^[\w.-]+(\[[^\]]*\])? *(==|[<>~!]=?) *\d/;
function looksLikeTable({ bytes, text }) {
	const lines = text.replace(/"[^"]*("|$)/g, "quoted").split(/\r\n?|\n/).slice(0, bytes.length < 4096 ? void 0 : -1).filter(Boolean);
	const [header = ""] = lines;
	if (lines.length < 2 || /^[#<{[]|, /.test(header) || REQUIREMENT.test(header)) return false;
	return [
		",",
		"	",
		";",
		"|"
	].some((delimiter) => {
		const cells = header.split(delimiter).length;
		return header.slice(1, -1).includes(delimiter) && !header.startsWith(delimiter) && lines.every((line) => line.split(delimiter).length === cells);
	});
}
function textFormatOf(signs, isData) {
	const { bytes, text } = signs;
	const isUtf16 = /^(\xff\xfe|\xfe\xff)/.test(bytes);
	if (CONTROL.test((isUtf16 ? text : bytes).replaceAll("", ""))) return void 0;
	if (opensAsRecords(text) || isData && /^\s*(\{|\[\s*\])/.test(text)) return JSON_RECORDS;
	return isData || looksLikeTable(signs) ? CSV : void 0;
}
// src/formats/detect.ts
const PLAIN_TEXT_ENDINGS = /^(|txt|dat|data|c\d{3}|\d+)$/;
const TEMPLATE = /^\s*(\{[{%#]|<%|---\r?\n)/;
const EMPTY = "It is empty (0 bytes). Check the job that wrote it, or delete it.";
const ARCHIVE = "It is a ZIP archive, whatever its name says. If it holds data, unpack it.";
const DVC = "It points to data in DVC's storage, which was not fetched. Run `dvc pull`, and check the data against a contract.";
const loading = new Map();
const readerOf = (format) => obtain(loading, format, format.load);
function mislabelled(is, named) {
	return new BadFileError(`It is named as ${named.label} but holds ${is}. Rename it, or write it again as ${named.label}.`);
}
function refuseImpostor(signs, named) {
	if (signs.isEmpty) throw new BadFileError(EMPTY);
	if (signs.isWebPage) throw new BadFileError("It holds HTML or XML, not data: perhaps a download's error page. Download it again.");
	if (named && signs.binary && signs.binary !== named) throw mislabelled(signs.binary.magic?.[0]?.startsWith("PK") ? "a ZIP archive or a workbook" : signs.binary.label, named);
}
function byContent(signs, name, { mustBeData }) {
	if (mustBeData) refuseImpostor(signs, void 0);
	const mayBeWorkbook = /^(xl.*|zip|tmp|bin)$/.test(extensionOf(name)) || PLAIN_TEXT_ENDINGS.test(extensionOf(name));
	const isWorkbook = signs.bytes.includes("xl/") || mayBeWorkbook && signs.bytes.includes("Content_Types");
	const mayBeOther = !mustBeData && (signs.bytes.startsWith("PK") ? !isWorkbook : /^\xff{4}(?![\s\S]{2}\0\0)/.test(signs.bytes));
	if (signs.binary && !mayBeOther) return signs.binary;
	const format = (mustBeData || PLAIN_TEXT_ENDINGS.test(extensionOf(name))) && textFormatOf(signs, mustBeData);
	if (format) return format;
	throw new NotDataError(`It is in none of the formats that driftgate reads (${FORMATS.map(({ label }) => label).join(", ")}). Convert it, or exclude it.`);
}
async function detect(file, access, layers = 0) {
	const named = formatByName(file.name) ?? documentFormat(file.name);
	const unsupported = named ? void 0 : whyUnsupported(file.name);
	if (unsupported) throw new UnsupportedError(unsupported);
	if (isDvcPointer(file.name)) throw new MaybeDataError(DVC);
	const isText = named !== void 0 && !named.magic;
	if (isText && file.load) await file.load();
	const start = isText ? file.whole?.() : await file.read(0, HEAD_BYTES);
	if (start && named === CSV && startsWithAName(start) && !isBinaryJunk(start)) return {
		format: named,
		source: file
	};
	const { head, source } = start ? {
		head: start,
		source: file
	} : await peek(file);
	const signs = signsOf(head);
	if (signs.isLfsPointer && layers === 0 && (named || access.mustBeData)) return detect(await access.resolvePointer(head), access, 1);
	const isZip = endingOf$1(file.name) === "zip" && signs.bytes.startsWith("PK");
	if ((signs.codec || isZip) && layers < 2) {
		const isData = access.mustBeData || formatByName(file.name) !== void 0;
		const inside = await detect(signs.codec ? decompressed(source, signs.codec) : await unzipped(source, isData), access, 2);
		return inside.format.magic ? {
			...inside,
			source: await inMemory(inside.source)
		} : inside;
	}
	if (!named) return {
		format: byContent(signs, file.name, access),
		source
	};
	if (named === YAML && !access.mustBeData) return {
		format: named,
		source
	};
	if (signs.isEmpty && !access.mustBeData && documentFormat(file.name)) throw new UnsupportedError(EMPTY);
	if (!access.mustBeData && documentFormat(file.name) && TEMPLATE.test(signs.text)) throw new NotDataError("It is a template, from which a tool makes JSON.");
	if (signs.bytes.startsWith("PK") && signs.binary && !access.mustBeData && documentFormat(file.name)) throw new UnsupportedError(ARCHIVE);
	refuseImpostor(signs, named);
	if (named === CSV && isBinaryJunk(head)) throw mislabelled("binary data, which may be damaged or encrypted", named);
	if (named === CSV && /^\s*(\[\s*)?\{\s*"[^"]*"\s*:/.test(signs.text)) throw mislabelled(JSON_RECORDS.label, named);
	if (named.magic && !signs.binary && textFormatOf(signs, false)) throw mislabelled(opensAsRecords(signs.text) ? JSON_RECORDS.label : "delimited text", named);
	return {
		format: named,
		source
	};
}
async function readScans(file, options, access, layers = 0) {
	const named = formatByName(file.name);
	let failure;
	try {
		if (named?.magic) return await read$1(named, file, options, access);
	} catch (error) {
		if (!(error instanceof BadFileError)) throw error;
		failure = error;
		const head = await file.read(0, HEAD_BYTES);
		if (layers === 0 && signsOf(head).isLfsPointer) return readScans(await access.resolvePointer(head), options, access, 1);
	}
	const { format, source } = await detect(file, access, layers);
	if (failure && source === file) throw failure;
	try {
		return await read$1(format, source, options.profile && file.bytesFetched === 0 ? {
			...options,
			storedBytes: await file.size()
		} : options, access);
	} finally {
		if (source !== file) source.close();
	}
}
async function read$1(format, source, options, found) {
	const reader = await readerOf(format);
	const scans = await reader.read(source, options, found);
	return options.profile ? (await Promise.resolve().then(() => require("./profile.js")).then((n) => n.profile_exports)).withProfiles(scans, reader, source, options, found) : scans;
}
// src/storage/local-names.ts
const realPaths = new Map();
const isGarbled = (location) => location.includes("�");
function learnNames(folder) {
	const prefix = Buffer.concat([Buffer.from(onDisk(folder)), Buffer.from("/")]);
	const names = (0, node_fs.readdirSync)(prefix, { encoding: "buffer" });
	for (const [name, alike] of groupBy(names, String)) {
		const paths = alike.map((bytes) => Buffer.concat([prefix, bytes]));
		if (isGarbled(name)) realPaths.set(`${folder}/${name}`, paths);
	}
}
function onDisk(location) {
	if (!isGarbled(location)) return location;
	const { dir, base } = node_path.posix.parse(location);
	if (!isGarbled(base)) return Buffer.concat([Buffer.from(onDisk(dir)), Buffer.from(`/${base}`)]);
	if (!realPaths.has(location)) learnNames(dir);
	const [path = location, other] = realPaths.get(location) ?? [];
	if (other) throw new StorageError(`Several names that are not UTF-8 all read as "${base}". Rename them in UTF-8.`);
	return path;
}
const realPathOf = (location) => isGarbled(location) ? node_fs.realpathSync.native(onDisk(location)) : (0, node_fs.realpathSync)(location);
// src/storage/local-source.ts
const CHUNK_BYTES = 262144;
const spare = [];
let wasSmall = false;
const CAUSES = new Map([
	["ENOENT", "It does not exist, or is a link to something that does not. Check the path."],
	["EACCES", "Permission to read it was denied. Give this user read access."],
	["EPERM", "Permission to read it was denied. Give this user read access."],
	["ELOOP", "It is a symbolic link that leads round in a loop. Remove the link, or point it at the data."]
]);
const versionOf = (stats) => `${stats.ino}-${stats.size}-${stats.mtimeMs}-${stats.ctimeMs}`;
function diskError(error) {
	if (error instanceof StorageError) return error;
	const code = codeOf$1(error);
	return new StorageError(CAUSES.get(code ?? "") ?? `It cannot be read (${code ?? messageOf(error)}). Check the disk.`);
}
var LocalSource = class LocalSource {
	name;
	version;
	fence;
	readAhead = 16384;
	bytesFetched = 0;
	handle;
	stats;
	buffer;
	held;
	constructor(name, version, fence) {
		this.name = name;
		this.version = version;
		this.fence = fence;
	}
	async size() {
		return this.length();
	}
	async read(offset, length, room) {
		const bytes = this.fill(offset, Math.max(0, Math.min(length, this.length() - offset)), { room });
		if (offset + length >= this.length()) this.confirmVersion();
		return bytes;
	}
	async tail(length) {
		const start = wasSmall && !this.stats && length <= CHUNK_BYTES ? this.fill(0, length, { once: true }) : void 0;
		if (start && start.length < length) return start;
		const size = this.length();
		wasSmall = size < length;
		return this.fill(Math.max(0, size - length), Math.min(size, length));
	}
	async *chunks(from = 0) {
		for (let offset = from;; offset += CHUNK_BYTES) {
			const chunk = this.fill(offset, CHUNK_BYTES);
			if (chunk.length > 0) yield chunk;
			if (chunk.length < CHUNK_BYTES) break;
		}
		this.confirmVersion();
	}
	whole() {
		if (this.held) return this.held;
		const bytes = this.fill(0, CHUNK_BYTES);
		if (bytes.length === CHUNK_BYTES) return void 0;
		this.confirmVersion();
		this.held = bytes;
		return bytes;
	}
	sibling(suffix) {
		const path = this.name + suffix;
		if (!(0, node_fs.existsSync)(onDisk(path))) return void 0;
		const refusal = this.fence?.(realPathOf(path));
		if (refusal) throw new StorageError(`Its ${suffix} file cannot be read. ${refusal}`);
		return new LocalSource(path);
	}
	close() {
		if (this.handle !== void 0) (0, node_fs.closeSync)(this.handle);
		if (this.buffer) spare.push(this.buffer);
		this.handle = this.buffer = this.held = this.stats = void 0;
	}
	descriptor() {
		if (this.handle !== void 0) return this.handle;
		try {
			this.handle = (0, node_fs.openSync)(onDisk(this.name), "r");
		} catch (error) {
			throw diskError(error);
		}
		this.confirmVersion();
		return this.handle;
	}
	confirmVersion() {
		if (this.version === void 0 || versionOf((0, node_fs.fstatSync)(this.descriptor())) === this.version) return;
		throw new StorageError("It changed while it was being read. Run again once it is complete.");
	}
	length() {
		this.stats ??= (0, node_fs.fstatSync)(this.descriptor());
		return this.stats.size;
	}
	fill(offset, length, { once, room } = {}) {
		const descriptor = this.descriptor();
		this.held = void 0;
		this.buffer ??= spare.pop() ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);
		const buffer = room ?? (length > CHUNK_BYTES ? Buffer.allocUnsafeSlow(length) : this.buffer);
		let filled = 0;
		try {
			for (let got = 1; got > 0 && filled < length && !(once && filled > 0); filled += got) got = (0, node_fs.readSync)(descriptor, buffer, filled, length - filled, offset + filled);
		} catch (error) {
			throw diskError(error);
		}
		return buffer.subarray(0, filled);
	}
};
// src/support/glob.ts
const ANY_DEPTH = "**";
const TOKEN = /\\.|\[[!^]?\]?[^\]]*\]|./gsu;
const escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
const tokensOf = (segment) => segment.match(TOKEN) ?? [];
function literalOf(token) {
	if (token === "*" || token === "?") return void 0;
	if (token.length > 1 && token.startsWith("\\")) return token.slice(1);
	if (token.length > 2 && token.startsWith("[")) return token.length === 3 && !/[!^]/.test(token) ? token[1] : void 0;
	return token;
}
function sourceOf(token) {
	const literal = literalOf(token);
	if (literal !== void 0) return escapeRegExp(literal);
	if (token === "?") return ".";
	const members = token.slice(1, -1).replace(/^[!^]/, "");
	const ranges = Array.from(members.matchAll(/(.)(?:-(.))?/gsu), ([, from = "", to = from]) => from <= to ? [from, to].map((end) => `\\u{${end.codePointAt(0)?.toString(16)}}`).join("-") : "");
	return `[${/^\[[!^]/.test(token) ? "^" : ""}${ranges.join("")}]`;
}
function segmentPattern(segment) {
	const runs = [""];
	for (const token of tokensOf(segment)) if (token === "*") runs.push("");
	else runs[runs.length - 1] += sourceOf(token);
	const source = runs.map((run, index) => {
		if (index === 0) return run;
		return index === runs.length - 1 ? `.*${run}` : `(?=(.*?${run}))(?:\\${index})`;
	});
	return new RegExp(`^${source.join("")}$`, "su");
}
function literalStart(segment) {
	const literals = tokensOf(segment).map(literalOf);
	const end = literals.indexOf(void 0);
	return {
		text: (end < 0 ? literals : literals.slice(0, end)).join(""),
		whole: end < 0
	};
}
function escapeGlob(path) {
	if (!/[\\*?[!#]/.test(path)) return path;
	return path.replace(/\\/g, "\\\\").replace(/[*?[]/g, "[$&]").replace(/^[!#]/, "\\$&");
}
const unescapeGlob = (pattern) => pattern.replace(/\[(.)\]|\\(.)/g, "$1$2");
var Glob = class {
	root;
	startsWith;
	isLiteral;
	segments;
	needed;
	positions = new Map();
	constructor(pattern) {
		const parts = pattern.split("/");
		const starts = parts.map(literalStart);
		const firstWild = starts.findIndex((start) => !start.whole);
		const rootLength = firstWild < 0 ? parts.length : firstWild;
		this.isLiteral = firstWild < 0;
		this.root = starts.slice(0, rootLength).map((start) => start.text).join("/");
		this.startsWith = starts[rootLength]?.text ?? "";
		this.segments = parts.slice(rootLength).map((part) => part === ANY_DEPTH ? part : segmentPattern(part));
		this.needed = this.segments.findLastIndex((segment) => segment !== ANY_DEPTH) + 1;
		this.positions.set(this.root, this.withSkips([0]));
	}
	matches(path) {
		if (path === this.root) return this.needed === 0;
		const cut = path.lastIndexOf("/");
		for (const position of this.positionsIn(path.slice(0, Math.max(cut, 0)))) {
			if (position >= this.needed) return true;
			const segment = this.segments[position];
			if (position === this.needed - 1 && segment !== ANY_DEPTH && segment?.test(path.slice(cut + 1))) return true;
		}
		return false;
	}
	mayMatchIn(folder) {
		return this.positionsIn(folder).length > 0;
	}
	positionsIn(folder) {
		let positions = this.positions.get(folder);
		if (!positions) {
			const cut = folder.lastIndexOf("/");
			const above = folder.length > this.root.length ? this.positionsIn(folder.slice(0, Math.max(cut, 0))) : [];
			positions = this.withSkips(above.flatMap((position) => this.step(position, folder.slice(cut + 1))));
			this.positions.set(folder, positions);
		}
		return positions;
	}
	step(position, name) {
		const segment = this.segments[position];
		if (segment === void 0 || segment === ANY_DEPTH) return [position];
		return segment.test(name) ? [position + 1] : [];
	}
	withSkips(positions) {
		const all = new Set(positions);
		for (const position of all) if (this.segments[position] === ANY_DEPTH) all.add(position + 1);
		return [...all];
	}
};
function anyOf(patterns) {
	const exact = new Set(patterns);
	const globs = patterns.filter((pattern) => /[*?[\\]|\/$/.test(pattern)).map((pattern) => new Glob(pattern.replace(/\/$/, "")));
	return (path) => exact.has(path) || globs.some((glob) => glob.matches(path));
}
// src/gate/checks/expectation.ts
const STRICT = {
	ignoreCase: false,
	newColumns: "allow",
	widening: "none",
	severity: {}
};
function policyOf(run, { ignoreCase, policy }) {
	return {
		ignoreCase: run.ignoreCase || ignoreCase === true,
		newColumns: run.newColumns === "fail" ? "fail" : policy?.newColumns ?? "allow",
		widening: policy?.widening ?? run.widening,
		severity: {
			...run.severity,
			...policy?.severity
		}
	};
}
function expectDataset(dataset, run) {
	const pins = TEXT_SETTINGS.filter((key) => dataset[key] !== void 0).map((key) => [key, dataset[key]]);
	const keys = dataset.files.filter((text) => !text.startsWith("!")).map(partitionKeys);
	const inPatterns = [...new Set(keys.flat())].map((name) => {
		return {
			name,
			type: "Null",
			optional: !keys.every((own) => own.includes(name))
		};
	});
	return {
		origin: "contract",
		columns: dataset.columns,
		ordered: true,
		partitions: dataset.partitions ?? inPatterns,
		anyPartitions: dataset.partitions === void 0,
		tableFormat: dataset.table,
		layout: dataset.layout,
		overrides: Object.fromEntries(pins),
		policy: policyOf(run, dataset)
	};
}
function specsOf(columns) {
	return columns.map((column) => ({
		name: column.name,
		type: column.type,
		id: column.id,
		observed: column.values,
		zeroPadded: paddedWidth(column.values),
		crs: column.crs,
		required: !column.nullable,
		filled: column.values ? column.type !== "Null" : column.nulls === "none" || column.nulls === "some",
		fields: column.fields && specsOf(column.fields)
	}));
}
const specs = new WeakMap();
function expectTable(old, policy) {
	const { schema, layout, path } = old;
	return {
		origin: "file",
		columns: obtain(specs, schema, () => specsOf(columnsOf(schema))),
		ordered: schema.positional === true,
		partitions: [...partitionsOf(path)],
		layout,
		policy,
		history: [old]
	};
}
// src/gate/discover/patterns.ts
const BETWEEN_NAMES = /(?<![\\])\\(?![\\!#])/g;
function withSlashes(path) {
	return process.platform === "win32" || !path.includes("/") ? path.replace(BETWEEN_NAMES, "/") : path;
}
function absolute(path, folder) {
	if (isWeb(path)) return {
		pattern: escapeGlob(path),
		literal: path
	};
	if (isUri(path)) return {
		pattern: path.replace(/\/+$/, ""),
		literal: path.replace(/\/+$/, "")
	};
	const isRooted = /^([a-z]:)?\//i.test(path);
	return {
		pattern: node_path.posix.normalize(isRooted ? path : `${escapeGlob(folder)}/${path}`).replace(/\/$/, ""),
		literal: locate(folder, path)
	};
}
function parsePattern(text, folder) {
	const marks = /^!*/.exec(text)?.[0].length ?? 0;
	const written = text.slice(marks).replace(/^file:\/\/(\/(?=[a-z]:))?/i, "");
	const [file, table] = splitTable(isUri(written) ? written : withSlashes(written));
	const { pattern, literal } = absolute(file, folder);
	return {
		text,
		excludes: marks % 2 === 1,
		glob: new Glob(pattern),
		literal,
		table: table === void 0 ? void 0 : segmentPattern(table),
		hasEnding: /\.[a-z]\w*$/i.test(file)
	};
}
function tableFilter(patterns) {
	if (patterns.every(({ table }) => !table)) return void 0;
	return (name) => patterns.findLast(({ table }) => table?.test(name) ?? true)?.excludes === false;
}
const keepsFile = (patterns) => patterns.findLast(({ excludes, table }) => !excludes || !table)?.excludes === false;
function tablesAskedBy(patterns) {
	const wantsTable = tableFilter(patterns);
	const tableKey = wantsTable && patterns.map(({ excludes, table }) => `${excludes}${table}`).join();
	return {
		wantsTable,
		namesTable: wantsTable && ((name) => patterns.some(({ table, text, excludes }) => !excludes && table?.test(name) && !/#.*\*/.test(text))),
		tableKey,
		needsTable: patterns.some(({ table, excludes }) => table && !excludes)
	};
}
// src/gate/discover/covers.ts
function isExcludedBy(glob, location) {
	const local = isUri(location) && !isUri(glob.root) ? `${glob.root}/${location.replace("://", "/")}` : location;
	return (local === location || !glob.isLiteral) && glob.matches(local);
}
function matching(patterns, location) {
	return patterns.filter(({ excludes, glob, literal, hasEnding }) => excludes ? isExcludedBy(glob, location) : literal === location || glob.matches(location) && (hasEnding || mayBeData(location)));
}
const covers = (patterns, location) => keepsFile(matching(patterns, location));
const asExclusions = (ignore = []) => ignore.map((text) => `!${text}`);
const parsePatterns = (texts, folder) => texts.map((text) => parsePattern(text, folder));
const ENDING = /(\.(snappy|zstd|lz4))?\.[a-z][a-z\d]*(\.(gz|gzip|zstd?|zip))?(#[^/]*)?$/i;
const withoutEnding = (path) => path.replace(ENDING, "");
function nearlyCovers(texts, folder) {
	const exact = parsePatterns(texts, folder);
	const loose = exact.filter(({ excludes, hasEnding }) => !excludes && hasEnding).map(({ text }) => withoutEnding(text).replace(/[^/=]+=\*\//g, "*/").toLowerCase()).map((text) => parsePattern(`${text}.data`, folder.toLowerCase()).glob);
	return (location) => {
		const respelled = `${withoutEnding(location).toLowerCase()}.data`;
		return loose.some((glob) => glob.matches(respelled)) && matching(exact, location).length === 0;
	};
}
// src/gate/engine/read-options.ts
const prepared = new WeakMap();
const withoutSpellings = new WeakMap();
function readOptionsFor(settings, expected) {
	const { text } = settings;
	return obtain(prepared, expected ?? settings, () => ({
		...text,
		...expected?.overrides,
		...text.headerOnly && { headerOnly: true },
		expected: expected?.columns,
		expectedLayout: expected?.layout,
		keepFaults: true
	}));
}
function forComparison({ entry }, { values }, needs) {
	return {
		statistics: !isUri(entry.location),
		...needs === "profile" && values !== "off" && { profile: values }
	};
}
function versionOptions(file, settings, expected) {
	return {
		...readOptionsFor(settings, expected),
		...forComparison(file, settings, "profile"),
		hasOtherVersion: true
	};
}
function readOptionsOf({ file, contract, predecessors = [], skipsSpellings, isChanged }, settings) {
	const inContract = contract?.declared.expectation;
	if (isChanged && predecessors.length === 0) return {
		...readOptionsFor(settings, inContract),
		...forComparison(file, settings, "profile")
	};
	const plain = readOptionsFor(settings, inContract);
	if (skipsSpellings) return obtain(withoutSpellings, plain, () => ({
		...plain,
		skipsSpellings
	}));
	if (predecessors.length === 0) return plain;
	const olderAt = (table) => predecessors.find((old) => old.table.schema.table === table)?.expectation;
	const older = predecessors.length === 1 ? predecessors[0]?.expectation : olderAt(void 0);
	return {
		...plain,
		...forComparison(file, settings, isChanged || predecessors.some((each) => each.expectation.history) ? "profile" : "statistics"),
		hasOtherVersion: isChanged === true && predecessors.some((each) => each.expectation.origin === "file"),
		expected: (inContract ?? older)?.columns,
		expectedIn: (table) => olderAt(table) && (inContract ?? olderAt(table))?.columns,
		expectedLayout: inContract?.layout ?? older?.layout,
		expectedLayoutIn: (table) => inContract?.layout ?? olderAt(table)?.layout
	};
}
// src/model/report/finding-ids.ts
const IDS = [
	...WAIVABLE,
	...NOTICES,
	"STALE_DATASET"
];
const ASPECTS = new Map([["FORMAT_CHANGED", [
	"delimiter",
	"encoding",
	"header",
	"footer",
	"records",
	"name",
	"date",
	"number",
	"null",
	"line-ends",
	"sheet"
]], ["VALUE_DRIFT", [...[
	"key",
	"label",
	"scale",
	"rows",
	"nulls",
	"gap",
	"copy",
	"orphans",
	"yaml"
], ...[
	"swap",
	"time",
	"constant",
	"sentinel",
	"marker",
	"ids",
	"accents",
	"dates"
]]]]);
function whyNoFinding(key) {
	const known = IDS.flatMap((id) => [id, ...(ASPECTS.get(id) ?? []).map((aspect) => `${id}.${aspect}`)]);
	if (known.includes(key)) return void 0;
	return `is no finding's id. ${meantOr(key, known, "Write it as the report does, such as NEW_COLUMN.")}`;
}
// src/model/report/contacts.ts
const contactsOf = ({ owner, runbook } = {}) => ({
	...owner && { owner },
	...runbook && { runbook }
});
// src/model/report/rows.ts
const changeKeys = new WeakMap();
function changeKey(change) {
	return obtain(changeKeys, change, () => {
		const { drift_status, severity, column_name, expected_type, actual_type, rule, setting, in_contract } = change;
		const hasFigures = rule !== void 0 || change.constraint !== void 0 || drift_status === "VALUE_DRIFT";
		const lost = change.aspect === "label" || change.aspect === "gap" ? change.from : void 0;
		const detail = hasFigures ? lost : change.detail;
		return JSON.stringify([
			drift_status,
			severity,
			column_name,
			expected_type,
			actual_type,
			rule,
			setting,
			in_contract,
			detail,
			change.aspect,
			change.constraint,
			change.column_path,
			change.declared_at
		]);
	});
}
function rowKey({ dataset, change, excused }) {
	return `${dataset}\0${change.drift_status === "DATA_TYPE_MUTATION" && change.fingerprints !== void 0}${changeKey(change)}${excused ? JSON.stringify(excused) : ""}`;
}
const rank = (row) => {
	const at = WAIVABLE.indexOf(row.drift_status);
	return at < 0 ? WAIVABLE.length : at;
};
function mostSevereFirst(a, b) {
	return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || naturalOrder(a.dataset ?? "", b.dataset ?? "") || rank(a) - rank(b) || naturalOrder(a.column_name ?? "", b.column_name ?? "") || naturalOrder(a.files[0] ?? "", b.files[0] ?? "") || naturalOrder(tieBreak(a), tieBreak(b));
}
const tieBreak = (row) => JSON.stringify([
	row.drift_status,
	row.actual_type,
	row.rule,
	row.setting,
	row.aspect,
	row.constraint,
	row.detail,
	row.excused
]);
function rowsOf(findings, shown, waiverFor) {
	const rows = [];
	for (const alike of groupBy(findings, rowKey).values()) {
		const [first] = alike.sort(byPath);
		if (!first) continue;
		const { dataset, change, excused } = first;
		const { column_name, expected_type, actual_type, drift_status, severity, order: _, headerLine: __, isUncounted: ___, ...more } = change;
		const paths = [...new Set(alike.map((finding) => finding.path))];
		const fingerprints = change.fingerprints && [...new Set(alike.flatMap((each) => each.change.fingerprints ?? []))];
		const row = {
			dataset,
			column_name,
			expected_type,
			actual_type,
			drift_status,
			severity: excused ? "notice" : severity,
			files: paths.map(shown),
			...more,
			fingerprints,
			excused,
			waiver: dataset !== null && !excused && !alike.some((each) => each.change.isUncounted) ? waiverFor?.(dataset, {
				...change,
				fingerprints
			}, paths) : void 0
		};
		if (drift_status === "DATASET_MOVED") Object.assign(row, {
			from: shown(change.from ?? ""),
			to: shown(change.to ?? "")
		});
		for (const figure of ["misfits", "affected_rows"]) row[figure] = alike.reduce((sum, finding) => sum + (finding.change[figure] ?? NaN), 0) || void 0;
		if (change.violations !== void 0) {
			row.violations = alike.reduce((sum, finding) => sum + (finding.change.violations ?? 0), 0);
			row.flagged_files = alike.flatMap((finding) => finding.change.flagged_files ?? []);
		}
		rows.push(inKeyOrder(row));
	}
	return rows.sort(mostSevereFirst);
}
const LEADING_KEYS = 7;
function inKeyOrder(row) {
	const entries = Object.entries(row);
	const optional = entries.slice(LEADING_KEYS).filter(([, value]) => value !== void 0);
	optional.sort(([a], [b]) => a < b ? -1 : 1);
	return Object.fromEntries([...entries.slice(0, LEADING_KEYS), ...optional]);
}
// src/model/variants.ts
const firstFile = (variant) => variant.files[0] ?? "";
const largestFirst = (a, b) => b.files.length - a.files.length || naturalOrder(firstFile(a), firstFile(b));
function signature(columns, nameOf, sorted) {
	const parts = columns.map(({ name, type, crs = "", values, fields }) => {
		const children = fields ? `<${signature(fields, nameOf, sorted)}>` : "";
		return `${name.length}:${nameOf(name)}${values ? "~" : "="}${type}${crs}${children}`;
	});
	return (sorted ? parts.sort() : parts).join();
}
const asWritten = (name) => name;
function addsNothing(columns, known) {
	if (columns.length !== known.length || columns.length === 0) return false;
	for (let index = 0; index < columns.length; index++) {
		const { name, type, values, fields, nullable, nulls } = columns[index];
		const other = known[index];
		if (!values || !other.values || fields || other.fields || name !== other.name || type !== other.type) return false;
		if (nullable !== other.nullable || nulls !== other.nulls || addsTo(values, other.values)) return false;
	}
	return true;
}
var VariantSet = class {
	ignoreCase;
	groups = new Map();
	seen = new WeakMap();
	last;
	constructor(ignoreCase) {
		this.ignoreCase = ignoreCase;
	}
	add(path, schema) {
		const partitions = partitionKeys(path);
		const group = this.last && addsNothing(schema.columns, this.last.columns) ? this.last : this.seen.get(schema);
		if (group && (group.partitions === partitions || group.partitions.join("/") === partitions.join("/")) && naturalOrder(firstFile(group), path) < 0) group.files.push(path);
		else {
			this.last = this.addGroup({
				files: [path],
				columns: columnsOf(schema),
				partitions
			});
			this.seen.set(schema, this.last);
		}
	}
	addGroup(added) {
		const key = `${added.partitions.join("/")}/${signature(added.columns, asWritten, false)}`;
		const group = this.groups.get(key);
		if (!group) {
			this.groups.set(key, added);
			return added;
		}
		const comesFirst = naturalOrder(firstFile(added), firstFile(group)) < 0;
		const [first, second] = comesFirst ? [added, group] : [group, added];
		group.columns = unifyAll(first.columns, second.columns, false) ?? first.columns;
		const at = group.files.length;
		for (const file of added.files) group.files.push(file);
		if (comesFirst) [group.files[0], group.files[at]] = [firstFile(added), firstFile(group)];
		return group;
	}
	exactGroups() {
		for (const group of this.groups.values()) group.files.sort(naturalOrder);
		return [...this.groups.values()].sort(largestFirst);
	}
	variants() {
		const groups = withPartitionColumns(withDriftingKeys(this.exactGroups()), this.ignoreCase);
		const variants = groups.length > 1 ? foldOpen(joinReordered(groups, this.ignoreCase), this.ignoreCase) : groups;
		for (const variant of variants) variant.files.sort(naturalOrder);
		return variants.sort(largestFirst);
	}
};
function withDriftingKeys(groups) {
	const root = tableRootOf(groups.find(({ partitions }) => partitions.length > 0)?.files[0] ?? "");
	const paths = root === void 0 ? [] : groups.flatMap(({ files }) => files).sort(naturalOrder);
	if (root === void 0 || !paths.every((path) => path.startsWith(root) && (tableRootOf(path) ?? root) === root)) return groups;
	const usual = new Map(usualPartitions(paths).map(({ name, type }) => [name, type]));
	if (usual.size === 0) return groups;
	const stored = new Set(groups.flatMap(({ columns }) => columns.map(({ name }) => name.toLowerCase())));
	const spellings = new Set();
	const split = groups.flatMap(({ files, columns, partitions }) => {
		const byKeys = new Map();
		for (const path of files) {
			const keys = partitionsOf(path).filter(({ name }) => !stored.has(name.toLowerCase())).map(({ name, type }) => {
				const shared = usual.get(name) ?? type;
				return {
					name,
					type: holdsPartition(shared, type) ? shared : type,
					nullable: true
				};
			});
			const spelling = spellPartitions(keys);
			spellings.add(spelling);
			obtain(byKeys, spelling, () => ({
				files: [],
				columns: [...columns, ...keys],
				partitions
			})).files.push(path);
		}
		return [...byKeys.values()];
	});
	return spellings.size > 1 ? split : groups;
}
function withPartitionColumns(groups, ignoreCase) {
	const anyPartitioned = groups.some((group) => group.partitions.length > 0);
	const stored = new Set(anyPartitioned ? groups.flatMap((group) => [...byName(group.columns, ignoreCase).keys()]) : []);
	return groups.map(({ files, columns, partitions }) => {
		const untyped = [...new Set(partitions)].filter((name) => {
			const key = nameKey(name, ignoreCase);
			return stored.has(key) && !columns.some((column) => nameKey(column.name, ignoreCase) === key);
		}).map((name) => ({
			name,
			type: "Null",
			nullable: true
		}));
		return {
			files: [...files],
			columns: [...columns, ...untyped]
		};
	});
}
function absorb(variant, other, ignoreCase) {
	const columns = unifyAll(variant.columns, other.columns, ignoreCase);
	if (!columns) return false;
	const comesFirst = naturalOrder(firstFile(other), firstFile(variant)) < 0;
	variant.columns = comesFirst ? withExamplesOf(other.columns, columns, ignoreCase) : columns;
	variant.files = comesFirst ? other.files.concat(variant.files) : variant.files.concat(other.files);
	return true;
}
function withExamplesOf(source, columns, ignoreCase) {
	const named = byName(source, ignoreCase);
	return Array.from(byName(columns, ignoreCase), ([key, column]) => {
		const { examples, fields = [] } = named.get(key) ?? {};
		return {
			...column,
			examples,
			fields: column.fields && withExamplesOf(fields, column.fields, ignoreCase)
		};
	});
}
function joinReordered(groups, ignoreCase) {
	const joined = new Map();
	const unmatched = [];
	for (const group of groups) {
		const key = signature(group.columns, (name) => nameKey(name, ignoreCase), true);
		const same = joined.get(key);
		if (!same) joined.set(key, group);
		else if (!absorb(same, group, ignoreCase)) unmatched.push(group);
	}
	return [...joined.values(), ...unmatched];
}
function openness(columns) {
	let open = 0;
	for (const { type, values } of byColumnPath(columns).values()) if (type === "Null") open += 1e7;
	else if (type === "Timestamp(INT96)" || values) open += type === "Int64" ? 2 : 1;
	return open;
}
function foldOpen(groups, ignoreCase) {
	const ranked = groups.map((group) => ({
		group,
		open: openness(group.columns)
	})).sort((a, b) => a.open - b.open || largestFirst(a.group, b.group));
	const byNames = new Map();
	for (const { group, open } of ranked) {
		const rivals = obtain(byNames, JSON.stringify([...byName(group.columns, ignoreCase).keys()].sort()), () => []);
		if (!(open > 0 && rivals.sort(largestFirst).some((rival) => absorb(rival, group, ignoreCase)))) rivals.push(group);
	}
	return [...byNames.values()].flat();
}
// src/gate/checks/disagreements.ts
function expectPeer(columns, ignoreCase) {
	const policy = {
		...STRICT,
		ignoreCase
	};
	return {
		origin: "peers",
		columns: specsOf(columns),
		ordered: false,
		partitions: [],
		policy
	};
}
const asTable = (columns) => ({
	path: "",
	schema: {
		format: "variant",
		columns
	}
});
const withoutDigits = (path) => path?.replace(/\d+/g, "");
const isEarlier = ({ files }, { files: [next] }) => files.length > 1 && withoutDigits(files.at(-1)) === withoutDigits(next) && naturalOrder(files.at(-1) ?? "", next ?? "") < 0;
function disagreements(dataset, variants, ignoreCase) {
	const [largest] = variants;
	if (!largest) return [];
	const isRenamedSince = (variant) => isEarlier(variant, largest) && compare(expectPeer(variant.columns, ignoreCase), asTable(largest.columns)).some(({ renamed_to }) => renamed_to);
	const usual = variants.find(isRenamedSince) ?? largest;
	const expected = expectPeer(usual.columns, ignoreCase);
	return variants.filter((variant) => variant !== usual).flatMap(({ files, columns }) => compare(expected, asTable(columns)).flatMap((change) => files.map((path) => ({
		dataset,
		path,
		change
	}))));
}
function newColumnConflicts(added, variants) {
	const byColumn = [...groupBy(added, ({ change }) => change.column_name ?? "")].filter(([, alike]) => new Set(alike.map(({ change }) => change.actual_type)).size > 1);
	if (byColumn.length === 0) return [];
	const columnsByFile = new Map(variants.flatMap(({ files, columns }) => {
		const own = byColumnPath(columns);
		return files.map((path) => [path, own]);
	}));
	return byColumn.flatMap(([name, alike]) => {
		const columnIn = ({ path }) => {
			const column = columnsByFile.get(path)?.get(name);
			return column && column.type !== "Null" ? [{
				...column,
				name,
				fields: void 0,
				examples: void 0
			}] : [];
		};
		const isOld = (finding) => Number(Boolean(finding.existing));
		const [first, ...later] = alike.filter((finding) => columnIn(finding).length > 0).sort((a, b) => isOld(b) - isOld(a) || byPath(a, b));
		if (!first) return [];
		const expected = expectPeer(columnIn(first), false);
		const detail = "The column is new, and the files that have it disagree.";
		return later.filter((finding) => !isOld(finding)).flatMap((finding) => compare(expected, asTable(columnIn(finding))).map((change) => ({
			dataset: finding.dataset,
			path: finding.path,
			change: {
				...change,
				column_path: finding.change.column_path,
				detail
			}
		})));
	});
}
// src/gate/excuses/waivers.ts
var waivers_exports = require_rolldown_runtime.__exportAll({
	Waivers: () => Waivers,
	waiversOf: () => waiversOf
});
const REASON_PLACEHOLDER = "why this is safe";
function waiversOf(contract) {
	const top = (contract.waivers ?? []).map((waiver, at) => ({
		dataset: waiver.dataset ?? "",
		waiver,
		place: ["waivers", at]
	}));
	const nested = Object.entries(contract.datasets).flatMap(([dataset, { waivers = [] }]) => waivers.map((waiver, at) => ({
		dataset,
		waiver,
		place: [
			"datasets",
			dataset,
			"waivers",
			at
		]
	})));
	return [...top, ...nested];
}
function identityOf({ dataset, waiver }) {
	const { change, column, rule, constraint, setting, aspect, expected, actual, rows, files, reason } = waiver;
	return JSON.stringify([
		dataset,
		change,
		column,
		rule,
		constraint,
		setting,
		aspect,
		expected,
		actual,
		rows,
		files,
		reason
	]);
}
function names(waiver, found) {
	const agrees = (wanted, has) => wanted === void 0 || wanted === has;
	return waiver.change === found.drift_status && agrees(waiver.column, found.column_name ?? found.rule) && agrees(waiver.rule, found.rule) && agrees(waiver.constraint, found.constraint) && agrees(waiver.setting, found.setting) && agrees(waiver.aspect, found.aspect) && agrees(waiver.expected, found.expected_type) && agrees(waiver.actual, found.actual_type);
}
function coverRows(waivers, { fingerprints = [] }) {
	const listed = new Set(waivers.flatMap(({ rows = [] }) => rows));
	return waivers.some(({ rows }) => !rows) || fingerprints.length > 0 && fingerprints.every((row) => listed.has(row));
}
const isOfCells = ({ expected, rows }) => expected !== void 0 && rows !== void 0;
const isForOneChange = (waiver) => !isOfCells(waiver) && waiver.files?.every((text) => !/[*?]/.test(text.replace(/\[.\]/g, ""))) === true;
const today = () => new Date().toISOString().slice(0, 10);
var Waivers = class {
	all;
	onBase;
	tracked;
	hasBase;
	constructor(all, onBase) {
		this.all = all;
		this.onBase = onBase;
		this.hasBase = onBase !== void 0;
		const old = groupBy(onBase ?? [], identityOf);
		this.tracked = all.map((placed) => {
			const { files, expires } = placed.waiver;
			const isNew = old.get(identityOf(placed))?.pop() === void 0;
			const isExpired = expires !== void 0 && expires < today();
			return {
				...placed,
				covers: files ? anyOf(files) : () => true,
				isNew,
				isExpired,
				isUsed: false
			};
		});
	}
	excuse(dataset, path, found, sinceBase = false) {
		const matching = this.tracked.filter((each) => (dataset === null ? each.waiver.dataset !== void 0 && each.waiver.files : each.dataset === dataset) && !each.isExpired && (each.isNew || !(found.in_contract || sinceBase && isForOneChange(each.waiver))) && names(each.waiver, found) && each.covers(path));
		for (const each of matching) each.isUsed = true;
		const waivers = matching.map((each) => each.waiver);
		const waiver = coverRows(waivers, found) ? waivers[0] : void 0;
		const added = this.hasBase && matching.some(({ isNew }) => isNew) || void 0;
		return waiver && {
			by: "waiver",
			severity: found.severity,
			reason: waiver.reason,
			expires: waiver.expires,
			added
		};
	}
	assumeUsed(dataset, change) {
		for (const each of this.tracked) if (each.dataset === dataset && each.waiver.change === change) each.isUsed = true;
	}
	wasAccepted(path, found) {
		return this.tracked.some((each) => !each.isNew && !each.isExpired && names(each.waiver, found) && each.covers(path));
	}
	ofCellsIn(path) {
		return this.tracked.flatMap(({ isNew, waiver, covers }) => !isNew && isOfCells(waiver) && covers(path) ? waiver : []);
	}
	spent() {
		return this.tracked.filter(({ isUsed, isNew, waiver }) => !isUsed && !isNew && isForOneChange(waiver));
	}
	isUsed(place) {
		return this.tracked.some((each) => each.isUsed && each.place.join() === place.join());
	}
	noticesIfUnused(exists) {
		const seemsSpent = ({ dataset, files = [] }) => dataset !== void 0 || files.every(exists);
		const isSpent = ({ isNew, waiver }) => (isForOneChange(waiver) || isOfCells(waiver) && waiver.dataset !== void 0) && (this.hasBase ? !isNew : seemsSpent(waiver));
		return this.tracked.filter((each) => each.isExpired || !isSpent(each)).map(({ dataset, waiver, place, isExpired }) => {
			const unused = this.hasBase ? "excuses nothing" : "excuses nothing in the data";
			const state = isExpired ? `expired on ${waiver.expires}` : unused;
			return {
				dataset,
				waiver,
				place,
				notice: changeOf(isExpired ? "EXPIRED_WAIVER" : "UNUSED_WAIVER", {
					column_name: waiver.column ?? null,
					in_contract: true,
					detail: `The ${waiver.change} waiver ("${waiver.reason}") ${state}.`
				})
			};
		});
	}
};
function waiverFor(dataset, found, paths, isInContract = true) {
	const kind = WAIVABLE.find((status) => status === found.drift_status);
	if (!kind || found.severity === "notice") return void 0;
	return {
		dataset: !isInContract || found.setting === "ignore" || kind === "DROPPED_DATASET" && found.in_contract ? dataset : void 0,
		column: found.column_name ?? void 0,
		change: kind,
		rule: found.rule,
		constraint: CONSTRAINTS.find((name) => name === found.constraint),
		setting: found.setting,
		aspect: found.aspect,
		expected: kind === "DATA_TYPE_MUTATION" && found.fingerprints && found.expected_type || void 0,
		actual: found.actual_type ?? void 0,
		rows: found.fingerprints,
		files: paths.map(escapeGlob),
		reason: REASON_PLACEHOLDER
	};
}
// src/gate/engine/decide.ts
const OF_LAYOUT = ["FORMAT_CHANGED", "COLUMN_ORDER"];
const DOCUMENT = /\.(json|jsonl|ndjson|ya?ml)(#|$)/i;
const LOSSES = [
	"DROPPED_COLUMN",
	"DATA_TYPE_MUTATION",
	"DROPPED_DATASET"
];
const DECLARED = [
	"CONSTRAINT_VIOLATION",
	"RULE_VIOLATION",
	"NEW_COLUMN",
	"BROKEN_USE"
];
function defaultLevel({ change, isGuess }, { hasFixedLayout }) {
	if (hasFixedLayout && OF_LAYOUT.includes(change.drift_status) && change.severity !== "notice") return "breaking";
	return isGuess && change.severity === "breaking" ? "warning" : change.severity;
}
function roleIn({ uses, consumers, isInferred }) {
	const inferred = isInferred ? uses?.role : void 0;
	if (!inferred || consumers === void 0) return inferred;
	const role = consumers === "anywhere" ? "published" : inferred.role === "fixture" ? "fixture" : "internal";
	return role === inferred.role ? inferred : {
		role,
		evidence: { kind: "consumers" }
	};
}
const lacksOptionalKey = ({ change, isGuess, path }) => isGuess === true && change.drift_status === "DROPPED_COLUMN" && !change.renamed_to && DOCUMENT.test(path);
const hasOutsidePath = ({ role, evidence }, { isUnread, isInSoftware }) => role === "published" && (evidence.kind === "raw-url" || evidence.kind === "written-here" && isUnread === true && !isInSoftware);
function withoutDependents({ role, evidence }, id, uses) {
	const { edited, isUnnamed, isUnread, isStillSpelled } = uses;
	const isDeleted = id === "DROPPED_DATASET";
	if (role === "fixture" && (edited || isDeleted)) return isStillSpelled ? "warning" : "notice";
	if (role !== "internal") return void 0;
	if (edited === "readers" || evidence.kind === "working-file") return "warning";
	return isUnnamed && LOSSES.includes(id) && (edited || isDeleted && isUnread) ? "warning" : void 0;
}
function levelByUses(level, finding, given) {
	const { change, isGuess } = finding;
	const { uses, consumers } = given;
	const { drift_status: id } = change;
	if (!uses || level === "additive") return level;
	if (uses.isBroken) return "breaking";
	if (isGuess && change.severity === "breaking" && uses.remaining === "proven") return "breaking";
	if (level === "notice" || DECLARED.includes(id) || change.declared_at) return level;
	const role = roleIn(given);
	if (id === "DATASET_MOVED" && role && hasOutsidePath(role, uses)) return "breaking";
	if (lacksOptionalKey(finding) && !uses.remaining) return "notice";
	const isMeant = isGuess || uses.edited && !(id === "DATASET_MOVED" && uses.remaining);
	if (level === "warning") return role?.role === "fixture" && isMeant ? "notice" : level;
	const lowered = role && !uses.remaining && withoutDependents(role, id, uses);
	if (lowered) return lowered;
	return uses.isUnused && consumers === "here" && LOSSES.includes(id) ? "warning" : level;
}
function excuseFault({ partial, recurring }, kind, given) {
	const { role, evidence } = roleIn(given) ?? {};
	const { edited, hasStrictReader, incomplete } = given.uses ?? {};
	const isNew = kind === "added";
	if (role === "fixture" && (isNew || edited)) return ["notice", "It is a test fixture, so this may be meant."];
	if (recurring && !partial && kind === "renamed") return ["warning", "It could not be read before it moved either."];
	if (role === "published" || role === void 0 || hasStrictReader || incomplete) return void 0;
	if (evidence?.kind === "working-file") return ["warning", "It is a working file that no code here reads."];
	if (recurring) return ["warning", "Its old version had this fault too, so its readers may allow for it."];
	return isNew && partial && edited === "readers" ? ["warning", "It comes with its own reader, which may allow for this."] : void 0;
}
function usesInRow(given, was, now) {
	const { uses } = given;
	const { role, evidence } = roleIn(given) ?? {};
	const withRole = role && {
		role,
		role_evidence: evidence
	};
	if (!uses?.searched) return { ...withRole };
	const { usedBy, searched, mended, downstream, unfollowed, url, edited, isUnnamed, incomplete } = uses;
	const lists = Object.entries({
		mended,
		downstream,
		unfollowed
	}).filter(([, list]) => list.length > 0);
	const why = now !== "breaking" && {
		...edited && { edited },
		...isUnnamed && { unnamed: true }
	};
	const impact = {
		searched,
		...was && was !== "additive" && was !== now ? {
			was,
			...why
		} : {},
		...Object.fromEntries(lists),
		...incomplete && { incomplete },
		...url && { url }
	};
	return {
		...withRole,
		used_by: usedBy,
		impact
	};
}
function decide(finding, given) {
	const { change: found, dataset, path, existing, levels = given.severity } = finding;
	if (finding.isFinal) return {
		...finding,
		change: {
			...found,
			...usesInRow(given)
		}
	};
	const set = levels[`${found.drift_status}.${found.aspect}`] ?? levels[found.drift_status];
	if (set === "off") return void 0;
	const usual = defaultLevel(finding, given);
	const severity = set ?? levelByUses(usual, finding, given);
	const change = !given.uses && !set && severity === found.severity ? found : {
		...found,
		...usesInRow(given, set ? void 0 : usual, severity),
		...set && { severity_set: true },
		severity
	};
	if (severity === "notice") return {
		...finding,
		change
	};
	const waived = given.waivers?.excuse(given.isInferred ? null : dataset, path, change, finding.sinceBase);
	if (!waived) return {
		...finding,
		change,
		excused: existing ? {
			by: "base",
			severity
		} : void 0
	};
	return {
		...finding,
		change,
		excused: existing === true && !waived.added ? {
			...waived,
			existing
		} : waived
	};
}
// src/gate/engine/report-builder.ts
const countFiles = (variants) => variants.reduce((sum, { files }) => sum + files.length, 0);
const unique = (items) => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
function common(lists) {
	const sets = lists.map((list) => new Set(list.map((item) => JSON.stringify(item))));
	return (lists[0] ?? []).filter((item) => sets.every((set) => set.has(JSON.stringify(item))));
}
const coverageIn = (pairs) => coverageOf([...pairs].flatMap(([table, { expectation: { history } }]) => history?.length ? [table, ...history] : []));
const NOT_ABOUT_CODE = ["CONTRACT_WEAKENED", "RULE_VIOLATION"];
const mayBeRaised = ({ change, oldPaths }) => change.aspect === "null" || change.aspect === "line-ends" || oldPaths !== void 0;
function mayHaveUses(finding) {
	const { dataset, change, excused } = finding;
	if (change.declared_at && change.used_by) return false;
	const counts = excused ? excused.by === "waiver" && !excused.existing : change.severity !== "notice" || mayBeRaised(finding) && !finding.existing;
	return dataset !== null && counts && (!NOT_ABOUT_CODE.includes(change.drift_status) || change.setting === "optional");
}
function withoutDeclaredTwice(findings) {
	const keyOf = ({ path, change, existing }) => JSON.stringify([
		path,
		change.constraint,
		change.column_name,
		change.violations,
		!existing
	]);
	const ofContract = new Set(findings.filter(({ change }) => change.constraint && !change.declared_at).map(keyOf));
	return findings.filter((finding) => !finding.change.declared_at || !ofContract.has(keyOf(finding)));
}
var ReportBuilder = class ReportBuilder {
	baseline;
	setting;
	findings = [];
	errors = [];
	changes = [];
	wholeRun = {
		findings: [],
		errors: []
	};
	bytesRead = 0;
	uses = new Map();
	base;
	folder;
	waivers;
	datasets = new Map();
	constructor(baseline, setting = {}) {
		this.baseline = baseline;
		this.setting = setting;
		this.base = setting.base;
		this.folder = setting.folder ?? "";
		this.waivers = setting.waivers ?? new Waivers([]);
	}
	addDataset(facts) {
		if (!this.datasets.has(facts.name)) this.datasets.set(facts.name, {
			facts,
			set: new VariantSet(facts.ignoreCase)
		});
		this.noteCoverage(facts.name, facts.values);
	}
	addSchema(dataset, path, schema) {
		const entry = this.datasets.get(dataset);
		if (!entry) return;
		entry.set.add(path, schema);
		entry.variants = void 0;
		if (schema.headerOnly) entry.facts.headerOnly = true;
	}
	noteCoverage(dataset, coverage) {
		const facts = this.datasets.get(dataset ?? "")?.facts;
		if (facts && coverage) facts.values = leastCoverage([facts.values, coverage]);
	}
	add(dataset, { tables, findings, errors, pairs, changes = [] }) {
		if (pairs?.size) this.noteCoverage(dataset, coverageIn(pairs));
		for (const change of changes) this.changes.push(change);
		for (const { path, schema } of tables) this.addSchema(dataset, path, schema);
		for (const finding of findings) this.findings.push({
			...finding,
			dataset
		});
		for (const error of errors) this.errors.push({
			...error,
			dataset
		});
	}
	variantsOf(dataset) {
		const entry = this.datasets.get(dataset);
		if (entry) entry.variants ??= entry.set.variants();
		return entry?.variants ?? [];
	}
	columnsOf(dataset) {
		const { columns } = gridOf(this.variantsOf(dataset), this.datasets.get(dataset)?.facts.ignoreCase ?? false);
		return columns.map(({ name }) => name);
	}
	shown = (path) => {
		if (this.folder === "" || /^(\/|[a-z][a-z\d]*:\/)/i.test(path)) return path;
		let joined = `${this.folder}/${path}`;
		for (let before = ""; before !== joined;) [before, joined] = [joined, joined.replace(/(^|\/)(?!\.\.\/)[^/]+\/\.\.\//, "$1")];
		return joined;
	};
	concerns() {
		return groupBy(this.gathered().flatMap((finding) => decide(finding, this.circumstancesOf(finding)) ?? []).filter(mayHaveUses), rowKey);
	}
	addSearch({ uses, meant, broken }) {
		this.uses = uses;
		this.errors = this.errors.filter((error) => !meant.has(error));
		this.findings = [
			...this.findings,
			...meant.values(),
			...broken.map(({ finding }) => finding)
		];
		for (const { finding, uses: own } of broken) {
			const decided = decide(finding, this.circumstancesOf(finding));
			if (decided) uses.set(rowKey(decided), own);
		}
	}
	setConsumers(consumers) {
		for (const { facts } of this.datasets.values()) facts.consumers ??= consumers;
	}
	datasetNames() {
		return [...this.datasets.keys()];
	}
	isDeclared(dataset) {
		return typeof this.datasets.get(dataset ?? "")?.facts.version === "number";
	}
	decided(findings) {
		return findings.flatMap((finding) => {
			const circumstances = this.circumstancesOf(finding);
			const withoutUses = decide(finding, circumstances);
			const uses = withoutUses && this.uses.size > 0 && this.uses.get(rowKey(withoutUses));
			return (uses ? decide(finding, {
				...circumstances,
				uses
			}) : withoutUses) ?? [];
		});
	}
	circumstancesOf({ dataset }) {
		const facts = dataset === null ? void 0 : this.datasets.get(dataset)?.facts;
		return {
			severity: facts?.severity ?? this.setting.severity ?? {},
			waivers: this.waivers,
			isInferred: facts?.version === null,
			consumers: facts?.consumers
		};
	}
	spentWaivers() {
		this.decided(this.gathered());
		return this.waivers.spent();
	}
	report({ partial = false, changes = this.shownChanges() } = {}) {
		const wholeRun = partial ? {
			findings: [],
			errors: []
		} : this.wholeRun;
		const errors = unique([...this.errors, ...wholeRun.errors]).map((error) => ({
			...error,
			file: error.file && this.shown(error.file)
		})).sort((a, b) => naturalOrder(a.file ?? "", b.file ?? "") || naturalOrder(JSON.stringify(a), JSON.stringify(b)));
		const troubled = new Set(errors.map((error) => error.dataset));
		const findings = this.decided(this.gathered());
		const unused = wholeRun.findings.filter(({ dataset, change, waiver }) => !this.waivers.isUsed(waiver) && !(change.drift_status === "UNUSED_WAIVER" && troubled.has(dataset ?? "")));
		const rows = rowsOf([...findings, ...this.decided(unused)], this.shown, this.proposeWaiver);
		for (const row of rows) if (row.severity === "breaking") troubled.add(row.dataset ?? "");
		const datasets = Array.from(this.datasets.values(), ({ facts }) => this.summary(facts, troubled.has(facts.name)));
		const byDataset = groupBy(rows, ({ dataset }) => dataset);
		for (const dataset of datasets) {
			const roles = byDataset.get(dataset.name)?.map(({ role, role_evidence }) => role && {
				role,
				role_evidence
			});
			Object.assign(dataset, strictest(roles ?? []));
		}
		datasets.sort((a, b) => naturalOrder(a.name, b.name));
		const fetched = this.bytesRead > 0 ? { bytes_read: this.bytesRead } : {};
		return reportOf({
			rows,
			errors,
			datasets,
			baseline: this.baseline,
			...changes.length > 0 && { changes },
			...fetched
		});
	}
	shownChanges() {
		const unread = new Set([...this.errors.map(({ file }) => file), ...this.findings.flatMap(({ change, path }) => change.drift_status === "UNCHECKED_FILE" && change.role ? path : [])]);
		const read = this.changes.filter(({ file }) => !unread.has(file));
		return Array.from(new Map(read.map((change) => [change.file, change])).values(), (change) => ({
			...change,
			file: this.shown(change.file),
			...change.old_file !== void 0 && { old_file: this.shown(change.old_file) }
		})).sort((a, b) => naturalOrder(a.file, b.file));
	}
	proposeWaiver = (dataset, change, paths) => {
		if (this.baseline.kind !== "contract" && this.baseline.kind !== "base") return void 0;
		const facts = this.datasets.get(dataset)?.facts;
		return facts?.mustAgree ? void 0 : waiverFor(dataset, change, paths, facts?.version !== null);
	};
	gathered() {
		const findings = withoutDeclaredTwice(this.withoutVoidExcuses());
		const added = groupBy(this.setting.isFileByFile ? [] : findings.filter(({ change }) => change.drift_status === "NEW_COLUMN"), ({ dataset }) => dataset);
		const across = [...this.datasets.values()].flatMap(({ facts: { name, mustAgree, ignoreCase } }) => {
			if (mustAgree) return disagreements(name, this.variantsOf(name), ignoreCase);
			const own = added.get(name);
			return own ? newColumnConflicts(own, this.variantsOf(name)) : [];
		});
		return [...findings, ...across];
	}
	withoutVoidExcuses() {
		const isInDoubt = ({ existing }) => existing === "unlessInAll";
		const settled = [...groupBy(this.findings.filter(isInDoubt), rowKey).values()].flatMap((alike) => {
			const files = countFiles(this.variantsOf(alike[0]?.dataset ?? ""));
			return alike.length < files ? alike : alike.map((finding) => ({
				...finding,
				existing: false
			}));
		});
		return [...this.findings.filter((finding) => !isInDoubt(finding)), ...settled];
	}
	summary(facts, isBlocked) {
		const { name, version, ignoreCase, headerOnly, values } = facts;
		const variants = this.variantsOf(name).map(({ files, columns }) => ({
			files: files.map(this.shown),
			columns
		}));
		return {
			name,
			version,
			...contactsOf(facts),
			files: countFiles(variants),
			variants: variants.length,
			promotion: isBlocked ? "Blocked" : "Allowed",
			...headerOnly && { header_only: true },
			...values && { values },
			grid: gridOf(variants, ignoreCase)
		};
	}
	state() {
		const { baseline, folder, errors, wholeRun, waivers, bytesRead } = this;
		return {
			baseline,
			folder,
			datasets: Array.from(this.datasets.values(), ({ facts, set }) => ({
				...facts,
				groups: set.exactGroups().map((group) => ({
					...group,
					columns: facts.mustAgree ? group.columns : withoutExamples(group.columns)
				}))
			})),
			errors,
			wholeRun,
			bytesRead,
			findings: this.findings.map((each) => ({
				...each,
				change: {
					...each.change,
					order: void 0
				}
			})),
			severity: this.setting.severity ?? {},
			waivers: {
				all: waivers.all,
				onBase: waivers.onBase
			},
			uses: [...this.concerns()].flatMap(([key, [finding]]) => {
				const uses = this.uses.get(key);
				return finding && uses ? {
					finding,
					uses
				} : [];
			})
		};
	}
	static merged([first, ...rest]) {
		const states = [first, ...rest];
		const { baseline, folder, severity, waivers } = first;
		const builder = new ReportBuilder(baseline, {
			folder,
			severity,
			waivers: new Waivers(waivers.all, waivers.onBase)
		});
		for (const { groups, ...facts } of states.flatMap((state) => state.datasets)) {
			builder.addDataset(facts);
			const entry = builder.datasets.get(facts.name);
			if (entry && facts.headerOnly) entry.facts.headerOnly = true;
			for (const group of groups) entry?.set.addGroup(group);
		}
		builder.findings = unique(states.flatMap((state) => state.findings));
		builder.errors = states.flatMap((state) => state.errors);
		builder.wholeRun = {
			findings: common(states.map((state) => state.wholeRun.findings)),
			errors: common(states.map((state) => state.wholeRun.errors))
		};
		builder.bytesRead = states.reduce((sum, state) => sum + state.bytesRead, 0);
		return builder;
	}
};
// src/gate/excuses/faults.ts
const UNREADABLE = "unreadable";
const LEAST_RECURRING = 3;
function recordedFaults(faults) {
	const byFile = faults && groupBy(faults, ({ file }) => file);
	return byFile && ((path) => byFile.get(path));
}
function splitFaults({ path, faults = [] }, old = []) {
	const errors = [];
	const notices = [];
	const conflict = faults.find(({ kind }) => kind === "conflict-markers");
	for (const { kind, count: now, line, message, fatal, rows = [] } of conflict ? [conflict] : faults) {
		const known = fatal ? void 0 : old.find((fault) => fault.kind === kind);
		const before = known?.count ?? 0;
		if (now <= before) {
			const detail = `${count(now, "faulty row")} from before went unchecked. ${message}`;
			notices.push(changeOf("IRREGULAR_FILE", {
				severity: "notice",
				line,
				detail
			}));
		} else {
			const more = before > 0 ? ` It had ${count(before, "such row")} before, and now has ${now}.` : "";
			const seen = new Set(known?.rows?.map(({ fingerprint }) => fingerprint));
			const blamed = seen.size > 0 && rows.find(({ fingerprint }) => !seen.has(fingerprint)) || rows[before];
			errors.push({
				file: path,
				reason: (blamed?.message ?? message) + more,
				line: blamed?.line ?? line,
				...!fatal && { partial: true },
				...before >= LEAST_RECURRING && { recurring: true }
			});
		}
	}
	return {
		errors,
		notices
	};
}
// src/gate/engine/pair-tables.ts
const fileOf = ({ path, schema }) => schema.table === void 0 ? path : path.slice(0, -schema.table.length - 1);
const endingOf = (table) => /\.[^./]+$/.exec(fileOf(table))?.[0];
function pairTables(tables, { file, predecessors = [] }, isWhole) {
	const pairs = new Map();
	const free = new Set(predecessors);
	const pairBy = (matches) => {
		for (const table of tables) {
			const found = pairs.has(table) ? void 0 : [...free].find((old) => matches(old.table, table));
			if (found && free.delete(found)) pairs.set(table, found);
		}
	};
	pairBy((old, now) => old.schema.table === now.schema.table);
	const isOnlyOne = tables.length === 1 && predecessors.length === 1;
	if (free.size > 0) pairBy((old, now) => isOnlyOne || sharedNames(old.schema, now.schema) >= .5);
	const changes = [];
	for (const [table, { table: old, expectation }] of pairs) {
		if (!(old.schema.table !== table.schema.table && endingOf(old) === endingOf(table)) || file.wantsTable) continue;
		if (table.schema.format !== "xlsx") changes.push({
			path: table.path,
			change: {
				...DROPPED,
				renamed_to: table.schema.table ?? table.path
			},
			oldPaths: [old.path]
		});
		else if (expectation.origin === "file" && expectation.movedFrom === void 0) {
			const moved = changeOf("DATASET_MOVED", {
				from: old.path,
				to: table.path
			});
			changes.push({
				path: table.path,
				change: moved,
				oldPaths: [old.path]
			});
		}
	}
	for (const { table, isOptional } of isWhole ? free : []) {
		const sheet = table.path.slice(fileOf(table).length);
		const detail = sheet === "" ? "The file no longer holds its records." : "The file lacks this sheet or table.";
		if (!isOptional) changes.push({
			path: file.path + sheet,
			change: {
				...DROPPED,
				detail
			}
		});
	}
	return {
		pairs,
		changes
	};
}
const DROPPED = changeOf("DROPPED_DATASET");
// src/gate/engine/repairs.ts
const REPAIRABLE = [
	"DROPPED_COLUMN",
	"DATA_TYPE_MUTATION",
	"COLUMN_ORDER",
	"FORMAT_CHANGED"
];
const FEWEST_WITNESSES = 2;
const DETAIL = "It is now like most files of its series.";
const mayBeRepair = ({ drift_status, severity }) => severity !== "notice" && REPAIRABLE.includes(drift_status);
const isOfType = ({ drift_status }) => drift_status === "DATA_TYPE_MUTATION";
function subjectOf({ drift_status: id, aspect, column_name }) {
	if (id === "COLUMN_ORDER" || id === "FORMAT_CHANGED") return `${id} ${aspect}`;
	return `${id === "NEW_COLUMN" ? "DROPPED_COLUMN" : id} ${column_name}`;
}
function repairedFor(others, { table: old, expectation }, now) {
	return others.flatMap((tables) => tables.find(({ schema }) => schema.table === now.schema.table) ?? []).map((other) => {
		const expected = expectTable(other, expectation.policy);
		const still = new Set(compare(expected, now).map(subjectOf));
		return new Set(compare(expected, old).map(subjectOf).filter((subject) => !still.has(subject)));
	});
}
function mostAgree(others, change) {
	const agreeing = others.filter((repaired) => repaired.has(subjectOf(change))).length;
	return agreeing >= FEWEST_WITNESSES && 2 * agreeing > others.length;
}
async function withRepairs(changes, now, predecessor, job) {
	const candidates = changes.filter(mayBeRepair);
	let isRepair = (_) => false;
	if (job.restOfSeries && candidates.length > 0) {
		const rest = await job.restOfSeries();
		const [before, after] = [repairedFor(rest.before, predecessor, now), repairedFor(rest.after, predecessor, now)];
		isRepair = (change) => {
			return (change.drift_status === "DROPPED_COLUMN" && !change.renamed_to ? after[0] : after[0] ?? before[0])?.has(subjectOf(change)) && mostAgree([...before, ...after], change);
		};
	} else if (predecessor.sampleOfSeries && candidates.some(isOfType)) {
		const sample = repairedFor(await predecessor.sampleOfSeries(), predecessor, now);
		isRepair = (change) => isOfType(change) && mostAgree(sample, change);
	}
	return changes.map((each) => mayBeRepair(each) && isRepair(each) ? {
		...each,
		severity: "notice",
		detail: DETAIL
	} : each);
}
// src/formats/binary/nulls.ts
function nullsOf(nulls, values) {
	if (nulls > 0) return values > 0 ? "some" : "all";
	return values > 0 ? "none" : void 0;
}
function wantingNulls(columns, { statistics, expected }) {
	return statistics ? columns : mayBreakRequired(columns, expected ?? []);
}
function mayBreakRequired(columns, expected) {
	const strict = groupBy(expected.filter(holdsRequired), ({ name }) => name.toLowerCase());
	if (strict.size === 0) return [];
	return columns.filter(({ name, nullable, fields = [] }) => strict.get(name.toLowerCase())?.some((field) => field.required && nullable || mayBreakRequired(fields, field.fields ?? []).length > 0));
}
const holdsRequired = (field) => field.required || !!field.fields?.some(holdsRequired);
function withNulls(columns, proven) {
	return columns.map((column) => {
		const nulls = proven(column);
		if (!nulls && !column.fields) return column;
		return {
			...column,
			...column.fields && { fields: withNulls(column.fields, proven) },
			...nulls && { nulls }
		};
	});
}
function unprovenRequired(columns, expected) {
	const found = new Map(columns.map((column) => [column.name.toLowerCase(), column]));
	return expected.filter(holdsRequired).flatMap(({ name, required, fields = [] }) => {
		const column = found.get(name.toLowerCase());
		if (!column || column.type === "Null" || column.values) return [];
		const inside = column.type === "Union" ? [] : unprovenRequired(column.fields ?? [], fields);
		return [...required && column.nullable && !column.nulls ? [[]] : [], ...inside].map((rest) => [column, ...rest]);
	});
}
// src/gate/engine/rule-tables.ts
function ruleTableOf(name, declared, file, { path, schema, layout }, run) {
	const { dataset, expectation } = declared;
	const { tableFolder } = file;
	const has = new Set(schema.columns.map((column) => column.name));
	const optional = dataset.columns.filter((column) => column.optional && !has.has(column.name));
	const readOptions = readOptionsFor(run.settings, expectation);
	return {
		datasetName: name,
		dataset,
		path,
		schema,
		absent: [...declared.exemptionOf(path).without, ...optional.map((column) => column.name)],
		open: async () => (await run.reader.detected(file)).source,
		ignoreCase: expectation.policy.ignoreCase,
		readOptions: layout ? {
			...readOptions,
			expectedLayout: layout
		} : readOptions,
		rows: (options) => run.reader.rows(file, schema, options),
		liveFiles: tableFolder && (() => run.reader.liveFiles(file, tableFolder))
	};
}
async function ruleTablesOf(name, declared, files, run, known) {
	const scans = new Map();
	const failures = [];
	await run.reader.each(files.filter((file) => !known?.has(file)), async (file) => {
		try {
			scans.set(file, await run.reader.tables({ ...file }, readOptionsFor(run.settings, declared.expectation), { strict: true }));
		} catch (error) {
			failures.push({
				path: file.path,
				error
			});
		}
	});
	return {
		tables: files.toSorted(byPath).flatMap((file) => (known?.get(file) ?? scans.get(file) ?? []).map((scan) => ({
			...ruleTableOf(name, declared, file, scan, run),
			file
		}))),
		failures
	};
}
// src/gate/engine/rule-violations.ts
const results = new WeakMap();
const keys = new WeakMap();
const ALWAYS_COUNTED = new Set(["avro", "orc"]);
const unproven = new WeakMap();
function hasUnprovenRequired(dataset, { schema, isEmpty }) {
	if (isEmpty || isDelimited(schema) || ALWAYS_COUNTED.has(schema.format)) return false;
	return obtain(obtain(unproven, dataset, () => new WeakMap()), schema, () => unprovenRequired(schema.columns, dataset.columns).length > 0);
}
const needsRows = (dataset, table) => !!dataset.rules?.length || hasUnprovenRequired(dataset, table);
async function ruleViolations(job, table, run, { errors }) {
	const { file, contract } = job;
	if (!contract) return [];
	const { dataset } = contract.declared;
	const key = obtain(keys, dataset, () => JSON.stringify([
		contract.name,
		dataset.rules,
		dataset.columns,
		dataset.earlier
	]));
	const found = await obtain(obtain(results, table, () => new Map()), key, async () => {
		const rows = {
			...ruleTableOf(contract.name, contract.declared, file, table, run),
			readOptions: readOptionsOf(job, run.settings)
		};
		const differences = (schema) => contract.declared.differences({
			...table,
			schema
		});
		const nulls = hasUnprovenRequired(dataset, table) ? await requiredFindings(rows, differences, run) : void 0;
		const rules = dataset.rules?.length ? await runRules(rows, run, job.stepAside) : void 0;
		const all = [nulls ?? [], rules ?? []].flat();
		return {
			changes: all.flatMap((each) => each.changes),
			errors: all.flatMap((each) => each.errors)
		};
	});
	errors.push(...found.errors);
	return found.changes;
}
async function runRules(table, run, stepAside) {
	const running = (await run.rules()).run(table);
	stepAside?.();
	const { violations, failures } = await running;
	return {
		changes: violations.map(({ rule, count, line, flaggedFile, fingerprints, sample }) => changeOf("RULE_VIOLATION", {
			severity: rule.severity ?? "breaking",
			rule: rule.name,
			violations: count,
			line,
			flagged_files: [flaggedFile],
			fingerprints,
			detail: sample === void 0 ? void 0 : `The first of them: ${sample}`
		})),
		errors: failures.map(({ rule, reason }) => ({
			file: table.path,
			reason: redact(rule ? `The rule "${rule.name}" could not run. ${reason}` : reason)
		}))
	};
}
async function requiredFindings(table, differences, run) {
	const { nullsInRequired } = await Promise.resolve().then(() => require("./required.js"));
	const { schema } = table;
	const nullsIn = (columns) => differences({
		...schema,
		columns
	}).filter(({ drift_status }) => drift_status === "NULL_IN_REQUIRED_COLUMN");
	const known = new Set(nullsIn(schema.columns).map(changeKey));
	try {
		return {
			changes: (await nullsInRequired(table, {
				...run.settings.rules,
				cwd: run.context.cwd
			})).flatMap(({ column, rows, flaggedFile }) => nullsIn(withNulls(schema.columns, (each) => each === column ? "some" : void 0)).filter((each) => !known.has(changeKey(each))).map((each) => ({
				...each,
				violations: rows,
				flagged_files: [flaggedFile]
			}))),
			errors: []
		};
	} catch (error) {
		if (!(error instanceof GateError) || error instanceof BadFileError || error instanceof StorageError) throw error;
		const reason = redact(`Its required columns could not be checked. ${error.message}`);
		return {
			changes: [],
			errors: [{
				file: table.path,
				reason
			}]
		};
	}
}
// src/gate/engine/evaluate.ts
const NO_PAIRS = new Map();
const loadValues = () => Promise.resolve().then(() => require("./values2.js"));
const loadMisfits = () => Promise.resolve().then(() => require("./misfits.js"));
const unchecked = (detail) => changeOf("UNCHECKED_FILE", { detail });
async function evaluate(job, run) {
	const { file, contract, waivers } = job;
	const result = {
		tables: [],
		pairs: NO_PAIRS,
		findings: [],
		errors: []
	};
	const dataset = contract?.name ?? null;
	const add = (changes, path, wasThere, facts) => {
		for (const change of changes) result.findings.push({
			dataset,
			path,
			change,
			existing: wasThere?.(path, change),
			...facts
		});
	};
	const noteDeleted = async () => {
		if (run.settings.values === "off") return;
		result.changes = (result.changes ?? []).concat(await (await loadValues()).deletedTables(job, result, run));
	};
	if (job.deletion) {
		const { deletion, tables = [] } = job;
		await noteDeleted();
		if (deletion === "harmless") return result;
		const paths = deletion === "last-file" ? tables.map(({ path }) => path) : [tables[0]?.path ?? file.path];
		const change = changeOf("DROPPED_DATASET", DELETIONS[deletion]);
		for (const path of paths) add([change], path, void 0, {
			sinceBase: true,
			oldPaths: [path]
		});
		return result;
	}
	result.tables = job.tables ?? await read(job, run, result, (reason) => add([unchecked(reason)], file.path));
	if (job.predecessors?.length && !run.reader.wasPassedOver(file)) {
		const { pairs, changes } = pairTables(result.tables, job, result.errors.length === 0);
		result.pairs = pairs;
		for (const each of changes) result.findings.push({
			...each,
			dataset,
			sinceBase: true
		});
		if (pairs.size < job.predecessors.length) await noteDeleted();
	}
	let existing;
	for (const table of result.tables) {
		const paired = result.pairs.get(table);
		const waived = (paired && waivers?.ofCellsIn(paired.table.path)) ?? [];
		const predecessor = paired && waived.length > 0 ? await (await loadMisfits()).withWaivedTypes(paired, waived, job, run) : paired;
		let differences = contract?.declared.differences(table) ?? [];
		if (differences.some(isMisfit)) differences = await counted(differences, table, job, run);
		if (contract && needsRows(contract.declared.dataset, table)) differences = differences.concat(await ruleViolations(job, table, run, result));
		const warnings = inspect$1(table);
		if (job.existingDrift && differences.length + warnings.length > 0) existing ??= await job.existingDrift(result.tables);
		const inOlder = run.settings.failOnExisting ? void 0 : predecessor?.wasThere;
		add(differences, table.path, existing);
		add(warnings, table.path, existing ?? inOlder);
		const values = table.profile && (predecessor || job.isChanged) ? await (await loadValues()).compareValues(table, predecessor, job, run) : void 0;
		if (values?.change) result.changes = [...result.changes ?? [], job.isRewritten ? uncompared(values.change) : values.change];
		if (predecessor) {
			let since = sincePredecessor(table, predecessor, job, differences, values?.drifts);
			if (predecessor.table.layout?.records && since.some(({ drift_status }) => drift_status === "DROPPED_COLUMN")) {
				const { withoutKeysThatLeft } = await Promise.resolve().then(() => require("./optional-keys.js"));
				since = await withoutKeysThatLeft(since, [predecessor.table, table], job, run);
			}
			since = await withRepairs(since, table, predecessor, job);
			const followsRename = (change) => predecessor.expectation.origin === "siblings" && change.renamed_to !== void 0 && predecessor.table.schema.columns.some(({ name }) => name === change.renamed_to) && waivers?.wasAccepted(predecessor.table.path, change) === true;
			add(since.some(isMisfit) ? await counted(since, table, job, run) : since, table.path, inOlder && ((path, change) => inOlder(path, change) || followsRename(change)), {
				sinceBase: true,
				isGuess: predecessor.isGuess,
				oldPaths: oldPathsOf(table, predecessor)
			});
		}
		if (table.faults?.length) {
			const { errors, notices } = splitFaults(table, oldFaultsOf(table, predecessor, job));
			result.errors.push(...errors);
			add(notices, table.path);
		}
	}
	if (contract) for (const error of result.errors) error.dataset = contract.name;
	return result;
}
const uncompared = ({ file, rows: { after } }) => ({
	file,
	status: "edited",
	key: null,
	rows: { after },
	columns: [],
	inexact: after === void 0 ? "unread" : "footer"
});
const isMisfit = ({ drift_status, severity, value, misfits }) => drift_status === "DATA_TYPE_MUTATION" && severity === "breaking" && value !== void 0 && misfits === void 0;
const MOST_BYTES_REREAD = 16 * 2 ** 20;
async function counted(changes, table, job, run) {
	if (!(run.settings.writesWaivers || job.waivers?.all.some(({ waiver }) => waiver.expected !== void 0)) && (job.file.entry.size ?? (await job.file.store.stat(job.file.entry.location))?.size ?? 0) > MOST_BYTES_REREAD) return changes.map((change) => isMisfit(change) ? {
		...change,
		isUncounted: true
	} : change);
	return (await loadMisfits()).withMisfits(changes, changes.filter(isMisfit), table, job, run);
}
function read(job, run, { errors }, passOver) {
	const { file, isStrict, isChanged, isIndivisible, oldFaults } = job;
	const [old, expected] = [job.predecessors?.[0], job.contract?.declared.expectation];
	const tables = run.reader.tables(file, readOptionsOf(job, run.settings), {
		strict: isStrict,
		hints: old?.expectation.origin === "file" ? {
			old: old.table,
			besides: versionOptions(file, run.settings, expected)
		} : void 0,
		errors: isIndivisible ? void 0 : errors,
		onPassedOver: isChanged ? (error) => error instanceof UnsupportedError && passOver(error.message) : void 0
	});
	if (oldFaults === "any" || !oldFaults?.(file.path)?.some(({ kind }) => kind === "unreadable")) return tables;
	return tables.catch((error) => {
		if (!(error instanceof BadFileError)) throw error;
		passOver(`It was already unreadable when the contract took it in. ${error.message}`);
		return [];
	});
}
function sincePredecessor(table, { expectation }, { contract }, declared, drifts = []) {
	const keyOf = ({ drift_status, column_name, aspect }) => `${drift_status} ${aspect} ${column_name}`;
	const said = new Set(declared.map(keyOf));
	return [...compare(expectation, table).filter((each) => !contract?.covers?.(each)), ...drifts].filter((each) => !said.has(keyOf(each)));
}
function oldPathsOf({ path }, { table: old, expectation }) {
	return (expectation.origin === "file" || expectation.movedFrom !== void 0) && old.path !== path ? [old.path] : void 0;
}
function oldFaultsOf(table, predecessor, { oldFaults }) {
	if (oldFaults) return oldFaults === "any" ? table.faults : oldFaults(table.path);
	return predecessor?.expectation.origin === "file" ? predecessor.table.faults : void 0;
}
const unread = ({ path }, error, dataset) => ({
	tables: [],
	pairs: NO_PAIRS,
	findings: [],
	errors: [fileError(path, error, dataset)]
});
const tryEvaluate = (job, run) => evaluate(job, run).catch((error) => unread(job.file, error, job.contract?.name));
// src/gate/engine/run-plan.ts
const MOST_WAITING = 500;
async function runPlan(plan, run, collect, { hasRules = false } = {}) {
	const { reader } = run;
	const work = async (file, stepAside) => {
		let job;
		let result;
		try {
			const planned = plan.jobFor(file);
			job = planned instanceof Promise ? await planned : planned;
			if (!job) return;
			if (job.contract?.declared.dataset.rules?.length && !job.deletion) await (await run.rules()).prepare();
			result = await evaluate(stepAside ? {
				...job,
				stepAside
			} : job, run);
		} catch (error) {
			job ??= { file };
			result = {
				...unread(file, error),
				isOutOfReach: !(error instanceof BadFileError)
			};
		}
		if (job.file !== file) reader.tableNames.set(file, reader.tableNames.get(job.file) ?? null);
		collect(result, job, file);
	};
	await (hasRules ? eachOverlapping(reader, plan.files, work) : reader.each(plan.files, work));
}
async function eachOverlapping(reader, files, work) {
	const unfinished = [];
	await reader.each(files, async (file) => {
		await new Promise((next, fail) => {
			const done = work(file, next);
			unfinished.push(done);
			done.then(next, fail);
		});
		if (unfinished.length >= MOST_WAITING) await Promise.all(unfinished.splice(0));
	});
	await Promise.all(unfinished);
}
// src/storage/local.ts
const BROKEN_LINK = "It is a symbolic link to something that does not exist. Remove the link, or point it at the data.";
const LOOP = "It is a symbolic link to a folder that holds it, which makes a loop. Remove the link, or exclude it.";
const NOT_A_FILE = "It is a pipe or a device, not a file. Save its content to a file first.";
const isAbsent = (error) => codeOf$1(error) === "ENOENT" || codeOf$1(error) === "ENOTDIR";
function inspect(location, fence) {
	try {
		return fence?.(realPathOf(location)) ?? (0, node_fs.statSync)(onDisk(location));
	} catch (error) {
		if (!isAbsent(error)) return diskError(error).message;
		return codeOf$1(error) === "ENOENT" && isLink(location) ? BROKEN_LINK : fence?.(location);
	}
}
function isLink(location) {
	return orElse(() => (0, node_fs.lstatSync)(onDisk(location)).isSymbolicLink(), false);
}
function isLoop(link) {
	const target = realPathOf(link);
	for (let folder = (0, node_path.dirname)(link);; folder = (0, node_path.dirname)(folder)) {
		if (isInside(realPathOf(folder), target)) return true;
		if (folder === (0, node_path.dirname)(folder)) return false;
	}
}
function list(folder, fence) {
	const listing = {
		files: [],
		folders: []
	};
	let names;
	try {
		names = (0, node_fs.readdirSync)(isGarbled(folder) ? onDisk(folder) : `${folder}/`, { withFileTypes: true });
		if (names.some(({ name }) => isGarbled(name))) learnNames(folder);
	} catch (error) {
		if (isAbsent(error)) return listing;
		throw diskError(error);
	}
	for (const item of names) {
		const location = `${folder}/${item.name}`;
		const found = item.isFile() || item.isDirectory() ? item : inspect(location, fence);
		if (typeof found === "string") listing.files.push({
			location,
			problem: found
		});
		else if (found?.isFile()) listing.files.push({ location });
		else if (!found?.isDirectory()) continue;
		else if (item.isSymbolicLink() && isLoop(location)) listing.files.push({
			location,
			problem: LOOP
		});
		else listing.folders.push(location);
	}
	return listing;
}
function stat(location, fence) {
	const found = inspect(location, fence);
	if (typeof found === "string") return {
		location,
		problem: found
	};
	if (!found || found.isDirectory()) return void 0;
	if (!found.isFile()) return {
		location,
		problem: NOT_A_FILE
	};
	return {
		location,
		size: found.size,
		version: versionOf(found),
		modified: found.mtimeMs
	};
}
function localStore(fence) {
	return {
		concurrency: 1,
		list: async (folder) => list(folder, fence),
		stat: async (location) => stat(location, fence),
		open({ location, version, problem }) {
			if (problem) throw new StorageError(problem);
			return new LocalSource(location, version, fence);
		},
		writer: async () => (await Promise.resolve().then(() => require("./local-writer.js")).then((n) => n.local_writer_exports)).localWriter
	};
}
// src/storage/index.ts
const BACKENDS = [
	{
		schemes: ["s3", "s3a"],
		load: () => Promise.resolve().then(() => require("./s3.js")).then((n) => n.s3_exports)
	},
	{
		schemes: ["gs"],
		load: () => Promise.resolve().then(() => require("./gcs.js"))
	},
	{
		schemes: [
			"az",
			"abfss",
			"abfs"
		],
		load: () => Promise.resolve().then(() => require("./azure.js"))
	},
	{
		schemes: ["hf"],
		load: () => Promise.resolve().then(() => require("./hf.js"))
	},
	{
		schemes: ["https", "http"],
		load: () => Promise.resolve().then(() => require("./http2.js"))
	}
];
const connected = new WeakMap();
async function storeFor(location, env, local = localStore()) {
	if (!isUri(location)) return local;
	const scheme = location.slice(0, location.indexOf(":")).toLowerCase();
	const backend = BACKENDS.find(({ schemes }) => schemes.includes(scheme));
	if (!backend) throw new UsageError(`${scheme}:// is not a place that driftgate reads. Use a local path, or ${BACKENDS.flatMap(({ schemes }) => schemes.map((name) => `${name}://`)).join(", ")}.`);
	return obtain(obtain(connected, env, () => new Map()), backend, async () => (await backend.load()).connect(env));
}
// src/storage/walk.ts
const MOST_SEPARATE_LISTINGS = 16;
var Folders = class {
	store;
	listings = new Map();
	constructor(store) {
		this.store = store;
	}
	list(folder, startsWith = "") {
		const key = startsWith !== "" && isUri(folder) && !this.listings.has(folder) ? `${folder}\0${startsWith}` : folder;
		return obtain(this.listings, key, () => this.store.list(folder, {
			deep: false,
			startsWith
		}));
	}
	async listBelow(folder, subfolders, startsWith) {
		if (!isUri(folder) || subfolders.filter((name) => !this.listings.has(name)).length <= MOST_SEPARATE_LISTINGS) return;
		const found = new Map();
		const listingOf = (location) => obtain(found, location, () => {
			if (parentOf(location).length > folder.length) listingOf(parentOf(location)).folders.push(location);
			return {
				files: [],
				folders: []
			};
		});
		const { files } = await this.store.list(folder, {
			deep: true,
			startsWith
		});
		for (const entry of files) listingOf(parentOf(entry.location)).files.push(entry);
		found.delete(folder);
		for (const [location, listing] of found) this.listings.set(location, Promise.resolve(listing));
	}
};
async function walk(folders, glob, visitor) {
	const visit = async (folder, depth, startsWith) => {
		try {
			const listing = await folders.list(folder, startsWith);
			if (await visitor.takes(folder, listing)) return;
			const start = `${folder}/${startsWith}`;
			const isWanted = (location, isFolder = false) => !visitor.skips(baseName(location), location, isFolder);
			for (const entry of listing.files) {
				const { location, problem } = entry;
				if (startsWith !== "" && !location.startsWith(start)) continue;
				if ((glob.matches(location) || problem && glob.mayMatchIn(location)) && isWanted(location)) visitor.file(entry);
			}
			const subfolders = listing.folders.filter((name) => name.startsWith(start) && glob.mayMatchIn(name) && isWanted(name, true));
			if (depth >= visitor.depth) {
				const mayLook = !isUri(folder) || subfolders.length <= MOST_SEPARATE_LISTINGS;
				for (const subfolder of subfolders) {
					const inside = mayLook && await folders.list(subfolder).catch(() => void 0);
					if (!inside || !await visitor.takes(subfolder, inside)) visitor.tooDeep(subfolder);
				}
				return;
			}
			await folders.listBelow(folder, subfolders, startsWith);
			await Promise.all(subfolders.map((subfolder) => visit(subfolder, depth + 1, "")));
		} catch (error) {
			visitor.failed(folder, error);
		}
	};
	await visit(glob.root, 0, glob.startsWith);
}
// src/gate/discover/intake-folders.ts
const AUDIT_FOLDER = ".driftgate";
const INTAKE_MARKER = ".driftgate-intake";
async function isIntakeFolder(folders, folder, listing) {
	const [audit, marker] = [`${folder}/${AUDIT_FOLDER}`, `${folder}/${INTAKE_MARKER}`];
	if (listing.folders.includes(audit) && (await folders.list(audit)).folders.includes(`${audit}/records`)) return true;
	return listing.files.some(({ location }) => location === marker);
}
// src/gate/discover/find.ts
const holdsParquet = (glob, folder) => [
	"",
	"/part.parquet",
	"/data/part.parquet"
].some((rest) => glob.matches(folder + rest));
var Finder = class Finder {
	folder;
	env;
	local;
	folders = new Map();
	constructor(folder, env, local = localStore()) {
		this.folder = folder;
		this.env = env;
		this.local = local;
	}
	over(local) {
		return new Finder(this.folder, this.env, local);
	}
	async foldersAt(location) {
		const store = await storeFor(location, this.env, this.local);
		return obtain(this.folders, store, () => new Folders(store));
	}
	async find(texts, search = {}) {
		const found = {
			files: [],
			matches: [],
			errors: [],
			excluded: [],
			tooDeep: []
		};
		const patterns = texts.map((text) => parsePattern(text, this.folder));
		for (const pattern of patterns.filter(({ excludes }) => !excludes)) {
			const failures = found.errors.length;
			const files = await this.match(pattern, search, found).catch((error) => {
				found.errors.push(fileError(withoutCredentials(pattern.text), error));
				return [];
			});
			if (!(!search.strict && texts.length > 1 && files.length === 1 && isNoDataByName(files[0]?.path ?? "")) && (files.length > 0 || found.errors.length === failures)) found.matches.push({
				pattern,
				files
			});
		}
		if (patterns.length === 1 && !patterns[0]?.table) found.files = found.matches[0]?.files ?? [];
		else combine(patterns, found);
		return found;
	}
	async match(pattern, search, found) {
		const folders = await this.foldersAt(pattern.literal);
		const { store } = folders;
		const documents = search.strict ? "report" : pattern.hasEnding ? "asked" : "detect";
		const fileAt = (entry, root, mustBeData) => {
			return {
				path: pathFrom(this.folder, entry.location),
				entry,
				store,
				mustBeData,
				root,
				documents
			};
		};
		let { glob } = pattern;
		if (isWeb(pattern.literal)) return [fileAt({ location: pattern.literal }, "", true)];
		if (glob.root !== pattern.literal && !isUri(pattern.literal) && await isThere(folders, pattern.literal)) glob = new Glob(escapeGlob(pattern.literal));
		const entry = glob.isLiteral || !isUri(glob.root) ? await store.stat(glob.root || "/") : void 0;
		if (entry?.problem && !glob.isLiteral) throw new StorageError(entry.problem);
		if (entry && glob.matches(glob.root)) return [fileAt(entry, pathFrom(this.folder, parentOf(glob.root)), true)];
		const root = pathFrom(this.folder, glob.root);
		const files = [];
		const spellsEnding = !glob.isLiteral && pattern.hasEnding;
		const claims = (name) => formatByName(name) ?? documentFormat(name) ? search.strict === true && spellsEnding : spellsEnding || isPartFile(name);
		const mayHoldData = search.strict ? mayBeData : isWorthALook;
		await walk(folders, glob, {
			depth: (glob.isLiteral ? search.depth : void 0) ?? Number.POSITIVE_INFINITY,
			skips: (name, location, isFolder) => search.known?.has(location) || isNeverData(name) || search.wants?.(location, isFolder) === false,
			async takes(folder, listing) {
				if (folder !== glob.root && await isIntakeFolder(folders, folder, listing)) return true;
				const format = await tableFormatOf(folders, folder, listing);
				if (format && holdsParquet(glob, folder)) files.push({
					...fileAt({ location: folder }, root, true),
					tableFolder: { format }
				});
				return format !== void 0 || search.avoids?.(folder, listing) === true;
			},
			file(each) {
				const mustBeData = claims(each.location);
				if (mustBeData || mayHoldData(each.location)) files.push(fileAt(each, root, mustBeData));
			},
			tooDeep: (folder) => found.tooDeep.push(pathFrom(this.folder, folder)),
			failed: (folder, error) => found.errors.push(fileError(pathFrom(this.folder, folder) || ".", error))
		});
		return files.length === 0 && glob.isLiteral ? this.tableAtVersion(folders, glob.root, search) : files;
	}
	async tableAtVersion(folders, location, search) {
		const [, folder, version] = /^(.*[^/])\/?@([^/@]+)$/s.exec(location) ?? [];
		if (!folder || !version) return [];
		const [table] = (await this.find([escapeGlob(folder)], {
			...search,
			depth: 0
		})).files;
		if (table?.entry.location !== folder || !table.tableFolder) return [];
		return [{
			...table,
			store: folders.store,
			path: `${table.path}@${version}`,
			tableFolder: {
				...table.tableFolder,
				version
			}
		}];
	}
};
const isNoDataByName = (path) => !formatByName(path) && (isNeverData(baseName(path)) || !mayBeData(path));
async function isThere(folders, location) {
	const entry = await folders.store.stat(location);
	if (entry) return !entry.problem;
	const { files, folders: subfolders } = await folders.list(location);
	return files.length + subfolders.length > 0;
}
async function tableFormatOf(folders, folder, listing) {
	for (const format of TABLE_FORMATS) {
		const { marker, proof } = format;
		if (!listing.folders.includes(`${folder}/${marker}`)) continue;
		if (!proof || (await folders.list(`${folder}/${marker}`)).files.some(({ location }) => proof.test(location))) return format;
	}
}
function combine(patterns, found) {
	const position = new Map(patterns.map((pattern, index) => [pattern, index]));
	const exclusions = patterns.filter(({ excludes }) => excludes);
	const byPlace = new Map();
	const placeOf = (file) => file.tableFolder ? file.path : file.entry.location;
	for (const { pattern, files } of found.matches) for (const file of files) {
		const known = obtain(byPlace, placeOf(file), () => ({
			file,
			by: []
		}));
		if (file.mustBeData) known.file = {
			...known.file,
			mustBeData: true
		};
		known.by.push(pattern);
	}
	for (const known of byPlace.values()) {
		const { file, by } = known;
		by.push(...exclusions.filter(({ glob }) => isExcludedBy(glob, file.entry.location)));
		by.sort((a, b) => (position.get(a) ?? 0) - (position.get(b) ?? 0));
		known.isKept = keepsFile(by);
		known.file = {
			...file,
			...tablesAskedBy(by)
		};
		if (known.isKept) found.files.push(known.file);
		else found.excluded.push(file.entry.location);
	}
	for (const match of found.matches) match.files = match.files.flatMap((file) => {
		const known = byPlace.get(placeOf(file));
		return known?.isKept ? [known.file] : [];
	});
}
// src/support/pool.ts
async function mapPooled(items, width, work) {
	const results = [];
	let next = 0;
	const worker = async () => {
		try {
			while (next < items.length) {
				const index = next++;
				results[index] = await work(items[index], index);
			}
		} catch (error) {
			next = items.length;
			throw error;
		}
	};
	const workers = await Promise.allSettled(Array.from({ length: Math.min(width, items.length) }, worker));
	for (const worker of workers) if (worker.status === "rejected") throw worker.reason;
	return results;
}
// src/gate/discover/unmatched.ts
function whyNothing({ text, literal, table, glob }, hadFiles) {
	if (table && hadFiles) return "No sheet or table has this name. Run `driftgate schema FILE` to list them.";
	if (/\{.*,.*\}/.test(text)) return "The pattern matches no data file. Braces are not wildcards: write one pattern for each choice.";
	if (isUri(literal) && !isWeb(literal)) {
		if (glob.isLiteral && !hadFiles && formatByName(text)) return "There is no such object (404). Check its path, including letter case.";
		return "There is no data file under this prefix or pattern. Check it, and that the data has been written.";
	}
	if (glob.isLiteral) return "There is no data file here. Check the path, and that the files are checked out or downloaded.";
	return "The pattern matches no data file. Check it, and that the files are checked out or downloaded.";
}
function unmatched(found, tablesIn) {
	return found.matches.filter(({ pattern: { table }, files }) => files.every((file) => tablesIn(file)?.every((name) => table && (name === void 0 || !table.test(name))) ?? false)).map(({ pattern, files }) => ({
		file: withoutCredentials(pattern.text),
		reason: whyNothing(pattern, files.length > 0)
	}));
}
// src/gate/engine/document-paths.ts
function expectedIn({ namesTable }, options) {
	if (!namesTable) return options.expectedIn;
	return (table) => options.expectedIn?.(table) ?? (namesTable(table) ? options.expected ?? [] : void 0);
}
function requireRecordsInPlace(file, scans, { expected }) {
	const { table, format = "" } = scans[0]?.schema ?? {};
	if (!/^(jsonl?|yaml)$/.test(format)) return;
	if (file.needsTable && table === void 0) throw new BadFileError("Its records are at the top, not at the path after \"#\". Move them back, or remove the path.");
	if (expected !== void 0 && (file.documents ?? "report") === "report" && !file.needsTable && table !== void 0 && !file.namesTable?.(table)) throw new BadFileError(`Its records are inside "${table}", not at the top. Move them back, or end the dataset's pattern with #${table}.`);
}
// src/gate/engine/kept-databases.ts
const MOST_IDLE = 2;
var KeptDatabases = class {
	idle = [];
	async take(entry, open) {
		const at = this.idle.findIndex((each) => each.entry === entry);
		const database = (at < 0 ? void 0 : this.idle.splice(at, 1)[0]?.database) ?? await open();
		const close = async () => {
			this.idle.push({
				entry,
				database
			});
			await this.close(MOST_IDLE);
		};
		return {
			...database,
			close
		};
	}
	async close(kept = 0) {
		const closed = this.idle.splice(0, Math.max(0, this.idle.length - kept));
		await Promise.all(closed.map(({ database }) => database.close()));
	}
};
function keepingDownload(open) {
	async function download() {
		const { format, source } = await open();
		const parts = [];
		let bytes = 0;
		try {
			for await (const chunk of source.chunks()) {
				bytes += chunk.length;
				if (bytes > 33554432) return void 0;
				parts.push(Buffer.from(chunk));
			}
		} finally {
			source.close();
		}
		const whole = Buffer.concat(parts.splice(0));
		return () => ({
			format,
			source: memorySource(source.name, whole)
		});
	}
	let kept;
	return async () => {
		kept ??= download();
		return (await kept)?.() ?? open();
	};
}
// src/gate/engine/open.ts
function open({ store, entry }, opened) {
	if (entry.problem) throw new StorageError(entry.problem);
	const source = store.open(entry);
	opened.push(source);
	return source;
}
async function sizeOf({ store, entry }) {
	if (entry.size !== void 0) return entry.size;
	const source = store.open(entry);
	return source.size().finally(() => source.close());
}
function openFolder({ store, entry: { location }, path }, opened) {
	const listed = new Map();
	return {
		name: path,
		async list(subfolder) {
			const { files } = await store.list(`${location}/${subfolder}`, { deep: false });
			for (const entry of files) listed.set(entry.location, entry);
			return files.map((entry) => baseName(entry.location));
		},
		open: (name) => open({
			store,
			entry: listed.get(`${location}/${name}`) ?? { location: `${location}/${name}` }
		}, opened)
	};
}
// src/formats/text/csv/likeness.ts
const SAMPLE = {
	bytes: 524288,
	lines: 64,
	mostMissing: 8
};
async function startAlike(old, now) {
	const [before, after] = [asBuffer(await old.read(0, 2 * SAMPLE.bytes)), asBuffer(await now.read(0, SAMPLE.bytes))];
	let [missing, from] = [0, 0];
	for (let at = 0; at < after.length && missing <= SAMPLE.mostMissing; at += SAMPLE.bytes / SAMPLE.lines) {
		const start = after.indexOf("\n", at);
		const end = after.indexOf("\n", start + 1);
		const found = start < 0 || end < 0 ? -1 : before.indexOf(after.subarray(start, end + 1), from);
		if (found < 0) missing++;
		else from = found;
	}
	return missing <= SAMPLE.mostMissing;
}
// src/gate/engine/abridged-reads.ts
async function withSources(files, use) {
	const opened = [];
	try {
		return await use(...files.map((file) => open(file, opened)));
	} catch (error) {
		if (error instanceof GateError) return void 0;
		throw error;
	} finally {
		for (const source of opened) source.close();
	}
}
async function hashAll(file, options, { records }) {
	const [whole] = await withSources([file], async (source) => (await CSV.load()).read(source, options)) ?? [];
	if (records && whole?.records) Object.assign(records, whole.records, { abridged: void 0 });
}
var AbridgedReads = class {
	copies = new WeakMap();
	async start(old, now, options) {
		if (isUri(old.entry.location) || formatByName(old.entry.location) !== CSV) return false;
		const reads = await withSources([old, now], async (before, after) => {
			if (!await startAlike(before, after)) return void 0;
			return (await Promise.resolve().then(() => require("./abridge.js"))).abridge(before, after, options);
		});
		for (const [nth, read] of reads?.entries() ?? []) {
			const [file, other] = nth === 0 ? [old, now] : [now, old];
			this.copies.set(file.entry, {
				file,
				read,
				other: other.entry
			});
		}
		return reads !== void 0;
	}
	async take(entry, options) {
		const copy = this.copies.get(entry);
		if (!copy) return void 0;
		this.copies.delete(entry);
		const scan = options.hasOtherVersion ? await copy.read(options) : void 0;
		const other = this.copies.get(copy.other);
		if (scan && other) other.hashOther = hashAll.bind(null, copy.file, options, scan);
		if (scan) return scan;
		this.copies.delete(copy.other);
		await copy.hashOther?.();
	}
};
// src/gate/engine/read-ahead.ts
const LEAST_BYTES = {
	abridged: 8388608,
	thread: 25165824
};
const shapeOf = (columns = []) => columns.map(({ name, type, fields }) => [
	name,
	type,
	shapeOf(fields)
]);
const isPlain = ({ schema, faults, leftOut }) => !schema.warnings?.length && !faults && !leftOut;
const hintsIn = ({ schema, layout }) => [shapeOf(schema.columns), {
	...layout,
	columns: null,
	examples: null
}];
var ReadsAhead = class {
	started = new WeakMap();
	abridged = new AbridgedReads();
	async start(old, file, options) {
		const { store, entry } = file;
		const format = formatByName(entry.location);
		if (!options.profile || !format || format.magic || documentFormat(entry.location) || entry.problem) return;
		const source = store.open(entry);
		const size = source.descriptor ? await source.size().catch(() => 0) : 0;
		source.close();
		if (format === CSV && size >= LEAST_BYTES.abridged && await this.abridged.start(old, file, options)) return;
		if (size < LEAST_BYTES.thread) return;
		const path = (0, node_path.join)(__dirname, "../read-worker.js");
		if (!(0, node_fs.existsSync)(path) || (await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("node:os"), 1))).availableParallelism() < 2) return;
		const { Worker } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("node:worker_threads"), 1));
		const worker = new Worker(path, {
			workerData: {
				entry: {
					...entry,
					location: source.name
				},
				options
			},
			execArgv: [],
			env: {},
			stdout: true,
			stderr: true
		});
		worker.on("error", () => {});
		const scans = new Promise((resolve) => worker.once("message", resolve).once("exit", () => resolve([])));
		worker.unref();
		this.started.set(entry, {
			worker,
			options,
			scans
		});
	}
	async take({ entry }, options, hints) {
		const scan = await this.abridged.take(entry, options);
		return scan ? [scan] : hints && this.fromThread(entry, hints);
	}
	async fromThread(entry, hints) {
		const reading = this.started.get(entry);
		if (!reading) return void 0;
		this.started.delete(entry);
		const { worker, options, scans } = reading;
		if (!isPlain(hints.old) || !(0, node_util.isDeepStrictEqual)(hints.besides, options)) return void worker.terminate();
		worker.ref();
		const [scan] = await scans;
		return scan && isPlain(scan) && (0, node_util.isDeepStrictEqual)(hintsIn(hints.old), hintsIn(scan)) ? [scan] : void 0;
	}
};
// src/gate/engine/read.ts
const LFS_CONCURRENCY = 16;
const NO_TABLE = [void 0];
var TableReader = class {
	options;
	context;
	bytesFetched = 0;
	tableNames = new WeakMap();
	databases = new KeptDatabases();
	pointers = new Set();
	memory;
	ahead = new ReadsAhead();
	constructor(options, context) {
		this.options = options;
		this.context = context;
	}
	tables(file, options, handling = {}) {
		return this.memory ? this.recall(this.memory, file, options, handling) : this.read(file, options, handling);
	}
	remember() {
		this.memory ??= new Map();
	}
	async recall(memory, file, options, handling) {
		const known = obtain(memory, file.store, () => new Map());
		const key = JSON.stringify([
			file.entry.location,
			file.path,
			file.tableKey,
			TEXT_SETTINGS.map((pin) => options[pin])
		]);
		const before = handling.errors?.length;
		const tables = known.get(key) ?? await this.read(file, options, handling);
		if (tables.length === 0 || handling.errors?.length !== before) return tables;
		known.set(key, tables);
		this.tableNames.set(file, tables.map(({ schema }) => schema.table));
		return tables;
	}
	async read(file, options, { strict = false, errors, onPassedOver, hints }) {
		const opened = [];
		this.tableNames.set(file, null);
		try {
			const { tableFolder, path } = file;
			const format = formatByName(file.entry.location);
			const mayHaveTables = !format || format.hasTables || !format.magic && documentFormat(file.entry.location);
			if (!tableFolder && mayHaveTables) return await this.sheets(file, options, opened, errors);
			const scans = tableFolder ? [await this.folder(file, tableFolder, options, opened)] : await this.ahead.take(file, options, hints) ?? await readScans(open(file, opened), options, this.access(file, opened));
			this.tableNames.set(file, NO_TABLE);
			return scans.map((scan) => this.withRows({
				path,
				...scan
			}, file, options));
		} catch (error) {
			const isUnsupported = error instanceof UnsupportedError;
			if (!(error instanceof NotDataError) || file.mustBeData || isUnsupported && strict && !(error instanceof MaybeDataError)) throw error;
			const isWorthANote = isUnsupported || strict && /\d|\.json$/i.test(baseName(file.path));
			if (onPassedOver) onPassedOver(error);
			else if (isWorthANote) this.context.log("note", `Passed over ${file.path}. ${error.message}`);
			this.tableNames.set(file, []);
			return [];
		} finally {
			this.release(opened);
		}
	}
	withRows(table, file, options) {
		if (table.profile) table.openRows = () => this.rows(file, table.schema, {
			...options,
			profile: void 0
		});
		return table;
	}
	async folder(file, tableFolder, options, opened) {
		const schema = await (await tableFolder.format.load()).read(openFolder(file, opened), tableFolder.version);
		if (!options.profile) return { schema };
		const { profileTable } = await Promise.resolve().then(() => require("./table4.js"));
		return {
			schema,
			profile: await profileTable(() => this.liveFiles(file, tableFolder), schema, options, opened.every(({ bytesFetched }) => bytesFetched === 0))
		};
	}
	async sheets(file, options, opened, errors) {
		const { path } = file;
		const names = [];
		const others = [];
		const all = new Set();
		const onBadTable = errors && ((name, error) => {
			names.push(name);
			errors.push(fileError(`${path}#${name}`, error));
		});
		const wantsTable = (name) => {
			const isWanted = file.wantsTable?.(name) ?? true;
			all.add(name);
			if (!isWanted) others.push(name);
			return isWanted;
		};
		const hints = {
			wantsTable,
			onBadTable,
			...options,
			expectedIn: expectedIn(file, options)
		};
		const scans = await readScans(open(file, opened), hints, this.access(file, opened, options.profile !== void 0));
		requireRecordsInPlace(file, scans, options);
		for (const { schema } of scans) names.push(schema.table);
		if (file.needsTable && names.length === 0) throw lacksTable(others);
		this.tableNames.set(file, names);
		return scans.map((scan) => {
			const { table, format } = scan.schema;
			const named = {
				path: table === void 0 ? path : `${path}#${table}`,
				...scan
			};
			return this.withRows(format === "xlsx" ? {
				...named,
				sheets: [...all]
			} : named, file, hints);
		});
	}
	async each(files, work) {
		let done = 0;
		const step = async (file) => {
			await work(file);
			this.context.progress?.(++done, files.length);
		};
		for (const [{ concurrency }, alike] of groupBy(files, (file) => file.store)) {
			let next = 0;
			while (concurrency === 1 && next < alike.length && this.pointers.size === 0) await step(alike[next++]);
			await mapPooled(alike.slice(next), concurrency === 1 ? LFS_CONCURRENCY : concurrency, step);
		}
	}
	wasPassedOver(file) {
		return this.tableNames.get(file)?.length === 0;
	}
	unmatched(found, unread = "data") {
		return unmatched(found, (file) => {
			const names = this.tableNames.get(file);
			return names === void 0 && unread === "absent" ? [] : names ?? null;
		});
	}
	async detected(file) {
		const opened = [];
		try {
			const { format, source } = await detect(open(file, opened), this.access(file, opened));
			const close = () => {
				source.close();
				this.release(opened);
			};
			return {
				format,
				source: wrapSource(source, {
					close,
					bytesFetched: 0
				})
			};
		} catch (error) {
			this.release(opened);
			throw error;
		}
	}
	async rows(file, schema, options) {
		const { folderRows, tableRows } = await Promise.resolve().then(() => require("./batch.js")).then((n) => n.table_rows_exports);
		const { tableFolder } = file;
		if (tableFolder) return folderRows(() => this.liveFiles(file, tableFolder), schema);
		const open = () => this.detected(file);
		return tableRows((isUri(file.entry.location) || this.pointers.has(file.entry)) && schema.format !== "parquet" && (file.entry.size ?? 0) <= 33554432 ? keepingDownload(open) : open, schema, options, this.access(file, [], true));
	}
	async liveFiles(file, { format, version }) {
		const folder = openFolder(file, []);
		const counted = (path) => {
			const source = folder.open(path);
			const close = source.close.bind(source);
			return Object.assign(source, { close: () => {
				close();
				this.bytesFetched += source.bytesFetched;
			} });
		};
		return (await format.load()).liveFiles({
			...folder,
			open: counted
		}, version);
	}
	access({ mustBeData, documents, path, root, entry }, opened, readsRows = false) {
		const openDuckdb = async (source) => (await Promise.resolve().then(() => require("./open-database.js"))).openDatabase(source, this.options.rules, this.context);
		return {
			mustBeData,
			documents,
			path,
			root,
			openDuckdb: readsRows ? (source) => this.databases.take(entry, () => openDuckdb(source)) : openDuckdb,
			resolvePointer: async (pointer) => {
				this.pointers.add(entry);
				const bytes = Buffer.from(pointer);
				const { resolvePointer } = await Promise.resolve().then(() => require("./lfs.js"));
				const source = await resolvePointer(bytes, entry.location, {
					env: this.context.env,
					token: this.options.token
				});
				opened.push(source);
				return source;
			}
		};
	}
	release(opened) {
		for (const source of opened.splice(0)) {
			source.close();
			this.bytesFetched += source.bytesFetched;
		}
	}
};
function lacksTable(others) {
	return new BadFileError(`The sheet or table named after "#" is missing or empty.${others.length > 0 ? ` Its others are: ${someOf(others, 20)}.` : ""} Restore it, correct the name, or exclude the file.`);
}
// src/gate/engine/run.ts
var Run = class {
	settings;
	context;
	reader;
	ruleRunner;
	constructor(settings, context) {
		this.settings = settings;
		this.context = context;
		this.reader = new TableReader(settings, context);
	}
	rules() {
		this.ruleRunner ??= Promise.resolve().then(() => require("./run-rules.js")).then(({ createRuleRunner }) => createRuleRunner(this.settings.rules, this.context));
		return this.ruleRunner;
	}
	async close() {
		await (await this.ruleRunner?.catch(() => void 0))?.close();
		this.ruleRunner = void 0;
		await this.reader.databases.close();
	}
};
// src/commands/row-options.ts
function rowOptionsOf({ key, tolerance }) {
	if (tolerance === void 0) return { key };
	const [, figure = "", percent] = /^([\d.]+(?:e-?\d+)?) ?(%)?$/i.exec(tolerance.trim()) ?? [];
	const amount = Number(figure || NaN);
	if (!Number.isFinite(amount)) throw new UsageError(`tolerance must be a number such as 0.005, or a share such as 0.1%; not "${tolerance}".`);
	return {
		key,
		tolerance: {
			absolute: percent ? 0 : amount,
			relative: percent ? amount / 100 : 0
		}
	};
}
function refuseChangedRows({ sample, values, headerOnly }) {
	const conflict = sample === false ? "sample: false" : values === "off" ? "values: off" : headerOnly && "header-only";
	if (conflict) throw new UsageError(`changed-rows writes values, which ${conflict} rules out. Leave one of them out.`);
}
async function withRowOutput(options, { cwd }, compare) {
	const { changedRows: path, key } = options;
	if (path !== void 0) refuseChangedRows(options);
	const changedRows = path === void 0 ? void 0 : new (await (Promise.resolve().then(() => require("./changed-rows.js")))).ChangedRowsFile();
	const lacking = [];
	try {
		const report = await compare(changedRows ? {
			...options,
			values: "all"
		} : options, {
			changedRows,
			onKey: (columns) => lacking.push(columns)
		});
		if (lacking[0] && lacking.every(Boolean)) {
			const columns = someOf(lacking[0].map((name) => `"${name}"`), 20);
			throw new UsageError(`key: "${key.join(",")}" is not among the columns of both versions, which are ${columns}.`);
		}
		const unread = report.changes?.find(({ inexact }) => inexact);
		if (changedRows && unread) throw new GateError(`The rows of ${unread.file} cannot be read, so changed-rows would lack them. Leave that file out.`);
		if (report.errors.length === 0) changedRows?.save((0, node_path.resolve)(cwd, path ?? ""));
		return report;
	} finally {
		changedRows?.close();
	}
}
// src/commands/settings.ts
function pairsIn(lines) {
	const text = lines.join("\n");
	if (!text.startsWith("{")) return text.split(/[\n,]/).filter((pair) => pair.trim() !== "").map((pair) => {
		const [key = "", level] = pair.split(/[=:]/).map((part) => part.trim());
		return [key, level];
	});
	try {
		return Object.entries(JSON.parse(text));
	} catch {
		throw new UsageError("severity is not valid JSON. Write it as {\"FORMAT_CHANGED\": \"breaking\"}, or FORMAT_CHANGED=breaking.");
	}
}
function levelsOf(lines) {
	const levels = pairsIn(lines).map(([key, given]) => {
		const problem = whyNoFinding(key);
		if (problem) throw new UsageError(`severity: "${key}" ${problem}`);
		const level = LEVELS.find((each) => each === given);
		if (!level) throw new UsageError(`severity: give ${key} one of ${LEVELS.join(", ")}, as in ${key}=warning.`);
		return [key, level];
	});
	return Object.fromEntries(levels);
}
function settingsOf(options) {
	const { ignoreCase, failOnNewColumns, widening = "none", failOnExisting, token } = options;
	return {
		policy: {
			ignoreCase,
			widening,
			newColumns: failOnNewColumns ? "fail" : "allow",
			severity: levelsOf(options.severity)
		},
		text: textSettingsOf(options),
		failOnExisting,
		values: options.values,
		rowOptions: rowOptionsOf(options),
		impact: options.impact,
		consumers: options.consumers === "auto" ? void 0 : options.consumers,
		rules: options,
		token
	};
}
async function withRun(options, context, work, { writesWaivers, ...more } = {}) {
	const settings = {
		...settingsOf(options),
		writesWaivers
	};
	const run = new Run({
		...settings,
		rowOptions: {
			...settings.rowOptions,
			...more
		}
	}, context);
	try {
		return await work(run);
	} finally {
		await run.close();
	}
}
// src/gate/routes/peers.ts
function nameFor(files) {
	const [root = "", ...others] = new Set(files.map((file) => file.root));
	return others.length === 0 && baseName(root).replace(/^\.*$/, "") || "files";
}
async function compareWithEachOther(patterns, builder, run, { shard, depth, firstTableOnly }) {
	const { cwd, env, log } = run.context;
	const found = await new Finder(locate(cwd), env).find(patterns, { depth });
	if (found.tooDeep.length > 0) {
		const fix = depth === 0 ? "Add --recursive" : "Raise --max-depth";
		const folders = someOf(found.tooDeep.sort(naturalOrder), 3);
		log("note", `Left out ${count(found.tooDeep.length, "folder")} below depth ${depth}: ${folders}. ${fix} to look there.`);
	}
	const formats = new Set(found.files.flatMap(({ path }) => documentFormat(path) ?? formatByName(path) ?? []));
	const jobFor = (file) => ({
		file: formats.size > 1 ? {
			...file,
			documents: void 0
		} : file,
		isStrict: true,
		skipsSpellings: true
	});
	const { ignoreCase } = run.settings.policy;
	const dataset = nameFor(found.files);
	builder.addDataset({
		name: dataset,
		version: null,
		ignoreCase,
		mustAgree: true
	});
	await runPlan({
		files: shard?.draw(found.files) ?? found.files,
		jobFor
	}, run, (evaluation, { file }) => {
		if (firstTableOnly) {
			const [first] = evaluation.tables;
			evaluation.findings = evaluation.findings.filter(({ path }) => path === first?.path);
			evaluation.tables = first ? [{
				...first,
				path: file.path
			}] : [];
		}
		builder.add(dataset, evaluation);
	});
	for (const error of found.errors) builder.errors.push({
		...error,
		dataset
	});
	for (const error of run.reader.unmatched(found, "absent")) builder.wholeRun.errors.push({
		...error,
		dataset
	});
}
// src/output/render/markdown-document.ts
var MarkdownDocument = class {
	bytesLeft;
	blocks = [];
	constructor(bytesLeft) {
		this.bytesLeft = bytesLeft;
	}
	add(block) {
		const size = Buffer.byteLength(block) + 2;
		if (size > this.bytesLeft) return false;
		this.bytesLeft -= size;
		this.blocks.push(block);
		return true;
	}
	reserve(block) {
		const kept = block !== void 0 && this.add(block) ? this.blocks.splice(-1) : [];
		return () => this.blocks.push(...kept);
	}
	list(head, items, most, noun, render) {
		if (items.length === 0) return;
		let bytesLeft = this.bytesLeft / 2 - Buffer.byteLength(head);
		const lines = [];
		for (const line of items.slice(0, most).map(render)) {
			bytesLeft -= Buffer.byteLength(line) + 1;
			if (bytesLeft < 0) break;
			lines.push(line);
		}
		if (lines.length > 0) this.add([head, ...lines].join("\n").trim());
		if (lines.length < items.length) this.leftOut(items.length - lines.length, noun);
	}
	folded(title, fill) {
		const start = this.blocks.length;
		fill();
		if (this.blocks.length === start) return;
		this.blocks.splice(start, 0, `<details><summary>${title}</summary>`);
		this.blocks.push("</details>");
	}
	leftOut(n, noun) {
		this.blocks.push(moreInJson(n, noun));
	}
};
const tableRow = (cells) => `| ${cells.join(" | ")} |`;
const tableHead = (cells) => `${tableRow(cells)}\n${tableRow(cells.map(() => "---"))}`;
// src/output/render/variants.ts
var variants_exports = require_rolldown_runtime.__exportAll({
	VARIANT_TABLES: () => VARIANT_TABLES,
	renderVariantNotes: () => renderVariantNotes
});
const NO_GRID = {
	variants: [],
	columns: []
};
const files = (n) => `${n} ${n === 1 ? "file" : "files"}`;
const variantHeaders = ({ variants }) => variants.map((variant, at) => `variant_${at + 1} (${files(variant.files.length)})`);
function tableOf({ datasets }) {
	const grid = datasets[0]?.grid ?? NO_GRID;
	return {
		header: [
			"status",
			"column",
			...variantHeaders(grid)
		],
		rows: grid.columns.map((column) => [
			statusOf(column),
			column.name,
			...grid.variants.map((_, at) => typeIn(column, at))
		])
	};
}
function lines(report, cell) {
	const { header, rows } = tableOf(report);
	return rows.length === 0 ? [] : [header, ...rows.map((row) => row.map((text) => cell(text ?? "")))];
}
const joined = (rows) => rows.map((row) => `${row}\n`).join("");
const tsvCell = (text) => visible$1(text).replace(/^(?=[="]|[-+@].*[(|!+=])/, "'");
function csvCell(text) {
	const safe = text.replace(/^(?=\s*[-=+@]|[\t\r])/, "'").replace(/[^\P{Cc}\t\r\n]/gu, visible$1);
	return /[",\r\n]/.test(safe) ? `"${safe.replaceAll("\"", "\"\"")}"` : safe;
}
const VARIANT_TABLES = {
	tsv: (report) => joined(lines(report, tsvCell).map((row) => row.join("	"))),
	csv: (report) => joined(lines(report, csvCell).map((row) => row.join(","))),
	json(report) {
		const { header, rows } = tableOf(report);
		return jsonDocument(rows.map((row) => Object.fromEntries(header.map((key, at) => [key, row[at]]))));
	},
	markdown(report) {
		const { header, rows } = tableOf(report);
		const body = rows.map(([status, name, ...types]) => tableRow([
			status ?? "",
			code(name ?? "", Number.POSITIVE_INFINITY),
			...types.map((type) => type ?? "")
		]));
		return joined(rows.length === 0 ? [] : [tableHead(header), ...body]);
	},
	text(report, paint) {
		const styleOf = (line, at) => at === 0 ? "bold" : line.startsWith("consistent") ? "dim" : "red";
		return joined(aligned(lines(report, visible$1)).map((line, at) => paint(styleOf(line, at), line)));
	}
};
function renderVariantNotes({ datasets, skipped = [] }) {
	const { variants, columns } = datasets[0]?.grid ?? NO_GRID;
	const drifting = columns.filter((column) => "types" in column).map(({ name }) => name);
	return joined([
		...variants.flatMap(({ files: own }, at) => [`variant ${at + 1}: ${own.length} file(s)`, ...own.map((file) => `  ${file}`)]),
		...skipped.map(({ file, reason }) => `skipped ${file}: ${reason}`),
		...drifting.length > 0 ? [`drifting columns: ${drifting.join(", ")}`] : []
	].map(visible$1));
}
// src/commands/scan.ts
var scan_exports = require_rolldown_runtime.__exportAll({ scan: () => scan });
const RECURSIVE_DEPTH = 8;
async function scan(options, context) {
	const { files, maxDepth, recursive, firstTableOnly, skipUnreadable } = options;
	if (files.length === 0) throw new UsageError("scan needs files or folders to compare: `driftgate scan data/`.");
	const builder = await withRun(options, context, async (run) => {
		const builder = new ReportBuilder({ kind: "each-other" }, { severity: run.settings.policy.severity });
		await compareWithEachOther(files, builder, run, {
			depth: maxDepth ?? (recursive ? RECURSIVE_DEPTH : 0),
			firstTableOnly
		});
		builder.bytesRead = run.reader.bytesFetched;
		return builder;
	});
	const report = builder.report();
	const leftOut = noteOfLeftOut(report);
	if (leftOut) context.log("note", leftOut);
	if (!skipUnreadable || builder.errors.length === 0 || !report.datasets[0]?.files) return report;
	const unreadable = new Set(builder.errors.splice(0).map(({ file }) => file));
	return reportOf({
		...builder.report(),
		skipped: report.errors.filter(({ file }) => unreadable.has(file))
	});
}
exports.AUDIT_FOLDER = AUDIT_FOLDER;
exports.BadFileError = BadFileError;
exports.CHANGES_TITLE = CHANGES_TITLE;
exports.CHECKS = CHECKS;
exports.COLUMN_CONSTRAINTS = COLUMN_CONSTRAINTS;
exports.COMMANDS = COMMANDS;
exports.CONSTRAINTS = CONSTRAINTS;
exports.DATED = DATED;
exports.DATE_CELLS = DATE_CELLS;
exports.DECIMAL_COMMA = DECIMAL_COMMA;
exports.DECIMAL_POINT = DECIMAL_POINT;
exports.DEFAULT_NULL_VALUES = DEFAULT_NULL_VALUES;
exports.DOCUMENTS = DOCUMENTS$1;
exports.DRY_RUN = DRY_RUN;
exports.Finder = Finder;
exports.GateError = GateError;
exports.Glob = Glob;
exports.HEADER_RANGE = HEADER_RANGE;
exports.HEAD_BYTES = HEAD_BYTES;
exports.IF_GONE = IF_GONE;
exports.IF_MEANT = IF_MEANT$1;
exports.INT96 = INT96;
exports.INTAKE_MARKER = INTAKE_MARKER;
exports.Kind = Kind;
exports.LEVELS = LEVELS;
exports.LIMITS = LIMITS;
exports.LimitError = LimitError;
exports.LocalSource = LocalSource;
exports.MarkdownDocument = MarkdownDocument;
exports.MaybeDataError = MaybeDataError;
exports.NO_VALUES = NO_VALUES;
exports.NotDataError = NotDataError;
exports.OPTIONS = OPTIONS;
exports.OPTION_GROUPS = OPTION_GROUPS;
exports.PAIR = PAIR;
exports.PROFILE_LIMITS = PROFILE_LIMITS;
exports.ROLES = ROLES;
exports.ROLE_EVIDENCE = ROLE_EVIDENCE;
exports.ReportBuilder = ReportBuilder;
exports.Run = Run;
exports.SEVERITIES = SEVERITIES;
exports.SPELLED_ASPECTS = SPELLED_ASPECTS;
exports.STRICT = STRICT;
exports.StorageError = StorageError;
exports.TABLE_FORMATS = TABLE_FORMATS;
exports.TEXT_SETTINGS = TEXT_SETTINGS;
exports.TYPE_NAMES = TYPE_NAMES;
exports.UNREAD = UNREAD;
exports.UNREADABLE = UNREADABLE;
exports.UnsupportedError = UnsupportedError;
exports.UsageError = UsageError;
exports.VERSION = VERSION;
exports.VariantSet = VariantSet;
exports.WAIVABLE = WAIVABLE;
exports.WIDENINGS = WIDENINGS;
exports.Waivers = Waivers;
exports.about = about;
exports.addsTo = addsTo;
exports.announce = announce;
exports.anyOf = anyOf;
exports.appliesTo = appliesTo;
exports.asBuffer = asBuffer;
exports.asExclusions = asExclusions;
exports.bare = bare;
exports.bareReport = bareReport;
exports.baseName = baseName;
exports.basicLogin = basicLogin;
exports.brief = brief;
exports.byColumnPath = byColumnPath;
exports.byInterest = byInterest;
exports.byName = byName;
exports.byPath = byPath;
exports.causesOf = causesOf;
exports.cell = cell;
exports.changeKey = changeKey;
exports.changeOf = changeOf;
exports.changedColumns = changedColumns;
exports.checkFor = checkFor;
exports.childPath = childPath;
exports.cleanName = cleanName;
exports.code = code;
exports.codeLines = codeLines;
exports.codeOf = codeOf$1;
exports.coloured = coloured;
exports.columnLayout = columnLayout;
exports.columnNames = columnNames;
exports.columnSummary = columnSummary;
exports.columnsOf = columnsOf;
exports.commandNamed = commandNamed;
exports.comparableHistory = comparableHistory;
exports.compare = compare;
exports.compareWithEachOther = compareWithEachOther;
exports.contactsOf = contactsOf;
exports.count = count;
exports.coverageIn = coverageIn;
exports.coverageOf = coverageOf;
exports.covers = covers;
exports.dayOf = dayOf;
exports.decide = decide;
exports.decimal = decimal;
exports.decimalParts = decimalParts;
exports.decodeStrictly = decodeStrictly;
exports.decodeText = decodeText;
exports.describeChange = describeChange;
exports.didYouMean = didYouMean;
exports.diskError = diskError;
exports.documentFormat = documentFormat;
exports.driftIn = driftIn;
exports.eachOverlapping = eachOverlapping;
exports.encodingByMark = encodingByMark;
exports.endingOf = endingOf$1;
exports.escapeGlob = escapeGlob;
exports.escapeInJson = escapeInJson;
exports.escapeRegExp = escapeRegExp;
exports.evaluate = evaluate;
exports.excuseFault = excuseFault;
exports.excuseOf = excuseOf;
exports.exitCode = exitCode;
exports.exitWith = exitWith;
exports.expansionFreeBytes = expansionFreeBytes;
exports.expectDataset = expectDataset;
exports.expectTable = expectTable;
exports.explain = explain;
exports.extensionOf = extensionOf;
exports.failSafely = failSafely;
exports.fails = fails;
exports.failure = failure;
exports.familyOf = familyOf;
exports.fenceAround = fenceAround;
exports.fileError = fileError;
exports.fileOf = fileOf$1;
exports.findRenames = findRenames;
exports.fits = fits;
exports.fix = fix;
exports.folderPrefix = folderPrefix;
exports.foldersAbove = foldersAbove;
exports.forComparison = forComparison;
exports.formatByName = formatByName;
exports.gitRootOf = gitRootOf;
exports.githubServer = githubServer;
exports.groupBy = groupBy;
exports.grouped = grouped;
exports.headerLines = headerLines;
exports.heldInWords = heldInWords;
exports.holdsLabels = holdsLabels;
exports.inUrl = inUrl;
exports.inWords = inWords;
exports.inferType = inferType;
exports.inferredKeys = inferredKeys;
exports.inlineJson = inlineJson;
exports.inspect = inspect$1;
exports.isDelimited = isDelimited;
exports.isExcludedBy = isExcludedBy;
exports.isInSeries = isInSeries;
exports.isInside = isInside;
exports.isInteger = isInteger;
exports.isNamedAsKey = isNamedAsKey;
exports.isNeverData = isNeverData;
exports.isNumber = isNumber;
exports.isOrderedInTime = isOrderedInTime;
exports.isProven = isProven;
exports.isRenaming = isRenaming;
exports.isRoundSize = isRoundSize;
exports.isStalePattern = isStalePattern;
exports.isStrayIndex = isStrayIndex;
exports.isTableFormat = isTableFormat;
exports.isTimestamp = isTimestamp;
exports.isUniqueIn = isUniqueIn;
exports.isUri = isUri;
exports.isWeb = isWeb;
exports.isWithin = isWithin;
exports.isWorthALook = isWorthALook;
exports.jsonDocument = jsonDocument;
exports.keepSecret = keepSecret;
exports.keepsFile = keepsFile;
exports.labelLosses = labelLosses;
exports.labelOf = labelOf;
exports.layoutChanges = layoutChanges;
exports.leastCoverage = leastCoverage;
exports.lineOf = lineOf;
exports.linesOf = linesOf$1;
exports.listedRows = listedRows;
exports.literal = literal;
exports.localStore = localStore;
exports.locate = locate;
exports.lostRows = lostRows;
exports.lostSubPartitions = lostSubPartitions;
exports.mapColumns = mapColumns;
exports.mapPooled = mapPooled;
exports.matching = matching;
exports.mayBeData = mayBeData;
exports.mayBeIgnored = mayBeIgnored;
exports.meantOr = meantOr;
exports.memorySource = memorySource;
exports.mergeValues = mergeValues;
exports.messageOf = messageOf;
exports.moreInJson = moreInJson;
exports.movedFolders = movedFolders;
exports.nameKey = nameKey;
exports.nameOf = nameOf;
exports.named = named$1;
exports.namesOf = namesOf;
exports.naturalOrder = naturalOrder;
exports.nearMiss = nearMiss;
exports.nearlyCovers = nearlyCovers;
exports.newSpelling = newSpelling;
exports.nextStep = nextStep;
exports.noteOfFailOn = noteOfFailOn;
exports.notifyOptions = notifyOptions;
exports.nullsOf = nullsOf;
exports.obtain = obtain;
exports.onDisk = onDisk;
exports.once = once;
exports.openingText = openingText;
exports.opensAsRecords = opensAsRecords;
exports.orElse = orElse;
exports.overview = overview;
exports.ownProcess = ownProcess;
exports.paddedWidth = paddedWidth;
exports.parentOf = parentOf;
exports.parseOptions = parseOptions;
exports.parsePattern = parsePattern;
exports.parsePatterns = parsePatterns;
exports.parseType = parseType;
exports.partitionKeys = partitionKeys;
exports.partitionsOf = partitionsOf;
exports.pastLimit = pastLimit;
exports.pathFrom = pathFrom;
exports.peek = peek;
exports.placeOf = placeOf;
exports.placeOfError = placeOfError;
exports.placeParts = placeParts;
exports.plain = plain;
exports.policyOf = policyOf;
exports.prose = prose;
exports.quoted = quoted;
exports.readAll = readAll;
exports.readOptionsFor = readOptionsFor;
exports.readOptionsOf = readOptionsOf;
exports.readScans = readScans;
exports.readerOf = readerOf;
exports.recordedFaults = recordedFaults;
exports.redact = redact;
exports.renderErrors = renderErrors;
exports.renderSchema = renderSchema;
exports.renderTerminal = renderTerminal;
exports.repeatedKeys = repeatedKeys;
exports.reportOf = reportOf;
exports.repositoryPaths = repositoryPaths;
exports.retypeOf = retypeOf;
exports.roleIn = roleIn;
exports.roleOf = roleOf;
exports.rowKey = rowKey;
exports.rowOf = rowOf;
exports.rowsIn = rowsIn;
exports.rowsOf = rowsOf;
exports.ruleTableOf = ruleTableOf;
exports.ruleTablesOf = ruleTablesOf;
exports.runCommand = runCommand;
exports.runPlan = runPlan;
exports.runRules = runRules;
exports.saveDocuments = saveDocuments;
exports.scope = scope;
exports.settingsOf = settingsOf;
exports.sharedNames = sharedNames;
exports.shorten = shorten;
exports.shownInFull = shownInFull;
exports.signsOf = signsOf;
exports.sizeOf = sizeOf;
exports.skippedSteps = skippedSteps;
exports.slashed = slashed;
exports.someOf = someOf;
exports.specsOf = specsOf;
exports.spellingsOf = spellingsOf;
exports.splitTable = splitTable;
exports.startAContract = startAContract;
exports.statusOf = statusOf;
exports.storeFor = storeFor;
exports.strictest = strictest;
exports.subject = subject;
exports.sum = sum;
exports.tableFormatOf = tableFormatOf;
exports.tableHead = tableHead;
exports.tableLine = tableLine;
exports.tableName = tableName;
exports.tableRootOf = tableRootOf;
exports.tableRow = tableRow;
exports.tableSummary = tableSummary;
exports.tablesAskedBy = tablesAskedBy;
exports.timesText = timesText;
exports.timestamp = timestamp;
exports.title = title;
exports.tryEvaluate = tryEvaluate;
exports.typeIn = typeIn;
exports.unchecked = unchecked;
exports.unescapeGlob = unescapeGlob;
exports.unicodeEscape = unicodeEscape;
exports.unify = unify;
exports.unitFactorNear = unitFactorNear;
exports.unprovenRequired = unprovenRequired;
exports.useSentences = useSentences;
exports.usesInWords = usesInWords;
exports.usualPartitions = usualPartitions;
exports.usualSpelling = usualSpelling;
exports.valueDrifts = valueDrifts;
exports.variantHeaders = variantHeaders;
Object.defineProperty(exports, "variants_exports", {
	enumerable: true,
	get: function() {
		return variants_exports;
	}
});
exports.verdict = verdict;
exports.versionOf = versionOf;
exports.versionOptions = versionOptions;
exports.viewOf = viewOf;
exports.visible = visible$1;
exports.waiverFor = waiverFor;
exports.waiverJson = waiverJson;
exports.waiverToPaste = waiverToPaste;
exports.waiversOf = waiversOf;
Object.defineProperty(exports, "waivers_exports", {
	enumerable: true,
	get: function() {
		return waivers_exports;
	}
});
exports.wantingNulls = wantingNulls;
exports.whyNoFinding = whyNoFinding;
exports.widens = widens;
exports.withError = withError;
exports.withFolders = withFolders;
exports.withNulls = withNulls;
exports.withRowOutput = withRowOutput;
exports.withRun = withRun;
exports.withoutCommands = withoutCommands;
exports.withoutCredentials = withoutCredentials;
exports.withoutEnding = withoutEnding;
exports.withoutExamples = withoutExamples;
exports.withoutExtension = withoutExtension;
exports.withoutSecrets = withoutSecrets;
exports.withoutStep = withoutStep;
exports.words = words;
exports.workingDirectory = workingDirectory;
exports.wrapSource = wrapSource;
exports.writeAll = writeAll;
exports.writeAtomically = writeAtomically;
