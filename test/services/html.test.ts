import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/chromium.mjs";
import { repository } from "../support/git.js";
import { BAD, landing, placesUnder, QUARANTINE } from "../support/intake.js";
import { contract, project } from "../support/project.js";

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
const quoted = (texts) => texts.map((text) => `"${text.replaceAll('"', '""')}"`);
const csv = (row) => `${quoted(Object.keys(row))}\n${Object.values(row)}\n`;
const SCAN = ["scan", "--recursive", "data"];

/** Opens a command's page from disk. `troubles` has its errors, dialogs and requests. */
async function open(files, args, settings = {}) {
  const repo = files.dir ? files : project(files);
  const { code, stdout } = await repo.cli([...args, "-f", "html"]);
  const address = pathToFileURL(repo.write({ "report.html": stdout }).path("report.html")).href;
  const page = await browser.newPage({ offline: true, ...settings });
  onTestFinished(() => page.close());
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url() !== address && troubles.push(request.url()));
  await page.goto(address);
  return { page, code, source: stdout, troubles };
}

const rowsOf = (page, table) =>
  // biome-ignore lint/performance/useDomNodeTextContent: what a reader sees is what is tested
  page.$$eval(`${table} tr`, (rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.trim())));
const namesIn = async (page) => (await rowsOf(page, "#grid tbody")).map(([name]) => name);
const historyOf = async (page) =>
  Object.fromEntries((await rowsOf(page, "#timeline tbody")).map(([name, , events]) => [name, events.split("\n")]));

const markedIn = (page) => page.locator("#grid mark").allInnerTexts();
const days = (...rows) => Object.fromEntries(rows.map((row, i) => [`data/2026-03-0${i + 1}.csv`, csv(row)]));

const DAILY = {
  "driftgate.json": contract({ id: "Int64", total: "Float64", country: "Utf8" }),
  ...Object.fromEntries(
    times(10, (i) => [
      `data/2026-03-${10 + i}.csv`,
      csv({ id: i, total: i < 9 ? 1.5 : "soon", ...(i < 7 && { country: "DE" }), ...(i >= 4 && { coupon: "A" }) }),
    ]),
  ),
};

test("the verdict and each finding's place and fix are there, even without JavaScript", async () => {
  const { page, code } = await open(DAILY, ["check"], { javaScriptEnabled: false });
  expect(code).toBe(1);
  expect(await page.innerText("h1")).toBe("2 breaking changes, 1 additive change");
  const card = await page.locator(".card", { hasText: "orders: total" }).innerText();
  for (const text of ["Expected Float64, found Utf8.", "data/2026-03-19.csv:2", "Fix: Correct the values."])
    expect(card).toContain(text);
  expect(await page.innerText("body")).toContain("The grid and the timeline need JavaScript.");
});

test("the grid is filtered by column, by file and to its differences", async () => {
  const { page, troubles } = await open(DAILY, ["check"]);
  expect(await rowsOf(page, "#grid")).toEqual([
    ["Column", "Status", "Variant 1 4 files", "Variant 2 3 files", "Variant 3 2 files", "Variant 4 1 file"],
    ["country", "missing in 3 files", "Utf8", "Utf8", "missing", "missing"],
    ["coupon", "new in 6 files", "missing", "Utf8", "Utf8", "Utf8"],
    ["total", "Utf8 in 1 file, not Float64", "Float64", "Float64", "Float64", "Utf8"],
    ["id", "as expected", "Int64", "Int64", "Int64", "Int64"],
  ]);
  await page.fill("#column-filter", "COU");
  expect(await namesIn(page)).toEqual(["country", "coupon"]);
  await page.fill("#column-filter", "");
  await page.fill("#file-filter", "03-15");
  expect(await page.innerText("#files")).toBe("Variant 2 data/2026-03-15.csv");
  await page.getByLabel("Only differences").check();
  expect(await rowsOf(page, "#grid tbody")).toEqual([["coupon", "new in 1 file", "Utf8"]]);
  expect(troubles).toEqual([]);
});

