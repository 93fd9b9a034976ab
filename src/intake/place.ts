import { realpathSync } from "node:fs";
import { basename, dirname, posix } from "node:path";
import { tidyFolder } from "../storage/local-writer.js";
import { slashed } from "../storage/locations.js";
import type { Entry, Store, StoreWriter } from "../storage/store.js";
import { type ByteSource, memorySource, readAll } from "../support/bytes.js";
import { obtain } from "../support/collections.js";
import { StorageError } from "../support/errors.js";
import { mapPooled } from "../support/pool.js";
import { type Content, readContent } from "./content.js";

/** A folder or prefix that intake may change. Paths are relative to it and use `/`. */
export class Place {
  private resolved: string | undefined;

  constructor(
    /** Without a trailing `/`. */
    readonly location: string,
    /** The location as a person reads it. */
    readonly label: string,
    readonly store: Store,
    private readonly writer: StoreWriter,
    /** On a disk, one folder for the drafts of all its files, where each would otherwise be drafted in its own. */
    private readonly draftsIn?: string,
    /** The folders that this run has tidied. */
    private readonly tidied = new Map<string, Promise<void>>(),
  ) {}

  /** The same place, for many small folders that all lie on one disk. */
  withSharedDrafts(): Place {
    return new Place(this.location, this.label, this.store, this.writer, this.location);
  }

  /** Its location with links followed, and one spelling for Azure's schemes. */
  get canonical(): string {
    this.resolved ??= canonical(this.location);
    return this.resolved;
  }

  get isLocal(): boolean {
    return !this.location.includes("://");
  }

  locate(path: string): string {
    return path ? `${this.location}/${path}` : this.location;
  }

  show(path: string): string {
    return this.label === "." ? path : `${this.label}/${path}`;
  }

  /** Nothing for a location that lies elsewhere. */
  pathOf(location: string): string | undefined {
    return location.startsWith(`${this.location}/`) ? location.slice(this.location.length + 1) : undefined;
  }

  below(path: string): Place {
    return new Place(this.locate(path), this.show(path), this.store, this.writer, this.draftsIn, this.tidied);
  }

  stat(path: string): Promise<Entry | undefined> {
    return this.store.stat(this.locate(path));
  }

  /** The files directly in it. */
  async files(startsWith?: string): Promise<Entry[]> {
    return (await this.store.list(this.location, { deep: false, startsWith })).files;
  }

  /** Their names. */
  async names(): Promise<string[]> {
    return (await this.files()).flatMap(({ location }) => this.pathOf(location) ?? []);
  }

  create(path: string, content: ByteSource): Promise<boolean> {
    return this.writing(path, content, this.writer.create(this.locate(path), content, this.draftsIn));
  }

  /** False if the file has changed. */
  replace(entry: Entry, content: ByteSource): Promise<boolean> {
    return this.writing(this.pathOf(entry.location) ?? "", content, this.writer.replace(entry, content));
  }

  createJson(path: string, value: unknown): Promise<boolean> {
    return this.create(path, memorySource(path, Buffer.from(`${JSON.stringify(value, null, 2)}\n`)));
  }

  /**
   * For reading a file that intake wrote, which never changes. On a disk its version still does, once: when the draft
   * that it was linked from is deleted.
   */
  unpinned(entry: Entry): Entry {
    return this.isLocal ? { ...entry, version: undefined } : entry;
  }

  /** Nothing if the file is not there, or goes while it is read. */
  async read(path: string): Promise<Buffer | undefined> {
    const entry = await this.stat(path);
    if (!entry) return undefined;
    const source = this.store.open(this.unpinned(entry));
    return this.unlessGone(entry, readAll(source)).finally(() => source.close());
  }

  /** Nothing if the file goes while it is read. */
  contentOf(entry: Entry): Promise<Content | undefined> {
    return this.unlessGone(entry, readContent(this.store, this.unpinned(entry)));
  }

  /** Is the file still there, unchanged? */
  async holds(entry: Entry): Promise<boolean> {
    const now = await this.store.stat(entry.location);
    return now !== undefined && now.version === entry.version && now.modified === entry.modified;
  }

  remove(entry: Entry): Promise<boolean> {
    return this.writer.remove(entry);
  }

  /** For intake's own notes, which never change. */
  async delete(names: Iterable<string>): Promise<void> {
    await mapPooled([...names], this.store.concurrency, (name) => this.remove({ location: this.locate(name) }));
  }

  /** Clears up after killed runs, once for each folder. */
  async tidy(folder: string): Promise<void> {
    const location = this.draftsIn ?? this.locate(folder);
    if (this.isLocal) await obtain(this.tidied, location, () => tidyFolder(location));
  }

  close(): void {
    this.writer.close?.();
  }

  private unlessGone<T>(entry: Entry, reading: Promise<T>): Promise<T | undefined> {
    return reading.catch(async (error: unknown) => ((await this.holds(entry)) ? Promise.reject(error) : undefined));
  }

  private async writing(path: string, content: ByteSource, write: Promise<boolean>): Promise<boolean> {
    try {
      return await write;
    } catch (error) {
      throw error instanceof StorageError ? new StorageError(`${this.show(path)}: ${error.message}`) : error;
    } finally {
      content.close();
    }
  }
}

/** One spelling for each location: local links are followed, and Azure's schemes are one. */
export function canonical(location: string): string {
  if (location.includes("://")) return location.replace(/^(?:az|abfss?):\/\/([^/@]+)(@[^/]*)?/, "az://$1");
  try {
    return slashed(realpathSync.native(location));
  } catch {
    // It is not there yet, or another run has just moved it.
    return dirname(location) === location ? location : posix.join(canonical(dirname(location)), basename(location));
  }
}
