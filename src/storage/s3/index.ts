import type { ByteSource } from "../../support/bytes.js";
import type { Environment } from "../../support/context.js";
import { StorageError } from "../../support/errors.js";
import type { Consumer } from "../net/http.js";
import type { Transfer } from "../net/request.js";
import {
  Bucket,
  type ListingPage,
  type Operation,
  type PageRequest,
  urlOf,
  type WriteHeaders,
} from "../remote/bucket.js";
import { Login } from "../remote/login.js";
import { isRefusal } from "../remote/refusal.js";
import { bucketStore } from "../remote/store.js";
import { fieldOf } from "../remote/xml.js";
import type { Store } from "../store.js";
import { listQuery, parsePage } from "./listing.js";
import { readProfile } from "./profile.js";
import { customEndpoint, findKeys, regionOf } from "./settings.js";
import { type Keys, sign } from "./sign.js";

export function connect(env: Environment): Store {
  const profile = readProfile(env);
  const login = new Login(() => findKeys(env, profile));
  return bucketStore((root) => {
    return new S3Bucket(env, login, bucketName(root), customEndpoint(env, profile), regionOf(env, profile));
  });
}

/** The name becomes part of a host or a path, so it may hold nothing that ends either. */
export function bucketName(root: string): string {
  const name = root.slice(root.indexOf("//") + 2);
  if (/^[a-z\d][\w.-]{0,254}$/i.test(name)) return name;
  throw new StorageError(
    "That is not a bucket name. Write SCHEME://BUCKET/KEY; the endpoint and credentials come from the environment.",
  );
}

/** China and the European Sovereign Cloud have domains of their own. By the first word of the region. */
const DOMAINS = new Map([
  ["cn", "com.cn"],
  ["eusc", "eu"],
]);

export function amazonUrl(bucket: string, region: string): string {
  if (!/^[a-z]+(-[a-z]+)+-\d+$/.test(region)) {
    throw new StorageError("The region is not one of Amazon's. Correct AWS_REGION, or set AWS_ENDPOINT_URL.");
  }
  const host = `s3.${region}.amazonaws.${DOMAINS.get(region.slice(0, region.indexOf("-"))) ?? "com"}`;
  // Amazon's certificate covers only names without dots.
  return /^[a-z\d][a-z\d-]{1,61}[a-z\d]$/.test(bucket) ? `https://${bucket}.${host}` : `https://${host}/${bucket}`;
}

class S3Bucket extends Bucket<Keys> {
  readonly markHeader = "x-amz-meta-driftgate";

  constructor(
    env: Environment,
    login: Login<Keys>,
    private readonly name: string,
    private readonly endpoint: string | undefined,
    private region: string,
  ) {
    super(env, login, {
      service: "S3",
      place: `bucket ${name}`,
      signIn:
        "Run aws-actions/configure-aws-credentials first, or set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.",
      toRead: "s3:ListBucket and s3:GetObject, and kms:Decrypt if the bucket uses a KMS key",
      toWrite:
        "s3:PutObject, s3:DeleteObject and s3:AbortMultipartUpload, and kms:GenerateDataKey and kms:Decrypt if the bucket uses a KMS key",
    });
  }

  async page(request: PageRequest): Promise<ListingPage> {
    // A key may hold characters that XML cannot.
    return parsePage(await this.listing({ ...listQuery(request), "encoding-type": "url" }, "ListBucketResult"));
  }

  async upload(key: string, content: ByteSource, headers: WriteHeaders): Promise<void> {
    await (await import("./upload.js")).upload(this, key, content, headers);
  }

  protected prepare(operation: Operation, keys: Keys | undefined): Transfer {
    const { method = "GET", headers = {}, body } = operation;
    const base = this.endpoint ? `${this.endpoint}/${this.name}` : amazonUrl(this.name, this.region);
    const request = { method, url: urlOf(base, operation), headers, body };
    return keys ? { ...request, headers: sign(request, keys, this.region) } : request;
  }

  /** A bucket in another region says which, and is asked there from then on. */
  protected override async attempt<T>(operation: Operation, keys: Keys | undefined, consume: Consumer<T>): Promise<T> {
    const tried = this.region;
    try {
      return await super.attempt(operation, keys, consume);
    } catch (error) {
      if (!isRefusal(error, 301, 307, 400, 403)) throw error;
      const { headers, body } = error.response;
      const region = headers["x-amz-bucket-region"] ?? fieldOf(body, "Region") ?? tried;
      if (region === tried || !/^[\w-]+$/.test(region)) throw error;
      this.region = region;
      return super.attempt(operation, keys, consume);
    }
  }
}
