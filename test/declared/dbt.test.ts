import { expect, test } from "vitest";
import { accept, check, merge } from "../../dist/index.js";
import { changed, counted, settingsOf, unchecked } from "./support.js";

const ORDERS = "id,country,status\n1,DE,paid\n2,FR,open\n";
const PROJECT = { "dbt_project.yml": "name: shop\nprofile: shop\n", "seeds/orders.csv": ORDERS };
const SELECT = "select * from {{ ref('orders') }}";
const LABELS = "{accepted_values: {values: [paid, open]}}";
const tested = (name, columns, more = "") =>
  `  - name: ${name}\n${more}    columns:\n${Object.entries(columns)
    .map(([column, tests]) => `      - {name: ${column}, tests: [${tests}]}\n`)
    .join("")}`;
const onSeed = (columns) => ({ ...PROJECT, "seeds/s.yml": `seeds:\n${tested("orders", columns)}` });
const withRow = (row) => ({ "seeds/orders.csv": `${ORDERS}${row}\n` });

test("nulls are dbt's own", async () => {
  const files = onSeed({ country: "not_null", status: "not_null" });
  const edit = withRow("3,NA,NULL");
  expect(counted(await changed(files, edit))).toEqual(["breaking NULL_IN_REQUIRED_COLUMN orders.status"]);
  const profile = { "profiles.yml": "shop: {target: dev, outputs: {dev: {type: duckdb}}}" };
  expect(counted(await changed({ ...files, ...profile }, edit))).toEqual([]);
});

test("a model's test holds only where every row and the value are sure to reach it", async () => {
  const models = {
    renamed: `with o as (${SELECT}) select o.status::text as status from o left join other on true`,
    filtered: `${SELECT} where id < 3`,
    joined: `${SELECT} join other using (id)`,
    computed: "select replace(status, 'lost', 'open') as status from {{ ref('orders') }}",
    cut: "select cast(status as varchar(2)) as status from {{ ref('orders') }}",
    branched: `${SELECT} {% if target.name == 'prod' %} limit 1 {% endif %}`,
    switched: `{{ config(enabled=var('on', false)) }} ${SELECT}`,
    merged: SELECT,
    after_merged: "select * from {{ ref('merged') }}",
  };
  // Each has a list of its own, as equal tests would be one.
  const entries = Object.keys(models).map((name) => tested(name, { status: LABELS.replace("open", `open, ${name}`) }));
  const report = await changed(
    {
      ...PROJECT,
      "dbt_project.yml": "name: shop\nmodels: {shop: {merged: {+unique_key: id}}}",
      "models/s.yml": `models:\n${entries.join("")}`,
      ...Object.fromEntries(Object.entries(models).map(([name, sql]) => [`models/${name}.sql`, sql])),
    },
    withRow("3,DE,lost"),
  );
  expect(report.rows.filter(({ declared_at }) => declared_at)).toMatchObject([
    { severity: "breaking", line: 4, declared_at: { file: "models/s.yml", line: 4 } },
  ]);
  expect(unchecked(report)).toEqual([expect.stringContaining("accepted_values on filtered.status (models/s.yml:7)")]);
});

test.each([
  [
    "a folder's severity",
    { "dbt_project.yml": "name: shop\ndata_tests: {shop: {+severity: warn}}" },
    LABELS,
    ["warning values orders.status"],
  ],
  [
    "its own severity first",
    { "dbt_project.yml": "name: shop\ntests: {+severity: warn}" },
    LABELS.replace("]}", "], severity: error}"),
    ["breaking values orders.status"],
  ],
  ["tests that are off", { "dbt_project.yml": "name: shop\ndata_tests: {+enabled: false}" }, LABELS, []],
  ["a seed that is off", { "dbt_project.yml": "name: shop\nseeds: {+enabled: false}" }, LABELS, []],
  ["where", {}, LABELS.replace("]}", "], config: {where: id < 3}}"), []],
  ["a threshold", { "dbt_project.yml": "name: shop\ndata_tests: {+error_if: '>5'}" }, LABELS, []],
  ["the project's own test", { "macros/t.sql": "{% test accepted_values(model) %}{% endtest %}" }, LABELS, []],
  ["labels from a variable", {}, `{accepted_values: {values: "{{ var('all') }}"}}`, []],
])("settings: %s", async (_, files, tests, expected) => {
  expect(counted(await changed({ ...onSeed({ status: tests }), ...files }, withRow("3,DE,lost")))).toEqual(expected);
});

