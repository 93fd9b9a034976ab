import { lookup } from "node:dns";
import { BlockList, isIP, type LookupFunction } from "node:net";
import { StorageError } from "../../support/errors.js";

const METADATA_NAMES = /^(metadata|metadata\.goog|metadata\.google\.internal|instance-data(\..+\.internal)?)\.?$/i;

// IPv4 rules also match the same address mapped into IPv6.
const metadata = new BlockList();
metadata.addSubnet("169.254.0.0", 16);
metadata.addSubnet("fe80::", 10, "ipv6");
metadata.addSubnet("64:ff9b::a9fe:0", 112, "ipv6"); // link-local through NAT64
metadata.addSubnet("fd00:ec2::", 32, "ipv6"); // AWS
metadata.addAddress("fd20:ce::254", "ipv6"); // Google
metadata.addAddress("168.63.129.16"); // Azure
metadata.addAddress("100.100.100.200"); // Alibaba
metadata.addAddress("192.0.0.192"); // Oracle

/** Is this a link-local address, or another at which a cloud hands out the machine's credentials? */
function isMetadataHost(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, "");
  const family = isIP(address);
  return family === 0 ? METADATA_NAMES.test(host) : metadata.check(address, family === 4 ? "ipv4" : "ipv6");
}

function refusal(host: string): StorageError {
  return new StorageError(`${host} is a link-local or cloud metadata address, which is never read. Use another host.`);
}

/** Parses an address that is about to be requested. `from` is the address that redirected to it. */
export function allowedUrl(address: string, from?: URL): URL {
  const url = URL.parse(address, from?.href);
  if (url === null || (url.protocol !== "https:" && url.protocol !== "http:")) {
    const subject = from ? `${from.host} redirected to something that` : "The address";
    throw new StorageError(`${subject} is not a valid http:// or https:// URL. Check its spelling.`);
  }
  if (isMetadataHost(url.hostname)) throw refusal(url.hostname);
  if (from?.protocol === "https:" && url.protocol === "http:") {
    throw new StorageError(`${from.host} redirected from HTTPS to plain HTTP. Use the final address if you trust it.`);
  }
  return url;
}

/** Checks the very addresses that the socket will use, so a name cannot stand in for a refused one. */
export const guardedLookup: LookupFunction = (host, options, done) => {
  lookup(host, options, (error, found, family) => {
    if (error) return done(error, found, family);
    const addresses = typeof found === "string" ? [found] : found.map((one) => one.address);
    done(addresses.some(isMetadataHost) ? refusal(host) : null, found, family);
  });
};
