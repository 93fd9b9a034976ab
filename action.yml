# Generated from src/commands/options/ and src/action/outputs.ts by `npm run bundle`.

name: driftgate
description: Stops breaking changes to data files before they merge or load.
branding:
  icon: shield
  color: green
inputs:
  command:
    description: "What to do. One of: check, diff, scan, schema, impact, init, update, accept, fix, intake, quarantine, merge, comment, import, export."
    required: false
    default: "check"
  files:
    description: "The command's arguments: paths, patterns or URIs, one to a line. A leading ! excludes."
    required: false
    default: ""
  contract:
    description: The contract; by default driftgate.json. check also works without one.
    required: false
    default: ""
  baseline:
    description: "The old side of a diff: a file, folder or URI."
    required: false
    default: ""
  target:
    description: The new side of a diff.
    required: false
    default: ""
  previous:
    description: Compare this folder's newest partition with those before it.
    required: false
    default: ""
  base:
    description: The git ref to compare with, or none. The action takes it from the event; accept, update and fix, from the default branch.
    required: false
    default: ""
  fail-on:
    description: "Which findings fail the run. With any, warnings and additive changes do too. Errors always fail. One of: breaking, any, never."
    required: false
    default: "breaking"
  fail-on-new-columns:
    description: Count a new column as breaking.
    required: false
    default: "false"
  fail-on-existing:
    description: Fail on drift that the base already had, too.
    required: false
    default: "false"
  values:
    description: "Compare values with those of older files. auto reads only the footer of a remote or huge binary file. One of: auto, all, off."
    required: false
    default: "auto"
  key:
    description: The columns by which old and new rows are matched, as in town,year. By default they are inferred; a contract's key wins.
    required: false
    default: ""
  tolerance:
    description: Count two numbers as the same if they lie this close, as in 0.005 or 0.1%.
    required: false
    default: ""
  changed-rows:
    description: Also write every row that differs here, as CSV.
    required: false
    default: ""
  ignore-case:
    description: Match column names whatever their letter case.
    required: false
    default: "false"
  widening:
    description: "Count the type widenings that this engine can read as additive. One of: none, iceberg, delta, avro."
    required: false
    default: ""
  severity:
    description: Set a finding's level, as in FORMAT_CHANGED=breaking or VALUE_DRIFT.rows=off, or as JSON. The levels are breaking, warning, additive, notice and off.
    required: false
    default: ""
  impact:
    description: Search the repository's code for the lines that each finding breaks.
    required: false
    default: "true"
  consumers:
    description: "Where the code that reads the data is. auto infers it for each dataset. With here, a break that no code here uses only warns. With anywhere, mending the code here is not enough. One of: auto, here, anywhere."
    required: false
    default: "auto"
  recursive:
    description: Look in subfolders too, 8 levels deep.
    required: false
    default: "false"
  max-depth:
    description: Look in this many levels of subfolders.
    required: false
    default: ""
  skip-unreadable:
    description: List unreadable files without failing for them, provided that some file was read.
    required: false
    default: "false"
  shard:
    description: Check only the I-th of N parts of the files, counting from 1.
    required: false
    default: ""
  accept-breaking:
    description: Take breaking changes into the contract too.
    required: false
    default: "false"
  reason:
    description: Why the break is safe, for its waivers; or why files are discarded.
    required: false
    default: ""
  column:
    description: Only this column.
    required: false
    default: ""
  report:
    description: Also write the JSON report here.
    required: false
    default: ""
  sarif:
    description: Also write SARIF 2.1.0 here.
    required: false
    default: ""
  junit:
    description: Also write JUnit XML here.
    required: false
    default: ""
  html:
    description: Also write an HTML page here.
    required: false
    default: ""
  working-directory:
    description: Run as if started in this folder.
    required: false
    default: "."
  workspace:
    description: The folder that a contract's patterns may not leave. By default the job's workspace, or else the git repository.
    required: false
    default: ""
  token:
    description: A GitHub token, for the base commit, Git LFS files, the comment and issues.
    required: false
    default: "${{ github.token }}"
  delimiter:
    description: The delimiter of text files; \t is a tab.
    required: false
    default: ""
  quote:
    description: The quote character of text files.
    required: false
    default: ""
  encoding:
    description: The encoding of text files, such as utf-8, utf-16le or windows-1252.
    required: false
    default: ""
  header:
    description: The line that holds the column names, lines such as 2-3, or false if there is none.
    required: false
    default: ""
  null-values:
    description: A value that means null, besides an empty one. It replaces the usual markers.
    required: false
    default: ""
  date-format:
    description: How dates are written, such as DD/MM/YYYY.
    required: false
    default: ""
  decimal:
    description: 'The decimal mark of numbers in text files. One of: ".", ",".'
    required: false
    default: ""
  header-only:
    description: Check only the column names of text files, not their values.
    required: false
    default: "false"
  comment:
    description: "Keep one comment on the pull request. It needs pull-requests: write."
    required: false
    default: "true"
  comment-key:
    description: Tells apart the comments of one step's runs.
    required: false
    default: "${{ toJSON(matrix) }}"
  publish:
    description: "Send the changed contract to GitHub, as one pull request or a commit. One of: none, pull-request, commit."
    required: false
    default: "none"
  flagged-rows-dir:
    description: The local folder for the CSV files of flagged rows.
    required: false
    default: ".driftgate/flagged"
  sample:
    description: True shows values from the data everywhere, alerts and flagged rows included; false, nowhere. Unset, CI shows only those that git holds in the clear.
    required: false
    default: ""
  rule-timeout:
    description: How long one rule may run on one file.
    required: false
    default: "120"
  rule-memory:
    description: How much memory rules may use, and constraints as much again.
    required: false
    default: "2048"
  from:
    description: "The landing place to watch: a folder, or an s3://, gs:// or az:// prefix. Or one file in it."
    required: false
    default: ""
  promote-to:
    description: Where files that pass are moved.
    required: false
    default: ""
  quarantine-to:
    description: Where files that fail are moved.
    required: false
    default: ""
  audit-to:
    description: Where audit records and unfinished work are kept; by default .driftgate in the quarantine place. Every run on one landing place must use the same.
    required: false
    default: ""
  settle:
    description: How long a file must stay unchanged before it counts as complete.
    required: false
    default: "2"
  whole-dataset:
    description: If one waiting file of a dataset is blocked, block the others too.
    required: false
    default: "false"
  hold-dataset:
    description: As whole-dataset, and block new files while quarantine holds any of the dataset's.
    required: false
    default: "false"
  on-collision:
    description: "What to do with a file whose name or bytes were promoted before: quarantine it, put it in place of the file of that name, or keep both. One of: block, replace, keep."
    required: false
    default: "block"
  register:
    description: Add a dataset to the contract for files that none covers. Without it they are blocked.
    required: false
    default: "false"
  evolve:
    description: Take the additive changes of promoted files into the contract.
    required: false
    default: "false"
  retry:
    description: Check the named files again, or all that are held, and promote those that pass.
    required: false
    default: "false"
  discard:
    description: Move the named files to the audit place, and record why.
    required: false
    default: "false"
  dry-run:
    description: Say what would happen to each file, but move, write and send nothing. fix prints its patch.
    required: false
    default: "false"
  notify-on:
    description: "The mildest finding that sends an alert: by default breaking, or warning in intake. any includes additive changes. Errors and blocked files always count. One of: breaking, warning, any, always, never."
    required: false
    default: ""
  routes:
    description: "Channels for an owner, a dataset or *, as in `payments: slack-channel=#pay`."
    required: false
    default: ""
  slack-webhook:
    description: Send alerts to this Slack incoming webhook.
    required: false
    default: ""
  slack-token:
    description: A Slack bot token with the chat:write scope.
    required: false
    default: ""
  slack-channel:
    description: Send alerts to this Slack channel, with slack-token or a legacy slack-webhook.
    required: false
    default: ""
  slack-api-url:
    description: The Slack Web API that slack-token is for.
    required: false
    default: ""
  teams-webhook:
    description: Send alerts to this Microsoft Teams Workflows webhook.
    required: false
    default: ""
  webhook-url:
    description: Post alerts to this address as JSON.
    required: false
    default: ""
  webhook-secret:
    description: Sign what is posted to webhook-url with this key.
    required: false
    default: ""
  mail-to:
    description: Mail alerts to these addresses, through smtp-host.
    required: false
    default: ""
  mail-from:
    description: The sender of mail; by default smtp-user, if that is an address.
    required: false
    default: ""
  mail-attachment-limit:
    description: Attach up to this much of the flagged rows to a mail. Without it, only `sample` attaches them, up to 5 MB.
    required: false
    default: ""
  smtp-host:
    description: The mail server.
    required: false
    default: ""
  smtp-port:
    description: The mail server's port; by default 587, or 465 if smtp-security is tls.
    required: false
    default: ""
  smtp-user:
    description: The user name for the mail server.
    required: false
    default: ""
  smtp-password:
    description: The password for the mail server.
    required: false
    default: ""
  smtp-token:
    description: An OAuth access token, in place of a password.
    required: false
    default: ""
  smtp-security:
    description: "How mail is encrypted. auto is tls on port 465, else STARTTLS, which the server must offer if there is a password or token. One of: auto, starttls, tls, none."
    required: false
    default: ""
  ticket-on:
    description: "The mildest finding that opens a ticket, and keeps it open. One of: breaking, warning, any."
    required: false
    default: "breaking"
  ticket-scope:
    description: Runs with the same scope share their tickets. By default it is made of the repository, the branch and what was checked.
    required: false
    default: ""
  ticket-limit:
    description: How many tickets one run may change in each tracker.
    required: false
    default: "30"
  github-issues:
    description: "Keep a GitHub issue for each dataset that drifts. It needs issues: write."
    required: false
    default: "false"
  jira-url:
    description: "Keep tickets on this Jira Cloud site. For a token with scopes: https://api.atlassian.com/ex/jira/CLOUD_ID."
    required: false
    default: ""
  jira-project:
    description: The key of the Jira project.
    required: false
    default: ""
  jira-email:
    description: The Atlassian account that jira-token belongs to.
    required: false
    default: ""
  jira-token:
    description: An Atlassian API token.
    required: false
    default: ""
  jira-issue-type:
    description: The type of new Jira issues.
    required: false
    default: "Task"
  azure-devops-url:
    description: "Keep work items in this Azure DevOps project: https://dev.azure.com/ORGANIZATION/PROJECT."
    required: false
    default: ""
  azure-devops-token:
    description: An Azure DevOps personal access token that may read and write work items.
    required: false
    default: ""
  azure-devops-type:
    description: The type of new work items.
    required: false
    default: "Task"
  dataverse-url:
    description: Keep tickets in a table of this Dataverse environment.
    required: false
    default: ""
  dataverse-table:
    description: The table's entity set name, such as cr123_drifts.
    required: false
    default: ""
  dataverse-token:
    description: A Microsoft Entra access token for dataverse-url.
    required: false
    default: ""
outputs:
  status:
    description: COMPLIANT, ADDITIVE, BREAKING or ERROR.
  size:
    description: How many findings are breaking.
  rows:
    description: The findings as a JSON array, the most severe first, with up to 100 files each.
  report:
    description: The path of the JSON report. It is always written, also on failure.
  promoted:
    description: Where intake put the files that it promoted, as a JSON array.
  blocked:
    description: Where intake put the files that it blocked, as a JSON array.
  held:
    description: "From quarantine: the files that are still held, as a JSON array."
  flagged-rows:
    description: The CSV files that hold the rows which rules flagged, as a JSON array.
runs:
  using: node24
  main: dist/action.js
