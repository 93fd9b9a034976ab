import type { SchemaDocument } from "../model/document.js";
import type { Report } from "../model/report/report.js";
import type { Survey } from "../model/report/uses.js";

export interface Result {
  report: Report;
  /** From `schema`. */
  schema?: SchemaDocument | undefined;
  /** A document that is the command's whole output, such as `export`'s. */
  text?: string;
  /** From `impact`, with the Markdown that takes the place of the report in a job's summary. */
  survey?: Survey;
  summary?: string;
}
