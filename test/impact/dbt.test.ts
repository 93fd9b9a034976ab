import { describe, expect, test } from "vitest";
import { analyse } from "../../src/impact/dbt/index.js";
import { analysed, usesIn } from "./sql-support.js";

const PROJECT = "name: shop\nprofile: shop\n";

/** `@` is the seed. */
const project = (files, paths = ["seeds/orders.csv"]) =>
  analysed(
    analyse,
    Object.fromEntries(
      Object.entries({ "dbt_project.yml": PROJECT, ...files }).map(([file, text]) => [
        file,
        text.replaceAll("@", "{{ ref('orders') }}"),
      ]),
    ),
    paths,
  );
const MACROS = `{% macro cents(column, by=100) -%}
  round({{ column }} * {{ by }})
{%- endmacro %}
{% macro broken() %}{% if %}{% endmacro %}
{% macro is_open() %}{{ return(adapter.dispatch('is_open')()) }}{% endmacro %}
{% macro default__is_open() %}status = 'open'{% endmacro %}
{% macro seed() %}{{ return(ref('ord' ~ 'ers')) }}{% endmacro %}
{% macro forever() %}{{ forever() }}{% endmacro %}`;
const model = (sql) =>
  project({
    "models/m.sql": sql,
    "macros/all.sql": MACROS,
    "dbt_project.yml": `${PROJECT}vars:\n  key: id\n  shop:\n    table: "{{ ref('orders') }}"`,
  });

describe("a use is on the model's own line", () => {
  test.each([
    ["{{ config(\n  materialized='table'\n) }}\n{# town\n #}\nselect {{- ' ' -}}\n\n id from @", "id:8"],
    ["select\n {{ cents('amount') }},\n town from @\nwhere {{ is_open() }}", "amount:2 status:4 town:3"],
    [
      "{% set all = [\n'town',\n'day'] %}\nselect {% for c in all %}\n{{ c }}{{ ',' if not loop.last }}{% endfor %}\n, id from @",
      "day:3 id:6 town:2",
    ],
    ["select {% for s in ['a', 'b'] %}\nsum(amount) as {{ s }},\n{% endfor %} 1 from @", "amount:2"],
    ["{% set l = [] %}{% do l.append('TOWN' | lower) %}\nselect {{ l | join(', ') }} from @", "town:1"],
    ["select {{ var('key') }}, {{ var('other', 'day') }} from {{ var('table') }}", "day:1 id:1"],
    ["select 1 from @ where status in {{ ('a', 'b') }}", "status:1"],
    [
      "with a as (select {% for c in adapter.get_columns_in_relation(ref('orders')) if c.name != 'id' %}trim({{ c.quoted }}) as {{ c.name | lower }}_t, {% endfor %}day from @)\nselect town_t, id_t from a",
      "day:1 town:2",
    ],
    [
      "with a as (select {{ dbt_utils.get_filtered_columns_in_relation(ref('orders'), except=['id']) | join(',') }} from @)\nselect town, id from a",
      "town:2",
    ],
    [
      "{% set total %}\n\n sum(amount) +\n id {% endset %}\n{% set q %}select\n day from @{% endset %}{% do run_query(q) %}\nselect {{ cents(total) }},\ntown from @",
      "amount:3 day:6 id:4 town:8",
    ],
    ["select town from {{ seed() }}", "town:1"],
    ["select orders.town from {{ ref('shop', 'orders') }}", "town:1"],
    ["select {{ dbt_utils.generate_surrogate_key([\n'id',\n'o.town']) }} from @ o", "id:2 town:3"],
    [
      "select {{ dbt.datediff('id', 'amount', 'day') }}, cast(town as {{ dbt.type_string() }}) from @",
      "amount:1 id:1 town:1",
    ],
    [
      "with a as (select {{ dbt_utils.star(ref('orders'), except=['id'], prefix='o_') }} from @)\nselect o_town, o_id from a",
      "town:2",
    ],
    ["select town from ({{ dbt_utils.union_relations([ref('other'), ref('orders')]) }})", "town:1"],
    [
      "select {{ dbt_utils.pivot('status', dbt_utils.get_column_values(ref('orders'),\n'town')) }} from @ {{ dbt_utils.group_by(1) }}",
      "status:1 town:2",
    ],
    [
      "select 1 from @ where\n{% if is_incremental() %}day > (select max(id) from {{ this }})\n{% else %}amount > 0{% endif %}",
      "amount:3 day:2",
    ],
    [
      "{% snapshot s %}{{ config(unique_key='id',\nupdated_at='day') }}\nselect * from @{% endsnapshot %}",
      "day:2 id:1",
    ],
    ["select '{% raw %}{{ id }}{% endraw %}', {{ '\\d' | length }},\r\ntown from @", "town:2"],
  ])("%s", (sql, uses) => expect(usesIn(model(sql))).toBe(uses));
});

