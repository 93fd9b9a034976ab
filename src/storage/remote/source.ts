import type { ByteSource } from "../../support/bytes.js";
import type { Environment } from "../../support/context.js";
import { codeOf, StorageError } from "../../support/errors.js";
import { chunksOf, type Seekable, seekableFile, temporaryCopy } from "../seekable.js";
import { inBlocks } from "./blocks.js";
import { Download, type RemoteFile, type Span } from "./download.js";

const READ_AHEAD = 64 * 1024;
const BLOCK = 256 * 1024;
const SPANS_KEPT = 4;
const LARGEST_COPY_GIB = 4;
const TOO_LARGE = `Its server ignores ranges, and it passes the limit of ${LARGEST_COPY_GIB} GiB for a copy. Download it and check that.`;

/** A footer is seldom over an eighth of its file, but may be most of a tiny one. */
function readAheadFor(size = Infinity): number {
  return size <= READ_AHEAD ? READ_AHEAD : Math.min(READ_AHEAD, Math.max(READ_AHEAD / 4, Math.ceil(size / 8)));
}

const endOf = (span: Span): number => span.start + span.bytes.length;

/** A file behind HTTP. It keeps its latest reads, so that sniffing a file and then parsing it costs one request. */
export class RemoteSource implements ByteSource {
  readonly name: string;
  readonly readAhead: number;
  private readonly download: Download;
  private spans: Span[] = [];
  private spool: Seekable | undefined;
  private received = 0;

  constructor(file: RemoteFile, env: Environment) {
    this.name = file.name;
    this.readAhead = readAheadFor(file.size);
    this.download = new Download(file, env);
  }

  get bytesFetched(): number {
    return this.received + this.download.skipped;
  }

  async size(): Promise<number> {
    if (this.download.size === undefined && !this.download.ignoresRanges) await this.read(0, READ_AHEAD);
    return this.download.size ?? (await this.spooled()).size;
  }

  async read(offset: number, length: number): Promise<Uint8Array> {
    const end = Math.min(offset + length, this.download.size ?? Infinity);
    const held = this.spans.find((span) => span.start <= offset && end <= endOf(span));
    if (!held && (this.spool || (this.download.ignoresRanges && offset > 0))) {
      return (await this.spooled()).read(offset, length);
    }
    const span = held ?? (await this.fetch(offset, offset + Math.max(length, this.readAhead)));
    return span.bytes.subarray(offset - span.start, offset - span.start + length);
  }

  async tail(length: number): Promise<Uint8Array> {
    const ahead = Math.max(length, this.readAhead);
    if (this.download.size === undefined && !this.download.ignoresRanges) {
      const span = await this.download.suffix(ahead);
      this.received += span?.bytes.length ?? 0;
      if (span) this.keep(span);
    }
    const size = await this.size();
    const bytes = await this.read(Math.max(0, size - ahead), ahead);
    // The first answer can correct the listed size.
    return this.download.size === size ? bytes.subarray(Math.max(0, bytes.length - length)) : this.tail(length);
  }

  /** Blocks have fixed sizes, so the count of bytes is the same on every run, wherever the reader stops. */
  async *chunks(): AsyncGenerator<Uint8Array> {
    if (this.spool) return yield* chunksOf(this.spool);
    const head = this.spans.find((span) => span.start === 0)?.bytes;
    if (head?.length) yield head;
    let isKept = head !== undefined;
    for await (const block of inBlocks(this.download.bytes(head?.length ?? 0), READ_AHEAD, BLOCK)) {
      this.received += block.length;
      if (!isKept) this.keep({ start: 0, bytes: block });
      isKept = true;
      yield block;
    }
  }

  close(): void {
    this.spool?.release();
    this.spool = undefined;
    this.spans = [];
  }

  /** Asks only for what the spans at either end do not already hold. */
  private async fetch(offset: number, end: number): Promise<Span> {
    const size = this.download.size ?? Infinity;
    const start = size <= READ_AHEAD ? 0 : offset;
    const before = this.spans.find((span) => span.start <= start && start < endOf(span));
    const from = before ? endOf(before) : start;
    const after = this.spans.find(
      (span) => from <= span.start && span.start < end && Math.min(end, size) <= endOf(span),
    );

    const parts = before ? [before.bytes.subarray(start - before.start)] : [];
    let fetched = 0;
    for await (const part of this.download.bytes(from, after?.start ?? end)) {
      parts.push(part);
      fetched += part.length;
    }
    this.received += fetched;
    if (after) parts.push(after.bytes);
    return this.keep({ start, bytes: parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts) });
  }

  private keep(span: Span): Span {
    this.spans = [span, ...this.spans.slice(0, SPANS_KEPT - 1)];
    return span;
  }

  /** A temporary copy of a file whose server ignores ranges, so that it is not downloaded again for each read. */
  private async spooled(): Promise<Seekable> {
    if (this.spool) return this.spool;
    const copy = await temporaryCopy(async (take) => {
      let size = 0;
      for await (const chunk of this.download.bytes(0)) {
        size += chunk.length;
        if (size > LARGEST_COPY_GIB * 2 ** 30) throw new StorageError(TOO_LARGE);
        take(chunk);
      }
    }).catch((error: unknown) => {
      if (error instanceof StorageError) throw error;
      throw new StorageError(`A temporary copy of it could not be written (${codeOf(error)}). Make room in TMPDIR.`);
    });
    this.spool = seekableFile(copy);
    this.received += this.spool.size;
    return this.spool;
  }
}
