"use strict";
const require_core = require("./core.js");
const require_reader = require("./reader.js");
const require_text = require("./text2.js");
// src/formats/text/documents/outline.ts
const KEPT_KEYS = 1e3;
const SAMPLED_ITEMS = 100;
const AS_MEMBER = Buffer.from("{\"\":");
const [END_OF_OBJECT, END_OF_LIST] = Buffer.from("}]");
var MoreRecords = class {};
function newContainer() {
	return {
		isList: false,
		path: [],
		keys: [],
		memberCounts: new Map(),
		found: [],
		from: 0,
		to: 0,
		line: 1,
		size: 0,
		objects: 0,
		sampled: 0
	};
}
var Outliner = class {
	kernel;
	scanner;
	rootLevel;
	find;
	result;
	columns = [];
	open = [];
	members = [];
	items;
	sink;
	level = 0;
	constructor(kernel, scanner, rootLevel, find) {
		this.kernel = kernel;
		this.scanner = scanner;
		this.rootLevel = rootLevel;
		this.find = find;
		this.sink = kernel.newSink();
		this.items = kernel.newWatched(this.sink, this.sink);
		kernel.listener = this;
	}
	columnAt(level) {
		this.columns[level] ??= this.kernel.newWatched(this.items, 0);
		return this.columns[level];
	}
	onKey(column, start, end) {
		const key = require_text.unquoted(this.kernel.memory.toString("utf8", start, end));
		if (column === this.items) {
			countMember(this.containerAt(this.level), key);
			return this.sink;
		}
		const level = this.columns.indexOf(column);
		if (this.result) throw level < this.rootLevel ? this.trailingText() : new MoreRecords();
		const { keys } = this.containerAt(level);
		const isPastKept = keys.length >= KEPT_KEYS;
		const member = isPastKept ? this.items : this.columnAt(level + 1);
		if (!isPastKept) keys.push(key);
		this.members[level] = {
			key,
			from: this.scanner.offsetOf(end)
		};
		this.level = isPastKept ? level : level + 1;
		this.kernel.set(column, "rest", member);
		this.kernel.set(column, "isMap", Number(isPastKept));
		this.kernel.set(this.items, "isMap", Number(isPastKept));
		return member;
	}
	onValue(column, _start, end, line) {
		const last = this.kernel.memory[end - 1];
		if (column === this.items) {
			const container = this.containerAt(this.level);
			container.size++;
			if (last !== END_OF_OBJECT) return;
			container.objects++;
			if (container.keys.length === 0 && container.sampled < SAMPLED_ITEMS && ++container.sampled === SAMPLED_ITEMS) this.kernel.set(this.items, "isMap", 1);
			return;
		}
		const level = this.columns.indexOf(column);
		if (this.result) throw level < this.rootLevel ? this.trailingText() : new MoreRecords();
		if (level > this.rootLevel) this.containerAt(level - 1).size++;
		if (last === END_OF_OBJECT || last === END_OF_LIST) this.close(level, last === END_OF_LIST, end, line);
	}
	close(level, isList, end, line) {
		const container = this.containerAt(level);
		const shift = this.rootLevel * AS_MEMBER.length;
		const path = this.members.slice(this.rootLevel, level).map(({ key }) => key);
		const from = (this.members[level - 1]?.from ?? 0) - shift;
		Object.assign(container, {
			isList,
			path,
			line,
			from,
			to: this.scanner.offsetOf(end) - shift
		});
		this.open[level] = void 0;
		this.kernel.set(this.columnAt(level), "isMap", 0);
		const found = this.find(container);
		if (level === this.rootLevel) {
			this.result = {
				root: container,
				found
			};
			return;
		}
		const parent = this.containerAt(level - 1);
		if (parent.found.length < 1e3) parent.found.push(...found);
		if (isList) return;
		parent.objects++;
		parent.sampled++;
		for (const key of container.keys) countMember(parent, key);
	}
	containerAt(level) {
		this.open[level] ??= newContainer();
		return this.open[level];
	}
	trailingText() {
		return new require_core.BadFileError("It is not valid JSON: text follows its list. Remove it.", this.scanner.state.line.value);
	}
};
function countMember({ memberCounts }, key) {
	const count = memberCounts.get(key);
	if (count !== void 0 || memberCounts.size < 1e3) memberCounts.set(key, (count ?? 0) + 1);
}
async function* asMember(text) {
	yield AS_MEMBER;
	yield* text();
}
function outline(text, isList, find) {
	return require_text.withKernel(async (kernel) => {
		const scanner = new require_text.Scanner(kernel);
		const outliner = new Outliner(kernel, scanner, Number(isList), find);
		scanner.keepFrom = Number.POSITIVE_INFINITY;
		try {
			for await (const _ of scanner.run(isList ? asMember(text) : text(), outliner.columnAt(0)));
		} catch (error) {
			if (error instanceof MoreRecords) return void 0;
			if (!(error instanceof require_text.SyntaxFault)) throw error;
			if (outliner.result && !isList) return void 0;
			if (!(isList && outliner.result && scanner.isCutShort)) throw require_text.documentError(scanner);
		}
		return outliner.result;
	});
}
// src/formats/text/documents/tables.ts
const KEYED_FROM = {
	records: 5,
	values: 20
};
const MOST_TABLES = 25;
const MAJOR = {
	records: 5,
	values: 20,
	share: .2
};
function commonKeysOf({ memberCounts, sampled }) {
	const common = [...memberCounts].filter(([, count]) => 2 * count > sampled);
	const total = (counts) => [...counts].reduce((sum, [, count]) => sum + count, 0);
	return 2 * total(common) >= total(memberCounts) ? common.map(([key]) => key) : [];
}
const has = (keys, ...wanted) => wanted.every((key) => keys.includes(key));
function isKeyed(candidate) {
	const { size, objects, keys, found } = candidate;
	if (size > 1e3 || found.length > MOST_TABLES) return true;
	if (size < KEYED_FROM.records) return false;
	if (require_text.areCodes(keys) || objects >= .8 * size && commonKeysOf(candidate).length > 0) return true;
	return size >= KEYED_FROM.values && objects === 0 && found.length === 0;
}
function tableAt(candidate, name, expected) {
	const { isList, path, from, to, line, size, objects, keys, memberCounts } = candidate;
	const names = expected?.map((field) => field.name) ?? [];
	const keyColumn = isList ? void 0 : memberCounts.has("key") || names.includes("_key") ? "_key" : "key";
	const valueColumn = isList && path.at(-1)?.trim() || "value";
	const commonKeys = commonKeysOf(candidate);
	const others = expected?.filter((field) => field.name !== keyColumn) ?? [];
	const wasNested = others.length === 1 && others[0]?.name === valueColumn && !memberCounts.has(valueColumn);
	const isOfRecords = 2 * objects >= size && !wasNested && (isList || commonKeys.length > 0 || others.length > 0);
	return {
		name,
		isList,
		path,
		from,
		to,
		line,
		size,
		objects,
		rows: isList && path.at(-1) === "features" && has([...memberCounts.keys()], "type", "geometry") ? "features" : isOfRecords ? "records" : "values",
		keyColumn,
		valueColumn,
		commonKeys,
		hasCodes: !isList && require_text.areCodes(keys),
		expected
	};
}
function tablesIn(candidate, options) {
	const { isList, path, keys, size, found } = candidate;
	const name = path.length === 0 ? void 0 : path.join(".") || "\"\"";
	const expected = name === void 0 ? void 0 : options.expectedIn?.(name);
	if (isList) return size > 0 || expected ? [tableAt(candidate, name, expected)] : [];
	const features = found.find((table) => table.rows === "features" && table.path.length === path.length + 1);
	if (features) return [features];
	if (has(keys, "type", "coordinates")) return [];
	if (has(keys, "type", "objects", "arcs")) return found.filter((table) => table.path[path.length] === "objects");
	if (has(keys, "type", "geometry", "properties")) return [{
		...tableAt(candidate, name, expected),
		rows: "feature",
		size: 1,
		keyColumn: void 0
	}];
	if (found.some((table) => table.expected)) return found;
	if (name === void 0 && options.expected?.some((field) => /^_?key$/.test(field.name))) return [tableAt(candidate, name, options.expected)];
	return expected || isKeyed(candidate) ? [tableAt(candidate, name, expected)] : found;
}
const shareOf = (tables, length) => tables.reduce((sum, { from, to }) => sum + to - from, 0) / length;
function isExpectedRecord({ isList, keys, size }, found, expected = []) {
	if (isList || found.some((table) => table.expected && table.name !== void 0)) return false;
	const lists = found.filter((table) => table.isList && table.rows === "values").map(({ name }) => name);
	const isWholeList = (field) => expected.length === 1 && lists.includes(field.name) && !field.fields;
	const own = new Set(keys.map((key) => key.trim()));
	const shared = expected.filter((field) => own.has(field.name) && !isWholeList(field)).length;
	return require_text.hasMostOf(Math.min(expected.length, KEPT_KEYS), shared, Math.min(size, KEPT_KEYS));
}
async function findTables(text, isList, options) {
	const outlined = await outline(text, isList, (candidate) => tablesIn(candidate, options));
	if (!outlined) return void 0;
	const { root } = outlined;
	const found = [...new Map(outlined.found.map((table) => [table.name, table])).values()];
	const isMajor = (table) => table.expected !== void 0 || table.size >= (table.rows === "values" ? MAJOR.values : MAJOR.records) || shareOf([table], root.to) >= MAJOR.share;
	return {
		tables: found.some(isMajor) ? found.filter(isMajor) : found,
		length: root.to,
		keys: root.keys,
		isExpectedRecord: isExpectedRecord(root, found, options.expected)
	};
}
// src/formats/text/documents/evidence.ts
const PROGRAM_WORDS = require_core.words(`
  config configs configuration conf cfg settings options preferences defaults vars env rules policy policies allowlist
  denylist whitelist blacklist ignore ci build deploy deployment infra ansible terraform docker pipeline dags test tests spec
  specs e2e testdata fixture fixtures mock mocks stubs example examples sample samples template schema nav navigation
  menu menus sidebar sidebars toc routes redirects keybindings keymap messages strings labels changelog coverage`);
