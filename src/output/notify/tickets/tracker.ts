import type { Message } from "../message.js";

export interface Ticket extends Message {
  dataset: string;
  /** Whose ticket this is: a digest of the scope and the dataset. */
  key: string;
  /** The last line of the ticket. It holds the key and a digest of what the ticket says. */
  marker: string;
}

export interface OpenTicket {
  /** As people write it: `#12`, `DATA-7`. */
  id: string;
  /** Any text that holds the marker. */
  text: string;
}

/** One service's tickets. `sync` decides what to do with them. */
export interface Tracker {
  /** A new ticket may be missing from `listOpen` for minutes, so its absence proves nothing. */
  readonly isListLate?: true;
  /** Every open ticket of ours, oldest first. */
  listOpen(): Promise<OpenTicket[]>;
  /** Never repeated by the tracker itself where that could make a second ticket. Returns the id. */
  create(ticket: Ticket): Promise<string>;
  update(id: string, ticket: Ticket): Promise<unknown>;
  /** False if the tracker's workflow does not let us. */
  close(id: string): Promise<boolean>;
  /** `note` is our own text, on one line. */
  comment?(id: string, note: string): Promise<unknown>;
}

/** The label or tag by which our tickets are listed. */
export const LABEL = "driftgate";

/** Visible text, because Jira and Azure DevOps keep no hidden text in a description. */
export const markerOf = (key: string, revision: string): string => `driftgate-ticket:${key}:${revision}`;

/** The last one counts: a name further up may be spelled like a marker. */
export function readMarker(text: string): { key: string; marker: string } | undefined {
  const [marker, key] = [...text.matchAll(/driftgate-ticket:([\da-f]{32}):\w+/g)].at(-1) ?? [];
  return marker && key ? { key, marker } : undefined;
}
