import { always, type Check } from "./check.js";

export const isTableFormat = (format: string): format is "delta" | "iceberg" =>
  format === "delta" || format === "iceberg";

/** Planners raise it too, for a dataset's last file and for a sheet that is gone. */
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
