"use strict";
const require_core = require("./core.js");
const require_http = require("./http.js");
const require_saxes$1 = require("./saxes.js");
const require_address = require("./address.js");
const require_refusal = require("./refusal.js");
const require_source = require("./source.js");
// src/storage/remote/xml.ts
var import_saxes = require_saxes$1.require_saxes();
const withControls = (xml) => xml.replace(/&#(x[\da-f]{1,4}|\d{1,4});/gi, (reference, digits) => {
	const code = Number(`0${digits}`);
	return code > 0 && code < 32 && code !== 13 ? String.fromCharCode(code) : reference;
});
function parseXml(body) {
	const document = {
		name: "",
		attributes: {},
		text: "",
		children: []
	};
	const open = [document];
	const parser = new import_saxes.SaxesParser({
		position: false,
		xmlns: false
	});
	const addText = (text) => {
		(open.at(-1) ?? document).text += text;
	};
	parser.on("text", addText);
	parser.on("cdata", addText);
	parser.on("opentag", ({ name, attributes }) => {
		const element = {
			name,
			attributes,
			text: "",
			children: []
		};
		open.at(-1)?.children.push(element);
		open.push(element);
	});
	parser.on("closetag", () => open.pop());
	parser.on("error", (error) => {
		if (error.message !== "disallowed character.") throw error;
	});
	try {
		parser.write(withControls(require_core.decodeText(body).trimStart())).close();
		return {
			root: document.children[0],
			isWhole: true
		};
	} catch {
		return {
			root: document.children[0],
			isWhole: false
		};
	}
}
const childrenOf = (parent, name) => parent?.children.filter((child) => child.name === name) ?? [];
const childOf = (parent, name) => parent?.children.find((child) => child.name === name);
const textOf = (parent, name) => childOf(parent, name)?.text;
const fieldOf = (body, name) => textOf(parseXml(body).root, name);
// src/storage/remote/bucket.ts
const BAD_CREDENTIALS = /^(InvalidAccessKeyId|SignatureDoesNotMatch|\w*Token\w*|\w*Authentication\w*|InvalidSecurity)$/;
function errorCode({ headers, body }) {
	const code = headers["x-ms-error-code"] ?? fieldOf(body, "Code");
	return code !== void 0 && /^\w{1,64}$/.test(code) ? code : void 0;
}
var Bucket = class {
	env;
	login;
	wording;
	isPublic = false;
	constructor(env, login, wording) {
		this.env = env;
		this.login = login;
		this.wording = wording;
	}
	onlyIfAbsent() {
		return { "if-none-match": "*" };
	}
	onlyIfStill({ etag }) {
		return etag ? { "if-match": etag } : {};
	}
	async head(key) {
		try {
			return (await this.send({
				method: "HEAD",
				key
			})).headers;
		} catch (error) {
			if (require_refusal.isRefusal(error, 404)) return void 0;
			throw error;
		}
	}
	whyUnfinished(_headers) {}
	send(operation) {
		return this.call(operation, require_http.whole);
	}
	async call(operation, consume) {
		const credentials = await this.login.get();
		if (credentials === void 0 || !isRead(operation)) return this.attempt(operation, credentials, consume);
		const anonymously = () => this.attempt(operation, void 0, async (stream) => ({ value: await consume(stream) })).catch((error) => {
			if (!(error instanceof require_refusal.Refusal)) throw error;
		});
		const wasPublic = this.isPublic;
		const early = wasPublic ? await anonymously() : void 0;
		if (early) return early.value;
		try {
			return await this.attempt(operation, credentials, consume);
		} catch (error) {
			const late = require_refusal.isRefusal(error, 400, 401, 403) && !wasPublic ? await anonymously() : void 0;
			if (!late) throw error;
			this.isPublic = true;
			return late.value;
		}
	}
	attempt(operation, credentials, consume) {
		const request = {
			...this.prepare(operation, credentials),
			keepRedirect: true
		};
		const explain = (response) => this.explain(response, operation, credentials !== void 0);
		return require_refusal.demand(request, this.env, explain, consume);
	}
	async listing(query, name) {
		const { root, isWhole } = parseXml((await this.send({ query })).body);
		if (isWhole && root?.name === name) return root;
		throw new require_core.StorageError(`${this.wording.service} did not answer with a listing. Check the endpoint.`);
	}
	explain(response, operation, isSigned) {
		const { service, place, signIn, toRead, toWrite } = this.wording;
		const code = errorCode(response) ?? "";
		const answer = `${response.status} ${code}`.trim();
		const { problem } = this.login;
		const unsigned = `${problem ? `Signing in failed: ${problem}` : "No credentials were found."} ${signIn}`;
		if (/^(InvalidObjectState|BlobArchived)$/.test(code)) return `It is in archive storage (${answer}). Restore it, or leave it out of the pattern.`;
		if (code === "RequestTimeTooSkewed") return `${service} refused the request's time (${answer}). Set the clock right.`;
		if (isSigned && BAD_CREDENTIALS.test(code)) return `${service} did not accept the credentials (${answer}): they are wrong or have expired. ${signIn}`;
		if (response.status === 401 || response.status === 403 || code === "PublicAccessNotPermitted") return `Access to the ${place} was denied (${answer}). ${isSigned ? `Give the credentials ${isRead(operation) ? toRead : toWrite}.` : unsigned}`;
		if (response.status !== 404) return require_refusal.explainStatus(service, response.status, code);
		if (code === "ResourceNotFound" && !isSigned) return `The ${place} is private or missing (${answer}). ${unsigned}`;
		if (operation.key === void 0 || /Bucket|Container/.test(code)) return `The ${place} does not exist (${answer}). Check its name and the endpoint.`;
		return `There is no such object in the ${place} (${answer}). Check its path, or run again if it was just moved.`;
	}
};
const urlOf = (base, { key, query }) => base + (key === void 0 ? "" : `/${require_address.encodePath(key)}`) + (query ? `?${require_address.encodeQuery(query)}` : "");
function isRead({ method }) {
	return method === void 0 || method === "HEAD";
}
// src/storage/remote/store.ts
function timeOf(text = "") {
	return Math.floor(Date.parse(text) / 1e3) * 1e3 || void 0;
}
function bucketStore(open, rootPattern = /^[^/]*\/\/[^/]*/) {
	const buckets = new Map();
	const locate = (location) => {
		const root = rootPattern.exec(location)?.[0] ?? location;
		return {
			bucket: require_core.obtain(buckets, root, () => open(root)),
			root: `${root}/`,
			key: location.slice(root.length + 1)
		};
	};
	return {
		concurrency: 64,
		list: async (folder, wanted) => list(locate(folder), wanted.deep, wanted.startsWith),
		stat: async (location) => stat(locate(location)),
		open({ location, size, version }) {
			const { bucket, key } = locate(location);
			return new require_source.RemoteSource({
				name: location,
				size,
				version,
				get: (headers, consume) => bucket.call({
					key,
					headers
				}, consume)
			}, bucket.env);
		},
		writer: async () => (await Promise.resolve().then(() => require("./writer.js"))).bucketWriter(locate)
	};
}
async function list({ bucket, root, key }, deep, startsWith = "") {
	const folder = key === "" || key.endsWith("/") ? key : `${key}/`;
	const files = [];
	const folders = new Set();
	const markers = new Set();
	let marker;
	do {
		const page = await bucket.page({
			prefix: folder + startsWith,
			deep,
			marker
		});
		for (const file of page.files) if (!isFolderMarker(file.location)) files.push({
			...file,
			location: root + file.location
		});
		for (const found of deep ? [] : page.folders) if (found !== folder) folders.add(root + found.slice(0, -1));
		marker = page.next;
		if (marker && markers.has(marker)) throw new require_core.StorageError("The listing goes round in circles. Check the endpoint.");
		if (marker) markers.add(marker);
	} while (marker);
	return {
		files,
		folders: [...folders]
	};
}
function isFolderMarker(key) {
	return key.endsWith("/") || key.endsWith("_$folder$");
}
async function stat({ bucket, root, key }) {
	if (key === "" || isFolderMarker(key)) return void 0;
	const headers = await bucket.head(key).catch(async (error) => {
		if (!require_refusal.isRefusal(error, 400, 401, 403)) throw error;
		const below = await bucket.page({
			prefix: `${key}/`,
			deep: false
		}).catch(() => void 0);
		if (below && below.files.length + below.folders.length > 0) return void 0;
		await bucket.call({
			key,
			headers: { range: "bytes=0-0" }
		}, async (stream) => stream.cancel());
		throw error;
	});
	if (!headers) return void 0;
	const size = require_source.sizeOf(headers["content-length"]);
	if ((headers["x-ms-meta-hdi_isfolder"] === "true" || /directory/.test(headers["content-type"] ?? "")) && !size) return void 0;
	const unfinished = bucket.whyUnfinished(headers);
	return {
		location: root + key,
		size,
		version: require_source.versionOf(headers.etag),
		modified: timeOf(headers["last-modified"]),
		...unfinished && { unfinished }
	};
}
exports.Bucket = Bucket;
exports.bucketStore = bucketStore;
exports.childOf = childOf;
exports.childrenOf = childrenOf;
exports.errorCode = errorCode;
exports.fieldOf = fieldOf;
exports.textOf = textOf;
exports.timeOf = timeOf;
exports.urlOf = urlOf;
