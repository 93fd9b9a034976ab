// Typed arrays for a moment's work. Left to the garbage collector, those of a large table cost a quarter of the time.

interface ArrayType<T> {
  BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, offset: number, length: number): T;
}

export interface Memory {
  /** What it holds is not known. */
  array<T>(type: ArrayType<T>, length: number): T;
}

/** For arrays that are kept. */
export const LASTING: Memory = {
  array: (type, length) => new type(new ArrayBuffer(length * type.BYTES_PER_ELEMENT), 0, length),
};

export function copyInto(memory: Memory, bytes: Uint8Array): Buffer {
  const copy = memory.array(Uint8Array, bytes.length);
  copy.set(bytes);
  return Buffer.from(copy.buffer, 0, copy.length);
}

/** Sizes are powers of two, so that a buffer fits many uses. */
const POWERS = { least: 8, most: 22 };
const MOST_SPARE_BYTES = 32 * 1024 * 1024;

/** By the power of two of their size. */
const spare = Array.from({ length: POWERS.most + 1 }, (): ArrayBuffer[] => []);
let spareBytes = 0;

/** Its arrays last until `free`. */
export class Scratch implements Memory {
  private readonly taken: ArrayBuffer[] = [];

  array<T>(type: ArrayType<T>, length: number): T {
    const bytes = length * type.BYTES_PER_ELEMENT;
    if (bytes > 2 ** POWERS.most) return LASTING.array(type, length);
    const power = Math.max(POWERS.least, 32 - Math.clz32(bytes && bytes - 1));
    const used = spare[power]?.pop();
    spareBytes -= used?.byteLength ?? 0;
    const buffer = used ?? new ArrayBuffer(2 ** power);
    this.taken.push(buffer);
    return new type(buffer, 0, length);
  }

  free(): void {
    for (let buffer = this.taken.pop(); buffer; buffer = this.taken.pop()) {
      if (spareBytes >= MOST_SPARE_BYTES) continue;
      spare[31 - Math.clz32(buffer.byteLength)]?.push(buffer);
      spareBytes += buffer.byteLength;
    }
  }
}
