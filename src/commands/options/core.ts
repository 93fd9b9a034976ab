import { WIDENINGS } from "../../model/contract.js";
import { VALUE_MODES } from "../../model/profile.js";
import { FAIL_ON } from "../../model/report/verdict.js";
import { COMMANDS, type Declarations } from "./declare.js";

const READING = ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake"] as const;
const COMPARING = ["check", "diff", "update", "accept", "intake"] as const;
const REPORTING = ["check", "diff", "scan", "init", "update", "accept", "intake", "merge"] as const;

const OUTPUT_FORMATS = ["text", "json", "markdown", "html", "sarif", "junit", "tsv", "csv", "datapackage"] as const;

export const coreOptions = {
  command: { kind: COMMANDS, commands: COMMANDS, door: "action", default: "check", help: "What to do." },
  files: {
    kind: "list",
    commands: COMMANDS,
    door: "action",
    help: "The command's arguments: paths, patterns or URIs, one to a line. A leading ! excludes.",
  },
  contract: {
    kind: "text",
    commands: ["check", "init", "update", "accept", "fix", "intake", "import", "export", "comment"],
    value: "FILE",
    help: "The contract; by default driftgate.json. check also works without one.",
  },
  baseline: {
    kind: "text",
    commands: ["diff"],
    door: "action",
    help: "The old side of a diff: a file, folder or URI.",
  },
  target: { kind: "text", commands: ["diff"], door: "action", help: "The new side of a diff." },
  previous: {
    kind: "text",
    commands: ["diff"],
    value: "FOLDER",
    help: "Compare this folder's newest partition with those before it.",
  },
  base: {
    kind: "text",
    commands: ["check", "update", "accept", "fix"],
    value: "REF",
    help: "The git ref to compare with, or none. The action takes it from the event; accept, update and fix, from the default branch.",
  },
  failOn: {
    kind: FAIL_ON,
    commands: ["check", "diff", "scan", "intake", "merge", "comment"],
    default: "breaking",
    help: "Which findings fail the run. With any, warnings and additive changes do too. Errors always fail.",
  },
  failOnNewColumns: { kind: "flag", commands: COMPARING, help: "Count a new column as breaking." },
  failOnExisting: { kind: "flag", commands: ["check"], help: "Fail on drift that the base already had, too." },
  values: {
    kind: VALUE_MODES,
    commands: ["check", "diff", "intake"],
    default: "auto",
    help: "Compare values with those of older files. auto reads only the footer of a remote or huge binary file.",
  },
  key: {
    kind: "list",
    commands: ["check", "diff"],
    value: "COLUMNS",
    help: "The columns by which old and new rows are matched, as in town,year. By default they are inferred; a contract's key wins.",
  },
  tolerance: {
    kind: "text",
    commands: ["check", "diff"],
    value: "AMOUNT",
    help: "Count two numbers as the same if they lie this close, as in 0.005 or 0.1%.",
  },
  changedRows: {
    kind: "text",
    commands: ["diff"],
    value: "FILE",
    help: "Also write every row that differs here, as CSV.",
  },
  ignoreCase: {
    kind: "flag",
    commands: ["check", "diff", "scan", "init", "update", "accept", "intake"],
    help: "Match column names whatever their letter case.",
  },
  widening: {
    kind: WIDENINGS,
    commands: COMPARING,
    help: "Count the type widenings that this engine can read as additive.",
  },
  severity: {
    kind: "list",
    commands: ["check", "diff", "scan", "update", "accept", "intake"],
    value: "ID=LEVEL",
    help: "Set a finding's level, as in FORMAT_CHANGED=breaking or VALUE_DRIFT.rows=off, or as JSON. The levels are breaking, warning, additive, notice and off.",
  },
  impact: {
    kind: "flag",
    commands: ["check", "diff", "update", "accept", "intake", "merge"],
    default: true,
    help: "Search the repository's code for the lines that each finding breaks.",
  },
  consumers: {
    kind: ["auto", "here", "anywhere"] as const,
    commands: ["check", "update", "accept"],
    default: "auto",
    help: "Where the code that reads the data is. auto infers it for each dataset. With here, a break that no code here uses only warns. With anywhere, mending the code here is not enough.",
  },
  recursive: { kind: "flag", commands: ["scan"], short: "r", help: "Look in subfolders too, 8 levels deep." },
  maxDepth: { kind: "integer", commands: ["scan"], value: "N", help: "Look in this many levels of subfolders." },
  skipUnreadable: {
    kind: "flag",
    commands: ["scan"],
    help: "List unreadable files without failing for them, provided that some file was read.",
  },
  shard: {
    kind: "text",
    commands: ["check"],
    value: "I/N",
    help: "Check only the I-th of N parts of the files, counting from 1.",
  },
  acceptBreaking: { kind: "flag", commands: ["update"], help: "Take breaking changes into the contract too." },
  reason: {
    kind: "text",
    commands: ["update", "accept", "quarantine"],
    value: "TEXT",
    help: "Why the break is safe, for its waivers; or why files are discarded.",
  },
  column: { kind: "text", commands: ["accept", "impact"], value: "NAME", help: "Only this column." },
  format: {
    kind: OUTPUT_FORMATS,
    commands: COMMANDS,
    door: "cli",
    short: "f",
    help: "How to print the result: by default text, or for scan tsv.",
  },
  report: {
    kind: "text",
    commands: REPORTING,
    value: "FILE",
    help: "Also write the JSON report here.",
  },
  sarif: { kind: "text", commands: REPORTING, value: "FILE", help: "Also write SARIF 2.1.0 here." },
  junit: { kind: "text", commands: REPORTING, value: "FILE", help: "Also write JUnit XML here." },
  html: { kind: "text", commands: REPORTING, value: "FILE", help: "Also write an HTML page here." },
  workingDirectory: {
    kind: "text",
    commands: COMMANDS,
    value: "FOLDER",
    short: "C",
    default: ".",
    help: "Run as if started in this folder.",
  },
  workspace: {
    kind: "text",
    commands: ["check", "init", "update", "accept", "intake"],
    value: "FOLDER",
    help: "The folder that a contract's patterns may not leave. By default the job's workspace, or else the git repository.",
  },
  token: {
    kind: "text",
    commands: [...READING, "merge", "comment"],
    value: "TOKEN",
    env: "GITHUB_TOKEN",
    secret: true,
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the runner evaluates it
    actionDefault: "${{ github.token }}",
    help: "A GitHub token, for the base commit, Git LFS files, the comment and issues.",
  },
} as const satisfies Declarations;

const pin = (value: string, help: string) => ({ kind: "text", commands: READING, value, help }) as const;

/** A dataset's own setting of the same name wins. */
export const textOptions = {
  delimiter: pin("CHAR", "The delimiter of text files; \\t is a tab."),
  quote: pin("CHAR", "The quote character of text files."),
  encoding: pin("NAME", "The encoding of text files, such as utf-8, utf-16le or windows-1252."),
  header: pin("LINE", "The line that holds the column names, lines such as 2-3, or false if there is none."),
  nullValues: {
    ...pin("TEXT", "A value that means null, besides an empty one. It replaces the usual markers."),
    kind: "list",
  },
  dateFormat: pin("FORMAT", "How dates are written, such as DD/MM/YYYY."),
  decimal: { kind: [".", ","], commands: READING, help: "The decimal mark of numbers in text files." },
  headerOnly: { kind: "flag", commands: READING, help: "Check only the column names of text files, not their values." },
} as const satisfies Declarations;
