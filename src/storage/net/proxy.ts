import { BlockList, isIP } from "node:net";
import type { Environment } from "../../support/context.js";
import { UsageError } from "../../support/errors.js";
import { keepSecret } from "../../support/secrets.js";

/** The proxy that the environment names for an address. Lower-case variables win, as they do for curl. */
export function proxyFor(url: URL, env: Environment): string | undefined {
  const name = url.protocol === "https:" ? "https_proxy" : "http_proxy";
  const given = env[name] || env[name.toUpperCase()];
  if (!given) return undefined;
  const exceptions = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,]+/);
  if (exceptions.some((exception) => exception !== "" && covers(exception, url))) return undefined;

  const proxy = URL.parse(given.includes("://") ? given : `http://${given}`);
  if (proxy === null || !/^https?:$/.test(proxy.protocol)) {
    throw new UsageError(`${name.toUpperCase()} is not an HTTP proxy. Write it as http://host:port.`);
  }
  // The agents decode the login, and would throw on a % that stands for itself.
  proxy.password = proxy.password.replace(/%(?![\da-f]{2})/gi, "%25");
  keepSecret(proxy.password);
  return proxy.href;
}

function covers(exception: string, url: URL): boolean {
  if (exception === "*") return true;
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const subnet = /^(.+)\/(\d+)$/.exec(exception);
  if (subnet) return isInSubnet(host, subnet[1] as string, Number(subnet[2]));

  const [, name = exception, port] = isIP(exception) ? [] : (/^\[?(.*?)\]?(?::(\d+))?$/.exec(exception) ?? []);
  if (port !== undefined && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  const domain = name.replace(/^\*?\./, "");
  return host === domain || host.endsWith(`.${domain}`);
}

function isInSubnet(host: string, network: string, bits: number): boolean {
  const family = isIP(network);
  if (family === 0 || isIP(host) !== family || bits > (family === 4 ? 32 : 128)) return false;
  const type = family === 4 ? "ipv4" : "ipv6";
  const subnet = new BlockList();
  subnet.addSubnet(network, bits, type);
  return subnet.check(host, type);
}
