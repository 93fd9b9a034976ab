import type { ByteSource } from "../../support/bytes.js";
import type { Environment } from "../../support/context.js";
import { StorageError } from "../../support/errors.js";
import type { HttpResponse, Transfer, Upload } from "../net/request.js";
import { endpointOf, firstOf } from "../remote/address.js";
import {
  Bucket,
  type ListingPage,
  type Operation,
  type PageRequest,
  urlOf,
  type WriteHeaders,
} from "../remote/bucket.js";
import { Login, type Token } from "../remote/login.js";
import { singlePart } from "../remote/parts.js";
import { bucketStore } from "../remote/store.js";
import { bucketName } from "../s3/index.js";
import { listQuery, parsePage } from "../s3/listing.js";
import { AMAZON, GOOGLE, type Keys, sign } from "../s3/sign.js";
import type { Store } from "../store.js";
import { findCredentials } from "./credentials.js";

export function connect(env: Environment): Store {
  const login = new Login<Keys | Token>(() => findCredentials(env));
  return bucketStore((root) => new GcsBucket(env, login, bucketName(root)));
}

/** A bucket through the XML API, which takes HMAC keys as well as tokens. */
class GcsBucket extends Bucket<Keys | Token> {
  readonly markHeader: string;
  private readonly base: string;
  /** Google refuses a mix of its own headers and Amazon's, and a stand-in such as MinIO knows only Amazon's. */
  private readonly dialect: typeof GOOGLE;

  constructor(env: Environment, login: Login<Keys | Token>, name: string) {
    super(env, login, {
      service: "Google Cloud Storage",
      place: `bucket ${name}`,
      signIn: "Run google-github-actions/auth or `gcloud auth login` first, or set GOOGLE_APPLICATION_CREDENTIALS.",
      toRead: "the role Storage Object Viewer",
      toWrite: "the role Storage Object User",
    });
    const given = firstOf(env, "STORAGE_EMULATOR_HOST", "GCS_ENDPOINT_URL", "GCS_ENDPOINT") ?? "storage.googleapis.com";
    const isGoogle = /(^|[./])googleapis\.com(:443)?(\/|$)/.test(given);
    const endpoint = endpointOf(given, "The Google Cloud Storage endpoint", isGoogle ? "https" : "http");
    this.base = `${endpoint.replace(/\/storage\/v1$/, "")}/${name}`;
    this.dialect = isGoogle ? GOOGLE : AMAZON;
    this.markHeader = `${this.dialect.header}-meta-driftgate`;
  }

  async page(request: PageRequest): Promise<ListingPage> {
    return parsePage(await this.listing(listQuery(request), "ListBucketResult"));
  }

  /** Always one request, because Google takes no condition on an upload in parts. */
  async upload(key: string, content: ByteSource, { metadata, condition }: WriteHeaders): Promise<void> {
    const only = await singlePart(content);
    const body = only?.body ?? streamed(content, await content.size());
    await this.send({ method: "PUT", key, body, headers: { ...metadata, ...only?.headers, ...condition } });
  }

  override onlyIfAbsent(): Record<string, string> {
    return { "x-goog-if-generation-match": "0", ...(this.dialect === AMAZON && super.onlyIfAbsent()) };
  }

  override onlyIfStill(headers: HttpResponse["headers"]): Record<string, string> {
    const generation = headers["x-goog-generation"];
    return generation ? { "x-goog-if-generation-match": generation } : super.onlyIfStill(headers);
  }

  protected prepare(operation: Operation, login: Keys | Token | undefined): Transfer {
    const { method = "GET", key, headers = {}, body } = operation;
    const request = { method, url: urlOf(this.base, operation), headers, body };
    const region = this.dialect === GOOGLE ? "auto" : "us-east-1";
    const proof =
      login &&
      ("token" in login ? { authorization: `Bearer ${login.token}` } : sign(request, login, region, this.dialect));
    // Google unpacks a gzip-encoded object unless asked not to. That suits `a.csv`, but `a.csv.gz` must stay packed.
    // The header is left unsigned, as Google's front end rewrites it.
    const asStored = /\.(gz|gzip)$/i.test(key ?? "") && { "accept-encoding": "gzip" };
    return { ...request, headers: { ...headers, ...proof, ...asStored } };
  }
}

/** The last byte completes the object, so it is held back until the content has proved whole. */
function streamed(content: ByteSource, length: number): Upload {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let seen = 0;
    let last = 0;
    for await (const chunk of content.chunks()) {
      seen += chunk.length;
      if (seen > length) break;
      last = chunk.at(-1) ?? last;
      yield seen === length ? chunk.subarray(0, -1) : chunk;
    }
    if (seen !== length) throw new StorageError("It changed while it was being copied. Run again.");
    yield Uint8Array.of(last);
  }
  return { length, chunks };
}
