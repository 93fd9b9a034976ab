// Where a document's tables are, as far as its servers say.
import { escapeGlob } from "../../support/glob.js";
import { withoutCredentials } from "../../support/secrets.js";
import { type Element, TABLE } from "./element.js";

const FILE_SERVERS = ["local", "s3", "azure", "custom"];
const READABLE = /^(?![a-z\d]+:\/\/)|^(s3a?|gs|az|abfss?|hf|https?):\/\//i;

/** The place of the first server that holds files, and the type of every server. */
export function readServers(document: Element): { location: string | undefined; engines: string[] } {
  const engines: string[] = [];
  let found: string | undefined;
  for (const server of document.children("servers") ?? []) {
    const [name, type = ""] = [server.text("server"), server.text("type")];
    engines.push(type.toLowerCase());
    const location = FILE_SERVERS.includes(type) ? (server.text("location") ?? server.text("path")) : undefined;
    if (found === undefined && location && READABLE.test(location)) {
      found = /^https?:/i.test(location) ? withoutCredentials(location) : location.replace(/^\.\//, "");
      server.place = name ?? type;
      server.close("servers.");
    } else server.lose("servers", name ?? type);
  }
  return { location: found, engines };
}

/** Nothing where the location does not tell one table's files from another's. */
export function patternFor(table: string, location: string | undefined, isAlone: boolean): string | undefined {
  if (location === undefined) return undefined;
  if (location.search(TABLE) >= 0) return location.replace(TABLE, () => escapeGlob(table));
  return isAlone ? location : undefined;
}
