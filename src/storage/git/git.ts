import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../support/context.js";
import { messageOf, orElse, StorageError } from "../../support/errors.js";
import { findProgram } from "../../support/programs.js";
import { redact } from "../../support/secrets.js";
import { shorten } from "../../support/text.js";
import { isInside } from "../locations.js";
import { gitRootOf } from "../workspace.js";

export type GitConfig = readonly [key: string, value: string];

/** How git and GitHub spell "no commit". As a base it holds no files. */
export const NO_COMMIT = "0".repeat(40);

/** Git ran and said no. */
export class GitError extends StorageError {
  /** Git's own words, on one line and without secrets. */
  readonly said: string;

  constructor(command: string | undefined, stderr: string) {
    const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() && !/^(warning|hint):/.test(line));
    const said = shorten(redact(lines.map((line) => line.replace(/^(fatal|error): /, "").trim()).join(" ")), 400);
    super(`git ${command} failed (${said}). Check that git works in this folder.`);
    this.said = said;
  }
}

/** The git program, bound to a folder and an environment. Nothing else starts git. */
export class Git {
  private constructor(
    readonly cwd: string,
    readonly env: Environment,
  ) {}

  /**
   * In a container job the workspace belongs to another user, and git refuses a repository that it finds there
   * ("dubious ownership"). It takes one that is named, so a repository in the workspace or in `trusted` is named.
   * `safe.directory` would not do: git before 2.38 ignores it in the environment.
   */
  static in(cwd: string, env: Environment, trusted: string[] = []): Git {
    const git = new Git(cwd, env);
    if (!env.GITHUB_WORKSPACE || env.GIT_DIR) return git;
    const root = gitRootOf(realPath(cwd));
    const isTrusted = root && [env.GITHUB_WORKSPACE, ...trusted].some((folder) => isInside(root, realPath(folder)));
    return isTrusted ? git.withEnv({ GIT_DIR: join(root, ".git"), GIT_WORK_TREE: root }) : git;
  }

  /** In another folder of the same repository. */
  at(folder: string): Git {
    return new Git(folder, this.env);
  }

  withEnv(env: Environment): Git {
    return new Git(this.cwd, { ...this.env, ...env });
  }

  /** Settings travel in the environment, as other users of a machine can read a command line. */
  withSettings(settings: readonly GitConfig[]): Git {
    const first = Number(this.env.GIT_CONFIG_COUNT) || 0;
    const variables = settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${first + index}`, key],
      [`GIT_CONFIG_VALUE_${first + index}`, value],
    ]);
    return this.withEnv({ ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(first + settings.length) });
  }

  start(args: readonly string[]): ChildProcessWithoutNullStreams {
    const git = findProgram("git", this.env);
    // A shell would read the names of files and refs as commands.
    if (!git || git.options.shell) throw cannotStart("it is not on the PATH");
    const child = spawn(git.command, args, { ...git.options, cwd: this.cwd });
    // Where git stops reading early, its exit code tells why.
    child.stdin.on("error", () => {});
    return child;
  }

  /** Hands over what the command prints, as it comes. */
  async stream(args: readonly string[], take: (bytes: Buffer) => void, input = ""): Promise<void> {
    const child = this.start(args);
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr += text;
    });
    child.stdin.end(input);
    return new Promise((resolve, reject) => {
      child.stdout.on("data", (bytes: Buffer) => {
        try {
          take(bytes);
        } catch (error) {
          child.kill();
          reject(error);
        }
      });
      child.on("error", (error) => reject(cannotStart(messageOf(error))));
      child.on("close", (code) => (code === 0 ? resolve() : reject(new GitError(args[0], stderr))));
    });
  }

  /** What the command prints, without the last line end. */
  async run(args: readonly string[], input = ""): Promise<string> {
    const parts: Buffer[] = [];
    await this.stream(args, (bytes) => parts.push(bytes), input);
    return Buffer.concat(parts).toString().replace(/\n$/, "");
  }

  /** For commands whose failure is an answer: no such ref, no common ancestor. */
  async ask(args: readonly string[]): Promise<string | undefined> {
    try {
      return await this.run(args);
    } catch (error) {
      if (error instanceof GitError) return undefined;
      throw error;
    }
  }

  /** The records of a command run with `-z`. */
  async records(args: readonly string[]): Promise<string[]> {
    return (await this.run(args)).split("\0").slice(0, -1);
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.ask(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
  }
}

function realPath(folder: string): string {
  return orElse(() => realpathSync(folder), folder);
}

function cannotStart(cause: string): StorageError {
  return new StorageError(`git could not be started: ${cause}. Install git 2.31 or newer before the checkout.`);
}
