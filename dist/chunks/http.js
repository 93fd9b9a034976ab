"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
let node_dns = require("node:dns");
let node_net = require("node:net");
let node_http = require("node:http");
// src/storage/net/addresses.ts
const METADATA_NAMES = /^(metadata|metadata\.goog|metadata\.google\.internal|instance-data(\..+\.internal)?)\.?$/i;
const metadata = new node_net.BlockList();
metadata.addSubnet("169.254.0.0", 16);
metadata.addSubnet("fe80::", 10, "ipv6");
metadata.addSubnet("64:ff9b::a9fe:0", 112, "ipv6");
metadata.addSubnet("fd00:ec2::", 32, "ipv6");
metadata.addAddress("fd20:ce::254", "ipv6");
metadata.addAddress("168.63.129.16");
metadata.addAddress("100.100.100.200");
metadata.addAddress("192.0.0.192");
function isMetadataHost(host) {
	const address = host.replace(/^\[|\]$/g, "");
	const family = (0, node_net.isIP)(address);
	return family === 0 ? METADATA_NAMES.test(host) : metadata.check(address, family === 4 ? "ipv4" : "ipv6");
}
function refusal(host) {
	return new require_core.StorageError(`${host} is a link-local or cloud metadata address, which is never read. Use another host.`);
}
function allowedUrl(address, from) {
	const url = URL.parse(address, from?.href);
	if (url === null || url.protocol !== "https:" && url.protocol !== "http:") {
		const subject = from ? `${from.host} redirected to something that` : "The address";
		throw new require_core.StorageError(`${subject} is not a valid http:// or https:// URL. Check its spelling.`);
	}
	if (isMetadataHost(url.hostname)) throw refusal(url.hostname);
	if (from?.protocol === "https:" && url.protocol === "http:") throw new require_core.StorageError(`${from.host} redirected from HTTPS to plain HTTP. Use the final address if you trust it.`);
	return url;
}
const guardedLookup = (host, options, done) => {
	(0, node_dns.lookup)(host, options, (error, found, family) => {
		if (error) return done(error, found, family);
		done((typeof found === "string" ? [found] : found.map((one) => one.address)).some(isMetadataHost) ? refusal(host) : null, found, family);
	});
};
// src/storage/net/proxy.ts
function proxyFor(url, env) {
	const name = url.protocol === "https:" ? "https_proxy" : "http_proxy";
	const given = env[name] || env[name.toUpperCase()];
	if (!given) return void 0;
	if ((env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,]+/).some((exception) => exception !== "" && covers(exception, url))) return void 0;
	const proxy = URL.parse(given.includes("://") ? given : `http://${given}`);
	if (proxy === null || !/^https?:$/.test(proxy.protocol)) throw new require_core.UsageError(`${name.toUpperCase()} is not an HTTP proxy. Write it as http://host:port.`);
	proxy.password = proxy.password.replace(/%(?![\da-f]{2})/gi, "%25");
	require_core.keepSecret(proxy.password);
	return proxy.href;
}
function covers(exception, url) {
	if (exception === "*") return true;
	const host = url.hostname.replace(/^\[|\]$/g, "");
	const subnet = /^(.+)\/(\d+)$/.exec(exception);
	if (subnet) return isInSubnet(host, subnet[1], Number(subnet[2]));
	const [, name = exception, port] = (0, node_net.isIP)(exception) ? [] : /^\[?(.*?)\]?(?::(\d+))?$/.exec(exception) ?? [];
	if (port !== void 0 && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
	const domain = name.replace(/^\*?\./, "");
	return host === domain || host.endsWith(`.${domain}`);
}
function isInSubnet(host, network, bits) {
	const family = (0, node_net.isIP)(network);
	if (family === 0 || (0, node_net.isIP)(host) !== family || bits > (family === 4 ? 32 : 128)) return false;
	const type = family === 4 ? "ipv4" : "ipv6";
	const subnet = new node_net.BlockList();
	subnet.addSubnet(network, bits, type);
	return subnet.check(host, type);
}
// src/storage/net/retry.ts
const TRIES = 5;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_SECONDS = 330;
const PASSING_CAUSES = {
	ECONNREFUSED: "refused the connection",
	ECONNRESET: "closed the connection early",
	ECONNABORTED: "closed the connection early",
	EPIPE: "closed the connection early",
	ETIMEDOUT: "stopped answering",
	EAI_AGAIN: "could not be looked up",
	EHOSTUNREACH: "could not be reached",
	ENETUNREACH: "could not be reached"
};
var NetworkError = class NetworkError extends require_core.StorageError {
	code;
	isPassing;
	constructor(peer, code) {
		super(`${peer} ${explain(code)}`);
		this.code = code;
		this.isPassing = code in PASSING_CAUSES;
	}
	static from(error, peer) {
		return error instanceof require_core.StorageError ? error : new NetworkError(peer, require_core.codeOf(error) ?? "ECONNRESET");
	}
};
function explain(code) {
	if (code === "ETIMEDOUT") return "stopped answering. Try again, or raise DRIFTGATE_HTTP_TIMEOUT (seconds).";
	if (code === "ENOTFOUND") return "is not a known host. Check its spelling, or set HTTPS_PROXY if you need a proxy.";
	if (code === "ERR_INVALID_CHAR") return "cannot be sent this token or header. Remove any line break from it.";
	if (/CERT|SIGNATURE/.test(code)) return `has a certificate that is not trusted (${code}). For a private authority, set NODE_EXTRA_CA_CERTS.`;
	return `${PASSING_CAUSES[code] ?? "gave no usable answer"} (${code}). Check the address and the network, then try again.`;
}
function milliseconds(env, name, defaultSeconds) {
	const seconds = env[name] ? Number(env[name]) : defaultSeconds;
	if (!(seconds >= 0 && seconds <= 86400)) throw new require_core.UsageError(`${name} must be a number of seconds, such as 30.`);
	return seconds * 1e3;
}
const stallLimit = (env) => milliseconds(env, "DRIFTGATE_HTTP_TIMEOUT", 30);
function requestedWait({ "retry-after": retryAfter = "", ratelimit = "" }) {
	const wait = /^\d+(\.\d+)?$/.test(retryAfter) ? Number(retryAfter) * 1e3 : Date.parse(retryAfter) - Date.now();
	const resets = ratelimit.split(",").filter((quota) => /;\s*r=0\b/.test(quota)).map((quota) => (Number(/;\s*t=(\d+)/.exec(quota)?.[1] ?? 0) + 1) * 1e3);
	return wait || Math.max(0, ...resets);
}
var Retries = class {
	env;
	used = 0;
	constructor(env) {
		this.env = env;
	}
	get remain() {
		return this.used + 1 < TRIES;
	}
	canWait(requested) {
		return this.remain && (requested <= LONGEST_WAIT_SECONDS * 1e3 || Boolean(this.env.DRIFTGATE_MAX_RETRY_WAIT));
	}
	async wait(requested = 0) {
		const backoff = FIRST_WAIT_MS * 2 ** this.used++ * (.5 + Math.random() / 2);
		const longest = milliseconds(this.env, "DRIFTGATE_MAX_RETRY_WAIT", LONGEST_WAIT_SECONDS);
		await new Promise((resolve) => setTimeout(resolve, Math.min(Math.max(backoff, requested), longest)));
	}
	async after(error) {
		if (!(error instanceof NetworkError && error.isPassing && this.remain)) throw error;
		if (error.code === "ETIMEDOUT") this.used++;
		await this.wait();
	}
};
// src/storage/net/exchange.ts
const PIECE_BYTES = 262144;
const agents = new Map();
let httpsModule;
const https = () => httpsModule ??= Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("node:https"), 1));
async function createAgent(isSecure, proxy, keepAlive) {
	if (proxy === void 0) return new (isSecure ? (await https()).Agent : node_http.Agent)({
		keepAlive,
		lookup: guardedLookup
	});
	if (isSecure) return new (await (Promise.resolve().then(() => require("./dist3.js")))).HttpsProxyAgent(proxy, { keepAlive });
	return new (await (Promise.resolve().then(() => require("./dist2.js")))).HttpProxyAgent(proxy, { keepAlive });
}
async function identityInTunnel(url) {
	const address = url.hostname.replace(/^\[|\]$/g, "");
	if (url.protocol !== "https:" || !(0, node_net.isIP)(address)) return {};
	const { checkServerIdentity } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("node:tls"), 1));
	return { checkServerIdentity: (_, certificate) => checkServerIdentity(address, certificate) };
}
async function exchange(url, transfer, env) {
	const proxy = proxyFor(url, env);
	const peer = proxy ? `${url.host} (through the proxy ${new URL(proxy).host})` : url.host;
	const limit = stallLimit(env);
	const [isSecure, keepAlive] = [url.protocol === "https:", !transfer.once];
	const agent = await require_core.obtain(agents, `${isSecure} ${proxy} ${keepAlive}`, () => createAgent(isSecure, proxy, keepAlive));
	const start = isSecure ? (await https()).request : node_http.request;
	const identity = proxy === void 0 ? void 0 : await identityInTunnel(url);
	const body = typeof transfer.body === "string" ? Buffer.from(transfer.body) : transfer.body;
	const headers = {
		"user-agent": "driftgate",
		...transfer.headers,
		...body && { "content-length": body.length }
	};
	let timer;
	let sending;
	try {
		const request = start(url, {
			method: transfer.method,
			headers,
			agent,
			...identity
		});
		const response = await new Promise((resolve, reject) => {
			const fail = (error) => {
				reject(error);
				request.destroy();
			};
			timer = setTimeout(() => fail(new NetworkError(peer, "ETIMEDOUT")), limit || 2 ** 30);
			request.on("response", resolve).on("error", (error) => reject(NetworkError.from(error, peer)));
			if (body === void 0) request.end();
			else sending = writeBody(request, body, timer).catch(fail);
		});
		if (!request.writableEnded) response.once("end", () => request.destroy());
		return {
			url,
			status: response.statusCode ?? 0,
			headers: response.headers,
			body: readBody(response, peer, limit, sending),
			cancel: () => void (response.complete ? response.resume() : response.destroy())
		};
	} catch (error) {
		await sending;
		throw error instanceof TypeError ? NetworkError.from(error, peer) : error;
	} finally {
		clearTimeout(timer);
	}
}
async function writeBody(request, body, timer) {
	let wake = () => {};
	request.on("close", () => wake()).on("error", () => wake());
	for await (const chunk of body instanceof Uint8Array ? [body] : body.chunks()) for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
		if (request.destroyed) return;
		await new Promise((resolve) => {
			wake = () => resolve(void 0);
			request.write(chunk.subarray(at, at + PIECE_BYTES), resolve);
		});
		timer.refresh();
	}
	request.end();
}
async function* readBody(response, peer, limit, sending) {
	let isWaiting = true;
	const stall = () => void (isWaiting && response.destroy(new NetworkError(peer, "ETIMEDOUT")));
	const timer = setTimeout(stall, limit || 2 ** 30).unref();
	try {
		for await (const chunk of response) {
			isWaiting = false;
			yield chunk;
			isWaiting = true;
			timer.refresh();
		}
	} catch (error) {
		throw NetworkError.from(error, peer);
	} finally {
		clearTimeout(timer);
		await sending;
	}
}
// src/storage/net/http.ts
const MOST_REDIRECTS = 10;
const LARGEST_ANSWER_MIB = 256;
const HARMLESS_HEADERS = /^(accept|accept-encoding|range|user-agent)$/i;
function send(request, env) {
	return receive(request, env, whole);
}
async function whole(stream) {
	return {
		status: stream.status,
		headers: stream.headers,
		body: await collect(stream)
	};
}
async function receive(request, env, consume) {
	const retries = new Retries(env);
	for (;;) try {
		const stream = await follow(request, env);
		const wait = isWorthRetrying(stream, request) ? requestedWait(stream.headers) : void 0;
		if (wait === void 0 || !retries.canWait(wait)) return await consume(stream);
		await collect(stream).catch(() => {});
		await retries.wait(wait);
	} catch (error) {
		if (request.once && !(error instanceof NetworkError && /ECONNREFUSED|EAI_AGAIN/.test(error.code))) throw error;
		await retries.after(error);
	}
}
async function collect(stream) {
	const parts = [];
	let length = 0;
	for await (const part of stream.body) {
		parts.push(part);
		length += part.length;
		if (length > LARGEST_ANSWER_MIB * 2 ** 20) throw new require_core.StorageError(`${stream.url.host} sent an answer of over ${LARGEST_ANSWER_MIB} MiB. Check the address.`);
	}
	return parts.length === 1 ? parts[0] : Buffer.concat(parts, length);
}
function isWorthRetrying({ status, headers }, request) {
	if (status === 429 || status === 503 || status === 403 && "retry-after" in headers) return true;
	return !request.once && (status === 408 || status >= 500 && status !== 501 && status !== 505);
}
async function follow(first, env) {
	let request = first;
	let url = allowedUrl(request.url);
	for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
		const stream = await exchange(url, request, env);
		const { location } = stream.headers;
		if (location === void 0 || request.keepRedirect || !isFollowed(stream, location, request.method)) return stream;
		stream.cancel();
		const next = allowedUrl(location, url);
		if (next.origin !== url.origin) {
			const harmless = Object.entries(request.headers ?? {}).filter(([name]) => HARMLESS_HEADERS.test(name));
			request = {
				...request,
				headers: Object.fromEntries(harmless)
			};
		}
		url = next;
	}
	throw new require_core.StorageError(`${url.host} redirected more than ${MOST_REDIRECTS} times. Check the address.`);
}
function isFollowed({ status, url }, location, method = "GET") {
	if (method === "GET" || method === "HEAD") return [
		301,
		302,
		303,
		307,
		308
	].includes(status);
	return (status === 307 || status === 308) && URL.parse(location, url.href)?.origin === url.origin;
}
exports.NetworkError = NetworkError;
exports.Retries = Retries;
exports.collect = collect;
exports.receive = receive;
exports.send = send;
exports.stallLimit = stallLimit;
exports.whole = whole;
