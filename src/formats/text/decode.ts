import { isAscii, isUtf8 } from "node:buffer";
import { asBuffer } from "../../support/bytes.js";
import { BadFileError, UsageError } from "../../support/errors.js";

export const NOTHING = Buffer.alloc(0);
export const SET_ENCODING = 'Set "encoding" (--encoding) to the one it was saved in, or save it as UTF-8.';
/** What a layout calls UTF-8 that has invalid bytes in it. */
export const INVALID_UTF8 = "utf-8-invalid";
/** How much is looked at, from the first byte beyond ASCII, to tell the encoding. */
const SAMPLE_BYTES = 32 * 1024;
/** By the first four bytes. chardet knows UTF-16 only by its mark, but each ASCII character of it has a zero byte. */
const OPENINGS: [RegExp, encoding: string][] = [
  [/^\xef\xbb\xbf/, "utf-8-bom"],
  [/^\xff\xfe\0\0/, "utf-32le"],
  [/^\0\0\xfe\xff/, "utf-32be"],
  [/^(\xff\xfe|.\0.\0)/s, "utf-16le"],
  [/^(\xfe\xff|\0.\0.)/s, "utf-16be"],
];

export interface DecodeOptions {
  /** A pin: bytes that contradict it are an error. */
  encoding?: string | undefined;
  /** What an older version of the file had. */
  expected?: string | undefined;
}

/** Turns a data file's chunks into UTF-8 without a byte-order mark. What it returns may share memory with the chunk. */
export class Utf8Decoder {
  /** As a `Layout` names it. It is final only once the whole file has passed. */
  encoding = "ascii";
  private readonly pinned?: string;
  private hasStarted = false;
  private held: Buffer = NOTHING;
  private decode?: (bytes: Buffer, isLast: boolean) => string;

  constructor(private readonly options: DecodeOptions = {}) {
    this.pinned = options.encoding ? encodingNamed(options.encoding) : undefined;
  }

  async push(chunk: Uint8Array, isLast = false): Promise<Buffer> {
    let bytes = this.held.length > 0 ? Buffer.concat([this.held, chunk]) : asBuffer(chunk);
    this.held = NOTHING;
    if (!this.hasStarted) {
      if (!isLast && bytes.length < 4) return this.holdFrom(bytes, 0);
      bytes = this.start(bytes);
    }
    if (this.encoding === "ascii") {
      if (isAscii(bytes)) return bytes;
      const at = bytes.findIndex((byte) => byte > 127);
      if (!isLast && bytes.length - at < SAMPLE_BYTES) return this.holdFrom(bytes, at);
      // Whole lines, so that no character is cut in two.
      const lineEnd = bytes.length - at < SAMPLE_BYTES ? -1 : bytes.lastIndexOf("\n", at + SAMPLE_BYTES - 1);
      this.encoding = this.pinned ?? (await this.guess(bytes.subarray(at, lineEnd > at ? lineEnd : at + SAMPLE_BYTES)));
    }
    if (!this.encoding.startsWith("utf-8")) {
      this.decode ??= await this.decoder();
      return Buffer.from(this.decode(bytes, isLast));
    }
    const whole = isLast ? bytes : this.holdFrom(bytes, lastCharacterAt(bytes));
    if (isUtf8(whole)) return whole;
    if (this.pinned) throw new BadFileError(`It is not valid utf-8. ${SET_ENCODING}`);
    this.encoding = INVALID_UTF8;
    return whole;
  }

  /** Whether valid UTF-8 would now come out as it goes in, and tell nothing new of the encoding. */
  passesThrough(isAscii: boolean): boolean {
    return this.held.length === 0 && (this.encoding.startsWith("utf-8") || (isAscii && this.encoding === "ascii"));
  }

  /** Keeps the bytes from `at` for the next call, and gives those before. */
  private holdFrom(bytes: Buffer, at: number): Buffer {
    this.held = Buffer.from(bytes.subarray(at));
    return bytes.subarray(0, at);
  }

  private start(bytes: Buffer): Buffer {
    this.hasStarted = true;
    const opening = bytes.toString("latin1", 0, 4);
    const marked = OPENINGS.find(([pattern]) => pattern.test(opening))?.[1];
    if (marked && !marked.startsWith(this.pinned ?? "")) {
      throw new BadFileError(
        `Its byte-order mark or first bytes say ${marked}, but the encoding is set to ${this.pinned}. ${SET_ENCODING}`,
      );
    }
    // These two spell other characters in ASCII's bytes.
    this.encoding = marked ?? (/^(utf-16|iso-2022)/.test(this.pinned ?? "") ? (this.pinned as string) : "ascii");
    return marked === "utf-8-bom" ? bytes.subarray(3) : bytes;
  }

  private async guess(sample: Buffer): Promise<string> {
    if (isUtf8(sample)) return "utf-8";
    // Stray bytes further down must not garble a UTF-8 header. Chinese can be UTF-8 by chance, but not for long.
    const text = sample.toString();
    const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
    if (text[0] !== "\ufffd" && 2 * count(/\ufffd(?=\P{ASCII})/gu) <= count(/[^\p{ASCII}\ufffd]/gu)) return "utf-8";
    return (await import("./legacy-encodings.js")).detectEncoding(sample, this.options.expected);
  }

  /** Only `TextDecoder` can refuse bytes, but some releases of Node.js take Windows-1252 for Latin-1. */
  private async decoder(): Promise<(bytes: Buffer, isLast: boolean) => string> {
    const { encoding, pinned } = this;
    const isStrict = pinned ? encoding !== "windows-1252" : encoding.startsWith("utf-16");
    if (!isStrict) return (await import("./legacy-encodings.js")).legacyDecoder(encoding);
    const decoder = new TextDecoder(encoding, { fatal: true });
    return (bytes, isLast) => {
      try {
        return decoder.decode(bytes, { stream: !isLast });
      } catch {
        throw new BadFileError(`It is not valid ${encoding}, or is cut short. ${SET_ENCODING}`);
      }
    };
  }
}

/** The chunks as UTF-8, none of them empty. Each is valid only until the next is asked for. */
export async function* utf8Chunks(chunks: AsyncIterable<Uint8Array>, decoder: Utf8Decoder): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    const bytes = await decoder.push(chunk);
    if (bytes.length > 0) yield bytes;
  }
  const rest = await decoder.push(NOTHING, true);
  if (rest.length > 0) yield rest;
}

function encodingNamed(label: string): string {
  const name = label.trim().toLowerCase();
  if (/^utf[-_]?8(-sig|-bom)?$/.test(name)) return "utf-8";
  if (/^utf[-_]?16$/.test(name)) return "utf-16";
  try {
    return new TextDecoder(name.replace(/^latin-/, "latin").replace(/^utf-?16-?/, "utf-16")).encoding;
  } catch {
    throw new UsageError(`"${label}" is not a known encoding. Use a name such as utf-8, utf-16le or windows-1252.`);
  }
}

/** Where a last character beyond ASCII starts, which the next chunk may finish; else the length. */
function lastCharacterAt(bytes: Buffer): number {
  const at = bytes.subarray(-3).findLastIndex((byte) => byte >= 0xc0);
  return at < 0 || (bytes.at(-1) as number) < 0x80 ? bytes.length : Math.max(0, bytes.length - 3) + at;
}
