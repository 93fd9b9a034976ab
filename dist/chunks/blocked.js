"use strict";
const require_core = require("./core.js");
// src/output/notify/threshold.ts
function reaches(severity, threshold) {
	const mildest = threshold === "breaking" || threshold === "warning" ? threshold : "additive";
	return require_core.SEVERITIES.indexOf(severity) <= require_core.SEVERITIES.indexOf(mildest);
}
const findingsOf = (report) => report.rows.filter((row) => reaches(row.severity, "any"));
const blockedOf = (report) => report.intake?.files.filter((file) => file.outcome === "Blocked") ?? [];
function isWorthAnAlert(report, notifyOn) {
	const threshold = notifyOn ?? (report.intake ? "warning" : "breaking");
	if (threshold === "always" || report.errors.length > 0 || blockedOf(report).length > 0) return true;
	return report.rows.some((row) => reaches(row.severity, threshold));
}
// src/output/notify/blocked.ts
const kindOf = (row) => JSON.stringify([
	row.drift_status,
	row.column_name,
	row.aspect,
	row.rule
]);
function withUsesFrom(rows, held) {
	const byKind = new Map(rows.map((row) => [kindOf(row), row]));
	const findings = held.findings.map((own) => {
		const { used_by, impact } = byKind.get(kindOf(own)) ?? {};
		return used_by ? {
			...own,
			used_by,
			impact
		} : own;
	});
	return {
		...held,
		findings
	};
}
function partsOf({ report, held = [] }) {
	if (!report.intake) return {
		blocked: [],
		rows: findingsOf(report),
		errors: report.errors
	};
	const moved = new Map(report.intake.files.flatMap((each) => each.destination ? [[each.file, each]] : []));
	const moveOf = (path) => moved.get(path) ?? moved.get(require_core.fileOf(path));
	const isBlocked = (path) => path !== null && moveOf(path)?.outcome === "Blocked";
	const now = (path) => {
		const move = moveOf(path);
		return move ? move.destination + path.slice(move.file.length) : path;
	};
	const about = (row, files) => ({
		...row,
		files: files.map(now),
		...files[0] !== row.files[0] && {
			line: void 0,
			value: void 0
		}
	});
	const rows = [];
	const findings = new Map();
	for (const row of findingsOf(report)) {
		const others = row.files.filter((path) => !isBlocked(path));
		if (others.length > 0) rows.push(about(row, others));
		for (const path of row.files.filter(isBlocked)) require_core.obtain(findings, moveOf(path)?.file, () => []).push(about(row, [path]));
	}
	const recorded = new Map(held.map((each) => [each.record, each]));
	const lines = new Map(report.errors.map(({ file, line }) => [file, line]));
	return {
		blocked: blockedOf(report).map(({ file, dataset, destination = file, reason = "", record }) => {
			const [known, own = []] = [recorded.get(record), findings.get(file)];
			if (known) return withUsesFrom(own, known);
			return {
				file: destination,
				dataset,
				since: null,
				reason,
				line: lines.get(file),
				findings: own
			};
		}),
		rows,
		errors: report.errors.filter(({ file }) => !isBlocked(file))
	};
}
function withoutStillHeld(delivery) {
	const { intake, rows, errors } = delivery.report;
	const stayed = new Set(intake?.files.flatMap(({ file, destination }) => file === destination ? [file] : []));
	if (!intake || stayed.size === 0) return delivery;
	const isNews = (path) => path === null || !(stayed.has(path) || stayed.has(require_core.fileOf(path)));
	const report = require_core.reportOf({
		...delivery.report,
		rows: rows.map((row) => ({
			...row,
			files: row.files.filter(isNews)
		})).filter(({ files }) => files.length > 0),
		errors: errors.filter(({ file }) => isNews(file)),
		intake: {
			...intake,
			files: intake.files.filter(({ file }) => isNews(file))
		}
	});
	return {
		...delivery,
		report
	};
}
exports.blockedOf = blockedOf;
exports.findingsOf = findingsOf;
exports.isWorthAnAlert = isWorthAnAlert;
exports.partsOf = partsOf;
exports.reaches = reaches;
exports.withoutStillHeld = withoutStillHeld;
