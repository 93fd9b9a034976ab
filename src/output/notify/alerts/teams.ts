import type { Delivery } from "../channel.js";
import { alertOf } from "../compose.js";
import { fit, jsonBytes, type Message } from "../message.js";
import { postToHook } from "../request.js";

const MOST_BYTES = 19_000;

/** Unlike a TextBlock, a TextRun is not Markdown. It does expand `{{DATE(…)}}`, which a zero-width space prevents. */
const line = (text: string, style: object = {}, layout: object = {}) => ({
  type: "RichTextBlock",
  ...layout,
  inlines: [{ type: "TextRun", text: text.replace(/\{(?=\{)/g, "{\u200b"), ...style }],
});

const entryLines = ([headline = "", ...details]: string[]) => [
  line(headline, {}, { spacing: "Small" }),
  ...details.map((detail) => line(detail, { isSubtle: true }, { spacing: "None" })),
];

function render({ title, intro, groups, leftOut, link }: Message) {
  const content = {
    type: "AdaptiveCard",
    $schema: "http://adaptivecards.io/schemas/adaptive-card.json",
    version: "1.4",
    msteams: { width: "Full" },
    body: [
      line(title, { size: "Large", weight: "Bolder" }),
      ...intro.map((text) => line(text)),
      ...groups.flatMap(({ heading, entries }) => [
        line(heading, { weight: "Bolder" }, { separator: true }),
        ...entries.flatMap(entryLines),
      ]),
      ...(leftOut ? [line(leftOut, { italic: true }, { separator: true })] : []),
    ],
    actions: link ? [{ type: "Action.OpenUrl", title: "Open the run", url: link }] : [],
  };
  const attachment = { contentType: "application/vnd.microsoft.card.adaptive", contentUrl: null, content };
  return { type: "message", attachments: [attachment] };
}

export async function deliver(delivery: Delivery<"teamsWebhook">): Promise<void> {
  const body = JSON.stringify(fit(alertOf(delivery), render, (card) => jsonBytes(card) <= MOST_BYTES));
  const fix = "Check that teams-webhook is the whole address of a workflow that is on, and that anyone may trigger it.";
  await postToHook({ url: delivery.settings.teamsWebhook, body }, delivery.env, fix);
}
