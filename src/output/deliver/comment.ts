import { relative, resolve } from "node:path";
import type { Report } from "../../model/report/report.js";
import type { FailOn } from "../../model/report/verdict.js";
import { forkOf, isPullRequestEvent, type Payload, readPayload } from "../../storage/github/event.js";
import type { Context } from "../../support/context.js";
import { digest } from "../../support/digest.js";
import { messageOf } from "../../support/errors.js";
import { withoutSecrets } from "../../support/secrets.js";
import { connect, isRefusal } from "../github/client.js";
import { COMMENT_LIMIT, keepComment, type Sticky } from "../github/sticky.js";
import { type MarkdownOptions, renderMarkdown } from "../render/markdown.js";
import { contractEditor } from "./contract-editor.js";
import { hasHiddenDiff } from "./hidden-diffs.js";
import { viewOf } from "./view.js";

export interface CommentOptions {
  comment: boolean;
  failOn?: FailOn;
  commentKey?: string | undefined;
  contract?: string | undefined;
  token?: string | undefined;
}

const RESOLVED = "**Resolved.** What this comment reported before no longer applies.\n\n";

/** For the marker, and the lines around the report. */
const SPARE_BYTES = 1000;

/** Keeps the report on the pull request, if the event is one. A failure is a warning: the verdict stands without it. */
export async function comment(report: Report, options: CommentOptions, context: Context): Promise<void> {
  const { env, log } = context;
  if (!options.comment || report.shard || !isPullRequestEvent(env)) return;
  const isNews = await hasNews(report, context);
  let payload: Payload = {};
  try {
    payload = readPayload(env);
    const pullRequest = payload.pull_request?.number;
    if (!pullRequest) return;
    const [view, editor] = [await viewOf(report, options, context), await contractEditor(report, options, context)];
    const sticky = stickyOf(report, { ...options, code: view.code, editor, isNews }, context);
    const run = Number(env.GITHUB_RUN_ID) || 0;
    await keepComment(await connect(options.token, env), { ...sticky, pullRequest, run });
  } catch (error) {
    const reason = isRefusal(error) ? whyRefused(error.said, payload, context) : messageOf(error);
    log(hasFindings(report) ? "warning" : "note", `The pull request's comment could not be written. ${reason}`);
  }
}

export function stickyOf(
  report: Report,
  options: CommentOptions & MarkdownOptions & { isNews: boolean },
  context: Context,
): Omit<Sticky, "pullRequest" | "run"> {
  const { isNews } = options;
  // The report's own addresses have lost their credentials already, and our links need their queries.
  const markdown = withoutSecrets(renderMarkdown(report, { ...options, maxBytes: COMMENT_LIMIT - SPARE_BYTES }));
  return { key: keyOf(options, context), text: isNews ? markdown : RESOLVED + markdown, isNews };
}

/** A break that this very change waives passes, but reviewers should see it. */
const hasFindings = ({ rows, errors }: Report): boolean =>
  errors.length > 0 ||
  rows.some((row) => row.severity !== "notice" || (row.excused?.by === "waiver" && row.excused.added));

/** Is the report worth a new comment? */
export const hasNews = async (report: Report, context: Context): Promise<boolean> =>
  hasFindings(report) || hasHiddenDiff(report.changes ?? [], context);

/** The same in every run of one step, and different for any other use of the action. */
function keyOf({ commentKey, contract }: CommentOptions, { cwd, env }: Context): string {
  const paths = [cwd, resolve(cwd, contract ?? ".")].map((path) => relative(env.GITHUB_WORKSPACE ?? cwd, path));
  return digest(env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.GITHUB_ACTION, commentKey, ...paths).slice(0, 16);
}

function whyRefused(said: string, payload: Payload, { env }: Context): string {
  if (/locked/i.test(said)) return "Its conversation is locked.";
  if (forkOf(payload) && env.GITHUB_EVENT_NAME === "pull_request") {
    return "A fork's token is read-only, even with `pull-requests: write`. The job summary has the same report, and a `workflow_run` job with `command: comment` can post it.";
  }
  return "Add `pull-requests: write` to the job's `permissions`, or set `comment: false`.";
}
