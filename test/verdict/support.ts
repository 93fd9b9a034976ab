import { csv, gated } from "../support/gate.js";
import { repository } from "../support/git.js";

export const ORDERS = csv("id,town,amount", "1,Alden,1.5", "2,Brook,2.5", "3,Crewe,3.5");
export const RENAMED = ORDERS.replace("town", "city");
export const reader = (path, column) => `import pandas as pd\ndf = pd.read_csv("${path}")\nprint(df["${column}"])\n`;

/** Checks the change from one set of files to another, where `null` deletes a file. */
export function checked(before, after, settings = {}) {
  const repo = gated(repository(before));
  repo.commit(after);
  return repo.check({ base: "HEAD~1", ...settings });
}

export const rowOf = (report, id) => report.rows.find(({ drift_status }) => drift_status === id);
export const linesOf = (row) =>
  row.used_by.map(({ file, line, certainty }) => `${file}:${line}${certainty === "proven" ? "" : "?"}`);
