import { createHash } from "node:crypto";
import { decodeText } from "../../support/bytes.js";
import { type GitHub, hasStatus } from "./client.js";

export interface NewFile {
  /** From the top of the repository. */
  path: string;
  text: string;
}

/** The id that git gives a file with this text. */
export function blobId(text: string): string {
  return createHash("sha1")
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest("hex");
}

async function unlessMissing<T>(request: Promise<{ data: T }>): Promise<T | undefined> {
  try {
    return (await request).data;
  } catch (error) {
    if (hasStatus(error, 404)) return undefined;
    throw error;
  }
}

export async function tipOf({ api, repo }: GitHub, branch: string): Promise<string | undefined> {
  return (await unlessMissing(api.rest.git.getRef({ ...repo, ref: `heads/${branch}` })))?.object.sha;
}

/** Without this media type a file above 1 MB is refused. */
const entryAt = ({ api, repo }: GitHub, commit: string, path: string) =>
  unlessMissing(api.rest.repos.getContent({ ...repo, path, ref: commit, mediaType: { format: "object" } }));

export async function blobAt(github: GitHub, commit: string, path: string): Promise<string | undefined> {
  const found = await entryAt(github, commit, path);
  return found && "sha" in found ? found.sha : undefined;
}

/** Empty for a folder, or a file above 1 MB. */
export async function textAt(github: GitHub, commit: string, path: string): Promise<string | undefined> {
  const found = await entryAt(github, commit, path);
  return found && decodeText(Buffer.from(("content" in found && found.content) || "", "base64"));
}

export async function messageAt({ api, repo }: GitHub, commit: string): Promise<string> {
  return (await api.rest.git.getCommit({ ...repo, commit_sha: commit })).data.message;
}

/** Commits the tree of `onto` with one file replaced. `after` is the tip of another branch that is to take the commit. */
export async function commitFile(
  { api, repo }: GitHub,
  { path, text }: NewFile,
  { message, onto, after }: { message: string; onto: string; after?: string | undefined },
): Promise<string> {
  const { git } = api.rest;
  const base_tree = (await git.getCommit({ ...repo, commit_sha: onto })).data.tree.sha;
  const tree = await git.createTree({
    ...repo,
    base_tree,
    tree: [{ path, mode: "100644", type: "blob", content: text }],
  });
  const parents = [...new Set([after ?? onto, onto])];
  return (await git.createCommit({ ...repo, message, tree: tree.data.sha, parents })).data.sha;
}

/** Never forces, so a push that came first is never lost. False if one did. */
export async function advance(github: GitHub, branch: string, from: string | undefined, to: string): Promise<boolean> {
  const { api, repo } = github;
  try {
    if (from) await api.rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha: to, force: false });
    else await api.rest.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha: to });
    return true;
  } catch (error) {
    if (hasStatus(error, 409, 422) && (await tipOf(github, branch)) !== from) return false;
    throw error;
  }
}
