"use strict";
const require_core = require("./core.js");
let node_path = require("node:path");
const require_check = require("./check.js");
const require_event = require("./event.js");
const require_branches = require("./branches.js");
const require_client = require("./client.js");
const require_comment = require("./comment2.js");
const require_contract_editor = require("./contract-editor.js");
let node_fs = require("node:fs");
// node_modules/zod/v4/mini/iso.js
const ZodMiniISODate = require_check.$constructor("ZodMiniISODate", (inst, def) => {
	require_check.$ZodISODate.init(inst, def);
	require_check.ZodMiniStringFormat.init(inst, def);
});
function date(params) {
	return require_check._isoDate(ZodMiniISODate, params);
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
const text = require_check.string();
const whole = require_check.int().check(require_check._nonnegative());
const severity = require_check._enum(require_core.SEVERITIES);
const optionalTexts = (...keys) => Object.fromEntries(keys.map((key) => [key, require_check.optional(text)]));
const use = require_check.object({
	file: text,
	line: whole,
	certainty: require_check._enum(["proven", "possible"])
});
const error = require_check.object({
	file: require_check.nullable(text),
	reason: text,
	line: require_check.optional(whole),
	dataset: require_check.optional(text)
});
const role = {
	role: require_check.optional(require_check._enum(require_core.ROLES)),
	role_evidence: require_check.optional(require_check.object({
		kind: require_check._enum(require_core.ROLE_EVIDENCE),
		file: require_check.optional(text),
		line: require_check.optional(whole)
	}))
};
const row = require_check.object({
	...role,
	key_columns: require_check.optional(require_check.array(text)),
	dataset: require_check.nullable(text),
	column_name: require_check.nullable(text),
	expected_type: require_check.nullable(text),
	actual_type: require_check.nullable(text),
	drift_status: require_check._enum(require_core.CHECKS.map(({ id }) => id)),
	severity,
	files: require_check.array(text),
	...optionalTexts("value", "renamed_to", "detail", "setting", "rule", "aspect", "from", "to", "constraint"),
	line: require_check.optional(whole),
	contract_line: require_check.optional(whole),
	violations: require_check.optional(whole),
	misfits: require_check.optional(whole),
	rename_certain: require_check.optional(require_check.literal(true)),
	masked: require_check.optional(require_check.literal(true)),
	in_contract: require_check.optional(require_check.literal(true)),
	waiver: require_check.optional(require_check.partial(require_check.topLevelWaiver, { dataset: true })),
	used_by: require_check.optional(require_check.array(use)),
	impact: require_check.optional(require_check.object({
		searched: whole,
		was: require_check.optional(require_check._enum([
			"breaking",
			"warning",
			"notice"
		])),
		edited: require_check.optional(require_check._enum(["readers", "other"])),
		incomplete: require_check.optional(require_check.literal(true)),
		mended: require_check.optional(require_check.array(use)),
		unfollowed: require_check.optional(require_check.array(use))
	})),
	excused: require_check.optional(require_check.union([require_check.object({
		by: require_check.literal("waiver"),
		severity,
		reason: text,
		expires: require_check.optional(date()),
		added: require_check.optional(require_check.literal(true)),
		existing: require_check.optional(require_check.literal(true))
	}), require_check.object({
		by: require_check.literal("base"),
		severity
	})]))
});
const sides = (side) => ({
	before: require_check.optional(side),
	after: require_check.optional(side)
});
const bound = require_check.union([require_check.number(), text]);
const labels = require_check.array(require_check.object({
	label: text,
	rows: whole
}));
const tableChange = require_check.object({
	file: text,
	old_file: require_check.optional(text),
	status: require_check._enum([
		"added",
		"deleted",
		"edited",
		"same"
	]),
	key: require_check.nullable(require_check.array(text)),
	key_rewritten: require_check.optional(require_check.literal(true)),
	masked: require_check.optional(require_check.literal(true)),
	rows: require_check.object({
		...sides(whole),
		added: require_check.optional(whole),
		removed: require_check.optional(whole),
		changed: require_check.optional(whole)
	}),
	inexact: require_check.optional(require_check._enum([
		"sampled",
		"footer",
		"unread"
	])),
	sample_rate: require_check.optional(whole),
	columns: require_check.array(require_check.object({
		name: text,
		status: require_check.optional(require_check._enum(["added", "removed"])),
		old_name: require_check.optional(text),
		old_type: require_check.optional(text),
		type: text,
		changed: whole,
		nulls: require_check.object(sides(whole)),
		pattern: require_check.optional(require_check.object({
			name: text,
			detail: text
		})),
		range: require_check.optional(require_check.object(sides(require_check.tuple([bound, bound])))),
		labels: require_check.optional(require_check.object({
			added: labels,
			removed: labels,
			added_count: whole,
			removed_count: whole
		})),
		examples: require_check.optional(require_check.array(require_check.object({
			key: require_check.array(require_check.nullable(text)),
			line: require_check.optional(whole),
			before: require_check.nullable(text),
			after: require_check.nullable(text)
		})))
	}))
});
const report = require_check.object({
	patch: require_check.optional(text),
	changes: require_check.optional(require_check.array(tableChange)),
	rows: require_check.array(row),
	errors: require_check.array(error),
	datasets: require_check.array(require_check.object({
		name: text,
		version: require_check.nullable(whole),
		files: whole,
		variants: whole,
		promotion: require_check._enum(["Allowed", "Blocked"]),
		...role,
		header_only: require_check.optional(require_check.literal(true)),
		values: require_check.optional(require_check._enum([
			"unread",
			"footer",
			"sampled"
		]))
	})),
	baseline: require_check.object({
		kind: require_check._enum([
			"contract",
			"base",
			"files",
			"each-other",
			"previous",
			"rule",
			"none"
		]),
		base: require_check.optional(text.check(require_check._regex(/^[\da-f]{40,64}$/))),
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
