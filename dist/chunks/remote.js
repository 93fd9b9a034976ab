"use strict";
const require_core = require("./core.js");
// src/storage/git/remote.ts
const ACCESS = /^(http\.|url\.|credential\.|protocol\.|ssh\.|core\.(sshcommand|askpass|gitproxy)$)/;
async function findRemote(git, hints) {
	const config = await readConfig(git);
	const remotes = config.flatMap(({ key, value }) => {
		const name = /^remote\.(.+)\.url$/.exec(key)?.[1];
		return name ? [{
			name,
			url: value
		}] : [];
	});
	const remote = remotes.find(({ name }) => hints.ref?.replace(/^refs\/remotes\//, "").startsWith(`${name}/`)) ?? remotes.find(({ name }) => name === "origin") ?? remotes[0];
	if (!remote) return void 0;
	const settings = config.filter(({ scope, key }) => ["local", "worktree"].includes(scope) && ACCESS.test(key)).map(({ key, value }) => [key, value]);
	const server = (git.env.GITHUB_SERVER_URL || "https://github.com").replace(/\/?$/, "/");
	const url = upstreamOf(remote.url, hints.fork);
	const webUrl = hints.token ? webUrlOf(url, server) : void 0;
	const hasLogin = /^https?:\/\/[^/]*@/.test(remote.url) || /^authorization:/i.test(await git.ask([
		"config",
		"--get-urlmatch",
		"http.extraheader",
		webUrl ?? remote.url
	]) ?? "");
	if (hints.token && !hasLogin) settings.push(tokenHeader(hints.token, server));
	return {
		name: remote.name,
		url,
		webUrl,
		settings
	};
}
function webUrlOf(url, server) {
	const [, host, path] = /^ssh:\/\/(?:[^@/]+@)?([^/:]+)(?::\d+)?\/(.+)$/.exec(url) ?? /^[^@/:]+@([^/:]+):(.+)$/.exec(url) ?? [];
	return host && host === URL.parse(server)?.hostname ? server + path : void 0;
}
async function readConfig(git) {
	return [...(await git.run([
		"config",
		"--list",
		"--show-scope",
		"-z"
	])).matchAll(/([^\0]*)\0([^\0\n]*)(?:\n([^\0]*))?\0/g)].map(([, scope = "", key = "", value = "true"]) => ({
		scope,
		key,
		value
	}));
}
function tokenHeader(token, server) {
	return [`http.${server}.extraheader`, `Authorization: ${require_core.basicLogin("x-access-token", token)}`];
}
function upstreamOf(url, fork) {
	const [, host, name, ending] = /^(.*[/:])([^/:]+\/[^/]+?)(\.git)?\/?$/.exec(url) ?? [];
	return fork && name?.toLowerCase() === fork.head.toLowerCase() ? `${host}${fork.base}${ending ?? ""}` : url;
}
exports.findRemote = findRemote;
