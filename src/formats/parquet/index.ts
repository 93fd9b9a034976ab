import type { Batch, TablePart } from "../../schema/batch.js";
import type { Scan } from "../../schema/scan.js";
import type { Schema } from "../../schema/types.js";
import type { ByteSource } from "../../support/bytes.js";
import { asDamage } from "../declared/columns.js";
import type { BatchRequest, ReadOptions } from "../reader.js";
import { Footer } from "./footer.js";
import { geometriesIn } from "./geo.js";
import { inquiryFor } from "./statistics.js";

export async function read(source: ByteSource, options: ReadOptions): Promise<Scan[]> {
  try {
    const footer = new Footer(source, await source.tail(source.readAhead));
    if (options.statistics && !footer.isWhole) await footer.fetch();
    let schema = footer.schema();
    while (!schema) {
      await footer.fetchMore();
      schema = footer.schema();
    }
    const inquiry = inquiryFor(schema, options);
    const mayBeGeo = schema.mayBeGeometry.length > 0;
    if (!inquiry && !mayBeGeo) return schema.result;
    if (!footer.isWhole) await footer.fetch();
    const withGeometries = mayBeGeo && geometriesIn(schema, footer);
    let scans = schema.result;
    if (inquiry) {
      const rowGroups = footer.rowGroups(schema);
      scans = inquiry.answer(rowGroups);
      if (options.statistics) footer.requireSoundEnd(rowGroups);
    }
    return withGeometries ? scans.map(withGeometries) : scans;
  } catch (error) {
    throw asDamage("Parquet", error);
  }
}

export async function* batches(source: ByteSource, _: Schema, { columns, parts }: BatchRequest): AsyncGenerator<Batch> {
  const [{ openParquet }, { readBatches }] = [await import("./open.js"), await import("./batches.js")];
  try {
    yield* readBatches(await openParquet(source), columns, parts);
  } catch (error) {
    throw asDamage("Parquet", error);
  }
}

export async function parts(source: ByteSource): Promise<TablePart[]> {
  const [{ openParquet }, { partsOf }] = [await import("./open.js"), await import("./batches.js")];
  try {
    return partsOf(await openParquet(source));
  } catch (error) {
    throw asDamage("Parquet", error);
  }
}
