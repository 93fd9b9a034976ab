"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_binary = require("./binary.js");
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
	copy(other, rows) {
		[this.singles, this.pairs] = structuredClone([other.singles, other.pairs]);
		for (const column of this.members.keys()) if (!other.members.has(column)) this.members.delete(column);
		for (const key of this.singles.values()) key.order = {
			...this.orderOf(key),
			rows
		};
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
		if (key?.isFollowed) this.findRepeats(key, ids, (row) => require_batch.cellText(vector, row, this.fields[column]?.type ?? ""));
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
		const estimates = new Map();
		const distinct = (column = 0) => require_core.obtain(estimates, column, () => this.distinct(column));
		return this.all.flatMap((watched) => {
			const { columns, address, isFollowed, first } = watched;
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
			else if (columns.length === 2) key.distinct = [distinct(columns[0]), distinct(columns[1])];
			else if (this.isCounter(watched, rows)) key.isCounter = true;
			return [key];
		});
	}
	orderOf({ address }) {
		return {
			starts: this.kernel.keyField(address, "starts"),
			falls: this.kernel.keyField(address, "falls")
		};
	}
	isCounter(key, rows) {
		const { starts, falls, rows: inOrder } = key.order ?? {
			...this.orderOf(key),
			rows
		};
		return falls === 0 && starts > 0 && COUNTER_RUN * (starts - (rows - inOrder)) <= rows;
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
var profile_default = Buffer.from("AGFzbQEAAAABTQ1gAX8Bf2ABfwBgAn9/AGACf38Bf2ADf35/AX9gAn9+AGAAAGADf39/AGAAAX9gBH9/f38AYAR/f39/AX9gBH98fHwAYAZ/f39/f38AAxUUBAEFBgcCAAAICQEKAwIACwABDAMFBAEAoAEGKQh/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALB7UBEAVyZXNldAAFCGFsbG9jYXRlAA4JbmV3S2V5U2V0AAcJbmV3TGFiZWxzAAYJbmV3Q291bnRzAAgJYWRkQ291bnRzAA8FY291bnQADQtjb3VudExhYmVscwAMCGlkZW50aWZ5AAoNaWRlbnRpZnlQYWlycwAJC2ZpbmRSZXBlYXRzAAsGc2tldGNoAAQIdGFnc1VzZWQAEwl1c2VWZWN0b3IAEgZ6ZXJvZWQAEAZtZW1vcnkCAAgBAwwBAQqhMxSWAgIBfwF+IAAoAjhBA2wgACgCIEECdE0EQCAAEBELIAFClfip+pe33puef34iASABQiCIhUKT++eyhte/9FZ+IgEgAUIdiIVCfoNCAoQhBCACBH9BAQUgACgCCCAEeadNC0UEQEEADwsgACgCNCAAKAI4IARCAoincSIDQQN0aikDACEBA0AgAUIAUiABIASFQgFWcQRAIAAoAjQgACgCOCADQQFqcSIDQQN0aikDACEBDAELCyACIAAoAjQgA0EDdGoiAykDACIBQgBSIAIbIQIgACAAKAIgIAFQajYCICADIAQgAkEAR62ENwMAIAJFBEBBAA8LIAAgACgCBEEBajYCBCAAIAAoAgAgAUIBg1BqNgIAQQEL1gICCH8CfiAAKAIAIgIEfyAAKAIEQQFqQQR0BUEACyEFIABBHyAAKAIEQQF0QQFqIgEgAUEfSRs2AgQgACgCBEEBakEEdCIGIQEgBkH8////A0sEQAALIwdBBGoiByABQRNqQXBxQQRrIgRqIgg/ACIDQRB0QQ9qQXBxIgFLBEAgAyAIIAFrQf//A2pBgIB8cUEQdiIBIAEgA0gbQABBAEgEQCABQABBAEgEQAALCwsjByAIJAcgBDYCACAHQQAgBvwLACAAIAc2AgBBxAhBxAgoAgAgBUEBdGs2AgAgAiEBA0AgASACIAVqSQRAIAEpAwAiCUIAUgRAIAAoAgAgACgCBCAJp3EiBEEEdGohAwNAIAMpAwAiCiAJUiAKQgBScQRAIAAoAgAgACgCBCAEQQFqcSIEQQR0aiEDDAELCyADIAH9AAAA/QsAAAsgAUEQaiEBDAELCwvjAQEFfyAAKAIsIgIgACgCJEYEQCAAQRAgAkEBdCICIAJBEEkbNgIsIAAoAixBBHQiAkH8////A0sEQAALIwdBBGoiAyACQRNqQXBxQQRrIgJqIgQ/ACIFQRB0QQ9qQXBxIgZLBEAgBSAEIAZrQf//A2pBgIB8cUEQdiIGIAUgBkobQABBAEgEQCAGQABBAEgEQAALCwsjByAEJAcgAjYCACADIAAoAjAgACgCJEEEdPwKAAAgACADNgIwCyAAKAIwIAAgACgCJCIAQQFqNgIkIABBBHRqIgAgATcDACAAIAE3AwgLDABBzAgkBkHMCCQHC3wCAX4CfyABIAJBA3RqIQIDQCABIAJJBEAgACABKQMAQgF8QpX4qfqXt96bnn9+IgMgA0IgiIVCk/vnsobXv/RWfiIDIANCHYiFIgNCNoinaiIELQAAIQUgBCAFIANCCoZ5p0EBaiIEIAQgBUgbOgAAIAFBCGohAQwBCwsLFgAjBiQHQcAIIAA2AgBBxAggATYCAAuCAQEEfyMHQQRqIgFBHGoiAj8AIgNBEHRBD2pBcHEiBEsEQCADIAIgBGtB//8DakGAgHxxQRB2IgQgAyAEShtAAEEASARAIARAAEEASARAAAsLCyMHIAIkB0EcNgIAIAH9DAAAAAAAAAAAAAAAAAAAAAD9CwAAIAEgADYCDCABEAEgAQtyAQR/IwdBBGoiAUHMAGoiAj8AIgNBEHRBD2pBcHEiBEsEQCADIAIgBGtB//8DakGAgHxxQRB2IgQgAyAEShtAAEEASARAIARAAEEASARAAAsLCyMHIAIkB0HMADYCACABQQBBxAD8CwAgASAANgI8IAELhAEBBH8jB0EEaiIAQSxqIgE/ACICQRB0QQ9qQXBxIgNLBEAgAiABIANrQf//A2pBgIB8cUEQdiIDIAIgA0obQABBAEgEQCADQABBAEgEQAALCwsjByABJAdBLDYCACAAQQBBIPwLACAARAAAAAAAAPB/OQMQIABEAAAAAAAA8P85AxggAAuXAQIBfgF/IANBA3QhAwNAIAMgBUsEQCACIAVqIAEgBWopAwAgACAFaikDAEIBfEKV+Kn6l7fem55/fiIEIARCIIiFQpP757KG17/0Vn4iBCAEQh2IhYVClfip+pe33puef34iBCAEQiCIhUKT++eyhte/9FZ+IgQgBEIdiIVCgICAgICAgICAf4Q3AwAgBUEIaiEFDAELCwuFCQMHfwF+AXwjACEFA0AgBCAFSQRAIAAgBEEDdCIBagJAIAQjAWotAAAiAkEBRgRAIwIgAWorAwAiCfwGIQggCUQAgOA3ecNBQ2MgCUQAAAAAAAAAAGZxIAkgCZ1hcQ0BBSACQQZPBEAjBCAEQQN0aiIBKAIAIQMgASgCBCADayICQQBKBH4jBSADaiEDAn4gAkEQTCIBBEAgA/0ABAD9DDAwMDAwMDAwMDAwMDAwMDD9cf0MCgoKCgoKCgoKCgoKCgoKCv0m/WRBf3NoIAJOIQELIAEEfyACQQFGBH9BAQUgAy0AAEEwRwsFIAELRQRAAn4gAkEBaqxCz9bTvtLHq9lCfiIIIAJFDQAaA0AgAkEISgRAIAggAykDAIVClfip+pe33puef34iCCAIQiCIhUKT++eyhte/9FZ+IgggCEIdiIUhCCACQQhrIQIgA0EIaiEDDAELCyAIIAMpAwBCCCACrH1CA4aGhUKV+Kn6l7fem55/fiIIIAhCIIiFQpP757KG17/0Vn4iCCAIQh2IhQtCgICAgICAgICAf4QMAQsgAkEITARAIAMpAwBCCCACrH1CA4aGQo+evPjw4cOHD4NCgRR+QgiIQv+B/Ifwn8D/AINCgYCQA35CEIhC//+DgPD/P4NCgYCAgIDiCX5CIIgMAQsgAykDAEIIIAJBCGusfUIDhoZCj568+PDhw4cPg0KBFH5CCIhC/4H8h/CfwP8Ag0KBgJADfkIQiEL//4OA8P8/g0KBgICAgOIJfkIgiEKAwtcvfiACIANqQQhrKQMAQo+evPjw4cOHD4NCgRR+QgiIQv+B/Ifwn8D/AINCgYCQA35CEIhC//+DgPD/P4NCgYCAgIDiCX5CIIh8CwVCgICAgICAgIDAAAshCAwCCwsgAgR+An5CiZLznf/M+YTqACMBIARqLQAAIgFFDQAaIAFBBk8EQCMEIARBA3RqIgIoAgAiByMFaiEDAn4gAigCBCAHayICQQFqrELP1tO+0ser2UJ+IgggAkUNABoDQCACQQhKBEAgCCADKQMAhUKV+Kn6l7fem55/fiIIIAhCIIiFQpP757KG17/0Vn4iCCAIQh2IhSEIIAJBCGshAiADQQhqIQMMAQsLIAggAykDAEIIIAKsfUIDhoaFQpX4qfqXt96bnn9+IgggCEIgiIVCk/vnsobXv/RWfiIIIAhCHYiFCyABQQdJrXwMAQtCipLznf/M+YTqACMCIARBA3RqKwMARAAAAAAAAAAAoCIJIAliDQAaIAm9IgggCEIgiIVC0YWa7/rPlIfRAHxClfip+pe33puef34iCCAIQiCIhUKT++eyhte/9FZ+IgggCEIdiIUiCCABQQFGDQAaIAGtIAgjAwR/IAFBA0YiAiABQQRGIAIbBUEACwR+IwMgBEECdGo1AgAFQgALQgiGfHxClfip+pe33puef34iCCAIQiCIhUKT++eyhte/9FZ+IgggCEIdiIULQoCAgICAgICAgH+EBUKAgICAgICAgMAACyEICyAINwMAIARBAWohBAwBCwsLngwCAn4Lf0F/IQ4gACgCJAR/IAAoAigFQQELRQRAIAAoAjAgACgCJCIGQQR0akEIaykDACEFA0AgAiAPSgRAIAEgD0EDdGopAwAiBEKAgICAgICAgMAAWiAEIAVYcgR/QQEFIAAoAiRBgIAERgtFBEAgBCAFQgF8UgRAIAAgBBACCyAAKAIwIAAoAiRBBHRqQQhrIAQiBTcDACAPQQFqIQ8MAgsLCyAAIAAoAgwgACgCJCAGa2o2AgwgD0EASgRAIAAgBUIBfDcDGAsLA0AgAiAPSgRAAkAgD0E/cUUEQCAAKAI4QYCAAk8EQEHAACACIA9rIgYgBkHAAEobIQhBACEJIAEgD0EDdGoiBiEHA0AgByAGIAhBA3RqSQRAIAkgACgCNCAAKAI4IAcpAwBClfip+pe33puef34iBEIgiCAEhUKT++eyhte/9FZ+IgRCHYggBIVCAoincUEDdGooAgByIQkgB0EIaiEHDAELCyAAIAk2AkALCyABIA9BA3RqKQMAIgVCgICAgICAgIDAAFEEf0EABSAAIAAoAgwiByAFIAApAxhSIgYEfyAGBSAHRQtBAEdqNgIMIAAgACgCECAFQoCAgICAgICAwABaIgYgBSAAKQMYVHJqNgIQIAAgBUIBfDcDGAJ/IAYEQCAAIAVBABAADAELIAAoAjAgACgCJCIGQQR0akEIayEHIAZFIgZFBEAgBSAHKQMAViEGCyAFQoCAgBBUBH9BACAGIAAoAigbBH8gACgCJEGAgARGBUEBCwVBAAsEQCAAKAIoRQRAIwdBBGoiCUGMgAJqIgg/ACIHQRB0QQ9qQXBxIgZLBEAgByAIIAZrQf//A2pBgIB8cUEQdiIGIAYgB0gbQABBAEgEQCAGQABBAEgEQAALCwsjByAIJAdBjIACNgIAIAlBAEGAgAL8CwAgACAJNgIoIAAoAjAhEANAIBAgACgCMCAAKAIkQQR0akkEQEKAgIAQIBApAwhCAXwiBCAEQoCAgBBaG6chDUKAgIAQIBApAwAiBCAEQoCAgBBaG6chBwNAIAcgDUkEQCAHQQdxRSIGBEAgB0EIaiANTSEGCyAGBEAgACgCKCAHQQx2QQJ0aiIMKAIARQRAIwdBBGoiC0GMBGoiCj8AIglBEHRBD2pBcHEiCEsEQCAJIAogCGtB//8DakGAgHxxQRB2IgggCCAJSBtAAEEASARAIAhAAEEASARAAAsLCyMHIAokB0GMBDYCACALQQBBgAT8CwAgDCALNgIACyAMKAIAIAdB/x9xQQN2akH/AToAAAUgACgCKCAHQQx2QQJ0aiIMKAIARQRAIwdBBGoiC0GMBGoiCj8AIglBEHRBD2pBcHEiCEsEQCAJIAogCGtB//8DakGAgHxxQRB2IgggCCAJSBtAAEEASARAIAhAAEEASARAAAsLCyMHIAokB0GMBDYCACALQQBBgAT8CwAgDCALNgIACyAMKAIAIAdB/x9xQQN2aiIIIAgtAABBASAHQQdxdHI6AAALIAdBCEEBIAYbaiEHDAELCyAQQRBqIRAMAQsLCyAAKAIoIAWnIgtBDHZBAnRqIgooAgBFBEAjB0EEaiIJQYwEaiIIPwAiB0EQdEEPakFwcSIGSwRAIAcgCCAGa0H//wNqQYCAfHFBEHYiBiAGIAdIG0AAQQBIBEAgBkAAQQBIBEAACwsLIwcgCCQHQYwENgIAIAlBAEGABPwLACAKIAk2AgALIAooAgAgC0H/H3FBA3ZqIgYtAAAhByAGIAdBASALQQdxIgZ0cjoAACAHIAZ2QQFxBH8gACAFQQEQAAVBAAsMAQsgBkUEQEEAIQkgACgCJEEBayEHA0AgByAJSwRAIAAoAjAgByAJakEBdiIGQQR0aikDCCAFVARAIAZBAWohCQUgBiEHCwwBCwsgACAFIAAoAjAgCUEEdGopAwAgBVgQAAwBCyAAKAIkQYCABEYEQCAAIAVBABAADAELIAAoAiQEfyAFIAcpAwBCAXxRBUEACwRAIAcgBTcDAAUgACAFEAILQQALCwRAIA8gDiAOQQBIGyEOIAMgACgCBE0NAQsgD0EBaiEPDAILCwsgDguMBgINfwJ+IwUhCCMBIQcjBCEGIwAhBQNAIAUgCUsEQCAHIAlqLQAAIQIgAQR/IAEgCUECdGooAgAFQQELIgsEQCACQQBHIAJBB0dxBEBBAA8LIAYgCUEDdGopAwBCACACQQdGrX2DIg+nIgMgCGoiBCECIAAoAgAgACgCBAJ+IA9CIIinIANrIgoiA0EYSgRAAn4gA0EBaqxCz9bTvtLHq9lCfiIPIANFDQAaA0AgA0EISgRAIA8gAikDAIVClfip+pe33puef34iD0IgiCAPhUKT++eyhte/9FZ+Ig9CHYggD4UhDyADQQhrIQMgAkEIaiECDAELCyAPIAIpAwBCCCADrH1CA4aGhUKV+Kn6l7fem55/fiIPQiCIIA+FQpP757KG17/0Vn4iD0IdiCAPhQsMAQsgA6wgAikDAEGgCCADayIDKQMAg0KV+Kn6l7fem55/fkIgiSACKQMIIAMpAwiDQpP757KG17/0Vn5CFYl8IAIpAxAgAykDEINCz9bTvtLHq9lCfkIriXx8QoeVr6+Ytt6bnn9+QhSJC0KAgICAEIQiEKdxIgNBBHRqIQIDQCACKQMAIg8gEFIgD0IAUnEEQCAAKAIAIAAoAgQgA0EBanEiA0EEdGohAgwBCwsgAiALIAIoAghqNgIIIAIpAwBCAFIEf0EBBSAAIAAoAgggCkEASmoiAzYCCCAAKAIMIANJIApByAFKcgR/QQEFQcQIKAIAQQBICwR/QQAFQcQIQcQIKAIAIApBIGprNgIAIAIgEDcDACAKQQFqIgtB/P///wNLBEAACyMHQQRqIgMgC0ETakFwcUEEayILaiIMPwAiDUEQdEEPakFwcSIOSwRAIA0gDCAOa0H//wNqQYCAfHFBEHYiDiANIA5KG0AAQQBIBEAgDkAAQQBIBEAACwsLIwcgDCQHIAs2AgAgAiADNgIMIAIoAgwgCjoAACACKAIMQQFqIAQgCvwKAAAgACgCBCAAKAIIQQF0SQRAIAAQAQtBAQsLRQRAQQAPCwsgCUEBaiEJDAELC0EBC70CAgN8Cn8jASEJIwIhCyMEIQggACsDECECIAArAxghBCMAIQcDQCAHIA1LBEAgCSANai0AACEGIAEEfyABIA1BAnRqKAIABUEBCyIOBEAgBkEHTwRAIAwgCCANQQN0aiIFKAIAIAUoAgRGIgUgDmxqIQwgCiAFRSAObGohCgUgBkEDRiAGQQFGciAGQQZGcgRAIAIgCyANQQN0aisDACIDZCADRAAAAAAAAPD/ZHEEQCADIQILIAMgBCADRAAAAAAAAPB/YyADIARkcRshBAUgDCAOIAZFIgUEfyAFBSAGQQVGBH8gCyANQQN0aisDAEQAAAAAAAAAAGEFQQALC0EAR2xqIQwLCwsgDUEBaiENDAELCyAAIAArAwAgDLegOQMAIAAgACsDCCAKt6A5AwggACACOQMQIAAgBDkDGAt3AQR/IABB/P///wNLBEAACyMHQQRqIgEgAEETakFwcUEEayIAaiICPwAiA0EQdEEPakFwcSIESwRAIAMgAiAEa0H//wNqQYCAfHFBEHYiBCADIARKG0AAQQBIBEAgBEAAQQBIBEAACwsLIwcgAiQHIAA2AgAgAQszACAAIAArAwAgAaA5AwAgAiAAKwMQYwRAIAAgAjkDEAsgAyAAKwMYZARAIAAgAzkDGAsLgAEBBX8gAEH8////A0sEQAALIwdBBGoiASAAQRNqQXBxQQRrIgNqIgI/ACIEQRB0QQ9qQXBxIgVLBEAgBCACIAVrQf//A2pBgIB8cUEQdiIFIAQgBUobQABBAEgEQCAFQABBAEgEQAALCwsjByACJAcgAzYCACABQQAgAPwLACABC58FAgl/An5BgAIgACgCNCIEBH8gACgCOEEBagVBAAsiBUEBdCIBIAFBgAJJGyECIAVBgIACTwR/IAAoAgQFQQELIQEDQCABBH9BAAUgACgCPCACQQJ2QQNsSwsEf0HACCgCACACQQV0SgVBAAsEQCACQQF0IQIMAQsLIAQEf0HACCgCACACQQN0SAVBAAsEQCAAIAAoAghBAWo2AggDQCAAKAI0IANBA3RqKQMAQgBSBEAgA0EBaiEDDAELC0EBIQIDQCAAKAI4IgEgAk8EQCAAKAI0IAEgAiADanFBA3RqIgEpAwAiC0IAUgRAIAFCADcDACAAKAIIIAt5p00EQCAAKAI0IAAoAjggC0ICiKdxIgFBA3RqKQMAIQoDQCAKQgBSIAogC4VCAVZxBEAgACgCNCAAKAI4IAFBAWpxIgFBA3RqKQMAIQoMAQsLIAAoAjQgAUEDdGogCzcDAAUgACAAKAIgQQFrNgIgCwsgAkEBaiECDAELCw8LQcAIQcAIKAIAIAJBA3QiA2s2AgAgA0H8////A0sEQAALIwdBBGoiBiADQRNqQXBxQQRrIgFqIgc/ACIIQRB0QQ9qQXBxIglLBEAgCCAHIAlrQf//A2pBgIB8cUEQdiIJIAggCUobQABBAEgEQCAJQABBAEgEQAALCwsjByAHJAcgATYCACAGQQAgA/wLACAAIAY2AjQgACACQQFrNgI4QQAhAgNAIAIgBUkEQCAEIAJBA3RqKQMAIgtCAFIEQCAAKAI0IAAoAjggC0ICiKdxIgFBA3RqKQMAIQoDQCAKQgBSIAogC4VCAVZxBEAgACgCNCAAKAI4IAFBAWpxIgFBA3RqKQMAIQoMAQsLIAAoAjQgAUEDdGogCzcDAAsgAkEBaiECDAELCwsaACAAJAAgASQBIAIkAiADJAMgBCQEIAUkBQu0AQIBfwN7IAAgAWr9DAAAAAAAAAAAAAAAAAAAAAD9CwAA/Qz/////////////////////IQMgACECA0AgAiAAIAFqSQRAIAMgAv0ABAAiBf0MAQEBAQEBAQEBAQEBAQEBAf1x/XchAyAEIAX9eSEEIAJBEGohAgwBCwsgBP0MBgYGBgYGBgYGBgYGBgYGBv0s/VNBAEdBAXQgA/0MBgYGBgYGBgYGBgYGBgYGBv0m/VNBAEdyCwsnAQBBgAgLIP//////////////////////////////////////////", "base64");
// src/formats/profile/kernel.ts
const KEY_FIELDS = [
	"repeats",
	"extraRows",
	"thinning",
	"starts",
	"falls"
];
const LABEL_SLOT_WORDS = 4;
let idle;
var ProfileKernel = class extends require_batch.VectorKernel {
	weights = this.area();
	view;
	constructor(keyBytes) {
		super(idle ?? require_batch.instantiate(profile_default));
		idle = void 0;
		this.exports.reset(keyBytes, require_core.PROFILE_LIMITS.labelBytes);
	}
	restore(memory) {
		this.exports.allocate(memory.length - this.exports.allocate(0));
		this.memory.set(memory);
	}
	leave() {
		const end = this.exports.allocate(0);
		this.release();
		return Buffer.from(this.memory.subarray(0, end));
	}
	release() {
		idle = this.exports;
	}
	get memory() {
		if (!this.view?.length) this.view = Buffer.from(this.exports.memory.buffer);
		return this.view;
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
	labelsAt(labels) {
		const { memory } = this;
		const words = (memory.readUInt32LE(labels + 4) + 1) * LABEL_SLOT_WORDS;
		const slots = new Uint32Array(memory.buffer, memory.readUInt32LE(labels), words);
		const found = [];
		for (let slot = 0; slot < words; slot += LABEL_SLOT_WORDS) {
			const count = slots[slot + 2];
			const text = slots[slot + 3];
			if (count > 0 && memory[text]) found.push([memory.toString("utf8", text + 1, text + 1 + memory[text]), count]);
		}
		return found;
	}
};
// src/formats/profile/sample.ts
const RANDOM_ROWS = 128;
const LAST_ROWS = 3;
const SLOTS = 131;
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
		const pairs = new Float64Array(this.held.length).fill(-1);
		this.held.forEach((row, slot) => {
			pairs[slot] = row * SLOTS + slot;
		});
		const picks = [];
		for (const pair of pairs.sort()) {
			const row = Math.floor(pair / SLOTS);
			if (pair >= 0 && row !== picks.at(-1)?.row) picks.push({
				row,
				slot: pair % SLOTS
			});
		}
		return picks;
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
var Profiler = class Profiler {
	columns;
	kernel;
	counted;
	keys;
	sampler = new RowSampler();
	allRows;
	known;
	rows = 0;
	memory;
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
			sample: !isRepeated && (require_core.isNumber(type) || type === "Null") ? [] : void 0
		}));
	}
	fork() {
		this.memory ??= this.kernel.leave();
		const copy = new Profiler(this.columns);
		copy.kernel.restore(this.memory);
		copy.keys.copy(this.keys, this.rows);
		Object.assign(copy.sampler, structuredClone(this.sampler));
		[copy.counted, copy.rows] = [structuredClone(this.counted), this.rows];
		return copy;
	}
	add(batch, mayBeLast = true) {
		const { keys } = this;
		const after = mayBeLast ? Math.max(0, this.allRows - this.rows - batch.rows) : Number.POSITIVE_INFINITY;
		const picks = this.sampler.picks(this.rows, batch.rows, after).sort((a, b) => a.row - b.row);
		const pickedRows = new Uint32Array(picks.map(({ row }) => row));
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
			addSample(column.sample, vector, picks, pickedRows);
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
				if (labels !== void 0 && type === "Utf8") column.labels = kernel.labelsAt(labels).sort(commonestFirst);
				if (sample && require_core.isNumber(type)) column.sample = inOrder(sample, picks);
				if (firstText && require_core.isNumber(type)) column.texts = {
					rows: texts,
					first: firstText
				};
				if (min <= max && (require_core.isNumber(type) || /^(Date|Timestamp)/.test(type))) column.range = [min, max];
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
const commonestFirst = (a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1);
function addSample(sample, vector, picks, cells) {
	for (let at = 0; at < picks.length; at++) sample[picks[at].slot] = numberIn(vector, cells?.[at] ?? at);
}
const inOrder = (sample, picks) => picks.map(({ slot }) => sample[slot] ?? null);
function numberIn({ tags, numbers }, cell) {
	return (tags[cell] === require_batch.Tag.NUMBER || tags[cell] === require_batch.Tag.LONG_NUMBER) && Number.isFinite(numbers[cell]) ? numbers[cell] : null;
}
function firstText(vector, rowsBefore) {
	const tags = Buffer.from(vector.tags.buffer, vector.tags.byteOffset, vector.length);
	for (let cell = tags.indexOf(require_batch.Tag.TEXT); cell >= 0; cell = tags.indexOf(require_batch.Tag.TEXT, cell + 1)) {
		const value = require_batch.rangeText(vector, cell);
		if (value) return {
			row: rowsBefore + cell + 1,
			value: require_core.shorten(value, 80)
		};
	}
}
// src/formats/profile/index.ts
var profile_exports = require_rolldown_runtime.__exportAll({
	mayReadRows: () => mayReadRows,
	profileOf: () => profileOf,
	profiledColumns: () => profiledColumns,
	profilerOf: () => profilerOf,
	withProfiles: () => withProfiles
});
const COLUMNS_AT_ONCE = 24;
const LATE_ROWS = 5e4;
async function mayReadRows(source, { profile }) {
	return profile === "all" || source.bytesFetched === 0 && await source.size() <= require_core.PROFILE_LIMITS.binaryFileBytes;
}
async function withProfiles(scans, reader, source, options, provenance) {
	const profiled = [];
	for (const scan of scans) {
		const { schema } = scan;
		const batches = (columns) => reader.batches?.(source, schema, {
			...options,
			columns
		}, provenance) ?? [];
		if (scan.profile || schema.headerOnly) profiled.push(scan);
		else {
			const readsRows = scan.layout !== void 0 || await mayReadRows(source, options);
			const footer = await reader.profile?.(source);
			if (!readsRows || !reader.batches) profiled.push({
				...scan,
				profile: footer ?? require_core.UNREAD
			});
			else if (footer && footer.rows >= LATE_ROWS && options.hasOtherVersion) profiled.push({
				...scan,
				profile: {
					...footer,
					isLate: true
				}
			});
			else {
				const profile = await profileOf(schema, batches, footer);
				profiled.push({
					...scan,
					profile: profile === require_core.UNREAD ? footer ?? require_core.UNREAD : profile
				});
			}
		}
	}
	return profiled;
}
const profiledColumns = (schema) => require_batch.comparedColumns(schema).filter(({ type }) => type !== "Struct");
function knownOf({ type, nulls, range }) {
	if (nulls === void 0) return void 0;
	return range ? {
		nulls,
		range
	} : type === "Boolean" ? { nulls } : void 0;
}
function profilerOf(columns, footer, watchesKeys = true) {
	const known = new Map(footer?.columns.map((column) => [column.name, knownOf(column)]));
	const isAmbiguous = known.size !== footer?.columns.length;
	return new Profiler(columns.map((column) => ({
		...column,
		known: isAmbiguous ? void 0 : known.get(column.name)
	})), {
		watchesKeys,
		rows: footer?.rows
	});
}
async function profileOf(schema, batches, footer) {
	const columnsAtOnce = footer ? COLUMNS_AT_ONCE : require_core.PROFILE_LIMITS.columns;
	const all = profiledColumns(schema);
	const columns = all.slice(0, require_core.PROFILE_LIMITS.columns);
	const keys = new Set(keyCandidates(columns));
	const first = columns.filter((_, index) => index < columnsAtOnce || keys.has(index));
	const groups = [first];
	const rest = columns.filter((_, index) => index >= columnsAtOnce && !keys.has(index));
	while (rest.length > 0) groups.push(rest.splice(0, columnsAtOnce));
	const parts = [];
	try {
		for (const group of groups) {
			const profiler = profilerOf(group, footer, group === first);
			for await (const batch of batches(group)) profiler.add(batch);
			parts.push(profiler.finish());
		}
	} catch (error) {
		if (error instanceof require_binary.UnreadableRowsError) return require_core.UNREAD;
		throw error;
	}
	const order = groups.flat();
	const made = new Map(parts.flatMap((part) => part.columns).map((column, at) => [order[at], column]));
	const profile = {
		...parts[0],
		columns: columns.flatMap((column) => made.get(column) ?? [])
	};
	return all.length > columns.length ? {
		...profile,
		coverage: "sampled"
	} : profile;
}
exports.Profiler = Profiler;
exports.keyCandidates = keyCandidates;
exports.profileOf = profileOf;
Object.defineProperty(exports, "profile_exports", {
	enumerable: true,
	get: function() {
		return profile_exports;
	}
});
exports.profiledColumns = profiledColumns;
exports.profilerOf = profilerOf;
