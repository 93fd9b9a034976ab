import type { Pin } from "./install.js";

// The same versions and hashes as in package-lock.json.

export const DUCKDB_VERSION = "2.0.0-r.1";

const duckdb = (name: string, integrity: string): Pin => ({
  name: `@duckdb/${name}`,
  version: DUCKDB_VERSION,
  integrity,
});

const PORTABLE: Pin[] = [
  duckdb("node-api", "sha512-SA4oG7X9UNpSJsr99b7rbJxSs7n5KqMEGV1kC04TxdsYHjGH6w4kGEOiC/yXzvgWr6Jd1WRQD9RUPTX6qGdEwg=="),
  duckdb(
    "node-bindings",
    "sha512-R8mrpS9FFUNUL5Xi4NgirZWuP9/1KVEqy6b91a7s7TptIKnu4ZZLch3yBrN+GeWz3hoo5RUctfbaORLRFgqgwQ==",
  ),
  {
    name: "detect-libc",
    version: "2.1.2",
    integrity: "sha512-Btj2BOOO83o3WyH59e8MgXsxEQVcarkUOpEYrubB0urwnN10yQ364rsiByU11nZlqWYZm05i/of7io4mzihBtQ==",
  },
];

const NATIVE: Record<string, string> = {
  "darwin-arm64": "sha512-vay0TmtEaUM7Dm7z1nXlxy2KOcwlY3Xq+wAHRbkuOYmJu//qjcZBT7ijT4qE6m5qGyuLSOiq3w36ShCYApL4yg==",
  "darwin-x64": "sha512-mkPKjf7YR6xk8r5nVyHYjbybrQxMW+mfXJwl2otSKi8bireJV+xaOodyxqzP2cqPB95rpIg1owfYjFfUyLi7NQ==",
  "linux-arm64": "sha512-V+oOWVY8qq7t5Uh+j8Hf+iwb4pLx2GsxAso1oGBP7ubf38QN1FGoPclJ8ByZob+ZcLdSDgwlS7QUbMB9pnCi2A==",
  "linux-arm64-musl": "sha512-AAmQa/uI4LDfyY7zldUwU0Qnpv+yjQPxr0k2uJQylo0tyXWzQ1O0bBWfnDmN0ulym124gFRwr+fzlHyvxCt1FA==",
  "linux-x64": "sha512-0VdXZQlCnD6oWwJABkp3ihZGBic/6Ora4PQekHv9jwa4Fe2OVcgm0hGtn6yyNGhURVDzZllMITEF98zdo6ussQ==",
  "linux-x64-musl": "sha512-8GCE/ye+w5GJsCgAk2owUyQA55rtoiBRe2T8A42CaqGbNNZm9hOj3C96d6flT82p7YhQVA8AzA40k9Pn30kJDg==",
  "win32-arm64": "sha512-k47ASHylCPfUe7H+MvaNqsSwXGv8fjxixMF0vqJghp/wUUdAERMi1WNkPIjOj31cJ+O0x+Srdlfe4N0Diofm7Q==",
  "win32-x64": "sha512-8moS6xWPmM4UahiUhkfNSPFQG+7kpN2zu8w39C+K9Xgn8Z4Ctu5jOSTdXlybYrLofLH8jwgoNFiUOLMXLD4giw==",
};

/** The packages that make up DuckDB on a platform; nothing where it has no build. */
export function pinsFor(platform: string): Pin[] | undefined {
  const integrity = NATIVE[platform];
  return integrity ? [...PORTABLE, duckdb(`node-bindings-${platform}`, integrity)] : undefined;
}
