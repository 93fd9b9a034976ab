import type { ChangedRowsFile } from "./changed-rows.js";
import type { Tolerance } from "./compare.js";

/** What a command's options say of matching rows. */
export interface RowOptions {
  /** `--key`. A name that is no column is split at its commas. */
  key?: readonly string[] | undefined;
  /** Hears of each table that is matched while a key is given, with its columns if it lacks that key. */
  onKey?: ((columnsIfLacking?: string[]) => void) | undefined;
  tolerance?: Tolerance | undefined;
  changedRows?: ChangedRowsFile | undefined;
}
