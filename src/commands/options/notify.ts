import type { Declarations } from "./declare.js";

const commands = ["check", "diff", "intake", "merge"] as const;

const setting = (value: string, env: string, help: string) => ({ kind: "text", commands, value, env, help }) as const;
const secret = (value: string, env: string, help: string) => ({ ...setting(value, env, help), secret: true }) as const;

export const notifyOptions = {
  notifyOn: {
    kind: ["breaking", "warning", "any", "always", "never"],
    commands,
    help: "The mildest finding that sends an alert: by default breaking, or warning in intake. any includes additive changes. Errors and blocked files always count.",
  },

  routes: {
    ...secret(
      "ROUTE",
      "DRIFTGATE_ROUTES",
      "Channels for an owner, a dataset or *, as in `payments: slack-channel=#pay`.",
    ),
    kind: "list",
  },

  slackWebhook: secret("URL", "DRIFTGATE_SLACK_WEBHOOK", "Send alerts to this Slack incoming webhook."),
  slackToken: secret("TOKEN", "DRIFTGATE_SLACK_TOKEN", "A Slack bot token with the chat:write scope."),
  slackChannel: setting(
    "CHANNEL",
    "DRIFTGATE_SLACK_CHANNEL",
    "Send alerts to this Slack channel, with slack-token or a legacy slack-webhook.",
  ),
  slackApiUrl: {
    ...setting("URL", "DRIFTGATE_SLACK_API_URL", "The Slack Web API that slack-token is for."),
    default: "https://slack.com/api",
  },

  teamsWebhook: secret("URL", "DRIFTGATE_TEAMS_WEBHOOK", "Send alerts to this Microsoft Teams Workflows webhook."),

  webhookUrl: secret("URL", "DRIFTGATE_WEBHOOK_URL", "Post alerts to this address as JSON."),
  webhookSecret: secret("SECRET", "DRIFTGATE_WEBHOOK_SECRET", "Sign what is posted to webhook-url with this key."),

  mailTo: {
    ...setting("ADDRESS", "DRIFTGATE_MAIL_TO", "Mail alerts to these addresses, through smtp-host."),
    kind: "list",
  },
  mailFrom: setting(
    "ADDRESS",
    "DRIFTGATE_MAIL_FROM",
    "The sender of mail; by default smtp-user, if that is an address.",
  ),
  mailAttachmentLimit: {
    kind: "integer",
    commands,
    value: "MB",
    help: "Attach up to this much of the flagged rows to a mail. Without it, only `sample` attaches them, up to 5 MB.",
  },
  smtpHost: setting("HOST", "DRIFTGATE_SMTP_HOST", "The mail server."),
  smtpPort: {
    ...setting(
      "PORT",
      "DRIFTGATE_SMTP_PORT",
      "The mail server's port; by default 587, or 465 if smtp-security is tls.",
    ),
    kind: "integer",
  },
  smtpUser: setting("NAME", "DRIFTGATE_SMTP_USER", "The user name for the mail server."),
  smtpPassword: secret("PASSWORD", "DRIFTGATE_SMTP_PASSWORD", "The password for the mail server."),
  smtpToken: secret("TOKEN", "DRIFTGATE_SMTP_TOKEN", "An OAuth access token, in place of a password."),
  smtpSecurity: {
    kind: ["auto", "starttls", "tls", "none"],
    commands,
    default: "auto",
    env: "DRIFTGATE_SMTP_SECURITY",
    help: "How mail is encrypted. auto is tls on port 465, else STARTTLS, which the server must offer if there is a password or token.",
  },

  ticketOn: {
    kind: ["breaking", "warning", "any"],
    commands,
    default: "breaking",
    help: "The mildest finding that opens a ticket, and keeps it open.",
  },
  ticketScope: setting(
    "NAME",
    "DRIFTGATE_TICKET_SCOPE",
    "Runs with the same scope share their tickets. By default it is made of the repository, the branch and what was checked.",
  ),
  ticketLimit: {
    kind: "integer",
    commands,
    value: "N",
    default: 30,
    help: "How many tickets one run may change in each tracker.",
  },

  githubIssues: {
    kind: "flag",
    commands,
    help: "Keep a GitHub issue for each dataset that drifts. It needs issues: write.",
  },

  jiraUrl: setting(
    "URL",
    "DRIFTGATE_JIRA_URL",
    "Keep tickets on this Jira Cloud site. For a token with scopes: https://api.atlassian.com/ex/jira/CLOUD_ID.",
  ),
  jiraProject: setting("KEY", "DRIFTGATE_JIRA_PROJECT", "The key of the Jira project."),
  jiraEmail: setting("ADDRESS", "DRIFTGATE_JIRA_EMAIL", "The Atlassian account that jira-token belongs to."),
  jiraToken: secret("TOKEN", "DRIFTGATE_JIRA_TOKEN", "An Atlassian API token."),
  jiraIssueType: { kind: "text", commands, value: "NAME", default: "Task", help: "The type of new Jira issues." },

  azureDevopsUrl: setting(
    "URL",
    "DRIFTGATE_AZURE_DEVOPS_URL",
    "Keep work items in this Azure DevOps project: https://dev.azure.com/ORGANIZATION/PROJECT.",
  ),
  azureDevopsToken: secret(
    "TOKEN",
    "DRIFTGATE_AZURE_DEVOPS_TOKEN",
    "An Azure DevOps personal access token that may read and write work items.",
  ),
  azureDevopsType: { kind: "text", commands, value: "NAME", default: "Task", help: "The type of new work items." },

  dataverseUrl: setting("URL", "DRIFTGATE_DATAVERSE_URL", "Keep tickets in a table of this Dataverse environment."),
  dataverseTable: setting("NAME", "DRIFTGATE_DATAVERSE_TABLE", "The table's entity set name, such as cr123_drifts."),
  dataverseToken: secret("TOKEN", "DRIFTGATE_DATAVERSE_TOKEN", "A Microsoft Entra access token for dataverse-url."),
} as const satisfies Declarations;
