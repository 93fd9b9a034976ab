import { asBuffer, type ByteSource } from "../../support/bytes.js";

/** Random access to a file that reads only when the last read does not hold what is asked for. */
export class Window {
  private constructor(
    private readonly source: ByteSource,
    readonly size: number,
    private held: Buffer,
    private start: number,
  ) {}

  static async atHead(source: ByteSource): Promise<Window> {
    const head = asBuffer(await source.read(0, source.readAhead));
    return new Window(source, await source.size(), head, 0);
  }

  static async atTail(source: ByteSource): Promise<Window> {
    const tail = asBuffer(await source.tail(source.readAhead));
    const size = await source.size();
    return new Window(source, size, tail, size - tail.length);
  }

  /** Valid until the next call, and short only where the file ends. A new read takes `ahead` bytes or more. */
  async bytes(offset: number, length: number, ahead = 0): Promise<Buffer> {
    const end = Math.min(offset + length, this.size);
    if (offset < 0 || end <= offset) return Buffer.alloc(0);
    if (offset < this.start || end > this.start + this.held.length) {
      this.held = asBuffer(await this.source.read(offset, Math.min(Math.max(length, ahead), this.size - offset)));
      this.start = offset;
    }
    return this.held.subarray(offset - this.start, end - this.start);
  }

  last(length: number): Promise<Buffer> {
    return this.bytes(Math.max(0, this.size - length), length);
  }
}
