import type { Base } from "../../storage/base.js";
import type { DataFile } from "../discover/find.js";

/** `unknown` is a file outside git: a remote or an ignored one, or one behind a link. */
export type FileState = "unchanged" | "modified" | "added" | "unknown";

/** How files stand against the base. A table folder has changed if anything in it has. */
export function statesAgainst(base: Base): (file: DataFile) => FileState {
  const kinds = new Map(base.changes.map(({ location, kind }) => [location, kind]));
  return ({ entry: { location }, tableFolder }) => {
    if (base.isUnchanged(location)) return "unchanged";
    if (tableFolder)
      return base.changes.some((change) => change.location.startsWith(`${location}/`)) ? "modified" : "unknown";
    const kind = kinds.get(location);
    return kind === undefined ? "unknown" : kind === "modified" ? kind : "added";
  };
}
