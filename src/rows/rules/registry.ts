// Fetches a package where there is no npm, as on a self-hosted runner or in a Python container.

import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { send } from "../../storage/net/http.js";
import { GateError } from "../../support/errors.js";
import { keepSecret } from "../../support/secrets.js";

/** A runner's own Node.js comes with npm, though that is not on the PATH, and npm knows where its registry is. */
async function defaultRegistry(cwd: string, env: NodeJS.ProcessEnv): Promise<string> {
  const npm = ["../lib/node_modules", "node_modules"]
    .map((folder) => join(dirname(process.execPath), folder, "npm/bin/npm-cli.js"))
    .find(existsSync);
  if (!npm) throw new GateError("there is no npm to say where packages come from, so set npm_config_registry");
  return (await promisify(execFile)(process.execPath, [npm, "config", "get", "registry"], { cwd, env })).stdout.trim();
}

/** The user's own settings: `npm_config_*` variables, over their `.npmrc`. A repository's `.npmrc` is never read. */
function userSettings(env: NodeJS.ProcessEnv): Map<string, string> {
  const variables = Object.entries(env).flatMap(([name, value]): [string, string][] => {
    const key = /^npm_config_(.+)/i.exec(name)?.[1];
    return key && value ? [[key.startsWith("//") ? key : key.toLowerCase(), value]] : [];
  });
  const path = new Map(variables).get("userconfig") ?? join(env.HOME ?? homedir(), ".npmrc");
  const lines = (existsSync(path) ? readFileSync(path, "utf8") : "").matchAll(/^\s*([^#;=\s]+)\s*=\s*"?(.*?)"?\s*$/gm);
  const expanded = Array.from(lines, ([, key = "", value = ""]): [string, string] => [
    key,
    value.replace(/\$\{(\w+)\??\}/g, (_, name) => env[name] ?? ""),
  ]);
  return new Map([...expanded, ...variables]);
}

/** As in npm, a login is for the addresses under the path that it names, and the longest path wins. */
function authorizationFor({ host, pathname }: URL, settings: Map<string, string>): string | undefined {
  for (let scope = `//${host}${pathname}`; scope.length > 2; scope = scope.replace(/[^/]*\/?$/, "")) {
    const [token, basic, user, password] = ["_authToken", "_auth", "username", "_password"].map((key) =>
      settings.get(`${scope}:${key}`),
    );
    const login = basic ?? (user && password && btoa(`${user}:${atob(password)}`));
    keepSecret(token || login);
    if (token || login) return token ? `Bearer ${token}` : `Basic ${login}`;
  }
  return undefined;
}

export async function fetchTarball(
  name: string,
  version: string,
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<Buffer> {
  const settings = userSettings(env);
  const registry =
    settings.get(`${name.split("/")[0]}:registry`) ?? settings.get("registry") ?? (await defaultRegistry(cwd, env));
  const url = URL.parse(`${registry.replace(/\/+$/, "")}/${name}/-/${name.split("/").at(-1)}-${version}.tgz`);
  if (!url) throw new GateError("the registry setting is not a web address");
  const authorization = authorizationFor(url, settings);
  const { status, body } = await send({ url: url.href, headers: authorization ? { authorization } : {} }, env);
  if (status !== 200) throw new GateError(`${url.host} answered ${status} for ${name}`);
  return body;
}
