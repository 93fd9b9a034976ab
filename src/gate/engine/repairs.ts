// A repair is no break: a file may go back to what the rest of its series has.

import type { Change } from "../../model/report/change.js";
import type { TableScan } from "../../model/scan.js";
import { expectTable } from "../checks/expectation.js";
import { compare } from "../checks/index.js";
import type { Job, Predecessor } from "./job.js";

const REPAIRABLE = ["DROPPED_COLUMN", "DATA_TYPE_MUTATION", "COLUMN_ORDER", "FORMAT_CHANGED"];
const FEWEST_WITNESSES = 2;
const DETAIL = "It is now like most files of its series.";

const mayBeRepair = ({ drift_status, severity }: Change): boolean =>
  severity !== "notice" && REPAIRABLE.includes(drift_status);
const isOfType = ({ drift_status }: Change): boolean => drift_status === "DATA_TYPE_MUTATION";

/** The column or the aspect of the layout that a change is about. A column that one side lacks is the same either way. */
function subjectOf({ drift_status: id, aspect, column_name }: Change): string {
  if (id === "COLUMN_ORDER" || id === "FORMAT_CHANGED") return `${id} ${aspect}`;
  return `${id === "NEW_COLUMN" ? "DROPPED_COLUMN" : id} ${column_name}`;
}

/** For each of the other files: the subjects in which the older table differs from it, and the new one does not. */
function repairedFor(others: TableScan[][], { table: old, expectation }: Predecessor, now: TableScan): Set<string>[] {
  return others
    .flatMap((tables) => tables.find(({ schema }) => schema.table === now.schema.table) ?? [])
    .map((other) => {
      const expected = expectTable(other, expectation.policy);
      const still = new Set(compare(expected, now).map(subjectOf));
      return new Set(
        compare(expected, old)
          .map(subjectOf)
          .filter((subject) => !still.has(subject)),
      );
    });
}

function mostAgree(others: Set<string>[], change: Change): boolean {
  const agreeing = others.filter((repaired) => repaired.has(subjectOf(change))).length;
  return agreeing >= FEWEST_WITNESSES && 2 * agreeing > others.length;
}

/**
 * Makes a notice of each repair. An edited file may become like the files around it. A new one may go back to the types
 * that most of its series has, where the latest files have strayed.
 */
export async function withRepairs(
  changes: Change[],
  now: TableScan,
  predecessor: Predecessor,
  job: Job,
): Promise<Change[]> {
  const candidates = changes.filter(mayBeRepair);
  let isRepair = (_: Change): boolean | undefined => false;
  if (job.restOfSeries && candidates.length > 0) {
    const rest = await job.restOfSeries();
    const [before, after] = [repairedFor(rest.before, predecessor, now), repairedFor(rest.after, predecessor, now)];
    isRepair = (change) => {
      // A column that only the newest files have was added, and code may read it by now.
      const nearest =
        change.drift_status === "DROPPED_COLUMN" && !change.renamed_to ? after[0] : (after[0] ?? before[0]);
      return nearest?.has(subjectOf(change)) && mostAgree([...before, ...after], change);
    };
  } else if (predecessor.sampleOfSeries && candidates.some(isOfType)) {
    const sample = repairedFor(await predecessor.sampleOfSeries(), predecessor, now);
    isRepair = (change) => isOfType(change) && mostAgree(sample, change);
  }
  return changes.map((each) =>
    mayBeRepair(each) && isRepair(each) ? { ...each, severity: "notice", detail: DETAIL } : each,
  );
}
