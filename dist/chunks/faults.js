"use strict";
const require_core = require("./core.js");
// src/formats/codecs/faults.ts
function checkExpansion(compressedBytes, plainBytes) {
	if (plainBytes > 268435456 && plainBytes > compressedBytes * require_core.LIMITS.expansion.most) throw require_core.pastLimit("expansion", "If it really is data, store it less tightly compressed or split it.");
}
const cutShort = (codec) => new require_core.BadFileError(`Its ${codec} data stops before the end, so the file was cut short. Copy or write it again.`);
const corrupt = (codec) => new require_core.BadFileError(`Its ${codec} data is corrupt. Copy or write the file again.`);
const overfull = () => new Error("its compressed data holds more than it may");
exports.checkExpansion = checkExpansion;
exports.corrupt = corrupt;
exports.cutShort = cutShort;
exports.overfull = overfull;
