import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join, relative } from "node:path";
import { expect, onTestFinished } from "vitest";
import { contract, project, ROOT } from "./project.js";

export const GOOD = "id,total\n1,2.5\n";
export const BAD = "id\n1\n";
export const COLUMNS = { id: "Int64", total: "Float64" };

export const placesUnder = (root = "") => [
  ...["intake", "--from", `${root}in`, "--promote-to", `${root}data`, "--quarantine-to", `${root}held`],
  ...["--settle", "0"],
];

export const QUARANTINE = ["quarantine", ...placesUnder().slice(1)];

export const interfering = (env) => ({
  NODE_OPTIONS: `--require "${join(ROOT, "test/support/interfere.cjs")}"`,
  ...env,
});

/** Every file below a folder, hidden ones too, as `{ path: text }`. */
export function filesIn(folder) {
  if (!existsSync(folder)) return {};
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name)).sort();
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path, "latin1")]),
  );
}

const isNote = (path) => /^held\/\.driftgate\/(hashes|sizes|admitted)\//.test(path);
const isRecord = (path) => /^held\/\.driftgate\/records\/.*\.json$/.test(path);
export const recordsAmong = (files) =>
  Object.keys(files)
    .filter(isRecord)
    .map((path) => JSON.parse(files[path]));

/** A project whose contract covers `data/**`, with ways to run intake on `in`, `data` and `held`. */
export function landing(files = {}, more = {}) {
  const repo = project({ "driftgate.json": contract(COLUMNS, more), ...files });
  const stored = () => Object.entries(filesIn(repo.dir)).filter(([path]) => /^(in|data|held)\//.test(path));
  return {
    ...repo,
    intake: (args = [], env = {}) => repo.json([...placesUnder(), ...args], env),
    quarantine: (args = [], env = {}) => repo.json([...QUARANTINE, ...args], env),
    stored: () => Object.fromEntries(stored()),
    /** All but the audit records, what lies beside them, and the notes of promoted hashes. */
    files: () =>
      Object.fromEntries(stored().filter(([path]) => !path.startsWith("held/.driftgate/records/") && !isNote(path))),
    records: () => recordsAmong(Object.fromEntries(stored())).sort((a, b) => a.time.localeCompare(b.time)),
  };
}

/** Files that all differ: each fifth breaks the contract, and each twentieth cannot be read. */
export function uploads(count, prefix = "") {
  return Array.from({ length: count }, (_, n) => {
    const path = `${prefix}${n % 3 === 2 ? "eu west/" : ""}f${n}`;
    if (n % 20 === 19) return { path: `${path}.parquet`, text: `PAR1 cut short ${n}`, outcome: "Blocked" };
    const isBad = n % 5 === 0;
    return {
      path: `${path}.csv`,
      text: isBad ? `id\n${n}\n` : `id,total\n${n},2.5\n`,
      outcome: isBad ? "Blocked" : "Promoted",
    };
  });
}

export const inLanding = (sent) => Object.fromEntries(sent.map(({ path, text }) => [`in/${path}`, text]));

/** Each upload is in its one place, byte for byte, with one record, and nothing else is left. */
export function expectExactlyOnce(sent, stored) {
  const placeOf = ({ outcome, path }) => `${outcome === "Promoted" ? "data" : "held"}/${path}`;
  const others = Object.entries(stored).filter(([path]) => !isRecord(path) && !isNote(path));
  expect(Object.fromEntries(others)).toEqual(Object.fromEntries(sent.map((upload) => [placeOf(upload), upload.text])));
  const hashOf = (text) => createHash("sha256").update(text, "latin1").digest("hex");
  const recorded = recordsAmong(stored).map(
    ({ path, outcome, sha256, duplicate }) => `${path} ${outcome} ${sha256} ${duplicate}`,
  );
  expect(recorded.sort()).toEqual(
    sent.map(({ path, outcome, text }) => `${path} ${outcome} ${hashOf(text)} undefined`).sort(),
  );
}

export async function serve(listener) {
  const server = createServer(listener);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** Takes webhook alerts. `answer` may give another status, and then the alert does not count as heard. */
export async function listener() {
  const self = { heard: [], answer: () => 200 };
  self.url = await serve(async (incoming, response) => {
    const body = Buffer.concat(await incoming.toArray()).toString();
    const status = self.answer();
    if (status === 200) self.heard.push(body);
    response.writeHead(status).end();
  });
  return self;
}

/**
 * Stands between one run and a storage server. `decide(request)` may give "before" or "after" to call `kill` on that
 * side of the server's work, or a status to answer with. Gives the server's `env`, pointed at the proxy.
 */
export async function proxyTo(server, decide, kill = () => {}) {
  const { origin, port } = new URL(server.endpoint);
  const url = await serve(async (incoming, response) => {
    const { method, url: path, headers } = incoming;
    const body = await incoming.toArray().catch(() => undefined);
    const decision = body ? await decide(incoming) : "gone";
    if (typeof decision === "number") return response.writeHead(decision).end();
    if (decision === "before") kill();
    if (decision === "before" || decision === "gone") return;
    const onward = request({ host: "127.0.0.1", port, method, path, headers }, (answer) => {
      if (decision !== "after") return answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      answer.resume();
      kill();
    });
    onward.on("error", () => response.destroy()).end(Buffer.concat(body));
  });
  return Object.fromEntries(Object.entries(server.env).map(([name, value]) => [name, value.replace(origin, url)]));
}