const SETTING_TABLES = require_core.words(`
  steps jobs tasks stages pipelines rules plugins extensions dependencies devdependencies scripts commands hooks repos services
  containers volumes env environment variables vars parameters options settings config configurations targets routes
  redirects rewrites include exclude ignore files paths properties definitions resources outputs inputs matrix
  models sources seeds columns fields schema_fields tests macros nav contributes permissions words messages linters checks`);
const SETTING_KEYS = require_core.words(`
  run uses cmd command args script shell hosts become when register with_items loop include_tasks import_playbook
  defaultmessage translation msgid msgstr statemutability $ref expr pattern regex enabled default required message
  apt yum dnf pip copy template file lineinfile service systemd debug`);
const LANGUAGE = /^[a-z]{2}([-_][a-z]{2,4})?$/i;
const ENOUGH = {
	records: {
		amongData: 2,
		elsewhere: 8,
		nestedYaml: 20
	},
	values: {
		amongData: 5,
		elsewhere: 20,
		nestedYaml: Number.POSITIVE_INFINITY
	}
};
const LOOKUP_TABLE = 50;
const SIZABLE = {
	records: 5,
	cells: 15,
	values: 20
};
const YAML_ENVELOPE_KEYS = 3;
const MOSTLY = .6;
const maybeData = (cause) => new require_core.MaybeDataError(`${cause} Name it in \`files\` to check it, or exclude it.`);
const wordsOf = (text) => text.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase().split(/[^a-z\d]+/);
function isOfSettings({ path, commonKeys }) {
	const settingKeys = commonKeys.filter((key) => SETTING_KEYS.has(key.toLowerCase()) || /^(ansible|community)\./.test(key));
	return path.some((key) => SETTING_TABLES.has(key.toLowerCase())) || 3 * settingKeys.length > commonKeys.length;
}
function kindOf({ rows, commonKeys, isList, hasCodes }) {
	if (rows !== "values") return commonKeys.length > 1 ? "records" : commonKeys.length === 1 ? "values" : void 0;
	return isList || hasCodes ? "values" : void 0;
}
function purposeOf(path, root) {
	const folders = require_text.below(root, path).split("/").slice(0, -1);
	if ([...folders, require_text.stemOf(path)].some((name) => /config|settings/i.test(name))) return "settings";
	return (require_text.isInDataFolder(path) ? folders : [...folders, require_text.stemOf(path)]).flatMap(wordsOf).some((word) => PROGRAM_WORDS.has(word)) ? "program" : void 0;
}
function classifyDocument(document, isYaml, provenance) {
	const { path = "", root = "", documents } = provenance;
	const isAskedFor = documents === "asked";
	const { tables, length, keys } = document;
	if (!documents || require_text.hasToolKeys(keys, isYaml)) return "settings";
	const purpose = purposeOf(path, root);
	if (purpose === "settings") {
		const long = tables.filter((table) => kindOf(table) === "records" && table.size >= LOOKUP_TABLE && !isOfSettings(table));
		return !isYaml && long.length > 0 && shareOf(long, length) >= MOSTLY ? "data" : "settings";
	}
	if (keys.includes("arcs") || tables.some(({ rows }) => rows.startsWith("feature"))) return purpose && !isAskedFor ? "unsure" : "data";
	const isAmongData = require_text.isInDataFolder(path);
	const mayBeTranslated = (table) => !table.isList && !table.hasCodes && LANGUAGE.test(require_text.stemOf(path));
	const candidates = tables.filter((table) => !mayBeTranslated(table) && (isAmongData || !isOfSettings(table)));
	const alike = candidates.filter((table) => isAmongData || kindOf(table));
	const isMostly = (some) => shareOf(some, length) >= (isAmongData ? MOSTLY / 2 : MOSTLY);
	if (isAskedFor && isMostly(alike)) return "data";
	const isEnough = (table) => {
		const enough = ENOUGH[kindOf(table) ?? "values"];
		if (isAmongData) return table.size >= enough.amongData;
		if (!isYaml || table.isList && table.name === void 0) return table.size >= enough.elsewhere;
		return table.size >= enough.nestedYaml && (table.name === void 0 || keys.length <= YAML_ENVELOPE_KEYS);
	};
	if (!purpose && isMostly(alike) && alike.some(isEnough)) return "data";
	if (!purpose && isAmongData) return "unsure";
	const isSizable = (table) => kindOf(table) === "records" ? table.size >= SIZABLE.records || table.size * table.commonKeys.length >= SIZABLE.cells : table.size >= SIZABLE.values;
	return isMostly(candidates.filter((table) => (kindOf(table) || table.isList) && isSizable(table))) ? "unsure" : "settings";
}
// src/formats/text/documents/rows.ts
const FEATURE_ID = "feature_id";
const GEOMETRY = "geometry";
const NEWLINES = Buffer.alloc(65536, "\n");
const [OPEN_OBJECT = 0, OPEN_LIST = 0] = Buffer.from("{[");
async function* regionOf(text, { from, to, line, isList }) {
	for (let left = line - 1; left > 0; left -= NEWLINES.length) yield NEWLINES.subarray(0, left);
	let [offset, hasOpened] = [0, false];
	for await (const chunk of text()) {
		const part = chunk.subarray(Math.max(0, from - offset), to - offset);
		const start = hasOpened ? 0 : part.indexOf(isList ? OPEN_LIST : OPEN_OBJECT);
		hasOpened ||= start >= 0;
		if (hasOpened && part.length > 0) yield part.subarray(start);
		offset += chunk.length;
		if (offset >= to) return;
	}
}
async function* between(before, chunks, after) {
	yield Buffer.from(AS_MEMBER + before);
	yield* chunks;
	yield Buffer.from(`${after}}`);
}
const asKey = (name) => `${Buffer.from(JSON.stringify(name)).toString("latin1")}:`;
var Splitter = class {
	kernel;
	scanner;
	table;
	options;
	wrapper;
	container;
	entry;
	member;
	prefixes;
	parts = [];
	line = 1;
	key = "";
	keyLine = 1;
	hasOpenFeature = false;
	constructor(kernel, scanner, table, options) {
		this.kernel = kernel;
		this.scanner = scanner;
		this.table = table;
		this.options = options;
		const sink = kernel.newSink();
		const isGeo = table.rows.startsWith("feature");
		this.member = kernel.newWatched(sink, sink);
		this.entry = kernel.newWatched(sink, isGeo ? this.member : sink);
		this.container = kernel.newWatched(this.entry, this.entry);
		this.wrapper = kernel.newWatched(sink, this.container);
		for (const column of [this.member, this.wrapper]) kernel.set(column, "isMap", 1);
		kernel.set(this.entry, "isMap", Number(!isGeo));
		this.prefixes = {
			key: asKey(table.keyColumn ?? ""),
			value: asKey(table.valueColumn)
		};
		kernel.listener = this;
		scanner.keepFrom = isGeo ? Number.POSITIVE_INFINITY : AS_MEMBER.length + table.line;
	}
	take() {
		return Buffer.from(this.parts.splice(0).join(""), "latin1");
	}
	onKey(column, start, end) {
		this.key = this.kernel.memory.toString("latin1", start, end);
		this.keyLine = this.scanner.state.line.value;
		const isKept = column === this.container || this.isWanted();
		this.scanner.keepFrom = isKept ? this.scanner.offsetOf(end) : Number.POSITIVE_INFINITY;
		return column === this.container ? this.entry : this.member;
	}
	onValue(column, _start, end, line) {
		if (column === this.member) this.addToFeature(end, line);
		else if (column !== this.entry) return;
		else if (this.table.rows.startsWith("feature")) this.closeFeature(end, line);
		else this.addEntry(this.valueUpTo(end), line);
	}
	addEntry(value, line) {
		const { isList, rows } = this.table;
		const key = isList ? "" : this.prefixes.key + this.key;
		const joined = (rest) => key && !/^\s*\}/.test(rest) ? `,${rest}` : rest;
		if (rows === "records" && value.charCodeAt(0) !== OPEN_OBJECT) {
			const isAside = !isList && /^"[$_/#@]/.test(this.key);
			if (value !== "null" && !isAside) this.options.onSkip?.(line);
			return;
		}
		this.put(`{${key}`, isList ? line : this.keyLine);
		this.put(joined(rows === "records" ? value.slice(1) : `${this.prefixes.value}${value}}`), line);
		this.line = this.scanner.state.line.value;
	}
	isWanted() {
		return this.key === "\"geometry\"" ? this.options.withGeometry === true : /^"(id|properties)"$/.test(this.key);
	}
	addToFeature(end, line) {
		const last = this.kernel.memory[end - 1];
		const value = this.isWanted() ? this.valueUpTo(end) : void 0;
		let members = "";
		if (this.key === "\"id\"") members = `"${FEATURE_ID}":${value}`;
		else if (this.key === "\"geometry\"") members = `"${GEOMETRY}":${value ?? (last === END_OF_OBJECT ? "{}" : "null")}`;
		else if (value && last === END_OF_OBJECT && value.includes("\"")) members = `${value.slice(1, -1)} `;
		if (!this.hasOpenFeature) this.put("", this.keyLine);
		if (!members) return;
		this.put((this.hasOpenFeature ? "," : "{") + members, line);
		if (value) this.line = this.scanner.state.line.value;
		this.hasOpenFeature = true;
	}
	closeFeature(end, line) {
		const last = this.kernel.memory[end - 1];
		if (this.hasOpenFeature) this.parts.push("}");
		else if (last === END_OF_LIST || last === END_OF_OBJECT) this.options.onSkip?.(line);
		this.hasOpenFeature = false;
		this.scanner.keepFrom = Number.POSITIVE_INFINITY;
	}
	valueUpTo(end) {
		const { scanner } = this;
		const text = this.kernel.memory.toString("latin1", scanner.addressOf(scanner.keepFrom ?? 0), end);
		scanner.keepFrom = scanner.offsetOf(end);
		return text.replace(/^[ \t\r\n,:]+/, "");
	}
	put(text, line) {
		if (line > this.line) this.parts.push("\n".repeat(line - this.line));
		this.line = Math.max(line, this.line);
		this.parts.push(text);
	}
};
async function* split(text, table, options) {
	const kernel = require_text.Kernel.borrow();
	try {
		const scanner = new require_text.Scanner(kernel);
		const splitter = new Splitter(kernel, scanner, table, options);
		const [before = "", after = ""] = table.rows === "feature" ? "[]" : "";
		for await (const _ of scanner.run(between(before, regionOf(text, table), after), splitter.wrapper)) yield splitter.take();
		yield splitter.take();
	} finally {
		kernel.giveBack();
	}
}
function rowsOf(text, table, options) {
	const isPlain = table.isList && table.rows === "records" && table.objects === table.size;
	return () => isPlain ? regionOf(text, table) : split(text, table, options);
}
// src/formats/text/documents/index.ts
const NO_TABLE = "It holds no table: no list, and no object keyed by id. If it is one record, put it in a list, or name it .jsonl.";
const NOT_IN_CONTRACT = "It holds records that the contract does not name. Run `driftgate update`, or give them a dataset of their own.";
const NOT_A_RECORD = "This entry is not a record like the others, and was left out. Make it one, or remove it.";
const EMPTY = "It has no records, so its columns could not be checked. Check the job that wrote it.";
function isOneRecord({ isExpectedRecord, tables }, { isList }, { documents }) {
	const isPlainObject = !isList && tables.every((table) => table.isList && table.rows === "values");
	return isExpectedRecord || documents === "opened" && isPlainObject;
}
function admit(document, { format }, provenance) {
	if (document.tables.length === 0) throw new require_core.NotDataError(NO_TABLE);
	if (provenance.mustBeData || document.tables.some(({ name, expected }) => expected && name !== void 0)) return;
	const verdict = classifyDocument(document, format === "yaml", provenance);
	if (verdict === "unsure") throw maybeData("It may be data, or a program's settings.");
	if (verdict === "data" && provenance.documents === "report") throw new require_core.MaybeDataError(NOT_IN_CONTRACT);
	if (verdict === "settings") throw new require_core.NotDataError("It looks like settings, not a table. Name it if it is data.");
}
function emptyColumns(expected = []) {
	return expected.map(({ name }) => ({
		name,
		type: "Null",
		nullable: true,
		values: require_core.NO_VALUES,
		examples: []
	}));
}
const withGeometry = (column) => column.name === "geometry" && column.type === "Struct" ? {
	name: GEOMETRY,
	type: "Geometry",
	nullable: true
} : column;
async function readTable({ format, text }, table, options) {
	const expected = table.expected?.length ? table.expected : options.expected;
	const named = table.name === void 0 ? {} : { table: table.name };
	if (table.size === 0) {
		const warnings = [{
			line: table.line,
			message: EMPTY
		}];
		return { schema: {
			format,
			...named,
			columns: emptyColumns(expected),
			warnings
		} };
	}
	let skipped;
	const rows = rowsOf(text, table, { onSkip: (line) => skipped ??= {
		line,
		message: NOT_A_RECORD
	} });
	const scan = await require_text.readRecords(rows, {
		...options,
		expected
	});
	const isGeo = table.rows.startsWith("feature");
	const warnings = [...scan.schema.warnings ?? [], ...skipped ? [skipped] : []];
	const columns = isGeo ? scan.schema.columns.map(withGeometry) : scan.schema.columns;
	return {
		...scan,
		schema: {
			format: isGeo ? "geojson" : format,
			...named,
			columns,
			...warnings.length > 0 && { warnings }
		},
		layout: {
			...scan.layout,
			records: table.keyColumn ? "keyed" : "array"
		}
	};
}
const readTables = (source, { tables }, options) => require_reader.readEachTable(tables, options, (table) => readTable(source, table, options));
async function* tableBatches(source, schema, options) {
	const { table: name, columns } = schema;
	const expectedIn = (table) => table === name ? columns : void 0;
	const table = (await findTables(source.text, source.isList, {
		expectedIn,
		expected: name ? void 0 : columns
	}))?.tables.find((each) => each.name === name);
	if (!table?.size) return;
	const { readBatches } = await Promise.resolve().then(() => require("./batches6.js"));
	yield* readBatches(rowsOf(source.text, table, { withGeometry: true }), schema, options);
}
exports.admit = admit;
exports.findTables = findTables;
exports.isOneRecord = isOneRecord;
exports.maybeData = maybeData;
exports.readTables = readTables;
exports.tableBatches = tableBatches;
