"use strict";
const require_check = require("./check.js");
const require_core = require("./core.js");
let node_crypto = require("node:crypto");
const require_digest = require("./digest.js");
const require_binary = require("./binary.js");
let node_path = require("node:path");
const require_evolve = require("./evolve.js");
const require_register = require("./register.js");
let node_buffer = require("node:buffer");
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
const require_local_writer = require("./local-writer.js");
const require_flagged = require("./flagged.js");
const require_report = require("./report.js");
const require_alerts = require("./alerts.js");
// src/intake/content.ts
const SMALL_BYTES = 4194304;
const shortHash = (...parts) => require_digest.digest(...parts).slice(0, 20);
async function readContent(store, entry) {
	const source = store.open(entry);
	const hash = (0, node_crypto.createHash)("sha256");
	let kept = [];
	let size = 0;
	try {
		for await (const chunk of source.chunks()) {
			hash.update(chunk);
			size += chunk.length;
			if (size > SMALL_BYTES) kept = void 0;
			kept?.push(Buffer.from(chunk));
		}
	} finally {
		source.close();
	}
	const sha256 = hash.digest("hex");
	const bytes = kept && Buffer.concat(kept);
	const open = () => bytes ? require_core.memorySource(source.name, bytes) : verifying(store.open(entry), sha256);
	return {
		size,
		sha256,
		open
	};
}
function verifying(source, sha256) {
	async function* chunks() {
		const hash = (0, node_crypto.createHash)("sha256");
		let held;
		for await (const chunk of source.chunks()) {
			if (held) yield held;
			held = Buffer.from(chunk);
			hash.update(held);
		}
		if (hash.digest("hex") !== sha256) throw new require_core.StorageError("It changed while it was read. Run intake again.");
		if (held) yield held;
	}
	return require_core.wrapSource(source, { chunks });
}
// src/intake/place.ts
var Place = class Place {
	location;
	label;
	store;
	writer;
	draftsIn;
	tidied;
	resolved;
	constructor(location, label, store, writer, draftsIn, tidied = new Map()) {
		this.location = location;
		this.label = label;
		this.store = store;
		this.writer = writer;
		this.draftsIn = draftsIn;
		this.tidied = tidied;
	}
	withSharedDrafts() {
		return new Place(this.location, this.label, this.store, this.writer, this.location);
	}
	get canonical() {
		this.resolved ??= canonical(this.location);
		return this.resolved;
	}
	get isLocal() {
		return !this.location.includes("://");
	}
	locate(path) {
		return path ? `${this.location}/${path}` : this.location;
	}
	show(path) {
		return this.label === "." ? path : `${this.label}/${path}`;
	}
	pathOf(location) {
		return location.startsWith(`${this.location}/`) ? location.slice(this.location.length + 1) : void 0;
	}
	below(path) {
		return new Place(this.locate(path), this.show(path), this.store, this.writer, this.draftsIn, this.tidied);
	}
	stat(path) {
		return this.store.stat(this.locate(path));
	}
	async files(startsWith) {
		return (await this.store.list(this.location, {
			deep: false,
			startsWith
		})).files;
	}
	async names() {
		return (await this.files()).flatMap(({ location }) => this.pathOf(location) ?? []);
	}
	create(path, content) {
		return this.writing(path, content, this.writer.create(this.locate(path), content, this.draftsIn));
	}
	replace(entry, content) {
		return this.writing(this.pathOf(entry.location) ?? "", content, this.writer.replace(entry, content));
	}
	createJson(path, value) {
		return this.create(path, require_core.memorySource(path, Buffer.from(`${JSON.stringify(value, null, 2)}\n`)));
	}
	unpinned(entry) {
		return this.isLocal ? {
			...entry,
			version: void 0
		} : entry;
	}
	async read(path) {
		const entry = await this.stat(path);
		if (!entry) return void 0;
		const source = this.store.open(this.unpinned(entry));
		return this.unlessGone(entry, require_core.readAll(source)).finally(() => source.close());
	}
	contentOf(entry) {
		return this.unlessGone(entry, readContent(this.store, this.unpinned(entry)));
	}
	async holds(entry) {
		const now = await this.store.stat(entry.location);
		return now !== void 0 && now.version === entry.version && now.modified === entry.modified;
	}
	remove(entry) {
		return this.writer.remove(entry);
	}
	async delete(names) {
		await require_core.mapPooled([...names], this.store.concurrency, (name) => this.remove({ location: this.locate(name) }));
	}
	async tidy(folder) {
		const location = this.draftsIn ?? this.locate(folder);
		if (this.isLocal) await require_core.obtain(this.tidied, location, () => require_local_writer.tidyFolder(location));
	}
	close() {
		this.writer.close?.();
	}
	unlessGone(entry, reading) {
		return reading.catch(async (error) => await this.holds(entry) ? Promise.reject(error) : void 0);
	}
	async writing(path, content, write) {
		try {
			return await write;
		} catch (error) {
			throw error instanceof require_core.StorageError ? new require_core.StorageError(`${this.show(path)}: ${error.message}`) : error;
		} finally {
			content.close();
		}
	}
};
function canonical(location) {
	if (location.includes("://")) return location.replace(/^(?:az|abfss?):\/\/([^/@]+)(@[^/]*)?/, "az://$1");
	try {
		return require_core.slashed(node_fs.realpathSync.native(location));
	} catch {
		return (0, node_path.dirname)(location) === location ? location : node_path.posix.join(canonical((0, node_path.dirname)(location)), (0, node_path.basename)(location));
	}
}
// src/intake/places.ts
function targetOf(places, outcome) {
	if (outcome === "Discarded") return places["audit-to"].below("discarded");
	return places[outcome === "Promoted" ? "promote-to" : "quarantine-to"];
}
const sourceOf = (places, { path, held }) => held ? [places["quarantine-to"], held.as] : [places.from, path];
const locationsOf = (places, folder, path) => [
	places["promote-to"].locate(path),
	places.from.locate(path),
	`${folder}/${path}`
];
const isWithin = (inner, outer) => `${inner}/`.startsWith(`${outer}/`);
function checkPlaces(places) {
	const named = Object.entries(places).map(([name, place]) => ({
		name,
		place,
		at: place.canonical
	}));
	for (const inner of named) for (const outer of named.filter((other) => other !== inner && isWithin(inner.at, other.at))) {
		const isSame = inner.at === outer.at;
		if (outer.name !== "audit-to" && (outer.name === "from" || ["from", "audit-to"].includes(inner.name)) && !isSame) continue;
		throw new require_core.UsageError(`${inner.name} (${inner.place.label}) ${isSame ? "is the same place as" : "lies inside"} ${outer.name} (${outer.place.label}). Give each a place of its own.`);
	}
}
function nestedIn(places, place) {
	const root = `${place.canonical}/`;
	return Object.values(places).map((other) => other.canonical).filter((at) => at.startsWith(root)).map((at) => at.slice(root.length));
}
function placeOf(places, location) {
	return Object.values(places).filter((place) => place.pathOf(location) !== void 0).sort((a, b) => b.location.length - a.location.length)[0];
}
const ids = new WeakMap();
function idOf(place, audit) {
	const isOnOneDisk = place.isLocal && audit.isLocal;
	return require_core.obtain(ids, place, () => shortHash(isOnOneDisk ? node_path.posix.relative(audit.canonical, place.canonical) : place.canonical));
}
const journalPlace = ({ from, "audit-to": audit }) => audit.below(`work/${idOf(from, audit)}`);
const isUnder = (path, folders) => folders.some((folder) => isWithin(path, folder));
const isPlainPath = (path) => path.split(/[\\/]/).every((part) => ![
	"",
	".",
	".."
].includes(part)) && !path.includes("\0");
function checkDestination(places, target, path) {
	if (!isUnder(path, nestedIn(places, target))) return;
	throw new require_core.GateError(`Its destination, ${target.show(path)}, lies in another of intake's places. Rename its folder.`);
}
// src/intake/arrivals.ts
const TEMPORARY = /(\.(tmp|temp|part|partial|filepart|crdownload|download|uploading|inprogress|_COPYING_)|~)$/i;
const LITTER = /\.crc$|(^|\/)desktop\.ini$/;
const DATABASE = /\.(db3?|sqlite3?)$/i;
const LONGEST_WAIT_MS = 15e3;
const GRACE_HOURS = 6;
const isPassedOver = (path, nested) => isUnder(path, nested) || isPlainPath(path) && (LITTER.test(path) || path.split("/").some(require_core.isNeverData));
async function listPlace(from, places, visit) {
	const nested = nestedIn(places, from);
	const paths = [];
	const skipped = [];
	const folders = [""];
	for (const folder of folders) {
		await visit?.(folder);
		const deep = !nested.some((path) => folder === "" || path.startsWith(`${folder}/`));
		const listing = await from.store.list(from.locate(folder), { deep });
		for (const { location } of listing.files) {
			const path = from.pathOf(location);
			if (path) (isPassedOver(path, nested) ? skipped : paths).push(path);
		}
		for (const path of listing.folders.flatMap((location) => from.pathOf(location) || [])) if (isPassedOver(path, nested)) skipped.push(`${path}/`);
		else (isLinked(from, path) ? paths : folders).push(path);
	}
	return {
		paths: paths.sort(require_core.naturalOrder),
		tables: tablesShownBy([...paths, ...skipped])
	};
}
async function lookAt(from, paths) {
	const foldersAbove = (path) => path.split("/").map((_, depth, names) => names.slice(0, depth));
	const suspects = paths.filter(isPlainPath).flatMap(foldersAbove).flatMap((names) => require_core.TABLE_FORMATS.map(({ marker }) => [...names, marker].join("/")));
	const signs = (await require_core.mapPooled([...new Set(suspects)], from.store.concurrency, (folder) => from.below(folder).files())).flat().map(({ location }) => from.pathOf(location) ?? "");
	return {
		paths: paths.toSorted(require_core.naturalOrder),
		tables: tablesShownBy(signs)
	};
}
function tablesShownBy(paths) {
	const tables = new Set();
	for (const path of paths) for (const { marker, proof } of require_core.TABLE_FORMATS) {
		const at = `/${path}`.indexOf(`/${marker}/`);
		if (at >= 0 && (proof?.test(path) ?? true)) tables.add(path.slice(0, at));
	}
	return [...tables];
}
async function arrivalAt(from, path, { tables }) {
	if (!isPlainPath(path)) throw new require_core.GateError("Its path has an empty, \".\" or \"..\" part. Upload it under a plain name.");
	if (tables.some((folder) => path.startsWith(folder))) throw new require_core.GateError("It is part of a Delta or Iceberg table, which moving its files would break. Keep the table elsewhere, and gate it with `driftgate check`.");
	const entry = await from.stat(path);
	if (entry?.problem) throw new require_core.GateError(entry.problem);
	if (entry && from.isLocal && !(0, node_buffer.isUtf8)(Buffer.from(require_core.onDisk(entry.location)))) throw new require_core.GateError("Its path is not UTF-8, so it cannot keep its name when it is moved. Rename it in UTF-8.");
	if (entry && isLinked(from, path)) throw new require_core.GateError("It is a symbolic link. Put the file itself there.");
	if (!entry && isLinked(from, path) && (0, node_fs.existsSync)(from.locate(path))) throw new require_core.GateError("It is a symbolic link to a folder. Put the files themselves there, or remove the link.");
	if (entry?.unfinished && !isWithinGrace(entry)) throw new require_core.GateError(`${entry.unfinished} It has not changed for ${GRACE_HOURS} hours. Check the job that writes it.`);
	return entry && {
		path,
		entry
	};
}
const isWithinGrace = ({ modified = 0 }) => Date.now() - modified < GRACE_HOURS * 36e5;
function whyUnfinished({ path, entry }) {
	if (TEMPORARY.test(path)) return "Its name marks it as still being written.";
	if (entry.unfinished) return entry.unfinished;
	if (entry.size !== 0 || !isWithinGrace(entry)) return void 0;
	return `It is empty, as an upload can be until it ends. It is judged if it is still empty after ${GRACE_HOURS} hours.`;
}
const isLinked = (from, path) => from.isLocal && canonical(from.locate(path)) !== `${from.canonical}/${path}`;
async function findUnfinished(from, arrivals, settleMs) {
	const reasons = new Map();
	const now = Date.now();
	const young = [];
	let wait = 0;
	for (const arrival of arrivals) {
		const remaining = Math.min(settleMs, (arrival.entry.modified ?? 0) + settleMs - now);
		const reason = whyUnfinished(arrival);
		if (reason) reasons.set(arrival.path, reason);
		else if (remaining > LONGEST_WAIT_MS) reasons.set(arrival.path, "It changed less than the settle time ago.");
		else if (remaining > 0) {
			young.push(arrival);
			wait = Math.max(wait, remaining);
		}
	}
	if (wait > 0) await (0, node_timers_promises.setTimeout)(wait);
	await require_core.mapPooled(young, from.store.concurrency, async ({ path, entry }) => {
		const later = await from.stat(path);
		if (later && later.version !== entry.version) reasons.set(path, "It is still being written.");
	});
	const databases = arrivals.filter(({ path }) => DATABASE.test(path));
	await require_core.mapPooled(databases, from.store.concurrency, async ({ path }) => {
		for (const log of [`${path}-wal`, `${path}-journal`]) if ((await from.stat(log))?.size) reasons.set(path, `Some of its changes are still in ${from.show(log)}.`);
	});
	if (from.isLocal && arrivals.length > 0) for (const path of openForWriting(from.canonical)) reasons.set(path, "A program has it open for writing.");
	return reasons;
}
function openForWriting(root) {
	return orNone(() => (0, node_fs.readdirSync)("/proc")).filter((name) => /^\d+$/.test(name)).flatMap((pid) => orNone(() => (0, node_fs.readdirSync)(`/proc/${pid}/fd`)).flatMap((fd) => orNone(() => {
		const target = (0, node_fs.readlinkSync)(`/proc/${pid}/fd/${fd}`);
		if (!target.startsWith(`${root}/`)) return [];
		return /^flags:\s*\d*[04]$/m.test((0, node_fs.readFileSync)(`/proc/${pid}/fdinfo/${fd}`, "utf8")) || (0, node_fs.readlinkSync)(`/proc/${pid}/fd/${fd}`) !== target ? [] : [target.slice(root.length + 1)];
	})));
}
const orNone = (list) => require_core.orElse(list) ?? [];
// src/intake/names.ts
const ENDING = /(\.[^./]+)?(\.(gz|gzip|zst|zstd|zip))?$/i;
const TAG = new RegExp(`\\.([\\da-f]{8}|[\\da-f]{20})(?=${ENDING.source})`, "i");
const tagged = (path, tag) => path.replace(ENDING, (ending) => `.${tag}${ending}`);
const untagged = (name) => name.replace(TAG, "");
const RESEND_WORDS = "copy|re-?(?:sent|send|try|run|issued?|upload(?:ed)?)|corrected|correction|revised|amended";
const VERSION_WORDS = "v\\d{1,2}|rev|fix(?:ed)?|final|updated";
const markOf = (words) => new RegExp(String.raw`(?: ?\(\d{1,3}\)|[-_. ]{1,3}\(?(?:${words})\)?(?:[-_ ]?\d{1,2})?)+$|(?<=^|/)copy of `, "gi");
const [MARK, DATED_MARK] = [markOf(RESEND_WORDS), markOf(`${RESEND_WORDS}|${VERSION_WORDS}`)];
const isDated = (path) => /(19|20)\d\d(?:[-_.]|\/(?:\w+=)?)?\d|\d\d[-_.](19|20)\d\d/.test(path);
const originalOf = (path) => stemOf(path).replace(isDated(path) ? DATED_MARK : MARK, "");
const isMarkedAsResent = (path) => originalOf(path) !== stemOf(path);
const unmarked = (path) => originalOf(path) + endingOf(path);
const PIECE = /(?:part|chunk|shard)[-_.]?\d+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?:-c\d+)?|(?=\d*[a-f])[\da-f]{7,}/gi;
function stepOf(path) {
	const rest = originalOf(path).replace(PIECE, "");
	return /=|(19|20)\d\d|\d{10}/.test(rest) ? (rest.match(/=[^/]*|\d+/g) ?? []).join(" ") : "";
}
function endingOf(path) {
	const [ending = "", format = ""] = ENDING.exec(path) ?? [];
	return require_core.formatByName(path) ?? require_core.documentFormat(path) ?? /^\.(txt|dat|data)$/i.test(format) ? ending : ending.slice(format.length);
}
const stemOf = (path) => path.slice(0, path.length - endingOf(path).length);
function candidateNames({ path, sha256, id }) {
	return [
		path,
		tagged(path, sha256.slice(0, 8)),
		tagged(path, id)
	];
}
async function findName(target, names, content) {
	for (const name of names) {
		const copy = await target.stat(name);
		if (!copy || await matches(target, copy, content)) return {
			name,
			copy
		};
	}
	throw noFreeName(target, names[0] ?? "");
}
async function matches(place, entry, { size, sha256 }) {
	return (entry.size ?? size) === size && (await readContent(place.store, place.unpinned(entry))).sha256 === sha256;
}
const noFreeName = (target, path) => new require_core.GateError(`Other files have every name it could take beside ${target.show(path)}. Move them away.`);
// src/intake/record.ts
const historyOf = (audit, path) => audit.below(`records/${path}`);
const recordName = (id) => `${id}.json`;
async function recordsOf(audit, path) {
	const history = historyOf(audit, path);
	return [...(await readEach(history, await history.names(), /^\w+\.json$/)).values()].sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
}
async function readEach(place, names, pattern) {
	const wanted = names.filter((name) => pattern.test(name));
	const found = await require_core.mapPooled(wanted, place.store.concurrency, (name) => readStored(place, name));
	return new Map(wanted.flatMap((name, at) => found[at] ? [[name, found[at]]] : []));
}
async function readStored(place, name) {
	const bytes = await place.read(name);
	if (!bytes) return void 0;
	const stored = require_core.orElse(() => JSON.parse(bytes.toString("utf8")));
	if (stored?.version === 1) return stored;
	throw new require_core.GateError(`${place.show(name)} is damaged, or from a newer driftgate. Upgrade driftgate, or delete that file.`);
}
const asLanded = (file, { knownAs }, path) => file + path.slice(knownAs.length);
function rowsFor(file, evidence) {
	return require_core.rowsOf(evidence.findings, (path) => asLanded(file, evidence, path), require_core.waiverFor);
}
// src/intake/held.ts
const FILES_AT_ONCE$1 = 16;
async function listHeld(places) {
	const { "quarantine-to": quarantine, "audit-to": audit, from } = places;
	const { paths } = await listPlace(quarantine, places).catch((error) => Promise.reject(require_core.about(quarantine.label, error)));
	const histories = new Map();
	const landing = from && idOf(from, audit);
	const held = paths.filter(isPlainPath).map((name) => ({ name }));
	await require_core.mapPooled(held, FILES_AT_ONCE$1, async (file) => {
		for (const path of new Set([file.name, untagged(file.name)].filter(isPlainPath))) {
			const records = await require_core.obtain(histories, path, () => recordsOf(audit, path));
			const own = records.filter(({ outcome, stored_as }) => outcome === "Blocked" && stored_as === file.name);
			const record = own.at(-1);
			if (!record) continue;
			const since = arrivedAt(own.findLast(({ duplicate }) => !duplicate) ?? record);
			const later = records.findLast((each) => each.outcome === "Promoted" && arrivedAt(each) > since);
			const isForeign = from && (record.landing ? record.landing !== landing : record.file !== from.show(path));
			Object.assign(file, {
				record,
				since,
				supersededBy: later?.destination,
				isForeign
			});
			return;
		}
	});
	return held;
}
const arrivedAt = ({ held, time }) => held?.since ?? time;
function holdsOf(places, held) {
	const holds = new Map();
	const culpritsFirst = held.toSorted((a, b) => Number(!!a.record?.blocked_by) - Number(!!b.record?.blocked_by));
	for (const { name, record, isForeign } of culpritsFirst) {
		if (!record || isForeign) continue;
		for (const { dataset } of [record, ...record.other_datasets ?? []]) if (dataset !== null) require_core.obtain(holds, dataset, () => new Set()).add(places["quarantine-to"].show(name));
	}
	return new Map(Array.from(holds, ([dataset, files]) => [dataset, [...files]]));
}
function describeAllHeld(places, held) {
	const atFault = holdsOf(places, held.filter(({ record }) => !record?.blocked_by));
	return held.map((each) => {
		const file = describeHeld(places, each);
		if (!file.blocked_by || each.isForeign || file.superseded_by || atFault.has(file.dataset ?? "")) return file;
		return {
			...file,
			reason: `It was held for ${file.blocked_by}. No file at fault is left, so it can be retried.`
		};
	});
}
function describeHeld(places, { name, record, since, supersededBy }) {
	const file = places["quarantine-to"].show(name);
	if (!record) return {
		file,
		dataset: null,
		since: null,
		reason: "Intake has no record of it.",
		findings: []
	};
	const moved = (path) => file + path.slice(record.file.length);
	return {
		file,
		dataset: record.dataset,
		since: since?.replace(/\.\d+Z$/, "Z") ?? null,
		reason: record.reason ?? "",
		line: record.errors.find(({ reason }) => reason === record.reason)?.line,
		findings: record.findings.map((row) => ({
			...row,
			files: row.files.map(moved)
		})),
		record: historyOf(places["audit-to"], record.path).show(recordName(record.id)),
		blocked_by: record.blocked_by,
		superseded_by: supersededBy
	};
}
// src/intake/open-places.ts
const locationOf = (given, cwd) => require_core.isUri(given) ? given.replace(/\/+$/, "") : require_core.locate(cwd, given);
async function openPlace(option, given, { cwd, env }) {
	if (!given) throw new require_core.UsageError(`${option} is missing. Name a folder, or an s3://, gs:// or az:// prefix.`);
	const location = locationOf(given, cwd);
	const label = require_core.pathFrom(require_core.locate(cwd), location) || ".";
	const store = await require_core.storeFor(location, env);
	if (!store.writer) throw new require_core.UsageError(`intake cannot move files in ${label}. Set ${option} to a folder, or an s3://, gs:// or az:// prefix.`);
	return new Place(location, label, store, await store.writer());
}
async function isFile({ store, location }) {
	if (await store.stat(location)) return true;
	if (!require_core.formatByName(location)) return false;
	const { files, folders } = await store.list(location, { deep: false });
	return files.length + folders.length === 0 && !isLocalFolder(location);
}
const isLocalFolder = (location) => !require_core.isUri(location) && (0, node_fs.statSync)(location, { throwIfNoEntry: false })?.isDirectory() === true;
function refusePatterns(places) {
	for (const [option, { label }] of Object.entries(places)) if (label.includes("*")) throw new require_core.UsageError(`${option} is ${label}, but a place is not a pattern. Name the folder or prefix alone.`);
}
function checkLandingFolder(from, takesAll) {
	if (!isLocalFolder(from.location)) throw new require_core.UsageError(`from is ${from.label}, but there is no such folder. Check the path.`);
	if (takesAll && (0, node_fs.existsSync)(from.locate(".git"))) throw new require_core.UsageError(`from is ${from.label}, a whole git repository, whose code would be quarantined. Name the folder where data lands.`);
}
async function openQuarantine(options, context) {
	const quarantine = await openPlace("quarantine-to", options.quarantineTo, context);
	const places = {
		"quarantine-to": quarantine,
		"audit-to": (options.auditTo ? await openPlace("audit-to", options.auditTo, context) : quarantine.below(require_core.AUDIT_FOLDER)).withSharedDrafts()
	};
	refusePatterns(places);
	return places;
}
async function markPlaces({ "quarantine-to": quarantine, "audit-to": audit }) {
	if (audit.location === quarantine.locate(".driftgate")) return;
	for (const place of [quarantine, audit]) await place.createJson(require_core.INTAKE_MARKER, { version: 1 });
}
async function openPlaces(options, context) {
	const locations = options.files.map((file) => locationOf(file, context.cwd));
	let from = await openPlace("from", options.from ?? locations.map(require_core.parentOf)[0], context);
	if (locations.length === 0 && await isFile(from)) {
		locations.push(from.location);
		from = await openPlace("from", require_core.parentOf(from.location), context);
	}
	const promoted = await openPlace("promote-to", options.promoteTo, context);
	const places = {
		from,
		"promote-to": promoted,
		...await openQuarantine(options, context)
	};
	refusePatterns(places);
	checkPlaces(places);
	if (from.isLocal) checkLandingFolder(from, locations.length === 0);
	const named = locations.map((location) => {
		const path = from.pathOf(location);
		if (path) return path;
		const shown = require_core.pathFrom(require_core.locate(context.cwd), location);
		throw new require_core.UsageError(`${shown} is not in the landing place, ${from.label}. Give its whole path, as in ${from.show("NAME")}.`);
	});
	return {
		places,
		named: [...new Set(named)]
	};
}
// src/intake/announce.ts
const REPORT = "report";
const LISTING = "listing";
const RETRY_MS = 6048e5;
const isPromoted = ({ record }) => record.outcome === "Promoted";
const plansOf = (handled) => handled.map(({ plan }) => plan);
function unreported(journal, all) {
	const receipts = journal.receiptsByPlan();
	return all.filter(({ record }) => !receipts.get(record.id)?.has(REPORT));
}
function maybeListed(journal, all) {
	const receipts = journal.receiptsByPlan();
	return new Set(unreported(journal, all).flatMap(({ record: { id } }) => receipts.get(id)?.has(LISTING) ? id : []));
}
async function beginListing(journal, all) {
	const repeats = maybeListed(journal, all);
	const promoted = unreported(journal, all).filter((each) => isPromoted(each) && !repeats.has(each.record.id));
	await journal.addReceipt(LISTING, plansOf(promoted));
}
async function announce(journal, all, send) {
	const receipts = journal.receiptsByPlan();
	const keyOf = ({ record }) => [...receipts.get(record.id) ?? []].filter((channel) => channel !== LISTING).sort().join(" ");
	await journal.addReceipt(REPORT, plansOf(unreported(journal, all).filter(isPromoted))).catch(() => {});
	const groups = require_core.groupBy(all, keyOf);
	const fresh = groups.get("") ?? [];
	groups.delete("");
	const finished = [];
	for (const [key, handled] of [...groups, ["", fresh]]) {
		const plans = plansOf(handled);
		const { failed } = await send({
			handled,
			isFresh: key === "",
			skip: new Set(key.split(" ")),
			id: plans.length > 0 ? shortHash(plans.map(({ record }) => record.id).sort()) : void 0,
			onDelivered: (channel) => journal.addReceipt(channel, plans)
		});
		for (const plan of plans) if (failed.length === 0 || !isWorthRetrying(plan)) finished.push(plan);
	}
	await journal.addReceipt(REPORT, plansOf(unreported(journal, all)));
	return finished;
}
function isWorthRetrying({ record }) {
	return (record.outcome === "Blocked" || record.held !== void 0 || record.findings.some((row) => row.severity !== "notice")) && Date.now() - Date.parse(record.time) < RETRY_MS;
}
// src/intake/arrival-history.ts
const SET_BY_CONTRACT = [
	"DROPPED_COLUMN",
	"COLUMN_ORDER",
	"NULL_IN_REQUIRED_COLUMN"
];
var ArrivalHistory = class {
	lake;
	name;
	covers;
	history;
	bySeries = new Map();
	waiting = new Map();
	promoted;
	constructor(lake, name, { dataset, expectation }) {
		this.lake = lake;
		this.name = name;
		this.history = new require_check.History(lake.run, {
			expected: expectation,
			policy: expectation.policy
		});
		const isDeclared = require_check.leftToContract(dataset, expectation.policy.ignoreCase);
		this.covers = (change) => SET_BY_CONTRACT.includes(change.drift_status) || (change.drift_status === "FORMAT_CHANGED" ? dataset.layout !== void 0 && change.aspect !== "null" : isDeclared(change));
	}
	async predecessorsOf(path) {
		const { key, isSeries } = require_check.seriesOf(path);
		const waiting = isSeries ? await this.waitingBeside(path) : [];
		this.promoted ??= this.listPromoted();
		const { all, byName, bySeries } = await this.promoted;
		const version = byName.get(path);
		if (version) return this.history.of({ version });
		const series = isSeries ? bySeries.get(key) : void 0;
		if (!series) return require_core.obtain(this.bySeries, "", () => this.history.of({ neighbours: all }));
		return require_core.obtain(this.bySeries, key, () => {
			const paths = [...series.map((file) => file.path), ...waiting.map((each) => this.lake.index.match(each).knownAs)];
			return this.history.of({
				series,
				paths
			});
		});
	}
	async listPromoted() {
		const files = await this.lake.filesOf(this.name);
		const names = new Set(files.map(({ name }) => name));
		const asLanded = (name) => names.has(untagged(name)) ? untagged(name) : name;
		const all = files.map((file) => ({
			...file,
			name: asLanded(file.name),
			path: this.lake.index.match(file.name).knownAs
		})).sort((a, b) => require_core.naturalOrder(a.name, b.name) || (a.entry.modified ?? 0) - (b.entry.modified ?? 0));
		return {
			all,
			byName: new Map(all.map((file) => [file.name, file])),
			bySeries: require_core.groupBy(all, ({ name }) => require_check.seriesOf(name).key)
		};
	}
	async waitingBeside(path) {
		const { from } = this.lake.places;
		const { root, folders } = require_check.templateOf(path, "");
		const depth = folders.split("/").length - root.split("/").length;
		return (await require_core.obtain(this.waiting, `${root}\0${depth}`, async () => {
			const entries = await filesBelow(from, from.locate(root.replace(/\/$/, "")), depth);
			return require_core.groupBy(entries.flatMap(({ location }) => from.pathOf(location) ?? []), (each) => require_check.seriesOf(each).key);
		})).get(require_check.seriesOf(path).key) ?? [];
	}
};
async function filesBelow(place, folder, depth) {
	const { files, folders } = await place.store.list(folder, { deep: depth > 0 });
	const found = [files];
	for (const subfolder of depth > 0 ? folders : []) found.push(await filesBelow(place, subfolder, depth - 1));
	return found.flat();
}
// src/intake/decision.ts
const uploadId = (path, { version, size, modified }) => shortHash(path, version, size, modified);
function recordId({ path, entry, held }) {
	return held ? shortHash(uploadId(held.as, entry), held.after) : uploadId(path, entry);
}
function shownAs(places, arrival) {
	const [place, path] = sourceOf(places, arrival);
	return place.show(path);
}
function withFindings(places, decision, findings, more) {
	const evidence = {
		...decision.evidence,
		findings
	};
	const rows = rowsFor(shownAs(places, decision.arrival), evidence);
	return {
		...decision,
		evidence,
		verdict: {
			...decision.verdict,
			...more,
			findings: rows
		}
	};
}
function withoutCopyWarning(places, decision) {
	return withFindings(places, decision, decision.evidence.findings.filter(({ change }) => change.aspect !== "copy"));
}
function withFinding(places, decision, change, more = {}) {
	const finding = {
		dataset: decision.verdict.dataset,
		path: decision.evidence.knownAs,
		change
	};
	return withFindings(places, decision, [...decision.evidence.findings, finding], more);
}
// src/intake/check-arrival.ts
var ArrivalChecker = class {
	lake;
	how;
	registered;
	declared = new Map();
	waivers;
	histories = new Map();
	intern = require_check.interner();
	constructor(lake, how, registered = {
		datasets: [],
		misnamed: new Map()
	}) {
		this.lake = lake;
		this.how = how;
		this.registered = registered;
		this.waivers = new require_core.Waivers(require_core.waiversOf(lake.index.file.contract));
	}
	async inspect(arrival) {
		const { places, index } = this.lake;
		const [from, name] = sourceOf(places, arrival);
		const { size, sha256, open } = await readContent(from.store, arrival.entry);
		const [{ knownAs }, names] = [index.match(arrival.path), index.datasetsOf(arrival.path)];
		const inspection = {
			arrival,
			size,
			sha256,
			evidence: {
				knownAs,
				datasets: names.map((name) => {
					const { dataset, expectation } = this.declaredAs(name);
					return {
						name,
						version: dataset.version ?? 1,
						ignoreCase: expectation.policy.ignoreCase
					};
				}),
				tables: [],
				findings: []
			},
			candidates: [],
			damage: [],
			failures: []
		};
		const store = {
			...from.store,
			open
		};
		const file = {
			path: knownAs,
			entry: arrival.entry,
			store,
			mustBeData: names.length > 0,
			root: ""
		};
		for (const dataset of names.length > 0 ? names : [void 0]) try {
			if (dataset === void 0) await this.noteUncovered(file, inspection);
			else await this.examine({
				...file,
				...index.tablesAskedOf(arrival.path, dataset)
			}, dataset, inspection);
		} catch (error) {
			if (!(error instanceof require_core.BadFileError)) throw error;
			inspection.damage.push(require_core.fileError(from.show(name), error, dataset));
		}
		return inspection;
	}
	decide(inspection, constraints) {
		const { arrival, size, sha256, damage } = inspection;
		const shown = shownAs(this.lake.places, arrival);
		const hasFixedLayout = inspection.evidence.tables.some(({ schema }) => /^([ct]sv|jsonl?)$/.test(schema.format));
		const decided = [...inspection.evidence.findings, ...constraints?.violations ?? []].flatMap((finding) => {
			const severity = finding.dataset === null ? {} : this.declaredAs(finding.dataset).expectation.policy.severity;
			return require_core.decide(finding, {
				severity,
				waivers: this.waivers,
				hasFixedLayout
			}) ?? [];
		});
		const evidence = {
			...inspection.evidence,
			findings: decided
		};
		const failures = [...inspection.failures, ...constraints?.failures ?? []];
		const findings = rowsFor(shown, evidence);
		const reason = damage[0]?.reason ?? (evidence.datasets.length > 0 ? whyBlocked(findings, this.how.failOn) : whyUncovered(evidence.knownAs, this.registered.misnamed.get(arrival.path)));
		if (!reason && failures.length > 0) throw new require_core.GateError(failures.map((each) => each.reason).join(" "));
		const [first, ...others] = evidence.datasets.map((each) => ({
			dataset: each.name,
			contract_version: each.version
		}));
		return {
			arrival,
			verdict: {
				size,
				sha256,
				outcome: reason ? "Blocked" : "Promoted",
				reason,
				...first ?? {
					dataset: null,
					contract_version: null
				},
				other_datasets: others.length > 0 ? others : void 0,
				findings,
				errors: [...damage, ...failures.map((failure) => ({
					...failure,
					file: shown
				}))]
			},
			evidence
		};
	}
	declaredAs(name, withEarlier = this.registered.datasets.includes(name)) {
		return require_core.obtain(this.declared, `${withEarlier} ${name}`, () => {
			const dataset = this.lake.index.file.contract.datasets[name];
			return new require_check.DeclaredDataset(withEarlier ? dataset : {
				...dataset,
				earlier: void 0
			}, this.lake.run.settings.policy);
		});
	}
	async isOld({ path, held }) {
		if (held) return true;
		return this.how.onCollision === "replace" && await this.lake.places["promote-to"].stat(path) !== void 0;
	}
	async examine(file, name, { arrival, evidence, ...inspection }) {
		const declared = await this.isOld(arrival) ? this.declaredAs(name, true) : this.declaredAs(name);
		const history = require_core.obtain(this.histories, name, () => new ArrivalHistory(this.lake, name, declared));
		const predecessors = await history.predecessorsOf(arrival.path);
		const job = {
			file,
			contract: {
				name,
				declared,
				covers: history.covers
			},
			predecessors,
			waivers: this.waivers,
			isStrict: true,
			isIndivisible: true
		};
		const { tables, pairs, findings, errors } = await require_core.evaluate(job, this.lake.run);
		if (tables.length === 0) throw new require_core.BadFileError("It has no sheet or table to check. Check the job that wrote it.");
		const [fault] = tables.flatMap(({ faults = [] }) => faults);
		if (fault) throw new require_core.BadFileError(fault.message, fault.line);
		for (const table of tables) await this.requireDecodable(file, table, declared);
		for (const { path, schema } of tables) evidence.tables.push({
			dataset: name,
			path,
			schema: this.intern(schema)
		});
		for (const finding of findings) evidence.findings.push({
			...finding,
			sinceBase: void 0
		});
		for (const facts of evidence.datasets) if (facts.name === name) facts.values = require_core.coverageIn(pairs);
		inspection.candidates.push({
			name,
			declared,
			file,
			tables
		});
		inspection.failures.push(...errors);
	}
	async requireDecodable(file, { schema, profile }, { expectation }) {
		const { reader, settings } = this.lake.run;
		if ((profile ? profile.coverage === void 0 : schema.columns.some(({ values }) => values)) || schema.headerOnly || settings.values === "off") return;
		try {
			const rows = await reader.rows(file, schema, require_core.readOptionsFor(settings, expectation));
			for await (const batch of rows?.batches(rows.columns) ?? []) for (const at of rows?.columns.keys() ?? []) batch.column(at);
		} catch (error) {
			if (!(error instanceof require_binary.UnreadableRowsError)) throw error;
		}
	}
	async noteUncovered(file, { arrival: { path }, evidence }) {
		if ((this.how.register && require_core.mayBeData(path) ? await this.lake.run.reader.tables(file, this.lake.run.settings.text) : []).length > 0 && this.lake.index.isOfNewDataset(path) && !this.registered.misnamed.has(path)) throw new require_core.GateError("It could not be read when datasets were registered. The next run tries again.");
		evidence.findings.push({
			dataset: null,
			path: file.path,
			change: require_core.changeOf("UNCOVERED_FILE", { severity: "breaking" })
		});
	}
};
function whyUncovered(promotedPath, meantFor) {
	if (meantFor !== void 0) return `No dataset covers it. It was not registered, as it seems to be a misnamed file of ${meantFor}. If so, rename it in quarantine and retry it by name.`;
	return require_core.mayBeData(promotedPath) ? `No dataset covers it, either where it landed or as ${promotedPath}.` : "No dataset covers it, and its name is not a data file's.";
}
function whyBlocked(rows, failOn) {
	const failing = rows.filter((row) => require_core.fails(row, failOn === "any" ? "any" : "breaking"));
	if (failing.length === 0) return void 0;
	const names = failing.map((row) => [row.drift_status, row.column_name ?? row.rule ?? row.constraint].filter(Boolean).join(" "));
	return `It fails the contract: ${require_core.someOf([...new Set(names)], 3)}.`;
}
// src/intake/duplicates.ts
const FEW_OF_ONE_SIZE = 16;
var DuplicateFinder = class {
	lake;
	dryRun;
	bySize = new Map();
	byHash = new Map();
	constructor(lake, dryRun) {
		this.lake = lake;
		this.dryRun = dryRun;
	}
	async findEarlier(decision) {
		if (!hasRows(decision)) return void 0;
		const { dataset, size, sha256 } = decision.verdict;
		return (await require_core.obtain(this.byHash, `${size} ${dataset}`, () => this.hashAll(dataset ?? "", size))).get(sha256) ?? this.findNoted(decision);
	}
	async hashAll(dataset, size) {
		const { "promote-to": promoted, "audit-to": audit } = this.lake.places;
		const files = (await require_core.obtain(this.bySize, dataset, async () => {
			const files = await this.lake.filesOf(dataset);
			const withSize = async (file) => ({
				...file,
				entry: await promoted.stat(file.name) ?? file.entry
			});
			return require_core.groupBy(promoted.isLocal ? await Promise.all(files.map(withSize)) : files, ({ entry }) => entry.size);
		})).get(size) ?? [];
		const stored = files.length > FEW_OF_ONE_SIZE ? audit.below(`sizes/${size}`) : void 0;
		const names = (await stored?.names() ?? []).map((name) => name.split("."));
		const known = new Map(names.map(([id, sha256]) => [id, sha256]));
		const hashes = await require_core.mapPooled(files, promoted.store.concurrency, async ({ name, entry }) => {
			const id = shortHash(name, entry.version, entry.modified);
			const sha256 = known.get(id) ?? (await promoted.contentOf(entry))?.sha256;
			if (sha256 === void 0) return [];
			if (!known.has(id) && !this.dryRun) await stored?.createJson(`${id}.${sha256}`, { version: 1 });
			return [[sha256, name]];
		});
		return new Map(hashes.flat());
	}
	async findNoted({ arrival, verdict }) {
		const [{ places }, { dryRun }] = [this.lake, this];
		const { "promote-to": promoted, "audit-to": audit } = places;
		const { path, entry, held } = arrival;
		const source = {
			version: entry.version,
			modified: entry.modified
		};
		const own = {
			version: 1,
			path,
			landing: idOf(places.from, audit),
			held: held && { as: held.as },
			source
		};
		const [notes, key] = [audit.below("hashes"), shortHash(idOf(promoted, audit), verdict.dataset, verdict.sha256)];
		for (let attempt = 0;; attempt++) {
			const name = `${key}.${attempt}`;
			if (!dryRun && await notes.createJson(name, own)) return void 0;
			const note = await readStored(notes, name);
			if (!note || JSON.stringify(note) === JSON.stringify(own)) return void 0;
			if (note.landing === own.landing && await isWaiting(places, note)) return note.path;
			const earlier = (await recordsOf(audit, note.path)).find(({ outcome, sha256 }) => outcome === "Promoted" && sha256 === verdict.sha256);
			if (earlier) return earlier.stored_as;
		}
	}
};
function isWaiting(places, note) {
	const [place, path] = sourceOf(places, note);
	return place.holds({
		...note.source,
		location: place.locate(path)
	});
}
const hasRows = ({ evidence }) => evidence.tables.some(({ schema }) => schema.headerOnly || schema.columns.some(({ type }) => type !== "Null"));
// src/intake/snapshots.ts
const streamOf = (path) => path.replace(/[\da-f-]*\d[\da-f-]*/gi, "");
var SnapshotSeries = class {
	lake;
	streams = new Map();
	constructor(lake) {
		this.lake = lake;
	}
	async isUnchanged({ arrival: { path }, verdict: { dataset } }, copy) {
		if (require_check.seriesOf(path).key !== require_check.seriesOf(copy).key || stepOf(path) === stepOf(copy)) return false;
		return require_core.obtain(this.streams, `${dataset}\0${streamOf(path)}`, () => this.holdsSnapshots(dataset ?? "", streamOf(path)).catch(unlessUnreadable));
	}
	async holdsSnapshots(dataset, stream) {
		const { lake } = this;
		const ofStream = [...(await lake.filesOf(dataset)).map(({ name }) => name), ...lake.arriving].filter((name) => streamOf(name) === stream).sort(require_core.naturalOrder);
		const oneForEachStep = [...new Map(ofStream.map((name) => [stepOf(name), name])).values()];
		const same = [];
		for (const name of oneForEachStep.slice(-8).reverse()) {
			const version = await this.versionAt(name, dataset);
			if (version && same[0] && version.sha256 !== same[0].sha256) return shareMostKeys(lake, version, same[0]);
			if (version) same.push(version);
		}
		return same.length > 2 || void 0;
	}
	async versionAt(name, dataset) {
		const { places, index } = this.lake;
		for (const place of [places.from, places["promote-to"]]) {
			const entry = await place.stat(name);
			const content = entry && await place.contentOf(entry);
			if (!content) continue;
			const [store, { sha256 }] = [{
				...place.store,
				open: content.open
			}, content];
			return {
				path: name,
				entry,
				store,
				mustBeData: true,
				root: "",
				sha256,
				...index.tablesAskedOf(name, dataset)
			};
		}
	}
};
async function shareMostKeys(lake, older, newer) {
	const { KeySet } = await Promise.resolve().then(() => require("./key-set.js")).then((n) => n.key_set_exports);
	const [before, after] = [await rowsOf(lake, older), await rowsOf(lake, newer)];
	if (!before || !after) return void 0;
	const shared = before.columns.filter(({ name, isRepeated }) => !isRepeated && after.columns.some((each) => each.name === name));
	const choices = [...shared.filter(({ name }, at) => at === 0 || require_core.isNamedAsKey(name)).map((column) => [column]), shared];
	for (const columns of choices) {
		const keys = new KeySet();
		if (columns.length === 0 || !await keys.addUnique(before, columns)) continue;
		const theirs = columns.flatMap(({ name }) => after.columns.find((each) => each.name === name) ?? []);
		const [kept, added] = [await keys.find("inside", after, theirs), await keys.find("outside", after, theirs)];
		return kept.rows + added.rows === 0 ? void 0 : kept.rows >= added.rows;
	}
}
async function rowsOf({ run }, file) {
	const options = require_core.readOptionsFor(run.settings);
	const [table] = await run.reader.tables(file, options);
	return table && run.reader.rows(file, table.schema, options);
}
function unlessUnreadable(error) {
	if (!(error instanceof require_core.BadFileError || error instanceof require_binary.UnreadableRowsError)) throw error;
}
// src/intake/collisions.ts
const keptName = (path, sha256) => `replaced/${tagged(path, sha256.slice(0, 16))}`;
var Collisions = class {
	lake;
	settings;
	duplicates;
	snapshots;
	inLake = new Map();
	inRun = new Map();
	constructor(lake, settings) {
		this.lake = lake;
		this.settings = settings;
		this.duplicates = new DuplicateFinder(lake, settings.dryRun);
		this.snapshots = new SnapshotSeries(lake);
	}
	async apply(decision) {
		const { arrival, verdict } = decision;
		if (verdict.outcome !== "Promoted") return decision;
		const { path } = arrival;
		const promoted = this.lake.places["promote-to"];
		const destination = await findName(promoted, candidateNames({
			id: recordId(arrival),
			path,
			sha256: verdict.sha256
		}), verdict);
		const named = {
			...decision,
			destination
		};
		const isTaken = destination.name !== path;
		if (destination.copy && !(isTaken && this.settings.onCollision === "replace")) return named;
		let placed = isTaken ? await this.withTakenName(named) : named;
		if (placed.verdict.outcome !== "Promoted") return placed;
		const copy = await this.duplicates.findEarlier(decision);
		if (copy !== void 0 && !(placed.verdict.replaced && copy === path)) {
			const same_as = promoted.show(copy);
			placed = withoutCopyWarning(this.lake.places, placed);
			const detail = `The same bytes were promoted as ${same_as}.`;
			const isUnchanged = await this.snapshots.isUnchanged(decision, copy);
			if (isUnchanged === false || await this.findOriginal(decision) !== void 0) return this.repeating(placed, "DUPLICATE_FILE", detail, { same_as });
			if (isUnchanged) return {
				...placed,
				verdict: {
					...placed.verdict,
					same_as
				}
			};
			const unsure = `${detail} It is promoted, as it may be an unchanged snapshot.`;
			return this.with(placed, "DUPLICATE_FILE", "warning", unsure, { same_as });
		}
		const original = isTaken ? void 0 : await this.findOriginal(decision);
		if (original === void 0) return placed;
		if (this.settings.onCollision === "replace" && original === unmarked(path) && await promoted.stat(original)) return this.replacing(decision, original);
		return this.repeating(placed, "RESENT_FILE", `${promoted.show(original)} was promoted before, with other bytes.`);
	}
	notePromoted({ dataset, path }) {
		this.inRun.set(`${dataset}\0${originalOf(path)}`, path);
	}
	async findOriginal({ arrival, verdict: { dataset } }) {
		const { path, held } = arrival;
		const { from, "promote-to": promoted, "audit-to": audit } = this.lake.places;
		const key = originalOf(path);
		const byKey = await require_core.obtain(this.inLake, dataset ?? "", async () => require_core.groupBy(await this.lake.filesOf(dataset ?? ""), ({ name }) => originalOf(name)));
		const other = [this.inRun.get(`${dataset}\0${key}`), ...(byKey.get(key) ?? []).map(({ name }) => name)].find((name) => name !== void 0 && name !== path);
		if (other !== void 0) return other;
		const original = unmarked(path);
		if (isMarkedAsResent(path) && (await from.stat(original) ?? await promoted.stat(original))) return original;
		if (held || !isDated(path)) return void 0;
		const records = await recordsOf(audit, original);
		const id = recordId(arrival);
		return records.some((record) => record.outcome === "Promoted" && record.id !== id) ? original : void 0;
	}
	async withTakenName(decision) {
		const [promoted, { path }] = [this.lake.places["promote-to"], decision.arrival];
		const { onCollision } = this.settings;
		if (onCollision === "replace") return this.replacing(decision, path);
		const kept = ` Both are kept, the new one as ${promoted.show(decision.destination?.name ?? path)}.`;
		const detail = `${promoted.show(path)} was promoted before, with other bytes.${onCollision === "keep" ? kept : ""}`;
		return this.repeating(decision, "RESENT_FILE", detail);
	}
	async replacing(decision, name) {
		const { "promote-to": promoted, "audit-to": audit } = this.lake.places;
		const { size, sha256 } = await readContent(promoted.store, { location: promoted.locate(name) });
		const replaced = {
			size,
			sha256,
			kept_at: audit.show(keptName(decision.arrival.path, sha256))
		};
		const detail = `It replaces ${promoted.show(name)}, whose old bytes are kept at ${replaced.kept_at}.`;
		return this.with({
			...decision,
			destination: { name }
		}, "RESENT_FILE", "notice", detail, { replaced });
	}
	repeating(decision, id, detail, more) {
		if (this.settings.onCollision !== "block") return this.with(decision, id, "warning", detail, more);
		const blocked = {
			...more,
			outcome: "Blocked",
			reason: detail
		};
		return this.with({
			...decision,
			destination: void 0
		}, id, "breaking", detail, blocked);
	}
	with(decision, id, severity, detail, more) {
		return withFinding(this.lake.places, decision, require_core.changeOf(id, {
			severity,
			detail
		}), more);
	}
};
async function keepReplaced(places, { path, replaced }, old) {
	const { "promote-to": promoted, "audit-to": audit } = places;
	if (!replaced || !await matches(promoted, old, replaced)) return false;
	const name = keptName(path, replaced.sha256);
	const isOwn = await audit.create(name, verifying(promoted.store.open(old), replaced.sha256));
	const kept = await audit.stat(name);
	if (kept && await matches(audit, kept, replaced)) return true;
	if (kept && isOwn) await audit.remove(kept);
	throw new require_core.StorageError(`${audit.show(name)} does not hold the bytes that it would replace. Delete that file, and run again.`);
}
// src/intake/constraint-turns.ts
var ConstraintTurns = class {
	lake;
	checker;
	collisions;
	settings;
	order = [];
	last = Promise.resolve();
	constraints;
	constructor(lake, checker, collisions, settings) {
		this.lake = lake;
		this.checker = checker;
		this.collisions = collisions;
		this.settings = settings;
		const { datasets } = lake.index.file.contract;
		const seen = new Set();
		const visit = (name) => {
			if (seen.has(name)) return;
			seen.add(name);
			for (const target of require_check.targetsOf(datasets[name], datasets)) visit(target);
			this.order.push(name);
		};
		for (const [name, dataset] of Object.entries(datasets)) if (require_check.constraintsOf(dataset).length > 0) visit(name);
	}
	inOrder(arrivals) {
		if (this.order.length === 0) return arrivals;
		const ranks = new Map(arrivals.map((arrival) => [arrival, this.rankOf(arrival.path)]));
		return arrivals.toSorted((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
	}
	async check(arrival) {
		const inspected = this.checker.inspect(arrival);
		if (this.order.length === 0 || this.rankOf(arrival.path) < 0) return this.checker.decide(await inspected);
		const turn = Promise.allSettled([inspected, this.last]).then(async () => this.takeTurn(await inspected));
		this.last = turn;
		return turn;
	}
	async close() {
		await this.last.catch(() => {});
		this.constraints?.close();
	}
	async takeTurn(inspection) {
		const { checker } = this;
		const unconstrained = checker.decide(inspection);
		if (inspection.damage.length > 0) return unconstrained;
		const placed = await this.collisions.apply(unconstrained);
		if (placed.verdict.outcome !== unconstrained.verdict.outcome) return placed;
		this.constraints ??= new (await (Promise.resolve().then(() => require("./lake-constraints.js")))).LakeConstraints(this.lake, this.settings);
		const candidates = inspection.candidates.filter(({ name }) => this.order.includes(name));
		for (;;) {
			const trial = await this.constraints.try(placed, candidates);
			let isKept = false;
			try {
				const decision = checker.decide(inspection, trial);
				if (decision.verdict.outcome !== "Promoted") return decision;
				isKept = await trial.commit();
				if (isKept) return decision;
			} finally {
				if (!isKept) await trial.withdraw();
			}
		}
	}
	rankOf(path) {
		return Math.max(-1, ...this.lake.index.datasetsOf(path).map((name) => this.order.indexOf(name)));
	}
};
const START = "start";
var ColumnStreaks = class {
	audit;
	dataset;
	constructor(audit, dataset) {
		this.audit = audit;
		this.dataset = dataset;
	}
	async begin(before, after) {
		const known = require_core.byColumnPath(before.columns);
		for (const column of optionalIn(after).filter((path) => !known.has(path))) await this.note(column, START);
	}
	async count(dataset, tables, id) {
		const present = [...new Set(tables.map(({ schema }) => schema))].map(({ columns }) => require_core.byColumnPath(columns));
		const regular = [];
		for (const column of optionalIn(dataset)) {
			const notes = new Set(await this.trialsOf(column).names());
			if (!notes.delete(START)) continue;
			if (present.every((own) => own.has(column))) {
				await this.note(column, id);
				if (notes.add(id).size >= 5) regular.push(column);
			} else await this.trialsOf(column).delete(notes);
		}
		return regular;
	}
	async end(columns) {
		for (const trials of columns.map((column) => this.trialsOf(column))) await trials.delete(await trials.names());
	}
	trialsOf(column) {
		return this.audit.below(`trials/${shortHash(this.dataset, column)}`);
	}
	async note(column, name) {
		await this.trialsOf(column).createJson(name, {
			version: 1,
			dataset: this.dataset,
			column
		});
	}
};
const optionalIn = ({ columns }) => [...require_core.byColumnPath(columns)].flatMap(([path, { optional }]) => optional ? [path] : []);
// src/intake/first-delivery.ts
const IDENTIFIER = /(^|[^a-zA-Z])(id|Id|ID|key|Key|KEY)$|[a-z](Id|ID|Key)$/;
const FLOAT_DIGITS = 15;
const mayGainFractions = ({ name, type, values }) => type === "Int64" && values !== void 0 && values.digits <= FLOAT_DIGITS && !IDENTIFIER.test(name);
function mayBeAmounts(columns, tables) {
	const seen = [...new Set(tables.map(({ schema }) => schema))].flatMap((schema) => [...require_core.byColumnPath(require_core.columnsOf(schema))]);
	const certain = new Set([...require_core.partitionsOf(tables[0]?.path ?? "").map(({ name }) => name), ...seen.flatMap(([path, column]) => column.type === "Int64" && !mayGainFractions(column) ? [path] : [])]);
	return [...require_core.byColumnPath(columns)].flatMap(([path, { type }]) => type === "Int64" && !certain.has(path) ? [path] : []);
}
const asFloats = (columns, paths) => require_core.mapColumns(columns, (column, path) => paths.includes(path) ? {
	...column,
	type: "Float64"
} : column);
function tentativeDataset({ dataset, tables }) {
	return {
		...dataset,
		columns: asFloats(dataset.columns, mayBeAmounts(dataset.columns, tables))
	};
}
function tentativeEvolution(before, { dataset, summary }, tables) {
	const known = require_core.byColumnPath(before.columns);
	const amounts = mayBeAmounts(dataset.columns, tables).filter((path) => (known.get(path)?.type ?? "Null") === "Null");
	const added = new Set();
	const columns = require_core.mapColumns(asFloats(dataset.columns, amounts), (column, path, parent) => {
		if (known.has(path) || parent !== void 0 && !known.get(parent)?.fields) return column;
		added.add(path);
		return {
			...column,
			optional: true
		};
	});
	const earlier = (dataset.earlier ?? []).flatMap((entry) => {
		const without = entry.without?.filter((path) => !added.has(path));
		const rest = {
			...entry,
			without: without?.length ? without : void 0
		};
		return rest.without || rest.with || rest.types ? [rest] : [];
	});
	return {
		dataset: {
			...dataset,
			columns,
			earlier: earlier.length > 0 ? earlier : void 0
		},
		summary: amounts.reduce((text, path) => text.split(` ${path} (Int64)`).join(` ${path} (Float64)`), summary)
	};
}
function misnamedFinder({ contract, finder }) {
	const known = Object.entries(contract.datasets).map(([name, { files, columns }]) => ({
		name,
		columns: new Set(columns.map((column) => column.name.toLowerCase())),
		folders: files.filter((text) => !text.startsWith("!") && text.includes("*")).map(require_core.folderPrefix).map((folder) => ({
			glob: require_core.parsePattern(`${folder}*`, finder.folder).glob,
			isOwn: folder.split("/").findLast((part) => part !== "" && !part.includes("*")) === name
		}))
	}));
	return (path, locations, schema) => {
		const words = require_core.withoutEnding(path).toLowerCase().split("/").map((part) => part.replace(/[^\p{L}]+$/u, ""));
		return known.find(({ name, columns, folders }) => {
			const beside = folders.filter(({ glob }) => locations.some((location) => glob.matches(location)));
			const isAlike = schema.columns.filter((column) => columns.has(column.name.toLowerCase())).length > Math.max(columns.size, schema.columns.length) / 2;
			const isNamedAlike = words.some((word) => word !== "" && require_core.nearMiss(word, [name]) !== void 0);
			return beside.some(({ isOwn }) => isOwn) || isAlike && (beside.length > 0 || isNamedAlike);
		})?.name;
	};
}
// src/intake/contract-updater.ts
var ContractUpdater = class {
	file;
	places;
	run;
	dryRun;
	updates = [];
	constructor(file, places, run, dryRun) {
		this.file = file;
		this.places = places;
		this.run = run;
		this.dryRun = dryRun;
	}
	async register(unknown, known) {
		const { "promote-to": promoted } = this.places;
		const { finder, contract } = this.file;
		const pathOf = ({ path }) => require_core.pathFrom(finder.folder, promoted.locate(path));
		const root = require_core.pathFrom(finder.folder, promoted.location);
		const [tables, intern, misnamed] = [
			[],
			require_check.interner(),
			new Map()
		];
		const { reader, settings } = this.run;
		const meantFor = misnamedFinder(this.file);
		const arrivalOf = new Map(unknown.filter(({ path }) => require_core.mayBeData(path)).map((each) => {
			const { store } = sourceOf(this.places, each)[0];
			return [{
				path: pathOf(each),
				entry: each.entry,
				store,
				mustBeData: false,
				root
			}, each.path];
		}));
		await reader.each([...arrivalOf.keys()], async (file) => {
			const landed = arrivalOf.get(file) ?? "";
			const scans = await reader.tables(file, settings.text, { errors: [] }).catch(() => []);
			const locations = locationsOf(this.places, finder.folder, landed);
			const [meant] = scans.flatMap(({ schema }) => meantFor(landed, locations, schema) ?? []);
			if (meant !== void 0) misnamed.set(landed, meant);
			else for (const scan of scans) tables.push({
				...scan,
				schema: intern(scan.schema),
				fixed: root
			});
		});
		if (tables.length === 0) return {
			datasets: [],
			misnamed
		};
		const taken = [...known, ...unknown.filter(({ path }) => misnamed.has(path))].map(pathOf);
		for (const dataset of Object.values(contract.datasets)) for (const { path } of (await finder.find(dataset.files)).files) taken.push(path);
		const proposals = require_register.proposeFor(tables, taken, Object.keys(contract.datasets), settings);
		const draft = new require_evolve.Draft(this.file);
		for (const proposal of proposals) draft.set(proposal.name, tentativeDataset(proposal), require_register.describeProposal(proposal));
		await this.save(draft);
		return {
			datasets: proposals.map(({ name }) => name),
			misnamed
		};
	}
	async evolve(handled) {
		const promoted = handled.filter(({ record }) => record.outcome === "Promoted");
		const tables = promoted.flatMap(tablesAsStored);
		const findings = promoted.flatMap(({ plan }) => plan.evidence.findings);
		const grown = new Set(findings.filter(({ change }) => change.severity === "additive").map((each) => each.dataset));
		if (!this.dryRun) this.file = await require_check.readContract(this.file) ?? this.file;
		const waivers = new require_core.Waivers(require_core.waiversOf(this.file.contract));
		const draft = new require_evolve.Draft(this.file);
		const delivery = shortHash(promoted.map(({ record }) => record.id).sort());
		const ended = [];
		for (const [name, before] of Object.entries(this.file.contract.datasets)) {
			const arrived = tables.filter((table) => table.dataset === name);
			if (arrived.length === 0) continue;
			const evolution = grown.has(name) || arrived.some((table) => givesType(table, before)) ? await this.grow(name, before, arrived, waivers) : void 0;
			const dataset = evolution?.dataset ?? before;
			if (evolution) draft.set(name, dataset, `${name}: ${evolution.summary}`);
			if (this.dryRun) continue;
			const streaks = new ColumnStreaks(this.places["audit-to"], name);
			await streaks.begin(before, dataset);
			const regular = await streaks.count(dataset, arrived, delivery);
			if (regular.length === 0) continue;
			const next = this.expecting(dataset, regular, await this.withStored(name, dataset, arrived));
			const summary = `now expects ${require_core.someOf(regular, 10)}, after 5 deliveries in a row`;
			draft.set(name, next, `${name}: version ${next.version}: ${summary}`);
			ended.push(() => streaks.end(regular));
		}
		if (draft.updates.length > 0) await this.save(draft);
		for (const end of ended) await end();
	}
	async grow(name, dataset, arrived, waivers) {
		const tables = await this.withStored(name, dataset, arrived);
		const evolution = require_evolve.evolveDataset(dataset, tables, {
			policy: this.run.settings.policy,
			leavesOut: (path, change) => waivers.excuse(name, path, change) !== void 0
		});
		return evolution && tentativeEvolution(dataset, evolution, tables);
	}
	expecting(dataset, regular, tables) {
		const columns = require_core.mapColumns(dataset.columns, (column, path) => regular.includes(path) ? {
			...column,
			optional: void 0
		} : column);
		const declared = new require_check.DeclaredDataset({
			...dataset,
			columns
		}, this.run.settings.policy);
		const outdated = tables.map((table) => ({
			path: table.path,
			changes: declared.differences(table).filter(({ drift_status, column_name }) => drift_status === "DROPPED_COLUMN" && regular.includes(column_name ?? ""))
		}));
		const earlier = [...dataset.earlier ?? [], ...require_register.earlierFor(outdated)];
		return {
			...dataset,
			version: (dataset.version ?? 1) + 1,
			columns,
			earlier: earlier.length > 0 ? earlier : void 0
		};
	}
	async withStored(name, dataset, arrived) {
		const { places } = this;
		const { reader, settings } = this.run;
		const failure = (file, reason) => new require_core.GateError(`The dataset ${name} was not evolved, as ${file} could not be read. ${reason}`);
		const { files, errors } = await this.file.finder.find(dataset.files, { strict: true });
		if (errors[0]) throw failure(errors[0].file, errors[0].reason);
		const stored = files.filter(({ entry }) => [void 0, places["promote-to"]].includes(placeOf(places, entry.location)));
		const [tables, intern] = [new Map(arrived.map((table) => [table.path, table])), require_check.interner()];
		const readOptions = require_core.readOptionsFor(settings, require_core.expectDataset(dataset, settings.policy));
		await reader.each(stored, async (file) => {
			try {
				for (const { path, schema } of await reader.tables(file, readOptions)) tables.set(path, {
					path,
					schema: intern(schema)
				});
			} catch (error) {
				if (!(error instanceof require_core.BadFileError)) throw failure(file.path, require_core.messageOf(error));
			}
		});
		return [...tables.values()].sort(require_core.byPath);
	}
	async save(draft) {
		const file = await draft.asFile();
		if (!this.dryRun) require_core.writeAtomically(file.location, file.text);
		this.file = file;
		this.updates.push(...draft.updates);
	}
};
function tablesAsStored({ plan: { evidence }, record }) {
	const { knownAs, tables } = evidence;
	const storedAs = require_core.folderPrefix(knownAs) + require_core.baseName(record.stored_as);
	return tables.map((table) => ({
		...table,
		path: storedAs + table.path.slice(knownAs.length)
	}));
}
function givesType({ schema }, { columns }) {
	const own = require_core.byColumnPath(schema.columns);
	return [...require_core.byColumnPath(columns)].some(([path, { type }]) => type === "Null" && (own.get(path)?.type ?? type) !== type);
}
// src/intake/dataset-index.ts
var DatasetIndex = class {
	file;
	places;
	datasets;
	nearMisses;
	matches = new Map();
	constructor(file, places) {
		this.file = file;
		this.places = places;
		const [datasets, { folder }] = [Object.entries(file.contract.datasets), file.finder];
		this.datasets = datasets.map(([name, { files }]) => ({
			name,
			patterns: require_core.parsePatterns(files, folder)
		}));
		this.nearMisses = datasets.map(([, { files }]) => require_core.nearlyCovers(files, folder));
	}
	match(path) {
		return require_core.obtain(this.matches, path, () => {
			const { folder } = this.file.finder;
			for (const location of locationsOf(this.places, folder, path)) {
				const datasets = this.datasets.map(({ name, patterns }) => ({
					name,
					patterns: require_core.matching(patterns, location)
				})).filter(({ patterns }) => require_core.keepsFile(patterns));
				if (datasets.length > 0) return {
					knownAs: require_core.pathFrom(folder, location),
					datasets
				};
			}
			return {
				knownAs: require_core.pathFrom(folder, this.places["promote-to"].locate(path)),
				datasets: []
			};
		});
	}
	datasetsOf(path) {
		return this.match(path).datasets.map(({ name }) => name);
	}
	tablesAskedOf(path, dataset) {
		return require_core.tablesAskedBy(this.match(path).datasets.find(({ name }) => name === dataset)?.patterns ?? []);
	}
	isOfNewDataset(path) {
		if (this.datasetsOf(path).length > 0) return false;
		return !locationsOf(this.places, this.file.finder.folder, path).some((location) => this.nearMisses.some((isNearMiss) => isNearMiss(location)));
	}
};
// src/intake/lake.ts
var Lake = class {
	places;
	index;
	run;
	arriving;
	listings = new Map();
	finder;
	constructor(places, index, run, arriving) {
		this.places = places;
		this.index = index;
		this.run = run;
		this.arriving = arriving;
		this.finder = new require_core.Finder(index.file.finder.folder, run.context.env);
	}
	filesOf(dataset) {
		return require_core.obtain(this.listings, `dataset ${dataset}`, async () => {
			const promoted = this.places["promote-to"];
			const patterns = this.index.file.contract.datasets[dataset]?.files ?? [];
			if (require_core.parsePatterns(patterns, this.finder.folder).every(({ excludes, glob }) => excludes || promoted.pathOf(`${glob.root}/`) !== void 0)) return this.find(patterns);
			return (await require_core.obtain(this.listings, "all", () => this.find([require_core.escapeGlob(promoted.location)]))).filter(({ name }) => this.index.datasetsOf(name).includes(dataset)).map((file) => ({
				...file,
				...this.index.tablesAskedOf(file.name, dataset)
			}));
		});
	}
	async find(patterns) {
		const promoted = this.places["promote-to"];
		const { files, errors } = await this.finder.find(patterns, { strict: true });
		if (errors[0]) throw new require_core.StorageError(`It could not be compared with ${errors[0].file}. ${errors[0].reason}`);
		return files.filter(({ entry }) => placeOf(this.places, entry.location) === promoted).map((file) => ({
			...file,
			name: promoted.pathOf(file.entry.location) ?? ""
		}));
	}
};
// src/intake/carry-out.ts
const staysHeld = ({ held, outcome }) => held && outcome === "Blocked";
async function draftPlan(places, run, decision) {
	const { arrival, verdict, evidence } = decision;
	const { path, entry, held } = arrival;
	const target = targetOf(places, verdict.outcome);
	checkDestination(places, target, path);
	const id = recordId(arrival);
	const { name, copy } = held && staysHeld({
		...verdict,
		held
	}) ? { name: held.as } : decision.destination ?? await findName(target, candidateNames({
		id,
		path,
		sha256: verdict.sha256
	}), verdict);
	if (copy && isAlias(entry, copy)) throw new require_core.GateError(`It seems to be the very file at ${target.show(name)}. Make sure that the two places differ.`);
	return {
		version: 1,
		record: {
			version: 1,
			id,
			run,
			time: new Date().toISOString(),
			file: shownAs(places, arrival),
			path,
			landing: idOf(places.from, places["audit-to"]),
			held,
			...verdict,
			destination: target.show(name),
			stored_as: name,
			duplicate: copy ? true : void 0
		},
		source: {
			size: entry.size,
			version: entry.version,
			modified: entry.modified
		},
		evidence
	};
}
async function handle(places, journal, draft) {
	if (!await journal.claim(draft)) return void 0;
	const handled = await carryOut(places, journal, draft);
	if (handled !== "recorded before") return handled;
	return handle(places, journal, {
		...draft,
		record: {
			...draft.record,
			id: shortHash(draft.record.id)
		}
	});
}
async function carryOut(places, journal, plan) {
	const { path, id, run, outcome } = plan.record;
	const [from, name] = sourceOf(places, plan.record);
	const history = historyOf(places["audit-to"], path);
	const source = {
		...plan.source,
		location: from.locate(name)
	};
	const folder = node_path.posix.dirname(path);
	await Promise.all([from.tidy(folder), targetOf(places, outcome).tidy(folder)]);
	const isWaiting = await from.holds(source);
	const recorded = await readStored(history, recordName(id));
	if (recorded && recorded.run !== run) {
		await journal.drop(plan);
		return isWaiting ? "recorded before" : void 0;
	}
	if (recorded && !isWaiting) return {
		plan,
		record: recorded
	};
	const copied = !staysHeld(plan.record) && !recorded ? await secureCopy(places, plan, isWaiting ? source : void 0) : isWaiting && plan.record;
	if (!copied) {
		await journal.drop(plan);
		return;
	}
	if (!recorded) await history.createJson(recordName(id), copied);
	if (isWaiting && !staysHeld(plan.record)) await from.remove(source);
	return {
		plan,
		record: recorded ?? copied
	};
}
async function secureCopy(places, plan, source) {
	const { record, on_collision = "keep" } = plan;
	const [[from], target] = [sourceOf(places, record), targetOf(places, record.outcome)];
	const at = (name) => ({
		...record,
		stored_as: name,
		destination: target.show(name)
	});
	const otherNames = on_collision === "keep" ? candidateNames(record).slice(1) : [];
	for (const name of new Set([record.stored_as, ...otherNames])) {
		let copy = await target.stat(name);
		let isOwn = false;
		if (source && (!copy || await keepReplaced(places, record, copy))) {
			isOwn = await upload(places, record, source, copy ?? name);
			copy = await target.stat(name);
		}
		if (copy && await matches(target, copy, record)) return isOwn ? {
			...at(name),
			duplicate: void 0
		} : at(name);
		if (isOwn) {
			if (copy && on_collision !== "replace") await target.remove(copy);
			throw new require_core.StorageError(`Its copy at ${target.show(name)} did not read back the same. The next run tries again.`);
		}
		if (source && !await from.holds(source)) return void 0;
	}
	if (source && otherNames.length > 0) throw noFreeName(target, record.path);
}
async function upload(places, record, source, to) {
	const [[from], target] = [sourceOf(places, record), targetOf(places, record.outcome)];
	try {
		const content = verifying(from.store.open(source), record.sha256);
		return await (typeof to === "string" ? target.create(to, content) : target.replace(to, content));
	} catch (error) {
		if (await from.holds(source)) throw error;
		return false;
	}
}
function isAlias(upload, copy) {
	const [uploadScheme, copyScheme] = [upload, copy].map(({ location }) => /^\w+(?=:\/\/)/.exec(location)?.[0]);
	const keyOf = ({ location }) => location.replace(/^\w+:\/\//, "");
	if (!uploadScheme && !copyScheme) return upload.version === copy.version;
	return keyOf(upload) === keyOf(copy) && upload.modified === copy.modified;
}
// src/intake/flagged.ts
const storedName = ({ record }, file) => `${record.sha256.slice(0, 8)}.${(0, node_path.basename)(file)}`;
async function storeFlagged(audit, plan, cwd) {
	const history = historyOf(audit, plan.record.path);
	const findings = [];
	for (const row of plan.record.findings) {
		for (const file of row.flagged_files ?? []) await history.create(storedName(plan, file), require_core.localStore().open({ location: require_core.locate(cwd, file) }));
		findings.push({
			...row,
			flagged_files: row.flagged_files?.map((file) => history.show(storedName(plan, file)))
		});
	}
	return {
		...plan,
		record: {
			...plan.record,
			findings
		}
	};
}
async function fetchFlagged(audit, plan, cwd, folder) {
	const history = historyOf(audit, plan.record.path);
	for (const { change } of plan.evidence.findings.filter(({ change }) => change.flagged_files)) {
		const names = change.flagged_files?.map((file) => storedName(plan, file)) ?? [];
		change.flagged_files = [];
		for (const name of names) {
			const entry = await history.stat(name);
			if (!entry) continue;
			require_flagged.makeFlaggedFolder(require_core.locate(cwd, folder));
			const source = history.store.open(history.unpinned(entry));
			await require_local_writer.localWriter.create(require_core.locate(cwd, folder, name), source).finally(() => source.close());
			require_local_writer.localWriter.close?.();
			change.flagged_files.push(require_core.pathFrom(require_core.locate(cwd), require_core.locate(cwd, folder, name)));
		}
	}
}
// src/intake/heartbeat.ts
const BEAT_MS = 1e3;
const POLL_MS = 250;
const SILENCE_MS = 1e4;
var Heartbeat = class {
	work;
	run;
	next = 0;
	beating;
	timer;
	isStopped = false;
	standing = [];
	constructor(work, run) {
		this.work = work;
		this.run = run;
	}
	start() {
		this.beating ??= this.beat().then(() => this.schedule());
		return this.beating;
	}
	async stop() {
		this.isStopped = true;
		clearTimeout(this.timer);
		await this.beating?.catch(() => {});
		await this.work.delete(this.standing.splice(0));
	}
	async findEnded(runs, awaited) {
		const ended = new Set();
		const unsure = new Set(runs);
		const started = Date.now();
		let first;
		while (unsure.size > 0) {
			if (first) await (0, node_timers_promises.setTimeout)(POLL_MS);
			const beats = await this.latestBeats();
			first ??= beats;
			const now = beats.get(this.run)?.time ?? 0;
			for (const run of unsure) {
				const beat = beats.get(run);
				const hasBeaten = beat && beat.number !== first.get(run)?.number;
				const silence = Math.max(now - (beat?.time ?? now), Date.now() - started);
				if (!beat || require_local_writer.hasEnded(run) || !hasBeaten && silence > SILENCE_MS) ended.add(run);
				if (ended.has(run) || hasBeaten || !awaited.has(run)) unsure.delete(run);
			}
		}
		return ended;
	}
	async latestBeats() {
		const latest = new Map();
		for (const { location, modified } of await this.work.files("beat.")) {
			const [kind, run = "", number] = (this.work.pathOf(location) ?? "").split(".");
			if (kind !== "beat" || Number(number) < (latest.get(run)?.number ?? 0)) continue;
			latest.set(run, {
				number: Number(number),
				time: modified ?? (await this.work.store.stat(location))?.modified
			});
		}
		return latest;
	}
	async beat() {
		const name = `beat.${this.run}.${this.next++}`;
		await this.work.createJson(name, { version: 1 });
		this.standing.push(name);
		await this.work.delete(this.standing.splice(0, this.standing.length - 2));
	}
	schedule() {
		if (this.isStopped) return;
		this.timer = setTimeout(() => {
			this.beating = this.beat().catch(() => {}).then(() => this.schedule());
		}, BEAT_MS).unref();
	}
};
// src/model/report/stored.ts
function storeFinding({ dataset, path, change, excused }) {
	return {
		dataset,
		path,
		change,
		excused
	};
}
function restoreFinding({ dataset, path, change, excused }) {
	return {
		dataset,
		path,
		change,
		excused
	};
}
function storeColumn({ name, type, nullable, fields, id, crs, nulls, values, examples }) {
	return {
		name,
		type,
		nullable,
		id,
		crs,
		nulls,
		fields: fields?.map(storeColumn),
		values: values && storeValues(values),
		witnesses: examples?.map((each) => ({
			...storeValues(each),
			line: each.line,
			value: each.value
		}))
	};
}
function restoreColumn({ name, type, nullable, fields, id, crs, nulls, values, witnesses }) {
	return {
		name,
		type,
		nullable,
		id,
		crs,
		nulls,
		fields: fields?.map(restoreColumn),
		values: values && restoreValues(values),
		examples: witnesses?.map((each) => ({
			...restoreValues(each),
			line: each.line,
			value: each.value
		}))
	};
}
function storeValues({ kinds, digits, scale, narrowest }) {
	return {
		kinds,
		digits,
		scale,
		narrowest
	};
}
function restoreValues({ kinds, digits, scale, narrowest }) {
	return {
		kinds,
		digits,
		scale,
		narrowest
	};
}
// src/intake/stored-evidence.ts
function storeEvidence({ knownAs, datasets, tables, findings }) {
	return {
		knownAs,
		datasets: datasets.map(({ name, version, ignoreCase, values }) => ({
			name,
			version,
			ignoreCase,
			values
		})),
		tables: tables.map(({ dataset, path, schema }) => ({
			dataset,
			path,
			schema: storeSchema(schema)
		})),
		findings: findings.map(storeFinding)
	};
}
function restoreEvidence({ knownAs, datasets, tables, findings }) {
	return {
		knownAs,
		datasets: datasets.map(({ name, version, ignoreCase, values }) => ({
			name,
			version,
			ignoreCase,
			values
		})),
		tables: tables.map(({ dataset, path, schema }) => ({
			dataset,
			path,
			schema: restoreSchema(schema)
		})),
		findings: findings.map(restoreFinding)
	};
}
function storeSchema({ format, columns, table, positional, headerOnly, warnings }) {
	return {
		format,
		columns: columns.map(storeColumn),
		table,
		positional,
		headerOnly,
		remarks: warnings
	};
}
function restoreSchema({ format, columns, table, positional, headerOnly, remarks }) {
	return {
		format,
		columns: columns.map(restoreColumn),
		table,
		positional,
		headerOnly,
		warnings: remarks
	};
}
// src/intake/journal.ts
var Journal = class {
	work;
	run = require_local_writer.newMark();
	heartbeat;
	receipts = new Map();
	nextReceipt = 0;
	leftovers = [];
	constructor(work) {
		this.work = work;
		this.heartbeat = new Heartbeat(work, this.run);
	}
	async inherit(isWanted) {
		await this.work.tidy("");
		const before = await this.survey();
		if (before.names.length === 0) return {
			mine: [],
			theirs: []
		};
		await this.heartbeat.start();
		const owners = new Set(before.plans.map(before.ownerOf));
		const authors = before.names.filter((name) => !name.startsWith("plan.")).map(before.authorOf);
		const ended = await this.heartbeat.findEnded(new Set([...owners, ...authors]), owners);
		const unwanted = new Set(before.plans.filter((plan) => !isWanted(plan)).map(before.ownerOf));
		const orphaned = [...owners].filter((run) => ended.has(run) && !unwanted.has(run));
		for (const run of orphaned) await this.work.createJson(`heir.${run}`, {
			version: 1,
			run: this.run
		});
		const after = orphaned.length > 0 ? await this.survey() : before;
		const isOver = (run) => run === this.run || ended.has(run);
		this.leftovers = after.names.filter((name) => !name.startsWith("plan.") && isOver(after.authorOf(name)));
		for (const [name, receipt] of await readEach(this.work, after.names, /^told\./)) this.receipts.set(name, receipt);
		return {
			mine: after.plans.filter((plan) => after.ownerOf(plan) === this.run),
			theirs: after.plans.filter((plan) => after.ownerOf(plan) !== this.run)
		};
	}
	async claim(plan) {
		await this.heartbeat.start();
		const name = planName(plan);
		const stored = {
			...plan,
			evidence: storeEvidence(plan.evidence)
		};
		return await this.work.createJson(name, stored) || (await readStored(this.work, name))?.record.run === this.run;
	}
	drop(plan) {
		return this.work.delete([planName(plan)]);
	}
	async stillMine(handled) {
		if (handled.length === 0) return handled;
		const names = new Set(await this.names());
		return names.has(`heir.${this.run}`) ? [] : handled.filter(({ plan }) => names.has(planName(plan)));
	}
	receiptsByPlan() {
		const channels = new Map();
		for (const { channel, ids } of this.receipts.values()) for (const id of ids) channels.set(id, (channels.get(id) ?? new Set()).add(channel));
		return channels;
	}
	async addReceipt(channel, plans) {
		if (plans.length === 0) return;
		const name = `told.${this.run}.${this.nextReceipt++}`;
		const receipt = {
			version: 1,
			channel,
			ids: plans.map(({ record }) => record.id)
		};
		await this.work.createJson(name, receipt);
		this.receipts.set(name, receipt);
		this.leftovers.push(name);
	}
	async close(finished) {
		try {
			await this.work.delete(finished.map(planName));
			if (this.leftovers.length === 0) return;
			const names = new Set(await this.names());
			for (const plan of finished) names.delete(planName(plan));
			const isNeeded = (name) => this.receipts.get(name)?.ids.some((id) => names.has(`plan.${id}`));
			await this.work.delete(this.leftovers.filter((name) => !isNeeded(name) && !name.startsWith(`beat.${this.run}.`)));
		} finally {
			await this.heartbeat.stop();
		}
	}
	async survey() {
		const names = await this.names();
		const plans = [...await readEach(this.work, names, /^plan\./)].map(([name, plan]) => this.checked(name, plan));
		const takeovers = await readEach(this.work, names, /^heir\./);
		const lastOwner = (first) => {
			const line = new Set([first]);
			for (const run of line) line.add(takeovers.get(`heir.${run}`)?.run ?? run);
			return [...line].at(-1) ?? first;
		};
		return {
			names,
			plans,
			ownerOf: (plan) => lastOwner(plan.record.run),
			authorOf: (name) => takeovers.has(name) ? lastOwner(runIn(name)) : runIn(name)
		};
	}
	checked(name, plan) {
		const evidence = [
			plan.record?.path,
			plan.record?.stored_as,
			...plan.record?.held ? [plan.record.held.as] : []
		].every((path) => typeof path === "string" && isPlainPath(path)) && planName(plan) === name && require_core.orElse(() => restoreEvidence(plan.evidence));
		if (evidence) return {
			...plan,
			evidence
		};
		throw new require_core.GateError(`${this.work.show(name)} is damaged. Delete that file, and its upload is checked afresh.`);
	}
	async names() {
		return (await this.work.names()).filter((name) => /^(plan|beat|heir|told)\./.test(name));
	}
};
const planName = (plan) => `plan.${plan.record.id}`;
const runIn = (name) => name.split(".")[1] ?? "";
// src/intake/whole-dataset.ts
const namesIn = ({ evidence }) => evidence.datasets.map(({ name }) => name);
function blockingWholeDatasets(places, culprits, holds) {
	const culpritOf = new Map(culprits.toReversed().flatMap((each) => namesIn(each).map((name) => [name, each.arrival])));
	return (decision) => {
		const holding = namesIn(decision).flatMap((name) => holds.get(name) ?? []);
		if (holding.length > 0) {
			const detail = `Its dataset is blocked until quarantine is empty, which holds ${require_core.someOf(holding, 1)}.`;
			return withFinding(places, decision, require_core.changeOf("HELD_DATASET", { detail }), {
				outcome: "Blocked",
				reason: detail,
				blocked_by: holding[0]
			});
		}
		const culprit = namesIn(decision).flatMap((name) => culpritOf.get(name) ?? [])[0];
		if (!culprit) return decision;
		const blocked_by = shownAs(places, culprit);
		const reason = `Its dataset is blocked by ${blocked_by}.`;
		return {
			...decision,
			verdict: {
				...decision.verdict,
				outcome: "Blocked",
				reason,
				blocked_by
			}
		};
	};
}
// src/intake/mover.ts
const FILES_AT_ONCE = 16;
function twinsInOrder(gate, next) {
	const [lastOfSize, lastOfBytes] = [new Map(), new Map()];
	return async (arrival) => {
		const checked = gate.check(arrival);
		const turn = Promise.allSettled([checked, lastOfSize.get(arrival.entry.size)]).then(async () => {
			const decision = await checked;
			const done = Promise.allSettled([lastOfBytes.get(decision.verdict.sha256)]).then(() => next(decision, arrival));
			lastOfBytes.set(decision.verdict.sha256, done);
			return { done };
		});
		lastOfSize.set(arrival.entry.size, turn);
		await (await turn).done;
	};
}
var Mover = class {
	places;
	settings;
	journal;
	handled = [];
	unchanged = [];
	waiting = [];
	errors = [];
	pending = [];
	planned = new Set();
	troubledDatasets = new Set();
	constructor(places, settings) {
		this.places = places;
		this.settings = settings;
		this.journal = new Journal(journalPlace(places));
	}
	async resume(isWanted = () => true) {
		const { places, journal, settings } = this;
		const { mine, theirs } = await journal.inherit(isWanted);
		for (const { record, source } of [...mine, ...theirs]) this.planned.add(uploadId(record.path, source));
		for (const plan of theirs) this.pending.push(plan);
		await require_core.mapPooled(mine, FILES_AT_ONCE, async (plan) => {
			try {
				const handled = await carryOut(places, journal, plan);
				if (typeof handled !== "object") return void this.planned.delete(uploadId(plan.record.path, plan.source));
				await fetchFlagged(places["audit-to"], plan, settings.cwd, settings.flaggedRowsDir);
				this.handled.push(handled);
			} catch (error) {
				this.fail(plan.record, error);
			}
		});
	}
	async gather(landing, isNamed) {
		const { from } = this.places;
		const arrivalOf = async (path) => await arrivalAt(from, path, landing) ?? (isNamed ? this.requireRecord(path) : void 0);
		const arrivals = (await require_core.mapPooled(landing.paths, from.store.concurrency, (path) => arrivalOf(path).catch((error) => this.fail({ path }, error)))).flatMap((each) => each && !this.planned.has(uploadId(each.path, each.entry)) ? each : []);
		const unfinished = await findUnfinished(from, arrivals, this.settings.settle * 1e3);
		for (const each of arrivals.filter(({ path }) => unfinished.has(path))) this.leave(each, unfinished.get(each.path));
		return arrivals.filter(({ path }) => !unfinished.has(path));
	}
	moveEach(arrivals, gate) {
		return this.each(arrivals, twinsInOrder(gate, (decision) => this.move(decision, gate)));
	}
	async moveByDataset(arrivals, holds, gate) {
		const decisions = new Map();
		const note = async (decision, arrival) => {
			const placed = await gate.collisions?.apply(decision) ?? decision;
			decisions.set(arrival, placed.verdict.outcome === "Blocked" ? placed : decision);
		};
		await this.each(arrivals, twinsInOrder(gate, note));
		const decided = arrivals.flatMap((arrival) => decisions.get(arrival) ?? []);
		const culprits = decided.filter(({ verdict }) => verdict.outcome === "Blocked");
		const others = decided.filter(({ verdict }) => verdict.outcome === "Promoted");
		await this.moveUntroubled(others.map(blockingWholeDatasets(this.places, culprits, holds)), gate);
		await this.moveUntroubled(culprits, gate);
	}
	fail(file, error) {
		const datasets = this.settings.datasetsOf(file.path);
		const described = this.settings.describe(shownAs(this.places, file), error, datasets[0]);
		for (const name of datasets) this.troubledDatasets.add(name);
		this.errors.push(described);
		this.leave(file, described.reason);
	}
	leave(file, reason) {
		const [dataset = null] = this.settings.datasetsOf(file.path);
		this.waiting.push({
			file: shownAs(this.places, file),
			dataset,
			outcome: "Waiting",
			reason
		});
	}
	async moveUntroubled(decisions, gate) {
		const troubled = new Set(this.troubledDatasets);
		const movable = decisions.map((decision) => ({
			...decision.arrival,
			decision
		}));
		await this.each(movable, async ({ decision }) => {
			if (!namesIn(decision).some((name) => troubled.has(name))) await this.move(decision, gate);
			else this.leave(decision.arrival, "Another file of its dataset could not be checked or moved.");
		});
	}
	async move(decision, { collisions }) {
		const { places, journal, settings } = this;
		const plan = await draftPlan(places, journal.run, await collisions?.apply(decision) ?? decision);
		if (plan.record.outcome === "Promoted") {
			plan.on_collision = settings.onCollision;
			collisions?.notePromoted(plan.record);
		}
		const same = await this.sameVerdictBefore(plan.record);
		if (same) return void this.unchanged.push({
			plan,
			record: {
				...plan.record,
				id: same.id
			}
		});
		const handled = settings.dryRun ? {
			plan,
			record: plan.record
		} : await handle(places, journal, await storeFlagged(places["audit-to"], plan, settings.cwd));
		if (handled) this.handled.push(handled);
	}
	async sameVerdictBefore(record) {
		const { path, held, outcome, sha256, reason } = record;
		if (!held?.after || outcome !== "Blocked") return void 0;
		const before = await readStored(historyOf(this.places["audit-to"], path), recordName(held.after));
		return before?.sha256 === sha256 && before.reason === reason ? before : void 0;
	}
	async each(arrivals, work) {
		let done = 0;
		const versions = [...require_core.groupBy(arrivals, ({ path }) => originalOf(path)).values()];
		await require_core.mapPooled(versions, FILES_AT_ONCE, async (uploads) => {
			uploads.sort((a, b) => Number(isMarkedAsResent(a.path)) - Number(isMarkedAsResent(b.path)));
			for (const arrival of uploads) {
				if (this.settings.signal?.aborted) return;
				await work(arrival).catch((error) => this.failUnlessChanged(arrival, error));
				this.settings.progress?.(++done, arrivals.length);
			}
		});
	}
	async failUnlessChanged(arrival, error) {
		const [place, path] = sourceOf(this.places, arrival);
		const now = await place.stat(path).catch(() => arrival.entry);
		if (now && uploadId(path, now) === uploadId(path, arrival.entry)) this.fail(arrival, error);
		else if (now) this.leave(arrival, "It changed while it was being checked.");
	}
	async requireRecord(path) {
		if ((await historyOf(this.places["audit-to"], path).files()).length > 0) return;
		throw new require_core.GateError("There is no such file, and no record of one. Give its exact name, or use from alone to take a whole folder.");
	}
};
// src/intake/report.ts
const OVERTAKEN = {
	duplicate: true,
	reason: "A later upload replaced it in the same run."
};
const REPEAT = {
	duplicate: true,
	repeat: true,
	reason: "An interrupted run may have listed it already."
};
async function intakeReport(handled, rest, { baseline, contract, audit, dryRun, repeats, conclude }) {
	const builder = new require_core.ReportBuilder(baseline, { isFileByFile: true });
	const contractPaths = new Map();
	const files = [...rest.waiting];
	const discarded = [];
	const lastAt = new Map(handled.flatMap(({ record }) => record.replaced ? [[record.destination, record]] : []));
	for (const { plan, record } of handled) {
		const { evidence } = plan;
		const shown = (path) => asLanded(record.file, evidence, path);
		for (const facts of evidence.datasets) builder.addDataset({
			...facts,
			...require_core.contactsOf(contract.datasets[facts.name])
		});
		for (const { dataset, path, schema } of evidence.tables) builder.addSchema(dataset, shown(path), schema);
		for (const finding of evidence.findings) {
			contractPaths.set(shown(finding.path), finding.path);
			builder.findings.push({
				...finding,
				path: shown(finding.path),
				isFinal: true
			});
		}
		if (repeats.has(record.id)) {
			const change = require_core.changeOf("UNCONFIRMED_LISTING", { detail: `${REPEAT.reason} It is at ${record.destination}.` });
			builder.findings.push({
				dataset: record.dataset,
				path: record.file,
				change
			});
		}
		builder.errors.push(...record.errors);
		const { file, dataset, outcome, destination, duplicate, same_as, replaced, reason } = record;
		const isOvertaken = outcome === "Promoted" && (lastAt.get(destination) ?? record) !== record;
		const stored = dryRun ? void 0 : historyOf(audit, record.path).show(recordName(record.id));
		if (outcome === "Discarded") {
			discarded.push({
				file,
				dataset,
				destination,
				record: stored
			});
			continue;
		}
		files.push({
			file,
			dataset,
			outcome,
			destination,
			duplicate,
			same_as,
			replaced: replaced?.kept_at,
			record: stored,
			reason,
			...repeats.has(record.id) && REPEAT,
			...isOvertaken && OVERTAKEN
		});
	}
	for (const error of rest.errors) builder.errors.push(error);
	const concerned = [...rest.errors, ...handled.map(({ record }) => record)];
	for (const name of new Set(concerned.flatMap(({ dataset }) => dataset ?? []))) {
		const dataset = contract.datasets[name];
		builder.addDataset({
			name,
			version: dataset?.version ?? 1,
			ignoreCase: false,
			...require_core.contactsOf(dataset)
		});
	}
	const report = await conclude(builder);
	report.datasets.sort((a, b) => require_core.naturalOrder(a.name, b.name));
	for (const row of report.rows) {
		if (row.waiver) row.waiver.files = row.files.map((file) => require_core.escapeGlob(contractPaths.get(file) ?? file));
		if (dryRun) delete row.flagged_files;
	}
	return {
		...report,
		...rest.updates.length > 0 && { updates: rest.updates },
		intake: {
			dry_run: dryRun,
			files: files.sort((a, b) => require_core.naturalOrder(a.file, b.file)),
			...discarded.length > 0 && { discarded }
		}
	};
}
// src/commands/intake-run.ts
const NOTHING_ELSE = {
	waiting: [],
	errors: [],
	updates: []
};
async function afterReport(options, context, work) {
	if (!options.dryRun) await (context.defer ? context.defer(work) : work());
}
function newErrors(errors, { watch }) {
	if (!watch) return errors;
	const known = watch.errors;
	watch.errors = new Set(errors.map((error) => JSON.stringify(error)));
	return errors.filter((error) => !known.has(JSON.stringify(error)));
}
function whenPromoted(path, { from, promoteTo, quarantineTo }) {
	const [lake, ...sources] = [
		promoteTo,
		quarantineTo,
		from
	].map((place) => place?.replace(/^\.\//, "").replace(/\/*$/, "/"));
	const source = sources.find((place) => place && path.startsWith(place));
	return source && lake ? lake + path.slice(source.length) : path;
}
async function contractFor(places, options, context) {
	const trusted = [places.from, places["promote-to"]].filter(({ isLocal }) => isLocal).map(({ location }) => location);
	const place = require_check.contractPlace(options, context, trusted);
	const file = await require_check.readContract(place);
	if (!file && !options.register && !options.discard) throw require_check.missingContract(place);
	return file ?? require_check.emptyContract(place);
}
var IntakeRun = class IntakeRun {
	places;
	options;
	context;
	updater;
	mover;
	run;
	index;
	repeats = new Set();
	own = [];
	static async open(places, options, context) {
		return new IntakeRun(places, await contractFor(places, options, context), options, context);
	}
	constructor(places, file, options, context) {
		this.places = places;
		this.options = options;
		this.context = context;
		this.run = new require_core.Run(require_core.settingsOf(options), context);
		this.updater = new ContractUpdater(file, places, this.run, options.dryRun);
		this.index = new DatasetIndex(file, places);
		this.mover = new Mover(places, {
			...options,
			cwd: context.cwd,
			signal: context.watch?.signal,
			datasetsOf: (path) => this.index.datasetsOf(path),
			describe: require_core.fileError,
			progress: context.progress
		});
	}
	async report(moveFiles) {
		const { mover, options } = this;
		const noteFault = (error) => void mover.errors.push(require_core.fileError(null, error));
		await moveFiles().catch(noteFault);
		await this.run.close();
		this.own = mover.handled;
		if (options.evolve) await this.updater.evolve(unreported(mover.journal, this.own)).catch(noteFault);
		const report = await this.listOnce().catch((error) => {
			noteFault(error);
			const unlisted = new Set(unreported(mover.journal, this.own).filter(isPromoted));
			for (const { record } of unlisted) mover.leave(record, "It has moved, and the next run lists it for loading.");
			this.own = this.own.filter((handled) => !unlisted.has(handled));
			return this.ownReport();
		});
		await afterReport(options, this.context, () => this.finish());
		return report;
	}
	async checkAndMove(arrivals, findHolds) {
		const { mover, updater, options, places, run } = this;
		if (arrivals.length === 0) return;
		if (!options.dryRun) await markPlaces(places);
		const holds = options.holdDataset ? await findHolds() : new Map();
		const unknown = new Set(options.register ? arrivals.filter(({ path }) => this.index.isOfNewDataset(path)) : []);
		const known = arrivals.filter((arrival) => !unknown.has(arrival));
		const registered = unknown.size > 0 ? await updater.register([...unknown], known) : void 0;
		if (registered) this.index = new DatasetIndex(updater.file, places);
		const lake = new Lake(places, this.index, run, arrivals.map(({ path }) => path));
		const collisions = new Collisions(lake, options);
		const turns = new ConstraintTurns(lake, new ArrivalChecker(lake, options, registered), collisions, options);
		const gate = {
			check: (arrival) => turns.check(arrival),
			collisions
		};
		const ordered = turns.inOrder(arrivals);
		await (options.wholeDataset || options.holdDataset ? mover.moveByDataset(ordered, holds, gate) : mover.moveEach(this.asManyAsCanBeListed(ordered), gate)).finally(() => turns.close());
	}
	async listOnce() {
		const { journal } = this.mover;
		if (this.options.dryRun) return this.ownReport();
		this.own = await journal.stillMine(this.own);
		this.repeats = maybeListed(journal, this.own);
		const report = await this.ownReport();
		await beginListing(journal, this.own);
		return report;
	}
	ownReport() {
		return this.reportOn([...unreported(this.mover.journal, this.own), ...this.mover.unchanged], this.remainder);
	}
	asManyAsCanBeListed(arrivals) {
		const { mover, places } = this;
		if (!this.context.inAction || this.options.report !== void 0 || this.options.dryRun) return arrivals;
		const bytesOf = (destination) => Buffer.byteLength(JSON.stringify(destination)) + 22;
		let left = require_report.PROMOTED_OUTPUT_BYTES - mover.handled.reduce((sum, { record }) => sum + bytesOf(record.destination), 0);
		return arrivals.filter((arrival) => {
			left -= bytesOf(places["promote-to"].show(arrival.path));
			if (left <= 0) mover.leave(arrival, "The \"promoted\" output is full. To take more files in one run, set \"report\" and load from that file.");
			return left > 0;
		});
	}
	async finish() {
		const { context } = this;
		const options = {
			...this.options,
			from: this.options.from && this.places.from.label
		};
		const { journal } = this.mover;
		const warn = (error) => {
			context.log("warning", `The next run may report these files again. ${require_core.messageOf(error)}`);
			return [];
		};
		const held = this.own.length > 0 && require_alerts.hasChannels(options) ? await this.heldNow() : void 0;
		const errors = this.mover.errors.filter(({ file }) => file !== null || options.command === "intake");
		const send = async ({ handled, isFresh, ...progress }) => {
			const rest = isFresh ? {
				...this.remainder,
				errors: newErrors(errors, context)
			} : NOTHING_ELSE;
			if (context.watch && handled.length + rest.errors.length === 0) return { failed: [] };
			const report = await this.reportOn(handled, rest);
			const sent = await require_alerts.deliver(report, options, context, {
				...progress,
				held
			});
			if (isFresh && sent.failed.length > 0) context.watch?.errors.clear();
			return sent;
		};
		await journal.close(await announce(journal, this.own, send).catch(warn)).catch(warn);
		for (const place of Object.values(this.places)) place.close();
	}
	async heldNow() {
		try {
			const own = (await listHeld(this.places)).filter(({ record, isForeign }) => record && !isForeign);
			return describeAllHeld(this.places, own);
		} catch (error) {
			this.context.log("warning", `No ticket is closed, as the quarantine could not be listed. ${require_core.messageOf(error)}`);
			return;
		}
	}
	get remainder() {
		return {
			waiting: this.mover.waiting,
			errors: this.mover.errors,
			updates: this.updater.updates
		};
	}
	reportOn(handled, remainder) {
		const { shown, contract } = this.updater.file;
		return intakeReport(handled, remainder, {
			baseline: {
				kind: "contract",
				contract: shown
			},
			contract,
			dryRun: this.options.dryRun,
			audit: this.places["audit-to"],
			repeats: this.repeats,
			conclude: (builder) => require_check.conclude(builder, this.run, { readAt: (path) => whenPromoted(path, this.options) })
		});
	}
};
exports.IntakeRun = IntakeRun;
exports.afterReport = afterReport;
exports.arrivalAt = arrivalAt;
exports.canonical = canonical;
exports.describeAllHeld = describeAllHeld;
exports.findUnfinished = findUnfinished;
exports.holdsOf = holdsOf;
exports.idOf = idOf;
exports.isPassedOver = isPassedOver;
exports.isUnder = isUnder;
exports.listHeld = listHeld;
exports.listPlace = listPlace;
exports.locationOf = locationOf;
exports.lookAt = lookAt;
exports.nestedIn = nestedIn;
exports.newErrors = newErrors;
exports.openPlaces = openPlaces;
exports.openQuarantine = openQuarantine;
exports.placeOf = placeOf;
exports.readContent = readContent;
exports.readStored = readStored;
exports.shortHash = shortHash;
