// A fork's run cannot comment, as its token is read-only. A `workflow_run` job can, and needs none of the fork's code.
import { posix } from "node:path";
import { DEFAULT_NAME } from "../../contract/file.js";
import type { Report } from "../../model/report/report.js";
import { readPayload, type WorkflowRun } from "../../storage/github/event.js";
import type { Context } from "../../support/context.js";
import { GateError, UsageError } from "../../support/errors.js";
import { textAt } from "../github/branches.js";
import { connect, type GitHub, isRefusal } from "../github/client.js";
import { keepComment } from "../github/sticky.js";
import type { ContractEditor } from "../render/accept-section.js";
import { type CommentOptions, hasNews, stickyOf } from "./comment.js";
import { editorOf, proposesEdits } from "./contract-editor.js";

/** From the event and the API, never from the report. The event itself lists no pull request of a fork. */
async function pullRequestsOf({ api, repo }: GitHub, run: WorkflowRun): Promise<number[]> {
  const fork = run.head_repository?.full_name ?? "";
  const head = `${fork.split("/")[0]}:${run.head_branch}`;
  const open = await api.paginate(api.rest.pulls.list, { ...repo, head, state: "open", per_page: 100 });
  return open
    .filter((pull) => pull.head.sha === run.head_sha && pull.head.repo?.full_name === fork)
    .map(({ number }) => number);
}

/** Reads the contract through the API, as nothing is checked out. Nothing if it cannot be found or read. */
async function editorFor(
  { baseline }: Report,
  run: WorkflowRun,
  github: GitHub,
  options: CommentOptions,
  context: Context,
): Promise<ContractEditor | undefined> {
  const path = posix.normalize(options.contract ?? baseline.contract ?? DEFAULT_NAME);
  if (/^(\.\.|\/)/.test(path)) return undefined;
  try {
    const text = await textAt(github, run.head_sha, path);
    if (text === undefined && baseline.contract !== undefined) return undefined;
    const contract = text === undefined ? undefined : JSON.parse(text);
    return editorOf(path, contract, { ref: run.head_branch, repo: run.head_repository ?? null }, context);
  } catch {
    return undefined;
  }
}

/** Keeps the report on the pull request of the run that has just finished, and says what it did. */
export async function commentOnRun(report: Report, options: CommentOptions, context: Context): Promise<string> {
  const { env } = context;
  const run = env.GITHUB_EVENT_NAME === "workflow_run" ? readPayload(env).workflow_run : undefined;
  if (!run)
    throw new UsageError("comment belongs in a `workflow_run` job. On a pull request, check comments by itself.");
  if (run.event !== "pull_request") return "The run was not a pull request's, so there is nowhere to comment.";
  const github = await connect(options.token, env);
  try {
    const [pullRequest, ...others] = await pullRequestsOf(github, run);
    if (!pullRequest) return "No comment was written: the pull request is closed, or has newer commits.";
    if (others.length > 0) return "No comment was written: the run may belong to any of several pull requests.";
    const commentKey = `${run.workflow_id} ${options.commentKey ?? ""}`;
    const editor = proposesEdits(report) ? await editorFor(report, run, github, options, context) : undefined;
    // Where a waiver is pasted depends on what the contract holds.
    const rows = editor ? report.rows : report.rows.map(({ waiver: _, ...row }) => row);
    const { text, ...sticky } = stickyOf(
      { ...report, rows },
      { ...options, commentKey, editor, isNews: await hasNews(report, context) },
      context,
    );
    const elsewhere = proposesEdits(report) && !editor ? "; its summary has the waivers to paste" : "";
    const source = `\nThis is what [the pull request's own run](${run.html_url}) reported${elsewhere}. The author can edit that workflow.\n`;
    await keepComment(github, { ...sticky, pullRequest, run: run.id, text: text + source });
    return `Pull request ${pullRequest} is up to date.`;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new GateError(
      `The comment was refused (${error.said}). Add \`pull-requests: write\` to the job's \`permissions\`.`,
    );
  }
}
