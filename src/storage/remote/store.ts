import { obtain } from "../../support/collections.js";
import { StorageError } from "../../support/errors.js";
import type { Entry, Listing, Store } from "../store.js";
import type { Bucket, BucketKey } from "./bucket.js";
import { sizeOf, versionOf } from "./download.js";
import { isRefusal } from "./refusal.js";
import { RemoteSource } from "./source.js";

/** Whole seconds, so that a listing and a header agree. */
export function timeOf(text = ""): number | undefined {
  return Math.floor(Date.parse(text) / 1000) * 1000 || undefined;
}

/** A store over buckets. `rootPattern` matches a location up to its key, and `open` gives the bucket at that root. */
export function bucketStore(open: (root: string) => Bucket, rootPattern = /^[^/]*\/\/[^/]*/): Store {
  const buckets = new Map<string, Bucket>();
  const locate = (location: string): BucketKey => {
    const root = rootPattern.exec(location)?.[0] ?? location;
    return { bucket: obtain(buckets, root, () => open(root)), root: `${root}/`, key: location.slice(root.length + 1) };
  };
  return {
    concurrency: 64,
    list: async (folder, wanted) => list(locate(folder), wanted.deep, wanted.startsWith),
    stat: async (location) => stat(locate(location)),
    open({ location, size, version }) {
      const { bucket, key } = locate(location);
      return new RemoteSource(
        { name: location, size, version, get: (headers, consume) => bucket.call({ key, headers }, consume) },
        bucket.env,
      );
    },
    writer: async () => (await import("./writer.js")).bucketWriter(locate),
  };
}

async function list({ bucket, root, key }: BucketKey, deep: boolean, startsWith = ""): Promise<Listing> {
  const folder = key === "" || key.endsWith("/") ? key : `${key}/`;
  const files: Entry[] = [];
  const folders = new Set<string>();
  const markers = new Set<string>();
  let marker: string | undefined;
  do {
    const page = await bucket.page({ prefix: folder + startsWith, deep, marker });
    for (const file of page.files) {
      if (!isFolderMarker(file.location)) files.push({ ...file, location: root + file.location });
    }
    for (const found of deep ? [] : page.folders) if (found !== folder) folders.add(root + found.slice(0, -1));
    marker = page.next;
    if (marker && markers.has(marker)) throw new StorageError("The listing goes round in circles. Check the endpoint.");
    if (marker) markers.add(marker);
  } while (marker);
  return { files, folders: [...folders] };
}

/** Consoles and Hadoop leave empty objects that stand for folders. */
function isFolderMarker(key: string): boolean {
  return key.endsWith("/") || key.endsWith("_$folder$");
}

async function stat({ bucket, root, key }: BucketKey): Promise<Entry | undefined> {
  if (key === "" || isFolderMarker(key)) return undefined;
  const headers = await bucket.head(key).catch(async (error: unknown) => {
    if (!isRefusal(error, 400, 401, 403)) throw error;
    // A grant on `orders/*` denies a look at `orders` itself.
    const below = await bucket.page({ prefix: `${key}/`, deep: false }).catch(() => undefined);
    if (below && below.files.length + below.folders.length > 0) return undefined;
    // An answer to HEAD has no body, and the reason is in the body.
    await bucket.call({ key, headers: { range: "bytes=0-0" } }, async (stream) => stream.cancel());
    throw error;
  });
  if (!headers) return undefined;
  const size = sizeOf(headers["content-length"]);
  const isFolder = headers["x-ms-meta-hdi_isfolder"] === "true" || /directory/.test(headers["content-type"] ?? "");
  if (isFolder && !size) return undefined;
  const unfinished = bucket.whyUnfinished(headers);
  return {
    location: root + key,
    size,
    version: versionOf(headers.etag),
    modified: timeOf(headers["last-modified"]),
    ...(unfinished && { unfinished }),
  };
}