describe("what cannot be known is a possible use", () => {
  test.each([
    ["select {{ other.clean('town') }} as t, id from @ {{ other.limit_rows() }}", "id:1 town:1?"],
    ["{{ other.stage(ref('orders'),\nkey='id') }}", "id:2?"],
    ["select id {% if 'x' in adapter.get_columns_in_relation(this) %}, town{% endif %} from @", "id:1 town:1?"],
    ["select id {% if var('wide', false) %}, town{% endif %} from @", "id:1 town:1?"],
    ["select town, {{ broken() }} as b from @", "town:1"],
    [
      "select id {{ ', town' if 'town' in adapter.get_columns_in_relation(ref('orders')) | map(attribute='name') }} from @",
      "id:1 town:1?",
    ],
    ["select o.town from {{ ref('other') }} join analytics.orders o on true", "town:1?"],
    ["with orders as (select * from {{ ref('other') }}) select town from orders", ""],
    ["{{ config(pre_hook=\"insert into t select town from 'seeds/orders.csv'\") }} select 1", "town:1?"],
    ["select town from @ where ((", "town:1?"],
    ["select town, {{ cents('amount') }} from @ {% if %}", "amount:1? town:1?"],
  ])("%s", (sql, uses) => expect(usesIn(model(sql))).toBe(uses));

  test.each([
    "{{ forever() }}",
    "{% for a in range(100000) %}{% for b in range(100000) %}{% endfor %}{% endfor %}",
    "{{ range(10 ** 9) }}",
    "{% set n = namespace(s='ab') %}{% for a in range(60) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
    "{% set l = [] %}{% do l.append(l) %}{{ l }}",
    "{% set l = [] %}{% do l.append(l) %}{{ other.f(l) }}",
    "{% include 'macros/all.sql' %}",
  ])("past a limit: %s", (costly) => {
    const found = model(`select town from @\n${costly}`);
    expect([usesIn(found), found.reads.map((read) => read.followed)]).toEqual(["town:1?", [false]]);
  });

  test("a template sees neither the environment nor JavaScript", () => {
    process.env.DRIFTGATE_TEST_COLUMN = "town";
    const found = model(
      "select {{ env_var('DRIFTGATE_TEST_COLUMN', 'id') }} as a, 1{{ ''.constructor }}{{ [].length }} from @",
    );
    delete process.env.DRIFTGATE_TEST_COLUMN;
    expect(usesIn(found)).toBe("id:1");
  });
});

const CHAIN = {
  "models/stg.sql": "select id as order_id, * from @",
  "models/mart.sql": "select order_id,\n town from {{ ref('stg') }}",
  "models/total.sql": "select count(town) as n from {{ ref('mart') }}",
  "models/report.sql": "select n from {{ ref('total') }}",
  "models/off.sql": "{{ config(enabled=false) }} select day from @",
  "models/apart.sql": "select town from {{ ref('shops') }} {# @ #}",
};

test("the graph holds every model and exposure downstream, and no other", () => {
  const exposures =
    "exposures:\n  - name: board\n    depends_on:\n      - ref('report')\n  - name: other\n    depends_on: [ref('apart')]";
  const found = project({ ...CHAIN, "models/exposures.yml": exposures });
  expect(usesIn(found, true)).toBe("id:stg.sql:1 town:mart.sql:2");
  expect(found.models.map(({ name, parents }) => `${name} < ${parents}`)).toEqual([
    "stg < ",
    "mart < models/stg.sql",
    "total < models/mart.sql",
    "report < models/total.sql",
    "board < models/report.sql",
  ]);
  expect(found.reads).toMatchObject([{ file: "models/stg.sql", followed: true, model: "models/stg.sql" }]);
});

test.each([
  ["models/all.sql", "select * from {{ ref('stg') }}"],
  ["snapshots/s.yml", "snapshots:\n  - name: history\n    relation: ref('stg')"],
  ["models/frame.py", "def model(dbt, session):\n  return dbt.ref('stg')"],
  ["models/e.yml", "exposures:\n  - name: board\n    depends_on: [ref('stg')]"],
])("whole rows leave through %s", (file, text) => {
  expect(project({ ...CHAIN, [file]: text }).reads.map((read) => read.followed)).toEqual([false]);
});

test("a seed is read by its file's name", () => {
  const moved = (to) => project(CHAIN, ["seeds/orders.csv", to]).reads.map((read) => read.paths);
  expect(moved("seeds/sales.csv")).toEqual([["seeds/orders.csv"]]);
  expect(moved("seeds/raw/orders.csv")).toEqual([["seeds/orders.csv", "seeds/raw/orders.csv"]]);
  expect(project(CHAIN, ["data/orders.csv"]).reads).toEqual([]);
});

