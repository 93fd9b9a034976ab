"use strict";
const require_core = require("./core.js");
const require_base = require("./base.js");
const require_checker = require("./checker.js");
const require_check = require("./check.js");
const require_table = require("./table2.js");
const require_batch = require("./batch.js");
const require_flagged_rows = require("./flagged-rows.js");
const require_grouping = require("./grouping.js");
// src/contract/declared/cells.ts
const MOST_COMPARED = 1e5;
function headerFaults({ table, scan, bound, isByPosition, isText }) {
	const { fields, fieldsMatch, at } = table;
	const { columns } = scan.schema;
	const faults = [];
	const add = (change, where) => faults.push({
		path: scan.path,
		change,
		at: where,
		size: 1,
		values: []
	});
	if (fieldsMatch === "partial" || !(isText || scan.schema.format === "xlsx")) return faults;
	const spelled = (name) => require_core.cleanName(name).toLowerCase();
	const taken = new Set(Array.from(bound.values(), ({ place }) => place));
	const isRepeated = (name) => fields.filter((field) => field.name === name).length > 1;
	for (const { name, types, at: own } of fieldsMatch === "superset" ? [] : fields) {
		const column = bound.get(name)?.column;
		if (column && (isByPosition || spelled(column.name) === spelled(name) || isRepeated(name))) continue;
		add(require_core.changeOf("DROPPED_COLUMN", {
			column_name: name,
			expected_type: types[0]?.type,
			renamed_to: column?.name
		}), own);
	}
	const isOneToOne = fields.length === columns.length && fields.some(({ name }) => isRepeated(name));
	for (const [place, { name, type }] of fieldsMatch === "subset" || isOneToOne ? [] : columns.entries()) {
		const detail = "The schema has no field for it.";
		if (!taken.has(place)) add(require_core.changeOf("NEW_COLUMN", {
			column_name: name,
			actual_type: type,
			severity: "breaking",
			detail
		}), at);
	}
	const inOrder = fields.flatMap(({ name }) => isRepeated(name) ? [] : bound.get(name) ?? []);
	const moved = inOrder.find(({ place }, index) => place > (inOrder[index + 1]?.place ?? place));
	if (moved && fieldsMatch === "exact") {
		const detail = `The columns are not in the order of the schema's fields, so "${moved.field.name}" is read from another one.`;
		add(require_core.changeOf("COLUMN_ORDER", {
			severity: "breaking",
			detail
		}), at);
	}
	return faults;
}
var BadCells = class {
	size = 0;
	first;
	values = new Set();
	add(value, line) {
		this.size++;
		this.first ??= {
			line,
			value
		};
		if (this.values.size < MOST_COMPARED) this.values.add(value);
	}
};
function changeFor(declaration, { field, type, column }, bad) {
	const { size, first, values } = bad;
	const value = first?.value.trim() ? require_core.shorten(first.value, 60) : void 0;
	const facts = {
		column_name: field.name,
		line: first?.line,
		value,
		severity: declaration?.onlyWarns ? "warning" : "breaking",
		fingerprints: [`cells-${size}-${require_check.stableHash([...values].sort().join("\n")).toString(16)}`]
	};
	if (!declaration) {
		const detail = `It is declared as ${type.name}.`;
		const actual_type = column.type === type.type ? "Utf8" : column.type;
		return require_core.changeOf("DATA_TYPE_MUTATION", {
			...facts,
			fingerprints: void 0,
			expected_type: type.type,
			actual_type,
			misfits: size,
			detail
		});
	}
	if (!("length" in declaration)) return require_core.changeOf("NULL_IN_REQUIRED_COLUMN", {
		...facts,
		violations: size
	});
	const detail = `A value must have at ${declaration.kind === "minLength" ? "least" : "most"} ${require_core.count(declaration.length, "character")}.`;
	return require_core.changeOf("CONSTRAINT_VIOLATION", {
		...facts,
		constraint: declaration.kind,
		violations: size,
		detail
	});
}
async function inferTypes(file) {
	const open = [...file.bound.values()].filter(({ field }) => field.types.length > 1);
	const left = open.map(({ field }) => field.types);
	for await (const batch of open.length > 0 ? file.batches(open.map(({ place }) => place)) : []) for (const [index, bound] of open.entries()) {
		const vector = batch.column(index);
		let types = left[index] ?? [];
		for (let cell = 0; cell < batch.rows && types.length > 1; cell++) {
			const text = file.textOf(vector, cell, bound);
			if (text !== null && !bound.field.isNull(text)) types = types.filter(({ cast }) => cast(text) !== void 0);
		}
		left[index] = types;
	}
	for (const [index, bound] of open.entries()) {
		const types = left[index] ?? [];
		bound.type = types.length === bound.field.types.length ? {
			...require_table.TEXT,
			name: "any"
		} : types[0] ?? require_table.TEXT;
	}
}
async function cellFaults(file) {
	const tasks = [...file.bound.values()].flatMap((bound) => {
		const own = file.table.declarations.filter(({ fields }) => fields[0] === bound.field.name);
		const required = own.flatMap((each) => each.kind === "required" ? {
			each,
			bad: new BadCells()
		} : []);
		const lengths = own.flatMap((each) => "length" in each ? {
			each,
			bad: new BadCells()
		} : []);
		return bound.field.types.length === 1 && bound.type.cast !== require_table.TEXT.cast || own.length > 0 ? {
			bound,
			required,
			lengths,
			misfits: new BadCells()
		} : [];
	});
	let rows = 0;
	for await (const batch of tasks.length > 0 ? file.batches(tasks.map(({ bound }) => bound.place)) : []) {
		rows += batch.rows;
		for (const [index, { bound, required, lengths, misfits }] of tasks.entries()) {
			const vector = batch.column(index);
			for (let cell = 0; cell < batch.rows; cell++) {
				const text = file.textOf(vector, cell, bound);
				if (text === null || bound.field.isNull(text)) {
					for (const { each, bad } of required) if (!(each.onlyEmpty && text)) bad.add(text ?? "", batch.lineOf?.(cell));
					continue;
				}
				const value = file.cast(text, vector.tags[cell], bound);
				if (value === void 0) misfits.add(text, batch.lineOf?.(cell));
				for (const { each, bad } of value === void 0 ? [] : lengths) {
					const over = [...value].length - each.length;
					if (each.kind === "minLength" ? over < 0 : over > 0) bad.add(text, batch.lineOf?.(cell));
				}
			}
		}
	}
	return {
		faults: tasks.flatMap(({ bound, required, lengths, misfits }) => [
			{
				each: void 0,
				bad: misfits
			},
			...required,
			...lengths
		].filter(({ bad }) => bad.size > 0).map(({ each, bad }) => ({
			path: file.scan.path,
			change: changeFor(each, bound, bad),
			at: each?.at ?? bound.field.at,
			size: bad.size,
			values: [...bad.values]
		}))),
		rows
	};
}
// src/contract/declared/rows.ts
const SHORT_NUMBER = 15;
function bind({ fields, fieldsMatch }, columns, isByPosition) {
	const places = new Map();
	const taken = new Set();
	const take = (field, place) => {
		if (place === void 0 || places.has(field) || taken.has(place) || !columns[place]) return;
		places.set(field, place);
		taken.add(place);
	};
	for (const spell of isByPosition ? [] : [require_core.cleanName, (name) => require_core.cleanName(name).toLowerCase()]) {
		const byName = new Map(columns.map(({ name }, place) => [spell(name), place]).reverse());
		for (const field of fields) take(field, byName.get(spell(field.name)));
	}
	if (isByPosition || fieldsMatch === "exact" && fields.length === columns.length) for (const [place, field] of fields.entries()) take(field, place);
	return new Map(Array.from(places, ([field, place]) => [field.name, {
		field,
		place,
		column: columns[place],
		type: field.types[0] ?? require_table.TEXT
	}]));
}
var DeclaredFile = class DeclaredFile {
	table;
	scan;
	rows;
	isByPosition;
	bound;
	isText;
	constructor(table, scan, rows, isByPosition) {
		this.table = table;
		this.scan = scan;
		this.rows = rows;
		this.isByPosition = isByPosition;
		this.isText = require_core.isDelimited(scan.schema);
		this.bound = bind(table, scan.schema.columns, isByPosition);
	}
	static async open(table, file, run, isLaterPart = false) {
		const pins = Object.entries(table.settings).filter(([, value]) => value !== void 0);
		const { delimiter, quote, encoding } = run.settings.text;
		const options = {
			delimiter,
			quote,
			encoding,
			...Object.fromEntries(pins),
			nullValues: [],
			footer: 0,
			keepFaults: true,
			skipsSpellings: true
		};
		const open = async (how, isByPosition) => {
			const scans = await run.reader.tables({
				...file,
				mustBeData: true
			}, how);
			const scan = scans.find(({ schema }) => table.sheet === void 0 ? scans.length === 1 : (schema.table ?? table.sheet) === table.sheet);
			const rows = scan && await run.reader.rows(file, scan.schema, how);
			return rows && new DeclaredFile(table, scan, rows, isByPosition);
		};
		const opened = await open(options, table.fieldsMatch === "position");
		const hasHeader = opened?.bound.values().next().value?.column.name === opened?.bound.keys().next().value;
		return isLaterPart && !(hasHeader && opened?.bound.size) ? open({
			...options,
			header: false
		}, true) : opened;
	}
	async *batches(places) {
		const { commentPrefix, commentLines = [] } = this.table;
		const hasComments = this.isText && (commentPrefix !== void 0 || commentLines.length > 0);
		const all = require_batch.batchColumns(this.scan.schema.columns).filter(({ path }) => path.length === 1);
		const columns = [...places, ...hasComments ? [0] : []].flatMap((place) => {
			const column = all[place];
			return column?.path[0]?.values && !require_batch.isContainer(column) && this.scan.schema.format !== "xlsx" ? {
				...column,
				type: "Utf8"
			} : column ?? [];
		});
		let firstRow = 0;
		for await (const batch of this.rows.batches(columns)) {
			if (!hasComments) {
				yield batch;
				continue;
			}
			const first = batch.column(places.length);
			const isComment = (row) => commentLines.includes(batch.lineOf?.(row) ?? 0) || commentPrefix !== void 0 && require_batch.rangeText(first, row).startsWith(commentPrefix);
			const kept = Uint32Array.from({ length: batch.rows }, (_, row) => row).filter((row) => !isComment(row));
			yield {
				rows: kept.length,
				firstRow,
				column: (index, picked) => batch.column(index, picked?.map((row) => kept[row]) ?? kept),
				lineOf: (row) => batch.lineOf?.(kept[row]) ?? 0
			};
			firstRow += kept.length;
		}
	}
	textOf(vector, cell, { column }) {
		const tag = vector.tags[cell];
		if (tag === require_batch.Tag.NULL) return this.isText ? "" : null;
		return tag === require_batch.Tag.TEXT ? require_batch.rangeText(vector, cell) : require_batch.cellText(vector, cell, column.type);
	}
	cast(text, tag, { type }) {
		const value = type.cast(text);
		if (value !== void 0 || this.isText) return value;
		const family = require_check.comparedAs(type.type);
		return (family === "moment" ? tag === require_batch.Tag.MOMENT || tag === require_batch.Tag.TIME : family === "boolean" ? /^(true|false)$/.test(text) : false) || tag === require_batch.Tag.NESTED ? text : void 0;
	}
	typed(vector, bound, builder) {
		const { type } = bound.type;
		const family = require_check.comparedAs(type);
		builder.reset().reserve(vector.length);
		for (let cell = 0; cell < vector.length; cell++) {
			const text = this.textOf(vector, cell, bound);
			const value = text === null || bound.field.isNull(text) ? void 0 : this.cast(text, vector.tags[cell], bound);
			if (value === void 0) builder.addNull();
			else if (family === "text") builder.addText(value);
			else if (family === "number" && value.length <= SHORT_NUMBER) builder.add(require_batch.Tag.NUMBER, Number(value) + 0);
			else if (type === "Date32") builder.add(require_batch.Tag.MOMENT, Date.parse(value.slice(0, 10)));
			else builder.addCell(require_flagged_rows.valuesVector([value], type), 0);
		}
		return builder.finish();
	}
	forConstraints(datasetName, typed) {
		const { schema, path } = this.scan;
		const byPlace = new Map([...this.bound.values()].filter(({ field }) => typed.has(field.name)).map((each) => [each.place, each]));
		const columns = schema.columns.map(({ name }, place) => {
			const bound = byPlace.get(place);
			return {
				name: bound?.field.name ?? name,
				type: bound?.type.type ?? "Utf8",
				nullable: true
			};
		});
		const asText = (vector, { type }) => this.isText ? vector : require_flagged_rows.valuesVector(Array.from({ length: vector.length }, (_, cell) => require_batch.cellText(vector, cell, type)), "Utf8");
		const file = this;
		const rows = {
			columns: require_batch.batchColumns(columns),
			async *batches(asked) {
				const places = asked.map((column) => column.places[0]);
				const builders = places.map(() => new require_batch.VectorBuilder());
				for await (const batch of file.batches(places)) {
					const made = [];
					const column = (index, picked) => {
						const bound = byPlace.get(places[index]);
						if (!bound) return asText(batch.column(index, picked), schema.columns[places[index]]);
						made[index] ??= file.typed(batch.column(index), bound, builders[index]);
						return picked ? require_batch.pickRows(made[index], picked) : made[index];
					};
					yield {
						rows: batch.rows,
						firstRow: batch.firstRow,
						column,
						lineOf: batch.lineOf?.bind(batch)
					};
				}
			}
		};
		return {
			datasetName,
			path,
			dataset: {
				files: [],
				columns
			},
			ignoreCase: false,
			readOptions: {},
			schema: {
				format: schema.format,
				positional: schema.positional,
				columns
			},
			rows: async () => rows,
			open: () => Promise.reject(new Error("A declared table is read only by its rows."))
		};
	}
};
// src/contract/declared/check.ts
const isOfCells = ({ kind }) => kind === "required" || kind.endsWith("Length");
const FEWEST_TO_SHOW_A_WRONG_DECLARATION = 5;
var DeclaredChecker = class {
	tables;
	find;
	run;
	how;
	opened = new Map();
	constructor(tables, find, run, how = {}) {
		this.tables = tables;
		this.find = find;
		this.run = run;
		this.how = how;
	}
	open(table) {
		return require_core.obtain(this.opened, table, async () => {
			const files = [];
			for (const path of table.files) {
				const found = await this.find(path);
				const file = found && await DeclaredFile.open(table, found, this.run, files.length > 0);
				if (!file) return void 0;
				await inferTypes(file);
				files.push(file);
			}
			return files.length > 0 ? files : void 0;
		});
	}
	async check(table) {
		const files = await this.open(table);
		const result = {
			files: files ?? [],
			faults: [],
			untranslated: [...table.untranslated],
			failures: []
		};
		if (!files) {
			result.untranslated.push({
				what: `"${table.name}", whose rows were not found`,
				at: table.at
			});
			return result;
		}
		const rowsIn = new Map();
		for (const file of files) {
			const { faults, rows } = await cellFaults(file);
			rowsIn.set(file.scan.path, rows);
			result.faults.push(...headerFaults(file), ...faults);
		}
		await this.checkConstraints(table, result);
		for (const fault of result.faults) fault.isInMostRows = fault.size >= FEWEST_TO_SHOW_A_WRONG_DECLARATION && 2 * fault.size > (rowsIn.get(fault.path) ?? 0);
		return result;
	}
	async checkConstraints(table, { files, faults, untranslated, failures }) {
		const declared = new Map();
		const typed = new Map([[table, new Set()]]);
		for (const declaration of table.declarations.filter((each) => !isOfCells(each))) {
			const types = typesOf(files, declaration.fields);
			if (!types) continue;
			const constraint = require_table.constraintFor(declaration, types);
			const target = declaration.kind === "references" ? await this.targetOf(declaration, types) : void 0;
			const isCastAway = declaration.needsIntegers && [...types, ...target?.types ?? []].some(({ type }) => type !== "Int64");
			if (!constraint || isCastAway || declaration.kind === "references" && !target) {
				untranslated.push({
					what: `${declaration.kind} of "${declaration.fields.join(", ")}"`,
					at: declaration.at
				});
				continue;
			}
			constraint.demand = require_table.demandInWords(declaration, target?.table.name);
			constraint.target = target && {
				dataset: target.table.id,
				columns: target.fields
			};
			declared.set(constraint, declaration);
			for (const name of declaration.fields) typed.get(table)?.add(name);
			for (const name of target?.fields ?? []) require_core.obtain(typed, target?.table ?? table, () => new Set()).add(name);
		}
		if (declared.size === 0) return;
		const involved = await Promise.all(Array.from(typed, async ([each, names]) => ({
			id: each.id,
			parts: (await this.open(each) ?? []).map((file) => file.forConstraints(each.name, names))
		})));
		const datasets = involved.map(({ id, parts }) => [id, {
			...parts[0]?.dataset,
			constraints: id === table.id ? [...declared.keys()] : []
		}]);
		const checker = new require_checker.ConstraintChecker(Object.fromEntries(datasets), {
			...this.run.settings.rules,
			...this.how
		}, this.run.context);
		try {
			for (const { id, parts } of involved) checker.add(id, parts);
			const results = await checker.violationsIn(table.id);
			failures.push(...results.failures);
			for (const { constraint, ...violation } of results.violations) {
				const { at, onlyWarns } = declared.get(constraint);
				faults.push({
					...violation,
					change: {
						...violation.change,
						...onlyWarns && { severity: "warning" }
					},
					at
				});
			}
		} finally {
			checker.close();
		}
	}
	async targetOf({ table: id, targetFields: fields }, own) {
		const table = this.tables.get(id);
		const types = table && typesOf(await this.open(table) ?? [], fields);
		const isLike = (type, at) => [type, own[at]].some((each) => each?.name === "any") || require_check.comparedAs(type.type) === require_check.comparedAs(own[at]?.type ?? "");
		return table && types?.length === own.length && types.every(isLike) ? {
			table,
			fields,
			types
		} : void 0;
	}
};
function typesOf(files, names) {
	return files.length > 0 && files.every(({ bound }) => names.every((name) => bound.has(name))) ? names.flatMap((name) => files[0]?.bound.get(name)?.type ?? []) : void 0;
}
// src/contract/declared/commits.ts
const MOST_DESCRIPTOR_BYTES = 2e7;
const DBT_DECLARES = /\b(?:tests|data_tests|column_types)\b/;
var Commit = class {
	side;
	where;
	run;
	finder;
	found;
	edited = [];
	constructor(side, where, folder, run) {
		this.side = side;
		this.where = where;
		this.run = run;
		this.finder = new require_core.Finder(folder, run.context.env);
	}
	onBase;
	finderOf(location) {
		const { base } = this.where;
		if (this.side === "now" || base.isUnchanged(location)) return this.finder;
		this.onBase ??= this.finder.over(base.store);
		return this.onBase;
	}
	find = async (file) => {
		const location = require_core.locate(this.where.root, file);
		const { files } = await this.finderOf(location).find([require_core.escapeGlob(require_core.pathFrom(this.finder.folder, location))]);
		return files.find(({ entry }) => entry.location === location);
	};
	text = async (file) => {
		const location = require_core.locate(this.where.root, file);
		if (!this.where.base.isUnchanged(location)) this.edited.push(file);
		if (this.where.base.links.some((link) => `${location}/`.startsWith(`${link}/`))) return void 0;
		const found = await this.find(file);
		if (!found || (found.entry.size ?? 0) > MOST_DESCRIPTOR_BYTES) return void 0;
		const source = found.store.open(found.entry);
		return require_core.decodeText(await require_core.readAll(source).finally(() => source.close()));
	};
	pathOf(file) {
		const { base, root } = this.where;
		this.moves ??= new Map(base.changes.flatMap((each) => each.kind === "renamed" ? [[require_core.pathFrom(root, each.location), require_core.pathFrom(root, each.from)]] : []));
		return this.side === "base" && this.moves.get(file) || file;
	}
	moves;
	declared() {
		this.found ??= (async () => {
			const unreadable = new Map();
			const all = [...await this.packageTables(unreadable), ...await this.dbtTables()];
			return {
				tables: new Map(all.map((table) => [table.id, table])),
				unreadable
			};
		})();
		return this.found;
	}
	async packageTables(unreadable) {
		const { descriptors, root } = this.where;
		const tables = [];
		for (const file of descriptors.map((each) => require_core.pathFrom(root, each)).filter((each) => !require_grouping.isInTestFolder(each))) {
			const { readDescriptor, resourcesOf } = await Promise.resolve().then(() => require("./package.js"));
			try {
				const descriptor = await readDescriptor(this.pathOf(file), this.text);
				for (const { table } of descriptor ? await resourcesOf(descriptor, this.text) : []) tables.push(table);
			} catch (error) {
				if (!(error instanceof require_core.GateError)) throw error;
				unreadable.set(file, error);
			}
		}
		return tables;
	}
	async dbtTables() {
		const { base, root, hasDbt } = this.where;
		const changed = base.changes.filter(({ kind }) => kind !== "deleted").map(({ location }) => require_core.pathFrom(root, location));
		const files = changed.filter((file) => /\.([ct]sv|parquet|json)$/i.test(file));
		if (!hasDbt || files.length === 0 && !changed.some((file) => /\.ya?ml$/.test(file))) return [];
		const { baseTree, workingTree } = await Promise.resolve().then(() => require("./sources.js")).then((n) => n.sources_exports);
		const now = await workingTree(this.run.context);
		const sources = this.side === "now" ? now : await baseTree(now, base) ?? {
			...now,
			files: now.files.map((file) => this.pathOf(file))
		};
		const isDeclaring = (file) => /\.ya?ml$/.test(file) && !file.startsWith(".") && DBT_DECLARES.test(now.text(file) ?? "");
		this.edited.push(...changed.filter((file) => /\.(ya?ml|sql)$/.test(file)));
		const columnsOf = async (file) => {
			const found = await this.find(file);
			return (found && await this.run.reader.tables(found, {
				headerOnly: true,
				header: 1
			}, { onPassedOver() {} }).catch(() => []))?.[0]?.schema.columns.map(({ name }) => name);
		};
		const scope = {
			files: files.map((file) => this.pathOf(file)),
			allSeeds: changed.some(isDeclaring),
			columnsOf
		};
		return (await Promise.resolve().then(() => require("./tables.js"))).dbtTables(sources, scope);
	}
};
// src/contract/declared/findings.ts
const FEWEST_IN_A_HABIT = 5;
const kindOf = ({ drift_status, constraint, column_name, key_columns }) => JSON.stringify([
	drift_status,
	constraint,
	column_name,
	key_columns
]);
function wasThere(fault, onBase) {
	const isOfType = fault.change.drift_status === "DATA_TYPE_MUTATION";
	return onBase.some((old) => {
		if (kindOf(old.change) !== kindOf(fault.change)) return false;
		const spell = (value) => isOfType && old.size >= FEWEST_IN_A_HABIT ? value.replace(/^-|\d+/g, (part) => part === "-" ? "" : "9") : value;
		const known = new Set(old.values.map(spell));
		return old.isInMostRows || (isOfType || fault.size <= old.size) && fault.values.every((value) => known.has(spell(value)));
	});
}
function changeOfFault({ change, size }, { tool }, declared_at) {
	const pointing = {
		...change,
		declared_at,
		used_by: [{
			...declared_at,
			certainty: "proven"
		}]
	};
	if (tool !== "dbt" || change.constraint !== "unique") return pointing;
	return {
		...pointing,
		drift_status: "VALUE_DRIFT",
		aspect: "key",
		fingerprints: [`repeats-${size}`],
		column_name: change.column_name ?? change.key_columns?.join(", ") ?? null,
		detail: `${require_core.count(size, "row repeats", "rows repeat")} an earlier one's key. ${change.detail}`
	};
}
const columnsOf = ({ key_columns, column_name }) => (key_columns?.toSorted() ?? [column_name]).join().toLowerCase();
function isReplacedBy(guess, exact) {
	const id = [guess.drift_status, guess.aspect].filter(Boolean).join(".");
	if (id === "VALUE_DRIFT.key") return /^(unique|key)$/.test(exact.constraint ?? "") && columnsOf(guess) === columnsOf(exact);
	if (columnsOf(guess) !== columnsOf(exact)) return false;
	if (id === "VALUE_DRIFT.label") return exact.constraint === "values" && exact.severity === "breaking" && guess.to !== void 0;
	return exact.drift_status === "NULL_IN_REQUIRED_COLUMN" && (id === "VALUE_DRIFT.nulls" || id === "EMPTY_COLUMN");
}
function isSameFault(found, exact) {
	if (found.drift_status !== exact.drift_status || exact.constraint !== void 0) return false;
	return found.drift_status === "COLUMN_ORDER" || columnsOf(found) === columnsOf(exact);
}
function joined(found, exact) {
	let all = found;
	for (const finding of exact) {
		const { change, existing } = finding;
		if (all.some((each) => require_core.changeKey(each.change) === require_core.changeKey(change))) continue;
		const same = all.find((each) => !each.change.declared_at && !each.existing === !existing && isSameFault(each.change, change));
		if (same) {
			const severity = same.change.severity === "breaking" ? "breaking" : change.severity;
			const raised = {
				...same,
				isGuess: false,
				change: {
					...same.change,
					severity,
					detail: same.change.detail ?? change.detail,
					declared_at: change.declared_at
				}
			};
			all = all.map((each) => each === same ? raised : each);
		} else all = [...all.filter((each) => existing || each.change.declared_at || !isReplacedBy(each.change, change)), finding];
	}
	return all;
}
const MOMENTS = require_core.Kind.NULL | require_core.Kind.TIMESTAMP | require_core.Kind.ZONED | require_core.Kind.MILLIS | require_core.Kind.MICROS | require_core.Kind.NANOS;
const holdsMoments = (column) => column?.values !== void 0 && !(column.values.kinds & ~MOMENTS);
function withDeclaredTypes(found, { table, bound, isText }, old, faults) {
	return found.flatMap((finding) => {
		const { change } = finding;
		if (change.drift_status !== "DATA_TYPE_MUTATION" || change.declared_at || !isText) return finding;
		const { field, type, column } = [...bound.values()].find(({ column }) => column.name === change.column_name) ?? {};
		const isKept = old?.fields.some(({ name, types }) => name === field?.name && types[0]?.name === type?.name);
		const isBroken = faults.some((fault) => isSameFault(change, fault.change));
		const areMoments = table.tool === "dbt" && /^timestamp/.test(type?.name ?? "") && holdsMoments(column);
		if (!(field?.isTypeExact || areMoments) || !type || !isKept || isBroken) return finding;
		if (table.tool === "dbt" || require_check.comparedAs(type.type) !== "text") return [];
		return change.severity === "breaking" ? {
			...finding,
			change: {
				...change,
				severity: "warning"
			}
		} : finding;
	});
}
// src/contract/declared/route.ts
const MOST_NAMED = 8;
var DeclaredRoute = class {
	where;
	builder;
	run;
	scope;
	folder;
	now;
	base;
	changed;
	datasets;
	onBase;
	constructor(where, builder, run, scope) {
		this.where = where;
		this.builder = builder;
		this.run = run;
		this.scope = scope;
		this.folder = require_core.locate(run.context.cwd, builder.shown(""));
		this.now = new Commit("now", where, this.folder, run);
		this.base = new Commit("base", where, this.folder, run);
		this.changed = new Set(require_base.locationsIn(where.base).map((location) => require_core.pathFrom(where.root, location)));
		const filesOf = (name) => builder.variantsOf(name).flatMap(({ files }) => files);
		this.datasets = new Map(builder.datasetNames().flatMap((name) => filesOf(name).map((path) => [require_core.fileOf(path), name])));
	}
	locationOf = (file) => require_core.locate(this.where.root, file);
	pathOf = (file) => require_core.pathFrom(this.folder, this.locationOf(file));
	async oldVersionOf({ id, tool, files }) {
		const { tables } = await this.base.declared();
		const [file] = files.map((each) => this.base.pathOf(each));
		return tables.get(id) ?? [...tables.values()].find((old) => old.tool === tool && old.files[0] === file);
	}
	async touchedAmong(tables) {
		const edited = new Set();
		for (const table of tables.values()) if (table.files.some((file) => this.changed.has(file)) || this.now.edited.length > 0 && (await this.oldVersionOf(table))?.signature !== table.signature) edited.add(table.id);
		const { patterns, only } = this.scope;
		const exclusions = patterns.filter((text) => text.startsWith("!"));
		const [kept, named] = [[".", ...exclusions], patterns.length > exclusions.length ? patterns : ["."]].map((texts) => require_core.parsePatterns(texts, this.folder));
		const isIn = (own, { files }) => files.map(this.locationOf).some((each) => require_core.covers(own ?? [], each) && (own === kept || only?.has(each) !== false));
		return [...tables.values()].filter((table) => {
			const involved = [table, ...require_table.targetsOf(table).flatMap((id) => tables.get(id) ?? [])];
			return table.fields.length + table.untranslated.length > 0 && involved.some(({ id }) => edited.has(id)) && isIn(kept, table) && involved.some((each) => isIn(named, each));
		});
	}
	isMine(file) {
		if (this.datasets.has(this.pathOf(file))) return true;
		const { shard, inContract } = this.scope;
		const isCompared = this.changed.has(file) || inContract?.has(this.locationOf(file));
		return !shard || !isCompared && shard.owns(file);
	}
	async resultOnBase(table) {
		const old = await this.oldVersionOf(table);
		this.onBase ??= new DeclaredChecker((await this.base.declared()).tables, this.base.find, this.run, { dryRun: true });
		return old && this.onBase.check(old).catch((error) => error instanceof require_core.GateError ? "unreadable" : Promise.reject(error));
	}
	async report(table, { files, faults, failures }) {
		const { builder, run } = this;
		const onBase = faults.length > 0 && !run.settings.failOnExisting ? await this.resultOnBase(table) : void 0;
		for (const [index, file] of files.entries()) {
			const source = table.files[index];
			if (!this.isMine(source)) continue;
			const { path, schema } = file.scan;
			const own = faults.filter((fault) => fault.path === path);
			const known = this.datasets.get(this.pathOf(source));
			const dataset = known ?? (builder.isDeclared(table.name) ? path : table.name);
			if (!known && own.length > 0) {
				builder.addDataset({
					name: dataset,
					version: null,
					ignoreCase: run.settings.policy.ignoreCase
				});
				builder.addSchema(dataset, path, schema);
			}
			const oldFaults = typeof onBase === "object" ? onBase.faults.filter((old) => files.length === 1 || old.path === this.pathOf(this.base.pathOf(source))) : [];
			const exact = own.map((fault) => {
				const at = fault.at();
				const change = changeOfFault(fault, table, {
					...at,
					file: builder.shown(this.pathOf(at.file))
				});
				return {
					dataset,
					path,
					change,
					sinceBase: true,
					existing: wasThere(fault, oldFaults)
				};
			});
			let found = builder.findings.filter((finding) => finding.path === path);
			if (!builder.isDeclared(dataset) && found.some(({ change }) => change.drift_status === "DATA_TYPE_MUTATION")) found = withDeclaredTypes(found, file, await this.oldVersionOf(table), own);
			builder.findings = [...builder.findings.filter((finding) => finding.path !== path), ...joined(found, exact)];
			for (const { error } of failures.filter((each) => each.path === path)) builder.errors.push(require_core.fileError(path, error, dataset));
		}
	}
	note(path, detail, line) {
		this.builder.findings.push({
			dataset: null,
			path,
			change: require_core.changeOf("UNCHECKED_FILE", {
				aspect: "declaration",
				detail,
				line
			})
		});
	}
	noteUntranslated(table, untranslated) {
		const placed = untranslated.map(({ what, at }) => ({
			what,
			...at()
		}));
		const named = [...require_core.groupBy(placed, ({ what }) => what)].map(([what, [first]]) => `${what} (${this.builder.shown(this.pathOf(first?.file ?? ""))}:${first?.line})`);
		if (named.length > 0) this.note(this.pathOf(table.files[0] ?? ""), `Declared, but not checked: ${require_core.someOf(named, MOST_NAMED)}.`);
	}
	async check() {
		const { builder, now, run } = this;
		const { tables, unreadable } = await now.declared();
		for (const [file, error] of unreadable) {
			const { reason, line, file: faulty } = require_core.fileError(file, error);
			const path = this.pathOf(faulty ?? file);
			if ((await this.base.declared()).unreadable.has(file)) this.note(path, `Its schemas were not checked. ${reason}`, line);
			else builder.errors.push({
				file: path,
				reason,
				line
			});
		}
		const checker = new DeclaredChecker(tables, now.find, run);
		for (const table of await this.touchedAmong(tables)) {
			const [first] = table.files.filter((file) => this.isMine(file));
			if (first === void 0) continue;
			try {
				const result = await checker.check(table);
				await this.report(table, result);
				if (first === table.files[0]) this.noteUntranslated(table, result.untranslated);
			} catch (error) {
				const found = require_core.fileError(this.pathOf(first), error);
				if (builder.errors.some(({ file }) => file === this.pathOf(first))) continue;
				if (error instanceof require_core.GateError && await this.resultOnBase(table) === "unreadable") this.note(this.pathOf(first), `It could not be read as it is declared. ${found.reason}`, found.line);
				else builder.errors.push(found);
			}
		}
	}
};
const checkDeclarations = (where, builder, run, scope) => new DeclaredRoute(where, builder, run, scope).check();
exports.checkDeclarations = checkDeclarations;
