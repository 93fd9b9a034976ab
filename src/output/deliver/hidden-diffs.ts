// GitHub shows no diff of a binary file, and by itself loads only 400 lines or 20 KB of a text file's.

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { fileOf } from "../../formats/names.js";
import type { TableChange } from "../../model/report/table-changes.js";
import { Git } from "../../storage/git/git.js";
import { isUri, locate } from "../../storage/locations.js";
import type { Context } from "../../support/context.js";
import { repositoryPaths } from "./repository-paths.js";

const SHOWN = { lines: 400, bytes: 20_000, files: 300 };
/** GitHub does not show a larger CSV file as a table. */
const LARGE_FILE = 512 * 1024;
const TEXT_ENDING = /\.([ctp]sv|tab|txt|dat|(nd|geo)?jsonl?|ya?ml)$/i;

/** A rewrite may touch every line. */
const linesOf = ({
  status,
  rows: { before = 0, after = 0, added = 0, removed = 0, changed = 0 },
}: TableChange): number => (status === "edited" ? added + removed + 2 * changed : before + after);

function isHiddenOnDisk(location: string, lines: number): boolean {
  let file: number | undefined;
  try {
    file = openSync(location, "r");
    const buffer = Buffer.alloc(SHOWN.bytes);
    const start = buffer.toString("latin1", 0, readSync(file, buffer));
    const lineBytes = start.length / start.split("\n").length;
    return start.includes("\0") || fstatSync(file).size > LARGE_FILE || lines * lineBytes > SHOWN.bytes;
  } catch {
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Git LFS and other filters store something else, and `-diff` or `linguist-generated` fold a file away. */
async function isHiddenByAttribute(files: string[], { cwd, env }: Context): Promise<boolean> {
  const asked = ["check-attr", "-z", "--stdin", "filter", "diff", "linguist-generated"];
  const answers = await Git.in(cwd, env, [cwd])
    .run(asked, files.map((file) => `${file}\0`).join(""))
    .catch(() => "");
  return /\0(filter\0(?!un(set|specified)\0)|diff\0unset\0|linguist-generated\0(set|true)\0)/.test(answers);
}

/** Has a file changed whose diff a reviewer would not see? Without a checkout, its name and its counts must tell. */
export async function hasHiddenDiff(all: TableChange[], context: Context): Promise<boolean> {
  const inRepository = repositoryPaths(context);
  // A file that only moved has no diff to hide.
  const changes = all.filter(
    ({ file, old_file, status }) => !isUri(file) && inRepository(file) && !(old_file && status === "same"),
  );
  const isHidden = (change: TableChange): boolean =>
    !TEXT_ENDING.test(fileOf(change.file)) ||
    linesOf(change) > SHOWN.lines ||
    isHiddenOnDisk(locate(context.cwd, fileOf(change.file)), linesOf(change));
  if (changes.length > SHOWN.files || changes.some(isHidden)) return true;
  return (
    changes.length > 0 &&
    isHiddenByAttribute(
      changes.map(({ file }) => fileOf(file)),
      context,
    )
  );
}
