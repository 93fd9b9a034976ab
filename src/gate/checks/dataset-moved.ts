import { always, type Check } from "./check.js";

export const datasetMoved: Check = {
  id: "DATASET_MOVED",
  meaning: "A dataset's file, folder, ending or sheet has another name.",
  example: "`data/orders.csv` becomes `exports/orders.csv`.",
  fix: "Update the code that opens the old path, or move it back.",
  severity: always("warning"),
  perFile: true,
  run: ({ movedFrom }, { path }) => (movedFrom === undefined ? [] : [{ from: movedFrom, to: path }]),
};
