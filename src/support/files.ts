import { closeSync, mkdirSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, messageOf, StorageError } from "./errors.js";

/** Whole, or in parts. */
type Content = string | Uint8Array | Iterable<string>;

function writeParts(path: string, text: Content, flag: string, mode?: number): void {
  const file = openSync(path, flag, mode);
  try {
    for (const part of typeof text === "string" || text instanceof Uint8Array ? [text] : text)
      writeFileSync(file, part);
  } finally {
    closeSync(file);
  }
}

/** Writes a whole file or leaves the old one as it was. A link stays a link, and the mode is kept. */
export function writeAtomically(path: string, text: Content): void {
  let temporary: string | undefined;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    const target = old ? realpathSync(path) : path;
    // A device such as /dev/stdout must be written to, not replaced.
    if (old && !old.isFile()) {
      writeParts(path, text, "w");
      return;
    }
    mkdirSync(dirname(target), { recursive: true });
    temporary = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
    writeParts(temporary, text, "wx", old?.mode);
    renameSync(temporary, target);
  } catch (error) {
    if (temporary) rmSync(temporary, { force: true });
    const cause = codeOf(error) ?? messageOf(error);
    throw new StorageError(`${path} cannot be written (${cause}). Check the folder's permissions and free space.`);
  }
}
