// These call pure functions only: nothing here opens a connection.
import { expect, test } from "vitest";
import { allowedUrl } from "../../src/storage/net/addresses.js";
import { proxyFor } from "../../src/storage/net/proxy.js";

test.each([
  "169.254.169.254",
  "169.254.170.2:8080",
  "2852039166",
  "0xa9.0xfe.0xa9.0xfe",
  "0251.0376.0251.0376",
  "169.254.169.254.",
  "example.com@169.254.169.254",
  "[::ffff:169.254.169.254]",
  "[64:ff9b::169.254.169.254]",
  "[fe80::1]",
  "[fd00:ec2::254]",
  "168.63.129.16",
  "100.100.100.200",
  "Metadata.Google.Internal.",
])("%s is refused, directly and by redirect", (host) => {
  expect(() => allowedUrl(`http://${host}/`)).toThrow("metadata address");
  expect(() => allowedUrl(`//${host}/`, new URL("https://example.com/"))).toThrow("metadata address");
});

test.each(["127.0.0.1:9000", "10.0.0.1", "169.255.0.1", "[::1]", "metadata.example.com"])("%s is allowed", (host) => {
  expect(allowedUrl(`http://${host}/`).host).toBe(host);
});

test("a redirect cannot leave HTTPS or the web", () => {
  const from = new URL("https://example.com/");
  expect(() => allowedUrl("http://example.com/", from)).toThrow("to plain HTTP");
  expect(() => allowedUrl("file:///data.csv", from)).toThrow("not a valid http");
});

test.each([
  ["*", "https://a.example.com", false],
  ["example.com", "https://a.example.com", false],
  ["other.test, .EXAMPLE.com", "https://example.com", false],
  ["*.example.com", "https://a.example.com", false],
  ["example.com", "https://badexample.com", true],
  ["example.com:443", "https://example.com", false],
  ["example.com:8443", "https://example.com", true],
  ["10.0.0.0/8", "https://10.2.3.4", false],
  ["10.0.0.0/8", "https://11.2.3.4", true],
  ["10.0.0.0/99", "https://10.2.3.4", true],
  ["::1", "https://[::1]:9000", false],
  ["[::1]:9000", "https://[::1]:9000", false],
  ["", "https://example.com", true],
])("with NO_PROXY=%s, %s uses the proxy: %s", (NO_PROXY, url, isUsed) => {
  expect(proxyFor(new URL(url), { HTTPS_PROXY: "proxy.test:3128", NO_PROXY })).toBe(
    isUsed ? "http://proxy.test:3128/" : undefined,
  );
});

test("each scheme has its own proxy variable, and lower case wins", () => {
  const env = { https_proxy: "http://a.test", HTTPS_PROXY: "http://b.test" };
  expect(proxyFor(new URL("https://example.com"), env)).toBe("http://a.test/");
  expect(proxyFor(new URL("http://example.com"), env)).toBeUndefined();
  expect(() => proxyFor(new URL("http://example.com"), { HTTP_PROXY: "socks5://a.test" })).toThrow("not an HTTP proxy");
});
