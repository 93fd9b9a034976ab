// Everyday changes from real histories that must not cry wolf, each beside the break that looks most like it.
import { expect, test } from "vitest";
import { times } from "../support/tables.js";
import { check, ORDERS, rows } from "./support.js";

const table = (header, length, row) => `${header}\n${times(length, (at) => `${at},${row(at)}\n`).join("")}`;
const COSTS = rows("id,part,size,unit,price", "bolt,3,mm,1.5");
const NO_SIZE = rows("id,part,unit,price", "bolt,mm,1.5");
const studies = (...tables) => Object.fromEntries(tables.map((text, at) => [`study${at + 1}/costs.csv`, text]));
const counts = (cell) => ({ "counts.csv": table("id,n", 30, cell) });
const figures = (sold) => ({ "sum.csv": `Sold,${sold}\nSent,3957\nLost,109\nLate,530\nAs of,"May 2, at noon"\n` });
const weeks = (sold) => ({ "weeks.csv": `,this week,last week,before\nSold,${sold},1738,1717\nLost,27,50,36\n` });
const daily = (day, length) => ({
  [`feed/2026-03-0${day}.json`]: { day, items: times(length, (id) => ({ id, doses: day + id })) },
});
const REPLACED = Object.fromEntries(
  times(6, (at) => [`log/2026-03-0${at + 1}.csv`, rows(at < 4 ? "id,price,unit" : "id,cost,unit", "1.5,mm")]),
);

test.each([
  [
    "a new file whose name only looks like the next of a series",
    { "data/top500.csv": rows("id,price", "1.5") },
    { "data/top500-2000.csv": rows("rank,open,close", "1.5,2.5") },
    [],
  ],
  [
    "a new file that lacks what several of its siblings lack",
    studies(COSTS, NO_SIZE, COSTS, NO_SIZE, COSTS),
    { "study6/costs.csv": NO_SIZE },
    [],
  ],
  [
    "a new file that lacks what only one sibling lacks",
    studies(COSTS, NO_SIZE, COSTS, COSTS),
    { "study6/costs.csv": NO_SIZE },
    ["breaking DROPPED_COLUMN"],
  ],
  [
    "a new file whose name adds words to a lone file's",
    { "in/costs.csv": COSTS },
    { "in/costs_of_vans.csv": NO_SIZE },
    ["warning DROPPED_COLUMN"],
  ],
  [
    "a new file that is named like a lone file",
    { "in/costs_north.csv": COSTS },
    { "in/costs_south.csv": NO_SIZE },
    ["warning DROPPED_COLUMN"],
  ],
  ["a new file has a row index with no name", ORDERS, { "towns.csv": rows(",town,size", "Oslo,3") }, []],
  [
    "a new file has values beyond its last name",
    ORDERS,
    { "towns.csv": rows("n,town,size,", "Oslo,3,x") },
    ["warning IRREGULAR_FILE"],
  ],
  ["a list of figures with no header is updated", figures(150_576), figures(153_204), []],
  ["counts that look like years are updated", weeks(1546), weeks(1664), []],
  [
    "a version range changes in a list of packages",
    { "requirements.txt": "pandas>=1.3,<2.0\nnumpy>=1.2,<2.0\n" },
    { "requirements.txt": "pandas>=2.0,<3.0\nnumpy>=1.2,<2.0\n" },
    [],
  ],
  [
    "a daily feed is as short as on the days before",
    { ...daily(1, 29), ...daily(2, 1), ...daily(3, 1), ...daily(4, 1) },
    daily(5, 1),
    [],
  ],
  [
    "a series that has replaced a column goes on",
    REPLACED,
    { "log/2026-03-07.csv": rows("id,cost,unit", "1.5,mm") },
    [],
  ],
  [
    "a series loses the column that only its last files have",
    REPLACED,
    { "log/2026-03-07.csv": rows("id,unit", "mm") },
    ["breaking DROPPED_COLUMN"],
  ],
  ["a stray mark is taken out of numbers", counts((at) => (at === 20 ? "※" : at)), counts((at) => at), []],
  ["words become numbers", counts(() => "few"), counts((at) => at), ["warning DATA_TYPE_MUTATION"]],
  ["a rarely filled column is empty", counts((at) => (at === 20 ? 1 : "")), counts(() => ""), []],
  ["a filled column is empty", counts((at) => at), counts(() => ""), ["warning EMPTY_COLUMN"]],
])("%s", async (_, before, changes, expected) => {
  const { report } = await check(before, changes);
  const loud = report.rows.filter(({ severity }) => severity === "breaking" || severity === "warning");
  expect([report.errors, loud.map((row) => `${row.severity} ${row.drift_status}`)]).toEqual([[], expected]);
});

test("a feed that is down to one wide record is not passed over in silence", async () => {
  const feed = (n) => ({
    "feed.json": { total: n, items: [Object.fromEntries(times(16, (at) => [`field${at}`, n]))] },
  });
  const { code, report } = await check(feed(1), feed(2));
  expect([code, report.rows]).toMatchObject([0, [{ drift_status: "UNCHECKED_FILE" }]]);
});
