import { changeOf } from "../gate/checks/index.js";
import { ReportBuilder } from "../gate/engine/report-builder.js";
import type { Contract } from "../model/contract.js";
import { naturalOrder } from "../model/order.js";
import { contactsOf } from "../model/report/contacts.js";
import type { Baseline, DiscardedFile, FileError, IntakeFile, Report } from "../model/report/report.js";
import { escapeGlob } from "../support/glob.js";
import type { Handled } from "./carry-out.js";
import type { Place } from "./place.js";
import { asLanded, historyOf, recordName } from "./record.js";

/** What a run has to say besides the files that it moved. */
export interface Remainder {
  waiting: IntakeFile[];
  errors: FileError[];
  updates: string[];
}

export interface ReportFacts {
  baseline: Baseline;
  contract: Contract;
  audit: Place;
  dryRun: boolean;
  /** The ids of the promoted files that an interrupted run may have listed. */
  repeats: ReadonlySet<string>;
  conclude(builder: ReportBuilder): Promise<Report>;
}

/** A loader would otherwise read the later file twice. */
const OVERTAKEN = { duplicate: true, reason: "A later upload replaced it in the same run." } as const;

/** Also a `duplicate`, which is what every loader skips. */
const REPEAT = { duplicate: true, repeat: true, reason: "An interrupted run may have listed it already." } as const;

export async function intakeReport(
  handled: Handled[],
  rest: Remainder,
  { baseline, contract, audit, dryRun, repeats, conclude }: ReportFacts,
): Promise<Report> {
  const builder = new ReportBuilder(baseline, { isFileByFile: true });
  const contractPaths = new Map<string, string>();
  const files = [...rest.waiting];
  const discarded: DiscardedFile[] = [];
  const lastAt = new Map(handled.flatMap(({ record }) => (record.replaced ? [[record.destination, record]] : [])));
  for (const { plan, record } of handled) {
    const { evidence } = plan;
    const shown = (path: string) => asLanded(record.file, evidence, path);
    for (const facts of evidence.datasets)
      builder.addDataset({ ...facts, ...contactsOf(contract.datasets[facts.name]) });
    for (const { dataset, path, schema } of evidence.tables) builder.addSchema(dataset, shown(path), schema);
    for (const finding of evidence.findings) {
      contractPaths.set(shown(finding.path), finding.path);
      builder.findings.push({ ...finding, path: shown(finding.path), isFinal: true });
    }
    if (repeats.has(record.id)) {
      const change = changeOf("UNCONFIRMED_LISTING", { detail: `${REPEAT.reason} It is at ${record.destination}.` });
      builder.findings.push({ dataset: record.dataset, path: record.file, change });
    }
    builder.errors.push(...record.errors);
    const { file, dataset, outcome, destination, duplicate, same_as, replaced, reason } = record;
    const isOvertaken = outcome === "Promoted" && (lastAt.get(destination) ?? record) !== record;
    const stored = dryRun ? undefined : historyOf(audit, record.path).show(recordName(record.id));
    if (outcome === "Discarded") {
      discarded.push({ file, dataset, destination, record: stored });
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
      ...(repeats.has(record.id) && REPEAT),
      ...(isOvertaken && OVERTAKEN),
    });
  }
  for (const error of rest.errors) builder.errors.push(error);
  // A dataset whose files could not be checked, or were discarded, still has an owner.
  const concerned = [...rest.errors, ...handled.map(({ record }) => record)];
  for (const name of new Set(concerned.flatMap(({ dataset }) => dataset ?? []))) {
    const dataset = contract.datasets[name];
    builder.addDataset({ name, version: dataset?.version ?? 1, ignoreCase: false, ...contactsOf(dataset) });
  }

  const report = await conclude(builder);
  report.datasets.sort((a, b) => naturalOrder(a.name, b.name));
  for (const row of report.rows) {
    if (row.waiver) row.waiver.files = row.files.map((file) => escapeGlob(contractPaths.get(file) ?? file));
    if (dryRun) delete row.flagged_files;
  }
  return {
    ...report,
    ...(rest.updates.length > 0 && { updates: rest.updates }),
    intake: {
      dry_run: dryRun,
      files: files.sort((a, b) => naturalOrder(a.file, b.file)),
      ...(discarded.length > 0 && { discarded }),
    },
  };
}
