import { setTimeout as sleep } from "node:timers/promises";
import { decodeText } from "../../support/bytes.js";
import type { Environment } from "../../support/context.js";
import { orElse, StorageError } from "../../support/errors.js";
import { keepSecret } from "../../support/secrets.js";
import { shorten } from "../../support/text.js";
import { whole } from "../net/http.js";
import type { HttpResponse } from "../net/request.js";
import { demand, explainStatus, isRefusal, parseJson } from "../remote/refusal.js";

const MEDIA_TYPE = "application/vnd.git-lfs+json";
/** GitHub refuses a larger batch. */
const MOST_OBJECTS = 100;
/** How long a batch waits for the files being opened beside its first. */
const GATHER_MS = 10;

export interface Pointer {
  oid: string;
  size: number;
}

/** Where an object can be downloaded. */
export interface Ticket {
  url: string;
  headers: Record<string, string>;
}

interface BatchObject {
  oid?: string;
  authenticated?: boolean;
  actions?: { download?: { href?: string; header?: Record<string, string> } };
  error?: { code?: number; message?: unknown };
}

export class LfsServer {
  private readonly host: string;
  private gathering: { wanted: Map<string, Pointer>; answer: Promise<BatchObject[]> } | undefined;
  private stored: Promise<string | undefined> | undefined;

  constructor(
    private readonly address: string,
    private readonly env: Environment,
    private login: string | undefined,
    /** Asked once, if the server wants a login that we lack. */
    private readonly findLogin: () => Promise<string | undefined>,
  ) {
    this.host = new URL(address).host;
  }

  async ticket(pointer: Pointer): Promise<Ticket> {
    if (this.gathering === undefined || this.gathering.wanted.size === MOST_OBJECTS) {
      const wanted = new Map<string, Pointer>();
      this.gathering = { wanted, answer: this.gather(wanted) };
    }
    this.gathering.wanted.set(pointer.oid, pointer);
    const found = (await this.gathering.answer).find((object) => object?.oid === pointer.oid);
    const { href, header = {} } = found?.actions?.download ?? {};
    if (found?.error || typeof href !== "string")
      throw this.missing(Number(found?.error?.code) || 404, found?.error?.message);

    const headers = Object.fromEntries(
      Object.entries(header ?? {}).map(([name, value]) => [name.toLowerCase(), String(value)]),
    );
    keepSecret(headers.authorization?.split(" ").at(-1));
    const isOwn = URL.parse(href)?.origin === new URL(this.address).origin;
    if (isOwn && this.login && !found?.authenticated) headers.authorization ??= this.login;
    return { url: href, headers };
  }

  private async gather(wanted: Map<string, Pointer>): Promise<BatchObject[]> {
    await sleep(GATHER_MS);
    if (this.gathering?.wanted === wanted) this.gathering = undefined;
    const body = JSON.stringify({ operation: "download", transfers: ["basic"], objects: [...wanted.values()] });
    const tried = this.login;
    try {
      return await this.post(body);
    } catch (error) {
      if (!isRefusal(error, 401, 403, 404)) throw error;
      this.stored ??= this.findLogin();
      this.login = (await this.stored) ?? tried;
      if (this.login === tried) throw error;
      return this.post(body);
    }
  }

  private async post(body: string): Promise<BatchObject[]> {
    const headers = {
      accept: MEDIA_TYPE,
      "content-type": MEDIA_TYPE,
      ...(this.login && { authorization: this.login }),
    };
    const request = { method: "POST", url: `${this.address}/objects/batch`, headers, body };
    const response = await demand(request, this.env, (refusal) => this.explain(refusal), whole);
    const { objects } = parseJson<{ objects?: BatchObject[] }>(response, `The Git LFS server at ${this.host}`);
    return Array.isArray(objects) ? objects : [];
  }

  private explain({ status, body }: HttpResponse): string {
    return this.adviceFor(status) + quoted(orElse(() => JSON.parse(decodeText(body)).message));
  }

  private adviceFor(status: number): string {
    const subject = `It is stored in Git LFS, and ${this.host}`;
    const fix =
      "Give the workflow `contents: read`, or fetch it first with `git lfs pull` or `lfs: true` on the checkout.";
    if (status === 401 || status === 403) return `${subject} denied access (${status}). ${fix}`;
    if (status === 404) return `${subject} has no such repository, or hides it (404). ${fix}`;
    return explainStatus(subject, status);
  }

  private missing(code: number, message: unknown): StorageError {
    const fix =
      code === 404 || code === 410 ? "Upload it with `git lfs push --all origin`." : "Check the LFS quota and access.";
    return new StorageError(
      `It is a Git LFS pointer to an object that ${this.host} does not serve (${code}). ${fix}${quoted(message)}`,
    );
  }
}

/** Only the server's own words tell a used-up LFS budget from a missing permission. */
const quoted = (message: unknown): string =>
  typeof message === "string" && message ? ` The server says: "${shorten(message.replace(/\s+/g, " "), 300)}"` : "";
