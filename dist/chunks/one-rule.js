"use strict";
const require_core = require("./core.js");
const require_check = require("./check.js");
// src/gate/routes/one-rule.ts
const DATASET = "data";
async function checkOneRule(sql, patterns, run, shard) {
	if (patterns.length === 0) throw new require_core.UsageError("rule needs the files to run on: `driftgate check orders.csv --rule \"…\"`.");
	const { context, reader, settings } = run;
	const { severity, ignoreCase } = settings.policy;
	const rules = [{
		name: require_core.shorten(sql.trim().replace(/\s+/g, " "), 80),
		sql
	}];
	const declared = new require_check.DeclaredDataset({
		files: [],
		columns: [],
		rules
	}, settings.policy);
	const builder = new require_core.ReportBuilder({ kind: "rule" }, { severity });
	builder.addDataset({
		name: DATASET,
		version: null,
		ignoreCase
	});
	const found = await new require_core.Finder(require_core.locate(context.cwd), context.env).find(patterns);
	const readOptions = {
		...require_core.readOptionsFor(settings),
		keepFaults: false
	};
	await require_core.eachOverlapping(reader, shard?.draw(found.files) ?? found.files, async (file, stepAside) => {
		await (await run.rules()).prepare();
		try {
			for (const table of await reader.tables(file, readOptions, {
				strict: true,
				errors: builder.errors
			})) {
				const { changes, errors } = await require_core.runRules({
					...require_core.ruleTableOf(DATASET, declared, file, table, run),
					readOptions
				}, run, stepAside);
				builder.add(DATASET, {
					tables: [table],
					errors,
					findings: changes.map((change) => ({
						dataset: DATASET,
						path: table.path,
						change
					}))
				});
			}
		} catch (error) {
			builder.errors.push(require_core.fileError(file.path, error));
		}
	});
	builder.errors.push(...found.errors, ...reader.unmatched(found));
	return builder;
}
exports.checkOneRule = checkOneRule;
