// Takes the released build out of git history, into build/released.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const RELEASE = "572f00e55ffa36732c01e92a11f0e07a45ca2a17";

export default function extractRelease() {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const folder = `${cwd}build/released`;
  let input;
  try {
    input = execFileSync("git", ["archive", RELEASE, "dist", "action.yml"], { cwd, maxBuffer: 2 ** 28 });
  } catch {
    throw new Error(`The released commit is not in this clone. Run: git fetch origin ${RELEASE}`);
  }
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-x"], { cwd: folder, input });

  // The released library removes its temporary folders only when its process exits, and Vitest kills that first.
  const temporary = mkdtempSync(join(tmpdir(), "driftgate-compatibility-"));
  process.env.TMPDIR = temporary;
  return () => rmSync(temporary, { recursive: true, force: true });
}
