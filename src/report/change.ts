import type { Row } from "./report.js";

/** One difference in one file, at its check's default level: a row, before it has a dataset, files and a verdict. */
export type Change = Omit<Row, "dataset" | "files" | "excused" | "waiver">;
