import { realpathSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { Git } from "../../../storage/git/git.js";
import { withoutCredentials } from "../../../support/secrets.js";
import type { Delivery } from "../channel.js";
import { sideRef } from "../event.js";

/** `owner/name`, however the remote is spelled, so that a laptop and a workflow agree. */
const repositoryIn = (remote: string): string =>
  withoutCredentials(remote).replace(/^([a-z+]+:\/\/[^/]*\/|[^/]+:)|(\.git)?\/*$/gi, "");

/** The repository's name and top folder. Without a name, only a whole path tells two projects apart. */
async function repositoryOf({ cwd, env }: Delivery): Promise<{ name: string; root: string } | undefined> {
  if (env.GITHUB_REPOSITORY && env.GITHUB_WORKSPACE) return { name: env.GITHUB_REPOSITORY, root: env.GITHUB_WORKSPACE };
  const ask = (...args: string[]) =>
    Git.in(cwd, env)
      .ask(args)
      .catch(() => undefined);
  const [root, remote] = await Promise.all([ask("rev-parse", "--show-toplevel"), ask("config", "remote.origin.url")]);
  const name = env.GITHUB_REPOSITORY || (remote && repositoryIn(remote));
  return name ? { name, root: root ?? cwd } : undefined;
}

/** What makes two runs looks at the same thing, wherever each was checked out and started. */
export async function scopeOf(delivery: Delivery): Promise<unknown> {
  const { report, settings, cwd, env } = delivery;
  if (settings.ticketScope) return settings.ticketScope;
  const repository = await repositoryOf(delivery);
  const place = (path: string): string => {
    if (/^[a-z\d]{2,}:\/\//i.test(path)) return withoutCredentials(path).replace(/\/+$/, "");
    const whole = resolve(realpathSync(cwd), path);
    return (repository ? relative(realpathSync(repository.root), whole) : whole).split(sep).join("/");
  };
  const { kind, contract, to } = report.baseline;
  const subject = kind === "previous" ? settings.previous : (contract ?? to);
  // Each landing place, and each choice of files, can be sound while another is not.
  const choice = settings.command === "check" ? settings.files : undefined;
  const part = report.intake ? [settings.from ?? "."] : (choice ?? []);
  return [repository?.name.toLowerCase(), sideRef(env), place(subject ?? "."), part.map(place).sort()];
}
