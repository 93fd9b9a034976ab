// One table, given as columns of plain values, in every format that has rows.
import { WRITERS } from "../support/tables.js";

export const ROW_WRITERS = { ...WRITERS, parquet: (columns) => WRITERS.parquet(columns, { rowGroupSize: 25_000 }) };
