"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_cells = require("./cells.js");
const require_kernel = require("./kernel.js");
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
	allRows;
	singles = new Map();
	pairs = [];
	members = new Map();
	spareIds;
	batch;
	rowsBefore = 0;
	constructor(kernel, fields, allRows = 0) {
		this.kernel = kernel;
		this.fields = fields;
		this.allRows = allRows;
		const { exports } = kernel;
		const watch = (...columns) => ({
			columns,
			address: exports.newKeySet(allRows),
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
		if (this.rowsBefore < PAIR_TRIAL_ROWS && this.rowsBefore + rows >= PAIR_TRIAL_ROWS) this.endTrial();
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
			else if (read("size") + read("pages") === 0 && read("runCount") > 0 && COUNTER_RUN * read("runCount") <= rows) key.isCounter = true;
			return [key];
		});
	}
	get all() {
		return [...this.singles.values(), ...this.pairs];
	}
	endTrial() {
		const repeats = (column) => this.singles.get(column)?.first !== void 0;
		const mayFormGrid = ([left, right]) => !this.allRows || require_core.PAIR.filled * this.distinct(left) * this.distinct(right) <= 2 * this.allRows;
		this.pairs = this.pairs.filter(({ columns }) => columns.every(repeats) && mayFormGrid(columns));
		if (![...this.members.keys()].every(repeats)) for (const pair of this.pairs) pair.isFollowed &&= !pair.first;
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
// build/kernels/profile.js
var profile_default = Buffer.from("AGFzbQEAAAABTQ1gAX8Bf2ABfwBgAn9/AGACf38Bf2ADf35/AX9gAn9+AGAAAGADf39/AGAAAX9gBH9/f38AYAR/f39/AX9gBH98fHwAYAZ/f39/f38AAxUUBAEFBgcCAAAICQEKAwIACwABDAMFBAEAoAEGMwp/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEACwe1ARAFcmVzZXQABQhhbGxvY2F0ZQAOCW5ld0tleVNldAAHCW5ld0xhYmVscwAGCW5ld0NvdW50cwAICWFkZENvdW50cwAPBWNvdW50AA0LY291bnRMYWJlbHMADAhpZGVudGlmeQAKDWlkZW50aWZ5UGFpcnMACQtmaW5kUmVwZWF0cwALBnNrZXRjaAAECHRhZ3NVc2VkABMJdXNlVmVjdG9yABIGemVyb2VkABAGbWVtb3J5AgAIAQMMAQEKpDAUlgICAX8BfiAAKAIkQQNsIAAoAgxBAnRNBEAgABARCyABQpX4qfqXt96bnn9+IgEgAUIgiIVCk/vnsobXv/RWfiIBIAFCHYiFQn6DQgKEIQQgAgR/QQEFIAAoAgggBHmnTQtFBEBBAA8LIAAoAiAgACgCJCAEQgKIp3EiA0EDdGopAwAhAQNAIAFCAFIgASAEhUIBVnEEQCAAKAIgIAAoAiQgA0EBanEiA0EDdGopAwAhAQwBCwsgAiAAKAIgIANBA3RqIgMpAwAiAUIAUiACGyECIAAgACgCDCABUGo2AgwgAyAEIAJBAEethDcDACACRQRAQQAPCyAAIAAoAgRBAWo2AgQgACAAKAIAIAFCAYNQajYCAEEBC84CAgh/An4gACgCACICBH8gACgCBEEBakEEdAVBAAshBSAAQR8gACgCBEEBdEEBaiIBIAFBH0kbNgIEIAAoAgRBAWpBBHQiBiEBIAZB/P///wNLBEAACyMJQQRqIgcgAUETakFwcUEEayIEaiIIPwAiA0EQdEEPakFwcSIBSwRAIAMgCCABa0H//wNqQYCAfHFBEHYiASABIANIG0AAQQBIBEAgAUAAQQBIBEAACwsLIwkgCCQJIAQ2AgAgB0EAIAb8CwAgACAHNgIAIwcgBUEBdGskByACIQEDQCABIAIgBWpJBEAgASkDACIJQgBSBEAgACgCACAAKAIEIAmncSIEQQR0aiEDA0AgAykDACIKIAlSIApCAFJxBEAgACgCACAAKAIEIARBAWpxIgRBBHRqIQMMAQsLIAMgAf0AAAD9CwAACyABQRBqIQEMAQsLC+MBAQV/IAAoAhgiAiAAKAIQRgRAIABBECACQQF0IgIgAkEQSRs2AhggACgCGEEEdCICQfz///8DSwRAAAsjCUEEaiIDIAJBE2pBcHFBBGsiAmoiBD8AIgVBEHRBD2pBcHEiBksEQCAFIAQgBmtB//8DakGAgHxxQRB2IgYgBSAGShtAAEEASARAIAZAAEEASARAAAsLCyMJIAQkCSACNgIAIAMgACgCHCAAKAIQQQR0/AoAACAAIAM2AhwLIAAoAhwgACAAKAIQIgBBAWo2AhAgAEEEdGoiACABNwMAIAAgATcDCAsMAEHMCCQIQcwIJAkLfAIBfgJ/IAEgAkEDdGohAgNAIAEgAkkEQCAAIAEpAwBCAXxClfip+pe33puef34iAyADQiCIhUKT++eyhte/9FZ+IgMgA0IdiIUiA0I2iKdqIgQtAAAhBSAEIAUgA0IKhnmnQQFqIgQgBCAFSBs6AAAgAUEIaiEBDAELCwsOACMIJAkgACQGIAEkBwuCAQEEfyMJQQRqIgFBHGoiAj8AIgNBEHRBD2pBcHEiBEsEQCADIAIgBGtB//8DakGAgHxxQRB2IgQgAyAEShtAAEEASARAIARAAEEASARAAAsLCyMJIAIkCUEcNgIAIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwAAIAEgADYCDCABEAEgAQtvAQR/IwlBBGoiAUE8aiICPwAiA0EQdEEPakFwcSIESwRAIAMgAiAEa0H//wNqQYCAfHFBEHYiBCADIARKG0AAQQBIBEAgBEAAQQBIBEAACwsLIwkgAiQJQTw2AgAgAUEAQTD8CwAgASAANgIoIAELhAEBBH8jCUEEaiIAQSxqIgE/ACICQRB0QQ9qQXBxIgNLBEAgAiABIANrQf//A2pBgIB8cUEQdiIDIAIgA0obQABBAEgEQCADQABBAEgEQAALCwsjCSABJAlBLDYCACAAQQBBIPwLACAARAAAAAAAAPB/OQMQIABEAAAAAAAA8P85AxggAAuXAQIBfgF/IANBA3QhAwNAIAMgBUsEQCACIAVqIAEgBWopAwAgACAFaikDAEIBfEKV+Kn6l7fem55/fiIEIARCIIiFQpP757KG17/0Vn4iBCAEQh2IhYVClfip+pe33puef34iBCAEQiCIhUKT++eyhte/9FZ+IgQgBEIdiIVCgICAgICAgICAf4Q3AwAgBUEIaiEFDAELCwuFCQMHfwF+AXwjACEFA0AgBCAFSQRAIAAgBEEDdCIBagJAIAQjAWotAAAiAkEBRgRAIwIgAWorAwAiCfwGIQggCUQAgOA3ecNBQ2MgCUQAAAAAAAAAAGZxIAkgCZ1hcQ0BBSACQQZPBEAjBCAEQQN0aiIBKAIAIQMgASgCBCADayICQQBKBH4jBSADaiEDAn4gAkEQTCIBBEAgA/0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIAJOIQELIAEEfyACQQFGBH9BAQUgAy0AAEEwRwsFIAELRQRAAn4gAkEBaqxCz9bTvtLHq9lCfiIIIAJFDQAaA0AgAkEISgRAIAggAykDAIVClfip+pe33puef34iCCAIQiCIhUKT++eyhte/9FZ+IgggCEIdiIUhCCACQQhrIQIgA0EIaiEDDAELCyAIIAMpAwBCCCACrH1CA4aGhUKV+Kn6l7fem55/fiIIIAhCIIiFQpP757KG17/0Vn4iCCAIQh2IhQtCgICAgICAgICAf4QMAQsgAkEITARAIAMpAwBCCCACrH1CA4aGQo+evPjw4cOHD4NCgRR+QgiIQv+B/Ifwn8D/AINCgYCQA35CEIhC//+DgPD/P4NCgYCAgIDiCX5CIIgMAQsgAykDAEIIIAJBCGusfUIDhoZCj568+PDhw4cPg0KBFH5CCIhC/4H8h/CfwP8Ag0KBgJADfkIQiEL//4OA8P8/g0KBgICAgOIJfkIgiEKAwtcvfiACIANqQQhrKQMAQo+evPjw4cOHD4NCgRR+QgiIQv+B/Ifwn8D/AINCgYCQA35CEIhC//+DgPD/P4NCgYCAgIDiCX5CIIh8CwVCgICAgICAgIDAAAshCAwCCwsgAgR+An5CiZLznf/M+YTqACMBIARqLQAAIgFFDQAaIAFBBk8EQCMEIARBA3RqIgIoAgAiByMFaiEDAn4gAigCBCAHayICQQFqrELP1tO+0ser2UJ+IgggAkUNABoDQCACQQhKBEAgCCADKQMAhUKV+Kn6l7fem55/fiIIIAhCIIiFQpP757KG17/0Vn4iCCAIQh2IhSEIIAJBCGshAiADQQhqIQMMAQsLIAggAykDAEIIIAKsfUIDhoaFQpX4qfqXt96bnn9+IgggCEIgiIVCk/vnsobXv/RWfiIIIAhCHYiFCyABQQdJrXwMAQtCipLznf/M+YTqACMCIARBA3RqKwMARAAAAAAAAAAAoCIJIAliDQAaIAm9IgggCEIgiIVC0YWa7/rPlIfRAHxClfip+pe33puef34iCCAIQiCIhUKT++eyhte/9FZ+IgggCEIdiIUiCCABQQFGDQAaIAGtIAgjAwR/IAFBA0YiAiABQQRGIAIbBUEACwR+IwMgBEECdGo1AgAFQgALQgiGfHxClfip+pe33puef34iCCAIQiCIhUKT++eyhte/9FZ+IgggCEIdiIULQoCAgICAgICAgH+EBUKAgICAgICAgMAACyEICyAINwMAIARBAWohBAwBCwsL3QkCAn4Jf0F/IQ0gACgCEAR/IAAoAhQFQQELRQRAIAAoAhwgACgCEEEEdGpBCGspAwAhBQNAIAIgDkoEQCABIA5BA3RqKQMAIgRCgICAgICAgIDAAFogBCAFWHIEf0EBBSAAKAIQQYCABEYLRQRAIAQgBUIBfFIEQCAAIAQQAgsgACgCHCAAKAIQQQR0akEIayAEIgU3AwAgDkEBaiEODAILCwsLA0AgAiAOSgRAAkAgDkE/cUUEQCAAKAIkQYCAAk8EQEHAACACIA5rIgYgBkHAAEobIQhBACEJIAEgDkEDdGoiBiEHA0AgByAGIAhBA3RqSQRAIAkgACgCICAAKAIkIAcpAwBClfip+pe33puef34iBEIgiCAEhUKT++eyhte/9FZ+IgRCHYggBIVCAoincUEDdGooAgByIQkgB0EIaiEHDAELCyAAIAk2AiwLCyABIA5BA3RqKQMAIgRCgICAgICAgIDAAFEEf0EABQJ/IARCgICAgICAgIDAAFoEQCAAIARBABAADAELIAAoAhwgACgCECIGQQR0akEIayEHIAZFIgZFBEAgBCAHKQMAViEGCyAEQoCAgBBUBH9BACAGIAAoAhQbBH8gACgCEEGAgARGBUEBCwVBAAsEQCAAKAIURQRAIwlBBGoiCUGMgAJqIgg/ACIHQRB0QQ9qQXBxIgZLBEAgByAIIAZrQf//A2pBgIB8cUEQdiIGIAYgB0gbQABBAEgEQCAGQABBAEgEQAALCwsjCSAIJAlBjIACNgIAIAlBAEGAgAL8CwAgACAJNgIUIAAoAhwhBwNAIAcgACgCHCAAKAIQQQR0akkEQCAHKQMAIQUDQCAFQoCAgBBUIAUgBykDCFhxBEAgACgCFCAFpyIMQQx2QQJ0aiILKAIARQRAIwlBBGoiCkGMBGoiCT8AIghBEHRBD2pBcHEiBksEQCAIIAkgBmtB//8DakGAgHxxQRB2IgYgBiAISBtAAEEASARAIAZAAEEASARAAAsLCyMJIAkkCUGMBDYCACAKQQBBgAT8CwAgCyAKNgIACyALKAIAIAxB/x9xQQN2aiIGIAYtAABBASAMQQdxdHI6AAAgBUIBfCEFDAELCyAHQRBqIQcMAQsLCyAAKAIUIASnIgtBDHZBAnRqIgooAgBFBEAjCUEEaiIJQYwEaiIIPwAiB0EQdEEPakFwcSIGSwRAIAcgCCAGa0H//wNqQYCAfHFBEHYiBiAGIAdIG0AAQQBIBEAgBkAAQQBIBEAACwsLIwkgCCQJQYwENgIAIAlBAEGABPwLACAKIAk2AgALIAooAgAgC0H/H3FBA3ZqIgYtAAAhByAGIAdBASALQQdxIgZ0cjoAACAHIAZ2QQFxBH8gACAEQQEQAAVBAAsMAQsgBkUEQEEAIQkgACgCEEEBayEHA0AgByAJSwRAIAAoAhwgByAJakEBdiIGQQR0aikDCCAEVARAIAZBAWohCQUgBiEHCwwBCwsgACAEIAAoAhwgCUEEdGopAwAgBFgQAAwBCyAAKAIQQYCABEYEQCAAIARBABAADAELIAAoAhAEfyAEIAcpAwBCAXxRBUEACwRAIAcgBDcDAAUgACAEEAILQQALCwRAIA4gDSANQQBIGyENIAMgACgCBE0NAQsgDkEBaiEODAILCwsgDQv7BQINfwJ+IwUhCCMBIQcjBCEGIwAhBQNAIAUgCUsEQCAHIAlqLQAAIQIgAQR/IAEgCUECdGooAgAFQQELIgsEQCACQQBHIAJBB0dxBEBBAA8LIAYgCUEDdGopAwBCACACQQdGrX2DIg+nIgMgCGoiBCECIAAoAgAgACgCBAJ+IA9CIIinIANrIgoiA0EYSgRAAn4gA0EBaqxCz9bTvtLHq9lCfiIPIANFDQAaA0AgA0EISgRAIA8gAikDAIVClfip+pe33puef34iD0IgiCAPhUKT++eyhte/9FZ+Ig9CHYggD4UhDyADQQhrIQMgAkEIaiECDAELCyAPIAIpAwBCCCADrH1CA4aGhUKV+Kn6l7fem55/fiIPQiCIIA+FQpP757KG17/0Vn4iD0IdiCAPhQsMAQsgA6wgAikDAEGgCCADayIDKQMAg0KV+Kn6l7fem55/fkIgiSACKQMIIAMpAwiDQpP757KG17/0Vn5CFYl8IAIpAxAgAykDEINCz9bTvtLHq9lCfkIriXx8QoeVr6+Ytt6bnn9+QhSJC0KAgICAEIQiD6dxIgNBBHRqIQIDQCAPIAIpAwAiEFIgEEIAUnEEQCAAKAIAIAAoAgQgA0EBanEiA0EEdGohAgwBCwsgAiALIAIoAghqNgIIIAIpAwBCAFIEf0EBBSAAIAAoAgggCkEASmoiAzYCCCAAKAIMIANJIApByAFKciMHQQBIcgR/QQAFIwcgCkEgamskByACIA83AwAgCkEBaiIDQfz///8DSwRAAAsjCUEEaiILIANBE2pBcHFBBGsiDGoiAz8AIg1BEHRBD2pBcHEiDksEQCANIAMgDmtB//8DakGAgHxxQRB2Ig4gDSAOShtAAEEASARAIA5AAEEASARAAAsLCyMJIAMkCSAMNgIAIAIgCzYCDCACKAIMIAo6AAAgAigCDEEBaiAEIAr8CgAAIAAoAgQgACgCCEEBdEkEQCAAEAELQQELC0UEQEEADwsLIAlBAWohCQwBCwtBAQu9AgIDfAp/IwEhCSMCIQsjBCEIIAArAxAhAiAAKwMYIQQjACEHA0AgByANSwRAIAkgDWotAAAhBiABBH8gASANQQJ0aigCAAVBAQsiDgRAIAZBB08EQCAMIAggDUEDdGoiBSgCACAFKAIERiIFIA5saiEMIAogBUUgDmxqIQoFIAZBA0YgBkEBRnIgBkEGRnIEQCACIAsgDUEDdGorAwAiA2QgA0QAAAAAAADw/2RxBEAgAyECCyADIAQgA0QAAAAAAADwf2MgAyAEZHEbIQQFIAwgDiAGRSIFBH8gBQUgBkEFRgR/IAsgDUEDdGorAwBEAAAAAAAAAABhBUEACwtBAEdsaiEMCwsLIA1BAWohDQwBCwsgACAAKwMAIAy3oDkDACAAIAArAwggCregOQMIIAAgAjkDECAAIAQ5AxgLdwEEfyAAQfz///8DSwRAAAsjCUEEaiIBIABBE2pBcHFBBGsiAGoiAj8AIgNBEHRBD2pBcHEiBEsEQCADIAIgBGtB//8DakGAgHxxQRB2IgQgAyAEShtAAEEASARAIARAAEEASARAAAsLCyMJIAIkCSAANgIAIAELMwAgACAAKwMAIAGgOQMAIAIgACsDEGMEQCAAIAI5AxALIAMgACsDGGQEQCAAIAM5AxgLC4ABAQV/IABB/P///wNLBEAACyMJQQRqIgEgAEETakFwcUEEayIDaiICPwAiBEEQdEEPakFwcSIFSwRAIAQgAiAFa0H//wNqQYCAfHFBEHYiBSAEIAVKG0AAQQBIBEAgBUAAQQBIBEAACwsLIwkgAiQJIAM2AgAgAUEAIAD8CwAgAQuHBQIJfwJ+QYACIAAoAiAiBAR/IAAoAiRBAWoFQQALIgVBAXQiASABQYACSRshAiAFQYCAAk8EfyAAKAIEBUEBCyEBA0AgAQR/QQAFIAAoAiggAkECdkEDbEsLIwYgAkEFdEpxBEAgAkEBdCECDAELCyMGIAJBA3RIQQAgBBsEQCAAIAAoAghBAWo2AggDQCAAKAIgIANBA3RqKQMAQgBSBEAgA0EBaiEDDAELC0EBIQIDQCAAKAIkIgEgAk8EQCAAKAIgIAEgAiADanFBA3RqIgEpAwAiC0IAUgRAIAFCADcDACAAKAIIIAt5p00EQCAAKAIgIAAoAiQgC0ICiKdxIgFBA3RqKQMAIQoDQCAKQgBSIAogC4VCAVZxBEAgACgCICAAKAIkIAFBAWpxIgFBA3RqKQMAIQoMAQsLIAAoAiAgAUEDdGogCzcDAAUgACAAKAIMQQFrNgIMCwsgAkEBaiECDAELCw8LIwYgAkEDdCIDayQGIANB/P///wNLBEAACyMJQQRqIgYgA0ETakFwcUEEayIBaiIHPwAiCEEQdEEPakFwcSIJSwRAIAggByAJa0H//wNqQYCAfHFBEHYiCSAIIAlKG0AAQQBIBEAgCUAAQQBIBEAACwsLIwkgByQJIAE2AgAgBkEAIAP8CwAgACAGNgIgIAAgAkEBazYCJEEAIQIDQCACIAVJBEAgBCACQQN0aikDACILQgBSBEAgACgCICAAKAIkIAtCAoincSIBQQN0aikDACEKA0AgCkIAUiAKIAuFQgFWcQRAIAAoAiAgACgCJCABQQFqcSIBQQN0aikDACEKDAELCyAAKAIgIAFBA3RqIAs3AwALIAJBAWohAgwBCwsLGgAgACQAIAEkASACJAIgAyQDIAQkBCAFJAULtAECAX8DeyAAIAFq/QwAAAAAAAAAAAAAAAAAAAAA/QsAAP0M/////////////////////yEDIAAhAgNAIAIgACABakkEQCADIAL9AAQAIgX9DAEBAQEBAQEBAQEBAQEBAQH9cf13IQMgBCAF/XkhBCACQRBqIQIMAQsLIAT9DAYGBgYGBgYGBgYGBgYGBgb9LP1TQQBHQQF0IAP9DAYGBgYGBgYGBgYGBgYGBgb9Jv1TQQBHcgsLJwEAQYAICyD//////////////////////////////////////////w==", "base64");
// src/formats/profile/kernel.ts
const KEY_FIELDS = [
	"repeats",
	"extraRows",
	"thinning",
	"size",
	"runCount",
	"pages"
];
const LABEL_SLOT_BYTES = 16;
let compiled;
let idle;
var ProfileKernel = class extends require_kernel.VectorKernel {
	weights = this.area();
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
			if (count > 0 && memory[text]) yield [memory.toString("utf8", text + 1, text + 1 + memory[text]), count];
		}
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
	picks(before, count, after) {
		const picks = [];
		for (; this.next < before + count; this.next += this.next + 1 < RANDOM_ROWS ? 1 : this.skip()) {
			const slot = this.next < RANDOM_ROWS ? this.next : Math.floor(this.random() * RANDOM_ROWS);
			picks.push({
				row: this.next - before,
				slot
			});
		}
		for (let row = Math.max(0, count + after - LAST_ROWS); row < count; row++) picks.push({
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
	allRows;
	known;
	rows = 0;
	constructor(columns, { watchesKeys = true, rows = 0, keyBytes = require_core.PROFILE_LIMITS.keyBytes } = {}) {
		this.columns = columns;
		this.known = columns.map(({ known }) => known);
		this.allRows = rows;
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
	add(batch, mayBeLast = true) {
		const { keys } = this;
		const after = mayBeLast ? Math.max(0, this.allRows - this.rows - batch.rows) : Number.POSITIVE_INFINITY;
		const picks = this.sampler.picks(this.rows, batch.rows, after).sort((a, b) => a.row - b.row);
		const pickedRows = Uint32Array.from(picks, ({ row }) => row);
		keys.start(batch, this.rows);
		for (const [index, column] of this.counted.entries()) {
			const isKey = keys.wants(index);
			const coded = isKey || this.known[index] ? void 0 : batch.coded?.(index);
			if (coded) this.addCodes(column, coded);
			const counts = batch.counts?.(index);
			if (counts) this.kernel.exports.addCounts(column.counts, counts.nulls, counts.min, counts.max);
			if (coded || counts && !isKey && column.labels === void 0 || this.known[index] && !isKey) {
				if (column.sample && picks.length > 0) addSample(column.sample, batch.column(index, pickedRows), picks);
				continue;
			}
			const vector = batch.column(index);
			this.count(column, vector, void 0, counts !== void 0 || this.known[index] !== void 0);
			column.cells += vector.length;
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
		for (const column of this.counted) this.leaveDictionary(column);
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
	count(column, vector, weights, isCounted = false) {
		const { kernel } = this;
		kernel.load(vector);
		const at = weights ? kernel.weights.load(weights) : 0;
		if (!isCounted) kernel.exports.count(column.counts, at);
		if (column.labels !== void 0 && !kernel.exports.countLabels(column.labels, at)) column.labels = void 0;
	}
	addCodes(column, { dictionary, codes, length }) {
		if (column.coded?.dictionary !== dictionary) this.leaveDictionary(column);
		column.coded ??= {
			dictionary,
			weights: new Int32Array(dictionary.length)
		};
		countEach(codes, column.coded.weights);
		column.cells += length;
	}
	leaveDictionary(column) {
		if (column.coded) this.count(column, column.coded.dictionary, column.coded.weights);
		column.coded = void 0;
	}
};
function countEach(codes, counts) {
	for (let cell = 0; cell < codes.length; cell++) counts[codes[cell]]++;
}
const commonestFirst = ([a, aRows], [b, bRows]) => bRows - aRows || (a < b ? -1 : 1);
function addSample(sample, picked, picks) {
	for (let cell = 0; cell < picks.length; cell++) sample[picks[cell].slot] = numberIn(picked, cell);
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
