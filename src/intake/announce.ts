import { groupBy } from "../support/collections.js";
import type { Handled } from "./carry-out.js";
import { shortHash } from "./content.js";
import type { Journal, Plan } from "./journal.js";

/** The run's own report and outputs count as a channel. */
const REPORT = "report";
/** Stored before a report lists promoted files. Without REPORT beside it, nobody knows whether that report came out. */
const LISTING = "listing";
/** After this, an alert that no run could deliver is given up. */
const RETRY_MS = 7 * 24 * 60 * 60 * 1000;

export interface Announcement {
  handled: Handled[];
  /** No channel has heard of these yet, so this run's own errors go with them. */
  isFresh: boolean;
  skip: ReadonlySet<string>;
  id: string | undefined;
  onDelivered(channel: string): Promise<void>;
}

export const isPromoted = ({ record }: Handled): boolean => record.outcome === "Promoted";
const plansOf = (handled: Handled[]): Plan[] => handled.map(({ plan }) => plan);

/** Leaves out the files that an earlier run has reported, whose plans stay only for an alert. */
export function unreported(journal: Journal, all: Handled[]): Handled[] {
  const receipts = journal.receiptsByPlan();
  return all.filter(({ record }) => !receipts.get(record.id)?.has(REPORT));
}

/** The ids of the promoted files that an interrupted run may have listed. */
export function maybeListed(journal: Journal, all: Handled[]): Set<string> {
  const receipts = journal.receiptsByPlan();
  return new Set(unreported(journal, all).flatMap(({ record: { id } }) => (receipts.get(id)?.has(LISTING) ? id : [])));
}

/** Call it last before a report goes out. A loader acts on promoted files, so if this throws they must not be in it. */
export async function beginListing(journal: Journal, all: Handled[]): Promise<void> {
  const repeats = maybeListed(journal, all);
  const promoted = unreported(journal, all).filter((each) => isPromoted(each) && !repeats.has(each.record.id));
  await journal.addReceipt(LISTING, plansOf(promoted));
}

/** Tells each channel of the files that it has not heard of. Gives the plans that no channel is still owed. */
export async function announce(
  journal: Journal,
  all: Handled[],
  send: (announcement: Announcement) => Promise<{ failed: string[] }>,
): Promise<Plan[]> {
  const receipts = journal.receiptsByPlan();
  const keyOf = ({ record }: Handled) =>
    [...(receipts.get(record.id) ?? [])]
      .filter((channel) => channel !== LISTING)
      .sort()
      .join(" ");
  // The outputs have gone out. The exit code, which is how a blocked file is reported, comes only after the alerts.
  const noted = journal.addReceipt(REPORT, plansOf(unreported(journal, all).filter(isPromoted)));
  // If that fails, the alerts are still sent, and the write below reports it.
  await noted.catch(() => {});
  const groups = groupBy(all, keyOf);
  const fresh = groups.get("") ?? [];
  groups.delete("");
  const finished: Plan[] = [];
  // The newest news goes last, so that it decides the state of a ticket.
  for (const [key, handled] of [...groups, ["", fresh] as const]) {
    const plans = plansOf(handled);
    const { failed } = await send({
      handled,
      isFresh: key === "",
      skip: new Set(key.split(" ")),
      id: plans.length > 0 ? shortHash(plans.map(({ record }) => record.id).sort()) : undefined,
      onDelivered: (channel) => journal.addReceipt(channel, plans),
    });
    for (const plan of plans) if (failed.length === 0 || !isWorthRetrying(plan)) finished.push(plan);
  }
  // One write settles it for all the files, however far the deletion of their plans gets.
  await journal.addReceipt(REPORT, plansOf(unreported(journal, all)));
  return finished;
}

function isWorthRetrying({ record }: Plan): boolean {
  // A file that has left quarantine may close a ticket.
  const hasNews =
    record.outcome === "Blocked" ||
    record.held !== undefined ||
    record.findings.some((row) => row.severity !== "notice");
  return hasNews && Date.now() - Date.parse(record.time) < RETRY_MS;
}
