import { StorageError } from "../../support/errors.js";
import { decode } from "../remote/address.js";
import type { ListingPage, PageRequest } from "../remote/bucket.js";
import { sizeOf, versionOf } from "../remote/download.js";
import { timeOf } from "../remote/store.js";
import { childrenOf, textOf, type XmlElement } from "../remote/xml.js";

export function listQuery({ prefix, deep, marker }: PageRequest): Record<string, string> {
  return {
    "list-type": "2",
    prefix,
    ...(!deep && { delimiter: "/" }),
    ...(marker && { "continuation-token": marker }),
  };
}

export function parsePage(xml: XmlElement): ListingPage {
  const isEncoded = textOf(xml, "EncodingType") === "url";
  const keyOf = (text = ""): string => (isEncoded ? decode(text.replaceAll("+", " ")) : text);
  const isCut = textOf(xml, "IsTruncated") === "true";
  const next = isCut ? textOf(xml, "NextContinuationToken") : undefined;
  if (isCut && !next) {
    throw new StorageError("The listing broke off with no way to go on. Use a server that supports ListObjectsV2.");
  }
  return {
    files: childrenOf(xml, "Contents").map((item) => ({
      location: keyOf(textOf(item, "Key")),
      size: sizeOf(textOf(item, "Size")),
      version: versionOf(textOf(item, "ETag")),
      modified: timeOf(textOf(item, "LastModified")),
    })),
    folders: childrenOf(xml, "CommonPrefixes").map((item) => keyOf(textOf(item, "Prefix"))),
    next,
  };
}
