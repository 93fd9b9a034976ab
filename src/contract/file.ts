import { existsSync, lstatSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Finder } from "../gate/discover/find.js";
import type { Contract } from "../model/contract.js";
import type { Base } from "../storage/base.js";
import { localStore } from "../storage/local.js";
import { diskError } from "../storage/local-source.js";
import { isInside, isUri, locate, pathFrom } from "../storage/locations.js";
import { fenceAround, gitRootOf } from "../storage/workspace.js";
import { decodeStrictly, readAll } from "../support/bytes.js";
import type { Context } from "../support/context.js";
import { about, codeOf, GateError, messageOf, StorageError, UsageError } from "../support/errors.js";
import { baseName } from "../support/paths.js";
import { datasetsFrom, parseContract } from "./parse.js";

export const DEFAULT_NAME = "driftgate.json";

export interface ContractOptions {
  contract?: string | undefined;
  workspace?: string | undefined;
}

/** Where a contract is, or would be. */
export interface ContractPlace {
  location: string;
  /** Its path from the working directory, its folder's, and its path from that folder. */
  shown: string;
  shownFolder: string;
  name: string;
  /** Resolves its patterns, and keeps them inside the workspace. */
  finder: Finder;
}

export interface ContractFile extends ContractPlace {
  text: string;
  contract: Contract;
}

/** `trusted` are more folders that its patterns may reach. */
export function contractPlace(options: ContractOptions, { cwd, env }: Context, trusted: string[] = []): ContractPlace {
  const given = options.contract ?? DEFAULT_NAME;
  if (isUri(given)) throw new UsageError("The contract must be a local file. Download it first, and name the copy.");
  const here = locate(cwd);
  const location = locate(cwd, given.replaceAll("\\", "/"));
  const folder = locate(dirname(location));
  const workspace = options.workspace
    ? [locate(cwd, options.workspace)]
    : [env.GITHUB_WORKSPACE || (gitRootOf(folder) ?? here), folder];
  return {
    location,
    shown: pathFrom(here, location),
    shownFolder: pathFrom(here, folder),
    name: baseName(location),
    finder: new Finder(folder, env, localStore(fenceAround([...workspace, ...trusted]))),
  };
}

/** A link could lead to any file on the runner, which the errors of an invalid contract would then quote. */
async function refuseStrayLink({ location, finder }: ContractPlace): Promise<void> {
  if (!lstatSync(location).isSymbolicLink()) return;
  const entry = await (await finder.foldersAt(location)).store.stat(location);
  if (entry?.problem) throw new StorageError(entry.problem);
}

/** The contract, or nothing if there is no such file. */
export async function readContract(place: ContractPlace): Promise<ContractFile | undefined> {
  try {
    await refuseStrayLink(place);
    const text = decodeStrictly(readFileSync(place.location));
    return { ...place, text, contract: await parseContract(text) };
  } catch (error) {
    if (codeOf(error) === "ENOENT" && !(await localStore().stat(place.location))) return undefined;
    if (codeOf(error) === "EISDIR")
      throw about(place.shown, new UsageError("It is a folder. Name the contract file in it."));
    throw about(place.shown, codeOf(error) ? diskError(error) : error);
  }
}

/** The nearest folder above, in the same repository, that has a contract. */
export function contractAbove({ finder: { folder } }: ContractPlace): string | undefined {
  const root = gitRootOf(folder);
  for (let above = dirname(folder); root && above !== folder && isInside(above, root); above = dirname(above)) {
    if (existsSync(join(above, DEFAULT_NAME))) return pathFrom(folder, locate(above));
    if (above === root) break;
  }
  return undefined;
}

/** Where there is no contract yet, and a command may start one. */
export const emptyContract = (place: ContractPlace): ContractFile => ({
  ...place,
  text: "",
  contract: { version: 1, datasets: datasetsFrom([]) },
});

export function missingContract({ shown }: ContractPlace): unknown {
  return about(shown, new UsageError("There is no such contract. Check the path, or write one with `driftgate init`."));
}

export async function requireContract(options: ContractOptions, context: Context): Promise<ContractFile> {
  const place = contractPlace(options, context);
  const file = await readContract(place);
  if (!file) throw missingContract(place);
  return file;
}

/** The base's contract, and the folder that its patterns are relative to. It is followed through a rename. */
export async function contractOnBase(
  place: ContractPlace,
  base: Base,
  { log }: Context,
): Promise<{ contract: Contract; folder: string } | undefined> {
  const move = base.changes.find(({ location }) => location === place.location);
  const location = move?.kind === "renamed" ? move.from : place.location;
  const entry = await base.store.stat(location);
  if (!entry) return undefined;
  const source = base.store.open(entry);
  try {
    return {
      contract: await parseContract(decodeStrictly(await readAll(source))),
      folder: locate(dirname(location)),
    };
  } catch (error) {
    if (error instanceof StorageError || !(error instanceof GateError)) throw about(place.shown, error);
    // Failing here would block the very change that repairs it.
    log("warning", `The base's ${place.shown} is invalid, so edits to it were not reviewed. ${messageOf(error)}`);
    return undefined;
  } finally {
    source.close();
  }
}
