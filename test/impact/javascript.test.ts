// A comment says what its line must be found to do: `//= town` uses that column, `?town` possibly does, and `!twon`
// asks for one that the file lacks.
import { describe, expect, test } from "vitest";
import { codebaseOf } from "../../src/impact/codebase.js";
import { analyse } from "../../src/impact/javascript/index.js";

const COLUMNS = ["id", "day", "town", "status", "amount"];
const FILES = { "data/orders.csv": "", "data/orders.json": "[]", "data/shops.csv": "", "data/shops.json": "[]" };
const ORDERS = { name: "orders", paths: ["data/orders.csv", "data/orders.json"], columns: COLUMNS };
const IMPORT = 'import orders from "./data/orders.json";\n';

const filesOf = (source) => (typeof source === "string" ? { "a.tsx": source } : source);
const analysed = (source, target = ORDERS) =>
  analyse(codebaseOf(new Map(Object.entries({ ...FILES, ...filesOf(source) })), [target]));

async function expectMarkedUses(source, target?) {
  const { uses, gaps } = await analysed(source, target);
  const found = uses
    .filter((use) => !use.indirect)
    .map((use) => `${use.file}:${use.line} ${use.absent ? "!" : use.certainty === "proven" ? "" : "?"}${use.column}`);
  const marked = Object.entries(filesOf(source)).flatMap(([file, text]) =>
    text
      .split("\n")
      .flatMap((line, at) =>
        (/(?:\/\/|<!--)= (.*?)( -->)?$/.exec(line)?.[1].split(" ") ?? []).map((each) => `${file}:${at + 1} ${each}`),
      ),
  );
  expect(gaps).toEqual([]);
  const best = [...new Set(found)].filter((use) => !use.includes(" ?") || !found.includes(use.replace(" ?", " ")));
  expect(best.sort()).toEqual(marked.sort());
}

const each = (cases) => test.each(Object.entries(cases))("%s", (_, source) => expectMarkedUses(source));

describe("the language", () => {
  each({
    "another table, a comment and the code's own objects are no uses": `${IMPORT}import shops from "./data/shops.json";
shops[0].town; // orders[0].town
const own = orders.map((order) => ({ town: order.id })); //= id
own[0].town;
for (const order of orders) { { const order = shops[0]; order.day; } }
for (const order of orders) { { const order = shops[0]; } order.day; } //= day`,
    "patterns, array methods and loops": `${IMPORT}const [{ id, town: place, ...rest }] = orders; //= id town
rest["day"]; //= day
orders.filter((o) => o.status).toSorted((a, b) => a.amount - b.amount).at(0)?.town; //= status amount town
for (let i = 0; i < orders.length; i++) orders[i].id; //= id
const KEYS = ["day", "town"]; //= day town
for (const key of KEYS) orders[0][key]; //= day town`,
    "maps, groups and copies": `${IMPORT}const byId = new Map(orders.map((o) => [o.id, o])); //= id
byId.get(1).town; //= town
const groups = orders.reduce((all, o) => { (all[o.day] ??= []).push(o); return all; }, {}); //= day
Object.entries(groups).map(([day, rows]) => rows[0].amount); //= amount
const copies = orders.map((o) => ({ ...o, status: "new" }));
copies[0].status + copies[0].town; //= town`,
    "classes, prototypes and promises": `import { readFile } from "node:fs/promises";
const load = (name) => readFile(new URL(\`./data/\${name}.json\`, import.meta.url), "utf8").then(JSON.parse);
class Base { constructor(rows) { this.rows = rows; } get first() { return this.rows[0]; } }
class Report extends Base { total = () => this.first.amount; } //= amount
function Old(rows) { this.rows = rows; }
Old.prototype.show = function () { return this.rows[0].day; }; //= day
const [orders, shops] = await Promise.all([load("orders"), load("shops")]);
new Report(orders).total(), new Old(orders).show(), shops[0].town;`,
    "functions that are kept on an instance, or wait for an event": `let rows = [];
button.addEventListener("click", () => rows.map((row) => row.id)); //= id
class Chart { draw() { this.x = (d) => d.day; return rows.map((d) => this.x(d)); } } //= day
d3.json("data/orders.json").then((all) => { rows = all; new Chart().draw(); });`,
    "modules, aliases and CommonJS": {
      "tsconfig.json": '{ "compilerOptions": { "paths": { "data/*": ["./data/*"], "#lib": ["./lib"] } } } // a comment',
      "lib/orders.ts": 'import all from "data/orders.json";\nexport const recent = () => all.slice(-5);',
      "lib/index.ts": 'export * from "./orders.js";',
      "app/page.ts": 'import { recent } from "#lib";\nrecent()[0].town; //= town',
      "old/rows.js": 'module.exports = { rows: require("../data/orders") };',
      "old/main.js": 'const { rows } = require("./rows");\nrows[0].day; //= day',
    },
    "rows that pass through other code may still have their fields": `${IMPORT}import { tidy } from "tidy";
import _ from "lodash";
tidy(orders, "day", { status: 1 }).map((o) => o.town); //= ?day ?town
_.sortBy(orders, "amount")[0].id; //= amount id`,
    "a reader that is not known may give rows":
      'load({ url: "data/orders.json", success: (all) => all[0].town }); //= ?town',
    "an alias of the file itself": {
      "tsconfig.json": '{ "compilerOptions": { "paths": { "@all": ["./data/orders.json"] } } }',
      "a.ts": 'import all from "@all";\nall[0].town; //= town',
    },
    "interfaces and zod schemas": {
      "types.ts": `interface Dated { day: string } //= day
export interface Order extends Dated {
  town: string; //= town
  status?: string;
}
export interface Shop { id: number }`,
      "a.ts": `${IMPORT}import type { Order } from "./types";
import { z } from "zod";
export const all: Order[] = orders;
const Row = z.object({
  amount: z.number().min(0), //= amount
  id: z.number().optional(),
});
z.array(Row).parse(orders);`,
    },
  });
});

