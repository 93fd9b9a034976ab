import type { Environment } from "../../support/context.js";
import { firstOf } from "../remote/address.js";
import { inHome, readIfThere } from "../remote/login.js";

/** The chosen profile of the AWS command's two files. */
export interface Profile {
  name: string;
  credentialsFile: string | undefined;
  configFile: string | undefined;
  values: Map<string, string>;
}

export function readProfile(env: Environment): Profile {
  const name = firstOf(env, "AWS_PROFILE", "AWS_DEFAULT_PROFILE") ?? "default";
  const credentialsFile = firstOf(env, "AWS_SHARED_CREDENTIALS_FILE") ?? inHome(env, ".aws", "credentials");
  const configFile = firstOf(env, "AWS_CONFIG_FILE") ?? inHome(env, ".aws", "config");
  const values = new Map<string, string>();
  for (const file of [configFile, credentialsFile]) {
    let isChosen = false;
    for (const line of readIfThere(file)?.split("\n") ?? []) {
      const section = /^\s*\[\s*(?:profile\s+)?(.*?)\s*\]/.exec(line);
      if (section) isChosen = section[1] === name;
      const [, key, value] = /^\s*(\w+)\s*=\s*(\S+)/.exec(line) ?? [];
      if (isChosen && key && value) values.set(key.toLowerCase(), value);
    }
  }
  return { name, credentialsFile, configFile, values };
}
