import { isAbsolute, relative, resolve, sep } from "node:path";
import { withoutCredentials } from "../support/secrets.js";

/** One letter before the colon is a Windows drive. */
export const isUri = (path: string): boolean => /^[a-z][a-z\d+]+:\/\//i.test(path);

export const isWeb = (path: string): boolean => /^https?:\/\//i.test(path);

export const slashed = (path: string): string => (sep === "/" ? path : path.replaceAll(sep, "/"));

/** A local path as a location: absolute, with `/` separators. */
export const locate = (folder: string, ...paths: string[]): string => slashed(resolve(folder, ...paths));

export function isInside(location: string, folder: string): boolean {
  const path = relative(folder, location);
  return !isAbsolute(path) && path.split(sep)[0] !== "..";
}

/** How a location is shown: relative to `folder` if it is local, and never with a secret. */
export function pathFrom(folder: string, location: string): string {
  if (location.charCodeAt(folder.length) === 47 && location.startsWith(folder))
    return location.slice(folder.length + 1);
  if (isWeb(location)) return withoutCredentials(location);
  return isUri(location) ? location : slashed(relative(folder, location));
}
