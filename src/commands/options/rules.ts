import type { Declarations } from "./declare.js";

const commands = ["check", "intake"] as const;

export const rulesOptions = {
  rule: {
    kind: "text",
    commands: ["check"],
    door: "cli",
    value: "SQL",
    help: "Run only this SELECT over the table data on the named files, with no contract or base.",
  },
  constraints: {
    kind: "flag",
    commands: ["init"],
    door: "cli",
    help: "Also propose the constraints that the data supports.",
  },
  flaggedRowsDir: {
    kind: "text",
    commands,
    value: "FOLDER",
    default: ".driftgate/flagged",
    help: "The local folder for the CSV files of flagged rows.",
  },
  sample: {
    kind: "flag",
    commands: ["check", "diff", "scan", "init", "update", "accept", "intake", "quarantine", "merge"],
    // Unset, it depends on who can read the file.
    actionDefault: "",
    help: "True shows values from the data everywhere, alerts and flagged rows included; false, nowhere. Unset, CI shows only those that git holds in the clear.",
  },
  ruleTimeout: {
    kind: "integer",
    commands,
    value: "SECONDS",
    default: 120,
    help: "How long one rule may run on one file.",
  },
  ruleMemory: {
    kind: "integer",
    commands,
    value: "MB",
    default: 2048,
    help: "How much memory rules may use, and constraints as much again.",
  },
} as const satisfies Declarations;
