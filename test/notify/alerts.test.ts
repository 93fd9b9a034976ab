import { createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import {
  ADDITIVE,
  BROKEN,
  check,
  DROPPED,
  drifting,
  INTAKE,
  MARKUP,
  numbered,
  orders,
  QUICK,
  REORDERED,
  RUN,
  RUN_URL,
  SOUND,
} from "./projects.js";
import { slackBot, slackWebhook, teams, webhook } from "./stand-ins/alerts.js";

const NO_REFUNDS = "select * from data where total < 0";
const startAll = () => Promise.all([slackWebhook(), slackBot(), teams(), webhook()]);
const textOf = (service) => service.shown(service.messages[0]);

describe("every channel", () => {
  test("gives the dataset, the column diff, the place, the fix and the run, but no value", async () => {
    const all = await startAll();
    const { code, stdout, stderr } = await check(orders(BROKEN), all);
    expect([code, stderr.match(/alert sent/g).length]).toEqual([1, 4]);
    expect(stdout).toContain("privatevalue");
    for (const service of all) {
      expect(service.messages).toHaveLength(1);
      for (const part of [
        "breaking drift in orders",
        "fax",
        "total",
        "Float64",
        "data/orders.csv:3",
        "waiver",
        RUN_URL,
      ]) {
        expect(textOf(service)).toContain(part);
      }
      expect(service.requests[0].text).not.toContain("privatevalue");
    }
  });

  test.each([
    ["5,000 findings", ["orders"], numbered(5000, "column_"), 5000],
    ["500 datasets", numbered(500, "set_"), ["column_0"], 500],
    [
      "long names that grow when escaped",
      numbered(3, "&<".repeat(200)),
      numbered(100, `column_${"&😀".repeat(300)}`),
      300,
    ],
  ])("fits %s, and counts what it left out", async (_, names, lost, total) => {
    const all = await startAll();
    const { code, stderr } = await check(drifting(names, lost), all);
    expect([code, stderr]).toEqual([1, expect.not.stringContaining("failed")]);
    for (const service of all) {
      const shown = textOf(service).match(/breaking: /g).length;
      expect(shown).toBeGreaterThan(1);
      expect(textOf(service)).toContain(`Left out: ${(total - shown).toLocaleString("en")} findings.`);
      expect(textOf(service)).toContain(RUN_URL);
    }
    const { rows, left_out } = all[3].messages[0];
    expect(rows.length + left_out.rows).toBe(total);
  });

  test("gives the value that does not fit when asked to", async () => {
    const all = await startAll();
    await check(orders(BROKEN), all, ["--sample"]);
    for (const service of all) expect(textOf(service)).toContain("privatevalue");
    expect(all[3].messages[0].rows).toContainEqual(expect.objectContaining({ value: "privatevalue" }));
  });

  test.each([
    [
      "a row that a rule flagged",
      () => orders("id,total,fax\n1,-2.5,privatevalue\n", { rules: [{ name: "no refunds", sql: NO_REFUNDS }] }),
      "no refunds",
    ],
    [
      "the text at which a file stops being JSON",
      () => orders(SOUND).write({ "data/more.jsonl": '{"id": 1}\n{"id": 3 privatevalue}\n' }),
      "not valid JSON",
    ],
  ])("gives %s only when asked to", async (_, makeProject, cause) => {
    const hook = await webhook();
    for (const args of [[], ["--sample"]]) await check(makeProject(), hook, args);
    expect(textOf(hook)).toContain(cause);
    expect(hook.requests.map(({ text }) => text.includes("privatevalue"))).toEqual([false, true]);
  });

  test("shows a small dataset beside a huge one", async () => {
    const [slack, repo] = [await slackWebhook(), drifting(["big", "small"], numbered(1000, "c"))];
    repo.write({ "data/1.csv": `id,${numbered(999, "c")}\n${numbered(1000, "1")}\n` });
    await check(repo, slack);
    expect(textOf(slack)).toMatch(/Dataset small\n.*c999/);
  });

  test("keeps names as text", async () => {
    const all = await startAll();
    await check(drifting(["<!everyone>"], MARKUP), all);
    const [hook, bot, card, json] = all;
    for (const slack of [hook, bot]) {
      expect(slack.requests[0].text.match(/<[^>]*>/g)).toEqual([`<${RUN_URL}|Open the run>`]);
      const markup = slack.messages[0].blocks.map(({ text }) => text).filter(({ type }) => type === "mrkdwn");
      expect(markup.every(({ verbatim }) => verbatim)).toBe(true);
      for (const { text } of markup.slice(0, -1)) expect(text.split(/`{2,}/)).toEqual(["", expect.any(String), ""]);
      expect(textOf(slack)).toContain("<!channel> & @here");
    }
    expect(new Set(card.messages[0].body.map(({ type }) => type))).toEqual(new Set(["RichTextBlock"]));
    expect(textOf(card)).toContain("[click](https://evil.example)");
    expect(textOf(card)).not.toContain("{{");
    expect(json.messages[0].rows.map((row) => row.column_name).sort()).toEqual(MARKUP.toSorted());
  });
});

describe("when an alert is sent", () => {
  const waived = { waivers: [{ column: "fax", change: "DROPPED_COLUMN", reason: "unused" }] };
  test.each([
    ["sound data", SOUND, "any", undefined],
    ["sound data", SOUND, "always", "no drift"],
    ["a new column", ADDITIVE, "warning", undefined],
    ["a new column", ADDITIVE, "any", "drift that breaks nothing in orders"],
    ["a warning", REORDERED, "breaking", undefined],
    ["a warning", REORDERED, "warning", "drift that breaks nothing in orders"],
    ["a break", BROKEN, "never", undefined],
    ["a waived break", DROPPED, "any", undefined, waived],
    ["an unreadable file", 'id,total,fax\n1,"', "breaking", "could not check everything"],
  ])("%s %#", async (_, csv, threshold, title, more?) => {
    const hook = await webhook();
    await check(orders(csv, more), hook, ["--notify-on", threshold]);
    expect(hook.messages.map((message) => message.title)).toEqual(title ? [`driftgate: ${title}`] : []);
  });

  test("a contract that cannot be read is worth an alert", async () => {
    const hook = await webhook();
    const { code } = await check(orders(SOUND).write({ "driftgate.json": "{" }), hook);
    expect(code).toBe(2);
    expect(textOf(hook)).toMatch(/Could not check\n- .*driftgate\.json/);
  });

  test("scan and init pay no heed to channels in the environment", async () => {
    const [hook, repo] = [await webhook(), orders(SOUND).write({ "data/more.csv": BROKEN })];
    expect((await repo.cli(["scan", "data"], hook.env)).code).toBe(1);
    expect((await repo.cli(["init"], hook.env)).code).toBe(2);
    expect(hook.requests).toEqual([]);
  });

  test("diff alerts too", async () => {
    const hook = await webhook();
    const repo = orders(SOUND).write({ "new.csv": DROPPED });
    await repo.cli(["diff", "data/orders.csv", "new.csv", "--webhook-url", hook.env.DRIFTGATE_WEBHOOK_URL]);
    expect(hook.messages).toMatchObject([{ run_url: null, rows: [{ column_name: "fax" }] }]);
  });

  test("shards keep quiet, and their merge speaks once", async () => {
    const [hook, repo] = [await webhook(), orders(BROKEN)];
    for (const index of [1, 2]) {
      repo.write({ [`${index}.json`]: (await check(repo, hook, ["--shard", `${index}/2`, "-f", "json"])).stdout });
    }
    expect(hook.requests).toEqual([]);
    await repo.cli(["merge", "1.json", "2.json"], { ...RUN, ...hook.env });
    expect(hook.messages).toMatchObject([{ size: 2 }]);
  });

  test("intake names the blocked files, and a dry run sends nothing", async () => {
    const hook = await webhook();
    const repo = orders(SOUND, { files: ["data/**", "landing/**"] }).write({
      "landing/a.csv": SOUND.replace("1,", "2,"),
      "landing/b.csv": BROKEN,
    });
    await repo.cli([...INTAKE, "--dry-run"], hook.env);
    expect(hook.requests).toEqual([]);
    await repo.cli(INTAKE, hook.env);
    expect(hook.messages).toMatchObject([
      { title: "driftgate: blocked 1 file in orders", blocked: [{ file: "landing/b.csv" }] },
    ]);
    expect(textOf(hook)).toContain("Blocked: held/b.csv");
    expect(hook.requests[0].text).not.toContain("privatevalue");
  });

  test("slack-channel goes to a webhook that has no bot beside it", async () => {
    const [hook, other, bot] = await Promise.all([slackWebhook(), slackWebhook(), slackBot()]);
    const { code, stderr } = await check(orders(BROKEN), hook, ["--slack-channel", "#data"]);
    expect([code, hook.messages[0].channel]).toEqual([1, "#data"]);
    expect(stderr).toContain("keeps to its own channel");
    await check(orders(BROKEN), [other, bot]);
    expect([other.messages[0].channel, bot.messages[0].channel]).toEqual([undefined, "#data"]);
  });

  test("the action takes inputs, and links the attempt", async () => {
    const slack = await slackWebhook();
    const inputs = { "slack-webhook": slack.env.DRIFTGATE_SLACK_WEBHOOK, "fail-on": "never" };
    const { code } = await orders(BROKEN).action(inputs, { ...RUN, GITHUB_RUN_ATTEMPT: "2" });
    expect(code).toBe(0);
    expect(textOf(slack)).toContain(`${RUN_URL}/attempts/2`);
  });
});

describe("the JSON webhook", () => {
  test("is signed, and keeps its key when it is retried", async () => {
    const hook = await webhook();
    hook.faults.push({ status: 500 }, { reset: true });
    await check(orders(BROKEN), hook, [], { DRIFTGATE_WEBHOOK_SECRET: "signing-key" });
    const { headers, text, json } = hook.requests[2];
    const signature = createHmac("sha256", "signing-key").update(text).digest("hex");
    expect(headers["x-driftgate-signature-256"]).toBe(`sha256=${signature}`);
    expect(hook.requests.map((request) => request.headers["idempotency-key"])).toEqual([json.id, json.id, json.id]);
    expect(json).toMatchObject({ version: 1, status: "BREAKING", size: 2, repository: "acme/data", run_url: RUN_URL });
    expect(json.rows).toContainEqual(expect.objectContaining({ column_name: "total", line: 3, file_count: 1 }));
  });

  test("logs in with the address's user and password", async () => {
    const hook = await webhook();
    const url = hook.env.DRIFTGATE_WEBHOOK_URL.replace("//", "//bot:p%40ss@");
    await check(orders(BROKEN), hook, ["--webhook-url", url]);
    expect(hook.requests[0].headers.authorization).toBe(`Basic ${btoa("bot:p@ss")}`);
  });
});

describe("a delivery that fails", () => {
  test("is retried after a rate limit or a passing error", async () => {
    const [hook, bot] = [await slackWebhook(), await slackBot()];
    hook.faults.push({ status: 429, body: "rate_limited", headers: { "retry-after": "1" } });
    bot.faults.push({ body: { ok: false, error: "internal_error" } });
    const { stderr } = await check(orders(BROKEN), [hook, bot]);
    expect([hook.messages.length, bot.messages.length]).toEqual([1, 1]);
    expect(stderr).not.toContain("failed");
  });

  test.each([
    [SOUND, 0],
    [BROKEN, 1],
  ])("keeps the verdict and the other channels %#", async (csv, verdict) => {
    const [slack, card, hook] = [await slackWebhook(), await teams(), await webhook()];
    slack.faults.push(...Array(9).fill({ status: 500 }));
    card.faults.push(...Array(9).fill({ reset: true }));
    const { code, stdout, stderr } = await check(
      orders(csv),
      [slack, card, hook],
      ["--notify-on", "always", "-f", "json"],
    );
    expect([code, JSON.parse(stdout).errors]).toEqual([verdict, []]);
    expect(stderr).toMatch(/Slack webhook: delivery failed.*HTTP 500.*run again later/);
    expect(stderr).toMatch(/Teams: delivery failed.*closed the connection/);
    expect(stderr).not.toMatch(/hooksecret|127\.0\.0\.1/);
    expect([slack.requests.length, card.requests.length, hook.messages.length]).toEqual([5, 5, 1]);
  });

  test.each([
    [{ DRIFTGATE_SLACK_CHANNEL: "#general" }, /not_in_channel.*Invite the bot/],
    [{ DRIFTGATE_SLACK_CHANNEL: "#nowhere" }, /channel_not_found.*Check slack-channel/],
    [{ DRIFTGATE_SLACK_TOKEN: "xoxb-revoked" }, /invalid_auth.*Set slack-token/],
  ])("is seen under Slack's 200: %o", async (env, message) => {
    const bot = await slackBot();
    expect((await check(orders(BROKEN), bot, [], env)).stderr).toMatch(message);
    expect(bot.requests).toHaveLength(1);
  });

  test("is not mistaken for done when it is sent to a sign-in page", async () => {
    const hook = await webhook();
    hook.faults.push({ status: 302, headers: { location: "/login" } });
    expect((await check(orders(BROKEN), hook)).stderr).toMatch(/Webhook: delivery failed.*HTTP 302.*final address/);
  });

  test("is an error annotation in the action, without the address that the server repeated", async () => {
    const hook = await webhook();
    const inputs = { "webhook-url": `${hook.url}/hooks/mistypedsecret`, "notify-on": "always" };
    const result = await orders(SOUND).action(inputs, QUICK);
    expect([result.code, result.outputs.status]).toEqual([0, "COMPLIANT"]);
    expect(result.annotations).toEqual([expect.stringMatching(/^::error.*Webhook: delivery failed.*404.*Cannot POST/)]);
    expect(result.summary).toMatch(/No drift.*Webhook: delivery failed/s);
    expect(JSON.stringify(result).replace(/::add-mask::.*?\\n/g, "")).not.toContain("mistypedsecret");
  });
});
