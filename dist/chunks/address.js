"use strict";
const require_core = require("./core.js");
// src/storage/remote/address.ts
function encode(text) {
	if (/\p{Cs}/u.test(text)) throw new require_core.StorageError("Its name is not valid Unicode. Check its spelling.");
	return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
function encodePath(key) {
	if (/(^|\/)\.\.?(\/|$)/.test(key)) throw new require_core.StorageError("Its path has a \".\" or \"..\" part, which cannot be requested. Use a path without one.");
	return encode(key).replaceAll("%2F", "/");
}
function encodeQuery(query = {}) {
	return Object.keys(query).sort().map((name) => `${name}=${encode(query[name])}`).join("&");
}
function decode(text) {
	return require_core.orElse(() => decodeURIComponent(text), text);
}
function firstOf(env, ...names) {
	return names.map((name) => env[name]?.trim()).find(Boolean);
}
function endpointOf(given, setting, defaultScheme = "https") {
	const url = URL.parse(given.includes("://") ? given : `${defaultScheme}://${given}`);
	if (url === null || !/^https?:$/.test(url.protocol)) throw new require_core.UsageError(`${setting} is not a web address. Write it as https://host or http://host:port.`);
	return url.origin + url.pathname.replace(/\/+$/, "");
}
exports.decode = decode;
exports.encode = encode;
exports.encodePath = encodePath;
exports.encodeQuery = encodeQuery;
exports.endpointOf = endpointOf;
exports.firstOf = firstOf;
