import { groupBy } from "../support/collections.js";
import type { Handled } from "./carry-out.js";
import { shortHash } from "./content.js";
import type { Journal, Plan } from "./journal.js";

/** The run's own report and outputs count as a channel. */
const REPORT = "report";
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

/** Leaves out the files that an earlier run has reported, whose plans stay only for an alert. */
export function unreported(journal: Journal, all: Handled[]): Handled[] {
  const told = journal.receiptsByPlan();
  return all.filter(({ record }) => !told.get(record.id)?.has(REPORT));
}

/** Tells each channel of the files that it has not heard of. Gives the plans that no channel is still owed. */
export async function announce(
  journal: Journal,
  all: Handled[],
  send: (batch: Announcement) => Promise<{ failed: string[] }>,
): Promise<Plan[]> {
  const told = journal.receiptsByPlan();
  const keyOf = ({ record }: Handled) => [...(told.get(record.id) ?? [])].sort().join(" ");
  const groups = groupBy(all, keyOf);
  const fresh = groups.get("") ?? [];
  groups.delete("");
  const finished: Plan[] = [];
  // The newest news goes last, so that it decides the state of a ticket.
  for (const [key, handled] of [...groups, ["", fresh] as const]) {
    const plans = handled.map(({ plan }) => plan);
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
  await journal.addReceipt(
    REPORT,
    unreported(journal, all).map(({ plan }) => plan),
  );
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
