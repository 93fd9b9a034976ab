// The sign-ins that take more than reading keys are left to Amazon's own providers.

import { Readable } from "node:stream";
import type { Environment } from "../../support/context.js";
import { send } from "../net/http.js";
import { encodeQuery, firstOf } from "../remote/address.js";
import type { Profile } from "./profile.js";

interface SdkRequest {
  method: string;
  protocol: string;
  hostname: string;
  port?: number;
  path: string;
  query?: Record<string, string>;
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

/** The SDK's own client ignores the proxy variables. */
function requestHandler(env: Environment) {
  return {
    async handle({ method, protocol, hostname, port, path, query, headers, body }: SdkRequest) {
      const url = `${protocol}//${hostname}${port ? `:${port}` : ""}${path}?${encodeQuery(query)}`;
      const answer = await send({ method, url, headers, body }, env);
      return { response: { statusCode: answer.status, headers: answer.headers, body: Readable.from([answer.body]) } };
    },
  };
}

export async function askSdk(env: Environment, profile: Profile, isInProfile: boolean, region: string) {
  // Node 20 is still supported here, and the SDK's notice about it is not the user's concern.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  const clientConfig = { requestHandler: requestHandler(env), maxAttempts: 1 };
  const webIdentityTokenFile = firstOf(env, "AWS_WEB_IDENTITY_TOKEN_FILE");
  if (!isInProfile && webIdentityTokenFile) {
    const { fromTokenFile } = await import("@aws-sdk/credential-provider-web-identity");
    const role = { roleArn: env.AWS_ROLE_ARN, roleSessionName: env.AWS_ROLE_SESSION_NAME || "driftgate" };
    return fromTokenFile({ webIdentityTokenFile, ...role, clientConfig: { ...clientConfig, region } })();
  }
  if (!isInProfile && firstOf(env, "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI", "AWS_CONTAINER_CREDENTIALS_FULL_URI")) {
    return (await import("@aws-sdk/credential-provider-http")).fromHttp()();
  }
  const { fromIni } = await import("@aws-sdk/credential-provider-ini");
  const files = { filepath: profile.credentialsFile, configFilepath: profile.configFile };
  return fromIni({ profile: profile.name, ...files, clientConfig, parentClientConfig: { region } })();
}
