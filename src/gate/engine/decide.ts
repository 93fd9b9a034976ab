// The one place that sets a finding's level.

import type { Policy, Severity } from "../../model/contract.js";
import type { Change } from "../../model/report/change.js";
import type { Finding, Levels, Uses } from "../../model/report/finding.js";
import type { FileError } from "../../model/report/report.js";
import type { FileChange } from "../../storage/base.js";
import type { Waivers } from "../excuses/waivers.js";

/** What a level depends on, besides the finding itself. */
export interface Circumstances {
  /** The `severity` setting. */
  severity: Levels;
  waivers?: Waivers | undefined;
  /** The dataset was inferred from its files, and is in no contract. */
  isInferred?: boolean;
  consumers?: Policy["consumers"];
  /** The file is text, and goes to loaders that are fixed on one layout and one column order. */
  hasFixedLayout?: boolean;
  /** Absent where no code was searched. */
  uses?: Uses | undefined;
}

const OF_LAYOUT: readonly string[] = ["FORMAT_CHANGED", "COLUMN_ORDER"];

const DOCUMENT = /\.(json|jsonl|ndjson|ya?ml)(#|$)/i;

/** A column, a type or a file goes. What a contract declares, such as a constraint, fails whether or not code uses it. */
const LOSSES: readonly string[] = ["DROPPED_COLUMN", "DATA_TYPE_MUTATION", "DROPPED_DATASET"];

/** These break because a setting or a declaration says so, whoever reads the data. */
const DECLARED: readonly string[] = ["CONSTRAINT_VIOLATION", "RULE_VIOLATION", "NEW_COLUMN", "BROKEN_USE"];

function defaultLevel({ change, isGuess }: Finding, { hasFixedLayout }: Circumstances): Severity {
  if (hasFixedLayout && OF_LAYOUT.includes(change.drift_status) && change.severity !== "notice") return "breaking";
  return isGuess && change.severity === "breaking" ? "warning" : change.severity;
}

/** The inferred role, unless `consumers` says otherwise. What a contract declares is promised, and has none. */
export function roleIn({ uses, consumers, isInferred }: Omit<Circumstances, "severity">): Uses["role"] {
  const inferred = isInferred ? uses?.role : undefined;
  if (!inferred || consumers === undefined) return inferred;
  const role = consumers === "anywhere" ? "published" : inferred.role === "fixture" ? "fixture" : "internal";
  return role === inferred.role ? inferred : { role, evidence: { kind: "consumers" } };
}

/** JSON keys may be optional, so a document that is only named like its neighbours need not have all of theirs. */
const lacksOptionalKey = ({ change, isGuess, path }: Finding): boolean =>
  isGuess === true && change.drift_status === "DROPPED_COLUMN" && !change.renamed_to && DOCUMENT.test(path);

/** Readers elsewhere are known to go by the path: the docs give it, or the repository exists to write that file. */
const hasOutsidePath = ({ role, evidence }: NonNullable<Uses["role"]>, { isUnread, isInSoftware }: Uses): boolean =>
  role === "published" &&
  (evidence.kind === "raw-url" || (evidence.kind === "written-here" && isUnread === true && !isInSoftware));

/** The level of a break that no code depends on now, if it is lower. */
function withoutDependents(
  { role, evidence }: NonNullable<Uses["role"]>,
  id: string,
  uses: Uses,
): Severity | undefined {
  const { edited, isUnnamed, isUnread, isStillSpelled } = uses;
  const isDeleted = id === "DROPPED_DATASET";
  if (role === "fixture" && (edited || isDeleted)) return isStillSpelled ? "warning" : "notice";
  if (role !== "internal") return undefined;
  if (edited === "readers" || evidence.kind === "working-file") return "warning";
  return isUnnamed && LOSSES.includes(id) && (edited || (isDeleted && isUnread)) ? "warning" : undefined;
}

function levelByUses(level: Severity, finding: Finding, given: Circumstances): Severity {
  const { change, isGuess } = finding;
  const { uses, consumers } = given;
  const { drift_status: id } = change;
  if (!uses || level === "additive") return level;
  if (uses.isBroken) return "breaking";
  // Code that reads a file together with its neighbours shows that they are one table.
  if (isGuess && change.severity === "breaking" && uses.remaining === "proven") return "breaking";
  if (level === "notice" || DECLARED.includes(id) || change.declared_at) return level;

  const role = roleIn(given);
  if (id === "DATASET_MOVED" && role && hasOutsidePath(role, uses)) return "breaking";
  if (lacksOptionalKey(finding) && !uses.remaining) return "notice";
  // A fixture's values and layout are its test's business, and so is its path once no line may still have the old one.
  const isMeant = isGuess || (uses.edited && !(id === "DATASET_MOVED" && uses.remaining));
  if (level === "warning") return role?.role === "fixture" && isMeant ? "notice" : level;
  const lowered = role && !uses.remaining && withoutDependents(role, id, uses);
  if (lowered) return lowered;
  return uses.isUnused && consumers === "here" && LOSSES.includes(id) ? "warning" : level;
}

/** Where a file that cannot be read in full is no error: its level, and the reason. `kind` is what the change does to it. */
export function excuseFault(
  { partial, recurring }: FileError,
  kind: FileChange["kind"] | undefined,
  given: Omit<Circumstances, "severity">,
): [level: Severity, why: string] | undefined {
  const { role, evidence } = roleIn(given) ?? {};
  const { edited, hasStrictReader, incomplete } = given.uses ?? {};
  const isNew = kind === "added";
  if (role === "fixture" && (isNew || edited)) return ["notice", "It is a test fixture, so this may be meant."];
  if (recurring && !partial && kind === "renamed") return ["warning", "It could not be read before it moved either."];
  if (role === "published" || role === undefined || hasStrictReader || incomplete) return undefined;
  if (evidence?.kind === "working-file") return ["warning", "It is a working file that no code here reads."];
  if (recurring) return ["warning", "Its old version had this fault too, so its readers may allow for it."];
  const hasOwnReader = isNew && partial && edited === "readers";
  return hasOwnReader ? ["warning", "It comes with its own reader, which may allow for this."] : undefined;
}

/** A row's `used_by` and `impact`. `was` is the level that the uses overruled. */
function usesInRow(given: Circumstances, was?: Severity, now?: Severity): Partial<Change> {
  const { uses } = given;
  const { role, evidence } = roleIn(given) ?? {};
  const withRole = role && { role, role_evidence: evidence };
  if (!uses?.searched) return { ...withRole };
  const { usedBy, searched, mended, downstream, unfollowed, url, edited, isUnnamed, incomplete } = uses;
  const lists = Object.entries({ mended, downstream, unfollowed }).filter(([, list]) => list.length > 0);
  const why = now !== "breaking" && { ...(edited && { edited }), ...(isUnnamed && { unnamed: true as const }) };
  const overruled = was && was !== "additive" && was !== now ? { was, ...why } : {};
  const impact = {
    searched,
    ...overruled,
    ...Object.fromEntries(lists),
    ...(incomplete && { incomplete }),
    ...(url && { url }),
  };
  return { ...withRole, used_by: usedBy, impact };
}

/**
 * Gives a finding its level: the check's default, then the dataset's role and the uses, then the `severity` setting. A waiver may then excuse
 * it, or else its having been there before. Gives nothing for a finding that is turned off.
 */
export function decide(finding: Finding, given: Circumstances): Finding | undefined {
  const { change: found, dataset, path, existing, levels = given.severity } = finding;
  if (finding.isFinal) return { ...finding, change: { ...found, ...usesInRow(given) } };

  const set = levels[`${found.drift_status}.${found.aspect}`] ?? levels[found.drift_status];
  if (set === "off") return undefined;
  const usual = defaultLevel(finding, given);
  const severity = set ?? levelByUses(usual, finding, given);
  // Files of one schema share their changes, which makes grouping them cheap.
  const isAsFound = !given.uses && !set && severity === found.severity;
  const change: Change = isAsFound
    ? found
    : {
        ...found,
        ...usesInRow(given, set ? undefined : usual, severity),
        ...(set && { severity_set: true }),
        severity,
      };
  if (severity === "notice") return { ...finding, change };

  const waived = given.waivers?.excuse(given.isInferred ? null : dataset, path, change, finding.sinceBase);
  if (!waived) return { ...finding, change, excused: existing ? { by: "base", severity } : undefined };
  return { ...finding, change, excused: existing === true && !waived.added ? { ...waived, existing } : waived };
}
