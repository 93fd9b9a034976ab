// The one place that sets a finding's level.
import type { Waivers } from "../excuses/waivers.js";
import type { Change } from "../report/change.js";
import type { Finding, Levels, Uses } from "../report/finding.js";
import type { Policy, Severity } from "../schema/contract.js";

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

/** What a contract declares, such as a required column or a constraint, fails whether or not any code uses it. */
const HARMLESS_IF_UNUSED: readonly string[] = ["DROPPED_COLUMN", "DATA_TYPE_MUTATION", "DROPPED_DATASET"];

function defaultLevel({ change, isGuess }: Finding, { hasFixedLayout }: Circumstances): Severity {
  if (hasFixedLayout && OF_LAYOUT.includes(change.drift_status)) return "breaking";
  return isGuess && change.severity === "breaking" ? "warning" : change.severity;
}

function levelByUses(level: Severity, { drift_status }: Change, { uses, consumers }: Circumstances): Severity {
  if (level === "warning" && uses?.isBroken) return "breaking";
  const isHarmless = uses?.isUnused && consumers === "here" && HARMLESS_IF_UNUSED.includes(drift_status);
  return level === "breaking" && isHarmless ? "warning" : level;
}

/** A row's `used_by` and `impact`. `was` is the level that the uses overruled. */
function usesInRow(uses: Uses | undefined, was?: Severity): Partial<Change> {
  if (!uses) return {};
  const { usedBy, searched, mended, downstream, unfollowed, url } = uses;
  const lists = Object.entries({ mended, downstream, unfollowed }).filter(([, list]) => list.length > 0);
  const overruled = was === "breaking" || was === "warning" ? { was } : {};
  return { used_by: usedBy, impact: { searched, ...overruled, ...Object.fromEntries(lists), ...(url && { url }) } };
}

/**
 * Gives a finding its level: the check's default, then the uses, then the `severity` setting. A waiver may then excuse
 * it, or else its having been there before. Gives nothing for a finding that is turned off.
 */
export function decide(finding: Finding, given: Circumstances): Finding | undefined {
  const { change: found, dataset, path, existing, levels = given.severity } = finding;
  if (finding.isFinal) return { ...finding, change: { ...found, ...usesInRow(given.uses) } };

  const set = levels[`${found.drift_status}.${found.aspect}`] ?? levels[found.drift_status];
  if (set === "off") return undefined;
  const usual = defaultLevel(finding, given);
  const severity = set ?? levelByUses(usual, found, given);
  const change: Change = {
    ...found,
    ...usesInRow(given.uses, set || severity === usual ? undefined : usual),
    ...(set && { severity_set: true }),
    severity,
  };
  if (severity === "notice") return { ...finding, change };

  const waived = given.waivers?.excuse(given.isInferred ? null : dataset, path, change, finding.sinceBase);
  if (!waived) return { ...finding, change, excused: existing ? { by: "base", severity } : undefined };
  return { ...finding, change, excused: existing === true && !waived.added ? { ...waived, existing } : waived };
}
