"use strict";
let node_crypto = require("node:crypto");
const require_http = require("./http.js");
const require_store = require("./store.js");
const require_source = require("./source.js");
const require_refusal = require("./refusal.js");
// src/storage/remote/writer.ts
const CONFLICTS = /^(ConditionalRequestConflict|OperationAborted|BlobAlreadyExists|NoSuchUpload|InvalidBlockList)$/;
function bucketWriter(locate) {
	return {
		create: async (location, content) => {
			const place = locate(location);
			return write(place, content, place.bucket.onlyIfAbsent());
		},
		replace: async (entry, content) => replace(locate(entry.location), content, entry.version),
		remove: async (entry) => remove(locate(entry.location), entry.version)
	};
}
async function write({ bucket, key }, content, condition) {
	const mark = (0, node_crypto.randomUUID)();
	for (const retries = new require_http.Retries(bucket.env);; await retries.wait()) try {
		await bucket.upload(key, content, {
			metadata: { [bucket.markHeader]: mark },
			condition
		});
		return true;
	} catch (error) {
		if (!(error instanceof require_refusal.Refusal)) throw error;
		const code = require_store.errorCode(error.response) ?? "";
		const hasLost = error.response.status === 412 || /^(BlobAlreadyExists|NoSuchKey)$/.test(code);
		if (!hasLost && !CONFLICTS.test(code)) throw error;
		const found = await bucket.head(key);
		if (found || hasLost) return found?.[bucket.markHeader] === mark;
		if (!retries.remain) throw error;
	}
}
async function replace(place, content, version) {
	const found = await place.bucket.head(place.key);
	if (found === void 0 || require_source.versionOf(found.etag) !== version) return false;
	return write(place, content, place.bucket.onlyIfStill(found));
}
async function remove({ bucket, key }, version) {
	const found = await bucket.head(key);
	if (found === void 0) return true;
	if (version !== void 0 && require_source.versionOf(found.etag) !== version) return false;
	try {
		await bucket.send({
			method: "DELETE",
			key,
			headers: bucket.onlyIfStill(found)
		});
		return true;
	} catch (error) {
		if (!require_refusal.isRefusal(error, 404, 409, 412)) throw error;
		const now = await bucket.head(key);
		if (now === void 0) return true;
		if (now.etag === found.etag && now["x-goog-generation"] === found["x-goog-generation"]) throw error;
		return false;
	}
}
exports.bucketWriter = bucketWriter;
