"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_event = require("./event.js");
const require_digest = require("./digest.js");
const require_core = require("./core.js");
const require_client = require("./client.js");
const require_markdown = require("./markdown.js");
const require_contract_editor = require("./contract-editor.js");
let node_fs = require("node:fs");
const require_git = require("./git.js");
const MARKER = /^<!-- driftgate (\w+) run (\d+) -->/;
async function keepComment(github, { pullRequest, key, run, text, isNews }) {
	const { api, repo } = github;
	const body = `<!-- driftgate ${key} run ${run} -->\n${text}`;
	const issue = {
		...repo,
		issue_number: pullRequest
	};
	const marked = (await api.paginate(api.rest.issues.listComments, {
		...issue,
		per_page: 100
	})).filter((comment) => MARKER.exec(comment.body ?? "")?.[1] === key);
	const self = marked.length > 0 && await ownLogin(github);
	const own = marked.filter((comment) => comment.user?.login === self);
	if (own.length === 0 && isNews) await api.rest.issues.createComment({
		...issue,
		body
	});
	for (const { id, body: old = "" } of own) if (!(Number(MARKER.exec(old)?.[2]) > run) && old !== body) await api.rest.issues.updateComment({
		...repo,
		comment_id: id,
		body
	});
}
async function ownLogin({ api }) {
	try {
		return (await api.graphql("query { viewer { login } }")).viewer.login;
	} catch {
		return "github-actions[bot]";
	}
}
// src/output/deliver/hidden-diffs.ts
const SHOWN = {
	lines: 400,
	bytes: 2e4,
	files: 300
};
const LARGE_FILE = 524288;
const TEXT_ENDING = /\.([ctp]sv|tab|txt|dat|(nd|geo)?jsonl?|ya?ml)$/i;
const linesOf = ({ status, rows: { before = 0, after = 0, added = 0, removed = 0, changed = 0 } }) => status === "edited" ? added + removed + 2 * changed : before + after;
function isHiddenOnDisk(location, lines) {
	let file;
	try {
		file = (0, node_fs.openSync)(location, "r");
		const buffer = Buffer.alloc(SHOWN.bytes);
		const start = buffer.toString("latin1", 0, (0, node_fs.readSync)(file, buffer));
		const lineBytes = start.length / start.split("\n").length;
		return start.includes("\0") || (0, node_fs.fstatSync)(file).size > LARGE_FILE || lines * lineBytes > SHOWN.bytes;
	} catch {
		return false;
	} finally {
		if (file !== void 0) (0, node_fs.closeSync)(file);
	}
}
async function isHiddenByAttribute(files, { cwd, env }) {
	const answers = await require_git.Git.in(cwd, env, [cwd]).run([
		"check-attr",
		"-z",
		"--stdin",
		"filter",
		"diff",
		"linguist-generated"
	], files.map((file) => `${file}\0`).join("")).catch(() => "");
	return /\0(filter\0(?!un(set|specified)\0)|diff\0unset\0|linguist-generated\0(set|true)\0)/.test(answers);
}
async function hasHiddenDiff(all, context) {
	const inRepository = require_core.repositoryPaths(context);
	const changes = all.filter(({ file, old_file, status }) => !require_core.isUri(file) && inRepository(file) && !(old_file && status === "same"));
	const isHidden = (change) => !TEXT_ENDING.test(require_core.fileOf(change.file)) || linesOf(change) > SHOWN.lines || isHiddenOnDisk(require_core.locate(context.cwd, require_core.fileOf(change.file)), linesOf(change));
	if (changes.length > SHOWN.files || changes.some(isHidden)) return true;
	return changes.length > 0 && isHiddenByAttribute(changes.map(({ file }) => require_core.fileOf(file)), context);
}
// src/output/deliver/comment.ts
var comment_exports = require_rolldown_runtime.__exportAll({ comment: () => comment });
const RESOLVED = "**Resolved.** What this comment reported before no longer applies.\n\n";
async function comment(report, options, context) {
	const { env, log } = context;
	if (!options.comment || report.shard || !require_event.isPullRequestEvent(env)) return;
	const isNews = await hasNews(report, context);
	let payload = {};
	try {
		payload = require_event.readPayload(env);
		const pullRequest = payload.pull_request?.number;
		if (!pullRequest) return;
		const [view, editor] = [await require_core.viewOf(report, options, context), await require_contract_editor.contractEditor(report, options, context)];
		const sticky = stickyOf(report, {
			...options,
			code: view.code,
			editor,
			isNews
		}, context);
		const run = Number(env.GITHUB_RUN_ID) || 0;
		await keepComment(await require_client.connect(options.token, env), {
			...sticky,
			pullRequest,
			run
		});
	} catch (error) {
		const reason = require_client.isRefusal(error) ? whyRefused(error.said, payload, context) : require_core.messageOf(error);
		log(hasFindings(report) ? "warning" : "note", `The pull request's comment could not be written. ${reason}`);
	}
}
function stickyOf(report, options, context) {
	const { isNews } = options;
	const markdown = require_core.withoutSecrets(require_markdown.renderMarkdown(report, {
		...options,
		maxBytes: 64536
	}));
	return {
		key: keyOf(options, context),
		text: isNews ? markdown : RESOLVED + markdown,
		isNews
	};
}
const hasFindings = ({ rows, errors }) => errors.length > 0 || rows.some((row) => row.severity !== "notice" || row.excused?.by === "waiver" && row.excused.added);
const hasNews = async (report, context) => hasFindings(report) || hasHiddenDiff(report.changes ?? [], context);
function keyOf({ commentKey, contract }, { cwd, env }) {
	const paths = [cwd, (0, node_path.resolve)(cwd, contract ?? ".")].map((path) => (0, node_path.relative)(env.GITHUB_WORKSPACE ?? cwd, path));
	return require_digest.digest(env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.GITHUB_ACTION, commentKey, ...paths).slice(0, 16);
}
function whyRefused(said, payload, { env }) {
	if (/locked/i.test(said)) return "Its conversation is locked.";
	if (require_event.forkOf(payload) && env.GITHUB_EVENT_NAME === "pull_request") return "A fork's token is read-only, even with `pull-requests: write`. The job summary has the same report, and a `workflow_run` job with `command: comment` can post it.";
	return "Add `pull-requests: write` to the job's `permissions`, or set `comment: false`.";
}
Object.defineProperty(exports, "comment_exports", {
	enumerable: true,
	get: function() {
		return comment_exports;
	}
});
exports.hasNews = hasNews;
exports.keepComment = keepComment;
exports.stickyOf = stickyOf;
