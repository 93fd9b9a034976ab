import {
  closeSync,
  existsSync,
  fsync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import type { ByteSource } from "../support/bytes.js";
import { obtain } from "../support/collections.js";
import { codeOf, GateError, messageOf, orElse, StorageError } from "../support/errors.js";
import { hasEnded, newMark } from "../support/process-mark.js";
import { versionOf } from "./local-source.js";
import type { Entry, StoreWriter } from "./store.js";

/** Holds a work folder for each writer, so that what a killed one leaves is found without a long listing. */
const WORK = ".driftgate-work";
/** Making and removing a folder costs more than the rest of a small write, so this many are kept for the next one. */
const MOST_SPARE = 256;
const LARGE_CHUNK = 64 * 1024;
const ABANDONED_MS = 24 * 60 * 60 * 1000;

/** What a rename leaves unchanged. */
const identityOf = (stats: Stats) => `${stats.ino}-${stats.size}-${stats.mtimeMs}`;
const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

const flush = promisify(fsync);
/** The empty work folders, by the folder that they serve. */
const spare = new Map<string, string[]>();
let spareCount = 0;

export const localWriter: StoreWriter = {
  create: (location, content, draftsIn) => explained("written", () => create(location, content, draftsIn)),
  replace: (entry, content) => explained("replaced", () => replace(entry, content)),
  remove: (entry) => explained("deleted", async () => remove(entry)),
  close() {
    for (const work of [...spare.values()].flat()) removeWorkFolder(work);
    spare.clear();
    spareCount = 0;
  },
};

/** A hard link gives the finished draft its name, and fails if the name is taken. */
async function create(location: string, content: ByteSource, draftsIn = dirname(location)): Promise<boolean> {
  if (existsSync(location)) return false;
  return writeDraft(location, content, draftsIn, (draft) => {
    if (draftsIn !== dirname(location)) mkdirSync(dirname(location), { recursive: true });
    return linked(draft, location);
  });
}

/** No file system renames on a condition, so the look comes right before the rename. */
function replace({ location, version }: Entry, content: ByteSource): Promise<boolean> {
  return writeDraft(location, content, dirname(location), (draft) => {
    const stats = statOf(location);
    if (!stats || versionOf(stats) !== version) return false;
    renameSync(draft, location);
    return true;
  });
}

/** Writes the content under a hidden name. `publish` then gives it the name `location`, or says that it could not. */
async function writeDraft(
  location: string,
  content: ByteSource,
  draftsIn: string,
  publish: (draft: string) => boolean,
): Promise<boolean> {
  const work = takeWorkFolder(draftsIn);
  const draft = join(work, "draft");
  try {
    const file = openSync(draft, "wx");
    try {
      for await (const chunk of content.chunks()) {
        writeFileSync(file, chunk);
        // A long copy must not keep timers from running.
        if (chunk.length >= LARGE_CHUNK) await setImmediate();
      }
      await flush(file);
    } finally {
      closeSync(file);
    }
    if (!publish(draft)) return false;
  } finally {
    unlessGone(() => unlinkSync(draft));
    giveBack(draftsIn, work);
  }
  await flushFolder(dirname(location));
  return true;
}

/** The file is moved aside before its identity is checked, as a new upload could take its name between a look and an unlink. */
function remove({ location, version }: Entry): boolean {
  const stats = statOf(location);
  if (!stats || version === undefined) {
    unlessGone(() => unlinkSync(location));
    return true;
  }
  if (versionOf(stats) !== version) return false;
  const work = takeWorkFolder(dirname(location), identityOf(stats));
  unlessGone(() => renameSync(location, join(work, basename(location))));
  const isDeleted = finishRemoval(work, basename(location));
  giveBack(dirname(location), work);
  return isDeleted;
}

/** Finishes whatever killed runs left half done in one folder. */
export function tidyFolder(folder: string): Promise<void> {
  const work = join(folder, WORK);
  return explained("tidied", async () => {
    if (!existsSync(work)) return;
    for (const name of unlessGone(() => readdirSync(work)) ?? []) {
      const left = join(work, name);
      const age = Date.now() - (statOf(left)?.mtimeMs ?? Date.now());
      if (!hasEnded(name) && age <= ABANDONED_MS) continue;
      const [doomed] = (name.includes("_") && unlessGone(() => readdirSync(left))) || [];
      if (doomed !== undefined) finishRemoval(left, doomed);
      rmSync(left, { recursive: true, force: true });
    }
    removeIfEmpty(work);
  });
}

/** The work folder's name says which file it is to delete. False if it holds another: that one goes back. */
function finishRemoval(work: string, name: string): boolean {
  const path = join(work, name);
  const stats = statOf(path);
  const isMistaken = stats !== undefined && identityOf(stats) !== basename(work).split("_")[1];
  // If its name is taken again, the uploader has replaced it, as it would have done had it stayed.
  if (isMistaken) unlessGone(() => linked(path, join(work, "../..", name)));
  unlessGone(() => unlinkSync(path));
  return !isMistaken;
}

/** An empty folder for one operation. That for a removal has the file's identity in its name. */
function takeWorkFolder(folder: string, identity?: string): string {
  const old = spare.get(folder)?.pop();
  if (old) spareCount--;
  if (old && identity === undefined && !basename(old).includes("_") && existsSync(old)) return old;
  const work = join(folder, WORK, identity === undefined ? newMark() : `${newMark()}_${identity}`);
  if (old && unlessGone(() => renameSync(old, work) ?? true)) return work;
  // Another run may remove the empty parent just as this one makes it.
  for (let tries = 0; tries < 10; tries++) if (unlessGone(() => mkdirSync(work, { recursive: true }))) return work;
  mkdirSync(work, { recursive: true });
  return work;
}

function giveBack(folder: string, work: string): void {
  if (spareCount >= MOST_SPARE) localWriter.close?.();
  spareCount++;
  obtain(spare, folder, () => []).push(work);
}

function removeWorkFolder(work: string): void {
  removeIfEmpty(work);
  removeIfEmpty(dirname(work));
}

/** It fails if another operation is using the folder, or has removed it. */
const removeIfEmpty = (folder: string): void => orElse(() => rmdirSync(folder));

function linked(from: string, to: string): boolean {
  try {
    linkSync(from, to);
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

/** For each folder, the flush that has yet to start. Writes that end at about the same time share it. */
const nextFlush = new Map<string, Promise<void>>();

/** Makes a new name survive a power cut. Windows and some network file systems cannot, and need not. */
function flushFolder(path: string): Promise<void> {
  return obtain(nextFlush, path, async () => {
    await setImmediate();
    nextFlush.delete(path);
    try {
      const folder = openSync(path, "r");
      await flush(folder).finally(() => closeSync(folder));
    } catch {
      // See above.
    }
  });
}

function unlessGone<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

async function explained<T>(verb: string, action: () => Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof GateError) throw error;
    throw new StorageError(
      `It cannot be ${verb} (${messageOf(error)}). Check the folder's permissions and free space, and that its file system has hard links.`,
    );
  }
}
