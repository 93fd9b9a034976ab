import { byColumnPath, nameKey } from "../../model/columns.js";
import type { Dataset } from "../../model/contract.js";
import type { Change } from "../../model/report/change.js";

/**
 * Under a contract, a changed file is also compared with its older version. What the base's contract already declared
 * is left to the contract and its guard, so that one break is one finding, and a declaration beats a guess.
 */
export function leftToContract(old: Dataset | undefined, ignoreCase: boolean): (change: Change) => boolean {
  const key = (path: string): string => nameKey(path, ignoreCase);
  const columns = byColumnPath([...(old?.columns ?? []), ...(old?.partitions ?? [])]);
  const types = new Map(Array.from(columns, ([path, { type }]) => [key(path), type]));
  const retired = new Set(old?.earlier?.flatMap((entry) => entry.with ?? []).map(key));
  return ({ drift_status, column_name, expected_type, severity }) => {
    const type = types.get(key(column_name ?? ""));
    switch (drift_status) {
      case "NEW_COLUMN":
        return true;
      case "DROPPED_COLUMN":
      case "NULL_IN_REQUIRED_COLUMN":
      case "COLUMN_ORDER":
        return type !== undefined || retired.has(key(column_name ?? ""));
      case "DATA_TYPE_MUTATION": {
        // Any number fits a text column, so the contract cannot see codes that have turned into numbers.
        const hasLostText = severity === "warning" && expected_type === "Utf8";
        return type !== undefined && type !== "Null" && !(hasLostText && type === "Utf8");
      }
      default:
        return false;
    }
  };
}
