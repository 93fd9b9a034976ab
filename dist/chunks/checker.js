"use strict";
const require_core = require("./core.js");
const require_batch = require("./batch.js");
const require_check = require("./check.js");
let node_fs = require("node:fs");
const require_base = require("./base.js");
const require_flagged_rows = require("./flagged-rows.js");
const require_flagged = require("./flagged.js");
// build/kernels/keys.js
var keys_default = Buffer.from("AGFzbQEAAAABOgpgBH9/f38Bf2ABfwF/YAJ/fwBgAABgA39/fwBgBn9/f39/fwBgAn9/AX9gAAF/YAABfGADf39/AX8DExIBAgADAgQABQMABwYICQEEBQYFAwEAAAZMD38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEAC38BQQALfwFBAAt/AUEACwewAREEdXNlZAMFBXJlc2V0AAgIYWxsb2NhdGUADgp1c2VSZXRpcmVkAAQGbmV3U2V0AAoJZ3Jvd3RoRm9yAAsHcmVzZXJ2ZQABB3VzZUtleXMABQljZWxsQnl0ZXMADAlhZGRDb2x1bW4ADwVhcHBseQANCXRha2VTbG90cwAGB3NjYXR0ZXIABwZyZXBsYXkACQh0YWdzVXNlZAARCXVzZVZlY3RvcgAQBm1lbW9yeQIACAEDCs4nEocBAQV/IABB/P///wNLBEAACyMOQQRqIgEgAEETakFwcUEEayIDaiICPwAiBEEQdEEPakFwcSIFSwRAIAQgAiAFa0H//wNqQYCAfHFBEHYiBSAEIAVKG0AAQQBIBEAgBUAAQQBIBEAACwsLIw4gAiQOIAM2AgAgAUEAIAD8CwAjBSAAaiQFIAEL4gECA38BfiAAKAIIIAFqQQNuQQJ0QQhqIgEgACgCBE0Ef0EABUEQQSAgAWdrdAsiAUUEQA8LIAAoAgAiAgR/IAAoAgRBAWpBBHQFQQALIQQgACABEAA2AgAgACABQQR2QQFrNgIEIAIhAQNAIAEgAiAEakkEQCABKQMAIgVCAFIEQCAFQpX4qfqXt96bnn9+QiCIpyEDA0AgACgCACADIAAoAgRxQQR0aikDAEIAUgRAIANBAWohAwwBCwsgACgCACADIAAoAgRxQQR0aiAB/QAEAP0LBAALIAFBEGohAQwBCwsL1QYCCH8CfgJ+IAJBAWqsQs/W077Sx6vZQn4iDCACRQ0AGiABIQQgAiEFA0AgBUEISgRAIAwgBCkDAIVClfip+pe33puef34iDEIgiCAMhUKT++eyhte/9FZ+IgxCHYggDIUhDCAFQQhrIQUgBEEIaiEEDAELCyAMIAQpAwBCCCAFrH1CA4aGhUKV+Kn6l7fem55/fiIMQiCIIAyFQpP757KG17/0Vn4iDEIdiCAMhQtCgICAgICAgICAf4QiDEKV+Kn6l7fem55/fkIgiKchCANAIAAoAgAgCCAAKAIEcUEEdGoiCSkDACINQgBSBEACQCAMIA1SBH9BAQUgCSgCCCgCACACRwsNACACIQRBACEGAkAgASIFIAkoAghBBGoiB0YNACAHQQdxIAVBB3FGBEADQCAHQQdxBEBBACEGIARFDQMgBy0AACIKIAUtAAAiC2shBiAKIAtHDQMgBEEBayEEIAdBAWohByAFQQFqIQUMAQsLA0AgBEEITwRAIAcpAwAgBSkDAFEEQCAHQQhqIQcgBUEIaiEFIARBCGshBAwCCwsLCwNAIAQiBkEBayEEIAYEQCAHLQAAIgogBS0AACILayEGIAogC0cNAiAHQQFqIQcgBUEBaiEFDAELC0EAIQYLIAYNACAJKAIMIgAjCUkEfyMIIABqLQAAQQBHBUEAC0UEQCAJKAIMDwsgA0F/RwRAIAkgAzYCDAtBfw8LIAhBAWohCAwBCwsgA0F/RwRAIAJBBGoiBCMHSwRAQYCABCAEIARBgIAESRskByMHQRBqIgRB/P///wNLBEAACyMOQQRqIgUgBEETakFwcUEEayIEaiIGPwAiB0EQdEEPakFwcSIJSwRAIAcgBiAJa0H//wNqQYCAfHFBEHYiCSAHIAlKG0AAQQBIBEAgCUAAQQBIBEAACwsLIw4gBiQOIAQ2AgAgBSQGIwUjB2okBQsjBiACNgIAIwZBBGohBUEAIQQDQCACIARLBEAgBCAFaiABIARq/QAEAP0LBAAgBEEQaiEEDAELCyACQQRqIgEjBmokBiMHIAFrJAcgACgCACAIIAAoAgRxQQR0aiIBIAw3AwAgASMGQQRrIAJrNgIIIAEgAzYCDCAAIAAoAghBAWo2AggLQX8LDABBjAgkDUGMCCQOCwoAIAAkCCABJAkLDgAgACQKIAEkCyACJAwLqgICBn8BfiABIAAoAgRLBH9BAAUgACgCAAtFBEBBfw8LQQAkDCABIQQDQCAEIAEgAmpJBH8gBCAAKAIETQVBAAsEQCAAKAIAIAQgACgCBHFBBHRqIggpAwBCgICAgICAgICAf4NCAFIEQCAGIAgoAggiBSgCAGohBiAFQQRqrSAFNQIAQiCGhCEKIAgoAgwhBSMKIwxqQQI6AAAjCyMMQQN0aiAKNwMAIwwiB0EBaiQMIAMgB0ECdGogBTYCAAUgCCgCCCEFA0AgBQRAIAVorSAIKQMAQgWGhCEKIAgoAgwhCSMKIwxqQQE6AAAjCyMMQQN0aiAKNwMAIwwiB0EBaiQMIAMgB0ECdGogCTYCACAFIAVBAWtxIQUMAQsLCyAEQQFqIQQMAQsLIAYLqgYCBX8CfiABQQBBgAL8CwADQCAIIwxJBEAjCyAIQQN0aikDACEMIwogCGotAAAiCQRAIAEgCUEBRgR+IAxCBYhCgICAgICAgIDAAIRClfip+pe33puef34iCyALQiCIhUKT++eyhte/9FZ+IgsgC0IdiIUFIAynIQYgDEIgiKciB0EBaqxCz9bTvtLHq9lCfiELIAcEfgNAIAdBCEoEQCALIAYpAwCFQpX4qfqXt96bnn9+IgsgC0IgiIVCk/vnsobXv/RWfiILIAtCHYiFIQsgB0EIayEHIAZBCGohBgwBCwsgCyAGKQMAQgggB6x9QgOGhoVClfip+pe33puef34iCyALQiCIhUKT++eyhte/9FZ+IgsgC0IdiIUFIAsLC0IIiKdBP3FBAnRqIgYgBigCAEEUaiAMQiCIp0EAIAlBAkYbajYCAAsgCEEBaiEIDAELCyABIQZBACEHA0AgBiABQYACakkEQCAGKAIAIQggBiAHNgIAIAcgCGohByAGQQRqIQYMAQsLQQAhCANAIAgjDEkEQCMLIAhBA3RqKQMAIQwjCiAIai0AACIJBEAgDEIgiKdBACAJQQJGGyEKIAAgASAJQQFGBH4gDEIFiEKAgICAgICAgMAAhEKV+Kn6l7fem55/fiILIAtCIIiFQpP757KG17/0Vn4iCyALQh2IhQUgDKchBiAMQiCIpyIHQQFqrELP1tO+0ser2UJ+IQsgBwR+A0AgB0EISgRAIAsgBikDAIVClfip+pe33puef34iCyALQiCIhUKT++eyhte/9FZ+IgsgC0IdiIUhCyAHQQhrIQcgBkEIaiEGDAELCyALIAYpAwBCCCAHrH1CA4aGhUKV+Kn6l7fem55/fiILIAtCIIiFQpP757KG17/0Vn4iCyALQh2IhQUgCwsLQgiIp0E/cUECdGoiBygCAGoiBiADBH8gAyAIQQJ0aigCAAUgAgs2AgAgBiAEIAhqNgIEIAYgCUEEQQAgBRtyQf8BcTYCCCAGIAw3AwwgCgRAIAZBFGogDKcgCvwKAAALIAcgBygCAEEUaiAKajYCAAsgCEEBaiEIDAELCwsSACMNJA5BACQHQQAkBUEAJAkLrgMCCH8CfiAAIAIgAWtBFG4QAQNAIAEgAkkEQCABKAIIIgRBAnEEfyABKAIQBUEACyEJIARBBHEEf0F/BSABKAIACyIGIwlJBH8jCCAGai0AAEEARwVBAAtFBEAgBEECcQR/IAAgAUEUaiAJIAYQAgUgASkDDCINQgWIQoCAgICAgICAwACEIQxBASANp3QhCEEAIQQgDEKV+Kn6l7fem55/fkIgiKchBwJ/A0AgACgCACAHIAAoAgRxQQR0aiILKQMAQgBSBEAgCykDACAMUQRAIAggCygCCHEEfyALKAIMIgojCUkEfyMIIApqLQAAQQBHBUEACwVBAQtFBEAgCygCDAwECyALIAQgBiALKAIMRhshBAsgB0EBaiEHDAELCyAEBEAgBCAIIAQoAghyNgIIBSAGQX9HBEAgACgCACAHIAAoAgRxQQR0aiIEIAw3AwAgBCAINgIIIAQgBjYCDCAAIAAoAghBAWo2AggLC0F/CwshBCADIAVBDGxqIgcgASkDADcDACAHIAQ2AgggBSAEQX9GIAZBf0ZGaiEFCyABIAlBFGpqIQEMAQsLIAULBgBBEBAACyoAIAAoAgggAWpBA25BAnRBCGoiASAAKAIETQR/QQAFQRBBICABZ2t0CwtLAgF+An8jDK1CDX4hAANAIAEjDEkEQCMAIAFqLQAAQQZPBEAgACMDIAFBA3RqIgI1AgQgAjUCAH18IQALIAFBAWohAQwBCwsgALoL7QgCDH8DfiMKIQojCyELIwwhCQNAIAYgCUkEQCAGQYACaiIDIAkgAyAJSRshCCAAKAIIQYCAAUsEfyMKIQMjCyIEIAZBA3RqKQMAIAatfSEPIAYhBQNAIAUgCEkEfyADIAVqLQAAQQFGBUEACwR/IAQgBUEDdGopAwAgDyAFrXxRBUEACwRAIAVBAWohBQwBCwsgBSAIRgVBAQtFBEBBACEDIAYhBANAIAQgCEkEQCMLIARBA3RqKQMAIQ8jCiAEai0AACIFBEAgAyAAKAIAIAAoAgQgBUEBRgR+IA9CBYhCgICAgICAgIDAAIQFIA+nIQUgD0IgiKciA0EBaqxCz9bTvtLHq9lCfiEPIAMEfgNAIANBCEoEQCAPIAUpAwCFQpX4qfqXt96bnn9+Ig8gD0IgiIVCk/vnsobXv/RWfiIPIA9CHYiFIQ8gA0EIayEDIAVBCGohBQwBCwsgDyAFKQMAQgggA6x9QgOGhoVClfip+pe33puef34iDyAPQiCIhUKT++eyhte/9FZ+Ig8gD0IdiIUFIA8LQoCAgICAgICAgH+EC0KV+Kn6l7fem55/fkIgiKdxQQR0aigCDHIhAwsgBEEBaiEEDAELCyAAIAM2AgwLIAYhBQNAIAUgCEkEQAJAIAUgCmotAAAiBEUNACALIAVBA3QiA2opAwAiEEIfg1AgBEEBRiABQX9HcXEgBUEgaiIMIAhNcQR/IwohDSMLIg4gA2opAwAgBa19IQ8gBSEDA0AgAyAMSQR/IAMgDWotAABBAUYFQQALBH8gDiADQQN0aikDACAPIAOtfFEFQQALBEAgA0EBaiEDDAELCyADIAxGBUEACwRAIBBCBYhCgICAgICAgIDAAIQiEUKV+Kn6l7fem55/fkIgiKchAwJ/A0AgACgCACADIAAoAgRxQQR0aikDACIPQgBSBEBBACAPIBFRDQIaIANBAWohAwwBCwsgACgCACADIAAoAgRxQQR0aiIDIBE3AwAgA0F/NgIIIAMgATYCDCAAIAAoAghBAWo2AghBAQsEQCAFQR9qIQUMAgsLIARBAUYEf0EBIBCndCEMQQAhBCAQQgWIQoCAgICAgICAwACEIg9Clfip+pe33puef35CIIinIQMCfwNAIAAoAgAgAyAAKAIEcUEEdGoiDSkDAEIAUgRAIA0pAwAgD1EEQCAMIA0oAghxBH8gDSgCDCIOIwlJBH8jCCAOai0AAEEARwVBAAsFQQELRQRAIA0oAgwMBAsgDSAEIAEgDSgCDEYbIQQLIANBAWohAwwBCwsgBARAIAQgDCAEKAIIcjYCCAUgAUF/RwRAIAAoAgAgAyAAKAIEcUEEdGoiAyAPNwMAIAMgDDYCCCADIAE2AgwgACAAKAIIQQFqNgIICwtBfwsFIAAgEKcgEEIgiKcgARACCyIDQX9GIAFBf0ZGBEAgAiAHQQN0aiAFrSADrUIghoQ3AwAgB0EBaiEHCwsgBUEBaiEFDAELCyAGQYACaiEGDAELCyAHC3cBBH8gAEH8////A0sEQAALIw5BBGoiASAAQRNqQXBxQQRrIgBqIgI/ACIDQRB0QQ9qQXBxIgRLBEAgAyACIARrQf//A2pBgIB8cUEQdiIEIAMgBEobQABBAEgEQCAEQABBAEgEQAALCwsjDiACJA4gADYCACABC5MFAwd/AXwCeyACBEAjACEDIwEhBSMLIQYjDCEHA0AgBEECaiAHTQR/IAMgBGovAQBBgQJGBUEACwRAIAUgBEEDdCIIav0ABAAiC/0MAAAAAAAAOEMAAAAAAAA4Q/3wASIM/QwAAAAAAAA4QwAAAAAAADhD/fEBIAv9RyAL/ewB/QwAAAAAAAAgQwAAAAAAACBD/Un9Tv3DAQRAIAYgCGogDP0MAAAAAAAAOEMAAAAAAAA4Q/3RAf0LBAAgBEECaiEEDAILCwsjCkEBIAT8CwALA0AgBCMMSQRAIARBA3QiAyMLaiEGIwEgA2orAwBEAAAAAAAAAACgIgqZRAAAAAAAAEBDY0EAIAogCp1hQQAjACAEai0AACIHQQFGQQAgAhsbGwRAIwogBGpBAToAACAGIAr8BjcDAAUgBwR/IAEEf0EBBSMKIARqLQAACwVBAAsEQCAAIQMgAUUEQCAGKAIAIQggBigCBCEJQQAhBQNAIAUgCUkEQCAAIAVqIAUgCGr9AAQA/QsEACAFQRBqIQUMAQsLIAAgBigCBGohAAsgAEEHIAcgB0EHTxs6AAACfyAHQQZPBEAjAyAEQQN0aiIFKAIAIQcgACAFKAIEIAdrIgg2AgEgAEEFaiEJIwQgB2ohB0EAIQUDQCAFIAhJBEAgBSAJaiAFIAdq/QAEAP0LBAAgBUEQaiEFDAELCyAAQQVqIAhqDAELIAAgCkQAAAAAAAD4fyAKIAphGzkDASAAQQlqIAdBBEcgB0EDR3ENABogACMCBH8jAiAEQQJ0aigCAAVBAAs2AgkgAEENagshACMKIARqQQI6AAAgBiADNgIAIAYgACADazYCBAUjCiAEakEAOgAACwsgBEEBaiEEDAELCwsWACABJAAgAiQBIAMkAiAEJAMgBSQEC7QBAgF/A3sgACABav0MAAAAAAAAAAAAAAAAAAAAAP0LAAD9DP////////////////////8hAyAAIQIDQCACIAAgAWpJBEAgAyAC/QAEACIF/QwBAQEBAQEBAQEBAQEBAQEB/XH9dyEDIAQgBf15IQQgAkEQaiECDAELCyAE/QwGBgYGBgYGBgYGBgYGBgYG/Sz9U0EAR0EBdCAD/QwGBgYGBgYGBgYGBgYGBgYG/Sb9U0EAR3IL", "base64");
// src/rows/constraints/key-kernel.ts
const idle = [];
var KeyKernel = class extends require_batch.VectorKernel {
	kinds = this.area();
	heads = this.area();
	owners = this.area();
	records = this.area();
	out = this.area();
	keyBytes = [this.area(), this.area()];
	retired = this.area();
	constructor() {
		super(idle.pop() ?? require_batch.instantiate(keys_default));
		this.exports.reset();
	}
	release() {
		if (!idle.includes(this.exports)) idle.push(this.exports);
	}
	useRetired(flags) {
		this.exports.useRetired(this.retired.load(flags), flags.length);
	}
	useRows(rows) {
		this.exports.useKeys(this.kinds.reserve(rows), this.heads.reserve(8 * rows), rows);
	}
	loadKeys(vectors, rows) {
		this.useRows(rows);
		let bytes = 0;
		for (const [index, vector] of vectors.entries()) {
			this.load(vector);
			bytes += this.exports.cellBytes();
			this.exports.addColumn(this.keyBytes[index % 2].reserve(bytes), index === 0, vectors.length === 1);
		}
		return bytes;
	}
	words(at, count) {
		return new Uint32Array(this.exports.memory.buffer, at, count);
	}
};
const RUN_BYTES = 131072;
function onDisk(work) {
	try {
		return work();
	} catch (error) {
		throw new require_core.StorageError(`Its keys could not be kept on disk (${require_core.messageOf(error)}). Free some space, or set TMPDIR.`);
	}
}
var Spill = class {
	partitions = Array.from({ length: 64 }, () => ({
		waiting: [],
		waitingBytes: 0,
		runs: []
	}));
	file;
	written = 0;
	constructor(parent) {
		this.file = onDisk(() => require_base.temporaryFile(parent));
	}
	add(partition, records) {
		partition.waiting.push(Buffer.from(records));
		partition.waitingBytes += records.length;
		if (partition.waitingBytes >= RUN_BYTES) this.flush(partition);
	}
	*read(partition) {
		this.flush(partition);
		for (const { start, bytes } of partition.runs) {
			const run = Buffer.allocUnsafe(bytes);
			onDisk(() => (0, node_fs.readSync)(this.file, run, 0, bytes, start));
			yield run;
		}
	}
	close() {
		(0, node_fs.closeSync)(this.file);
	}
	flush(partition) {
		const bytes = partition.waitingBytes;
		if (bytes === 0) return;
		onDisk(() => (0, node_fs.writeFileSync)(this.file, Buffer.concat(partition.waiting.splice(0))));
		partition.runs.push({
			start: this.written,
			bytes
		});
		partition.waitingBytes = 0;
		this.written += bytes;
	}
};
const SMALL_SHARE = 1 / 64;
const NO_OWNER = -1;
const RECORD_BYTES = 20;
const SLOTS_AT_ONCE = 4096;
var KeyStore = class {
	mostBytes;
	temporaryFolder;
	kernel = new KeyKernel();
	spills = [];
	retired = new Uint8Array(0);
	owners = 0;
	constructor(mostBytes, temporaryFolder) {
		this.mostBytes = mostBytes;
		this.temporaryFolder = temporaryFolder;
	}
	newOwner() {
		return this.owners++;
	}
	retire(owner) {
		if (owner >= this.retired.length) this.retired = Uint8Array.from(Buffer.concat([this.retired], 2 * this.owners));
		this.retired[owner] = 1;
		this.kernel.useRetired(this.retired);
	}
	close() {
		for (const spill of this.spills.splice(0)) spill.close();
		this.kernel.release();
	}
};
var KeySet = class {
	store;
	address;
	spill;
	keyBytes = 0;
	listeners = new Map();
	lookups = new Map();
	constructor(store) {
		this.store = store;
		this.address = store.kernel.exports.newSet();
	}
	add(vectors, rows, firstRow, owner, onRepeat) {
		const { kernel, mostBytes } = this.store;
		const { exports } = kernel;
		if (!this.spill) {
			const growth = exports.growthFor(this.address, rows);
			if (Math.max(growth, this.keyBytes) > mostBytes * SMALL_SHARE && exports.used.value + growth > mostBytes) this.moveToDisk();
		}
		const bytes = kernel.loadKeys(vectors, rows);
		if (this.spill) {
			this.listeners.set(owner, onRepeat);
			this.write(rows, bytes, owner, 0, firstRow, false);
			return;
		}
		const before = exports.used.value;
		exports.reserve(this.address, rows);
		this.apply(rows, firstRow, owner, onRepeat);
		this.keyBytes += exports.used.value - before;
	}
	lookUp(vectors, rows, firstRow, onMissing) {
		const { kernel } = this.store;
		const bytes = kernel.loadKeys(vectors, rows);
		if (!this.spill) {
			kernel.exports.reserve(this.address, 0);
			this.apply(rows, firstRow, NO_OWNER, onMissing);
			return;
		}
		const asker = require_core.obtain(this.lookups, onMissing, () => this.store.newOwner());
		this.listeners.set(asker, onMissing);
		this.write(rows, bytes, asker, 0, firstRow, true);
	}
	settle() {
		const { spill, listeners } = this;
		if (!spill || listeners.size === 0) return;
		for (const partition of spill.partitions) {
			const kernel = new KeyKernel();
			const { exports } = kernel;
			kernel.useRetired(this.store.retired);
			const set = exports.newSet();
			for (const run of spill.read(partition)) {
				const [at, out] = [kernel.records.load(run), kernel.out.reserve(run.length)];
				const found = kernel.words(out, 3 * exports.replay(set, at, at + run.length, out));
				for (let word = 0; word < found.length; word += 3) listeners.get(found[word])?.(found[word + 1], found[word + 2]);
			}
			kernel.release();
		}
		listeners.clear();
		this.lookups.clear();
	}
	apply(rows, firstRow, owner, listener) {
		const { kernel } = this.store;
		const out = kernel.out.reserve(8 * rows);
		const found = kernel.words(out, 2 * kernel.exports.apply(this.address, owner, out));
		for (let word = 0; word < found.length; word += 2) listener(firstRow + found[word], found[word + 1]);
	}
	moveToDisk() {
		const { kernel, spills, temporaryFolder } = this.store;
		this.spill = new Spill(temporaryFolder);
		spills.push(this.spill);
		const most = 32 * SLOTS_AT_ONCE;
		for (let first = 0;; first += SLOTS_AT_ONCE) {
			kernel.useRows(most);
			const owners = kernel.owners.reserve(4 * most);
			const bytes = kernel.exports.takeSlots(this.address, first, SLOTS_AT_ONCE, owners);
			if (bytes < 0) return;
			this.write(most, bytes, 0, owners, 0, false);
		}
	}
	write(rows, keyBytes, owner, owners, firstRow, isLookup) {
		const { kernel } = this.store;
		const spill = this.spill;
		const [out, ends] = [kernel.records.reserve(RECORD_BYTES * rows + keyBytes), kernel.out.reserve(256)];
		kernel.exports.scatter(out, ends, owner, owners, firstRow, isLookup);
		const bounds = [0, ...kernel.words(ends, 64)];
		const records = new Uint8Array(kernel.exports.memory.buffer, out);
		for (const [at, partition] of spill.partitions.entries()) spill.add(partition, records.subarray(bounds[at], bounds[at + 1]));
	}
};
// src/rows/constraints/row-tests.ts
const MOST_REMEMBERED = 1e4;
async function rowTestOf({ name, columns: [column] }, store) {
	if (!column) return void 0;
	if (name === "min" || name === "max") return boundTest(column, name);
	if (name === "values") return listTest(column, store);
	return name === "pattern" ? patternTest(column) : void 0;
}
const written = (values, type) => require_flagged_rows.valuesVector(values.map(String), type);
function listTest({ values = [], type }, store) {
	const allowed = new KeySet(store);
	allowed.add([written(values, type)], values.length, 0, store.newOwner(), () => {});
	return (batch, column, onBroken) => {
		const isText = require_check.comparedAs(type) === "text" && !/^(Utf8|Uuid)$/.test(column.field.type);
		allowed.lookUp([isText ? batch.asText(column) : batch.cells(column)], batch.batch.rows, batch.batch.firstRow, onBroken);
		allowed.settle();
	};
}
function boundTest(declared, name) {
	const { type } = declared;
	const bound = written([declared[name]], type);
	const sign = name === "min" ? -1 : 1;
	const isWholeDay = name === "max" && type.startsWith("Timestamp") && String(declared.max).length === 10;
	const limit = bound.numbers[0] + (isWholeDay ? require_check.DAY_MS - 1 : 0);
	const limitNanos = isWholeDay ? 999999 : bound.nanos?.[0] ?? 0;
	const isBeyond = (vector, cell) => {
		const tag = vector.tags[cell];
		if (tag === require_batch.Tag.MOMENT || tag === require_batch.Tag.TIME) return sign * ((vector.nanos?.[cell] ?? 0) - limitNanos) > 0;
		if (type.startsWith("Float") || tag !== require_batch.Tag.LONG_NUMBER && bound.tags[0] !== require_batch.Tag.LONG_NUMBER) return false;
		return sign * compareDigits(require_batch.cellText(vector, cell, type), require_batch.cellText(bound, 0, type)) > 0;
	};
	return (batch, column, onBroken) => {
		const vector = batch.cells(column);
		const { length, tags, numbers } = vector;
		const next = (from) => nextNotBelow(numbers, from, length, sign, sign * limit);
		for (let cell = next(0); cell < length; cell = next(cell + 1)) {
			const number = numbers[cell];
			if (tags[cell] === require_batch.Tag.NULL) continue;
			if (Number.isNaN(number) ? name === "max" : number !== limit || isBeyond(vector, cell)) onBroken(batch.batch.firstRow + cell, 0);
		}
	};
}
function nextNotBelow(numbers, from, end, sign, limit) {
	let cell = from;
	while (cell < end && sign * numbers[cell] < limit) cell++;
	return cell;
}
function compareDigits(...numbers) {
	const parts = numbers.map((number) => /e/.test(number) ? [String(BigInt(Math.trunc(Number(number))))] : number.split("."));
	const scale = Math.max(...parts.map(([, fraction = ""]) => fraction.length));
	const [a = 0n, b = 0n] = parts.map(([whole, fraction = ""]) => BigInt(whole + fraction.padEnd(scale, "0")));
	return a < b ? -1 : Number(a > b);
}
async function patternTest({ name, pattern = "" }) {
	const { RE2JS } = await Promise.resolve().then(() => require("./build.js")).then((n) => n.build_exports);
	let compiled;
	try {
		compiled = RE2JS.compile(pattern);
	} catch (error) {
		const cause = require_core.messageOf(error).replace("error parsing regexp: ", "");
		throw new require_core.GateError(`The pattern of "${name}" is not valid in RE2 (${cause}). Correct it.`);
	}
	const matches = nativeOf(pattern) ?? compiled;
	const remembered = new Map();
	return (batch, column, onBroken) => {
		const cells = batch.asText(column);
		for (let cell = 0; cell < cells.length; cell++) {
			if (cells.tags[cell] === require_batch.Tag.NULL) continue;
			const text = require_batch.rangeText(cells, cell);
			const isMatch = (matches === compiled ? remembered.get(text) : void 0) ?? matches.test(text);
			if (matches === compiled && remembered.size < MOST_REMEMBERED) remembered.set(text, isMatch);
			if (!isMatch) onBroken(batch.batch.firstRow + cell, 0);
		}
	};
}
const ATOM = String.raw`(?:[\w @:/-]|\\[d.+]|\[(?:\w-\w|[\w .@]|\\d)+-?\])`;
const FIXED_SHAPE = new RegExp(String.raw`^\^(?:${ATOM}(?:\{\d{1,3}\})?)*(?:${ATOM}(?:[+*?]|\{\d+,\d*\}))?\$?$`);
const nativeOf = (pattern) => FIXED_SHAPE.test(pattern) ? new RegExp(pattern) : void 0;
// src/rows/constraints/violation.ts
function demandOf({ name, columns, target }) {
	const { values = [], min, max, pattern = "", references } = columns[0] ?? {};
	const names = columns.map((column) => column.name).join(", ");
	const labels = values.map((value) => require_core.shorten(JSON.stringify(value), 40));
	return {
		unique: "A value must not repeat.",
		key: `The key (${names}) must not repeat or hold a null.`,
		values: `A value must be one of ${require_core.someOf(labels, 8)}.`,
		min: `A value must be at least ${min}.`,
		max: `A value must be at most ${max}.`,
		pattern: `A value must match ${require_core.shorten(pattern, 120)}.`,
		references: target ? `(${names}) must be in ${target.dataset} (${target.columns.join(", ")}).` : `A value must be in ${references}.`,
		minRows: ""
	}[name];
}
function within({ batch }, rows, from) {
	let end = from;
	while (rows[end] < batch.firstRow + batch.rows) end++;
	return Uint32Array.from({ length: end - from }, (_, at) => rows[from + at] - batch.firstRow);
}
var BrokenRows = class {
	typed;
	constraint;
	columns;
	options;
	rows = [];
	ownRepeats = [];
	twin;
	flagged;
	taken = 0;
	constructor(typed, constraint, columns, options) {
		this.typed = typed;
		this.constraint = constraint;
		this.columns = columns;
		this.options = options;
	}
	addRepeat(row, twin) {
		this.rows.push(row);
		if (!twin) this.ownRepeats.push(row);
		else if (!this.twin || twin.owner < this.twin.owner) this.twin = twin;
	}
	take(batch) {
		if (this.taken === this.rows.length) return;
		const found = this.rows.slice(this.taken).sort((a, b) => a - b);
		this.flagged ??= this.open();
		for (const row of this.flagged.rowsOf(batch, within(batch, found, 0))) this.flagged.add(row);
		this.taken = this.rows.length;
	}
	async violation() {
		const { constraint, typed } = this;
		const flagged = this.flagged && this.taken === this.rows.length ? this.flagged : await this.readAgain();
		[this.flagged, this.taken] = [void 0, 0];
		const size = flagged.all.count;
		const details = [
			constraint.demand ?? demandOf(constraint),
			this.twin && `Some of these are in ${this.twin.path} too.`,
			this.options.sample && `The first of them: ${flagged.sample}`
		];
		const change = require_core.changeOf("CONSTRAINT_VIOLATION", {
			column_name: require_check.columnOf(constraint),
			constraint: constraint.name,
			key_columns: require_check.columnOf(constraint) === null ? constraint.columns.map((each) => each.name) : void 0,
			violations: size,
			line: flagged.first?.line,
			flagged_files: [flagged.file.keep()],
			fingerprints: flagged.all.fingerprints,
			detail: details.filter(Boolean).join(" ")
		});
		return {
			path: typed.table.path,
			constraint,
			change,
			size,
			values: flagged.own.fingerprints
		};
	}
	discard() {
		this.flagged?.file.discard();
		[this.flagged, this.taken] = [void 0, 0];
	}
	open() {
		const { constraint, typed } = this;
		const name = [constraint.name === "key" ? "" : constraint.columns.map((each) => each.name).join(), constraint.name].filter(Boolean).join(" ");
		const file = new require_flagged.FlaggedFile(require_flagged.flaggedName(typed.table.datasetName, typed.table.path, {
			name,
			sql: constraint.demand ?? ""
		}), this.options);
		return new require_flagged_rows.FlaggedRows(typed.columns, this.columns, file);
	}
	async readAgain() {
		this.discard();
		const flagged = this.open();
		this.flagged = flagged;
		const repeated = await this.unorderedRepeats();
		const unordered = new Set(repeated ? this.ownRepeats : []);
		const rows = Float64Array.from(this.rows.filter((row) => !unordered.has(row))).sort();
		const kept = new Map();
		let done = 0;
		for await (const batch of this.typed.batches(this.typed.columns)) {
			const picked = within(batch, rows, done);
			done += picked.length;
			for (const row of picked.length > 0 ? flagged.rowsOf(batch, picked) : []) flagged.add(row);
			if (!repeated && done === rows.length) break;
			if (!repeated) continue;
			const hashes = this.keyHashes(batch);
			const copies = Uint32Array.from(hashes.keys()).filter((row) => repeated.has(hashes[row]));
			for (const row of copies.length > 0 ? flagged.rowsOf(batch, copies) : []) {
				const key = JSON.stringify(this.columns.map((column) => row.cells[this.typed.columns.indexOf(column)]));
				const rival = kept.get(key);
				kept.set(key, rival && rival.hash <= row.hash ? rival : row);
				if (rival) flagged.add(rival.hash <= row.hash ? row : rival);
			}
		}
		return flagged;
	}
	async unorderedRepeats() {
		if (this.ownRepeats.length === 0) return void 0;
		const rows = Float64Array.from(this.ownRepeats).sort();
		const repeated = new Set();
		let done = 0;
		for await (const batch of this.typed.batches(this.columns)) {
			if (batch.batch.lineOf) return void 0;
			const picked = within(batch, rows, done);
			done += picked.length;
			for (const hash of picked.length > 0 ? this.keyHashes(batch, picked) : []) repeated.add(hash);
		}
		return repeated;
	}
	keyHashes(batch, picked) {
		const rows = picked?.length ?? batch.batch.rows;
		const [words, hashes] = [new Uint32Array(2 * rows), new Float64Array(rows)];
		require_batch.hashRows(this.columns.map((column) => batch.cells(column, picked)), rows, words);
		for (let row = 0; row < rows; row++) hashes[row] = words[2 * row] * 2 ** 20 + (words[2 * row + 1] >>> 12);
		return hashes;
	}
};
// src/rows/constraints/checker.ts
const forbidsRepeats = ({ name }) => name === "unique" || name === "key";
var ConstraintChecker = class {
	datasets;
	states = new Map();
	store;
	flagging;
	tests = new Map();
	owners = new Map();
	constructor(datasets, options, { cwd, env }) {
		this.datasets = datasets;
		this.store = new KeyStore(options.keyBytes ?? 0x6000000, env.RUNNER_TEMP || void 0);
		this.flagging = {
			...options,
			cwd
		};
		for (const [name, dataset] of Object.entries(datasets)) {
			const { constraints } = Object.assign(this.of(name), { constraints: require_check.constraintsOf(dataset) });
			for (const constraint of constraints) {
				if (forbidsRepeats(constraint)) this.keysOf(name, constraint.columns).constraints.push(constraint);
				const target = this.targetOf(constraint);
				if (target) this.of(target.dataset).isReferredTo = true;
			}
		}
	}
	datasetsNeededFor(dataset) {
		const { constraints, isReferredTo } = this.of(dataset);
		return [...isReferredTo || constraints.some((each) => forbidsRepeats(each) || each.name === "minRows") ? [dataset] : [], ...constraints.flatMap((each) => this.targetOf(each)?.dataset ?? [])];
	}
	isReferredTo(dataset) {
		return this.of(dataset).isReferredTo ?? false;
	}
	noteUnread(dataset, failures) {
		this.of(dataset).unread.push(...failures);
	}
	add(dataset, tables) {
		const state = this.of(dataset);
		return tables.map((table) => {
			const added = {
				typed: new require_flagged_rows.TypedTable(table),
				rows: 0,
				broken: new Map(),
				twins: new Set()
			};
			state.tables.add(added);
			state.waiting.add(added);
			if (added.typed.hasAmbiguities) state.troubled.add(added);
			return added;
		});
	}
	remove(dataset, gone) {
		const state = this.of(dataset);
		for (const table of gone) for (const set of [
			state.tables,
			state.waiting,
			state.troubled
		]) set.delete(table);
		const retired = new Set(gone);
		for (const table of gone.some((each) => each.isRepeated) ? state.tables : []) {
			if (![...table.twins].some((twin) => retired.has(twin))) continue;
			state.waiting.add(table);
			retired.add(table);
		}
		for (const table of retired) {
			if (table.owner !== void 0) this.store.retire(table.owner);
			this.owners.delete(table.owner ?? -1);
			Object.assign(table, {
				owner: void 0,
				broken: new Map(),
				twins: new Set()
			});
		}
	}
	async violationsIn(dataset, checked = [...this.of(dataset).tables]) {
		const results = {
			violations: [],
			failures: []
		};
		try {
			const constraints = await this.check(dataset, checked, results.failures, true);
			const counted = constraints.find(({ name }) => name === "minRows");
			if (counted) results.violations.push(...this.tooFewRows(dataset, counted, checked));
			for (const { broken, error } of checked) for (const constraint of error ? [] : constraints) {
				const found = broken.get(constraint);
				if (found?.rows.length) results.violations.push(await found.violation());
			}
		} finally {
			for (const { broken } of checked) for (const found of broken.values()) found.discard();
		}
		return results;
	}
	async metBy(dataset) {
		const [tables, failures] = [[...this.of(dataset).tables], []];
		const constraints = await this.check(dataset, tables, failures, false);
		if (failures[0]) throw failures[0].error;
		return constraints.filter((constraint) => tables.every(({ broken }) => !broken.get(constraint)?.rows.length));
	}
	close() {
		this.store.close();
	}
	async check(dataset, checked, failures, flags) {
		if (checked.length === 0) return [];
		const state = this.of(dataset);
		const targets = state.constraints.flatMap((constraint) => this.targetOf(constraint) ?? []);
		for (const target of new Set(targets.map((each) => each.dataset))) for (const table of this.of(target).waiting) await this.read(target, table, false, false);
		const own = new Set(checked);
		for (const table of new Set([...state.waiting, ...checked])) await this.read(dataset, table, own.has(table), flags);
		for (const { set } of [...state.keys.values(), ...targets.map(({ keys }) => keys)]) set?.settle();
		return state.constraints.filter((constraint) => {
			const target = this.targetOf(constraint);
			const unread = forbidsRepeats(constraint) || constraint.name === "minRows" ? this.unreadOf(dataset, constraint) : failuresIn(checked, constraint);
			const blind = target ? this.unreadOf(target.dataset, {
				...constraint,
				columns: target.keys.columns
			}) : [];
			failures.push(...unread, ...blind);
			return blind.length === 0 && (constraint.name !== "minRows" || unread.length === 0);
		});
	}
	async read(dataset, table, isChecked, flags) {
		const state = this.of(dataset);
		const { typed } = table;
		const isWaiting = state.waiting.delete(table);
		const foundBefore = new Set(table.broken.values());
		const tasks = isWaiting ? this.keyTasks(state, table) : [];
		for (const constraint of isChecked ? state.constraints : []) tasks.push(...await this.rowTasks(constraint, table));
		const countsRows = isWaiting && state.constraints.some(({ name }) => name === "minRows");
		if (tasks.length === 0 && !countsRows) return;
		const takesRows = isChecked && flags && typed.table.schema.positional;
		try {
			table.rows = 0;
			for await (const batch of typed.batches(takesRows ? typed.columns : [...new Set(tasks.flatMap((task) => task.columns))])) {
				table.rows += batch.batch.rows;
				for (const task of tasks) task.run(batch);
				for (const found of takesRows ? table.broken.values() : []) if (!foundBefore.has(found)) found.take(batch);
			}
		} catch (error) {
			if (!(error instanceof require_core.GateError)) throw error;
			table.error = error;
			state.troubled.add(table);
		}
	}
	keyTasks({ keys }, table) {
		const owner = this.store.newOwner();
		table.owner = owner;
		this.owners.set(owner, table);
		return [...keys.values()].flatMap((each) => {
			const columns = usableIn(table, each.columns);
			if (!columns) return [];
			each.set ??= new KeySet(this.store);
			const { set } = each;
			const found = each.constraints.map((constraint) => this.newBroken(table, constraint, columns));
			const onRepeat = (row, first) => {
				const twin = first === owner ? void 0 : this.owners.get(first);
				if (twin) table.twins.add(Object.assign(twin, { isRepeated: true }));
				for (const broken of found) broken.addRepeat(row, twin && {
					owner: first,
					path: twin.typed.table.path
				});
			};
			const needsValues = found.find(({ constraint }) => constraint.name === "key");
			const run = (batch) => {
				const { rows, firstRow } = batch.batch;
				const vectors = keyCells(batch, columns, each.isText);
				set.add(vectors, rows, firstRow, owner, onRepeat);
				if (!needsValues || !vectors.some(({ tags }) => tags.subarray(0, rows).includes(require_batch.Tag.NULL))) return;
				for (let row = 0; row < rows; row++) if (vectors.some(({ tags }) => tags[row] === require_batch.Tag.NULL)) needsValues.rows.push(firstRow + row);
			};
			return {
				columns,
				run
			};
		});
	}
	async rowTasks(constraint, table) {
		const test = await require_core.obtain(this.tests, constraint, () => rowTestOf(constraint, this.store));
		const keys = this.targetOf(constraint)?.keys;
		const columns = usableIn(table, constraint.columns) ?? [];
		const [column] = columns;
		if (!column || !(test || keys)) return [];
		const { rows } = this.newBroken(table, constraint, columns);
		const onBroken = (row) => void rows.push(row);
		if (!keys) return [{
			columns,
			run: (batch) => test?.(batch, column, onBroken)
		}];
		keys.set ??= new KeySet(this.store);
		const { set, isText } = keys;
		return [{
			columns,
			run: (batch) => set.lookUp(keyCells(batch, columns, isText), batch.batch.rows, batch.batch.firstRow, onBroken)
		}];
	}
	newBroken(table, constraint, columns) {
		const broken = new BrokenRows(table.typed, constraint, columns, this.flagging);
		table.broken.set(constraint, broken);
		return broken;
	}
	tooFewRows(dataset, constraint, [first]) {
		const { minRows = 0 } = this.datasets[dataset] ?? {};
		const rows = [...this.of(dataset).tables].reduce((sum, table) => sum + table.rows, 0);
		if (!first || rows >= minRows) return [];
		const detail = `The dataset has ${require_core.count(rows, "row")}, and must have at least ${require_core.grouped(minRows)}.`;
		const change = require_core.changeOf("CONSTRAINT_VIOLATION", {
			constraint: "minRows",
			detail,
			fingerprints: [`rows-${rows}`]
		});
		return [{
			path: first.typed.table.path,
			constraint,
			change,
			size: minRows - rows,
			values: []
		}];
	}
	unreadOf(dataset, constraint) {
		const { troubled, unread } = this.of(dataset);
		return [...unread, ...failuresIn([...troubled], constraint)];
	}
	of(dataset) {
		return require_core.obtain(this.states, dataset, () => ({
			constraints: [],
			keys: new Map(),
			unread: [],
			tables: new Set(),
			waiting: new Set(),
			troubled: new Set()
		}));
	}
	keysOf(dataset, columns, isText = false) {
		const id = JSON.stringify([isText, ...columns.map(({ name }) => name)]);
		return require_core.obtain(this.of(dataset).keys, id, () => ({
			columns,
			isText,
			constraints: []
		}));
	}
	targetOf({ name, columns, target }) {
		const named = name === "references" && !target ? require_check.referredTo(columns[0]?.references ?? "", this.datasets) : void 0;
		const dataset = (named ?? target)?.dataset;
		const found = dataset === void 0 ? void 0 : this.datasets[dataset];
		if (dataset === void 0 || !found) return void 0;
		const keys = named ? [named.column] : require_check.columnsNamed(found, target?.columns ?? []);
		const isText = columns.some(({ type }, at) => require_check.comparedAs(type) !== require_check.comparedAs(keys[at]?.type ?? type));
		return {
			dataset,
			keys: this.keysOf(dataset, keys, isText)
		};
	}
};
const keyCells = (batch, columns, isText) => columns.map((column) => isText ? batch.asText(column) : batch.cells(column));
function usableIn({ typed }, columns) {
	const found = columns.flatMap((column) => typed.ambiguityOf(column) ? [] : typed.find(column) ?? []);
	return found.length === columns.length ? found : void 0;
}
function failuresIn(tables, { name, columns }) {
	return tables.flatMap(({ typed, error }) => {
		const { path } = typed.table;
		const ambiguity = columns.map((column) => typed.ambiguityOf(column)).find(Boolean);
		if (ambiguity) return {
			path,
			error: new require_core.GateError(`The constraint "${name}" could not be checked. ${ambiguity}`)
		};
		return error ? {
			path,
			error
		} : [];
	});
}
exports.ConstraintChecker = ConstraintChecker;
