"use strict";
const require_batch = require("./batch.js");
const require_core = require("./core.js");
const require_fields = require("./fields.js");
const require_nested = require("./nested.js");
const require_binary = require("./binary.js");
const require_stored = require("./stored.js");
const require_blocks = require("./blocks.js");
const require_faults = require("./faults.js");
const require_arrow = require("./arrow.js");
// src/formats/binary/arrow/arrays.ts
const Slot = {
	LENGTH: 0,
	BUFFERS: 2,
	COMPRESSION: 3,
	VARIADIC_COUNTS: 4
};
const BUFFER_BYTES = 16;
const VIEW_BYTES = 16;
const INLINE_VIEW_BYTES = 12;
const MOST_EXPANSION = 32768;
const BUFFERS = {
	null: 0,
	runs: 0,
	struct: 1,
	fixedList: 1,
	sparse: 1,
	bytes: 3,
	listView: 3
};
const mismatch = () => new Error("a batch in it does not match its header");
const longs = (bytes) => Array.from({ length: bytes.length / 8 }, (_, at) => Number(bytes.readBigInt64LE(8 * at)));
async function readArrays(container, { end, bodyLength }, batch, fields, isWanted) {
	if (!batch) throw mismatch();
	const rows = batch.number(Slot.LENGTH, 8);
	const nodes = longs(require_arrow.nodesOf(batch)).reverse();
	const places = longs(batch.structs(Slot.BUFFERS, BUFFER_BYTES)).reverse();
	const variadicCounts = longs(batch.structs(Slot.VARIADIC_COUNTS, 8)).reverse();
	const codec = batch.table(Slot.COMPRESSION)?.number(0, 1);
	const decompress = codec === void 0 ? void 0 : await require_blocks.BLOCK_CODECS[codec === 0 ? "lz4Frame" : "zstd"]();
	const nextBuffer = async (isRead) => {
		const [offset = -1, length = -1] = [places.pop(), places.pop()];
		if (offset < 0 || length < 0 || offset + length > bodyLength) throw mismatch();
		const stored = isRead ? await container.bytes(end - bodyLength + offset, length) : Buffer.alloc(0);
		if (!decompress || stored.length === 0) return aligned(stored, true);
		const plainLength = Number(stored.readBigInt64LE());
		if (plainLength === -1 || plainLength === 0) return aligned(stored.subarray(8, plainLength ? void 0 : 8), true);
		if (plainLength > MOST_EXPANSION * length) throw require_faults.overfull();
		const plain = decompress(stored.subarray(8), plainLength);
		if (plain.length !== plainLength) throw mismatch();
		return aligned(plain, false);
	};
	const nextArray = async (field, isRead) => {
		const [length = -1, nulls = -1] = [nodes.pop(), nodes.pop()];
		if (length < 0 || nulls > length) throw mismatch();
		const { layout } = field;
		const count = layout === "views" ? 2 + (variadicCounts.pop() ?? 0) : BUFFERS[layout] ?? 2;
		const array = {
			field,
			length,
			buffers: [],
			children: []
		};
		for (let left = count; left > 0; left--) array.buffers.push(await nextBuffer(isRead));
		for (const child of field.children) array.children.push(await nextArray(child, isRead));
		if (isRead && count > 0 && layout !== "sparse" && layout !== "dense") checkValidity(array, nulls);
		return array;
	};
	const arrays = [];
	for (const [place, field] of fields.entries()) {
		const array = await nextArray(field, isWanted(place));
		if (array.length !== rows) throw mismatch();
		arrays.push(isWanted(place) ? array : void 0);
	}
	return {
		rows,
		arrays
	};
}
function aligned(bytes, mustCopy) {
	return mustCopy || bytes.byteOffset % 8 !== 0 ? Buffer.from(new Uint8Array(bytes).buffer) : bytes;
}
function checkValidity({ length, buffers }, nulls) {
	const validity = buffers[0];
	if (nulls === 0 || nulls < 0 && validity.length === 0) {
		buffers[0] = validity.subarray(0, 0);
		return;
	}
	if (8 * validity.length < length) throw mismatch();
	let valid = 0;
	for (let at = 0; at < length; at++) valid += validity[at >> 3] >> (at & 7) & 1;
	if (nulls > 0 && valid !== length - nulls) throw mismatch();
}
const INTEGERS = {
	1: Int8Array,
	2: Int16Array,
	4: Int32Array,
	8: BigInt64Array
};
const UNSIGNED = {
	1: Uint8Array,
	2: Uint16Array,
	4: Uint32Array,
	8: BigUint64Array
};
function typed({ width, storedType }, bytes, count) {
	if (!bytes || bytes.length < count * width) throw mismatch();
	return new ((storedType === "Float64" ? Float64Array : storedType === "Float32" ? Float32Array : void 0) ?? (/^(UInt|Float16)/.test(storedType) ? UNSIGNED : INTEGERS)[width])(bytes.buffer, bytes.byteOffset, count);
}
function integersOf({ field, buffers }, buffer, count) {
	const values = typed(field, buffers[buffer], count);
	return field.width === 8 ? require_stored.numbersVector(values, "Int64").numbers : values;
}
function offsetsOf(array, most) {
	const offsets = array.length === 0 ? [0] : integersOf(array, 1, array.length + 1);
	for (let at = 0, last = 0; at <= array.length; last = offsets[at++]) if (offsets[at] < last || offsets[at] > most) throw new Error("a value points outside its column");
	return offsets;
}
function cellsOf(array) {
	array.cells ??= makeCells(array);
	return array.cells;
}
function makeCells(array) {
	const { field, length, buffers } = array;
	const { layout, width, storedType } = field;
	const { type } = field.column;
	const [, values = Buffer.alloc(0), data = Buffer.alloc(0)] = buffers;
	if (layout === "null") return require_stored.nullVector(length);
	if (layout === "views") return viewCells(array);
	if (layout === "bytes") {
		const offsets = offsetsOf(array, data.length);
		const ranges = new Uint32Array(2 * length);
		for (let at = 0; at < ranges.length; at++) ranges[at] = offsets[at + 1 >> 1];
		return require_stored.bytesVector(data, ranges, type);
	}
	if (values.length < length * width) throw mismatch();
	if (storedType === "Boolean") return require_stored.numbersVector(require_stored.unpackFlags(values, length), storedType);
	if (storedType.startsWith("FixedSizeBinary")) return require_stored.bytesVector(values, require_stored.evenRanges(length, width), type);
	if (storedType === "Interval") return intervalCells(values, length, width);
	if (width <= 8) return require_stored.numbersVector(typed(field, values, length), storedType);
	const reversed = Buffer.from(values.subarray(0, length * width)).reverse();
	const ranges = require_stored.evenRanges(length, width).map((_, at) => (length - 1 - (at >> 1) + (at & 1)) * width);
	return require_stored.bytesVector(reversed, ranges, require_core.decimalParts(storedType) ? storedType : type);
}
function viewCells({ field, length, buffers }) {
	const [validity, views = Buffer.alloc(0), ...data] = buffers;
	const [builder, tag] = [new require_batch.VectorBuilder(), require_stored.bytesTag(field.column.type)];
	for (let cell = 0, at = 0; cell < length; cell++, at += VIEW_BYTES) {
		const size = validity?.length && !(validity[cell >> 3] >> (cell & 7) & 1) ? 0 : views.readUInt32LE(at);
		const [bytes, start] = size <= INLINE_VIEW_BYTES ? [views, at + 4] : [data[views.readUInt32LE(at + 8)], views.readUInt32LE(at + 12)];
		if (!bytes || start + size > bytes.length) throw new Error("a value points outside its column");
		if (tag === require_batch.Tag.TEXT) require_stored.requireUtf8(bytes, start, start + size);
		builder.addBytes(bytes, start, start + size, tag);
	}
	return builder.finish();
}
function intervalCells(values, length, width) {
	const builder = new require_batch.VectorBuilder();
	for (let at = 0; at < length * width; at += width) {
		const word = (index) => values.readInt32LE(at + 4 * index);
		if (width === 4) builder.addText(`${word(0)} months`);
		else if (width === 8) builder.addText(`${word(0)} days ${word(1)} milliseconds`);
		else builder.addText(`${word(0)} months ${word(1)} days ${require_batch.scaled(values.readBigInt64LE(at + 8), 9)} seconds`);
	}
	return builder.finish();
}
// src/formats/binary/arrow/batches.ts
const Dictionary = {
	ID: 0,
	DATA: 1,
	IS_DELTA: 2
};
async function* readBatches(container, columns) {
	const { fields, dictionaryFields, unreadable } = container.layout;
	if (unreadable) throw new require_binary.UnreadableRowsError(`Its rows cannot be read, as it has ${unreadable}. Write it without.`);
	const tree = new require_fields.FieldTree(columns);
	const dictionaries = new Map();
	const most = require_batch.batchRows(columns.length);
	let firstRow = 0;
	for await (const message of container.messages(require_arrow.Header.DICTIONARY, require_arrow.Header.RECORD_BATCH)) {
		const { header } = message;
		if (message.code === require_arrow.Header.DICTIONARY) {
			const [id, isDelta] = [header.number(Dictionary.ID, 8), header.number(Dictionary.IS_DELTA, 1)];
			const field = dictionaryFields.get(id);
			if (!field) throw mismatch();
			const [array] = (await readArrays(container, message, header.table(Dictionary.DATA), [field], () => true)).arrays;
			const before = isDelta ? dictionaries.get(id) : void 0;
			dictionaries.set(id, before ? joined(before, array) : array);
			continue;
		}
		const { rows, arrays } = await readArrays(container, message, header, fields, (place) => place in tree.roots);
		const reader = new ArrayReader(dictionaries);
		for (let start = 0; start < rows; start += most) {
			const indexes = new Int32Array(Math.min(most, rows - start));
			for (let row = 0; row < indexes.length; row++) indexes[row] = start + row;
			yield reader.batch(tree, arrays, indexes, firstRow + start);
		}
		firstRow += rows;
	}
}
function joined(first, second) {
	if (first.children.length > 0) throw new require_binary.UnreadableRowsError("Its rows cannot be read, as a dictionary of nested values grows. Write it without.");
	const builder = new require_batch.VectorBuilder();
	for (const array of [first, second]) {
		const all = Int32Array.from({ length: array.length }, (_, at) => at);
		builder.addPicked(cellsOf(array), withValidity({
			array,
			indexes: all
		}));
	}
	return {
		...first,
		length: builder.length,
		buffers: [],
		cells: builder.finish()
	};
}
function withValidity({ array, indexes }) {
	const [validity] = array.buffers;
	if (!validity?.length || array.field.layout === "sparse" || array.field.layout === "dense") return indexes;
	const valid = new Int32Array(indexes.length);
	for (let cell = 0; cell < indexes.length; cell++) {
		const index = indexes[cell];
		valid[cell] = index >= 0 && validity[index >> 3] >> (index & 7) & 1 ? index : -1;
	}
	return valid;
}
var ArrayReader = class {
	dictionaries;
	integers = new Map();
	constructor(dictionaries) {
		this.dictionaries = dictionaries;
	}
	batch(tree, arrays, rows, firstRow) {
		const selections = new Map();
		const select = (node) => require_core.obtain(selections, node, () => {
			const { parent, place } = node;
			return this.resolved(parent ? this.inside(select(parent), place) : {
				array: arrays[place],
				indexes: rows
			});
		});
		return tree.batch(rows.length, firstRow, (node) => this.cells(select(node)));
	}
	resolved(selection) {
		const { array } = selection;
		const { layout, dictionaryId = 0 } = array.field;
		if (selection.indexes.some((index) => index >= array.length)) throw new Error("a value points outside its column");
		const indexes = withValidity(selection);
		if (layout === "dictionary") {
			const [keys = []] = require_core.obtain(this.integers, array, () => [integersOf(array, 1, array.length)]);
			const values = this.dictionaries.get(dictionaryId) ?? emptyArray(array.field.values);
			const keyAt = (index) => keys[index] < 0 ? values.length : Math.min(keys[index], values.length);
			return this.resolved({
				array: values,
				indexes: indexes.map((index) => index < 0 ? index : keyAt(index))
			});
		}
		if (layout !== "runs") return {
			array,
			indexes
		};
		const [runEnds, values] = array.children;
		const [ends = []] = require_core.obtain(this.integers, array, () => [integersOf(runEnds, 1, runEnds.length)]);
		return this.resolved({
			array: values,
			indexes: indexes.map((index) => index < 0 ? index : runAt(ends, index))
		});
	}
	inside(selection, place) {
		const { array, indexes } = selection;
		if (array.field.layout === "struct") return {
			array: array.children[place],
			indexes
		};
		const [starts, sizes] = this.extents(selection);
		const items = new Int32Array(sizes.reduce((sum, size) => sum + size, 0));
		for (let cell = 0, at = 0; cell < starts.length; cell++) for (let item = 0; item < sizes[cell]; item++) items[at++] = starts[cell] + item;
		const child = array.children[0];
		return {
			array: array.field.isMap ? child.children[place] : child,
			indexes: items
		};
	}
	extents({ array, indexes }) {
		const { layout, width } = array.field;
		const most = array.children[0]?.length ?? 0;
		const [offsets = [], viewSizes] = require_core.obtain(this.integers, array, () => {
			if (layout === "listView") return [integersOf(array, 1, array.length), integersOf(array, 2, array.length)];
			return layout === "list" ? [offsetsOf(array, most)] : [];
		});
		const [starts, sizes] = [new Int32Array(indexes.length), new Int32Array(indexes.length)];
		for (let cell = 0; cell < indexes.length; cell++) {
			const index = indexes[cell];
			if (index < 0) continue;
			const start = layout === "fixedList" ? index * width : offsets[index];
			const size = layout === "fixedList" ? width : viewSizes?.[index] ?? offsets[index + 1] - start;
			if (start < 0 || size < 0 || start + size > most) throw new Error("a list points outside its items");
			[starts[cell], sizes[cell]] = [start, size];
		}
		return [starts, sizes];
	}
	cells(selection) {
		const { array, indexes } = selection;
		const { layout } = array.field;
		const builder = new require_batch.VectorBuilder();
		builder.reserve(indexes.length);
		if (layout === "sparse" || layout === "dense") this.addUnion(builder, selection);
		else if (layout !== "struct" && array.children.length === 0) builder.addPicked(cellsOf(array), indexes);
		else {
			const sizes = layout === "struct" ? void 0 : this.extents(selection)[1];
			for (let cell = 0; cell < indexes.length; cell++) builder.add(indexes[cell] < 0 ? require_batch.Tag.NULL : require_batch.Tag.NESTED, sizes?.[cell] ?? 0);
		}
		return builder.finish();
	}
	addUnion(builder, { array, indexes }) {
		const { layout, typeIds } = array.field;
		const [offsets] = require_core.obtain(this.integers, array, () => layout === "dense" ? [integersOf(array, 1, array.length)] : []);
		const places = indexes.map((index) => index < 0 ? -1 : typeIds.indexOf(array.buffers[0]?.readInt8(index) ?? -1));
		const members = array.children.map((child, place) => {
			const own = indexes.map((index, cell) => places[cell] === place ? offsets?.[index] ?? index : -1);
			const columns = require_batch.batchColumns([child.field.column]);
			const batch = this.batch(new require_fields.FieldTree(columns), [child], own, 0);
			return {
				vector: batch.column(0),
				spell: require_batch.isContainer(child.field.column) && require_nested.spellerOf(batch, columns, 0)
			};
		});
		for (const [cell, place] of places.entries()) {
			const member = members[place];
			if (!member && indexes[cell] >= 0) throw new Error("a value is none of those that its type allows");
			const json = member?.spell ? member.spell(cell) : null;
			if (json !== null) builder.addText(json, require_batch.Tag.JSON);
			else if (member) builder.addCell(member.vector, cell);
			else builder.addNull();
		}
	}
};
const emptyArray = (field) => ({
	field,
	length: 0,
	buffers: [
		Buffer.alloc(0),
		Buffer.alloc(0),
		Buffer.alloc(0)
	],
	children: field.children.map(emptyArray)
});
function runAt(ends, index) {
	let low = 0;
	for (let high = ends.length; low < high;) {
		const middle = low + high >> 1;
		if (ends[middle] <= index) low = middle + 1;
		else high = middle;
	}
	return low;
}
exports.readBatches = readBatches;
