import { count } from "../../../../support/text.js";
import type { PageColumn, PageDataset } from "../data.js";
import { contentAt, isMarked, MISSING } from "./cells.js";
import { fillTable, heading, make, part } from "./dom.js";

const MOST_FILES = 100;

/** `files` holds each variant's files that pass the filter. */
export function drawGrid({ contents }: PageDataset, columns: PageColumn[], shown: number[], files: string[][]): void {
  const cell = (column: PageColumn, variant: number): HTMLElement => {
    const content = contentAt(column, variant);
    const text = contents[content]?.filter(Boolean).join(": ") ?? "";
    if (!isMarked(column, variant)) return make("td", content === MISSING ? "absent" : "", text);
    return make("td", content === MISSING ? "gone" : "changed", make("mark", "", text));
  };
  const filesIn = (variants: number[]): number => variants.reduce((sum, at) => sum + (files[at]?.length ?? 0), 0);
  const statusOf = ({ status }: PageColumn): string[] => {
    const lines = status.flatMap(({ text, variants, after = "" }) =>
      variants ? (filesIn(variants) > 0 ? `${text} in ${count(filesIn(variants), "file")}${after}` : []) : text,
    );
    return lines.length > 0 ? lines : ["nothing in these files"];
  };
  const variantHeads = shown.map((at) =>
    heading("col", `Variant ${at + 1} `, make("small", "", count(filesIn([at]), "file"))),
  );
  const rows = columns.map((column) =>
    make(
      "tr",
      "",
      heading("row", column.name),
      make("td", "status", ...statusOf(column).map((line) => make("div", "", line))),
      ...shown.map((variant) => cell(column, variant)),
    ),
  );
  fillTable("grid", [heading("col", "Column"), heading("col", "Status"), ...variantHeads], rows);
}

export function drawFiles(shown: number[], variants: string[][]): void {
  const lists = shown.flatMap((at) => {
    const files = variants[at] ?? [];
    if (files.length === 0) return [];
    const items = files.slice(0, MOST_FILES).map((file) => make("li", "", file));
    if (files.length > MOST_FILES)
      items.push(make("li", "", `${count(files.length - MOST_FILES, "more file")}: filter by file.`));
    const more = files.length > 1 ? ` and ${count(files.length - 1, "more file")}` : "";
    const summary = make("summary", "", make("b", "", `Variant ${at + 1}`), ` ${files[0]}${more}`);
    return make("details", "", summary, make("ul", "paths", ...items));
  });
  part("files").replaceChildren(...lists);
}