test.each(["#column-filter", "#file-filter"])("%s that matches nothing says so, and can be cleared", async (filter) => {
  const { page } = await open(DAILY, ["check"]);
  await page.fill(filter, "no such");
  expect([await page.isVisible("#nothing"), await page.isVisible("#grid")]).toEqual([true, false]);
  await page.getByText("Clear the filters").click();
  expect([await page.isVisible("#nothing"), (await namesIn(page)).length]).toEqual([false, 4]);
});

test("whole numbers that gain fractions are marked in those files alone", async () => {
  const files = days({ id: 1, n: 1 }, { id: 2, n: 2 }, { id: 3, n: 2.5 });
  const { page } = await open({ ...files, "driftgate.json": contract({ id: "Int64", n: "Int64" }) }, ["check"]);
  expect((await rowsOf(page, "#grid tbody"))[0]).toEqual(["n", "Float64 in 1 file, not Int64", "Int64", "Float64"]);
  expect([await markedIn(page), await historyOf(page)]).toEqual([
    ["Float64"],
    { n: ["2026-03-03 changed to Float64"] },
  ]);
});

test("the files that break the contract are marked, though they are the most or all", async () => {
  const terms = contract({ id: "Int64", n: "Int64", most: "Int64", all: "Utf8" });
  const files = days({ id: 1, n: 1, most: 1 }, { id: 2, n: 1 }, { id: 3, n: 1 });
  const { page } = await open({ ...files, "driftgate.json": terms }, ["check"]);
  expect((await rowsOf(page, "#grid tbody")).slice(0, 2)).toEqual([
    ["all", "missing in 3 files", "missing", "missing"],
    ["most", "missing in 2 files", "missing", "Int64"],
  ]);
  expect(await markedIn(page)).toEqual(["missing", "missing", "missing"]);
  expect(await historyOf(page)).toEqual({ all: ["2026-03-01 missing from the start"], most: ["2026-03-02 went"] });
});

test("what the contract allows is not marked, and its spelling of a name is followed", async () => {
  const more = { earlier: [{ before: "data/2026-03-02.csv", without: ["late"] }], ignoreCase: true };
  const files = days({ id: "x", n: 1 }, { id: "y", n: 1, late: 1 });
  const terms = contract({ ID: "Int64", n: "Int64", late: "Int64" }, more);
  const { page } = await open({ ...files, "driftgate.json": terms }, ["check"]);
  expect((await rowsOf(page, "#grid tbody")).map((row) => row.slice(0, 2))).toEqual([
    ["id", "Utf8 in 2 files, not Int64"],
    ["late", "missing in 1 file (allowed)"],
    ["n", "as expected"],
  ]);
  expect(await markedIn(page)).toEqual(["Utf8", "Utf8"]);
});

test("scan counts files, and does not ask for a column back that one file added", async () => {
  const { page } = await open(days(...times(3, (id) => ({ id, n: 1 })), { id: 4, n: 1, added: 1 }), SCAN);
  expect((await rowsOf(page, "#grid tbody"))[0]).toEqual(["added", "missing in 3 files", "missing", "Int64"]);
  expect(await page.innerText(".card")).toContain("Remove the column");
});

test("an unreadable file is on the timeline, and is counted in the headline beside the findings", async () => {
  const { page } = await open({ ...DAILY, "data/2026-03-20.parquet": "PAR1" }, ["check"]);
  expect(await historyOf(page)).toMatchObject({
    "Could not check": ["2026-03-20 1 file failed"],
    country: ["2026-03-17 went"],
  });
  for (const text of [/\b1 (error|file)/, /2 breaking changes/]) expect(await page.innerText("h1")).toMatch(text);
});

