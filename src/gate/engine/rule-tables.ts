import { byPath } from "../../model/order.js";
import type { TableScan } from "../../model/scan.js";
import type { RuleTable } from "../../rows/rules/table.js";
import type { DataFile } from "../discover/find.js";
import type { DeclaredDataset } from "../excuses/exemptions.js";
import { readOptionsFor } from "./read-options.js";
import type { Run } from "./run.js";

/** One of a file's tables, as rules and constraints read it. */
export function ruleTableOf(
  name: string,
  declared: DeclaredDataset,
  file: DataFile,
  { path, schema, layout }: TableScan,
  run: Run,
): RuleTable {
  const { dataset, expectation } = declared;
  const { tableFolder } = file;
  const has = new Set(schema.columns.map((column) => column.name));
  const optional = dataset.columns.filter((column) => column.optional && !has.has(column.name));
  const readOptions = readOptionsFor(run.settings, expectation);
  return {
    datasetName: name,
    dataset,
    path,
    schema,
    absent: [...declared.exemptionOf(path).without, ...optional.map((column) => column.name)],
    open: async () => (await run.reader.detected(file)).source,
    ignoreCase: expectation.policy.ignoreCase,
    readOptions: layout ? { ...readOptions, expectedLayout: layout } : readOptions,
    rows: (options) => run.reader.rows(file, schema, options),
    liveFiles: tableFolder && (() => run.reader.liveFiles(file, tableFolder)),
  };
}

export interface DatasetTables {
  /** In the order of their files' paths. */
  tables: (RuleTable & { file: DataFile })[];
  /** The files that could not be read. */
  failures: { path: string; error: unknown }[];
}

/** `known` has the scans of the files that were read already. */
export async function ruleTablesOf(
  name: string,
  declared: DeclaredDataset,
  files: DataFile[],
  run: Run,
  known?: ReadonlyMap<DataFile, TableScan[]>,
): Promise<DatasetTables> {
  const scans = new Map<DataFile, TableScan[]>();
  const failures: DatasetTables["failures"] = [];
  await run.reader.each(
    files.filter((file) => !known?.has(file)),
    async (file) => {
      try {
        // Reading marks a file, and a shard must not speak for files that are not its own.
        scans.set(
          file,
          await run.reader.tables({ ...file }, readOptionsFor(run.settings, declared.expectation), { strict: true }),
        );
      } catch (error) {
        failures.push({ path: file.path, error });
      }
    },
  );
  const tables = files.toSorted(byPath).flatMap((file) =>
    (known?.get(file) ?? scans.get(file) ?? []).map((scan) => ({
      ...ruleTableOf(name, declared, file, scan, run),
      file,
    })),
  );
  return { tables, failures };
}
