"use strict";
const require_dist$1 = require("./dist4.js");
const require_core = require("./core.js");
// src/formats/text/yaml/bare-booleans.ts
var import_dist = require_dist$1.require_dist();
const BARE_BOOLEAN = /^(yes|Yes|YES|no|No|NO|on|On|ON|off|Off|OFF)$/;
var BareBooleans = class {
	byKey = new Map();
	add(key, value, line) {
		if (key === void 0 || value.length > 3 || !BARE_BOOLEAN.test(value)) return;
		const known = this.byKey.get(key);
		if (known) known.count++;
		else this.byKey.set(key, {
			count: 1,
			line,
			value
		});
	}
	mark(columns) {
		for (const column of this.byKey.size > 0 ? columns : []) {
			const found = column.type === "Utf8" && this.byKey.get(column.name);
			if (found) column.bareBooleans = found;
			this.mark(column.fields ?? []);
		}
	}
};
// src/formats/text/yaml/values.ts
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i;
const PLAIN_START = String.raw`(?:[^-?:,[\]{}#&*!|>'"%@\x60\s]|-(?=[\w.-]))`;
const WORDS = /^(?:~|null|Null|NULL|(true|True|TRUE|false|False|FALSE))$/;
const FLOW_TOKEN = new RegExp(String.raw` *(?:([[\]{},])|(?:"([^"\\\n]*)"|'([^'\n]*)'|(?!<<)(${PLAIN_START}(?:[^,[\]{}:#\t\n]*[^,[\]{}:#\s])?))(: )?)`, "y");
const PLAIN_LINE = new RegExp(String.raw`^ +(${PLAIN_START}(?:[^#\t]*[^#:\s])?)$`);
function plainJson(text) {
	if (text <= "9~") {
		if (/^\d+$/.test(text)) return text[0] === "0" ? String(BigInt(text)) : text;
		if (JSON_NUMBER.test(text) && text !== "-0") return text;
		if (!Number.isNaN(Number(text)) || /^[-+]?\.(inf|nan)$/i.test(text)) return void 0;
	}
	const word = WORDS.exec(text);
	return word ? word[1]?.toLowerCase() ?? "null" : JSON.stringify(text);
}
function flowJson(text, onWord) {
	if (!/^ +[[{][^\n]*[\]}]\n+$/.test(text)) return void 0;
	const words = [];
	let json = "";
	let key;
	for (FLOW_TOKEN.lastIndex = 0; text[FLOW_TOKEN.lastIndex] !== "\n";) {
		const token = FLOW_TOKEN.exec(text);
		if (!token) return void 0;
		const { 1: mark, 4: plain, 5: colon } = token;
		const name = plain ?? token[2] ?? token[3];
		const part = mark ?? (plain && !colon ? plainJson(plain) : JSON.stringify(name));
		if (part === void 0) return void 0;
		if (plain && !colon) words.push([key, plain]);
		json += colon ? `${part}:` : part;
		key = colon && name;
	}
	if (!require_core.orElse(() => JSON.parse(json))) return void 0;
	for (const word of words) onWord(...word);
	return json;
}
function linesJson(text, column) {
	const [first = "", ...lines] = text.split("\n");
	while (lines.at(-1) === "") lines.pop();
	const [, style, strip] = /^ +([|>])(-?)$/.exec(first) ?? [];
	if (!style) {
		const parts = [first, ...lines].map((line) => !line.includes(": ") && PLAIN_LINE.exec(line)?.[1]);
		return lines.length > 0 && parts.every(Boolean) ? JSON.stringify(parts.join(" ")) : void 0;
	}
	const indent = /^ *(?=\S)/.exec(lines[0] ?? "")?.[0] ?? "";
	const isUsual = (line) => line === "" ? style === "|" : line.startsWith(indent) && (style === "|" ? /\S/ : /^\S/).test(line.slice(indent.length));
	if (indent.length <= column || !lines.every(isUsual)) return void 0;
	return JSON.stringify(lines.map((line) => line.slice(indent.length)).join(style === "|" ? "\n" : " ") + (strip ? "" : "\n"));
}
// src/formats/text/yaml/block.ts
const KEY = new RegExp(String.raw`(?:"([^"\\\n]{0,1000})"|'([^'\n]{0,1000})'|(?!<<)(${PLAIN_START}(?:[^\t\n#]{0,1000}?[^\s#])??)) *:(?=[ \n])`, "y");
const DASH = /-(?=[ \n])/y;
const LINE_END = /(?: +#[^\n]*| *)\n/y;
const SIMPLE_VALUE = new RegExp(String.raw`(?:("[^"\\\p{Cc}]*")|'([^'\n]*)'|(${PLAIN_START}(?:[^:#\t\n ]|:(?=\S)|(?<! )#| +(?=[^\s#])){0,10000}))(?=(?: +#[^\n]*| *)\n)`, "uy");
const BLANK_LINE = /[ \t]*(?:#[^\n]*)?\n/y;
const DOCUMENT_START = /---(?: +#[^\n]*| *)\n/y;
const SPACE = 32;
const PIECE_CHARACTERS = 65536;
var NotPlain = class {
	line;
	constructor(line) {
		this.line = line;
	}
};
var BlockConverter = class {
	text;
	bare;
	library;
	pieces = [];
	json = "";
	jsonLine = 1;
	at = 0;
	line = 0;
	lineStart = 0;
	indent = 0;
	constructor(text, bare, library) {
		this.text = text;
		this.bare = bare;
		this.library = library;
	}
	convert() {
		let documents = 0;
		for (this.nextLine(); this.at < this.text.length;) if (this.indent >= 0) {
			if (documents++ > 0) this.json += ",";
			if (!this.block(0) || this.indent >= 0) throw new NotPlain(this.line);
		} else if (this.take(DOCUMENT_START)) this.nextLine();
		else throw new NotPlain(this.line);
		const pieces = [...this.pieces, Buffer.from(this.json)];
		return documents === 1 ? pieces : [
			Buffer.from("["),
			...pieces,
			Buffer.from("]")
		];
	}
	block(depth) {
		if (depth > require_core.LIMITS.depth.most) throw require_core.pastLimit("depth", "Flatten it.", this.line);
		const column = this.at - this.lineStart;
		const isList = this.sees(DASH);
		if (!isList && !this.sees(KEY)) return false;
		let before = isList ? "[" : "{";
		do {
			const entry = this.take(isList ? DASH : KEY);
			if (!entry) break;
			const key = isList ? void 0 : entry[1] ?? entry[2] ?? entry[3];
			this.put(isList ? before : `${before}${JSON.stringify(key)}:`, this.line);
			this.value(column, key, depth);
			before = ",";
		} while (this.indent === column);
		if (this.indent > column) throw new NotPlain(this.line);
		this.json += isList ? "]" : "}";
		return true;
	}
	value(column, key, depth) {
		const { at, line } = this;
		const isInside = () => this.indent > column || this.indent === column && key !== void 0 && this.sees(DASH);
		let json = "null";
		let plain;
		if (this.take(LINE_END)) {
			this.nextLine();
			if (isInside() && this.block(depth + 1)) return;
		} else {
			while (this.text.charCodeAt(this.at) === SPACE) this.at++;
			if (key === void 0 && this.block(depth + 1)) return;
			const simple = this.take(SIMPLE_VALUE);
			plain = simple?.[3];
			json = plain === void 0 ? simple?.[1] ?? JSON.stringify(simple?.[2]) : plainJson(plain);
			this.skipLine();
		}
		if (json !== void 0 && !isInside()) {
			if (plain) this.bare.add(key, plain, line);
			this.put(json, line);
			return;
		}
		while (isInside()) this.skipLine();
		const rest = this.text.slice(at, this.lineStart);
		const other = flowJson(rest, (key, word) => this.bare.add(key, word, line)) ?? linesJson(rest, column);
		if (other) this.put(other, line);
		else this.viaLibrary(`${" ".repeat(column)}${key === void 0 ? "-" : "k:"}${rest}`, key, line);
	}
	viaLibrary(entry, key, firstLine) {
		try {
			const json = this.library(entry, {
				bare: this.bare,
				firstLine,
				key
			});
			this.put(json.slice(key === void 0 ? 1 : 5, -1), firstLine);
			this.jsonLine += json.split("\n").length - 1;
		} catch (error) {
			throw error instanceof require_core.BadFileError ? new NotPlain(firstLine) : error;
		}
	}
	sees(pattern) {
		pattern.lastIndex = this.at;
		return pattern.test(this.text);
	}
	take(pattern) {
		pattern.lastIndex = this.at;
		const match = pattern.exec(this.text);
		if (match) this.at = pattern.lastIndex;
		return match;
	}
	skipLine() {
		this.at = this.text.indexOf("\n", this.at) + 1;
		this.nextLine();
	}
	nextLine() {
		const { text } = this;
		for (this.line++; this.sees(BLANK_LINE); this.line++) this.at = BLANK_LINE.lastIndex;
		this.lineStart = this.at;
		while (text.charCodeAt(this.at) === SPACE) this.at++;
		this.indent = this.at - this.lineStart;
		if (this.at === text.length || this.indent === 0 && /^(---|\.\.\.)\s/.test(text.slice(this.at, this.at + 4))) this.indent = -1;
	}
	put(json, line) {
		if (line > this.jsonLine) this.json += "\n".repeat(line - this.jsonLine);
		this.jsonLine = Math.max(line, this.jsonLine);
		this.json += json;
		if (this.json.length < PIECE_CHARACTERS) return;
		this.pieces.push(Buffer.from(this.json));
		this.json = "";
	}
};
// src/formats/text/yaml/to-json.ts
const HABITS = [
	[/^```/, "it holds a Markdown code fence. Remove the lines that start with ```"],
	[/^ *\t/m, "it is indented with a tab. Use spaces"],
	[/\u00a0/, "it holds a no-break space. Replace that with a plain one"]
];
function scalarJson({ value, source = "" }) {
	if (typeof value === "bigint" || typeof value === "boolean" || value === null) return String(value);
	if (typeof value !== "number") return JSON.stringify(typeof value === "string" ? value : source);
	return JSON_NUMBER.test(source) ? source : Number.isInteger(value) && value < 1e21 ? value.toFixed(1) : String(value);
}
var JsonWriter = class {
	lines;
	context;
	parts = [];
	line = 1;
	budget;
	targets = new Map();
	constructor(lines, context) {
		this.lines = lines;
		this.context = context;
		this.budget = context.firstLine ? 0 : require_core.LIMITS.aliasedCharacters.most;
	}
	document(contents) {
		const anchors = new Map();
		(0, import_dist.visit)(contents, { Node: (_, node) => {
			if (!(0, import_dist.isAlias)(node)) return void (node.anchor && anchors.set(node.anchor, node));
			const target = anchors.get(node.source);
			if (!target) {
				const cause = `It is not valid YAML: no anchor comes before *${node.source}. Add one, or quote the value.`;
				throw new require_core.BadFileError(cause, this.lineOf(node));
			}
			this.targets.set(node, target);
		} });
		this.value(contents, 0, false);
	}
	value(written, depth, isRepeat) {
		this.moveTo(written);
		const node = this.resolved(written, depth);
		const isAliased = isRepeat || node !== written;
		if ((0, import_dist.isSeq)(node)) {
			this.put("[", isAliased);
			for (const [index, item] of node.items.entries()) {
				if (index > 0) this.put(",", isAliased);
				this.value(item, depth + 1, isAliased);
			}
			this.put("]", isAliased);
		} else if ((0, import_dist.isMap)(node)) this.object(node, depth, isAliased);
		else this.put((0, import_dist.isScalar)(node) ? scalarJson(node) : "null", isAliased);
	}
	object(map, depth, isAliased) {
		const { own, merged } = this.membersOf(map, depth);
		this.put("{", isAliased);
		for (const [index, { name, key, value }] of [...own, ...merged].entries()) {
			const isRepeat = isAliased || index >= own.length;
			if (index > 0) this.put(",", isRepeat);
			this.moveTo(key);
			this.put(`${JSON.stringify(name)}:`, isRepeat);
			this.value(value, depth + 1, isRepeat);
			if (!(0, import_dist.isScalar)(value) || value.type !== "PLAIN" || value.tag) continue;
			const { bare, firstLine = 1, key: outerKey } = this.context;
			bare.add(depth === 0 ? outerKey ?? name : name, value.source ?? "", firstLine - 1 + this.line);
		}
		this.put("}", isAliased);
	}
	membersOf(map, depth) {
		const all = map.items.map(({ key, value }) => {
			const node = this.resolved(key, depth);
			return {
				name: (0, import_dist.isScalar)(node) ? node.source ?? "" : String(node),
				key,
				value
			};
		});
		const own = all.filter(({ name, key }) => name !== "<<" || !(0, import_dist.isScalar)(key) || key.type !== "PLAIN");
		if (own.length === all.length) return {
			own,
			merged: []
		};
		const members = new Map(own.map((member) => [member.name, member]));
		const ownCount = members.size;
		for (const { value } of all.filter(({ name }) => name === "<<")) {
			const given = this.resolved(value, depth);
			for (const source of ((0, import_dist.isSeq)(given) ? given.items : [given]).map((item) => this.resolved(item, depth))) {
				const inner = (0, import_dist.isMap)(source) ? Object.values(this.membersOf(source, depth + 1)).flat() : [];
				this.spend(inner.length + 1);
				for (const member of inner) if (!members.has(member.name)) members.set(member.name, member);
			}
		}
		return {
			own,
			merged: [...members.values()].slice(ownCount)
		};
	}
	resolved(node, depth) {
		if (depth > require_core.LIMITS.depth.most) throw require_core.pastLimit("depth", "Flatten it, or remove the alias that holds itself.", this.line);
		return this.targets.get(node) ?? node;
	}
	put(text, isAliased) {
		if (isAliased) this.spend(text.length + 4);
		this.parts.push(text);
	}
	spend(characters) {
		this.budget -= characters;
		if (this.budget < 0) throw require_core.pastLimit("aliasedCharacters", "Nest fewer aliases in each other.", this.line);
	}
	lineOf(node) {
		return this.lines.linePos(node?.range?.[0] ?? 0).line;
	}
	moveTo(node) {
		const line = this.lineOf(node);
		if (line > this.line) this.parts.push("\n".repeat(line - this.line));
		this.line = Math.max(line, this.line);
	}
};
function viaLibrary(text, context) {
	if (text.length > require_core.LIMITS.complexYaml.most) throw require_core.pastLimit("complexYaml", "Split it, or write it as JSON.", context.firstLine);
	const lineCounter = new import_dist.LineCounter();
	const documents = (0, import_dist.parseAllDocuments)(text, {
		lineCounter,
		intAsBigInt: true,
		uniqueKeys: false,
		prettyErrors: false,
		logLevel: "error"
	});
	const [error] = documents.flatMap(({ errors }) => errors);
	if (error) {
		const { line } = lineCounter.linePos(error.pos[0]);
		const written = text.slice(lineCounter.lineStarts[line - 1], lineCounter.lineStarts[line + 1]);
		const habit = HABITS.find(([pattern]) => pattern.test(written))?.[1];
		const said = error.message.replace(/\.?(\n.*)?$/s, "").replace(/(?<=: ).*/, require_core.quoted);
		const cause = habit ?? `${said}. Fix that line`;
		throw new require_core.BadFileError(`It is not valid YAML: ${cause}.`, line);
	}
	const contents = documents.flatMap(({ contents }) => (0, import_dist.isScalar)(contents) && contents.value === null ? [] : contents ?? []);
	const writer = new JsonWriter(lineCounter, context);
	for (const [index, each] of contents.entries()) {
		if (index > 0) writer.parts.push(",");
		writer.document(each);
	}
	const json = writer.parts.join("");
	return contents.length === 1 ? json : `[${json}]`;
}
function yamlAsJson(yaml) {
	const text = yaml.replace(/\r\n?/g, "\n");
	let bare = new BareBooleans();
	try {
		return {
			json: new BlockConverter(text.endsWith("\n") ? text : `${text}\n`, bare, viaLibrary).convert(),
			bare
		};
	} catch (error) {
		if (!(error instanceof NotPlain)) throw error;
		if (text.length > require_core.LIMITS.complexYaml.most) throw require_core.pastLimit("complexYaml", "Mend this line if it is at fault. Else split the file, or write it as JSON.", error.line);
		bare = new BareBooleans();
		return {
			json: [Buffer.from(viaLibrary(text, { bare }))],
			bare
		};
	}
}
exports.yamlAsJson = yamlAsJson;
