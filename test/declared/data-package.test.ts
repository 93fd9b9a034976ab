import { expect, test } from "vitest";
import { accept, check, importOdcs } from "../../dist/index.js";
import { CLEAN_ENV, project } from "../support/project.js";
import { changed, counted, settingsOf, unchecked } from "./support.js";

const described = (schema, more, others = []) => ({
  "datapackage.json": JSON.stringify(
    { resources: [{ name: "t", path: "t.csv", schema, ...more }, ...others] },
    null,
    1,
  ),
});
const quoted = (cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join();

/** A field, a value that fits it, one that does not, and what that one breaks. */
const FIELDS = [
  [{ type: "integer" }, "+007", "1.0"],
  [{ type: "number" }, "-1.5E3", "NA"],
  [{ type: "number", decimalChar: ",", groupChar: " ", bareNumber: false }, "€1 000,5", "1.5"],
  [{ type: "number", missingValues: [{ value: "-" }] }, "-", ""],
  [{ type: "boolean", trueValues: ["ja"] }, "ja", "true"],
  [{ type: "date" }, "2024-02-29", "2026-02-29"],
  [{ type: "date", format: "%d %b %y" }, "1 Mar 26", "2026-03-01"],
  [{ type: "datetime" }, "2026-03-01T10:00:00.5+01:00", "2026-03-01"],
  [{ type: "time", format: "%I%p" }, "9PM", "13PM"],
  [{ type: "date", format: "any" }, "3rd of May", "soon"],
  [{ type: "year" }, "2026", "26"],
  [{ type: "yearmonth" }, "2026-03", "2026-13"],
  [{ type: "duration" }, "P1DT2H", "1 day"],
  [{ type: "geopoint" }, "170, 80", "80, 170"],
  [{ type: "array" }, "[1]", "{}"],
  [{ type: "list", itemType: "integer" }, "1,2", "1,b"],
  [{ type: "string", format: "email" }, "a@b.org", "a@b"],
  [{ type: "string", constraints: { required: true } }, "NA", "", "NULL_IN_REQUIRED_COLUMN"],
  [{ type: "string", constraints: { maxLength: 2 } }, "😀é", "abc", "maxLength"],
  [{ type: "string", constraints: { pattern: "\\w+|-" } }, "Brök", "a b", "pattern"],
  [{ type: "integer", categories: [{ value: 1, label: "one" }] }, "01", "2", "values"],
  [{ type: "number", constraints: { exclusiveMinimum: 0.1 } }, "0.11", "0.10", "min"],
  [{ type: "integer", constraints: { maximum: "9007199254740992" } }, "9007199254740992", "9007199254740993", "max"],
  [{ type: "date", format: "%d/%m/%Y", constraints: { minimum: "02/03/2026" } }, "01/04/2026", "03/02/2026", "min"],
  [
    { type: "datetime", constraints: { maximum: "2026-03-01T10:00:00Z" } },
    "2026-03-01T11:00:00+01:00",
    "2026-03-01T10:00:01Z",
    "max",
  ],
];

test("each type, format and constraint takes what fits it, and only that", async () => {
  const fields = FIELDS.map(([field], at) => ({ name: `c${at}`, ...field }));
  const [header, good, bad] = [
    fields.map(({ name }) => name),
    FIELDS.map((each) => each[1]),
    FIELDS.map((each) => each[2]),
  ].map(quoted);
  const report = await changed(
    { "README.md": "" },
    { ...described({ fields }), "t.csv": `${header}\n${good}\n${bad}\n` },
  );
  expect(counted(report)).toEqual(
    FIELDS.map((each, at) => `breaking ${each[3] ?? "DATA_TYPE_MUTATION"} t.c${at}`).sort(),
  );
  const found = report.rows.filter(({ declared_at }) => declared_at);
  expect(found.filter(({ line, violations, misfits }) => line !== 3 || (violations ?? misfits) !== 1)).toEqual([]);
  expect(unchecked(report)).toEqual([]);
});

const AB = [
  { name: "a", type: "integer" },
  { name: "b", type: "number" },
];

test("keys of several fields, into another resource and its own", async () => {
  const schema = {
    fields: [...AB, { name: "up", type: "integer" }],
    uniqueKeys: [["b", "up"]],
    foreignKeys: [
      { fields: ["a", "b"], reference: { resource: "u", fields: ["a", "b"] } },
      { fields: "up", reference: { resource: "", fields: "a" } },
    ],
  };
  const files = {
    ...described(schema, {}, [{ name: "u", path: "u.csv", schema: "u.yaml" }]),
    "u.yaml": `fields: ${JSON.stringify(AB)}\nprimaryKey: [a, b]\n`,
    "t.csv": "a,b,up\n1,1,\n2,1.0,\n",
    "u.csv": "a,b\n1,1\n2,1\n",
  };
  const report = await changed(files, { "u.csv": "a,b\n1,1\n1,1\n", "t.csv": "a,b,up\n1,1,\n2,1.0,\n1,1,9\n" });
  expect(report.rows.filter(({ declared_at }) => declared_at)).toMatchObject([
    { constraint: "references", key_columns: ["a", "b"], files: ["t.csv"], line: 3 },
    { constraint: "key", files: ["u.csv"], line: 3 },
    { constraint: "references", column_name: "up", line: 4 },
  ]);
  expect(report.rows.find(({ constraint }) => constraint === "key").declared_at).toEqual({ file: "u.yaml", line: 2 });
});

test.each([
  [undefined, "a,b,c\n1,2,3\n", ["breaking NEW_COLUMN t.c"]],
  ["subset", "a,b,c\n1,2,3\n", []],
  [undefined, "a\n1\n", ["breaking DROPPED_COLUMN t.b"]],
  [undefined, "a,b\n1,2.5\n3,-\n", []],
  [undefined, "a,b\n1,two\n", ["breaking DATA_TYPE_MUTATION t.b"]],
])("with fieldsMatch %s, %j is one finding or none", async (fieldsMatch, text, expected) => {
  const files = { ...described({ fields: AB, fieldsMatch, missingValues: ["-"] }), "t.csv": "a,b\n1,2\n" };
  expect(counted(await changed(files, { "t.csv": text }))).toEqual(expected);
});

test("the dialect says how the parts are read", async () => {
  const more = { path: ["t.csv", "more.csv"], dialect: { delimiter: ";", commentChar: "#" } };
  const files = {
    ...described({ fields: AB, primaryKey: "a" }, more),
    "t.csv": "a;b\n1;2\n#x;y\n2;2\n",
    "more.csv": "3;2\n4;2\n",
  };
  const report = await changed(files, { "more.csv": "3;2\n4;2\n1;5\n" });
  expect(report.rows.filter(({ declared_at }) => declared_at)).toMatchObject([
    { constraint: "unique", files: ["more.csv"], line: 3 },
  ]);
});

test("a declaration that was wrong all along does not block a refresh", async () => {
  const months = (n) => `a,b\n${Array.from({ length: n }, (_, at) => `2026-0${at + 1},${at}\n`).join("")}`;
  const files = { ...described({ fields: AB }), "t.csv": months(6) };
  const report = await changed(files, { "t.csv": months(7) });
  expect(report.rows).toMatchObject([{ column_name: "a", severity: "notice", excused: { by: "base" } }]);
});

test("what cannot be checked is named once, and a descriptor that the change breaks is an error", async () => {
  const fields = [
    { name: "a", type: "string", format: "wkt" },
    { name: "b", constraints: { pattern: "(?=1)1" } },
  ];
  const files = { ...described({ fields }), "t.csv": "a,b\n1,2\n", "other.csv": "x\n1\n" };
  expect(unchecked(await changed(files, { "t.csv": "a,b\n1,3\n" }))).toEqual([
    expect.stringMatching(/type of "a".*pattern of "b"/),
  ]);
  const nameless = await changed(files, described({ fields: [{ id: "a" }, { id: "b" }] }));
  expect(nameless.rows).toMatchObject([{ severity: "notice", detail: expect.stringContaining("a field has no name") }]);
  expect((await changed(files, { "other.csv": "x\n2\n" })).rows).toEqual([]);
  expect(counted(await changed(files, { "datapackage.json": "{," }))).toEqual(["error datapackage.json"]);
});

test("beside a contract, one fault is one finding, and accept and ignore work", async () => {
  const fields = [AB[0], { ...AB[1], constraints: { required: true } }];
  const files = { ...described({ fields, primaryKey: "a" }), "t.csv": "a,b\n1,2\n" };
  const edit = { "t.csv": "a,b\n1,2\n1,\n" };
  const columns = [
    { name: "a", type: "Int64", unique: true },
    { name: "b", type: "Float64" },
  ];
  const contract = (more) => ({ "driftgate.json": JSON.stringify({ version: 1, datasets: {}, ...more }) });
  const report = await changed({ ...files, ...contract({ datasets: { t: { files: ["t.csv"], columns } } }) }, edit);
  expect(counted(report)).toEqual(["breaking NULL_IN_REQUIRED_COLUMN t.b", "breaking unique t.a"]);
  await accept({ ...settingsOf(report.repo), reason: "known" });
  expect(counted(await check(settingsOf(report.repo)))).toEqual([]);
  expect(counted(await changed({ ...files, ...contract({ ignore: ["t.csv"] }) }, edit))).toEqual([]);
});

test("import makes a contract that the files meet, and names what it left", async () => {
  const fields = [
    { name: "a", type: "integer", constraints: { exclusiveMinimum: 0 } },
    { name: "day", type: "date", format: "%d/%m/%Y" },
    { name: "code", type: "string", constraints: { enum: ["NA"], maxLength: 2 } },
    { name: "ok", type: "boolean" },
  ];
  const folder = project({
    "pkg/datapackage.json": described({ fields, primaryKey: "a" })["datapackage.json"],
    "pkg/t.csv": "a,day,code,ok\n1,02/03/2026,NA,1\n",
  });
  const settings = { workingDirectory: folder.dir, env: CLEAN_ENV };
  expect((await importOdcs({ ...settings, files: ["pkg/datapackage.json"] })).updates).toContain(
    "Not carried: maxLength (t.code)",
  );
  expect(JSON.parse(folder.read("driftgate.json")).datasets.t).toEqual({
    ...{ files: ["pkg/t.csv"], nullValues: [""], dateFormat: "%d/%m/%Y" },
    columns: [
      { name: "a", type: "Int64", min: 1, unique: true, required: true },
      { name: "day", type: "Date32" },
      { name: "code", type: "Utf8", values: ["NA"] },
      { name: "ok", type: "Null" },
    ],
  });
  expect(counted(await check(settings))).toEqual([]);
});
