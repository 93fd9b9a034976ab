// Two versions of a large file mostly have the same lines in the same order. Those are scanned once, and each version is
// then read as an abridged copy: with a blank line for each common row that tells nothing new about its columns' types.
// So a copy has the file's own types and line numbers, and its profile goes on from that of the rows that it lacks.
import { isAscii, isUtf8 } from "node:buffer";
import { isDeepStrictEqual } from "node:util";
import type { Scan } from "../../../model/scan.js";
import { type ByteSource, memorySource } from "../../../support/bytes.js";
import { BadFileError } from "../../../support/errors.js";
import type { ReadOptions } from "../../reader.js";
import { classifierFor } from "../classify.js";
import { Faults } from "./faults.js";
import { type CommonRows, scanFile } from "./index.js";
import type { Input } from "./input.js";
import { openCsv } from "./open.js";
import { ScanProfile } from "./profile.js";
import type { CsvStart } from "./rows.js";
import { BodyScan } from "./scan.js";
import { VersionWindow, WINDOW_BYTES } from "./version-window.js";

const MIB = 1024 * 1024;
/** A larger copy saves no time, or takes too much memory. `always` is for the rows that show the types. */
const MOST_KEPT = { always: MIB, share: 1 / 2, bytes: 48 * MIB };
const HEAD_BYTES = 128 * 1024;
const STEP_BYTES = 128 * 1024;

/** Of the first `passed` bytes of a file whose larger version has `size`. */
const mostKept = (passed: number, size: number): number =>
  MOST_KEPT.always + Math.ceil(passed * Math.min(MOST_KEPT.share, MOST_KEPT.bytes / size));

/** Gives nothing if the copy cannot stand for the file under these options. */
export type AbridgedRead = (options: ReadOptions) => Promise<Scan | undefined>;

class CommonScan extends BodyScan {
  /** Of the rows on the tape. */
  isTelling = false;
  isIrregular = false;

  override value(...cell: Parameters<BodyScan["value"]>): void {
    this.isTelling = true;
    super.value(...cell);
  }

  override ragged(): boolean {
    this.isIrregular = true;
    return false;
  }

  override conflict(): void {
    this.isIrregular = true;
  }
}

/** False as soon as the versions prove too unlike, or a line is not one sound row. */
async function passCommon(windows: VersionWindow[], larger: number, input: Input, scan: CommonScan): Promise<boolean> {
  const { exports } = input.kernel;
  const now = windows[1] as VersionWindow;
  const fits = (kept: number, passed: number) => kept <= mostKept(passed, larger);
  let hasOnlyAscii = true;
  for (let wanted = STEP_BYTES; wanted <= WINDOW_BYTES; ) {
    for (const window of windows) await window.fill(wanted);
    if (!exports.noteCommon() || scan.isIrregular) return false;
    const { passed } = now;
    const isPlain = isAscii(passed);
    if (!isPlain && !isUtf8(passed)) return false;
    // The first letter beyond ASCII tells the encoding.
    scan.isTelling = hasOnlyAscii && !isPlain;
    hasOnlyAscii &&= isPlain;
    exports.flushTape(now.at);
    for (const window of windows) window.keep(scan.isTelling);
    if (!windows.every(({ keptBytes, passedBytes }) => fits(keptBytes, passedBytes))) return false;
    wanted = passed.length > 0 ? STEP_BYTES : 8 * wanted;
  }
  return windows.every(({ keptBytes, passedBytes, size }) => fits(keptBytes + size - passedBytes, size));
}

/** All that decides how a line is split and its cells are typed. */
const rulesOf = ({ syntax, isPadded, names, namedWidth }: CsvStart, options: ReadOptions) => [
  [syntax, isPadded, names, namedWidth],
  [options.nullValues, options.decimal, options.dateFormat, options.encoding],
];

/** A reading of each version's abridged copy, the old one's first. Nothing where that would not pay. */
export async function abridge(
  old: ByteSource,
  now: ByteSource,
  options: ReadOptions,
): Promise<AbridgedRead[] | undefined> {
  const sizes = [await old.size(), await now.size()];
  const larger = Math.max(...sizes);
  if (Math.min(...sizes) < larger - MOST_KEPT.bytes) return undefined;
  const { input, start } = await openCsv(now, options);
  const room = { free: input.end, mostKept: mostKept(larger, larger) };
  const windows = [old, now].map(
    (source, nth) => new VersionWindow(source, sizes[nth] as number, input.kernel, { ...room, nth }),
  );
  try {
    if (!/^(ascii|utf-8(-bom)?)$/.test(input.decoder.encoding) || options.encoding) return undefined;
    const scan = new CommonScan(input, start, classifierFor(options), new Faults(), true);
    const common = new ScanProfile(input, start, scan.columnStats, options);
    common.follow((tape) => scan.isTelling || common.add(tape, false));
    // The layout is told from a file's first lines.
    for (const window of windows) {
      await window.fill(HEAD_BYTES);
      window.skip(HEAD_BYTES);
      window.keep(true);
    }
    if (!(await passCommon(windows, larger, input, scan))) return undefined;
    for (const window of windows) await window.keepRest();
    const rules = rulesOf(start, options);
    const copies = windows.map(({ kept }) => kept);
    if (!copies.every((bytes) => isUtf8(bytes))) return undefined;
    return copies.map((bytes, nth) => (given) => {
      const fits = (own: CsvStart) => isDeepStrictEqual(rulesOf(own, given), rules);
      return readCopy(([old, now][nth] as ByteSource).name, bytes, given, { profile: common, fits });
    });
  } finally {
    await input.close();
  }
}

/** A fault is left to a reading of the file itself, as what counts as one may depend on all its rows. */
async function readCopy(name: string, bytes: Buffer, options: ReadOptions, common: CommonRows) {
  try {
    const scan = await scanFile(memorySource(name, bytes), { ...options, keepFaults: false }, common);
    if (!scan?.profile || !scan.records || scan.layout?.shortRows) return undefined;
    const { profile, records } = scan;
    const { rows, lines } = records.jumps;
    // A row of several lines might hold some of the blank ones.
    const lastLine = (lines.at(-1) ?? 0) + records.hashes.length / 2 - 1 - (rows.at(-1) ?? 0);
    return lastLine - (lines[0] ?? 0) + 1 === profile.rows
      ? { ...scan, records: { ...records, abridged: bytes } }
      : undefined;
  } catch (error) {
    if (error instanceof BadFileError) return undefined;
    throw error;
  }
}
