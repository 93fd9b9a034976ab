// Commits the vendored files alone, and points the tags vX.Y.Z and vX at them. It prints the tags, and pushes nothing.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const git = (args, options) => execFileSync("git", args, { encoding: "utf8", ...options }).trim();

function refuse(reason) {
  console.error(`error: ${reason}`);
  process.exit(2);
}

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const [exact, major] = [`v${version}`, `v${version.split(".")[0]}`];
if (git(["status", "--porcelain"]) !== "")
  refuse("The checkout has changes, so the tag would match no commit. Commit them.");
if (git(["tag", "--list", exact]) !== "") refuse(`${exact} is released already. Raise the version in package.json.`);

const temporary = mkdtempSync(join(tmpdir(), "driftgate-release-"));
process.on("exit", () => rmSync(temporary, { recursive: true, force: true }));
const folder = join(temporary, "files");
execFileSync(process.execPath, ["scripts/vendor.mjs", folder]);

const repository = { GIT_DIR: git(["rev-parse", "--absolute-git-dir"]), GIT_INDEX_FILE: join(temporary, "index") };
const inFolder = { cwd: folder, env: { ...process.env, ...repository, GIT_WORK_TREE: folder } };
git(["add", "--all", "--force"], inFolder);
// It has no parent: a workflow's token may not push a commit that deletes workflow files.
const message = `Release ${exact}\n\nBuilt from ${git(["rev-parse", "HEAD"])}.`;
const commit = git(["commit-tree", git(["write-tree"], inFolder), "-m", message]);
// A pre-release must not reach the workflows that name vX.
const tags = version.includes("-") ? [exact] : [exact, major];
for (const tag of tags) git(["tag", "--force", tag, commit]);
console.log(tags.map((tag) => `${tag === exact ? "" : "+"}refs/tags/${tag}`).join(" "));
