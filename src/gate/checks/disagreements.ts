// What only a dataset's files together can show.

import { byColumnPath } from "../../model/columns.js";
import { byPath, naturalOrder } from "../../model/order.js";
import type { Finding } from "../../model/report/finding.js";
import type { Column } from "../../model/types.js";
import type { Variant } from "../../model/variants.js";
import { groupBy } from "../../support/collections.js";
import { type Expectation, STRICT, specsOf } from "./expectation.js";
import { compare } from "./index.js";

function expectPeer(columns: Column[], ignoreCase: boolean): Expectation {
  const policy = { ...STRICT, ignoreCase };
  return { origin: "peers", columns: specsOf(columns), ordered: false, partitions: [], policy };
}

const asTable = (columns: Column[]) => ({ path: "", schema: { format: "variant", columns } });

const withoutDigits = (path: string | undefined): string | undefined => path?.replace(/\d+/g, "");

/** Several files of one series, all before the other variant's. A single odd file is more likely a slip. */
const isEarlier = ({ files }: Variant, { files: [next] }: Variant): boolean =>
  files.length > 1 &&
  withoutDigits(files.at(-1)) === withoutDigits(next) &&
  naturalOrder(files.at(-1) ?? "", next ?? "") < 0;

/**
 * How each variant differs from the largest, or from the one before it if a column was renamed between them. Code that
 * reads the one fails on the other, so it is all breaking.
 */
export function disagreements(dataset: string, variants: Variant[], ignoreCase: boolean): Finding[] {
  const [largest] = variants;
  if (!largest) return [];
  const isRenamedSince = (variant: Variant): boolean =>
    isEarlier(variant, largest) &&
    compare(expectPeer(variant.columns, ignoreCase), asTable(largest.columns)).some(({ renamed_to }) => renamed_to);
  const usual = variants.find(isRenamedSince) ?? largest;
  const expected = expectPeer(usual.columns, ignoreCase);
  return variants
    .filter((variant) => variant !== usual)
    .flatMap(({ files, columns }) =>
      compare(expected, asTable(columns)).flatMap((change) => files.map((path) => ({ dataset, path, change }))),
    );
}

/**
 * Files that bring the same new column must agree on its type, though no baseline knows it yet. `added` are one
 * dataset's NEW_COLUMN findings. The file that had it first sets the type.
 */
export function newColumnConflicts(added: Finding[], variants: Variant[]): Finding[] {
  const byColumn = [...groupBy(added, ({ change }) => change.column_name ?? "")].filter(
    ([, alike]) => new Set(alike.map(({ change }) => change.actual_type)).size > 1,
  );
  if (byColumn.length === 0) return [];
  const columnsByFile = new Map(
    variants.flatMap(({ files, columns }) => {
      const own = byColumnPath(columns);
      return files.map((path) => [path, own] as const);
    }),
  );
  return byColumn.flatMap(([name, alike]) => {
    const columnIn = ({ path }: Finding): Column[] => {
      const column = columnsByFile.get(path)?.get(name);
      return column && column.type !== "Null" ? [{ ...column, name, fields: undefined, examples: undefined }] : [];
    };
    const isOld = (finding: Finding): number => Number(Boolean(finding.existing));
    const [first, ...later] = alike
      .filter((finding) => columnIn(finding).length > 0)
      .sort((a, b) => isOld(b) - isOld(a) || byPath(a, b));
    if (!first) return [];
    const expected = expectPeer(columnIn(first), false);
    const detail = "The column is new, and the files that have it disagree.";
    return later
      .filter((finding) => !isOld(finding))
      .flatMap((finding) =>
        compare(expected, asTable(columnIn(finding))).map((change) => ({
          dataset: finding.dataset,
          path: finding.path,
          change: { ...change, column_path: finding.change.column_path, detail },
        })),
      );
  });
}
