import { PROFILE_LIMITS, type Profile, UNREAD } from "../../model/profile.js";
import type { Schema } from "../../model/types.js";
import { StorageError } from "../../support/errors.js";
import { UnreadableRowsError } from "../binary/columns.js";
import type { LiveFiles } from "../lake/live-files.js";
import { tableBatches } from "../lake/table-batches.js";
import type { ReadOptions } from "../reader.js";
import { profileOf } from "./index.js";

/**
 * A Delta or Iceberg table's profile. Its files may be out of reach though its log is sound: an old version's have
 * been vacuumed, or git holds only the log. The report then says that its values were not read.
 */
export async function profileTable(
  liveFiles: () => Promise<LiveFiles>,
  schema: Schema,
  { profile }: ReadOptions,
  isLocal: boolean,
): Promise<Profile> {
  if (profile !== "all" && !isLocal) return UNREAD;
  try {
    const table = await liveFiles();
    const isHuge = table.files.reduce((sum, { bytes }) => sum + bytes, 0) > PROFILE_LIMITS.binaryFileBytes;
    return isHuge && profile !== "all" ? UNREAD : await profileOf(schema, (columns) => tableBatches(table, columns));
  } catch (error) {
    if (error instanceof UnreadableRowsError || (error instanceof StorageError && isLocal)) return UNREAD;
    throw error;
  }
}
