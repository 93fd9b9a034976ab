import { isTableFormat } from "../../model/types.js";
import { always, type Check } from "./check.js";

/** The engine raises it too, for a deleted file and for a sheet that is gone. */
export const droppedDataset: Check = {
  id: "DROPPED_DATASET",
  meaning: "A whole dataset is gone.",
  example: "A pull request deletes `data/orders.csv`.",
  fix: "Restore the files.",
  severity: always("breaking"),
  run({ tableFormat }, { schema }) {
    if (!tableFormat || isTableFormat(schema.format)) return [];
    const log = tableFormat === "delta" ? "Delta table's `_delta_log`" : "Iceberg table's metadata";
    return [{ detail: `The ${log} is gone, and its data files alone are no table.` }];
  },
};

/** What a deleted file was to its dataset, and how its finding then differs from that of a whole dataset. */
export const DELETIONS = {
  "last-file": {},
  member: { severity: "warning", detail: "The file is gone, while others of its dataset remain." },
  "inside-series": { severity: "warning", detail: "The file is gone, while older ones of its series remain." },
  oldest: { severity: "notice", detail: "The file is gone. It was older than all that remain of its series." },
  "replaced-part": { severity: "notice", detail: "The part is gone, and its folder has new parts." },
  "in-like-folder": { severity: "notice", detail: "The file is gone, while the folders beside its own keep theirs." },
  unreadable: { severity: "notice", detail: "The file is gone. It could not be read." },
} as const;

export type Deletion = keyof typeof DELETIONS;
