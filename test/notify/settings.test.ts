import { expect, test } from "vitest";
import { checkChannels } from "../../src/output/deliver/alerts.js";
import { event } from "../support/git.js";
import { BROKEN, orders, SOUND } from "./projects.js";

test.each([
  [["--slack-channel", "#data"], /Slack bot is half configured\. Set slack-token \(or DRIFTGATE_SLACK_TOKEN\)/],
  [["--webhook-secret", "signing-key"], /Set webhook-url .*or remove webhook-secret/],
  [["--teams-webhook", "pasted-secret"], /teams-webhook is not a web address/],
  [["--mail-to", "data@example.com"], /Set smtp-host/],
  [["--jira-project", "DATA"], /Set jira-url .* and jira-email .* and jira-token/],
  [["--azure-devops-token", "pasted-secret"], /Set azure-devops-url/],
  [["--dataverse-table", "cr123_drifts"], /Set dataverse-url .* and dataverse-token/],
  [["--github-issues"], /github-issues has no token/],
])("%j is refused before anything is checked", async (args, message) => {
  const { code, stdout, stderr } = await orders(BROKEN).cli(["check", ...args]);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toContain("pasted-secret");
});

// These name other hosts, so they go only to the check, which opens no connection.
const mail = { smtpHost: "mail.example", mailTo: ["a@example.com"], smtpUser: "b@example.com", smtpPassword: "secret" };
const jira = { jiraUrl: "https://jira.example", jiraProject: "DATA", jiraEmail: "a@example.com", jiraToken: "secret" };
const dataverse = { dataverseUrl: "https://crm.example", dataverseTable: "cr123_drifts", dataverseToken: "secret" };

test.each([
  [mail, { smtpSecurity: "none" }, /would send smtp-password unencrypted/],
  [mail, { smtpSecurity: "none", smtpHost: "127.0.0.1.example" }, /would send smtp-password unencrypted/],
  [mail, { smtpHost: "mail.example:587" }, /the port as smtp-port/],
  [mail, { smtpPort: 70_000 }, /not a port/],
  [mail, { smtpPassword: undefined }, /both smtp-user and smtp-password/],
  [mail, { smtpToken: "secret" }, /both smtp-password and smtp-token/],
  [mail, { smtpPassword: undefined, smtpToken: "secret", smtpSecurity: "none" }, /would send smtp-token unencrypted/],
  [mail, { smtpUser: "apikey" }, /Set mail-from/],
  [mail, { mailTo: ["data team"] }, /mail-to has "data team"/],
  [jira, { jiraUrl: "http://jira.example" }, /would send a token unencrypted/],
  [jira, { jiraProject: "Data Team" }, /not a project's key/],
  [dataverse, { dataverseTable: "Drifts" }, /not an entity set name/],
])("settings that cannot work are refused %#", (sound, change, message) => {
  expect(() => checkChannels(sound, {})).not.toThrow();
  expect(() => checkChannels({ ...sound, ...change }, {})).toThrow(message);
});

test.each([
  ["someone/data", 0, /^::warning.*Slack bot: left out/m],
  ["acme/data", 2, /^::error.*Slack bot is half configured/m],
])("a missing secret on a pull request from %s", async (full_name, code, message) => {
  const pull_request = { head: { repo: { full_name } }, base: { repo: { full_name: "acme/data" } } };
  const inputs = { "slack-token": "", "slack-channel": "#data", "notify-on": "always", base: "none" };
  const result = await orders(SOUND).action(inputs, event("pull_request", { pull_request }));
  expect([result.code, result.stdout]).toEqual([code, expect.stringMatching(message)]);
});
