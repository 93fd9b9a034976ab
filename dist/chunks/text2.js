"use strict";
const require_core = require("./core.js");
const require_batch = require("./batch.js");
const require_text = require("./text.js");
const require_table = require("./table3.js");
const require_conflicts = require("./conflicts.js");
let node_buffer = require("node:buffer");
// src/formats/text/json/strings.ts
const KEPT_IN_STRINGS = require_core.Kind.DATE | require_core.Kind.TIME | require_core.Kind.TIMESTAMP | require_core.Kind.ZONED | require_core.Kind.UUID;
const BLANK_IS_MISSING = /^(Date|Time|Uuid)/;
const TEXT = require_text.ofKind(require_core.Kind.TEXT);
var StringClassifier = class extends require_text.Classifier {
	constructor({ nullValues = [], dateFormat }) {
		super({
			nullValues,
			dateFormat
		});
	}
	read(text, reading) {
		const spelling = super.read(text, reading);
		return spelling.values.kinds & (KEPT_IN_STRINGS | require_core.Kind.NULL) ? spelling : {
			values: TEXT,
			canonical: text
		};
	}
};
const unquoted = (token) => token.includes("\\") ? JSON.parse(token) : token.slice(1, -1);
const NULL = require_text.ofKind(require_core.Kind.NULL);
const WORDS = new Map(Object.entries({
	"{": require_text.ofKind(require_core.Kind.OBJECT),
	"[": require_text.ofKind(require_core.Kind.ARRAY),
	t: require_text.ofKind(require_core.Kind.BOOLEAN | require_core.Kind.NATIVE),
	f: require_text.ofKind(require_core.Kind.BOOLEAN | require_core.Kind.NATIVE),
	n: NULL,
	N: NULL
}));
const EXCERPT_BYTES = 1024;
const NAME_WEIGHT = 256;
const NEVER = 0x7fffffff;
var Tree = class {
	kernel;
	classifier;
	maps;
	onGrowth;
	root;
	warnings = [];
	nodes = new Map();
	sink;
	weight = 0;
	constructor(kernel, classifier, expected, maps, onGrowth) {
		this.kernel = kernel;
		this.classifier = classifier;
		this.maps = maps;
		this.onGrowth = onGrowth;
		this.sink = kernel.newSink();
		this.root = this.newNode("", "", "", expected && {
			name: "",
			type: "Struct",
			fields: expected
		});
		kernel.listener = this;
	}
	count(node, what) {
		return this.kernel.get(node.address, what);
	}
	onKey(column, start, end) {
		const parent = this.node(column);
		const name = require_core.cleanName(unquoted(this.kernel.memory.toString("utf8", start, end)));
		if (parent.rest && !parent.named?.has(name)) return parent.rest.address;
		parent.members ??= new Map();
		const known = parent.members.get(name);
		if (known) return known.address;
		const path = parent === this.root ? name : require_core.childPath(parent.path, "Struct", name);
		const member = this.newNode(`${parent.id}${name.length}:${name}`, name, path, parent.expectedMembers?.get(name));
		parent.members.set(name, member);
		this.grow(Math.ceil((name.length + 1) / NAME_WEIGHT));
		return member.address;
	}
	onItems(column) {
		const list = this.node(column);
		const expected = list.expected?.type === "List" ? list.expected.fields?.[0] : void 0;
		list.item = this.newNode(`${list.id}[`, "item", require_core.childPath(list.path, "List", "item"), expected);
		this.grow(1);
		return list.item.address;
	}
	onAbsent(column, line) {
		this.node(column).stats.add(NULL, line, "");
		this.publish(this.node(column));
	}
	onRepeat(column, line) {
		if (this.warnings.length > 0) return;
		const cause = `The key "${require_core.shorten(this.node(column).path, 80)}" appears twice in one object`;
		this.warnings.push({
			line,
			message: `${cause}, and most readers keep only one of its values. Write it once.`
		});
	}
	onValue(column, start, end, line) {
		const node = this.node(column);
		const { memory } = this.kernel;
		const first = String.fromCharCode(memory[start] ?? 0);
		const isCut = end - start > EXCERPT_BYTES && (first === "{" || first === "[" || first === "\"");
		const token = memory.toString("utf8", start, isCut ? start + EXCERPT_BYTES : end);
		const word = WORDS.get(first);
		if (word) node.stats.add(word, line, token.replace(/\s*[\r\n]\s*/g, " "));
		else if (first !== "\"") {
			const number = require_text.plainNumber(token) ?? require_text.ofKind(require_core.Kind.FLOAT);
			node.stats.add({
				...number,
				kinds: number.kinds | require_core.Kind.NATIVE
			}, line, token);
		} else if (isCut) node.stats.add(require_text.ofKind(require_core.Kind.TEXT), line, token.slice(1));
		else if (token === "\"\"" && !this.classifier.isNull("")) node.firstEmptyLine ??= line;
		else node.stats.addText(unquoted(token), line);
		this.publish(node);
	}
	publish({ address, stats, firstEmptyLine }) {
		const { kernel } = this;
		const [{ values }, second] = stats.readings;
		kernel.set(address, "kinds", values.kinds);
		kernel.set(address, "digits", values.digits);
		kernel.set(address, "scale", values.scale);
		kernel.set(address, "narrowest", values.narrowest || NEVER);
		kernel.set(address, "dayFirstKinds", second.values.kinds);
		kernel.set(address, "isForked", Number(stats.fork !== void 0));
		kernel.set(address, "hasEmptyString", Number(firstEmptyLine !== void 0));
	}
	newNode(id, name, path, expected) {
		const address = this.kernel.exports.newColumn();
		const node = {
			id,
			name,
			path,
			address,
			expected,
			stats: new require_text.ColumnStats(this.classifier)
		};
		this.nodes.set(address, node);
		this.publish(node);
		if (expected?.type === "Struct") node.expectedMembers = new Map(expected.fields?.map((field) => [field.name, field]));
		if (expected?.type === "Json" || expected?.type === "Variant") for (const field of [
			"item",
			"rest",
			"isMap"
		]) this.kernel.set(address, field, this.sink);
		else this.openMap(node);
		return node;
	}
	openMap(node) {
		const declared = node.expectedMembers?.get("*") ?? node.expected;
		const isDeclared = declared?.type === "Map";
		const fixed = [...node.expectedMembers?.keys() ?? []].filter((name) => name !== "*");
		node.named = isDeclared ? new Set(fixed) : this.maps.size > 0 ? this.maps.get(node.id) : void 0;
		if (!node.named) return;
		const path = require_core.childPath(node.path || "*", "Map", "value");
		node.rest = this.newNode(`${node.id}{`, "value", path, isDeclared ? declared.fields?.[1] : void 0);
		this.kernel.set(node.address, "rest", node.rest.address);
		this.kernel.set(node.address, "isMap", Number(node.named.size === 0));
	}
	grow(weight) {
		const before = this.weight;
		this.weight += weight;
		const isPastLimit = this.weight > require_core.LIMITS.columns.most;
		if (isPastLimit || this.weight >= 8192 && Math.clz32(before) > Math.clz32(this.weight)) this.onGrowth(this);
		if (!isPastLimit) return;
		throw require_core.pastLimit("columns", "If an object's keys are data, give it the type \"Map\" in the contract.", this.kernel.exports.line.value);
	}
	node(address) {
		return this.nodes.get(address);
	}
};
// src/formats/text/json/columns.ts
const KEY = {
	name: "key",
	type: "Utf8",
	nullable: false
};
const NO_ITEM = {
	name: "item",
	type: "Null",
	nullable: true,
	values: require_core.NO_VALUES,
	examples: []
};
function columnsOf(tree) {
	const warnings = [...tree.warnings];
	function siblings(nodes) {
		const expected = nodes.flatMap((node) => node.expected ? {
			...node.expected,
			name: node.path
		} : []);
		const named = nodes.map(({ path, stats }) => ({
			name: path,
			stats
		}));
		const settled = require_text.inferColumns(named, { expected });
		for (const warning of settled.warnings) warnings.push(warning);
		return settled.columns.map((column, index) => complete(column, nodes[index]));
	}
	function complete(settled, node) {
		const column = {
			...withEmptyString(withoutEmptyLists(settled, node), node),
			name: node.name
		};
		if (node.expected?.type === "Json" || node.expected?.type === "Variant") return column.type === "Struct" || column.type === "List" ? {
			...column,
			type: "Json"
		} : column;
		if (column.type === "List") return {
			...column,
			fields: node.item ? siblings([node.item]) : [NO_ITEM]
		};
		if (column.type !== "Struct") return column;
		return node.rest && !node.expectedMembers ? {
			...column,
			type: "Map",
			fields: entries(node)
		} : {
			...column,
			fields: members(node)
		};
	}
	const entries = ({ rest }) => [KEY, ...siblings(rest ? [rest] : [])];
	function members(node) {
		const keys = [...node.members?.values() ?? []];
		const named = siblings(keys);
		for (const [at, key] of keys.entries()) if (tree.count(key, "hits") < tree.count(node, "objects")) named[at].sometimesAbsent = true;
		const rest = {
			name: "*",
			type: "Map",
			nullable: true,
			values: require_text.ofKind(require_core.Kind.OBJECT),
			examples: []
		};
		return node.rest ? [...named, {
			...rest,
			fields: entries(node)
		}] : named;
	}
	return {
		columns: members(tree.root),
		warnings
	};
}
function withoutEmptyLists(column, { item, expected }) {
	const { values = require_core.NO_VALUES, examples = [] } = column;
	if (item || !(values.kinds & require_core.Kind.ARRAY) || expected?.type === "List") return column;
	if (!(values.kinds & require_core.Kind.OBJECT) && expected?.type !== "Struct" && expected?.type !== "Map") return column;
	const asNull = (seen) => seen.kinds & require_core.Kind.ARRAY ? {
		...seen,
		kinds: seen.kinds & ~require_core.Kind.ARRAY | require_core.Kind.NULL
	} : seen;
	return {
		...column,
		type: require_core.inferType(asNull(values)),
		values: asNull(values),
		examples: examples.map(asNull)
	};
}
function withEmptyString(column, { firstEmptyLine: line, expected }) {
	const { values = require_core.NO_VALUES, examples = [] } = column;
	if (line === void 0) return column;
	const isMissing = expected && expected.type !== "Null" ? BLANK_IS_MISSING.test(expected.type) : column.type === "Null" || values.kinds & KEPT_IN_STRINGS && column.type !== "Utf8";
	const empty = require_text.ofKind(isMissing ? require_core.Kind.NULL : require_core.Kind.TEXT);
	const merged = require_core.mergeValues(values, empty);
	if (merged.kinds === values.kinds && !examples.some((seen) => seen.kinds & empty.kinds && seen.line > line)) return column;
	const inOrder = [...examples, {
		...empty,
		line,
		value: ""
	}].sort((a, b) => a.line - b.line);
	return {
		...column,
		type: require_core.inferType(merged),
		values: merged,
		examples: inOrder
	};
}
// src/formats/text/json/faults.ts
const EXPECTED = [
	"a record in braces",
	"a record in braces",
	"a record in braces",
	"\",\" or \"]\"",
	"a key in double quotes",
	"a key in double quotes",
	"\":\"",
	"a value",
	"a value",
	"\",\" or \"}\"",
	"\",\" or \"]\""
];
const AFTER_COMMA = {
	2: "]",
	5: "}",
	8: "]"
};
const TAKES_A_STRING = /^a (key|value)/;
const COMMENT = /^\/[/*]/;
const COMMENT_LINES = 100;
const HABITS = [
	[/^(\/[/*]|#)/, "it holds a comment. Remove the comment"],
	[/^```/, "it holds a Markdown code fence. Remove the lines that start with ```"],
	[/^(<{7}|={7}|>{7})/, "it holds a merge conflict. Resolve the conflict"],
	[/^<[!?a-z]/i, "it holds HTML or XML, perhaps an error page. Download or write the file again"],
	[/^('|(None|True|False)\b)/, "it has single quotes or Python's None, True or False. Write it with json.dumps"],
	[/^[“”]/, "it has curly quotes. Replace them with straight ones"]
];
const TRAILING_COMMA = "a comma follows the last item. Remove the comma";
const notRecords = (what) => new require_core.NotDataError(`It is ${what}, not a table. JSON data is a list of records, or one record to a line.`);
function otherJson({ state, ahead }) {
	if ((state.isArray.value ? state.line.value <= COMMENT_LINES : state.records.value <= 1) && COMMENT.test(ahead)) return notRecords("JSON with comments");
	if (state.records.value > 0 || state.depth.value > 0) return void 0;
	if (state.isArray.value) return /^(["[\d-]|true|false)/.test(ahead) ? notRecords("an array of plain values or arrays") : void 0;
	return /^("[^\n]*"|-?[\d.]+|true|false|null)\s*$/.test(ahead) ? notRecords("a single JSON value") : void 0;
}
function syntaxError(scanner) {
	const { state, ahead } = scanner;
	const [line, recordLine] = [state.line.value, state.recordLine.value];
	if (require_conflicts.CONFLICT_MARKER.test(ahead)) return require_conflicts.conflictError(line);
	const isInRecord = state.depth.value > 0;
	if (scanner.isCutShort) return new require_core.BadFileError(`${`It ends in the middle of ${isInRecord ? "a record" : "its array"}, so it was cut short.`} Copy or write it again.`, isInRecord ? recordLine : line);
	if (isInRecord && !state.isArray.value && line > recordLine && ahead.startsWith("{")) return new require_core.BadFileError("This record is not closed before the next one starts. Finish or remove it.", recordLine);
	const record = line === 1 && state.records.value > 0 ? ` after record ${require_core.grouped(state.records.value)}` : "";
	return new require_core.BadFileError(`It is not valid JSON${record}: ${causeAt(scanner)}.`, line);
}
function documentError(scanner) {
	const cause = scanner.isCutShort ? "It ends before its brackets are closed, so it was cut short. Copy or write it again." : `It is not valid JSON: ${causeAt(scanner)}.`;
	const line = scanner.state.line.value;
	return require_conflicts.CONFLICT_MARKER.test(scanner.ahead) ? require_conflicts.conflictError(line) : new require_core.BadFileError(cause, line);
}
function causeAt({ state, ahead }) {
	const expected = EXPECTED[state.next.value] ?? "";
	const habit = HABITS.find(([pattern]) => pattern.test(ahead));
	if (habit) return habit[1];
	if (ahead.charAt(0) === AFTER_COMMA[state.next.value]) return TRAILING_COMMA;
	const found = require_core.quoted(require_core.shorten(/^[^\r\n]*/.exec(ahead)?.[0] ?? "", 30));
	return `${ahead.startsWith("\"") && TAKES_A_STRING.test(expected) ? "a string is not closed, or holds a control character or a wrong escape" : `expected ${expected}, but found ${found}`}. Fix that line, or the job that wrote it`;
}
// build/kernels/json.js
var json_default = Buffer.from("AGFzbQEAAAABSQxgA39/fwF/YAJ/fwF/YAV/f39/fwF/YAF/AX9gAABgAn9/AGACf3wAYAR/f398AGAEf39/fwF/YAF/AGAFf39/f3wBf2AAAX8CcgULanNvbi5rZXJuZWwHb25WYWx1ZQAHDGpzb24tY29sdW1ucwhvblJlcGVhdAAGDGpzb24tY29sdW1ucwhvbkFic2VudAAGC2pzb24ua2VybmVsB29uSXRlbXMAAwxqc29uLWNvbHVtbnMFb25LZXkAAAMZGAABAQEEAAIAAgAABQAACAQJAwoFAwsCAQUDAQABBo4BGHwBRAAAAAAAAPA/C38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt8AUQAAAAAAAAAAAt/AUEAC3wBRAAAAAAAAAAAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEACweIAQ4EbmV4dAMMAmF0Aw0FZGVwdGgDDgdyZWNvcmRzAw8LcmVjb3JkU3RhcnQDEApyZWNvcmRMaW5lAxEHaXNBcnJheQMSBXJlc2V0ABgIYWxsb2NhdGUAGQRzY2FuABcLdXNlU2V0dGluZ3MAFQRsaW5lAwAJbmV3Q29sdW1uABoGbWVtb3J5AgAIARQMAQkKvHAYwgcBBH8gAP0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgNBEEYEQANAIAAgA2oiBCABSQR/IAQtAABBMGtBCkkFQQALBEAgA0EBaiEDDAELCwsgAyABIABrIgQgAyAESBsiAyAAaiEGIANBAEwgA0ECSnIEf0EABSAGQQNqIAFNBH8gBi0AAEE6RgVBAAsEfyAGQQFqLQAAQTBrQQZJBH8gBi0AAkEwa0EKSQVBAAsFQQALC0UEQEEADwsgA0EBRgR/IAAtAABBMGsFIAAtAAEgAC0AAEEKbGpBkARrCyIEQRdKBEBBAA8LIAZBA2oiAEEDaiABTQR/IAAtAABBOkYFQQALBH8gAEEBai0AAEEwa0EGSQR/IAAtAAJBMGtBCkkFQQALBUEACwRAIABBA2oiBiABRgRAIAIPCyAGLQAAQS5GBH8gBkEBaiIF/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giAEEQRgRAA0AgACAFaiIDIAFJBH8gAy0AAEEwa0EKSQVBAAsEQCAAQQFqIQAMAQsLCyAAIAEgBWsiAyAAIANIGyIDQQBMIANBCUpyBEBBAA8LIAMhAANAIAAgBmotAABBMEYEQCAAQQFrIQAMAQsLIABBAEoEf0GAgAQgAEEBa0EDbXQFQQALIQUgBiADQQFqagUgBgshAAsgACABRgR/QQEFIARBDEwEfyAALwEBQaDAAHIhAyAAQQNqIAFGBH8gAC0AAEEgRgVBAAsEfyADQfDaAUYgA0Hh2gFGcgVBAAsFQQALCwRAIAIgBXIPCyAFQYAEckEAIAJBgAFHBH8CfyAALQAAIgJBIEYgASAAayIDQQRGcQRAIAAoAgBBoKrRmgRGBH9BAQUgACgCAEGgjrWiBUYLDAELIAJB2gBGIANBAUZxIAJBLUcgAkErR3ENABpBACADQQNJBH9BAAUgAEEBai0AAEEwa0EGSQR/IAAtAAJBMGtBCkkFQQALCwR/IABBAWotAAEgAC0AAUEKbGpBkARrQRdKBUEBCw0AGiADQQNGBH9BAQUgA0EFRgR/IABBA2otAABBMGtBBkkEfyAALQAEQTBrQQpJBUEACwVBAAsLBH9BAQUgA0EGRgR/IABBA2oiAEEDaiABTQR/IAAtAABBOkYFQQALBH8gAEEBai0AAEEwa0EGSQR/IAAtAAJBMGtBCkkFQQALBUEACwVBAAsLCwVBAAsbC7kBAQJ/IAAtAABBIHJB5QBHBEBBAA8LQRBBACAAQQJBASAALQABIgBBK0YgAEEtRnIbaiICIAFJBH8gAv0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgBBEEYEQANAIAAgAmoiAyABSQR/IAMtAABBMGtBCkkFQQALBEAgAEEBaiEADAELCwsgASACIAAgASACayIBIAAgAUgbakYFQQALGwu5AgICfwF7A0AgAC0AAEHcAEYEQCAAQQFqIgAtAAAiAkH1AEYEQEEEIQIDQCACQQBKBEAgAEEBaiIALQAAIgNBMGtBCkkEf0EBBSADQSByQeEAa0EGSQtFBEAgACABTw8LIAJBAWshAgwBCwsFIAJB3ABGIAJBIkZyIAJBL0ZyBH9BAQUgAkHmAEYgAkHiAEZyIAJB7gBGciACQfIARnIgAkH0AEZyC0UEQCAAIAFPDwsLIABBAWohAANAIAD9AAQAIgT9DCIiIiIiIiIiIiIiIiIiIiL9IyAE/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAE/QwgICAgICAgICAgICAgICAg/Sb9UP1kIQIgAEEQaiEAIAJFDQALIAJoIABBEGtqIQAMAQsLIABBAWogACABTyAALQAAQSJGGwuzBAIDfwF7IAEgAGsiBEEERiAAKAIAQaDAgIECciIDQfTk1asGRnEgBEEFRiADQebCsZsHRnEgACgCAUGgwICBAnJB4djNqwZGcXIEQEECDwsgBEEkRgRAAkAgAC0ACEEtRwR/QQEFIAAtAA1BLUcLDQAgAC0AEkEtRwR/QQEFIAAtABdBLUcLDQAgAP0ABAAiBf0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/SYgBf0MICAgICAgICAgICAgICAgIP1Q/QxhYWFhYWFhYWFhYWFhYWFh/XH9DAYGBgYGBgYGBgYGBgYGBgb9Jv1Q/WRB/70DRgR/IAD9AAQQIgX9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0mIAX9DCAgICAgICAgICAgICAgICD9UP0MYWFhYWFhYWFhYWFhYWFhYf1x/QwGBgYGBgYGBgYGBgYGBgYG/Sb9UP1kQfv+A0YFQQALBH8gAP0ABBQiBf0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/SYgBf0MICAgICAgICAgICAgICAgIP1Q/QxhYWFhYWFhYWFhYWFhYWFh/XH9DAYGBgYGBgYGBgYGBgYGBgb9Jv1Q/WRB9/8DRgVBAAshAgsLIAIEQEGACA8LIAAtAAAiAkEgckH7AEYEQEGAEEEAIAFBAWstAAAgAkECakYbDwsgACABEBwL9QECBH8BfCMTIw5BAWtBGGxqIgEoAgAiAEUEQAALIw1BAWokDSABLQAQBEAgASsDCCEEIABByABqIQMDQCAAKAJQIAAoAlRLBEAgAygCACICKAJAIAAoAihGBEAgAkHMAGohAwUgAyACKAJMNgIAIAJBADoARCAAIAAoAlBBAWs2AlAgAiAEEAILDAELCwsgACgCAEGAwABBgIABIAEtABAbcUUEQCAAIxAgASgCBGojDSABKwMIEAALIw5BAWskDiMOQQBKBEBBCUEKIxMjDkEBa0EYbGotABAbJAwFQQNBACMSGyQMIw9EAAAAAAAA8D+gJA8LC40BAQN/A0AgAkEDTgR/IAQgAEEUaygCEEEBdkgFQQALBEBBACEDA0AgAiADSgR/IAMgBGoiBSAAQRRrKAIQQQF2TwR/QX8FIAAgBUEBdGovAQALIAEgA2otAABBIHJGBUEACwRAIANBAWohAwwBCwsgAiADRgRAIARBCm1BAWoPCyAEQQpqIQQMAQsLQQALvgEBAX8gASADai0AACEFIAAgAUYgA0ECTHEEfyAFQTpGBEAgACACQYABEAUPCyABIANqLQABQTpLBH8gACACIAMgBRATBSAFQS1GIAVBL0ZyIAVBLkZyBH8gACACIAMgBSAEEBsFQQALCwVBAAsiBQR/IAUFIAEgAiADIAQgAC0AAEEtRhANCyIEBH9BAAUgA0EBRgR/QQEFIAEtAABBMEcLCwRAIAEgA2ogAhAGIQQLIAQEfyAEBSAAIAIQCAsL9wUCA38BfkGAgAQkCCAA/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giA0EQRgRAA0AgACADaiIEIAFJBH8gBC0AAEEwa0EKSQVBAAsEQCADQQFqIQMMAQsLCyADIAEgAGsiBCADIARIGyIDRSAALQAAQTBGIgQgA0EBSnFyBEBBAA8LIAAgA2ogAUYEQCAEBEBBACEBBUEAIQECQCMGLQCCAgR/IANBCEYgA0EGRnIFQQALDQBBBEEgIANBAUYbIQEgAC0AAEEwRg0AIANBCEoEQEGAgMAAAn9BwQAgA0EUSg0AGgNAIANBAEoEQCAALQAAQTBrIgFBCU0EQEHBACAGQpmz5syZs+bMGVYEf0EBBSABQQZKIAZCmbPmzJmz5swZUXELDQMaIAGsIAZCCn58IQYgA0EBayEDCyAAQQFqIQAMAQsLQcAAIAZCAX15p2sLQYwMai0AAHRBgIBAakGEgCByIQEMAQtBgIDAAEHMDCAAKQMAQgggA6x9QgOGhkKPnrz48OHDhw+DQoEUfkIIiEL/gfyH8J/A/wCDQoGAkAN+QhCIQv//g4Dw/z+DQoGAgICA4gl+QiCIQgF9eadrLQAAdEGAgEBqQYSAIHIhAQsLIAEPCyAAIANqLQAAIwZBgAJqIAJqLQAARwRAIAAgASADIAJBARANDwsjBi0AgAIjBi0AgQJHJAcgACADakEBaiIC/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giAEEQRgRAA0AgACACaiIFIAFJBH8gBS0AAEEwa0EKSQVBAAsEQCAAQQFqIQAMAQsLCwJ/QQAgACABIAJrIgUgACAFSBsiAEEAIAMgBBtyRQ0AGiAAIAJqIgMgAUkEQCADIAEQBgwBCyAAQRBMBEAgAv0ABAAaBQNAIAAgAmpBAWstAABBMEYEQCAAQQFrIQAMAQsLC0EICwu2BwIIfwF+IAJBAEwgAkEDSnIEf0EBBSAALQAAQTBGCwRAQQAPCwJ/QQEgACACaiIFLQAAIgZBIEYgBkEsQS4jBkGAAmogA2otAAAiCEEuRhtGciAGQSdGcg0AGkECIAUvAQBBwsECRg0AGkEDQQAgBSgCAEH///8HcUHigb4FRhsLIgpFBEBBAA8LQQEgCkEDdHRBAWsiCSAFKAIAcSEHIAIhAwNAIAUgCmogAUkEfyAFKAIAIAlxIAdGBUEACwR/IAUgCmoiC/0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgZBEEYEQANAIAYgC2oiDCABSQR/IAwtAABBMGtBCkkFQQALBEAgBkEBaiEGDAELCwsgBiABIAtrIgsgBiALSBtBA0YFQQALBEAgBSAKQQNqaiEFIANBA2ohAwwBCwsgAiADRgRAQQAPCyAHQS5GIgJFBEAgB0EsRiECCyMIQYCAAUGAgAIgAhtyJAhBASACIAEgBUsbBH8jBi0AgAIjBi0AgQJHBUEACyQHIAEgBUsEQCAIIAUtAABGBH8gBUEBaiIC/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giAEEQRgRAA0AgACACaiIEIAFJBH8gBC0AAEEwa0EKSQVBAAsEQCAAQQFqIQAMAQsLCyAFQQFqIAAgASACayICIAAgAkgbaiABRgVBAAsEfyAFQQFqIgL9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCIAQRBGBEADQCAAIAJqIgQgAUkEfyAELQAAQTBrQQpJBUEACwRAIABBAWohAAwBCwsLAn9BACADIAAgASACayIDIAAgA0gbIgByRQ0AGiAAIAJqIgMgAUkEQCADIAEQBgwBCyAAQRBMBEAgAv0ABAAaBQNAIAAgAmpBAWstAABBMEYEQCAAQQFrIQAMAQsLC0EICwVBAAsPC0GAgMAAAn9BwQAgA0EUSg0AGgNAIANBAEoEQCAALQAAQTBrIgFBCU0EQEHBACANQpmz5syZs+bMGVYEf0EBBSANQpmz5syZs+bMGVEEfyABIARBAEdBBWpKBUEACwsNAxogAawgDUIKfnwhDSADQQFrIQMLIABBAWohAAwBCwtBwAAgDSAEQQBHrX15p2sLQYwMai0AAHRBgIBAakGEgCBBBCAEG3ILtAEBAX8gACgCACEDQYKAAiQCIANB9OTVqwZGBEAgAEEEag8LIANB5sKxmwdGBH8gAC0ABEHlAEYFQQALBEAgAEEFag8LQQEkAiADQe7qseMGRgRAIABBBGoPCyADQf///wdxQc7CuQJGBEAgAEEDag8LQZCAAiQCIAEpAwBCydyZy+atmrr5AFEEQCABQQhqDwsDQCABLQAAQSByQeEAa0EaSQRAIAFBAWohAQwBCwsgASACTwuSAwICfwF+IAAhAwNAIAMtAABBMGtBCkkEQCADMQAAQjB9IAVCCn58IQUgA0EBaiEDDAELCyADIABrIgRBAUogAC0AAEEwRiIAcQRAQQAPC0EAIAQgABskAyADLQAAQS5GBEAgAyIBQQFqIgMtAABBMGtBCk8EQCACIANNDwsDQCADLQAAQTBrQQpJBEAgA0EBaiEDDAELCyADQQFrIQADQCAALQAAQTBGBEAgAEEBayEADAELCyAAIAFrJARBiIACJAIFIAQkBUGEgCJBhIACIABBASABG0UiABshASAEQRNKBH9BwQAFQcAAIAUgAK19eadrCyIAQQdMBH8gAQUgAUGAgMAAQRwgAGdrQQF0IABpQQFLanRyCyQCCyADLQAAQSByQeUARgRAIANBAkEBIAMtAAFBK0YEf0EBBSADLQABQS1GCxtqIgMtAABBMGtBCk8EQCACIANNDwsDQCADLQAAQTBrQQpJBEAgA0EBaiEDDAELC0EAJAVBACQEQQAkA0GQgAIkAgtBASADIAIgA00bCzwAIAAoAihBAUsEQCABIAArAzgQAg8LIAFBAToARCABIAAoAkg2AkwgACABNgJIIAAgACgCUEEBajYCUAvGAwEIfyAAIQQgASEDA0AgAyABIAJqSQRAIAQgAy0AAHNBk4OACGwhBCADQQFqIQMMAQsLIwogBCAEQQ92c0H//wBxQQJ0aiIFKAIAIQMDQCADBH8gAygCCCIERQRAAAsgACAERiIEBH8gAiADKAIQRwR/QQAFQQAhBANAIANBFGogBGr9AAQAIAEgBGr9AAQA/SP9ZEF/c2giBiAEaiEEIAZBEEYgAiAES3ENAAsgAiAETQsFIAQLBUEBC0UEQCADKAIEIQMMAQsLIANFBEAgACABIAEgAmoQBCIGIAAoAiBGIwsgAkhyBEAgBg8LIAJBJGoiB0H8////A0sEQAALIxdBBGoiAyAHQRNqQXBxQQRrIgRqIgg/ACIJQRB0QQ9qQXBxIgpLBEAgCSAIIAprQf//A2pBgIB8cUEQdiIKIAkgCkobQABBAEgEQCAKQABBAEgEQAALCwsjFyAIJBcgBDYCACADQQAgB/wLACMLIAdrJAsgA0EUaiABIAL8CgAAIAMgAjYCECADIAUoAgA2AgQgBSADNgIAIAMgADYCCCADIAY2AgwLIAAoAlwgAzYCACAAIAM2AlwgAygCDCIARQRAAAsgAAvXFQIIfwF+IAAoAgBBgCBxRQRAQQAkB0EAJAgCQCABIAEtAAAiB0EtRiAHQStGcmoiBSACTw0AIAX9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCIEQRBGBEADQCAEIAVqIgMgAkkEfyADLQAAQTBrQQpJBUEACwRAIARBAWohBAwBCwsLIAQgAiAFayIDIAMgBEobIgMgBWotAAAhCCADRSAIQTBLcSACIAFrQcAAS3IEQCABIAIQCCEEDAELIAUtAABBMEYhBCADIAVqIAJGBEAgASAFSSAEcQRAQQAhBAUgB0EtRiEGQQAhBAJAIwYtAIICBH8gA0EIRiADQQZGcgVBAAsNAEEEQSAgA0EBRhshBCAFLQAAQTBGDQAgA0EISgRAQYCAwAACf0HBACADQRRKDQAaA0AgA0EASgRAIAUtAABBMGsiBEEJTQRAQcEAIAtCmbPmzJmz5swZVgR/QQEFIAtCmbPmzJmz5swZUQR/IAQgBkEAR0EFakoFQQALCw0DGiAErCALQgp+fCELIANBAWshAwsgBUEBaiEFDAELC0HAACALIAZBAEetfXmnawtBjAxqLQAAdEGAgEBqQYSAIEEEIAYbciEEDAELQYCAwABBzAwgBSkDAEIIIAOsfUIDhoZCj568+PDhw4cPg0KBFH5CCIhC/4H8h/CfwP8Ag0KBgJADfkIQiEL//4OA8P8/g0KBgICAgOIJfkIgiCAGrX15p2stAAB0QYCAQGpBhIAgQQQgBhtyIQQLCwwBCyAERSADQQFGciAIIwYtAIACRnEEQCADIAVqQQFqIgn9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCIGQRBGBEADQCAGIAlqIgogAkkEfyAKLQAAQTBrQQpJBUEACwRAIAZBAWohBgwBCwsLAn9BACAGIAIgCWsiCiAGIApIGyIGQQAgAyAEG3JFDQAaIAYgCWoiBCACSQRAIAQgAhAGDAELIAZBEEwEQCAJ/QAEABoFA0AgBiAJakEBay0AAEEwRgRAIAZBAWshBgwBCwsLQQgLIgQEfyMGLQCAAiMGLQCBAkcFQQALJAcgBA0BCyABIAVGIANBBEZxBH8gCEEvRiAIQS1GcgVBAAsEQEEAIQQCQCACIAFrQQpJBH9BAQUgAf0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRB/wdxQe8GRwsEf0EBBSAIIAEtAAdHCw0AQQFBBUEEIAhBLUYbIgN0JAgjBkGEAmogA0EBdGotAABBAUcNACABQQhqLQABIAEtAAhBCmxqQZAEayEDQQAhBAJ/QQAgAUEFai0AASABLQAFQQpsakGQBGsiBUEBa0EMTw0AGkEBIAVBwAhqLQAAIANBAWtLDQAaQQAgA0EdRyAFQQJHcg0AGiABQQJqLQABIAEtAAJBCmxqQZAEayIDBH8gAwUgAS0AASABLQAAQQpsakGQBGsLQQNxRQtFDQAgAUEKaiACRgR/QcAABSMIQYDAAEGAICABQQpqIgMtAAAiBEEgRiIFG3IkCCAFIARB1ABGcgR/IANBAWogAkGAAhAFBUEACwshBAsMAQsgA0EASgRAIAEgBSACIANBABALIQQMAQsgB0EoRgR/IAJBAWstAABBKUYFQQALBH8gAUEBaiACQQFrQQAQDAVBAAshBAsgBCAAKAIAQX9zcUEBIARBwA9xGwR/QQEFIAAgACgCMCIDIwhyNgIwIwggA0F/c3ELBEBBAA8LIAAoAhRFBEAjB0UPCwsgACgCEEGAIHEEQEEBDwtBACQHQQAkCCABIgQgAS0AACIHQS1GIAdBK0ZyaiEFQQAhAQJAIAIgBU0NACAF/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giAUEQRgRAA0AgASAFaiIDIAJJBH8gAy0AAEEwa0EKSQVBAAsEQCABQQFqIQEMAQsLCyABIAIgBWsiAyABIANIGyIDIAVqLQAAIQggA0UgCEEwS3EgAiAEa0HAAEtyBEAgBCACEAghAQwBCyAFLQAAQTBGIQEgAyAFaiACRgRAIAQgBUkgAXEEQEEAIQEFIAdBLUYhAkEAIQECQCMGLQCCAgR/IANBCEYgA0EGRnIFQQALDQBBBEEgIANBAUYbIQEgBS0AAEEwRg0AIANBCEoEQEGAgMAAAn9CACELQcEAIANBFEoNABoDQCADQQBKBEAgBS0AAEEwayIBQQlNBEBBwQAgC0KZs+bMmbPmzBlWBH9BAQUgC0KZs+bMmbPmzBlRBH8gASACQQBHQQVqSgVBAAsLDQMaIAGsIAtCCn58IQsgA0EBayEDCyAFQQFqIQUMAQsLQcAAIAsgAkEAR619eadrC0GMDGotAAB0QYCAQGpBhIAgQQQgAhtyIQEMAQtBgIDAAEHMDCAFKQMAQgggA6x9QgOGhkKPnrz48OHDhw+DQoEUfkIIiEL/gfyH8J/A/wCDQoGAkAN+QhCIQv//g4Dw/z+DQoGAgICA4gl+QiCIIAKtfXmnay0AAHRBgIBAakGEgCBBBCACG3IhAQsLDAELIAFFIANBAUZyIAgjBi0AgQJGcQRAIAMgBWpBAWoiCf0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgZBEEYEQANAIAYgCWoiCiACSQR/IAotAABBMGtBCkkFQQALBEAgBkEBaiEGDAELCwsCf0EAIAYgAiAJayIKIAYgCkgbIgZBACADIAEbckUNABogBiAJaiIBIAJJBEAgASACEAYMAQsgBkEQTARAIAn9AAQAGgUDQCAGIAlqQQFrLQAAQTBGBEAgBkEBayEGDAELCwtBCAsiAQR/IwYtAIACIwYtAIECRwVBAAskByABDQELIAQgBUYgA0EERnEEfyAIQS9GIAhBLUZyBUEACwRAQQAhAQJAIAIgBGtBCkkEf0EBBSAE/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEH/B3FB7wZHCwR/QQEFIAggBC0AB0cLDQBBAUEFQQQgCEEtRhsiA3QkCCMGQYQCaiADQQF0ai0AAEEBRw0AIARBCGotAAEgBC0ACEEKbGpBkARrIQNBACEBAn9BACAEQQVqLQABIAQtAAVBCmxqQZAEayIFQQFrQQxPDQAaQQEgBUHACGotAAAgA0EBa0sNABpBACADQR1HIAVBAkdyDQAaIARBAmotAAEgBC0AAkEKbGpBkARrIgMEfyADBSAELQABIAQtAABBCmxqQZAEawtBA3FFC0UNACAEQQpqIAJGBH9BwAAFIwhBgMAAQYAgIARBCmoiAS0AACIDQSBGIgQbciQIIAQgA0HUAEZyBH8gAUEBaiACQYACEAUFQQALCyEBCwwBCyADQQBKBEAgBCAFIAIgA0EBEAshAQwBCyAHQShGBH8gAkEBay0AAEEpRgVBAAsEfyAEQQFqIAJBAWtBARAMBUEACyEBCyABIAAoAhBBf3NxQQEgAUHAD3EbBH9BAQUgACAAKAIwIgAjCHI2AjAjCCAAQX9zcUEARwtFC6kEAQV/IAAgAmpBAWohBgNAIAVBCUggBSAGaiIEIAFJcQR/IAQtAABBIHJB4QBrQRpJBUEACwRAIAVBAWohBQwBCwsgBSAGakEBaiIHIAFPBH9BAQUgAyAHQQFrLQAARwsEQEEADwsgB/0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgRBEEYEQANAIAQgB2oiCCABSQR/IAgtAABBMGtBCkkFQQALBEAgBEEBaiEEDAELCwsgBCABIAdrIgggBCAISBshBCADQS1GBH8gBEEERyAEQQJHcQUgBEEERyADQSBHcgsEQEEADwsjCEEBIANBIEYEf0EIBUEGQQcgBEECRhsLIgN0ciQIIwZBhAJqIANBAXRqLQAARQRAQQAPC0HwCCAGIAUQCiEDIAJBAUYEfyAALQAAQTBrBSAALQABIAAtAABBCmxqQZAEawshAAJ/QQAgA0EBa0EMTw0AGkEBIANBwAhqLQAAIABBAWtLDQAaQQAgAEEdRyADQQJHcg0AGiAEIAdqQQJrIgAtAAEgAC0AAEEKbGpBkARrIgBFIARBBEZxBH8gBy0AASAHLQAAQQpsakGQBGsFIAALQQNxRQtFBEBBAA8LIAQgB2ogAUYEf0HAAAUjCEGAwABBgCAgBCAHaiIALQAAIgJBIEYiAxtyJAggAyACQdQARnIEfyAAQQFqIAFBgAIQBQVBAAsLCxAAQQAkDEHcDSQWQdwNJBcLBgAgACQGC88XAgp/AXsDQCABRSMOQQBKcQRAIw0iAS0AAEEgTQRAA0ACQCABLQAAIgJBDUYEf0EBBSACQQpGBH8gAUEBay0AAEENRwVBAAsLBEAjAEQAAAAAAADwP6AkAAUgAkEKRyACQSBHcSACQQlHcQ0BCyABQQFqIQEMAQsLCyABJA0jDSAATwRAQQEPCyMNLQAAIQEjDEEFRgRAQQFBAyABQSJGBH8jDUEBaiEBA0AgAf0ABAAiC/0MIiIiIiIiIiIiIiIiIiIiIv0jIAv9DFxcXFxcXFxcXFxcXFxcXFz9I/1QIAv9DCAgICAgICAgICAgICAgICD9Jv1Q/WQhAiABQRBqIQEgAkUNAAsgAmggAUEQa2oiAS0AAEEiRyQBIwEEfyABIAAQBwUgAUEBagsFQQALIgJBAUYbIQEgAkEBSwRAIxMjDkEBa0EYbGooAgAiA0UEQAALIAMoAiQEQCADKAIgIQEFAkAjDSEEIAMoAlwoAgAiBQR/IAIgBGsiBiAFKAIQRwR/QQAFQQAhAQNAIAVBFGogAWr9AAQAIAEgBGr9AAQA/SP9ZEF/c2giByABaiEBIAdBEEYgASAGSXENAAsgASAGTwsFQQALRQRAIAMgBCACIARrEBEhAQwBCyADIAU2AlwgBSgCDCIBRQRAAAsLCyADKAIgIAFHBEAgASgCQCADKAIoRgRAIAEjABABBSABIAEoAiwiBEEBajYCLCAERQRAIAMgARAQCyABIAMoAig2AkAgAyADKAJUIAEtAERBAEdqNgJUCwsgASQVIAItAABBOkYiASACaiQNQQhBBiABGyQMQQAhAQsFIwxBCEYEQAJAIw0iBC0AACICQfsARiIBIAJB2wBGcgRAQQRBByABGyQMIw0iAkEBaiQNIw4jFEYEf0EEBSMOQQFqJA4jEyMOQQFrQRhsaiIDIxUiBDYCACADIAIjEGs2AgQgAyMAOQMIIAMgAToAECABBEAgBCAEKAIoIgFBAWo2AiggAUUEQCAEIwA5AzgLIARBADYCVCAEIARB2ABqNgJcC0EACyEBDAELQQFBAyACQSJGBH8gBEEBaiEBA0AgAf0ABAAiC/0MIiIiIiIiIiIiIiIiIiIiIv0jIAv9DFxcXFxcXFxcXFxcXFxcXFz9I/1QIAv9DCAgICAgICAgICAgICAgICD9Jv1Q/WQhAyABQRBqIQEgA0UNAAsgA2ggAUEQa2oiAS0AAEEiRyQBIwEEfyABIAAQBwUgAUEBagsFQQAkBUEAJARBACQDIAQgBC0AAEEtRmoiAS0AAEEwa0EKSQR/IAEgASAESyAAEA8FIAQgASAAEA4LCyIFQQFGGyEBIAVBAU0NACACQSJGBH8jFSEGIARBAWohByAFQQFrIQgCfyMBBH9BAAUCfyAHIAhGBEAjBi0AgwJBAEcMAQsjBiAHLQAAai0AAAR/QQAhASAIIAdrIQkjBkGcAmohAgJAA0AgAigCACIDBEAgAyAJRgR/IAJBBGohCkEAIQMCfwNAIAMgCUgEQEEAIAMgCmotAAAgAyAHai0AAEcNAhogA0EBaiEDDAELC0EBCwVBAAsNAiACIAIoAgBBBGpqIQIgAUEBaiEBDAELC0F/IQELIAFBAE4FQQALCwsEQCAGKAIAQQFxDAELIAcgCEYEQCAGKAIYQQBHDAELIAYoAgAiASAGKAIQcUGAIHEEQCABQQFxBH9BAAUjCQR/IwEEf0EBBSAHLQAAQSBGCwR/QQEFIAhBAWstAABBIEYLBUEACwtFDAELIAYgByAIEBILBSMCIxUiASgCAEF/c3EEf0EBBSMDIAEoAgRKCwR/QQEFIwQgASgCCEoLBH9BAAUjBQR/IwUgASgCDE4FQQELCwtFBEAjFSAEIAUjABAACyAFIxMjDkEBa0EYbGotABAiAQR/IAUtAABBLEYFIAELIgJBAEdqJA1BBUEJQQogARsgAhskDEEAIQELBSMMQQlGBEAgAUH9AEYEfxAJQQAFIw0tAABBLEcEf0EDBSMNQQFqJA1BBSQMQQALCyEBBSMMQQRGBEAgAUH9AEYEfxAJQQAFQQFBAyMNLQAAQSJGBH8jDUEBaiEBA0AgAf0ABAAiC/0MIiIiIiIiIiIiIiIiIiIiIv0jIAv9DFxcXFxcXFxcXFxcXFxcXFz9I/1QIAv9DCAgICAgICAgICAgICAgICD9Jv1Q/WQhAiABQRBqIQEgAkUNAAsgAmggAUEQa2oiAS0AAEEiRyQBIwEEfyABIAAQBwUgAUEBagsFQQALIgJBAUYbIQEgAkEBSwR/IxMjDkEBa0EYbGooAgAiA0UEQAALIAMoAiQEQCADKAIgIQEFAkAjDSEEIAMoAlwoAgAiBQR/IAIgBGsiBiAFKAIQRwR/QQAFQQAhAQNAIAVBFGogAWr9AAQAIAEgBGr9AAQA/SP9ZEF/c2giByABaiEBIAdBEEYgASAGSXENAAsgASAGTwsFQQALRQRAIAMgBCACIARrEBEhAQwBCyADIAU2AlwgBSgCDCIBRQRAAAsLCyADKAIgIAFHBEAgASgCQCADKAIoRgRAIAEjABABBSABIAEoAiwiBEEBajYCLCAERQRAIAMgARAQCyABIAMoAig2AkAgAyADKAJUIAEtAERBAEdqNgJUCwsgASQVIAItAABBOkYiASACaiQNQQhBBiABGyQMQQAFIAELCyEBBSMMQQZGBEAjDS0AAEE6RwR/QQMFIw1BAWokDUEIJAxBAAshAQUgAUHdAEYEQBAJQQAhAQUjEyMOQQFrQRhsaigCACIBRQRAAAsgASgCHEUEQCABIAEQAzYCHAsgASgCHCQVIwxBB0YEQAJAIw0iBC0AACICQfsARiIBIAJB2wBGcgRAQQRBByABGyQMIw0iAkEBaiQNIw4jFEYEf0EEBSMOQQFqJA4jEyMOQQFrQRhsaiIDIxUiBDYCACADIAIjEGs2AgQgAyMAOQMIIAMgAToAECABBEAgBCAEKAIoIgFBAWo2AiggAUUEQCAEIwA5AzgLIARBADYCVCAEIARB2ABqNgJcC0EACyEBDAELQQFBAyACQSJGBH8gBEEBaiEBA0AgAf0ABAAiC/0MIiIiIiIiIiIiIiIiIiIiIv0jIAv9DFxcXFxcXFxcXFxcXFxcXFz9I/1QIAv9DCAgICAgICAgICAgICAgICD9Jv1Q/WQhAyABQRBqIQEgA0UNAAsgA2ggAUEQa2oiAS0AAEEiRyQBIwEEfyABIAAQBwUgAUEBagsFQQAkBUEAJARBACQDIAQgBC0AAEEtRmoiAS0AAEEwa0EKSQR/IAEgASAESyAAEA8FIAQgASAAEA4LCyIFQQFGGyEBIAVBAU0NACACQSJGBH8jFSEGIARBAWohByAFQQFrIQgCfyMBBH9BAAUCfyAHIAhGBEAjBi0AgwJBAEcMAQsjBiAHLQAAai0AAAR/QQAhASAIIAdrIQkjBkGcAmohAgJAA0AgAigCACIDBEAgAyAJRgR/IAJBBGohCkEAIQMCfwNAIAMgCUgEQEEAIAMgCmotAAAgAyAHai0AAEcNAhogA0EBaiEDDAELC0EBCwVBAAsNAiACIAIoAgBBBGpqIQIgAUEBaiEBDAELC0F/IQELIAFBAE4FQQALCwsEQCAGKAIAQQFxDAELIAcgCEYEQCAGKAIYQQBHDAELIAYoAgAiASAGKAIQcUGAIHEEQCABQQFxBH9BAAUjCQR/IwEEf0EBBSAHLQAAQSBGCwR/QQEFIAhBAWstAABBIEYLBUEACwtFDAELIAYgByAIEBILBSMCIxUiASgCAEF/c3EEf0EBBSMDIAEoAgRKCwR/QQEFIwQgASgCCEoLBH9BAAUjBQR/IwUgASgCDE4FQQELCwtFBEAjFSAEIAUjABAACyAFIxMjDkEBa0EYbGotABAiAQR/IAUtAABBLEYFIAELIgJBAEdqJA1BBUEJQQogARsgAhskDEEAIQELBSMNLQAAQSxHBH9BAwUjDUEBaiQNQQgkDEEACyEBCwsLCwsLCwwBCwsgAQvsAwAgASQQIAIkDUEAIQEDQCABRQRAQQIjDkEASgR/IAMQFgUjDSIBLQAAQSBNBEADQAJAIAEtAAAiAkENRgR/QQEFIAJBCkYEfyABQQFrLQAAQQ1HBUEACwsEQCMARAAAAAAAAPA/oCQABSACQQpHIAJBIEdxIAJBCUdxDQELIAFBAWohAQwBCwsLIAEkDQJ/QQEjDSADTw0AGkEAIxIjDBtBASMNLQAAIgFB+wBGIwxBA0dxG0UEQCMNJBAjACQRQQQkDCMNIgFBAWokDSMOIxRGBH9BBAUjDkEBaiQOIxMjDkEBa0EYbGoiAiAANgIAIAIgASMQazYCBCACIwA5AwggAkEBOgAQIAAgACgCKCIBQQFqNgIoIAFFBEAgACMAOQM4CyAAQQA2AlQgACAAQdgAajYCXEEACwwBCyMMQQNGIAFBLEZxBEBBAiQMBSABQd0ARgR/IwxBAUYjDEEDRnIFQQALBEBBACQMBSMMBEBBAwwDBSABQdsARgR/QQEjD0QAAAAAAAAAAGEjEhsFQQALBEBBASQMBSMNKAIAQf///wdxQe/3/gVGBEAjDUECaiQNBUEDDAULCwsLCyMMQQFGBEBBASQSCyMNQQFqJA1BAAsLIgEjDkUgAUUjDyAEYXFxGyEBDAELCyABC6cCAQR/IxYkFyABQQBHJAkjF0EEaiIBQYyABGoiAj8AIgNBEHRBD2pBcHEiBEsEQCADIAIgBGtB//8DakGAgHxxQRB2IgQgAyAEShtAAEEASARAIARAAEEASARAAAsLCyMXIAIkF0GMgAQ2AgAgAUEAQYCABPwLACABJApBgICACCQLRAAAAAAAAPA/JAAgAEEBaiIAQRhsIgFB/P///wNLBEAACyMXQQRqIgIgAUETakFwcUEEayIBaiIDPwAiBEEQdEEPakFwcSIFSwRAIAQgAyAFa0H//wNqQYCAfHFBEHYiBSAEIAVKG0AAQQBIBEAgBUAAQQBIBEAACwsLIxcgAyQXIAE2AgAgAiQTIAAkFEEAJAxBACQORAAAAAAAAAAAJA9BACQSC3cBBH8gAEH8////A0sEQAALIxdBBGoiASAAQRNqQXBxQQRrIgBqIgI/ACIDQRB0QQ9qQXBxIgRLBEAgAyACIARrQf//A2pBgIB8cUEQdiIEIAMgBEobQABBAEgEQCAEQABBAEgEQAALCwsjFyACJBcgADYCACABC2sBBH8jF0EEaiIAQewAaiIBPwAiAkEQdEEPakFwcSIDSwRAIAIgASADa0H//wNqQYCAfHFBEHYiAyACIANKG0AAQQBIBEAgA0AAQQBIBEAACwsLIxcgASQXQewANgIAIABBAEHgAPwLACAAC8kGAQV/IAAgAmpBAWoiB/0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIgVBEEYEQANAIAUgB2oiBiABSQR/IAYtAABBMGtBCkkFQQALBEAgBUEBaiEFDAELCwsgBSABIAdrIgYgBSAGSBsiCCAHakEBaiEGIAhBAEwgCEECSnIgASAGTXIEf0EBBSADIAZBAWstAABHCwRAQQAPCyAG/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giBUEQRgRAA0AgBSAGaiIJIAFJBH8gCS0AAEEwa0EKSQVBAAsEQCAFQQFqIQUMAQsLCyAFIAEgBmsiCSAFIAlIGyIJQQRHBH8gA0EtRiAJQQJHcgR/QQEFIANBLkYgAiAIakEESHELBUEACwRAQQAPCyADQS9GBH9BAAVBAkEDIANBLUYbCyEFIAlBAkYEQEEBQQsgA0EvRhshBQsjBkGEAmogBUEBdGogBGotAAAhAyACQQFGBH8gAC0AAEEwawUgAC0AASAALQAAQQpsakGQBGsLIQAgCEEBRgR/IActAABBMGsFIActAAEgBy0AAEEKbGpBkARrCyECIANBAUYEfwJ/QQAgAEEBa0EMTw0AGkEBIABBwAhqLQAAIAJBAWtLDQAaQQAgAkEdRyAAQQJHcg0AGiAGIAlqQQJrIgctAAEgBy0AAEEKbGpBkARrIgdFIAlBBEZxBH8gBi0AASAGLQAAQQpsakGQBGsFIAcLQQNxRQsFAn9BACACQQFrQQxPDQAaQQEgAkHACGotAAAgAEEBa0sNABpBACAAQR1HIAJBAkdyDQAaIAYgCWpBAmsiBy0AASAHLQAAQQpsakGQBGsiB0UgCUEERnEEfyAGLQABIAYtAABBCmxqQZAEawUgBwtBA3FFCwtFIANFcgRAQQAPC0EBIAV0JAggACACRwR/IAMjBiAFQQF0aiAEay0AhQJHBUEACyQHIAYgCWogAUYEf0HAAAUjCEGAwABBgCAgBiAJaiIALQAAIgJBIEYiAxtyJAggAyACQdQARnIEfyAAQQFqIAFBgAIQBQVBAAsLC9EFAQZ/A0AgBEEJSCAAIARqIgIgAUlxBH8gAi0AAEEgckHhAGtBGkkFQQALBEAgBEEBaiEEDAELC0ECQQEgACAEaiICLQAAQSxGIgUbIAJqIgMgAU8Ef0EBBSADQQFrLQAAQSBHCwRAQQAPCyAD/QAEAP0MMDAwMDAwMDAwMDAwMDAwMP1x/QwKCgoKCgoKCgoKCgoKCgoK/Sb9ZEF/c2giAkEQRgRAA0AgAiADaiIGIAFJBH8gBi0AAEEwa0EKSQVBAAsEQCACQQFqIQIMAQsLC0EKQQkgBRshBiACIAEgA2siByACIAdIGyIHQQBMIAdBAkpyBH9BAAUjBkGEAmogBkEBdGotAAALRQRAQQAPC0EBIAZ0JAggAyAHai0AACECIAUEQEGACyAAIAQQCkEASgR/IAMgASAHIAIQEwVBAAsPCyACQSxHIAMgB2pBAmoiBSABT3IEf0EBBSAFQQFrLQAAQSBHCwR/QQEFIAX9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCICQRBGBEADQCACIAVqIgYgAUkEfyAGLQAAQTBrQQpJBUEACwRAIAJBAWohAgwBCwsLIAIgASAFayIGIAIgBkgbQQRHCwRAQQAPC0HwCCAAIAQQCiEAIAdBAUYEfyADLQAAQTBrBSADLQABIAMtAABBCmxqQZAEawshAgJ/QQAgAEEBa0EMTw0AGkEBIABBwAhqLQAAIAJBAWtLDQAaQQAgAkEdRyAAQQJHcg0AGiAFQQJqLQABIAUtAAJBCmxqQZAEayIABH8gAAUgBS0AASAFLQAAQQpsakGQBGsLQQNxRQtFBEBBAA8LIAVBBGogAUYEf0HAAAUjCEGAwABBgCAgBUEEaiIALQAAIgJBIEYiAxtyJAggAyACQdQARnIEfyAAQQFqIAFBgAIQBQVBAAsLCwuSBQkAQYAICyD//////////////////////////////////////////wBBwQgLDB8cHx4fHh8fHh8eHwBB3AgLAgwBAEHoCAv3AQIAAADwAAAAagBhAG4AdQBhAHIAeQAgACAAIABmAGUAYgByAHUAYQByAHkAIAAgAG0AYQByAGMAaAAgACAAIAAgACAAYQBwAHIAaQBsACAAIAAgACAAIABtAGEAeQAgACAAIAAgACAAIAAgAGoAdQBuAGUAIAAgACAAIAAgACAAagB1AGwAeQAgACAAIAAgACAAIABhAHUAZwB1AHMAdAAgACAAIAAgAHMAZQBwAHQAZQBtAGIAZQByACAAbwBjAHQAbwBiAGUAcgAgACAAIABuAG8AdgBlAG0AYgBlAHIAIAAgAGQAZQBjAGUAbQBiAGUAcgAgACAAQewKCwGcAEH4CguTAQIAAACMAAAAbQBvAG4AZABhAHkAIAAgACAAIAB0AHUAZQBzAGQAYQB5ACAAIAAgAHcAZQBkAG4AZQBzAGQAYQB5ACAAdABoAHUAcgBzAGQAYQB5ACAAIABmAHIAaQBkAGEAeQAgACAAIAAgAHMAYQB0AHUAcgBkAGEAeQAgACAAcwB1AG4AZABhAHkAIAAgACAAIABBlAwLOgECAgICAgICAwQEBAQEBAQEBAQEBAQEBAUGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBwgAQdwMCwF8AEHoDAtlAgAAAF4AAABVAG4AZQB4AHAAZQBjAHQAZQBkACAAJwBuAHUAbABsACcAIAAoAG4AbwB0ACAAYQBzAHMAaQBnAG4AZQBkACAAbwByACAAZgBhAGkAbABlAGQAIABjAGEAcwB0ACk=", "base64");
// src/formats/text/json/kernel.ts
const FIELDS = [...[
	"kinds",
	"digits",
	"scale",
	"narrowest",
	"dayFirstKinds",
	"isForked",
	"hasEmptyString"
], ...[
	"item",
	"rest",
	"isMap",
	"objects",
	"hits"
]];
const KEPT_BYTES$1 = 8388608;
const idle = [];
var Kernel = class Kernel {
	exports;
	listener;
	view = Buffer.alloc(0);
	static borrow() {
		return idle.pop() ?? new Kernel();
	}
	constructor() {
		const calls = {
			onValue: (column, start, end, line) => this.listener?.onValue(column, start, end, line),
			onItems: (column) => this.listener?.onItems?.(column) ?? 0,
			onKey: (column, start, end) => this.listener?.onKey(column, start, end) ?? 0,
			onAbsent: (column, line) => this.listener?.onAbsent?.(column, line),
			onRepeat: (column, line) => this.listener?.onRepeat?.(column, line)
		};
		this.exports = require_batch.instantiate(json_default, {
			"json.kernel": { ...calls },
			"json-columns": { ...calls }
		});
	}
	giveBack() {
		this.listener = void 0;
		if (this.memory.length <= KEPT_BYTES$1) idle.push(this);
	}
	get memory() {
		if (this.view.length === 0) this.view = Buffer.from(this.exports.memory.buffer);
		return this.view;
	}
	get(column, field) {
		return this.memory.readUInt32LE(column + 4 * FIELDS.indexOf(field));
	}
	set(column, field, value) {
		this.memory.writeInt32LE(value, column + 4 * FIELDS.indexOf(field));
	}
	newWatched(item, rest) {
		const column = this.exports.newColumn();
		this.set(column, "item", item);
		this.set(column, "rest", rest);
		return column;
	}
	newSink() {
		const sink = this.exports.newColumn();
		for (const field of [
			"kinds",
			"digits",
			"scale",
			"dayFirstKinds",
			"hasEmptyString"
		]) this.set(sink, field, 0x7fffffff);
		for (const field of [
			"item",
			"rest",
			"isMap"
		]) this.set(sink, field, sink);
		return sink;
	}
};
async function withKernel(work) {
	const kernel = Kernel.borrow();
	try {
		return await work(kernel);
	} finally {
		kernel.giveBack();
	}
}
// src/formats/text/json/maps.ts
const IDENTIFIER = /^(?:-?\d+|\d{4}-\d\d-\d\d(?:[T ]\d.*)?|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{24,}|[^@\s]+@[^@\s.]+\.[^@\s]+)$/i;
const CODE = /^(?:[A-Z]{2,5}|(?=.*[\d-])[A-Z\d][A-Z\d.:-]{1,15})$/;
const SHORT_NUMBER = /^\d{1,4}$/;
const SPARSE = .1;
const MANY = {
	entries: 10,
	alike: 200,
	sparse: 5e3,
	dense: 1e4
};
const areCodes = (keys) => keys.filter((key) => IDENTIFIER.test(key) || CODE.test(key)).length >= .9 * keys.length || keys.length > 10 && [/^[a-z]{2}$/, /^[a-z]{3}$/].some((shape) => keys.every((key) => shape.test(key)));
function findMaps(tree, isFinished) {
	const found = new Map();
	const visit = (node) => {
		if (!node) return;
		const members = [...node.members?.values() ?? []].filter((member) => tree.count(member, "hits") > 0);
		const named = members.filter((member) => member.expected ?? isShared(member, node, tree));
		const stays = new Set(named);
		const loose = members.filter((member) => !stays.has(member));
		const isMap = !node.rest && loose.length > 0 && areData(loose, named.length > 0, node, tree, isFinished);
		if (isMap) found.set(node.id, new Set([...named.map(({ name }) => name), ...node.expectedMembers?.keys() ?? []]));
		for (const child of [
			...isMap ? named : members,
			node.item,
			node.rest
		]) visit(child);
	};
	visit(tree.root);
	return found;
}
function isShared(member, parent, tree) {
	const { name } = member;
	const [objects, hits] = [tree.count(parent, "objects"), tree.count(member, "hits")];
	const siblings = parent.members?.size ?? 0;
	const isInAll = hits >= objects || hits > 1 && hits >= objects - 1 && objects > 10;
	if (parent === tree.root) return IDENTIFIER.test(name) ? isInAll && siblings <= MANY.dense : 2 * hits > objects;
	if (siblings > MANY.dense) return false;
	if (!IDENTIFIER.test(name)) return 2 * hits > objects;
	const isLikeTheOthers = (other) => tree.count(other, "hits") >= hits;
	return SHORT_NUMBER.test(name) && hits > 1 && isInAll && siblings <= MANY.alike && [...parent.members?.values() ?? []].every(isLikeTheOthers);
}
const areNumbered = (names) => new Set(names.map((name) => name.replace(/\d+/g, "0"))).size === 1;
function areData(keys, hasShared, parent, tree, isFinished) {
	const hits = keys.map((key) => tree.count(key, "hits"));
	const total = hits.reduce((sum, count) => sum + count, 0);
	const fill = total / (keys.length * tree.count(parent, "objects"));
	const [isSparse, isNested] = [fill < SPARSE, parent !== tree.root];
	if (keys.length > MANY.sparse && isSparse) return true;
	if (keys.length > MANY.dense && isNested) return true;
	if (parent.expectedMembers?.size && keys.length <= MANY.alike) return false;
	const names = keys.map(({ name }) => name);
	if (names.every((name) => IDENTIFIER.test(name))) return isNested && !hasShared || keys.length > 1 && fill <= .5 || keys.length > MANY.dense;
	if (isFinished && (3 * hits.filter((count) => count <= 2).length > 2 * keys.length || total <= 2 * keys.length) && (hasShared ? isNested && keys.length > MANY.entries : keys.length > (isNested ? 1 : MANY.entries))) return true;
	if (!isSparse || keys.length <= (isNested || !hasShared ? MANY.entries : MANY.alike)) return false;
	const type = require_core.inferType(keys.reduce((all, key) => require_core.mergeValues(all, key.stats.readings[0].values), require_core.NO_VALUES));
	if (type === "Struct" || type === "List") return true;
	return type !== "Json" && (keys.length > MANY.alike || isNested && (areNumbered(names) || areCodes(names)));
}
// src/formats/text/json/scanner.ts
const Stop = {
	MORE: 1,
	PAUSE: 2,
	SYNTAX: 3,
	DEPTH: 4
};
const SLICE = 262144;
const PADDING = 64;
const SMALL_BUFFER = 4 * SLICE;
const CONTEXT = 4096;
var SyntaxFault = class extends Error {};
var Scanner = class {
	kernel;
	pauseAt = -1;
	isCutShort = false;
	keepFrom;
	state;
	start;
	end;
	capacity = SMALL_BUFFER;
	at;
	recordAt;
	dropped = 0;
	constructor(kernel, classifier = new StringClassifier({})) {
		this.kernel = kernel;
		this.state = kernel.exports;
		this.state.reset(require_core.LIMITS.depth.most, classifier.nullValues.size > 0);
		const settings = require_conflicts.kernelSettings(classifier);
		const settingsAt = this.state.allocate(settings.length);
		kernel.memory.set(settings, settingsAt);
		this.state.useSettings(settingsAt);
		this.start = this.end = this.at = this.recordAt = this.newBuffer();
		kernel.memory.fill(0, this.start - 1, this.start + PADDING);
	}
	async *run(chunks, root, pause = () => true) {
		let wanted = 0;
		for await (const chunk of chunks) for (let offset = 0; offset < chunk.length; offset += SLICE) {
			this.append(chunk.subarray(offset, offset + SLICE));
			if (this.end - this.at < wanted && this.end - this.recordAt <= require_core.LIMITS.recordBytes.most) continue;
			let stop = this.scan(root);
			for (; stop === Stop.PAUSE; stop = this.scan(root)) if (pause()) yield;
			if (stop === Stop.SYNTAX && this.end - this.at >= CONTEXT) throw new SyntaxFault();
			wanted = stop === Stop.SYNTAX ? CONTEXT : 2 * (this.end - this.at);
			if (this.keepFrom !== void 0) yield;
		}
		let stop = this.scan(root);
		for (; stop === Stop.PAUSE; stop = this.scan(root)) if (pause()) yield;
		this.isCutShort = stop === Stop.MORE && this.state.next.value !== 0;
		if (this.isCutShort || stop === Stop.SYNTAX) throw new SyntaxFault();
	}
	offsetOf(address) {
		return this.dropped + address - this.start;
	}
	addressOf(offset) {
		return offset - this.dropped + this.start;
	}
	get record() {
		return this.kernel.memory.toString("utf8", this.state.recordStart.value, this.at);
	}
	get ahead() {
		return this.kernel.memory.toString("utf8", this.at, Math.min(this.end, this.at + CONTEXT));
	}
	get runsIntoNextRecord() {
		return this.kernel.memory.subarray(this.recordAt, Math.min(this.end, this.at + CONTEXT)).includes("\n{");
	}
	scan(root) {
		const { state } = this;
		const stop = state.scan(root, this.recordAt, this.at, this.end, this.pauseAt);
		this.at = state.at.value;
		if (this.keepFrom !== void 0) this.recordAt = Math.min(this.at, this.addressOf(this.keepFrom));
		else this.recordAt = state.depth.value > 0 ? state.recordStart.value : this.at;
		if (stop === Stop.DEPTH) throw require_core.pastLimit("depth", "Flatten the record.", state.line.value);
		if (stop !== Stop.PAUSE && this.end - this.recordAt > require_core.LIMITS.recordBytes.most) throw require_core.pastLimit("recordBytes", "Split the record, or close the quote that is open.", state.recordLine.value);
		return stop;
	}
	append(bytes) {
		const kept = this.end - this.recordAt;
		this.dropped += this.recordAt - this.start;
		if (kept + bytes.length > this.capacity) {
			this.capacity = require_core.LIMITS.recordBytes.most + SMALL_BUFFER;
			this.start = this.newBuffer();
		}
		const { memory } = this.kernel;
		if (this.recordAt !== this.start) memory.copyWithin(this.start - 1, this.recordAt - 1, this.end);
		this.at += this.start - this.recordAt;
		this.recordAt = this.start;
		this.end = this.start + kept + bytes.length;
		memory.set(bytes, this.start + kept);
		memory.fill(0, this.end, this.end + PADDING);
	}
	newBuffer() {
		return this.state.allocate(1 + this.capacity + PADDING) + 1;
	}
};
// src/formats/text/json/table.ts
const NO_RECORDS = "It has no records, so it has no columns to check. Check the job that wrote it.";
const FIRST_LOOK = 1e3;
const MOST_PASSES = 16;
var MapsFound = class {
	maps;
	constructor(maps) {
		this.maps = maps;
	}
};
async function readRecords(text, options, certainty = {
	isLines: true,
	mustBeData: true
}) {
	const scan = await withKernel(async (kernel) => {
		const maps = new Map();
		for (let pass = 1;; pass++) try {
			return await readOnce(text, options, certainty, kernel, maps, pass < MOST_PASSES);
		} catch (error) {
			if (!(error instanceof MapsFound)) throw error;
			for (const [id, named] of error.maps) maps.set(id, named);
		}
	});
	if (!options.profile) return scan;
	const [{ profileOf }, { readBatches }] = [await Promise.resolve().then(() => require("./profile.js")).then((n) => n.profile_exports), await Promise.resolve().then(() => require("./batches6.js"))];
	const { schema } = scan;
	return {
		...scan,
		profile: await profileOf(schema, (columns) => readBatches(text, schema, {
			...options,
			columns
		}))
	};
}
async function readOnce(text, options, { isLines, mustBeData }, kernel, maps, mayRepeat) {
	const lookForMaps = (tree, isFinished = false) => {
		const found = mayRepeat ? findMaps(tree, isFinished) : void 0;
		if (found?.size) throw new MapsFound(found);
	};
	const classifier = new StringClassifier(options);
	const scanner = new Scanner(kernel, classifier);
	const tree = new Tree(kernel, classifier, options.expected, maps, lookForMaps);
	const { records, isArray } = scanner.state;
	scanner.pauseAt = FIRST_LOOK;
	try {
		for await (const _ of scanner.run(text(), tree.root.address)) {
			lookForMaps(tree);
			scanner.pauseAt *= 10;
		}
	} catch (error) {
		throw explain(error, scanner, isLines || isExpectedRecord(tree));
	}
	if (records.value === 0) throw new (isLines || mustBeData || options.expected ? require_core.BadFileError : require_core.UnsupportedError)(NO_RECORDS);
	const isLoneObject = records.value === 1 && !isArray.value;
	if (isLoneObject && !isLines && !isExpectedRecord(tree)) throw notRecords("one JSON object");
	lookForMaps(tree, true);
	const { columns, warnings } = columnsOf(tree);
	const spellings = new require_table.Spellings(isLoneObject ? {} : { records: isArray.value ? "array" : "lines" }, options);
	for (const column of columns) {
		const stats = tree.root.members?.get(column.name)?.stats;
		if (stats) spellings.addValues(column, stats);
	}
	return {
		schema: {
			format: isArray.value ? "json" : "jsonl",
			columns,
			...warnings.length > 0 && { warnings }
		},
		layout: spellings.finish()
	};
}
const hasMostOf = (expected, shared, keys) => shared > 0 && 2 * shared >= Math.max(keys, expected);
function isExpectedRecord({ root }) {
	const members = [...root.members?.values() ?? []];
	return hasMostOf(root.expectedMembers?.size ?? 0, members.filter((member) => member.expected).length, members.length);
}
function explain(error, scanner, mustBeData) {
	const isSyntax = error instanceof SyntaxFault;
	if (!(isSyntax || error instanceof require_core.BadFileError) || mustBeData) return isSyntax ? syntaxError(scanner) : error;
	const { records, isArray, depth } = scanner.state;
	const other = isSyntax ? otherJson(scanner) : void 0;
	if (other) return other;
	if (records.value === 0 && !isArray.value && depth.value > 0 && !scanner.runsIntoNextRecord && (isSyntax ? !scanner.isCutShort : error.line !== void 0)) return notRecords("one JSON object");
	return isSyntax ? syntaxError(scanner) : error;
}
// src/formats/text/documents/tools.ts
const TOOL_NAMES = require_core.words(`
  action amplify angular api-extractor app appsettings appveyor asconfig azure-pipelines babel bitbucket-pipelines bitrise
  bower buf buildspec cdk chart citation cloudbuild cmakepresets codecov codemeta compose coffeelint composer conandata conda crowdin
  cspell cypress dbt_project dependabot dependencies devcontainer docker-compose dvc environment firebase flake galaxy
  graph_summary importmap jest kustomization launch lefthook lerna manifest meltano mkdocs mypy nest-cli netlify nodemon nx openapi
  package package-lock packages params pipfile pnpm-lock pnpm-workspace profiles project pubspec pyrightconfig
  release-please-config renovate requirements run_results selectors semantic_manifest serverless skaffold snapcraft
  stack swagger taskfile toc tslint turbo typedoc vcpkg vercel wrangler _config _pkgdown _quarto _toc`);
