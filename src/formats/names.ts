// What a name alone says about a file.
import { words } from "../support/text.js";
import { FORMATS, type Format, JSON_RECORDS, YAML } from "./index.js";

const BY_EXTENSION = new Map(FORMATS.flatMap((format) => format.extensions.map((ending) => [ending, format] as const)));

const WRAPPERS = words("gz gzip zst zstd zip");
const OTHER_WRAPPERS = words("bz2 xz lz4 br 7z snappy deflate");
const OTHER_WORKBOOKS = words("xls xlsb ods");

/** Endings that are not worth a look inside. */
const NOT_DATA = words(`
  md mdx rst adoc pdf doc docx ppt pptx odt html htm css scss xml svg png jpg jpeg gif webp ico bmp tif tiff mp3 mp4 wav mov
  js jsx mjs cjs ts tsx mts map py pyc pyi ipynb r rmd jl rb go rs java class jar scala kt c h cc cpp hpp cs php swift sh
  bash ps1 bat sql yml yaml toml ini cfg conf lock log tf hcl proto avsc geojson sarif crc md5 sha256 sig asc pem key tar
  tgz whl so dll exe o a woff woff2 ttf pt pth onnx safetensors gguf h5 pkl npy npz dvc bak orig swp tmp part crdownload`);

const NEVER_NAMES = words(`
  _SUCCESS _metadata _common_metadata _temporary _delta_log _spark_metadata __MACOSX __pycache__ node_modules site-packages
  bower_components dbt_packages dbt_modules driftgate.json package.json package-lock.json npm-shrinkwrap.json composer.json biome.json deno.json
  renovate.json codemeta.json ro-crate-metadata.json datapackage.json dataset_info.json dataset_infos.json compile_commands.json Thumbs.db CODEOWNERS`);

const NEVER_PATTERN =
  /^(gha-creds-|~\$|_committed_|_started_|[tj]sconfig\b.*\.json$)|\.(db3?|sqlite3?)-(wal|shm|journal)$/;

/** Hidden files, writers' markers, tool settings and credentials. A search passes over them, file or folder. */
export function isNeverData(name: string): boolean {
  return name.charCodeAt(0) === 46 || NEVER_NAMES.has(name) || NEVER_PATTERN.test(name);
}

const PART_FILE = /\/(part-([mr]-)?\d{3,}[\da-f-]*|\d{6}_\d+(_copy_\d+)?)(\.(c\d{3}|txt|gz|zst))*$/;

/** Hadoop, Hive and Spark name their output so, often with no ending: it is data even if damage makes it look like none. */
export const isPartFile = (location: string): boolean => PART_FILE.test(location);

/** The last ending, in lower case; empty if there is none. */
export function endingOf(path: string): string {
  const dot = path.lastIndexOf(".");
  return dot > path.lastIndexOf("/") ? path.slice(dot + 1).toLowerCase() : "";
}

const withoutEnding = (path: string, ending: string): string => path.slice(0, -ending.length - 1);

/** The ending that names the format: `csv` for `a.CSV.gz`. */
export function extensionOf(path: string): string {
  const ending = endingOf(path);
  return WRAPPERS.has(ending) ? endingOf(withoutEnding(path, ending)) : ending;
}

/** Each file is asked about several times, and its neighbours end alike. */
let latest: { ending: string; format: Format } | undefined;

export function formatByName(path: string): Format | undefined {
  if (latest && path.endsWith(latest.ending)) return latest.format;
  const extension = extensionOf(path);
  const format = BY_EXTENSION.get(extension);
  if (format) latest = { ending: `.${extension}`, format };
  return format;
}

export const DOCUMENTS = new Map(
  Object.entries({ json: JSON_RECORDS, geojson: JSON_RECORDS, topojson: JSON_RECORDS, yml: YAML, yaml: YAML }),
);

/** The format of a file that may hold tables, `file.yml#path`, and may as well hold settings. Only its content tells. */
export const documentFormat = (path: string): Format | undefined => DOCUMENTS.get(extensionOf(path));

/** False where the ending says that it is something else, such as code or a picture. */
export const mayBeData = (path: string): boolean =>
  formatByName(path) !== undefined || !NOT_DATA.has(extensionOf(path)) || whyUnsupported(path) !== undefined;

/** `orders.csv.dvc`, or a folder's `data.dvc`: the data itself is in DVC's storage. */
export const isDvcPointer = (path: string): boolean =>
  endingOf(path) === "dvc" && mayBeData(withoutEnding(path, "dvc"));

/** Whether a search of a repository takes the file. Its content then decides. */
export const isWorthALook = (path: string): boolean =>
  mayBeData(path) || documentFormat(path) !== undefined || isDvcPointer(path);

/** For a name that is plainly data, but of a kind that is not read: the cause and the fix. */
export function whyUnsupported(path: string): string | undefined {
  const ending = endingOf(path);
  if (OTHER_WORKBOOKS.has(ending))
    return `A .${ending} workbook cannot be read. Save it as .xlsx or .csv, or exclude it.`;
  const isWrapped = OTHER_WRAPPERS.has(ending) && BY_EXTENSION.has(endingOf(withoutEnding(path, ending)));
  return isWrapped ? `Its .${ending} compression cannot be read. Use gzip, zstd or zip, or exclude it.` : undefined;
}

/** `orders` for `orders.csv.gz` and `orders.parquet`. */
export const withoutExtension = (path: string): string => path.replace(/\.[^./#]+(\.(gz|gzip|zstd?|zip))?(?=#|$)/i, "");

/** Parts `book.xlsx#Orders`, in a path or a pattern. In `C#.csv` and `C#/a.csv` the mark is part of a name. */
export function splitTable(path: string): [file: string, table?: string] {
  const cuts = Array.from(path.matchAll(/(?<=[^/])#/g), ({ index }) => index);
  const cut =
    cuts.find((at) => formatByName(path.slice(0, at))?.hasTables ?? documentFormat(path.slice(0, at))) ??
    cuts.find((at) => !/\/|\.[a-z]+$/i.test(path.slice(at)));
  return cut === undefined ? [path] : [path.slice(0, cut), path.slice(cut + 1)];
}

export const fileOf = (path: string): string => (path.includes("#") ? splitTable(path)[0] : path);
