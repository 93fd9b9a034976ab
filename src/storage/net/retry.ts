import type { Environment } from "../../support/context.js";
import { codeOf, StorageError, UsageError } from "../../support/errors.js";
import type { HttpResponse } from "./request.js";

const TRIES = 5;
const FIRST_WAIT_MS = 250;
/** Hugging Face and Dataverse count requests over five minutes. */
const LONGEST_WAIT_SECONDS = 330;

const PASSING_CAUSES: Record<string, string> = {
  ECONNREFUSED: "refused the connection",
  ECONNRESET: "closed the connection early",
  ECONNABORTED: "closed the connection early",
  EPIPE: "closed the connection early",
  ETIMEDOUT: "stopped answering",
  EAI_AGAIN: "could not be looked up",
  EHOSTUNREACH: "could not be reached",
  ENETUNREACH: "could not be reached",
};

/** A request that got no whole answer. Its text names the host alone, as a path or query may be a secret. */
export class NetworkError extends StorageError {
  /** Might a second try succeed? */
  readonly isPassing: boolean;

  constructor(
    peer: string,
    readonly code: string,
  ) {
    super(`${peer} ${explain(code)}`);
    this.isPassing = code in PASSING_CAUSES;
  }

  static from(error: unknown, peer: string): Error {
    return error instanceof StorageError ? error : new NetworkError(peer, codeOf(error) ?? "ECONNRESET");
  }
}

function explain(code: string): string {
  if (code === "ETIMEDOUT") return "stopped answering. Try again, or raise DRIFTGATE_HTTP_TIMEOUT (seconds).";
  if (code === "ENOTFOUND") return "is not a known host. Check its spelling, or set HTTPS_PROXY if you need a proxy.";
  if (code === "ERR_INVALID_CHAR") return "cannot be sent this token or header. Remove any line break from it.";
  if (/CERT|SIGNATURE/.test(code)) {
    return `has a certificate that is not trusted (${code}). For a private authority, set NODE_EXTRA_CA_CERTS.`;
  }
  return `${PASSING_CAUSES[code] ?? "gave no usable answer"} (${code}). Check the address and the network, then try again.`;
}

function milliseconds(env: Environment, name: string, defaultSeconds: number): number {
  const seconds = env[name] ? Number(env[name]) : defaultSeconds;
  if (!(seconds >= 0 && seconds <= 86_400)) throw new UsageError(`${name} must be a number of seconds, such as 30.`);
  return seconds * 1000;
}

/** How long a connection may stay silent. */
export const stallLimit = (env: Environment): number => milliseconds(env, "DRIFTGATE_HTTP_TIMEOUT", 30);

/** The wait that an answer asks for, in milliseconds: in `Retry-After`, or as Hugging Face does, in `RateLimit`. */
export function requestedWait({ "retry-after": retryAfter = "", ratelimit = "" }: HttpResponse["headers"]): number {
  const wait = /^\d+(\.\d+)?$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  // As in `"api";r=0;t=42`: no request remains for 42 seconds, rounded down.
  const usedUp = ratelimit.split(",").filter((quota) => /;\s*r=0\b/.test(quota));
  const resets = usedUp.map((quota) => (Number(/;\s*t=(\d+)/.exec(quota)?.[1] ?? 0) + 1) * 1000);
  return wait || Math.max(0, ...resets);
}

/** The tries left to one piece of work. */
export class Retries {
  private used = 0;

  constructor(private readonly env: Environment) {}

  get remain(): boolean {
    return this.used + 1 < TRIES;
  }

  /** A service refuses until the time that it names has passed, so a wait that is too long is not begun. */
  canWait(requested: number): boolean {
    return this.remain && (requested <= LONGEST_WAIT_SECONDS * 1000 || Boolean(this.env.DRIFTGATE_MAX_RETRY_WAIT));
  }

  /** Waits before the next try: under four seconds over all tries, unless more milliseconds are requested. */
  async wait(requested = 0): Promise<void> {
    const backoff = FIRST_WAIT_MS * 2 ** this.used++ * (0.5 + Math.random() / 2);
    const longest = milliseconds(this.env, "DRIFTGATE_MAX_RETRY_WAIT", LONGEST_WAIT_SECONDS);
    await new Promise((resolve) => setTimeout(resolve, Math.min(Math.max(backoff, requested), longest)));
  }

  /** Waits if the failure may pass and a try is left; otherwise throws it. */
  async after(error: unknown): Promise<void> {
    if (!(error instanceof NetworkError && error.isPassing && this.remain)) throw error;
    // A stall has already cost a long wait.
    if (error.code === "ETIMEDOUT") this.used++;
    await this.wait();
  }
}
