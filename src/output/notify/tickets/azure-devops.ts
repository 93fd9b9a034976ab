import { basicLogin } from "../../../support/secrets.js";
import { shorten } from "../../../support/text.js";
import type { Delivery } from "../channel.js";
import { bodyText, escapeHtml, fit, type Message } from "../message.js";
import { type ApiCall, jsonApi } from "../request.js";
import { sync } from "./sync.js";
import { LABEL, type OpenTicket, type Ticket } from "./tracker.js";

const LIMITS = { title: 255, description: 60_000, batch: 200 };
const VERSION = "?api-version=7.0";
const TYPE = "System.WorkItemType";
const STATE = "System.State";
const DESCRIPTION = "System.Description";

interface WorkItem {
  id: number;
  fields: { [TYPE]: string; [STATE]: string; [DESCRIPTION]?: string };
}

interface State {
  name: string;
  category: string;
}

/** A process names its own states; only their categories are fixed. */
type StatesOf = (type: string) => Promise<State[]>;

function stateCache(call: ApiCall): StatesOf {
  const known = new Map<string, State[]>();
  return async (type) => {
    const path = `/workitemtypes/${encodeURIComponent(type)}/states${VERSION}`;
    const states = known.get(type) ?? (await call<{ value: State[] }>("GET", path)).value;
    known.set(type, states);
    return states;
  };
}

function fieldsOf(ticket: Ticket, type: string): Record<string, string> {
  const render = (shown: Message) => {
    const link = shown.link ? `<p><a href="${escapeHtml(shown.link)}">Open the run</a></p>` : "";
    return `<pre>${escapeHtml(bodyText(shown))}</pre>${link}<p>${ticket.marker}</p>`;
  };
  const html = fit(ticket, render, ({ length }) => length <= LIMITS.description);
  // A bug's form shows its repro steps in place of the description.
  const steps = type.toLowerCase() === "bug" && { "Microsoft.VSTS.TCM.ReproSteps": html };
  return { "System.Title": shorten(ticket.title, LIMITS.title), [DESCRIPTION]: html, ...steps };
}

async function listOpen(call: ApiCall, statesOf: StatesOf): Promise<OpenTicket[]> {
  const where = `[System.TeamProject] = @project AND [System.Tags] CONTAINS '${LABEL}'`;
  const query = `SELECT [System.Id] FROM WorkItems WHERE ${where} ORDER BY [System.Id]`;
  const { workItems } = await call<{ workItems: { id: number }[] }>("POST", `/wiql${VERSION}`, { query });
  const found: OpenTicket[] = [];
  for (let at = 0; at < workItems.length; at += LIMITS.batch) {
    const ids = workItems.slice(at, at + LIMITS.batch).map(({ id }) => id);
    const batch = { ids, fields: [TYPE, STATE, DESCRIPTION] };
    const { value } = await call<{ value: WorkItem[] }>("POST", `/workitemsbatch${VERSION}`, batch);
    for (const { id, fields } of value) {
      const category = (await statesOf(fields[TYPE])).find(({ name }) => name === fields[STATE])?.category;
      if (category === "Completed" || category === "Removed") continue;
      found.push({ id: `#${id}`, text: fields[DESCRIPTION] ?? "" });
    }
  }
  return found;
}

export function deliver(delivery: Delivery<"azureDevopsUrl" | "azureDevopsToken">): Promise<void> {
  const { azureDevopsUrl, azureDevopsToken, azureDevopsType: type } = delivery.settings;
  const call = jsonApi({
    base: `${azureDevopsUrl.replace(/\/+$/, "")}/_apis/wit`,
    headers: { authorization: basicLogin("", azureDevopsToken) },
    env: delivery.env,
    fixes: {
      credentials:
        "Set azure-devops-token to a live personal access token that may read and write work items and tags.",
      request: "Check azure-devops-url (it ends with the project) and azure-devops-type.",
    },
    // Bad credentials get the sign-in page, or are sent to it.
    isSignedOut: ({ status }) => status === 203 || status === 302,
  });
  const statesOf = stateCache(call);
  const write = (method: string, item: string, fields: Record<string, string>) => {
    const patch = Object.entries(fields).map(([name, value]) => ({ op: "add", path: `/fields/${name}`, value }));
    const more = { once: method === "POST", headers: { "content-type": "application/json-patch+json" } };
    return call<WorkItem>(method, `/workitems/${item}${VERSION}`, patch, more);
  };
  const edit = (id: string, fields: Record<string, string>) => write("PATCH", id.slice(1), fields);
  return sync(delivery, {
    listOpen: () => listOpen(call, statesOf),
    async create(ticket) {
      const fields = { ...fieldsOf(ticket, type), "System.Tags": LABEL };
      return `#${(await write("POST", `$${encodeURIComponent(type)}`, fields)).id}`;
    },
    update: (id, ticket) => edit(id, fieldsOf(ticket, type)),
    async close(id) {
      const { fields } = await call<WorkItem>("GET", `/workitems/${id.slice(1)}${VERSION}`);
      const done = (await statesOf(fields[TYPE])).find(({ category }) => category === "Completed");
      if (done) await edit(id, { [STATE]: done.name });
      return done !== undefined;
    },
    comment: (id, note) => edit(id, { "System.History": escapeHtml(note) }),
  });
}
