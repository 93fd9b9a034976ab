import type { ByteSource } from "../support/bytes.js";
import type { Environment } from "../support/context.js";

/**
 * A file in a store. A location is an absolute local path with `/` separators, or a URI whose path is the object's
 * key as it is, not percent-encoded. Only `http(s)` locations are URLs proper, and only they may carry secrets.
 */
export interface Entry {
  location: string;
  size?: number;
  /** An ETag, or anything else that changes with the content. */
  version?: string;
  /** Milliseconds since 1970. */
  modified?: number;
  /** Why it cannot be read, where the listing already shows it: a broken link, say. */
  problem?: string;
  /** The store's own sign that a writer is not done with it, as a sentence. */
  unfinished?: string;
}

export interface Listing {
  files: Entry[];
  /** Subfolders whose files are not in `files`, without a trailing `/`. */
  folders: string[];
}

/** One kind of place. Failures are `StorageError`s that give the cause and the fix. */
export interface Store {
  /** How many files are worth reading at once. */
  readonly concurrency: number;
  /**
   * What a folder holds; nothing if there is no such folder. `deep` says that the caller wants subfolders too, so a
   * store that lists by prefix may return every file below. `startsWith` says that only such names matter.
   */
  list(folder: string, wanted: { deep: boolean; startsWith?: string }): Promise<Listing>;
  /** The file at exactly this location, with all that the store knows of it; nothing for a folder or no file. */
  stat(location: string): Promise<Entry | undefined>;
  /** A read fails if the file no longer has the entry's `version`. */
  open(entry: Entry): ByteSource;
  /** Present where intake can move files. */
  readonly writer?: () => Promise<StoreWriter>;
}

export interface StoreWriter {
  /**
   * Makes a file, whole or not at all, unless one is there: of any number of racing calls exactly one gets `true`.
   * Streams content of any size; never overwrites. On a disk it is drafted in `draftsIn`, by default its own folder.
   */
  create(location: string, content: ByteSource, draftsIn?: string): Promise<boolean>;
  /** Swaps a file's content in one step, if it still has the entry's `version`. False if it has changed or gone. */
  replace(entry: Entry, content: ByteSource): Promise<boolean>;
  /**
   * Deletes a file if it still has the entry's `version`, as atomically as the store allows. False if it has changed;
   * true if it is gone, whoever deleted it.
   */
  remove(entry: Entry): Promise<boolean>;
  /** Removes what it has kept between writes. It can still be used after. */
  close?(): void;
}

/** What each remote backend's module exports. Endpoints and credentials come from the environment alone. */
export interface Backend {
  connect(env: Environment): Store;
}

/** Says why a path may not be read, if it may not. It is given the path as asked for, or a link's real target. */
export type Fence = (location: string) => string | undefined;
