import { obtain } from "../support/collections.js";
import type { Environment } from "../support/context.js";
import { UsageError } from "../support/errors.js";
import { localStore } from "./local.js";
import { isUri } from "./locations.js";
import type { Backend, Store } from "./store.js";

const BACKENDS: { schemes: string[]; load(): Promise<Backend> }[] = [
  { schemes: ["s3", "s3a"], load: () => import("./s3/index.js") },
  { schemes: ["gs"], load: () => import("./gcs/index.js") },
  { schemes: ["az", "abfss", "abfs"], load: () => import("./azure/index.js") },
  { schemes: ["hf"], load: () => import("./hf/index.js") },
  { schemes: ["https", "http"], load: () => import("./http/index.js") },
];

const connected = new WeakMap<Environment, Map<unknown, Promise<Store>>>();

/** The store that holds a location. Each backend is loaded and connected once, on first use. */
export async function storeFor(location: string, env: Environment, local: Store = localStore()): Promise<Store> {
  if (!isUri(location)) return local;
  const scheme = location.slice(0, location.indexOf(":")).toLowerCase();
  const backend = BACKENDS.find(({ schemes }) => schemes.includes(scheme));
  if (!backend) {
    const known = BACKENDS.flatMap(({ schemes }) => schemes.map((name) => `${name}://`));
    throw new UsageError(`${scheme}:// is not a place that driftgate reads. Use a local path, or ${known.join(", ")}.`);
  }
  const stores = obtain(connected, env, () => new Map());
  return obtain(stores, backend, async () => (await backend.load()).connect(env));
}
