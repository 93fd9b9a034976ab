import { join } from "node:path";
import type { Environment } from "../../support/context.js";
import { messageOf, StorageError } from "../../support/errors.js";
import { keepSecret } from "../../support/secrets.js";
import { endpointOf, firstOf } from "../remote/address.js";
import { bearer, inHome, oauthToken, outputOf, readIfThere, signIn, type Token } from "../remote/login.js";

const RESOURCE = "https://storage.azure.com/";
const AUTHORITIES = new Map([
  ["AzureUSGovernment", "login.microsoftonline.us"],
  ["AzureChinaCloud", "login.chinacloudapi.cn"],
]);

interface Principal {
  tenant: string;
  client: string;
  /** As `az cloud list` names it. */
  cloud?: string;
}

/** One entry of az's `azureProfile.json`. */
interface Subscription {
  tenantId: string;
  isDefault?: boolean;
  environmentName?: string;
  user?: { name: string; type: string };
}

/** A Microsoft Entra token: of a service principal in the environment, or of whoever has run `az login`. */
export async function findToken(env: Environment): Promise<Token | undefined> {
  const [tenant, client] = [firstOf(env, "AZURE_TENANT_ID"), firstOf(env, "AZURE_CLIENT_ID")];
  const client_secret = firstOf(env, "AZURE_CLIENT_SECRET");
  const assertion = readIfThere(firstOf(env, "AZURE_FEDERATED_TOKEN_FILE"))?.trim();
  keepSecret(client_secret);
  if (tenant && client && client_secret) return tokenFor({ tenant, client }, { client_secret }, env);
  if (tenant && client && assertion) return tokenFor({ tenant, client }, asProof(assertion), env);
  // az takes seconds to start, so it is asked only where it has an account.
  const folder = firstOf(env, "AZURE_CONFIG_DIR") ?? inHome(env, ".azure");
  const profile = readIfThere(folder && join(folder, "azureProfile.json"));
  if (!profile?.includes('"tenantId"')) return undefined;
  return askAz(env).catch((error: unknown) => {
    // azure/login hands az one proof of the job's identity, which lasts five minutes. The job can get another.
    const principal = messageOf(error).includes("AADSTS700024") && principalIn(profile);
    if (!principal || !env.ACTIONS_ID_TOKEN_REQUEST_URL) throw error;
    return jobIdentity(env).then((fresh) => tokenFor(principal, asProof(fresh), env));
  });
}

async function askAz(env: Environment): Promise<Token> {
  const output = await outputOf("az", ["account", "get-access-token", "--resource", RESOURCE, "--output", "json"], env);
  const seconds = Number(/"expires_on":\s*"?(\d+)/.exec(output)?.[1] ?? Date.now() / 1000 + 300);
  return bearer(/"accessToken":\s*"([^"]+)"/.exec(output)?.[1], seconds * 1000);
}

function principalIn(profile: string): Principal | undefined {
  const { subscriptions }: { subscriptions: Subscription[] } = JSON.parse(profile);
  const chosen = subscriptions.find(({ isDefault }) => isDefault);
  if (chosen?.user?.type !== "servicePrincipal") return undefined;
  return { tenant: chosen.tenantId, client: chosen.user.name, cloud: chosen.environmentName };
}

/** An OpenID Connect token from GitHub, for the audience that azure/login uses by default. */
async function jobIdentity(env: Environment): Promise<string> {
  keepSecret(env.ACTIONS_ID_TOKEN_REQUEST_TOKEN);
  const url = new URL(env.ACTIONS_ID_TOKEN_REQUEST_URL ?? "");
  url.searchParams.set("audience", "api://AzureADTokenExchange");
  const headers = { authorization: `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}` };
  const { value } = await signIn({ method: "GET", url: url.href, headers }, env);
  if (typeof value === "string") return value;
  throw new StorageError("GitHub gave the job no identity token.");
}

function asProof(client_assertion: string): Record<string, string> {
  keepSecret(client_assertion);
  return { client_assertion, client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer" };
}

function tokenFor(
  { tenant, client, cloud = "" }: Principal,
  proof: Record<string, string>,
  env: Environment,
): Promise<Token> {
  const host = firstOf(env, "AZURE_AUTHORITY_HOST") ?? AUTHORITIES.get(cloud) ?? "login.microsoftonline.com";
  const form = { grant_type: "client_credentials", scope: `${RESOURCE}.default`, client_id: client, ...proof };
  return oauthToken(`${endpointOf(host, "AZURE_AUTHORITY_HOST")}/${tenant}/oauth2/v2.0/token`, form, env);
}
