import type { CommandName, Parsed } from "../../commands/options/declare.js";
import type { notifyOptions } from "../../commands/options/notify.js";
import type { HeldFile, Report } from "../../model/report/report.js";
import type { Environment } from "../../support/context.js";

/** Our own options, and the few others that delivery reads. */
export type NotifySettings = Parsed<typeof notifyOptions> & {
  command?: CommandName;
  /** Asks for values from the data. */
  sample?: boolean | undefined;
  token?: string | undefined;
  files?: string[];
  previous?: string | undefined;
  from?: string | undefined;
};
/** One report on its way out. A channel gets it with the settings that it `needs` known to be there. */
export interface Delivery<Needed extends keyof NotifySettings = never> {
  report: Report;
  settings: NotifySettings & { [Key in Needed]-?: NonNullable<NotifySettings[Key]> };
  /** From intake: what quarantine holds now. Absent if that is not known. */
  held?: HeldFile[];
  /** The same for every try at one report, so that a receiver can drop a repeat. */
  id: string;
  cwd: string;
  env: Environment;
  log(level: "note" | "warning" | "error", text: string): void;
}

export interface Channel {
  /** Stable: intake stores it to remember who has been told. */
  name: string;
  label: string;
  kind: "alert" | "ticket";
  /** Setting any of these, or of `extras`, turns the channel on. All of these must then be set. */
  needs: readonly (keyof NotifySettings)[];
  extras?: readonly (keyof NotifySettings)[];
  /** The option that says where its alerts go, which a route gives another value. */
  address?: "slackWebhook" | "slackChannel" | "teamsWebhook" | "webhookUrl" | "mailTo";
  /** Present in the copy of a channel that a route makes: the owners and datasets that it is for, and its settings. */
  route?: { names: string[]; settings: NotifySettings };
  /** True where an option that it shares with another channel is meant for that one. */
  isOff?(settings: NotifySettings): boolean;
  /** Refuses settings that cannot work, before anything is checked. */
  check?(settings: NotifySettings, env: Environment): void;
  /** Failures are `GateError`s that give the cause and the fix. */
  load(): Promise<{ deliver(delivery: Delivery): Promise<void> }>;
}
