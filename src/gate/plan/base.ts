import type { Base } from "../../storage/base.js";
import type { Context } from "../../support/context.js";

const EVENTS_WITH_A_BASE = ["pull_request", "pull_request_target", "merge_group", "push"];

/** The commit to compare with: the one named, or in the action the event's. `none` asks for no base. */
export async function resolveBase(
  options: { base?: string | undefined; token?: string | undefined },
  context: Context,
): Promise<Base | undefined> {
  const event = context.env.GITHUB_EVENT_NAME ?? "";
  const isWanted = options.base
    ? options.base !== "none" || event === "pull_request_target"
    : context.inAction && EVENTS_WITH_A_BASE.includes(event);
  // Git is loaded only here, to keep it out of a plain check's start-up.
  return isWanted ? (await import("./base-from-git.js")).baseFromGit(options.base, options.token, context) : undefined;
}
