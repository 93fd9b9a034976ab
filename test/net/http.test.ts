import { expect, onTestFinished, test, vi } from "vitest";
import { send } from "../../src/storage/net/http.js";
import { Retries, requestedWait } from "../../src/storage/net/retry.js";
import { StorageError } from "../../src/support/errors.js";
import { freePort } from "../support/servers.js";
import { breakOff, QUICK, serve } from "../support/web.js";

const text = (response) => `${response.status} ${response.body}`;

test("requests share a connection", async () => {
  const web = await serve(({ body }) => ({ body }));
  for (const body of ["a", "é"])
    expect(text(await send({ url: web.url, method: "PUT", body }, {}))).toBe(`200 ${body}`);
  expect(web.sockets.size).toBe(1);
});

test.each([408, 429, 500, 502, 503, 504])("%i is tried again, with the same body", async (status) => {
  const web = await serve(({ number, body }) => (number < 3 ? { status } : { body }));
  expect(text(await send({ url: web.url, method: "POST", body: "x" }, QUICK))).toBe("200 x");
});

test.each([
  [503, {}, 5],
  [403, { "retry-after": "1" }, 5],
  [403, {}, 1],
  [404, {}, 1],
  [501, {}, 1],
])("a lasting %i %o is returned after %i tries", async (status, headers, tries) => {
  const web = await serve(() => ({ status, headers, body: "no" }));
  expect(text(await send({ url: web.url }, QUICK))).toBe(`${status} no`);
  expect(web.requests).toHaveLength(tries);
});

test("a reset before or during the answer is tried again", async () => {
  const answer = { status: 200, body: Buffer.from("whole") };
  const web = await serve(({ number }, response) => {
    if (number === 1) response.destroy();
    else if (number === 2) breakOff(response, answer, 2);
    else return answer;
  });
  expect(text(await send({ url: web.url }, QUICK))).toBe("200 whole");
});

test.each([
  ["500", () => ({ status: 500 }), 1],
  ["a reset", (_, response) => void response.destroy(), 1],
  ["429", () => ({ status: 429 }), 5],
  ["503", () => ({ status: 503 }), 5],
])("a request that must not act twice, after %s", async (_, handle, tries) => {
  const web = await serve(handle);
  await send({ url: web.url, method: "POST", body: "x", once: true }, QUICK).catch(() => {});
  expect(web.requests).toHaveLength(tries);
});

test.each([
  ["seconds", { "retry-after": "7" }, {}, 7000],
  ["a date", { "retry-after": "Thu, 01 Jan 1970 00:00:09 GMT" }, {}, 9000],
  ["minutes", { "retry-after": "240" }, {}, 240_000],
  ["the end of a quota's window", { ratelimit: '"api";r=9;t=280, "resolvers";r=0;t=189' }, {}, 190_000],
  ["more than the user allows", { "retry-after": "7" }, { DRIFTGATE_MAX_RETRY_WAIT: "2" }, 2000],
])("an answer may ask to wait for %s", async (_, headers, env, waited) => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  await Promise.all([new Retries(env).wait(requestedWait(headers)), vi.runAllTimersAsync()]);
  expect(Date.now()).toBe(waited);
});

test("a service that refuses until its quota's window ends is asked again only then", async () => {
  let reopens;
  const web = await serve(() => {
    reopens ??= Date.now() + 900;
    return Date.now() < reopens ? { status: 429, headers: { ratelimit: '"resolvers";r=0;t=0' } } : { body: "ok" };
  });
  expect([text(await send({ url: web.url }, {})), web.requests.length]).toEqual(["200 ok", 2]);
});

test("a wait of an hour is not begun", async () => {
  const web = await serve(() => ({ status: 429, headers: { "retry-after": "3600" }, body: "no" }));
  expect([text(await send({ url: web.url }, {})), web.requests.length]).toEqual(["429 no", 1]);
});

test("all the waits of one request come to a few seconds", async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  for (const retries = new Retries({}); retries.remain; )
    await Promise.all([retries.wait(requestedWait({ "retry-after": "soon" })), vi.runAllTimersAsync()]);
  expect(Date.now()).toBeGreaterThan(1800);
  expect(Date.now()).toBeLessThan(4000);
});

test.each([
  ["before the answer", () => {}],
  ["within the body", (_, response) => void response.writeHead(200).write("a")],
])("a stall %s is given up", async (_, handle) => {
  const web = await serve(handle);
  const asked = send({ url: web.url }, { ...QUICK, DRIFTGATE_HTTP_TIMEOUT: "0.1" });
  await expect(asked).rejects.toThrow(/stopped answering.*DRIFTGATE_HTTP_TIMEOUT/);
});

test("a failure names the host, and no other part of the address", async () => {
  const host = `127.0.0.1:${await freePort()}`;
  const error = await send({ url: `http://me:hush@${host}/hush?key=hush` }, QUICK).catch((caught) => caught);
  expect(error).toBeInstanceOf(StorageError);
  expect(error.message).toContain(`${host} refused the connection`);
  expect(error.message).not.toContain("hush");
});

test("bad settings and headers get a plain message", async () => {
  const { url } = await serve(() => ({}));
  await expect(send({ url }, { DRIFTGATE_HTTP_TIMEOUT: "1m" })).rejects.toThrow("must be a number of seconds");
  await expect(send({ url, headers: { authorization: "a\nb" } }, {})).rejects.toThrow("line break");
  await expect(send({ url: "hooks/hush" }, {})).rejects.toThrow("not a valid http");
});

test("a redirect keeps credentials within an origin and drops them for good outside it", async () => {
  const other = await serve(() => ({ status: 302, headers: { location: `${home.url}/back` } }));
  const next = { "/": "/moved", "/moved": other.url };
  const home = await serve(({ path }) => (next[path] ? { status: 301, headers: { location: next[path] } } : {}));
  const headers = { Authorization: "token", "x-api-key": "key", range: "bytes=0-1" };
  expect((await send({ url: home.url.replace("//", "//me:pw@"), headers }, {})).status).toBe(200);

  const seen = ({ headers }) => [headers.authorization, headers["x-api-key"], headers.range];
  expect(seen(home.requests[1])).toEqual(["token", "key", "bytes=0-1"]);
  expect(seen(other.requests[0])).toEqual([undefined, undefined, "bytes=0-1"]);
  expect(seen(home.requests[2])).toEqual([undefined, undefined, "bytes=0-1"]);
});

test("a body follows a 307 within its origin, and no other redirect", async () => {
  const other = await serve(() => ({}));
  const moves = { "/same": [307, "/end"], "/away": [307, other.url], "/as-get": [302, "/end"] };
  const web = await serve(({ path, body }) =>
    moves[path] ? { status: moves[path][0], headers: { location: moves[path][1] } } : { body },
  );
  const post = async (path) => text(await send({ url: web.url + path, method: "POST", body: "x" }, {}));
  expect([await post("/same"), await post("/away"), await post("/as-get")]).toEqual(["200 x", "307 ", "302 "]);
  expect(other.requests).toEqual([]);
});

test("a redirect loop ends", async () => {
  const web = await serve(() => ({ status: 302, headers: { location: "/" } }));
  await expect(send({ url: web.url }, {})).rejects.toThrow("redirected more than 10 times");
});
