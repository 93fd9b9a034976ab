import { nameOf } from "../../commands/options/index.js";
import type { Environment } from "../../support/context.js";
import { UsageError } from "../../support/errors.js";
import type { NotifySettings } from "./channel.js";

const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);

function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new UsageError(message);
}

/** The value may be a secret, so no message repeats it. */
function address(settings: NotifySettings, key: keyof NotifySettings): URL {
  const text = String(settings[key]);
  demand(
    /^https?:\/\/\S+$/i.test(text.trim()) && URL.canParse(text),
    `${nameOf(key)} is not a web address. Give all of it, starting with https://.`,
  );
  return new URL(text);
}

export const webAddress = (key: keyof NotifySettings) => (settings: NotifySettings) => void address(settings, key);

/** For an address to which a token is sent. */
export const secureAddress = (key: keyof NotifySettings) => (settings: NotifySettings) => {
  const { protocol, hostname } = address(settings, key);
  demand(
    protocol === "https:" || isLoopback(hostname),
    `${nameOf(key)} would send a token unencrypted. Use an address that starts with https://.`,
  );
};

export function checkMail(settings: NotifySettings): void {
  const { smtpHost = "", smtpPort = 587, smtpUser, smtpPassword, smtpToken, mailTo, mailFrom = smtpUser } = settings;
  demand(
    /^([\w.-]+|[\da-f]*:[\da-f]*:[\da-f:]*)$/i.test(smtpHost),
    "smtp-host is not a host name. Give the name alone, and the port as smtp-port.",
  );
  demand(smtpPort >= 1 && smtpPort <= 65_535, "smtp-port is not a port. Give a number from 1 to 65535.");
  demand(!smtpPassword || !smtpToken, "Mail has both smtp-password and smtp-token. Set one of them.");
  const [secret, secretName] = smtpToken ? [smtpToken, "smtp-token"] : [smtpPassword, "smtp-password"];
  demand(!smtpUser === !secret, `Mail is half configured. Set both smtp-user and ${secretName}, or neither.`);
  demand(
    !secret || settings.smtpSecurity !== "none" || isLoopback(smtpHost),
    `smtp-security: none would send ${secretName} unencrypted. Use starttls or tls.`,
  );
  const isAddress = (text = "") => /[^\s@]@[^\s@]/.test(text) && !/[\r\n]/.test(text);
  demand(isAddress(mailFrom), "Mail has no sender's address. Set mail-from (or DRIFTGATE_MAIL_FROM) to one.");
  for (const to of mailTo) demand(isAddress(to), `mail-to has ${JSON.stringify(to)}. Give mail addresses only.`);
}

export function checkGithubIssues(settings: NotifySettings, env: Environment): void {
  demand(settings.token, "github-issues has no token. Set token (or GITHUB_TOKEN) to one that may write issues.");
  demand(env.GITHUB_REPOSITORY, "github-issues has no repository. Set GITHUB_REPOSITORY to OWNER/NAME.");
}

export function checkJira(settings: NotifySettings): void {
  secureAddress("jiraUrl")(settings);
  demand(
    /^[a-z]\w*$/i.test(settings.jiraProject ?? ""),
    "jira-project is not a project's key. Give the letters that its issues start with, such as DATA.",
  );
}

export function checkDataverse(settings: NotifySettings): void {
  secureAddress("dataverseUrl")(settings);
  demand(
    /^[a-z][a-z\d]*_\w+$/i.test(settings.dataverseTable ?? ""),
    "dataverse-table is not an entity set name. Give it with its publisher's prefix, such as cr123_drifts.",
  );
}
