import type { Environment } from "../../support/context.js";
import { orElse, StorageError, UsageError } from "../../support/errors.js";

/** Percent-encodes all but the unreserved characters, as the signing schemes require. */
export function encode(text: string): string {
  if (/\p{Cs}/u.test(text)) throw new StorageError("Its name is not valid Unicode. Check its spelling.");
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** A key as the path of a URL. A `.` or `..` would be resolved on the way, and so reach something else. */
export function encodePath(key: string): string {
  if (/(^|\/)\.\.?(\/|$)/.test(key)) {
    throw new StorageError('Its path has a "." or ".." part, which cannot be requested. Use a path without one.');
  }
  return encode(key).replaceAll("%2F", "/");
}

/** A query in the order that signatures use, without the `?`. */
export function encodeQuery(query: Record<string, string> = {}): string {
  return Object.keys(query)
    .sort()
    .map((name) => `${name}=${encode(query[name] as string)}`)
    .join("&");
}

/** Undoes percent-encoding, or leaves text that has none. */
export function decode(text: string): string {
  return orElse(() => decodeURIComponent(text), text);
}

/** The first of these variables that is set. A workflow's missing secret is an empty one. */
export function firstOf(env: Environment, ...names: string[]): string | undefined {
  return names.map((name) => env[name]?.trim()).find(Boolean);
}

/** An endpoint from the environment, with no trailing `/`. */
export function endpointOf(given: string, setting: string, defaultScheme = "https"): string {
  const url = URL.parse(given.includes("://") ? given : `${defaultScheme}://${given}`);
  if (url === null || !/^https?:$/.test(url.protocol)) {
    throw new UsageError(`${setting} is not a web address. Write it as https://host or http://host:port.`);
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}
