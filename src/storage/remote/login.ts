import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeText } from "../../support/bytes.js";
import type { Environment } from "../../support/context.js";
import { messageOf, orElse, StorageError } from "../../support/errors.js";
import { findProgram } from "../../support/programs.js";
import { keepSecret } from "../../support/secrets.js";
import { shorten } from "../../support/text.js";
import { send } from "../net/http.js";
import type { HttpRequest } from "../net/request.js";
import { parseJson } from "./refusal.js";

const RENEW_BEFORE_MS = 60_000;

export interface Expiring {
  /** Milliseconds since 1970. */
  expires?: number;
}

export interface Token extends Expiring {
  token: string;
}

/** Credentials that are found once, shared by all requests, and renewed before they run out. */
export class Login<T extends object> {
  /** Why a sign-in that was set up failed. Public data is still read; a denial quotes this. */
  problem: string | undefined;
  private current: Promise<T | undefined> | undefined;
  private renewAt = Infinity;

  constructor(private readonly find: () => Promise<(T & Expiring) | undefined>) {}

  get(): Promise<T | undefined> {
    if (this.current === undefined || Date.now() > this.renewAt) this.current = this.renew();
    return this.current;
  }

  /** A failure does not last, as `intake --watch` may run for weeks. */
  private async renew(): Promise<T | undefined> {
    this.renewAt = Infinity;
    this.problem = undefined;
    const found = await this.find().catch((error) => {
      this.problem = messageOf(error).replace(/\.?$/, ".");
      return undefined;
    });
    const expires = this.problem === undefined ? (found?.expires ?? Infinity) : 0;
    this.renewAt = Math.max(expires - RENEW_BEFORE_MS, Date.now() + RENEW_BEFORE_MS / 2);
    return found;
  }
}

export function bearer(token: unknown, expires?: number): Token {
  if (typeof token !== "string" || token === "") throw new StorageError("The sign-in gave no token.");
  keepSecret(token);
  return { token, expires };
}

/** Calls a sign-in service. */
export async function signIn(request: HttpRequest, env: Environment): Promise<Record<string, unknown>> {
  const response = await send({ method: "POST", ...request }, env);
  const { host } = new URL(request.url);
  if (response.status === 200) return parseJson(response, host);
  const code = /"(?:error|status)"\s*:\s*"(\w+)"/.exec(decodeText(response.body))?.[1];
  throw new StorageError(`${host} answered ${response.status}${code ? ` ${code}` : ""}.`);
}

/** Trades a grant for an OAuth access token. */
export async function oauthToken(url: string, form: Record<string, string>, env: Environment): Promise<Token> {
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  const answer = await signIn({ url, headers, body: String(new URLSearchParams(form)) }, env);
  return bearer(answer.access_token, Date.now() + (Number(answer.expires_in) || 3600) * 1000);
}

/** What a cloud's own command prints. It runs away from the workspace, whose files a pull request can write. */
export async function outputOf(name: string, args: string[], env: Environment): Promise<string> {
  const failure = (reason: string) => new StorageError(`${name} gave no token (${shorten(reason, 200)}).`);
  const program = findProgram(name, env);
  if (!program) throw failure("it is not on PATH");
  const { execFile } = await import("node:child_process");
  const options = { ...program.options, cwd: tmpdir(), timeout: 60_000 };
  return new Promise((resolve, reject) => {
    const child = execFile(program.command, args, options, (error, stdout, stderr) => {
      if (error) reject(failure(stderr.trim().split("\n")[0] ?? ""));
      else resolve(stdout.trim());
    });
    child.stdin?.end();
  });
}

/** A path in the home folder that the environment names. */
export function inHome(env: Environment, ...parts: string[]): string | undefined {
  const home = env.HOME || env.USERPROFILE;
  return home ? join(home, ...parts) : undefined;
}

export function readIfThere(path: string | undefined): string | undefined {
  return orElse(() => (path === undefined ? undefined : decodeText(readFileSync(path))));
}
