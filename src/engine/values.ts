// The step between reading a table and deciding: its values against its history, and its entry in `changes`.
import { changeOf } from "../checks/index.js";
import { valueDrifts } from "../checks/value-drift.js";
import type { Change } from "../report/change.js";
import type { TableChange } from "../report/table-changes.js";
import type { Dataset } from "../schema/contract.js";
import type { TableScan } from "../schema/scan.js";
import type { Job, Predecessor } from "./job.js";
import type { Run } from "./run.js";

function declaredKey({ key, columns }: Dataset): string[] | undefined {
  const unique = columns.find((column) => column.unique);
  return key ?? (unique && [unique.name]);
}

export async function compareValues(
  table: TableScan,
  predecessor: Predecessor | undefined,
  job: Job,
  run: Run,
): Promise<{ drifts: Change[]; change?: TableChange }> {
  if (!table.profile || !(predecessor || job.isChanged)) return { drifts: [] };
  const { compareRows, wholeTable } = await import("../rows/diff/index.js");
  const { rowOptions } = run.settings;
  if (!predecessor) return { drifts: [], change: await wholeTable(table, "after", rowOptions) };
  const { expectation } = predecessor;
  const { evidence, change } = await compareRows(table, expectation, {
    ...rowOptions,
    declaredKey: job.contract && declaredKey(job.contract.declared.dataset),
    series: () => [],
    neighbours: () => [],
  });
  const drifts = valueDrifts(expectation, table, evidence);
  return { drifts: drifts.map((drift) => changeOf("VALUE_DRIFT", drift, expectation.origin)), change };
}
