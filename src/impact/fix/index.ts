// The edits that `driftgate fix` makes to the working tree.

import { isUtf8 } from "node:buffer";
import { closeSync, lstatSync, openSync, readFileSync, readSync } from "node:fs";
import { posix } from "node:path";
import { fileOf } from "../../formats/names.js";
import { encodingByMark } from "../../support/bytes.js";
import { obtain } from "../../support/collections.js";
import { writeAtomically } from "../../support/files.js";
import { escapeRegExp } from "../../support/glob.js";
import type { Target } from "../language.js";
import type { WorkingTree } from "../sources.js";
import { patchOf } from "./patch.js";
import { type Rename, type Rewritten, rewritten } from "./renames.js";

export interface Fix extends Pick<Rewritten, "outcomes"> {
  /** Its paths start at the repository's root. */
  patch: string;
  /** Writes every file, or leaves them all as they were. */
  write(): void;
}

/** A file's text, with its byte-order mark, and the way back to the same bytes. */
interface Encoded {
  text: string;
  bytesOf(text: string): Buffer;
  holds(name: string): boolean;
}

function encoded(bytes: Buffer): Encoded {
  const mark = bytes.length % 2 === 0 ? encodingByMark(bytes) : undefined;
  const isWide = mark?.startsWith("utf-16") === true;
  // Any other encoding is taken a byte at a time, so that what is not edited is written back as it was.
  const encoding = isWide ? "utf16le" : isUtf8(bytes) ? "utf8" : "latin1";
  const inOrder = (some: Buffer) => (mark === "utf-16be" ? Buffer.from(some).swap16() : some);
  return {
    text: inOrder(bytes).toString(encoding),
    bytesOf: (text) => inOrder(Buffer.from(text, encoding)),
    holds: (name) => encoding !== "latin1" || /^[ -~]+$/.test(name),
  };
}

const TEXT_DATA = /\.([ct]sv|jsonl?|ndjson|geojson|ya?ml)$/i;
const BINARY_DATA = /\.(parquet|xlsx|arrow|feather)$/i;
const MOST_UNCHANGED = 50;

function startOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return "";
  const [bytes, file] = [Buffer.alloc(2 ** 16), openSync(path, "r")];
  try {
    return bytes.toString("utf8", 0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/** Other data files that may have one of the old names, those in the same folders first. */
function unchangedFiles({ files, root }: WorkingTree, renames: Rename[]): Target[] {
  const own = new Set(renames.flatMap(({ target }) => target.paths.map(fileOf)));
  const folders = new Set([...own].map((path) => posix.dirname(path)));
  const names = [...new Set(renames.map(({ from }) => from))];
  const isNear = (file: string) => Number(folders.has(posix.dirname(file)));
  return files
    .filter((file) => !own.has(file) && (TEXT_DATA.test(file) || BINARY_DATA.test(file)))
    .sort((a, b) => isNear(b) - isNear(a))
    .slice(0, 20 * MOST_UNCHANGED)
    .flatMap((file) => {
      const start = TEXT_DATA.test(file) ? startOf(`${root}/${file}`) : undefined;
      const header = /sv$/i.test(file) ? start?.split("\n", 1)[0] : start;
      const has = (name: string) =>
        header === undefined || new RegExp(`(^|[\\s"',;|\uFEFF])${escapeRegExp(name)}([\\s"',;|:]|$)`).test(header);
      const columns = names.filter(has);
      return columns.length > 0 ? [{ name: file, paths: [file], columns, valueColumns: [] }] : [];
    })
    .slice(0, MOST_UNCHANGED);
}

export async function fixFor(code: WorkingTree, renames: Rename[]): Promise<Fix> {
  const opened = new Map<string, Encoded>();
  const open = (file: string) => obtain(opened, file, () => encoded(readFileSync(`${code.root}/${file}`)));
  const text = (file: string): string | undefined => {
    const decoded = code.text(file);
    return decoded?.includes("\uFFFD") ? open(file).text.replace(/^\uFEFF/, "") : decoded;
  };
  const limits = {
    mayWrite: (file: string, name: string) => open(file).holds(name),
    unchanged: unchangedFiles(code, renames),
  };
  const { texts, outcomes } = await rewritten({ ...code, text }, renames, limits);

  const files = [...texts.keys()].sort().map((file) => {
    const { text: before, bytesOf } = open(file);
    const after = (before.startsWith("\uFEFF") ? "\uFEFF" : "") + texts.get(file);
    return {
      file,
      before,
      after,
      write: (content: string) => writeAtomically(`${code.root}/${file}`, bytesOf(content)),
    };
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
