import type { PlacedWaiver } from "../gate/excuses/waivers.js";
import type { Contract, Dataset, Waiver } from "../model/contract.js";
import { referredTo } from "../rows/constraints/declared.js";
import { escapeGlob } from "../support/glob.js";
import { referencesTo } from "./annotations.js";
import type { ContractFile } from "./file.js";
import { datasetsFrom, parseContract } from "./parse.js";
import { contractText } from "./write.js";

const describe = ({ change, column, rule, setting }: Waiver): string =>
  [change, column ?? rule ?? setting].filter(Boolean).join(" of ");

/** The next contract, edit by edit. */
export class Draft {
  /** What has changed, a sentence each. */
  readonly updates: string[] = [];
  readonly contract: Contract;

  constructor(readonly file: ContractFile) {
    this.contract = { ...file.contract, datasets: datasetsFrom(Object.entries(file.contract.datasets)) };
  }

  /** `renames` are those of its columns. */
  set(name: string, dataset: Dataset | undefined, summary: string, renames?: Map<string, string>): void {
    const { datasets } = this.contract;
    const before = datasetsFrom(Object.entries(datasets));
    if (dataset) datasets[name] = dataset;
    else delete datasets[name];
    this.updates.push(summary);
    for (const { dataset: owner, column, target } of referencesTo(name, before, datasets)) {
      const now = renames?.get(target) ?? target;
      const references = referredTo(`${name}.${now}`, datasets) && `${name}.${now}`;
      if (references === undefined || now !== target) this.refer(owner, column, references, `${name}.${target}`);
    }
  }

  /** A contract that refers to a column that it lacks could not be read. */
  private refer(name: string, column: string, references: string | undefined, old: string): void {
    const dataset = this.contract.datasets[name] as Dataset;
    const columns = dataset.columns.map((each) => (each.name === column ? { ...each, references } : each));
    this.contract.datasets[name] = { ...dataset, columns };
    const edit = references ? `now references ${references}` : `no longer references ${old}, which is gone`;
    this.updates.push(`${name}: ${column} ${edit}`);
  }

  waive(name: string, waiver: Waiver, reason: string): void {
    const dataset = waiver.dataset === undefined ? this.contract.datasets[name] : undefined;
    if (dataset)
      this.contract.datasets[name] = { ...dataset, waivers: [...(dataset.waivers ?? []), { ...waiver, reason }] };
    else this.contract.waivers = [...(this.contract.waivers ?? []), { ...waiver, dataset: name, reason }];
    this.updates.push(`${name}: waived ${describe(waiver)}`);
  }

  ignore(path: string): void {
    this.contract.ignore = [...(this.contract.ignore ?? []), escapeGlob(path)];
    this.updates.push(`${path}: added to "ignore", so it is no longer checked`);
  }

  removeWaiver({ dataset: name, waiver }: PlacedWaiver): void {
    const dataset = waiver.dataset === undefined ? this.contract.datasets[name] : undefined;
    const others = (dataset ?? this.contract).waivers?.filter(
      (each) => JSON.stringify(each) !== JSON.stringify(waiver),
    );
    const waivers = others?.length ? others : undefined;
    if (dataset) this.contract.datasets[name] = { ...dataset, waivers };
    else this.contract.waivers = waivers;
    this.updates.push(`${name}: removed the spent waiver for ${describe(waiver)}`);
  }

  /** As it will be read back, so that what is checked is what is written. */
  async asFile(): Promise<ContractFile> {
    if (this.updates.length === 0) return this.file;
    const text = contractText(this.contract).replaceAll("\n", this.file.text.includes("\r\n") ? "\r\n" : "\n");
    return { ...this.file, text, contract: await parseContract(text) };
  }
}
