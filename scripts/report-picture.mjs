// Makes docs/reference/report.png: the built CLI's HTML report on a pull request. Needs chromium on PATH.
import { spawnSync } from "node:child_process";
import { launchChromium } from "../test/support/chromium.mjs";
import { AFTER, BEFORE, exampleRepository, inProject } from "./picture-example.mjs";

/** Daily files, which lose a column on the 22nd. The 15th and 16th are not among them. */
function visits(first, last) {
  const days = Array.from({ length: last - first + 1 }, (_, at) => first + at).filter((day) => day < 15 || day > 16);
  const file = (day) => {
    const row = { visit_id: day, seconds: 40 + day, ...(day < 22 && { country: "DE" }) };
    return [`data/daily/2026-03-${String(day).padStart(2, "0")}.csv`, `${Object.keys(row)}\n${Object.values(row)}\n`];
  };
  return Object.fromEntries(days.map(file));
}

const { folder, commit } = exampleRepository();
const base = commit({ ...BEFORE, ...visits(1, 3) });
commit({ ...AFTER, ...visits(4, 31) });
const args = [inProject("dist/cli.js"), "check", "--base", base, "-f", "html"];
const run = spawnSync(process.execPath, args, { cwd: folder, env: { PATH: process.env.PATH } });
if (run.status !== 1) throw new Error(`The check should have found drift, but gave exit ${run.status}.\n${run.stderr}`);

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1040, height: 2400 } });
await page.setContent(String(run.stdout));
const grid = await page.locator("#grid").boundingBox();
const clip = { x: 0, y: 0, width: 1040, height: grid.y + grid.height + 16 };
await page.screenshot({ path: inProject("docs/reference/report.png"), clip });
await browser.close();
