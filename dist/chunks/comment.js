"use strict";
const require_core = require("./core.js");
let node_path = require("node:path");
require("./check.js");
const require_event = require("./event.js");
const require_branches = require("./branches.js");
const require_client = require("./client.js");
const require_comment = require("./comment2.js");
const require_contract_editor = require("./contract-editor.js");
let node_fs = require("node:fs");
const require_shape = require("./shape.js");
// node_modules/zod/v4/mini/iso.js
const ZodMiniISODate = require_shape.$constructor("ZodMiniISODate", (inst, def) => {
	require_shape.$ZodISODate.init(inst, def);
	require_shape.ZodMiniStringFormat.init(inst, def);
});
function date(params) {
	return require_shape._isoDate(ZodMiniISODate, params);
}
// src/output/deliver/fork-comment.ts
async function pullRequestsOf({ api, repo }, run) {
	const fork = run.head_repository?.full_name ?? "";
	const head = `${fork.split("/")[0]}:${run.head_branch}`;
	return (await api.paginate(api.rest.pulls.list, {
		...repo,
		head,
		state: "open",
		per_page: 100
	})).filter((pull) => pull.head.sha === run.head_sha && pull.head.repo?.full_name === fork).map(({ number }) => number);
}
async function editorFor({ baseline }, run, github, options, context) {
	const path = node_path.posix.normalize(options.contract ?? baseline.contract ?? "driftgate.json");
	if (/^(\.\.|\/)/.test(path)) return void 0;
	try {
		const text = await require_branches.textAt(github, run.head_sha, path);
		if (text === void 0 && baseline.contract !== void 0) return void 0;
		const contract = text === void 0 ? void 0 : JSON.parse(text);
		return require_contract_editor.editorOf(path, contract, {
			ref: run.head_branch,
			repo: run.head_repository ?? null
		}, context);
	} catch {
		return;
	}
}
async function commentOnRun(report, options, context) {
	const { env } = context;
	const run = env.GITHUB_EVENT_NAME === "workflow_run" ? require_event.readPayload(env).workflow_run : void 0;
	if (!run) throw new require_core.UsageError("comment belongs in a `workflow_run` job. On a pull request, check comments by itself.");
	if (run.event !== "pull_request") return "The run was not a pull request's, so there is nowhere to comment.";
	const github = await require_client.connect(options.token, env);
	try {
		const [pullRequest, ...others] = await pullRequestsOf(github, run);
		if (!pullRequest) return "No comment was written: the pull request is closed, or has newer commits.";
		if (others.length > 0) return "No comment was written: the run may belong to any of several pull requests.";
		const commentKey = `${run.workflow_id} ${options.commentKey ?? ""}`;
		const editor = require_contract_editor.proposesEdits(report) ? await editorFor(report, run, github, options, context) : void 0;
		const rows = editor ? report.rows : report.rows.map(({ waiver: _, ...row }) => row);
		const { text, ...sticky } = require_comment.stickyOf({
			...report,
			rows
		}, {
			...options,
			commentKey,
			editor,
			isNews: await require_comment.hasNews(report, context)
		}, context);
		const elsewhere = require_contract_editor.proposesEdits(report) && !editor ? "; its summary has the waivers to paste" : "";
		const source = `\nThis is what [the pull request's own run](${run.html_url}) reported${elsewhere}. The author can edit that workflow.\n`;
		await require_comment.keepComment(github, {
			...sticky,
			pullRequest,
			run: run.id,
			text: text + source
		});
		return `Pull request ${pullRequest} is up to date.`;
	} catch (error) {
		if (!require_client.isRefusal(error)) throw error;
		throw new require_core.GateError(`The comment was refused (${error.said}). Add \`pull-requests: write\` to the job's \`permissions\`.`);
	}
}
// src/output/deliver/received-report.ts
const MOST_MEGABYTES = 50;
const text = require_shape.string();
const whole = require_shape.int().check(require_shape._nonnegative());
const severity = require_shape._enum(require_core.SEVERITIES);
const optionalTexts = (...keys) => Object.fromEntries(keys.map((key) => [key, require_shape.optional(text)]));
const use = require_shape.object({
	file: text,
	line: whole,
	certainty: require_shape._enum(["proven", "possible"])
});
const error = require_shape.object({
	file: require_shape.nullable(text),
	reason: text,
	line: require_shape.optional(whole),
	dataset: require_shape.optional(text)
});
const role = {
	role: require_shape.optional(require_shape._enum(require_core.ROLES)),
	role_evidence: require_shape.optional(require_shape.object({
		kind: require_shape._enum(require_core.ROLE_EVIDENCE),
		file: require_shape.optional(text),
		line: require_shape.optional(whole)
	}))
};
const row = require_shape.object({
	...role,
	key_columns: require_shape.optional(require_shape.array(text)),
	dataset: require_shape.nullable(text),
	column_name: require_shape.nullable(text),
	expected_type: require_shape.nullable(text),
	actual_type: require_shape.nullable(text),
	drift_status: require_shape._enum(require_core.CHECKS.map(({ id }) => id)),
	severity,
	files: require_shape.array(text),
	...optionalTexts("value", "renamed_to", "detail", "setting", "rule", "aspect", "from", "to", "constraint"),
	line: require_shape.optional(whole),
	contract_line: require_shape.optional(whole),
	violations: require_shape.optional(whole),
	misfits: require_shape.optional(whole),
	rename_certain: require_shape.optional(require_shape.literal(true)),
	masked: require_shape.optional(require_shape.literal(true)),
	in_contract: require_shape.optional(require_shape.literal(true)),
	waiver: require_shape.optional(require_shape.partial(require_shape.topLevelWaiver, { dataset: true })),
	used_by: require_shape.optional(require_shape.array(use)),
	impact: require_shape.optional(require_shape.object({
		searched: whole,
		was: require_shape.optional(require_shape._enum([
			"breaking",
			"warning",
			"notice"
		])),
		edited: require_shape.optional(require_shape._enum(["readers", "other"])),
		unnamed: require_shape.optional(require_shape.literal(true)),
		incomplete: require_shape.optional(require_shape.literal(true)),
		mended: require_shape.optional(require_shape.array(use)),
		unfollowed: require_shape.optional(require_shape.array(use))
	})),
	excused: require_shape.optional(require_shape.union([require_shape.object({
		by: require_shape.literal("waiver"),
		severity,
		reason: text,
		expires: require_shape.optional(date()),
		added: require_shape.optional(require_shape.literal(true)),
		existing: require_shape.optional(require_shape.literal(true))
	}), require_shape.object({
		by: require_shape.literal("base"),
		severity
	})]))
});
const sides = (side) => ({
	before: require_shape.optional(side),
	after: require_shape.optional(side)
});
const bound = require_shape.union([require_shape.number(), text]);
const labels = require_shape.array(require_shape.object({
	label: text,
	rows: whole
}));
const tableChange = require_shape.object({
	file: text,
	old_file: require_shape.optional(text),
	status: require_shape._enum([
		"added",
		"deleted",
		"edited",
		"same"
	]),
	key: require_shape.nullable(require_shape.array(text)),
	key_rewritten: require_shape.optional(require_shape.literal(true)),
	masked: require_shape.optional(require_shape.literal(true)),
	rows: require_shape.object({
		...sides(whole),
		added: require_shape.optional(whole),
		removed: require_shape.optional(whole),
		changed: require_shape.optional(whole)
	}),
	inexact: require_shape.optional(require_shape._enum([
		"sampled",
		"footer",
		"unread"
	])),
	sample_rate: require_shape.optional(whole),
	columns: require_shape.array(require_shape.object({
		name: text,
		status: require_shape.optional(require_shape._enum(["added", "removed"])),
		old_name: require_shape.optional(text),
		old_type: require_shape.optional(text),
		type: text,
		changed: whole,
		nulls: require_shape.object(sides(whole)),
		pattern: require_shape.optional(require_shape.object({
			name: text,
			detail: text
		})),
		range: require_shape.optional(require_shape.object(sides(require_shape.tuple([bound, bound])))),
		labels: require_shape.optional(require_shape.object({
			added: labels,
			removed: labels,
			added_count: whole,
			removed_count: whole
		})),
		examples: require_shape.optional(require_shape.array(require_shape.object({
			key: require_shape.array(require_shape.nullable(text)),
			line: require_shape.optional(whole),
			before: require_shape.nullable(text),
			after: require_shape.nullable(text)
		})))
	}))
});
const report = require_shape.object({
	patch: require_shape.optional(text),
	changes: require_shape.optional(require_shape.array(tableChange)),
	rows: require_shape.array(row),
	errors: require_shape.array(error),
	datasets: require_shape.array(require_shape.object({
		name: text,
		version: require_shape.nullable(whole),
		files: whole,
		variants: whole,
		promotion: require_shape._enum(["Allowed", "Blocked"]),
		...role,
		header_only: require_shape.optional(require_shape.literal(true)),
		values: require_shape.optional(require_shape._enum([
			"unread",
			"footer",
			"sampled"
		]))
	})),
	baseline: require_shape.object({
		kind: require_shape._enum([
			"contract",
			"base",
			"files",
			"each-other",
			"previous",
			"rule",
			"none"
		]),
		base: require_shape.optional(text.check(require_shape._regex(/^[\da-f]{40,64}$/))),
		...optionalTexts("contract", "from", "to")
	})
});
function readReceivedReport(location) {
	const refusal = (why) => new require_core.GateError(`${why} Upload the check's \`report\` output, and use one version of driftgate in both workflows.`);
	const stats = (0, node_fs.statSync)(location, { throwIfNoEntry: false });
	if (!stats?.isFile()) throw refusal("There is no report here.");
	if (stats.size > MOST_MEGABYTES * 2 ** 20) throw new require_core.GateError(`It is over ${MOST_MEGABYTES} MB. The summary of the run that made it has the findings.`);
	let parsed;
	try {
		parsed = report.parse(JSON.parse(require_core.decodeText((0, node_fs.readFileSync)(location))));
	} catch {
		throw refusal("It is not a JSON report of driftgate.");
	}
	const datasets = parsed.datasets.map((dataset) => ({
		...dataset,
		grid: {
			variants: [],
			columns: []
		}
	}));
	return require_core.reportOf({
		...parsed,
		datasets
	});
}
// src/commands/comment.ts
async function comment(options, context) {
	const [path, ...others] = options.files;
	if (path === void 0 || others.length > 0) throw new require_core.UsageError("comment takes one JSON report: `driftgate comment report.json`.");
	let received;
	try {
		received = readReceivedReport(require_core.locate(context.cwd, path));
	} catch (error) {
		throw require_core.about(path, error);
	}
	const text = `${await commentOnRun(received, options, context)}\n`;
	return {
		report: require_core.bareReport(),
		text,
		summary: text
	};
}
exports.comment = comment;