test("numbers are compared as numbers, and one fault is one finding", async () => {
  const files = onSeed({ id: "unique, {accepted_values: {values: [1, 2, 3], quote: false}}" });
  files["models/m.sql"] = SELECT;
  files["models/m.yml"] = `models:\n${tested("m", { id: "unique" })}`;
  const rows = (await changed(files, withRow("2.0,DE,paid"))).rows.filter(
    ({ declared_at, aspect }) => declared_at || aspect === "key",
  );
  expect(rows).toMatchObject([
    { drift_status: "VALUE_DRIFT", aspect: "key", severity: "breaking", violations: 1, line: 4 },
  ]);
});

test("column_types say what fits", async () => {
  const files = {
    "dbt_project.yml": "name: shop\nseeds: {shop: {orders: {+column_types: {zip: varchar(9), day: date}}}}",
    "seeds/orders.csv": "zip,day\n1000,2026-01-01\n",
  };
  const report = await changed(files, { "seeds/orders.csv": "zip,day\n1000,2026-01-01\nAB1,2026-02-30\n" });
  expect(counted(report)).toEqual(["breaking DATA_TYPE_MUTATION orders.day"]);
  expect(report.rows[0]).toMatchObject({ line: 3, declared_at: { file: "dbt_project.yml", line: 2 } });
});

const RELATED = {
  ...onSeed({ country: `{relationships: {to: "ref('known')", field: code}}` }),
  "seeds/countries.csv": "code\nDE\nFR\n",
  "models/known.sql": "select code from {{ ref('countries') }}",
};
const WITHOUT_FRANCE = { "seeds/countries.csv": "code\nDE\n" };

test("a relationship holds from either end, unless the parent has other values", async () => {
  expect(counted(await changed(RELATED, withRow("3,IT,paid")))).toEqual(["breaking references orders.country"]);
  const union = { "models/known.sql": `${RELATED["models/known.sql"]} union all select 'FR'` };
  expect(counted(await changed({ ...RELATED, ...union }, WITHOUT_FRANCE))).toEqual([]);
});

test("shards give the same report, and accept excuses only what was shown", async () => {
  const { repo, ...whole } = await changed(RELATED, WITHOUT_FRANCE);
  expect(counted(whole)).toEqual(["breaking references orders.country"]);
  for (const index of [1, 2, 3]) {
    const part = await check({ ...settingsOf(repo), shard: `${index}/3` });
    repo.write({ [`.git/shard-${index}.json`]: JSON.stringify(part) });
  }
  const { base: _, ...settings } = settingsOf(repo);
  expect((await merge({ ...settings, files: [1, 2, 3].map((index) => `.git/shard-${index}.json`) })).rows).toEqual(
    whole.rows,
  );

  await accept({ ...settingsOf(repo), reason: "France is next" });
  expect(counted(await check(settingsOf(repo)))).toEqual([]);
  repo.write(withRow("3,IT,paid"));
  expect(counted(await check(settingsOf(repo)))).toEqual(["breaking references orders.country"]);
});

test("a new test holds for old rows, and an old fault neither blocks nor hides", async () => {
  const broken = { ...onSeed({ status: LABELS }), ...withRow("3,DE,lost") };
  const added = await changed({ ...broken, "seeds/s.yml": "" }, { "seeds/s.yml": broken["seeds/s.yml"] });
  expect(counted(added)).toEqual(["breaking values orders.status"]);
  expect(counted(await changed(broken, withRow("3,DE,lost\n4,DE,paid")))).toEqual([]);
  expect(counted(await changed(broken, withRow("3,DE,lost\n4,DE,gone")))).toEqual(["breaking values orders.status"]);
});

test("a file that DuckDB reads as a source is held to its tests", async () => {
  const table = "{name: orders, meta: {external_location: data/orders.csv}, columns: [{name: id, tests: [unique]}]}";
  const files = {
    "dbt_project.yml": "name: shop",
    "data/orders.csv": ORDERS,
    "models/s.yml": `sources: [{name: raw, tables: [${table}]}]`,
  };
  const report = await changed(files, { "data/orders.csv": `${ORDERS}2,DE,paid\n` });
  expect(counted(report)).toEqual(["breaking unique orders.id"]);
  await accept({ ...settingsOf(report.repo), reason: "twins" });
  expect(counted(await check(settingsOf(report.repo)))).toEqual([]);
});
