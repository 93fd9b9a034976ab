"use strict";
const require_core = require("./core.js");
const require_grouping = require("./grouping.js");
const require_check = require("./check.js");
const require_repository = require("./repository.js");
const require_sources = require("./sources.js");
const require_survey = require("./survey.js");
const require_uses_markdown = require("./uses-markdown.js");
// src/output/render/uses-survey.ts
const MOST_IN_MARKDOWN = {
	tables: 10,
	columns: 200,
	lines: 5,
	bytes: 5e5
};
const MOST_NOT_KNOWN = 5;
function readers({ read_by }, { searched, url }, most) {
	if (read_by.length === 0) return [`No code that reads it was found in ${require_core.count(searched, "file")}.`];
	return Object.entries({
		proven: "Read by ",
		possible: "Possibly read by "
	}).map(([certainty, start]) => ({
		start,
		lines: read_by.filter((read) => read.certainty === certainty)
	})).filter(({ lines }) => lines.length > 0).flatMap(({ start, lines }, at) => [
		at > 0 ? ` ${start}` : start,
		...require_core.linesOf(lines, url, most),
		"."
	]);
}
function usedColumns({ columns }, { searched, url }, most) {
	return columns.filter(({ used_by }) => used_by.length > 0).map(({ name, used_by, downstream }) => [name, require_core.useSentences({
		used_by,
		impact: {
			searched,
			downstream,
			url
		}
	}, most)]);
}
function unusedColumns({ unused }, { searched }, most) {
	if (unused.length === 0) return [];
	return [[
		`No use found in ${require_core.count(searched, "file")}: `,
		...require_core.named(unused.map(require_core.literal), most * 20),
		"."
	]];
}
function notKnown({ columns, unfollowed }, { gaps, url }) {
	if (unfollowed.length + gaps.length === 0) return [];
	const others = columns.filter(({ used_by }) => used_by.length === 0).map((column) => require_core.literal(column.name));
	const what = others.length === 0 ? ["whether there are other uses"] : others.length > MOST_NOT_KNOWN ? [`whether ${others.length < columns.length ? require_core.count(others.length, "other column") : "its columns"} are used`] : [
		"whether ",
		...require_core.named(others, MOST_NOT_KNOWN),
		others.length === 1 ? " is used" : " are used"
	];
	const why = unfollowed.length > 0 ? [
		"The rows read at ",
		...require_core.linesOf(unfollowed, url, MOST_NOT_KNOWN),
		" could not be followed to every use."
	] : ["Some code could not be searched."];
	return [[
		"Not known: ",
		...what,
		". ",
		...why
	]];
}
function surveyInText(survey) {
	const all = Number.POSITIVE_INFINITY;
	const line = (pieces) => require_core.visible(require_core.inWords(pieces));
	return `${[...survey.tables.flatMap((table) => [
		[require_core.visible(table.file), ...[...notKnown(table, survey), readers(table, survey, all)].map((each) => `  ${line(each)}`)],
		usedColumns(table, survey, all).flatMap(([column, sentences]) => [require_core.visible(column), ...sentences.map((each) => `  ${line(each)}`)]),
		unusedColumns(table, survey, all).map(line)
	]), survey.gaps.map(require_core.visible)].filter((block) => block.length > 0).map((block) => block.join("\n")).join("\n\n")}\n`;
}
function surveyInMarkdown(survey) {
	const most = MOST_IN_MARKDOWN;
	let bytesLeft = most.bytes;
	const blocks = survey.tables.slice(0, most.tables).flatMap((table) => {
		const used = usedColumns(table, survey, most.lines);
		const rows = used.slice(0, most.columns).map(([column, sentences]) => `- ${require_core.code(column)}: ${sentences.map(require_uses_markdown.inMarkdown).join(" ")}`).filter((row) => {
			bytesLeft -= Buffer.byteLength(row);
			return bytesLeft > 0;
		});
		return [
			`## driftgate: the uses of ${require_core.code(table.file)}`,
			...notKnown(table, survey).map(require_uses_markdown.inMarkdown),
			require_uses_markdown.inMarkdown(readers(table, survey, most.lines)),
			rows.join("\n"),
			require_core.moreInJson(used.length - rows.length, "column"),
			...unusedColumns(table, survey, most.lines).map(require_uses_markdown.inMarkdown)
		];
	});
	const gaps = survey.gaps.slice(0, 5).map((gap) => require_core.prose(gap));
	return `${[
		...blocks,
		require_core.moreInJson(survey.tables.length - most.tables, "table"),
		...gaps
	].filter(Boolean).join("\n\n")}\n`;
}
// src/commands/impact.ts
async function impact(options, context) {
	const [given, ...others] = options.files;
	if (given === void 0 || others.length > 0) throw new require_core.UsageError("impact takes one file, folder or pattern: `driftgate impact data/orders.csv`.");
	const found = await new require_core.Finder(require_core.locate(context.cwd), context.env).find([given]);
	const series = [...require_core.groupBy(found.files.sort(require_core.byPath), ({ path }) => require_check.seriesOf(path).key).values()];
	const tables = [];
	const errors = [...found.errors];
	await require_core.withRun(options, context, async (run) => {
		for (const files of series) for (const file of require_check.seriesOf(files[0]?.path ?? "").isSeries ? files.slice(-1) : files) {
			const read = await require_core.tryEvaluate({
				file,
				isStrict: true,
				oldFaults: "any"
			}, run);
			const alike = require_check.seriesOf(file.path).isSeries ? files : [file];
			errors.push(...read.errors);
			for (const table of read.tables) tables.push({
				...table,
				fixed: "",
				paths: alike.map(({ path }) => path + table.path.slice(file.path.length))
			});
		}
		errors.push(...run.reader.unmatched(found));
	});
	const report = require_core.bareReport({ errors });
	if (series.length === 0 || errors.length > 0) return { report };
	const names = tables.flatMap(({ schema }) => schema.columns.map(({ name }) => name));
	const { column } = options;
	if (column !== void 0 && !names.includes(column)) {
		const hint = require_core.didYouMean(column, names, JSON.stringify) || ` It has ${require_core.someOf(names, 20)}.`;
		throw require_core.about(given, new require_core.UsageError(`It has no column "${column}".${hint}`));
	}
	const code = await require_sources.workingTree(context);
	const { inRepository, shown } = require_repository.pathsIn(code, context);
	const targets = (found.files.length > 1 ? require_grouping.familiesOf(tables).map((family) => family.tables) : tables.map((table) => [table])).map((members) => {
		const paths = members.flatMap((member) => member.paths);
		const [first = ""] = paths;
		const sheet = first.slice(require_core.fileOf(first).length);
		const isAll = paths.length === found.files.length;
		return {
			name: paths.length === 1 ? first : isAll ? given + sheet : `${first} and ${require_core.count(paths.length - 1, "more file")}`,
			paths: paths.flatMap((path) => inRepository(path) ?? []),
			columns: members.at(-1)?.schema.columns.map(({ name }) => name) ?? [],
			valueColumns: []
		};
	});
	if (targets.some(({ paths }) => paths.length === 0)) throw require_core.about(given, new require_core.UsageError("It lies outside this repository. Run impact in the repository that holds it."));
	const result = await require_survey.survey(code, targets, {
		column,
		shown,
		url: await require_repository.urlOf(code, context)
	});
	const summary = surveyInMarkdown(result);
	const text = options.format === "json" ? require_core.jsonDocument(result) : options.format === "markdown" ? summary : require_core.withoutCommands(surveyInText(result));
	return {
		report: {
			...report,
			impact: result
		},
		survey: result,
		text,
		summary
	};
}
exports.impact = impact;
