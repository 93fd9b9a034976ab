import { count } from "../../support/text.js";

/** What every channel says, as plain text. No line holds a line break or a secret; any line may hold markup. */
export interface Message {
  title: string;
  /** Where the report comes from, and how much it found. */
  intro: string[];
  groups: Group[];
  /** Says what `fit` took out. */
  leftOut?: string;
  /** The workflow run. */
  link: string | undefined;
}

export interface Group {
  heading: string;
  /** What one entry is, for counting those left out. */
  noun: string;
  /** The most severe first. An entry is a headline and the lines under it. */
  entries: string[][];
}

/** No one reads more than this, whatever a service would take. */
const MOST_ENTRIES = 200;

/** Groups take turns, so that one with thousands of entries does not hide the others. */
function withEntries(message: Message, total: number): Message {
  const shown = message.groups.map(() => 0);
  for (let left = total, round = 0; left > 0; round++) {
    for (const [index, { entries }] of message.groups.entries()) {
      if (left > 0 && round < entries.length) [shown[index], left] = [round + 1, left - 1];
    }
  }
  const hidden = new Map<string, number>();
  const groups = message.groups.flatMap((group, index) => {
    const entries = group.entries.slice(0, shown[index]);
    const rest = group.entries.length - entries.length;
    if (rest > 0) hidden.set(group.noun, (hidden.get(group.noun) ?? 0) + rest);
    return entries.length > 0 ? [{ ...group, entries }] : [];
  });
  if (hidden.size === 0) return message;
  const counts = [...hidden].map(([noun, n]) => count(n, noun)).join(", ");
  return { ...message, groups, leftOut: `Left out: ${counts}. The run's report has them all.` };
}

/** Renders as much of the message as `fits` accepts. It is given the payload itself, so escaping is counted. */
export function fit<Payload>(
  message: Message,
  render: (shown: Message) => Payload,
  fits: (payload: Payload) => boolean = () => true,
): Payload {
  const total = message.groups.reduce((sum, group) => sum + group.entries.length, 0);
  let [low, high] = [0, Math.min(total, MOST_ENTRIES)];
  for (let size = high; low < high; size = Math.ceil((low + high) / 2)) {
    if (fits(render(withEntries(message, size)))) low = size;
    else high = size - 1;
  }
  return render(withEntries(message, low));
}

export const jsonBytes = (payload: unknown): number => Buffer.byteLength(JSON.stringify(payload));

export const entryText = (entry: string[]): string => entry.join("\n  ");

/** All but the title and the link. */
export function bodyText({ intro, groups, leftOut }: Message): string {
  const sections = groups.map(({ heading, entries }) => [heading, ...entries.map((entry) => `- ${entryText(entry)}`)]);
  return [intro, ...sections, leftOut ? [leftOut] : []]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

export const plainText = (message: Message): string =>
  bodyText(message) + (message.link ? `\n\nThe run: ${message.link}` : "");

export const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
