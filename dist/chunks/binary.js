"use strict";
const require_core = require("./core.js");
// src/formats/binary/memo.ts
var Memo = class {
	capacity;
	values = new Map();
	size = 0;
	constructor(capacity = 16777216) {
		this.capacity = capacity;
	}
	get(key, make) {
		const known = this.values.get(key);
		if (known !== void 0) return known;
		const value = make();
		this.size += key.length;
		if (this.size > this.capacity) this.forgetHalf();
		this.values.set(key, value);
		return value;
	}
	forgetHalf() {
		for (const key of this.values.keys()) {
			if (this.size <= this.capacity / 2) return;
			this.values.delete(key);
			this.size -= key.length;
		}
	}
};
// src/formats/binary/columns.ts
function column(name, { type, fields }, nullable) {
	return fields ? {
		name: require_core.cleanName(name),
		type,
		nullable,
		fields
	} : {
		name: require_core.cleanName(name),
		type,
		nullable
	};
}
var ColumnBudget = class {
	spent = 0;
	spend(depth) {
		if (++this.spent > require_core.LIMITS.columns.most) throw tooManyColumns();
		if (depth > require_core.LIMITS.depth.most) throw require_core.pastLimit("depth", "Flatten the nested columns.");
	}
};
const tooManyColumns = () => require_core.pastLimit("columns", "Split the table into narrower ones.");
const footerTooLarge = () => require_core.pastLimit("footerBytes", "Write it with less metadata, or as several files.");
function damaged(format, cause) {
	return new require_core.BadFileError(`It is not a valid ${format} file: ${cause}. Write or copy it again.`);
}
const truncated = (format) => damaged(format, "it ends too early, so it is truncated or still being written");
function asDamage(format, error) {
	if (error instanceof require_core.GateError) return error;
	return damaged(format, error instanceof RangeError || error instanceof TypeError ? "its structure is damaged" : require_core.shorten(require_core.messageOf(error), 200));
}
function unknownType(format, type) {
	return new require_core.BadFileError(`It has a column of the ${format} type ${require_core.shorten(type, 80)}, which driftgate does not know. Update driftgate, or store the column as another type.`);
}
function decimalOf(precision, scale) {
	return Number.isSafeInteger(precision) && Number.isSafeInteger(scale) && Number(precision) > 0 ? require_core.decimal(Number(precision), Number(scale)) : void 0;
}
function declaredSchema(format, columns) {
	const warnings = repeatedNames(columns).map((name) => ({ message: `More than one column is named "${require_core.shorten(name, 80)}". Give each a name of its own.` }));
	return warnings.length > 0 ? {
		format,
		columns,
		warnings
	} : {
		format,
		columns
	};
}
const shared = new Memo();
function sharedSchema(format, columns) {
	return shared.get(format + JSON.stringify(columns), () => [{ schema: declaredSchema(format, columns) }]);
}
function repeatedNames(columns) {
	const seen = new Set();
	const repeated = new Set();
	for (const { name } of columns) (seen.has(name) ? repeated : seen).add(name);
	return [...repeated];
}
var UnreadableRowsError = class extends require_core.GateError {};
async function* withDamage(format, open) {
	const column = (batch, index, picked) => {
		try {
			return batch.column(index, picked);
		} catch (error) {
			throw asDamage(format, error);
		}
	};
	try {
		for await (const batch of await open()) yield {
			...batch,
			column: (index, picked) => column(batch, index, picked)
		};
	} catch (error) {
		throw asDamage(format, error);
	}
}
// src/formats/binary/cursor.ts
var OutOfBytes = class extends Error {
	needed;
	constructor(needed) {
		super("a length in it points past the end");
		this.needed = needed;
	}
};
var Cursor = class {
	bytes;
	at;
	end;
	constructor(bytes, at = 0, end = bytes.length) {
		this.bytes = bytes;
		this.at = at;
		this.end = end;
	}
	byte() {
		if (this.at >= this.end) throw new OutOfBytes(this.at + 1);
		return this.bytes[this.at++];
	}
	varint() {
		let byte = this.byte();
		let value = byte & 127;
		for (let weight = 128; byte > 127; weight *= 128) {
			if (weight > 2 ** 63) throw new Error("a number in it has no end");
			byte = this.byte();
			value += (byte & 127) * weight;
		}
		return value;
	}
	integer() {
		const folded = this.varint();
		return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
	}
	advance(length) {
		if (length < 0) throw new Error("a length in it is negative");
		if (length > this.end - this.at) throw new OutOfBytes(this.at + length);
		this.at += length;
	}
	take(length) {
		this.advance(length);
		return this.bytes.subarray(this.at - length, this.at);
	}
};
exports.ColumnBudget = ColumnBudget;
exports.Cursor = Cursor;
exports.Memo = Memo;
exports.OutOfBytes = OutOfBytes;
exports.UnreadableRowsError = UnreadableRowsError;
exports.asDamage = asDamage;
exports.column = column;
exports.damaged = damaged;
exports.decimalOf = decimalOf;
exports.declaredSchema = declaredSchema;
exports.footerTooLarge = footerTooLarge;
exports.sharedSchema = sharedSchema;
exports.tooManyColumns = tooManyColumns;
exports.truncated = truncated;
exports.unknownType = unknownType;
exports.withDamage = withDamage;
