import { fileError } from "../model/report/file-error.js";
import type { ExitCode } from "../model/report/verdict.js";
import { visible, withoutCommands } from "../output/render/escape.js";
import { ownProcess } from "../support/own-process.js";

/** Makes a crash, or work that never finishes, exit 2: Node.js would exit 1, which means drift, with a stack trace. */
export function failSafely(say: (reason: string) => void): void {
  ownProcess.isOurs = true;
  process.exitCode = 2;
  process.on("uncaughtException", (error) => {
    say(withoutCommands(visible(fileError(null, error).reason)));
    process.exit(2);
  });
}

export async function exitWith(run: Promise<ExitCode>): Promise<void> {
  process.exitCode = await run;
}
