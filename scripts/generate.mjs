// Writes what follows from the source: action.yml, the reference pages, the contract's JSON Schema, types and licences.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "@babel/parser";
import { Document, visit } from "yaml";
import { writeLicences } from "./licences.mjs";
import { loadSource } from "./load.mjs";
import { writeTypes } from "./types.mjs";

const DECLARING = [
  "action/outputs",
  "commands/options/commands",
  "commands/options/index",
  "contract/json-schema",
  "gate/checks/index",
  "formats/index",
  "formats/limits",
  "formats/names",
  "rows/diff/patterns/index",
];

/** An option that the environment can set has no default in action.yml, where it would always win. */
function actionDefault({ actionDefault, default: value, kind, env }) {
  return String(actionDefault ?? (env ? "" : (value ?? (kind === "flag" ? false : ""))));
}

const choicesOf = ({ kind }) => (Array.isArray(kind) ? kind : []);

function actionYml({ OPTIONS, OUTPUTS, nameOf }) {
  const inputs = Object.entries(OPTIONS)
    .filter(([, { door }]) => door !== "cli")
    .map(([key, option]) => {
      const choices = choicesOf(option).map((choice) => (/\w/.test(choice) ? choice : `"${choice}"`));
      const description = option.help + (choices.length > 0 ? ` One of: ${choices.join(", ")}.` : "");
      return [nameOf(key), { description, required: false, default: actionDefault(option) }];
    });
  const document = new Document({
    name: "driftgate",
    description: "Stops breaking changes to data files before they merge or load.",
    branding: { icon: "shield", color: "green" },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, { help }]) => [name, { description: help }])),
    runs: { using: "node24", main: "dist/action.js" },
  });
  document.commentBefore = " Generated from src/commands/options/ and src/action/outputs.ts by `npm run bundle`.";
  visit(document, {
    Pair(_, { key, value }) {
      if (key.value === "default") value.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0 });
}

const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows]
    .map((row) => `| ${row.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

const code = (text) => `\`${text}\``;
const page = (source, parts) =>
  `${[`<!-- Generated from ${source} by \`npm run bundle\`. -->`, ...parts].join("\n\n")}\n`;

const UNITS = { N: "number", MB: "MB", SQL: "SQL", URL: "URL", "I/N": "I/N", "ID=LEVEL": "ID=LEVEL" };

/** What an option takes: its choices, or its unit. */
function valueCell(option) {
  const { kind, value = "text" } = option;
  if (choicesOf(option).length > 0) return kind.map(code).join(", ");
  return `${UNITS[value] ?? value.toLowerCase()}${kind === "list" ? " list" : ""}`;
}

function meaningCell(option) {
  const fallback = option.default ?? option.actionDefault;
  const notes = [
    option.help,
    fallback !== undefined && `${option.actionDefault ? "The action's default" : "Default"}: ${code(fallback)}.`,
    option.env && `(${code(`$${option.env}`)})`,
    option.short && `(${code(`-${option.short}`)})`,
    option.door && `**${option.door === "cli" ? "CLI" : "Action"} only.**`,
  ];
  return notes.filter(Boolean).join(" ");
}

function optionsPage({ COMMAND_HELP, OPTION_GROUPS, OUTPUTS, nameOf }) {
  const optionRow = ([key, option]) => [
    [code(nameOf(key)), key !== "command" && option.kind !== "flag" && `(${valueCell(option)})`]
      .filter(Boolean)
      .join(" "),
    meaningCell(option),
  ];
  const groupTable = (options) => table(["Option", "Meaning"], Object.entries(options).map(optionRow));
  const commandRows = Object.entries(COMMAND_HELP).map(([name, { takes, does }]) => [code(`${name} ${takes}`), does]);
  return page("src/commands/options/ and src/action/outputs.ts", [
    "# Commands, options and outputs",
    "Each option is an action input (`fail-on: any`), a CLI flag (`--fail-on any`) and a library setting " +
      '(`failOn: "any"`). One with no value is true or false. A list has one item to a line, or repeats its flag. ' +
      "`$NAME` is a variable that sets it too. `driftgate COMMAND --help all` shows which options a command takes.",
    "## Commands",
    table(["Command", "What it does"], commandRows),
    "`driftgate --schema-drift DIR` is `scan --skip-unreadable DIR` that reads only the first table of a workbook or database.",
    ...Object.entries(OPTION_GROUPS).flatMap(([heading, options]) => [`## ${heading}`, groupTable(options)]),
    "## Outputs",
    table(
      ["Output", "Meaning"],
      Object.entries(OUTPUTS).map(([name, { help }]) => [code(name), help]),
    ),
    "A list that would pass GitHub's limit on outputs is cut, and the log says so. The report always has all of it.",
  ]);
}

const BASELINES = { contract: "against a contract alone", siblings: "for a new file", peers: "in `scan`" };

/** The level for an edited file, then each baseline that has another. */
function severityCell(severity) {
  const exceptions = Object.entries(BASELINES).filter(([origin]) => severity[origin] !== severity.file);
  return [severity.file, ...exceptions.map(([origin, where]) => `${severity[origin]} ${where}`)].join("; ");
}

