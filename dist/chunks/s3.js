"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_store = require("./store.js");
const require_login = require("./login.js");
const require_refusal = require("./refusal.js");
const require_address = require("./address.js");
const require_source = require("./source.js");
let node_crypto = require("node:crypto");
// src/storage/s3/listing.ts
function listQuery({ prefix, deep, marker }) {
	return {
		"list-type": "2",
		prefix,
		...!deep && { delimiter: "/" },
		...marker && { "continuation-token": marker }
	};
}
function parsePage(xml) {
	const isEncoded = require_store.textOf(xml, "EncodingType") === "url";
	const keyOf = (text = "") => isEncoded ? require_address.decode(text.replaceAll("+", " ")) : text;
	const isCut = require_store.textOf(xml, "IsTruncated") === "true";
	const next = isCut ? require_store.textOf(xml, "NextContinuationToken") : void 0;
	if (isCut && !next) throw new require_core.StorageError("The listing broke off with no way to go on. Use a server that supports ListObjectsV2.");
	return {
		files: require_store.childrenOf(xml, "Contents").map((item) => ({
			location: keyOf(require_store.textOf(item, "Key")),
			size: require_source.sizeOf(require_store.textOf(item, "Size")),
			version: require_source.versionOf(require_store.textOf(item, "ETag")),
			modified: require_store.timeOf(require_store.textOf(item, "LastModified"))
		})),
		folders: require_store.childrenOf(xml, "CommonPrefixes").map((item) => keyOf(require_store.textOf(item, "Prefix"))),
		next
	};
}
// src/storage/s3/profile.ts
function readProfile(env) {
	const name = require_address.firstOf(env, "AWS_PROFILE", "AWS_DEFAULT_PROFILE") ?? "default";
	const credentialsFile = require_address.firstOf(env, "AWS_SHARED_CREDENTIALS_FILE") ?? require_login.inHome(env, ".aws", "credentials");
	const configFile = require_address.firstOf(env, "AWS_CONFIG_FILE") ?? require_login.inHome(env, ".aws", "config");
	const values = new Map();
	for (const file of [configFile, credentialsFile]) {
		let isChosen = false;
		for (const line of require_login.readIfThere(file)?.split("\n") ?? []) {
			const section = /^\s*\[\s*(?:profile\s+)?(.*?)\s*\]/.exec(line);
			if (section) isChosen = section[1] === name;
			const [, key, value] = /^\s*(\w+)\s*=\s*(\S+)/.exec(line) ?? [];
			if (isChosen && key && value) values.set(key.toLowerCase(), value);
		}
	}
	return {
		name,
		credentialsFile,
		configFile,
		values
	};
}
// src/storage/s3/settings.ts
const SDK_VARIABLES = [
	"AWS_PROFILE",
	"AWS_WEB_IDENTITY_TOKEN_FILE",
	"AWS_CONTAINER_CREDENTIALS_RELATIVE_URI",
	"AWS_CONTAINER_CREDENTIALS_FULL_URI"
];
const SDK_SETTINGS = [
	"role_arn",
	"credential_process",
	"sso_session",
	"sso_start_url",
	"login_session"
];
function regionOf(env, profile) {
	return require_address.firstOf(env, "AWS_REGION", "AWS_DEFAULT_REGION") ?? profile.values.get("region") ?? "us-east-1";
}
function customEndpoint(env, profile) {
	const given = require_address.firstOf(env, ...[
		"AWS_ENDPOINT_URL_S3",
		"AWS_ENDPOINT_URL",
		"AWS_S3_ENDPOINT",
		"AWS_ENDPOINT",
		"S3_ENDPOINT_URL",
		"S3_ENDPOINT"
	]) ?? profile.values.get("endpoint_url");
	return given && require_address.endpointOf(given, "The S3 endpoint");
}
function keysOf(id, secret, sessionToken) {
	require_core.keepSecret(secret);
	require_core.keepSecret(sessionToken);
	return id && secret ? {
		id,
		secret,
		sessionToken
	} : void 0;
}
async function findKeys(env, profile) {
	const given = keysOf(require_address.firstOf(env, "AWS_ACCESS_KEY_ID"), require_address.firstOf(env, "AWS_SECRET_ACCESS_KEY"), require_address.firstOf(env, "AWS_SESSION_TOKEN"));
	if (given) return given;
	const { values } = profile;
	const isIndirect = SDK_SETTINGS.some((setting) => values.has(setting));
	const stored = keysOf(values.get("aws_access_key_id"), values.get("aws_secret_access_key"), values.get("aws_session_token"));
	if (stored && !isIndirect) return stored;
	if (!isIndirect && !require_address.firstOf(env, ...SDK_VARIABLES)) return void 0;
	const found = await (await Promise.resolve().then(() => require("./sdk.js"))).askSdk(env, profile, isIndirect, regionOf(env, profile));
	const keys = keysOf(found.accessKeyId, found.secretAccessKey, found.sessionToken);
	return keys && {
		...keys,
		expires: found.expiration?.getTime()
	};
}
// src/storage/s3/sign.ts
const AMAZON = {
	name: "AWS4",
	header: "x-amz",
	service: "s3"
};
const GOOGLE = {
	name: "GOOG4",
	header: "x-goog",
	service: "storage"
};
const EMPTY_BODY = (0, node_crypto.hash)("sha256", "");
const hmac = (key, text) => (0, node_crypto.createHmac)("sha256", key).update(text).digest();
const derived = new WeakMap();
function signingKey(keys, prefix, scope) {
	const known = derived.get(keys);
	if (known?.scope === scope) return known.key;
	const key = scope.split("/").reduce(hmac, Buffer.from(prefix + keys.secret));
	derived.set(keys, {
		scope,
		key
	});
	return key;
}
function sign(request, keys, region, dialect = AMAZON, now = new Date()) {
	const { host, pathname, search } = new URL(request.url);
	const time = now.toISOString().replace(/[-:]|\.\d+/g, "");
	const scope = `${time.slice(0, 8)}/${region}/${dialect.service}/${dialect.name.toLowerCase()}_request`;
	const payload = request.method === "PUT" || request.method === "POST" ? "UNSIGNED-PAYLOAD" : EMPTY_BODY;
	const headers = {
		...request.headers,
		host
	};
	headers[`${dialect.header}-date`] = time;
	headers[`${dialect.header}-content-sha256`] = payload;
	if (keys.sessionToken) headers["x-amz-security-token"] = keys.sessionToken;
	const names = Object.keys(headers).filter((name) => name !== "range").sort();
	const lines = names.map((name) => `${name}:${headers[name]}\n`).join("");
	const canonical = [
		request.method,
		pathname,
		search.slice(1),
		lines,
		names.join(";"),
		payload
	].join("\n");
	const algorithm = `${dialect.name}-HMAC-SHA256`;
	const signature = hmac(signingKey(keys, dialect.name, scope), `${algorithm}\n${time}\n${scope}\n${(0, node_crypto.hash)("sha256", canonical)}`);
	headers.authorization = `${algorithm} Credential=${keys.id}/${scope}, SignedHeaders=${names.join(";")}, Signature=${signature.toString("hex")}`;
	return headers;
}
// src/storage/s3/index.ts
var s3_exports = require_rolldown_runtime.__exportAll({
	amazonUrl: () => amazonUrl,
	bucketName: () => bucketName,
	connect: () => connect
});
function connect(env) {
	const profile = readProfile(env);
	const login = new require_login.Login(() => findKeys(env, profile));
	return require_store.bucketStore((root) => {
		return new S3Bucket(env, login, bucketName(root), customEndpoint(env, profile), regionOf(env, profile));
	});
}
function bucketName(root) {
	const name = root.slice(root.indexOf("//") + 2);
	if (/^[a-z\d][\w.-]{0,254}$/i.test(name)) return name;
	throw new require_core.StorageError("That is not a bucket name. Write SCHEME://BUCKET/KEY; the endpoint and credentials come from the environment.");
}
const DOMAINS = new Map([["cn", "com.cn"], ["eusc", "eu"]]);
function amazonUrl(bucket, region) {
	if (!/^[a-z]+(-[a-z]+)+-\d+$/.test(region)) throw new require_core.StorageError("The region is not one of Amazon's. Correct AWS_REGION, or set AWS_ENDPOINT_URL.");
	const host = `s3.${region}.amazonaws.${DOMAINS.get(region.slice(0, region.indexOf("-"))) ?? "com"}`;
	return /^[a-z\d][a-z\d-]{1,61}[a-z\d]$/.test(bucket) ? `https://${bucket}.${host}` : `https://${host}/${bucket}`;
}
var S3Bucket = class extends require_store.Bucket {
	name;
	endpoint;
	region;
	markHeader = "x-amz-meta-driftgate";
	constructor(env, login, name, endpoint, region) {
		super(env, login, {
			service: "S3",
			place: `bucket ${name}`,
			signIn: "Run aws-actions/configure-aws-credentials first, or set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.",
			toRead: "s3:ListBucket and s3:GetObject, and kms:Decrypt if the bucket uses a KMS key",
			toWrite: "s3:PutObject, s3:DeleteObject and s3:AbortMultipartUpload, and kms:GenerateDataKey and kms:Decrypt if the bucket uses a KMS key"
		});
		this.name = name;
		this.endpoint = endpoint;
		this.region = region;
	}
	async page(request) {
		return parsePage(await this.listing({
			...listQuery(request),
			"encoding-type": "url"
		}, "ListBucketResult"));
	}
	async upload(key, content, headers) {
		await (await Promise.resolve().then(() => require("./upload.js"))).upload(this, key, content, headers);
	}
	prepare(operation, keys) {
		const { method = "GET", headers = {}, body } = operation;
		const base = this.endpoint ? `${this.endpoint}/${this.name}` : amazonUrl(this.name, this.region);
		const request = {
			method,
			url: require_store.urlOf(base, operation),
			headers,
			body
		};
		return keys ? {
			...request,
			headers: sign(request, keys, this.region)
		} : request;
	}
	async attempt(operation, keys, consume) {
		const tried = this.region;
		try {
			return await super.attempt(operation, keys, consume);
		} catch (error) {
			if (!require_refusal.isRefusal(error, 301, 307, 400, 403)) throw error;
			const { headers, body } = error.response;
			const region = headers["x-amz-bucket-region"] ?? require_store.fieldOf(body, "Region") ?? tried;
			if (region === tried || !/^[\w-]+$/.test(region)) throw error;
			this.region = region;
			return super.attempt(operation, keys, consume);
		}
	}
};
exports.AMAZON = AMAZON;
exports.GOOGLE = GOOGLE;
exports.amazonUrl = amazonUrl;
exports.bucketName = bucketName;
exports.connect = connect;
exports.keysOf = keysOf;
exports.listQuery = listQuery;
exports.parsePage = parsePage;
Object.defineProperty(exports, "s3_exports", {
	enumerable: true,
	get: function() {
		return s3_exports;
	}
});
exports.sign = sign;
