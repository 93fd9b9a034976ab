import type { ByteSource } from "../../support/bytes.js";
import type { Environment } from "../../support/context.js";
import { StorageError } from "../../support/errors.js";
import { type Consumer, whole } from "../net/http.js";
import type { HttpResponse, Transfer } from "../net/request.js";
import type { Entry } from "../store.js";
import { encodePath, encodeQuery } from "./address.js";
import type { Login } from "./login.js";
import { demand, explainStatus, isRefusal, Refusal } from "./refusal.js";
import { fieldOf, parseXml, type XmlElement } from "./xml.js";

export interface Operation {
  method?: "HEAD" | "PUT" | "POST" | "DELETE";
  /** Left out for an operation on the bucket itself. */
  key?: string;
  query?: Record<string, string>;
  /** Names in lower case. */
  headers?: Record<string, string>;
  body?: Transfer["body"];
}

/** An upload in parts gives these to different requests. */
export interface WriteHeaders {
  metadata: Record<string, string>;
  condition: Record<string, string>;
}

export interface ListingPage {
  /** Each `location` is a key. */
  files: Entry[];
  /** Keys that end in `/`. */
  folders: string[];
  next?: string;
}

export interface PageRequest {
  prefix: string;
  deep: boolean;
  marker?: string;
}

/** A cloud's own words, for messages. */
export interface Wording {
  service: string;
  /** "bucket orders". */
  place: string;
  /** How to supply credentials. */
  signIn: string;
  /** What they must be allowed to do. */
  toRead: string;
  toWrite: string;
}

const BAD_CREDENTIALS = /^(InvalidAccessKeyId|SignatureDoesNotMatch|\w*Token\w*|\w*Authentication\w*|InvalidSecurity)$/;

export function errorCode({ headers, body }: HttpResponse): string | undefined {
  const code = headers["x-ms-error-code"] ?? fieldOf(body, "Code");
  return code !== undefined && /^\w{1,64}$/.test(code) ? code : undefined;
}

/** One bucket or container: what S3, Google Cloud Storage and Azure do alike. */
export abstract class Bucket<Credentials extends object = object> {
  /** The header that names the call which wrote an object. */
  abstract readonly markHeader: string;
  private isPublic = false;

  constructor(
    readonly env: Environment,
    private readonly login: Login<Credentials>,
    protected readonly wording: Wording,
  ) {}

  abstract page(request: PageRequest): Promise<ListingPage>;
  /** Writes an object. A condition that does not hold is a `Refusal`. */
  abstract upload(key: string, content: ByteSource, headers: WriteHeaders): Promise<void>;
  protected abstract prepare(operation: Operation, credentials: Credentials | undefined): Transfer;

  /** The headers that limit a write to a free key. */
  onlyIfAbsent(): Record<string, string> {
    return { "if-none-match": "*" };
  }

  /** The headers that limit a write or a DELETE to the object that a HEAD described. */
  onlyIfStill({ etag }: HttpResponse["headers"]): Record<string, string> {
    return etag ? { "if-match": etag } : {};
  }

  /** Nothing if there is no such object. */
  async head(key: string): Promise<HttpResponse["headers"] | undefined> {
    try {
      return (await this.send({ method: "HEAD", key })).headers;
    } catch (error) {
      if (isRefusal(error, 404)) return undefined;
      throw error;
    }
  }

  /** What a HEAD shows of a writer that is not done. */
  whyUnfinished(_headers: HttpResponse["headers"]): string | undefined {
    return undefined;
  }

  send(operation: Operation): Promise<HttpResponse> {
    return this.call(operation, whole);
  }

  /** Credentials for one account can be refused where none are needed, so a denied read is tried without them. */
  async call<T>(operation: Operation, consume: Consumer<T>): Promise<T> {
    const credentials = await this.login.get();
    if (credentials === undefined || !isRead(operation)) return this.attempt(operation, credentials, consume);
    const anonymously = () =>
      this.attempt(operation, undefined, async (stream) => ({ value: await consume(stream) })).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
    const wasPublic = this.isPublic;
    const early = wasPublic ? await anonymously() : undefined;
    if (early) return early.value;
    try {
      return await this.attempt(operation, credentials, consume);
    } catch (error) {
      const late = isRefusal(error, 400, 401, 403) && !wasPublic ? await anonymously() : undefined;
      if (!late) throw error;
      this.isPublic = true;
      return late.value;
    }
  }

  protected attempt<T>(operation: Operation, credentials: Credentials | undefined, consume: Consumer<T>): Promise<T> {
    const request = { ...this.prepare(operation, credentials), keepRedirect: true };
    const explain = (response: HttpResponse) => this.explain(response, operation, credentials !== undefined);
    return demand(request, this.env, explain, consume);
  }

  /** A listing's XML. A sign-in page or a cut-off answer must not pass for an empty bucket. */
  protected async listing(query: Record<string, string>, name: string): Promise<XmlElement> {
    const { root, isWhole } = parseXml((await this.send({ query })).body);
    if (isWhole && root?.name === name) return root;
    throw new StorageError(`${this.wording.service} did not answer with a listing. Check the endpoint.`);
  }

  private explain(response: HttpResponse, operation: Operation, isSigned: boolean): string {
    const { service, place, signIn, toRead, toWrite } = this.wording;
    const code = errorCode(response) ?? "";
    const answer = `${response.status} ${code}`.trim();
    const { problem } = this.login;
    const unsigned = `${problem ? `Signing in failed: ${problem}` : "No credentials were found."} ${signIn}`;
    if (/^(InvalidObjectState|BlobArchived)$/.test(code)) {
      return `It is in archive storage (${answer}). Restore it, or leave it out of the pattern.`;
    }
    if (code === "RequestTimeTooSkewed")
      return `${service} refused the request's time (${answer}). Set the clock right.`;
    if (isSigned && BAD_CREDENTIALS.test(code)) {
      return `${service} did not accept the credentials (${answer}): they are wrong or have expired. ${signIn}`;
    }
    if (response.status === 401 || response.status === 403 || code === "PublicAccessNotPermitted") {
      const fix = isSigned ? `Give the credentials ${isRead(operation) ? toRead : toWrite}.` : unsigned;
      return `Access to the ${place} was denied (${answer}). ${fix}`;
    }
    if (response.status !== 404) return explainStatus(service, response.status, code);
    // Azure answers so where it will not say whether a private container exists.
    if (code === "ResourceNotFound" && !isSigned) return `The ${place} is private or missing (${answer}). ${unsigned}`;
    if (operation.key === undefined || /Bucket|Container/.test(code)) {
      return `The ${place} does not exist (${answer}). Check its name and the endpoint.`;
    }
    return `There is no such object in the ${place} (${answer}). Check its path, or run again if it was just moved.`;
  }
}

export const urlOf = (base: string, { key, query }: Operation): string =>
  base + (key === undefined ? "" : `/${encodePath(key)}`) + (query ? `?${encodeQuery(query)}` : "");

function isRead({ method }: Operation): boolean {
  return method === undefined || method === "HEAD";
}

/** Where a location points. `root` is its own spelling up to the key, with the `/`. */
export interface BucketKey {
  bucket: Bucket;
  root: string;
  key: string;
}
