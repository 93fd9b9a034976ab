import type { LiveFiles } from "../../formats/lake/live-files.js";
import type { ReadOptions } from "../../formats/reader.js";
import { classifierFor } from "../../formats/text/classify.js";
import type { TableRows } from "../../model/batch.js";
import type { Dataset } from "../../model/contract.js";
import type { Schema } from "../../model/types.js";
import { DATED, NO_VALUES } from "../../model/values.js";
import type { ByteSource } from "../../support/bytes.js";
import { GateError } from "../../support/errors.js";
import { ambiguitiesIn } from "./ambiguities.js";
import { type Partition, partitionsIn, type RuleColumns, unusableColumns } from "./columns.js";

/** A file, a sheet or a Delta or Iceberg table, and the ways to its rows. */
export interface RuleTable {
  datasetName: string;
  dataset: Dataset;
  path: string;
  schema: Schema;
  /** Contract columns that `earlier` lets this file lack. */
  absent?: string[];
  open(): Promise<ByteSource>;
  ignoreCase: boolean;
  readOptions: ReadOptions;
  /** Nothing for a format whose rows cannot be read. */
  rows(options: ReadOptions): Promise<TableRows | undefined>;
  /** Only for a Delta or Iceberg table. */
  liveFiles?(): Promise<LiveFiles>;
}

/** How a table's columns appear in SQL. Names are in lower case. */
export interface TableColumns {
  layout: RuleColumns;
  /** The columns whose absence excuses a rule that needs them. */
  unusable: string[];
  /** The columns on which a rule would be guessing, each with the cause and the fix. */
  ambiguities: Map<string, string>;
}

/** Throws where there is no way to them. */
export async function rowsOf(table: RuleTable): Promise<TableRows> {
  const { headerOnly, format } = table.schema;
  if (headerOnly) {
    throw new GateError(
      "Rules and constraints need the rows, but headerOnly reads only the names. Turn it off, or remove them.",
    );
  }
  const rows = await table.rows(table.readOptions);
  if (rows) return rows;
  throw new GateError(
    `Rules and constraints cannot read the ${format} format. Remove them from the dataset, or store it as Parquet.`,
  );
}

export function columnsFor({ schema, dataset, path, ignoreCase, readOptions, absent = [] }: RuleTable): TableColumns {
  const partitions = new Map([...partitionsIn(path)].map(([name, text]) => [name, readPartition(text, readOptions)]));
  const layout = { schema, expected: dataset.columns, partitions, ignoreCase };
  const unusable = [...unusableColumns(layout), ...absent.flatMap(namesIn)];
  return { layout, unusable, ambiguities: ambiguitiesIn(layout) };
}

/** Programs write paths, so a number in one has a decimal point whatever the files have. */
function readPartition(text: string | null, { nullValues, dateFormat }: ReadOptions): Partition {
  if (text === null) return { text, canonical: null, values: NO_VALUES, hasTwoMeanings: false };
  const classifier = classifierFor({ nullValues, dateFormat, decimal: "." });
  const [first, second] = [classifier.read(text, 0), classifier.read(text, 1)];
  const isDate = ({ values }: typeof first) => (values.kinds & DATED) !== 0;
  const hasTwoMeanings = isDate(first) && isDate(second) && first.canonical !== second.canonical;
  return { text, ...(isDate(second) ? second : first), hasTwoMeanings };
}

/** A rule reaches the nested column `address.city` by the name `city`. */
const namesIn = (path: string) => [path, path.slice(path.lastIndexOf(".") + 1)].map((name) => name.toLowerCase());
