import type { FileHandle } from "node:fs/promises";
import { CompressionType, compressionRegistry, type RecordBatch, RecordBatchReader } from "apache-arrow";
import { decompress as decompressZstd } from "fzstd";
import type { Column } from "../../schema/types.js";
import { asBuffer, type ByteSource } from "../../support/bytes.js";
import { lz4Frame } from "../codecs/lz.js";
import type { DataRecord } from "../reader.js";
import { cellsOf } from "./cells.js";

const ROWS_IN_BATCH = 4096;
const MOST_BUFFER_BYTES = 2 ** 31;
/** zstd's best case: a block of 128 KiB from four bytes. */
const MOST_EXPANSION = 32_768;

/** A buffer's plain length stands just before its compressed bytes. Without it, fzstd fills all that a frame claims. */
function plainLength({ buffer, byteOffset, length: stored }: Uint8Array): number {
  const length = Number(new DataView(buffer).getBigUint64(byteOffset - 8, true));
  if (length > Math.min(MOST_BUFFER_BYTES, MOST_EXPANSION * stored))
    throw new Error("its compressed data holds more than it may");
  return length;
}

export async function* readBatches(source: ByteSource): AsyncIterable<RecordBatch> {
  compressionRegistry.set(CompressionType.LZ4_FRAME, {
    // Typed arrays need aligned memory, which a copy has.
    decode: (bytes) => new Uint8Array(lz4Frame(asBuffer(bytes), plainLength(bytes))),
  });
  compressionRegistry.set(CompressionType.ZSTD, {
    decode: (bytes) => decompressZstd(bytes, new Uint8Array(plainLength(bytes))),
  });
  for await (const batch of await RecordBatchReader.from(asFileHandle(source))) {
    if (batch.numCols === 0) return;
    yield batch;
  }
}

export async function* readRows(source: ByteSource, columns: Column[]): AsyncIterable<DataRecord[]> {
  for await (const batch of readBatches(source)) {
    const cells = batch.data.children.map((data, i) => cellsOf(data, columns[i]).text);
    for (let start = 0; start < batch.numRows; start += ROWS_IN_BATCH) {
      yield Array.from({ length: Math.min(ROWS_IN_BATCH, batch.numRows - start) }, (_, i) => {
        const values = cells.map((text) => text(start + i));
        return { raw: values, canonical: values };
      });
    }
  }
}

/** apache-arrow reads a file a batch at a time only from a file handle, of which it uses this much. */
function asFileHandle(source: ByteSource): FileHandle {
  const handle = {
    fd: 0,
    stat: async () => ({ size: await source.size() }),
    close: async () => {},
    async read(buffer: Uint8Array, offset: number, length: number, position: number) {
      const bytes = await source.read(position, length);
      if (bytes.length < length) throw new Error("it ends inside a batch");
      buffer.set(bytes, offset);
      return { buffer, bytesRead: length };
    },
  };
  return handle as unknown as FileHandle;
}
