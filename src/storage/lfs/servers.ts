import { lstatSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Environment } from "../../support/context.js";
import { basicLogin } from "../../support/secrets.js";
import { Git } from "../git/git.js";
import { findRemote, loginHeader, sshAddress } from "../git/remote.js";
import { decode } from "../remote/address.js";
import { LfsServer } from "./batch.js";

export interface LfsSetup {
  /** The folder of objects that git-lfs has already fetched. */
  cache: string;
  /** In the order to ask them. */
  servers: LfsServer[];
}

export async function findSetup(root: string, env: Environment, token: string | undefined): Promise<LfsSetup> {
  const inRoot = Git.in(root, env);
  const remote = await findRemote(inRoot, { token });
  const git = inRoot.withSettings(remote?.settings ?? []);
  const setting = async (key: string, ...file: string[]) =>
    (await git.ask(["config", ...file, "--get", key])) || undefined;
  const urlIn = async (...file: string[]) =>
    (await setting("lfs.url", ...file)) ?? (remote && (await setting(`remote.${remote.name}.lfsurl`, ...file)));
  const hasFile = lstatSync(join(root, ".lfsconfig"), { throwIfNoEntry: false })?.isFile();
  const [gitFolder, storage, configured, remoteUrl, committed] = await Promise.all([
    git.run(["rev-parse", "--git-common-dir"]),
    setting("lfs.storage"),
    urlIn(),
    remote && git.ask(["remote", "get-url", "--", remote.name]),
    hasFile ? urlIn("--no-includes", "--file", ".lfsconfig") : undefined,
  ]);

  const own = webAddress(configured ?? remoteUrl?.replace(/(\.git)?\/*$/, ".git/info/lfs"));
  // A pull request can edit .lfsconfig, and part of an object cannot be checked against its hash. So that server is
  // asked only for what the repository's own lacks, and gets credentials only if it is on the same host.
  const other = webAddress(committed);
  const servers: LfsServer[] = [];
  for (const url of [own, other?.href === own?.href ? undefined : other]) {
    if (url === undefined) continue;
    const isTrusted = url.origin === own?.origin;
    const address = url.origin + url.pathname.replace(/\/+$/, "");
    const login = loginIn(url) ?? (isTrusted ? await loginHeader(git, address) : undefined);
    servers.push(new LfsServer(address, env, login, async () => (isTrusted ? storedLogin(git, address) : undefined)));
  }
  return { cache: resolve(root, gitFolder, storage ?? "lfs", "objects"), servers };
}

/** An SSH remote has its LFS server at the same host, over HTTPS. A folder has none. */
function webAddress(address = ""): URL | undefined {
  const ssh = sshAddress(address);
  const url = URL.parse(ssh ? `https://${ssh.host}/${ssh.path}` : address);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

function loginIn({ username, password }: URL): string | undefined {
  return password ? basicLogin(decode(username), decode(password)) : undefined;
}

/** From git's credential helpers, which may not prompt. */
async function storedLogin(git: Git, address: string): Promise<string | undefined> {
  const quiet = git.withEnv({ GIT_TERMINAL_PROMPT: "0", GIT_ASKPASS: "", GCM_INTERACTIVE: "never" });
  const answer = await quiet.run(["credential", "fill"], `url=${address}\n\n`).catch(() => "");
  const [user, password] = ["username", "password"].map((name) => new RegExp(`^${name}=(.*)$`, "m").exec(answer)?.[1]);
  return password ? basicLogin(user ?? "", password) : undefined;
}
