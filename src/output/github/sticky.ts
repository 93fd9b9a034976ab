import type { GitHub } from "./client.js";

export const COMMENT_LIMIT = 65_536;

export interface Sticky {
  pullRequest: number;
  /** Hexadecimal. One comment is kept for each key. */
  key: string;
  /** Workflow runs are numbered in the order they start. */
  run: number;
  text: string;
  /** False where the text is only worth replacing an earlier one. */
  isNews: boolean;
}

const MARKER = /^<!-- driftgate (\w+) run (\d+) -->/;

/** Writes the comment, or edits the one that is there. */
export async function keepComment(github: GitHub, { pullRequest, key, run, text, isNews }: Sticky): Promise<void> {
  const { api, repo } = github;
  const body = `<!-- driftgate ${key} run ${run} -->\n${text}`;
  const issue = { ...repo, issue_number: pullRequest };
  const comments = await api.paginate(api.rest.issues.listComments, { ...issue, per_page: 100 });
  const marked = comments.filter((comment) => MARKER.exec(comment.body ?? "")?.[1] === key);
  // Anyone can paste the marker.
  const self = marked.length > 0 && (await ownLogin(github));
  const own = marked.filter((comment) => comment.user?.login === self);
  if (own.length === 0 && isNews) await api.rest.issues.createComment({ ...issue, body });

  // Two runs that raced may have left two; neither may go stale.
  for (const { id, body: old = "" } of own) {
    const isFromLaterRun = Number(MARKER.exec(old)?.[2]) > run;
    if (!isFromLaterRun && old !== body) await api.rest.issues.updateComment({ ...repo, comment_id: id, body });
  }
}

/** The REST API has no answer to this for an app's token. */
async function ownLogin({ api }: GitHub): Promise<string> {
  try {
    return (await api.graphql<{ viewer: { login: string } }>("query { viewer { login } }")).viewer.login;
  } catch {
    return "github-actions[bot]";
  }
}
