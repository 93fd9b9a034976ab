import { resolveBase } from "../../gate/plan/base.js";
import type { Base } from "../../storage/base.js";
import type { Context } from "../../support/context.js";

const DEFAULT_BRANCHES = ["origin/HEAD", "origin/main", "origin/master", "main", "master"];

/**
 * What a pull request would compare with: the base that was named or the event's, else the point where the branch left
 * the default branch, else the last commit. Nothing outside a git repository.
 */
export async function branchBase(
  options: { base?: string | undefined; token?: string | undefined },
  context: Context,
): Promise<Base | undefined> {
  const given = await resolveBase(options, context);
  if (given || options.base !== undefined) return given;
  const checkout = await (await import("../../gate/plan/base-from-git.js")).checkoutOf(context).catch(() => undefined);
  if (!checkout) return undefined;
  for (const branch of DEFAULT_BRANCHES) {
    const fork = await checkout.git.ask(["merge-base", branch, "HEAD"]);
    if (fork) return resolveBase({ ...options, base: fork }, context);
  }
  return resolveBase({ ...options, base: "HEAD" }, context);
}
