import type { Environment } from "../../support/context.js";
import { StorageError } from "../../support/errors.js";
import { keepSecret } from "../../support/secrets.js";
import { endpointOf, firstOf } from "../remote/address.js";

const CLOUDS = ["core.windows.net", "core.usgovcloudapi.net", "core.chinacloudapi.cn"];
/** The emulator's fixed account, as Microsoft publishes it. */
const DEVELOPMENT =
  "AccountName=devstoreaccount1;BlobEndpoint=http://127.0.0.1:10000/devstoreaccount1;" +
  "AccountKey=Eby8vdM02xNOcqFlqUwJPLlmEtlCDXJ1OUzFT50uSRZ6IFsuFq2UVErCz4I6tq/K1SZFPTOtr/KBHBeksoGMGw==";

/** A location up to its key: `az://CONTAINER`, `abfss://CONTAINER@HOST` or `az://HOST/CONTAINER`. */
export const ROOT = /^[^/]*\/\/(?:[^/@]*\.[^/@]*\/)?[^/]*/;

export type Secret = { key: Buffer } | { sas: string };

export interface Container {
  name: string;
  account: string;
  url: string;
  /** What the environment holds for this very account. */
  secret: Secret | undefined;
}

/** The account that the environment describes. */
function configured(env: Environment) {
  const text = (firstOf(env, "AZURE_STORAGE_CONNECTION_STRING") ?? "").replace(
    /UseDevelopmentStorage=true/i,
    DEVELOPMENT,
  );
  const field = (name: string) => new RegExp(`(?:^|;)\\s*${name}=([^;]+)`, "i").exec(text)?.[1]?.trim();
  const key =
    field("AccountKey") ?? firstOf(env, "AZURE_STORAGE_KEY", "AZURE_STORAGE_ACCOUNT_KEY", "AZURE_STORAGE_ACCESS_KEY");
  const sas = (
    field("SharedAccessSignature") ?? firstOf(env, "AZURE_STORAGE_SAS_TOKEN", "AZURE_STORAGE_SAS_KEY")
  )?.replace(/^\?/, "");
  for (const secret of [key, sas, new URLSearchParams(sas).get("sig") ?? undefined]) keepSecret(secret);

  const given = field("BlobEndpoint") ?? firstOf(env, "AZURE_STORAGE_SERVICE_ENDPOINT", "AZURE_STORAGE_ENDPOINT");
  const endpoint = given && endpointOf(given, "The Azure blob endpoint");
  const inEndpoint = /^https?:\/\/(?:(\w+)\.blob\.|[^/]+\/(\w+)$)/.exec(endpoint ?? "");
  const account =
    field("AccountName") ??
    firstOf(env, "AZURE_STORAGE_ACCOUNT", "AZURE_STORAGE_ACCOUNT_NAME") ??
    inEndpoint?.[1] ??
    inEndpoint?.[2];
  const secret: Secret | undefined = key ? { key: Buffer.from(key, "base64") } : sas ? { sas } : undefined;
  return { account: account?.toLowerCase(), endpoint, cloud: field("EndpointSuffix"), secret };
}

/** A location may choose among Azure's own hosts; any other endpoint must come from the environment. */
export function containerAt(root: string, env: Environment): Container {
  const own = configured(env);
  const authority = root.slice(root.indexOf("//") + 2);
  const [name = "", host, extra] = authority.includes("/") ? authority.split("/").reverse() : authority.split("@");
  const [, named, cloud] = /^([a-z\d]{3,24})(?:\.(?:blob|dfs)\.(.+))?$/.exec(host?.toLowerCase() ?? "") ?? [];
  const isKnownHost = named !== undefined && (cloud === undefined || cloud === own.cloud || CLOUDS.includes(cloud));
  if (!/^\$?[a-z\d][a-z\d-]{0,62}$/.test(name) || extra !== undefined || (host !== undefined && !isKnownHost)) {
    throw new StorageError(
      "That is not an Azure container. Write az://CONTAINER/PATH or abfss://CONTAINER@ACCOUNT.dfs.core.windows.net/PATH.",
    );
  }
  const account = named ?? own.account ?? "";
  const isOwn = account === (own.account ?? account);
  const secret = isOwn ? own.secret : undefined;
  if (isOwn && own.endpoint) return { name, account, secret, url: `${own.endpoint}/${name}` };
  if (!/^[a-z\d]{3,24}$/.test(account)) {
    throw new StorageError(
      "No storage account is named. Set AZURE_STORAGE_ACCOUNT, or write abfss://CONTAINER@ACCOUNT.dfs.core.windows.net/PATH.",
    );
  }
  return { name, account, secret, url: `https://${account}.blob.${cloud ?? own.cloud ?? CLOUDS[0]}/${name}` };
}
