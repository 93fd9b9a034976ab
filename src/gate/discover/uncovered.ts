import { formatByName } from "../../formats/names.js";
import { HEAD_BYTES, opensAsRecords } from "../../formats/opening.js";
import { signsOf } from "../../formats/signs.js";
import type { Context } from "../../support/context.js";
import type { DataFile } from "./find.js";

export async function withoutIgnored(files: DataFile[], folder: string, { env }: Context): Promise<DataFile[]> {
  const { Git } = await import("../../storage/git/git.js");
  // `check-ignore` would search git's index once for each path. This fails outside a repository.
  const listed = await Git.in(folder, env)
    .run(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"])
    .catch(() => "");
  const ignored = new Set(listed.split("\0"));
  const isIgnored = (path: string): boolean => {
    for (let end = path.indexOf("/"); end >= 0; end = path.indexOf("/", end + 1))
      if (ignored.has(path.slice(0, end + 1))) return true;
    return ignored.has(path) || ignored.has(`${path}/`);
  };
  return ignored.has("./") ? [] : files.filter(({ path }) => !isIgnored(path));
}

/** Goes by the name, and by the first bytes where that leaves doubt: reading all of it would slow every check. */
export async function isPlainlyData({ tableFolder, store, entry }: DataFile): Promise<boolean> {
  if (tableFolder || (formatByName(entry.location) && !/\.json$/i.test(entry.location))) return true;
  const source = store.open(entry);
  try {
    const signs = signsOf(await source.read(0, HEAD_BYTES));
    return formatByName(entry.location)
      ? opensAsRecords(signs.text)
      : signs.binary !== undefined && !/^(PK|\xff)/.test(signs.bytes);
  } catch {
    return false;
  } finally {
    source.close();
  }
}
