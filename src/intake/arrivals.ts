import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { TABLE_FORMATS } from "../formats/index.js";
import { isNeverData } from "../formats/names.js";
import { naturalOrder } from "../model/order.js";
import { onDisk } from "../storage/local-names.js";
import type { Entry } from "../storage/store.js";
import { GateError, orElse } from "../support/errors.js";
import { mapPooled } from "../support/pool.js";
import { canonical, type Place } from "./place.js";
import { isPlainPath, isUnder, nestedIn, type Places } from "./places.js";
import type { Hold } from "./record.js";

/** One upload of one file. */
export interface Arrival {
  /** Within the landing place. */
  path: string;
  entry: Entry;
  /** Present if it lies in quarantine, as `entry` then does. */
  held?: Hold;
}

/** What a look at the landing place shows. */
export interface Landing {
  /** In natural order. */
  paths: string[];
  /** Folders that are Delta or Iceberg tables, each with its trailing `/`. */
  tables: string[];
}

const TEMPORARY = /(\.(tmp|temp|part|partial|filepart|crdownload|download|uploading|inprogress|_COPYING_)|~)$/i;
const LITTER = /\.crc$|(^|\/)desktop\.ini$/;
const DATABASE = /\.(db3?|sqlite3?)$/i;
/** A longer settle time is not waited out: a later run takes the file. */
const LONGEST_WAIT_MS = 15_000;
/** Azure's SFTP, Data Lake and Copy Blob create an empty file, and give it its bytes only when the upload ends. */
const GRACE_HOURS = 6;

/** Files that are never moved or reported. */
export const isPassedOver = (path: string, nested: string[]): boolean =>
  isUnder(path, nested) || (isPlainPath(path) && (LITTER.test(path) || path.split("/").some(isNeverData)));

/** All that lies in one of the places. `visit` comes before each folder is listed. */
export async function listPlace(
  from: Place,
  places: Partial<Places>,
  visit?: (folder: string) => Promise<void>,
): Promise<Landing> {
  const nested = nestedIn(places, from);
  const paths: string[] = [];
  const skipped: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    await visit?.(folder);
    // A deep listing would also page through all that the nested places have gathered.
    const deep = !nested.some((path) => folder === "" || path.startsWith(`${folder}/`));
    const listing = await from.store.list(from.locate(folder), { deep });
    for (const { location } of listing.files) {
      const path = from.pathOf(location);
      if (path) (isPassedOver(path, nested) ? skipped : paths).push(path);
    }
    for (const path of listing.folders.flatMap((location) => from.pathOf(location) || [])) {
      if (isPassedOver(path, nested)) skipped.push(`${path}/`);
      // A linked folder is not entered, but waits like a file so that it is reported.
      else (isLinked(from, path) ? paths : folders).push(path);
    }
  }
  return { paths: paths.sort(naturalOrder), tables: tablesShownBy([...paths, ...skipped]) };
}

/** Just these paths, without a listing of the whole place. */
export async function lookAt(from: Place, paths: string[]): Promise<Landing> {
  const foldersAbove = (path: string) => path.split("/").map((_, depth, names) => names.slice(0, depth));
  const suspects = paths
    .filter(isPlainPath)
    .flatMap(foldersAbove)
    .flatMap((names) => TABLE_FORMATS.map(({ marker }) => [...names, marker].join("/")));
  const files = await mapPooled([...new Set(suspects)], from.store.concurrency, (folder) => from.below(folder).files());
  const signs = files.flat().map(({ location }) => from.pathOf(location) ?? "");
  return { paths: paths.toSorted(naturalOrder), tables: tablesShownBy(signs) };
}

function tablesShownBy(paths: string[]): string[] {
  const tables = new Set<string>();
  for (const path of paths) {
    for (const { marker, proof } of TABLE_FORMATS) {
      const at = `/${path}`.indexOf(`/${marker}/`);
      if (at >= 0 && (proof?.test(path) ?? true)) tables.add(path.slice(0, at));
    }
  }
  return [...tables];
}

