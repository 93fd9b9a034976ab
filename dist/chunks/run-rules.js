"use strict";
let node_timers_promises = require("node:timers/promises");
const require_flagged = require("./flagged.js");
const require_stage = require("./stage.js");
const require_core = require("./core.js");
const require_fingerprints = require("./fingerprints.js");
const require_table = require("./table.js");
// src/rows/rules/screen.ts
const ORDERED_FUNCTIONS = /^(first|last|any_value|arbitrary|list|array_agg|string_agg|group_concat|listagg|json_group_.*|mode|arg_?(min|max).*|(min|max)_by)$/;
const ORDERED_NODES = /^(LIMIT.*|RECURSIVE_CTE_NODE|PIVOT)$/;
function needsOwnFile(node) {
	const type = String(node.type);
	const isRanking = type === "WINDOW_ROW_NUMBER" || type === "WINDOW_AGGREGATE" && !/ROWS/.test(`${node.start}${node.end}`);
	return ORDERED_NODES.test(type) || ORDERED_FUNCTIONS.test(node.function_name?.toLowerCase() ?? "") || type.startsWith("WINDOW_") && !(isRanking && node.partitions?.length) || type === "JOIN" && !(/^(INNER|LEFT|SEMI|ANTI)$/.test(`${node.join_type}`) && /^(REGULAR|CROSS)$/.test(`${node.ref_type}`)) || Boolean(node.sample || node.distinct_on_targets?.length) || (node.group_sets?.length ?? 0) > 1;
}
const canScreen = (statement) => !require_flagged.nodesOf(statement).some(needsOwnFile);
async function defineGroup(engine, { layout, staged }) {
	const columns = require_flagged.selectList(layout, staged, "exact");
	await engine.query(`CREATE OR REPLACE VIEW driftgate_group AS SELECT ${require_flagged.FILE_COLUMN}, ${columns} FROM ${staged.from}`);
}
async function screen(engine, statement, files) {
	const rows = await engine.query(`
    SELECT driftgate_wanted FROM range(${files}) driftgate_files(driftgate_wanted) WHERE EXISTS (
      WITH data AS NOT MATERIALIZED (SELECT * EXCLUDE (${require_flagged.FILE_COLUMN}) FROM driftgate_group WHERE ${require_flagged.FILE_COLUMN} = driftgate_wanted)
      SELECT 1 FROM (${await require_flagged.toSql(engine, statement)}))`);
	return new Set(rows.map(([file]) => Number(file)));
}
// src/rows/rules/session.ts
const MOST_PICKED = 1e5;
const BINDING = [
	"Binder",
	"Catalog",
	"Parser"
];
const OVERFLOW = /Overflow|out of range|Could not (cast value|convert string .* to DECIMAL)/i;
var Session = class {
	engine;
	settings;
	parsed = new Map();
	data;
	holdsRows = false;
	constructor(engine, settings) {
		this.engine = engine;
		this.settings = settings;
	}
	async *screen(sqls, group) {
		const { engine, settings } = this;
		let isDefined = false;
		for (const sql of sqls) try {
			const { statement } = await this.parse(sql);
			if (!canScreen(statement)) continue;
			if (!isDefined) await defineGroup(engine, group);
			isDefined = true;
			yield [sql, await engine.within(settings.seconds, () => screen(engine, statement, group.members.length))];
		} catch (error) {
			if (!(error instanceof require_flagged.QueryError || error instanceof require_core.GateError)) throw error;
		}
	}
	async run(sql, subject, restage) {
		const { engine, settings } = this;
		const { statement, usage } = await this.parse(sql);
		for (const [name, ambiguity] of subject.ambiguities) if (usage.isIndirect || usage.names.has(name)) throw new require_core.GateError(ambiguity);
		const { isPartial } = subject.staged;
		if (isPartial && usage.unnamedColumns === "used") return this.run(sql, await restage(), restage);
		try {
			const { count, width } = await this.count(sql, subject, usage);
			if (count === 0) return void 0;
			this.holdsRows = true;
			if (isPartial && usage.unnamedColumns === "shown") {
				const lines = count <= MOST_PICKED && width === "exact" ? await engine.within(settings.seconds, () => require_flagged.linesOf(engine, statement, subject.layout, subject.staged)) : void 0;
				const picked = lines && await this.run(sql, await restage(lines), restage);
				return picked && "count" in picked && picked.count === count ? picked : this.run(sql, await restage(), restage);
			}
			const names = (await require_flagged.columnsOf(engine, "flagged")).map(({ name }) => name);
			const fingerprints = await engine.within(settings.seconds, () => require_fingerprints.fingerprintsOf(engine, names, count));
			let line;
			if (subject.staged.lines) {
				await this.define("TABLE", subject, width);
				await engine.query(`CREATE OR REPLACE TABLE lines AS ${subject.staged.lines}`);
				line = await engine.within(2 * settings.seconds, () => require_flagged.locate(engine, statement, count));
			}
			await engine.within(settings.seconds, () => require_flagged.exportFlagged(engine, settings.draft));
			return {
				count,
				fingerprints,
				line,
				sample: settings.sample ? await require_flagged.sampleOf(engine) : void 0
			};
		} catch (error) {
			if (!(error instanceof require_flagged.QueryError)) throw error;
			const lacks = error.kind === "Binder" ? subject.unusable.find((name) => usage.names.has(name)) : void 0;
			if (!lacks) throw explain(error, settings.sample);
			await this.bindToContract(sql, subject.layout);
			return { lacks };
		}
	}
	async clear() {
		if (!this.holdsRows || !this.engine.isRunning) return;
		const tables = [
			"lines",
			"traced",
			"flagged"
		];
		if (this.data?.kind === "TABLE") {
			tables.push("data");
			this.data = void 0;
		}
		this.holdsRows = false;
		await this.engine.query(tables.map((name) => `DROP TABLE IF EXISTS ${name}`).join("; "));
	}
	async parse(sql) {
		const known = this.parsed.get(sql);
		if (known) return known;
		const statement = await this.engine.within(this.settings.seconds, () => require_flagged.parseRule(this.engine, sql));
		const parsed = {
			statement,
			usage: require_flagged.usageOf(statement)
		};
		this.parsed.set(sql, parsed);
		return parsed;
	}
	async count(sql, subject, usage, [width = "float", ...wider] = require_flagged.NUMBER_WIDTHS) {
		const { engine, settings } = this;
		await this.define(usage.names.has("rowid") ? "TABLE" : "VIEW", subject, width);
		try {
			const [row] = await engine.within(settings.seconds, () => engine.query(`CREATE OR REPLACE TABLE flagged AS ${sql}`));
			return {
				count: Number(row?.[0]),
				width
			};
		} catch (error) {
			if (!(error instanceof require_flagged.QueryError && OVERFLOW.test(error.message)) || wider.length === 0) throw error;
			return this.count(sql, subject, usage, wider);
		}
	}
	async define(kind, { layout, staged }, width) {
		const select = `SELECT ${require_flagged.selectList(layout, staged, width)} FROM ${staged.from}`;
		const shape = staged.isText ? void 0 : JSON.stringify(layout.schema.columns, [
			"name",
			"type",
			"fields"
		]);
		const { data } = this;
		if (data?.select === select && data.shape === shape && (data.kind === kind || data.kind === "TABLE")) return;
		this.holdsRows ||= kind === "TABLE";
		await this.replaceData({
			kind,
			select,
			shape
		});
	}
	async replaceData(data) {
		const old = this.data;
		this.data = void 0;
		if (old) await this.engine.query(`DROP ${old.kind} data`);
		await this.engine.query(`CREATE ${data.kind} data AS ${data.select}`);
		this.data = data;
	}
	async bindToContract(sql, layout) {
		const { engine, settings } = this;
		this.holdsRows = true;
		await this.replaceData({
			kind: "TABLE",
			select: `SELECT ${require_flagged.contractList(layout)} LIMIT 0`
		});
		try {
			await engine.within(settings.seconds, () => engine.query(`DESCRIBE ${sql}`));
		} catch (error) {
			throw error instanceof require_flagged.QueryError ? explain(error, settings.sample) : error;
		}
	}
};
function explain(error, showsValues) {
	if (!showsValues && !BINDING.includes(error.kind)) return new require_core.GateError(`DuckDB stopped on the file's rows (${error.kind} Error). Its message may quote a value: turn on sample to see it.`);
	const [quoted = ""] = error.message.split("\n\nLINE ");
	const cause = quoted.replace(/\s+/g, " ").replace(/[.! ]*$/, "");
	return new require_core.GateError(`${cause}${cause.endsWith("?") ? "" : "."} Fix the rule's SQL.`);
}
// src/rows/rules/staged-group.ts
const MOST_MEMBERS = 500;
const ENOUGH_BYTES = 16777216;
const memberOf = (table) => ({
	table,
	...require_table.columnsFor(table)
});
function likeness(member) {
	const { table, layout, unusable, ambiguities } = member;
	const { format, columns, headerOnly } = table.schema;
	const isText = format !== "parquet";
	const hidesFileIndex = !isText && columns.some(({ name }) => name.toLowerCase() === "file_index");
	if (table.liveFiles || headerOnly || hidesFileIndex || ambiguities.size + require_flagged.spoiltFloats(layout).length > 0) return member;
	const shape = isText ? "" : JSON.stringify(columns, [
		"name",
		"type",
		"fields"
	]);
	return [
		table.datasetName,
		format,
		shape,
		unusable,
		require_flagged.selectList(layout, {
			isText,
			members: []
		}, "exact")
	].join("\0");
}
function namedInRules({ dataset }) {
	const text = (dataset.rules ?? []).map(({ sql }) => sql.toLowerCase().replaceAll("\"\"", "\"").replaceAll("''", "'"));
	return (name) => text.some((sql) => sql.includes(name.toLowerCase()));
}
async function stage(sandbox, alike, isNeeded = () => true) {
	const [first] = alike;
	const { schema } = first.table;
	const members = [];
	const next = (stagedBytes) => {
		const member = stagedBytes < ENOUGH_BYTES && members.length < MOST_MEMBERS ? alike[members.length] : void 0;
		if (member) members.push(member);
		return member;
	};
	const withRows = async ({ table, layout }) => ({
		layout,
		rows: await require_table.rowsOf(table)
	});
	const staged = schema.format === "parquet" ? await require_stage.stageParquet(sandbox.path("rows"), schema.columns.length, (bytes) => next(bytes)?.table.open()) : await require_stage.stageBatches(sandbox.path("rows.parquet"), first.layout, isNeeded, (bytes) => {
		const member = next(bytes);
		return member && withRows(member);
	});
	if (members.length > 1) staged.members = members.map(({ layout }) => layout);
	return {
		...first,
		members,
		staged
	};
}
async function* onLines(batches, lines) {
	for await (const batch of batches) {
		const lineOf = (row) => batch.lineOf?.(row) ?? 0;
		const picked = Uint32Array.from({ length: batch.rows }, (_, row) => row).filter((row) => lines.has(lineOf(row)));
		if (picked.length === 0) continue;
		const column = (index) => batch.column(index, picked);
		yield {
			rows: picked.length,
			firstRow: 0,
			column,
			lineOf: (at) => lineOf(picked[at])
		};
	}
}
async function stageLines(sandbox, member, lines) {
	const all = await require_table.rowsOf(member.table);
	const rows = {
		...all,
		batches: (columns) => onLines(all.batches(columns, void 0, lines && { lines }), new Set(lines))
	};
	const tables = [Promise.resolve({
		layout: member.layout,
		rows
	})];
	const staged = await require_stage.stageBatches(sandbox.path("picked.parquet"), member.layout, () => true, () => tables.pop());
	return {
		...member,
		members: [member],
		staged
	};
}
async function forEachGroup(sandbox, tables, use, failed, neededIn) {
	const all = tables.map(memberOf);
	for (const alike of all.length > 1 ? require_core.groupBy(all, likeness).values() : [all]) {
		let alone = 0;
		for (let first = alike[0]; first; first = alike[0]) {
			const offered = alone-- > 0 ? [] : alike.slice(1, MOST_MEMBERS);
			const isNeeded = offered.length === 0 ? neededIn?.(first.table) : void 0;
			let taken = 1 + offered.length;
			try {
				const group = await stage(sandbox, [first, ...offered], isNeeded);
				taken = group.members.length;
				await use(group);
			} catch (error) {
				if (taken > 1) [alone, taken] = [taken, 0];
				else failed(first.table, error);
			}
			alike.splice(0, taken);
		}
	}
}
// src/gate/engine/run-rules.ts
function createRuleRunner(options, context) {
	return new Runner(new require_stage.Sandbox(options, context), context);
}
const QUIET_MS = 5;
var Runner = class {
	sandbox;
	context;
	turn = Promise.resolve();
	waiting = new Map();
	session;
	skips = new Set();
	constructor(sandbox, context) {
		this.sandbox = sandbox;
		this.context = context;
	}
	run(table) {
		if (this.waiting.size === 0) this.turn = this.turn.then(() => this.runWaiting());
		return new Promise((resolve, reject) => this.waiting.set(table, {
			resolve,
			reject
		}));
	}
	prepare() {
		return this.sandbox.prepare();
	}
	async close() {
		await this.turn;
		await this.sandbox.close();
	}
	async runWaiting() {
		for (let before = 0; before < this.waiting.size; await (0, node_timers_promises.setTimeout)(QUIET_MS)) before = this.waiting.size;
		const callers = this.waiting;
		this.waiting = new Map();
		const outcomes = new Map();
		const failed = (table, error) => outcomes.set(table, { error });
		const use = async (group) => {
			const suspects = await this.suspectsIn(group);
			for (const [at, member] of group.members.entries()) {
				const rules = suspects(member, at);
				const alone = async () => group.members.length > 1 ? stage(this.sandbox, [member]) : group;
				outcomes.set(member.table, await this.runAlone(member.table, rules, alone).catch((error) => ({ error })));
			}
		};
		await forEachGroup(this.sandbox, [...callers.keys()], use, failed, namedInRules).catch((error) => {
			for (const table of callers.keys()) failed(table, error);
		});
		for (const [table, { resolve, reject }] of callers) {
			const outcome = outcomes.get(table) ?? { error: new Error("A file was left out of every group.") };
			try {
				resolve("error" in outcome ? {
					violations: [],
					failures: [{ reason: require_stage.reasonFor(outcome.error) }]
				} : outcome);
			} catch (error) {
				reject(error);
			}
		}
	}
	async suspectsIn(group) {
		const flagged = new Map();
		if (group.members.length > 1) {
			const sqls = new Set(group.members.flatMap(({ table }) => table.dataset.rules?.map(({ sql }) => sql) ?? []));
			const session = await this.start();
			for await (const [sql, files] of session.screen([...sqls], group)) flagged.set(sql, files);
		}
		return ({ table }, at) => (table.dataset.rules ?? []).filter(({ sql }) => flagged.get(sql)?.has(at) ?? true);
	}
	async runAlone(table, rules, staging) {
		const results = {
			violations: [],
			failures: []
		};
		if (rules.length === 0) return results;
		let subject = await staging();
		const restage = async (lines) => {
			if (lines) return stageLines(this.sandbox, memberOf(table), lines);
			subject = await stage(this.sandbox, [memberOf(table)]);
			return subject;
		};
		try {
			for (const rule of rules) {
				const session = await this.start();
				try {
					const verdict = await session.run(rule.sql, subject, restage);
					if (verdict && "lacks" in verdict) this.noteSkip(table, rule, verdict.lacks);
					else if (verdict) {
						const flaggedFile = this.sandbox.keepDraft(require_flagged.flaggedName(table.datasetName, table.path, rule));
						results.violations.push({
							rule,
							...verdict,
							flaggedFile
						});
					}
				} catch (error) {
					results.failures.push({
						rule,
						reason: require_stage.reasonFor(error)
					});
				}
			}
		} finally {
			await this.session?.clear();
		}
		return results;
	}
	noteSkip({ datasetName }, rule, column) {
		const note = `${datasetName}: the rule "${rule.name}" was skipped for files without a usable ${column} column.`;
		if (!this.skips.has(note)) this.context.log("note", note);
		this.skips.add(note);
	}
	async start() {
		const { options, draft } = this.sandbox;
		const engine = await this.sandbox.engine();
		if (this.session?.engine !== engine) this.session = new Session(engine, {
			seconds: options.ruleTimeout,
			sample: options.sample,
			draft
		});
		return this.session;
	}
};
exports.createRuleRunner = createRuleRunner;
