"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_cells = require("./cells.js");
const require_kernel = require("./kernel.js");
// build/kernels/profile.js
var profile_default = Buffer.from("AGFzbQEAAAABQQtgAX8Bf2ABfwBgA39+fwF/YAAAYAN/f38AYAJ/fwBgAAF/YAR/f39/AGAEf39/fwF/YAZ/f39/f38AYAJ/fwF/AxMSAgEDBAUAAAYHAQgAAQAAAQkKBQMBAAAGMwp/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEACwepAQ8FcmVzZXQABAhhbGxvY2F0ZQANCW5ld0tleVNldAAGCW5ld0xhYmVscwAFCW5ld0NvdW50cwAHBWNvdW50AAwLY291bnRMYWJlbHMACwhpZGVudGlmeQAJDWlkZW50aWZ5UGFpcnMACAtmaW5kUmVwZWF0cwAKBnNrZXRjaAADCHRhZ3NVc2VkABEJdXNlVmVjdG9yABAGemVyb2VkAA4GbWVtb3J5AgAIAQIKtCgSlgICAX8BfiAAKAIgQQNsIAAoAgxBAnRNBEAgABAPCyABQpX4qfqXt96bnn9+IgEgAUIgiIVCk/vnsobXv/RWfiIBIAFCHYiFQn6DQgKEIQQgAgR/QQEFIAAoAgggBHmnTQtFBEBBAA8LIAAoAhwgACgCICAEQgKIp3EiA0EDdGopAwAhAQNAIAFCAFIgASAEhUIBVnEEQCAAKAIcIAAoAiAgA0EBanEiA0EDdGopAwAhAQwBCwsgAiAAKAIcIANBA3RqIgMpAwAiAUIAUiACGyECIAAgACgCDCABUGo2AgwgAyAEIAJBAEethDcDACACRQRAQQAPCyAAIAAoAgRBAWo2AgQgACAAKAIAIAFCAYNQajYCAEEBC8oCAgh/An4gACgCACICBH8gACgCBEEBakEEdAVBAAshBCAAQR8gACgCBEEBdEEBaiIBIAFBH0kbNgIEIAAoAgRBAWpBBHQiBSEBIAVB/P///wNLBEAACyMJQQRqIgYgAUETakFwcUEEayIDaiIHPwAiCEEQdEEPakFwcSIBSwRAIAggByABa0H//wNqQYCAfHFBEHYiASABIAhIG0AAQQBIBEAgAUAAQQBIBEAACwsLIwkgByQJIAM2AgAgBkEAIAX8CwAgACAGNgIAIwcgBEEBdGskByACIQEDQCABIAIgBGpJBEAgASkDACIJQgBSBEAgACgCBCAJp3EhAwNAIAAoAgAgA0EEdGopAwAiCkIAUiAJIApScQRAIAAoAgQgA0EBanEhAwwBCwsgACgCACADQQR0aiAB/QAAAP0LAAALIAFBEGohAQwBCwsLDABBjAgkCEGMCCQJC3wCAX4CfyABIAJBA3RqIQIDQCABIAJJBEAgACABKQMAQgF8QpX4qfqXt96bnn9+IgMgA0IgiIVCk/vnsobXv/RWfiIDIANCHYiFIgNCNoinaiIELQAAIQUgBCAFIANCCoZ5p0EBaiIEIAQgBUgbOgAAIAFBCGohAQwBCwsLDgAjCCQJIAAkBiABJAcLggEBBH8jCUEEaiIBQRxqIgI/ACIDQRB0QQ9qQXBxIgRLBEAgAyACIARrQf//A2pBgIB8cUEQdiIEIAMgBEobQABBAEgEQCAEQABBAEgEQAALCwsjCSACJAlBHDYCACAB/QwAAAAAAAAAAAAAAAAAAAAA/QsAACABIAA2AgwgARABIAELbwEEfyMJQQRqIgFBLGoiAj8AIgNBEHRBD2pBcHEiBEsEQCADIAIgBGtB//8DakGAgHxxQRB2IgQgAyAEShtAAEEASARAIARAAEEASARAAAsLCyMJIAIkCUEsNgIAIAFBAEEs/AsAIAEgADYCJCABC4QBAQR/IwlBBGoiAEEsaiIBPwAiAkEQdEEPakFwcSIDSwRAIAIgASADa0H//wNqQYCAfHFBEHYiAyACIANKG0AAQQBIBEAgA0AAQQBIBEAACwsLIwkgASQJQSw2AgAgAEEAQSD8CwAgAEQAAAAAAADwfzkDECAARAAAAAAAAPD/OQMYIAALlwECAX4BfyADQQN0IQMDQCADIAVLBEAgAiAFaiABIAVqKQMAIAAgBWopAwBCAXxClfip+pe33puef34iBCAEQiCIhUKT++eyhte/9FZ+IgQgBEIdiIWFQpX4qfqXt96bnn9+IgQgBEIgiIVCk/vnsobXv/RWfiIEIARCHYiFQoCAgICAgICAgH+ENwMAIAVBCGohBQwBCwsLhQkDB38BfgF8IwAhBQNAIAQgBUkEQCAAIARBA3QiAWoCQCAEIwFqLQAAIgJBAUYEQCMCIAFqKwMAIgn8BiEIIAlEAIDgN3nDQUNjIAlEAAAAAAAAAABmcSAJIAmdYXENAQUgAkEGTwRAIwQgBEEDdGoiASgCACEDIAEoAgQgA2siAkEASgR+IwUgA2ohAwJ+IAJBEEwiAQRAIAP9AAQA/QwwMDAwMDAwMDAwMDAwMDAw/XH9DAoKCgoKCgoKCgoKCgoKCgr9Jv1kQX9zaCACTiEBCyABBH8gAkEBRgR/QQEFIAMtAABBMEcLBSABC0UEQAJ+IAJBAWqsQs/W077Sx6vZQn4iCCACRQ0AGgNAIAJBCEoEQCAIIAMpAwCFQpX4qfqXt96bnn9+IgggCEIgiIVCk/vnsobXv/RWfiIIIAhCHYiFIQggAkEIayECIANBCGohAwwBCwsgCCADKQMAQgggAqx9QgOGhoVClfip+pe33puef34iCCAIQiCIhUKT++eyhte/9FZ+IgggCEIdiIULQoCAgICAgICAgH+EDAELIAJBCEwEQCADKQMAQgggAqx9QgOGhkKPnrz48OHDhw+DQoEUfkIIiEL/gfyH8J/A/wCDQoGAkAN+QhCIQv//g4Dw/z+DQoGAgICA4gl+QiCIDAELIAMpAwBCCCACQQhrrH1CA4aGQo+evPjw4cOHD4NCgRR+QgiIQv+B/Ifwn8D/AINCgYCQA35CEIhC//+DgPD/P4NCgYCAgIDiCX5CIIhCgMLXL34gAiADakEIaykDAEKPnrz48OHDhw+DQoEUfkIIiEL/gfyH8J/A/wCDQoGAkAN+QhCIQv//g4Dw/z+DQoGAgICA4gl+QiCIfAsFQoCAgICAgICAwAALIQgMAgsLIAIEfgJ+QomS853/zPmE6gAjASAEai0AACIBRQ0AGiABQQZPBEAjBCAEQQN0aiICKAIAIgcjBWohAwJ+IAIoAgQgB2siAkEBaqxCz9bTvtLHq9lCfiIIIAJFDQAaA0AgAkEISgRAIAggAykDAIVClfip+pe33puef34iCCAIQiCIhUKT++eyhte/9FZ+IgggCEIdiIUhCCACQQhrIQIgA0EIaiEDDAELCyAIIAMpAwBCCCACrH1CA4aGhUKV+Kn6l7fem55/fiIIIAhCIIiFQpP757KG17/0Vn4iCCAIQh2IhQsgAUEHSa18DAELQoqS853/zPmE6gAjAiAEQQN0aisDAEQAAAAAAAAAAKAiCSAJYg0AGiAJvSIIIAhCIIiFQtGFmu/6z5SH0QB8QpX4qfqXt96bnn9+IgggCEIgiIVCk/vnsobXv/RWfiIIIAhCHYiFIgggAUEBRg0AGiABrSAIIwMEfyABQQNGIgIgAUEERiACGwVBAAsEfiMDIARBAnRqNQIABUIAC0IIhnx8QpX4qfqXt96bnn9+IgggCEIgiIVCk/vnsobXv/RWfiIIIAhCHYiFC0KAgICAgICAgIB/hAVCgICAgICAgIDAAAshCAsgCDcDACAEQQFqIQQMAQsLC7cFAgd/AX5BfyEHA0AgAiAISgRAAkAgCEE/cUUEQCAAKAIgQYCAAk8EQEHAACACIAhrIgQgBEHAAEobIQVBACEGIAEgCEEDdGoiCSEEA0AgBCAJIAVBA3RqSQRAIAYgACgCHCAAKAIgIAQpAwBClfip+pe33puef34iC0IgiCALhUKT++eyhte/9FZ+IgtCHYggC4VCAoincUEDdGooAgByIQYgBEEIaiEEDAELCyAAIAY2AigLCyABIAhBA3RqKQMAIgtCgICAgICAgIDAAFEEf0EABQJ/IAtCgICAgICAgIDAAFoEQCAAIAtBABAADAELIAAoAhggACgCECIEQQR0akEIayEFIAQEfyALIAUpAwBYBUEACwRAQQAhBiAAKAIQQQFrIQQDQCAEIAZLBEAgACgCGCAEIAZqQQF2IgVBBHRqKQMIIAtUBEAgBUEBaiEGBSAFIQQLDAELCyAAIAsgACgCGCAGQQR0aikDACALWBAADAELIAAoAhBBgIAERgRAIAAgC0EAEAAMAQsgACgCEAR/IAsgBSkDAEIBfFEFQQALBEAgBSALNwMABSAAKAIUIgQgACgCEEYEQCAAQRAgBEEBdCIEIARBEEkbNgIUIAAoAhRBBHQiBEH8////A0sEQAALIwlBBGoiBSAEQRNqQXBxQQRrIgRqIgY/ACIJQRB0QQ9qQXBxIgpLBEAgCSAGIAprQf//A2pBgIB8cUEQdiIKIAkgCkobQABBAEgEQCAKQABBAEgEQAALCwsjCSAGJAkgBDYCACAFIAAoAhggACgCEEEEdPwKAAAgACAFNgIYCyAAKAIYIAAgACgCECIFQQFqNgIQIAVBBHRqIgQgCzcDACAEIAs3AwgLQQALCwRAIAggByAHQQBIGyEHIAMgACgCBE0NAQsgCEEBaiEIDAILCwsgBwvxBAINfwJ+IwUhDCMBIQsjBCEKIwAhCQNAIAkgDUsEQCALIA1qLQAAIgMEQCAKIA1BA3RqIgEoAgAhAiABKAIEIAJrIQEgA0EHRwR/QQAFIAFBAEoEfyACIAxqIgghAyAAKAIEAn4gAUEBaqxCz9bTvtLHq9lCfiIOIAFFDQAaIAEhAgNAIAJBCEoEQCAOIAMpAwCFQpX4qfqXt96bnn9+Ig5CIIggDoVCk/vnsobXv/RWfiIOQh2IIA6FIQ4gAkEIayECIANBCGohAwwBCwsgDiADKQMAQgggAqx9QgOGhoVClfip+pe33puef34iDkIgiCAOhUKT++eyhte/9FZ+Ig5CHYggDoULQoCAgICAgICAgH+EIg+ncSEDA0AgACgCACADQQR0aikDACIOQgBSIA4gD1JxBEAgACgCBCADQQFqcSEDDAELCyAAKAIAIANBBHRqIgYgBigCCEEBajYCCCAGKQMAQgBSBH9BAQUgACAAKAIIQQFqIgI2AgggACgCDCACSSABQcgBSnIjB0EASHIEf0EABSMHIAFBIGprJAcgBiAPNwMAIAFBAWoiAkH8////A0sEQAALIwlBBGoiBCACQRNqQXBxQQRrIgdqIgU/ACIDQRB0QQ9qQXBxIgJLBEAgAyAFIAJrQf//A2pBgIB8cUEQdiICIAIgA0gbQABBAEgEQCACQABBAEgEQAALCwsjCSAFJAkgBzYCACAGIAQ2AgwgBigCDCABOgAAIAYoAgxBAWogCCAB/AoAACAAKAIEIAAoAghBAXRJBEAgABABC0EBCwsFQQELC0UEQEEADwsLIA1BAWohDQwBCwtBAQuaAgIDfAl/IwEhByMCIQkjBCEGIAArAxAhASAAKwMYIQMjACEFA0AgBSAMSwRAIAcgDGotAAAiC0EHTwRAIAYgDEEDdGoiBCgCACAEKAIERiIEIApqIQogCCAERWohCAUgC0EDRiALQQFGciALQQZGcgRAIAEgCSAMQQN0aisDACICZCACRAAAAAAAAPD/ZHEEQCACIQELIAIgAyACRAAAAAAAAPB/YyACIANkcRshAwUgCiALRSIEBH8gBAUgC0EFRgR/IAkgDEEDdGorAwBEAAAAAAAAAABhBUEACwtBAEdqIQoLCyAMQQFqIQwMAQsLIAAgACsDACAKt6A5AwAgACAAKwMIIAi3oDkDCCAAIAE5AxAgACADOQMYC3cBBH8gAEH8////A0sEQAALIwlBBGoiASAAQRNqQXBxQQRrIgBqIgI/ACIDQRB0QQ9qQXBxIgRLBEAgAyACIARrQf//A2pBgIB8cUEQdiIEIAMgBEobQABBAEgEQCAEQABBAEgEQAALCwsjCSACJAkgADYCACABC4ABAQV/IABB/P///wNLBEAACyMJQQRqIgEgAEETakFwcUEEayIDaiICPwAiBEEQdEEPakFwcSIFSwRAIAQgAiAFa0H//wNqQYCAfHFBEHYiBSAEIAVKG0AAQQBIBEAgBUAAQQBIBEAACwsLIwkgAiQJIAM2AgAgAUEAIAD8CwAgAQuHBQIJfwJ+QYACIAAoAhwiBAR/IAAoAiBBAWoFQQALIgVBAXQiASABQYACSRshAiAFQYCAAk8EfyAAKAIEBUEBCyEBA0AgAQR/QQAFIAAoAiQgAkECdkEDbEsLIwYgAkEFdEpxBEAgAkEBdCECDAELCyMGIAJBA3RIQQAgBBsEQCAAIAAoAghBAWo2AggDQCAAKAIcIANBA3RqKQMAQgBSBEAgA0EBaiEDDAELC0EBIQIDQCAAKAIgIgEgAk8EQCAAKAIcIAEgAiADanFBA3RqIgEpAwAiC0IAUgRAIAFCADcDACAAKAIIIAt5p00EQCAAKAIcIAAoAiAgC0ICiKdxIgFBA3RqKQMAIQoDQCAKQgBSIAogC4VCAVZxBEAgACgCHCAAKAIgIAFBAWpxIgFBA3RqKQMAIQoMAQsLIAAoAhwgAUEDdGogCzcDAAUgACAAKAIMQQFrNgIMCwsgAkEBaiECDAELCw8LIwYgAkEDdCIDayQGIANB/P///wNLBEAACyMJQQRqIgYgA0ETakFwcUEEayIBaiIHPwAiCEEQdEEPakFwcSIJSwRAIAggByAJa0H//wNqQYCAfHFBEHYiCSAIIAlKG0AAQQBIBEAgCUAAQQBIBEAACwsLIwkgByQJIAE2AgAgBkEAIAP8CwAgACAGNgIcIAAgAkEBazYCIEEAIQIDQCACIAVJBEAgBCACQQN0aikDACILQgBSBEAgACgCHCAAKAIgIAtCAoincSIBQQN0aikDACEKA0AgCkIAUiAKIAuFQgFWcQRAIAAoAhwgACgCICABQQFqcSIBQQN0aikDACEKDAELCyAAKAIcIAFBA3RqIAs3AwALIAJBAWohAgwBCwsLGgAgACQAIAEkASACJAIgAyQDIAQkBCAFJAULtAECAX8DeyAAIAFq/QwAAAAAAAAAAAAAAAAAAAAA/QsAAP0M/////////////////////yEDIAAhAgNAIAIgACABakkEQCADIAL9AAQAIgX9DAEBAQEBAQEBAQEBAQEBAQH9cf13IQMgBCAF/XkhBCACQRBqIQIMAQsLIAT9DAYGBgYGBgYGBgYGBgYGBgb9LP1TQQBHQQF0IAP9DAYGBgYGBgYGBgYGBgYGBgb9Jv1TQQBHcgs=", "base64");
// src/formats/profile/kernel.ts
const KEY_FIELDS = [
	"repeats",
	"extraRows",
	"thinning",
	"size",
	"runCount"
];
const LABEL_SLOT_BYTES = 16;
let compiled;
let idle;
var ProfileKernel = class extends require_kernel.VectorKernel {
	constructor(keyBytes) {
		compiled ??= new WebAssembly.Module(profile_default);
		super(idle ?? new WebAssembly.Instance(compiled).exports);
		idle = void 0;
		this.exports.reset(keyBytes, require_core.PROFILE_LIMITS.labelBytes);
	}
	release() {
		idle = this.exports;
	}
	get memory() {
		return Buffer.from(this.exports.memory.buffer);
	}
	keyField(keys, field) {
		return this.memory.readUInt32LE(keys + 4 * KEY_FIELDS.indexOf(field));
	}
	countsAt(counts) {
		const [nulls = 0, texts = 0, min = 0, max = 0] = new Float64Array(this.exports.memory.buffer, counts, 4);
		return {
			nulls,
			texts,
			min,
			max
		};
	}
	*labelsAt(labels) {
		const { memory } = this;
		const slots = memory.readUInt32LE(labels);
		const end = slots + (memory.readUInt32LE(labels + 4) + 1) * LABEL_SLOT_BYTES;
		for (let slot = slots; slot < end; slot += LABEL_SLOT_BYTES) {
			const [count, text] = [memory.readUInt32LE(slot + 8), memory.readUInt32LE(slot + 12)];
			if (count > 0) yield [memory.toString("utf8", text + 1, text + 1 + memory[text]), count];
		}
	}
};
// src/formats/profile/distinct.ts
const SKETCH_BYTES = 1024;
const WEIGHTS = Float64Array.from({ length: 256 }, (_, rank) => 2 ** -rank);
function estimateDistinct(registers) {
	let [sum, empty] = [0, 0];
	for (let at = 0; at < registers.length; at++) {
		const rank = registers[at];
		sum += WEIGHTS[rank];
		if (rank === 0) empty++;
	}
	const estimate = .7205 * SKETCH_BYTES ** 2 / sum;
	return Math.round(estimate <= 2560 && empty > 0 ? SKETCH_BYTES * Math.log(SKETCH_BYTES / empty) : estimate);
}
// src/formats/profile/keys.ts
const LEADING_COLUMNS = 4;
const MOST_NAMED_KEYS = 8;
const PAIR_TRIAL_ROWS = 16384;
const COUNTER_RUN = 5;
const canBeKey = ({ type, isRepeated }) => !isRepeated && /^(U?Int\d|Utf8|Uuid|Date|Timestamp\([mun]?s|Null|Decimal.*, 0\))/.test(type);
function keyCandidates(fields) {
	const able = fields.flatMap((field, index) => canBeKey(field) && !require_core.isStrayIndex(field.name) ? {
		...field,
		index
	} : []);
	const named = able.slice(LEADING_COLUMNS).filter(({ name, type }) => type === "Uuid" || require_core.isNamedAsKey(name));
	return [...able.slice(0, LEADING_COLUMNS), ...named.slice(0, MOST_NAMED_KEYS)].map(({ index }) => index);
}
var KeyWatcher = class {
	kernel;
	fields;
	singles = new Map();
	pairs = [];
	members = new Map();
	spareIds;
	batch;
	rowsBefore = 0;
	constructor(kernel, fields, rows = 0) {
		this.kernel = kernel;
		this.fields = fields;
		const { exports } = kernel;
		const watch = (...columns) => ({
			columns,
			address: exports.newKeySet(rows),
			isFollowed: true
		});
		const candidates = keyCandidates(fields);
		const leading = candidates.slice(0, LEADING_COLUMNS);
		for (const index of candidates) this.singles.set(index, watch(index));
		for (const [place, right] of leading.entries()) {
			this.members.set(right, {
				ids: kernel.area(),
				sketch: exports.zeroed(SKETCH_BYTES)
			});
			for (const left of leading.slice(0, place)) this.pairs.push(watch(left, right));
		}
		this.spareIds = kernel.area();
	}
	start(batch, rowsBefore) {
		[this.batch, this.rowsBefore] = [batch, rowsBefore];
	}
	wants(column) {
		return this.members.has(column) || this.singles.get(column)?.isFollowed === true;
	}
	add(column, vector) {
		if (!this.wants(column)) return;
		const [key, member] = [this.singles.get(column), this.members.get(column)];
		const { exports } = this.kernel;
		const ids = (member?.ids ?? this.spareIds).reserve(8 * vector.length);
		exports.identify(ids);
		if (key?.isFollowed) this.findRepeats(key, ids, (row) => require_cells.cellText(vector, row, this.fields[column]?.type ?? ""));
		if (member) exports.sketch(member.sketch, ids, vector.length);
	}
	addPairs() {
		if (this.members.size === 0) return;
		const { rows } = this.batch;
		for (const pair of this.pairs.filter((key) => key.isFollowed)) {
			const [left = 0, right = 0] = pair.columns.map((column) => this.members.get(column)?.ids.at);
			const ids = this.spareIds.reserve(8 * rows);
			this.kernel.exports.identifyPairs(left, right, ids, rows);
			this.findRepeats(pair, ids);
		}
		if (this.rowsBefore < PAIR_TRIAL_ROWS && this.rowsBefore + rows >= PAIR_TRIAL_ROWS) this.pairs = this.pairs.filter(({ columns }) => columns.every((column) => this.singles.get(column)?.first));
		const needed = this.pairs.flatMap((pair) => pair.isFollowed ? pair.columns : []);
		for (const column of this.members.keys()) if (!needed.includes(column)) this.members.delete(column);
	}
	get isThinned() {
		return this.all.some(({ address }) => this.kernel.keyField(address, "thinning") > 0);
	}
	result(fields, rows) {
		return this.all.flatMap(({ columns, address, isFollowed, first }) => {
			const found = columns.flatMap((column) => fields[column] ?? []).filter(canBeKey);
			if (found.length < columns.length) return [];
			const read = (field) => this.kernel.keyField(address, field);
			const key = {
				columns: found.map(({ name }) => name),
				repeats: read("repeats"),
				extraRows: read("extraRows")
			};
			if (!isFollowed || read("thinning") > 0) key.isLowerBound = true;
			if (first) key.first = first;
			else if (columns.length === 2) key.distinct = [this.distinct(columns[0]), this.distinct(columns[1])];
			else if (read("size") === 0 && read("runCount") > 0 && COUNTER_RUN * read("runCount") <= rows) key.isCounter = true;
			return [key];
		});
	}
	get all() {
		return [...this.singles.values(), ...this.pairs];
	}
	distinct(column = 0) {
		const at = this.members.get(column)?.sketch ?? 0;
		return estimateDistinct(this.kernel.memory.subarray(at, at + SKETCH_BYTES));
	}
	findRepeats(key, ids, textAt) {
		const { batch } = this;
		const row = this.kernel.exports.findRepeats(key.address, ids, batch.rows, require_core.PROFILE_LIMITS.extraRows);
		if (row < 0) return;
		key.isFollowed = this.kernel.keyField(key.address, "extraRows") < require_core.PROFILE_LIMITS.extraRows;
		if (key.first) return;
		const value = textAt?.(row);
		key.first = {
			row: this.rowsBefore + row + 1,
			line: batch.lineOf?.(row),
			value: value ? require_core.shorten(value, 80) : void 0
		};
	}
};
// src/formats/profile/sample.ts
const RANDOM_ROWS = 128;
const LAST_ROWS = 3;
var RowSampler = class {
	held = [];
	seed = 1;
	weight = 1;
	next = 0;
	picks(before, count) {
		const picks = [];
		for (; this.next < before + count; this.next += this.next + 1 < RANDOM_ROWS ? 1 : this.skip()) {
			const slot = this.next < RANDOM_ROWS ? this.next : Math.floor(this.random() * RANDOM_ROWS);
			picks.push({
				row: this.next - before,
				slot
			});
		}
		for (let row = Math.max(0, count - LAST_ROWS); row < count; row++) picks.push({
			row,
			slot: RANDOM_ROWS + (before + row) % LAST_ROWS
		});
		for (const { row, slot } of picks) this.held[slot] = before + row;
		return picks;
	}
	result() {
		const slots = new Map();
		this.held.forEach((row, slot) => void slots.set(row, slot));
		return Array.from(slots, ([row, slot]) => ({
			row,
			slot
		})).sort((a, b) => a.row - b.row);
	}
	skip() {
		this.weight *= this.random() ** (1 / RANDOM_ROWS);
		return 1 + Math.floor(Math.log(this.random()) / Math.log(1 - this.weight));
	}
	random() {
		this.seed = this.seed * 48271 % 0x7fffffff;
		return this.seed / 0x7fffffff;
	}
};
// src/formats/profile/profiler.ts
var Profiler = class {
	columns;
	kernel;
	counted;
	keys;
	sampler = new RowSampler();
	known;
	rows = 0;
	constructor(columns, { watchesKeys = true, rows = 0, keyBytes = require_core.PROFILE_LIMITS.keyBytes } = {}) {
		this.columns = columns;
		this.known = columns.map(({ known }) => known);
		this.kernel = new ProfileKernel(keyBytes);
		this.keys = new KeyWatcher(this.kernel, watchesKeys ? columns : [], rows);
		const { exports } = this.kernel;
		this.counted = columns.map(({ type, isRepeated }) => ({
			counts: exports.newCounts(),
			cells: 0,
			labels: type === "Utf8" || type === "Null" ? exports.newLabels(require_core.PROFILE_LIMITS.labels) : void 0,
			sample: !isRepeated && (require_core.isNumberType(type) || type === "Null") ? [] : void 0
		}));
	}
	add(batch) {
		const { kernel, keys } = this;
		const picks = this.sampler.picks(this.rows, batch.rows);
		keys.start(batch, this.rows);
		for (const [index, column] of this.counted.entries()) {
			if (this.known[index] && !keys.wants(index)) {
				if (column.sample && picks.length > 0) addSample(column.sample, batch, index, picks);
				continue;
			}
			const vector = batch.column(index);
			kernel.load(vector);
			kernel.exports.count(column.counts);
			column.cells += vector.length;
			if (column.labels !== void 0 && !kernel.exports.countLabels(column.labels)) column.labels = void 0;
			keys.add(index, vector);
			if (!column.sample) continue;
			for (const { row, slot } of picks) column.sample[slot] = numberIn(vector, row);
			if (this.columns[index]?.type !== "Null") column.firstText ??= firstText(vector, this.rows);
		}
		keys.addPairs();
		this.rows += batch.rows;
	}
	finish(columns = this.columns) {
		const { kernel, rows } = this;
		const picks = this.sampler.result();
		const profile = {
			rows,
			columns: this.counted.flatMap(({ counts, cells, labels, sample, firstText }, index) => {
				const { name, type, isRepeated } = columns[index] ?? {};
				if (name === void 0 || type === void 0) return [];
				const { nulls, texts, min, max } = kernel.countsAt(counts);
				const column = {
					name,
					type,
					nulls
				};
				if (isRepeated) column.items = cells;
				if (labels !== void 0 && type === "Utf8") column.labels = [...kernel.labelsAt(labels)].sort(commonestFirst);
				if (sample && require_core.isNumberType(type)) column.sample = picks.map(({ slot }) => sample[slot] ?? null);
				if (firstText && require_core.isNumberType(type)) column.texts = {
					rows: texts,
					first: firstText
				};
				if (min <= max && (require_core.isNumberType(type) || /^(Date|Timestamp)/.test(type))) column.range = [min, max];
				return [{
					...column,
					...this.known[index]
				}];
			}),
			keys: this.keys.result(columns, rows),
			sampledRows: picks.map(({ row }) => row)
		};
		if (this.keys.isThinned) profile.coverage = "sampled";
		kernel.release();
		return profile;
	}
};
const commonestFirst = ([a, aRows], [b, bRows]) => bRows - aRows || (a < b ? -1 : 1);
function addSample(sample, batch, index, picks) {
	const sorted = picks.toSorted((a, b) => a.row - b.row);
	const vector = batch.column(index, Uint32Array.from(sorted, ({ row }) => row));
	for (const [cell, { slot }] of sorted.entries()) sample[slot] = numberIn(vector, cell);
}
function numberIn({ tags, numbers }, cell) {
	return (tags[cell] === require_batch.Tag.NUMBER || tags[cell] === require_batch.Tag.LONG_NUMBER) && Number.isFinite(numbers[cell]) ? numbers[cell] : null;
}
function firstText(vector, rowsBefore) {
	const tags = Buffer.from(vector.tags.buffer, vector.tags.byteOffset, vector.length);
	for (let cell = tags.indexOf(require_batch.Tag.TEXT); cell >= 0; cell = tags.indexOf(require_batch.Tag.TEXT, cell + 1)) {
		const value = require_cells.rangeText(vector, cell);
		if (value) return {
			row: rowsBefore + cell + 1,
			value: require_core.shorten(value, 80)
		};
	}
}
exports.Profiler = Profiler;
exports.keyCandidates = keyCandidates;
