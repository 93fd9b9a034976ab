import { setTimeout as sleep } from "node:timers/promises";
import type { getOctokit } from "@actions/github";
import { send } from "../../storage/net/http.js";
import type { HttpRequest, HttpResponse } from "../../storage/net/request.js";
import { decodeText } from "../../support/bytes.js";
import type { Environment } from "../../support/context.js";
import { messageOf, StorageError, UsageError } from "../../support/errors.js";
import { keepSecret } from "../../support/secrets.js";
import { shorten } from "../../support/text.js";

export interface GitHub {
  /** Octokit: `api.rest`, `api.paginate` and `api.graphql`. Every failure is a `StorageError`. */
  api: ReturnType<typeof getOctokit>;
  /** The workflow's repository, ready to spread into a call. */
  repo: { owner: string; repo: string };
}

/** GitHub answered, and said no. */
export class GitHubError extends StorageError {
  constructor(
    readonly status: number,
    /** GitHub's own words. */
    readonly said: string,
  ) {
    const fix = status === 401 ? "Check that `token` is valid." : "Check the token's permissions, then run again.";
    super(`GitHub answered ${status} (${said}). ${status >= 500 ? "Run again later." : fix}`);
  }
}

export function hasStatus<Status extends number>(
  error: unknown,
  ...statuses: Status[]
): error is GitHubError & { status: Status } {
  return error instanceof GitHubError && statuses.some((status) => status === error.status);
}

/** A token without access gets 403, or 404 where the repository is private. A rate limit is never a refusal. */
export const isRefusal = (error: unknown): error is GitHubError & { status: 403 | 404 } => hasStatus(error, 403, 404);

/** GitHub asks for a minute's pause after a secondary limit that names no time. No longer wait is worth a runner. */
const PAUSE_MS = 60_000;

export async function connect(token: string | undefined, env: Environment): Promise<GitHub> {
  const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
  if (!owner || !repo) throw new UsageError("The repository is not known. Set GITHUB_REPOSITORY to OWNER/NAME.");
  if (!token) throw new UsageError("There is no token for GitHub. Set `token`, or GITHUB_TOKEN.");
  keepSecret(token);
  const api = (await import("@actions/github")).getOctokit(token, {
    baseUrl: (env.GITHUB_API_URL || "https://api.github.com").replace(/\/$/, ""),
    userAgent: "driftgate",
    request: { fetch: (url: string, init: Omit<HttpRequest, "url">) => fetchFor({ url, ...init }, env) },
  });
  api.hook.error("request", (error) => {
    if (error.cause instanceof Error) throw error.cause;
    const said = messageOf(error).replace(/ - https?:\S+$/, "");
    throw new GitHubError("status" in error ? error.status : 500, shorten(said.replace(/\s+/g, " "), 300));
  });
  return { api, repo: { owner, repo } };
}

/** Octokit's `fetch`, on the transport that has our retries, time limits and proxies. */
async function fetchFor({ url, method, headers, body }: HttpRequest, env: Environment): Promise<Response> {
  // A second try would make a second comment, issue or pull request. Git objects are named by their content.
  const once = method === "POST" && !/\/(graphql|git\/(trees|commits))$/.test(url);
  const answer = await withinRateLimit({ url, method, headers, body, once }, env);
  const { status } = answer;
  if (status >= 300 && status < 400) throw new GitHubError(status, "the repository or the API has moved");
  const named = Object.entries(answer.headers).flatMap(([name, value]) => (value ? [[name, value]] : []));
  const content = answer.body.length > 0 ? decodeText(answer.body) : null;
  const response = new Response(content, { status, headers: Object.fromEntries(named) });
  return Object.defineProperty(response, "url", { value: url });
}

/** `send` has already honoured any `retry-after`. This waits, once, for a limit that is announced in another way. */
async function withinRateLimit(request: HttpRequest, env: Environment): Promise<HttpResponse> {
  for (let hasWaited = false; ; hasWaited = true) {
    const answer = await send(request, env);
    const wait = rateLimitWait(answer);
    if (wait === undefined) return answer;
    if (hasWaited || wait > PAUSE_MS) {
      const until = new Date(Date.now() + wait).toISOString().slice(11, 16);
      throw new StorageError(`GitHub's rate limit for this token is used up until about ${until} UTC. Run again then.`);
    }
    await sleep(Math.min(wait, Number(env.DRIFTGATE_MAX_RETRY_WAIT) * 1000 || PAUSE_MS));
  }
}

function rateLimitWait({ status, headers, body }: HttpResponse): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  if (Number(headers["retry-after"]) >= 0) return Number(headers["retry-after"]) * 1000;
  const reset = Number(headers["x-ratelimit-reset"]);
  // The reset time is rounded down to a second.
  if (headers["x-ratelimit-remaining"] === "0" && reset) return Math.max(0, (reset + 1) * 1000 - Date.now());
  return status === 429 || /rate limit/i.test(decodeText(body)) ? PAUSE_MS : undefined;
}