test("every change of a column can be reached", async () => {
  const { page } = await open(days(...times(8, (id) => ({ id, flips: id % 2 ? "x" : 1 }))), SCAN);
  await page.getByText("3 earlier changes").click();
  await page.getByText("2026-03-02 changed to Utf8").waitFor();
  expect((await historyOf(page)).flips).toHaveLength(1 + 7);
});

test("findings about layout, values, constraints, paths and unread files are shown, with their uses", async () => {
  const table = (header, row) => `${[header, ...times(200, row)].join("\n")}\n`;
  const [rates, old] = [table("code,rate", (i) => `c${i},${i}`), table("a,b", (i) => `x${i},${i}`)];
  const towns = (label) => table("town_id,kind", (i) => `${i},${i % 2 ? "city" : label}`);
  const terms = contract([
    { name: "id", type: "Int64" },
    { name: "n", type: "Int64", min: 0 },
  ]);
  const query = "select 1;\nselect * from 'towns.csv' where kind = 'village';";
  const before = { "towns.csv": towns("village"), "rates.csv": rates, "old.csv": old, "q.sql": query };
  const repo = repository({ ...before, ...days({ id: 1, n: 1 }), "driftgate.json": terms });
  repo.commit({
    ...days({ id: 1, n: -1 }),
    ...{ "towns.csv": towns("Village"), "rates.csv": rates.replaceAll(",", ";"), "old.csv": null, "new.csv": old },
    "book.xls": Buffer.from(`d0cf11e0a1b11ae1${"00".repeat(600)}`, "hex"),
  });
  const { page } = await open(repo, ["check", "--base", "HEAD~1"]);
  for (const [id, text] of [
    ["FORMAT_CHANGED · delimiter", "rates.csv"],
    ["VALUE_DRIFT · label", "Used by q.sql:2"],
    ["CONSTRAINT_VIOLATION · min", "at least 0"],
    ["DATASET_MOVED", "It was old.csv"],
    ["UNCHECKED_FILE", "book.xls"],
  ])
    expect(await page.locator(".card", { hasText: id }).innerText()).toContain(text);
  expect((await rowsOf(page, "#grid tbody"))[0].slice(0, 2)).toEqual(["n", "below the minimum in 1 file"]);
});

test("on a phone, the verdicts and the timeline's answers are on the screen", async () => {
  const { page } = await open(DAILY, ["check"], { viewport: { width: 360, height: 700 } });
  for (const text of ["fails", "2026-03-14 appeared as Utf8"]) {
    const { x, width } = await page.getByText(text).boundingBox();
    expect(x + width).toBeLessThan(360);
  }
});

test("on a phone, why a file was blocked is on the screen", async () => {
  const repo = landing({ "in/a_file_with_a_long_name_2026-03-01.csv": BAD });
  for (const args of [placesUnder(), QUARANTINE]) {
    const { page } = await open(repo, args, { viewport: { width: 360, height: 700 } });
    const { x, width } = await page.getByText("It fails the contract").boundingBox();
    expect([x + width < 360, width > 250]).toEqual([true, true]);
    expect(await page.getAttribute("header", "class")).not.toBe("additive");
  }
});

test("the action's html input writes the page, also when the check fails", async () => {
  const repo = project(DAILY);
  expect((await repo.action({ html: "out/report.html" })).code).toBe(1);
  const page = await browser.newPage({ offline: true });
  onTestFinished(() => page.close());
  await page.goto(pathToFileURL(repo.path("out/report.html")).href);
  expect(await namesIn(page)).toEqual(["country", "coupon", "total", "id"]);
});

test("the timeline says when each column appeared, changed or went", async () => {
  const { page } = await open(DAILY, ["check"]);
  expect(await historyOf(page)).toEqual({
    country: ["2026-03-17 went"],
    coupon: ["2026-03-14 appeared as Utf8"],
    total: ["2026-03-19 changed to Utf8"],
  });
  const [present, gone] = await page.$$eval("#timeline tbody tr:first-child .bar > span", (spans) =>
    spans.map((span) => span.getBoundingClientRect().width),
  );
  expect(present / (present + gone)).toBeCloseTo(0.7, 1);
});

