// What the page's script is given.
import type { DatasetSummary, Report } from "../../../model/report/report.js";
import { type Steps, stepsOf } from "../../../model/steps.js";
import { groupBy, obtain } from "../../../support/collections.js";
import { count } from "../../../support/text.js";
import { visible } from "../escape.js";
import { againstEachOther, againstFindings, type Cell, type Status } from "./marked-grid.js";

export interface PageColumn {
  name: string;
  status: Status[];
  /** For each variant, or once where all agree: twice a position in `contents`, plus one if the cell is marked. */
  cells: number[];
}

export interface PageDataset {
  name: string;
  /** The variant that the others were compared with, if they had no baseline. */
  reference: number | undefined;
  /** What a mark means, what the grid had no room for, and why a date has no file. */
  marks: string;
  leftOut: string;
  gap: string;
  /** What a cell can hold. The first is "missing". */
  contents: [type: string, note: string][];
  /** Each variant's files. */
  variants: string[][];
  /** The files that could not be checked. */
  failed: string[];
  columns: PageColumn[];
  /** Its `positions` are those of `variants`, then of `failed`. */
  timeline: Steps | undefined;
}

function marksOf(reference: number | undefined, { version }: DatasetSummary): string {
  if (reference === undefined) return `Marked cells differ from ${version === null ? "the baseline" : "the contract"}.`;
  return `Marked cells differ from variant ${reference + 1}, ${reference === 0 ? "the largest" : "which came first"}.`;
}

function leftOutOf({ grid: { left_out: rest } }: DatasetSummary): string {
  if (!rest) return "";
  const what = `${count(rest.variants, "more variant")}, with ${count(rest.files, "file")}`;
  return `The grid and the timeline have no room for ${what}. The findings cover every file.`;
}

/** In the order of `datasets`. */
export function pageDatasets(report: Report, datasets: DatasetSummary[]): PageDataset[] {
  const rows = groupBy(report.rows, ({ dataset }) => dataset);
  const errors = groupBy([...report.errors, ...(report.skipped ?? [])], ({ dataset }) => dataset);
  const { kind, base } = report.baseline;
  // Against a base, and in intake, only the new and changed files are checked.
  const isWhole = base === undefined && !report.intake && kind !== "previous";
  return datasets.map((dataset) => {
    const { name, grid } = dataset;
    const { variants, columns, reference } = (kind === "each-other" ? againstEachOther : againstFindings)(
      grid,
      rows.get(name) ?? [],
    );
    const contents: PageDataset["contents"] = [["missing", ""]];
    const positions = new Map([["null\0", 0]]);
    const encode = ({ type, note = "", isMarked }: Cell): number =>
      obtain(positions, `${type}\0${note}`, () => contents.push([visible(type ?? "missing"), note]) - 1) * 2 +
      Number(isMarked);
    const encoded = columns.map((column): PageColumn => {
      const cells = column.cells.map(encode);
      return {
        name: visible(column.name),
        status: column.status,
        cells: cells.every((cell) => cell === cells[0]) ? cells.slice(0, 1) : cells,
      };
    });
    const failed = [...new Set(errors.get(name)?.flatMap(({ file }) => file ?? []))];
    const timeline = stepsOf([...variants, failed], isWhole);
    for (const step of timeline?.steps ?? []) step.label = visible(step.label);
    return {
      name: visible(name),
      reference,
      marks: marksOf(reference, dataset),
      leftOut: leftOutOf(dataset),
      gap: isWhole ? "no file" : "not checked",
      contents,
      variants: variants.map((files) => files.map(visible)),
      failed: failed.map(visible),
      columns: encoded,
      timeline,
    };
  });
}
