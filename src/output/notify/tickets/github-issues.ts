import { StorageError } from "../../../support/errors.js";
import { shorten } from "../../../support/text.js";
import { connect, hasStatus, isRefusal } from "../../github/client.js";
import type { Delivery } from "../channel.js";
import { bodyText, fit, type Message } from "../message.js";
import { sync } from "./sync.js";
import { LABEL, type Ticket } from "./tracker.js";

const LIMITS = { title: 256, body: 65_000 };

/** Inside a fence that no name can end, nothing is a mention, a reference or markup. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

function contentOf(ticket: Ticket) {
  const render = (shown: Message) =>
    `${fenced(bodyText(shown))}\n\n${shown.link ? `[Open the run](${shown.link})\n\n` : ""}<!-- ${ticket.marker} -->`;
  return {
    title: shorten(ticket.title.replaceAll("@", "@\u200b"), LIMITS.title),
    body: fit(ticket, render, ({ length }) => length <= LIMITS.body),
  };
}

function explain(error: unknown): never {
  if (hasStatus(error, 410)) throw new StorageError("This repository has issues turned off. Turn them on in Settings.");
  if (isRefusal(error)) throw new StorageError(`GitHub refused (${error.said}). Give the job \`issues: write\`.`);
  throw error;
}

export async function deliver(delivery: Delivery): Promise<void> {
  const { api, repo } = await connect(delivery.settings.token, delivery.env);
  const { issues } = api.rest;
  const issue = (id: string) => ({ ...repo, issue_number: Number(id.slice(1)) });
  await sync(delivery, {
    // Anyone can write a marker into an issue, but only the repository's own people can label one.
    async listOpen() {
      const query = {
        ...repo,
        labels: LABEL,
        state: "open",
        sort: "created",
        direction: "asc",
        per_page: 100,
      } as const;
      const found = await api.paginate(issues.listForRepo, query);
      return found.filter((one) => !one.pull_request).map((one) => ({ id: `#${one.number}`, text: one.body ?? "" }));
    },
    async create(ticket) {
      const { data } = await issues.create({ ...repo, ...contentOf(ticket), labels: [LABEL] });
      if (data.labels.length > 0) return `#${data.number}`;
      throw new StorageError(
        `GitHub opened #${data.number} without its label, so it will not be found again. Use a token that may label issues.`,
      );
    },
    update: (id, ticket) => issues.update({ ...issue(id), ...contentOf(ticket) }),
    close: (id) => issues.update({ ...issue(id), state: "closed" }).then(() => true),
    comment: (id, body) => issues.createComment({ ...issue(id), body }),
  }).catch(explain);
}
