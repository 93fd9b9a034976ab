// Finds other programs without ever taking one that a pull request could have committed.

import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import type { Environment } from "./context.js";

const IS_WINDOWS = process.platform === "win32";
const ENDINGS = IS_WINDOWS ? [".exe", ".cmd"] : [""];
const isPathVariable = (name: string): boolean => (IS_WINDOWS ? name.toUpperCase() : name) === "PATH";
const pathIn = (env: Environment): string | undefined => env[Object.keys(env).findLast(isPathVariable) ?? "PATH"];

/** A relative entry is looked up in the working folder, and `npx` adds the project's own node_modules/.bin. */
function trustedFolders(env: Environment): string[] {
  return (pathIn(env) ?? pathIn(process.env) ?? "")
    .split(delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, "$1"))
    .filter((folder) => isAbsolute(folder) && !/node_modules[\\/]\.bin[\\/]?$/.test(folder));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export interface Program {
  /** A full path: given a bare name, Windows looks in the working folder first. */
  command: string;
  /** For `spawn` or `execFile`. With `shell`, the arguments are not quoted, so none may come from outside. */
  options: { env: Environment; shell: boolean; windowsHide: true };
}

/** How to start a program that is on the PATH, if it is. The programs that it starts in turn are found as carefully. */
export function findProgram(name: string, env: Environment): Program | undefined {
  const folders = trustedFolders(env);
  const path = folders.flatMap((folder) => ENDINGS.map((ending) => join(folder, name + ending))).find(isProgram);
  if (path === undefined) return undefined;
  const others = Object.fromEntries(Object.entries(env).filter(([variable]) => !isPathVariable(variable)));
  const safe = { ...others, PATH: folders.join(delimiter), NoDefaultCurrentDirectoryInExePath: "1" };
  // Node starts a batch file only through the shell.
  const shell = path.endsWith(".cmd");
  return { command: shell ? `"${path}"` : path, options: { env: safe, shell, windowsHide: true } };
}
