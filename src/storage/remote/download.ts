import type { Environment } from "../../support/context.js";
import { StorageError } from "../../support/errors.js";
import { type Consumer, collect } from "../net/http.js";
import type { HttpResponse, HttpStream } from "../net/request.js";
import { NetworkError, Retries } from "../net/retry.js";
import { isRefusal } from "./refusal.js";

/** Up to this size, taking a whole file that came unasked beats asking again. */
const SMALL_FILE = 128 * 1024;
/** After this much progress a download has all its tries again. */
const GOOD_PROGRESS = 4 * 1024 * 1024;

export interface RemoteFile {
  name: string;
  size?: number;
  version?: string;
  /** A GET with these headers. Anything but a success is thrown as a `Refusal`. */
  get<T>(headers: Record<string, string>, consume: Consumer<T>): Promise<T>;
}

/** Bytes, and where in the file they belong. */
export interface Span {
  start: number;
  bytes: Buffer;
}

/** An ETag without the quotes and the weak mark, which listings and headers spell differently. */
export function versionOf(etag: string | undefined): string | undefined {
  return etag?.replace(/^W\//, "").replaceAll('"', "") || undefined;
}

export function sizeOf(text: string | undefined): number | undefined {
  return text !== undefined && /^\d+$/.test(text) ? Number(text) : undefined;
}

function changed(): StorageError {
  return new StorageError("It changed while it was being read. Run again once it has been written.");
}

/** The requests for one file. All its answers must come from one version, whatever the server makes of `Range`. */
export class Download {
  size: number | undefined;
  ignoresRanges = false;
  /** Bytes received only to be passed over. Those that a retry repeats are left out. */
  skipped = 0;
  private version: string | undefined;
  private isFirstAnswer = true;

  constructor(
    private readonly file: RemoteFile,
    private readonly env: Environment,
  ) {
    this.size = file.size;
    this.version = file.version;
  }

  /** The bytes from `start` up to `end`, picking up where it was if a connection breaks. */
  async *bytes(start: number, end = Infinity): AsyncGenerator<Buffer> {
    let retries = new Retries(this.env);
    for (let at = start, isFirst = true; at < Math.min(end, this.size ?? Infinity); isFirst = false) {
      const answer = await this.request(at, end);
      if (answer === undefined) return;
      if (isFirst) this.skipped += Math.min(start, this.size ?? start) - answer.start;
      const resumedAt = at;
      let position = answer.start;
      try {
        for await (const chunk of answer.stream.body) {
          const part = chunk.subarray(Math.max(0, at - position), Math.max(0, end - position));
          position += chunk.length;
          at += part.length;
          if (part.length > 0) yield part;
          if (position > end) return;
        }
        if (answer.stream.status === 200) this.learnSize(position);
        else if (at === resumedAt) throw this.badRange(answer.stream);
      } catch (error) {
        if (at - resumedAt >= GOOD_PROGRESS) retries = new Retries(this.env);
        await retries.after(error);
      }
    }
  }

  /** Tries to get the end of a file of unknown size, and its size, in one request. */
  async suffix(length: number): Promise<Span | undefined> {
    let stream: HttpStream;
    try {
      stream = await this.file.get({ range: `bytes=-${length}` }, async (answer) => answer);
    } catch (error) {
      // Azurite answers such a range with a length of NaN, which is not HTTP.
      const isGarbled = error instanceof NetworkError && error.code.startsWith("HPE_");
      if (isGarbled || isRefusal(error, 400, 416, 501)) return undefined;
      throw error;
    }
    const start = this.accept(stream, Infinity);
    // Azure sends the whole blob for such a range, though it honours others.
    if (stream.status === 200 && (this.size ?? Infinity) > SMALL_FILE) return void stream.cancel();
    try {
      return { start, bytes: await collect(stream) };
    } catch (error) {
      if (error instanceof NetworkError) return undefined;
      throw error;
    }
  }

  /** Nothing if the file ends before `start`. */
  private async request(start: number, end: number): Promise<{ stream: HttpStream; start: number } | undefined> {
    const stop = Math.min(end, this.size ?? Infinity);
    const isAll = start === 0 && stop === (this.size ?? Infinity);
    const range = `bytes=${start}-${stop === Infinity ? "" : stop - 1}`;
    try {
      const stream = await this.file.get(isAll ? {} : { range }, async (answer) => answer);
      if (!isAll && stream.status === 200) this.ignoresRanges = true;
      return { stream, start: this.accept(stream, start) };
    } catch (error) {
      if (!isRefusal(error, 416)) throw error;
      if (this.size !== undefined) throw changed();
      this.size = start === 0 ? 0 : sizeOf(error.response.headers["content-range"]?.split("/")[1]);
      return undefined;
    }
  }

  /** Checks an answer against what is known of the file, and returns the offset of its first byte. */
  private accept(stream: HttpStream, wanted: number): number {
    try {
      this.learnVersion(stream.headers);
      if (stream.status === 200) {
        this.learnSize(sizeOf(stream.headers["content-length"]));
        return 0;
      }
      const [, start, size] = /^bytes (\d+)-\d+\/(\d+|\*)$/.exec(stream.headers["content-range"] ?? "") ?? [];
      if (stream.status !== 206 || start === undefined || Number(start) > wanted) throw this.badRange(stream);
      this.learnSize(sizeOf(size));
      return Number(start);
    } catch (error) {
      stream.cancel();
      throw error;
    }
  }

  private learnVersion(headers: HttpResponse["headers"]): void {
    // Google lists a gzip-encoded object with its stored size, but serves it unpacked.
    const isUnpacked = headers["x-goog-stored-content-encoding"] === "gzip" && headers["content-encoding"] !== "gzip";
    if (isUnpacked && this.isFirstAnswer) this.size = undefined;
    this.isFirstAnswer = false;
    const version = versionOf(headers.etag) ?? (this.file.version ? undefined : headers["last-modified"]);
    this.version ??= version;
    if (version !== undefined && version !== this.version) throw changed();
  }

  private learnSize(size: number | undefined): void {
    this.size ??= size;
    if (size !== undefined && size !== this.size) throw changed();
  }

  private badRange({ url, status }: HttpStream): StorageError {
    return new StorageError(
      `${url.host} answered ${status} without the bytes asked for. Download the file and check that.`,
    );
  }
}
