// Google's own library brings a second HTTP stack and waits on the metadata server, so the few exchanges are made here.

import { createSign } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../support/bytes.js";
import type { Environment } from "../../support/context.js";
import { StorageError } from "../../support/errors.js";
import { keepSecret } from "../../support/secrets.js";
import { send } from "../net/http.js";
import { firstOf } from "../remote/address.js";
import { bearer, inHome, oauthToken, outputOf, readIfThere, signIn, type Token } from "../remote/login.js";
import { parseJson } from "../remote/refusal.js";
import { keysOf } from "../s3/settings.js";
import type { Keys } from "../s3/sign.js";

const SCOPE = "https://www.googleapis.com/auth/cloud-platform";
const GRANT = "urn:ietf:params:oauth:grant-type";
const TOKEN_URL = "https://oauth2.googleapis.com/token";
/** gcloud does not say how long its token lasts, but renews one that has less than this left. */
const GCLOUD_TOKEN_MS = 3 * 60_000;

interface CredentialsFile {
  type?: string;
  token_uri?: string;
  client_email?: string;
  private_key?: string;
  client_id?: string;
  client_secret?: string;
  refresh_token?: string;
  audience?: string;
  subject_token_type?: string;
  token_url?: string;
  credential_source?: {
    file?: string;
    url?: string;
    headers?: Record<string, string>;
    format?: { subject_token_field_name?: string };
  };
  source_credentials?: CredentialsFile;
  service_account_impersonation_url?: string;
}

export async function findCredentials(env: Environment): Promise<Keys | Token | undefined> {
  const keys = hmacKeys(env);
  if (keys) return keys;
  const token = firstOf(env, "GOOGLE_OAUTH_ACCESS_TOKEN", "CLOUDSDK_AUTH_ACCESS_TOKEN");
  if (token) return bearer(token);
  const named = firstOf(env, "GOOGLE_APPLICATION_CREDENTIALS", "CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE");
  if (named) return tokenFor(readCredentials(named), env);

  const folder =
    firstOf(env, "CLOUDSDK_CONFIG") ?? (env.APPDATA ? join(env.APPDATA, "gcloud") : inHome(env, ".config", "gcloud"));
  if (folder === undefined) return undefined;
  const usual = join(folder, "application_default_credentials.json");
  if (existsSync(usual)) return tokenFor(readCredentials(usual), env);
  if (!existsSync(join(folder, "credentials.db"))) return undefined;
  return bearer(await outputOf("gcloud", ["auth", "print-access-token", "--quiet"], env), Date.now() + GCLOUD_TOKEN_MS);
}

function hmacKeys(env: Environment): Keys | undefined {
  const id = firstOf(env, "GCS_ACCESS_KEY_ID", "GS_ACCESS_KEY_ID", "GCS_HMAC_KEY_ID");
  if (id) return keysOf(id, firstOf(env, "GCS_SECRET_ACCESS_KEY", "GS_SECRET_ACCESS_KEY", "GCS_HMAC_SECRET"));
  // Tools made for S3 take Google's keys under Amazon's names.
  return env.AWS_ACCESS_KEY_ID?.startsWith("GOOG")
    ? keysOf(env.AWS_ACCESS_KEY_ID, env.AWS_SECRET_ACCESS_KEY)
    : undefined;
}

/** The message quotes nothing: the variable may hold the key itself by mistake, and a JSON error shows some text. */
function readCredentials(path: string): CredentialsFile {
  try {
    return { ...JSON.parse(readIfThere(path) ?? "") };
  } catch {
    throw new StorageError("The Google credentials file is missing or is not JSON.");
  }
}

async function tokenFor(file: CredentialsFile, env: Environment): Promise<Token> {
  const own = await ownToken(file, env);
  const url = file.service_account_impersonation_url;
  if (!url) return own;
  const headers = { authorization: `Bearer ${own.token}`, "content-type": "application/json" };
  const answer = await signIn({ url, headers, body: JSON.stringify({ scope: [SCOPE] }) }, env);
  return bearer(answer.accessToken, Date.parse(String(answer.expireTime)) || undefined);
}

async function ownToken(file: CredentialsFile, env: Environment): Promise<Token> {
  const { client_id = "", client_secret = "", refresh_token = "", audience = "", subject_token_type = "" } = file;
  for (const secret of [client_secret, refresh_token, file.private_key]) keepSecret(secret);
  const url = file.token_url ?? file.token_uri ?? TOKEN_URL;
  switch (file.type) {
    case "service_account":
      return oauthToken(url, { grant_type: `${GRANT}:jwt-bearer`, assertion: assertion(file, url) }, env);
    case "authorized_user":
      return oauthToken(url, { grant_type: "refresh_token", client_id, client_secret, refresh_token }, env);
    case "impersonated_service_account":
      return tokenFor(file.source_credentials ?? {}, env);
    case "external_account": {
      const exchange = {
        grant_type: `${GRANT}:token-exchange`,
        requested_token_type: "urn:ietf:params:oauth:token-type:access_token",
        subject_token: await subjectToken(file, env),
      };
      return oauthToken(url, { ...exchange, subject_token_type, audience, scope: SCOPE }, env);
    }
    default:
      throw unsupported();
  }
}

function unsupported(): StorageError {
  return new StorageError(
    "This kind of Google credentials file is not supported; GOOGLE_OAUTH_ACCESS_TOKEN always works.",
  );
}

function assertion({ client_email, private_key = "" }: CredentialsFile, audience: string): string {
  const now = Math.floor(Date.now() / 1000);
  const claims = { iss: client_email, scope: SCOPE, aud: audience, iat: now, exp: now + 3600 };
  const text = [{ alg: "RS256", typ: "JWT" }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  try {
    return `${text}.${createSign("RSA-SHA256").update(text).sign(private_key, "base64url")}`;
  } catch {
    throw new StorageError("The service account's private key is damaged.");
  }
}

/** The identity that workload identity federation trades in. On GitHub it comes from the runner's OIDC address. */
async function subjectToken({ credential_source: source = {} }: CredentialsFile, env: Environment): Promise<string> {
  if ("environment_id" in source || !(source.file || source.url)) throw unsupported();
  for (const value of Object.values(source.headers ?? {})) keepSecret(value.replace(/^Bearer /i, ""));
  const response = source.url
    ? await send({ url: source.url, headers: source.headers }, env)
    : { status: 200, headers: {}, body: Buffer.from(readIfThere(source.file) ?? "") };
  if (response.status !== 200) throw new StorageError(`The identity provider answered ${response.status}.`);
  const field = source.format?.subject_token_field_name;
  const token = field
    ? parseJson<Record<string, unknown>>(response, "The identity provider")[field]
    : decodeText(response.body).trim();
  return bearer(token).token;
}
