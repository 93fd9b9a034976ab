import { randomUUID } from "node:crypto";
import type { Declarations } from "../../commands/options/declare.js";
import { notifyOptions } from "../../commands/options/notify.js";
import { heldWithoutValues, withoutValues } from "../../model/report/masking.js";
import { digest } from "../../support/digest.js";
import { messageOf, UsageError } from "../../support/errors.js";
import { keepSecret, redact } from "../../support/secrets.js";
import { withoutStillHeld } from "./blocked.js";
import type { Channel, Delivery, NotifySettings } from "./channel.js";
import { isWithoutSecrets } from "./event.js";
import { parseRoutes, routedTo } from "./routes.js";
import { checkChannel } from "./settings.js";
import { isWorthAnAlert } from "./threshold.js";

/** Lets a caller that may be killed tell each channel once. */
export interface Progress {
  /** Names of the channels that have been told already. */
  skip?: ReadonlySet<string>;
  /** Called as soon as a channel has taken the report. Not called for an alert that had nothing to say. */
  onDelivered?: (channel: string) => Promise<void>;
  /** The same on every try at this report. */
  id?: string;
}

/** Returns the names of the channels that failed. They go one at a time, so a kill leaves at most one in doubt. */
export async function dispatch(channels: Channel[], given: Omit<Delivery, "id">, how: Progress): Promise<string[]> {
  const { settings, env } = given;
  const everything = { ...given, id: digest(how.id ?? randomUUID()) };
  const whole = settings.sample
    ? everything
    : { ...everything, report: withoutValues(given.report), held: given.held?.map(heldWithoutValues) };
  keepSecrets(settings);
  for (const { name, option, address } of parseRoutes(settings)) {
    if (address === "")
      given.log(
        "warning",
        `The route of ${name} is left out, as its ${option} is empty. Check that the secret exists.`,
      );
  }
  const failed: string[] = [];
  for (const channel of channels.filter(({ name }) => !how.skip?.has(name))) {
    const part = channel.kind === "alert" ? routedTo(channel, channels, withoutStillHeld(whole)) : whole;
    if (channel.kind === "alert" && !isWorthAnAlert(part.report, settings.notifyOn)) continue;
    // Two routes may lead to one receiver, which must not take the second alert for a repeat.
    const delivery = channel.route ? { ...part, id: digest(part.id, channel.name) } : part;
    const log: Delivery["log"] = (level, text) => given.log(level, redact(`${channel.label}: ${text}`));
    try {
      checkChannel(channel, settings, env);
      await (await channel.load()).deliver({ ...delivery, log });
      if (channel.kind === "alert") log("note", "alert sent.");
    } catch (error) {
      if (error instanceof UsageError && isWithoutSecrets(env)) {
        log("warning", "left out, as GitHub gives no secrets to a fork or to Dependabot.");
      } else {
        failed.push(channel.name);
        log("error", `delivery failed. ${messageOf(error)}`);
      }
      continue;
    }
    await how.onDelivered?.(channel.name).catch((error) => {
      log("error", `could not record the delivery, so it may be repeated. ${messageOf(error)}`);
    });
  }
  return failed;
}

/** A library caller's options have passed no front door. */
function keepSecrets(settings: NotifySettings): void {
  keepSecret(settings.token);
  for (const [key, { secret }] of Object.entries(notifyOptions as Declarations)) {
    const value = settings[key as keyof NotifySettings];
    if (secret && typeof value === "string") keepSecret(value);
  }
}
