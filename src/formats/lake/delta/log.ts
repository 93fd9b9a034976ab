// What the names in `_delta_log` say.
import { obtain } from "../../../support/collections.js";

export const LOG = "_delta_log";

/** The files of one version. */
export interface Entry {
  commit?: string;
  /** The checksum file, which may repeat the table's metadata. */
  checksum?: string;
  /** All the parts of one complete checkpoint. */
  checkpoint?: string[];
}

const NAME =
  /^(\d{20})\.(?:(json)|(crc)|checkpoint(?:\.\d{10}\.(\d{10})\.parquet|\.parquet|\.[^.]+\.(?:json|parquet)))$/;

export function readLog(names: string[]): Map<number, Entry> {
  const log = new Map<number, Entry>();
  const partsSoFar = new Map<string, string[]>();
  for (const name of names.toSorted()) {
    const [, digits, isCommit, isChecksum, partCount] = NAME.exec(name) ?? [];
    if (!digits) continue;
    const entry = obtain(log, Number(digits), () => ({}));
    if (isCommit) entry.commit = name;
    else if (isChecksum) entry.checksum = name;
    else if (!partCount) entry.checkpoint = [name];
    else {
      const parts = obtain(partsSoFar, digits + partCount, () => []);
      if (parts.push(name) === Number(partCount)) entry.checkpoint ??= parts;
    }
  }
  return log;
}

/** Such as "0 to 4" and "7". */
export function describeVersions(log: Map<number, Entry>): string[] {
  const runs: [number, number][] = [];
  for (const [version, { commit, checkpoint }] of log) {
    if (!commit && !checkpoint) continue;
    const run = runs.at(-1);
    if (run?.[1] === version - 1) run[1] = version;
    else runs.push([version, version]);
  }
  return runs.map(([first, last]) => (first === last ? String(first) : `${first} to ${last}`));
}
