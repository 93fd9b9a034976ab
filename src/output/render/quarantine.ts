import type { HeldFile, Report } from "../../model/report/report.js";
import { visible } from "./escape.js";
import { heldInWords } from "./headline.js";
import type { Paint } from "./style.js";
import { renderTerminal } from "./terminal.js";
import type { View } from "./view.js";

/** What a listing says of a held file, after its name. */
export function whyHeld({ reason, line, superseded_by }: HeldFile): string {
  const later = superseded_by && `A later upload was promoted as ${superseded_by}.`;
  return [line && `Line ${line}:`, reason, later].filter(Boolean).join(" ");
}

/** What a retry came to, what was discarded, and then the rest of what is held. */
export function renderQuarantine(
  report: Report,
  paint: Paint,
  view: View = {},
  most = Number.POSITIVE_INFINITY,
): string {
  const { intake, quarantine: { files } = { files: [] } } = report;
  const retried = new Set(intake?.files.map(({ file }) => file));
  const discarded = (intake?.discarded ?? []).map(
    ({ file, destination }) => `${paint("yellow", "Discarded")}  ${visible(`${file} → ${destination}`)}`,
  );
  const others = files.filter(({ file }) => !retried.has(file)).slice(0, most);
  const held = others.flatMap((each) => {
    const facts = [each.dataset, each.since && `since ${each.since}`].filter(Boolean).join(", ");
    return [
      `${paint("yellow", "Held")}  ${visible(`${each.file}  ${facts}`.trimEnd())}`,
      `  ${visible(whyHeld(each))}`,
    ];
  });
  const sections = [
    retried.size > 0 ? [renderTerminal(report, paint, view, most).trimEnd()] : [],
    [...discarded, ...(intake?.dry_run && retried.size === 0 ? ["This was a dry run: nothing was moved."] : [])],
    held,
    // A retry without findings has said so already.
    retried.size > 0 && report.rows.length + report.errors.length === 0 && held.length === 0
      ? []
      : [`${heldInWords(files.length)}.`],
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n")}\n`;
}
