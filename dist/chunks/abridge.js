"use strict";
let node_buffer = require("node:buffer");
let node_util = require("node:util");
const require_core = require("./core.js");
const require_text = require("./text.js");
const require_csv = require("./csv.js");
const require_profile = require("./profile3.js");
// src/formats/text/csv/version-window.ts
const WINDOW_BYTES = 1048576;
const END_BYTES = 32768;
const SLACK = 64;
const [AT, LIMIT, COPY, WORDS] = [
	0,
	1,
	2,
	4
];
var VersionWindow = class {
	source;
	size;
	kernel;
	keptBytes = 0;
	passedBytes = 0;
	room;
	base;
	copyAt;
	fields;
	start;
	end;
	bytesRead = 0;
	constructor(source, size, kernel, { free, nth, mostKept }) {
		this.source = source;
		this.size = size;
		this.kernel = kernel;
		this.room = Buffer.allocUnsafeSlow(mostKept + WINDOW_BYTES);
		this.base = free + nth * 2 * 1048640;
		this.copyAt = this.base + WINDOW_BYTES + SLACK;
		kernel.reserve(this.copyAt + WINDOW_BYTES);
		this.fields = kernel.exports.VERSIONS.value / 4 + nth * WORDS;
		[this.start, this.end] = [this.base, this.base];
	}
	get at() {
		return this.kernel.words[this.fields + AT];
	}
	get passed() {
		return this.kernel.bytes.subarray(this.start, this.at);
	}
	get kept() {
		return this.room.subarray(0, this.keptBytes);
	}
	async fill(wanted) {
		const { bytes, words } = this.kernel;
		const size = Math.min(wanted + END_BYTES, WINDOW_BYTES);
		bytes.copyWithin(this.base, this.start, this.end);
		[this.start, this.end] = [this.base, this.base + this.end - this.start];
		this.end += await this.readInto(bytes.subarray(this.end, this.base + size));
		words[this.fields + AT] = this.start;
		words[this.fields + LIMIT] = this.afterLastLine(this.end - END_BYTES);
		words[this.fields + COPY] = this.copyAt;
	}
	skip(size) {
		this.kernel.words[this.fields + AT] = this.afterLastLine(Math.min(this.start + size, this.end));
	}
	keep(isWhole) {
		const { bytes, words } = this.kernel;
		this.add(isWhole ? this.passed : bytes.subarray(this.copyAt, words[this.fields + COPY]));
		this.passedBytes += this.at - this.start;
		this.start = this.at;
	}
	async keepRest() {
		this.add(this.kernel.bytes.subarray(this.start, this.end));
		this.keptBytes += await this.readInto(this.room.subarray(this.keptBytes));
	}
	async readInto(room) {
		const part = await this.source.read(this.bytesRead, Math.min(room.length, this.size - this.bytesRead), room);
		room.set(part);
		this.bytesRead += part.length;
		return part.length;
	}
	add(bytes) {
		this.room.set(bytes, this.keptBytes);
		this.keptBytes += bytes.length;
	}
	afterLastLine(end) {
		return this.start + this.kernel.bytes.subarray(this.start, end).lastIndexOf(10) + 1;
	}
};
// src/formats/text/csv/abridge.ts
const MIB = 1048576;
const MOST_KEPT = {
	always: MIB,
	share: .5,
	bytes: 48 * MIB
};
const HEAD_BYTES = 131072;
const STEP_BYTES = 131072;
const mostKept = (passed, size) => MOST_KEPT.always + Math.ceil(passed * Math.min(MOST_KEPT.share, MOST_KEPT.bytes / size));
var CommonScan = class extends require_csv.BodyScan {
	isTelling = false;
	isIrregular = false;
	value(...cell) {
		this.isTelling = true;
		super.value(...cell);
	}
	ragged() {
		this.isIrregular = true;
		return false;
	}
	conflict() {
		this.isIrregular = true;
	}
};
async function passCommon(windows, larger, input, scan) {
	const { exports } = input.kernel;
	const now = windows[1];
	const fits = (kept, passed) => kept <= mostKept(passed, larger);
	let hasOnlyAscii = true;
	for (let wanted = STEP_BYTES; wanted <= WINDOW_BYTES;) {
		for (const window of windows) await window.fill(wanted);
		if (!exports.noteCommon() || scan.isIrregular) return false;
		const { passed } = now;
		const isPlain = (0, node_buffer.isAscii)(passed);
		if (!isPlain && !(0, node_buffer.isUtf8)(passed)) return false;
		scan.isTelling = hasOnlyAscii && !isPlain;
		hasOnlyAscii &&= isPlain;
		exports.flushTape(now.at);
		for (const window of windows) window.keep(scan.isTelling);
		if (!windows.every(({ keptBytes, passedBytes }) => fits(keptBytes, passedBytes))) return false;
		wanted = passed.length > 0 ? STEP_BYTES : 8 * wanted;
	}
	return windows.every(({ keptBytes, passedBytes, size }) => fits(keptBytes + size - passedBytes, size));
}
const rulesOf = ({ syntax, isPadded, names, namedWidth }, options) => [[
	syntax,
	isPadded,
	names,
	namedWidth
], [
	options.nullValues,
	options.decimal,
	options.dateFormat,
	options.encoding
]];
async function abridge(old, now, options) {
	const sizes = [await old.size(), await now.size()];
	const larger = Math.max(...sizes);
	if (Math.min(...sizes) < larger - MOST_KEPT.bytes) return void 0;
	const { input, start } = await require_csv.openCsv(now, options);
	const room = {
		free: input.end,
		mostKept: mostKept(larger, larger)
	};
	const windows = [old, now].map((source, nth) => new VersionWindow(source, sizes[nth], input.kernel, {
		...room,
		nth
	}));
	try {
		if (!/^(ascii|utf-8(-bom)?)$/.test(input.decoder.encoding) || options.encoding) return void 0;
		const scan = new CommonScan(input, start, require_text.classifierFor(options), new require_csv.Faults(), true);
		const common = new require_profile.ScanProfile(input, start, scan.columnStats, options);
		common.follow((tape) => scan.isTelling || common.add(tape, false));
		for (const window of windows) {
			await window.fill(HEAD_BYTES);
			window.skip(HEAD_BYTES);
			window.keep(true);
		}
		if (!await passCommon(windows, larger, input, scan)) return void 0;
		for (const window of windows) await window.keepRest();
		const rules = rulesOf(start, options);
		const copies = windows.map(({ kept }) => kept);
		if (!copies.every((bytes) => (0, node_buffer.isUtf8)(bytes))) return void 0;
		return copies.map((bytes, nth) => (given) => {
			const fits = (own) => (0, node_util.isDeepStrictEqual)(rulesOf(own, given), rules);
			return readCopy([old, now][nth].name, bytes, given, {
				profile: common,
				fits
			});
		});
	} finally {
		await input.close();
	}
}
async function readCopy(name, bytes, options, common) {
	try {
		const scan = await require_csv.scanFile(require_core.memorySource(name, bytes), {
			...options,
			keepFaults: false
		}, common);
		if (!scan?.profile || !scan.records || scan.layout?.shortRows) return void 0;
		const { profile, records } = scan;
		const { rows, lines } = records.jumps;
		return (lines.at(-1) ?? 0) + records.hashes.length / 2 - 1 - (rows.at(-1) ?? 0) - (lines[0] ?? 0) + 1 === profile.rows ? {
			...scan,
			records: {
				...records,
				abridged: bytes
			}
		} : void 0;
	} catch (error) {
		if (error instanceof require_core.BadFileError) return void 0;
		throw error;
	}
}
exports.abridge = abridge;
