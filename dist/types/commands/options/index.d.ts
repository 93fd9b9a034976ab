import type { Declarations, Parsed } from "./declare.js";
export declare const OPTION_GROUPS: Record<string, Declarations>;
declare const all: {
    command: {
        readonly kind: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake", "quarantine", "merge", "comment", "import", "export"];
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake", "quarantine", "merge", "comment", "import", "export"];
        readonly door: "action";
        readonly default: "check";
        readonly help: "What to do.";
    };
    files: {
        readonly kind: "list";
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake", "quarantine", "merge", "comment", "import", "export"];
        readonly door: "action";
        readonly help: "The command's arguments: paths, patterns or URIs, one to a line. A leading ! excludes.";
    };
    contract: {
        readonly kind: "text";
        readonly commands: readonly ["check", "init", "update", "accept", "fix", "intake", "import", "export", "comment"];
        readonly value: "FILE";
        readonly help: "The contract; by default driftgate.json. check also works without one.";
    };
    baseline: {
        readonly kind: "text";
        readonly commands: readonly ["diff"];
        readonly door: "action";
        readonly help: "The old side of a diff: a file, folder or URI.";
    };
    target: {
        readonly kind: "text";
        readonly commands: readonly ["diff"];
        readonly door: "action";
        readonly help: "The new side of a diff.";
    };
    previous: {
        readonly kind: "text";
        readonly commands: readonly ["diff"];
        readonly value: "FOLDER";
        readonly help: "Compare this folder's newest partition with those before it.";
    };
    base: {
        readonly kind: "text";
        readonly commands: readonly ["check", "update", "accept", "fix"];
        readonly value: "REF";
        readonly help: "The git ref to compare with, or none. The action takes it from the event; accept, update and fix, from the default branch.";
    };
    failOn: {
        readonly kind: readonly ["breaking", "any", "never"];
        readonly commands: readonly ["check", "diff", "scan", "intake", "merge", "comment"];
        readonly default: "breaking";
        readonly help: "Which findings fail the run. With any, warnings and additive changes do too. Errors always fail.";
    };
    failOnNewColumns: {
        readonly kind: "flag";
        readonly commands: readonly ["check", "diff", "update", "accept", "intake"];
        readonly help: "Count a new column as breaking.";
    };
    failOnExisting: {
        readonly kind: "flag";
        readonly commands: readonly ["check"];
        readonly help: "Fail on drift that the base already had, too.";
    };
    values: {
        readonly kind: readonly ["auto", "all", "off"];
        readonly commands: readonly ["check", "diff", "intake"];
        readonly default: "auto";
        readonly help: "Compare values with those of older files. auto reads only the footer of a remote or huge binary file.";
    };
    key: {
        readonly kind: "list";
        readonly commands: readonly ["check", "diff"];
        readonly value: "COLUMNS";
        readonly help: "The columns by which old and new rows are matched, as in town,year. By default they are inferred; a contract's key wins.";
    };
    tolerance: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff"];
        readonly value: "AMOUNT";
        readonly help: "Count two numbers as the same if they lie this close, as in 0.005 or 0.1%.";
    };
    changedRows: {
        readonly kind: "text";
        readonly commands: readonly ["diff"];
        readonly value: "FILE";
        readonly help: "Also write every row that differs here, as CSV.";
    };
    ignoreCase: {
        readonly kind: "flag";
        readonly commands: readonly ["check", "diff", "scan", "init", "update", "accept", "intake"];
        readonly help: "Match column names whatever their letter case.";
    };
    widening: {
        readonly kind: readonly ["none", "iceberg", "delta", "avro"];
        readonly commands: readonly ["check", "diff", "update", "accept", "intake"];
        readonly help: "Count the type widenings that this engine can read as additive.";
    };
    severity: {
        readonly kind: "list";
        readonly commands: readonly ["check", "diff", "scan", "update", "accept", "intake"];
        readonly value: "ID=LEVEL";
        readonly help: "Set a finding's level, as in FORMAT_CHANGED=breaking or VALUE_DRIFT.rows=off, or as JSON. The levels are breaking, warning, additive, notice and off.";
    };
    impact: {
        readonly kind: "flag";
        readonly commands: readonly ["check", "diff", "update", "accept", "intake", "merge"];
        readonly default: true;
        readonly help: "Search the repository's code for the lines that each finding breaks.";
    };
    consumers: {
        readonly kind: readonly ["auto", "here", "anywhere"];
        readonly commands: readonly ["check", "update", "accept"];
        readonly default: "auto";
        readonly help: "Where the code that reads the data is. auto infers it for each dataset. With here, a break that no code here uses only warns. With anywhere, mending the code here is not enough.";
    };
    recursive: {
        readonly kind: "flag";
        readonly commands: readonly ["scan"];
        readonly short: "r";
        readonly help: "Look in subfolders too, 8 levels deep.";
    };
    maxDepth: {
        readonly kind: "integer";
        readonly commands: readonly ["scan"];
        readonly value: "N";
        readonly help: "Look in this many levels of subfolders.";
    };
    skipUnreadable: {
        readonly kind: "flag";
        readonly commands: readonly ["scan"];
        readonly help: "List unreadable files without failing for them, provided that some file was read.";
    };
    shard: {
        readonly kind: "text";
        readonly commands: readonly ["check"];
        readonly value: "I/N";
        readonly help: "Check only the I-th of N parts of the files, counting from 1.";
    };
    acceptBreaking: {
        readonly kind: "flag";
        readonly commands: readonly ["update"];
        readonly help: "Take breaking changes into the contract too.";
    };
    reason: {
        readonly kind: "text";
        readonly commands: readonly ["update", "accept", "quarantine"];
        readonly value: "TEXT";
        readonly help: "Why the break is safe, for its waivers; or why files are discarded.";
    };
    column: {
        readonly kind: "text";
        readonly commands: readonly ["accept", "impact"];
        readonly value: "NAME";
        readonly help: "Only this column.";
    };
    format: {
        readonly kind: readonly ["text", "json", "markdown", "html", "sarif", "junit", "tsv", "csv", "datapackage"];
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake", "quarantine", "merge", "comment", "import", "export"];
        readonly door: "cli";
        readonly short: "f";
        readonly help: "How to print the result: by default text, or for scan tsv.";
    };
    report: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "scan", "init", "update", "accept", "intake", "merge"];
        readonly value: "FILE";
        readonly help: "Also write the JSON report here.";
    };
    sarif: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "scan", "init", "update", "accept", "intake", "merge"];
        readonly value: "FILE";
        readonly help: "Also write SARIF 2.1.0 here.";
    };
    junit: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "scan", "init", "update", "accept", "intake", "merge"];
        readonly value: "FILE";
        readonly help: "Also write JUnit XML here.";
    };
    html: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "scan", "init", "update", "accept", "intake", "merge"];
        readonly value: "FILE";
        readonly help: "Also write an HTML page here.";
    };
    workingDirectory: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake", "quarantine", "merge", "comment", "import", "export"];
        readonly value: "FOLDER";
        readonly short: "C";
        readonly default: ".";
        readonly help: "Run as if started in this folder.";
    };
    workspace: {
        readonly kind: "text";
        readonly commands: readonly ["check", "init", "update", "accept", "intake"];
        readonly value: "FOLDER";
        readonly help: "The folder that a contract's patterns may not leave. By default the job's workspace, or else the git repository.";
    };
    token: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake", "merge", "comment"];
        readonly value: "TOKEN";
        readonly env: "GITHUB_TOKEN";
        readonly secret: true;
        readonly actionDefault: "${{ github.token }}";
        readonly help: "A GitHub token, for the base commit, Git LFS files, the comment and issues.";
    };
    delimiter: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake"];
        readonly value: string;
        readonly help: string;
    };
    quote: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake"];
        readonly value: string;
        readonly help: string;
    };
    encoding: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake"];
        readonly value: string;
        readonly help: string;
    };
    header: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake"];
        readonly value: string;
        readonly help: string;
    };
    nullValues: {
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake"];
        readonly value: string;
        readonly help: string;
        readonly kind: "list";
    };
    dateFormat: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake"];
        readonly value: string;
        readonly help: string;
    };
    decimal: {
        readonly kind: readonly [".", ","];
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake"];
        readonly help: "The decimal mark of numbers in text files.";
    };
    headerOnly: {
        readonly kind: "flag";
        readonly commands: readonly ["check", "diff", "scan", "schema", "impact", "init", "update", "accept", "fix", "intake"];
        readonly help: "Check only the column names of text files, not their values.";
    };
    comment: {
        readonly kind: "flag";
        readonly commands: readonly ["check", "diff", "scan", "merge"];
        readonly door: "action";
        readonly default: true;
        readonly help: "Keep one comment on the pull request. It needs pull-requests: write.";
    };
    commentKey: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "scan", "merge", "comment"];
        readonly door: "action";
        readonly actionDefault: "${{ toJSON(matrix) }}";
        readonly help: "Tells apart the comments of one step's runs.";
    };
    publish: {
        readonly kind: readonly ["none", "pull-request", "commit"];
        readonly commands: readonly ["init", "update", "intake"];
        readonly default: "none";
        readonly help: "Send the changed contract to GitHub, as one pull request or a commit.";
    };
    from: {
        readonly kind: "text";
        readonly commands: readonly ["intake"];
        readonly value: "PLACE";
        readonly help: "The landing place to watch: a folder, or an s3://, gs:// or az:// prefix. Or one file in it.";
    };
    promoteTo: {
        readonly kind: "text";
        readonly commands: readonly ["intake"];
        readonly value: "PLACE";
        readonly help: "Where files that pass are moved.";
    };
    quarantineTo: {
        readonly kind: "text";
        readonly commands: readonly ["intake"];
        readonly value: "PLACE";
        readonly help: "Where files that fail are moved.";
    };
    auditTo: {
        readonly kind: "text";
        readonly commands: readonly ["intake"];
        readonly value: "PLACE";
        readonly help: "Where audit records and unfinished work are kept; by default .driftgate in the quarantine place. Every run on one landing place must use the same.";
    };
    settle: {
        readonly kind: "integer";
        readonly commands: readonly ["intake"];
        readonly value: "SECONDS";
        readonly default: 2;
        readonly help: "How long a file must stay unchanged before it counts as complete.";
    };
    wholeDataset: {
        readonly kind: "flag";
        readonly commands: readonly ["intake"];
        readonly help: "If one waiting file of a dataset is blocked, block the others too.";
    };
    holdDataset: {
        readonly kind: "flag";
        readonly commands: readonly ["intake"];
        readonly help: "As whole-dataset, and block new files while quarantine holds any of the dataset's.";
    };
    onCollision: {
        readonly kind: readonly ["block", "replace", "keep"];
        readonly commands: readonly ["intake"];
        readonly default: "block";
        readonly help: "What to do with a file whose name or bytes were promoted before: quarantine it, put it in place of the file of that name, or keep both.";
    };
    register: {
        readonly kind: "flag";
        readonly commands: readonly ["intake"];
        readonly help: "Add a dataset to the contract for files that none covers. Without it they are blocked.";
    };
    evolve: {
        readonly kind: "flag";
        readonly commands: readonly ["intake"];
        readonly help: "Take the additive changes of promoted files into the contract.";
    };
    watch: {
        readonly kind: "integer";
        readonly commands: readonly ["intake"];
        readonly door: "cli";
        readonly value: "SECONDS";
        readonly help: "Look again after this long, until stopped.";
    };
    retry: {
        readonly kind: "flag";
        readonly commands: readonly ["quarantine"];
        readonly help: "Check the named files again, or all that are held, and promote those that pass.";
    };
    discard: {
        readonly kind: "flag";
        readonly commands: readonly ["quarantine"];
        readonly help: "Move the named files to the audit place, and record why.";
    };
    dryRun: {
        readonly kind: "flag";
        readonly commands: readonly ["intake", "fix"];
        readonly help: "Say what would happen to each file, but move, write and send nothing. fix prints its patch.";
    };
    notifyOn: {
        readonly kind: readonly ["breaking", "warning", "any", "always", "never"];
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly help: "The mildest finding that sends an alert: by default breaking, or warning in intake. any includes additive changes. Errors and blocked files always count.";
    };
    routes: {
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly secret: true;
        readonly kind: "list";
    };
    slackWebhook: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly secret: true;
    };
    slackToken: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly secret: true;
    };
    slackChannel: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
    };
    slackApiUrl: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly default: "https://slack.com/api";
    };
    teamsWebhook: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly secret: true;
    };
    webhookUrl: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly secret: true;
    };
    webhookSecret: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly secret: true;
    };
    mailTo: {
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly kind: "list";
    };
    mailFrom: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
    };
    mailAttachmentLimit: {
        readonly kind: "integer";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: "MB";
        readonly help: "Attach up to this much of the flagged rows to a mail. Without it, only `sample` attaches them, up to 5 MB.";
    };
    smtpHost: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
    };
    smtpPort: {
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly kind: "integer";
    };
    smtpUser: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
    };
    smtpPassword: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly secret: true;
    };
    smtpToken: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly secret: true;
    };
    smtpSecurity: {
        readonly kind: readonly ["auto", "starttls", "tls", "none"];
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly default: "auto";
        readonly env: "DRIFTGATE_SMTP_SECURITY";
        readonly help: "How mail is encrypted. auto is tls on port 465, else STARTTLS, which the server must offer if there is a password or token.";
    };
    ticketOn: {
        readonly kind: readonly ["breaking", "warning", "any"];
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly default: "breaking";
        readonly help: "The mildest finding that opens a ticket, and keeps it open.";
    };
    ticketScope: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
    };
    ticketLimit: {
        readonly kind: "integer";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: "N";
        readonly default: 30;
        readonly help: "How many tickets one run may change in each tracker.";
    };
    githubIssues: {
        readonly kind: "flag";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly help: "Keep a GitHub issue for each dataset that drifts. It needs issues: write.";
    };
    jiraUrl: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
    };
    jiraProject: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
    };
    jiraEmail: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
    };
    jiraToken: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly secret: true;
    };
    jiraIssueType: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: "NAME";
        readonly default: "Task";
        readonly help: "The type of new Jira issues.";
    };
    azureDevopsUrl: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
    };
    azureDevopsToken: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly secret: true;
    };
    azureDevopsType: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: "NAME";
        readonly default: "Task";
        readonly help: "The type of new work items.";
    };
    dataverseUrl: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
    };
    dataverseTable: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
    };
    dataverseToken: {
        readonly kind: "text";
        readonly commands: readonly ["check", "diff", "intake", "merge"];
        readonly value: string;
        readonly env: string;
        readonly help: string;
        readonly secret: true;
    };
    rule: {
        readonly kind: "text";
        readonly commands: readonly ["check"];
        readonly door: "cli";
        readonly value: "SQL";
        readonly help: "Run only this SELECT over the table data on the named files, with no contract or base.";
    };
    constraints: {
        readonly kind: "flag";
        readonly commands: readonly ["init"];
        readonly door: "cli";
        readonly help: "Also propose the constraints that the data supports.";
    };
    flaggedRowsDir: {
        readonly kind: "text";
        readonly commands: readonly ["check", "intake"];
        readonly value: "FOLDER";
        readonly default: ".driftgate/flagged";
        readonly help: "The local folder for the CSV files of flagged rows.";
    };
    sample: {
        readonly kind: "flag";
        readonly commands: readonly ["check", "diff", "scan", "init", "update", "accept", "intake", "quarantine", "merge"];
        readonly actionDefault: "";
        readonly help: "True shows values from the data everywhere, alerts and flagged rows included; false, nowhere. Unset, CI shows only those that git holds in the clear.";
    };
    ruleTimeout: {
        readonly kind: "integer";
        readonly commands: readonly ["check", "intake"];
        readonly value: "SECONDS";
        readonly default: 120;
        readonly help: "How long one rule may run on one file.";
    };
    ruleMemory: {
        readonly kind: "integer";
        readonly commands: readonly ["check", "intake"];
        readonly value: "MB";
        readonly default: 2048;
        readonly help: "How much memory rules may use, and constraints as much again.";
    };
};
export declare const OPTIONS: Declarations;
export type Options = Parsed<typeof all> & {
    /** Set by the `--schema-drift` alias. */
    firstTableOnly?: boolean;
};
/** `fail-on` for `failOn`. */
export declare const nameOf: (key: string) => string;
export {};