test.each([
  ["day=9/a", "day=10/a", "day=10"],
  ["year=2025/month=12/day=31/a", "year=2026/month=1/day=2/a", "2026-01-02"],
  ["year=2026/week=8/a", "year=2026/week=9/a", "year=2026/week=9"],
  ["region=us/2026/01/05/a", "region=eu/2026/02/05/a", "2026-02-05"],
  ["copy-2020-01-01/x_20260105", "copy-2020-01-01/x_20260106120000", "2026-01-06"],
  ["date=2026-01-05/hour=9/a", "date=2026-01-05/hour=10/a", "date=2026-01-05/hour=10"],
  ["12-31-2025", "01-02-2026", "2026-01-02"],
  ["31.01.2026", "01.02.2026", "2026-02-01"],
  ["sales-march-2026", "sales-april-2026", "2026-04"],
  ["2025-Q4", "2026-q1", "2026-Q1"],
  ["dt=2026-01-05/export-2026-03-09", "dt=2026-01-06/export-2026-03-01", "2026-01-06"],
  ["year=2026/month=1/2026-04-09", "year=2026/month=2/2026-04-01", "2026-02"],
  ["year=2026/month=1/2026-01-05", "year=2026/month=1/2026-01-06", "2026-01-06"],
  ["2026-03-21/export_2026-03-25", "2026-03-22/export_2026-03-23", "2026-03-22"],
  ["2026/03/21/export_2026-03-25", "2026/03/22/export_2026-03-23", "2026-03-22"],
  ["census_1990", "census_2000", "2000"],
])("%s comes before %s", async (older, newer, label) => {
  const files = { [`data/${older}.csv`]: csv({ id: 1, n: 1 }), [`data/${newer}.csv`]: csv({ id: 1, n: 1, added: 2 }) };
  const { page } = await open(files, SCAN);
  expect(await historyOf(page)).toEqual({ added: [`${label} appeared as Int64`] });
});

test("the timeline owns up to files that disagree on one day, and to files without a date", async () => {
  const [whole, short] = [csv({ id: 1, n: 1, note: "a" }), csv({ id: 1, n: 1 })];
  const files = { "2026-01-01/a": whole, "2026-01-02/a": whole, "2026-01-02/b": short, latest: short };
  const named = Object.entries(files).map(([name, text]) => [`data/${name}.csv`, text]);
  const { page } = await open(Object.fromEntries(named), SCAN);
  expect(await historyOf(page)).toEqual({ note: ["2026-01-02 files disagree: Utf8 / missing"] });
  expect(await page.innerText("#unplaced")).toBe("Left out: 1 file with no date or partition.");
});

test.each([
  ["region=eu/a", "region=us/a"],
  ["03-04-2026", "04-03-2026"],
  ["20110312-aaaa-4aaa-8aaa-aaaaaaaaaaaa", "20120312-aaaa-4aaa-8aaa-aaaaaaaaaaaa"],
])("%s and %s have no sure order, so no timeline", async (a, b) => {
  const { page } = await open(
    { [`data/${a}.csv`]: csv({ id: 1, x: 1 }), [`data/${b}.csv`]: csv({ id: 1, y: 1 }) },
    SCAN,
  );
  expect(await namesIn(page)).toEqual(["x", "y", "id"]);
  expect(await page.isVisible("#history")).toBe(false);
});

