import type { Row } from "./report.js";

/** A table's top-level column names in their order, before a change and after it. */
export interface ColumnOrder {
  before: string[];
  after: string[];
}

/** One difference in one file, at its check's default level: a row, before it has a dataset, files and a verdict. */
export interface Change extends Omit<Row, "dataset" | "files" | "excused" | "waiver"> {
  /** Where columns have gone or moved. Like `headerLine`, it is for the search for uses, and not in the report. */
  order?: ColumnOrder;
  /** Where the layout has changed: the header's line now, or 0 for none. */
  headerLine?: number;
  /** Its misfits were not listed, so only `accept` can write a waiver that covers no more than them. */
  isUncounted?: true;
}
