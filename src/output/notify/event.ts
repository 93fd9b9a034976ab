import { forkOf, type Payload, readPayload } from "../../storage/github/event.js";
import { type Environment, githubServer } from "../../support/context.js";
import { orElse } from "../../support/errors.js";

const payloadOf = (env: Environment): Payload => orElse(() => readPayload(env), {});

/** GitHub gives no secrets to a fork's pull request or to Dependabot, however the workflow is written. */
export const isWithoutSecrets = (env: Environment): boolean =>
  env.GITHUB_ACTOR === "dependabot[bot]" ||
  (env.GITHUB_EVENT_NAME !== "pull_request_target" && forkOf(payloadOf(env)) !== undefined);

/** The branch or tag of a workflow run, unless it is the default branch. */
export function sideRef(env: Environment): string | undefined {
  const main = payloadOf(env).repository?.default_branch;
  return main === undefined || env.GITHUB_REF === `refs/heads/${main}` ? undefined : env.GITHUB_REF;
}

export function runUrl(env: Environment): string | undefined {
  const { GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT } = env;
  if (!GITHUB_REPOSITORY || !GITHUB_RUN_ID) return undefined;
  const attempt = Number(GITHUB_RUN_ATTEMPT) > 1 ? `/attempts/${GITHUB_RUN_ATTEMPT}` : "";
  return `${githubServer(env)}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}${attempt}`;
}
