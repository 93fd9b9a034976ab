import type { CommandName } from "./declare.js";
import type { Options } from "./index.js";

export interface CommandHelp {
  /** Its arguments. */
  takes: string;
  does: string;
  /** Command lines, without the program's name. */
  examples: string[];
  /** The options that plain `--help` shows. `--help all` shows the rest. */
  common: (keyof Options)[];
}

export const COMMAND_HELP: Record<CommandName, CommandHelp> = {
  check: {
    takes: "[PATH…]",
    does: "Check data files against the contract, or a change against its base commit. Paths or dataset names narrow the check.",
    examples: ["check", "check --base origin/main", "check --shard 2/4 -f json > shard-2.json"],
    common: ["contract", "base", "failOn", "severity", "values", "format", "report", "workingDirectory"],
  },
  diff: {
    takes: "BASELINE TARGET",
    does: "Compare two files, folders, tables or URIs, or a folder's two newest partitions.",
    examples: [
      "diff orders.csv orders.parquet",
      "diff old.csv new.csv --key town,year --changed-rows changed.csv",
      "diff lake/orders@3 lake/orders@4",
      "diff --previous s3://lake/orders",
    ],
    common: [
      "previous",
      "key",
      "tolerance",
      "changedRows",
      "failOn",
      "severity",
      "values",
      "format",
      "workingDirectory",
    ],
  },
  scan: {
    takes: "PATH…",
    does: "Show which files disagree with each other. Needs no contract.",
    examples: ["scan data/orders", "scan --recursive -f json s3://lake/orders"],
    common: ["recursive", "skipUnreadable", "ignoreCase", "format", "html", "workingDirectory"],
  },
  schema: {
    takes: "FILE",
    does: "Print one file's schema.",
    examples: ["schema orders.parquet", "schema 'book.xlsx#Orders' -f json"],
    common: ["delimiter", "encoding", "header", "format", "workingDirectory"],
  },
  impact: {
    takes: "FILE",
    does: "Show the code that uses each of a file's columns, and the columns that nothing uses.",
    examples: ["impact data/orders.csv", "impact seeds/orders.csv --column town -f json"],
    common: ["column", "format", "workingDirectory"],
  },
  init: {
    takes: "[PATH…]",
    does: "Find the data files, sort them into datasets and write a first contract. Never overwrites.",
    examples: ["init", "init data/ s3://lake/orders"],
    common: ["contract", "constraints", "workingDirectory"],
  },
  update: {
    takes: "[PATH…]",
    does: "Take additive changes and new datasets into the contract. Paths narrow it.",
    examples: ["update", 'update --accept-breaking --reason "nothing reads fax"'],
    common: ["contract", "base", "acceptBreaking", "reason", "workingDirectory"],
  },
  accept: {
    takes: "[PATH…]",
    does: "Accept this branch's findings, or those in some files or datasets, by writing the narrowest waivers.",
    examples: ['accept --reason "nothing reads fax"', 'accept data/orders.csv --column fax --reason "unused"'],
    common: ["reason", "column", "base", "contract", "workingDirectory"],
  },
  fix: {
    takes: "[PATH…]",
    does: "Rewrite the proven uses of this branch's renamed columns in the code, and say what is left to do by hand.",
    examples: ["fix", "fix --base origin/main --dry-run"],
    common: ["base", "dryRun", "contract", "workingDirectory"],
  },
  intake: {
    takes: "[FILE]",
    does: "Check arriving files, then promote or quarantine each one exactly once.",
    examples: ["intake --from landing --promote-to lake --quarantine-to held --dry-run"],
    common: [
      "from",
      "promoteTo",
      "quarantineTo",
      "contract",
      "onCollision",
      "register",
      "evolve",
      "watch",
      "dryRun",
      "format",
    ],
  },
  quarantine: {
    takes: "[FILE…]",
    does: "List the files that intake has blocked, judge them again, or discard them.",
    examples: [
      "quarantine --quarantine-to held",
      "quarantine --from landing --promote-to lake --quarantine-to held --retry",
      'quarantine --from landing --promote-to lake --quarantine-to held --discard held/a.csv --reason "sent twice"',
    ],
    common: ["quarantineTo", "from", "promoteTo", "retry", "discard", "reason", "dryRun", "format"],
  },
  merge: {
    takes: "REPORT…",
    does: "Join the JSON reports of a sharded check into one.",
    examples: ["merge shard-*.json"],
    common: ["failOn", "format", "report"],
  },
  comment: {
    takes: "REPORT",
    does: "In a workflow_run job, put the JSON report of a fork's run on its pull request.",
    examples: ["comment report.json"],
    common: ["token"],
  },
  import: {
    takes: "FILE…",
    does: "Write a contract from Open Data Contract Standard 3.1 documents, Data Packages or Table Schemas.",
    examples: ["import orders.odcs.yaml", "import datapackage.json"],
    common: ["contract"],
  },
  export: {
    takes: "[DATASET…]",
    does: "Print the contract as an Open Data Contract Standard 3.1 document, a Data Package (-f datapackage) or a data dictionary (-f markdown).",
    examples: [
      "export > contract.odcs.yaml",
      "export -f datapackage > datapackage.json",
      "export -f markdown > DATA.md",
    ],
    common: ["contract", "format"],
  },
};