test("a seed's settings name columns and fix the delimiter", () => {
  const settings = `${PROJECT}seed-paths: [data]\nseeds:\n  shop:\n    +delimiter: ";"\n    orders:\n      +column_types:\n        id: text`;
  const properties = "seeds:\n  - name: orders\n    config:\n      column_types: {day: date}";
  const found = project({ "dbt_project.yml": settings, "data/s.yml": properties, "models/m.sql": "select 1 from @" }, [
    "data/orders.csv",
  ]);
  expect(usesIn(found, true)).toBe("day:s.yml:4 id:dbt_project.yml:9");
  expect(found.reads[0].options).toMatchObject({ delimiter: ";", headerLine: 1, typedColumns: ["day", "id"] });
});

describe("tests in YAML", () => {
  const TESTS = `models:
  - name: m
    columns:
      - name: key
        data_tests: [unique, not_null]
      - name: state
        tests:
          - accepted_values:
              arguments: {values: [a, b]}`;
  const uses = (tests) =>
    usesIn(
      project({
        "models/m.sql": "select * from @",
        "models/s.yml": tests.replace(/\bkey\b/, "id").replace("state", "status"),
      }),
    );

  test("are found on the same lines however the file is written", () => {
    const right = uses(TESTS);
    expect(right).toBe("id:4 status:6");
    expect(uses(`${TESTS.replaceAll("\n", "\r\n")}\r\n# the end\r\n`)).toEqual(right);
    expect(uses(TESTS.replaceAll("\n  ", "\n"))).toEqual(right);
    expect(uses(TESTS.replace(/^/gm, "  "))).toEqual(right);
    const aliased = `models:\n  - {name: other, columns: &shared [\n\n\n      {name: key, tests: [unique]}]}\n  - {name: m, columns: *shared}`;
    expect(uses(aliased)).toBe("id:5");
  });

  test("use the columns that they name", () => {
    const tests = `seeds:
  - name: orders
    tests:
      - dbt_utils.unique_combination_of_columns:
          combination_of_columns: [day, town]
      - dbt_utils.expression_is_true: {expression: "amount > 0"}
    columns:
      - name: status
        description: only described
models:
  - name: other
    columns:
      - name: order_id
        tests:
          - relationships:
              to: ref('orders')
              field: id`;
    const found = project({ "models/s.yml": tests });
    expect(usesIn(found)).toBe("amount:6 day:5 id:17 town:5");
  });
});

describe("a source", () => {
  const source = (table, paths, settings = "") =>
    project(
      {
        "models/s.yml": `sources:\n  - name: raw\n    ${settings}\n    tables:\n      - name: orders\n        ${table}`,
        "models/m.sql": "select town from {{ source('raw', 'orders') }}",
      },
      paths,
    );

  test.each([
    ["", 'meta: {external_location: "data/{name}.csv"}'],
    [`config: {external_location: "read_csv('{{ env_var('D', 'data') }}/orders.csv', delim=';')"}`, ""],
    ["external: {location: data/orders.csv}", ""],
  ])("is followed from its location: %s %s", (table, settings) => {
    expect(usesIn(source(table, ["data/orders.csv"], settings), true)).toBe("town:m.sql:1");
  });

  test("is the seed of the same name, surely so in the same schema", () => {
    expect(usesIn(source("", undefined, "schema: '{{ target.schema }}'"))).toBe("town:1");
    expect(usesIn(source(""))).toBe("town:1?");
    expect(usesIn(source("identifier: sales"))).toBe("");
  });
});

test("a model may read a file by its path", () => {
  const files = {
    "dbt_project.yml": `${PROJECT}vars: {file: data/orders.csv}`,
    "models/a.sql": "select * from read_csv('{{ var('file') }}')",
    "models/b.sql": "select town from {{ ref('a') }}",
  };
  expect(usesIn(project(files, ["data/orders.csv"]), true)).toBe("town:b.sql:1");
});

test("a package's models are followed from the seeds of the project that installs it", () => {
  const files = {
    "models/m.sql": "select town from {{ var('orders') }}",
    "ci/dbt_project.yml": `name: ci\nvars:\n  shop:\n    orders: "@"`,
    "ci/packages.yml": "packages:\n  - local: ../",
  };
  expect(usesIn(project(files, ["ci/seeds/orders.csv"]), true)).toBe("town:m.sql:1");
});

test("a cycle of models and a YAML file that does not parse stop nothing", () => {
  const found = project({
    "models/a.sql": "select o.town from @ o, {{ ref('b') }}",
    "models/b.sql": "select * from {{ ref('a') }}",
    "models/s.yml": "seeds:\n  - name: orders\n    columns: '",
  });
  expect(usesIn(found)).toBe("town:1");
  expect(found.understood).toEqual(["models/a.sql", "models/b.sql"]);
});
