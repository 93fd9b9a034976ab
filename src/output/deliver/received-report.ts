// A report that a fork's run made. The fork can write anything in it, and the renderers trust a report's ids, numbers
// and addresses. So only the fields listed here are kept, each of its own type.

import { readFileSync, statSync } from "node:fs";
import * as z from "zod/mini";
import { array, nullable, object, optional } from "zod/mini";
import { topLevelWaiver } from "../../contract/definition.js";
import { CHECKS } from "../../gate/checks/index.js";
import { SEVERITIES } from "../../model/contract.js";
import type { Report } from "../../model/report/report.js";
import { ROLE_EVIDENCE, ROLES } from "../../model/report/uses.js";
import { reportOf } from "../../model/report/verdict.js";
import { decodeText } from "../../support/bytes.js";
import { GateError } from "../../support/errors.js";

const MOST_MEGABYTES = 50;

const text = z.string();
const whole = z.int().check(z.nonnegative());
const severity = z.enum(SEVERITIES);
const optionalTexts = <Key extends string>(...keys: Key[]) =>
  Object.fromEntries(keys.map((key) => [key, optional(text)])) as Record<Key, z.ZodMiniOptional<typeof text>>;

const use = object({ file: text, line: whole, certainty: z.enum(["proven", "possible"]) });
const error = object({ file: nullable(text), reason: text, line: optional(whole), dataset: optional(text) });

const role = {
  role: optional(z.enum(ROLES)),
  role_evidence: optional(object({ kind: z.enum(ROLE_EVIDENCE), file: optional(text), line: optional(whole) })),
};

const row = object({
  ...role,
  key_columns: optional(array(text)),
  dataset: nullable(text),
  column_name: nullable(text),
  expected_type: nullable(text),
  actual_type: nullable(text),
  drift_status: z.enum(CHECKS.map(({ id }) => id)),
  severity,
  files: array(text),
  ...optionalTexts("value", "renamed_to", "detail", "setting", "rule", "aspect", "from", "to", "constraint"),
  line: optional(whole),
  contract_line: optional(whole),
  violations: optional(whole),
  misfits: optional(whole),
  rename_certain: optional(z.literal(true)),
  masked: optional(z.literal(true)),
  in_contract: optional(z.literal(true)),
  waiver: optional(z.partial(topLevelWaiver, { dataset: true })),
  used_by: optional(array(use)),
  impact: optional(
    object({
      searched: whole,
      was: optional(z.enum(["breaking", "warning", "notice"])),
      edited: optional(z.enum(["readers", "other"])),
      unnamed: optional(z.literal(true)),
      incomplete: optional(z.literal(true)),
      mended: optional(array(use)),
      unfollowed: optional(array(use)),
    }),
  ),
  excused: optional(
    z.union([
      object({
        by: z.literal("waiver"),
        severity,
        reason: text,
        expires: optional(z.iso.date()),
        added: optional(z.literal(true)),
        existing: optional(z.literal(true)),
      }),
      object({ by: z.literal("base"), severity }),
    ]),
  ),
});

const sides = <T extends z.ZodMiniType>(side: T) => ({ before: optional(side), after: optional(side) });
const bound = z.union([z.number(), text]);
const labels = array(object({ label: text, rows: whole }));

const tableChange = object({
  file: text,
  old_file: optional(text),
  status: z.enum(["added", "deleted", "edited", "same"]),
  key: nullable(array(text)),
  key_rewritten: optional(z.literal(true)),
  masked: optional(z.literal(true)),
  rows: object({ ...sides(whole), added: optional(whole), removed: optional(whole), changed: optional(whole) }),
  inexact: optional(z.enum(["sampled", "footer", "unread"])),
  sample_rate: optional(whole),
  columns: array(
    object({
      name: text,
      status: optional(z.enum(["added", "removed"])),
      old_name: optional(text),
      old_type: optional(text),
      type: text,
      changed: whole,
      nulls: object(sides(whole)),
      pattern: optional(object({ name: text, detail: text })),
      range: optional(object(sides(z.tuple([bound, bound])))),
      labels: optional(object({ added: labels, removed: labels, added_count: whole, removed_count: whole })),
      examples: optional(
        array(
          object({ key: array(nullable(text)), line: optional(whole), before: nullable(text), after: nullable(text) }),
        ),
      ),
    }),
  ),
});

const report = object({
  patch: optional(text),
  changes: optional(array(tableChange)),
  rows: array(row),
  errors: array(error),
  datasets: array(
    object({
      name: text,
      version: nullable(whole),
      files: whole,
      variants: whole,
      promotion: z.enum(["Allowed", "Blocked"]),
      ...role,
      header_only: optional(z.literal(true)),
      values: optional(z.enum(["unread", "footer", "sampled"])),
    }),
  ),
  baseline: object({
    kind: z.enum(["contract", "base", "files", "each-other", "previous", "rule", "none"]),
    base: optional(text.check(z.regex(/^[\da-f]{40,64}$/))),
    ...optionalTexts("contract", "from", "to"),
  }),
});

/** It does not compile if a report of our own, such as one with a new word in a list above, would be refused. */
type Received = Report extends z.input<typeof report> ? z.infer<typeof report> : never;

export function readReceivedReport(location: string): Report {
  const refusal = (why: string) =>
    new GateError(`${why} Upload the check's \`report\` output, and use one version of driftgate in both workflows.`);
  const stats = statSync(location, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw refusal("There is no report here.");
  if (stats.size > MOST_MEGABYTES * 2 ** 20)
    throw new GateError(`It is over ${MOST_MEGABYTES} MB. The summary of the run that made it has the findings.`);
  let parsed: Received;
  try {
    parsed = report.parse(JSON.parse(decodeText(readFileSync(location))));
  } catch {
    throw refusal("It is not a JSON report of driftgate.");
  }
  const datasets = parsed.datasets.map((dataset) => ({ ...dataset, grid: { variants: [], columns: [] } }));
  return reportOf({ ...parsed, datasets });
}
