import type { Detected } from "../../formats/detect.js";
import { memorySource } from "../../support/bytes.js";

export const MOST_KEPT_BYTES = 32 * 1024 * 1024;

/** The row diff may read a table several times. One that is small enough is fetched only once for all of them. */
export function keepingDownload(open: () => Promise<Detected>): () => Promise<Detected> {
  async function download(): Promise<(() => Detected) | undefined> {
    const { format, source } = await open();
    const parts: Buffer[] = [];
    let bytes = 0;
    try {
      for await (const chunk of source.chunks()) {
        bytes += chunk.length;
        if (bytes > MOST_KEPT_BYTES) return undefined;
        parts.push(Buffer.from(chunk));
      }
    } finally {
      source.close();
    }
    const whole = Buffer.concat(parts.splice(0));
    return () => ({ format, source: memorySource(source.name, whole) });
  }
  let kept: ReturnType<typeof download> | undefined;
  return async () => {
    kept ??= download();
    return (await kept)?.() ?? open();
  };
}
