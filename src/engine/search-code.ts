// Hands a run's changes to impact/, with their paths as the repository's code knows them.
import { findUses } from "../impact/find-uses.js";
import { pathsIn, urlOf } from "../impact/repository.js";
import { baseTree, isCode, workingTree } from "../impact/sources.js";
import type { Concern } from "../impact/targets.js";
import type { Finding, Uses } from "../report/finding.js";
import { byPath } from "../schema/order.js";
import { obtain } from "../support/collections.js";
import type { Context } from "../support/context.js";
import type { ReportBuilder } from "./report-builder.js";

/** `groups` each make one row. Gives the uses of each under the same key. */
export async function searchCode(
  groups: Map<string, Finding[]>,
  builder: ReportBuilder,
  context: Context,
  readAt = (path: string) => path,
): Promise<Map<string, Uses>> {
  const code = await workingTree(context);
  if (!code.files.some(isCode)) return new Map();
  const { shown, inRepository } = pathsIn(code, context);
  const located = (paths: string[]) =>
    [...new Set(paths)].flatMap((path) => inRepository(readAt(builder.shown(path))) ?? []);
  const columns = new Map<string, string[]>();

  const concerns = Array.from(groups, ([key, findings]): Concern => {
    const [{ change, dataset: name }] = findings.sort(byPath) as [Finding];
    const dataset = name ?? "";
    const files = change.in_contract
      ? builder.variantsOf(dataset).flatMap((variant) => variant.files)
      : findings.map(({ path }) => path);
    return {
      ...{ key, dataset, change },
      paths: located(files),
      oldPaths: located(findings.flatMap(({ oldPaths = [] }) => oldPaths)),
      columns: obtain(columns, dataset, () => builder.columnsOf(dataset)),
    };
  });
  const { base, baseline } = builder;
  return findUses(concerns, {
    code,
    shown,
    contract: baseline.contract && inRepository(baseline.contract),
    baseCode: async () => base && baseTree(code, base),
    url: await urlOf(code, context),
    note: (text) => context.log("note", text),
  });
}
