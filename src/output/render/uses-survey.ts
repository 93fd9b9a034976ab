// What `impact` prints.

import type { Survey } from "../../model/report/uses.js";
import { count } from "../../support/text.js";
import { code, prose, visible } from "./escape.js";
import { moreInJson } from "./headline.js";
import { inWords, literal, named, type Piece } from "./pieces.js";
import { linesOf, useSentences } from "./uses.js";
import { inMarkdown } from "./uses-markdown.js";

/** A job's summary is dropped if it passes 1 MiB. */
const MOST_IN_MARKDOWN = { tables: 10, columns: 200, lines: 5, bytes: 500_000 };
/** How many columns and readers the "Not known" line names. */
const MOST_NOT_KNOWN = 5;

type SurveyedTable = Survey["tables"][number];

function readers({ read_by }: SurveyedTable, { searched, url }: Survey, most: number): Piece[] {
  if (read_by.length === 0) return [`No code that reads it was found in ${count(searched, "file")}.`];
  return Object.entries({ proven: "Read by ", possible: "Possibly read by " })
    .map(([certainty, start]) => ({ start, lines: read_by.filter((read) => read.certainty === certainty) }))
    .filter(({ lines }) => lines.length > 0)
    .flatMap(({ start, lines }, at) => [at > 0 ? ` ${start}` : start, ...linesOf(lines, url, most), "."]);
}

function usedColumns({ columns }: SurveyedTable, { searched, url }: Survey, most: number): [string, Piece[][]][] {
  return columns
    .filter(({ used_by }) => used_by.length > 0)
    .map(({ name, used_by, downstream }) => [
      name,
      useSentences({ used_by, impact: { searched, downstream, url } }, most),
    ]);
}

function unusedColumns({ unused }: SurveyedTable, { searched }: Survey, most: number): Piece[][] {
  if (unused.length === 0) return [];
  return [[`No use found in ${count(searched, "file")}: `, ...named(unused.map(literal), most * 20), "."]];
}

/** Not known is not unused: a reader that was not followed to its end may use any column. */
function notKnown({ columns, unfollowed }: SurveyedTable, { gaps, url }: Survey): Piece[][] {
  if (unfollowed.length + gaps.length === 0) return [];
  const others = columns.filter(({ used_by }) => used_by.length === 0).map((column) => literal(column.name));
  const what: Piece[] =
    others.length === 0
      ? ["whether there are other uses"]
      : others.length > MOST_NOT_KNOWN
        ? [`whether ${others.length < columns.length ? count(others.length, "other column") : "its columns"} are used`]
        : ["whether ", ...named(others, MOST_NOT_KNOWN), others.length === 1 ? " is used" : " are used"];
  const why: Piece[] =
    unfollowed.length > 0
      ? ["The rows read at ", ...linesOf(unfollowed, url, MOST_NOT_KNOWN), " could not be followed to every use."]
      : ["Some code could not be searched."];
  return [["Not known: ", ...what, ". ", ...why]];
}

export function surveyInText(survey: Survey): string {
  const all = Number.POSITIVE_INFINITY;
  const line = (pieces: Piece[]) => visible(inWords(pieces));
  const blocks = survey.tables.flatMap((table) => [
    [
      visible(table.file),
      ...[...notKnown(table, survey), readers(table, survey, all)].map((each) => `  ${line(each)}`),
    ],
    usedColumns(table, survey, all).flatMap(([column, sentences]) => [
      visible(column),
      ...sentences.map((each) => `  ${line(each)}`),
    ]),
    unusedColumns(table, survey, all).map(line),
  ]);
  const filled = [...blocks, survey.gaps.map(visible)].filter((block) => block.length > 0);
  return `${filled.map((block) => block.join("\n")).join("\n\n")}\n`;
}

export function surveyInMarkdown(survey: Survey): string {
  const most = MOST_IN_MARKDOWN;
  let bytesLeft = most.bytes;
  const blocks = survey.tables.slice(0, most.tables).flatMap((table) => {
    const used = usedColumns(table, survey, most.lines);
    const rows = used
      .slice(0, most.columns)
      .map(([column, sentences]) => `- ${code(column)}: ${sentences.map(inMarkdown).join(" ")}`)
      .filter((row) => {
        bytesLeft -= Buffer.byteLength(row);
        return bytesLeft > 0;
      });
    return [
      `## driftgate: the uses of ${code(table.file)}`,
      ...notKnown(table, survey).map(inMarkdown),
      inMarkdown(readers(table, survey, most.lines)),
      rows.join("\n"),
      moreInJson(used.length - rows.length, "column"),
      ...unusedColumns(table, survey, most.lines).map(inMarkdown),
    ];
  });
  const gaps = survey.gaps.slice(0, 5).map((gap) => prose(gap));
  return `${[...blocks, moreInJson(survey.tables.length - most.tables, "table"), ...gaps].filter(Boolean).join("\n\n")}\n`;
}
