// Paths with `/` between their names, whatever the system.

/** `c.csv` of `a/b/c.csv`. */
export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** `a/b/` of `a/b/c.csv`, and nothing of `c.csv`. */
export const folderPrefix = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** `a/b` of `a/b/c.csv`, and nothing of `c.csv`. */
export const parentOf = (path: string): string => folderPrefix(path).slice(0, -1);

/** `a/b`, `a` and the top, "", for `a/b/c.csv`. */
export const foldersAbove = (path: string): string[] =>
  path.includes("/", 1) ? [parentOf(path), ...foldersAbove(parentOf(path))] : [""];

/** These paths, and the folders above them. */
export function withFolders(paths: Iterable<string>): Set<string> {
  const all = new Set<string>();
  for (let path of paths) for (; path !== "" && !all.has(path); path = parentOf(path)) all.add(path);
  return all;
}
