import { unescape as unescapeUrl } from "node:querystring";
import { send } from "../../storage/net/http.js";
import type { HttpRequest, HttpResponse } from "../../storage/net/request.js";
import { decodeText } from "../../support/bytes.js";
import type { Environment } from "../../support/context.js";
import { StorageError } from "../../support/errors.js";
import { basicLogin, redact } from "../../support/secrets.js";
import { shorten } from "../../support/text.js";

export const TRY_LATER = "The service is down or busy; run again later.";

/** A service answered, and did not do what was asked. */
export class Refusal extends StorageError {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** What the service said, as a short line. A web page says nothing useful. */
function quote(text: string): string {
  const line = redact(text).replace(/\s+/g, " ").trim();
  return line === "" || line.startsWith("<") ? "" : ` (${shorten(line, 300)})`;
}

/** `fix` is for an answer that blames the request; other causes have their own. */
export function refusal(status: number, said: string, fix: string): Refusal {
  const isPassing = status === 408 || status === 429 || status >= 500;
  const advice = isPassing ? TRY_LATER : fix;
  return new Refusal(`The answer was HTTP ${status}${quote(said)}. ${advice}`, status);
}

const isSuccess = ({ status }: HttpResponse): boolean => status >= 200 && status < 300;

/** Posts JSON to an address that is itself a secret: no part of it is in the error, even if the server repeats it. */
export async function postToHook(request: HttpRequest, env: Environment, fix: string): Promise<void> {
  const { href, host, hostname, pathname, search, searchParams } = new URL(request.url);
  const parts = [href, pathname + search, pathname, ...pathname.split("/"), ...searchParams.values(), hostname];
  const hide = (text: string) =>
    parts.reduce((clean, part) => (part.length > 7 ? clean.replaceAll(part, "***") : clean), text);
  const headers = { "content-type": "application/json; charset=utf-8", ...basicFrom(request.url), ...request.headers };
  const response = await send({ ...request, method: "POST", headers }, env).catch((error: Error) => {
    throw new StorageError(hide(error.message.replace(host, "The server")));
  });
  if (!isSuccess(response)) throw refusal(response.status, hide(String(response.body)), fix);
}

function basicFrom(url: string): Record<string, string> {
  const { username, password } = new URL(url);
  return username ? { authorization: basicLogin(unescapeUrl(username), unescapeUrl(password)) } : {};
}

interface Api {
  base: string;
  headers: Record<string, string>;
  env: Environment;
  /** What to do about refused credentials, and about any other refused request. */
  fixes: { credentials: string; request: string };
  /** For a service that does not answer bad credentials with a 401. */
  isSignedOut?(response: HttpResponse): boolean;
}

export type ApiCall = <Answer = unknown>(
  method: string,
  path: string,
  body?: unknown,
  more?: Pick<HttpRequest, "once" | "headers">,
) => Promise<Answer>;

export function jsonApi({ base, headers, env, fixes, isSignedOut }: Api): ApiCall {
  const common = { accept: "application/json", "content-type": "application/json; charset=utf-8", ...headers };
  return async (method, path, body, more) => {
    const url = base.trim().replace(/\/+$/, "") + path;
    const request = { url, method, body: JSON.stringify(body), once: more?.once };
    const response = await send({ ...request, headers: { ...common, ...more?.headers } }, env);
    const text = decodeText(response.body);
    if (isSignedOut?.(response)) throw new Refusal(`The credentials were not accepted. ${fixes.credentials}`, 401);
    const isDenied = response.status === 401 || response.status === 403;
    if (!isSuccess(response)) throw refusal(response.status, text, isDenied ? fixes.credentials : fixes.request);
    try {
      return text === "" ? {} : JSON.parse(text);
    } catch {
      throw new Refusal(`The answer is not JSON, so this is not the service's API. ${fixes.request}`, response.status);
    }
  };
}
