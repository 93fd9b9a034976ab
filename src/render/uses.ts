// What every rendering says about the code that a finding concerns.
import type { Row } from "../report/report.js";
import type { Downstream, UsedBy } from "../report/uses.js";
import { count } from "../support/text.js";
import { inWords, named, type Piece } from "./pieces.js";
import type { View } from "./view.js";

const MOST_NAMED = 5;
const MOST_QUOTED = 20;

export const lineOf = ({ file, line }: UsedBy): string => `${file}:${line}`;

/** Every character that means something in Markdown or HTML is percent-encoded. */
function urlOf({ file, line }: UsedBy, folder: string | undefined): string | undefined {
  if (!folder || !/^https?:\/\/[\w.:/%~-]+$/.test(folder)) return undefined;
  const encoded = Array.from(Buffer.from(file), (byte) => {
    const character = String.fromCharCode(byte);
    return /[\w./-]/.test(character) ? character : `%${byte.toString(16).padStart(2, "0")}`;
  });
  // GitHub shows a notebook's lines only in its plain view.
  const query = /\.(ipynb|r?md)$/i.test(file) ? "?plain=1" : "";
  return `${new URL(`./${encoded.join("")}`, folder).href}${query}#L${line}`;
}

export const linesOf = (list: UsedBy[], url: string | undefined, most: number): Piece[] =>
  named(
    list.map((use) => ({ text: lineOf(use), url: urlOf(use, url) })),
    most,
  );

/** ", and 3 models after it" */
function after(downstream: Downstream[], lines: number): string {
  const later = downstream.filter((node) => node.after.length > 0);
  const counts = (["model", "exposure"] as const).flatMap((kind) => {
    const n = later.filter((node) => node.kind === kind).length;
    return n > 0 ? [count(n, kind)] : [];
  });
  return counts.length > 0 ? `, and ${counts.join(" and ")} after ${lines === 1 ? "it" : "them"}` : "";
}

const REASONS = {
  warning: "That code depends on what changed, so this is breaking. Mend it in the same change, or undo the change.",
  breaking: "The contract says that all the code that reads this dataset is here, so this is only a warning.",
};

/** Sentences such as "Used by models/orders.sql:15, and 3 models after it." None if no search was made. */
export function useSentences(row: Pick<Row, "used_by" | "impact"> & Partial<Row>, most = MOST_NAMED): Piece[][] {
  const { used_by: uses, impact } = row;
  if (!uses || !impact) return [];
  const { searched, mended = [], downstream = [], unfollowed = [], was, url } = impact;
  // Nothing can use a column that is only now added, and saying so would be noise.
  if (row.drift_status === "NEW_COLUMN" && uses.length === 0) return [];
  const lines = (list: UsedBy[]) => linesOf(list, url, most);
  const proven = uses.filter(({ certainty }) => certainty === "proven");
  const possible = uses.filter(({ certainty }) => certainty === "possible");
  const mendedFiles = [...new Set(mended.map(({ file }) => file))].map((text) => ({ text, url: undefined }));
  const isAboutReaders = /^(FORMAT_CHANGED|DATASET_MOVED|COLUMN_ORDER)$/.test(row.drift_status ?? "");
  const other = mended.length > 0 ? "other " : "";
  const none = isAboutReaders ? `No ${other}code that depends on this was found` : `No ${other}use found`;
  const sentences: (Piece[] | false | undefined)[] = [
    proven.length > 0 && ["Used by ", ...lines(proven), `${after(downstream, proven.length)}.`],
    was === "warning" && !row.excused && [REASONS.warning],
    possible.length > 0 && ["Possibly used by ", ...lines(possible), "."],
    mended.length > 0 && [`This change mends ${count(mended.length, "use")} in `, ...named(mendedFiles, most), "."],
    uses.length === 0 && [`${none} in ${count(searched, "file")}.`],
    proven.length === 0 &&
      unfollowed.length > 0 && ["The rows read at ", ...lines(unfollowed), " could not be followed to every use."],
    was === "breaking" && [REASONS.breaking],
  ];
  return sentences.filter((sentence) => Array.isArray(sentence));
}

/** As plain text, which is untrusted: escape it. */
export const usesInWords = (row: Parameters<typeof useSentences>[0], most?: number): string[] =>
  useSentences(row, most).map(inWords);

/** The uses whose line of code may be shown: the proven ones first. */
export const quotedUses = ({ used_by = [] }: Row, most = MOST_QUOTED): UsedBy[] =>
  used_by.toSorted((a, b) => Number(b.certainty === "proven") - Number(a.certainty === "proven")).slice(0, most);

/** Each use whose line of code is known, with that line. */
export const codeLines = (row: Row, { code }: View, most?: number): { place: Piece; text: string }[] =>
  quotedUses(row, most).flatMap((use) => {
    const text = code?.get(lineOf(use));
    return text === undefined ? [] : { place: { text: lineOf(use), url: urlOf(use, row.impact?.url) }, text };
  });
