"use strict";
const require_core = require("./core.js");
// src/formats/binary/json.ts
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const parseJson = (text) => require_core.orElse(() => JSON.parse(text));
const objectOf = (value) => isObject(value) ? value : {};
function namedFields({ fields }) {
	const isNamed = (field) => isObject(field) && typeof field.name === "string";
	return Array.isArray(fields) && fields.every(isNamed) ? fields : void 0;
}
exports.isObject = isObject;
exports.namedFields = namedFields;
exports.objectOf = objectOf;
exports.parseJson = parseJson;
