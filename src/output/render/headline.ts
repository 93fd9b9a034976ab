import { MOST_CELLS } from "../../model/grid.js";
import type { Baseline, Report, Row } from "../../model/report/report.js";
import { exitCode } from "../../model/report/verdict.js";
import { count, grouped } from "../../support/text.js";
import { listedRows } from "./causes.js";
import type { View } from "./view.js";

export const DRY_RUN = "This was a dry run: nothing was moved, written or sent.";

/** For what a rendering has no room for. Empty if that is nothing. */
export const moreInJson = (n: number, noun: string): string =>
  n > 0 ? `The JSON report has ${count(n, `more ${noun}`)}.` : "";

export const heldInWords = (files: number): string =>
  files === 0 ? "Quarantine is empty" : `Quarantine holds ${count(files, "file")}`;

/** "2 breaking changes, 1 warning" */
export function verdict(report: Report, { failOn }: View = {}): string {
  const { errors, baseline, quarantine } = report;
  const rows = listedRows(report);
  if (quarantine && rows.length + errors.length === 0) return heldInWords(quarantine.files.length);
  const number = (severity: Row["severity"]): number => rows.filter((row) => row.severity === severity).length;
  const breaking = baseline.kind === "each-other" ? "difference" : "breaking change";
  const counts: [number, string][] = [
    [number("breaking"), breaking],
    [number("additive"), "additive change"],
    [number("warning"), "warning"],
  ];
  const found = counts.filter(([n]) => n > 0).map(([n, noun]) => count(n, noun));
  const accepted = rows.filter(
    ({ excused }) => excused?.by === "waiver" && !excused.existing && excused.severity === "breaking",
  ).length;
  // A file is checked even where something that is declared about it is not.
  const unread = rows.filter(
    ({ drift_status, aspect }) => drift_status === "UNCHECKED_FILE" && aspect !== "declaration",
  );
  const skipped = new Set(unread.flatMap(({ files }) => files)).size;
  const unchecked = skipped > 0 ? `; ${count(skipped, "file")} not checked` : "";
  if (errors.length > 0) return `Could not check: ${[count(errors.length, "error"), ...found].join(", ")}${unchecked}`;
  if (number("breaking") > 0) return found.join(", ") + unchecked;
  if (failOn === "any" && found.length > 0) return `Failed on ${found.join(", ")}${unchecked}`;
  if (baseline.kind === "none" && found.length === 0) return "No data was compared";
  if (baseline.kind === "rule" && found.length === 0) return `No row breaks the rule${unchecked}`;
  if (accepted > 0) return `Passed, with ${[count(accepted, "accepted break"), ...found].join(", ")}${unchecked}`;
  if (found.length > 0) return `Nothing breaking: ${found.join(", ")}${unchecked}`;
  if (rows.some((row) => !row.excused && row.impact?.was)) return `Nothing breaking${unchecked}`;
  return (rows.some((row) => row.excused) ? "No new drift" : "No drift") + unchecked;
}

/** Why the exit code is not what the findings alone would give. */
export function noteOfFailOn(report: Report, { failOn = "breaking" }: View): string | undefined {
  const outcome = exitCode(report, failOn);
  return outcome === exitCode(report)
    ? undefined
    : `This ${outcome === 0 ? "passes" : "fails"} because \`fail-on\` is \`${failOn}\`.`;
}

function against({ kind, contract, base, from, to }: Baseline): string {
  const commit = base && (/^0+$/.test(base) ? "an empty base" : `the base ${base.slice(0, 7)}`);
  if (kind === "contract") return ` against ${contract}${commit ? ` and ${commit}` : ""}`;
  if (kind === "base") return ` against ${commit}`;
  if (kind === "each-other") return " against each other";
  if (kind === "rule") return " against one rule";
  return kind === "none" ? "" : `: ${to} against ${from}`;
}

export function noteOfLeftOut({ datasets }: Report): string | undefined {
  const variants = datasets.reduce((sum, { grid }) => sum + (grid.left_out?.variants ?? 0), 0);
  if (variants === 0) return undefined;
  return `The table of columns has no room for ${count(variants, "more variant")}: its limit is ${grouped(MOST_CELLS)} cells. Their files were compared all the same.`;
}

const PARTLY_COMPARED = {
  unread: "values were not compared, as they are in a format or a place where they are not read",
  footer:
    "values were compared only by the statistics in a footer; `values: all` reads remote and huge Parquet files, but no ORC",
  sampled: "values were compared in a sample, as a table is too wide or has too many keys",
} as const;

function notesOnValues({ datasets }: Report): string[] {
  return Object.entries(PARTLY_COMPARED).flatMap(([coverage, note]) => {
    const some = datasets.filter(({ values }) => values === coverage).length;
    return some > 0 ? `In ${count(some, "dataset")}, ${note}.` : [];
  });
}

/** What was checked, and against what. Nothing for a run that could not start. */
export function scope(report: Report): string {
  const { datasets, baseline, shard, bytes_read: bytes } = report;
  const files = datasets.reduce((sum, dataset) => sum + dataset.files, 0);
  if (files === 0 && (report.errors.length > 0 || baseline.kind === "none")) return "";
  if (files === 0 && report.quarantine) return "";
  if (report.intake?.files.length === 0) return "No new file was waiting in the landing place.";
  const namesOnly = datasets.filter((dataset) => dataset.header_only).length;
  const checked =
    files === 0 && baseline.kind === "base"
      ? `${report.rows.length === 0 ? "Found" : "Read"} no new or changed data file${against(baseline)}.`
      : `Checked ${count(files, "file")} in ${count(datasets.filter((dataset) => dataset.files > 0).length, "dataset")}${against(baseline)}.`;
  return [
    shard && `Shard ${shard.index} of ${shard.count}.`,
    checked,
    namesOnly > 0 && `In ${count(namesOnly, "dataset")}, text files had their header checked only, not their values.`,
    ...notesOnValues(report),
    [...report.rows, ...(report.changes ?? [])].some(({ masked }) => masked) &&
      "Masked values show only their shape, with 9 for a digit and a for a letter; `sample: true` shows them whole.",
    !baseline.base && noteOfLeftOut(report),
    bytes !== undefined && `Read ${grouped(bytes)} bytes over the network.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Advice for a run that had no contract to go by. */
export function startAContract({ baseline }: Report): string | undefined {
  return baseline.kind === "each-other"
    ? "No contract was used, so a change to every file would pass. If you have none, run `driftgate init` and commit driftgate.json."
    : undefined;
}
