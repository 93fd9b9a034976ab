"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_check = require("./check.js");
const require_unsafe_edits = require("./unsafe-edits.js");
const require_base = require("./base.js");
const require_event = require("./event.js");
const require_core = require("./core.js");
const require_client = require("./client.js");
const require_branches = require("./branches.js");
// src/output/github/publish.ts
const TITLE = "Update the data contract";
const SIGNATURE = "Written by driftgate.";
const TRIES = 5;
const MOST_CHANGES_LISTED = 100;
const note = (text) => ({
	level: "note",
	text
});
const warning = (text) => ({
	level: "warning",
	text
});
async function publish(github, publication) {
	try {
		for (let tries = 0; tries < TRIES; tries++) {
			const outcome = await attempt(github, publication);
			if (outcome) return outcome;
		}
	} catch (error) {
		if (!(error instanceof require_core.StorageError)) throw error;
		throw new require_core.GateError(`The contract was changed but could not be published. ${explain(error, publication)}`);
	}
	throw new require_core.GateError(`The contract could not be published: other pushes came first ${TRIES} times. Run again.`);
}
async function attempt(github, publication) {
	const { mode, branch, contract, editedFrom } = publication;
	const tip = await require_branches.tipOf(github, branch);
	if (!tip) throw new require_core.StorageError(`GitHub shows no branch ${branch}. Push it, and give the job \`contents: write\`.`);
	const current = await require_branches.blobAt(github, tip, contract.path);
	if (current === require_branches.blobId(contract.text)) return note(`${branch} already has this contract.`);
	if (current !== editedFrom) return warning(`The contract was not published: ${contract.path} on ${branch} is no longer the one that this run started from. A run on the branch's newest commit will make the changes again.`);
	if (mode === "pull-request") return propose(github, publication, tip);
	const commit = await require_branches.commitFile(github, contract, {
		message: messageOf(publication),
		onto: tip
	});
	return await require_branches.advance(github, branch, tip, commit) ? note(`Committed the contract to ${branch}.`) : void 0;
}
async function propose(github, publication, onto) {
	const { api, repo } = github;
	const { branch: base, contract } = publication;
	const head = proposalBranch(publication);
	const tip = await require_branches.tipOf(github, head);
	const pulls = await api.paginate(api.rest.pulls.list, {
		...repo,
		head: `${repo.owner}:${head}`,
		base,
		state: "all"
	});
	const open = pulls.find(({ state }) => state === "open");
	const body = bodyOf(publication);
	if (tip && await require_branches.blobAt(github, tip, contract.path) === require_branches.blobId(contract.text) && isPending(pulls, tip)) {
		if (open) return note(`${open.html_url} already proposes this contract.`);
		const declined = pulls.find((pull) => pull.head.sha === tip);
		if (declined) return note(`${declined.html_url} proposed this contract and was closed, so it is not proposed again.`);
	} else {
		if (open && tip && !(await require_branches.messageAt(github, tip)).trimEnd().endsWith(SIGNATURE)) return warning(`${open.html_url} was not refreshed, as someone has pushed to it. Merge or close it first.`);
		const commit = await require_branches.commitFile(github, contract, {
			message: messageOf(publication),
			onto,
			after: tip
		});
		if (!await require_branches.advance(github, head, tip, commit)) return void 0;
	}
	if (open) {
		await api.rest.pulls.update({
			...repo,
			pull_number: open.number,
			body
		});
		return note(`Refreshed ${open.html_url}.${aboutChecks(open)}`);
	}
	try {
		const { data } = await api.rest.pulls.create({
			...repo,
			head,
			base,
			title: TITLE,
			body
		});
		return note(`Opened ${data.html_url}.${aboutChecks(data)}`);
	} catch (error) {
		if (require_client.hasStatus(error, 422) && /already exists/.test(error.said)) return void 0;
		throw error;
	}
}
function aboutChecks({ user }) {
	if (user?.login !== "github-actions[bot]") return "";
	return " Its checks wait until someone with write access approves them there. With an app's `token` they start at once.";
}
function isPending(pulls, tip) {
	return !pulls.some((pull) => pull.head.sha === tip && pull.merged_at);
}
function proposalBranch({ branch, contract }) {
	return `driftgate/${branch.replace(/[^\w-]+/g, "-").slice(0, 60)}-${require_branches.blobId(`${branch}:${contract.path}`).slice(0, 8)}`;
}
function messageOf({ changes }) {
	return `${TITLE}\n\nIt takes in ${require_core.count(changes.length, "change")} that the data already shows.\n\n${SIGNATURE}`;
}
function bodyOf({ changes }) {
	const listed = changes.slice(0, MOST_CHANGES_LISTED).map((change) => require_core.shorten(change.replace(/\s+/g, " "), 300));
	if (changes.length > listed.length) listed.push(`and ${require_core.count(changes.length - listed.length, "more change")}`);
	return `The data has moved on, and this brings the contract up to it. Nothing here is breaking.\n\n${listed.map((line) => `    ${line}`).join("\n")}\n\n${SIGNATURE}`;
}
function explain(error, { mode, branch }) {
	if (!(error instanceof require_client.GitHubError)) return error.message;
	if (/not permitted to create/i.test(error.said)) return "Turn on \"Allow GitHub Actions to create and approve pull requests\" under Settings, Actions, General.";
	if (/protected|rule violation|pull request\.|status check/i.test(error.said)) return mode === "commit" ? `${branch} is protected (${error.said}). Use \`publish: pull-request\`, or a \`token\` that may bypass its rules.` : `A branch rule is in the way (${error.said}). Let the token push to branches named driftgate/*.`;
	if (!require_client.isRefusal(error)) return error.message;
	return `Add ${mode === "commit" ? "`contents: write`" : "`contents: write` and `pull-requests: write`"} to the job's \`permissions\`.`;
}
// src/output/deliver/publish.ts
function checkPublishing({ publish, acceptBreaking, token }, { env }) {
	if (publish === "none") return;
	if (acceptBreaking) throw new require_core.UsageError("A breaking change is never published automatically. Leave out `publish`, and commit the contract yourself.");
	if (!token) throw new require_core.UsageError("`publish` needs a token. Set `token`, or GITHUB_TOKEN.");
	if (!env.GITHUB_REPOSITORY) throw new require_core.UsageError("`publish` needs a repository. Set GITHUB_REPOSITORY to OWNER/NAME.");
}
async function publishContract(report, contractFile, options, context) {
	checkPublishing(options, context);
	const { env, log } = context;
	if (options.publish === "none" || !report.updates?.length || report.intake?.dry_run) return;
	if (require_event.isPullRequestEvent(env) && require_event.forkOf(require_event.readPayload(env))) return log("warning", "The contract was not published, as the pull request is a fork's. Run `driftgate update` there.");
	const checkout = await require_base.checkoutOf(context);
	const path = checkout.pathOf(contractFile.split(node_path.sep).join("/"));
	if (!path) throw new require_core.GateError("The contract is outside the repository, so it cannot be published. Move it inside.");
	const committed = await checkout.git.ask([
		"cat-file",
		"blob",
		`HEAD:${path}`
	]);
	const written = (0, node_fs.readFileSync)(contractFile, "utf8");
	if (committed !== void 0 && await isWeakened(committed, written)) throw new require_core.GateError("The contract was not published, as it also holds a breaking edit or a waiver that is not committed. Commit that yourself, then run again.");
	const { level, text } = await publish(await require_client.connect(options.token, env), {
		mode: options.publish,
		branch: await branchOf(checkout, env),
		contract: {
			path,
			text: committed?.includes("\r\n") ? written : written.replaceAll("\r\n", "\n")
		},
		editedFrom: await checkout.git.ask([
			"rev-parse",
			"--quiet",
			"--verify",
			`HEAD:${path}`
		]),
		changes: report.updates
	});
	log(level, text);
}
async function isWeakened(committed, written) {
	const parse = async (text) => require_check.parseContract(require_core.decodeText(Buffer.from(text)));
	const [was, is] = await Promise.all([parse(committed).catch(() => void 0), parse(written)]);
	if (!was) return false;
	const known = new Set(waiversOf(was));
	return Object.entries(was.datasets).flatMap(([name, dataset]) => require_unsafe_edits.unsafeEdits(dataset, is.datasets[name], require_unsafe_edits.NO_EVIDENCE)).some(({ setting }) => setting !== "earlier" && setting !== "faults") || waiversOf(is).some((waiver) => !known.has(waiver));
}
function waiversOf(contract) {
	return [contract, ...Object.values(contract.datasets)].flatMap(({ waivers = [] }) => waivers).map((waiver) => JSON.stringify(waiver, Object.keys(waiver).sort()));
}
async function branchOf({ git }, env) {
	const own = await git.ask([
		"symbolic-ref",
		"--quiet",
		"HEAD"
	]);
	const pullRequest = require_event.isPullRequestEvent(env) ? require_event.readPayload(env).pull_request?.head?.ref : void 0;
	const ref = own ?? (pullRequest ? `refs/heads/${pullRequest}` : env.GITHUB_REF);
	if (ref?.startsWith("refs/heads/")) return ref.slice(11);
	throw new require_core.GateError("The contract cannot be published, as no branch is checked out. Check out the one that should get it.");
}
exports.checkPublishing = checkPublishing;
exports.publishContract = publishContract;
