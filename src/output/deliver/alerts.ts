import type { Report } from "../../model/report/report.js";
import type { Context } from "../../support/context.js";
import type { Delivery, NotifySettings } from "../notify/channel.js";
import type { Progress } from "../notify/dispatch.js";
import { checkChannels, wantedChannels } from "../notify/settings.js";

export { checkChannels };

export const hasChannels = (options: NotifySettings): boolean => wantedChannels(options).length > 0;

/** Sends alerts and keeps tickets. A channel that fails is logged and named in `failed`; nothing is thrown for it. */
export async function deliver(
  report: Report,
  options: NotifySettings,
  context: Context,
  { held, ...how }: Progress & Pick<Delivery, "held"> = {},
): Promise<{ failed: string[] }> {
  const channels = wantedChannels(options);
  if (channels.length === 0 || report.intake?.dry_run) return { failed: [] };
  const { dispatch } = await import("../notify/dispatch.js");
  return { failed: await dispatch(channels, { report, held, settings: options, ...context }, how) };
}
