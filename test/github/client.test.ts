import { expect, test } from "vitest";
import { connect, isRefusal } from "../../src/output/github/client.js";
import { StorageError } from "../../src/support/errors.js";
import { startGitHub } from "../support/github.js";

async function client(settings) {
  const hub = await startGitHub(settings);
  const { api, repo } = await connect(hub.token, hub.env);
  const list = () => api.paginate(api.rest.issues.listComments, { ...repo, issue_number: 7, per_page: 100 });
  const post = () => api.rest.issues.createComment({ ...repo, issue_number: 7, body: "hello" });
  return { hub, list, post };
}

const failing = (times, answer) => () => (times-- > 0 ? answer : undefined);

test("reads every page", async () => {
  const { hub, list } = await client();
  hub.comments.push(...Array.from({ length: 250 }, (_, id) => ({ id, issue: 7 })));
  expect(await list()).toHaveLength(250);
});

test.each([
  ["a 403 with retry-after", { status: 403, headers: { "retry-after": "1" } }],
  ["a 403 that only says so", { status: 403, json: { message: "You have exceeded a secondary rate limit." } }],
  ["a 429", { status: 429 }],
])("waits out a secondary limit worded as %s", async (_, answer) => {
  const { hub, post } = await client({ intercept: failing(1, answer) });
  await post();
  expect(hub.comments).toHaveLength(1);
});

test("waits for a primary limit that ends soon", async () => {
  const hub = await startGitHub({ remaining: 0, reset: Math.floor(Date.now() / 1000) + 2 });
  const { api, repo } = await connect(hub.token, { ...hub.env, DRIFTGATE_MAX_RETRY_WAIT: undefined });
  await api.rest.issues.createComment({ ...repo, issue_number: 7, body: "hello" });
  expect(hub.comments).toHaveLength(1);
});

test("gives up at once on a primary limit that ends late, and does not call it a refusal", async () => {
  const { hub, list } = await client({ remaining: 0 });
  const error = await list().catch((thrown) => thrown);
  expect(error.message).toMatch(/rate limit .* until about \d\d:\d\d UTC/);
  expect(isRefusal(error)).toBe(false);
  expect(hub.requests).toHaveLength(1);
});

test("repeats a read after a 502, but not a write that may have happened", async () => {
  const { hub, list, post } = await client({ intercept: failing(2, { status: 502 }) });
  expect(await list()).toEqual([]);
  hub.intercept = failing(1, { status: 502 });
  await expect(post()).rejects.toThrow(/502.*Run again later/);
  expect(hub.writes()).toHaveLength(1);
});

test("a missing permission is a refusal in GitHub's words", async () => {
  const { post } = await client({ permissions: { "pull-requests": "read" } });
  const error = await post().catch((thrown) => thrown);
  expect(isRefusal(error)).toBe(true);
  expect(error).toBeInstanceOf(StorageError);
  expect(error.said).toBe("Resource not accessible by integration");
});

test("a write that is redirected is not taken for done", async () => {
  const { post } = await client({ intercept: () => ({ status: 301, headers: { location: "/elsewhere" } }) });
  await expect(post()).rejects.toThrow(/301/);
});

test("names what is missing before it sends anything", async () => {
  const hub = await startGitHub();
  await expect(connect(undefined, hub.env)).rejects.toThrow(/Set `token`/);
  await expect(connect(hub.token, { ...hub.env, GITHUB_REPOSITORY: "" })).rejects.toThrow(/GITHUB_REPOSITORY/);
});
