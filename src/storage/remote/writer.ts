import { randomUUID } from "node:crypto";
import type { ByteSource } from "../../support/bytes.js";
import { Retries } from "../net/retry.js";
import type { StoreWriter } from "../store.js";
import { type BucketKey, errorCode } from "./bucket.js";
import { versionOf } from "./download.js";
import { isRefusal, Refusal } from "./refusal.js";

/** How the clouds say that another write to the key got in the way. */
const CONFLICTS = /^(ConditionalRequestConflict|OperationAborted|BlobAlreadyExists|NoSuchUpload|InvalidBlockList)$/;

export function bucketWriter(locate: (location: string) => BucketKey): StoreWriter {
  return {
    create: async (location, content) => {
      const place = locate(location);
      return write(place, content, place.bucket.onlyIfAbsent());
    },
    replace: async (entry, content) => replace(locate(entry.location), content, entry.version),
    remove: async (entry) => remove(locate(entry.location), entry.version),
  };
}

/** A write whose answer was lost is refused when it is sent again, so each carries a mark that tells who won. */
async function write({ bucket, key }: BucketKey, content: ByteSource, condition: Record<string, string>) {
  const mark = randomUUID();
  for (const retries = new Retries(bucket.env); ; await retries.wait()) {
    try {
      await bucket.upload(key, content, { metadata: { [bucket.markHeader]: mark }, condition });
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const code = errorCode(error.response) ?? "";
      const hasLost = error.response.status === 412 || /^(BlobAlreadyExists|NoSuchKey)$/.test(code);
      if (!hasLost && !CONFLICTS.test(code)) throw error;
      const found = await bucket.head(key);
      if (found || hasLost) return found?.[bucket.markHeader] === mark;
      if (!retries.remain) throw error;
    }
  }
}

async function replace(place: BucketKey, content: ByteSource, version: string | undefined): Promise<boolean> {
  const found = await place.bucket.head(place.key);
  if (found === undefined || versionOf(found.etag) !== version) return false;
  return write(place, content, place.bucket.onlyIfStill(found));
}

/** It looks first because MinIO ignores conditions on DELETE, and Google's condition needs the generation. */
async function remove({ bucket, key }: BucketKey, version: string | undefined): Promise<boolean> {
  const found = await bucket.head(key);
  if (found === undefined) return true;
  if (version !== undefined && versionOf(found.etag) !== version) return false;
  try {
    await bucket.send({ method: "DELETE", key, headers: bucket.onlyIfStill(found) });
    return true;
  } catch (error) {
    if (!isRefusal(error, 404, 409, 412)) throw error;
    const now = await bucket.head(key);
    if (now === undefined) return true;
    // Unchanged, yet refused: a lease, a lock or a snapshot holds it.
    if (now.etag === found.etag && now["x-goog-generation"] === found["x-goog-generation"]) throw error;
    return false;
  }
}
