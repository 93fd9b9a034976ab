import { join } from "node:path";
import type { Environment } from "../../support/context.js";
import { StorageError } from "../../support/errors.js";
import { keepSecret } from "../../support/secrets.js";
import { type Consumer, whole } from "../net/http.js";
import type { HttpResponse, Transfer } from "../net/request.js";
import { decode, encode, encodePath, endpointOf, firstOf } from "../remote/address.js";
import { sizeOf } from "../remote/download.js";
import { inHome, readIfThere } from "../remote/login.js";
import { demand, explainStatus, isRefusal, parseJson } from "../remote/refusal.js";
import { RemoteSource } from "../remote/source.js";
import type { Listing, Store } from "../store.js";

const LOCATION =
  /^(hf:\/\/(?:(datasets|spaces|models|buckets)\/)?(\w[\w.-]*\/\w[\w.-]*)(?:@(refs\/(?:convert|pr)\/\w+|[^/]+))?)(?:\/(.*))?$/is;

interface TreeItem {
  type: string;
  path: string;
  size?: number;
}

type HubRequest = <T>(request: Transfer, consume: Consumer<T>) => Promise<T>;

export function connect(env: Environment): Store {
  const endpoint = endpointOf(firstOf(env, "HF_ENDPOINT") ?? "huggingface.co", "HF_ENDPOINT");
  const token = findToken(env);
  keepSecret(token);
  const call: HubRequest = (request, consume) => {
    const headers: Record<string, string> = { ...request.headers, "accept-encoding": "identity" };
    if (token) headers.authorization = `Bearer ${token}`;
    return demand({ ...request, headers }, env, (response) => explain(response, Boolean(token)), consume);
  };
  return {
    concurrency: 16,
    list: async (folder, { deep }) => list(locate(folder.replace(/\/$/, ""), endpoint), deep, call),
    async stat(location) {
      const { path, fileUrl } = locate(location, endpoint);
      if (path === "" || path.endsWith("/")) return undefined;
      const found = await call({ method: "HEAD", url: fileUrl }, whole).catch(unlessMissing);
      return found && { location, size: sizeOf(found.headers["content-length"]) };
    },
    open: ({ location: name, size }) =>
      new RemoteSource(
        { name, size, get: (headers, consume) => call({ url: locate(name, endpoint).fileUrl, headers }, consume) },
        env,
      ),
  };
}

/** As `hf auth login` leaves it. */
function findToken(env: Environment): string | undefined {
  const cache = firstOf(env, "XDG_CACHE_HOME") ?? inHome(env, ".cache");
  const home = firstOf(env, "HF_HOME") ?? (cache && join(cache, "huggingface"));
  const file = firstOf(env, "HF_TOKEN_PATH") ?? (home && join(home, "token"));
  return firstOf(env, "HF_TOKEN", "HUGGING_FACE_HUB_TOKEN") ?? readIfThere(file)?.trim();
}

function locate(location: string, endpoint: string) {
  const [, root, kind = "models", repository, given, path = ""] = LOCATION.exec(location) ?? [];
  const revision = given === "~parquet" ? "refs/convert/parquet" : decode(given ?? "main");
  const isBucket = kind === "buckets";
  const isBadRevision = revision.includes("..") || revision === "." || (isBucket && given !== undefined);
  if (root === undefined || /^(datasets|buckets)\//i.test(repository ?? "") || isBadRevision) {
    throw new StorageError(
      "That is not a Hugging Face path. Write hf://datasets/OWNER/NAME[@REVISION]/PATH or hf://buckets/OWNER/NAME/PATH.",
    );
  }
  const inRepository = path && `/${encodePath(path)}`;
  // A bucket has no revisions, and takes a path as one segment.
  const rest = isBucket ? path && `/${encode(path)}` : `/${encode(revision)}${inRepository}`;
  return {
    root,
    path,
    fileUrl: `${endpoint}${kind === "models" ? "" : `/${kind}`}/${repository}/resolve${rest}`,
    treeUrl: `${endpoint}/api/${kind}/${repository}/tree${rest}`,
  };
}

async function list(
  { root, path: folder, treeUrl }: ReturnType<typeof locate>,
  deep: boolean,
  call: HubRequest,
): Promise<Listing> {
  const listing: Listing = { files: [], folders: [] };
  const pages = new Set([`${treeUrl}?recursive=${deep}`]);
  for (const url of pages) {
    const asked = call({ url }, whole);
    const response = await (pages.size === 1 ? asked.catch(unlessMissing) : asked);
    if (response === undefined) break;
    const items = parseJson<TreeItem[]>(response, "Hugging Face");
    if (!Array.isArray(items)) throw new StorageError("Hugging Face did not answer with a listing. Check HF_ENDPOINT.");
    for (const { type, path, size } of items) {
      // A bucket lists by prefix, so `orders` also gives `orders-old/a.csv`.
      if (folder && !path.startsWith(`${folder}/`)) continue;
      if (type === "file") listing.files.push({ location: `${root}/${path}`, size });
      else if (!deep) listing.folders.push(`${root}/${path}`);
    }
    const link = /<([^>]+)>\s*;\s*rel="?next/.exec(response.headers.link ?? "")?.[1];
    if (link === undefined) break;
    // The next page is asked of the endpoint, whichever host the link names: the token goes with it.
    const { pathname, search } = new URL(link, url);
    const next = new URL(url).origin + pathname + search;
    if (pages.has(next)) throw new StorageError("The listing goes round in circles. Check HF_ENDPOINT.");
    pages.add(next);
  }
  return listing;
}

/** Passes over a missing path, but not a missing repository or revision. */
function unlessMissing(error: unknown): undefined {
  if (isRefusal(error, 404) && (error.response.headers["x-error-code"] ?? "EntryNotFound") === "EntryNotFound") return;
  throw error;
}

function explain({ status, headers }: HttpResponse, hasToken: boolean): string {
  const code = headers["x-error-code"];
  const signIn = hasToken ? "check that HF_TOKEN is valid and may read it" : "set HF_TOKEN";
  if (code === "GatedRepo")
    return `The repository is gated (${status}). Accept its terms on Hugging Face, and ${signIn}.`;
  if (code === "RevisionNotFound") return `The repository has no such revision (${status}). Check what follows the @.`;
  if (code === "RepoNotFound") return `The repository is private or missing (${status}). Check its name, or ${signIn}.`;
  if (status === 401 || status === 403)
    return `Access to the repository was denied (${status}). To read it, ${signIn}.`;
  if (status === 404) return "The repository has no such file (404). Check its path.";
  return explainStatus("Hugging Face", status);
}
