import type { Scan } from "../model/scan.js";
import type { ByteSource } from "../support/bytes.js";
import { obtain } from "../support/collections.js";
import { BadFileError, MaybeDataError, NotDataError, UnsupportedError } from "../support/errors.js";
import { decompressed, inMemory, unzipped } from "./codecs/compression.js";
import { CSV, FORMATS, type Format, JSON_RECORDS, YAML } from "./index.js";
import { documentFormat, endingOf, extensionOf, formatByName, isDvcPointer, whyUnsupported } from "./names.js";
import { HEAD_BYTES, opensAsRecords } from "./opening.js";
import { peek } from "./peek.js";
import type { Provenance, Reader, ReadOptions } from "./reader.js";
import { isBinaryJunk, type Signs, signsOf, startsWithAName, textFormatOf } from "./signs.js";

/** What the caller knows of a file, and can do for it. */
export interface Access extends Provenance {
  /** The file that a Git LFS pointer stands for. */
  resolvePointer(pointer: Uint8Array): Promise<ByteSource>;
}

export interface Detected {
  format: Format;
  /** The bytes for the format's reader: past any pointer, and decompressed. */
  source: ByteSource;
}

const PLAIN_TEXT_ENDINGS = /^(|txt|dat|data|c\d{3}|\d+)$/;

