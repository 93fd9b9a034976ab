// The pull request that the manual's pictures show: it renames a column that code reads, and spoils some rows.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parquetWriteBuffer } from "hyparquet-writer";

export const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** A temporary repository. `commit` writes files, and gives the commit's id. */
export function exampleRepository() {
  const folder = mkdtempSync(join(tmpdir(), "driftgate-picture-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  // Fixed dates give the same commit ids, and so the same picture.
  const env = { ...process.env, GIT_AUTHOR_DATE: "2026-04-01T00:00Z", GIT_COMMITTER_DATE: "2026-04-01T00:00Z" };
  const identity = ["-c", "user.name=Example", "-c", "user.email=example@example.com"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: folder, env, encoding: "utf8" }).trim();
  git("init", "--quiet");
  const commit = (files) => {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    git("add", "--all");
    git("commit", "--quiet", "--message", "Change the data");
    return git("rev-parse", "HEAD");
  };
  return { folder, commit };
}

const REGIONS = ["north", "south", "east", "west"];
const order = (id) => ({
  order_id: id,
  region: REGIONS[(id * id + (id >> 2)) % 4],
  amount: Math.round(2000 + 9000 * Math.abs(Math.sin(id * 12.9898) * Math.sin(id * 4.1))) / 100,
  status: id % 7 === 0 ? "refunded" : id % 3 === 0 ? "open" : "paid",
});
const orders = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => order(first + at));

function parquet(rows) {
  const columnData = Object.keys(rows[0]).map((name) => ({
    name,
    data: rows.map((row) => row[name]),
    type: { order_id: "INT32", amount: "DOUBLE" }[name] ?? "STRING",
  }));
  return Buffer.from(parquetWriteBuffer({ columnData }));
}

export const BEFORE = {
  "data/orders.parquet": parquet(orders(1001, 2200)),
  "reports/revenue.py": `import pandas as pd

orders = pd.read_parquet("data/orders.parquet")
paid = orders[orders["status"] == "paid"]
print(paid.groupby("region")["amount"].sum())
`,
};

export const AFTER = {
  "data/orders.parquet": parquet(
    orders(1037, 2240).map(({ order_id, region, amount, status }) => ({
      order_id,
      sales_region: region,
      amount: order_id % 20 === 0 ? Math.round(amount * 119) / 100 : amount,
      status: status === "open" && order_id < 1250 ? "paid" : status,
    })),
  ),
};
