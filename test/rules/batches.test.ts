import fc from "fast-check";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { built } from "../support/built.js";
import { csv } from "../support/gate.js";
import { contract, project } from "../support/project.js";

const rows = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: -1, max: 8 })), { maxLength: 4 });
const FILES = fc.sample(rows, { seed: 7, numRuns: 14 });
const sum = (file) => file.reduce((total, [, n]) => total + n, 0);

/** Each rule, and whether it flags a file of these rows on this day. */
const RULES = {
  "select * from data where n < 0 or (day = 3 and n > 0) -- a comment": (file, day) =>
    file.some(([, n]) => n < 0 || (day === 3 && n > 0)),
  "select id from data group by id having count(*) > 1;": (file) => new Set(file.map(([id]) => id)).size < file.length,
  "select count(*) from data having count(*) = 0": (file) => file.length === 0,
  "with total as (select sum(n) as n from data) from total where n > 14": (file) => sum(file) > 14,
  "from data where id = 9 and n not in (select id from data)": (file) =>
    file.some(([id, n]) => id === 9 && !file.some(([other]) => other === n)),
  "from (from data limit 1) where n > 6": (file) => file[0]?.[1] > 6,
};

const WRITERS = {
  csv: (file) => csv("id,n", ...file.map((row) => row.join(","))),
  parquet(file) {
    const columnData = ["id", "n"].map((name, at) => ({
      name,
      type: "INT64",
      data: file.map((row) => BigInt(row[at])),
    }));
    return new Uint8Array(parquetWriteBuffer({ columnData }));
  },
};

test.each(["csv", "parquet"])("in a batch of %s files, `data` is still one file", async (ending) => {
  const pathOf = (day) => `data/day=${day}/a.${ending}`;
  const rules = Object.keys(RULES).map((sql) => ({ name: sql, sql }));
  const files = Object.fromEntries(FILES.map((file, day) => [pathOf(day), WRITERS[ending](file)]));
  const repo = built(project({ "driftgate.json": contract({ id: "Int64", n: "Int64" }, { rules }), ...files }));
  const report = await repo.check();
  expect(report.errors).toEqual([]);
  for (const [sql, flags] of Object.entries(RULES)) {
    const expected = FILES.flatMap((file, day) => (flags(file, day) ? pathOf(day) : []));
    expect(expected.length, sql).toBeGreaterThan(0);
    expect(report.rows.find(({ rule }) => rule === sql)?.files, sql).toEqual(expected);
  }
});

test("one file that stops a rule is named, and the others keep their lines", async () => {
  const files = {
    "data/a.csv": csv("id,s", "1,2"),
    "data/b.csv": csv("id,s", "1,x"),
    "data/c.csv": csv("id,s", "1,2", "2,7"),
  };
  const rules = [{ name: "r", sql: "from data where s::int > 5" }];
  const { rows, errors } = await built(
    project({ "driftgate.json": contract({ id: "Int64", s: "Utf8" }, { rules }), ...files }),
  ).check();
  expect([errors, rows]).toMatchObject([[{ file: "data/b.csv" }], [{ files: ["data/c.csv"], line: 3 }]]);
});

test("`--rule` needs no contract", async () => {
  const repo = project({ "a.csv": csv("id;total", "1;2,5", "2;-0,5") });
  const { code, json } = await repo.json(["check", "a.csv", "--rule", "select id, total from data where total < 0"]);
  expect([code, json.rows]).toMatchObject([
    1,
    [{ drift_status: "RULE_VIOLATION", files: ["a.csv"], line: 3, violations: 1 }],
  ]);
  expect(await repo.cli(["check", "a.csv", "--rule", "from data where total > 9"])).toMatchObject({
    code: 0,
    stdout: "No row breaks the rule. Checked 1 file in 1 dataset against one rule.\n",
  });
  expect(await built(repo).check({ files: ["a.csv"], rule: "from data where totl > 9" })).toMatchObject({ code: 2 });
});

const NOTES = ["a", 'two\nlines, "quoted"', "c", "é", "e", "f"];
const RECORDS = [3, -1, 2, -4, 9, -1].map((n, id) => ({ id, n, note: NOTES[id] }));
const asCsv = csv("id,n,note", ...RECORDS.map(({ id, n, note }) => `${id},${n},"${note.replaceAll('"', '""')}"`));

test.each([
  ["a.csv", asCsv, [3, 6, 8]],
  ["b.csv", Buffer.from(`\ufeff${asCsv.replaceAll('"\n', '"\r\n')}`, "utf16le"), [3, 6, 8]],
  ["a.jsonl", csv(...RECORDS.map((record) => JSON.stringify(record))), [2, 4, 6]],
  ["a.json", JSON.stringify(RECORDS), [1, 1, 1]],
])(
  "`select *` on %s gives whole rows, and a rule that looks at other rows sees them all",
  async (name, text, lines) => {
    const rules = Object.entries({
      filter: "select * from data where n < 0",
      whole: "from (from data) where n < 0",
      average: "select * from data where n < (select avg(n) from data)",
      window: "select * from data qualify n < avg(n) over ()",
    }).map(([name, sql]) => ({ name, sql }));
    const fingerprints = [];
    // Each alone, as the first rule that needs every column stages them for the rest.
    for (const rule of rules) {
      const terms = contract({ id: "Int64", n: "Int64", note: "Utf8" }, { rules: [rule] });
      const repo = built(project({ "driftgate.json": terms, [`data/${name}`]: text }));
      const row = (await repo.check()).rows.find((each) => each.rule);
      expect([rule.name, row.violations, row.line]).toEqual([rule.name, 3, lines[0]]);
      fingerprints.push(row.fingerprints);
      if (rule.name === "filter")
        expect(repo.read(row.flagged_files[0])).toBe(
          csv(
            "id,n,note,source_line",
            `1,-1,"two\nlines, ""quoted""",${lines[0]}`,
            `3,-4,é,${lines[1]}`,
            `5,-1,f,${lines[2]}`,
          ),
        );
    }
    expect(fingerprints).toEqual(rules.map(() => fingerprints[0]));
  },
);
