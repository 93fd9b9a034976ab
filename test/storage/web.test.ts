import { expect, test } from "vitest";
import { parquet } from "../support/parquet.js";
import { cli, contract, project } from "../support/project.js";
import { breakOff, proxyTo, QUICK, ranged, serve } from "../support/web.js";

const LARGE = parquet([{ name: "x", type: "Float64", values: Array.from({ length: 50_000 }, (_, n) => Math.sin(n)) }]);
const check = (url, env) =>
  project({ "driftgate.json": contract({ x: "Float64" }, { files: [url] }) }).json(["check"], { ...QUICK, ...env });

test("a Parquet file costs one request, which carries no credential of the environment", async () => {
  const web = await serve((request) => ranged(request, LARGE));
  const env = {
    GITHUB_TOKEN: "hush-hush",
    HF_TOKEN: "hush-hush",
    AWS_ACCESS_KEY_ID: "hush-hush",
    AWS_SECRET_ACCESS_KEY: "hush-hush",
  };
  expect(await check(`${web.url}/a%20b.parquet?v=1`, env)).toMatchObject({ code: 0, json: { bytes_read: 65_536 } });
  expect(web.requests).toMatchObject([{ url: "/a%20b.parquet?v=1", headers: { range: "bytes=-65536" } }]);
  expect(JSON.stringify(web.requests)).not.toContain("hush");
});

test("a server that ignores ranges, and an address with no file ending, still work", async () => {
  const web = await serve(() => ({ body: LARGE }));
  expect((await cli(["schema", `${web.url}/download?id=7`])).stdout).toContain("Float64");
});

test("text is checked to its last line across broken connections", async () => {
  const text = `x\n${"1.5\n".repeat(100_000)}none\n`;
  const web = await serve((request, response) =>
    request.number < 4 ? breakOff(response, ranged(request, text), 30_000) : ranged(request, text),
  );
  // A file that fails is read a second time, to count the values that do not fit.
  expect((await check(`${web.url}/a.csv`)).json).toMatchObject({
    rows: [{ line: 100_002 }],
    bytes_read: 2 * text.length,
  });
});

test.each([
  [200, /DROPPED_COLUMN/],
  [403, /denied \(403\)/],
  [404, /no such file \(404\)/],
  [500, /500 and did not recover/],
])("after a %i, no output holds the address's secrets", async (status, message) => {
  const web = await serve(() => ({ status, body: "y\n1\n" }));
  const url = `http://me:hush@${web.host}/a.csv?X-Amz-Signature=hush`;
  const gate = project({ "driftgate.json": contract({ x: "Float64" }, { files: [url] }) });
  for (const result of await Promise.all([gate.cli(["check"], QUICK), gate.action({}, QUICK)])) {
    expect(JSON.stringify(result)).toMatch(message);
    expect(JSON.stringify(result)).not.toContain("hush");
  }
});

test.each([200, 403])("after a %i, no command or format shows a signature that the workflow gave", async (status) => {
  const web = await serve(({ path }) => ({ status, body: path === "/a.csv" ? "x\n1\n" : "y\n1\n" }));
  const [a, b] = ["a", "b"].map((name) => `${web.url}/${name}.csv?sig=hush%2B&token=hush`);
  const here = project();
  const results = await Promise.all([
    here.cli(["scan", a, b]),
    here.cli(["schema", a]),
    ...["json", "markdown", "sarif", "junit", "html"].map((format) => here.cli(["diff", a, b, "-f", format])),
    here.action({ command: "diff", baseline: a, target: b }),
    here.action({ files: `${a}\n${b}` }),
  ]);
  // The runner takes a mask command out of the log.
  const shown = results.map((result) => ({ ...result, stdout: result.stdout.replace(/^::add-mask::.*/gm, "") }));
  expect(JSON.stringify(shown)).not.toContain("hush");
  expect(results.map(({ code }) => code)).toEqual(status === 200 ? [1, 0, 1, 1, 1, 1, 1, 1, 1] : Array(9).fill(2));
  expect(new Set(web.requests.map(({ query }) => query.sig))).toEqual(new Set(["hush+"]));
});

test("init takes a web address, and writes no signature into the contract", async () => {
  const web = await serve((request) => ranged(request, LARGE));
  const [open, signed] = [project(), project()];
  expect((await open.cli(["init", `${web.url}/a.parquet`])).code).toBe(0);
  expect(await open.json(["check"])).toMatchObject({ code: 0, json: { datasets: [{ files: 1 }] } });
  const result = await signed.cli(["init", `${web.url}/a.parquet?sig=hush`]);
  expect(JSON.stringify([result, signed.has("driftgate.json") && signed.read("driftgate.json")])).not.toContain("hush");
});

test("a pattern over a web address is refused", async () => {
  const web = await serve(() => ({ status: 404 }));
  expect(await cli(["scan", `${web.url}/data/*.csv`])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/cannot be listed|no such file/),
  });
});

test("HTTP_PROXY is used, unless NO_PROXY names the host", async () => {
  const web = await serve((request) => ranged(request, LARGE));
  const proxy = await proxyTo(web, "me:100%sure");
  const HTTP_PROXY = `http://me:100%sure@${proxy.host}`;
  expect((await check(`${web.url}/a.parquet`, { HTTP_PROXY })).code).toBe(0);
  expect((await check(`${web.url}/a.parquet`, { HTTP_PROXY, no_proxy: "127.0.0.1" })).code).toBe(0);
  expect(proxy.requests.map(({ url }) => url)).toEqual([`${web.url}/a.parquet`]);
  expect(web.requests).toHaveLength(2);
});

test("init refuses an address whose query it could not keep", async () => {
  const [web, repo] = [await serve((request) => ranged(request, LARGE)), project()];
  const { code, stderr } = await repo.cli(["init", `${web.url}/a.parquet?sig=hush-hush`]);
  expect([code, stderr, repo.has("driftgate.json")]).toEqual([2, expect.stringContaining("has a query"), false]);
  expect(stderr).not.toContain("hush");
});
