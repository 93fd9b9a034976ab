import { send } from "../../../storage/net/http.js";
import type { Environment } from "../../../support/context.js";
import { basicLogin } from "../../../support/secrets.js";
import { shorten } from "../../../support/text.js";
import type { Delivery } from "../channel.js";
import { bodyText, fit, jsonBytes, type Message } from "../message.js";
import { type ApiCall, jsonApi, Refusal } from "../request.js";
import { sync } from "./sync.js";
import { LABEL, type OpenTicket, type Ticket } from "./tracker.js";

const LIMITS = { summary: 255, description: 30_000 };

interface SearchResults {
  issues: { key: string; fields: { description?: unknown } }[];
  nextPageToken?: string | null;
}

interface Transition {
  id: string;
  to: { name: string; statusCategory: { key: string } };
}

const document = (...content: object[]) => ({ type: "doc", version: 1, content });
const block = (type: string, text: string, marks?: object[]) => ({ type, content: [{ type: "text", text, marks }] });

function fieldsOf(ticket: Ticket) {
  const render = (shown: Message) =>
    document(
      block("codeBlock", bodyText(shown)),
      ...(shown.link ? [block("paragraph", "Open the run", [{ type: "link", attrs: { href: shown.link } }])] : []),
      block("paragraph", ticket.marker),
    );
  return {
    summary: shorten(ticket.title, LIMITS.summary),
    description: fit(ticket, render, (description) => jsonBytes(description) <= LIMITS.description),
  };
}

async function listOpen(call: ApiCall, project: string): Promise<OpenTicket[]> {
  const jql = `project = "${project}" AND labels = "${LABEL}" AND statusCategory != Done ORDER BY created ASC`;
  const found: OpenTicket[] = [];
  let nextPageToken: string | undefined;
  do {
    const page = await call<SearchResults>("POST", "/search/jql", {
      jql,
      fields: ["description"],
      maxResults: 100,
      nextPageToken,
    });
    for (const { key, fields } of page.issues) found.push({ id: key, text: JSON.stringify(fields) });
    nextPageToken = page.nextPageToken ?? undefined;
  } while (nextPageToken);
  return found;
}

async function close(call: ApiCall, key: string): Promise<boolean> {
  const { transitions } = await call<{ transitions: Transition[] }>("GET", `/issue/${key}/transitions`);
  const endings = transitions.filter(({ to }) => to.statusCategory.key === "done");
  // "Won't Do" and "Cancelled" are in the same category.
  const ending = endings.find(({ to }) => /^(done|resolved|closed|fixed|complete)/i.test(to.name)) ?? endings[0];
  if (ending === undefined) return false;
  try {
    await call("POST", `/issue/${key}/transitions`, { transition: { id: ending.id } });
    return true;
  } catch (error) {
    // The transition asks for fields that only a person can fill in.
    if (error instanceof Refusal && error.status === 400) return false;
    throw error;
  }
}

/** A site refuses a token with scopes just as it does a wrong one. It does tell anyone the id that such a token needs. */
async function scopedAddress(site: string, env: Environment): Promise<string | undefined> {
  const { origin, pathname } = new URL(site);
  if (pathname.startsWith("/ex/jira/")) return undefined;
  const answer = await send({ url: `${origin}/_edge/tenant_info` }, env).catch(() => undefined);
  const id = /"cloudId"\s*:\s*"([\da-f-]{36})"/.exec(String(answer?.body))?.[1];
  return `https://api.atlassian.com/ex/jira/${id ?? "CLOUD_ID"}`;
}

export function deliver(delivery: Delivery<"jiraUrl" | "jiraProject" | "jiraEmail" | "jiraToken">): Promise<void> {
  const { jiraUrl, jiraProject, jiraEmail, jiraToken, jiraIssueType } = delivery.settings;
  const project = jiraProject.toUpperCase();
  const call = jsonApi({
    base: `${jiraUrl.replace(/\/+$/, "")}/rest/api/3`,
    headers: { authorization: basicLogin(jiraEmail, jiraToken) },
    env: delivery.env,
    fixes: {
      credentials: "Check jira-email and jira-token, and that the account may create and edit issues in the project.",
      request: "Check jira-url (a Jira Cloud site), jira-project and jira-issue-type.",
    },
    // With a bad token a search runs as nobody, and finds nothing under a 200.
    isSignedOut: ({ headers }) => /FAILED|DENIED/.test(headers["x-seraph-loginreason"] ?? ""),
  });
  const placing = { project: { key: project }, issuetype: { name: jiraIssueType }, labels: [LABEL] };
  return sync(delivery, {
    isListLate: true,
    listOpen: () => listOpen(call, project),
    async create(ticket) {
      const fields = { ...placing, ...fieldsOf(ticket) };
      return (await call<{ key: string }>("POST", "/issue", { fields }, { once: true })).key;
    },
    update: (key, ticket) => call("PUT", `/issue/${key}`, { fields: fieldsOf(ticket) }),
    close: (key) => close(call, key),
    comment: (key, note) => call("POST", `/issue/${key}/comment`, { body: document(block("paragraph", note)) }),
  }).catch(async (error: unknown) => {
    if (!(error instanceof Refusal) || error.status !== 401) throw error;
    const address = await scopedAddress(jiraUrl, delivery.env);
    throw address ? new Refusal(`${error.message} If the token has scopes, set jira-url to ${address}`, 401) : error;
  });
}
