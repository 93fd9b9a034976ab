"use strict";
const require_core = require("./core.js");
const require_address = require("./address.js");
const require_store = require("./store.js");
const require_login = require("./login.js");
const require_parts = require("./parts.js");
const require_s3 = require("./s3.js");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_http = require("./http.js");
const require_refusal = require("./refusal.js");
// src/storage/gcs/credentials.ts
const SCOPE = "https://www.googleapis.com/auth/cloud-platform";
const GRANT = "urn:ietf:params:oauth:grant-type";
const TOKEN_URL = "https://oauth2.googleapis.com/token";
const GCLOUD_TOKEN_MS = 18e4;
async function findCredentials(env) {
	const keys = hmacKeys(env);
	if (keys) return keys;
	const token = require_address.firstOf(env, "GOOGLE_OAUTH_ACCESS_TOKEN", "CLOUDSDK_AUTH_ACCESS_TOKEN");
	if (token) return require_login.bearer(token);
	const named = require_address.firstOf(env, "GOOGLE_APPLICATION_CREDENTIALS", "CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE");
	if (named) return tokenFor(readCredentials(named), env);
	const folder = require_address.firstOf(env, "CLOUDSDK_CONFIG") ?? (env.APPDATA ? (0, node_path.join)(env.APPDATA, "gcloud") : require_login.inHome(env, ".config", "gcloud"));
	if (folder === void 0) return void 0;
	const usual = (0, node_path.join)(folder, "application_default_credentials.json");
	if ((0, node_fs.existsSync)(usual)) return tokenFor(readCredentials(usual), env);
	if (!(0, node_fs.existsSync)((0, node_path.join)(folder, "credentials.db"))) return void 0;
	return require_login.bearer(await require_login.outputOf("gcloud", [
		"auth",
		"print-access-token",
		"--quiet"
	], env), Date.now() + GCLOUD_TOKEN_MS);
}
function hmacKeys(env) {
	const id = require_address.firstOf(env, "GCS_ACCESS_KEY_ID", "GS_ACCESS_KEY_ID", "GCS_HMAC_KEY_ID");
	if (id) return require_s3.keysOf(id, require_address.firstOf(env, "GCS_SECRET_ACCESS_KEY", "GS_SECRET_ACCESS_KEY", "GCS_HMAC_SECRET"));
	return env.AWS_ACCESS_KEY_ID?.startsWith("GOOG") ? require_s3.keysOf(env.AWS_ACCESS_KEY_ID, env.AWS_SECRET_ACCESS_KEY) : void 0;
}
function readCredentials(path) {
	try {
		return { ...JSON.parse(require_login.readIfThere(path) ?? "") };
	} catch {
		throw new require_core.StorageError("The Google credentials file is missing or is not JSON.");
	}
}
async function tokenFor(file, env) {
	const own = await ownToken(file, env);
	const url = file.service_account_impersonation_url;
	if (!url) return own;
	const headers = {
		authorization: `Bearer ${own.token}`,
		"content-type": "application/json"
	};
	const answer = await require_login.signIn({
		url,
		headers,
		body: JSON.stringify({ scope: [SCOPE] })
	}, env);
	return require_login.bearer(answer.accessToken, Date.parse(String(answer.expireTime)) || void 0);
}
async function ownToken(file, env) {
	const { client_id = "", client_secret = "", refresh_token = "", audience = "", subject_token_type = "" } = file;
	for (const secret of [
		client_secret,
		refresh_token,
		file.private_key
	]) require_core.keepSecret(secret);
	const url = file.token_url ?? file.token_uri ?? TOKEN_URL;
	switch (file.type) {
		case "service_account": return require_login.oauthToken(url, {
			grant_type: `${GRANT}:jwt-bearer`,
			assertion: assertion(file, url)
		}, env);
		case "authorized_user": return require_login.oauthToken(url, {
			grant_type: "refresh_token",
			client_id,
			client_secret,
			refresh_token
		}, env);
		case "impersonated_service_account": return tokenFor(file.source_credentials ?? {}, env);
		case "external_account": {
			const exchange = {
				grant_type: `${GRANT}:token-exchange`,
				requested_token_type: "urn:ietf:params:oauth:token-type:access_token",
				subject_token: await subjectToken(file, env)
			};
			return require_login.oauthToken(url, {
				...exchange,
				subject_token_type,
				audience,
				scope: SCOPE
			}, env);
		}
		default: throw unsupported();
	}
}
function unsupported() {
	return new require_core.StorageError("This kind of Google credentials file is not supported; GOOGLE_OAUTH_ACCESS_TOKEN always works.");
}
function assertion({ client_email, private_key = "" }, audience) {
	const now = Math.floor(Date.now() / 1e3);
	const text = [{
		alg: "RS256",
		typ: "JWT"
	}, {
		iss: client_email,
		scope: SCOPE,
		aud: audience,
		iat: now,
		exp: now + 3600
	}].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
	try {
		return `${text}.${(0, node_crypto.createSign)("RSA-SHA256").update(text).sign(private_key, "base64url")}`;
	} catch {
		throw new require_core.StorageError("The service account's private key is damaged.");
	}
}
async function subjectToken({ credential_source: source = {} }, env) {
	if ("environment_id" in source || !(source.file || source.url)) throw unsupported();
	for (const value of Object.values(source.headers ?? {})) require_core.keepSecret(value.replace(/^Bearer /i, ""));
	const response = source.url ? await require_http.send({
		url: source.url,
		headers: source.headers
	}, env) : {
		status: 200,
		headers: {},
		body: Buffer.from(require_login.readIfThere(source.file) ?? "")
	};
	if (response.status !== 200) throw new require_core.StorageError(`The identity provider answered ${response.status}.`);
	const field = source.format?.subject_token_field_name;
	const token = field ? require_refusal.parseJson(response, "The identity provider")[field] : require_core.decodeText(response.body).trim();
	return require_login.bearer(token).token;
}
// src/storage/gcs/index.ts
function connect(env) {
	const login = new require_login.Login(() => findCredentials(env));
	return require_store.bucketStore((root) => new GcsBucket(env, login, require_s3.bucketName(root)));
}
var GcsBucket = class extends require_store.Bucket {
	markHeader;
	base;
	dialect;
	constructor(env, login, name) {
		super(env, login, {
			service: "Google Cloud Storage",
			place: `bucket ${name}`,
			signIn: "Run google-github-actions/auth or `gcloud auth login` first, or set GOOGLE_APPLICATION_CREDENTIALS.",
			toRead: "the role Storage Object Viewer",
			toWrite: "the role Storage Object User"
		});
		const given = require_address.firstOf(env, "STORAGE_EMULATOR_HOST", "GCS_ENDPOINT_URL", "GCS_ENDPOINT") ?? "storage.googleapis.com";
		const isGoogle = /(^|[./])googleapis\.com(:443)?(\/|$)/.test(given);
		const endpoint = require_address.endpointOf(given, "The Google Cloud Storage endpoint", isGoogle ? "https" : "http");
		this.base = `${endpoint.replace(/\/storage\/v1$/, "")}/${name}`;
		this.dialect = isGoogle ? require_s3.GOOGLE : require_s3.AMAZON;
		this.markHeader = `${this.dialect.header}-meta-driftgate`;
	}
	async page(request) {
		return require_s3.parsePage(await this.listing(require_s3.listQuery(request), "ListBucketResult"));
	}
	async upload(key, content, { metadata, condition }) {
		const only = await require_parts.singlePart(content);
		const body = only?.body ?? streamed(content, await content.size());
		await this.send({
			method: "PUT",
			key,
			body,
			headers: {
				...metadata,
				...only?.headers,
				...condition
			}
		});
	}
	onlyIfAbsent() {
		return {
			"x-goog-if-generation-match": "0",
			...this.dialect === require_s3.AMAZON && super.onlyIfAbsent()
		};
	}
	onlyIfStill(headers) {
		const generation = headers["x-goog-generation"];
		return generation ? { "x-goog-if-generation-match": generation } : super.onlyIfStill(headers);
	}
	prepare(operation, login) {
		const { method = "GET", key, headers = {}, body } = operation;
		const request = {
			method,
			url: require_store.urlOf(this.base, operation),
			headers,
			body
		};
		const region = this.dialect === require_s3.GOOGLE ? "auto" : "us-east-1";
		const proof = login && ("token" in login ? { authorization: `Bearer ${login.token}` } : require_s3.sign(request, login, region, this.dialect));
		const asStored = /\.(gz|gzip)$/i.test(key ?? "") && { "accept-encoding": "gzip" };
		return {
			...request,
			headers: {
				...headers,
				...proof,
				...asStored
			}
		};
	}
};
function streamed(content, length) {
	async function* chunks() {
		let seen = 0;
		let last = 0;
		for await (const chunk of content.chunks()) {
			seen += chunk.length;
			if (seen > length) break;
			last = chunk.at(-1) ?? last;
			yield seen === length ? chunk.subarray(0, -1) : chunk;
		}
		if (seen !== length) throw new require_core.StorageError("It changed while it was being copied. Run again.");
		yield Uint8Array.of(last);
	}
	return {
		length,
		chunks
	};
}
exports.connect = connect;
