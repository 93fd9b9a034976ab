"use strict";
let node_fs = require("node:fs");
const require_check = require("./check.js");
const require_core = require("./core.js");
const require_types = require("./types.js");
const require_yaml = require("./yaml.js");
const require_write = require("./write.js");
// src/contract/odcs/ownership.ts
function readOwner(document) {
	const isList = Array.isArray(document.peek("team"));
	const team = isList ? void 0 : document.child("team");
	const members = (isList ? document.children("team") : team?.children("members")) ?? [];
	const present = members.filter((member) => !member.take("dateOut"));
	const owner = present.find((member) => /owner/i.test(member.text("role") ?? "")) ?? (present.length === 1 ? present[0] : void 0);
	const name = team?.text("name");
	if (members.length > (owner && !name ? 1 : 0)) document.lose("team.members");
	team?.close("team.");
	return name || owner?.text("username") || void 0;
}
function readRunbook(owner) {
	const links = owner.children("authoritativeDefinitions") ?? [];
	const runbook = links.find((link) => link.text("type")?.toLowerCase() === "runbook");
	if (links.length > (runbook ? 1 : 0)) owner.lose("authoritativeDefinitions");
	return runbook?.text("url") || void 0;
}
// src/contract/odcs/properties.ts
function readColumn(property, name, table, more) {
	const options = property.child("logicalTypeOptions");
	const reading = require_types.readType(property, options, table.engines);
	const members = property.children("properties")?.map((member) => readColumn(member, namesOf(member, property).name, table));
	const item = property.child("items", require_core.childPath(property.place, "List", ""));
	item?.take("name");
	const stated = members ? "Struct" : item && "List";
	const type = reading.type === "Null" && stated || reading.type;
	if (reading.isAssumed && type === reading.type) table.assumed.push(`${property.place} as ${type}`);
	if (members && type !== "Struct") property.lose("properties");
	if (item && type !== "List") property.lose("items");
	const column = {
		...property.own(),
		name,
		type,
		required: property.flag("required"),
		description: property.text("description"),
		...type === "Struct" && members && { fields: members },
		...type === "List" && item && { fields: [readColumn(item, "item", table)] }
	};
	more?.(column, options);
	options?.close("logicalTypeOptions.");
	property.close();
	return column;
}
function namesOf(property, owner) {
	const logicalName = property.name();
	const name = property.text("physicalName") || logicalName;
	property.place = `${owner.place}.${name}`;
	if (name !== logicalName) property.lose("name, where physicalName differs");
	return {
		name,
		logicalName
	};
}
function readColumns(object, table, isOurs) {
	const { checks, relationships } = table;
	const key = [];
	const columns = object.children("properties")?.map((property) => {
		const { name, logicalName } = namesOf(property, object);
		return readColumn(property, name, table, (column, options) => {
			const reference = `${table.name}.${name}`;
			const qualified = `schema/${table.id ?? table.name}/properties/${property.text("id") ?? logicalName}`;
			relationships.name(reference, [`${table.name}.${logicalName}`, qualified]);
			const isLinked = property.peek("relationships") !== void 0;
			relationships.read(property, reference);
			if (column.references) relationships.add(reference, String(column.references), property);
			column.references = void 0;
			const [unique, isKey] = [property.flag("unique"), property.flag("primaryKey")];
			column.unique = unique || (isOurs ? unique : void 0);
			if (isKey) key.push({
				name,
				position: Number(property.take("primaryKeyPosition"))
			});
			if (options) require_types.readLimits(options, column, checks);
			require_types.readChecks(property, checks, column);
			checks.needsMarkers ||= require_check.comparedAs(column.type) === "text" && Boolean(column.required || column.pattern || isKey || isLinked);
		});
	});
	if (key.length > 0) checks.key = key.sort((a, b) => a.position - b.position || 0).map(({ name }) => name);
	return columns;
}
// src/contract/odcs/servers.ts
const FILE_SERVERS = [
	"local",
	"s3",
	"azure",
	"custom"
];
const READABLE = /^(?![a-z\d]+:\/\/)|^(s3a?|gs|az|abfss?|hf|https?):\/\//i;
function readServers(document) {
	const engines = [];
	let found;
	for (const server of document.children("servers") ?? []) {
		const [name, type = ""] = [server.text("server"), server.text("type")];
		engines.push(type.toLowerCase());
		const location = FILE_SERVERS.includes(type) ? server.text("location") ?? server.text("path") : void 0;
		if (found === void 0 && location && READABLE.test(location)) {
			found = /^https?:/i.test(location) ? require_core.withoutCredentials(location) : location.replace(/^\.\//, "");
			server.place = name ?? type;
			server.close("servers.");
		} else server.lose("servers", name ?? type);
	}
	return {
		location: found,
		engines
	};
}
function patternFor(table, location, isAlone) {
	if (location === void 0) return void 0;
	if (location.search(require_types.TABLE) >= 0) return location.replace(require_types.TABLE, () => require_core.escapeGlob(table));
	return isAlone ? location : void 0;
}
// src/contract/odcs/import.ts
var Warnings = class {
	losses = new Map();
	assumed = [];
	unplaced = [];
	relationships = new require_types.Relationships();
};
const ONE_FILE = /^[^*?[{]+\.(csv|tsv|jsonl?|ndjson|parquet|avro|arrow)(\.gz)?$/i;
function checkKind(document) {
	const [kind, apiVersion] = [document.take("kind"), document.take("apiVersion")];
	if (kind !== "DataContract") throw new require_core.GateError("It is not an ODCS document, which has `kind: DataContract`, nor a Data Package or a Table Schema. Check the path.");
	if (!/^v?3\./.test(String(apiVersion))) throw new require_core.GateError(`Its apiVersion is ${apiVersion ?? "missing"}, and import reads v3. Convert it to v3.1.0.`);
}
async function validated(contract) {
	try {
		return await require_check.parseContract(JSON.stringify(contract));
	} catch (error) {
		if (!(error instanceof require_core.GateError)) throw error;
		throw new require_core.GateError(error.message.replace(/^The contract is invalid at line 1/, "It gives an invalid contract"));
	}
}
function fromOdcs(value, shown, warnings) {
	const document = new require_types.Element(typeof value === "object" && !Array.isArray(value) ? value : {}, shown, warnings.losses);
	checkKind(document);
	const objects = document.children("schema");
	if (!objects) throw new require_core.GateError("It has no `schema`, so it describes no table. Add one, or leave this file out.");
	const { location, engines } = readServers(document);
	const [owner, runbook] = [readOwner(document), readRunbook(document)];
	const major = Number(/^v?(\d+)/.exec(String(document.take("version")))?.[1]);
	const datasets = require_check.datasetsFrom([]);
	let isExportOfOurs = true;
	for (const object of objects) {
		const name = object.name();
		if (name in datasets) throw new require_core.GateError(`It has two tables named "${name}". Rename one.`);
		object.place = name;
		const own = object.own();
		const table = object.text("physicalName") || name;
		const pattern = patternFor(table, location, objects.length === 1);
		const checks = {
			rules: [],
			isOneFile: ONE_FILE.test(pattern ?? "")
		};
		const { assumed, relationships } = warnings;
		const columns = readColumns(object, {
			name,
			id: object.text("id"),
			engines,
			checks,
			relationships,
			assumed
		}, !!own);
		if (!columns) {
			object.lose("tables without properties");
			continue;
		}
		require_types.readChecks(object, checks, columns.map((column) => column.name));
		relationships.read(object);
		if (!own?.files && pattern === void 0) warnings.unplaced.push(name);
		const nullValues = checks.needsMarkers && !own ? [""] : void 0;
		if (nullValues) assumed.push(`only an empty cell is null in ${name}`);
		isExportOfOurs &&= own !== void 0;
		datasets[name] = {
			files: [pattern ?? `data/${require_core.escapeGlob(table)}/**`],
			owner,
			...own ?? {
				version: major || void 0,
				nullValues
			},
			description: object.text("description"),
			runbook: readRunbook(object) ?? runbook,
			columns,
			...checks.key && { key: checks.key },
			minRows: checks.minRows,
			rules: checks.rules.length > 0 ? checks.rules : void 0
		};
		for (const key of ["logicalType", "physicalType"]) object.take(key);
		object.close();
	}
	if (objects.length > 0 && Object.keys(datasets).length === 0) throw new require_core.GateError("None of its tables has `properties`, so there is nothing to check. Add the columns.");
	const own = document.own();
	if (isExportOfOurs) for (const key of ["id", "status"]) document.take(key);
	document.close();
	return validated({
		...own,
		version: 1,
		datasets
	});
}
// src/commands/import.ts
const MOST_MEGABYTES = 20;
const MOST_NAMED = 10;
function readText(location) {
	const file = (0, node_fs.statSync)(location);
	if (file.isDirectory()) throw new require_core.UsageError("It is a folder. Name the documents in it.");
	if (file.size > MOST_MEGABYTES * 1e6) throw new require_core.GateError(`It is over ${MOST_MEGABYTES} MB, the limit for a document. Check the path, or split it.`);
	return require_core.decodeStrictly((0, node_fs.readFileSync)(location));
}
const isFrictionless = (document) => typeof document === "object" && document !== null && !("kind" in document) && [
	"resources",
	"fields",
	"path"
].some((key) => key in document);
async function contractsIn(location, shown, finder, warnings, run) {
	const { folder } = finder;
	const documents = require_yaml.parseDocuments(readText(location));
	if (documents.length === 0) throw new require_core.GateError("It is empty. Check the path.");
	const contracts = [];
	for (const document of documents) if (!isFrictionless(document)) contracts.push(await fromOdcs(document, shown, warnings));
	else {
		const { fromTableSchema } = await Promise.resolve().then(() => require("./import2.js"));
		const read = async (file) => (0, node_fs.existsSync)(require_core.locate(folder, file)) ? readText(require_core.locate(folder, file)) : void 0;
		const columnsOf = async (path, settings) => {
			const [file] = (await finder.find([require_core.escapeGlob(path)])).files;
			return (file && await run.reader.tables(file, {
				...settings,
				keepFaults: true
			}).catch(() => []))?.[0]?.schema.columns ?? [];
		};
		contracts.push(await fromTableSchema(document, require_core.pathFrom(folder, location), {
			read,
			columnsOf
		}, warnings));
	}
	return contracts;
}
function join(whole, { $schema, datasets, waivers }) {
	for (const [name, dataset] of Object.entries(datasets)) {
		if (name in whole.datasets) throw new require_core.GateError(`An earlier document has a table "${name}" too. Rename one.`);
		whole.datasets[name] = dataset;
	}
	whole.$schema ??= $schema;
	if (waivers) whole.waivers = [...whole.waivers ?? [], ...waivers];
}
function describeDataset([name, dataset]) {
	const { columns, rules = [], files } = dataset;
	const counts = [require_core.count(require_check.constraintsOf(dataset).length, "constraint"), require_core.count(rules.length, "rule")];
	return `${name}: imported ${[require_core.count(columns.length, "column"), ...counts.filter((text) => !text.startsWith("0 "))].join(", ").replace(/, ([^ ]+ \w+)$/, " and $1")} (${require_core.someOf(files, 3)})`;
}
function describeWarnings({ assumed, losses }) {
	const lost = Array.from(losses, ([what, places]) => {
		const where = require_core.someOf([...new Set(places)], MOST_NAMED);
		return `Not carried: ${what}${where && ` (${where})`}`;
	});
	return [...assumed.length > 0 ? [`Assumed: ${require_core.someOf(assumed, MOST_NAMED)}`] : [], ...lost];
}
async function importContract(options, context) {
	if (options.files.length === 0 || options.files.some(require_core.isUri)) throw new require_core.UsageError("import takes ODCS documents or Data Packages, as local files: `driftgate import orders.odcs.yaml`.");
	const place = require_check.contractPlace(options, context);
	if ((0, node_fs.lstatSync)(place.location, { throwIfNoEntry: false })) throw require_core.about(place.shown, new require_core.UsageError("It already exists, and import never overwrites. Name a new file with --contract."));
	const contract = {
		version: 1,
		datasets: require_check.datasetsFrom([])
	};
	const warnings = new Warnings();
	for (const path of new Set(options.files)) try {
		const location = require_core.locate(context.cwd, path.replaceAll("\\", "/"));
		const contracts = await require_core.withRun(options, context, (run) => contractsIn(location, path, place.finder, warnings, run));
		for (const each of contracts) join(contract, each);
	} catch (error) {
		throw require_core.about(path, require_core.codeOf(error) ? require_core.diskError(error) : error);
	}
	warnings.relationships.resolve(contract.datasets);
	require_core.writeAtomically(place.location, require_write.contractText(contract));
	if (warnings.unplaced.length > 0) {
		const names = require_core.someOf(warnings.unplaced, MOST_NAMED);
		context.log("warning", `Nothing says where the files of ${names} are. Set "files" for each in ${place.shown}.`);
	}
	const updates = [...Object.entries(contract.datasets).map(describeDataset), ...describeWarnings(warnings)].map(require_core.redact);
	return require_core.bareReport({
		baseline: {
			kind: "none",
			contract: place.shown
		},
		updates
	});
}
exports.importContract = importContract;
exports.validated = validated;
