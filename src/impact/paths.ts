// Which data files a path in the code stands for.

import { posix } from "node:path";
import { fileOf } from "../formats/names.js";
import { isUri } from "../storage/locations.js";
import { obtain } from "../support/collections.js";
import { Glob } from "../support/glob.js";
import { foldersAbove, parentOf } from "../support/paths.js";
import { type Match, type Target, UNKNOWN } from "./language.js";

/** Files of one series differ only in their digits, as `orders/2026-03-01.csv` and `orders/2026-03-02.csv` do. */
const isOneSeries = (paths: string[]): boolean => new Set(paths.map((path) => path.replace(/\d+/g, "0"))).size <= 1;

/** Sorted paths, so that those under a folder are found without a look at the others. */
class PathIndex {
  private readonly paths: string[];
  private readonly found = new Map<string, string[]>();

  constructor(paths: Iterable<string>) {
    this.paths = [...new Set(paths)].sort();
  }

  matching(pattern: string): string[] {
    return obtain(this.found, pattern, () => {
      const glob = new Glob(pattern.replaceAll(UNKNOWN, "*"));
      // A file may have brackets in its name.
      const exact = this.startingWith(pattern).filter((path) => path === pattern);
      return exact.length > 0 ? exact : this.startingWith(glob.root).filter((path) => glob.matches(path));
    });
  }

  private startingWith(start: string): string[] {
    let [low, high] = [0, this.paths.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.paths[middle] ?? "") < start) low = middle + 1;
      else high = middle;
    }
    while (this.paths[high]?.startsWith(start)) high++;
    return this.paths.slice(low, high);
  }
}

/** Builds `Codebase.resolve`. */
export function resolverOf(files: readonly string[], targets: readonly Target[]) {
  const owners = new Map<string, [Target, string][]>();
  for (const target of targets) {
    for (const path of target.paths) obtain(owners, fileOf(path), () => []).push([target, path]);
  }
  const wanted = new PathIndex(owners.keys());
  const all = new PathIndex([...files, ...owners.keys()]);

  const present = new Set(files);

  function matchesOf(found: string[], isSure: boolean, pattern?: string): Match[] {
    const byTarget = new Map<Target, string[]>();
    for (const [target, path] of found.flatMap((file) => owners.get(file) ?? [])) {
      obtain(byTarget, target, () => []).push(path);
    }
    const taken = pattern === undefined || byTarget.size === 0 ? [] : all.matching(pattern);
    return Array.from(byTarget, ([target, paths]) => {
      const other = taken.find((file) => present.has(file) && !owners.get(file)?.some(([owner]) => owner === target));
      return { target, paths: other ? [...paths, other] : paths, certainty: isSure ? "proven" : "possible" };
    });
  }

  /** `data/{name}.csv` could be any of several tables; `data/orders/{day}.csv` could not. */
  function isDefinite(pattern: string): boolean {
    if (!pattern.includes(UNKNOWN)) return true;
    const found = all.matching(pattern);
    const first = owners.get(found[0] ?? "")?.[0]?.[0];
    return isOneSeries(found) || found.every((file) => owners.get(file)?.some(([target]) => target === first));
  }

  /** For a path that starts somewhere unknown: in a variable, on another machine, at a web address. */
  function byItsEnd(path: string): Match[] {
    const parts = path.split("/");
    const name = parts.at(-1) ?? "";
    const isNamed = (part: string) => /[\p{L}\p{N}]/u.test(part.replace(/\.\w+(\.\w+)?$/, ""));
    const folder = parts.at(-2) ?? "";
    if (isNamed(folder)) {
      const pattern = `**/${folder}/${name}`;
      const found = wanted.matching(pattern);
      if (found.length > 0)
        return matchesOf(found, path.startsWith(UNKNOWN) && isOneSeries(all.matching(pattern)), pattern);
    }
    return isNamed(name) ? matchesOf(wanted.matching(`**/${name}`), false, `**/${name}`) : [];
  }

  function resolve(path: string, from: string): Match[] {
    if (isUri(path)) {
      const found = wanted.matching(path);
      return found.length > 0 ? matchesOf(found, isDefinite(path)) : byItsEnd(path.replace(/\?.*/s, ""));
    }
    // On the JVM, a module's resources are found from the root of the class path.
    const [, module] = /^(.*\bsrc\/\w+\/)(?:java|kotlin|scala|groovy|resources)\//.exec(from) ?? [];
    const resource = module && !path.includes(UNKNOWN) && posix.join(module, "resources", path);
    if (resource && owners.has(resource)) return matchesOf([resource], true);
    if (path.startsWith(UNKNOWN) || /^(\/|~|[a-z]:\/)/i.test(path)) return byItsEnd(path);
    const [nearest, ...others] = foldersAbove(from)
      .map((folder) => posix.join(folder, path))
      .filter((pattern) => pattern !== "." && all.matching(pattern).length > 0);
    if (nearest === undefined) return byItsEnd(path);
    const matches = matchesOf(wanted.matching(nearest), isDefinite(nearest), nearest);
    // The code may also be run from a folder further up, where the same path is another file.
    return matches.length > 0
      ? matches
      : matchesOf([...new Set(others.flatMap((each) => wanted.matching(each)))], false);
  }

  const known = new Map<string, Match[]>();
  return (written: string, from: string): Match[] => {
    const path = written
      .replaceAll("\\", "/")
      .replace(/^file:\/\//, "")
      .replace(/^s3[an]:/, "s3:")
      .replace(/\/+$/, "")
      .normalize("NFC");
    if (path === "" || path.length > 1024 || path.includes("\n")) return [];
    return obtain(known, `${parentOf(from)}\n${path}`, () => resolve(path, from));
  };
}
