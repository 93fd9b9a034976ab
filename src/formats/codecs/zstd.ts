// Node 20 has no zstd, and fzstd neither checks checksums nor bounds its window, so this drives the reference decoder
// that zstddec compiles to WebAssembly. zstddec's own streaming call cannot wait for input and never sees an error.
import { ZSTDDecoder } from "zstddec/stream";
import { BadFileError } from "../../support/errors.js";
import { copyInto, LASTING, type Memory } from "../../support/scratch.js";
import { pastLimit } from "../limits.js";
import { checkExpansion, corrupt, cutShort, overfull } from "./faults.js";

interface Libzstd {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  free(address: number): void;
  ZSTD_createDCtx(): number;
  ZSTD_freeDCtx(context: number): void;
  /** Below zero where a frame does not say. */
  ZSTD_findDecompressedSize(input: number, length: number): bigint;
  /** The plain length, or below zero for an error. */
  ZSTD_decompress(output: number, capacity: number, input: number, length: number): number;
  /** Below zero for an error, zero at the end of a frame. */
  ZSTD_decompressStream(context: number, output: number, input: number): number;
}

const BLOCK = 128 * 1024;
/** A ZSTD_inBuffer or ZSTD_outBuffer: address, size and position. */
const CURSOR = 12;

const REFUSALS = new Map([
  [-16, () => pastLimit("zstdWindow", "Compress it again with --long=27 or less.")],
  [-32, () => new BadFileError("It was compressed with a zstd dictionary. Compress it again without one.")],
]);

let loading: Promise<Libzstd> | undefined;

function load(): Promise<Libzstd> {
  loading ??= new Promise((resolve, reject) => {
    const decoder = new ZSTDDecoder();
    const adopt = decoder._init;
    decoder._init = (result) => {
      adopt(result);
      resolve(result.instance.exports as unknown as Libzstd);
    };
    decoder.init().catch(reject);
  });
  return loading;
}

export async function* unzstd(input: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const decoder = new Decoder(await load());
  try {
    for await (const chunk of input) {
      for (let at = 0; at < chunk.length; at += BLOCK) yield* decoder.push(chunk.subarray(at, at + BLOCK));
    }
    if (!decoder.isBetweenFrames) throw cutShort("zstd");
  } finally {
    decoder.free();
  }
}

export async function blockDecoder(): Promise<(block: Buffer, most: number, memory?: Memory) => Buffer> {
  const zstd = await load();
  return (block, most, memory = LASTING) => {
    const input = zstd.malloc(block.length);
    let output = 0;
    try {
      new Uint8Array(zstd.memory.buffer).set(block, input);
      const stated = Number(zstd.ZSTD_findDecompressedSize(input, block.length));
      if (stated > most) throw overfull();
      const capacity = stated < 0 ? most : stated;
      output = zstd.malloc(capacity);
      const length = output ? zstd.ZSTD_decompress(output, capacity, input, block.length) : -1;
      if (length < 0) throw corrupt("zstd");
      return copyInto(memory, new Uint8Array(zstd.memory.buffer, output, length));
    } finally {
      zstd.free(output);
      zstd.free(input);
    }
  };
}

class Decoder {
  isBetweenFrames = false;
  private compressedBytes = 0;
  private plainBytes = 0;
  private readonly context: number;
  /** Two cursors, the input block and the output block. */
  private readonly space: number;
  /** Output is copied out, since another file's decoder may grow the shared memory while it is in use. */
  private readonly plain = Buffer.allocUnsafe(BLOCK);

  constructor(private readonly zstd: Libzstd) {
    this.context = zstd.ZSTD_createDCtx();
    this.space = zstd.malloc(2 * CURSOR + 2 * BLOCK);
  }

  *push(block: Uint8Array): Generator<Uint8Array> {
    const { zstd, space } = this;
    const [input, output] = [space + 2 * CURSOR, space + 2 * CURSOR + BLOCK];
    const cursors = () => new Uint32Array(zstd.memory.buffer, space, 6);
    new Uint8Array(zstd.memory.buffer).set(block, input);
    for (let used = 0, made = 0; used < block.length || (made === BLOCK && !this.isBetweenFrames); ) {
      cursors().set([input, block.length, used, output, BLOCK, 0]);
      const status = zstd.ZSTD_decompressStream(this.context, space + CURSOR, space);
      const refusal = REFUSALS.get(status);
      if (status < 0) throw refusal?.() ?? corrupt("zstd");
      [, , used = 0, , , made = 0] = cursors();
      this.isBetweenFrames = status === 0;
      this.plainBytes += made;
      checkExpansion(this.compressedBytes + used, this.plainBytes);
      this.plain.set(new Uint8Array(zstd.memory.buffer, output, made));
      if (made > 0) yield this.plain.subarray(0, made);
    }
    this.compressedBytes += block.length;
  }

  free(): void {
    this.zstd.ZSTD_freeDCtx(this.context);
    this.zstd.free(this.space);
  }
}