describe("a name that the file lacks", () => {
  each({
    "is found": `${IMPORT}export const List = () => orders.map(({ twon }) => <li>{twon}</li>); //= !twon`,
    "unless it is optional": `${IMPORT}const [o] = orders;
o.a ?? 1, o?.b, o.c?.length, "d" in o && o.d, o.e || 1, o.f === undefined, typeof o.g, !o.h;
const { i = 1, j } = o;
if (j) console.log(o.j);
orders.filter((each) => each.k);
const Badge = ({ text = "" }) => text;
<Badge text={o.l} />;`,
    "or the code makes it": `${IMPORT}const show = () => orders[0].total + orders[0].rank;
show();
orders.forEach((o) => { o.total = 1; });
Object.assign(orders[0], { rank: 1 });
orders.map((o) => ({ ...o, late: true }))[0].late;`,
    "or other code may have": `${IMPORT}d3.forceSimulation(orders);\norders.map((o) => o.vx);`,
    "or it is meant for another table": `${IMPORT}import shops from "./data/shops.json";
const label = (row, kind) => (kind === "shop" ? row.opened : row.id); //= id
label(orders[0], "order");
[...orders, ...shops].map((row) => row.owner);`,
  });
});

describe("components", () => {
  each({
    "React's props and state": {
      "src/App.jsx": `import { useEffect, useMemo, useState } from "react";
import Row from "./Row";
export default function App() {
  const [rows, setRows] = useState([]);
  const total = useMemo(() => rows.reduce((sum, row) => sum + row.amount, 0), [rows]); //= amount
  useEffect(() => { fetch("/data/orders.json").then((r) => r.json()).then(setRows); }, []);
  return rows.map((row) => <Row key={row.id} {...row} />); //= id
}`,
      "src/Row.jsx": "const Row = ({ town }) => <p>{town}</p>; //= town\nexport default Row;",
    },
    "React's classes": `class Chart extends Component {
  static getDerivedStateFromProps({ rows }) { return { first: rows[0] }; }
  render() { return this.state.first.town; } //= town
}
export class App extends Component {
  render() { return <Chart rows={this.state.rows} />; }
  load() { $.ajax({ url: "data/orders.json", success: function (rows) { this.setState({ rows }); }.bind(this) }); }
}`,
    "React's context": {
      "context.jsx": `export const Orders = React.createContext();
export function Provider(props) { const [rows, set] = React.useState([]); return <Orders.Provider value={{ rows, set }} />; }`,
      "a.jsx": `${IMPORT}import { Orders } from "./context";
export function App() {
  const { rows, set } = React.useContext(Orders);
  React.useEffect(() => set(orders), []);
  return rows[0].town; //= town
}`,
    },
    "Next.js": `${IMPORT}export const getStaticProps = async () => ({ props: { orders } });
export default function Page({ orders: [first] }) { return first.town; } //= town`,
    Vue: {
      "A.vue": `<template>
  <ul v-if="rows.length"><li v-for="(row, i) in late" :key="row.id"> <!--= id -->
    {{ row.town }} <order-line :the-row="row" /> <!--= town -->
  </li></ul>
</template>
<script setup>
import OrderLine from "./B.vue";
const rows = ref([]);
const late = computed(() => rows.value.filter((r) => r.status)); //= status
onMounted(async () => { rows.value = await d3.csv("data/orders.csv"); });
</script>`,
      "B.vue": `<script>export default { props: ["theRow"], computed: { when() { return this.theRow.day } } } //= day
</script><template>{{ when }} {{ theRow.amount }}</template> <!--= amount -->`,
    },
    "the stores of Vuex, Pinia and Redux": {
      "store/index.js": 'import rows from "../data/orders.json";\nexport const state = () => ({ rows });',
      "A.vue": `<script>import { mapState } from "vuex"; export default { computed: { ...mapState(["rows"]) } }</script>
<template>{{ rows[0].town }} {{ $store.state.rows[0].day }}</template> <!--= town day -->`,
      "pinia.js": `${IMPORT}export const useOrders = defineStore("o", { state: () => ({ orders }) });`,
      "b.js": 'import { useOrders } from "./pinia";\nuseOrders().orders[0].id; //= id',
      "slice.js": `${IMPORT}require("@reduxjs/toolkit").createSlice({ name: "shop", initialState: { orders } });`,
      "c.js": "export const C = () => useSelector((all) => all.shop.orders)[0].amount; //= amount",
    },
    Svelte: {
      "src/routes/+page.js": 'import rows from "../../data/orders.json";\nexport const load = () => ({ rows });',
      "src/routes/+page.svelte": `<script>import Row from "$lib/Row.svelte"; export let data;</script>
{#each data.rows as row, i (row.id)} <!--= id -->
  <p class="it's {row.status}">{#if row.day}Don't{/if}</p><Row {row} /> <!--= status day -->
{/each}
<style>p { color: red }</style>`,
      "src/lib/Row.svelte": "<script>let { row } = $props();</script>\n{row.town} <!--= town -->",
    },
    Astro: {
      "a.astro": `---
${IMPORT}const { title } = Astro.props;
---
<ul>{orders.map((o) => (
  <li data-id={o.id}>It's<br>{o.day && <b>{o.town}</b>}</li> <!--= id day town -->
))}</ul>`,
    },
    "the scripts of a page share their variables": {
      "index.html": '<script src="js/chart.js"></script>\n<script src="js/main.js"></script>',
      "js/main.js": 'let rows;\nd3.csv("data/orders.csv").then((all) => { rows = all; new Chart(); });',
      "js/chart.js": "class Chart { constructor() { rows.map((d) => d.town); } } //= town",
    },
  });
});

