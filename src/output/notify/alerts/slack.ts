import { Retries } from "../../../storage/net/retry.js";
import { StorageError } from "../../../support/errors.js";
import { shorten } from "../../../support/text.js";
import type { Delivery } from "../channel.js";
import { alertOf } from "../compose.js";
import { entryText, escapeHtml, fit, type Message } from "../message.js";
import { jsonApi, postToHook, TRY_LATER } from "../request.js";

const LIMITS = { header: 150, section: 3000, blocks: 50, all: 12_000 };

/** Slack has no escape for a backtick, so a look-alike keeps a name from ending its code block. */
const code = (text: string): string => `\`\`\`\n${escapeHtml(text).replace(/`(?=`)/g, "ˋ")}\n\`\`\``;

/** `verbatim` stops Slack from turning names into mentions and links. */
const markup = (text: string) => ({ type: "mrkdwn", text, verbatim: true });
const plain = (text: string) => ({ type: "plain_text", text, emoji: false });

/** Cuts before escaping, so that no entity is left in half. */
function shortEnough(text: string, limit: number, escaped: (text: string) => string): string {
  let length = limit;
  while (escaped(shorten(text, length)).length > limit) length = Math.floor(length * 0.9);
  return shorten(text, length);
}

/** As few code blocks as will hold the entries. */
function codeBlocks(heading: string, entries: string[][]): string[] {
  const texts = [heading];
  for (const entry of entries.map(entryText)) {
    const longer = `${texts.at(-1)}\n${entry}`;
    if (code(longer).length <= LIMITS.section) texts[texts.length - 1] = longer;
    else texts.push(shortEnough(entry, LIMITS.section, code));
  }
  return texts.map(code);
}

function render({ title, intro, groups, leftOut, link }: Message) {
  const header = escapeHtml(shortEnough(title, LIMITS.header, escapeHtml));
  const sections = [
    plain(escapeHtml(shortEnough(intro.join("\n"), LIMITS.section, escapeHtml))),
    ...groups.flatMap(({ heading, entries }) => codeBlocks(heading, entries)).map(markup),
    ...(leftOut ? [plain(leftOut)] : []),
    ...(link ? [markup(`<${escapeHtml(link)}|Open the run>`)] : []),
  ];
  const blocks = [{ type: "header", text: plain(header) }, ...sections.map((text) => ({ type: "section", text }))];
  return { text: header, mrkdwn: false, unfurl_links: false, unfurl_media: false, blocks };
}

const payloadOf = (delivery: Delivery) =>
  fit(alertOf(delivery), render, ({ blocks }) => {
    return blocks.length <= LIMITS.blocks && JSON.stringify(blocks).length <= LIMITS.all;
  });

export async function viaWebhook(delivery: Delivery<"slackWebhook">): Promise<void> {
  const { slackWebhook, slackToken, slackChannel } = delivery.settings;
  // With a token, slack-channel is the bot's.
  const channel = slackToken ? undefined : slackChannel;
  const request = { url: slackWebhook, body: JSON.stringify({ channel, ...payloadOf(delivery) }) };
  await postToHook(request, delivery.env, "Check that slack-webhook is a live incoming webhook, or make a new one.");
  if (channel)
    delivery.log("note", `only a legacy webhook can post to ${channel}. An app's webhook keeps to its own channel.`);
}

const TOKEN_FIX = "Set slack-token to a live bot token (xoxb-…) with the chat:write scope.";
const FIXES: [RegExp, string][] = [
  [/^not_in_channel$/, "Invite the bot to the channel."],
  [/channel|archived/, "Check slack-channel, and invite the bot if the channel is private."],
  [/auth|token|scope|account/, TOKEN_FIX],
];

export async function viaBot(delivery: Delivery<"slackToken" | "slackChannel">): Promise<void> {
  const { slackApiUrl, slackToken, slackChannel } = delivery.settings;
  const call = jsonApi({
    base: slackApiUrl,
    headers: { authorization: `Bearer ${slackToken}` },
    env: delivery.env,
    fixes: { credentials: TOKEN_FIX, request: "Check slack-api-url." },
  });
  const body = { channel: slackChannel, ...payloadOf(delivery) };
  for (const retries = new Retries(delivery.env); ; await retries.wait()) {
    const { ok, error = "no reason" } = await call<{ ok?: boolean; error?: string }>("POST", "/chat.postMessage", body);
    if (ok) return;
    const isPassing = /^(internal_error|fatal_error|service_unavailable|rate_?limited)$/.test(error);
    if (isPassing && retries.remain) continue;
    const fix = isPassing ? TRY_LATER : FIXES.find(([cause]) => cause.test(error))?.[1];
    throw new StorageError(`Slack refused the message (${error}). ${fix ?? "See Slack's page on chat.postMessage."}`);
  }
}
