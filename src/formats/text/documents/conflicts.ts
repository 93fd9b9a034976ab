import { NotDataError } from "../../../support/errors.js";
import { conflictError } from "../conflicts.js";

const OPENING = /^<{7} /m;
/** All of a conflict but our side: the opening marker, and from the next marker to the closing one. */
const NOT_OURS = /^<{7} .*|^[|=]{7}[\s\S]*?^>{7}.*/gm;

/**
 * Throws if the text holds a merge conflict. `admit` is given one side of it, and throws a `NotDataError` if that is
 * no data: a conflict in a tool's settings is not ours to report.
 */
export async function refuseConflict(text: string, admit: (ours: string) => Promise<unknown>): Promise<void> {
  const at = text.search(OPENING);
  if (at < 0) return;
  await admit(text.replace(NOT_OURS, "")).catch((error: unknown) => {
    if (error instanceof NotDataError) throw error;
  });
  throw conflictError(text.slice(0, at).split(/\r\n?|\n/).length);
}
