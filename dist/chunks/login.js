"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_git = require("./git.js");
const require_http = require("./http.js");
const require_refusal = require("./refusal.js");
// src/storage/remote/login.ts
const RENEW_BEFORE_MS = 6e4;
var Login = class {
	find;
	problem;
	current;
	renewAt = 1e400;
	constructor(find) {
		this.find = find;
	}
	get() {
		if (this.current === void 0 || Date.now() > this.renewAt) this.current = this.renew();
		return this.current;
	}
	async renew() {
		this.renewAt = 1e400;
		this.problem = void 0;
		const found = await this.find().catch((error) => {
			this.problem = require_core.messageOf(error).replace(/\.?$/, ".");
		});
		const expires = this.problem === void 0 ? found?.expires ?? 1e400 : 0;
		this.renewAt = Math.max(expires - RENEW_BEFORE_MS, Date.now() + RENEW_BEFORE_MS / 2);
		return found;
	}
};
function bearer(token, expires) {
	if (typeof token !== "string" || token === "") throw new require_core.StorageError("The sign-in gave no token.");
	require_core.keepSecret(token);
	return {
		token,
		expires
	};
}
async function signIn(request, env) {
	const response = await require_http.send({
		method: "POST",
		...request
	}, env);
	const { host } = new URL(request.url);
	if (response.status === 200) return require_refusal.parseJson(response, host);
	const code = /"(?:error|status)"\s*:\s*"(\w+)"/.exec(require_core.decodeText(response.body))?.[1];
	throw new require_core.StorageError(`${host} answered ${response.status}${code ? ` ${code}` : ""}.`);
}
async function oauthToken(url, form, env) {
	const answer = await signIn({
		url,
		headers: { "content-type": "application/x-www-form-urlencoded" },
		body: String(new URLSearchParams(form))
	}, env);
	return bearer(answer.access_token, Date.now() + (Number(answer.expires_in) || 3600) * 1e3);
}
async function outputOf(name, args, env) {
	const failure = (reason) => new require_core.StorageError(`${name} gave no token (${require_core.shorten(reason, 200)}).`);
	const program = require_git.findProgram(name, env);
	if (!program) throw failure("it is not on PATH");
	const { execFile } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("node:child_process"), 1));
	const options = {
		...program.options,
		cwd: (0, node_os.tmpdir)(),
		timeout: 6e4
	};
	return new Promise((resolve, reject) => {
		execFile(program.command, args, options, (error, stdout, stderr) => {
			if (error) reject(failure(stderr.trim().split("\n")[0] ?? ""));
			else resolve(stdout.trim());
		}).stdin?.end();
	});
}
function inHome(env, ...parts) {
	const home = env.HOME || env.USERPROFILE;
	return home ? (0, node_path.join)(home, ...parts) : void 0;
}
function readIfThere(path) {
	return require_core.orElse(() => path === void 0 ? void 0 : require_core.decodeText((0, node_fs.readFileSync)(path)));
}
exports.Login = Login;
exports.bearer = bearer;
exports.inHome = inHome;
exports.oauthToken = oauthToken;
exports.outputOf = outputOf;
exports.readIfThere = readIfThere;
exports.signIn = signIn;