const EVERYDAY_NAMES = require_core.words("action app chart citation dependencies environment galaxy launch packages profiles project stack");
const TOOL_ENDING = new RegExp("(^|[-_.])(lock|schema|snap|snapshot|golden|fixture|cassette|expected|approved|baseline|sarif|sbom|spdx|cdx|deps|assets|nls|i18n|tmlanguage|tmtheme|theme|snippets|postman_collection|postman_environment|openapi|swagger|playbook|tfstate|tfvars)$");
const TOOL_FOLDERS = require_core.words(`
  __snapshots__ __mocks__ snapshots snapshot golden cassettes vcr_cassettes locale locales _locales i18n l10n lang langs
  translations schemas jsonschema syntaxes snippets themes dashboards workflows playbooks roles tasks handlers group_vars
  host_vars molecule charts helm k8s kubernetes kustomize manifests crds templates models macros target vendor`);
const EVERYDAY_FOLDERS = require_core.words("snapshots snapshot themes roles tasks charts templates models lang langs target");
const TOOL_KEYS = [
	...[
		"apiVersion kind",
		"openapi",
		"swagger",
		"asyncapi",
		"nbformat",
		"lockfileVersion",
		"jobs on",
		"jobs version"
	],
	...[
		"AWSTemplateFormatVersion",
		"compilerOptions",
		"devDependencies",
		"bomFormat",
		"spdxVersion"
	],
	...[
		"$id",
		"$defs",
		"$schema properties",
		"$schema definitions",
		"$schema runs",
		"type properties required"
	],
	...[
		"config-version",
		"version models",
		"version sources",
		"version seeds",
		"semantic_models",
		"unit_tests",
		"version services",
		"panels schemaVersion",
		"scopeName"
	],
	...[
		"http_interactions",
		"interactions version",
		"abi bytecode",
		"metadata nodes sources",
		"model added_tokens"
	]
].map((keys) => keys.split(" "));
const DATA_FOLDER = /^_?(data|datasets?|db|database|seeds?|raw|exports?|geo|geojson)$|[-_]data$|^data[-_]/;
const foldersOf = (path) => path.toLowerCase().split("/").slice(0, -1);
const stemOf = (path) => require_core.baseName(path).replace(/(\.[^.]+)?(\.(gz|zstd?|zip))?$/i, "");
const isInDataFolder = (path) => foldersOf(path).some((folder) => DATA_FOLDER.test(folder));
const toolFile = () => new require_core.NotDataError("It is a tool's file, not a table. Name it in `files` if it is data all the same.");
const below = (root, path) => root && path.startsWith(`${root}/`) ? path.slice(root.length + 1) : path;
function isToolFile(path, root = "", isOfRecords = false) {
	const stem = stemOf(path).toLowerCase();
	const isAmongData = isOfRecords || isInDataFolder(path);
	const [name = ""] = stem.split(".");
	if (TOOL_NAMES.has(name) && !(isAmongData && EVERYDAY_NAMES.has(name)) || TOOL_ENDING.test(stem)) return true;
	return foldersOf(below(root, path)).some((folder) => /\.(xcassets|snap)$|-snapshots$/.test(folder) || TOOL_FOLDERS.has(folder) && !(isAmongData && EVERYDAY_FOLDERS.has(folder)));
}
const DBT_KEYS = require_core.words("version models seeds sources snapshots exposures macros analyses");
function hasToolKeys(keys, isYaml) {
	const isDbt = keys.length > 0 && keys.every((key) => DBT_KEYS.has(key));
	const isPuppet = keys.some((key) => key.includes("::"));
	return isYaml && (isDbt || isPuppet) || TOOL_KEYS.some((set) => set.every((key) => keys.includes(key)));
}
// src/formats/text/json/text.ts
const KEPT_BYTES = 16777216;
const textOf = (...chunks) => async function* () {
	yield* chunks;
};
var FileText = class {
	source;
	pinned;
	keeps;
	encoding;
	kept;
	constructor(source, pinned, keeps) {
		this.source = source;
		this.pinned = pinned;
		this.keeps = keeps;
	}
	chunks = () => this.pass();
	async requireUnicode() {
		if (this.pinned || this.encoding !== "utf-8-invalid" && /^(ascii|utf)/.test(this.encoding ?? "ascii")) return;
		let [line, rest] = [1, ""];
		for await (const chunk of this.source.chunks()) {
			const lines = (rest + require_core.asBuffer(chunk).toString("latin1")).split("\n");
			rest = lines.pop() ?? "";
			const at = lines.findIndex((text) => !(0, node_buffer.isUtf8)(Buffer.from(text, "latin1")));
			line += at < 0 ? lines.length : at;
			if (at >= 0) break;
			if (rest.length > chunk.length && (0, node_buffer.isUtf8)(Buffer.from(rest, "latin1"))) rest = "";
		}
		throw new require_core.BadFileError(`It is not valid UTF-8. ${require_conflicts.SET_ENCODING}`, line);
	}
	async *pass() {
		if (this.kept) return yield* this.kept;
		const decoder = new require_conflicts.Utf8Decoder({ encoding: this.pinned });
		const kept = [];
		let bytesLeft = this.keeps ? KEPT_BYTES : -1;
		for await (const chunk of require_conflicts.utf8Chunks(this.source.chunks(), decoder)) {
			bytesLeft -= chunk.length;
			if (bytesLeft >= 0) kept.push(Buffer.from(chunk));
			else kept.length = 0;
			yield chunk;
		}
		if (bytesLeft >= 0) this.kept = kept;
		this.encoding = decoder.encoding;
	}
};
exports.FileText = FileText;
exports.Kernel = Kernel;
exports.Scanner = Scanner;
exports.StringClassifier = StringClassifier;
exports.SyntaxFault = SyntaxFault;
exports.areCodes = areCodes;
exports.below = below;
exports.documentError = documentError;
exports.hasMostOf = hasMostOf;
exports.hasToolKeys = hasToolKeys;
exports.isInDataFolder = isInDataFolder;
exports.isToolFile = isToolFile;
exports.readRecords = readRecords;
exports.stemOf = stemOf;
exports.textOf = textOf;
exports.toolFile = toolFile;
exports.unquoted = unquoted;
exports.withKernel = withKernel;
