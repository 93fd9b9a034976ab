import { ruleTablesOf } from "../gate/engine/rule-tables.js";
import type { Run } from "../gate/engine/run.js";
import { DeclaredDataset } from "../gate/excuses/exemptions.js";
import type { Contract } from "../model/contract.js";
import { proposeConstraints } from "../rows/constraints/propose.js";
import type { RuleTable } from "../rows/rules/table.js";
import type { ContractPlace } from "./file.js";

/** Adds to a new contract the constraints that its files support, and says which. Files are read as `check` will read them. */
export async function addConstraints({ datasets }: Contract, { finder }: ContractPlace, run: Run): Promise<string[]> {
  const readable = new Map<string, RuleTable[]>();
  const notes: string[] = [];
  for (const [name, dataset] of Object.entries(datasets)) {
    const { files } = await finder.find(dataset.files, { strict: true });
    const { tables, failures } = await ruleTablesOf(
      name,
      new DeclaredDataset(dataset, run.settings.policy),
      files,
      run,
    );
    if (failures[0]) notes.push(`${name}: no constraint was proposed, as ${failures[0].path} cannot be read.`);
    else readable.set(name, tables);
  }
  return [...(await proposeConstraints(datasets, readable, run.settings.rules, run.context)), ...notes];
}
