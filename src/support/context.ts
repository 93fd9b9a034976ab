import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "./errors.js";

export type Environment = Readonly<Record<string, string | undefined>>;

/** What a command needs of the world around it. The front doors and library callers supply it. */
export interface Context {
  /** Absolute. */
  cwd: string;
  env: Environment;
  /** Set by the action: the workflow event may supply the base and the pull request. */
  inAction?: true;
  /** Says something beside the result. The door makes the text safe to print and removes secrets. */
  log(level: "note" | "warning" | "error", text: string): void;
  /** Takes work to do once the report and outputs are out. Where it is absent, do the work at once. */
  defer?(work: () => Promise<void>): void;
  /** Takes work that frees what a command has opened. `runCommand` supplies it. */
  atEnd?(work: () => void): void;
  progress?(done: number, total: number): void;
  watch?: Watch;
}

/** What the runs of one `intake --watch` share. */
export interface Watch {
  /** Asks the run to finish the files in hand, and begin no other. */
  signal: AbortSignal;
  /** The errors of the run before, of which the channels have heard. */
  errors: Set<string>;
}

const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "TF_BUILD", "JENKINS_URL", "TEAMCITY_VERSION", "CODEBUILD_BUILD_ID"];

/** In CI, people who cannot read the data may be able to read the output. */
export const isInCi = ({ env, inAction }: Context): boolean =>
  inAction ?? CI_VARIABLES.some((name) => !/^(false|0|)$/i.test(env[name] ?? ""));

export const githubServer = (env: Environment): string => env.GITHUB_SERVER_URL || "https://github.com";

/** The folder that `working-directory` names, or an error that says it is not there. */
export function workingDirectory(from: string, folder: string): string {
  const path = resolve(from, folder.replaceAll("\\", "/"));
  if (existsSync(`${path}/`)) return path;
  throw new UsageError(
    `The working directory ${folder} does not exist. Check the path, and that the repository is checked out.`,
  );
}
