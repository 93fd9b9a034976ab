import { decodeText } from "../../support/bytes.js";
import type { Environment } from "../../support/context.js";
import { orElse, StorageError } from "../../support/errors.js";
import { type Consumer, receive, whole } from "../net/http.js";
import type { HttpResponse, Transfer } from "../net/request.js";

/** An answer that was not a success. */
export class Refusal extends StorageError {
  constructor(
    message: string,
    readonly response: HttpResponse,
  ) {
    super(message);
  }
}

export function isRefusal(error: unknown, ...statuses: number[]): error is Refusal {
  return error instanceof Refusal && statuses.includes(error.response.status);
}

/** Hands a success to `consume`, and throws any other answer as a `Refusal` in the words of `explain`. */
export function demand<T>(
  request: Transfer,
  env: Environment,
  explain: (response: HttpResponse) => string,
  consume: Consumer<T>,
): Promise<T> {
  return receive(request, env, async (stream) => {
    if (stream.status >= 200 && stream.status < 300) return consume(stream);
    const response = await whole(stream);
    throw new Refusal(explain(response), response);
  });
}

/** Words for a status that means the same at every service. */
export function explainStatus(service: string, status: number, code?: string): string {
  const answer = `${service} answered ${code ? `${status} ${code}` : status}`;
  if (status === 407) return "The proxy wants a login (407). Put it in the proxy's address: http://user:password@host.";
  if (status === 429 || status >= 500) return `${answer} and did not recover. Try again later.`;
  return `${answer}. Check the address and the endpoint.`;
}

export function parseJson<T>(response: HttpResponse, service: string): T {
  const value: unknown = orElse(() => JSON.parse(decodeText(response.body)));
  if (typeof value === "object" && value !== null) return value as T;
  throw new StorageError(`${service} did not answer in JSON. Check the endpoint, and any proxy on the way.`);
}
