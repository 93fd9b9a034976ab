import type { Declarations } from "./declare.js";

const COMMENTING = ["check", "diff", "scan", "merge"] as const;

export const githubOptions = {
  comment: {
    kind: "flag",
    commands: COMMENTING,
    door: "action",
    default: true,
    help: "Keep one comment on the pull request. It needs pull-requests: write.",
  },
  commentKey: {
    kind: "text",
    commands: [...COMMENTING, "comment"],
    door: "action",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the runner evaluates it
    actionDefault: "${{ toJSON(matrix) }}",
    help: "Tells apart the comments of one step's runs.",
  },
  publish: {
    kind: ["none", "pull-request", "commit"],
    commands: ["init", "update", "intake"],
    default: "none",
    help: "Send the changed contract to GitHub, as one pull request or a commit.",
  },
} as const satisfies Declarations;
