import type { Environment } from "../../support/context.js";
import { StorageError } from "../../support/errors.js";
import { allowedUrl } from "./addresses.js";
import { exchange } from "./exchange.js";
import type { HttpResponse, HttpStream, Transfer } from "./request.js";
import { NetworkError, Retries, requestedWait } from "./retry.js";

const MOST_REDIRECTS = 10;
const LARGEST_ANSWER_MIB = 256;

/** Any other header may be a credential, so it stays with the origin that it was meant for. */
const HARMLESS_HEADERS = /^(accept|accept-encoding|range|user-agent)$/i;

/**
 * Sends a request, following redirects and retrying what may pass. The final status is returned, whatever it is; a
 * failure of the network is a `StorageError`.
 */
export function send(request: Transfer, env: Environment): Promise<HttpResponse> {
  return receive(request, env, whole);
}

export type Consumer<T> = (stream: HttpStream) => Promise<T>;

export async function whole(stream: HttpStream): Promise<HttpResponse> {
  return { status: stream.status, headers: stream.headers, body: await collect(stream) };
}

/** As `send`, but `consume` reads the body. It is called again if the connection fails under it. */
export async function receive<T>(request: Transfer, env: Environment, consume: Consumer<T>): Promise<T> {
  const retries = new Retries(env);
  for (;;) {
    try {
      const stream = await follow(request, env);
      const wait = isWorthRetrying(stream, request) ? requestedWait(stream.headers) : undefined;
      if (wait === undefined || !retries.canWait(wait)) return await consume(stream);
      await collect(stream).catch(() => {});
      await retries.wait(wait);
    } catch (error) {
      if (request.once && !(error instanceof NetworkError && /ECONNREFUSED|EAI_AGAIN/.test(error.code))) throw error;
      await retries.after(error);
    }
  }
}

/** The whole body. */
export async function collect(stream: HttpStream): Promise<Buffer> {
  const parts: Buffer[] = [];
  let length = 0;
  for await (const part of stream.body) {
    parts.push(part);
    length += part.length;
    if (length > LARGEST_ANSWER_MIB * 2 ** 20) {
      throw new StorageError(`${stream.url.host} sent an answer of over ${LARGEST_ANSWER_MIB} MiB. Check the address.`);
    }
  }
  return parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts, length);
}

function isWorthRetrying({ status, headers }: HttpStream, request: Transfer): boolean {
  // GitHub words its secondary rate limit as a 403.
  if (status === 429 || status === 503 || (status === 403 && "retry-after" in headers)) return true;
  return !request.once && (status === 408 || (status >= 500 && status !== 501 && status !== 505));
}

async function follow(first: Transfer, env: Environment): Promise<HttpStream> {
  let request = first;
  let url = allowedUrl(request.url);
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const stream = await exchange(url, request, env);
    const { location } = stream.headers;
    if (location === undefined || request.keepRedirect || !isFollowed(stream, location, request.method)) return stream;
    stream.cancel();
    const next = allowedUrl(location, url);
    if (next.origin !== url.origin) {
      const harmless = Object.entries(request.headers ?? {}).filter(([name]) => HARMLESS_HEADERS.test(name));
      request = { ...request, headers: Object.fromEntries(harmless) };
    }
    url = next;
  }
  throw new StorageError(`${url.host} redirected more than ${MOST_REDIRECTS} times. Check the address.`);
}

/** A body may hold secrets, so it never goes to another origin; and a write turned into a GET would only seem done. */
function isFollowed({ status, url }: HttpStream, location: string, method = "GET"): boolean {
  if (method === "GET" || method === "HEAD") return [301, 302, 303, 307, 308].includes(status);
  return (status === 307 || status === 308) && URL.parse(location, url.href)?.origin === url.origin;
}
