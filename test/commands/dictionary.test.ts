import { marked } from "marked";
import { expect, test } from "vitest";
import { contract, project } from "../support/project.js";

const COLUMNS = [
  { name: "id", type: "Int64", unique: true, required: true, description: "The order's number." },
  { name: "status", type: "Utf8", values: ["open", "paid"] },
  { name: "fax", type: "Utf8", optional: true },
];
const FILES = {
  "driftgate.json": contract(COLUMNS, { description: "One row for each order.", owner: "payments", maxAge: "2 days" }),
  "data/2026-01-01.csv": "id,status,fax\n1,open,\n",
  "report.py":
    'import pandas as pd\ndf = pd.read_csv("data/2026-01-01.csv")\nprint(df["id"].max())\nprint(df["status"].count())\n',
};
const exported = (files) => project(files).cli(["export", "-f", "markdown"]);

test("the data dictionary gives each column's type, meaning, constraints and uses", async () => {
  expect(await exported(FILES)).toMatchObject({
    code: 0,
    stdout: `# Data dictionary

## \`orders\`

One row for each order.

- **Files:** \`data/**\`
- **Owner:** \`payments\`
- **Freshness:** at most \`2 days\` old
- **Read by:** \`report.py:2\`

| Column | Type | Description | Constraints | Used by |
| --- | --- | --- | --- | --- |
| \`id\` | \`Int64\` | The order's number. | never null; unique | \`report.py:3\` |
| \`status\` | \`Utf8\` |  | one of \`open\`, \`paid\` | \`report.py:4\` |
| \`fax\` | \`Utf8\` |  | may be absent | no use found |
`,
  });
});

test("a reader that cannot be followed leaves its columns' uses not known", async () => {
  const { stdout } = await exported({ ...FILES, "load.rb": 'CSV.read("data/2026-01-01.csv")' });
  expect(stdout).toContain("may be absent | not known |");
});

test("nested columns have their paths, and no name or description is markup", async () => {
  const columns = [
    { name: "a|b\n# c", type: "Utf8", description: "<img src=x> [a](https://example.com) |\n@someone" },
    {
      name: "items",
      type: "List",
      fields: [{ name: "item", type: "Struct", fields: [{ name: "price", type: "Float64" }] }],
    },
  ];
  const { stdout } = await exported({ "driftgate.json": contract(columns) });
  const html = marked.parse(stdout);
  expect([html.match(/<tr>/g).length, html.match(/<td>/g).length]).toEqual([5, 12]);
  expect(html).toContain("<code>items[].price</code>");
  expect(html).not.toMatch(/<img|<a /);
});
