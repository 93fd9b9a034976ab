import type { Base } from "../../storage/base.js";
import type { Context } from "../../support/context.js";

const EVENTS_WITH_A_BASE = ["pull_request", "pull_request_target", "merge_group", "push"];

const latest = new WeakMap<Context, Base>();

/** The base that this run has already opened. */
export const openedBase = (context: Context): Base | undefined => latest.get(context);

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
  const base = isWanted
    ? await (await import("./base-from-git.js")).baseFromGit(options.base, options.token, context)
    : undefined;
  if (base) latest.set(context, base);
  return base;
}
