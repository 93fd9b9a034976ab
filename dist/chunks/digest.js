"use strict";
let node_crypto = require("node:crypto");
// src/support/digest.ts
const sha256 = (text, digits) => (0, node_crypto.createHash)("sha256").update(text).digest("hex").slice(0, digits);
const digest = (...parts) => sha256(JSON.stringify(parts), 32);
exports.digest = digest;
exports.sha256 = sha256;
