"use strict";
let node_path = require("node:path");
const require_core = require("./core.js");
const require_check = require("./check.js");
const require_checker = require("./checker.js");
const require_intake_run = require("./intake-run.js");
// src/intake/admissions.ts
const KEEP_MS = 864e5;
var AdmissionLog = class {
	log;
	isWaiting;
	dryRun;
	next;
	constructor(log, isWaiting, dryRun) {
		this.log = log;
		this.isWaiting = isWaiting;
		this.dryRun = dryRun;
	}
	async news() {
		if (this.next === void 0) return this.readAll();
		const found = [];
		for (;; this.next++) {
			const admission = await require_intake_run.readStored(this.log, String(this.next));
			if (!admission) return found;
			found.push(admission);
		}
	}
	async add(admission) {
		if (this.dryRun) return true;
		const number = this.next ?? 0;
		const isAdded = await this.log.createJson(String(number), admission);
		if (isAdded) this.next = number + 1;
		return isAdded;
	}
	async readAll() {
		const { log, dryRun } = this;
		const names = (await log.names()).filter((name) => /^\d+$/.test(name)).sort(require_core.naturalOrder);
		const found = await require_core.mapPooled(names, log.store.concurrency, async (name, at) => {
			const admission = await require_intake_run.readStored(log, name);
			if (!(admission && at < names.length - 1 && Date.now() - Date.parse(admission.time) > KEEP_MS) || await this.isWaiting(admission)) return admission ?? [];
			if (!dryRun) await log.delete([name]);
			return [];
		});
		this.next = Number(names.at(-1) ?? -1) + 1;
		return found.flat();
	}
};
// src/intake/lake-constraints.ts
const fromAudit = (audit, location) => audit.isLocal && !require_core.isUri(location) ? node_path.posix.relative(audit.canonical, require_intake_run.canonical(location)) : location;
var LakeConstraints = class {
	lake;
	settings;
	checker;
	datasets;
	members = new Map();
	logs = new Map();
	constructor(lake, settings) {
		this.lake = lake;
		this.settings = settings;
		this.datasets = lake.index.file.contract.datasets;
		this.checker = new require_checker.ConstraintChecker(this.datasets, lake.run.settings.rules, lake.run.context);
	}
	async try({ arrival, verdict, destination }, candidates) {
		const { checker, lake } = this;
		const { path, entry } = arrival;
		const { sha256 } = verdict;
		const admission = {
			version: 1,
			time: new Date().toISOString(),
			path,
			stored_as: destination?.name ?? path,
			sha256,
			source: {
				location: fromAudit(lake.places["audit-to"], entry.location),
				version: entry.version,
				modified: entry.modified
			},
			replaces: verdict.replaced && true
		};
		const location = this.lake.places["promote-to"].locate(admission.stored_as);
		const undoing = [];
		const joining = destination?.copy ? [] : candidates;
		const trial = {
			violations: [],
			failures: [],
			commit: async () => {
				for (const { name } of joining) if (await this.logs.get(name)?.add(admission) === false) return false;
				return true;
			},
			async withdraw() {
				for (const undo of undoing.splice(0)) await undo();
			}
		};
		try {
			for (const { name, declared, file, tables: scans } of joining) {
				for (const each of checker.datasetsNeededFor(name)) await this.catchUp(each);
				const namesake = this.members.get(name)?.get(location);
				const tables = scans.map((scan) => require_core.ruleTableOf(name, declared, file, scan, lake.run));
				const own = this.put(name, location, tables, sha256);
				const before = namesake?.sha256 === sha256 ? void 0 : namesake;
				undoing.push(async () => {
					this.drop(name, location, own);
					if (before) this.put(name, location, before.tables, before.sha256);
				});
				const { violations, failures } = await checker.violationsIn(name, own.added);
				for (const { path, change } of violations) if (change.constraint !== "minRows" || admission.replaces) trial.violations.push({
					dataset: name,
					path,
					change
				});
				for (const failure of failures) {
					const { reason } = require_core.fileError(failure.path, failure.error, name);
					const why = tables.some((table) => table.path === failure.path) ? reason : `Its constraints need ${failure.path}. ${reason}`;
					trial.failures.push({
						file: file.path,
						dataset: name,
						reason: why
					});
				}
			}
		} catch (error) {
			await trial.withdraw();
			throw error;
		}
		return trial;
	}
	close() {
		this.checker.close();
	}
	put(name, location, tables, sha256) {
		this.drop(name, location, this.members.get(name)?.get(location));
		const member = {
			tables,
			added: this.checker.add(name, tables),
			sha256
		};
		this.members.get(name)?.set(location, member);
		return member;
	}
	drop(name, location, member) {
		if (member) this.checker.remove(name, member.added);
		this.members.get(name)?.delete(location);
	}
	async catchUp(name) {
		if (!this.members.has(name)) await this.load(name);
		const promoted = this.lake.places["promote-to"];
		for (const admission of await this.logs.get(name)?.news() ?? []) {
			const location = promoted.locate(admission.stored_as);
			const known = this.members.get(name)?.get(location);
			if (known && (!admission.replaces || known.sha256 === admission.sha256)) continue;
			const file = await this.admittedFile(name, admission);
			if (file) this.put(name, location, await this.tablesOf(name, [file]), admission.sha256);
		}
	}
	async load(name) {
		const { "promote-to": promoted, "audit-to": audit } = this.lake.places;
		const tables = await this.tablesOf(name, await this.filesOf(name));
		const added = this.checker.add(name, tables);
		const members = new Map();
		for (const [at, table] of tables.entries()) {
			const { location } = table.file.entry;
			const member = members.get(location) ?? {
				tables: [],
				added: []
			};
			members.set(location, {
				tables: [...member.tables, table],
				added: member.added.concat(added[at] ?? [])
			});
		}
		this.members.set(name, members);
		if (!require_check.constraintsOf(this.datasets[name]).some((each) => ["unique", "key"].includes(each.name))) return;
		const log = audit.below(`admitted/${require_intake_run.shortHash(require_intake_run.idOf(promoted, audit), name)}`);
		const isWaiting = async (admission) => await this.uploadOf(admission) !== void 0;
		this.logs.set(name, new AdmissionLog(log, isWaiting, this.settings.dryRun));
	}
	async tablesOf(name, files) {
		const declared = new require_check.DeclaredDataset(this.datasets[name], this.lake.run.settings.policy);
		const { tables, failures } = await require_core.ruleTablesOf(name, declared, files, this.lake.run);
		this.checker.noteUnread(name, failures);
		return tables;
	}
	async filesOf(name) {
		const { places, index } = this.lake;
		const own = await this.lake.filesOf(name);
		if (own.length > 0 || !this.checker.isReferredTo(name)) return own;
		const patterns = this.datasets[name]?.files ?? [];
		const { files, errors } = await index.file.finder.find(patterns, { strict: true });
		if (errors[0]) throw new require_core.StorageError(`Its constraints need ${errors[0].file}. ${errors[0].reason}`);
		return files.filter(({ entry }) => require_intake_run.placeOf(places, entry.location) === void 0);
	}
	async admittedFile(name, admission) {
		const { places, index } = this.lake;
		const promoted = places["promote-to"];
		const file = {
			path: index.match(admission.stored_as).knownAs,
			mustBeData: true,
			root: "",
			...index.tablesAskedOf(admission.path, name)
		};
		const upload = await this.uploadOf(admission);
		try {
			const content = upload && await require_intake_run.readContent(upload.store, upload.entry);
			if (content) return {
				...file,
				entry: upload.entry,
				store: {
					...upload.store,
					open: content.open
				}
			};
		} catch (error) {
			if (await this.uploadOf(admission)) throw error;
		}
		const entry = await promoted.stat(admission.stored_as);
		return entry && {
			...file,
			entry: promoted.unpinned(entry),
			store: promoted.store
		};
	}
	async uploadOf({ source }) {
		const audit = this.lake.places["audit-to"];
		const location = require_core.isUri(source.location) ? source.location : require_core.locate(audit.canonical, source.location);
		const store = await require_core.storeFor(location, this.lake.run.context.env);
		const entry = await store.stat(location);
		return entry && entry.version === source.version && entry.modified === source.modified ? {
			store,
			entry
		} : void 0;
	}
};
exports.LakeConstraints = LakeConstraints;
