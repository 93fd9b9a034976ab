import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, StorageError } from "../../support/errors.js";
import { TemporaryFolder } from "../../support/temporary.js";
import type { Checkout } from "./checkout.js";
import { type Git, type GitConfig, GitError } from "./git.js";
import { findRemote, type Remote, type RemoteHints } from "./remote.js";
import { Spool } from "./spool.js";

const FETCH = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--filter=blob:none"];
const PAUSES_MS = [500, 2000];
const PASSING_FAULT = /error: (5\d\d|429)|HTTP (5\d\d|429)|early EOF|reset by peer|timed out|too slow|Empty reply/i;
const REFUSAL = /Authentication failed|could not read Username|error: 40[13]|Permission denied|not found/i;
const UNKNOWN = /couldn't find remote ref|not our ref|unadvertised object/i;

/**
 * A temporary repository that borrows the checkout's objects and takes whatever must be fetched. A fetch into the
 * user's own repository would leave it shallow or partial.
 */
export class Sidecar {
  readonly folder: string;
  /** Never fetches by itself. */
  readonly git: Git;
  readonly spool: Spool;
  readonly #temporary: TemporaryFolder;
  readonly #readers = new Set<ChildProcessWithoutNullStreams>();
  #remote: Promise<Remote | undefined> | undefined;
  #hasSshFailed = false;

  constructor(
    readonly checkout: Checkout,
    private readonly hints: RemoteHints,
  ) {
    this.#temporary = makeRepository(checkout);
    this.folder = this.#temporary.path;
    this.spool = new Spool(this.folder);
    this.git = checkout.git.withEnv({
      GIT_DIR: this.folder,
      GIT_WORK_TREE: checkout.git.cwd,
      GIT_INDEX_FILE: join(this.folder, "index"),
      GIT_COMMON_DIR: undefined,
      GIT_OBJECT_DIRECTORY: undefined,
    });
  }

  remote(): Promise<Remote | undefined> {
    this.#remote ??= findRemote(this.checkout.git, this.hints);
    return this.#remote;
  }

  /** The commits whose parents are not here. */
  shallowCommits(): Set<string> {
    const file = join(this.folder, "shallow");
    return new Set(existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : []);
  }

  /** Runs git with the remote attached, so that it fetches any object it lacks. */
  async online<T>(work: (git: Git) => Promise<T>): Promise<T> {
    const remote = await this.remote();
    if (!remote) return work(this.git);
    const from = (url: string): Git =>
      this.git.withSettings([
        ["http.lowSpeedLimit", "1"],
        ["http.lowSpeedTime", "120"],
        ...remote.settings,
        ["protocol.version", "2"],
        ["remote.driftgate.url", url],
        ["remote.driftgate.promisor", "true"],
        ["remote.driftgate.partialclonefilter", "blob:none"],
      ]);
    if (!this.#hasSshFailed || !remote.webUrl) {
      try {
        return await work(from(remote.url));
      } catch (error) {
        // With `persist-credentials: false`, actions/checkout deletes its `ssh-key` and leaves the SSH address.
        if (!remote.webUrl || !(error instanceof GitError) || UNKNOWN.test(error.said)) throw error;
        this.#hasSshFailed = true;
      }
    }
    return work(from(remote.webUrl));
  }

  /** Starts a git that may still be running when the run ends. */
  startReader(args: readonly string[]): ChildProcessWithoutNullStreams {
    const child = this.git.start(args);
    this.#readers.add(child.on("exit", () => this.#readers.delete(child)));
    return child;
  }

  close(): void {
    // Windows deletes no file that a process has open.
    for (const reader of this.#readers) reader.kill();
    this.spool.close();
    this.#temporary.remove();
  }

  /** Fetches commits and their trees, without file contents. False if the remote has no such thing. */
  async fetchCommits(refspecs: string[], depth: number): Promise<boolean> {
    const isShallow = existsSync(this.checkout.shallowFile);
    return this.#fetch([], isShallow ? [`--depth=${depth}`] : [], refspecs);
  }

  async fetchBlobs(ids: string[]): Promise<void> {
    const listing = await this.git.run(["cat-file", "--batch-check", "--buffer"], `${ids.join("\n")}\n`);
    const missing = listing.match(/^\w+(?= missing$)/gm);
    if (!missing) return;
    // A server that hears which commits we have takes it that we have their files too.
    await this.#fetch([["fetch.negotiationAlgorithm", "noop"]], [], missing);
  }

  async #fetch(settings: GitConfig[], flags: string[], wanted: string[]): Promise<boolean> {
    if (!(await this.remote())) return false;
    const args = [...FETCH, "--recurse-submodules=no", ...flags, "--stdin", "driftgate"];
    for (let attempt = 0; ; attempt++) {
      try {
        await this.online((git) => git.withSettings(settings).run(args, `${wanted.join("\n")}\n`));
        return true;
      } catch (error) {
        if (!(error instanceof GitError)) throw error;
        if (UNKNOWN.test(error.said)) return false;
        const pause = PAUSES_MS[attempt];
        if (pause === undefined || !PASSING_FAULT.test(error.said)) throw fetchFailure(error.said);
        await sleep(pause);
      }
    }
  }
}

function fetchFailure(said: string): StorageError {
  const fix = REFUSAL.test(said)
    ? "Give the job the permission `contents: read`, or pass a `token` that can read the repository."
    : "Run again once the remote answers, or check out with `fetch-depth: 0` so that the base is already here.";
  return new StorageError(`The base could not be fetched (${said}). ${fix}`);
}

/** Written by hand: `git init` costs a process, and copies the user's hooks. */
function makeRepository({ git, objectFormat, objectsFolder, shallowFile }: Checkout): TemporaryFolder {
  try {
    const temporary = new TemporaryFolder("base", git.env);
    const folder = temporary.path;
    for (const name of ["refs", "objects/info", "objects/pack"]) mkdirSync(join(folder, name), { recursive: true });
    writeFileSync(join(folder, "HEAD"), "ref: refs/heads/none\n");
    writeFileSync(join(folder, "objects/info/alternates"), `${objectsFolder}\n`);
    writeFileSync(
      join(folder, "config"),
      `[core]\nrepositoryformatversion = 1\nfsmonitor = false\nhooksPath = /dev/null\n[extensions]\nobjectformat = ${objectFormat}\n`,
    );
    if (existsSync(shallowFile)) copyFileSync(shallowFile, join(folder, "shallow"));
    return temporary;
  } catch (error) {
    throw new StorageError(`No temporary folder could be made (${messageOf(error)}). Point TMPDIR at a writable one.`);
  }
}
