import type { EffectivePolicy } from "../checks/expectation.js";
import type { Change } from "../report/change.js";
import type { Finding } from "../report/rows.js";
import type { Level } from "../schema/contract.js";
import type { Waivers } from "./waivers.js";

/** Did the baseline have this finding too? `unlessInAll` is a yes that is void if every file of the dataset has it. */
export type WasThere = (path: string, change: Change) => boolean | "unlessInAll";

/** All that can keep a change from counting. */
export interface Excuses {
  /** The contract's dataset; null for a file that is in none. */
  dataset: string | null;
  severity: EffectivePolicy["severity"];
  waivers?: Waivers;
  wasThere?: WasThere;
  /** The changes are from the base commit to now, so they are gone once the change has merged. */
  sinceBase?: boolean;
}

function levelSetFor({ drift_status: id, aspect }: Change, severity: Excuses["severity"]): Level | undefined {
  return (aspect === undefined ? undefined : severity[`${id}.${aspect}`]) ?? severity[id];
}

/** The one filter between a change and the report: the `severity` setting, then waivers, then what was there before. */
export function excuse(changes: readonly Change[], path: string, excuses: Excuses): Finding[] {
  const { dataset, severity, waivers, wasThere, sinceBase } = excuses;
  const findings: Finding[] = [];
  for (const found of changes) {
    const level = levelSetFor(found, severity);
    if (level === "off") continue;
    const change: Change = level ? { ...found, severity: level, severity_set: true } : found;
    const finding: Finding = { dataset, path, change, excused: waivers?.excuse(dataset, path, change, sinceBase) };
    const { excused } = finding;
    if (excused?.by === "waiver" && !excused.added && wasThere?.(path, found) === true) excused.existing = true;
    const isOld = !excused && change.severity !== "notice" && wasThere?.(path, found);
    if (isOld) finding.excused = { by: "base", severity: change.severity };
    if (isOld === "unlessInAll") finding.unlessInAll = true;
    findings.push(finding);
  }
  return findings;
}
