// What `export -f markdown` prints: a page for the people who use the data.

import { byColumnPath } from "../../model/columns.js";
import type { Contract, ContractColumn, Dataset } from "../../model/contract.js";
import type { Survey } from "../../model/report/uses.js";
import { count, grouped } from "../../support/text.js";
import { code, prose } from "./escape.js";
import { tableHead, tableRow } from "./markdown-document.js";
import { linesOf } from "./uses.js";
import { inMarkdown } from "./uses-markdown.js";

const MOST = { lines: 8, values: 30, patterns: 10, text: 5000 };

type Uses = Survey["tables"][number];

const codes = (texts: readonly unknown[], most: number): string =>
  [
    ...texts.slice(0, most).map((text) => code(String(text))),
    ...(texts.length > most ? [`${texts.length - most} more`] : []),
  ].join(", ");

const paragraph = (text = ""): string => prose(text.replace(/\s+/g, " ").trim(), MOST.text);

function constraintsOf(column: ContractColumn): string[] {
  const { required, optional, unique, values, min, max, pattern, references, zeroPadded, crs } = column;
  return [
    required && "never null",
    optional && "may be absent",
    unique && "unique",
    values && `one of ${codes(values, MOST.values)}`,
    min !== undefined && `at least ${code(String(min))}`,
    max !== undefined && `at most ${code(String(max))}`,
    pattern !== undefined && `matches ${code(pattern)}`,
    references !== undefined && `found in ${code(references)}`,
    zeroPadded !== undefined && `padded with zeros to ${zeroPadded} digits`,
    crs !== undefined && `in ${code(crs)}`,
  ].flatMap((text) => text || []);
}

function linesIn(lines: Uses["read_by"]): string {
  const [proven, possible] = ["proven", "possible"].map((certainty) => {
    const own = lines.filter((line) => line.certainty === certainty);
    return own.length > 0 ? inMarkdown(linesOf(own, undefined, MOST.lines)) : "";
  });
  return [proven, possible && `possibly ${possible}`].filter(Boolean).join("; ");
}

/** Not known is not unused. */
function usesOf(name: string, uses: Uses | undefined): string {
  const column = uses?.columns.find((each) => each.name === name);
  if (!uses || !column || uses.read_by.length === 0) return "";
  return linesIn(column.used_by) || (uses.unused.includes(name) ? "no use found" : "not known");
}

function factsOf(dataset: Dataset, uses: Uses | undefined): string[] {
  const { files, owner, runbook, version, key, minRows, maxAge, maxAgeColumn, rules = [] } = dataset;
  const facts: [string, string | false | undefined][] = [
    ["Files", codes(files, MOST.patterns)],
    ["Owner", owner && code(owner)],
    ["Runbook", runbook && code(runbook, 1000)],
    ["Version", version !== undefined && String(version)],
    ["Key", key && codes(key, MOST.values)],
    ["Rows", minRows !== undefined && `at least ${grouped(minRows)}`],
    ["Freshness", maxAge && `at most ${code(maxAge)} old${maxAgeColumn ? `, by ${code(maxAgeColumn)}` : ""}`],
    ["Read by", uses && (linesIn(uses.read_by) || "no code that was found in this repository")],
    ...rules.map(({ name, sql }): [string, string] => [
      "Rule",
      `${code(name)}: no rows from ${code(sql.replace(/\s+/g, " "), MOST.text)}`,
    ]),
  ];
  return facts.flatMap(([label, text]) => (text ? `- **${label}:** ${text}` : []));
}

/** A column of the table that would be empty throughout is left out. */
function tableOf({ columns, partitions = [] }: Dataset, uses: Uses | undefined): string {
  const keys = new Set<ContractColumn>(partitions);
  const rows = Array.from(byColumnPath<ContractColumn>([...columns, ...partitions]), ([path, column]) => [
    code(path),
    code(column.type) + (keys.has(column) ? ", in the path" : ""),
    paragraph(column.description),
    constraintsOf(column).join("; "),
    usesOf(path, uses),
  ]);
  const header = ["Column", "Type", "Description", "Constraints", "Used by"];
  const isFilled = header.map((_, at) => rows.some((row) => row[at] !== ""));
  const filled = (row: string[]) => row.filter((_, at) => isFilled[at]);
  return rows.length > 0 ? [tableHead(filled(header)), ...rows.map(filled).map(tableRow)].join("\n") : "";
}

/** `survey` has a table for each dataset, under the dataset's name. Without it, the page says nothing of code. */
export function dataDictionary({ datasets }: Contract, survey: Survey | undefined): string {
  const entries = Object.entries(datasets);
  const usesByName = new Map(survey?.tables.map((table) => [table.file, table]));
  const overview = entries.map(([name, { columns, description }]) =>
    [`- ${code(name)}: ${count(columns.length, "column")}.`, paragraph(description)].join(" ").trim(),
  );
  const sections = entries.flatMap(([name, dataset]) => [
    `## ${code(name)}`,
    paragraph(dataset.description),
    factsOf(dataset, usesByName.get(name)).join("\n"),
    tableOf(dataset, usesByName.get(name)),
  ]);
  const gaps = survey?.gaps.map((gap) => prose(gap)) ?? [];
  return `${["# Data dictionary", entries.length > 1 ? overview.join("\n") : "", ...gaps, ...sections].filter(Boolean).join("\n\n")}\n`;
}
