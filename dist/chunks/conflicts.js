"use strict";
const require_core = require("./core.js");
let node_buffer = require("node:buffer");
// src/formats/text/decode.ts
const NOTHING = Buffer.alloc(0);
const SET_ENCODING = "Set \"encoding\" (--encoding) to the one it was saved in, or save it as UTF-8.";
const INVALID_UTF8 = "utf-8-invalid";
const SAMPLE_BYTES = 32768;
const OPENINGS = [
	[/^\xef\xbb\xbf/, "utf-8-bom"],
	[/^\xff\xfe\0\0/, "utf-32le"],
	[/^\0\0\xfe\xff/, "utf-32be"],
	[/^(\xff\xfe|.\0.\0)/s, "utf-16le"],
	[/^(\xfe\xff|\0.\0.)/s, "utf-16be"]
];
var Utf8Decoder = class {
	options;
	encoding = "ascii";
	pinned;
	hasStarted = false;
	held = NOTHING;
	decode;
	constructor(options = {}) {
		this.options = options;
		this.pinned = options.encoding ? encodingNamed(options.encoding) : void 0;
	}
	async push(chunk, isLast = false) {
		let bytes = this.held.length > 0 ? Buffer.concat([this.held, chunk]) : require_core.asBuffer(chunk);
		this.held = NOTHING;
		if (!this.hasStarted) {
			if (!isLast && bytes.length < 4) return this.holdFrom(bytes, 0);
			bytes = this.start(bytes);
		}
		if (this.encoding === "ascii") {
			if ((0, node_buffer.isAscii)(bytes)) return bytes;
			const at = bytes.findIndex((byte) => byte > 127);
			if (!isLast && bytes.length - at < SAMPLE_BYTES) return this.holdFrom(bytes, at);
			const lineEnd = bytes.length - at < SAMPLE_BYTES ? -1 : bytes.lastIndexOf("\n", at + SAMPLE_BYTES - 1);
			this.encoding = this.pinned ?? await this.guess(bytes.subarray(at, lineEnd > at ? lineEnd : at + SAMPLE_BYTES));
		}
		if (!this.encoding.startsWith("utf-8")) {
			this.decode ??= await this.decoder();
			return Buffer.from(this.decode(bytes, isLast));
		}
		const whole = isLast ? bytes : this.holdFrom(bytes, lastCharacterAt(bytes));
		if ((0, node_buffer.isUtf8)(whole)) return whole;
		if (this.pinned) throw new require_core.BadFileError(`It is not valid utf-8. ${SET_ENCODING}`);
		this.encoding = INVALID_UTF8;
		return whole;
	}
	passesThrough(isAscii) {
		return this.held.length === 0 && (this.encoding.startsWith("utf-8") || isAscii && this.encoding === "ascii");
	}
	holdFrom(bytes, at) {
		this.held = Buffer.from(bytes.subarray(at));
		return bytes.subarray(0, at);
	}
	start(bytes) {
		this.hasStarted = true;
		const opening = bytes.toString("latin1", 0, 4);
		const marked = OPENINGS.find(([pattern]) => pattern.test(opening))?.[1];
		if (marked && !marked.startsWith(this.pinned ?? "")) throw new require_core.BadFileError(`Its byte-order mark or first bytes say ${marked}, but the encoding is set to ${this.pinned}. ${SET_ENCODING}`);
		this.encoding = marked ?? (/^(utf-16|iso-2022)/.test(this.pinned ?? "") ? this.pinned : "ascii");
		return marked === "utf-8-bom" ? bytes.subarray(3) : bytes;
	}
	async guess(sample) {
		if ((0, node_buffer.isUtf8)(sample)) return "utf-8";
		const text = sample.toString();
		const count = (pattern) => text.match(pattern)?.length ?? 0;
		if (text[0] !== "�" && 2 * count(/\ufffd(?=\P{ASCII})/gu) <= count(/[^\p{ASCII}\ufffd]/gu)) return "utf-8";
		return (await Promise.resolve().then(() => require("./legacy-encodings.js"))).detectEncoding(sample, this.options.expected);
	}
	async decoder() {
		const { encoding, pinned } = this;
		if (!(pinned ? encoding !== "windows-1252" : encoding.startsWith("utf-16"))) return (await Promise.resolve().then(() => require("./legacy-encodings.js"))).legacyDecoder(encoding);
		const decoder = new TextDecoder(encoding, { fatal: true });
		return (bytes, isLast) => {
			try {
				return decoder.decode(bytes, { stream: !isLast });
			} catch {
				throw new require_core.BadFileError(`It is not valid ${encoding}, or is cut short. ${SET_ENCODING}`);
			}
		};
	}
};
async function* utf8Chunks(chunks, decoder) {
	for await (const chunk of chunks) {
		const bytes = await decoder.push(chunk);
		if (bytes.length > 0) yield bytes;
	}
	const rest = await decoder.push(NOTHING, true);
	if (rest.length > 0) yield rest;
}
function encodingNamed(label) {
	const name = label.trim().toLowerCase();
	if (/^utf[-_]?8(-sig|-bom)?$/.test(name)) return "utf-8";
	if (/^utf[-_]?16$/.test(name)) return "utf-16";
	try {
		return new TextDecoder(name.replace(/^latin-/, "latin").replace(/^utf-?16-?/, "utf-16")).encoding;
	} catch {
		throw new require_core.UsageError(`"${label}" is not a known encoding. Use a name such as utf-8, utf-16le or windows-1252.`);
	}
}
function lastCharacterAt(bytes) {
	const at = bytes.subarray(-3).findLastIndex((byte) => byte >= 192);
	return at < 0 || bytes.at(-1) < 128 ? bytes.length : Math.max(0, bytes.length - 3) + at;
}
// src/formats/text/kernel-settings.ts
const MARKS = 256;
const COMPACT_DATES = 258;
const EMPTY_IS_NULL = 259;
const DATE_ORDERS = 260;
const NULL_MARKERS = 284;
const LAYOUTS = [
	"a/b/2024",
	"a/b/24",
	"a-b-2024",
	"a.b.2024",
	"2024/a/b",
	"2024-a-b",
	"b-Jan-24",
	"b-Jan-2024",
	"b Jan 2024",
	"Jan b, 2024",
	"Wed, b Jan 2024",
	"a.b.24"
];
const USUAL_ORDERS = [
	1,
	2,
	1,
	2,
	1,
	2,
	2,
	2,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	1,
	2,
	2
];
const laidOut = new WeakMap();
const kernelSettings = (classifier) => require_core.obtain(laidOut, classifier, () => layOut(classifier));
function layOut(classifier) {
	const markers = [...classifier.nullValues].filter(Boolean).map((marker) => Buffer.from(marker));
	const bytes = Buffer.alloc(markers.reduce((size, marker) => size + 4 + marker.length, 288));
	bytes.write(classifier.decimal?.repeat(2) ?? ".,", MARKS);
	bytes[COMPACT_DATES] = Number(classifier.hasCompactDates);
	bytes[EMPTY_IS_NULL] = Number(classifier.nullValues.has(""));
	const probe = (layout) => [orderOf(classifier, layout, 0), orderOf(classifier, layout, 1)];
	bytes.set(classifier.pinsDates ? LAYOUTS.flatMap(probe) : USUAL_ORDERS, DATE_ORDERS);
	let at = NULL_MARKERS;
	for (const marker of markers) {
		bytes[marker[0]] = 1;
		at = bytes.writeInt32LE(marker.length, at);
		at += marker.copy(bytes, at);
	}
	return bytes;
}
function orderOf(classifier, layout, reading) {
	return [layout.replace(/\ba\b/, "01").replace("b", "31"), layout.replace(/\ba\b/, "31").replace("b", "01")].map((text) => classifier.read(text, reading)).findIndex(({ values, canonical }) => values.kinds === require_core.Kind.DATE && canonical === "2024-01-31") + 1;
}
// src/formats/text/conflicts.ts
const CONFLICT_MARKER = /^<{7} /;
function conflictError(line) {
	return new require_core.BadFileError("It holds merge-conflict markers. Resolve the conflict, and remove the markers.", line);
}
exports.CONFLICT_MARKER = CONFLICT_MARKER;
exports.INVALID_UTF8 = INVALID_UTF8;
exports.NOTHING = NOTHING;
exports.SET_ENCODING = SET_ENCODING;
exports.Utf8Decoder = Utf8Decoder;
exports.conflictError = conflictError;
exports.kernelSettings = kernelSettings;
exports.utf8Chunks = utf8Chunks;
