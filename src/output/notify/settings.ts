import type { Declarations } from "../../commands/options/declare.js";
import { nameOf } from "../../commands/options/index.js";
import { notifyOptions } from "../../commands/options/notify.js";
import type { Environment } from "../../support/context.js";
import { UsageError } from "../../support/errors.js";
import type { Channel, NotifySettings } from "./channel.js";
import { channels } from "./channels.js";
import { isWithoutSecrets } from "./event.js";
import { parseRoutes, routedChannels } from "./routes.js";

const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

const given = (channel: Channel, settings: NotifySettings) =>
  [...channel.needs, ...(channel.extras ?? [])].filter((key) => isSet(settings[key]));

export function wantedChannels(settings: NotifySettings): Channel[] {
  const routed = routedChannels(settings);
  const routedOptions = parseRoutes(settings).map(({ option }) => option);
  // A bot's token or a mail server may be there for the routes alone.
  const servesRoutes = ({ address }: Channel) =>
    address && !isSet(settings[address]) && routedOptions.includes(nameOf(address));
  const own = channels.filter(
    (each) => given(each, settings).length > 0 && !each.isOff?.(settings) && !servesRoutes(each),
  );
  return [...routed, ...own].filter(({ kind }) => kind !== "alert" || settings.notifyOn !== "never");
}

export function checkChannel(channel: Channel, common: NotifySettings, env: Environment): void {
  const settings = channel.route?.settings ?? common;
  const missing = channel.needs.filter((key) => !isSet(settings[key]));
  if (missing.length > 0) {
    const present = channel.route ? "the route" : given(channel, settings).map(nameOf).join(", ");
    const wanted = missing.map((key) => `${nameOf(key)} (or ${(notifyOptions as Declarations)[key]?.env})`);
    throw new UsageError(`${channel.label} is half configured. Set ${wanted.join(" and ")}, or remove ${present}.`);
  }
  channel.check?.(settings, env);
}

/** Where secrets are withheld the workflow is not at fault, so the run goes on and delivery warns instead. */
export function checkChannels(settings: NotifySettings, env: Environment): void {
  const wanted = wantedChannels(settings);
  if (wanted.length === 0 || isWithoutSecrets(env)) return;
  for (const channel of wanted) checkChannel(channel, settings, env);
}
