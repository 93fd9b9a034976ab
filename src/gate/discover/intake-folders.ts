import type { Listing } from "../../storage/store.js";
import type { Folders } from "../../storage/walk.js";

/** Where intake keeps its records within the quarantine place, unless `audit-to` says otherwise. */
export const AUDIT_FOLDER = ".driftgate";
/** With `audit-to`, intake puts this file in both places instead. */
export const INTAKE_MARKER = ".driftgate-intake";

/** A quarantine or an audit place: what lies there is blocked, discarded or replaced, and belongs to no dataset. */
export async function isIntakeFolder(folders: Folders, folder: string, listing: Listing): Promise<boolean> {
  const [audit, marker] = [`${folder}/${AUDIT_FOLDER}`, `${folder}/${INTAKE_MARKER}`];
  if (listing.folders.includes(audit) && (await folders.list(audit)).folders.includes(`${audit}/records`)) return true;
  return listing.files.some(({ location }) => location === marker);
}
