// A contract's `earlier` entries exempt old files from newer columns.

import { byColumnPath, columnsOf, nameKey } from "../../model/columns.js";
import type { Dataset, Earlier } from "../../model/contract.js";
import { naturalOrder } from "../../model/order.js";
import type { Change } from "../../model/report/change.js";
import type { TableScan } from "../../model/scan.js";
import type { TypeName } from "../../model/types.js";
import { obtain } from "../../support/collections.js";
import { anyOf } from "../../support/glob.js";
import { type EffectivePolicy, type Expectation, expectDataset } from "../checks/expectation.js";
import { compare } from "../checks/index.js";
import { retypeOf } from "../checks/retype.js";

/** The ways in which one old file may differ from the contract. Columns are named by path. */
export interface Exemption {
  without: ReadonlySet<string>;
  with: ReadonlySet<string>;
  types: ReadonlyMap<string, TypeName[]>;
}

function coverageOf(entry: Earlier): (path: string) => boolean {
  const { before, files = [] } = entry;
  return before === undefined ? anyOf(files) : (path) => naturalOrder(path, before) < 0;
}

function exemptionFrom(entries: Earlier[]): Exemption {
  const types = new Map<string, TypeName[]>();
  for (const [column, type] of entries.flatMap((entry) => Object.entries(entry.types ?? {}))) {
    obtain(types, column, () => []).push(type);
  }
  return {
    without: new Set(entries.flatMap((entry) => entry.without ?? [])),
    with: new Set(entries.flatMap((entry) => entry.with ?? [])),
    types,
  };
}

/** Looks up a file's exemption. Files that the same entries cover get the same object. */
export function exemptionsOf(earlier: Earlier[] = []): (path: string) => Exemption {
  const coverages = earlier.map(coverageOf);
  const known = new Map<string, Exemption>();
  return (path) => {
    const covered = coverages.map((covers) => covers(path));
    return obtain(known, covered.join(), () => exemptionFrom(earlier.filter((_, index) => covered[index])));
  };
}

function hasOlderType(change: Change, older: TypeName[], { schema }: TableScan, ignoreCase: boolean): boolean {
  if (older.includes(change.actual_type ?? "")) return true;
  const wanted = nameKey(change.column_name ?? "", ignoreCase);
  const [, column] = [...byColumnPath(columnsOf(schema))].find(([path]) => nameKey(path, ignoreCase) === wanted) ?? [];
  return column !== undefined && older.some((type) => !retypeOf({ name: wanted, type }, column, "none"));
}

/** A dataset in a contract, ready to hold tables to. */
export class DeclaredDataset {
  readonly expectation: Expectation;
  readonly exemptionOf: (path: string) => Exemption;

  constructor(
    readonly dataset: Dataset,
    run: EffectivePolicy,
  ) {
    this.expectation = expectDataset(dataset, run);
    this.exemptionOf = exemptionsOf(dataset.earlier);
  }

  /** How a table differs from the dataset, in ways that no `earlier` entry allows. */
  differences(table: TableScan): Change[] {
    const changes = compare(this.expectation, table);
    if (changes.length === 0) return changes;
    const exemption = this.exemptionOf(table.path);
    return changes
      .filter((change) => !this.isExempt(change, exemption, table))
      .map((change) =>
        exemption.with.has(change.renamed_to ?? "")
          ? { ...change, renamed_to: undefined, rename_certain: undefined }
          : change,
      );
  }

  private isExempt(change: Change, exemption: Exemption, table: TableScan): boolean {
    const column = change.column_name ?? "";
    switch (change.drift_status) {
      case "DROPPED_COLUMN":
        return exemption.without.has(column);
      case "NEW_COLUMN":
        return exemption.with.has(column);
      case "COLUMN_ORDER":
        return change.displaced_by !== undefined && exemption.with.has(change.displaced_by);
      case "DATA_TYPE_MUTATION": {
        const older = exemption.types.get(column);
        return older !== undefined && hasOlderType(change, older, table, this.expectation.policy.ignoreCase);
      }
      default:
        return false;
    }
  }
}
