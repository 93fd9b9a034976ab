"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_dist$1 = require("./dist4.js");
// src/impact/dbt/yaml.ts
var yaml_exports = require_rolldown_runtime.__exportAll({
	Entry: () => Entry,
	parseYaml: () => parseYaml
});
var import_dist = require_dist$1.require_dist();
var Entry = class Entry {
	file;
	origin;
	line;
	node;
	byKey;
	constructor(file, origin, node, line = (0, import_dist.isNode)(node) ? origin.lines.linePos(node.range?.[0] ?? 0).line + origin.firstLine - 1 : 1) {
		this.file = file;
		this.origin = origin;
		this.line = line;
		this.node = (0, import_dist.isAlias)(node) ? node.resolve(origin.document) : node;
	}
	get exists() {
		return (0, import_dist.isNode)(this.node);
	}
	get text() {
		return (0, import_dist.isScalar)(this.node) && this.node.value !== null ? String(this.node.value) : void 0;
	}
	get source() {
		return (0, import_dist.isScalar)(this.node) && this.node.value !== null ? this.node.source : void 0;
	}
	get data() {
		return (0, import_dist.isNode)(this.node) ? this.node.toJS(this.origin.document) : void 0;
	}
	get items() {
		if ((0, import_dist.isSeq)(this.node)) return this.node.items.map((item) => new Entry(this.file, this.origin, item));
		return this.text === void 0 ? [] : [this];
	}
	pairs(merges = 3) {
		const own = ((0, import_dist.isMap)(this.node) ? this.node.items : []).flatMap(({ key, value }) => (0, import_dist.isScalar)(key) ? [[String(key.source), new Entry(this.file, this.origin, value, new Entry(this.file, this.origin, key).line)]] : []);
		const merged = merges > 0 ? own.find(([key]) => key === "<<")?.[1] : void 0;
		return merged ? [...own, ...[merged, ...merged.items.slice(0, 8)].flatMap((entry) => entry.pairs(merges - 1))] : own;
	}
	get(...keys) {
		this.byKey ??= new Map(this.pairs().reverse());
		return keys.map((key) => this.byKey?.get(key)).find(Boolean) ?? new Entry(this.file, this.origin, void 0, this.line);
	}
};
function parseYaml(file, text, firstLine = 1) {
	const lines = new import_dist.LineCounter();
	const document = (0, import_dist.parseDocument)(text, {
		lineCounter: lines,
		uniqueKeys: false,
		prettyErrors: false
	});
	return document.errors.some(({ code }) => code !== "BAD_INDENT" && code !== "TAB_AS_INDENT") ? void 0 : new Entry(file, {
		document,
		lines,
		firstLine
	}, document.contents);
}
exports.parseYaml = parseYaml;
Object.defineProperty(exports, "yaml_exports", {
	enumerable: true,
	get: function() {
		return yaml_exports;
	}
});
