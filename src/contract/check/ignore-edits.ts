// The guard on a contract's `ignore`: a new pattern is judged by the files that it hides.

import { documentFormat, formatByName } from "../../formats/names.js";
import { changeOf } from "../../gate/checks/index.js";
import { asExclusions, covers, isExcludedBy, parsePatterns } from "../../gate/discover/covers.js";
import type { DataFile } from "../../gate/discover/find.js";
import { parsePattern } from "../../gate/discover/patterns.js";
import { seriesOf } from "../../gate/discover/templates.js";
import { locationsIn } from "../../gate/plan/changed-files.js";
import type { Contract, Severity } from "../../model/contract.js";
import { naturalOrder } from "../../model/order.js";
import type { Finding } from "../../model/report/finding.js";
import type { Base } from "../../storage/base.js";
import { isUri, pathFrom } from "../../storage/locations.js";
import { someOf } from "../../support/text.js";
import type { ContractPlace } from "../file.js";

const looksLikeData = (location: string): boolean => (formatByName(location) ?? documentFormat(location)) !== undefined;

/** A finding for each pattern that the base's contract lacks. Its dataset is the pattern, so that a waiver is for it alone. */
export async function reviewIgnore(
  old: Contract | undefined,
  now: Contract,
  { finder, name }: ContractPlace,
  base?: Base,
): Promise<Finding[]> {
  const { folder } = finder;
  const onBase = base ? finder.over(base.store) : finder;
  const datasets = Object.values(old?.datasets ?? {}).map(({ files }) => parsePatterns(files, folder));
  const hiddenBefore = [...parsePatterns(asExclusions(old?.ignore), folder), ...datasets.flat()].filter(
    ({ excludes, table }) => excludes && !table,
  );
  const changed = new Set(base ? locationsIn(base) : []);

  async function levelOf(text: string): Promise<[Severity, string]> {
    const { glob, literal } = parsePattern(text, folder);
    const isHidden = (location: string): boolean =>
      isExcludedBy(glob, location) && !hiddenBefore.some((each) => isExcludedBy(each.glob, location));
    const isData = ({ entry, tableFolder }: DataFile) => tableFolder !== undefined || looksLikeData(entry.location);
    const had = (await onBase.find([text])).files
      .filter(isData)
      .map(({ entry }) => entry.location)
      .filter(isHidden);
    const touched = [...changed].filter((location) => looksLikeData(location) && isHidden(location));
    const shown = (locations: string[]) =>
      someOf(locations.map((each) => pathFrom(folder, each)).sort(naturalOrder), 3);

    const declared = [...new Set([...had, ...touched])].filter((location) =>
      datasets.some((patterns) => covers(patterns, location)),
    );
    if (declared.length > 0) return ["breaking", `It takes ${shown(declared)} out of the contract's datasets.`];
    const wasThere = new Set(had);
    const edited: string[] = [];
    for (const location of touched) {
      // A new file would have been held to the rest of its series.
      const { isSeries, pattern } = seriesOf(pathFrom(folder, location));
      const isCompared =
        wasThere.has(location) ||
        (await base?.store.stat(location)) ||
        (isSeries && (await onBase.find([pattern])).files.length > 0);
      if (isCompared && edited.push(location) > 3) break;
    }
    if (edited.length > 0) return ["breaking", `It hides this change's edit of ${shown(edited.slice(0, 3))}.`];
    if (had.length > 0) return ["warning", `Changes to ${shown(had)} will no longer be checked.`];
    const isAhead = touched.length === 0 && (isUri(literal) || seriesOf(text).isSeries);
    return isAhead
      ? ["breaking", "It matches no file yet, and would hide later ones."]
      : ["notice", "The base has no data there."];
  }

  const findings: Finding[] = [];
  for (const text of new Set(now.ignore?.filter((each) => !old?.ignore?.includes(each)))) {
    const [severity, why] = await levelOf(text);
    const detail = `"ignore" has a new pattern. ${why}`;
    const change = changeOf("CONTRACT_WEAKENED", { severity, setting: "ignore", detail, in_contract: true });
    findings.push({ dataset: text, path: name, change });
  }
  return findings;
}
