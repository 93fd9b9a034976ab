import { asBuffer, type ByteSource } from "../../../support/bytes.js";

const SAMPLE = { bytes: 512 * 1024, lines: 64, mostMissing: 8 };

/** Whether nearly all of the first lines of a file's new version come in the same order near the start of its old one. */
export async function startAlike(old: ByteSource, now: ByteSource): Promise<boolean> {
  const [before, after] = [asBuffer(await old.read(0, 2 * SAMPLE.bytes)), asBuffer(await now.read(0, SAMPLE.bytes))];
  let [missing, from] = [0, 0];
  for (let at = 0; at < after.length && missing <= SAMPLE.mostMissing; at += SAMPLE.bytes / SAMPLE.lines) {
    const start = after.indexOf("\n", at);
    const end = after.indexOf("\n", start + 1);
    const found = start < 0 || end < 0 ? -1 : before.indexOf(after.subarray(start, end + 1), from);
    if (found < 0) missing++;
    else from = found;
  }
  return missing <= SAMPLE.mostMissing;
}
