// The edits that `driftgate fix` makes to the working tree.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { obtain } from "../../support/collections.js";
import { writeAtomically } from "../../support/files.js";
import type { WorkingTree } from "../sources.js";
import { patchOf } from "./patch.js";
import { type Rename, type Rewritten, rewritten } from "./renames.js";

export interface Fix extends Pick<Rewritten, "outcomes"> {
  /** Its paths start at the repository's root. */
  patch: string;
  /** Writes every file, or leaves them all as they were. */
  write(): void;
}

export async function fixFor(code: WorkingTree, renames: Rename[]): Promise<Fix> {
  const bytesOf = (file: string): Buffer => readFileSync(`${code.root}/${file}`);
  // A file that is not UTF-8 is taken a byte at a time, so that all its other bytes are written back as they were.
  const legacy = new Map<string, string>();
  const text = (file: string): string | undefined => {
    const decoded = code.text(file);
    const isLegacy = decoded?.includes("\uFFFD") && !isUtf8(bytesOf(file));
    return isLegacy ? obtain(legacy, file, () => bytesOf(file).toString("latin1")) : decoded;
  };
  const mayWrite = (file: string, name: string) => !legacy.has(file) || /^[ -~]+$/.test(name);
  const { texts, outcomes } = await rewritten({ ...code, text }, renames, mayWrite);

  const files = [...texts.keys()].sort().map((file) => {
    const encoding: BufferEncoding = legacy.has(file) ? "latin1" : "utf8";
    const before = bytesOf(file).toString(encoding);
    const after = (before.startsWith("\uFEFF") ? "\uFEFF" : "") + texts.get(file);
    const write = (content: string) => writeAtomically(`${code.root}/${file}`, Buffer.from(content, encoding));
    return { file, before, after, write };
  });
  return {
    outcomes,
    patch: files.map(({ file, before, after }) => patchOf(file, before, after)).join(""),
    write() {
      for (const [at, { after, write }] of files.entries()) {
        try {
          write(after);
        } catch (error) {
          for (const done of files.slice(0, at)) done.write(done.before);
          throw error;
        }
      }
    },
  };
}
