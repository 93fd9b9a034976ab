import { NetworkError, Retries } from "../../../storage/net/retry.js";
import { groupBy } from "../../../support/collections.js";
import { digest } from "../../../support/digest.js";
import { messageOf, StorageError } from "../../../support/errors.js";
import { count, someOf } from "../../../support/text.js";
import type { Delivery } from "../channel.js";
import { settledTicket, ticketText } from "../compose.js";
import { runUrl } from "../event.js";
import { type DatasetHealth, healthOf, isProposal } from "./health.js";
import { scopeOf } from "./scope.js";
import { markerOf, readMarker, type Ticket, type Tracker } from "./tracker.js";

/** How long to give a tracker before it is searched for a ticket that it may have made. */
const SEARCH_LAG_MS = 5000;

interface Found {
  id: string;
  marker: string;
}

/** Does one thing to one ticket, and says what. */
type Step = () => Promise<string>;

async function openTickets(tracker: Tracker): Promise<Map<string, Found[]>> {
  // A list that shifts between pages can show a ticket twice, which must not pass for a duplicate.
  const texts = new Map((await tracker.listOpen()).map(({ id, text }) => [id, text]));
  const marked = [...texts].flatMap(([id, text]) => {
    const mark = readMarker(text);
    return mark ? [{ id, ...mark }] : [];
  });
  return groupBy(marked, ({ key }) => key);
}

const statusOf = (error: unknown): number => (error as { status?: number }).status ?? 0;

/** Might the service have done the work all the same? */
function isInDoubt(error: unknown): boolean {
  if (error instanceof NetworkError) return error.isPassing && error.code !== "ECONNREFUSED";
  return statusOf(error) >= 500 && statusOf(error) !== 503;
}

/** A create that failed may have worked, so look for the ticket before any further try. */
async function create(tracker: Tracker, ticket: Ticket, retries: Retries): Promise<string> {
  for (;;) {
    try {
      return await tracker.create(ticket);
    } catch (error) {
      if (!isInDoubt(error) || !retries.remain) throw error;
      do {
        await retries.wait(SEARCH_LAG_MS);
        const [made] = (await openTickets(tracker)).get(ticket.key) ?? [];
        if (made) return made.id;
      } while (tracker.isListLate && retries.remain);
      if (!tracker.isListLate) continue;
      throw new StorageError(
        `${messageOf(error)} The ticket may have been made all the same, so a later run looks for it first.`,
      );
    }
  }
}

/** A ticket that cannot be closed is marked instead, so that it gets the comment only once. */
async function closeOrMarkTicket(tracker: Tracker, id: string, settled: Ticket): Promise<string> {
  const isClosed = await tracker.close(id);
  if (!isClosed) await tracker.update(id, settled);
  await tracker.comment?.(id, [...settled.intro, ...(settled.link ? [`The run: ${settled.link}`] : [])].join(" "));
  return isClosed ? `closed ${id}` : `commented on ${id}, which its workflow leaves for a person to close`;
}

function stepsFor(health: DatasetHealth, key: string, found: Found[], tracker: Tracker, delivery: Delivery): Step[] {
  const { dataset, drift } = health;
  const identity = { key, link: runUrl(delivery.env) };
  const marker = markerOf(key, "settled");
  const settleAll = (tickets: Found[], why: string) =>
    tickets
      .filter((one) => one.marker !== marker)
      .map((one) => () => closeOrMarkTicket(tracker, one.id, { ...settledTicket(dataset, why), ...identity, marker }));
  const why = delivery.report.intake
    ? "quarantine holds none of its files"
    : "this dataset was checked and found sound";
  if (!drift) return settleAll(found, `The drift is gone: ${why}.`);

  const text = ticketText(dataset, drift, delivery);
  const ticket = { ...text, ...identity, marker: markerOf(key, digest(text).slice(0, 16)) };
  const [first, ...others] = found;
  if (!first) return [async () => `opened ${await create(tracker, ticket, new Retries(delivery.env))}`];
  const update = () => tracker.update(first.id, ticket).then(() => `updated ${first.id}`);
  // Two runs at once can each open one.
  return [...(first.marker === ticket.marker ? [] : [update]), ...settleAll(others, `A duplicate of ${first.id}.`)];
}

/** A ticket that is locked, or that someone else may edit alone, must not hold up the others on every run. */
async function takeSteps(steps: { dataset: string; step: Step }[], log: Delivery["log"]): Promise<void> {
  const refusals = new Map<string, unknown>();
  for (const { dataset, step } of steps) {
    try {
      log("note", `${await step()}.`);
    } catch (error) {
      if (![400, 403, 404, 409, 412, 422].includes(statusOf(error))) throw error;
      refusals.set(dataset, error);
    }
  }
  if (refusals.size === 0) return;
  log("note", `not up to date: ${someOf([...refusals.keys()], 5)}.`);
  throw [...refusals.values()][0];
}

/** Brings a tracker in line with the report: one open ticket for each dataset that drifts. */
export async function sync(delivery: Delivery, tracker: Tracker): Promise<void> {
  const { report, settings, env, log } = delivery;
  if (isProposal(report, env)) return log("note", "tickets are left alone, as this is a change that is not merged.");
  const datasets = healthOf(delivery);
  if (datasets.length === 0) return;
  const [scope, open] = await Promise.all([scopeOf(delivery), openTickets(tracker)]);
  const plans = datasets.map((health) => {
    // A look at names alone must not close a ticket about values.
    const key = digest(scope, health.dataset, health.isHeaderOnly);
    // Intake's ticket is about held files, however they were read. A discarded or damaged one was not read at all.
    const keys = report.intake ? [key, digest(scope, health.dataset, !health.isHeaderOnly)] : [key];
    const found = keys.flatMap((each) => open.get(each) ?? []);
    const steps = stepsFor(health, key, found, tracker, delivery);
    return { isNew: found.length === 0, steps: steps.map((step) => ({ dataset: health.dataset, step })) };
  });
  const steps = plans.sort((a, b) => Number(b.isNew) - Number(a.isNew)).flatMap((plan) => plan.steps);
  const rest = steps.length - settings.ticketLimit;
  if (rest > 0) log("warning", `${count(rest, "ticket")} left for later runs. Raise ticket-limit to do more at once.`);
  await takeSteps(steps.slice(0, settings.ticketLimit), log);
}