describe("libraries", () => {
  const FS = 'import fs from "fs";\nconst text = fs.readFileSync("data/orders.csv", "utf8");\n';
  each({
    d3: `const rows = await d3.csv("data/orders.csv", (d) => { d.amount = +d.amount; return d; }); //= amount
const line = d3.line().x((d) => d.day); //= day
const svg = d3.select("svg");
svg.append("path").datum(rows).attr("d", line);
svg.selectAll("g").data(d3.groups(rows, (d) => d.town)).join("g") //= town
  .selectAll("rect").data(([, own]) => own).enter().append("rect")
  .on("click", (event, d) => event.type + d.status); //= status
svg.selectAll("rect").attr("x", (d) => d.id); //= ?id`,
    "d3's callbacks of old": `d3.csv("data/orders.csv", function (error, rows) { rows[0].id; }); //= id
d3.csv("data/orders.csv", function (rows) { rows.forEach(function (d) { d.town; }); }); //= town`,
    "Papa Parse and csv-parse": `${FS}import Papa from "papaparse";
import { parse } from "csv-parse";
Papa.parse("/data/orders.csv", { download: true, header: true, complete: ({ data }) => data[0].id }); //= id
Papa.parse(text).data[0][2]; //= town
fs.createReadStream("data/orders.csv").pipe(parse({ columns: true })).on("data", (row) => row.day); //= day`,
    Arquero: `import * as aq from "arquero";
const table = await aq.loadCSV("data/orders.csv");
table.filter((d) => d.status).groupby("town") //= status town
  .rollup({ id: aq.op.sum("amount") }).orderby(aq.desc("id")).objects()[0].town; //= amount town`,
    "Observable Plot": `${IMPORT}import * as Plot from "@observablehq/plot";
Plot.barY(orders, Plot.groupX({ y: "id" }, { x: "town", fill: "red", sort: { x: "day" } })); //= town
Plot.dot(orders, { x: (d) => d.amount, channels: { when: "day" }, className: "status" }); //= amount day`,
    "Vega-Lite": {
      "chart.vl.json": `{ "data": { "url": "data/orders.csv" }, "mark": "bar", "title": "id",
  "transform": [{ "calculate": "datum.amount * 2", "as": "twice" }], //= amount
  "encoding": { "x": { "field": "town" }, "y": { "field": "twice" } } } //= town
`,
    },
    DuckDB: `const connection = await instance.connect();
const reader = await connection.runAndReadAll(\`select town, id from 'data/orders.csv' --//= town id
  where amount > 1 --//= amount
\`);
reader.getRowObjects()[0].town; //= town`,
    Playwright: {
      "e2e/fixtures.ts": `import { test as base } from "@playwright/test";
import rows from "../data/orders.json";
export const test = base.extend({ orders: async ({}, use) => { await use(rows); } });`,
      "e2e/a.spec.ts": 'import { test } from "./fixtures";\ntest("a", async ({ orders }) => orders[0].town); //= town',
    },
  });

  const at = (path, columns = COLUMNS) => ({ name: "t", paths: [path], columns });
  test.each([
    [
      "Cypress",
      "cypress/fixtures/orders.json",
      'cy.fixture("orders").as("all");\nit("a", function () { this.all[0].town; }); //= town',
    ],
    [
      "a public folder",
      "public/api/orders.json",
      '(await axios.get(base + "/api/orders.json?v=2")).data[0].id; //= id',
    ],
    [
      "hyparquet",
      "o.parquet",
      `import { asyncBufferFromFile, parquetReadObjects } from "hyparquet";
const file = await asyncBufferFromFile("o.parquet");
await parquetReadObjects({ file, columns: ["town"] }); //= town`,
    ],
    [
      "SheetJS",
      "o.xlsx#Orders",
      `const book = XLSX.readFile("o.xlsx");
XLSX.utils.sheet_to_json(book.Sheets.Orders)[0].town; //= town
XLSX.utils.sheet_to_json(book.Sheets["Shops"])[0].id;`,
    ],
    [
      "records under a path",
      "api.json#body.results",
      'import api from "./api.json";\napi.town, api.body.results[0].id; //= id',
    ],
    ["YAML", "o.yml", 'import yaml from "js-yaml";\nyaml.load(require("fs").readFileSync("o.yml"))[0].id; //= id'],
  ])("%s", (_, path, source) => expectMarkedUses(source, at(path)));

  test("GeoJSON and nested members", () =>
    expectMarkedUses(
      {
        "m.json": '{"type": "FeatureCollection"}',
        "a.js": `const { features } = require("./m.json");
features.map(({ type, properties }) => properties.tags.map((tag) => tag.name)); //= tags tags[].name`,
      },
      at("m.json#features", ["tags", "geometry", "tags[].name", "tags[].id"]),
    ));

  test.each([
    ['d3.csv("data/orders.csv")', { delimiter: ",", keepsBom: false, headerLine: 1 }],
    ['d3.dsv(";", "data/orders.csv")', { delimiter: ";" }],
    [`${FS}d3.csvParse(text)`, { delimiter: ",", keepsBom: true, encoding: "utf8" }],
    [`${FS}Papa.parse(text, { header: true })`, { delimiter: undefined, keepsBom: false }],
    [`${FS}require("csv-parse/sync").parse(text, { columns: true, bom: true })`, { delimiter: ",", keepsBom: false }],
  ])("the defaults of %s", async (source, options) => {
    expect((await analysed(source)).reads).toMatchObject([{ certainty: "proven", options }]);
  });
});

test("a comparison names a label, unless the code has changed the values", async () => {
  const labels = async (source) =>
    (await analysed(IMPORT + source)).uses.flatMap(({ needs = [] }) => needs.flatMap((need) => need.labels ?? []));
  expect(await labels('orders.filter((o) => o.status === "a" || ["b"].includes(o.status))')).toEqual(["a", "b"]);
  expect(await labels('switch (orders[0].status) { case "c": }')).toEqual(["c"]);
  expect(await labels('for (const o of orders) o.status = o.status.trim();\norders[0].status === "a"')).toEqual([]);
});

test.each([
  ["orders.map((o) => <p>{o.town}</p>); console.log(orders)", true],
  ["send(JSON.stringify(orders))", false],
  ["<Grid rows={orders} />", false],
  ["Object.values(orders[0])", false],
  ["orders[0][input.value]", false],
  ["export const all = orders", false],
])("whether %s is followed to its end", async (source, followed) => {
  expect((await analysed(IMPORT + source)).reads).toMatchObject([{ followed }]);
});
