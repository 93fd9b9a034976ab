import { createHmac } from "node:crypto";
import type { Row } from "../../../model/report/report.js";
import { redact } from "../../../support/secrets.js";
import { shorten } from "../../../support/text.js";
import type { Delivery } from "../channel.js";
import { alertOf } from "../compose.js";
import { fit, jsonBytes, plainText } from "../message.js";
import { postToHook } from "../request.js";
import { blockedOf, findingsOf } from "../threshold.js";

/** Express, for one, takes 100 KiB unless told otherwise. */
const MOST_BYTES = 100_000;
const MOST_TEXT_BYTES = 20_000;
const MOST_FILES = 10;

function publicRow({ waiver, flagged_files, fingerprints, files, ...row }: Row) {
  return { ...row, files: files.slice(0, MOST_FILES), file_count: files.length };
}

const cleanStrings = (_key: string, value: unknown): unknown =>
  typeof value === "string" ? shorten(redact(value), MOST_TEXT_BYTES) : value;

function bodyOf(delivery: Delivery): string {
  const { report, id, env } = delivery;
  const message = alertOf(delivery);
  const head = {
    version: 1,
    id,
    timestamp: report.timestamp,
    status: report.status,
    size: report.size,
    repository: env.GITHUB_REPOSITORY ?? null,
    run_url: message.link ?? null,
    title: message.title,
    text: fit(message, plainText, (text) => jsonBytes(text) <= MOST_TEXT_BYTES),
  };
  const rows = findingsOf(report).map(publicRow);
  const all = { rows, errors: report.errors, blocked: blockedOf(report) };
  const lists = Object.entries<object[]>(all);
  for (let most = 1000; ; most = Math.floor(most * 0.8)) {
    const shown = Object.fromEntries(lists.map(([name, list]) => [name, list.slice(0, most)]));
    const left_out = Object.fromEntries(lists.map(([name, list]) => [name, Math.max(0, list.length - most)]));
    const body = JSON.stringify({ ...head, ...shown, left_out }, cleanStrings);
    if (most === 0 || Buffer.byteLength(body) <= MOST_BYTES) return body;
  }
}

export async function deliver(delivery: Delivery<"webhookUrl">): Promise<void> {
  const { webhookUrl, webhookSecret } = delivery.settings;
  const body = bodyOf(delivery);
  const headers: Record<string, string> = { "idempotency-key": delivery.id };
  if (webhookSecret) {
    headers["x-driftgate-signature-256"] = `sha256=${createHmac("sha256", webhookSecret).update(body).digest("hex")}`;
  }
  const fix =
    "Check that webhook-url is the receiver's final address, and that both sides have the same webhook-secret.";
  await postToHook({ url: webhookUrl, headers, body }, delivery.env, fix);
}
