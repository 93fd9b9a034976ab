import type { Batch, TablePart } from "../../../model/batch.js";
import type { Profile } from "../../../model/profile.js";
import type { Scan } from "../../../model/scan.js";
import type { Schema } from "../../../model/types.js";
import type { ByteSource } from "../../../support/bytes.js";
import type { BatchRequest, ReadOptions } from "../../reader.js";
import { asDamage, withDamage } from "../columns.js";
import { Footer } from "./footer.js";
import { geometriesIn } from "./geo.js";
import type { ParquetFile } from "./open.js";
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
      scans = inquiry.answer(rowGroups, options.statistics ? await footer.offset() : undefined);
      if (options.statistics) footer.requireSoundEnd(rowGroups);
    }
    return withGeometries ? scans.map(withGeometries) : scans;
  } catch (error) {
    throw asDamage("Parquet", error);
  }
}

export const batches = (source: ByteSource, _: Schema, { columns, parts }: BatchRequest): AsyncIterable<Batch> =>
  withDamage("Parquet", async () =>
    withFile(source, async (file) => (await import("./batches.js")).readBatches(file, columns, parts)),
  );

export const parts = (source: ByteSource): Promise<TablePart[]> =>
  withFile(source, async (file) => (await import("./batches.js")).partsOf(file));

export const profile = (source: ByteSource): Promise<Profile> =>
  withFile(source, async (file) => (await import("./profile.js")).footerProfile(file));

async function withFile<T>(source: ByteSource, use: (file: ParquetFile) => Promise<T>): Promise<T> {
  try {
    return await use(await (await import("./open.js")).openParquet(source));
  } catch (error) {
    throw asDamage("Parquet", error);
  }
}
