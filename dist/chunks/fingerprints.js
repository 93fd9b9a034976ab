"use strict";
const require_digest = require("./digest.js");
const require_sql = require("./sql.js");
const shortHash = (text) => require_digest.sha256(text, 12);
function plainText(value) {
	return `CASE WHEN regexp_matches(typeof(${value}), '^(DECIMAL|DOUBLE|FLOAT)') THEN ${String.raw`regexp_replace(${value}::VARCHAR, '^(-?\d+)(?:\.0*|(\.\d*[1-9])0*)$', '\1\2')`} ELSE ${value}::VARCHAR END`;
}
function rowHash(names) {
	return `(md5_number(concat(${names.toSorted().map((name) => `${require_sql.sqlText(JSON.stringify(name))} || to_json(${plainText(require_sql.sqlName(name))})`).join(", ")})) >> 64)::HUGEINT`;
}
function fingerprintsFrom(rows) {
	if (!Array.isArray(rows)) return [`all-${rows.count}-${shortHash(`${rows.sum}`)}`];
	const copies = new Map();
	return rows.map((hash) => {
		const copy = copies.get(hash) ?? 0;
		copies.set(hash, copy + 1);
		return shortHash(`${hash} ${copy}`);
	}).sort();
}
async function fingerprintsOf(engine, names, count) {
	const isMany = count > 50;
	const hashes = (await engine.query(`SELECT ${isMany ? `sum(${rowHash(names)})` : rowHash(names)} FROM flagged`)).map(([hash]) => BigInt(hash ?? 0));
	return fingerprintsFrom(isMany ? {
		count,
		sum: hashes[0] ?? 0n
	} : hashes);
}
exports.fingerprintsFrom = fingerprintsFrom;
exports.fingerprintsOf = fingerprintsOf;
