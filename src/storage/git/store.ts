import { posix } from "node:path";
import type { ByteSource } from "../../support/bytes.js";
import { groupBy } from "../../support/collections.js";
import { StorageError } from "../../support/errors.js";
import { baseName, parentOf } from "../../support/paths.js";
import { type Seekable, seekableSource } from "../seekable.js";
import type { Entry, Listing, Store } from "../store.js";
import type { BlobReader } from "./blobs.js";
import type { Filters } from "./filters.js";
import type { Sidecar } from "./sidecar.js";
import { extensionOf, LINK, SUBMODULE, type Tree } from "./tree.js";

const MOST_LINKS = 40;

/** A commit's files, at the locations they would have in the working tree. Symbolic links are followed within it. */
export class CommitStore implements Store {
  readonly concurrency = 4;
  #following: Map<string, string> | undefined;

  constructor(
    private readonly sidecar: Sidecar,
    private readonly tree: Tree,
    private readonly touched: ReadonlySet<string>,
    private readonly blobs: BlobReader,
    private readonly filters: Filters,
  ) {}

  async list(folder: string): Promise<Listing> {
    const listing: Listing = { files: [], folders: [] };
    const path = await this.#find(folder);
    if (path === undefined) return listing;
    const { tree } = this;
    const { records, subfolders } = tree.contentsOf(path);
    const prefix = posix.join(folder, "_").slice(0, -1);
    for (const index of records) {
      const [child, { mode, id }] = [tree.pathAt(index), tree.fileAt(index)];
      const location = prefix + baseName(child);
      if (mode !== LINK) {
        if (mode !== SUBMODULE) listing.files.push({ location, version: id });
        continue;
      }
      const target = await this.#follow(child);
      const entry = this.#entry(location, target);
      if (entry) listing.files.push(entry);
      // A link to a folder above itself would never end.
      else if (target && tree.hasFolder(target) && !`${path}/`.startsWith(`${target}/`)) listing.folders.push(location);
    }
    for (const name of subfolders) listing.folders.push(prefix + name);
    return listing;
  }

  async stat(location: string): Promise<Entry | undefined> {
    return this.#entry(location, await this.#find(location));
  }

  open({ location }: Entry): ByteSource {
    return seekableSource(location, async () => this.#load(await this.#find(location)));
  }

  #entry(location: string, path: string | undefined): Entry | undefined {
    const file = path === undefined ? undefined : this.tree.get(path);
    return file && file.mode !== SUBMODULE ? { location, version: file.id } : undefined;
  }

  /** Whoever reads one changed CSV file will read the others, so they come in one fetch; pictures and code never do. */
  async #load(path: string | undefined): Promise<Seekable> {
    const file = path === undefined ? undefined : this.tree.get(path);
    if (path === undefined || !file) throw new StorageError("The base has no such file. Check the path.");
    const isCompanion = (other: string) =>
      extensionOf(other) === extensionOf(path) && (this.touched.has(other) || parentOf(other) === parentOf(path));
    const companions = () => this.tree.paths(isCompanion).flatMap((other) => this.#entry(other, other)?.version ?? []);
    const stored = await this.blobs.load(file.id, companions, this.#idAfter(path));
    if (file.mode === LINK) return stored;
    let checkedOut: Seekable | undefined;
    try {
      checkedOut = (await this.filters.apply(path, file.id)) ?? stored;
      return checkedOut;
    } finally {
      if (checkedOut !== stored) stored.release();
    }
  }

  /** The blob that is likely to be read next: the next changed file's with that ending. */
  #idAfter(path: string): string | undefined {
    if (!this.#following) {
      const changed = [...this.touched].filter((each) => this.#entry(each, each));
      const lists = [...groupBy(changed, extensionOf).values()];
      this.#following = new Map(lists.flatMap((paths) => paths.map((each, at) => [each, paths[at + 1] ?? ""])));
    }
    const next = this.#following.get(path);
    return next && this.tree.get(next)?.id;
  }

  async #find(location: string): Promise<string | undefined> {
    const path = this.sidecar.checkout.pathOf(location);
    return path && this.#follow(path);
  }

  /** The path without links; nothing if they lead out of the repository or in a circle. */
  async #follow(path: string, hops = 0): Promise<string | undefined> {
    const file = this.tree.get(path);
    if (file && file.mode !== LINK) return path;
    let link = path;
    while (link && this.tree.get(link)?.mode !== LINK) link = parentOf(link);
    if (!link) return path;
    const blob = await this.#load(link);
    const target = Buffer.from(blob.read(0, 4096)).toString();
    blob.release();
    const next = posix.join(parentOf(link), target, path.slice(link.length)).replace(/\/$/, "");
    if (hops === MOST_LINKS || target.startsWith("/") || /^\.\.(\/|$)/.test(next)) return undefined;
    return this.#follow(next === "." ? "" : next, hops + 1);
  }
}
