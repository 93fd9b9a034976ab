import { githubServer } from "../../support/context.js";
import { basicLogin, keepSecret } from "../../support/secrets.js";
import type { Git, GitConfig } from "./git.js";

/** Where missing commits and files come from, and the settings that get us in. */
export interface Remote {
  name: string;
  url: string;
  /** The same repository over HTTPS, where `url` is SSH on the workflow's own server and there is a token. */
  webUrl: string | undefined;
  settings: GitConfig[];
}

export interface RemoteHints {
  /** If it starts with a remote's name, as `upstream/main` does, that remote is meant. */
  ref?: string | undefined;
  token?: string | undefined;
  /** A pull request's two repositories, as OWNER/NAME. A checkout of the fork lacks the base branch. */
  fork?: { head: string; base: string } | undefined;
}

const ACCESS = /^(http\.|url\.|credential\.|protocol\.|ssh\.|core\.(sshcommand|askpass|gitproxy)$)/;

export async function findRemote(git: Git, hints: RemoteHints): Promise<Remote | undefined> {
  const config = await readConfig(git);
  const remotes = config.flatMap(({ key, value }) => {
    const name = /^remote\.(.+)\.url$/.exec(key)?.[1];
    return name ? [{ name, url: value }] : [];
  });
  const remote =
    remotes.find(({ name }) => hints.ref?.replace(/^refs\/remotes\//, "").startsWith(`${name}/`)) ??
    remotes.find(({ name }) => name === "origin") ??
    remotes[0];
  if (!remote) return undefined;

  // Git reads the other scopes again by itself, and GitHub refuses a header that comes twice.
  const own = config.filter(({ scope, key }) => ["local", "worktree"].includes(scope) && ACCESS.test(key));
  const settings = own.map(({ key, value }): GitConfig => [key, value]);
  const server = githubServer(git.env).replace(/\/?$/, "/");
  const url = upstreamOf(remote.url, hints.fork);
  const ssh = hints.token ? sshAddress(url) : undefined;
  const webUrl = ssh && ssh.host === URL.parse(server)?.hostname ? server + ssh.path : undefined;
  const hasLogin = /^https?:\/\/[^/]*@/.test(remote.url) || (await loginHeader(git, webUrl ?? remote.url));
  if (hints.token && !hasLogin) settings.push(tokenHeader(hints.token, server));
  return { name: remote.name, url, webUrl, settings };
}

/** The parts of `ssh://git@host:22/path` or `git@host:path`. One letter before the colon is a Windows drive. */
export function sshAddress(address: string): { host: string; path: string } | undefined {
  const [, host, path = ""] =
    /^(?:git\+)?ssh:\/\/(?:[^@/]*@)?([^/:]+)(?::\d+)?\/(.*)$/.exec(address) ??
    /^(?:[^@/]+@)?([^/:]{2,}):(?!\/\/)\/?(.*)$/.exec(address) ??
    [];
  return host ? { host, path } : undefined;
}

/** What actions/checkout leaves, or the workflow's token. Git decides which addresses each is for. */
export async function loginHeader(git: Git, address: string): Promise<string | undefined> {
  const header = await git.ask(["config", "--get-urlmatch", "http.extraheader", address]);
  const login = /^authorization:\s*(.+)$/i.exec(header ?? "")?.[1];
  keepSecret(login?.split(" ").at(-1));
  return login;
}

async function readConfig(git: Git): Promise<{ scope: string; key: string; value: string }[]> {
  const listing = await git.run(["config", "--list", "--show-scope", "-z"]);
  return [...listing.matchAll(/([^\0]*)\0([^\0\n]*)(?:\n([^\0]*))?\0/g)].map(
    ([, scope = "", key = "", value = "true"]) => ({ scope, key, value }),
  );
}

/** Bound to the workflow's own server, so a remote on another host never sees the token. */
function tokenHeader(token: string, server: string): GitConfig {
  return [`http.${server}.extraheader`, `Authorization: ${basicLogin("x-access-token", token)}`];
}

function upstreamOf(url: string, fork: RemoteHints["fork"]): string {
  const [, host, name, ending] = /^(.*[/:])([^/:]+\/[^/]+?)(\.git)?\/?$/.exec(url) ?? [];
  return fork && name?.toLowerCase() === fork.head.toLowerCase() ? `${host}${fork.base}${ending ?? ""}` : url;
}
