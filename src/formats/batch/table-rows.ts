import { comparedColumns, type PickedLines, type TableRows } from "../../model/batch.js";
import type { Schema } from "../../model/types.js";
import { type ByteSource, memorySource } from "../../support/bytes.js";
import { type Detected, readerOf } from "../detect.js";
import type { LiveFiles } from "../lake/live-files.js";
import type { Provenance, Reader, ReadOptions } from "../reader.js";

/**
 * The rows behind a schema that was read with these options; nothing for ORC, or where only the header is to be read.
 * Each reading opens the file for itself, and closes it.
 */
export function tableRows(
  open: () => Promise<Detected>,
  schema: Schema,
  options: ReadOptions,
  provenance?: Provenance,
): TableRows | undefined {
  if (schema.headerOnly || schema.format === "orc") return undefined;
  const opened = async (): Promise<{ reader: Reader; source: ByteSource }> => {
    const { format, source } = await open();
    return { reader: await readerOf(format), source };
  };
  const withParts: TableRows["withParts"] = async (use) => {
    const { reader, source } = await opened();
    try {
      return await use((await reader.parts?.(source)) ?? []);
    } finally {
      source.close();
    }
  };
  return {
    columns: comparedColumns(schema),
    async *batches(columns, parts, { lines, abridged } = {} as PickedLines) {
      const { reader, source } = await opened();
      try {
        const bytes = abridged ? memorySource(source.name, abridged) : source;
        yield* reader.batches?.(bytes, schema, { ...options, columns, parts, lines }, provenance) ?? [];
      } finally {
        source.close();
      }
    },
    withParts: schema.format === "parquet" ? withParts : undefined,
  };
}

/** The rows of a Delta or Iceberg table. */
export function folderRows(liveFiles: () => Promise<LiveFiles>, schema: Schema): TableRows {
  let live: Promise<LiveFiles> | undefined;
  return {
    columns: comparedColumns(schema),
    async *batches(columns) {
      live ??= liveFiles();
      yield* (await import("../lake/table-batches.js")).tableBatches(await live, columns);
    },
  };
}
