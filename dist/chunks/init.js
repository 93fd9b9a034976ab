"use strict";
let node_fs = require("node:fs");
const require_check = require("./check.js");
const require_register = require("./register.js");
const require_write = require("./write.js");
const require_core = require("./core.js");
// src/commands/init.ts
async function init(options, context) {
	const place = require_check.contractPlace(options, context);
	if ((0, node_fs.lstatSync)(place.location, { throwIfNoEntry: false })) throw require_core.about(place.shown, new require_core.UsageError("It already exists, and init never overwrites. Run `driftgate update`, with the paths of any data to add."));
	const patterns = options.files.length > 0 ? options.files : place.shownFolder === "" ? void 0 : ["."];
	return require_core.withRun(options, context, (run) => writeFirstContract(place, patterns, run, options.constraints));
}
async function uncoveredIn(place, context) {
	const coverage = await require_check.ContractCoverage.of({ datasets: {} }, place, context);
	coverage.noteNested(context);
	return coverage.uncovered;
}
async function writeFirstContract(place, patterns, run, withConstraints) {
	const { context, reader } = run;
	const { folder } = place.finder;
	const found = patterns && await require_register.findForContract(patterns, place, context);
	const paths = (found?.excluded ?? []).map((location) => require_core.pathFrom(folder, location));
	const files = found?.files ?? await uncoveredIn(place, context);
	const areNamed = patterns?.some((text) => !/^(!|\.\/?$)/.test(text)) ?? false;
	const registration = await require_register.proposeFromFiles(files, {
		paths,
		names: [],
		folder,
		areNamed
	}, run);
	const { proposals, errors, fixtures } = registration;
	const builder = new require_core.ReportBuilder({
		kind: "contract",
		contract: place.shown
	}, {
		folder: place.shownFolder,
		severity: run.settings.policy.severity
	});
	const unmatched = found ? [...found.errors, ...reader.unmatched(found)] : [];
	builder.errors.push(...unmatched, ...errors);
	builder.bytesRead = reader.bytesFetched;
	if (proposals.length + fixtures + builder.errors.length === 0) throw new require_core.UsageError("No data file was found here. Run it in the folder that holds them, or name them: `driftgate init data/`.");
	if (proposals.length === 0 && builder.errors.length === 0) {
		context.log("note", "No other data file was found, so no contract was written. Pull requests are checked without one.");
		return require_core.bareReport();
	}
	if (proposals.length === 0 || unmatched.length > 0) return builder.report();
	const contract = {
		version: 1,
		datasets: require_check.datasetsFrom(proposals.map(({ name, recorded }) => [name, recorded]))
	};
	builder.findings = await existingDrift(registration, place, run);
	const constraints = withConstraints ? await (await Promise.resolve().then(() => require("./propose-constraints.js"))).addConstraints(contract, place, run) : [];
	require_core.writeAtomically(place.location, require_write.contractText(contract));
	for (const { name, tables } of proposals) {
		builder.addDataset({
			name,
			version: 1,
			ignoreCase: run.settings.policy.ignoreCase
		});
		builder.add(name, {
			tables,
			findings: [],
			errors: []
		});
	}
	return {
		...builder.report(),
		updates: [...proposals.map(require_register.describeProposal), ...constraints]
	};
}
async function existingDrift({ proposals, fileByTable }, place, run) {
	const isBreaking = ({ change }) => change.severity === "breaking";
	const isExempt = (finding) => isBreaking(finding) || finding.change.severity === "additive";
	let findings = proposals.flatMap(({ name, dataset, tables }) => {
		const declared = new require_check.DeclaredDataset(dataset, run.settings.policy);
		return tables.flatMap((table) => [...declared.differences(table), ...require_core.inspect(table)].map((change) => ({
			dataset: name,
			path: table.path,
			change
		})));
	});
	if (findings.some(isBreaking)) {
		const files = findings.flatMap(({ path }) => fileByTable.get(path) ?? []);
		const only = new Map(files.map((file) => [file.entry.location, file]));
		const contract = {
			version: 1,
			datasets: require_check.datasetsFrom(proposals.map(({ name, dataset, recorded }) => [name, {
				...recorded,
				earlier: dataset.earlier
			}]))
		};
		const { builder } = await require_check.checkContract({
			...place,
			text: require_write.contractText(contract),
			contract
		}, run, { only });
		findings = builder.findings.filter(({ change }) => change.severity !== "notice");
	}
	return findings.map((finding) => isExempt(finding) ? {
		...finding,
		change: {
			...finding.change,
			contract_line: void 0
		},
		existing: true
	} : finding);
}
exports.init = init;
