"use strict";
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_util = require("node:util");
const require_http = require("./http.js");
const require_core = require("./core.js");
// src/rows/rules/registry.ts
async function defaultRegistry(cwd, env) {
	const npm = ["../lib/node_modules", "node_modules"].map((folder) => (0, node_path.join)((0, node_path.dirname)(process.execPath), folder, "npm/bin/npm-cli.js")).find(node_fs.existsSync);
	if (!npm) throw new require_core.GateError("there is no npm to say where packages come from, so set npm_config_registry");
	return (await (0, node_util.promisify)(node_child_process.execFile)(process.execPath, [
		npm,
		"config",
		"get",
		"registry"
	], {
		cwd,
		env
	})).stdout.trim();
}
function userSettings(env) {
	const variables = Object.entries(env).flatMap(([name, value]) => {
		const key = /^npm_config_(.+)/i.exec(name)?.[1];
		return key && value ? [[key.startsWith("//") ? key : key.toLowerCase(), value]] : [];
	});
	const path = new Map(variables).get("userconfig") ?? (0, node_path.join)(env.HOME ?? (0, node_os.homedir)(), ".npmrc");
	const lines = ((0, node_fs.existsSync)(path) ? (0, node_fs.readFileSync)(path, "utf8") : "").matchAll(/^\s*([^#;=\s]+)\s*=\s*"?(.*?)"?\s*$/gm);
	const expanded = Array.from(lines, ([, key = "", value = ""]) => [key, value.replace(/\$\{(\w+)\??\}/g, (_, name) => env[name] ?? "")]);
	return new Map([...expanded, ...variables]);
}
function authorizationFor({ host, pathname }, settings) {
	for (let scope = `//${host}${pathname}`; scope.length > 2; scope = scope.replace(/[^/]*\/?$/, "")) {
		const [token, basic, user, password] = [
			"_authToken",
			"_auth",
			"username",
			"_password"
		].map((key) => settings.get(`${scope}:${key}`));
		const login = basic ?? (user && password && btoa(`${user}:${atob(password)}`));
		require_core.keepSecret(token || login);
		if (token || login) return token ? `Bearer ${token}` : `Basic ${login}`;
	}
}
async function fetchTarball(name, version, cwd, env) {
	const settings = userSettings(env);
	const registry = settings.get(`${name.split("/")[0]}:registry`) ?? settings.get("registry") ?? await defaultRegistry(cwd, env);
	const url = URL.parse(`${registry.replace(/\/+$/, "")}/${name}/-/${name.split("/").at(-1)}-${version}.tgz`);
	if (!url) throw new require_core.GateError("the registry setting is not a web address");
	const authorization = authorizationFor(url, settings);
	const { status, body } = await require_http.send({
		url: url.href,
		headers: authorization ? { authorization } : {}
	}, env);
	if (status !== 200) throw new require_core.GateError(`${url.host} answered ${status} for ${name}`);
	return body;
}
exports.fetchTarball = fetchTarball;
