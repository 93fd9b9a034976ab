import { readFileSync } from "node:fs";
import { decodeText } from "../../support/bytes.js";
import type { Environment } from "../../support/context.js";
import { GateError, messageOf } from "../../support/errors.js";

export interface PullRequestBranch {
  sha?: string;
  ref?: string;
  repo?: { full_name?: string } | null;
}

export interface WorkflowRun {
  id: number;
  workflow_id: number;
  /** The event that started it. */
  event: string;
  html_url: string;
  head_sha: string;
  head_branch: string;
  head_repository?: { full_name?: string } | null;
}

/** The parts of an event's payload that matter here. */
export interface Payload {
  pull_request?: { number?: number; base?: PullRequestBranch; head?: PullRequestBranch };
  merge_group?: { base_sha?: string; base_ref?: string };
  workflow_run?: WorkflowRun;
  repository?: { default_branch?: string };
  ref?: string;
  before?: string;
  forced?: boolean;
  deleted?: boolean;
}

export const isPullRequestEvent = (env: Environment): boolean =>
  env.GITHUB_EVENT_NAME === "pull_request" || env.GITHUB_EVENT_NAME === "pull_request_target";

export function readPayload(env: Environment): Payload {
  try {
    return JSON.parse(decodeText(readFileSync(env.GITHUB_EVENT_PATH ?? ""))) ?? {};
  } catch (error) {
    throw new GateError(
      `The ${env.GITHUB_EVENT_NAME} event could not be read (${messageOf(error)}). ` +
        "Point GITHUB_EVENT_PATH at its payload, as a runner does.",
    );
  }
}

/** The two repositories of a pull request that comes from a fork. */
export function forkOf({ pull_request }: Payload): { head: string; base: string } | undefined {
  const head = pull_request?.head?.repo?.full_name;
  const base = pull_request?.base?.repo?.full_name;
  return head && base && head !== base ? { head, base } : undefined;
}