test("names, paths and values stay text", async () => {
  const names = [
    "</script><script>alert(1)</script>",
    "<img src=x onerror=alert(2)>",
    "<!--",
    "##[error]x",
    "__proto__",
  ];
  const dataset = '"><b id="bold">';
  const { page, source, troubles } = await open(
    {
      "driftgate.json": { version: 1, datasets: { [dataset]: contract({ id: "Int64", n: "Int64" }).datasets.orders } },
      "data/day=1/a.csv": csv({ id: 1, n: 1 }),
      "data/day=2<i>/&amp;.csv": csv({
        id: "<u>one</u>",
        n: 1,
        ...Object.fromEntries([...names, "a\n::error::b"].map((name) => [name, 1])),
      }),
    },
    ["check"],
  );
  expect(await namesIn(page)).toEqual(expect.arrayContaining([...names, "a\\n::error::b"]));
  const text = await page.innerText("main");
  for (const each of [`${dataset}: id`, "data/day=2<i>/&amp;.csv", '"<u>one</u>"', "day=2<i> appeared"])
    expect(text).toContain(each);
  expect(await page.locator("img, i, u, #bold").count()).toBe(0);
  expect(source).not.toMatch(/##\[|^\s*::/m);
  expect(troubles).toEqual([]);
});

test("the page's policy refuses any other script, style or picture", async () => {
  const { page } = await open(DAILY, ["check"]);
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const seen = [];
        document.addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
          if (seen.push(effectiveDirective) === 3) resolve(seen.sort());
        });
        const script = document.createElement("script");
        script.append("document.title = 'ran'");
        const style = Object.assign(document.createElement("style"), { textContent: "h1{display:none}" });
        document.body.append(script, style, Object.assign(new Image(), { src: "data:image/png;base64," }));
      }),
  );
  expect(refused).toEqual(["img-src", "require-trusted-types-for", "style-src-elem"]);
  expect(await page.title()).toMatch(/^driftgate: 2 breaking/);
});

test("5,000 columns are drawn a page at a time, and any of them can be found", async () => {
  const row = Object.fromEntries(times(5000, (i) => [`c${i}`, 1]));
  const { page } = await open({ "data/a.csv": csv(row), "data/b.csv": csv({ ...row, c4321: "x" }) }, SCAN);
  expect(await page.innerText("#column-pages span")).toBe("1–50 of 5,000 columns");
  await page.getByLabel("Next columns").press("Enter");
  expect(await namesIn(page)).toEqual(times(50, (i) => `c${49 + i}`));
  await page.fill("#column-filter", "c4999");
  expect(await namesIn(page)).toEqual(["c4999"]);
});

test("490 variants are drawn a page at a time, and the odd one can be found", async () => {
  const files = times(490, (i) => [`data/day=${i}/a.csv`, csv({ id: 1, flips: i % 2 ? "x" : 1, [`own${i}_`]: 1 })]);
  const { page, troubles } = await open(Object.fromEntries(files), SCAN);
  expect(await page.innerText("#variant-pages span")).toBe("1–20 of 490 variants");
  expect(await page.locator("#explorer *").count()).toBeLessThan(5000);
  expect((await historyOf(page)).flips.slice(0, 2)).toEqual(["485 earlier changes", "day=486 changed to Int64"]);
  await page.getByLabel("Next variants").click();
  expect((await rowsOf(page, "#grid thead"))[0][2]).toBe("Variant 21 1 file");
  await page.fill("#column-filter", "own177_");
  await page.getByLabel("Only differences").check();
  expect(await rowsOf(page, "#grid")).toEqual([
    ["Column", "Status", "Variant 1 1 file", "Variant 178 1 file"],
    ["own177_", "missing in 489 files", "missing", "Int64"],
  ]);
  expect(troubles).toEqual([]);
});

test("a grid that has no room for every variant says so", async () => {
  const files = times(600, (i) => [`data/${i}.csv`, csv({ id: 1, n: 1, [`own${i}_`]: 1 })]);
  const { page } = await open(Object.fromEntries(files), SCAN);
  expect(await page.innerText("#left-out")).toMatch(/no room for 101 more variants, with 101 files/);
});

