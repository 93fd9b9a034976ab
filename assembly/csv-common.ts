// Walks two versions of a file side by side, for src/formats/text/csv/abridge.ts. The lines that they have in common go on
// the tape, and each version is copied with blank lines in their place.
import { byteAt, LF } from "./bytes";
import { hashRecord } from "./csv-hashes";
import { line, noteRecords, startTape } from "./csv-scan";
import { tape } from "./csv-tape";

/** src/formats/text/csv/version-window.ts writes and reads these by their position. */
@unmanaged
class Version {
  at: usize;
  /** Where a line ends. */
  limit: usize;
  /** Where its copy goes on. */
  copy: usize;
  /** While a common line is looked for: the next line to try. */
  ahead: usize;
}

export const VERSIONS = memory.data(2 * offsetof<Version>(), 4);

const SLOTS = 1 << 14;
/** For each version: where a line with this hash was last seen. Slots are never cleared, so each is checked. */
const SEEN = memory.data(2 * 4 * SLOTS, 4);

/** Stops when the tape is full, or no common line is in sight. False if one was not exactly one row. */
export function noteCommon(): bool {
  const old = changetype<Version>(VERSIONS);
  const now = changetype<Version>(VERSIONS + offsetof<Version>());
  startTape(now.at);
  while (tape.end <= tape.last) {
    let length = equalBytes(old.at, now.at, min(old.limit - old.at, now.limit - now.at));
    while (length > 0 && byteAt(now.at + length - 1) !== LF) length--;
    if (length === 0) {
      if (passDifference(old, now)) continue;
      break;
    }
    const firstLine = line;
    const firstRow = tape.end;
    const taken = noteRecords(now.at, now.at + length) - now.at;
    const rows = (tape.end - firstRow) / tape.rowBytes;
    if (line - firstLine !== <f64>rows || (taken < length && tape.end <= tape.last)) return false;
    blank(old, taken, rows);
    blank(now, taken, rows);
  }
  return true;
}

@inline
function blank(version: Version, bytes: usize, lines: usize): void {
  for (let at: usize = 0; at < lines; at += 16) v128.store(version.copy + at, i8x16.splat(<i8>LF));
  version.at += bytes;
  version.copy += lines;
}

@inline
function keep(version: Version, end: usize): void {
  memory.copy(version.copy, version.at, end - version.at);
  version.copy += end - version.at;
  version.at = end;
}

/** Tries ever later lines of both, until one is like a line that the other has passed. */
function passDifference(old: Version, now: Version): bool {
  old.ahead = old.at;
  now.ahead = now.at;
  while (old.ahead < old.limit || now.ahead < now.limit) {
    if (meets(old, now, SEEN, SEEN + 4 * SLOTS) || meets(now, old, SEEN + 4 * SLOTS, SEEN)) return true;
  }
  return false;
}

/** Tries one's next line. If the other has passed one like it, both go on from there. */
function meets(one: Version, other: Version, seen: usize, seenInOther: usize): bool {
  const start = one.ahead;
  if (start === one.limit) return false;
  one.ahead = afterLine(start);
  const slot = <usize>(hashRecord(start, one.ahead) & (SLOTS - 1)) << 2;
  store<usize>(seen + slot, start);
  const like = load<usize>(seenInOther + slot);
  if (like < other.at || like >= other.ahead || (like > other.at && byteAt(like - 1) !== LF)) return false;
  if (equalBytes(start, like, one.ahead - start) < one.ahead - start) return false;
  keep(one, start);
  keep(other, like);
  return true;
}

@inline
function afterLine(start: usize): usize {
  let at = start;
  let found = 0;
  for (; found === 0; at += 16) found = i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(<i8>LF)));
  return at - 15 + ctz(found);
}

function equalBytes(a: usize, b: usize, most: usize): usize {
  let at: usize = 0;
  for (; at + 64 <= most; at += 64) {
    const low = v128.or(v128.xor(v128.load(a + at), v128.load(b + at)), v128.xor(v128.load(a + at, 16), v128.load(b + at, 16)));
    const high = v128.or(v128.xor(v128.load(a + at, 32), v128.load(b + at, 32)), v128.xor(v128.load(a + at, 48), v128.load(b + at, 48)));
    if (v128.any_true(v128.or(low, high))) break;
  }
  for (; at < most; at += 16) {
    const unlike = i8x16.bitmask(i8x16.ne(v128.load(a + at), v128.load(b + at)));
    if (unlike !== 0) return min(most, at + ctz(unlike));
  }
  return most;
}
