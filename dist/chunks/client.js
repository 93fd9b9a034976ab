"use strict";
let node_timers_promises = require("node:timers/promises");
const require_http = require("./http.js");
const require_core = require("./core.js");
// src/output/github/client.ts
var GitHubError = class extends require_core.StorageError {
	status;
	said;
	constructor(status, said) {
		super(`GitHub answered ${status} (${said}). ${status >= 500 ? "Run again later." : status === 401 ? "Check that `token` is valid." : "Check the token's permissions, then run again."}`);
		this.status = status;
		this.said = said;
	}
};
function hasStatus(error, ...statuses) {
	return error instanceof GitHubError && statuses.some((status) => status === error.status);
}
const isRefusal = (error) => hasStatus(error, 403, 404);
const PAUSE_MS = 6e4;
async function connect(token, env) {
	const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
	if (!owner || !repo) throw new require_core.UsageError("The repository is not known. Set GITHUB_REPOSITORY to OWNER/NAME.");
	if (!token) throw new require_core.UsageError("There is no token for GitHub. Set `token`, or GITHUB_TOKEN.");
	require_core.keepSecret(token);
	const api = (await Promise.resolve().then(() => require("./github.js"))).getOctokit(token, {
		baseUrl: (env.GITHUB_API_URL || "https://api.github.com").replace(/\/$/, ""),
		userAgent: "driftgate",
		request: { fetch: (url, init) => fetchFor({
			url,
			...init
		}, env) }
	});
	api.hook.error("request", (error) => {
		if (error.cause instanceof Error) throw error.cause;
		const said = require_core.messageOf(error).replace(/ - https?:\S+$/, "");
		throw new GitHubError("status" in error ? error.status : 500, require_core.shorten(said.replace(/\s+/g, " "), 300));
	});
	return {
		api,
		repo: {
			owner,
			repo
		}
	};
}
async function fetchFor({ url, method, headers, body }, env) {
	const answer = await withinRateLimit({
		url,
		method,
		headers,
		body,
		once: method === "POST" && !/\/(graphql|git\/(trees|commits))$/.test(url)
	}, env);
	const { status } = answer;
	if (status >= 300 && status < 400) throw new GitHubError(status, "the repository or the API has moved");
	const named = Object.entries(answer.headers).flatMap(([name, value]) => value ? [[name, value]] : []);
	const content = answer.body.length > 0 ? require_core.decodeText(answer.body) : null;
	const response = new Response(content, {
		status,
		headers: Object.fromEntries(named)
	});
	return Object.defineProperty(response, "url", { value: url });
}
async function withinRateLimit(request, env) {
	for (let hasWaited = false;; hasWaited = true) {
		const answer = await require_http.send(request, env);
		const wait = rateLimitWait(answer);
		if (wait === void 0) return answer;
		if (hasWaited || wait > PAUSE_MS) {
			const until = new Date(Date.now() + wait).toISOString().slice(11, 16);
			throw new require_core.StorageError(`GitHub's rate limit for this token is used up until about ${until} UTC. Run again then.`);
		}
		await (0, node_timers_promises.setTimeout)(Math.min(wait, Number(env.DRIFTGATE_MAX_RETRY_WAIT) * 1e3 || PAUSE_MS));
	}
}
function rateLimitWait({ status, headers, body }) {
	if (status !== 403 && status !== 429) return void 0;
	if (Number(headers["retry-after"]) >= 0) return Number(headers["retry-after"]) * 1e3;
	const reset = Number(headers["x-ratelimit-reset"]);
	if (headers["x-ratelimit-remaining"] === "0" && reset) return Math.max(0, (reset + 1) * 1e3 - Date.now());
	return status === 429 || /rate limit/i.test(require_core.decodeText(body)) ? PAUSE_MS : void 0;
}
exports.GitHubError = GitHubError;
exports.connect = connect;
exports.hasStatus = hasStatus;
exports.isRefusal = isRefusal;
