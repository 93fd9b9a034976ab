// How intake calls delivery: it may be killed between channels, and its next run must tell only the rest.
import { expect, test } from "vitest";
import { deliver } from "../../src/output/deliver/alerts.js";
import { BROKEN, orders, QUICK } from "./projects.js";
import { slackBot, slackWebhook, teams, webhook } from "./stand-ins/alerts.js";

async function setUp() {
  const [card, hook, repo, logged] = [await teams(), await webhook(), orders(BROKEN), []];
  const { json: report } = await repo.json(["check"]);
  const options = {
    notifyOn: "breaking",
    teamsWebhook: card.env.DRIFTGATE_TEAMS_WEBHOOK,
    webhookUrl: hook.env.DRIFTGATE_WEBHOOK_URL,
  };
  const context = { cwd: repo.dir, env: QUICK, log: (level, text) => logged.push(`${level}: ${text}`) };
  return { card, hook, logged, send: (how) => deliver(report, options, context, how) };
}

test("a second try tells only the channel that failed, under the same key", async () => {
  const { card, hook, send } = await setUp();
  const skip = new Set();
  const how = { id: "landing/a.csv\n1", skip, onDelivered: async (name) => void skip.add(name) };
  hook.faults.push({ status: 400 });
  expect(await send(how)).toEqual({ failed: ["webhook"] });
  expect(await send(how)).toEqual({ failed: [] });
  await send({ id: "landing/b.csv", skip: new Set(["teams"]) });
  expect([card.messages.length, hook.messages.length]).toEqual([1, 2]);
  const [failed, retried, other] = hook.requests.map(({ headers }) => headers["idempotency-key"]);
  expect(retried).toBe(failed);
  expect(other).not.toBe(failed);
});

test("a delivery that cannot be recorded is reported, and stops no other", async () => {
  const { hook, logged, send } = await setUp();
  expect(await send({ onDelivered: () => Promise.reject(new Error("The disk is full.")) })).toEqual({ failed: [] });
  expect(hook.messages).toHaveLength(1);
  expect(logged).toContainEqual(expect.stringMatching(/^error: Teams: could not record.*The disk is full/));
});

test("alerts that were owed go out one after another, as fast as Slack takes them", async () => {
  const [hook, bot, repo] = [await slackWebhook(), await slackBot(), orders(BROKEN)];
  const { json: report } = await repo.json(["check"]);
  const { DRIFTGATE_SLACK_API_URL: slackApiUrl, DRIFTGATE_SLACK_TOKEN: slackToken } = bot.env;
  const sendTwice = async (channel) => {
    const send = () => deliver(report, { notifyOn: "breaking", ...channel }, { cwd: repo.dir, env: {}, log() {} });
    expect([await send(), await send()]).toEqual([{ failed: [] }, { failed: [] }]);
  };
  await Promise.all([
    sendTwice({ slackWebhook: hook.env.DRIFTGATE_SLACK_WEBHOOK }),
    sendTwice({ slackApiUrl, slackToken, slackChannel: "#data" }),
  ]);
  expect([hook.messages.length, bot.messages.length]).toEqual([2, 2]);
});
