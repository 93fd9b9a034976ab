import type { IntakeFile, Report, Row } from "../model/report/report.js";
import { PROMOTED_OUTPUT_BYTES } from "../model/report/report.js";

interface Output {
  help: string;
  /** A list is given as JSON, cut to `maxBytes` bytes. Each fits the 128 KiB that Linux allows a variable in `env:`. */
  maxBytes?: number;
  of(report: Report, reportPath: string): string | number | unknown[];
}

const MOST_FILES = 100;

function brief(whole: Row): Row {
  const { used_by, impact } = whole;
  const row = {
    ...whole,
    used_by: used_by?.slice(0, MOST_FILES),
    impact: impact && { searched: impact.searched, was: impact.was },
  };
  if (row.files.length <= MOST_FILES) return row;
  return {
    ...row,
    files: row.files.slice(0, MOST_FILES),
    flagged_files: row.flagged_files?.slice(0, MOST_FILES),
    fingerprints: undefined,
    waiver: undefined,
  };
}

const movedAs =
  (outcome: IntakeFile["outcome"]) =>
  ({ intake }: Report) =>
    (intake && !intake.dry_run ? intake.files : []).flatMap((file) =>
      file.outcome === outcome && file.destination && !file.duplicate ? [file.destination] : [],
    );

export const OUTPUTS: Record<string, Output> = {
  status: { help: "COMPLIANT, ADDITIVE, BREAKING or ERROR.", of: (report) => report.status },
  size: { help: "How many findings are breaking.", of: (report) => report.size },
  rows: {
    help: "The findings as a JSON array, the most severe first, with up to 100 files each.",
    maxBytes: 100_000,
    of: (report) => report.rows.map(brief),
  },
  report: { help: "The path of the JSON report. It is always written, also on failure.", of: (_, path) => path },
  promoted: {
    help: "Where intake put the files that it promoted, as a JSON array.",
    maxBytes: PROMOTED_OUTPUT_BYTES,
    of: movedAs("Promoted"),
  },
  blocked: {
    help: "Where intake put the files that it blocked, as a JSON array.",
    maxBytes: 50_000,
    of: movedAs("Blocked"),
  },
  held: {
    help: "From quarantine: the files that are still held, as a JSON array.",
    maxBytes: 50_000,
    of: (report) => report.quarantine?.files.map(({ file }) => file) ?? [],
  },
  "flagged-rows": {
    help: "The CSV files that hold the rows which rules flagged, as a JSON array.",
    maxBytes: 50_000,
    of: (report) => report.rows.flatMap((row) => row.flagged_files ?? []),
  },
};

/** Each output's text, and the names of the lists that had to be cut. */
export function outputsOf(
  report: Report,
  reportPath: string,
): { values: [name: string, text: string][]; cut: string[] } {
  const cut: string[] = [];
  const values = Object.entries(OUTPUTS).map(([name, { of, maxBytes = 0 }]): [string, string] => {
    const value = of(report, reportPath);
    if (!Array.isArray(value)) return [name, String(value)];
    let left = maxBytes;
    const items = value
      .map((item) => JSON.stringify(item))
      .filter((text) => {
        left -= Buffer.byteLength(text) + 1;
        return left > 0;
      });
    if (items.length < value.length) cut.push(name);
    return [name, `[${items.join(",")}]`];
  });
  return { values, cut };
}
