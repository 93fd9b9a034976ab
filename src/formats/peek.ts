import { type ByteSource, wrapSource } from "../support/bytes.js";

/** Enough for any magic, and for all of a Git LFS pointer. */
const LEAST_HEAD = 1024;

/** Shows how a stream starts without a second request: the next `chunks()` carries on with the same one. */
export async function peek(file: ByteSource): Promise<{ head: Uint8Array; source: ByteSource }> {
  let started: AsyncIterator<Uint8Array> | undefined = file.chunks()[Symbol.asyncIterator]();
  let head: Uint8Array = new Uint8Array(0);
  while (head.length < LEAST_HEAD) {
    const next = await started.next();
    if (next.done) break;
    const isEnough = head.length === 0 && next.value.length >= LEAST_HEAD;
    head = isEnough ? next.value : Buffer.concat([head, next.value]);
  }

  async function* resume(rest: AsyncIterator<Uint8Array>): AsyncGenerator<Uint8Array> {
    try {
      if (head.length > 0) yield head;
      for (let next = await rest.next(); !next.done; next = await rest.next()) yield next.value;
    } finally {
      await rest.return?.();
    }
  }

  /** Any other call reuses the buffer behind `head`, so the stream cannot go on after it. */
  const rewound = async (): Promise<ByteSource> => {
    const rest = started;
    started = undefined;
    await rest?.return?.();
    return file;
  };

  const source = wrapSource(file, {
    read: async (offset, length) => (await rewound()).read(offset, length),
    tail: async (length) => (await rewound()).tail(length),
    descriptor: file.descriptor?.bind(file),
    chunks(from) {
      const rest = started;
      started = undefined;
      return rest ? resume(rest) : file.chunks(from);
    },
    close() {
      if (started) rewound().catch(() => {});
      file.close();
    },
  });
  return { head, source };
}
