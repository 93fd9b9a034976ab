import { isUtf8 } from "node:buffer";
import { asBuffer, type ByteSource } from "../../../support/bytes.js";
import { BadFileError } from "../../../support/errors.js";
import { INVALID_UTF8, SET_ENCODING, Utf8Decoder, utf8Chunks } from "../decode.js";
import type { Text } from "./scanner.js";

/** A document is passed over several times, so one of up to this size is fetched and decoded only once. */
const KEPT_BYTES = 16 * 1024 * 1024;

export const textOf = (...chunks: Buffer[]): Text =>
  async function* () {
    yield* chunks;
  };

/** A file as UTF-8, as often as it is asked for. */
export class FileText {
  /** As a `Layout` names it. Known once the whole file has passed. */
  encoding?: string;
  /** All of it, once it has passed, if it was to be kept and is small enough. */
  kept?: Buffer[];

  constructor(
    private readonly source: ByteSource,
    private readonly pinned: string | undefined,
    private readonly keeps: boolean,
  ) {}

  readonly chunks: Text = () => this.pass();

  /** JSON and YAML are Unicode, and their readers refuse anything else. Call it once the file has proved to be data. */
  async requireUnicode(): Promise<void> {
    if (this.pinned || (this.encoding !== INVALID_UTF8 && /^(ascii|utf)/.test(this.encoding ?? "ascii"))) return;
    let [line, rest] = [1, ""];
    for await (const chunk of this.source.chunks()) {
      const lines = (rest + asBuffer(chunk).toString("latin1")).split("\n");
      rest = lines.pop() ?? "";
      const at = lines.findIndex((text) => !isUtf8(Buffer.from(text, "latin1")));
      line += at < 0 ? lines.length : at;
      if (at >= 0) break;
      // Only a line's number is wanted, so a long line need not be kept whole.
      if (rest.length > chunk.length && isUtf8(Buffer.from(rest, "latin1"))) rest = "";
    }
    throw new BadFileError(`It is not valid UTF-8. ${SET_ENCODING}`, line);
  }

  private async *pass(): AsyncGenerator<Buffer> {
    if (this.kept) return yield* this.kept;
    const decoder = new Utf8Decoder({ encoding: this.pinned });
    const kept: Buffer[] = [];
    let bytesLeft = this.keeps ? KEPT_BYTES : -1;
    for await (const chunk of utf8Chunks(this.source.chunks(), decoder)) {
      bytesLeft -= chunk.length;
      if (bytesLeft >= 0) kept.push(Buffer.from(chunk));
      else kept.length = 0;
      yield chunk;
    }
    if (bytesLeft >= 0) this.kept = kept;
    this.encoding = decoder.encoding;
  }
}
