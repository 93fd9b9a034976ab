// `--key`, `--tolerance` and `--changed-rows`.
import { resolve } from "node:path";
import type { Report } from "../model/report/report.js";
import type { RowOptions } from "../rows/diff/options.js";
import type { Context } from "../support/context.js";
import { GateError, UsageError } from "../support/errors.js";
import { someOf } from "../support/text.js";
import type { Options } from "./options/index.js";

export function rowOptionsOf({ key, tolerance }: Options): RowOptions {
  if (tolerance === undefined) return { key };
  const [, figure = "", percent] = /^([\d.]+(?:e-?\d+)?) ?(%)?$/i.exec(tolerance.trim()) ?? [];
  const amount = Number(figure || Number.NaN);
  if (!Number.isFinite(amount))
    throw new UsageError(`tolerance must be a number such as 0.005, or a share such as 0.1%; not "${tolerance}".`);
  return { key, tolerance: { absolute: percent ? 0 : amount, relative: percent ? amount / 100 : 0 } };
}

function refuseChangedRows({ sample, values, headerOnly }: Options): void {
  const conflict = sample === false ? "sample: false" : values === "off" ? "values: off" : headerOnly && "header-only";
  if (conflict) throw new UsageError(`changed-rows writes values, which ${conflict} rules out. Leave one of them out.`);
}

/**
 * For `diff`, where the user has the tables in mind: a key that none of them has is a slip, and the changed rows are
 * saved only if they are all there.
 */
export async function withRowOutput(
  options: Options,
  { cwd }: Context,
  compare: (options: Options, more: RowOptions) => Promise<Report>,
): Promise<Report> {
  const { changedRows: path, key } = options;
  if (path !== undefined) refuseChangedRows(options);
  const changedRows =
    path === undefined ? undefined : new (await import("../rows/diff/changed-rows.js")).ChangedRowsFile();
  const lacking: (string[] | undefined)[] = [];
  try {
    const report = await compare(changedRows ? { ...options, values: "all" } : options, {
      changedRows,
      onKey: (columns) => lacking.push(columns),
    });
    if (lacking[0] && lacking.every(Boolean)) {
      const columns = someOf(
        lacking[0].map((name) => `"${name}"`),
        20,
      );
      throw new UsageError(`key: "${key.join(",")}" is not among the columns of both versions, which are ${columns}.`);
    }
    const unread = report.changes?.find(({ inexact }) => inexact);
    if (changedRows && unread)
      throw new GateError(
        `The rows of ${unread.file} cannot be read, so changed-rows would lack them. Leave that file out.`,
      );
    if (report.errors.length === 0) changedRows?.save(resolve(cwd, path ?? ""));
    return report;
  } finally {
    changedRows?.close();
  }
}
