import type { Environment } from "../../support/context.js";
import { GateError } from "../../support/errors.js";
import { NO_COMMIT } from "../git/git.js";
import type { History } from "../git/history.js";
import { forkOf, isPullRequestEvent, type Payload } from "./event.js";

const OTHER_BASE = "Name another commit with `base`, or set `base: none` to check against the contract alone.";

/** The commit that the event's change is compared with. */
export async function baseCommitOf(payload: Payload, history: History, env: Environment): Promise<string> {
  if (isPullRequestEvent(env)) return beforePullRequest(payload, history, env);
  if (env.GITHUB_SHA && !(await descendsFrom(history, env.GITHUB_SHA))) {
    throw new GateError(
      `The checkout does not hold the commit that this ${env.GITHUB_EVENT_NAME} is about. ${OTHER_BASE}`,
    );
  }
  return env.GITHUB_EVENT_NAME === "push" ? beforePush(payload, history) : beforeMergeGroup(payload, history);
}

/** Under `pull_request_target` the default checkout is the default branch, which would pass whatever the change did. */
export async function requirePullRequestTree(payload: Payload, history: History): Promise<void> {
  const head = payload.pull_request?.head?.sha;
  if (!head || ![history.head, ...(await history.parentsOf(history.head))].includes(head)) throw wrongTree();
}

function wrongTree(): GateError {
  return new GateError(
    "The checkout is not the pull request, so its changes cannot be checked. Use the `pull_request` event with " +
      "the default checkout. To comment on a fork's pull request, add a `workflow_run` job with `command: comment`.",
  );
}

async function beforePullRequest(payload: Payload, history: History, env: Environment): Promise<string> {
  const { base, head } = payload.pull_request ?? {};
  const [onto, merged] = await history.parentsOf(history.head);
  // GitHub merges onto the base branch as it is now, which may be well past the event's `base.sha`.
  const isRunCommit = history.head === env.GITHUB_SHA;
  if (onto && merged && history.head !== head?.sha && (merged === head?.sha || isRunCommit))
    return obtain(history, onto);

  const isOwnTree = isRunCommit || !head?.sha || (await descendsFrom(history, head.sha));
  if (!isOwnTree) throw wrongTree();

  // The branch may have taken in newer commits of its base, so the fork point comes from today's tip.
  const tip = base?.ref && (await history.tipOf(base.ref, { fresh: forkOf(payload) !== undefined }));
  const fork = tip && (await history.forkPoint(tip));
  // Once the pull request is merged, that tip holds the change itself.
  if (fork && fork !== history.head && fork !== head?.sha) return fork;
  return forkFrom(history, await obtain(history, base?.sha));
}

async function descendsFrom(history: History, commit: string): Promise<boolean> {
  return commit === history.head || (!!(await history.obtain(commit)) && (await history.forkPoint(commit)) === commit);
}

/**
 * `base_sha` is only the entry ahead in the queue. A queue may merge a whole group once its last entry passes, so each
 * entry is compared with the target branch, and answers for those ahead of it too.
 */
async function beforeMergeGroup({ merge_group: group }: Payload, history: History): Promise<string> {
  const branch = group?.base_ref?.replace(/^refs\/heads\//, "");
  if (!branch) return obtain(history, group?.base_sha);
  const tip = await history.tipOf(branch, { fresh: false });
  if (!tip) throw new GateError(`The branch ${branch}, which the queue merges into, was not found. ${OTHER_BASE}`);
  const fork = await history.forkPoint(tip);
  // Once the group is merged, the branch holds the change itself.
  return fork && fork !== history.head ? fork : obtain(history, group?.base_sha);
}

async function beforePush({ before, ref, forced, repository }: Payload, history: History): Promise<string> {
  const isNew = /^0+$/.test(before ?? "");
  const trunk = repository?.default_branch;
  if (trunk && ref === `refs/heads/${trunk}`) return isNew ? NO_COMMIT : obtain(history, before);
  // After a rebase, `before` would make all that the default branch gained look like this push's work.
  if (!isNew && !(forced && trunk)) return obtain(history, before);
  const tip = trunk && (await history.tipOf(trunk, { fresh: false }));
  if (!tip) throw new GateError(`The default branch, which this push is compared with, was not found. ${OTHER_BASE}`);
  return (await history.forkPoint(tip)) ?? NO_COMMIT;
}

/** Where the checkout left a commit's history, or the commit itself if they share none. */
export async function forkFrom(history: History, commit: string): Promise<string> {
  return (await history.forkPoint(commit)) ?? commit;
}

async function obtain(history: History, commit: string | undefined): Promise<string> {
  if (!commit || !/^[0-9a-f]{40,64}$/.test(commit))
    throw new GateError(`The event names no base commit. ${OTHER_BASE}`);
  const found = await history.obtain(commit);
  if (found) return found;
  throw new GateError(
    `The base commit ${commit} is neither in the checkout nor on its remote: a force push may have removed it, ` +
      `or the checkout is of another repository. ${OTHER_BASE}`,
  );
}
