"use strict";
const require_core = require("./core.js");
const require_base = require("./base.js");
const require_http = require("./http.js");
const require_refusal = require("./refusal.js");
// src/storage/remote/download.ts
const SMALL_FILE = 131072;
const GOOD_PROGRESS = 4194304;
function versionOf(etag) {
	return etag?.replace(/^W\//, "").replaceAll("\"", "") || void 0;
}
function sizeOf(text) {
	return text !== void 0 && /^\d+$/.test(text) ? Number(text) : void 0;
}
function changed() {
	return new require_core.StorageError("It changed while it was being read. Run again once it has been written.");
}
var Download = class {
	file;
	env;
	size;
	ignoresRanges = false;
	skipped = 0;
	version;
	isFirstAnswer = true;
	constructor(file, env) {
		this.file = file;
		this.env = env;
		this.size = file.size;
		this.version = file.version;
	}
	async *bytes(start, end = 1e400) {
		let retries = new require_http.Retries(this.env);
		for (let at = start, isFirst = true; at < Math.min(end, this.size ?? 1e400); isFirst = false) {
			const answer = await this.request(at, end);
			if (answer === void 0) return;
			if (isFirst) this.skipped += Math.min(start, this.size ?? start) - answer.start;
			const resumedAt = at;
			let position = answer.start;
			try {
				for await (const chunk of answer.stream.body) {
					const part = chunk.subarray(Math.max(0, at - position), Math.max(0, end - position));
					position += chunk.length;
					at += part.length;
					if (part.length > 0) yield part;
					if (position > end) return;
				}
				if (answer.stream.status === 200) this.learnSize(position);
				else if (at === resumedAt) throw this.badRange(answer.stream);
			} catch (error) {
				if (at - resumedAt >= GOOD_PROGRESS) retries = new require_http.Retries(this.env);
				await retries.after(error);
			}
		}
	}
	async suffix(length) {
		let stream;
		try {
			stream = await this.file.get({ range: `bytes=-${length}` }, async (answer) => answer);
		} catch (error) {
			if (error instanceof require_http.NetworkError && error.code.startsWith("HPE_") || require_refusal.isRefusal(error, 400, 416, 501)) return void 0;
			throw error;
		}
		const start = this.accept(stream, 1e400);
		if (stream.status === 200 && (this.size ?? 1e400) > SMALL_FILE) return void stream.cancel();
		try {
			return {
				start,
				bytes: await require_http.collect(stream)
			};
		} catch (error) {
			if (error instanceof require_http.NetworkError) return void 0;
			throw error;
		}
	}
	async request(start, end) {
		const stop = Math.min(end, this.size ?? 1e400);
		const isAll = start === 0 && stop === (this.size ?? 1e400);
		const range = `bytes=${start}-${stop === 1e400 ? "" : stop - 1}`;
		try {
			const stream = await this.file.get(isAll ? {} : { range }, async (answer) => answer);
			if (!isAll && stream.status === 200) this.ignoresRanges = true;
			return {
				stream,
				start: this.accept(stream, start)
			};
		} catch (error) {
			if (!require_refusal.isRefusal(error, 416)) throw error;
			if (this.size !== void 0) throw changed();
			this.size = start === 0 ? 0 : sizeOf(error.response.headers["content-range"]?.split("/")[1]);
			return;
		}
	}
	accept(stream, wanted) {
		try {
			this.learnVersion(stream.headers);
			if (stream.status === 200) {
				this.learnSize(sizeOf(stream.headers["content-length"]));
				return 0;
			}
			const [, start, size] = /^bytes (\d+)-\d+\/(\d+|\*)$/.exec(stream.headers["content-range"] ?? "") ?? [];
			if (stream.status !== 206 || start === void 0 || Number(start) > wanted) throw this.badRange(stream);
			this.learnSize(sizeOf(size));
			return Number(start);
		} catch (error) {
			stream.cancel();
			throw error;
		}
	}
	learnVersion(headers) {
		if (headers["x-goog-stored-content-encoding"] === "gzip" && headers["content-encoding"] !== "gzip" && this.isFirstAnswer) this.size = void 0;
		this.isFirstAnswer = false;
		const version = versionOf(headers.etag) ?? (this.file.version ? void 0 : headers["last-modified"]);
		this.version ??= version;
		if (version !== void 0 && version !== this.version) throw changed();
	}
	learnSize(size) {
		this.size ??= size;
		if (size !== void 0 && size !== this.size) throw changed();
	}
	badRange({ url, status }) {
		return new require_core.StorageError(`${url.host} answered ${status} without the bytes asked for. Download the file and check that.`);
	}
};
// src/storage/remote/blocks.ts
async function* inBlocks(chunks, first, rest = first) {
	let size = first;
	let block;
	let filled = 0;
	for await (const chunk of chunks) for (let at = 0; at < chunk.length;) {
		block ??= Buffer.allocUnsafe(size);
		const part = chunk.subarray(at, at + size - filled);
		block.set(part, filled);
		at += part.length;
		filled += part.length;
		if (filled < size) continue;
		yield block;
		[block, filled, size] = [
			void 0,
			0,
			rest
		];
	}
	if (block) yield block.subarray(0, filled);
}
// src/storage/remote/source.ts
const READ_AHEAD = 65536;
const BLOCK = 262144;
const LARGEST_COPY_GIB = 4;
const TOO_LARGE = `Its server ignores ranges, and it passes the limit of ${LARGEST_COPY_GIB} GiB for a copy. Download it and check that.`;
function readAheadFor(size = 1e400) {
	return size <= READ_AHEAD ? READ_AHEAD : Math.min(READ_AHEAD, Math.max(READ_AHEAD / 4, Math.ceil(size / 8)));
}
const endOf = (span) => span.start + span.bytes.length;
var RemoteSource = class {
	name;
	readAhead;
	download;
	spans = [];
	spool;
	received = 0;
	constructor(file, env) {
		this.name = file.name;
		this.readAhead = readAheadFor(file.size);
		this.download = new Download(file, env);
	}
	get bytesFetched() {
		return this.received + this.download.skipped;
	}
	async size() {
		if (this.download.size === void 0 && !this.download.ignoresRanges) await this.read(0, READ_AHEAD);
		return this.download.size ?? (await this.spooled()).size;
	}
	async read(offset, length) {
		const end = Math.min(offset + length, this.download.size ?? 1e400);
		const held = this.spans.find((span) => span.start <= offset && end <= endOf(span));
		if (!held && (this.spool || this.download.ignoresRanges && offset > 0)) return (await this.spooled()).read(offset, length);
		const span = held ?? await this.fetch(offset, offset + Math.max(length, this.readAhead));
		return span.bytes.subarray(offset - span.start, offset - span.start + length);
	}
	async tail(length) {
		const ahead = Math.max(length, this.readAhead);
		if (this.download.size === void 0 && !this.download.ignoresRanges) {
			const span = await this.download.suffix(ahead);
			this.received += span?.bytes.length ?? 0;
			if (span) this.keep(span);
		}
		const size = await this.size();
		const bytes = await this.read(Math.max(0, size - ahead), ahead);
		return this.download.size === size ? bytes.subarray(Math.max(0, bytes.length - length)) : this.tail(length);
	}
	async *chunks() {
		if (this.spool) return yield* require_base.chunksOf(this.spool);
		const head = this.spans.find((span) => span.start === 0)?.bytes;
		if (head?.length) yield head;
		let isKept = head !== void 0;
		for await (const block of inBlocks(this.download.bytes(head?.length ?? 0), READ_AHEAD, BLOCK)) {
			this.received += block.length;
			if (!isKept) this.keep({
				start: 0,
				bytes: block
			});
			isKept = true;
			yield block;
		}
	}
	close() {
		this.spool?.release();
		this.spool = void 0;
		this.spans = [];
	}
	async fetch(offset, end) {
		const size = this.download.size ?? 1e400;
		const start = size <= READ_AHEAD ? 0 : offset;
		const before = this.spans.find((span) => span.start <= start && start < endOf(span));
		const from = before ? endOf(before) : start;
		const after = this.spans.find((span) => from <= span.start && span.start < end && Math.min(end, size) <= endOf(span));
		const parts = before ? [before.bytes.subarray(start - before.start)] : [];
		let fetched = 0;
		for await (const part of this.download.bytes(from, after?.start ?? end)) {
			parts.push(part);
			fetched += part.length;
		}
		this.received += fetched;
		if (after) parts.push(after.bytes);
		return this.keep({
			start,
			bytes: parts.length === 1 ? parts[0] : Buffer.concat(parts)
		});
	}
	keep(span) {
		this.spans = [span, ...this.spans.slice(0, 3)];
		return span;
	}
	async spooled() {
		if (this.spool) return this.spool;
		const copy = await require_base.temporaryCopy(async (take) => {
			let size = 0;
			for await (const chunk of this.download.bytes(0)) {
				size += chunk.length;
				if (size > LARGEST_COPY_GIB * 2 ** 30) throw new require_core.StorageError(TOO_LARGE);
				take(chunk);
			}
		}).catch((error) => {
			if (error instanceof require_core.StorageError) throw error;
			throw new require_core.StorageError(`A temporary copy of it could not be written (${require_core.codeOf(error)}). Make room in TMPDIR.`);
		});
		this.spool = require_base.seekableFile(copy);
		this.received += this.spool.size;
		return this.spool;
	}
};
exports.RemoteSource = RemoteSource;
exports.inBlocks = inBlocks;
exports.sizeOf = sizeOf;
exports.versionOf = versionOf;
