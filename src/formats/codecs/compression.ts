import { type ByteSource, memorySource, readAll, wrapSource } from "../../support/bytes.js";
import { BadFileError, MaybeDataError, NotDataError, UnsupportedError } from "../../support/errors.js";
import { LIMITS, pastLimit } from "../limits.js";
import { formatByName, isNeverData } from "../names.js";

const CODECS = {
  gzip: async () => (await import("./zlib.js")).gunzip,
  zstd: async () => (await import("./zstd.js")).unzstd,
};

/** A read-me and a licence may lie beside the data in a zip. With more, it is an archive of something else. */
const MOST_ZIPPED_FILES = 3;

export function decompressed(source: ByteSource, codec: keyof typeof CODECS): ByteSource {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield* (await CODECS[codec]())(source.chunks());
  }
  return fileInside(source, source.name.replace(/\.(gz|gzip|zst|zstd)$/i, ""), chunks);
}

/** The one data file in a zip archive. `isData` says that the archive must hold one. */
export async function unzipped(source: ByteSource, isData: boolean): Promise<ByteSource> {
  const archive = await (await import("./zip.js")).openArchive(source).catch((error: unknown) => {
    throw error instanceof BadFileError && !isData ? new MaybeDataError(error.message) : error;
  });
  const files = [...archive].filter(([path]) => !path.endsWith("/") && !/(^|\/)(\.|__macosx\/)/.test(path));
  const data = files.filter(([path]) => formatByName(path) && !path.split("/").some(isNeverData));
  const [only, another] = isData && data.length === 0 ? files : data;
  if (only && !another && (isData || files.length <= MOST_ZIPPED_FILES)) {
    const [path, { chunks }] = only;
    return fileInside(source, formatByName(path) ? path : source.name.replace(/\.zip$/i, ""), chunks);
  }
  const Refusal = isData ? UnsupportedError : only ? MaybeDataError : NotDataError;
  throw new Refusal("A zip archive is read only if it holds one data file. Unpack it, or exclude it.");
}

/** For a binary format, whose reader jumps about. */
export async function inMemory(source: ByteSource): Promise<ByteSource> {
  const bytes = await readAll(source, {
    ...LIMITS.unpackedBytes,
    error: () => pastLimit("unpackedBytes", "Unpack it."),
  });
  return { ...memorySource(source.name, bytes), close: () => source.close() };
}

/** Only `chunks()` is cheap: every other call decompresses from the start. */
function fileInside(source: ByteSource, name: string, chunks: ByteSource["chunks"]): ByteSource {
  async function size(): Promise<number> {
    let total = 0;
    for await (const chunk of chunks()) total += chunk.length;
    return total;
  }

  async function read(offset: number, length: number): Promise<Uint8Array> {
    const parts: Buffer[] = [];
    let at = 0;
    for await (const chunk of chunks()) {
      parts.push(Buffer.from(chunk.subarray(Math.max(0, offset - at), offset + length - at)));
      at += chunk.length;
      if (at >= offset + length) break;
    }
    return Buffer.concat(parts);
  }

  const tail = async (length: number) => read(Math.max(0, (await size()) - length), length);
  return wrapSource(source, { name, size, read, tail, chunks });
}
