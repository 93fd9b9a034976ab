"use strict";
const require_core = require("./core.js");
const require_binary = require("./binary.js");
const require_types = require("./types2.js");
// node_modules/hyparquet/src/wkb.js
function wkbToGeojson(reader) {
	const flags = getFlags(reader);
	if (flags.type === 1) return {
		type: "Point",
		coordinates: readPosition(reader, flags)
	};
	else if (flags.type === 2) return {
		type: "LineString",
		coordinates: readLine(reader, flags)
	};
	else if (flags.type === 3) return {
		type: "Polygon",
		coordinates: readPolygon(reader, flags)
	};
	else if (flags.type === 4) {
		const points = [];
		for (let i = 0; i < flags.count; i++) points.push(readPosition(reader, getFlags(reader)));
		return {
			type: "MultiPoint",
			coordinates: points
		};
	} else if (flags.type === 5) {
		const lines = [];
		for (let i = 0; i < flags.count; i++) lines.push(readLine(reader, getFlags(reader)));
		return {
			type: "MultiLineString",
			coordinates: lines
		};
	} else if (flags.type === 6) {
		const polygons = [];
		for (let i = 0; i < flags.count; i++) polygons.push(readPolygon(reader, getFlags(reader)));
		return {
			type: "MultiPolygon",
			coordinates: polygons
		};
	} else if (flags.type === 7) {
		const geometries = [];
		for (let i = 0; i < flags.count; i++) geometries.push(wkbToGeojson(reader));
		return {
			type: "GeometryCollection",
			geometries
		};
	} else throw new Error(`Unsupported geometry type: ${flags.type}`);
}
function getFlags(reader) {
	const { view } = reader;
	const littleEndian = view.getUint8(reader.offset++) === 1;
	const rawType = view.getUint32(reader.offset, littleEndian);
	reader.offset += 4;
	const type = rawType % 1e3;
	const flags = Math.floor(rawType / 1e3);
	let count = 0;
	if (type > 1 && type <= 7) {
		count = view.getUint32(reader.offset, littleEndian);
		reader.offset += 4;
	}
	let dim = 2;
	if (flags) dim++;
	if (flags === 3) dim++;
	return {
		littleEndian,
		type,
		dim,
		count
	};
}
function readPosition(reader, flags) {
	const points = [];
	for (let i = 0; i < flags.dim; i++) {
		const coord = reader.view.getFloat64(reader.offset, flags.littleEndian);
		reader.offset += 8;
		points.push(coord);
	}
	return points;
}
function readLine(reader, flags) {
	const points = [];
	for (let i = 0; i < flags.count; i++) points.push(readPosition(reader, flags));
	return points;
}
function readPolygon(reader, flags) {
	const { view } = reader;
	const rings = [];
	for (let r = 0; r < flags.count; r++) {
		const count = view.getUint32(reader.offset, flags.littleEndian);
		reader.offset += 4;
		rings.push(readLine(reader, {
			...flags,
			count
		}));
	}
	return rings;
}
// node_modules/hyparquet/src/convert.js
const decoder$1 = new TextDecoder("utf-8", { ignoreBOM: true });
const jsonDecoder = new TextDecoder();
function floorDiv(num, den) {
	const q = num / den;
	return num % den < 0n ? q - 1n : q;
}
const DEFAULT_PARSERS = {
	timestampFromMilliseconds(millis) {
		return new Date(Number(millis));
	},
	timestampFromMicroseconds(micros) {
		return new Date(Number(floorDiv(micros, 1000n)));
	},
	timestampFromNanoseconds(nanos) {
		return new Date(Number(floorDiv(nanos, 1000000n)));
	},
	dateFromDays(days) {
		return new Date(days * 864e5);
	},
	stringFromBytes(bytes) {
		return bytes && decoder$1.decode(bytes);
	},
	jsonFromBytes(bytes) {
		return bytes && JSON.parse(jsonDecoder.decode(bytes));
	},
	geometryFromBytes(bytes) {
		return bytes && wkbToGeojson({
			view: new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength),
			offset: 0
		});
	},
	geographyFromBytes(bytes) {
		return bytes && wkbToGeojson({
			view: new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength),
			offset: 0
		});
	},
	uuidFromBytes(bytes) {
		if (!bytes) return void 0;
		const hex = Array.from(bytes, (b) => b.toString(16).padStart(2, "0")).join("");
		return hex.slice(0, 8) + "-" + hex.slice(8, 12) + "-" + hex.slice(12, 16) + "-" + hex.slice(16, 20) + "-" + hex.slice(20, 32);
	}
};
function parseDecimal(bytes) {
	if (!bytes.length) return 0;
	let value = 0n;
	for (const byte of bytes) value = value * 256n + BigInt(byte);
	const bits = bytes.length * 8;
	if (value >= 2n ** BigInt(bits - 1)) value -= 2n ** BigInt(bits);
	return Number(value);
}
function parseFloat16(bytes) {
	if (!bytes) return void 0;
	const int16 = bytes[1] << 8 | bytes[0];
	const sign = int16 >> 15 ? -1 : 1;
	const exp = int16 >> 10 & 31;
	const frac = int16 & 1023;
	if (exp === 0) return sign * 2 ** -14 * (frac / 1024);
	if (exp === 31) return frac ? NaN : sign * 1e400;
	return sign * 2 ** (exp - 15) * (1 + frac / 1024);
}
// node_modules/hyparquet/src/geoparquet.js
function markGeoColumns(schema, key_value_metadata) {
	const columns = new Map();
	const geo = key_value_metadata?.find(({ key }) => key === "geo")?.value;
	const decodedColumns = (geo && JSON.parse(geo)?.columns) ?? {};
	for (const [name, column] of Object.entries(decodedColumns)) {
		if (column.encoding !== "WKB") continue;
		const type = column.edges === "spherical" ? "GEOGRAPHY" : "GEOMETRY";
		const id = column.crs?.id ?? column.crs?.ids?.[0];
		const crs = id ? `${id.authority}:${id.code.toString()}` : void 0;
		columns.set(name, {
			type,
			crs
		});
	}
	for (let i = 1; i < schema.length; i++) {
		const { logical_type, name, num_children, type } = schema[i];
		if (num_children) {
			i += num_children;
			continue;
		}
		if (type === "BYTE_ARRAY" && !logical_type) schema[i].logical_type = columns.get(name);
	}
}
// node_modules/hyparquet/src/metadata.js
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
function decode$1(value) {
	return value && decoder.decode(value);
}
function parquetMetadata(arrayBuffer, { parsers, geoparquet = true } = {}) {
	let view;
	if (arrayBuffer instanceof ArrayBuffer) view = new DataView(arrayBuffer);
	else if (arrayBuffer instanceof Uint8Array) view = new DataView(arrayBuffer.buffer, arrayBuffer.byteOffset, arrayBuffer.byteLength);
	else throw new Error("parquet expected ArrayBuffer or Uint8Array");
	const allParsers = {
		...DEFAULT_PARSERS,
		...parsers
	};
	if (view.byteLength < 8) throw new Error("parquet file is too short");
	if (view.getUint32(view.byteLength - 4, true) !== 827474256) throw new Error("parquet file invalid (footer != PAR1)");
	const metadataLengthOffset = view.byteLength - 8;
	const metadataLength = view.getUint32(metadataLengthOffset, true);
	if (metadataLength > view.byteLength - 8) throw new Error(`parquet metadata length ${metadataLength} exceeds available buffer ${view.byteLength - 8}`);
	const metadataOffset = metadataLengthOffset - metadataLength;
	const metadata = require_types.deserializeTCompactProtocol({
		view,
		offset: metadataOffset
	});
	const version = metadata.field_1;
	const schema = metadata.field_2.map((field) => ({
		type: require_types.ParquetTypes[field.field_1],
		type_length: field.field_2,
		repetition_type: require_types.FieldRepetitionTypes[field.field_3],
		name: decode$1(field.field_4),
		num_children: field.field_5,
		converted_type: require_types.ConvertedTypes[field.field_6],
		scale: field.field_7,
		precision: field.field_8,
		field_id: field.field_9,
		logical_type: logicalType(field.field_10)
	}));
	const columnSchema = schema.filter((e) => e.type);
	const num_rows = metadata.field_3;
	const row_groups = metadata.field_4.map((rowGroup) => ({
		columns: rowGroup.field_1.map((column, columnIndex) => ({
			file_path: decode$1(column.field_1),
			file_offset: column.field_2,
			meta_data: column.field_3 && {
				type: require_types.ParquetTypes[column.field_3.field_1],
				encodings: column.field_3.field_2?.map((e) => require_types.Encodings[e]),
				path_in_schema: column.field_3.field_3.map(decode$1),
				codec: require_types.CompressionCodecs[column.field_3.field_4],
				num_values: column.field_3.field_5,
				total_uncompressed_size: column.field_3.field_6,
				total_compressed_size: column.field_3.field_7,
				key_value_metadata: column.field_3.field_8?.map((kv) => ({
					key: decode$1(kv.field_1),
					value: decode$1(kv.field_2)
				})),
				data_page_offset: column.field_3.field_9,
				index_page_offset: column.field_3.field_10,
				dictionary_page_offset: column.field_3.field_11,
				statistics: convertStats(column.field_3.field_12, columnSchema[columnIndex], allParsers),
				encoding_stats: column.field_3.field_13?.map((encodingStat) => ({
					page_type: require_types.PageTypes[encodingStat.field_1],
					encoding: require_types.Encodings[encodingStat.field_2],
					count: encodingStat.field_3
				})),
				bloom_filter_offset: column.field_3.field_14,
				bloom_filter_length: column.field_3.field_15,
				size_statistics: column.field_3.field_16 && {
					unencoded_byte_array_data_bytes: column.field_3.field_16.field_1,
					repetition_level_histogram: column.field_3.field_16.field_2,
					definition_level_histogram: column.field_3.field_16.field_3
				},
				geospatial_statistics: column.field_3.field_17 && {
					bbox: column.field_3.field_17.field_1 && {
						xmin: column.field_3.field_17.field_1.field_1,
						xmax: column.field_3.field_17.field_1.field_2,
						ymin: column.field_3.field_17.field_1.field_3,
						ymax: column.field_3.field_17.field_1.field_4,
						zmin: column.field_3.field_17.field_1.field_5,
						zmax: column.field_3.field_17.field_1.field_6,
						mmin: column.field_3.field_17.field_1.field_7,
						mmax: column.field_3.field_17.field_1.field_8
					},
					geospatial_types: column.field_3.field_17.field_2
				}
			},
			offset_index_offset: column.field_4,
			offset_index_length: column.field_5,
			column_index_offset: column.field_6,
			column_index_length: column.field_7,
			crypto_metadata: column.field_8,
			encrypted_column_metadata: column.field_9
		})),
		total_byte_size: rowGroup.field_2,
		num_rows: rowGroup.field_3,
		sorting_columns: rowGroup.field_4?.map((sortingColumn) => ({
			column_idx: sortingColumn.field_1,
			descending: sortingColumn.field_2,
			nulls_first: sortingColumn.field_3
		})),
		file_offset: rowGroup.field_5,
		total_compressed_size: rowGroup.field_6,
		ordinal: rowGroup.field_7
	}));
	const key_value_metadata = metadata.field_5?.map((kv) => ({
		key: decode$1(kv.field_1),
		value: decode$1(kv.field_2)
	}));
	const created_by = decode$1(metadata.field_6);
	if (geoparquet) markGeoColumns(schema, key_value_metadata);
	return {
		version,
		schema,
		num_rows,
		row_groups,
		key_value_metadata,
		created_by,
		metadata_length: metadataLength
	};
}
function logicalType(logicalType) {
	if (logicalType?.field_1) return { type: "STRING" };
	if (logicalType?.field_2) return { type: "MAP" };
	if (logicalType?.field_3) return { type: "LIST" };
	if (logicalType?.field_4) return { type: "ENUM" };
	if (logicalType?.field_5) return {
		type: "DECIMAL",
		scale: logicalType.field_5.field_1,
		precision: logicalType.field_5.field_2
	};
	if (logicalType?.field_6) return { type: "DATE" };
	if (logicalType?.field_7) return {
		type: "TIME",
		isAdjustedToUTC: logicalType.field_7.field_1,
		unit: timeUnit(logicalType.field_7.field_2)
	};
	if (logicalType?.field_8) return {
		type: "TIMESTAMP",
		isAdjustedToUTC: logicalType.field_8.field_1,
		unit: timeUnit(logicalType.field_8.field_2)
	};
	if (logicalType?.field_10) return {
		type: "INTEGER",
		bitWidth: logicalType.field_10.field_1,
		isSigned: logicalType.field_10.field_2
	};
	if (logicalType?.field_11) return { type: "NULL" };
	if (logicalType?.field_12) return { type: "JSON" };
	if (logicalType?.field_13) return { type: "BSON" };
	if (logicalType?.field_14) return { type: "UUID" };
	if (logicalType?.field_15) return { type: "FLOAT16" };
	if (logicalType?.field_16) return {
		type: "VARIANT",
		specification_version: logicalType.field_16.field_1
	};
	if (logicalType?.field_17) return {
		type: "GEOMETRY",
		crs: decode$1(logicalType.field_17.field_1)
	};
	if (logicalType?.field_18) return {
		type: "GEOGRAPHY",
		crs: decode$1(logicalType.field_18.field_1),
		algorithm: require_types.EdgeInterpolationAlgorithms[logicalType.field_18.field_2]
	};
	if (logicalType?.field_19) return { type: "FILE" };
	return logicalType;
}
function timeUnit(unit) {
	if (unit.field_1) return "MILLIS";
	if (unit.field_2) return "MICROS";
	if (unit.field_3) return "NANOS";
	throw new Error("parquet time unit required");
}
function convertStats(stats, schema, parsers) {
	return stats && {
		max: convertMetadata(stats.field_1, schema, parsers),
		min: convertMetadata(stats.field_2, schema, parsers),
		null_count: stats.field_3,
		distinct_count: stats.field_4,
		max_value: convertMetadata(stats.field_5, schema, parsers),
		min_value: convertMetadata(stats.field_6, schema, parsers),
		is_max_value_exact: stats.field_7,
		is_min_value_exact: stats.field_8
	};
}
function convertMetadata(value, schema, parsers) {
	const { type, converted_type, logical_type } = schema;
	if (value === void 0) return value;
	if (type === "BOOLEAN") return value[0] === 1;
	if (type === "BYTE_ARRAY") return parsers.stringFromBytes(value);
	const view = new DataView(value.buffer, value.byteOffset, value.byteLength);
	if (type === "FLOAT" && view.byteLength === 4) return view.getFloat32(0, true);
	if (type === "DOUBLE" && view.byteLength === 8) return view.getFloat64(0, true);
	if (type === "INT32" && converted_type === "DECIMAL" && view.byteLength === 4) return view.getInt32(0, true) / 10 ** (schema.scale || 0);
	if (type === "INT64" && converted_type === "DECIMAL" && view.byteLength === 8) return Number(view.getBigInt64(0, true)) / 10 ** (schema.scale || 0);
	if (type === "INT32" && converted_type === "DATE") return parsers.dateFromDays(view.getInt32(0, true));
	if (type === "INT64" && converted_type === "TIMESTAMP_MILLIS") return parsers.timestampFromMilliseconds(view.getBigInt64(0, true));
	if (type === "INT64" && converted_type === "TIMESTAMP_MICROS") return parsers.timestampFromMicroseconds(view.getBigInt64(0, true));
	if (type === "INT64" && logical_type?.type === "TIMESTAMP" && logical_type?.unit === "NANOS") return parsers.timestampFromNanoseconds(view.getBigInt64(0, true));
	if (type === "INT64" && logical_type?.type === "TIMESTAMP" && logical_type?.unit === "MICROS") return parsers.timestampFromMicroseconds(view.getBigInt64(0, true));
	if (type === "INT64" && logical_type?.type === "TIMESTAMP") return parsers.timestampFromMilliseconds(view.getBigInt64(0, true));
	const unsigned = converted_type?.startsWith("UINT_") || logical_type?.type === "INTEGER" && !logical_type.isSigned;
	if (type === "INT32" && unsigned && view.byteLength === 4) return view.getUint32(0, true);
	if (type === "INT64" && unsigned && view.byteLength === 8) return view.getBigUint64(0, true);
	if (type === "INT32" && view.byteLength === 4) return view.getInt32(0, true);
	if (type === "INT64" && view.byteLength === 8) return view.getBigInt64(0, true);
	if (converted_type === "DECIMAL") {
		const scale = schema.scale || 0;
		return scale > 308 ? parseDecimal(value) * 10 ** -scale : parseDecimal(value) / 10 ** scale;
	}
	if (logical_type?.type === "FLOAT16") return parseFloat16(value);
	if (logical_type?.type === "UUID") return parsers.uuidFromBytes(value);
	if (type === "FIXED_LEN_BYTE_ARRAY") return value;
	return value;
}
// src/formats/binary/parquet/layout.ts
function layOut(elements) {
	const { root, leaves } = toTree(elements);
	const builder = new ColumnBuilder();
	return {
		columns: root.children.map((child) => builder.field(child, 1)),
		leaves,
		nodes: builder.nodes
	};
}
function toTree(elements) {
	const leaves = [];
	let next = 0;
	const take = (parent, depth) => {
		if (depth > 2 * require_core.LIMITS.depth.most) throw require_core.pastLimit("depth", "Flatten the nested columns.");
		const element = elements[next++];
		if (typeof element?.name !== "string" || parent && !element.repetition_type) throw badSchema();
		const node = {
			element,
			children: [],
			parent,
			level: parent ? parent.level + (element.repetition_type === "REQUIRED" ? 0 : 1) : 0,
			depth: parent ? parent.depth + Number(element.repetition_type === "REPEATED") : 0,
			firstLeaf: leaves.length,
			endLeaf: 0
		};
		for (let i = 0; i < (element.num_children ?? 0); i++) node.children.push(take(node, depth + 1));
		if (parent && isLeaf(node)) leaves.push(node);
		node.endLeaf = leaves.length;
		return node;
	};
	const root = take(void 0, 0);
	if (next !== elements.length) throw badSchema();
	return {
		root,
		leaves
	};
}
const badSchema = () => require_binary.damaged("Parquet", "the schema in its footer is damaged");
const isLeaf = ({ element }) => !element.num_children && (element.type !== void 0 || element.num_children === void 0);
const isRepeated = (node) => node.element.repetition_type === "REPEATED";
var ColumnBuilder = class {
	nodes = new Map();
	budget = new require_binary.ColumnBudget();
	field(node, depth, name = node.element.name) {
		if (!isRepeated(node)) return this.single(node, depth, name);
		this.budget.spend(depth);
		return require_binary.column(name, {
			type: "List",
			fields: [this.single(node, depth + 1, "item")]
		}, false);
	}
	single(node, depth, name) {
		this.budget.spend(depth);
		const made = require_binary.column(name, this.shape(node, depth + 1), node.element.repetition_type === "OPTIONAL");
		this.nodes.set(made, node);
		return made;
	}
	shape(node, depth) {
		if (isLeaf(node)) return { type: require_types.leafType(node.element) };
		const annotation = node.element.logical_type?.type ?? node.element.converted_type;
		if (annotation === "VARIANT") return { type: "Variant" };
		const [inner] = node.children;
		if (inner && node.children.length === 1 && isRepeated(inner)) {
			if (annotation === "LIST") return {
				type: "List",
				fields: [this.item(node, inner, depth)]
			};
			const isMap = annotation === "MAP" || annotation === "MAP_KEY_VALUE";
			const [key, value, extra] = inner.children;
			if (isMap && key && !extra) return {
				type: "Map",
				fields: this.entry(key, value, depth)
			};
		}
		return {
			type: "Struct",
			fields: node.children.map((child) => this.field(child, depth))
		};
	}
	item(list, repeated, depth) {
		const [only] = repeated.children;
		const { name } = repeated.element;
		const isWrapper = repeated.children.length === 1 && name !== "array" && name !== `${list.element.name}_tuple`;
		return only && isWrapper && !isRepeated(only) ? this.single(only, depth, "item") : this.single(repeated, depth, "item");
	}
	entry(key, value, depth) {
		return [this.field(key, depth, "key"), value ? this.field(value, depth, "value") : require_binary.column("value", { type: "Null" }, true)];
	}
};
// src/formats/binary/parquet/thrift.ts
const Wire = {
	STOP: 0,
	I32: 5,
	I64: 6,
	LIST: 9,
	STRUCT: 12
};
const MAX_DEPTH = 32;
const malformed = () => new Error("its footer is damaged");
var Thrift = class extends require_binary.Cursor {
	type = 0;
	skipped = 0;
	field(lastId) {
		const header = this.byte();
		this.type = header & 15;
		if (this.type === Wire.STOP) return 0;
		const id = header > 15 ? lastId + (header >> 4) : this.integer();
		if (id <= 0) throw malformed();
		return id;
	}
	list() {
		const header = this.byte();
		this.type = header & 15;
		return header >> 4 === 15 ? this.varint() : header >> 4;
	}
	structs() {
		if (this.type !== Wire.LIST) throw malformed();
		const length = this.list();
		if (length > 0 && this.type !== Wire.STRUCT) throw malformed();
		return length;
	}
	skip(type = this.type, depth = 0) {
		this.skipped++;
		if (type >= 4 && type <= 6) while (this.byte() > 127);
		else if (type === 8) this.advance(this.varint());
		else if (depth > MAX_DEPTH) throw malformed();
		else if (type === Wire.STRUCT) this.skipStruct(depth + 1);
		else if (type === Wire.LIST || type === 10) this.skipElements(this.list(), this.type, depth + 1);
		else if (type === 11) this.skipMap(depth + 1);
		else if (type === 3) this.advance(1);
		else if (type === 7) this.advance(8);
		else if (type === 13) this.advance(16);
		else if (type !== 1 && type !== 2) throw malformed();
	}
	skipStruct(depth) {
		for (let header = this.byte(); (header & 15) !== Wire.STOP; header = this.byte()) {
			if (header < 16) this.varint();
			this.skip(header & 15, depth);
		}
	}
	skipElements(length, type, depth) {
		const stored = type === 1 || type === 2 ? 3 : type;
		for (let i = 0; i < length; i++) this.skip(stored, depth);
	}
	skipMap(depth) {
		const length = this.varint();
		const types = length > 0 ? this.byte() : 0;
		for (let i = 0; i < length; i++) {
			this.skipElements(1, types >> 4, depth);
			this.skipElements(1, types & 15, depth);
		}
	}
};
// src/formats/binary/parquet/known.ts
const MOST_ELEMENTS = 3 * require_core.LIMITS.columns.most;
const MOST_VALUES = 10 * MOST_ELEMENTS;
const known = new require_binary.Memo();
let latest;
function takeSchema(thrift) {
	const { bytes, at: start, end } = thrift;
	const guess = start + (latest?.bytes.length ?? 0);
	if (latest && thrift.type === Wire.LIST && guess <= end && latest.bytes.compare(bytes, start, guess) === 0) {
		thrift.at = guess;
		return latest;
	}
	skipElements(thrift);
	latest = known.get(bytes.toString("latin1", start, thrift.at), () => decode(bytes.subarray(start, thrift.at)));
	return latest;
}
function skipElements(thrift) {
	const length = thrift.structs();
	if (length === 0) throw require_binary.damaged("Parquet", "its footer has no schema");
	thrift.skipped = 0;
	for (let i = 0; i < length; i++) {
		thrift.skip(Wire.STRUCT);
		if (i > MOST_ELEMENTS || thrift.skipped > MOST_VALUES) throw require_binary.tooManyColumns();
	}
}
function decode(schemaBytes) {
	const [before, after] = [Buffer.from([
		21,
		2,
		25
	]), Buffer.from("\0\f\0\0\0\0\0PAR1", "latin1")];
	const footer = Buffer.concat([
		before,
		schemaBytes,
		after
	]);
	footer.writeUInt32LE(footer.length - 8, footer.length - 8);
	const layout = layOut(parquetMetadata(footer, { geoparquet: false }).schema);
	return {
		bytes: footer.subarray(before.length, -after.length),
		layout,
		mayBeGeometry: layout.columns.filter(({ type }) => /^(Binary|Geometry|Geography)$/.test(type)),
		result: [{ schema: require_binary.declaredSchema("parquet", layout.columns) }]
	};
}
// src/formats/binary/parquet/footer.ts
const PAR1 = 827474256;
const PARE = 0x45524150;
const MAGIC_BYTES = 4;
const TRAILER_BYTES = 8;
const SIGNATURE_BYTES = 28;
const FIRST_SLICE = 98304;
const BINARY = 8;
const FileMetaData = {
	VERSION: 1,
	SCHEMA: 2,
	NUM_ROWS: 3,
	ROW_GROUPS: 4,
	KEY_VALUES: 5
};
var Footer = class {
	source;
	length;
	isClosed;
	bytes;
	start = 0;
	end = 0;
	constructor(source, tail) {
		this.source = source;
		this.bytes = require_core.asBuffer(tail);
		this.length = footerLength(this.bytes);
		const end = tail.length - TRAILER_BYTES;
		this.isClosed = tail[end - 1] === Wire.STOP;
		if (this.length + MAGIC_BYTES > end) return;
		this.start = end - this.length;
		this.end = end;
	}
	get isWhole() {
		return this.end - this.start === this.length;
	}
	async offset() {
		return await this.source.size() - TRAILER_BYTES - this.length;
	}
	schema() {
		if (this.end === 0) return void 0;
		try {
			return this.schemaAtFront() ?? (this.isWhole ? this.schemaAnywhere() : void 0);
		} catch (error) {
			if (error instanceof require_binary.OutOfBytes && !this.isWhole) return void 0;
			throw error;
		}
	}
	fetchMore() {
		return this.fetch(Math.max(FIRST_SLICE, 8 * this.end));
	}
	async fetch(wanted = this.length) {
		const offset = await this.offset();
		if (offset < MAGIC_BYTES) throw wrongLength();
		if (this.length > require_core.LIMITS.footerBytes.most) throw require_binary.footerTooLarge();
		const length = Math.min(wanted, this.length);
		this.bytes = require_core.asBuffer(await this.source.read(offset, length));
		if (this.bytes.length < length) throw wrongLength();
		this.start = 0;
		this.end = length;
	}
	rowGroups(schema) {
		const thrift = this.cursor();
		for (let id = thrift.field(0); id !== FileMetaData.ROW_GROUPS; id = thrift.field(id)) {
			if (id === 0) throw require_binary.damaged("Parquet", "its footer lists no row groups");
			if (id === FileMetaData.SCHEMA) thrift.at += schema.bytes.length;
			else thrift.skip();
		}
		return thrift;
	}
	requireSoundEnd(thrift) {
		for (let id = thrift.field(FileMetaData.ROW_GROUPS); id !== 0; id = thrift.field(id)) if (id === FileMetaData.KEY_VALUES) pairsAt(thrift);
		else thrift.skip();
		const rest = this.end - thrift.at;
		if (rest !== 0 && rest !== SIGNATURE_BYTES) throw require_binary.damaged("Parquet", "its footer is damaged");
	}
	value(key) {
		if (!this.bytes.subarray(this.start, this.end).includes(`${key}\x18`)) return void 0;
		const thrift = this.cursor();
		for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) if (id !== FileMetaData.KEY_VALUES) thrift.skip();
		else return pairsAt(thrift).find((pair) => String(pair.key) === key)?.value?.toString();
	}
	schemaAtFront() {
		const thrift = this.cursor();
		if (!this.isClosed || thrift.field(0) !== FileMetaData.VERSION || thrift.type !== Wire.I32) return void 0;
		thrift.skip();
		if (thrift.field(FileMetaData.VERSION) !== FileMetaData.SCHEMA) return void 0;
		const schema = takeSchema(thrift);
		return thrift.field(FileMetaData.SCHEMA) === FileMetaData.NUM_ROWS ? schema : void 0;
	}
	schemaAnywhere() {
		const thrift = this.cursor();
		let schema;
		for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) if (id === FileMetaData.SCHEMA) schema = takeSchema(thrift);
		else thrift.skip();
		const rest = this.end - thrift.at;
		if (!schema || rest !== 0 && rest !== SIGNATURE_BYTES) throw wrongLength();
		return schema;
	}
	cursor() {
		return new Thrift(this.bytes, this.start, this.end);
	}
};
function pairsAt(thrift) {
	const pairs = [];
	for (let left = thrift.structs(); left > 0; left--) {
		const pair = {};
		for (let id = thrift.field(0); id !== 0; id = thrift.field(id)) if (id <= 2 && thrift.type === BINARY) pair[id === 1 ? "key" : "value"] = thrift.take(thrift.varint());
		else thrift.skip();
		if (!pair.key) throw require_binary.damaged("Parquet", "its footer is damaged");
		pairs.push(pair);
	}
	return pairs;
}
const pastTheEnd = () => require_binary.damaged("Parquet", "its footer places rows past the end of its data, so part of it is missing");
const wrongLength = () => require_binary.damaged("Parquet", "its footer is not where its last bytes say, so part of it is missing");
function footerLength(tail) {
	const magic = tail.length < 12 ? 0 : tail.readUInt32LE(tail.length - MAGIC_BYTES);
	if (magic === PARE) throw new require_core.BadFileError("Its Parquet footer is encrypted, so the schema cannot be read. Write it with a plaintext footer, which keeps the values encrypted.");
	if (magic !== PAR1) throw require_binary.damaged("Parquet", "it does not end with PAR1, so it is truncated or still being written");
	const length = tail.readUInt32LE(tail.length - TRAILER_BYTES);
	if (length === 0) throw wrongLength();
	return length;
}
exports.Footer = Footer;
exports.Wire = Wire;
exports.pastTheEnd = pastTheEnd;
