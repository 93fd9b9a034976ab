"use strict";
const require_core = require("./core.js");
// src/formats/text/table/pins.ts
function openDespitePins(open, options, pins) {
	const { expected = [] } = options;
	if (expected.length < 2 || !(options.delimiter || options.header)) return open(options);
	const set = pins.filter((aspect) => options[aspect]);
	return set.length === 0 ? open(options) : openAsExpected(open, options, set);
}
async function openAsExpected(open, options, pins) {
	const { expected = [] } = options;
	const openIfExpected = async (settings) => {
		const table = await open(settings).catch((error) => error instanceof require_core.BadFileError ? void 0 : Promise.reject(error));
		const names = new Set(table?.start?.names);
		if (expected.filter(({ name }) => names.has(name)).length * 2 > expected.length) return table;
		await table?.close();
	};
	const asPinned = await openIfExpected(options);
	if (asPinned) return asPinned;
	for (const aspect of pins) {
		const freed = await openIfExpected({
			...options,
			[aspect]: void 0,
			expectedLayout: void 0
		});
		const { first = 0, last = 0 } = require_core.headerLines(options.header) ?? {};
		const pinned = {
			delimiter: options.delimiter,
			header: first,
			headerRows: last - first + 1
		};
		if (freed) return {
			...freed,
			contradicts: {
				aspect,
				pinned
			}
		};
	}
	return open(options);
}
exports.openDespitePins = openDespitePins;