/** Nothing if the file has gone. Throws if it must not be moved. */
export async function arrivalAt(from: Place, path: string, { tables }: Landing): Promise<Arrival | undefined> {
  if (!isPlainPath(path)) throw new GateError('Its path has an empty, "." or ".." part. Upload it under a plain name.');
  if (tables.some((folder) => path.startsWith(folder))) {
    throw new GateError(
      "It is part of a Delta or Iceberg table, which moving its files would break. Keep the table elsewhere, and gate it with `driftgate check`.",
    );
  }
  const entry = await from.stat(path);
  if (entry?.problem) throw new GateError(entry.problem);
  if (entry && from.isLocal && !isUtf8(Buffer.from(onDisk(entry.location)))) {
    throw new GateError("Its path is not UTF-8, so it cannot keep its name when it is moved. Rename it in UTF-8.");
  }
  if (entry && isLinked(from, path)) throw new GateError("It is a symbolic link. Put the file itself there.");
  if (!entry && isLinked(from, path) && existsSync(from.locate(path))) {
    throw new GateError("It is a symbolic link to a folder. Put the files themselves there, or remove the link.");
  }
  if (entry?.unfinished && !isWithinGrace(entry)) {
    throw new GateError(
      `${entry.unfinished} It has not changed for ${GRACE_HOURS} hours. Check the job that writes it.`,
    );
  }
  return entry && { path, entry };
}

const isWithinGrace = ({ modified = 0 }: Entry): boolean => Date.now() - modified < GRACE_HOURS * 3_600_000;

/** What shows that a file is incomplete, without a second look at it. */
function whyUnfinished({ path, entry }: Arrival): string | undefined {
  if (TEMPORARY.test(path)) return "Its name marks it as still being written.";
  if (entry.unfinished) return entry.unfinished;
  if (entry.size !== 0 || !isWithinGrace(entry)) return undefined;
  return `It is empty, as an upload can be until it ends. It is judged if it is still empty after ${GRACE_HOURS} hours.`;
}

/** Following a link would publish, or delete, a file from outside the landing place. */
const isLinked = (from: Place, path: string): boolean =>
  from.isLocal && canonical(from.locate(path)) !== `${from.canonical}/${path}`;

/** Says, by path, why each file that may be incomplete must wait. */
export async function findUnfinished(from: Place, arrivals: Arrival[], settleMs: number): Promise<Map<string, string>> {
  const reasons = new Map<string, string>();
  const now = Date.now();
  const young: Arrival[] = [];
  let wait = 0;
  for (const arrival of arrivals) {
    const remaining = Math.min(settleMs, (arrival.entry.modified ?? 0) + settleMs - now);
    const reason = whyUnfinished(arrival);
    if (reason) reasons.set(arrival.path, reason);
    else if (remaining > LONGEST_WAIT_MS) reasons.set(arrival.path, "It changed less than the settle time ago.");
    else if (remaining > 0) {
      young.push(arrival);
      wait = Math.max(wait, remaining);
    }
  }
  if (wait > 0) await sleep(wait);
  await mapPooled(young, from.store.concurrency, async ({ path, entry }) => {
    const later = await from.stat(path);
    if (later && later.version !== entry.version) reasons.set(path, "It is still being written.");
  });
  const databases = arrivals.filter(({ path }) => DATABASE.test(path));
  await mapPooled(databases, from.store.concurrency, async ({ path }) => {
    for (const log of [`${path}-wal`, `${path}-journal`]) {
      if ((await from.stat(log))?.size) reasons.set(path, `Some of its changes are still in ${from.show(log)}.`);
    }
  });
  if (from.isLocal && arrivals.length > 0) {
    for (const path of openForWriting(from.canonical)) reasons.set(path, "A program has it open for writing.");
  }
  return reasons;
}

/** Catches a writer that has paused. Only Linux tells, and only of programs on this machine that this user may see. */
function openForWriting(root: string): string[] {
  const processes = orNone(() => readdirSync("/proc")).filter((name) => /^\d+$/.test(name));
  return processes.flatMap((pid) =>
    orNone(() => readdirSync(`/proc/${pid}/fd`)).flatMap((fd) =>
      orNone(() => {
        const target = readlinkSync(`/proc/${pid}/fd/${fd}`);
        if (!target.startsWith(`${root}/`)) return [];
        const isReadOnly = /^flags:\s*\d*[04]$/m.test(readFileSync(`/proc/${pid}/fdinfo/${fd}`, "utf8"));
        // Between the two looks, the number may have gone to another file.
        return isReadOnly || readlinkSync(`/proc/${pid}/fd/${fd}`) !== target ? [] : [target.slice(root.length + 1)];
      }),
    ),
  );
}

const orNone = (list: () => string[]): string[] => orElse(list) ?? [];
