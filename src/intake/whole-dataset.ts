// With `whole-dataset` or `hold-dataset`, a dataset's files share one fate.
import { changeOf } from "../gate/checks/index.js";
import { someOf } from "../support/text.js";
import { type Decision, shownAs, withFinding } from "./decision.js";
import type { Places } from "./places.js";

/** By dataset, the places of the quarantined files that keep it blocked. */
export type Holds = ReadonlyMap<string, string[]>;

export const namesIn = ({ evidence }: Decision): string[] => evidence.datasets.map(({ name }) => name);

/** Gives the step that blocks a sound file for the sake of a held file, or of a culprit of this run. */
export function blockingWholeDatasets(
  places: Places,
  culprits: Decision[],
  holds: Holds,
): (decision: Decision) => Decision {
  const culpritOf = new Map(culprits.toReversed().flatMap((each) => namesIn(each).map((name) => [name, each.arrival])));
  return (decision) => {
    const holding = namesIn(decision).flatMap((name) => holds.get(name) ?? []);
    if (holding.length > 0) {
      const detail = `Its dataset is blocked until quarantine is empty, which holds ${someOf(holding, 1)}.`;
      const found = changeOf("HELD_DATASET", { detail });
      return withFinding(places, decision, found, { outcome: "Blocked", reason: detail, blocked_by: holding[0] });
    }
    const culprit = namesIn(decision).flatMap((name) => culpritOf.get(name) ?? [])[0];
    if (!culprit) return decision;
    const blocked_by = shownAs(places, culprit);
    const reason = `Its dataset is blocked by ${blocked_by}.`;
    return { ...decision, verdict: { ...decision.verdict, outcome: "Blocked", reason, blocked_by } };
  };
}
