// Which edits of a constraint make it check less. Each gives the reason, or a whole finding.

import { changeOf } from "../../gate/checks/index.js";
import type { ContractColumn, Dataset } from "../../model/contract.js";
import type { Change } from "../../model/report/change.js";
import { someOf } from "../../support/text.js";
import { compareBounds } from "./problems.js";

interface Edit<T> {
  was: T;
  is: T;
}

const bound =
  (key: "min" | "max") =>
  ({ was: { [key]: from }, is: { [key]: to } }: Edit<ContractColumn>) => {
    if (from === undefined) return false;
    if (to === undefined) return `"${key}" was removed.`;
    const [before, after] = key === "min" ? [from, to] : [endOf(to), endOf(from)];
    return !(compareBounds(before, after) <= 0) && `"${key}" went from ${from} to ${to}.`;
  };

/** On a timestamp, a `max` that is a date allows all of that day. */
const endOf = (max: string | number) => (/^\d{4}-\d\d-\d\d$/.test(`${max}`) ? `${max}T23:59:59.999` : max);

/** Whether another pattern or target allows more is not known, so any change counts. */
const anyChange =
  (key: "pattern" | "references") =>
  ({ was }: Edit<ContractColumn>) =>
    was[key] !== undefined && `"${key}" is no longer ${JSON.stringify(was[key])}.`;

export const COLUMN_CONSTRAINT_EDITS = {
  unique: ({ was }: Edit<ContractColumn>) => was.unique && "Its values may now repeat.",
  values({ was, is }: Edit<ContractColumn>): string | Change[] | false {
    if (!was.values || !is.values) return !is.values && "Any value is now allowed.";
    const old = new Set(was.values.map(String));
    const added = is.values.filter((label) => !old.has(String(label))).map((label) => JSON.stringify(label));
    const detail = `"values" now also allows ${someOf(added, 5)}.`;
    return (
      added.length > 0 && [
        changeOf("CONTRACT_WEAKENED", { severity: "additive", column_name: was.name, setting: "values", detail }),
      ]
    );
  },
  min: bound("min"),
  max: bound("max"),
  pattern: anyChange("pattern"),
  references: anyChange("references"),
};

export const DATASET_CONSTRAINT_EDITS = {
  key({ was: { key: before }, is: { key: after, columns } }: Edit<Dataset>) {
    if (!before) return false;
    // A key of only some of the old columns is stricter, but for the nulls in the others.
    if (!after?.every((name) => before.includes(name))) return `The key is no longer ${before.join(", ")}.`;
    const freed = columns.find(({ name, required }) => before.includes(name) && !after.includes(name) && !required);
    return freed !== undefined && `"${freed.name}" left the key, and may now be null. Make it required.`;
  },
  minRows: ({ was, is }: Edit<Dataset>) =>
    (is.minRows ?? 0) < (was.minRows ?? 0) && `"minRows" went from ${was.minRows} to ${is.minRows ?? "none"}.`,
};
