"use strict";
const require_core = require("./core.js");
// src/model/document.ts
const described = (columns) => columns.map(({ name, type, nullable, fields }) => ({
	name,
	type,
	nullable,
	...fields && { fields: described(fields) }
}));
function describedTable({ schema, layout: observed, leftOut }) {
	const { examples: _examples, contradicts: _contradicts, quote: _quote, gaps: _gaps, ...layout } = observed ?? {};
	return {
		columns: described(schema.columns),
		...observed && { layout },
		...leftOut && { leftOut }
	};
}
function dialectOf({ delimiter, quote = "\"", encoding = "", header = 0 } = {}) {
	if (delimiter === void 0) return void 0;
	return {
		delimiter,
		quote,
		encoding: /^(ascii|utf-8)/.test(encoding) ? "utf-8" : encoding,
		headerLine: header
	};
}
function describe(scans) {
	const [first] = scans;
	if (!first) return void 0;
	const { format, table } = first.schema;
	const dialect = dialectOf(first.layout);
	const tables = scans.map((scan) => ({
		name: scan.schema.table ?? "",
		...describedTable(scan)
	}));
	return {
		format,
		...table !== void 0 && { table },
		...describedTable(first),
		...dialect && { dialect },
		...scans.length > 1 && { tables }
	};
}
// src/commands/schema.ts
async function schema(options, context) {
	const found = await new require_core.Finder(require_core.locate(context.cwd), context.env).find(options.files.slice(0, 1));
	if (options.files.length !== 1 || found.files.length > 1) throw new require_core.UsageError("schema takes one file or table. To compare several, use `driftgate scan`.");
	return require_core.withRun(options, context, async (run) => {
		const [file] = found.files;
		const { tables = [], findings = [], errors = [] } = file ? await require_core.tryEvaluate({
			file,
			isStrict: true
		}, run) : {};
		const builder = new require_core.ReportBuilder({ kind: "none" }, { severity: run.settings.policy.severity });
		for (const table of tables) {
			const name = require_core.baseName(table.path);
			builder.addDataset({
				name,
				version: null,
				ignoreCase: false
			});
			builder.add(name, {
				tables: [table],
				findings: findings.filter(({ path }) => path === table.path),
				errors: []
			});
		}
		builder.errors.push(...found.errors, ...errors, ...run.reader.unmatched(found));
		builder.bytesRead = run.reader.bytesFetched;
		const isWhole = builder.errors.every((error) => tables.some(({ path, faults }) => faults && path === error.file));
		return {
			report: builder.report(),
			schema: isWhole ? describe(tables) : void 0
		};
	});
}
exports.schema = schema;