function findingIdsPage({ CHECKS }) {
  const rows = CHECKS.map(({ id, severity, meaning, example, fix }) => [
    code(id),
    severityCell(severity),
    meaning,
    example,
    fix,
  ]);
  return page("src/gate/checks/", [
    "# Finding ids",
    "These are the default severities. [Findings](findings.md#severity) says what changes them.",
    table(["Id", "Severity", "Meaning", "Example", "Fix, if it was not meant"], rows),
  ]);
}

function patternsPage({ COLUMN_PATTERNS, TABLE_PATTERNS }) {
  const row = ({ name, aspect, rule, example }) => [code(name), aspect ? code(aspect) : "never warns", rule, example];
  const head = ["Pattern", "Aspect", "It fits when", "Example"];
  return page("src/rows/diff/patterns/", [
    "# Patterns",
    "Once the rows of an edited table are [matched](values.md), each changed column is tried against these, in order. " +
      "The first that fits is named in `changes`, and gives a `VALUE_DRIFT` warning with its aspect. " +
      "A change that fits none is shown, and warns of nothing. Shares are of the rows that both versions have.",
    table(head, COLUMN_PATTERNS.map(row)),
    "## Of a whole table",
    table(head, TABLE_PATTERNS.map(row)),
  ]);
}

const FORMAT_PAGES = {
  CSV: "csv.md",
  JSON: "json-and-workbooks.md#json",
  YAML: "documents.md",
  XLSX: "json-and-workbooks.md#workbooks",
  SQLite: "json-and-workbooks.md#databases",
  DuckDB: "json-and-workbooks.md#databases",
};

function formatsPage({ FORMATS, TABLE_FORMATS, DOCUMENTS, LIMITS }) {
  const linked = ({ label }) => `[${label}](${FORMAT_PAGES[label] ?? "binary-formats.md"})`;
  const formats = FORMATS.map((format) => {
    const asDocument = [...DOCUMENTS].filter(([, { label }]) => label === format.label).map(([ending]) => ending);
    const endings = [...new Set([...format.extensions, ...asDocument])].map((ending) => code(`.${ending}`));
    const marks = [format.hasTables || asDocument.length > 0, format.positional].map((is) => (is ? "yes" : "no"));
    return [linked(format), endings.join(" "), ...marks];
  });
  const folders = TABLE_FORMATS.map((format) => [
    linked(format),
    `a folder that holds ${code(format.marker)}`,
    "no",
    "no",
  ]);
  const amount = (most) => (most % 2 ** 20 === 0 ? `${most / 2 ** 20} Mi` : most.toLocaleString("en-US"));
  return page("src/formats/", [
    "# Table of formats",
    table(
      ["Format", "Endings, in any letter case", "Several tables in a file", "Column order counts"],
      [...formats, ...folders],
    ),
    "## Limits",
    "Past one of these a file is refused. Nothing else limits the number or size of files.",
    table(
      ["At most", "Of"],
      Object.values(LIMITS).map(({ most, what }) => [amount(most), what]),
    ),
  ]);
}

const REPORT_TYPES = ["model/report/report", "model/report/uses", "model/report/table-changes"];

function reportPage() {
  const prose = ({ leadingComments }) =>
    leadingComments
      ?.at(-1)
      .value.replace(/^\*|\n\s*\*?/g, "")
      .trim() ?? "";
  const sections = REPORT_TYPES.flatMap((name) => {
    const text = readFileSync(`src/${name}.ts`, "utf8");
    const source = ({ start, end }) => text.slice(start, end).replace(/\s+/g, " ");
    const exports = parse(text, { sourceType: "module", plugins: ["typescript"] }).program.body;
    return exports
      .filter(({ declaration }) => declaration?.type === "TSInterfaceDeclaration")
      .map((node) => {
        const { id, body, extends: parents = [] } = node.declaration;
        const fields = body.body.map((field) => [
          code(`${field.key.name}${field.optional ? "?" : ""}`),
          code(source(field.typeAnnotation.typeAnnotation).replace(/^\| /, "")),
          prose(field),
        ]);
        const more = parents.map((parent) => `It also has the fields of ${code(source(parent))}.`);
        const about = [prose(node), ...more].filter(Boolean).join(" ");
        return {
          name: id.name,
          parts: [`## ${id.name}`, ...(about ? [about] : []), table(["Field", "Type", "Meaning"], fields)],
        };
      });
  });
  const reportFirst = sections.toSorted((a, b) => Number(b.name === "Report") - Number(a.name === "Report"));
  return page("src/model/report/", [
    "# The report's fields",
    "A field with `?` may be absent.",
    ...reportFirst.flatMap(({ parts }) => parts),
  ]);
}

export async function generate(chunks) {
  const declared = Object.assign({}, ...(await Promise.all(DECLARING.map(loadSource))));
  writeFileSync("action.yml", actionYml(declared));
  writeFileSync("docs/reference/options.md", optionsPage(declared));
  writeFileSync("docs/reference/finding-ids.md", findingIdsPage(declared));
  writeFileSync("docs/reference/patterns.md", patternsPage(declared));
  writeFileSync("docs/reference/format-table.md", formatsPage(declared));
  writeFileSync("docs/reference/report-fields.md", reportPage());
  writeFileSync("driftgate.schema.json", `${JSON.stringify(declared.contractJsonSchema(), null, 2)}\n`);
  writeLicences(chunks, "dist/licenses.txt");
  writeTypes("dist/types");
}