/** How Hugo, Jinja, ERB and Jekyll start a file, and JSON cannot. */
const TEMPLATE = /^\s*(\{[{%#]|<%|---\r?\n)/;

const EMPTY = "It is empty (0 bytes). Check the job that wrote it, or delete it.";

/** Tools export their settings so, and a file with a document's name need not be data. */
const ARCHIVE = "It is a ZIP archive, whatever its name says. If it holds data, unpack it.";

const DVC =
  "It points to data in DVC's storage, which was not fetched. Run `dvc pull`, and check the data against a contract.";

const loading = new Map<Format, Promise<Reader>>();
export const readerOf = (format: Format): Promise<Reader> => obtain(loading, format, format.load);

function mislabelled(is: string, named: Format): BadFileError {
  return new BadFileError(
    `It is named as ${named.label} but holds ${is}. Rename it, or write it again as ${named.label}.`,
  );
}

function refuseImpostor(signs: Signs, named: Format | undefined): void {
  if (signs.isEmpty) throw new BadFileError(EMPTY);
  if (signs.isWebPage) {
    throw new BadFileError("It holds HTML or XML, not data: perhaps a download's error page. Download it again.");
  }
  if (named && signs.binary && signs.binary !== named) {
    throw mislabelled(
      signs.binary.magic?.[0]?.startsWith("PK") ? "a ZIP archive or a workbook" : signs.binary.label,
      named,
    );
  }
}

function byContent(signs: Signs, name: string, { mustBeData }: Access): Format {
  if (mustBeData) refuseImpostor(signs, undefined);
  // Two magics are shared with much else: any ZIP archive's, and four bytes of ones. `Content_Types` is also in a
  // drawing, a document or a NuGet package, so it marks a workbook only where the name says nothing else.
  const mayBeWorkbook = /^(xl.*|zip|tmp|bin)$/.test(extensionOf(name)) || PLAIN_TEXT_ENDINGS.test(extensionOf(name));
  const isWorkbook = signs.bytes.includes("xl/") || (mayBeWorkbook && signs.bytes.includes("Content_Types"));
  const mayBeOther =
    !mustBeData && (signs.bytes.startsWith("PK") ? !isWorkbook : /^\xff{4}(?![\s\S]{2}\0\0)/.test(signs.bytes));
  if (signs.binary && !mayBeOther) return signs.binary;
  const format = (mustBeData || PLAIN_TEXT_ENDINGS.test(extensionOf(name))) && textFormatOf(signs, mustBeData);
  if (format) return format;
  const labels = FORMATS.map(({ label }) => label).join(", ");
  throw new NotDataError(`It is in none of the formats that driftgate reads (${labels}). Convert it, or exclude it.`);
}

/** Tells the format from the name and the first bytes. */
export async function detect(file: ByteSource, access: Access, layers = 0): Promise<Detected> {
  const named = formatByName(file.name) ?? documentFormat(file.name);
  const unsupported = named ? undefined : whyUnsupported(file.name);
  if (unsupported) throw new UnsupportedError(unsupported);
  if (isDvcPointer(file.name)) throw new MaybeDataError(DVC);
  const isText = named !== undefined && !named.magic;
  if (isText && file.load) await file.load();
  const start = isText ? file.whole?.() : await file.read(0, HEAD_BYTES);
  if (start && named === CSV && startsWithAName(start) && !isBinaryJunk(start)) return { format: named, source: file };
  const { head, source } = start ? { head: start, source: file } : await peek(file);
  const signs = signsOf(head);

  if (signs.isLfsPointer && layers === 0 && (named || access.mustBeData)) {
    return detect(await access.resolvePointer(head), access, 1);
  }
  const isZip = endingOf(file.name) === "zip" && signs.bytes.startsWith("PK");
  if ((signs.codec || isZip) && layers < 2) {
    const isData = access.mustBeData || formatByName(file.name) !== undefined;
    const inside = await detect(
      signs.codec ? decompressed(source, signs.codec) : await unzipped(source, isData),
      access,
      2,
    );
    return inside.format.magic ? { ...inside, source: await inMemory(inside.source) } : inside;
  }
  if (!named) return { format: byContent(signs, file.name, access), source };
  if (named === YAML && !access.mustBeData) return { format: named, source };
  if (signs.isEmpty && !access.mustBeData && documentFormat(file.name)) throw new UnsupportedError(EMPTY);
  if (!access.mustBeData && documentFormat(file.name) && TEMPLATE.test(signs.text))
    throw new NotDataError("It is a template, from which a tool makes JSON.");
  if (signs.bytes.startsWith("PK") && signs.binary && !access.mustBeData && documentFormat(file.name))
    throw new UnsupportedError(ARCHIVE);
  refuseImpostor(signs, named);
  if (named === CSV && isBinaryJunk(head)) throw mislabelled("binary data, which may be damaged or encrypted", named);
  if (named === CSV && /^\s*(\[\s*)?\{\s*"[^"]*"\s*:/.test(signs.text)) throw mislabelled(JSON_RECORDS.label, named);
  if (named.magic && !signs.binary && textFormatOf(signs, false)) {
    throw mislabelled(opensAsRecords(signs.text) ? JSON_RECORDS.label : "delimited text", named);
  }
  return { format: named, source };
}

/** A file's tables. A binary file goes straight to its reader, which needs only its end; its start is looked at if that fails. */
export async function readScans(file: ByteSource, options: ReadOptions, access: Access, layers = 0): Promise<Scan[]> {
  const named = formatByName(file.name);
  let failure: BadFileError | undefined;
  try {
    if (named?.magic) return await read(named, file, options, access);
  } catch (error) {
    if (!(error instanceof BadFileError)) throw error;
    failure = error;
    const head = await file.read(0, HEAD_BYTES);
    if (layers === 0 && signsOf(head).isLfsPointer) {
      return readScans(await access.resolvePointer(head), options, access, 1);
    }
  }
  const { format, source } = await detect(file, access, layers);
  if (failure && source === file) throw failure;
  try {
    const isSized = options.profile && file.bytesFetched === 0;
    return await read(format, source, isSized ? { ...options, storedBytes: await file.size() } : options, access);
  } finally {
    if (source !== file) source.close();
  }
}

async function read(format: Format, source: ByteSource, options: ReadOptions, found?: Provenance): Promise<Scan[]> {
  const reader = await readerOf(format);
  const scans = await reader.read(source, options, found);
  return options.profile
    ? (await import("./profile/index.js")).withProfiles(scans, reader, source, options, found)
    : scans;
}
