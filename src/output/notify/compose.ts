import type { HeldFile, Report, Row } from "../../model/report/report.js";
import { count, grouped, someOf } from "../../support/text.js";
import { scope, verdict } from "../render/headline.js";
import { type Parts, partsOf } from "./blocked.js";
import type { Delivery } from "./channel.js";
import { runUrl, sideRef } from "./event.js";
import { blockedGroups, errorGroup, findingGroups, line } from "./groups.js";
import type { Message } from "./message.js";
import { byUrgency, newestOf } from "./newest.js";
import { findingsOf } from "./threshold.js";

const WAYS_OUT = "`driftgate quarantine` lists what is held, and takes --retry or --discard.";

/** A file can be blocked without a finding, as when it cannot be read. */
function tally(report: Report, blocked: HeldFile[]): string {
  const isBlockedOnly = blocked.length > 0 && report.errors.length === 0 && findingsOf(report).length === 0;
  const sentences = [!isBlockedOnly && verdict(report), blocked.length > 0 && count(blocked.length, "blocked file")];
  return `${sentences.filter(Boolean).join(". ")}.`;
}

function sourceOf({ env }: Delivery): string[] {
  const parts = [env.GITHUB_REPOSITORY, env.GITHUB_HEAD_REF || sideRef(env)].filter(Boolean);
  return parts.length > 0 ? [`From ${parts.join(", ")}.`] : [];
}

function headline({ rows, errors, blocked }: Parts): string {
  const names = (items: { dataset?: string | null }[]) => [...new Set(items.flatMap(({ dataset }) => dataset ?? []))];
  const within = (items: { dataset?: string | null }[]) => {
    const all = names(items);
    return all.length === 0 ? "" : ` in ${all.length > 3 ? `${grouped(all.length)} datasets` : someOf(all, 3)}`;
  };
  const breaking = rows.filter((row) => row.severity === "breaking");
  const found = [
    ...(errors.length > 0 ? ["could not check everything"] : []),
    ...(blocked.length > 0 ? [`blocked ${count(blocked.length, "file")}${within(blocked)}`] : []),
    ...(blocked.length === 0 && breaking.length > 0 ? [`breaking drift${within(breaking)}`] : []),
  ];
  return found.join("; ") || (rows.length > 0 ? `drift that breaks nothing${within(rows)}` : "no drift");
}

/** Where a drift has lasted, the alert would otherwise open just as the one before did. */
function lead(rows: Row[]): string[] {
  const [first] = byUrgency(rows);
  const file = newestOf(first?.files ?? []);
  const hasOlder = rows.some((row) => row.dataset === first?.dataset && row.files.some((other) => other !== file));
  return first && !first.in_contract && hasOlder ? [`The newest file affected is ${file}.`] : [];
}

/** Files that earlier alerts told of are only counted. */
function backlog({ held = [] }: Delivery, blocked: HeldFile[]): string[] {
  const told = new Set(blocked.map(({ file }) => file));
  const dates = held.flatMap(({ file, since }) => (told.has(file) ? [] : (since ?? []))).sort();
  if (dates.length === 0) return blocked.length > 0 ? [WAYS_OUT] : [];
  return [`Still held from before: ${count(dates.length, "file")}, since ${dates[0]?.slice(0, 10)}. ${WAYS_OUT}`];
}

export function alertOf(delivery: Delivery): Message {
  const { report, env } = delivery;
  const parts = partsOf(delivery);
  const { rows, errors, blocked } = parts;
  const summary = `${tally({ ...report, errors }, blocked)} ${scope(report)}`.trimEnd();
  return {
    title: line(`driftgate: ${headline(parts)}`),
    intro: [...(report.intake ? [] : lead(rows)), summary, ...backlog(delivery, blocked), ...sourceOf(delivery)].map(
      line,
    ),
    groups: [...blockedGroups(blocked, delivery), ...errorGroup(errors, delivery), ...findingGroups(rows, delivery)],
    link: runUrl(env),
  };
}

/** Nothing in it differs between two runs that find the same. */
type TicketText = Omit<Message, "link"> & { dataset: string };

const ticketNames = (dataset: string) => ({ title: line(`Data drift in ${dataset}`), dataset: line(dataset) });

export function ticketText(dataset: string, { rows, blocked }: Omit<Parts, "errors">, delivery: Delivery): TicketText {
  const { contract } = delivery.report.baseline;
  const summary = tally({ ...delivery.report, rows, errors: [] }, blocked);
  return {
    ...ticketNames(dataset),
    intro: [
      contract ? `${summary} The contract is ${contract}.` : summary,
      ...(blocked.length > 0 ? [`This stays open while a file is held. ${WAYS_OUT}`] : []),
      ...sourceOf(delivery),
    ].map(line),
    groups: [...blockedGroups(blocked, delivery, { showSince: true }), ...findingGroups(rows, delivery)],
  };
}

export const settledTicket = (dataset: string, why: string): TicketText => ({
  ...ticketNames(dataset),
  intro: [why],
  groups: [],
});
