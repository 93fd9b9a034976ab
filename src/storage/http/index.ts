import type { Environment } from "../../support/context.js";
import { StorageError } from "../../support/errors.js";
import { withoutCredentials } from "../../support/secrets.js";
import type { HttpResponse } from "../net/request.js";
import { demand, explainStatus } from "../remote/refusal.js";
import { RemoteSource } from "../remote/source.js";
import type { Store } from "../store.js";

/** Single files on the web. No credential of the environment is ever sent with them. */
export function connect(env: Environment): Store {
  return {
    concurrency: 16,
    async list() {
      throw new StorageError("A web address names one file and cannot be listed. Give each file's full address.");
    },
    // The first read tells all that a HEAD would, and a signed address is often good for GET alone.
    stat: async (location) => ({ location }),
    open: ({ location: url }) =>
      new RemoteSource(
        {
          name: withoutCredentials(url),
          get: (range, consume) =>
            demand({ url, headers: { ...range, "accept-encoding": "identity" } }, env, explain, consume),
        },
        env,
      ),
  };
}

function explain({ status }: HttpResponse): string {
  if (status === 404 || status === 410) return `The server has no such file (${status}). Check the address.`;
  if (status !== 401 && status !== 403) return explainStatus("The server", status);
  return (
    `Access was denied (${status}). A web address is sent no credentials: use a public or freshly signed one, ` +
    "or name the file as s3://, gs://, az:// or hf://."
  );
}
