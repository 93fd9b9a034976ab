// A dataset that has stopped growing passes every other check. Its `maxAge` says how old its newest data may be.

import { expectDataset } from "../../gate/checks/expectation.js";
import { changeOf } from "../../gate/checks/index.js";
import type { DataFile } from "../../gate/discover/find.js";
import { readOptionsFor } from "../../gate/engine/read-options.js";
import type { Run } from "../../gate/engine/run.js";
import { Tag } from "../../model/batch.js";
import { nameKey } from "../../model/columns.js";
import type { Dataset } from "../../model/contract.js";
import { DAY_MS, durationOf, HOUR_MS } from "../../model/duration.js";
import { byPath } from "../../model/order.js";
import { fileError } from "../../model/report/file-error.js";
import type { Finding } from "../../model/report/finding.js";
import { datesOf } from "../../model/steps.js";
import { about, GateError } from "../../support/errors.js";
import { count } from "../../support/text.js";
import type { ContractFile } from "../file.js";
import type { ContractCheck, ContractScope } from "./scope.js";

/** Time zones put "today" up to this far ahead. Anything later is a forecast, a typo or a stand-in such as 9999-12-31. */
const AHEAD_MS = 14 * HOUR_MS;
const HOUR = /(?:\d\d|day=\d)(?:T|[_ ]|\/(?:hour|hr|h)=)([01]?\d|2[0-3])(?:\D|\d\d|$)/i;

/** A stretch of time that some data is about. Its age counts from its end. */
interface Period {
  start: number;
  end: number;
  path: string;
  /** As the path spells it. A value from the file has none. */
  label?: string;
}

/** `2026-03-01`, `2026-03`, `2026-Q1`, `2026-W09` or `2026`. */
function periodOf(label: string, path: string): Period | undefined {
  const [, year, quarter, week, month, day] = (
    /^(\d{4})(?:-Q(\d)|-W(\d+)|-(\d\d)(?:-(\d\d))?)?$/.exec(label) ?? []
  ).map(Number);
  if (!year) return undefined;
  const lasting = (start: number, length: number): Period => ({ start, end: start + length, path, label });
  const months = (first: number, length: number) =>
    lasting(Date.UTC(year, first), Date.UTC(year, first + length) - Date.UTC(year, first));
  // Week 1 is the one that has 4 January.
  const monday = Date.UTC(year, 0, 4 - ((new Date(Date.UTC(year, 0, 4)).getUTCDay() + 6) % 7));
  if (week) return lasting(monday + (week - 1) * 7 * DAY_MS, 7 * DAY_MS);
  if (!month || !day) return quarter ? months(3 * quarter - 3, 3) : month ? months(month - 1, 1) : months(0, 12);
  const hour = HOUR.exec(path.slice(path.lastIndexOf(String(year)) + 5))?.[1];
  const start = Date.UTC(year, month - 1, day, Number(hour ?? 0));
  return hour === undefined
    ? lasting(start, DAY_MS)
    : { ...lasting(start, HOUR_MS), label: `${label} ${hour.padStart(2, "0")}:00` };
}

function stepsIn(name: string, files: DataFile[]): Period[] {
  const labels = datesOf(files.map(({ path }) => path));
  const periods = files.flatMap(({ path }, at) => periodOf(labels[at] ?? "", path) ?? []);
  if (periods.length > 0) return periods;
  throw new GateError(
    `The dataset ${name} has a "maxAge", but its paths hold no dates. Set "maxAgeColumn" to a column of dates or timestamps.`,
  );
}

