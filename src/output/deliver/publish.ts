import { readFileSync } from "node:fs";
import { sep } from "node:path";
import { parseContract } from "../../contract/parse.js";
import { NO_EVIDENCE, unsafeEdits } from "../../contract/unsafe-edits.js";
import { checkoutOf } from "../../gate/plan/base-from-git.js";
import type { Contract } from "../../model/contract.js";
import type { Report } from "../../model/report/report.js";
import type { Checkout } from "../../storage/git/checkout.js";
import { forkOf, isPullRequestEvent, readPayload } from "../../storage/github/event.js";
import { decodeText } from "../../support/bytes.js";
import type { Context, Environment } from "../../support/context.js";
import { GateError, UsageError } from "../../support/errors.js";
import { connect } from "../github/client.js";
import { publish } from "../github/publish.js";

export interface PublishOptions {
  publish: "none" | "pull-request" | "commit";
  acceptBreaking?: boolean;
  token?: string | undefined;
}

/** Refuses, before any work is done, what could not be published after it. */
export function checkPublishing({ publish, acceptBreaking, token }: PublishOptions, { env }: Context): void {
  if (publish === "none") return;
  if (acceptBreaking) {
    throw new UsageError(
      "A breaking change is never published automatically. Leave out `publish`, and commit the contract yourself.",
    );
  }
  if (!token) throw new UsageError("`publish` needs a token. Set `token`, or GITHUB_TOKEN.");
  if (!env.GITHUB_REPOSITORY)
    throw new UsageError("`publish` needs a repository. Set GITHUB_REPOSITORY to OWNER/NAME.");
}

/** Sends the contract that a command has just written to GitHub, and nothing else. */
export async function publishContract(
  report: Report,
  contractFile: string,
  options: PublishOptions,
  context: Context,
): Promise<void> {
  checkPublishing(options, context);
  const { env, log } = context;
  if (options.publish === "none" || !report.updates?.length || report.intake?.dry_run) return;
  if (isPullRequestEvent(env) && forkOf(readPayload(env))) {
    return log(
      "warning",
      "The contract was not published, as the pull request is a fork's. Run `driftgate update` there.",
    );
  }
  const checkout = await checkoutOf(context);
  const path = checkout.pathOf(contractFile.split(sep).join("/"));
  if (!path) throw new GateError("The contract is outside the repository, so it cannot be published. Move it inside.");

  const committed = await checkout.git.ask(["cat-file", "blob", `HEAD:${path}`]);
  const written = readFileSync(contractFile, "utf8");
  if (committed !== undefined && (await isWeakened(committed, written))) {
    throw new GateError(
      "The contract was not published, as it also holds a breaking edit or a waiver that is not committed. " +
        "Commit that yourself, then run again.",
    );
  }
  const { level, text } = await publish(await connect(options.token, env), {
    mode: options.publish,
    branch: await branchOf(checkout, env),
    // Line ends that the checkout converted go back as they were.
    contract: { path, text: committed?.includes("\r\n") ? written : written.replaceAll("\r\n", "\n") },
    editedFrom: await checkout.git.ask(["rev-parse", "--quiet", "--verify", `HEAD:${path}`]),
    changes: report.updates,
  });
  log(level, text);
}

/** An earlier step, or a person, may have edited the contract before this command added to it. */
async function isWeakened(committed: string, written: string): Promise<boolean> {
  const parse = async (text: string) => parseContract(decodeText(Buffer.from(text)));
  const [was, is] = await Promise.all([parse(committed).catch(() => undefined), parse(written)]);
  if (!was) return false;
  const known = new Set(waiversOf(was));
  const edits = Object.entries(was.datasets).flatMap(([name, dataset]) =>
    unsafeEdits(dataset, is.datasets[name], NO_EVIDENCE),
  );
  // An additive update writes `earlier` itself, and it cannot be checked without the files.
  return (
    edits.some(({ setting }) => setting !== "earlier" && setting !== "faults") ||
    waiversOf(is).some((waiver) => !known.has(waiver))
  );
}

function waiversOf(contract: Contract): string[] {
  const all = [contract, ...Object.values(contract.datasets)].flatMap(({ waivers = [] }) => waivers);
  // Writing a contract puts each waiver's keys in order.
  return all.map((waiver) => JSON.stringify(waiver, Object.keys(waiver).sort()));
}

async function branchOf({ git }: Checkout, env: Environment): Promise<string> {
  const own = await git.ask(["symbolic-ref", "--quiet", "HEAD"]);
  const pullRequest = isPullRequestEvent(env) ? readPayload(env).pull_request?.head?.ref : undefined;
  const ref = own ?? (pullRequest ? `refs/heads/${pullRequest}` : env.GITHUB_REF);
  if (ref?.startsWith("refs/heads/")) return ref.slice("refs/heads/".length);
  throw new GateError(
    "The contract cannot be published, as no branch is checked out. Check out the one that should get it.",
  );
}
