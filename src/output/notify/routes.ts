// Routes come from the workflow alone. A contract's `owner` can only choose among them.

import { nameOf } from "../../commands/options/index.js";
import { reportOf } from "../../model/report/verdict.js";
import { groupBy } from "../../support/collections.js";
import { digest } from "../../support/digest.js";
import { UsageError } from "../../support/errors.js";
import { keepSecret } from "../../support/secrets.js";
import type { Channel, Delivery, NotifySettings } from "./channel.js";
import { channels } from "./channels.js";

const EVERYONE = "*";
const ADDRESSES = channels.flatMap(({ address }) => (address ? [nameOf(address)] : []));
const ROUTE = new RegExp(`^(.+?)\\s*:\\s*(${ADDRESSES.join("|")})\\s*=\\s*(.*)$`);

interface Route {
  name: string;
  option: string;
  address: string;
}

/** A line may hold a secret, so no message repeats it. */
export function parseRoutes({ routes = [] }: NotifySettings): Route[] {
  return routes.map((line, index) => {
    const [, name, option, address = ""] = ROUTE.exec(line.trim()) ?? [];
    if (/^https?:/i.test(address)) keepSecret(address);
    if (name && option) return { name, option, address };
    throw new UsageError(
      `Route ${index + 1} is not of the form OWNER: OPTION=ADDRESS, where OPTION is one of ${ADDRESSES.join(", ")}.`,
    );
  });
}

/** One channel for each address, so that it gets one alert however many routes lead there. */
export function routedChannels(settings: NotifySettings): Channel[] {
  const routes = parseRoutes(settings).filter(({ address }) => address !== "");
  const taken = new Map<string, number>();
  return [...groupBy(routes, ({ option, address }) => `${option}=${address}`).values()].flatMap((alike) => {
    const [{ option, address } = { option: "", address: "" }] = alike;
    const names = alike.map(({ name }) => name);
    // Without a bot, a Slack channel is reached through the webhook.
    const via = option === "slack-channel" && !settings.slackToken && settings.slackWebhook ? "slack-webhook" : option;
    const [channel, key] = [via, option].map((wanted) =>
      channels.find((each) => nameOf(each.address ?? "") === wanted),
    );
    if (!channel || !key?.address) return [];
    const own = { [key.address]: key.address === "mailTo" ? address.split(/\s*,\s*/) : address };
    // Intake stores the name, so it holds nothing of the address.
    const stem = `${channel.name}@${digest(names).slice(0, 8)}`;
    taken.set(stem, (taken.get(stem) ?? 0) + 1);
    const route = {
      names,
      settings: { ...settings, ...(option === "slack-webhook" && { slackChannel: undefined }), ...own },
    };
    return [
      { ...channel, name: `${stem}.${taken.get(stem)}`, label: `${channel.label} for ${names.join(", ")}`, route },
    ];
  });
}

/** The part of a delivery that one alert channel is to hear. What no route takes goes to the others, or else to all. */
export function routedTo({ route }: Channel, all: Channel[], delivery: Delivery): Delivery {
  const { report, held } = delivery;
  const routed = all.flatMap((each) => each.route?.names ?? []);
  if (routed.length === 0) return delivery;
  const settings = route?.settings ?? delivery.settings;
  if (route?.names.includes(EVERYONE)) return { ...delivery, settings };
  const owners = new Map(report.datasets.map(({ name, owner }) => [name, owner]));
  const isFor = (names: string[], dataset: string) =>
    names.some((name) => name === dataset || name === owners.get(dataset));
  const hasFallback = routed.includes(EVERYONE) || all.some((each) => each.kind === "alert" && !each.route);
  const isHeard = ({ dataset }: { dataset?: string | null }): boolean =>
    typeof dataset === "string" && isFor(routed, dataset) ? isFor(route?.names ?? [], dataset) : !route || !hasFallback;
  const part = reportOf({
    ...report,
    rows: report.rows.filter(isHeard),
    errors: report.errors.filter(isHeard),
    datasets: report.datasets.filter(({ name }) => isHeard({ dataset: name })),
    intake: report.intake && { ...report.intake, files: report.intake.files.filter(isHeard) },
  });
  return { ...delivery, settings, report: { ...part, timestamp: report.timestamp }, held: held?.filter(isHeard) };
}
