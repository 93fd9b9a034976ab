// A repair is no break: a file may go back to what the rest of its series has.
import { type EffectivePolicy, expectTable } from "../checks/expectation.js";
import { compare } from "../checks/index.js";
import type { Change } from "../report/change.js";
import type { TableScan } from "../schema/scan.js";
import type { RestOfSeries } from "./job.js";

const REPAIRABLE = ["DROPPED_COLUMN", "DATA_TYPE_MUTATION", "COLUMN_ORDER", "FORMAT_CHANGED"];
const FEWEST_WITNESSES = 2;
const DETAIL = "It is now like the other files of its series.";

export const mayBeRepair = ({ drift_status, severity }: Change): boolean =>
  severity !== "notice" && REPAIRABLE.includes(drift_status);

/** The column or the aspect of the layout that a change is about. A column that one side lacks is the same either way. */
function subjectOf({ drift_status: id, aspect, column_name }: Change): string {
  if (id === "COLUMN_ORDER" || id === "FORMAT_CHANGED") return `${id} ${aspect}`;
  return `${id === "NEW_COLUMN" ? "DROPPED_COLUMN" : id} ${column_name}`;
}

/** Makes a notice of each change in which the old version differed from the files around it, and the new one does not. */
export function withRepairs(
  changes: Change[],
  [old, now]: [TableScan, TableScan],
  rest: RestOfSeries,
  policy: EffectivePolicy,
): Change[] {
  const repairedFor = (files: TableScan[][]): Set<string>[] =>
    files
      .flatMap((tables) => tables.find(({ schema }) => schema.table === now.schema.table) ?? [])
      .map((other) => {
        const expected = { ...expectTable(other, policy), history: undefined };
        const still = new Set(compare(expected, now).map(subjectOf));
        return new Set(
          compare(expected, old)
            .map(subjectOf)
            .filter((subject) => !still.has(subject)),
        );
      });
  const [before, after] = [repairedFor(rest.before), repairedFor(rest.after)];
  const others = [...before, ...after];
  return changes.map((change) => {
    const subject = subjectOf(change);
    const agreeing = others.filter((repaired) => repaired.has(subject)).length;
    // A column that only the newest files have was added, and code may read it by now.
    const nearest = change.drift_status === "DROPPED_COLUMN" && !change.renamed_to ? after[0] : (after[0] ?? before[0]);
    const isRepair = agreeing >= FEWEST_WITNESSES && 2 * agreeing > others.length && nearest?.has(subject);
    return isRepair && mayBeRepair(change) ? { ...change, severity: "notice", detail: DETAIL } : change;
  });
}