test("the dataset that needs attention comes first, and the others can be chosen", async () => {
  const datasets = {
    calm: { files: ["calm.csv"], columns: [{ name: "name", type: "Utf8" }] },
    ...DAILY["driftgate.json"].datasets,
  };
  const files = { ...DAILY, "driftgate.json": { version: 1, datasets }, "calm.csv": "name\nx\n" };
  const { page } = await open(files, ["check"]);
  expect(await page.inputValue("#dataset")).toBe("orders");
  await page.selectOption("#dataset", "calm");
  expect(await namesIn(page)).toEqual(["name"]);
  await page.goto("about:blank");
  await page.goBack();
  const first = { calm: "name", orders: "country" }[await page.inputValue("#dataset")];
  expect((await namesIn(page))[0]).toBe(first);
});

test("a run that could not check says so, with the reason", async () => {
  const { page, code, troubles } = await open({ "driftgate.json": "{" }, ["check"]);
  expect([code, await page.innerText("h1"), troubles]).toEqual([2, "Could not check: 1 error", []]);
  expect(await page.innerText(".card")).toMatch(/driftgate\.json:1\s+The contract is not valid JSON/);
});

test.each([
  ["light", 1280],
  ["dark", 1280],
  ["dark", 360],
])("it is accessible in %s at %i pixels", async (colorScheme, width) => {
  const files = { ...DAILY, "data/empty.parquet": "", "other.csv": "a,b\n1,2\n" };
  const { page } = await open(files, ["check"], { colorScheme, viewport: { width, height: 2400 } });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const look = await page.evaluate(() => ({
    isDark: Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)) < 128,
    width: document.documentElement.scrollWidth,
  }));
  expect(look).toEqual({ isDark: colorScheme === "dark", width });
});

const dayOf = (i) => new Date(Date.UTC(2026, 2, 1 + i)).toISOString().slice(0, 10);
const series = (rowOn) => Object.fromEntries(times(62, (i) => [`data/${dayOf(i)}.csv`, csv(rowOn(i))]));
const barOf = (page) =>
  page.$$eval("#timeline tbody tr:first-child .bar > span", (spans) =>
    spans.map(({ className, style }) => `${className} ${style.flexGrow}`),
  );

test("against a base, two bad days are two, and the days between were not checked", async () => {
  const repo = repository(series((id) => ({ id, n: 1, note: "a" })));
  repo.commit(Object.fromEntries([10, 40].map((id) => [`data/${dayOf(id)}.csv`, csv({ id, n: 1 })])));
  const { page } = await open(repo, ["check", "--base", "HEAD~1"]);
  expect(await barOf(page)).toEqual(["lost 1", "gap 29", "lost 1"]);
  expect(await historyOf(page)).toEqual({ note: ["2026-03-11 missing", "2026-04-10 missing"] });
  expect(await page.locator("#legend li:visible").allInnerTexts()).toEqual(["missing", "not checked"]);
});

test("a day with no file looks so", async () => {
  const { [`data/${dayOf(5)}.csv`]: _, ...files } = series((id) => ({ id, n: id === 61 ? "x" : 1 }));
  const { page } = await open(files, SCAN);
  expect(await barOf(page)).toEqual(["was 5", "gap 1", "was 55", "other 1"]);
  expect(await page.innerText("#gap-meaning")).toBe("no file");
});

test("scan marks a bad first day, and not the good ones", async () => {
  const { page } = await open(
    series((id) => ({ id, n: id === 0 ? "x" : 1 })),
    SCAN,
  );
  expect([await barOf(page), await markedIn(page)]).toEqual([["other 1", "was 61"], ["Utf8"]]);
  expect(await page.innerText(".card")).toContain("data/2026-03-01.csv");
});

test("scan tells a rename from old to new, though most files have the new name", async () => {
  const { page } = await open(
    series((id) => ({ id, [id < 15 ? "zip" : "zip_code"]: "a" })),
    SCAN,
  );
  expect(await page.locator(".card").first().innerText()).toMatch(/: zip\s.*renamed to "zip_code".*2026-03-16/s);
  expect(await historyOf(page)).toEqual({ zip: ["2026-03-16 went"], zip_code: ["2026-03-16 appeared as Utf8"] });
  expect([await barOf(page), await markedIn(page)]).toEqual([
    ["was 15", "lost 47"],
    ["missing", "Utf8"],
  ]);
});

