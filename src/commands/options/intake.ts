import type { Declarations } from "./declare.js";

const commands = ["intake"] as const;

export const intakeOptions = {
  from: {
    kind: "text",
    commands,
    value: "PLACE",
    help: "The landing place to watch: a folder, or an s3://, gs:// or az:// prefix. Or one file in it.",
  },
  promoteTo: { kind: "text", commands, value: "PLACE", help: "Where files that pass are moved." },
  quarantineTo: { kind: "text", commands, value: "PLACE", help: "Where files that fail are moved." },
  auditTo: {
    kind: "text",
    commands,
    value: "PLACE",
    help: "Where audit records and unfinished work are kept; by default .driftgate in the quarantine place. Every run on one landing place must use the same.",
  },
  settle: {
    kind: "integer",
    commands,
    value: "SECONDS",
    default: 2,
    help: "How long a file must stay unchanged before it counts as complete.",
  },
  wholeDataset: {
    kind: "flag",
    commands,
    help: "If one waiting file of a dataset is blocked, block the others too.",
  },
  holdDataset: {
    kind: "flag",
    commands,
    help: "As whole-dataset, and block new files while quarantine holds any of the dataset's.",
  },
  onCollision: {
    kind: ["block", "replace", "keep"],
    commands,
    default: "block",
    help: "What to do with a file whose name or bytes were promoted before: quarantine it, put it in place of the file of that name, or keep both.",
  },
  register: {
    kind: "flag",
    commands,
    help: "Add a dataset to the contract for files that none covers. Without it they are blocked.",
  },
  evolve: { kind: "flag", commands, help: "Take the additive changes of promoted files into the contract." },
  watch: {
    kind: "integer",
    commands,
    door: "cli",
    value: "SECONDS",
    help: "Look again after this long, until stopped.",
  },
  retry: {
    kind: "flag",
    commands: ["quarantine"],
    help: "Check the named files again, or all that are held, and promote those that pass.",
  },
  discard: {
    kind: "flag",
    commands: ["quarantine"],
    help: "Move the named files to the audit place, and record why.",
  },
  dryRun: {
    kind: "flag",
    commands: [...commands, "fix"],
    help: "Say what would happen to each file, but move, write and send nothing. fix prints its patch.",
  },
} as const satisfies Declarations;

/** `quarantine --retry` must judge a file just as intake does, so it takes intake's options, in every group. */
export function sharedWithQuarantine(options: Declarations): Declarations {
  const shared = Object.entries(options).map(([key, declared]) => {
    const { commands } = declared;
    const isShared = commands.includes("intake") && !commands.includes("quarantine") && key !== "watch";
    return [key, isShared ? { ...declared, commands: [...commands, "quarantine"] } : declared];
  });
  return Object.fromEntries(shared);
}
