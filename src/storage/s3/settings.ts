import type { Environment } from "../../support/context.js";
import { keepSecret } from "../../support/secrets.js";
import { endpointOf, firstOf } from "../remote/address.js";
import type { Expiring } from "../remote/login.js";
import type { Profile } from "./profile.js";
import type { Keys } from "./sign.js";

const SDK_VARIABLES = [
  "AWS_PROFILE",
  "AWS_WEB_IDENTITY_TOKEN_FILE",
  "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI",
  "AWS_CONTAINER_CREDENTIALS_FULL_URI",
];
const SDK_SETTINGS = ["role_arn", "credential_process", "sso_session", "sso_start_url", "login_session"];

export function regionOf(env: Environment, profile: Profile): string {
  return firstOf(env, "AWS_REGION", "AWS_DEFAULT_REGION") ?? profile.values.get("region") ?? "us-east-1";
}

export function customEndpoint(env: Environment, profile: Profile): string | undefined {
  const names = [
    "AWS_ENDPOINT_URL_S3",
    "AWS_ENDPOINT_URL",
    "AWS_S3_ENDPOINT",
    "AWS_ENDPOINT",
    "S3_ENDPOINT_URL",
    "S3_ENDPOINT",
  ];
  const given = firstOf(env, ...names) ?? profile.values.get("endpoint_url");
  return given && endpointOf(given, "The S3 endpoint");
}

export function keysOf(id: string | undefined, secret: string | undefined, sessionToken?: string): Keys | undefined {
  keepSecret(secret);
  keepSecret(sessionToken);
  return id && secret ? { id, secret, sessionToken } : undefined;
}

/** Nothing if no sign-in is set up. The instance metadata service is never asked unbidden: public data would wait. */
export async function findKeys(env: Environment, profile: Profile): Promise<(Keys & Expiring) | undefined> {
  const given = keysOf(
    firstOf(env, "AWS_ACCESS_KEY_ID"),
    firstOf(env, "AWS_SECRET_ACCESS_KEY"),
    firstOf(env, "AWS_SESSION_TOKEN"),
  );
  if (given) return given;
  const { values } = profile;
  const isIndirect = SDK_SETTINGS.some((setting) => values.has(setting));
  const stored = keysOf(
    values.get("aws_access_key_id"),
    values.get("aws_secret_access_key"),
    values.get("aws_session_token"),
  );
  if (stored && !isIndirect) return stored;
  if (!isIndirect && !firstOf(env, ...SDK_VARIABLES)) return undefined;

  const found = await (await import("./sdk.js")).askSdk(env, profile, isIndirect, regionOf(env, profile));
  const keys = keysOf(found.accessKeyId, found.secretAccessKey, found.sessionToken);
  return keys && { ...keys, expires: found.expiration?.getTime() };
}
