/**
 * Results of the release that were wrong, and so differ today. `results` are the names that a failing test prints, and
 * `fields` the parts of each that may differ. An entry that excuses nothing fails. Users read CHANGELOG.md, so add
 * a line there too.
 */
export const CORRECTIONS: { results: string[]; fields: string[]; reason: string }[] = [
  {
    results: ["-f json", "--dry-run -f json"].map(
      (flags) => `intake --from in --promote-to data --quarantine-to held --settle 0 ${flags}`,
    ),
    fields: ["size", "intake"],
    reason: "An arrival with the bytes of a file in the lake was promoted, and its rows were loaded twice.",
  },
  {
    results: ["action intake"],
    fields: ["size", "promoted", "blocked", "report"],
    reason: "The same, through the action.",
  },
  {
    results: ["action check"],
    fields: ["rows", "report"],
    reason: "A value from a file that git does not hold was shown in a workflow.",
  },
  {
    results: ["action.yml"],
    fields: ["sample", "on-collision", "notify-on", "mail-attachment-limit"],
    reason: "These defaults doubled rows, leaked values or alerted nobody.",
  },
  {
    results: [
      ...["null-in-required-column-orc", "orc-to-arrow-dropped", "same-avro-to-orc", "parquet-to-avro-narrowed"],
      ...["same-list-view", "same-parquet-to-avro", "same-run-end-encoding"],
    ].flatMap((pair) => [`base ${pair}`, `diff ${pair}`]),
    fields: ["datasets"],
    reason: "The values of Avro and of Arrow's views were not read, nor the counts of ORC.",
  },
];
