import { bare, COMMON_ROWS, holdsLabels, isRenaming, labelLosses } from "../../../gate/checks/value-drift/label.js";
import { groupBy } from "../../../support/collections.js";
import { count, grouped } from "../../../support/text.js";
import type { Edit } from "../tally.js";
import { type ColumnPattern, distinct, excerpt, explained, FEWEST_VALUES, rowsFor } from "./pattern.js";

const NULL_WORDS = /^(nan|nat|none|null|nil|n\/?a|#n\/a|<na>|undefined|\\N)?$/i;

export const nullAsText: ColumnPattern = {
  name: "null-as-text",
  aspect: "marker",
  rule: "Half of a column's nulls, 3 or more, become `NaN`, `None`, `null`, empty text or the like.",
  example: "A null becomes the text `nan`",
  find(column) {
    const fitting = column.edits.filter(
      ({ before, after }) => before.text === null && after.text !== null && NULL_WORDS.test(after.text),
    );
    const isMost = rowsFor(column, fitting) >= Math.max(3, (column.before.nulls ?? 0) / 2);
    if (!isMost) return undefined;
    const { to, ...found } = explained(
      column,
      fitting,
      "a null has become a value that only looks like one, so a test for null no longer finds it",
    );
    return { ...found, value: to };
  },
};

export const otherMarker: ColumnPattern = {
  name: "another-null-marker",
  aspect: "marker",
  rule: "In CSV, most changed cells are nulls that are written another way. It warns if 3 or more empty cells of a text column get a marker; other columns have `FORMAT_CHANGED.null`.",
  example: "An empty cell becomes `NA`",
  find(column) {
    const fitting = column.edits.filter(({ before, after }) => before.text === null && after.text === null);
    if (2 * fitting.length <= column.edits.length) return undefined;
    const marked = fitting.filter(({ before }) => before.marker === undefined);
    const isUsual = column.after.type !== "Utf8" || rowsFor(column, marked) < 3;
    return { ...explained(column, fitting, "a null is written another way"), value: marked[0]?.after.marker, isUsual };
  },
};

/** UTF-8 that was read as a legacy encoding, the replacement character, and escapes that were written out. */
const MANGLED =
  /[ÂÃÄÅÎÐÑ√][\u0080-\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ≠∂∫]|â€|ï¿½|\ufffd|<U\+[\dA-F]{4,8}>|<[c-e][\da-f]><[89ab][\da-f]>|\\u[\da-fA-F]{4}|\\x[c-f][\da-f]|&#x?[\da-fA-F]{2,5};|&[a-zA-Z](acute|grave|uml|circ|tilde|cedil|ring|slash);/;
const NOT_ASCII = /[^\0-\x7f]/gu;
const asciiOf = (text: string): string => text.replace(new RegExp(MANGLED, "g"), "").replace(/[^\0-\x7f]|\?/gu, "");

function isMangled({ before: { text: old }, after: { text: now } }: Edit): boolean {
  if (old === null || now === null || !old.match(NOT_ASCII) || asciiOf(old) !== asciiOf(now)) return false;
  const marks = (text: string) => text.split("?").length + (text.match(new RegExp(MANGLED, "g"))?.length ?? 0);
  if (marks(now) > marks(old)) return true;
  // Any script, read a byte at a time.
  return Buffer.from(old).toString("latin1") === now;
}

export const accents: ColumnPattern = {
  name: "mangled-accents",
  aspect: "accents",
  rule: "Letters beyond ASCII turn into the marks of a wrong encoding, into `?`, or into escapes, and the rest of the text stays. One cell is enough.",
  example: "`Málaga` becomes `MÃ¡laga` or `M<U+00E1>laga`",
  find(column) {
    const fitting = column.edits.filter(isMangled);
    return fitting.length > 0 ? explained(column, fitting, "letters were mangled, as by a wrong encoding") : undefined;
  },
};

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const MONTH_WORD = `(${MONTHS.join("|")})(?:ch|il|e|y|t)?`;
const NAME_LIKE_DATE = new RegExp(String.raw`^${MONTH_WORD}(\d\d?)$`, "i");
const SPREADSHEET_DATE = new RegExp(String.raw`^(?:${MONTH_WORD}-(\d\d)|(\d\d?)-${MONTH_WORD}(?:-\d+)?)$`, "i");
const monthOf = (word = ""): number => MONTHS.indexOf(word.toLowerCase()) + 1;
/** A spreadsheet takes either number for the month, by its language. */
const pairOf = (a: unknown, b: unknown): string => [Number(a), Number(b)].sort().join();

/** The month and number that a spreadsheet finds in `SEPT4` or in the range `5-9`. */
function readAsDate(text: string | null): string | undefined {
  const [, word, day] = NAME_LIKE_DATE.exec(text ?? "") ?? [];
  const [, low, high] = /^(\d\d?)[-/](\d\d?)$/.exec(text ?? "") ?? [];
  return word ? pairOf(monthOf(word), day) : low && pairOf(low, high);
}

function writtenAsDate(text: string | null): string | undefined {
  const [, word, number, day, laterWord] = SPREADSHEET_DATE.exec(text ?? "") ?? [];
  if (word ?? laterWord) return pairOf(monthOf(word ?? laterWord), number ?? day);
  const [, a, b, c, d] =
    /^(?:\d{4}[-/](\d\d?)[-/](\d\d?)|(\d\d?)[/.](\d\d?)[/.]\d{4})(?:[T ]00:00(?::00)?)?$/.exec(text ?? "") ?? [];
  return (a ?? c) && pairOf(a ?? c, b ?? d);
}

export const namesAsDates: ColumnPattern = {
  name: "names-as-dates",
  aspect: "dates",
  rule: "A name or a range that a spreadsheet takes for a date is gone, and that date has come. One cell is enough.",
  example: "`SEPT4` becomes `Sep-04`, or `5-9` becomes `9-May`",
  find({ edits, added, removed, before, tables }) {
    const texts = [...removed, ...edits.map((edit) => edit.before)].filter(({ isText }) => isText);
    const gone = new Map(texts.map(({ text }) => [readAsDate(text), text]));
    gone.delete(undefined);
    if (gone.size === 0) return undefined;
    const cells = new Map(
      [...edits.map(({ after, line }) => ({ ...after, line })), ...added].map((cell, at) => [cell.line ?? -at, cell]),
    );
    const dates = [...cells.values()].filter(({ text }) => gone.has(writtenAsDate(text)));
    const [first] = dates;
    // A column of `3/14` and `3/15` held dates all along.
    const wereDates = before.labels
      ? before.labels.every(([label]) => /^\d\d?\/\d\d?$/.test(label))
      : 2 * dates.length > tables.before.rows;
    if (!first || wereDates) return undefined;
    return {
      detail: `In ${count(dates.length, "row")}, a name has become a date, as when a spreadsheet saves the file.`,
      affected_rows: dates.length,
      ...{ line: first.line, from: excerpt(gone.get(writtenAsDate(first.text))), to: excerpt(first.text) },
    };
  },
};

export const relabelled: ColumnPattern = {
  name: "label-respelled",
  aspect: "label",
  rule: "A label of 5 rows or more is gone, and 90% of its rows hold one that is new. The column has 4 rows or more to a label. One with a digit, such as `Q1 2026`, counts only if the new one is spelled much like it. Trimming its spaces is only shown.",
  example: "`JP` becomes `JPN`",
  find({ before, after, edits, tables }) {
    if (edits.length === 0 || !before.labels || !after.labels || !holdsLabels(before.labels)) return undefined;
    const [old, now] = [new Map(before.labels), new Map(after.labels)];
    const byLabel = groupBy(edits, (edit) => edit.before.text);
    const losses = before.labels.flatMap(([label, rows]) => {
      const own = now.has(label) || rows < COMMON_ROWS ? [] : (byLabel.get(label) ?? []);
      const [most = []] = [...groupBy(own, (edit) => edit.after.text).values()].sort((a, b) => b.length - a.length);
      const to = most[0]?.after.text;
      if (!to || old.has(to) || most.length < 0.9 * own.length || !isRenaming(label, to)) return [];
      return { label, rows, successor: { label: to, rows: now.get(to) ?? 0 }, line: most[0]?.line };
    });
    const renamed = losses.filter(({ label, successor }) => label.trim() !== successor.label);
    const isUsual = renamed.length === 0;
    return labelLosses(isUsual ? losses : renamed, `${grouped(tables.before.rows)} rows`).map((loss) => ({
      ...loss,
      isUsual,
    }));
  },
};

export const respelled: ColumnPattern = {
  name: "respelled",
  rule: "Each changed text differs only in letter case, accents, spaces or punctuation.",
  example: "`Saint-Étienne` becomes `SAINT ETIENNE`",
  find(column) {
    const { edits } = column;
    const isAlike = ({ before, after }: Edit) =>
      before.isText && after.isText && bare(before.text ?? "") === bare(after.text ?? "");
    if (distinct(edits.map(({ before }) => before.text)) < FEWEST_VALUES || !edits.every(isAlike)) return undefined;
    return explained(column, edits, "only letter case, accents, spaces or punctuation differ");
  },
};
