import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { serve } from "./intake.js";
import { project, ROOT, scratch } from "./project.js";

export const integrityOf = (bytes) => `sha512-${createHash("sha512").update(bytes).digest("base64")}`;

const tarballOf = ({ name, version }) => `${name}/-/${name.split("/").at(-1)}-${version}.tgz`;

/** An npm registry on 127.0.0.1 for packages given as `{ name, version, tarball }`. `env` points npm at it. */
export async function registry(packages, token) {
  const pins = packages.map((each) => ({ ...each, integrity: integrityOf(each.tarball) }));
  const requests = [];
  const url = await serve((request, response) => {
    const path = decodeURIComponent(request.url).slice(1);
    requests.push(path);
    if (token && request.headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end("{}");
    const found = pins.find((each) => path === each.name || path === tarballOf(each));
    if (!found) return response.writeHead(404).end("{}");
    if (path.endsWith(".tgz")) return response.end(found.tarball);
    const { name, version, integrity } = found;
    const versions = { [version]: { name, version, dist: { tarball: `${url}/${tarballOf(found)}`, integrity } } };
    response.end(JSON.stringify({ name, "dist-tags": { latest: version }, versions }));
  });
  const env = {
    PATH: process.env.PATH,
    HOME: scratch(),
    npm_config_registry: url,
    npm_config_update_notifier: "false",
  };
  return { pins, env, requests, url };
}

/** A copy of dist/ that has no DuckDB beside it, as the action has none on a runner. */
export function loneCopy() {
  const tool = project({ "package.json": { type: "module" } });
  cpSync(join(ROOT, "dist"), tool.path("dist"), { recursive: true });
  return tool;
}
