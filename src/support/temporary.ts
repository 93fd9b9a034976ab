// Temporary files hold values from the data, so not even a killed run may leave them behind.

import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, openSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Environment } from "./context.js";

/** Opens a file that has no name, and so ends with its descriptor. */
export function temporaryFile(parent = tmpdir()): number {
  const path = join(parent, `driftgate-${crypto.randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}

/**
 * Starts a shell that removes the folder once this process or thread has ended, however it ends. A signal handler
 * would not run while a file is being scanned, and a library must not take its program's signals.
 */
function removeOnDeath(folder: string): ChildProcess {
  const shell = spawn("/bin/sh", ["-c", 'read -r _; rm -rf -- "$0"', folder], {
    cwd: "/",
    env: {},
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  shell.on("error", () => {}).unref();
  return shell;
}

/** A folder for another program to work in. */
export class TemporaryFolder {
  readonly path: string;
  private readonly watcher: ChildProcess | undefined;

  constructor(name: string, { RUNNER_TEMP, TMPDIR }: Environment) {
    this.path = realpathSync(mkdtempSync(join(RUNNER_TEMP || TMPDIR || tmpdir(), `driftgate-${name}-`)));
    // A runner empties its own folder after each job.
    if (!RUNNER_TEMP && process.platform !== "win32") this.watcher = removeOnDeath(this.path);
  }

  remove(): void {
    try {
      rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A folder that cannot be deleted is no reason to change a verdict.
    }
    this.watcher?.kill();
  }
}
