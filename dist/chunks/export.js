"use strict";
let node_path = require("node:path");
const require_check = require("./check.js");
const require_core = require("./core.js");
const require_types = require("./types.js");
const require_yaml = require("./yaml.js");
// src/contract/odcs/export.ts
const unlessEmpty = (value) => Object.values(value).some((member) => member !== void 0) ? value : void 0;
function propertyOf(column, key = []) {
	const { name, type, required, description, fields, unique, values, min, max, pattern, references, ...more } = column;
	const [isStruct, isList] = [type === "Struct", type === "List"];
	const { logicalType, logicalTypeOptions } = require_types.logicalTypeOf(type);
	const limits = require_types.limitOptions(column, logicalType);
	const validity = unlessEmpty({
		validValues: values,
		pattern: limits.pattern ? void 0 : pattern
	});
	const isSpellable = require_types.SHORTHAND.test(references ?? "");
	return {
		name,
		logicalType,
		logicalTypeOptions: unlessEmpty({
			...logicalTypeOptions,
			...limits
		}),
		physicalType: type,
		required,
		unique,
		...key.includes(name) && {
			primaryKey: true,
			primaryKeyPosition: key.indexOf(name) + 1
		},
		description,
		properties: isStruct ? fields?.map((field) => propertyOf(field)) : void 0,
		items: isList && fields?.[0] ? {
			...propertyOf(fields[0]),
			name: void 0
		} : void 0,
		relationships: isSpellable ? [{ to: references }] : void 0,
		quality: validity && [{
			metric: "invalidValues",
			arguments: validity,
			mustBe: 0
		}],
		customProperties: require_types.ownProperties({
			...more,
			min: limits.minimum === void 0 ? min : void 0,
			max: limits.maximum === void 0 ? max : void 0,
			references: isSpellable ? void 0 : references,
			fields: isStruct || isList ? void 0 : fields
		})
	};
}
function objectOf(name, dataset, team) {
	const { description, columns, rules = [], key, minRows, owner, runbook, ...settings } = dataset;
	const isKeyInColumns = key?.every((part) => columns.some((column) => column.name === part));
	const rowCount = minRows ? [{
		metric: "rowCount",
		mustBeGreaterOrEqualTo: minRows
	}] : [];
	return {
		name,
		logicalType: "object",
		physicalType: "file",
		description,
		authoritativeDefinitions: runbook && [{
			type: "runbook",
			url: runbook
		}],
		properties: columns.map((column) => propertyOf(column, isKeyInColumns ? key : [])),
		quality: unlessEmpty([...rowCount, ...rules.map(require_types.qualityCheckOf)]),
		customProperties: require_types.ownProperties({
			...settings,
			key: isKeyInColumns ? void 0 : key,
			owner: team ? void 0 : owner
		})
	};
}
function toOdcs({ version: _, datasets, ...more }, id) {
	const entries = Object.entries(datasets).sort(([a], [b]) => require_core.naturalOrder(a, b));
	const [team, ...otherTeams] = new Set(entries.map(([, { owner }]) => owner));
	const sharedTeam = otherTeams.length === 0 ? team : void 0;
	return {
		apiVersion: "v3.1.0",
		kind: "DataContract",
		id,
		version: `${entries.reduce((sum, [, { version = 1 }]) => sum + version, 0)}.0.0`,
		status: "active",
		team: sharedTeam && { name: sharedTeam },
		schema: entries.map(([name, dataset]) => objectOf(name, dataset, sharedTeam)),
		customProperties: require_types.ownProperties(more)
	};
}
// src/commands/export.ts
function only(names, contract) {
	const known = Object.keys(contract.datasets);
	const stranger = names.find((name) => !known.includes(name));
	if (stranger !== void 0) {
		const hint = require_core.didYouMean(stranger, known) || ` It has ${require_core.someOf(known, 10) || "none"}.`;
		throw new require_core.UsageError(`The contract has no dataset "${stranger}".${hint}`);
	}
	const waivers = contract.waivers?.filter(({ dataset = "" }) => names.includes(dataset));
	return {
		...contract,
		datasets: require_check.datasetsFrom(Object.entries(contract.datasets).filter(([name]) => names.includes(name))),
		waivers: waivers?.length ? waivers : void 0
	};
}
async function exportContract(options, context) {
	const file = await require_check.requireContract(options, context);
	const contract = options.files.length > 0 ? only(options.files, file.contract) : file.contract;
	const report = require_core.bareReport({ baseline: {
		kind: "none",
		contract: file.shown
	} });
	if (options.format === "markdown") return {
		report,
		text: await (await Promise.resolve().then(() => require("./dictionary.js"))).dictionaryOf({
			...file,
			contract
		}, context)
	};
	const [name, ...others] = Object.keys(contract.datasets);
	const id = name !== void 0 && others.length === 0 ? name : (0, node_path.basename)((0, node_path.dirname)(file.location));
	if (options.format === "datapackage") {
		const paths = new Map();
		for (const [dataset, { files }] of Object.entries(contract.datasets)) {
			const local = await file.finder.find([...files.filter((text) => !require_core.isUri(text)), ...require_core.asExclusions(contract.ignore)]);
			paths.set(dataset, [...local.files.map(({ path }) => path).sort(require_core.naturalOrder), ...files.filter(require_core.isWeb).map(require_core.withoutCredentials)]);
		}
		const { toDataPackage } = await Promise.resolve().then(() => require("./export2.js"));
		return {
			report,
			text: require_core.jsonDocument(toDataPackage(contract, id, paths))
		};
	}
	const document = toOdcs(contract, id);
	return {
		report,
		text: options.format === "json" ? require_core.jsonDocument(document) : require_yaml.yamlDocument(document)
	};
}
exports.exportContract = exportContract;
