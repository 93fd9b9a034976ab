/** All of a path before its last name: `a/b/` of `a/b/c.csv`, and nothing of `c.csv`. */
export const folderPrefix = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
