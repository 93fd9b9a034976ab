// The REST calls are made directly: Microsoft's SDK takes longer to load than a whole check.

import { createHmac, randomUUID } from "node:crypto";
import type { ByteSource } from "../../support/bytes.js";
import type { Environment } from "../../support/context.js";
import type { HttpResponse, Transfer } from "../net/request.js";
import { decode, encodePath, encodeQuery } from "../remote/address.js";
import { Bucket, type ListingPage, type Operation, type PageRequest, type WriteHeaders } from "../remote/bucket.js";
import { sizeOf, versionOf } from "../remote/download.js";
import { Login, type Token } from "../remote/login.js";
import { partsOf, singlePart } from "../remote/parts.js";
import { bucketStore, timeOf } from "../remote/store.js";
import { childOf, childrenOf, textOf, type XmlElement } from "../remote/xml.js";
import type { Store } from "../store.js";
import { type Container, containerAt, ROOT, type Secret } from "./account.js";
import { findToken } from "./entra.js";

const API_VERSION = "2021-08-06";
/** The standard headers in a Shared Key signature, in its order. */
const SIGNED_HEADERS = (
  "content-encoding content-language content-length content-md5 content-type date " +
  "if-modified-since if-match if-none-match if-unmodified-since range"
).split(" ");

export function connect(env: Environment): Store {
  const entra = new Login<Secret | Token>(() => findToken(env));
  return bucketStore((root) => {
    const container = containerAt(root, env);
    return new AzureContainer(env, container.secret ? new Login(async () => container.secret) : entra, container);
  }, ROOT);
}

class AzureContainer extends Bucket<Secret | Token> {
  readonly markHeader = "x-ms-meta-driftgate";

  constructor(
    env: Environment,
    login: Login<Secret | Token>,
    private readonly container: Container,
  ) {
    super(env, login, {
      service: "Azure Storage",
      place: `container ${container.name}`,
      signIn: "Run azure/login or `az login` first, or set AZURE_STORAGE_CONNECTION_STRING.",
      toRead: "the role Storage Blob Data Reader (a SAS needs read and list)",
      toWrite: "the role Storage Blob Data Contributor (a SAS needs write and delete)",
    });
  }

  async page({ prefix, deep, marker }: PageRequest): Promise<ListingPage> {
    const wanted = { ...(prefix && { prefix }), ...(!deep && { delimiter: "/" }), ...(marker && { marker }) };
    const xml = await this.listing(
      { restype: "container", comp: "list", include: "metadata", ...wanted },
      "EnumerationResults",
    );
    const blobs = childOf(xml, "Blobs");
    const page: ListingPage = {
      files: [],
      folders: childrenOf(blobs, "BlobPrefix").map(nameOf),
      next: textOf(xml, "NextMarker") || undefined,
    };
    for (const blob of childrenOf(blobs, "Blob")) {
      const properties = childOf(blob, "Properties");
      if (isFolder(blob)) {
        page.folders.push(`${nameOf(blob)}/`);
        continue;
      }
      page.files.push({
        location: nameOf(blob),
        size: sizeOf(textOf(properties, "Content-Length")),
        version: versionOf(textOf(properties, "Etag")),
        modified: timeOf(textOf(properties, "Last-Modified")),
      });
    }
    return page;
  }

  async upload(key: string, content: ByteSource, { metadata, condition }: WriteHeaders): Promise<void> {
    const headers = { ...metadata, ...condition };
    const only = await singlePart(content);
    if (only) {
      const all = { ...headers, ...only.headers, "x-ms-blob-type": "BlockBlob" };
      await this.send({ method: "PUT", key, body: only.body, headers: all });
      return;
    }
    let blocks = "";
    for await (const part of partsOf(content)) {
      // Racing writers share one set of uncommitted blocks, so no two may pick the same name.
      const blockid = btoa(randomUUID());
      await this.send({ method: "PUT", key, query: { comp: "block", blockid }, ...part });
      blocks += `<Latest>${blockid}</Latest>`;
    }
    const body = `<?xml version="1.0" encoding="utf-8"?><BlockList>${blocks}</BlockList>`;
    await this.send({ method: "PUT", key, query: { comp: "blocklist" }, headers, body: Buffer.from(body) });
  }

  override whyUnfinished(headers: HttpResponse["headers"]): string | undefined {
    if (headers["x-ms-copy-status"] === "pending") return "Azure is still copying it.";
    return headers["x-ms-lease-status"] === "locked" ? "A program holds a lease on it." : undefined;
  }

  protected prepare(operation: Operation, login: Secret | Token | undefined): Transfer {
    const { method, key, query, body } = operation;
    const path = this.container.url + (key === undefined ? "" : `/${encodePath(key)}`);
    const search = [encodeQuery(query), login && "sas" in login ? login.sas : ""].filter(Boolean).join("&");
    const headers: Record<string, string> = {
      ...operation.headers,
      "x-ms-date": new Date().toUTCString(),
      "x-ms-version": API_VERSION,
    };
    if (login && "token" in login) headers.authorization = `Bearer ${login.token}`;
    if (login && "key" in login) headers.authorization = this.sharedKey({ ...operation, headers }, path, login.key);
    return { method, url: search ? `${path}?${search}` : path, headers, body };
  }

  private sharedKey({ method, query = {}, headers, body }: Operation, url: string, key: Buffer): string {
    const { account } = this.container;
    const all: Record<string, string | number> = { ...headers, "content-length": body?.length || "" };
    const own = Object.keys(all).filter((name) => name.startsWith("x-ms-"));
    const lines = [
      method ?? "GET",
      ...SIGNED_HEADERS.map((name) => all[name] ?? ""),
      ...own.sort().map((name) => `${name}:${all[name]}`),
      `/${account}${new URL(url).pathname}`,
      ...Object.keys(query)
        .sort()
        .map((name) => `${name}:${query[name]}`),
    ];
    return `SharedKey ${account}:${createHmac("sha256", key).update(lines.join("\n")).digest("base64")}`;
  }
}

/** A name that XML cannot hold comes percent-encoded. */
function nameOf(item: XmlElement): string {
  const { text = "", attributes } = childOf(item, "Name") ?? {};
  return attributes?.Encoded === "true" ? decode(text) : text;
}

/** Data Lake lists each folder as an empty blob, and its tools differ in how they spell the mark. */
const isFolder = ({ children }: XmlElement): boolean =>
  children.some((part) =>
    part.children.some(({ name, text }) => /^(hdi_isfolder=true|ResourceType=directory)$/i.test(`${name}=${text}`)),
  );
