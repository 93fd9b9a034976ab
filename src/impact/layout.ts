// Whether a reader's fixed options still fit a file whose layout changed.
import type { Change } from "../model/report/change.js";
import type { Read, ReaderOptions } from "./language.js";

const DELIMITERS: Record<string, string> = {
  comma: ",",
  semicolon: ";",
  tab: "\t",
  "\\t": "\t",
  pipe: "|",
  space: " ",
};

const hasBom = (encoding: string): boolean => /bom|byte-order|sig$/i.test(encoding);

/** Names of one encoding give the same family, and so do encodings that agree on all but a few letters. */
function familyOf(encoding: string): string {
  const name = encoding.toLowerCase().replace(/(with )?(a )?(bom|byte-order mark)|sig$|[^a-z\d]/g, "");
  if (/^(utf8|u8|utf$|(us)?ascii)/.test(name)) return "utf8";
  if (name.startsWith("utf16")) return "utf16";
  if (/^(latin[19]?|l1|iso88591|iso885915|(cp|windows)1252|ansi|unicodeescape)$/.test(name)) return "western";
  return name.replace(/^(cp|windows|ms)/, "").replace(/^(shiftjis|sjis)$/, "932");
}

function misreadsEncoding({ encoding, keepsBom }: ReaderOptions, to: string, usesFirstName: boolean): boolean {
  if (to === "utf-8-invalid") return familyOf(encoding ?? "") === "utf8";
  const family = familyOf(to);
  if (keepsBom && family === "utf8" && hasBom(to) && usesFirstName) return true;
  // A reader that goes by the machine's locale may take any single-byte encoding or UTF-8, but never UTF-16.
  if (encoding === undefined) return keepsBom === true && family === "utf16";
  const own = familyOf(encoding);
  // One legacy encoding is hard to tell from another by the bytes, so only Unicode on one side is proof.
  return own !== family && (own.startsWith("utf") || family.startsWith("utf"));
}

export const blankLinesAbove = ({ headerLine = 0 }: Change, text = ""): number =>
  text
    .split("\n", headerLine)
    .slice(0, -1)
    .filter((line) => line.trim() === "").length;

const isIso = (spelling: string): boolean =>
  /^YYYY-MM?-DD?(?![^T ])/.test(spelling) && !/ and (?!YYYY-)/.test(spelling);

/** `usesFirstName`: some code asks for the first column by its exact name. */
export function misreads(
  { options }: Read,
  { aspect, column_name, from = "", to, headerLine: now = 0 }: Change,
  { usesFirstName = false, blankLines = 0 } = {},
): boolean {
  if (!options || to === undefined) return false;
  const { delimiter, headerLine, records, decimal, nullMarkers, typedColumns } = options;
  const isInferred = !typedColumns?.includes(column_name ?? "");
  switch (aspect) {
    case "delimiter":
      return delimiter !== undefined && delimiter !== (DELIMITERS[to] ?? to);
    case "encoding":
      return misreadsEncoding(options, to, usesFirstName);
    case "header":
      // Most readers pass over blank lines without counting them.
      return (
        headerLine !== undefined && (headerLine > now || headerLine < now - (options.countsBlankLines ? 0 : blankLines))
      );
    case "null": {
      // A column that such a marker had already made text is none the worse.
      const knows = (markers: string) => markers.split(" and ").every((each) => !each || nullMarkers?.includes(each));
      return isInferred && nullMarkers !== undefined && knows(from) && !knows(to);
    }
    case "date":
      return isInferred && options.isoDatesOnly === true && isIso(from) && !isIso(to);
    case "line-ends":
      return options.needsLineFeeds === true;
    case "records":
      return records !== undefined && records !== (/lines/i.test(to) ? "lines" : "array");
    case "number": {
      const markOf = (spelling: string) => /[.,](?=[^.,]*$)/.exec(spelling)?.[0];
      return decimal !== undefined && markOf(from) === decimal && (markOf(to) ?? decimal) !== decimal;
    }
    default:
      return false;
  }
}
