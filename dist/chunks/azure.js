"use strict";
let node_crypto = require("node:crypto");
const require_address = require("./address.js");
const require_store = require("./store.js");
const require_source = require("./source.js");
const require_login = require("./login.js");
const require_parts = require("./parts.js");
const require_core = require("./core.js");
let node_path = require("node:path");
// src/storage/azure/account.ts
const CLOUDS = [
	"core.windows.net",
	"core.usgovcloudapi.net",
	"core.chinacloudapi.cn"
];
const DEVELOPMENT = "AccountName=devstoreaccount1;BlobEndpoint=http://127.0.0.1:10000/devstoreaccount1;AccountKey=Eby8vdM02xNOcqFlqUwJPLlmEtlCDXJ1OUzFT50uSRZ6IFsuFq2UVErCz4I6tq/K1SZFPTOtr/KBHBeksoGMGw==";
const ROOT = /^[^/]*\/\/(?:[^/@]*\.[^/@]*\/)?[^/]*/;
function configured(env) {
	const text = (require_address.firstOf(env, "AZURE_STORAGE_CONNECTION_STRING") ?? "").replace(/UseDevelopmentStorage=true/i, DEVELOPMENT);
	const field = (name) => new RegExp(`(?:^|;)\\s*${name}=([^;]+)`, "i").exec(text)?.[1]?.trim();
	const key = field("AccountKey") ?? require_address.firstOf(env, "AZURE_STORAGE_KEY", "AZURE_STORAGE_ACCOUNT_KEY", "AZURE_STORAGE_ACCESS_KEY");
	const sas = (field("SharedAccessSignature") ?? require_address.firstOf(env, "AZURE_STORAGE_SAS_TOKEN", "AZURE_STORAGE_SAS_KEY"))?.replace(/^\?/, "");
	for (const secret of [
		key,
		sas,
		new URLSearchParams(sas).get("sig") ?? void 0
	]) require_core.keepSecret(secret);
	const given = field("BlobEndpoint") ?? require_address.firstOf(env, "AZURE_STORAGE_SERVICE_ENDPOINT", "AZURE_STORAGE_ENDPOINT");
	const endpoint = given && require_address.endpointOf(given, "The Azure blob endpoint");
	const inEndpoint = /^https?:\/\/(?:(\w+)\.blob\.|[^/]+\/(\w+)$)/.exec(endpoint ?? "");
	const account = field("AccountName") ?? require_address.firstOf(env, "AZURE_STORAGE_ACCOUNT", "AZURE_STORAGE_ACCOUNT_NAME") ?? inEndpoint?.[1] ?? inEndpoint?.[2];
	const secret = key ? { key: Buffer.from(key, "base64") } : sas ? { sas } : void 0;
	return {
		account: account?.toLowerCase(),
		endpoint,
		cloud: field("EndpointSuffix"),
		secret
	};
}
function containerAt(root, env) {
	const own = configured(env);
	const authority = root.slice(root.indexOf("//") + 2);
	const [name = "", host, extra] = authority.includes("/") ? authority.split("/").reverse() : authority.split("@");
	const [, named, cloud] = /^([a-z\d]{3,24})(?:\.(?:blob|dfs)\.(.+))?$/.exec(host?.toLowerCase() ?? "") ?? [];
	const isKnownHost = named !== void 0 && (cloud === void 0 || cloud === own.cloud || CLOUDS.includes(cloud));
	if (!/^\$?[a-z\d][a-z\d-]{0,62}$/.test(name) || extra !== void 0 || host !== void 0 && !isKnownHost) throw new require_core.StorageError("That is not an Azure container. Write az://CONTAINER/PATH or abfss://CONTAINER@ACCOUNT.dfs.core.windows.net/PATH.");
	const account = named ?? own.account ?? "";
	const isOwn = account === (own.account ?? account);
	const secret = isOwn ? own.secret : void 0;
	if (isOwn && own.endpoint) return {
		name,
		account,
		secret,
		url: `${own.endpoint}/${name}`
	};
	if (!/^[a-z\d]{3,24}$/.test(account)) throw new require_core.StorageError("No storage account is named. Set AZURE_STORAGE_ACCOUNT, or write abfss://CONTAINER@ACCOUNT.dfs.core.windows.net/PATH.");
	return {
		name,
		account,
		secret,
		url: `https://${account}.blob.${cloud ?? own.cloud ?? CLOUDS[0]}/${name}`
	};
}
// src/storage/azure/entra.ts
const RESOURCE = "https://storage.azure.com/";
const AUTHORITIES = new Map([["AzureUSGovernment", "login.microsoftonline.us"], ["AzureChinaCloud", "login.chinacloudapi.cn"]]);
async function findToken(env) {
	const [tenant, client] = [require_address.firstOf(env, "AZURE_TENANT_ID"), require_address.firstOf(env, "AZURE_CLIENT_ID")];
	const client_secret = require_address.firstOf(env, "AZURE_CLIENT_SECRET");
	const assertion = require_login.readIfThere(require_address.firstOf(env, "AZURE_FEDERATED_TOKEN_FILE"))?.trim();
	require_core.keepSecret(client_secret);
	if (tenant && client && client_secret) return tokenFor({
		tenant,
		client
	}, { client_secret }, env);
	if (tenant && client && assertion) return tokenFor({
		tenant,
		client
	}, asProof(assertion), env);
	const folder = require_address.firstOf(env, "AZURE_CONFIG_DIR") ?? require_login.inHome(env, ".azure");
	const profile = require_login.readIfThere(folder && (0, node_path.join)(folder, "azureProfile.json"));
	if (!profile?.includes("\"tenantId\"")) return void 0;
	return askAz(env).catch((error) => {
		const principal = require_core.messageOf(error).includes("AADSTS700024") && principalIn(profile);
		if (!principal || !env.ACTIONS_ID_TOKEN_REQUEST_URL) throw error;
		return jobIdentity(env).then((fresh) => tokenFor(principal, asProof(fresh), env));
	});
}
async function askAz(env) {
	const output = await require_login.outputOf("az", [
		"account",
		"get-access-token",
		"--resource",
		RESOURCE,
		"--output",
		"json"
	], env);
	const seconds = Number(/"expires_on":\s*"?(\d+)/.exec(output)?.[1] ?? Date.now() / 1e3 + 300);
	return require_login.bearer(/"accessToken":\s*"([^"]+)"/.exec(output)?.[1], seconds * 1e3);
}
function principalIn(profile) {
	const { subscriptions } = JSON.parse(profile);
	const chosen = subscriptions.find(({ isDefault }) => isDefault);
	if (chosen?.user?.type !== "servicePrincipal") return void 0;
	return {
		tenant: chosen.tenantId,
		client: chosen.user.name,
		cloud: chosen.environmentName
	};
}
async function jobIdentity(env) {
	require_core.keepSecret(env.ACTIONS_ID_TOKEN_REQUEST_TOKEN);
	const url = new URL(env.ACTIONS_ID_TOKEN_REQUEST_URL ?? "");
	url.searchParams.set("audience", "api://AzureADTokenExchange");
	const headers = { authorization: `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}` };
	const { value } = await require_login.signIn({
		method: "GET",
		url: url.href,
		headers
	}, env);
	if (typeof value === "string") return value;
	throw new require_core.StorageError("GitHub gave the job no identity token.");
}
function asProof(client_assertion) {
	require_core.keepSecret(client_assertion);
	return {
		client_assertion,
		client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
	};
}
function tokenFor({ tenant, client, cloud = "" }, proof, env) {
	const host = require_address.firstOf(env, "AZURE_AUTHORITY_HOST") ?? AUTHORITIES.get(cloud) ?? "login.microsoftonline.com";
	const form = {
		grant_type: "client_credentials",
		scope: `${RESOURCE}.default`,
		client_id: client,
		...proof
	};
	return require_login.oauthToken(`${require_address.endpointOf(host, "AZURE_AUTHORITY_HOST")}/${tenant}/oauth2/v2.0/token`, form, env);
}
// src/storage/azure/index.ts
const API_VERSION = "2021-08-06";
const SIGNED_HEADERS = "content-encoding content-language content-length content-md5 content-type date if-modified-since if-match if-none-match if-unmodified-since range".split(" ");
function connect(env) {
	const entra = new require_login.Login(() => findToken(env));
	return require_store.bucketStore((root) => {
		const container = containerAt(root, env);
		return new AzureContainer(env, container.secret ? new require_login.Login(async () => container.secret) : entra, container);
	}, ROOT);
}
var AzureContainer = class extends require_store.Bucket {
	container;
	markHeader = "x-ms-meta-driftgate";
	constructor(env, login, container) {
		super(env, login, {
			service: "Azure Storage",
			place: `container ${container.name}`,
			signIn: "Run azure/login or `az login` first, or set AZURE_STORAGE_CONNECTION_STRING.",
			toRead: "the role Storage Blob Data Reader (a SAS needs read and list)",
			toWrite: "the role Storage Blob Data Contributor (a SAS needs write and delete)"
		});
		this.container = container;
	}
	async page({ prefix, deep, marker }) {
		const wanted = {
			...prefix && { prefix },
			...!deep && { delimiter: "/" },
			...marker && { marker }
		};
		const xml = await this.listing({
			restype: "container",
			comp: "list",
			include: "metadata",
			...wanted
		}, "EnumerationResults");
		const blobs = require_store.childOf(xml, "Blobs");
		const page = {
			files: [],
			folders: require_store.childrenOf(blobs, "BlobPrefix").map(nameOf),
			next: require_store.textOf(xml, "NextMarker") || void 0
		};
		for (const blob of require_store.childrenOf(blobs, "Blob")) {
			const properties = require_store.childOf(blob, "Properties");
			if (isFolder(blob)) {
				page.folders.push(`${nameOf(blob)}/`);
				continue;
			}
			page.files.push({
				location: nameOf(blob),
				size: require_source.sizeOf(require_store.textOf(properties, "Content-Length")),
				version: require_source.versionOf(require_store.textOf(properties, "Etag")),
				modified: require_store.timeOf(require_store.textOf(properties, "Last-Modified"))
			});
		}
		return page;
	}
	async upload(key, content, { metadata, condition }) {
		const headers = {
			...metadata,
			...condition
		};
		const only = await require_parts.singlePart(content);
		if (only) {
			const all = {
				...headers,
				...only.headers,
				"x-ms-blob-type": "BlockBlob"
			};
			await this.send({
				method: "PUT",
				key,
				body: only.body,
				headers: all
			});
			return;
		}
		let blocks = "";
		for await (const part of require_parts.partsOf(content)) {
			const blockid = btoa((0, node_crypto.randomUUID)());
			await this.send({
				method: "PUT",
				key,
				query: {
					comp: "block",
					blockid
				},
				...part
			});
			blocks += `<Latest>${blockid}</Latest>`;
		}
		const body = `<?xml version="1.0" encoding="utf-8"?><BlockList>${blocks}</BlockList>`;
		await this.send({
			method: "PUT",
			key,
			query: { comp: "blocklist" },
			headers,
			body: Buffer.from(body)
		});
	}
	whyUnfinished(headers) {
		if (headers["x-ms-copy-status"] === "pending") return "Azure is still copying it.";
		return headers["x-ms-lease-status"] === "locked" ? "A program holds a lease on it." : void 0;
	}
	prepare(operation, login) {
		const { method, key, query, body } = operation;
		const path = this.container.url + (key === void 0 ? "" : `/${require_address.encodePath(key)}`);
		const search = [require_address.encodeQuery(query), login && "sas" in login ? login.sas : ""].filter(Boolean).join("&");
		const headers = {
			...operation.headers,
			"x-ms-date": new Date().toUTCString(),
			"x-ms-version": API_VERSION
		};
		if (login && "token" in login) headers.authorization = `Bearer ${login.token}`;
		if (login && "key" in login) headers.authorization = this.sharedKey({
			...operation,
			headers
		}, path, login.key);
		return {
			method,
			url: search ? `${path}?${search}` : path,
			headers,
			body
		};
	}
	sharedKey({ method, query = {}, headers, body }, url, key) {
		const { account } = this.container;
		const all = {
			...headers,
			"content-length": body?.length || ""
		};
		const own = Object.keys(all).filter((name) => name.startsWith("x-ms-"));
		const lines = [
			method ?? "GET",
			...SIGNED_HEADERS.map((name) => all[name] ?? ""),
			...own.sort().map((name) => `${name}:${all[name]}`),
			`/${account}${new URL(url).pathname}`,
			...Object.keys(query).sort().map((name) => `${name}:${query[name]}`)
		];
		return `SharedKey ${account}:${(0, node_crypto.createHmac)("sha256", key).update(lines.join("\n")).digest("base64")}`;
	}
};
function nameOf(item) {
	const { text = "", attributes } = require_store.childOf(item, "Name") ?? {};
	return attributes?.Encoded === "true" ? require_address.decode(text) : text;
}
const isFolder = ({ children }) => children.some((part) => part.children.some(({ name, text }) => /^(hdi_isfolder=true|ResourceType=directory)$/i.test(`${name}=${text}`)));
exports.connect = connect;
