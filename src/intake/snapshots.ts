// In a series of snapshots, each file holds the whole table, so a quiet day gives the same bytes. In a series of
// increments, the same bytes are the same rows again.
import { seriesOf } from "../discover/templates.js";
import type { Decision } from "./decision.js";
import type { Lake } from "./lake.js";
import { stepOf } from "./names.js";

/** `copy` is the promoted file that has the arrival's bytes. Gives nothing where the lake does not show. */
export async function isUnchangedSnapshot(
  _lake: Lake,
  { arrival }: Decision,
  copy: string,
): Promise<boolean | undefined> {
  const isAnotherStep = seriesOf(arrival.path).key === seriesOf(copy).key && stepOf(arrival.path) !== stepOf(copy);
  return isAnotherStep ? undefined : false;
}
