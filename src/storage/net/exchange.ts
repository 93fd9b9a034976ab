import { Agent, type ClientRequest, request as httpRequest, type IncomingMessage } from "node:http";
import type { RequestOptions } from "node:https";
import { isIP } from "node:net";
import { obtain } from "../../support/collections.js";
import type { Environment } from "../../support/context.js";
import { guardedLookup } from "./addresses.js";
import { proxyFor } from "./proxy.js";
import type { HttpStream, Transfer, Upload } from "./request.js";
import { NetworkError, stallLimit } from "./retry.js";

/** Bodies go out in pieces of this size, so that a slow upload is not taken for a stall. */
const PIECE_BYTES = 256 * 1024;

const agents = new Map<string, Promise<Agent>>();

/** Plain HTTP does not load TLS, and `import()` is too slow to repeat for each request. */
let httpsModule: Promise<typeof import("node:https")> | undefined;
const https = () => (httpsModule ??= import("node:https"));

/** Node lets the process exit while an agent's sockets are idle. */
async function createAgent(isSecure: boolean, proxy: string | undefined, keepAlive: boolean): Promise<Agent> {
  if (proxy === undefined) {
    const Direct = isSecure ? (await https()).Agent : Agent;
    return new Direct({ keepAlive, lookup: guardedLookup });
  }
  if (isSecure) return new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, { keepAlive });
  return new (await import("http-proxy-agent")).HttpProxyAgent(proxy, { keepAlive });
}

/** The tunnelling agent passes on a host's name but not an IP address, and its certificate would be held to another. */
async function identityInTunnel(url: URL): Promise<RequestOptions> {
  const address = url.hostname.replace(/^\[|\]$/g, "");
  if (url.protocol !== "https:" || !isIP(address)) return {};
  const { checkServerIdentity } = await import("node:tls");
  return { checkServerIdentity: (_, certificate) => checkServerIdentity(address, certificate) };
}

/** One request and its response: no retry, no redirect. It uses node:http, which takes far less CPU than fetch. */
export async function exchange(url: URL, transfer: Transfer, env: Environment): Promise<HttpStream> {
  const proxy = proxyFor(url, env);
  const peer = proxy ? `${url.host} (through the proxy ${new URL(proxy).host})` : url.host;
  const limit = stallLimit(env);
  // The server may have closed an idle connection, and a request that is sent only once cannot risk that.
  const [isSecure, keepAlive] = [url.protocol === "https:", !transfer.once];
  const agent = await obtain(agents, `${isSecure} ${proxy} ${keepAlive}`, () =>
    createAgent(isSecure, proxy, keepAlive),
  );
  const start = isSecure ? (await https()).request : httpRequest;
  const identity = proxy === undefined ? undefined : await identityInTunnel(url);
  const body = typeof transfer.body === "string" ? Buffer.from(transfer.body) : transfer.body;
  const headers = { "user-agent": "driftgate", ...transfer.headers, ...(body && { "content-length": body.length }) };

  let timer: NodeJS.Timeout | undefined;
  let sending: Promise<void> | undefined;
  try {
    const request = start(url, { method: transfer.method, headers, agent, ...identity });
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const fail = (error: unknown): void => {
        reject(error);
        request.destroy();
      };
      timer = setTimeout(() => fail(new NetworkError(peer, "ETIMEDOUT")), limit || 2 ** 30);
      request.on("response", resolve).on("error", (error) => reject(NetworkError.from(error, peer)));
      if (body === undefined) request.end();
      else sending = writeBody(request, body, timer).catch(fail);
    });
    // An answer that comes before the whole body has gone is a refusal of the rest.
    if (!request.writableEnded) response.once("end", () => request.destroy());
    return {
      url,
      status: response.statusCode ?? 0,
      headers: response.headers as HttpStream["headers"],
      body: readBody(response, peer, limit, sending),
      cancel: () => void (response.complete ? response.resume() : response.destroy()),
    };
  } catch (error) {
    await sending;
    throw error instanceof TypeError ? NetworkError.from(error, peer) : error;
  } finally {
    clearTimeout(timer);
  }
}

async function writeBody(request: ClientRequest, body: Uint8Array | Upload, timer: NodeJS.Timeout): Promise<void> {
  let wake = (): void => {};
  request.on("close", () => wake()).on("error", () => wake());
  for await (const chunk of body instanceof Uint8Array ? [body] : body.chunks()) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      if (request.destroyed) return;
      await new Promise<unknown>((resolve) => {
        wake = () => resolve(undefined);
        request.write(chunk.subarray(at, at + PIECE_BYTES), resolve);
      });
      timer.refresh();
    }
  }
  request.end();
}

/** The clock runs only while the reader waits, so a slow reader is no stall. */
async function* readBody(response: IncomingMessage, peer: string, limit: number, sending?: Promise<void>) {
  let isWaiting = true;
  const stall = (): void => void (isWaiting && response.destroy(new NetworkError(peer, "ETIMEDOUT")));
  const timer = setTimeout(stall, limit || 2 ** 30).unref();
  try {
    for await (const chunk of response) {
      isWaiting = false;
      yield chunk as Buffer;
      isWaiting = true;
      timer.refresh();
    }
  } catch (error) {
    throw NetworkError.from(error, peer);
  } finally {
    clearTimeout(timer);
    // The caller may reuse the upload's source once it has the answer.
    await sending;
  }
}
