import {
  columnLayout,
  DECIMAL_COMMA,
  DECIMAL_POINT,
  type Layout,
  type SpelledAspect,
  usualSpelling,
} from "../../model/layout.js";

export interface LayoutChange {
  aspect: string;
  from: string;
  to: string;
  headerLine?: number | undefined;
}

export function headerName({ header, headerRows = 1, units }: Layout): string {
  if (!header) return "none";
  const lines = headerRows > 1 ? `lines ${header}-${header + headerRows - 1}` : `line ${header}`;
  return units ? `${lines}, then units` : lines;
}

/** Whether what reads the one encoding reads the other. Which legacy encoding a file has is only a guess. */
function isReadAlike(from: string, to: string): boolean {
  if (from.startsWith("utf-16")) return from === to;
  if (to === "ascii") return true;
  if (from === "ascii" || from.startsWith("utf")) return to === "utf-8" || to === from;
  return !to.startsWith("utf");
}

/** How two layouts of one format differ, their columns aside. An aspect that either leaves open is no change. */
export function layoutChanges(was: Layout, is: Layout): LayoutChange[] {
  const changes: LayoutChange[] = [];
  const add = (aspect: string, from: string, to: string) =>
    from !== to && changes.push({ aspect, from, to, headerLine: is.header });
  if (was.delimiter && is.delimiter) add("delimiter", was.delimiter, is.delimiter);
  if (was.encoding && is.encoding && !isReadAlike(was.encoding, is.encoding)) {
    add("encoding", was.encoding.replace("ascii", "utf-8"), is.encoding.replace("ascii", "utf-8"));
  }
  if (was.records && is.records) add("records", was.records, is.records);
  if (was.header !== undefined && is.header !== undefined) {
    const isBelowComments = was.comments && is.comments;
    add("header", headerName(isBelowComments ? { ...was, header: is.header } : was), headerName(is));
  }
  if (was.format && is.footer && !was.footer) add("footer", "none", "totals or notes");
  return changes;
}

export function spellingsOf(layout: Layout, column: string, aspect: SpelledAspect): string[] {
  return columnLayout(layout, column)?.[aspect] ?? [usualSpelling(aspect, layout.format, column)];
}

/** The first spelling that a reader of the old ones has not met. `A or B` is known if either is. */
export function newSpelling(known: string[], found: string[], aspect: SpelledAspect): string | undefined {
  if (aspect === "name") return found.find((name) => !known.includes(name));
  const old = new Set(known.flatMap((spelling) => spelling.split(" or ")));
  // Whole numbers with thousands marks say nothing of the decimal mark.
  if (aspect === "number" && !old.has(DECIMAL_COMMA) && !old.has("1.234")) old.add(DECIMAL_POINT);
  if (old.has("1.234")) old.add(DECIMAL_COMMA);
  if (found.includes(DECIMAL_COMMA) && !old.has(DECIMAL_COMMA)) return DECIMAL_COMMA;
  return found.find((spelling) => !spelling.split(" or ").some((each) => old.has(each)));
}
