import { expect, test } from "vitest";
import { search } from "../../src/impact/search.js";

async function found(path, files) {
  const texts = { [path]: "", ...files };
  const target = { name: "t", paths: [path], columns: ["id", "town", "title"] };
  const { reads, uses } = await search({ files: Object.keys(texts), text: (file) => texts[file] }, [target]);
  return [
    ...(reads.get("t") ?? []).map(({ file, line, certainty }) => `${certainty} read ${file}:${line}`),
    ...(uses.get("t") ?? []).map(({ file, line, column, certainty }) => `${certainty} ${column} ${file}:${line}`),
  ];
}

test("Jekyll, through an include", async () => {
  const files = {
    "index.html": '{{ page.title }}\n{% assign all = site.data.shop.orders | sort: "id" %}{% include row.html %}',
    "_includes/row.html": "town.id\n{{ order.town }}{% comment %}{{ order.id }}{% endcomment %}",
    "other.html": "{% for each in site.data.shop.orders_old %}{{ each.town }}",
  };
  expect(await found("_data/shop/orders.yml", files)).toEqual([
    "proven read index.html:2",
    "possible id index.html:2",
    "possible town _includes/row.html:2",
  ]);
});

test("a page in Markdown", async () => {
  const files = { "_config.yml": "", "a.md": "{{ site.data.orders[0].town }}" };
  expect(await found("_data/orders.csv", files)).toEqual(["proven read a.md:1", "possible town a.md:1"]);
});

test("Hugo", async () => {
  const files = {
    "layouts/list.html": '{{ range index site.Data "orders" }}\n{{ .town }} {{ $.Params.title }}{{ end }}',
  };
  expect(await found("data/orders.json", files)).toEqual([
    "proven read layouts/list.html:1",
    "possible town layouts/list.html:2",
  ]);
});

test("Eleventy", async () => {
  const page = { "src/index.njk": "orders\n{% for order in orders %}{{ order.town }}{% endfor %}" };
  expect(await found("src/_data/orders.json", page)).toEqual([]);
  expect(await found("src/_data/orders.json", { ...page, ".eleventy.js": "" })).toEqual([
    "possible read src/index.njk:2",
    "possible town src/index.njk:2",
  ]);
});
