"use strict";
const require_codebase = require("./codebase.js");
const require_project = require("./project.js");
const require_core = require("./core.js");
const require_statement = require("./statement.js");
const require_parser = require("./parser.js");
const require_dbt = require("./dbt.js");
const require_table = require("./table2.js");
// src/impact/dbt/traced-tests.ts
const LETS_ROWS_PASS = [
	"where",
	"row_condition",
	"error_if",
	"fail_calc",
	"limit",
	"mostly"
];
const MAY_ADD_VALUES = new RegExp(String.raw`\b(?:union|full|using|recursive)\b|${require_parser.HOLE}`, "i");
const KEEPS_OLD_ROWS = /^(?!(?:table|view|ephemeral)$)/;
var TestTracer = class {
	project;
	analysis;
	addsValues = new Map();
	constructor(project, analysis) {
		this.project = project;
		this.analysis = analysis;
	}
	is(usual, setting, owner) {
		const text = setting?.text?.replace(/\|\s*as_(?:bool|native|text)/g, "") ?? usual;
		const values = /\{[{%]/.test(text) ? this.analysis.compiler.compile(text, owner).map(({ sql }) => sql) : [text];
		return values.length > 0 && !text.includes("env_var") && values.every((each) => each.trim().toLowerCase() === usual);
	}
	isAsSelected(levels, owner) {
		const hasHook = levels.map((level) => level.get("+post-hook", "post-hook", "+post_hook", "post_hook")).some((hook) => hook.pairs().length > 0 || hook.items.some(mayEditRows));
		return this.is("true", require_project.settingIn(levels, "enabled"), owner) && !hasHook && !require_project.settingIn(levels, "unique_key");
	}
	entriesOf({ name }) {
		return this.analysis.properties.entries("models", name);
	}
	levelsOf(node) {
		return [...this.entriesOf(node).map((entry) => entry.get("config")), ...require_project.settingsFor(this.project, node.package, "models", node.file)];
	}
	parentsOf(node) {
		const { graph, outputs } = this.analysis;
		return graph.keysOf(node).flatMap((key) => graph.model(key) ?? []).filter((parent) => outputs.has(parent));
	}
	withAncestors(node) {
		const all = new Set([node]);
		for (const each of all) for (const parent of this.parentsOf(each)) all.add(parent);
		return [...all];
	}
	plain = new Map();
	isPlainModel(node) {
		return require_core.obtain(this.plain, node, () => {
			const isModel = node.package.folders.models.some((folder) => node.file.startsWith(folder));
			const hasVersions = this.entriesOf(node).some((entry) => entry.get("versions").exists);
			return isModel && !hasVersions && this.isAsSelected(this.levelsOf(node), node.package);
		});
	}
	mayAddValues(node) {
		return require_core.obtain(this.addsValues, node, () => {
			const set = require_project.settingIn(this.levelsOf(node), "materialized")?.text ?? "view";
			const variants = this.analysis.compiled.get(node) ?? [];
			return variants.some(({ sql, config }) => MAY_ADD_VALUES.test(sql) || KEEPS_OLD_ROWS.test(String(config.get("materialized") ?? set))) || variants.length !== 1 || !this.isPlainModel(node);
		});
	}
	relationNamedIn({ argument }) {
		const { inputs, graph, outputs } = this.analysis;
		const [{ key = "" } = {}] = require_dbt.plainReferences(argument("to").text ?? "");
		const node = inputs.has(key) ? void 0 : graph.model(key);
		return {
			relation: node ? outputs.get(node) : inputs.get(key)?.relation,
			node
		};
	}
	parentOf(test) {
		const { relation, node } = this.relationNamedIn(test);
		const [origin, other] = relation ? require_dbt.originsIn(relation, test.argument("field")) : [];
		return (!node || !this.withAncestors(node).some((each) => this.mayAddValues(each))) && !other && origin?.certainty === "proven" && !origin.isComputed ? origin : void 0;
	}
	projectSettings(test, table, owner) {
		const name = test.argument("name").text ?? [
			test.name,
			table,
			test.column?.text
		].filter(Boolean).join("_");
		return ["data_tests", "tests"].flatMap((section) => require_project.settingsAt(this.project, owner, section, require_project.foldersAbove(owner, test.at.file)).flatMap((level) => [...level.pairs().flatMap(([key, own]) => key === name || key.startsWith(`${name}__`) ? own : []), level]));
	}
	traced(entry, relation) {
		const table = entry.get("name").text ?? "";
		const owner = this.project.packages.filter(({ root }) => entry.file.startsWith(root)).sort((a, b) => b.root.length - a.root.length)[0] ?? this.project.packages[0];
		return require_dbt.testsOf(entry).flatMap((test) => {
			const levels = this.projectSettings(test, table, owner);
			const setting = (key) => test.argument(key).exists ? test.argument(key) : require_project.settingIn(levels, key);
			const combined = test.argument("combination_of_columns").items;
			const origins = (combined.length > 0 ? combined : test.column ? [test.column] : []).map((each) => require_dbt.originsIn(relation, each));
			if (!this.is("true", setting("enabled"), owner)) return [];
			const isOwn = this.project.ownTests.has(test.name) && !test.from?.startsWith("dbt");
			return {
				...test,
				table,
				origins,
				isPlain: !isOwn && (test.from ?? "dbt").startsWith("dbt") && !LETS_ROWS_PASS.some((key) => setting(key)?.text),
				onlyWarns: !this.is("error", setting("severity"), owner),
				parent: test.name === "relationships" ? this.parentOf(test) : void 0
			};
		});
	}
	trace() {
		const { inputs, outputs, properties } = this.analysis;
		const tests = [...[...inputs.values()].flatMap(({ entries, relation }) => entries.flatMap((entry) => this.traced(entry, relation))), ...[...outputs].flatMap(([node, output]) => {
			const entries = this.entriesOf(node);
			const isSure = entries.length > 0 && this.withAncestors(node).every((each) => this.isPlainModel(each));
			return entries.flatMap((entry) => this.traced(entry, require_statement.keeping(output, isSure ? "rows" : "some")));
		})];
		const hasOrigin = ({ origins }) => origins.some((each) => each.length > 0);
		const pointingHere = properties.tests([
			"models",
			"seeds",
			"sources"
		], (text) => text.includes("relationships")).filter((test) => test.name === "relationships" && this.parentOf(test));
		const joined = tests.filter((test) => test.name === "relationships" && hasOrigin(test));
		return {
			seeds: [...inputs.values()].flatMap((input) => input.seeds ?? []).filter(({ levels, owner }) => this.isAsSelected(levels, owner)),
			tests: tests.filter(hasOrigin),
			hasLooseEnd: joined.some(({ parent }) => !parent) || pointingHere.length > joined.length,
			broken: [...properties.broken]
		};
	}
};
const mayEditRows = ({ text = "" }) => !/^\s*(?:grant|analyze|vacuum|comment|create\s+index)\b[^;]*;?\s*$/i.test(text);
function traceTests(project, codebase) {
	const analysis = new require_dbt.ProjectAnalysis(project, new require_statement.UseList(codebase), new Map());
	analysis.run();
	return new TestTracer(project, analysis).trace();
}
// src/contract/declared/dbt/types.ts
const isNullInSeed = (text) => text === "" || /^\s*(null\s*)?$/i.test(text);
const bare = (text) => text.trim().replace(/^(-?)\p{Sc}+|[\p{Sc}%]$|,/gu, "$1");
const numberType = (name, kind, clean = (text) => text) => ({
	name,
	type: kind === "integer" ? "Int64" : "Float64",
	cast: (text) => require_table.castNumber(text, kind) ?? require_table.castNumber(clean(text), kind)
});
const booleanType = (name, yes, no) => ({
	name,
	type: "Boolean",
	cast: (text) => yes.test(text.trim()) ? "true" : no.test(text.trim()) ? "false" : void 0
});
const trimmed = (type) => ({
	...type,
	cast: (text) => type.cast(text.trim())
});
const IGNORES_CASE = /^(sqlserver|synapse|mysql|mariadb|singlestore|tidb)/;
const TAKES_ANY_VALUE = /^(spark|hive|glue|sqlite|mysql|mariadb)/;
const REFUSES = {
	fractions: /^(postgres|redshift|bigquery)/,
	longText: /^(postgres|redshift|snowflake|sqlserver)/
};
const textIn = (warehouse) => IGNORES_CASE.test(warehouse) ? {
	...require_table.TEXT,
	cast: (text) => text.trimEnd().toLowerCase()
} : require_table.TEXT;
const inferredTypes = (warehouse) => [
	numberType("integer", "integer", bare),
	numberType("number", "number", bare),
	trimmed(require_table.DATE),
	trimmed(require_table.DATETIME),
	booleanType("boolean", /^true$/i, /^false$/i),
	textIn(warehouse)
];
function castMoment(written) {
	const text = written.trim();
	const day = /^\d{4}-\d\d?-\d\d?\b/.exec(text)?.[0];
	if (day) return require_table.DATE.cast(day)?.concat(text.slice(day.length));
	return /\d|^(-?infinity|epoch|now|today|tomorrow|yesterday|allballs)$/i.test(text) ? text : void 0;
}
function warehouseType(written, warehouse) {
	const name = written.trim().toLowerCase().replace(/^nullable\((.*)\)$/, "$1");
	const [, length] = /^n?(?:var)?char(?:acter)?(?: varying)? ?\((\d+)\)$/.exec(name) ?? [];
	if (length && REFUSES.longText.test(warehouse) && !IGNORES_CASE.test(warehouse)) return require_table.textThat(name, (text) => [...text.trimEnd()].length <= Number(length));
	if (/^(n?varchar2?|character varying|n?text|string)\b/.test(name)) return textIn(warehouse);
	if (/^n?char(acter)?\b/.test(name)) return {
		...require_table.TEXT,
		name,
		cast: (text) => textIn(warehouse).cast(text.trimEnd())
	};
	if (TAKES_ANY_VALUE.test(warehouse)) return void 0;
	if (/^u?((tiny|small|big|huge)?int(eger)?\d*|long)$/.test(name)) return numberType(name, REFUSES.fractions.test(warehouse) ? "integer" : "number");
	if (/^((big)?(numeric|decimal)|number|float\d*|double( precision)?|real) ?(\([\d, ]+\))?$/.test(name)) return numberType(name, "number");
	if (/^bool(ean)?$/.test(name)) return booleanType(name, /^(t|true|y|yes|on|1)$/i, /^(f|false|n|no|off|0)$/i);
	return /^(date|timestamp)/.test(name) ? {
		name,
		type: "Utf8",
		cast: castMoment
	} : void 0;
}
// src/contract/declared/dbt/tables.ts
const KINDS = new Map([
	["unique", "unique"],
	["unique_combination_of_columns", "unique"],
	["expect_column_values_to_be_unique", "unique"],
	["not_null", "required"],
	["expect_column_values_to_not_be_null", "required"],
	["accepted_values", "values"],
	["expect_column_values_to_be_in_set", "values"],
	["relationships", "references"]
]);
const TO_TEXT = /^(?:"Text"|\{"(?:Varchar|String|Nvarchar|CharacterVarying)":null\})$/;
const TO_INTEGER = /^\{?"\w*Int\w*"(?::null\})?$/;
const placeOf = ({ file, line }) => () => ({
	file,
	line
});
function labelsOf({ argument }) {
	const items = [...argument("values").items, ...argument("value_set").items];
	const isSql = [argument("quote"), argument("quote_values")].some(({ text }) => /^(false|no|off)$/i.test(text ?? ""));
	const labels = items.flatMap(({ text = "None", source = text }) => {
		if (isSql) return /^'(.*)'$/s.exec(text)?.[1] ?? (/^(-?[\d.]+|true|false)$/i.test(text) ? text : "{{");
		return [
			source,
			text,
			text.replace(/^(true|false)$/, (word) => word === "true" ? "True" : "False")
		];
	});
	return labels.length > 0 && !labels.some((label) => /\{[{%]|\\|'\s*,/.test(label)) ? [...new Set(labels.map((label) => label.replaceAll("''", "'")))] : void 0;
}
function plainType(written) {
	return (written.startsWith("{{") ? written.match(/(?<=(?:\{\{|\belse)\s*["'])[^"']*/g) : null)?.every((each) => /^(string|text|varchar)$/i.test(each)) ? "text" : written;
}
var ProjectTables = class {
	project;
	columns;
	tables = new Map();
	seeds;
	byName;
	warehouse;
	demands = new Map();
	constructor(project, { seeds, tests, broken }, columns) {
		this.project = project;
		this.columns = columns;
		this.warehouse = project.warehouse ?? "";
		this.seeds = new Map(seeds.map((seed) => [seed.file, seed]));
		this.byName = require_core.groupBy(seeds, ({ name }) => name);
		for (const { file } of seeds) this.tableOf(file);
		for (const test of tests) this.add(test);
		for (const table of this.tables.values()) {
			for (const file of broken) table.untranslated.push({
				what: "its tests, as it is not valid YAML",
				at: () => ({
					file,
					line: 1
				})
			});
			const types = table.fields.map(({ name, types }) => [
				name,
				types[0]?.name,
				types.length
			]);
			table.signature = JSON.stringify([
				table.settings,
				types,
				table.declarations
			]);
		}
	}
	idOf(file) {
		const name = this.seeds.get(file)?.name ?? "";
		return `${this.project.packages[0]?.root}dbt_project.yml#${this.byName.get(name)?.length === 1 ? name : file}`;
	}
	fieldOf(name, table, seed) {
		const [, declared] = seed?.types.find(([column]) => column === name) ?? [];
		const isNull = seed ? isNullInSeed : (text) => require_core.DEFAULT_NULL_VALUES.includes(text);
		if (!declared) return {
			name,
			types: inferredTypes(this.warehouse),
			isNull,
			at: table.at
		};
		const at = placeOf(declared);
		const type = warehouseType(plainType(declared.text ?? ""), this.warehouse);
		if (!type) table.untranslated.push({
			what: `the type of "${name}"`,
			at
		});
		return {
			name,
			types: [type ?? {
				...require_table.TEXT,
				name: UNKNOWN_TYPE
			}],
			isTypeExact: type?.type === "Utf8" && !/^(date|time)/.test(type.name),
			isNull,
			at
		};
	}
	tableOf(file) {
		const known = this.tables.get(file);
		if (known) return known;
		const seed = this.seeds.get(file);
		const settings = seed && /\.csv$/i.test(file) ? {
			delimiter: seed.delimiter,
			quote: "\"",
			header: 1
		} : {};
		const table = {
			id: this.idOf(file),
			name: require_project.nameOf(file),
			tool: "dbt",
			files: [file],
			settings,
			fieldsMatch: "partial",
			fields: [],
			declarations: [],
			untranslated: [],
			signature: "",
			at: () => ({
				file,
				line: 1
			})
		};
		const typed = new Set(seed?.types.map(([name]) => name));
		for (const name of this.columns.get(file) ?? []) if (typed.has(name)) table.fields.push(this.fieldOf(name, table, seed));
		this.tables.set(file, table);
		return table;
	}
	use({ read, column }) {
		const table = this.tableOf(read.target);
		const field = table.fields.find(({ name }) => name === column) ?? this.fieldOf(column, table, this.seeds.get(read.target));
		if (!table.fields.includes(field)) table.fields.push(field);
		return field;
	}
	isAsWritten({ read: { target, options }, certainty }) {
		if (this.seeds.has(target)) return certainty === "proven";
		const isSeed = this.project.packages.some((owner) => require_project.isSeedOf(owner, target));
		return certainty === "proven" && !isSeed && (/\.parquet$/i.test(target) || options?.nullMarkers?.length === 1);
	}
	demandOf(test, origins) {
		const kind = KINDS.get(test.name);
		const isSeen = ({ keeps }) => keeps === "rows" || keeps === "values" && kind !== "unique";
		if (!kind || !test.isPlain || !origins.every((origin) => isSeen(origin) && this.isAsWritten(origin))) return void 0;
		if (kind === "unique") return { kind };
		if (kind === "required") return {
			kind,
			onlyEmpty: this.warehouse === "duckdb" || !this.seeds.has(origins[0]?.read.target ?? "")
		};
		const { parent } = test;
		const ends = [...origins, ...parent ? [parent] : []];
		const casts = ends.flatMap((origin) => origin.casts ?? []).filter((type) => !TO_TEXT.test(type));
		const isComparable = ends.every((origin) => !/^(unknown|date|time)/.test(this.use(origin).types.length === 1 ? this.use(origin).types[0]?.name ?? "" : ""));
		if (!casts.every((type) => TO_INTEGER.test(type)) || !isComparable) return void 0;
		const needsIntegers = casts.length > 0;
		const values = kind === "values" && labelsOf(test);
		if (values) return {
			kind,
			values,
			needsIntegers
		};
		if (!parent || !this.seeds.has(parent.read.target)) return void 0;
		return {
			kind: "references",
			table: this.idOf(parent.read.target),
			targetFields: [parent.column],
			needsIntegers
		};
	}
	add(test) {
		const at = placeOf(test.at);
		const [first = [], ...others] = test.origins;
		for (const origin of first.filter(({ certainty, absent }) => certainty === "proven" && !absent)) {
			const origins = [origin, ...others.flatMap((each) => each.length === 1 && each[0]?.read === origin.read ? each : [])];
			const table = this.tableOf(origin.read.target);
			const demand = origins.length === test.origins.length && (first.length === 1 || others.length === 0) && this.demandOf(test, origins);
			if (!demand) {
				table.untranslated.push({
					what: `${test.name} on ${[test.table, test.column?.text].filter(Boolean).join(".")}`,
					at
				});
				continue;
			}
			const fields = origins.map((each) => this.use(each).name);
			const key = JSON.stringify([
				table.id,
				fields,
				demand
			]);
			const earlier = this.demands.get(key);
			const declaration = {
				...demand,
				fields,
				onlyWarns: test.onlyWarns,
				at
			};
			if (!earlier) table.declarations.push(declaration);
			if (!earlier) this.demands.set(key, declaration);
			else if (earlier.onlyWarns && !test.onlyWarns) Object.assign(earlier, declaration);
		}
	}
};
const UNKNOWN_TYPE = "unknown";
const READS_FILES = /external_location|\bread_(?:csv|parquet)|\.(?:csv|tsv|parquet)\b/;
async function dbtTables(sources, { files, allSeeds, columnsOf }) {
	const tables = [];
	for (const project of require_project.projectsOf(require_codebase.codebaseOf(sources, []))) {
		const isSeed = (file) => project.packages.some((owner) => require_project.isSeedOf(owner, file));
		const { true: seeds = [], false: others = [] } = Object.fromEntries(require_core.groupBy(files, (file) => String(isSeed(file))));
		const texts = others.length > 0 ? [...project.properties.map(sources.text), ...project.nodes.map(({ text }) => text)] : [];
		const { mentionsTarget } = require_codebase.codebaseOf(sources, others.map((file) => ({
			name: file,
			paths: [file],
			columns: []
		})));
		const read = texts.some((text = "") => READS_FILES.test(text) && mentionsTarget(text)) ? others : [];
		const columns = new Map();
		const trace = async (paths) => {
			for (const path of paths) if (!columns.has(path)) columns.set(path, await columnsOf(path) ?? []);
			const targets = [...columns].map(([name, own]) => ({
				name,
				paths: [name],
				columns: own
			}));
			return targets.length > 0 ? traceTests(project, require_codebase.codebaseOf(sources, targets)) : void 0;
		};
		let traced = allSeeds ? void 0 : await trace([...seeds, ...read]);
		if (allSeeds || traced?.hasLooseEnd) traced = await trace([...sources.files.filter(isSeed), ...read]);
		if (traced) tables.push(...new ProjectTables(project, traced, columns).tables.values());
	}
	return tables;
}
exports.dbtTables = dbtTables;
