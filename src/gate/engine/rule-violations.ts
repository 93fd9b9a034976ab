import { unprovenRequired, withNulls } from "../../formats/binary/nulls.js";
import type { Dataset } from "../../model/contract.js";
import type { Change } from "../../model/report/change.js";
import type { FileError } from "../../model/report/report.js";
import { changeKey } from "../../model/report/rows.js";
import type { TableScan } from "../../model/scan.js";
import { type Column, isDelimited, type Schema } from "../../model/types.js";
import type { RuleTable } from "../../rows/rules/table.js";
import { obtain } from "../../support/collections.js";
import { BadFileError, GateError, StorageError } from "../../support/errors.js";
import { redact } from "../../support/secrets.js";
import { changeOf } from "../checks/index.js";
import type { Evaluation, Job } from "./job.js";
import { readOptionsOf } from "./read-options.js";
import { ruleTableOf } from "./rule-tables.js";
import type { Run } from "./run.js";

export interface RowFindings {
  changes: Change[];
  errors: FileError[];
}

/** `update` and `accept` check the same scans several times. */
const results = new WeakMap<TableScan, Map<string, Promise<RowFindings>>>();
const keys = new WeakMap<Dataset, string>();

/** Their readers count every null, or refuse the file. */
const ALWAYS_COUNTED = new Set(["avro", "orc"]);
const unproven = new WeakMap<Dataset, WeakMap<Schema, boolean>>();

/** Whether only the rows can show that the required columns are filled. Text says so through `values`. */
function hasUnprovenRequired(dataset: Dataset, { schema, isEmpty }: TableScan): boolean {
  if (isEmpty || isDelimited(schema) || ALWAYS_COUNTED.has(schema.format)) return false;
  return obtain(
    obtain(unproven, dataset, () => new WeakMap()),
    schema,
    () => unprovenRequired(schema.columns, dataset.columns).length > 0,
  );
}

export const needsRows = (dataset: Dataset, table: TableScan): boolean =>
  !!dataset.rules?.length || hasUnprovenRequired(dataset, table);

/** Runs a dataset's row rules on one table, and `required` where no statistics settle it. What cannot run goes into `errors`. */
export async function ruleViolations(job: Job, table: TableScan, run: Run, { errors }: Evaluation): Promise<Change[]> {
  const { file, contract } = job;
  if (!contract) return [];
  const { dataset } = contract.declared;
  const key = obtain(keys, dataset, () =>
    JSON.stringify([contract.name, dataset.rules, dataset.columns, dataset.earlier]),
  );
  const found = await obtain(
    obtain(results, table, () => new Map()),
    key,
    async () => {
      const rows = {
        ...ruleTableOf(contract.name, contract.declared, file, table, run),
        readOptions: readOptionsOf(job, run.settings),
      };
      const differences = (schema: Schema) => contract.declared.differences({ ...table, schema });
      const nulls = hasUnprovenRequired(dataset, table) ? await requiredFindings(rows, differences, run) : undefined;
      const rules = dataset.rules?.length ? await runRules(rows, run, job.stepAside) : undefined;
      const all = [nulls ?? [], rules ?? []].flat();
      return { changes: all.flatMap((each) => each.changes), errors: all.flatMap((each) => each.errors) };
    },
  );
  errors.push(...found.errors);
  return found.changes;
}

export async function runRules(table: RuleTable, run: Run, stepAside?: () => void): Promise<RowFindings> {
  const running = (await run.rules()).run(table);
  stepAside?.();
  const { violations, failures } = await running;
  return {
    changes: violations.map(({ rule, count, line, flaggedFile, fingerprints, sample }) =>
      changeOf("RULE_VIOLATION", {
        severity: rule.severity ?? "breaking",
        rule: rule.name,
        violations: count,
        line,
        flagged_files: [flaggedFile],
        fingerprints,
        detail: sample === undefined ? undefined : `The first of them: ${sample}`,
      }),
    ),
    errors: failures.map(({ rule, reason }) => ({
      file: table.path,
      reason: redact(rule ? `The rule "${rule.name}" could not run. ${reason}` : reason),
    })),
  };
}

/** The check itself words each finding, so that one waiver serves a file with statistics and one without. */
async function requiredFindings(
  table: RuleTable,
  differences: (schema: Schema) => Change[],
  run: Run,
): Promise<RowFindings> {
  const { nullsInRequired } = await import("../../rows/constraints/required.js");
  const { schema } = table;
  const nullsIn = (columns: Column[]) =>
    differences({ ...schema, columns }).filter(({ drift_status }) => drift_status === "NULL_IN_REQUIRED_COLUMN");
  const known = new Set(nullsIn(schema.columns).map(changeKey));
  try {
    const found = await nullsInRequired(table, { ...run.settings.rules, cwd: run.context.cwd });
    const changes = found.flatMap(({ column, rows, flaggedFile }) =>
      nullsIn(withNulls(schema.columns, (each) => (each === column ? "some" : undefined)))
        .filter((each) => !known.has(changeKey(each)))
        .map((each) => ({ ...each, violations: rows, flagged_files: [flaggedFile] })),
    );
    return { changes, errors: [] };
  } catch (error) {
    // A fault of the file or of its storage keeps its class.
    if (!(error instanceof GateError) || error instanceof BadFileError || error instanceof StorageError) throw error;
    const reason = redact(`Its required columns could not be checked. ${error.message}`);
    return { changes: [], errors: [{ file: table.path, reason }] };
  }
}
