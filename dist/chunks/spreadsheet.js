"use strict";
// src/support/spreadsheet.ts
const FORMULA = /^([\t\r\n]|\s*[=+@-])/;
const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$/;
function spreadsheetCell(text) {
	if (text === null) return "";
	const inert = FORMULA.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
	return inert === "" || /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll("\"", "\"\"")}"` : inert;
}
exports.FORMULA = FORMULA;
exports.PLAIN_NUMBER = PLAIN_NUMBER;
exports.spreadsheetCell = spreadsheetCell;
