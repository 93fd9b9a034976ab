import { openSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type ByteSource, decodeText } from "../../support/bytes.js";
import { obtain } from "../../support/collections.js";
import type { Environment } from "../../support/context.js";
import { BadFileError, codeOf, StorageError } from "../../support/errors.js";
import type { Consumer } from "../net/http.js";
import type { HttpResponse } from "../net/request.js";
import { demand, explainStatus, isRefusal } from "../remote/refusal.js";
import { RemoteSource } from "../remote/source.js";
import { type Seekable, seekableFile, seekableSource } from "../seekable.js";
import { gitRootOf } from "../workspace.js";
import type { LfsServer, Pointer, Ticket } from "./batch.js";
import { findSetup, type LfsSetup } from "./servers.js";

const HOW_TO_FETCH = "Fetch the file with `git lfs pull`, or with `lfs: true` on actions/checkout.";

const setups = new WeakMap<Environment, Map<string, Promise<LfsSetup>>>();

/** The file that a Git LFS pointer stands for. `location` is the pointer's absolute path in the work tree. */
export async function resolvePointer(
  pointerBytes: Uint8Array,
  location: string,
  { env, token }: { env: Environment; token?: string },
): Promise<ByteSource> {
  const pointer = parsePointer(decodeText(pointerBytes));
  const root = gitRootOf(dirname(location));
  if (root === undefined) {
    throw new StorageError(
      `It is a Git LFS pointer, not the data, and lies outside any git repository. ${HOW_TO_FETCH}`,
    );
  }
  const known = obtain(setups, env, () => new Map());
  const { cache, servers } = await obtain(known, root, () => findSetup(root, env, token));

  const { oid, size } = pointer;
  const cached = join(cache, oid.slice(0, 2), oid.slice(2, 4), oid);
  if (statSync(cached, { throwIfNoEntry: false })?.size === size)
    return seekableSource(location, async () => openCached(cached));
  let ticket = await firstTicket(servers, pointer);
  const get = async <T>(range: Record<string, string>, consume: Consumer<T>): Promise<T> => {
    const download = () => demand({ url: ticket.url, headers: { ...ticket.headers, ...range } }, env, explain, consume);
    try {
      return await download();
    } catch (error) {
      // A ticket lasts only some minutes.
      if (!isRefusal(error, 401, 403)) throw error;
      ticket = await firstTicket(servers, pointer);
      return download();
    }
  };
  return new RemoteSource({ name: location, size, get }, env);
}

/** An object that git-lfs has already fetched. */
function openCached(path: string): Seekable {
  try {
    return seekableFile(openSync(path, "r"));
  } catch (error) {
    throw new StorageError(`Its copy in Git LFS's folder cannot be read (${codeOf(error)}). Run \`git lfs fsck\`.`);
  }
}

function parsePointer(text: string): Pointer {
  const oid = /^oid sha256:([\da-f]{64})$/m.exec(text)?.[1];
  const size = /^size (\d{1,15})$/m.exec(text)?.[1];
  if (oid === undefined || size === undefined || /^[<=>]{7}/m.test(text)) {
    throw new BadFileError("It is a damaged Git LFS pointer. Restore the real file, and add it to git again.");
  }
  if (/^ext-\d/m.test(text)) {
    throw new StorageError(`It is a Git LFS pointer that needs an extension of git-lfs to be read. ${HOW_TO_FETCH}`);
  }
  return { oid, size: Number(size) };
}

async function firstTicket([server, ...others]: LfsServer[], pointer: Pointer): Promise<Ticket> {
  if (server === undefined) {
    throw new StorageError(`It is a Git LFS pointer, not the data, and no remote has an LFS server. ${HOW_TO_FETCH}`);
  }
  try {
    return await server.ticket(pointer);
  } catch (error) {
    if (others.length === 0) throw error;
    return firstTicket(others, pointer);
  }
}

function explain({ status }: HttpResponse): string {
  if (status >= 429) return explainStatus("The Git LFS server", status);
  return `It is stored in Git LFS, and its download was refused (${status}). ${HOW_TO_FETCH}`;
}