test("each column of a key that repeats is marked, in words", async () => {
  const terms = contract({ a: "Int64", b: "Int64", n: "Int64" }, { key: ["a", "b"] });
  const { page } = await open({ "driftgate.json": terms, "data/x.csv": "a,b,n\n1,2,3\n1,2,4\n" }, ["check"]);
  expect(await rowsOf(page, "#grid tbody")).toEqual([
    ["a", "key repeats or is null in 1 file", "Int64: key repeats or is null"],
    ["b", "key repeats or is null in 1 file", "Int64: key repeats or is null"],
    ["n", "as expected", "Int64"],
  ]);
});

test("the table of datasets comes first, and leads to an unreadable file's error", async () => {
  const { page } = await open({ "driftgate.json": contract({ id: "Int64" }), "data/a.parquet": "PAR1" }, ["check"]);
  expect(await page.locator("h2").first().innerText()).toBe("Datasets");
  expect((await rowsOf(page, ".stacked tbody"))[0].slice(0, 2)).toEqual(["orders", "not checked 1 error"]);
  await page.getByRole("link", { name: "1 error" }).click();
  expect(await page.innerText(":target")).toContain("data/a.parquet");
});

test("the file filter is counted, drawn and kept over a reload", async () => {
  const { page, troubles } = await open(DAILY, ["check"]);
  await page.fill("#file-filter", "03-18");
  await page.reload();
  expect(await page.inputValue("#file-filter")).toBe("03-18");
  expect((await rowsOf(page, "#grid")).slice(0, 2)).toEqual([
    ["Column", "Status", "Variant 3 1 file"],
    ["country", "missing in 1 file", "missing"],
  ]);
  expect([(await historyOf(page)).country, troubles]).toEqual([["2026-03-18 missing"], []]);
});

test("in print, every finding and column is there", async () => {
  const names = times(61, (i) => `c${i}`);
  const terms = contract(Object.fromEntries(names.map((name) => [name, "Int64"])));
  const file = csv(Object.fromEntries(names.map((name, i) => [name, i < 31 ? "x" : 1])));
  const { page } = await open({ "driftgate.json": terms, "data/a.csv": file }, ["check"]);
  const shown = () => page.$$eval(".card", (cards) => cards.filter((card) => card.checkVisibility()).length);
  expect(await shown()).toBe(10);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect([await shown(), (await namesIn(page)).length]).toEqual([31, 61]);
});

test("the page agrees with the exit code, and only what fails has a waiver", async () => {
  const files = { "driftgate.json": contract({ id: "Int64", n: "Int64" }), ...days({ id: 1, n: 1, added: 1 }) };
  const seen = async (...args) => {
    const { page, code } = await open(files, ["check", ...args]);
    const waivers = await page.getByText("A waiver for").count();
    return [code, await page.innerText("h1"), await page.innerText(".stacked .badge"), waivers];
  };
  expect(await seen()).toEqual([0, "Nothing breaking: 1 additive change", "passes", 0]);
  expect(await seen("--fail-on", "any")).toEqual([1, "Failed on 1 additive change", "fails", 1]);
});

test("each use shows its line of code", async () => {
  const repo = repository({
    "t.csv": csv({ id: 1, n: 1, kind: "a" }),
    "q.sql": "select\n  kind -- <b>\nfrom 't.csv';",
  });
  repo.commit({ "t.csv": csv({ id: 1, n: 1 }) });
  const { page } = await open(repo, ["check", "--base", "HEAD~1"]);
  expect(await page.innerText(".uses")).toBe("q.sql:2\nkind -- <b>");
});
