"use strict";
const require_core = require("./core.js");
const require_digest = require("./digest.js");
// src/output/render/sarif.ts
const MOST_RESULTS = 5e3;
const MOST_RESULT_BYTES = 9e6;
const LONGEST_PART = 1e3;
const MOST_NOTIFICATIONS = 20;
const MOST_RELATED = 20;
const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
const LEVELS = {
	breaking: "error",
	warning: "warning",
	additive: "note",
	notice: "note"
};
const RULES = [...require_core.CHECKS, {
	id: "COULD_NOT_CHECK",
	meaning: "A file could not be checked.",
	example: "A Parquet file is cut off."
}];
function renderSarif(whole, { toRepositoryPath = (path) => path } = {}) {
	const report = {
		...whole,
		rows: whole.rows.filter(({ excused }) => excused?.by !== "waiver")
	};
	const results = withinLimits(resultsOf(report, locator(report, toRepositoryPath)));
	leaveLinesToUpload(results);
	const leftOut = report.rows.reduce((sum, row) => sum + row.files.length, report.errors.length) - results.length;
	const notifications = report.errors.slice(0, MOST_NOTIFICATIONS).map(({ file, reason }) => ({
		level: "error",
		message: message(file && `${file}:`, reason)
	}));
	if (leftOut > 0) {
		const text = `This file has no room for ${require_core.count(leftOut, "more result")}. The JSON report has them all.`;
		notifications.push({
			level: "warning",
			message: message(text)
		});
	}
	const rules = RULES.map(({ id, meaning: text, example }) => ({
		id,
		shortDescription: { text },
		fullDescription: { text },
		help: { text: `${text} For example: ${example} The alert's message says what to do.` }
	}));
	const hasRun = whole.errors.length === 0 || whole.rows.length > 0 || whole.datasets.some(({ files }) => files > 0);
	return `${JSON.stringify({
		$schema: SCHEMA,
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: "driftgate",
				rules
			} },
			invocations: [{
				executionSuccessful: hasRun,
				toolExecutionNotifications: notifications
			}],
			results
		}]
	})}\n`;
}
function locator({ baseline }, toRepositoryPath) {
	const inRepository = (file) => file && !/^[a-z][a-z\d+.-]+:\/\//i.test(file) ? toRepositoryPath(file) : void 0;
	const contract = inRepository(baseline.contract) ?? "driftgate.json";
	return (file, line, contractLine) => {
		const path = inRepository(file);
		return path ? {
			path,
			line,
			isTheFile: true
		} : {
			path: contract,
			line: contractLine,
			isTheFile: false
		};
	};
}
function* resultsOf(report, locate) {
	const first = (row) => row.files.slice(0, 1).map((file) => ofRow(row, file, report, locate));
	for (const row of report.rows) if (row.severity === "breaking") yield* first(row);
	for (const error of report.errors) yield ofError(error, locate);
	for (const row of report.rows) if (row.severity !== "breaking") yield* first(row);
	for (const row of report.rows) for (const file of row.files.slice(1)) yield ofRow({
		...row,
		line: void 0
	}, file, report, locate);
}
function withinLimits(all) {
	const results = [];
	let bytes = 0;
	for (const result of all) {
		bytes += Buffer.byteLength(JSON.stringify(result)) + 1;
		if (results.length === MOST_RESULTS || bytes > MOST_RESULT_BYTES) break;
		results.push(result);
	}
	return results;
}
function ofRow(row, file, report, locate) {
	const { drift_status, dataset, column_name, actual_type, rule, setting, aspect, constraint } = row;
	const place = locate(file, row.in_contract ? row.contract_line : row.line, row.contract_line);
	const shared = row.files.length > 1 && `${require_core.count(row.files.length, "file")} share this finding.`;
	const kind = [aspect, constraint].filter((part) => part !== void 0);
	const related = relatedLocations(row, locate);
	const spell = (piece) => {
		if (typeof piece === "string") return escaped(piece);
		const id = related.get(piece.text)?.id;
		return id === void 0 ? escaped(piece.text) : `[${escaped(piece.text)}](${id})`;
	};
	const text = [
		message(`${require_core.title(row)}.`, !place.isTheFile && `In ${file}.`, require_core.explain(row), shared).text,
		...require_core.useSentences(row, MOST_RELATED).map((pieces) => pieces.map(spell).join("")),
		escaped(require_core.excuseOf(row) ?? require_core.fix(row, report))
	].join(" ");
	return {
		ruleId: drift_status,
		level: LEVELS[row.severity],
		message: { text },
		...anchor(place, [
			file,
			dataset,
			column_name,
			actual_type,
			rule,
			setting,
			drift_status,
			...kind
		]),
		...related.size > 0 && { relatedLocations: [...related.values()] }
	};
}
function relatedLocations({ used_by = [] }, locate) {
	const entries = used_by.slice(0, MOST_RELATED).flatMap((use, at) => {
		const place = locate(use.file, use.line);
		const text = require_core.isProven(use) ? "Used here." : "Possibly used here.";
		return place.isTheFile ? [[require_core.lineOf(use), {
			id: at + 1,
			...locationOf(place),
			message: { text }
		}]] : [];
	});
	return new Map(entries);
}
function ofError({ file, line, reason }, locate) {
	const place = locate(file, line);
	return {
		ruleId: "COULD_NOT_CHECK",
		level: "error",
		message: message(!place.isTheFile && file && `${file}:`, reason),
		...anchor(place, [file ?? reason])
	};
}
function locationOf({ path, line }) {
	return { physicalLocation: {
		artifactLocation: { uri: path.replace(/[^/]+/g, (name) => encodeURIComponent(name.replace(/\p{Cs}/gu, "�"))) },
		...line && { region: { startLine: line } }
	} };
}
function anchor(place, identity) {
	const fingerprint = require_digest.digest(...identity);
	return {
		locations: [locationOf(place.line === 1 ? {
			...place,
			line: void 0
		} : place)],
		partialFingerprints: { primaryLocationLineHash: fingerprint }
	};
}
function leaveLinesToUpload(results) {
	const onLines = results.filter(({ locations }) => locations[0].physicalLocation.region);
	for (const [only, other] of require_core.groupBy(onLines, ({ ruleId, locations }) => JSON.stringify([ruleId, locations])).values()) if (only && !other) only.partialFingerprints = void 0;
}
const escaped = (text) => require_core.shorten(text, LONGEST_PART).replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
const message = (...parts) => ({ text: parts.flatMap((part) => part ? escaped(part) : []).join(" ") });
exports.renderSarif = renderSarif;
