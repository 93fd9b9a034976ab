import { type ContractOptions, contractPlace, readContract } from "../../contract/file.js";
import { isStalePattern } from "../../model/report/file-error.js";
import type { Report } from "../../model/report/report.js";
import { isPullRequestEvent, type PullRequestBranch, readPayload } from "../../storage/github/event.js";
import { type Context, githubServer } from "../../support/context.js";
import type { ContractEditor } from "../render/accept-section.js";
import { inUrl } from "../render/escape.js";
import { repositoryPaths } from "./repository-paths.js";

function urlOf(
  path: string | undefined,
  exists: boolean,
  { ref, repo }: PullRequestBranch,
  { env }: Context,
): string | undefined {
  if (!path || !ref || !repo?.full_name) return undefined;
  const start = `${githubServer(env)}/${inUrl(repo.full_name)}`;
  return exists ? `${start}/edit/${inUrl(ref)}/${inUrl(path)}` : `${start}/new/${inUrl(ref)}?filename=${inUrl(path)}`;
}

export const proposesEdits = ({ baseline, rows, errors }: Report): boolean =>
  baseline.base !== undefined && (rows.some(({ waiver }) => waiver) || errors.some(isStalePattern));

/** `path` is from the top of the repository, and `contract` is what the branch `head` holds there. */
export function editorOf(
  path: string | undefined,
  contract: { waivers?: unknown[] | undefined } | undefined,
  head: PullRequestBranch,
  context: Context,
): ContractEditor {
  const has = !contract ? "nothing" : contract.waivers?.length ? "waivers" : "datasets";
  return { has, url: urlOf(path, contract !== undefined, head, context) };
}

/** Where the edits that a report proposes would go. Nothing if it proposes none, or the contract cannot be read. */
export async function contractEditor(
  report: Report,
  options: ContractOptions,
  context: Context,
): Promise<ContractEditor | undefined> {
  if (!proposesEdits(report)) return undefined;
  try {
    const place = contractPlace(options, context);
    const file = await readContract(place);
    const head = (isPullRequestEvent(context.env) && readPayload(context.env).pull_request?.head) || {};
    return editorOf(repositoryPaths(context)(place.shown), file?.contract, head, context);
  } catch {
    return undefined;
  }
}
