// What the first bytes say about a file.
import { asBuffer, encodingByMark } from "../support/bytes.js";
import { CSV, FORMATS, type Format, JSON_RECORDS } from "./index.js";
import { HEAD_BYTES, openingText, opensAsRecords } from "./opening.js";

export interface Signs {
  isEmpty: boolean;
  isLfsPointer: boolean;
  isWebPage: boolean;
  codec: "gzip" | "zstd" | undefined;
  /** The binary format whose magic it starts with. */
  binary: Format | undefined;
  /** One byte to a character. */
  bytes: string;
  text: string;
}

const LFS_POINTER = /^version https:\/\/(git-lfs\.github\.com|hawser\.github\.com)\/spec\/v1\r?\n/;
const WEB_PAGE = /^\s*<(!doctype html|html[\s>]|\?xml )/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what text does not hold
const CONTROL = /[\0-\x08\x0e-\x19]/;
/** An Arrow stream from before 0.15 has no magic: it opens with a length and the flatbuffer of a message. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are bytes, not text
const OLD_ARROW_STREAM = /^(?=.{3}\0[\x10\x14]\0{5,9}\x0a\0)/s;
const BEFORE_DUCKDB_MAGIC = /^.{8}(?=DUCK..\0{6})/s;
/** A frame of data, or a skippable one, which pzstd writes first. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is part of the magic
const ZSTD = /^(\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)/;
const BINARY = FORMATS.filter((format) => format.magic);

export function signsOf(head: Uint8Array): Signs {
  const bytes = asBuffer(head).toString("latin1", 0, HEAD_BYTES);
  const text = openingText(head);
  const start = bytes.replace(OLD_ARROW_STREAM, "\xff\xff\xff\xff").replace(BEFORE_DUCKDB_MAGIC, "");
  const binary = BINARY.find((format) => format.magic?.some((magic) => start.startsWith(magic)));
  return {
    isEmpty: head.length === 0,
    isLfsPointer: head.length < 1024 && LFS_POINTER.test(text),
    isWebPage: WEB_PAGE.test(text),
    codec: bytes.startsWith("\x1f\x8b") ? "gzip" : ZSTD.test(bytes) ? "zstd" : undefined,
    // A header may start with a column named ORC or PAR1.
    binary: binary && CONTROL.test(bytes) ? binary : undefined,
    bytes,
    text,
  };
}

/** Two lower-case letters, other than a pointer's `ve`: no magic starts so, and most headers do. */
export function startsWithAName({ 0: first = 0, 1: second = 0 }: Uint8Array): boolean {
  return first >= 97 && first <= 122 && second >= 97 && second <= 122 && first !== 118;
}

const JUNK_WINDOW = 256;

/**
 * Text has a control character or two at most, and UTF-16 has many only at every other byte. Compressed or encrypted
 * bytes have all kinds, everywhere.
 */
export function isBinaryJunk(head: Uint8Array): boolean {
  // A small file of git-crypt's has too few bytes to tell by.
  if (head[0] === 0 && asBuffer(head).toString("latin1", 1, 9) === "GITCRYPT") return true;
  const seen = [0, 0];
  for (let at = Math.min(head.length, JUNK_WINDOW); at-- > 0; ) {
    const byte = head[at] as number;
    if (byte < 0x1a && (byte > 0x0d || (byte > 0x01 && byte < 0x09))) seen[at & 1] = (seen[at & 1] ?? 0) | (1 << byte);
  }
  const hasSeveral = (kinds: number): boolean => (kinds & (kinds - 1)) !== 0;
  return seen.every(hasSeveral) && encodingByMark(head) === "utf-8";
}

/** A line of pip's, whose range has a comma: `pandas>=2.0,<3.0`. */
const REQUIREMENT = /^[\w.-]+(\[[^\]]*\])? *(==|[<>~!]=?) *\d/;

/** Every line has the same number of one delimiter, and the first is no sentence. */
function looksLikeTable({ bytes, text }: Signs): boolean {
  const lines = text
    .replace(/"[^"]*("|$)/g, "quoted")
    .split(/\r\n?|\n/)
    .slice(0, bytes.length < HEAD_BYTES ? undefined : -1)
    .filter(Boolean);
  const [header = ""] = lines;
  if (lines.length < 2 || /^[#<{[]|, /.test(header) || REQUIREMENT.test(header)) return false;
  return [",", "\t", ";", "|"].some((delimiter) => {
    const cells = header.split(delimiter).length;
    // A delimiter that only ends each line, as in code, parts nothing.
    const parts = header.slice(1, -1).includes(delimiter) && !header.startsWith(delimiter);
    return parts && lines.every((line) => line.split(delimiter).length === cells);
  });
}

/** The text format of a file whose name does not tell. Unless it is known to be data, it must plainly look it. */
export function textFormatOf(signs: Signs, isData: boolean): Format | undefined {
  const { bytes, text } = signs;
  const isUtf16 = /^(\xff\xfe|\xfe\xff)/.test(bytes);
  if (CONTROL.test((isUtf16 ? text : bytes).replaceAll("\x01", ""))) return undefined;
  if (opensAsRecords(text) || (isData && /^\s*(\{|\[\s*\])/.test(text))) return JSON_RECORDS;
  return isData || looksLikeTable(signs) ? CSV : undefined;
}
