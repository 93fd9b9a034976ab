import { hostname } from "node:os";
import { createTransport } from "nodemailer";
import { Retries, stallLimit } from "../../../storage/net/retry.js";
import { messageOf, StorageError } from "../../../support/errors.js";
import type { Delivery, NotifySettings } from "../channel.js";
import { alertOf } from "../compose.js";
import { fit, plainText } from "../message.js";
import { TRY_LATER } from "../request.js";
import { findingsOf } from "../threshold.js";
import { attachFlagged } from "./attachments.js";

interface MailError {
  code?: string;
  command?: string;
  responseCode?: number;
}

const senderOf = ({ mailFrom, smtpUser }: NotifySettings): string => mailFrom ?? smtpUser ?? "";
const senderDomain = (settings: NotifySettings): string =>
  /@([\w.-]+)>?\s*$/.exec(senderOf(settings))?.[1] ?? "driftgate.invalid";

function loginOf({ smtpUser: user, smtpPassword: pass, smtpToken: accessToken }: NotifySettings) {
  if (!user) return undefined;
  return accessToken ? ({ type: "OAuth2", user, accessToken } as const) : { user, pass };
}

function connect({ settings, env }: Delivery<"smtpHost">) {
  const { smtpHost, smtpSecurity, smtpUser } = settings;
  const port = settings.smtpPort ?? (smtpSecurity === "tls" ? 465 : 587);
  const timeout = stallLimit(env);
  return createTransport({
    host: smtpHost,
    port,
    // A runner has no full host name, and Google's relay refuses the greeting `[127.0.0.1]` that would stand for it.
    name: hostname().includes(".") ? hostname() : senderDomain(settings),
    secure: smtpSecurity === "tls" || (smtpSecurity === "auto" && port === 465),
    requireTLS: smtpSecurity === "starttls" || (smtpSecurity === "auto" && Boolean(smtpUser)),
    ignoreTLS: smtpSecurity === "none",
    auth: loginOf(settings),
    connectionTimeout: timeout,
    greetingTimeout: timeout,
    socketTimeout: timeout,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

const isAboutTls = (error: unknown): boolean => /certificate|ssl|tls/i.test(messageOf(error));

/** SMTP's 4xx replies ask for another try; its 5xx replies are final. */
function isPassing(error: unknown): boolean {
  const { code = "", responseCode } = error as MailError;
  return responseCode ? responseCode < 500 : /^E(CONNECTION|TIMEDOUT|SOCKET|DNS)$/.test(code) && !isAboutTls(error);
}

function fixFor(error: unknown, { smtpToken }: NotifySettings): string {
  const { code, command, responseCode = 0 } = error as MailError;
  if (/certificate/i.test(messageOf(error)))
    return "Check smtp-host. For a private authority, set NODE_EXTRA_CA_CERTS.";
  if (isAboutTls(error)) return "Check that smtp-port and smtp-security are what the server offers.";
  if (responseCode >= 400 && responseCode < 500) return TRY_LATER;
  if (code === "EAUTH" || responseCode === 530) {
    if (smtpToken) return "Check smtp-user, and that smtp-token is fresh and may send mail.";
    return "Check smtp-user and smtp-password. A server that takes no passwords, as Exchange Online, needs smtp-token.";
  }
  if (code === "EMESSAGE" || responseCode === 552) return "If the mail is too big, lower mail-attachment-limit.";
  if (code === "EENVELOPE") return command === "MAIL FROM" ? "Check mail-from." : "Check mail-to.";
  return "Check smtp-host, smtp-port and smtp-security.";
}

/** Plain text only, so that no name can become markup. */
async function mailOf(delivery: Delivery) {
  const { report, settings, cwd, id } = delivery;
  const message = alertOf(delivery);
  const flagged = new Set(findingsOf(report).flatMap((row) => row.flagged_files ?? []));
  // Flagged rows are values, which a mail holds only on request.
  const limit = settings.sample === false ? undefined : (settings.mailAttachmentLimit ?? (settings.sample && 5));
  const { attachments, notes } = await attachFlagged(limit === undefined ? [] : [...flagged], cwd, limit ?? 0);
  return {
    from: senderOf(settings),
    to: settings.mailTo,
    // A reader would decode a name spelled as an encoded word.
    subject: message.title.replaceAll("=?", "= ?"),
    messageId: `<${id}@${senderDomain(settings)}>`,
    headers: { "Auto-Submitted": "auto-generated" },
    text: `${[fit(message, plainText), ...notes].join("\n\n")}\n`,
    attachments,
  };
}

export async function deliver(delivery: Delivery<"smtpHost">): Promise<void> {
  const [mail, transport] = [await mailOf(delivery), connect(delivery)];
  for (const retries = new Retries(delivery.env); ; await retries.wait()) {
    try {
      const { rejected } = await transport.sendMail(mail);
      // The others have their mail, so this is not a failed delivery to repeat.
      if (rejected.length > 0) delivery.log("error", `the server refused ${rejected.join(", ")}. Check mail-to.`);
      return;
    } catch (error) {
      if (isPassing(error) && retries.remain) continue;
      throw new StorageError(`The mail was not sent (${messageOf(error).trim()}). ${fixFor(error, delivery.settings)}`);
    }
  }
}
