import type { Base } from "../../storage/base.js";
import { type Checkout, openCheckout } from "../../storage/git/checkout.js";
import { NO_COMMIT } from "../../storage/git/git.js";
import { History } from "../../storage/git/history.js";
import { openBase } from "../../storage/git/open.js";
import { Sidecar } from "../../storage/git/sidecar.js";
import { baseCommitOf, forkFrom, requirePullRequestTree } from "../../storage/github/base-commit.js";
import { forkOf, isPullRequestEvent, readPayload } from "../../storage/github/event.js";
import { obtain } from "../../support/collections.js";
import type { Context } from "../../support/context.js";
import { GateError } from "../../support/errors.js";

const checkouts = new WeakMap<object, Promise<Checkout>>();
const bases = new WeakMap<Context, Base>();

/** The base that this run has already opened. */
export const openedBase = (context: Context): Base | undefined => bases.get(context);

/** The action runs one command, so its checkout also serves the outputs that are written after. */
export function checkoutOf(context: Context): Promise<Checkout> {
  const { cwd, env, inAction } = context;
  return obtain(checkouts, inAction ? env : context, () => openCheckout(cwd, env, inAction ? [cwd] : []));
}

export async function baseFromGit(
  ref: string | undefined,
  token: string | undefined,
  context: Context,
): Promise<Base | undefined> {
  const { env, log } = context;
  const isTarget = env.GITHUB_EVENT_NAME === "pull_request_target";
  const payload = !ref || isTarget || (context.inAction && isPullRequestEvent(env)) ? readPayload(env) : {};
  if (payload.deleted) return undefined;

  const sidecar = new Sidecar(await checkoutOf(context), { ref, token, fork: forkOf(payload) });
  context.atEnd?.(() => sidecar.close());
  const history = new History(sidecar);
  if (history.head === NO_COMMIT && ref !== "HEAD") {
    throw new GateError("This git repository has no commit yet, so there is no base. Check out or make one first.");
  }
  if (isTarget) await requirePullRequestTree(payload, history);
  if (ref === "none") return undefined;

  const commit = ref ? await namedBase(history, ref) : await baseCommitOf(payload, history, env);
  if (commit === NO_COMMIT) log("note", "No commit came before this change, so every file counts as new.");
  const base = await openBase(sidecar, commit);
  bases.set(context, base);
  return base;
}

async function namedBase(history: History, ref: string): Promise<string> {
  // A pre-commit hook also runs for the first commit.
  if (history.head === NO_COMMIT) return NO_COMMIT;
  const commit = await history.resolve(ref);
  if (commit) return forkFrom(history, commit);
  throw new GateError(
    `The base ${JSON.stringify(ref)} is neither in this repository nor on its remote. ` +
      "Name a branch, a tag or a commit's full id.",
  );
}
