"use strict";
// src/formats/binary/json.ts
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function parseJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
function namedFields({ fields }) {
	const isNamed = (field) => isObject(field) && typeof field.name === "string";
	return Array.isArray(fields) && fields.every(isNamed) ? fields : void 0;
}
exports.isObject = isObject;
exports.namedFields = namedFields;
exports.parseJson = parseJson;
