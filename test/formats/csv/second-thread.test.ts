import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { contract, project } from "../../support/project.js";

const USUAL = `1,2026-01-01,2.5,7,${"x".repeat(30)}\r\n`;
const run = (megabytes) => USUAL.repeat((megabytes * 2 ** 20) / USUAL.length);
/** Longer than a block, and full of what looks like rows. */
const QUOTED = `2,2026-01-02,2.5,7,"${run(3).replaceAll("2.5", "bad")}"\r\n`;

test("a file that two threads share gives the findings that one thread gives", async () => {
  const text = [
    ...["id,day,price,count,note\r\n", run(30), QUOTED, run(3), "3,2026-01-03,2.5,7.5,é\r\n", run(3)],
    ...["4,03/01/2026,2.5,7,a\r\n", run(3), "5,2026-01-03\r\n", run(3), 'x,2026-01-03,2.5,7,"a\r\nb"\r\n', run(3)],
    ...["6,2026-01-03,tbd,7,a\r\n", run(3), "Source: the census\r\n"],
  ].join("");
  const columns = { id: "Int64", day: "Date32", price: "Float64", count: "Int64", note: "Utf8" };
  const outcome = async (name, content) => {
    const files = project({ [name]: content, "driftgate.json": contract(columns, { files: [name] }) });
    const [{ json: report }, { json: schema }] = [await files.json(["check"]), await files.json(["schema", name])];
    const found = [...report.rows, ...report.errors].map(({ column_name, line, value }) => [column_name, line, value]);
    return { found, schema: schema.layout ?? schema.errors?.[0].line };
  };
  const shared = await outcome("a.csv", text);
  const lineOf = (row) => text.slice(0, text.indexOf(row)).split("\n").length;
  expect(shared.found).toContainEqual(["price", lineOf("6,2026"), "tbd"]);
  expect(shared).toEqual(await outcome("a.csv.gz", gzipSync(text, { level: 1 })));
});