/** The newest value of each file, the last file first, as that is the likeliest to be fresh. */
async function* valuesIn(
  files: DataFile[],
  dataset: Dataset,
  name: string,
  latest: number,
  run: Run,
): AsyncGenerator<Period> {
  const expected = expectDataset(dataset, run.settings.policy);
  const options = { ...readOptionsFor(run.settings, expected), headerOnly: undefined };
  const key = (text: string): string => nameKey(text, expected.policy.ignoreCase);
  const type = dataset.columns.find((column) => column.name === name)?.type ?? "";
  for (const file of files.toSorted(byPath).reverse()) {
    for (const { path, schema } of await run.reader.tables(file, options)) {
      if (!schema.columns.some((column) => key(column.name) === key(name))) continue;
      const rows = await run.reader.rows(file, schema, options);
      const column = rows?.columns.find((each) => key(each.name) === key(name));
      if (!rows || !column)
        throw about(
          path,
          new GateError(
            `Its values cannot be read, so "maxAge" could not be checked. Remove "maxAgeColumn" to go by its path.`,
          ),
        );
      let [newest, soonest] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
      for await (const batch of rows.batches([{ ...column, type }])) {
        const { tags, numbers, length } = batch.column(0);
        for (let at = 0; at < length; at++) {
          if (tags[at] !== Tag.MOMENT) continue;
          const time = numbers[at] as number;
          if (time <= latest) newest = Math.max(newest, time);
          else soonest = Math.min(soonest, time);
        }
      }
      const start = Number.isFinite(newest) ? newest : soonest;
      if (Number.isFinite(start)) yield { start, end: start + (type.startsWith("Date") ? DAY_MS : 0), path };
    }
  }
}

const spellAge = (ms: number): string =>
  ms < 2 * HOUR_MS
    ? count(Math.floor(ms / 60_000), "minute")
    : ms < 2 * DAY_MS
      ? count(Math.floor(ms / HOUR_MS), "hour")
      : count(Math.floor(ms / DAY_MS), "day");

/** Adds a finding for each dataset that is too old. With `only`, for those whose files are all among them. */
export async function checkFreshness(
  { contract: { datasets }, name: contractName }: ContractFile,
  { builder, coverage }: ContractCheck,
  run: Run,
  { shard, only, base }: ContractScope,
): Promise<void> {
  // No change is to blame for it. After a push it is still noted, or that run would close its ticket.
  const event = run.context.env.GITHUB_EVENT_NAME ?? "";
  if (base ? event !== "push" : /^(pull_request|merge_group)/.test(event)) return;
  for (const [name, { files }] of coverage.found) {
    const dataset = datasets[name];
    const isAsked = shard?.owns(name) !== false && files.every(({ entry }) => only?.has(entry.location) ?? true);
    // A dataset without files has an error already.
    if (dataset?.maxAge === undefined || files.length === 0 || !isAsked) continue;
    try {
      const stale = await findStale(name, dataset, files, run);
      if (stale) builder.findings.push({ ...stale, existing: base !== undefined });
    } catch (error) {
      builder.errors.push(fileError(contractName, error, name));
    }
  }
}

/** Throws if the dataset's age cannot be told. */
async function findStale(name: string, dataset: Dataset, files: DataFile[], run: Run): Promise<Finding | undefined> {
  const { maxAge = "", maxAgeColumn: column } = dataset;
  const now = Date.now();
  const [earliest, latest] = [now - (durationOf(maxAge) ?? 0), now + AHEAD_MS];
  const isInFiles = column !== undefined && dataset.columns.some((each) => each.name === column);
  let newest: Period | undefined;
  let hasFuture = false;
  for await (const period of isInFiles ? valuesIn(files, dataset, column, latest, run) : stepsIn(name, files)) {
    if (period.start > latest) hasFuture = true;
    else if (period.end >= earliest) return undefined;
    else if (!newest || period.end > newest.end) newest = period;
  }
  if (!newest && hasFuture) return undefined;
  const subject = newest?.label ? `Its newest file is for ${newest.label}, which ended` : "Its newest value is from";
  const age = newest ? `${subject} ${spellAge(now - newest.end)} ago` : "It has no value";
  const change = changeOf("STALE_DATASET", {
    column_name: isInFiles ? column : null,
    detail: `${age}; "maxAge" is ${maxAge}.`,
  });
  return { dataset: name, path: newest?.path ?? files[0]?.path ?? "", change };
}
