"use strict";
const require_core = require("./core.js");
require("./check.js");
const require_base = require("./base.js");
const require_git = require("./git.js");
const require_sql = require("./sql.js");
const require_batch = require("./batch.js");
const require_flagged = require("./flagged.js");
const require_nested = require("./nested.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
let node_os = require("node:os");
let node_module = require("node:module");
let node_buffer = require("node:buffer");
let node_crypto = require("node:crypto");
let node_child_process = require("node:child_process");
// src/rows/rules/install.ts
const FETCH_MS = 3e5;
function run(name, args, cwd, env) {
	const program = require_git.findProgram(name, withoutProject(env));
	if (!program) throw new require_core.GateError(`${name} is not on the PATH`);
	return (0, node_util.promisify)(node_child_process.execFile)(program.command, args, {
		...program.options,
		cwd,
		timeout: FETCH_MS
	});
}
async function installPinned(pins, folder, env) {
	(0, node_fs.mkdirSync)((0, node_path.dirname)(folder), { recursive: true });
	const draft = (0, node_fs.mkdtempSync)(`${folder}-draft-`);
	try {
		await download(pins, draft, env);
		const tarballs = new Map((0, node_fs.readdirSync)(draft).filter((name) => name.endsWith(".tgz")).map((name) => [integrityOf((0, node_path.join)(draft, name)), name]));
		for (const { name, integrity } of pins) {
			const tarball = tarballs.get(integrity);
			if (!tarball) throw new require_core.GateError(`the registry's copy of ${name} does not have the expected hash`);
			(0, node_fs.mkdirSync)((0, node_path.join)(draft, "node_modules", name), { recursive: true });
			await run("tar", [
				"-xzf",
				tarball,
				"--strip-components=1",
				"-C",
				`node_modules/${name}`
			], draft, env);
			(0, node_fs.rmSync)((0, node_path.join)(draft, tarball));
		}
		publish(draft, folder);
	} finally {
		(0, node_fs.rmSync)(draft, {
			recursive: true,
			force: true
		});
	}
}
async function download(pins, folder, env) {
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, "package.json"), "{}");
	if (require_git.findProgram("npm", env)) {
		await run("npm", [
			"pack",
			"--ignore-scripts",
			"--fetch-retries=1",
			...pins.map(({ name, version }) => `${name}@${version}`)
		], folder, env).catch(explain);
		return;
	}
	const { fetchTarball } = await Promise.resolve().then(() => require("./registry.js"));
	for (const [at, { name, version }] of pins.entries()) (0, node_fs.writeFileSync)((0, node_path.join)(folder, `${at}.tgz`), await fetchTarball(name, version, folder, withoutProject(env)));
}
const integrityOf = (path) => `sha512-${(0, node_crypto.createHash)("sha512").update((0, node_fs.readFileSync)(path)).digest("base64")}`;
function publish(draft, folder) {
	try {
		(0, node_fs.renameSync)(draft, folder);
	} catch (error) {
		if (!(0, node_fs.existsSync)(folder)) throw error;
	}
}
function withoutProject(env) {
	const isDropped = (name) => name.startsWith("npm_") && !/^npm_config_(@[\w-]+:)?registry$/.test(name);
	return Object.fromEntries(Object.entries(env).filter(([name]) => !(env.npm_command && isDropped(name))));
}
function explain(error) {
	const text = require_core.messageOf(error);
	const code = /^npm (?:error|ERR!) code (\w+)/m.exec(text)?.[1];
	throw new require_core.GateError(code ? `npm failed with ${code}` : "npm failed");
}
// src/rows/rules/pins.ts
const DUCKDB_VERSION = "2.0.0-r.1";
const duckdb = (name, integrity) => ({
	name: `@duckdb/${name}`,
	version: DUCKDB_VERSION,
	integrity
});
const PORTABLE = [
	duckdb("node-api", "sha512-SA4oG7X9UNpSJsr99b7rbJxSs7n5KqMEGV1kC04TxdsYHjGH6w4kGEOiC/yXzvgWr6Jd1WRQD9RUPTX6qGdEwg=="),
	duckdb("node-bindings", "sha512-R8mrpS9FFUNUL5Xi4NgirZWuP9/1KVEqy6b91a7s7TptIKnu4ZZLch3yBrN+GeWz3hoo5RUctfbaORLRFgqgwQ=="),
	{
		name: "detect-libc",
		version: "2.1.2",
		integrity: "sha512-Btj2BOOO83o3WyH59e8MgXsxEQVcarkUOpEYrubB0urwnN10yQ364rsiByU11nZlqWYZm05i/of7io4mzihBtQ=="
	}
];
const NATIVE = {
	"darwin-arm64": "sha512-vay0TmtEaUM7Dm7z1nXlxy2KOcwlY3Xq+wAHRbkuOYmJu//qjcZBT7ijT4qE6m5qGyuLSOiq3w36ShCYApL4yg==",
	"darwin-x64": "sha512-mkPKjf7YR6xk8r5nVyHYjbybrQxMW+mfXJwl2otSKi8bireJV+xaOodyxqzP2cqPB95rpIg1owfYjFfUyLi7NQ==",
	"linux-arm64": "sha512-V+oOWVY8qq7t5Uh+j8Hf+iwb4pLx2GsxAso1oGBP7ubf38QN1FGoPclJ8ByZob+ZcLdSDgwlS7QUbMB9pnCi2A==",
	"linux-arm64-musl": "sha512-AAmQa/uI4LDfyY7zldUwU0Qnpv+yjQPxr0k2uJQylo0tyXWzQ1O0bBWfnDmN0ulym124gFRwr+fzlHyvxCt1FA==",
	"linux-x64": "sha512-0VdXZQlCnD6oWwJABkp3ihZGBic/6Ora4PQekHv9jwa4Fe2OVcgm0hGtn6yyNGhURVDzZllMITEF98zdo6ussQ==",
	"linux-x64-musl": "sha512-8GCE/ye+w5GJsCgAk2owUyQA55rtoiBRe2T8A42CaqGbNNZm9hOj3C96d6flT82p7YhQVA8AzA40k9Pn30kJDg==",
	"win32-arm64": "sha512-k47ASHylCPfUe7H+MvaNqsSwXGv8fjxixMF0vqJghp/wUUdAERMi1WNkPIjOj31cJ+O0x+Srdlfe4N0Diofm7Q==",
	"win32-x64": "sha512-8moS6xWPmM4UahiUhkfNSPFQG+7kpN2zu8w39C+K9Xgn8Z4Ctu5jOSTdXlybYrLofLH8jwgoNFiUOLMXLD4giw=="
};
function pinsFor(platform) {
	const integrity = NATIVE[platform];
	return integrity ? [...PORTABLE, duckdb(`node-bindings-${platform}`, integrity)] : void 0;
}
// src/rows/rules/duckdb.ts
const PACKAGE = "@duckdb/node-api";
async function findDuckdb(env, note) {
	const beside = require_core.orElse(installed, void 0);
	if (beside) return beside;
	const platform = `${process.platform}-${process.arch}${isMusl() ? "-musl" : ""}`;
	const pins = pinsFor(platform);
	if (!pins) throw new require_core.GateError(`Row rules need DuckDB, which has no build for ${platform}. Use another runner.`);
	const folder = (0, node_path.join)(toolCache(env), "driftgate", `duckdb-${DUCKDB_VERSION}-${platform}`);
	if (!(0, node_fs.existsSync)(folder)) {
		note(`Fetching DuckDB ${DUCKDB_VERSION} for row rules. It is kept in ${folder}.`);
		await installPinned(pins, folder, env).catch((error) => {
			throw new require_core.GateError(`Row rules need DuckDB, and it could not be fetched: ${require_core.messageOf(error)}. Check the network and npm's registry setting. To work offline, install ${PACKAGE}@${DUCKDB_VERSION} beside driftgate, or restore ${folder} from a cache.`);
		});
	}
	return (0, node_path.join)(folder, "node_modules", PACKAGE);
}
function installed() {
	const load = (0, node_module.createRequire)(require("url").pathToFileURL(__filename).href);
	const manifest = load.resolve(`${PACKAGE}/package.json`);
	return load(manifest).version === "2.0.0-r.1" ? (0, node_path.dirname)(manifest) : void 0;
}
function toolCache(env) {
	return [
		env.RUNNER_TOOL_CACHE,
		env.XDG_CACHE_HOME,
		env.LOCALAPPDATA
	].find((path) => path && (0, node_path.isAbsolute)(path)) ?? (0, node_path.join)((0, node_os.homedir)(), ".cache");
}
function isMusl() {
	if (process.platform !== "linux") return false;
	return !process.report.getReport().header?.glibcVersionRuntime;
}
// src/rows/rules/sandbox.ts
const LEAST_MEMORY_MB = 32;
var Sandbox = class {
	options;
	context;
	find = require_core.once(() => findDuckdb(this.context.env, (text) => this.context.log("note", text)));
	running;
	starting;
	folder;
	constructor(options, context) {
		this.options = options;
		this.context = context;
		if (options.ruleTimeout < 1) throw new require_core.UsageError("rule-timeout must be at least 1 second.");
		if (options.ruleMemory < LEAST_MEMORY_MB) throw new require_core.UsageError(`rule-memory must be at least ${LEAST_MEMORY_MB} MB.`);
	}
	async engine() {
		if (this.running?.isRunning) return this.running;
		this.starting ??= this.start().finally(() => {
			this.starting = void 0;
		});
		return this.starting;
	}
	async start() {
		const { ruleMemory } = this.options;
		this.running = await require_flagged.Engine.start(await this.find(), this.path(""), ruleMemory, (0, node_os.availableParallelism)());
		return this.running;
	}
	async prepare() {
		this.engine().catch(() => {});
		await this.find().catch(() => {});
	}
	path(name) {
		this.folder ??= new require_base.TemporaryFolder("rules", this.context.env);
		return (0, node_path.join)(this.folder.path, name);
	}
	get draft() {
		return this.path("flagged.csv");
	}
	keepDraft(name) {
		const file = new require_flagged.FlaggedFile(name, {
			...this.options,
			cwd: this.context.cwd
		});
		file.copy(this.draft);
		return file.keep();
	}
	async close() {
		await this.starting?.catch(() => {});
		await this.running?.stop();
		this.folder?.remove();
	}
};
function reasonFor(error) {
	if (error instanceof require_flagged.QueryError) return `DuckDB stopped on the rows (${error.kind} Error). Check that the file is whole, or simplify the rule.`;
	if (!(error instanceof require_core.GateError) || error instanceof require_core.StorageError || error instanceof require_core.BadFileError) throw error;
	return error.message;
}
// node_modules/hyparquet-writer/src/bytewriter.js
var ByteWriter = class {
	constructor(initalSize = 1024) {
		this.buffer = new ArrayBuffer(initalSize);
		this.view = new DataView(this.buffer);
		this.offset = 0;
		this.index = 0;
	}
	ensure(size) {
		if (this.index + size > this.buffer.byteLength) {
			const newSize = Math.max(this.buffer.byteLength * 2, this.index + size);
			const newBuffer = new ArrayBuffer(newSize);
			new Uint8Array(newBuffer).set(new Uint8Array(this.buffer));
			this.buffer = newBuffer;
			this.view = new DataView(this.buffer);
		}
	}
	finish() {}
	getBuffer() {
		return this.buffer.slice(0, this.index);
	}
	getBytes() {
		return new Uint8Array(this.buffer, 0, this.index);
	}
	appendUint8(value) {
		this.ensure(1);
		this.view.setUint8(this.index, value);
		this.offset++;
		this.index++;
	}
	appendUint32(value) {
		this.ensure(4);
		this.view.setUint32(this.index, value, true);
		this.offset += 4;
		this.index += 4;
	}
	appendInt32(value) {
		this.ensure(4);
		this.view.setInt32(this.index, value, true);
		this.offset += 4;
		this.index += 4;
	}
	appendInt64(value) {
		this.ensure(8);
		this.view.setBigInt64(this.index, BigInt(value), true);
		this.offset += 8;
		this.index += 8;
	}
	appendFloat32(value) {
		this.ensure(4);
		this.view.setFloat32(this.index, value, true);
		this.offset += 4;
		this.index += 4;
	}
	appendFloat64(value) {
		this.ensure(8);
		this.view.setFloat64(this.index, value, true);
		this.offset += 8;
		this.index += 8;
	}
	appendBuffer(value) {
		this.appendBytes(new Uint8Array(value));
	}
	appendBytes(value) {
		this.ensure(value.length);
		new Uint8Array(this.buffer, this.index, value.length).set(value);
		this.offset += value.length;
		this.index += value.length;
	}
	appendVarInt(value) {
		while (true) if ((value & -128) === 0) {
			this.appendUint8(value);
			return;
		} else {
			this.appendUint8(value & 127 | 128);
			value >>>= 7;
		}
	}
	appendVarBigInt(value) {
		while (true) if ((value & -128n) === 0n) {
			this.appendUint8(Number(value));
			return;
		} else {
			this.appendUint8(Number(value & 127n | 128n));
			value >>= 7n;
		}
	}
	appendZigZag(value) {
		if (typeof value === "number") this.appendVarInt(value << 1 ^ value >> 31);
		else this.appendVarBigInt(value << 1n ^ value >> 63n);
	}
};
// node_modules/hyparquet-writer/node_modules/hyparquet/src/constants.js
const ParquetTypes = [
	"BOOLEAN",
	"INT32",
	"INT64",
	"INT96",
	"FLOAT",
	"DOUBLE",
	"BYTE_ARRAY",
	"FIXED_LEN_BYTE_ARRAY"
];
const Encodings = [
	"PLAIN",
	"GROUP_VAR_INT",
	"PLAIN_DICTIONARY",
	"RLE",
	"BIT_PACKED",
	"DELTA_BINARY_PACKED",
	"DELTA_LENGTH_BYTE_ARRAY",
	"DELTA_BYTE_ARRAY",
	"RLE_DICTIONARY",
	"BYTE_STREAM_SPLIT"
];
const FieldRepetitionTypes = [
	"REQUIRED",
	"OPTIONAL",
	"REPEATED"
];
const ConvertedTypes = [
	"UTF8",
	"MAP",
	"MAP_KEY_VALUE",
	"LIST",
	"ENUM",
	"DECIMAL",
	"DATE",
	"TIME_MILLIS",
	"TIME_MICROS",
	"TIMESTAMP_MILLIS",
	"TIMESTAMP_MICROS",
	"UINT_8",
	"UINT_16",
	"UINT_32",
	"UINT_64",
	"INT_8",
	"INT_16",
	"INT_32",
	"INT_64",
	"JSON",
	"BSON",
	"INTERVAL"
];
const CompressionCodecs = [
	"UNCOMPRESSED",
	"SNAPPY",
	"GZIP",
	"LZO",
	"BROTLI",
	"LZ4",
	"ZSTD",
	"LZ4_RAW"
];
const PageTypes = [
	"DATA_PAGE",
	"INDEX_PAGE",
	"DICTIONARY_PAGE",
	"DATA_PAGE_V2"
];
const EdgeInterpolationAlgorithms = [
	"SPHERICAL",
	"VINCENTY",
	"THOMAS",
	"ANDOYER",
	"KARNEY"
];
// node_modules/hyparquet-writer/node_modules/hyparquet/src/schema.js
function schemaTree(schema, rootIndex, path) {
	const element = schema[rootIndex];
	const children = [];
	let count = 1;
	if (element.num_children) while (children.length < element.num_children) {
		const childElement = schema[rootIndex + count];
		const child = schemaTree(schema, rootIndex + count, [...path, childElement.name]);
		count += child.count;
		children.push(child);
	}
	return {
		count,
		element,
		children,
		path
	};
}
function getSchemaPath(schema, name) {
	return getTreePath(schemaTree(schema, 0, []), name);
}
function getTreePath(tree, name) {
	const path = [tree];
	for (const part of name) {
		const child = tree.children.find((child) => child.element.name === part);
		if (!child) throw new Error(`parquet schema element not found: ${name}`);
		path.push(child);
		tree = child;
	}
	return path;
}
new TextDecoder();
function parquetSchema({ schema }) {
	return getSchemaPath(schema, [])[0];
}
// node_modules/hyparquet-writer/src/schema.js
function schemaPathResolver(schema) {
	const root = parquetSchema({ schema });
	const childrenByName = new Map();
	return (path) => {
		let tree = root;
		const schemaPath = [tree];
		for (const part of path) {
			let children = childrenByName.get(tree);
			if (!children) {
				children = new Map();
				for (const child of tree.children) if (!children.has(child.element.name)) children.set(child.element.name, child);
				childrenByName.set(tree, children);
			}
			const child = children.get(part);
			if (!child) throw new Error(`parquet schema element not found: ${path}`);
			schemaPath.push(child);
			tree = child;
		}
		return schemaPath;
	};
}
// node_modules/hyparquet-writer/src/thrift.js
const STOP = 0;
const TRUE = 1;
const FALSE = 2;
const BYTE = 3;
const I32 = 5;
const I64 = 6;
const BINARY = 8;
const LIST = 9;
const STRUCT = 12;
var ThriftStruct = class {
	constructor(fields) {
		this.fields = fields;
	}
};
function serializeTCompactProtocol(writer, data) {
	writeElement(writer, STRUCT, data);
}
function writeElement(writer, type, value) {
	if (type === TRUE) return;
	if (type === FALSE) return;
	if (type === BYTE && typeof value === "number") writer.appendUint8(value);
	else if (type === I32 && typeof value === "number") writer.appendZigZag(value);
	else if (type === I64 && typeof value === "bigint") writer.appendZigZag(value);
	else if (type === 7 && typeof value === "number") writer.appendFloat64(value);
	else if (type === BINARY && typeof value === "string") {
		const bytes = new TextEncoder().encode(value);
		writer.appendVarInt(bytes.length);
		writer.appendBytes(bytes);
	} else if (type === BINARY && value instanceof Uint8Array) {
		writer.appendVarInt(value.byteLength);
		writer.appendBytes(value);
	} else if (type === LIST && Array.isArray(value)) {
		const elemType = getCompactTypeForList(value);
		if (value.length > 14) {
			writer.appendUint8(240 | elemType);
			writer.appendVarInt(value.length);
		} else writer.appendUint8(value.length << 4 | elemType);
		if (elemType === FALSE) for (const v of value) writer.appendUint8(v ? 1 : 0);
		else for (const v of value) writeElement(writer, elemType, v);
	} else if (type === STRUCT && value instanceof ThriftStruct) {
		let lastFid = 0;
		for (const [fid, fieldType, fieldValue] of value.fields) {
			if (fieldValue === void 0) continue;
			lastFid = writeStructField(writer, lastFid, fid, fieldType, fieldValue);
		}
		writer.appendUint8(STOP);
	} else if (type === STRUCT && typeof value === "object") {
		let lastFid = 0;
		for (const [k, v] of Object.entries(value)) {
			if (v === void 0) continue;
			const fid = parseInt(k.replace(/^field_/, ""), 10);
			if (Number.isNaN(fid)) throw new Error(`thrift invalid field name: ${k}. Expected "field_###"`);
			const t = getCompactTypeForValue(v);
			lastFid = writeStructField(writer, lastFid, fid, t, v);
		}
		writer.appendUint8(STOP);
	} else throw new Error(`thrift invalid type ${type} for value ${value}`);
}
function writeStructField(writer, lastFid, fid, type, value) {
	const delta = fid - lastFid;
	if (delta <= 0) throw new Error(`thrift non-monotonic field id: fid=${fid}, lastFid=${lastFid}`);
	if (delta > 15) {
		writer.appendUint8(type);
		writer.appendZigZag(fid);
	} else writer.appendUint8(delta << 4 | type);
	writeElement(writer, type, value);
	return fid;
}
function getCompactTypeForValue(value) {
	if (value === true) return TRUE;
	if (value === false) return FALSE;
	if (Number.isInteger(value)) return I32;
	if (typeof value === "number") return 7;
	if (typeof value === "bigint") return I64;
	if (typeof value === "string") return BINARY;
	if (value instanceof Uint8Array) return BINARY;
	if (Array.isArray(value)) return LIST;
	if (value && typeof value === "object") return STRUCT;
	throw new Error(`Cannot determine thrift compact type for: ${value}`);
}
function getCompactTypeForList(value) {
	let elemType = 0;
	for (const v of value) {
		let t = getCompactTypeForValue(v);
		if (t === TRUE) t = FALSE;
		if (!elemType) elemType = t;
		if (elemType === 7 && t === I32) t = 7;
		if (elemType === I32 && t === 7) elemType = 7;
		if (t !== elemType) throw new Error(`thrift invalid type for list element: ${v} (expected type ${elemType})`);
	}
	return elemType ?? BYTE;
}
// node_modules/hyparquet-writer/src/datapage.js
function writePageHeader(writer, header) {
	serializeTCompactProtocol(writer, {
		field_1: PageTypes.indexOf(header.type),
		field_2: header.uncompressed_page_size,
		field_3: header.compressed_page_size,
		field_4: header.crc,
		field_5: header.data_page_header && {
			field_1: header.data_page_header.num_values,
			field_2: Encodings.indexOf(header.data_page_header.encoding),
			field_3: Encodings.indexOf(header.data_page_header.definition_level_encoding),
			field_4: Encodings.indexOf(header.data_page_header.repetition_level_encoding)
		},
		field_7: header.dictionary_page_header && {
			field_1: header.dictionary_page_header.num_values,
			field_2: Encodings.indexOf(header.dictionary_page_header.encoding)
		},
		field_8: header.data_page_header_v2 && {
			field_1: header.data_page_header_v2.num_values,
			field_2: header.data_page_header_v2.num_nulls,
			field_3: header.data_page_header_v2.num_rows,
			field_4: Encodings.indexOf(header.data_page_header_v2.encoding),
			field_5: header.data_page_header_v2.definition_levels_byte_length,
			field_6: header.data_page_header_v2.repetition_levels_byte_length,
			field_7: header.data_page_header_v2.is_compressed ? void 0 : false
		}
	});
}
// node_modules/hyparquet-writer/src/unconvert.js
const dayMillis = 864e5;
function unconvertUuid(value) {
	if (value === void 0 || value === null) return;
	if (value instanceof Uint8Array) return value;
	if (typeof value === "string") {
		if (!/^[0-9a-f]{8}-?[0-9a-f]{4}-?[0-9a-f]{4}-?[0-9a-f]{4}-?[0-9a-f]{12}$/i.test(value)) throw new Error("UUID must be a valid UUID string");
		value = value.replace(/-/g, "").toLowerCase();
		const bytes = new Uint8Array(16);
		for (let i = 0; i < 16; i++) bytes[i] = parseInt(value.slice(i * 2, i * 2 + 2), 16);
		return bytes;
	}
	throw new Error("UUID must be a string or Uint8Array");
}
const STATS_TRUNCATE_LENGTH = 16;
const utf8Decoder = new TextDecoder("utf-8", {
	fatal: true,
	ignoreBOM: true
});
function truncateStatistic(bytes, element, isMax, length) {
	if (bytes.length <= length || !isTruncatable(element)) return bytes;
	return (isUtf8$1(element) ? truncateUtf8(bytes, isMax, length) : truncateBytes(bytes, isMax, length)) ?? bytes;
}
function isTruncatable({ type, converted_type, logical_type }) {
	if (type !== "BYTE_ARRAY") return false;
	if (converted_type === "DECIMAL" || converted_type === "JSON" || converted_type === "BSON") return false;
	return logical_type?.type !== "JSON" && logical_type?.type !== "BSON";
}
function isUtf8$1({ converted_type, logical_type }) {
	return converted_type === "UTF8" || converted_type === "ENUM" || logical_type?.type === "STRING" || logical_type?.type === "ENUM";
}
function truncateBytes(bytes, isMax, length) {
	const prefix = new Uint8Array(bytes.subarray(0, length));
	if (!isMax) return prefix;
	let i = prefix.length - 1;
	while (i >= 0 && prefix[i] === 255) i--;
	if (i < 0) return void 0;
	const rounded = prefix.slice(0, i + 1);
	rounded[i] += 1;
	return rounded;
}
function truncateUtf8(bytes, isMax, length) {
	let end = length;
	while (end > 0 && (bytes[end] & 192) === 128) end--;
	if (!isMax) return new Uint8Array(bytes.subarray(0, end));
	let text;
	try {
		text = utf8Decoder.decode(bytes.subarray(0, end));
	} catch {
		return truncateBytes(bytes, isMax, length);
	}
	const codePoints = Array.from(text, (c) => c.codePointAt(0) ?? 0);
	const encoder = new TextEncoder();
	for (let i = codePoints.length - 1; i >= 0; i--) {
		end--;
		while (end > 0 && (bytes[end] & 192) === 128) end--;
		const code = codePoints[i];
		if (code === 1114111) continue;
		const next = code === 55295 ? 57344 : code + 1;
		const suffix = encoder.encode(String.fromCodePoint(next));
		if (end + suffix.length > length) continue;
		const rounded = new Uint8Array(end + suffix.length);
		rounded.set(bytes.subarray(0, end));
		rounded.set(suffix, end);
		return rounded;
	}
}
function minMaxIsExact(value, element, isMax, length) {
	if (value === void 0 || value === null) return void 0;
	if (!isTruncatable(element)) return void 0;
	const bytes = value instanceof Uint8Array ? value : new TextEncoder().encode(value.toString());
	return truncateStatistic(bytes, element, isMax, length) === bytes ? void 0 : false;
}
function unconvertMinMax(value, element, isMax, truncateLength = STATS_TRUNCATE_LENGTH) {
	if (value === void 0 || value === null) return void 0;
	const { type, converted_type } = element;
	if (type === "BOOLEAN") return new Uint8Array([value ? 1 : 0]);
	if (element.logical_type?.type === "UUID" && (typeof value === "string" || value instanceof Uint8Array)) return unconvertUuid(value);
	if (converted_type === "DECIMAL") {
		if (typeof value !== "number" && typeof value !== "bigint") throw new Error("DECIMAL must be a number or bigint");
		const factor = 10 ** (element.scale || 0);
		const out = unconvertDecimal(element, typeof value === "bigint" ? value : BigInt(Math.round(value * factor)));
		if (out instanceof Uint8Array) return out;
		if (typeof out === "number") {
			const buffer = new ArrayBuffer(4);
			new DataView(buffer).setInt32(0, out, true);
			return new Uint8Array(buffer);
		}
		if (typeof out === "bigint") {
			const buffer = new ArrayBuffer(8);
			new DataView(buffer).setBigInt64(0, out, true);
			return new Uint8Array(buffer);
		}
	}
	if (element.logical_type?.type === "FLOAT16" && typeof value === "number") return unconvertFloat16(value);
	if (type === "BYTE_ARRAY" || type === "FIXED_LEN_BYTE_ARRAY") return truncateStatistic(value instanceof Uint8Array ? value : new TextEncoder().encode(value.toString()), element, isMax, truncateLength);
	if (type === "FLOAT" && typeof value === "number") {
		const buffer = new ArrayBuffer(4);
		new DataView(buffer).setFloat32(0, value, true);
		return new Uint8Array(buffer);
	}
	if (type === "DOUBLE" && typeof value === "number") {
		const buffer = new ArrayBuffer(8);
		new DataView(buffer).setFloat64(0, value, true);
		return new Uint8Array(buffer);
	}
	if (type === "INT32" && typeof value === "number") {
		const buffer = new ArrayBuffer(4);
		new DataView(buffer).setInt32(0, value, true);
		return new Uint8Array(buffer);
	}
	if (type === "INT64" && (typeof value === "bigint" || typeof value === "number" && Number.isInteger(value))) {
		const buffer = new ArrayBuffer(8);
		new DataView(buffer).setBigInt64(0, BigInt(value), true);
		return new Uint8Array(buffer);
	}
	if (type === "INT32" && converted_type === "DATE" && value instanceof Date) {
		const buffer = new ArrayBuffer(4);
		new DataView(buffer).setInt32(0, Math.floor(value.getTime() / dayMillis), true);
		return new Uint8Array(buffer);
	}
	if (type === "INT64" && converted_type === "TIMESTAMP_MILLIS" && value instanceof Date) {
		const buffer = new ArrayBuffer(8);
		new DataView(buffer).setBigInt64(0, BigInt(value.getTime()), true);
		return new Uint8Array(buffer);
	}
	if (type === "INT64" && converted_type === "TIMESTAMP_MICROS" && value instanceof Date) {
		const buffer = new ArrayBuffer(8);
		new DataView(buffer).setBigInt64(0, BigInt(value.getTime() * 1e3), true);
		return new Uint8Array(buffer);
	}
	if (type === "INT64" && element.logical_type?.type === "TIMESTAMP" && value instanceof Date) {
		const millis = BigInt(value.getTime());
		const { unit } = element.logical_type;
		let bigintValue = millis;
		if (unit === "NANOS") bigintValue = millis * 1000000n;
		else if (unit === "MICROS") bigintValue = millis * 1000n;
		const buffer = new ArrayBuffer(8);
		new DataView(buffer).setBigInt64(0, bigintValue, true);
		return new Uint8Array(buffer);
	}
	throw new Error(`unsupported type for statistics: ${type} with value ${value}`);
}
function unconvertStatistics(stats, element, truncateLength = STATS_TRUNCATE_LENGTH) {
	return {
		field_1: unconvertMinMax(stats.max, element, true, truncateLength),
		field_2: unconvertMinMax(stats.min, element, false, truncateLength),
		field_3: stats.null_count,
		field_4: stats.distinct_count,
		field_5: unconvertMinMax(stats.max_value, element, true, truncateLength),
		field_6: unconvertMinMax(stats.min_value, element, false, truncateLength),
		field_7: stats.is_max_value_exact ?? minMaxIsExact(stats.max_value ?? stats.max, element, true, truncateLength),
		field_8: stats.is_min_value_exact ?? minMaxIsExact(stats.min_value ?? stats.min, element, false, truncateLength),
		field_9: stats.nan_count
	};
}
function unconvertDecimal({ type, type_length }, value) {
	if (type === "INT32") return Number(value);
	if (type === "INT64") return value;
	if (type === "FIXED_LEN_BYTE_ARRAY" && !type_length) throw new Error("fixed length byte array type_length is required");
	if (!type_length && !value) return new Uint8Array();
	const bytes = [];
	while (true) {
		const byte = Number(value & 255n);
		bytes.unshift(byte);
		value >>= 8n;
		if (type_length) {
			if (bytes.length >= type_length) break;
		} else {
			const sign = byte & 128;
			if (!sign && value === 0n || sign && value === -1n) break;
		}
	}
	return new Uint8Array(bytes);
}
function unconvertFloat16(value) {
	if (value === void 0 || value === null) return;
	if (typeof value !== "number") throw new Error("parquet float16 expected number value");
	if (Number.isNaN(value)) return new Uint8Array([0, 126]);
	const sign = value < 0 || Object.is(value, -0) ? 1 : 0;
	const abs = Math.abs(value);
	if (!isFinite(abs)) return new Uint8Array([0, sign << 7 | 124]);
	if (abs === 0) return new Uint8Array([0, sign << 7]);
	if (abs >= 65520) return new Uint8Array([0, sign << 7 | 124]);
	let exponent = -14;
	if (abs >= 2 ** -14) {
		const view = new DataView(new ArrayBuffer(8));
		view.setFloat64(0, abs);
		exponent = (view.getUint32(0) >>> 20 & 2047) - 1023;
	}
	const scaled = abs / 2 ** (exponent - 10);
	let significand = Math.floor(scaled);
	const remainder = scaled - significand;
	if (remainder > .5 || remainder === .5 && significand % 2) significand++;
	const magnitude = abs < 2 ** -14 ? significand : (exponent + 14) * 1024 + significand;
	const bits16 = sign << 15 | magnitude;
	return new Uint8Array([bits16 & 255, bits16 >> 8]);
}
// node_modules/hyparquet-writer/src/metadata.js
function writeMetadata(writer, metadata, statisticsTruncateLength) {
	const resolveSchemaPath = schemaPathResolver(metadata.schema);
	const compact = {
		field_1: metadata.version,
		field_2: metadata.schema.map((element) => ({
			field_1: element.type && ParquetTypes.indexOf(element.type),
			field_2: element.type_length,
			field_3: element.repetition_type && FieldRepetitionTypes.indexOf(element.repetition_type),
			field_4: element.name,
			field_5: element.num_children,
			field_6: element.converted_type && ConvertedTypes.indexOf(element.converted_type),
			field_7: element.scale,
			field_8: element.precision,
			field_9: element.field_id,
			field_10: logicalType(element.logical_type)
		})),
		field_3: metadata.num_rows,
		field_4: metadata.row_groups.map((rg) => ({
			field_1: rg.columns.map((c) => ({
				field_1: c.file_path,
				field_2: c.file_offset,
				field_3: c.meta_data && {
					field_1: ParquetTypes.indexOf(c.meta_data.type),
					field_2: c.meta_data.encodings.map((e) => Encodings.indexOf(e)),
					field_3: c.meta_data.path_in_schema,
					field_4: CompressionCodecs.indexOf(c.meta_data.codec),
					field_5: c.meta_data.num_values,
					field_6: c.meta_data.total_uncompressed_size,
					field_7: c.meta_data.total_compressed_size,
					field_8: c.meta_data.key_value_metadata && c.meta_data.key_value_metadata.map((kv) => ({
						field_1: kv.key,
						field_2: kv.value
					})),
					field_9: c.meta_data.data_page_offset,
					field_10: c.meta_data.index_page_offset,
					field_11: c.meta_data.dictionary_page_offset,
					field_12: c.meta_data.statistics && unconvertStatistics(c.meta_data.statistics, schemaElement(c.meta_data.path_in_schema), statisticsTruncateLength),
					field_13: c.meta_data.encoding_stats && c.meta_data.encoding_stats.map((es) => ({
						field_1: PageTypes.indexOf(es.page_type),
						field_2: Encodings.indexOf(es.encoding),
						field_3: es.count
					})),
					field_14: c.meta_data.bloom_filter_offset,
					field_15: c.meta_data.bloom_filter_length,
					field_16: c.meta_data.size_statistics && {
						field_1: c.meta_data.size_statistics.unencoded_byte_array_data_bytes,
						field_2: c.meta_data.size_statistics.repetition_level_histogram,
						field_3: c.meta_data.size_statistics.definition_level_histogram
					},
					field_17: c.meta_data.geospatial_statistics && {
						field_1: c.meta_data.geospatial_statistics.bbox && thriftBoundingBox(c.meta_data.geospatial_statistics.bbox),
						field_2: c.meta_data.geospatial_statistics.geospatial_types
					}
				},
				field_4: c.offset_index_offset,
				field_5: c.offset_index_length,
				field_6: c.column_index_offset,
				field_7: c.column_index_length,
				field_9: c.encrypted_column_metadata
			})),
			field_2: rg.total_byte_size,
			field_3: rg.num_rows,
			field_4: rg.sorting_columns && rg.sorting_columns.map((sc) => ({
				field_1: sc.column_idx,
				field_2: sc.descending,
				field_3: sc.nulls_first
			})),
			field_5: rg.file_offset,
			field_6: rg.total_compressed_size
		})),
		field_5: metadata.key_value_metadata && metadata.key_value_metadata.map((kv) => ({
			field_1: kv.key,
			field_2: kv.value
		})),
		field_6: metadata.created_by,
		field_7: metadata.schema.filter((element) => element.type).map(() => ({ field_1: {} }))
	};
	const metadataStart = writer.offset;
	serializeTCompactProtocol(writer, compact);
	const metadataLength = writer.offset - metadataStart;
	writer.appendUint32(metadataLength);
	function schemaElement(path) {
		const tree = resolveSchemaPath(path);
		return tree[tree.length - 1].element;
	}
}
function thriftBoundingBox(bbox) {
	return new ThriftStruct([
		[
			1,
			7,
			bbox.xmin
		],
		[
			2,
			7,
			bbox.xmax
		],
		[
			3,
			7,
			bbox.ymin
		],
		[
			4,
			7,
			bbox.ymax
		],
		[
			5,
			7,
			bbox.zmin
		],
		[
			6,
			7,
			bbox.zmax
		],
		[
			7,
			7,
			bbox.mmin
		],
		[
			8,
			7,
			bbox.mmax
		]
	]);
}
function logicalType(type) {
	if (!type) return;
	if (type.type === "STRING") return { field_1: {} };
	if (type.type === "MAP") return { field_2: {} };
	if (type.type === "LIST") return { field_3: {} };
	if (type.type === "ENUM") return { field_4: {} };
	if (type.type === "DECIMAL") return { field_5: {
		field_1: type.scale,
		field_2: type.precision
	} };
	if (type.type === "DATE") return { field_6: {} };
	if (type.type === "TIME") return { field_7: {
		field_1: type.isAdjustedToUTC,
		field_2: timeUnit(type.unit)
	} };
	if (type.type === "TIMESTAMP") return { field_8: {
		field_1: type.isAdjustedToUTC,
		field_2: timeUnit(type.unit)
	} };
	if (type.type === "INTEGER") return { field_10: {
		field_1: type.bitWidth,
		field_2: type.isSigned
	} };
	if (type.type === "NULL") return { field_11: {} };
	if (type.type === "JSON") return { field_12: {} };
	if (type.type === "BSON") return { field_13: {} };
	if (type.type === "UUID") return { field_14: {} };
	if (type.type === "FLOAT16") return { field_15: {} };
	if (type.type === "VARIANT") return { field_16: {} };
	if (type.type === "GEOMETRY") return { field_17: { field_1: type.crs } };
	if (type.type === "GEOGRAPHY") return { field_18: {
		field_1: type.crs,
		field_2: type.algorithm && EdgeInterpolationAlgorithms.indexOf(type.algorithm)
	} };
}
function timeUnit(unit) {
	if (unit === "NANOS") return { field_3: {} };
	if (unit === "MICROS") return { field_2: {} };
	return { field_1: {} };
}
// src/rows/rules/staged-file.ts
const GROUP = {
	rows: 12e4,
	bytes: 16777216
};
const MAGIC = "PAR1";
var StagedColumn = class {
	element;
	values = Buffer.allocUnsafeSlow(1024);
	used = 0;
	present = new Uint8Array(16);
	rows = 0;
	constructor(element) {
		this.element = element;
	}
	addNull() {
		this.addRow(0, 0);
	}
	addNumbers(count, numberAt) {
		this.reserve(count, numberAt ? 8 * count : 0);
		const view = new DataView(this.values.buffer, this.values.byteOffset + this.used);
		const { present, rows } = this;
		for (let row = 0; numberAt && row < count; row++) {
			view.setFloat64(8 * row, numberAt(row), true);
			present[rows + row >> 3] |= 1 << (rows + row & 7);
		}
		this.rows += count;
		this.used += numberAt ? 8 * count : 0;
	}
	addText(text) {
		this.addRow(1, 4 + 3 * text.length);
		this.close(this.values.write(text, this.used + 4));
	}
	addBytes(bytes, start, end) {
		const length = end - start;
		const { used } = this;
		this.addRow(1, 4 + 3 * length);
		const { values } = this;
		let bits = length > 48 ? 128 : 0;
		if (length > 48) bytes.copy(values, used + 4, start, end);
		else for (let at = 0; at < length; at++) {
			values[used + 4 + at] = bytes[start + at];
			bits |= bytes[start + at];
		}
		const isSound = bits < 128 || (0, node_buffer.isUtf8)(bytes.subarray(start, end));
		this.close(isSound ? length : values.write(bytes.toString("utf8", start, end), used + 4));
	}
	take() {
		const groups = Math.ceil(this.rows / 8);
		const run = new ByteWriter();
		run.appendVarInt(2 * groups + 1);
		const length = Buffer.alloc(4);
		length.writeUInt32LE(run.offset + groups);
		const parts = [
			length,
			run.getBytes(),
			this.present.slice(0, groups),
			this.values.subarray(0, this.used)
		];
		this.present.fill(0);
		[this.rows, this.used] = [0, 0];
		return parts;
	}
	addRow(isPresent, bytes) {
		if (this.rows >> 3 >= this.present.length || this.used + bytes > this.values.length) this.reserve(1, bytes);
		this.present[this.rows >> 3] |= isPresent << (this.rows++ & 7);
	}
	reserve(rows, bytes) {
		const [groups, used] = [(this.rows + rows >> 3) + 1, this.used + bytes];
		if (groups > this.present.length) this.present = Uint8Array.from(Buffer.concat([this.present], 2 * groups));
		if (used > this.values.length) this.values = Buffer.concat([this.values.subarray(0, this.used)], 2 * used);
	}
	close(length) {
		const { values, used } = this;
		values[used] = length;
		values[used + 1] = length >> 8;
		values[used + 2] = length >> 16;
		values[used + 3] = length >> 24;
		this.used += 4 + length;
	}
};
function openAnew(path) {
	(0, node_fs.rmSync)(path, { force: true });
	return (0, node_fs.openSync)(path, "w");
}
var StagedFile = class {
	columns = [];
	groups = [];
	file;
	written = 0;
	constructor(path) {
		this.file = openAnew(path);
		this.write(Buffer.from(MAGIC));
	}
	get bytes() {
		return this.columns.reduce((sum, { used }) => sum + used, this.written);
	}
	column(name, kind) {
		const column = new StagedColumn({
			name,
			repetition_type: "OPTIONAL",
			...kind === "text" ? {
				type: "BYTE_ARRAY",
				converted_type: "UTF8"
			} : { type: "DOUBLE" }
		});
		this.columns.push(column);
		return column;
	}
	endRows() {
		if ((this.columns[0]?.rows ?? 0) >= GROUP.rows || this.bytes - this.written >= GROUP.bytes) this.writeGroup();
	}
	finish() {
		this.writeGroup();
		const footer = new ByteWriter();
		writeMetadata(footer, {
			version: 1,
			schema: [{
				name: "rows",
				num_children: this.columns.length
			}, ...this.columns.map(({ element }) => element)],
			num_rows: this.groups.reduce((sum, group) => sum + group.num_rows, 0n),
			row_groups: this.groups,
			metadata_length: 0
		});
		this.write(footer.getBytes(), Buffer.from(MAGIC));
	}
	close() {
		(0, node_fs.closeSync)(this.file);
	}
	writeGroup() {
		const [rows, start] = [this.columns[0]?.rows ?? 0, this.written];
		if (rows === 0) return;
		const columns = this.columns.map((column) => this.writeChunk(column, rows));
		this.groups.push({
			columns,
			num_rows: BigInt(rows),
			total_byte_size: BigInt(this.written - start)
		});
	}
	writeChunk(column, rows) {
		const [parts, header, start] = [
			column.take(),
			new ByteWriter(),
			BigInt(this.written)
		];
		const size = parts.reduce((sum, { length }) => sum + length, 0);
		writePageHeader(header, {
			type: "DATA_PAGE",
			uncompressed_page_size: size,
			compressed_page_size: size,
			data_page_header: {
				num_values: rows,
				encoding: "PLAIN",
				definition_level_encoding: "RLE",
				repetition_level_encoding: "RLE"
			}
		});
		const values = parts.pop();
		this.write(Buffer.concat([header.getBytes(), ...parts]), values);
		const { type = "BYTE_ARRAY", name } = column.element;
		const bytes = BigInt(this.written) - start;
		const sizes = {
			total_compressed_size: bytes,
			total_uncompressed_size: bytes,
			data_page_offset: start
		};
		return {
			file_offset: start,
			meta_data: {
				type,
				encodings: ["PLAIN"],
				path_in_schema: [name],
				codec: "UNCOMPRESSED",
				num_values: BigInt(rows),
				...sizes
			}
		};
	}
	write(...parts) {
		for (const part of parts) {
			(0, node_fs.writeFileSync)(this.file, part);
			this.written += part.length;
		}
	}
};
// src/rows/rules/stage.ts
function digitsOf(text) {
	const [, whole, fraction = "", exponent] = /^[+-]?(\d*)(?:\.(\d*))?(e[+-]?\d+)?$/i.exec(text ?? "") ?? [];
	if (!whole && !fraction) return require_core.NO_VALUES;
	const kinds = exponent ? require_core.Kind.FLOAT : require_core.Kind.FRACTION;
	return {
		...require_core.NO_VALUES,
		kinds,
		digits: whole?.length ?? 0,
		scale: fraction.length
	};
}
async function stageBatches(path, first, isNeeded, next) {
	const file = new StagedFile(path);
	const [lines, owners] = [file.column(require_flagged.STAGED_LINE, "number"), file.column("file", "number")];
	const isTable = require_core.isTableFormat(first.schema.format);
	const targets = require_flagged.paired(first).map(({ name, column }, place) => isNeeded(name) && !(isTable && column.type === "Variant") ? file.column(require_flagged.stagedName(place), "text") : void 0);
	const staging = {
		numbers: new Map(require_flagged.spoiltFloats(first).map((place) => [place, require_core.NO_VALUES])),
		hasLongTimes: false
	};
	let [files, hasLines] = [0, false];
	try {
		for (let table = await next(0); table; files++, table = await next(file.bytes)) {
			const columns = require_flagged.batchColumnsFor(table.layout).filter(({ places: [place = 0] }) => targets[place]);
			for await (const batch of table.rows.batches(columns)) {
				hasLines ||= batch.lineOf !== void 0;
				lines.addNumbers(batch.rows, batch.lineOf);
				owners.addNumbers(batch.rows, files > 0 ? () => files : void 0);
				for (const [index, { places }] of columns.entries()) {
					const target = places.length === 1 ? targets[places[0]] : void 0;
					if (target) stageColumn(target, batch, columns, index, table.layout, staging);
				}
				file.endRows();
			}
		}
		file.finish();
	} finally {
		file.close();
	}
	const stored = `read_parquet(${require_sql.sqlText(path)}, hive_partitioning = false)`;
	const list = targets.map((target, place) => `${target ? "" : "NULL::VARCHAR AS "}${require_flagged.stagedName(place)}`);
	return {
		...staging,
		from: `(SELECT ${[
			`coalesce(file, 0)::BIGINT AS ${require_flagged.FILE_COLUMN}`,
			require_flagged.STAGED_LINE,
			...list
		].join(", ")} FROM ${stored})`,
		isText: true,
		lines: hasLines ? `SELECT ${require_flagged.STAGED_LINE}::BIGINT AS line FROM ${stored}` : void 0,
		isPartial: require_flagged.paired(first).some(({ name }) => !isNeeded(name))
	};
}
function stageColumn(target, batch, columns, index, { schema }, staging) {
	const column = columns[index];
	const { values } = column.path[0];
	const [place = 0] = column.places;
	const { tags, numbers, ranges, bytes } = batch.column(index);
	const isJson = column.type === "Union" || column.type === "Json" && values !== void 0 && !schema.positional;
	const spell = isJson ? require_nested.jsonSpellerOf(batch, columns, index) : require_nested.spellerOf(batch, columns, index);
	const measured = staging.numbers.get(place);
	const keepsSpelling = values && schema.format !== "xlsx" && require_core.fits(values, column.type === "Decimal(38, 0)" ? "Float64" : column.type) && !require_batch.isContainer(column);
	const isCopied = (tag) => !isJson && !measured && (tag === require_batch.Tag.TEXT || keepsSpelling);
	let seen = measured ?? require_core.NO_VALUES;
	for (let row = 0; row < batch.rows; row++) {
		const tag = tags[row];
		const start = ranges[2 * row];
		const end = ranges[2 * row + 1];
		if (tag === require_batch.Tag.TIME && numbers[row] >= 864e5) staging.hasLongTimes = true;
		if (tag === require_batch.Tag.NULL) target.addNull();
		else if (isCopied(tag) && (end > start || tag === require_batch.Tag.TEXT)) target.addBytes(bytes, start, end);
		else {
			const text = spell(row);
			target.addText(tag === require_batch.Tag.NUMBER && !isJson ? text.toLowerCase() : text);
			if (measured) seen = require_core.mergeValues(seen, digitsOf(text));
		}
	}
	if (measured) staging.numbers.set(place, seen);
}
async function copyInto(path, source) {
	const file = openAnew(path);
	let bytes = 0;
	try {
		const whole = source.whole?.();
		for await (const chunk of whole ? [whole] : source.chunks()) {
			(0, node_fs.writeFileSync)(file, chunk);
			bytes += chunk.length;
		}
	} finally {
		source.close();
		(0, node_fs.closeSync)(file);
	}
	return bytes;
}
async function stageParquet(stem, width, next) {
	const paths = [];
	for (let bytes = 0, source = await next(0); source; source = await next(bytes)) {
		const path = `${stem}-${paths.length}.parquet`;
		paths.push(require_sql.sqlText(path));
		bytes += await copyInto(path, source);
	}
	const rows = `read_parquet([${paths.join(", ")}], hive_partitioning = false)`;
	const names = Array.from({ length: width }, (_, place) => require_flagged.stagedName(place)).join(", ");
	return {
		from: paths.length > 1 ? `(SELECT file_index::BIGINT, * FROM ${rows}) staged(${require_flagged.FILE_COLUMN}, ${names})` : `${rows} staged(${names})`,
		isText: false
	};
}
exports.Sandbox = Sandbox;
exports.copyInto = copyInto;
exports.reasonFor = reasonFor;
exports.stageBatches = stageBatches;
exports.stageParquet = stageParquet;
