import type { FileError, Report, Row } from "../../model/report/report.js";
import { type FailOn, fails } from "../../model/report/verdict.js";
import { obtain } from "../../support/collections.js";
import { count } from "../../support/text.js";
import { excuseOf, explain, fix, placeOf, placeOfError, title } from "./wording.js";

/** For what belongs to no dataset. */
const GENERAL_SUITE = "driftgate";

interface Case {
  name: string;
  outcome?: "failure" | "error" | "skipped";
  message?: string;
  details: string[];
}

/** JUnit XML: a suite for each dataset and a test for each finding, which fails if the finding fails the run. */
export function renderJunit(report: Report, { failOn = "breaking" }: { failOn?: FailOn } = {}): string {
  const suites = new Map<string, Case[]>(report.datasets.map(({ name }) => [name, []]));
  const add = (suite: string | null | undefined, test: Case) =>
    obtain(suites, suite ?? GENERAL_SUITE, () => []).push(test);
  for (const error of report.errors) add(error.dataset, ofError(error));
  for (const row of report.rows) add(row.dataset, ofRow(row, report, failOn));
  for (const { name, files } of report.datasets) {
    if (suites.get(name)?.length === 0) add(name, { name: "No drift", details: [`Checked ${count(files, "file")}.`] });
  }
  // Many readers take a report without tests for a failed build.
  if (suites.size === 0) add(GENERAL_SUITE, { name: "No drift", details: ["There was no data file to check."] });

  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="driftgate" ${totals([...suites.values()].flat())}>`,
    ...Array.from(suites, ([name, cases]) => suiteXml(name, cases)),
    "</testsuites>\n",
  ].join("\n");
}

function ofRow(row: Row, report: Report, failOn: FailOn): Case {
  const excuse = excuseOf(row);
  return {
    name: title(row),
    outcome: excuse ? "skipped" : fails(row, failOn) ? "failure" : undefined,
    message: excuse ?? explain(row),
    details: [explain(row), placeOf(row), excuse ?? fix(row, report)],
  };
}

function ofError(error: FileError): Case {
  const name = `Could not check ${placeOfError(error)}`.trimEnd();
  return { name, outcome: "error", message: error.reason, details: [error.reason] };
}

const having = (cases: Case[], outcome: Case["outcome"]): number =>
  cases.filter((one) => one.outcome === outcome).length;

const totals = (cases: Case[]): string =>
  `tests="${cases.length}" failures="${having(cases, "failure")}" errors="${having(cases, "error")}"`;

function suiteXml(suite: string, cases: Case[]): string {
  const seen = new Map<string, number>();
  const tests = cases.map((test) => {
    // Some readers keep only one of the tests that share a name.
    const nth = (seen.get(test.name) ?? 0) + 1;
    seen.set(test.name, nth);
    const name = nth > 1 ? `${test.name} (${nth})` : test.name;
    return `    <testcase classname="${xml(suite)}" name="${xml(name)}" time="0">${resultXml(test)}</testcase>`;
  });
  const head = `  <testsuite name="${xml(suite)}" ${totals(cases)} skipped="${having(cases, "skipped")}" time="0">`;
  return [head, ...tests, "  </testsuite>"].join("\n");
}

function resultXml({ outcome, message = "", details }: Case): string {
  const text = xml(details.join("\n"));
  return outcome ? `<${outcome} message="${xml(message)}">${text}</${outcome}>` : `<system-out>${text}</system-out>`;
}

/** XML cannot hold most control characters, even as references. `#` and line ends could start a workflow command. */
function xml(text: string): string {
  return text
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"#\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}
