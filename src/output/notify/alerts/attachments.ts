import { createReadStream } from "node:fs";
import { basename, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { count } from "../../../support/text.js";

const MOST_FILES = 20;
const [QUOTE, NEWLINE] = [34, 10];

interface Attachment {
  filename: string;
  content: Buffer;
  contentType: string;
}

/** A merged or stored report names files too, so nothing but a CSV file is ever sent. */
async function readStart(path: string, length: number): Promise<Buffer | undefined> {
  if (!path.endsWith(".csv")) return undefined;
  return buffer(createReadStream(path, { end: length - 1 })).catch(() => undefined);
}

/** The start of a CSV file up to its last whole record, or nothing if that leaves only the header. */
function wholeRecords(start: Buffer): Buffer | undefined {
  let [end, records, isQuoted] = [0, 0, false];
  for (let at = 0; at < start.length; at++) {
    if (start[at] === QUOTE) isQuoted = !isQuoted;
    else if (start[at] === NEWLINE && !isQuoted) [end, records] = [at + 1, records + 1];
  }
  return records > 1 ? start.subarray(0, end) : undefined;
}

/** Files of one name come from different folders; a reader who saves them all must not lose one. */
function freeName(path: string, taken: Attachment[]): string {
  const name = basename(path).replace(/[^\p{L}\p{N}_.=-]+/gu, "_");
  return taken.some(({ filename }) => filename === name) ? `${taken.length + 1}-${name}` : name;
}

/** As much of the flagged rows as fits in `megabytes`, and a sentence for each thing that is not there. */
export async function attachFlagged(paths: string[], cwd: string, megabytes: number) {
  const attachments: Attachment[] = [];
  const notes: string[] = [];
  let [bytesLeft, missing] = [megabytes * 1_000_000, 0];
  for (const path of paths) {
    if (bytesLeft <= 0 || attachments.length === MOST_FILES) break;
    const start = await readStart(resolve(cwd, path), bytesLeft + 1);
    if (start === undefined) {
      missing++;
      continue;
    }
    const isCut = start.length > bytesLeft;
    const content = isCut ? wholeRecords(start.subarray(0, bytesLeft)) : start;
    bytesLeft -= start.length;
    if (content === undefined) break;
    const filename = freeName(path, attachments);
    attachments.push({ filename, content, contentType: "text/csv; charset=utf-8" });
    if (isCut) notes.push(`${filename} holds only the first of its flagged rows (mail-attachment-limit).`);
  }
  const over = paths.length - attachments.length - missing;
  if (over > 0) notes.push(`Not attached: ${count(over, "file")} of flagged rows, over the limit for one mail.`);
  if (missing > 0) notes.push(`Not attached: ${count(missing, "file")} of flagged rows that this run does not have.`);
  return { attachments, notes };
}
