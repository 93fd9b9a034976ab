import { shorten } from "../../../support/text.js";
import type { Delivery } from "../channel.js";
import { fit, plainText } from "../message.js";
import { type ApiCall, jsonApi } from "../request.js";
import { sync } from "./sync.js";
import { type OpenTicket, readMarker, type Ticket } from "./tracker.js";

/** The lengths that Power Apps gives new columns, so that a table made with its defaults works. */
const LIMITS = { line: 100, lines: 2000 };

interface SearchResults {
  value: Record<string, string | null>[];
  "@odata.nextLink"?: string;
}

/** A row's id is its key, and PATCH makes a row that is not there: no retry or race can make a second. */
const guidOf = (key: string): string => key.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");

async function listOpen(call: ApiCall, prefix: string): Promise<OpenTicket[]> {
  const found: OpenTicket[] = [];
  let query = `?$select=${prefix}key&$filter=${encodeURIComponent(`${prefix}status ne 'Resolved'`)}`;
  while (query) {
    const page = await call<SearchResults>("GET", query);
    for (const row of page.value) {
      const mark = readMarker(row[`${prefix}key`] ?? "");
      if (mark) found.push({ id: guidOf(mark.key), text: mark.marker });
    }
    // Only the query is taken from the link, so the token stays with dataverse-url.
    query = page["@odata.nextLink"]?.replace(/^[^?]*/, "") ?? "";
  }
  return found;
}

export function deliver(delivery: Delivery<"dataverseUrl" | "dataverseTable" | "dataverseToken">): Promise<void> {
  const { dataverseUrl, dataverseTable: table, dataverseToken } = delivery.settings;
  const prefix = table.slice(0, table.indexOf("_") + 1).toLowerCase();
  const columns = ["name", "dataset", "status", "key", "details"].map((name) => prefix + name);
  const call = jsonApi({
    base: `${dataverseUrl.replace(/(\/api\/data\/v[\d.]+)?\/*$/, "")}/api/data/v9.2/${table}`,
    headers: { authorization: `Bearer ${dataverseToken}`, "odata-version": "4.0", "odata-maxversion": "4.0" },
    env: delivery.env,
    fixes: {
      credentials:
        "Set dataverse-token to a fresh token for dataverse-url, of a user who may read and write the table.",
      request: `Check dataverse-url and dataverse-table, and that the table has the text columns ${columns.join(", ")}.`,
    },
  });
  const write = async (id: string, values: Record<string, string>) => {
    const row = Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + name, value]));
    await call("PATCH", `(${id})`, row);
    return id;
  };
  const contentOf = (ticket: Ticket) => ({
    name: shorten(ticket.title, LIMITS.line),
    dataset: shorten(ticket.dataset, LIMITS.line),
    key: ticket.marker,
    details: fit(ticket, plainText, ({ length }) => length <= LIMITS.lines),
  });
  return sync(delivery, {
    listOpen: () => listOpen(call, prefix),
    create: (ticket) => write(guidOf(ticket.key), { ...contentOf(ticket), status: "Open" }),
    update: (id, ticket) => write(id, contentOf(ticket)),
    close: (id) => write(id, { status: "Resolved" }).then(() => true),
  });
}
