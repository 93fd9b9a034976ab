// Flagged rows are kept beside a file's record, so that they outlive the machine that found them.
import { basename } from "node:path";
import type { Row } from "../model/report/report.js";
import { makeFlaggedFolder } from "../rows/rules/flagged.js";
import { localStore } from "../storage/local.js";
import { localWriter } from "../storage/local-writer.js";
import { locate, pathFrom } from "../storage/locations.js";
import type { Plan } from "./journal.js";
import type { Place } from "./place.js";
import { historyOf } from "./record.js";

const storedName = ({ record }: Plan, file: string) => `${record.sha256.slice(0, 8)}.${basename(file)}`;

/** Copies a plan's flagged rows to the audit place, and points its record at the copies. */
export async function storeFlagged(audit: Place, plan: Plan, cwd: string): Promise<Plan> {
  const history = historyOf(audit, plan.record.path);
  const findings: Row[] = [];
  for (const row of plan.record.findings) {
    for (const file of row.flagged_files ?? []) {
      await history.create(storedName(plan, file), localStore().open({ location: locate(cwd, file) }));
    }
    findings.push({ ...row, flagged_files: row.flagged_files?.map((file) => history.show(storedName(plan, file))) });
  }
  return { ...plan, record: { ...plan.record, findings } };
}

/** Fetches the flagged rows of another run's plan into a local folder, and points its evidence there. */
export async function fetchFlagged(audit: Place, plan: Plan, cwd: string, folder: string): Promise<void> {
  const history = historyOf(audit, plan.record.path);
  for (const { change } of plan.evidence.findings.filter(({ change }) => change.flagged_files)) {
    const names = change.flagged_files?.map((file) => storedName(plan, file)) ?? [];
    change.flagged_files = [];
    for (const name of names) {
      const entry = await history.stat(name);
      if (!entry) continue;
      makeFlaggedFolder(locate(cwd, folder));
      const source = history.store.open(history.unpinned(entry));
      await localWriter.create(locate(cwd, folder, name), source).finally(() => source.close());
      localWriter.close?.();
      change.flagged_files.push(pathFrom(locate(cwd), locate(cwd, folder, name)));
    }
  }
}
