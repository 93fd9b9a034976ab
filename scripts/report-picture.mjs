// Makes docs/reference/report.png: the built CLI's HTML report on a month of daily files that drift. Needs chromium on PATH.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../test/support/chromium.mjs";

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "driftgate-picture-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

mkdirSync(join(folder, "orders"));
for (let day = 1; day <= 31; day++) {
  const row = {
    id: day,
    total: day < 27 ? "19.90" : "19.90 EUR",
    ...(day < 22 && { country: "DE" }),
    ...(day >= 14 && { coupon: "SPRING" }),
  };
  const name = `orders/2026-03-${String(day).padStart(2, "0")}.csv`;
  writeFileSync(join(folder, name), `${Object.keys(row)}\n${Object.values(row)}\n`);
}
const types = { id: "Int64", total: "Float64", country: "Utf8", coupon: "Utf8" };
const orders = {
  files: ["orders/*.csv"],
  version: 2,
  columns: Object.entries(types).map(([name, type]) => ({ name, type })),
  earlier: [{ before: "orders/2026-03-14.csv", without: ["coupon"] }],
};
writeFileSync(join(folder, "driftgate.json"), JSON.stringify({ version: 1, datasets: { orders } }));

const run = spawnSync(process.execPath, [inProject("dist/cli.js"), "check", "-f", "html"], { cwd: folder });
if (run.status !== 1) throw new Error(`The check should have found drift, but gave exit ${run.status}.\n${run.stderr}`);

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1040, height: 1400 } });
await page.setContent(String(run.stdout));
const grid = await page.locator("#grid").boundingBox();
const clip = { x: 0, y: 0, width: 1040, height: grid.y + grid.height + 16 };
await page.screenshot({ path: inProject("docs/reference/report.png"), clip });
await browser.close();
