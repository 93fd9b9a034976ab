import { realpathSync } from "node:fs";
import { fileOf } from "../../formats/names.js";
import type { Finding } from "../../model/report/finding.js";
import { changeKey } from "../../model/report/rows.js";
import { isUri, locate } from "../../storage/locations.js";
import { groupBy, obtain } from "../../support/collections.js";

/** A file that links lead to gives each finding once: under its own path if it can, with the links as other paths. */
export function withoutLinkedRepeats(findings: Finding[], folder: string): Finding[] {
  const targets = new Map<string, string>();
  const targetOf = (path: string): string =>
    obtain(targets, path, () => {
      const file = fileOf(path);
      try {
        return isUri(path) ? path : locate(realpathSync.native(locate(folder, file))) + path.slice(file.length);
      } catch {
        return path;
      }
    });
  const paths = new Set(findings.map(({ path }) => path));
  const linked = new Set([...groupBy(paths, targetOf).values()].flatMap((same) => (same.length > 1 ? same : [])));
  const candidates = findings.filter(({ path }) => linked.has(path));
  const repeats = new Set<Finding>();
  for (const alike of groupBy(candidates, ({ path, change }) => targetOf(path) + changeKey(change)).values()) {
    const own = alike.find(({ path }) => targetOf(path) === locate(targetOf(""), path)) ?? (alike[0] as Finding);
    for (const other of alike.filter(({ path }) => path !== own.path)) {
      repeats.add(other);
      own.oldPaths = [...(own.oldPaths ?? []), other.path];
    }
  }
  return findings.filter((finding) => !repeats.has(finding));
}
