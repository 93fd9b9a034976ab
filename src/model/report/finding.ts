import type { Level } from "../contract.js";
import type { Change } from "./change.js";
import type { Excuse } from "./report.js";
import type { Certainty, Role, RoleEvidence, RowImpact, UsedBy } from "./uses.js";

/** Levels that someone has set, by `ID` or `ID.aspect`. */
export type Levels = Readonly<Record<string, Level>>;

/** One change in one file, with the facts that its level depends on. */
export interface Finding {
  dataset: string | null;
  path: string;
  change: Change;
  /** Where the data lay that this replaces or that is gone. Code may still know it by these paths. */
  oldPaths?: string[] | undefined;
  /** The baseline had it too. `unlessInAll` is void if every file of the dataset has it: then the contract is wrong. */
  existing?: boolean | "unlessInAll" | undefined;
  /** It is a change from the base commit, so it is gone once that change has merged. */
  sinceBase?: boolean;
  /** The file was compared with others only because their names are alike. */
  isGuess?: boolean | undefined;
  /** In place of its dataset's `severity` setting. */
  levels?: Levels;
  /** It has been decided and acted on, as when intake has moved the file. */
  isFinal?: true;
  /** Set by `decide`. */
  excused?: Excuse | undefined;
}

/** The code that depends on a change. */
export interface Uses
  extends Required<Omit<RowImpact, "was" | "url" | "edited" | "unnamed" | "incomplete">>,
    Pick<RowImpact, "url" | "incomplete"> {
  usedBy: UsedBy[];
  /** A proven line depends on the very thing that changed, such as the column's position. */
  isBroken: boolean;
  /** Code here reads the data, all of it was followed, and none of it uses what changed. */
  isUnused: boolean;
  /** The surest of the uses that the change leaves as they were. A search with gaps leaves a possible one. */
  remaining?: Certainty | undefined;
  /** Code still spells a fixture's lost column, but nothing ties those lines to the fixture's rows. */
  isStillSpelled?: boolean | undefined;
  /** The data lies in a software project, none of whose code spells the name of the column, table or file. */
  isUnnamed?: boolean | undefined;
  /** The data lies in an application or a library, and not in a repository whose product it is. */
  isInSoftware?: boolean | undefined;
  /** No code here reads the data. */
  isUnread?: boolean | undefined;
  /** A proven reader makes a table of the file, so a malformed row stops or misleads it. */
  hasStrictReader?: boolean | undefined;
  /** The code that the same change edits: some that reads the data, or only other code. */
  edited?: "readers" | "other" | undefined;
  /** Only where there is a base. */
  role?: { role: Role; evidence: RoleEvidence } | undefined;
}
