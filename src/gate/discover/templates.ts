import { fileOf } from "../../formats/names.js";
import { obtain } from "../../support/collections.js";
import { escapeGlob } from "../../support/glob.js";
import { folderPrefix } from "../../support/paths.js";

/** A path with the parts that change from file to file (dates, numbers, ids, partition values) made wildcards. */
export interface Template {
  /** The folders before the first one that varies, as they are. */
  root: string;
  /** All its folders, as a pattern. */
  folders: string;
  /** The file name without its endings, as a pattern. */
  stem: string;
  /** `.csv.gz` */
  ending: string;
  /** `#Sheet`, as a pattern, or nothing. */
  table: string;
  /** Dates, partitions or part numbers vary, which surely mark one table. A bare number may not: `table1`, `table2`. */
  isSeries: boolean;
  /** The same, of its folders alone. */
  hasSeriesFolder: boolean;
}

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
const SERIES = new RegExp(
  [
    "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}",
    "(?<![a-z\\d])(?=[a-f]*\\d)[0-9a-f]{7,}(?![a-z\\d])",
    `(?<![a-z])${MONTH}[-_ ]?(?:19|20)\\d\\d`,
    `(?<!\\d)(?:19|20)\\d\\d(?:[-_ ]?(?:q[1-4]|w\\d\\d?|${MONTH})(?![a-z])|\\d*(?:[-_.:T ]\\d+(?![\\da-f]))*Z?)`,
    "(?<=(?:^|[-_])(?:part|chunk|shard|batch)[-_.]?)\\d+(?:-c\\d+)?",
    "(?<=\\d-)c\\d{3}",
  ].join("|"),
  "gi",
);
const ENDING = /(\.(snappy|gz|gzip|zstd?|lz4|brotli|zlib))?(\.[a-z][a-z\d_]*)(\.(gz|gzip|zstd?|zip))?$/i;
const WILD = "\0";

function generalise(name: string): { pattern: string; isSeries: boolean } {
  const partition = /^([^=]+=)./.exec(name);
  const dated = partition ? `${partition[1]}${WILD}` : name.replace(SERIES, WILD);
  const marked = partition ? dated : dated.replace(/\d+/g, WILD).replace(/\0(?:[-_.: ]*\0)+/g, WILD);
  return {
    pattern: escapeGlob(marked).replaceAll(WILD, "*"),
    isSeries: dated !== name || /^\d{2,}[-_\d]*$/.test(name),
  };
}

/** `orders_` for `orders_2026-01-01`. */
export const withoutSeriesParts = (name: string): string => name.replace(SERIES, "");

const folderTemplates = new Map<string, Pick<Template, "root" | "folders" | "isSeries">>();

/** Folders up to `fixed` were named by the user or belong to the place itself, so they stay as they are. */
function folderTemplate(folder: string, fixed: string): Pick<Template, "root" | "folders" | "isSeries"> {
  const kept = fixed !== "" && folder.startsWith(`${fixed}/`) ? `${fixed}/` : "";
  const names = folder.slice(kept.length).split("/").slice(0, -1);
  const general = names.map(generalise);
  const firstWild = general.findIndex(({ pattern }, at) => pattern !== escapeGlob(names[at] ?? ""));
  const asFolder = (parts: string[]): string => parts.map((part) => `${part}/`).join("");
  return {
    root: kept + asFolder(firstWild < 0 ? names : names.slice(0, firstWild)),
    folders: escapeGlob(kept) + asFolder(general.map(({ pattern }) => pattern)),
    isSeries: general.some(({ isSeries }) => isSeries),
  };
}

const templateOfFolder = (folder: string, fixed: string) =>
  obtain(folderTemplates, `${fixed}\0${folder}`, () => folderTemplate(folder, fixed));

/** Whether a folder's name is a date, a partition or a part number. */
export const isSeriesFolder = (name: string): boolean => templateOfFolder(`${name}/`, "").isSeries;

export function templateOf(path: string, fixed: string, table?: string): Template {
  const file = table === undefined ? path : path.slice(0, -table.length - 1);
  const cut = file.lastIndexOf("/") + 1;
  const folder = templateOfFolder(file.slice(0, cut), fixed);
  const ending = ENDING.exec(file.slice(cut))?.[0] ?? "";
  const stem = generalise(file.slice(cut, file.length - ending.length));
  return {
    root: folder.root,
    folders: folder.folders,
    stem: stem.pattern,
    ending,
    table: table === undefined ? "" : `#${escapeGlob(table)}`,
    isSeries: folder.isSeries || stem.isSeries,
    hasSeriesFolder: folder.isSeries,
  };
}

/** What a file has in common with the others of its series. */
export interface Series extends Pick<Template, "folders" | "isSeries"> {
  /** A pattern for them all. */
  pattern: string;
  /** The same for files that differ also in letter case, in their ending or in their partition keys. */
  key: string;
}

/** Takes a file's path or a table's. */
export function seriesOf(path: string, fixed = ""): Series {
  const { folders, stem, ending, isSeries } = templateOf(fileOf(path), fixed);
  const unkeyed = folders.includes("=") ? folders.replace(/(?<=^|\/)[^/=]+=\*\//g, "") : folders;
  const key = (unkeyed + stem).toLowerCase();
  return { folders, isSeries, pattern: folders + stem + ending, key };
}

const folderPatterns = new Map<string, string>();

/** Files can be in one dataset only if this is the same for both: their folders, without partitions and dates. */
export function folderPatternOf(path: string): string {
  const folder = folderPrefix(path);
  return obtain(folderPatterns, folder, () =>
    folderTemplate(folder, "").folders.replace(/(?<=^|\/)([^/=]+=)?\*\//g, ""),
  );
}
